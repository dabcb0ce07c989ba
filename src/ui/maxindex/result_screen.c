#include "ui/maxindex/result_screen.h"

#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/maxindex/analysis/game_summary.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/console_strings.h"
#include "games/maxindex/engine/serialization.h"
#include "games/maxindex/engine/visible_state.h"
#include "games/score.h"
#include "games/star_rating.h"
#include "storage/autosave.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/maxindex/board/trace_screen.h"
#include "ui/maxindex/level_select_screen.h"
#include "ui/maxindex/review_screen.h"
#include "ui/maxindex/widgets/bar_chart.h"
#include "ui/maxindex/widgets/table_area.h"
#include "ui/maxindex/widgets/tile_grid.h"
#include "ui/maxindex/widgets/title_bar.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"
#include "ui/widgets/autosave.h"
#include "ui/widgets/ending.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

enum { ACTION_NEW_GAME = ACTION_CUSTOM_BASE, ACTION_PLAY_AGAIN, ACTION_TRACE, ACTION_REVIEW };

struct result_state {
    const struct maxindex *game;
    const int64_t *best_score;
    struct maxindex_config *next_config;
    enum next_game next_game;
    struct maxindex_visible_state visible;
    struct buffer summary; /* only in a game with weighings */
    size_t focused_row;    /* the tile row to keep visible in a long array */
};

static const struct banner {
    const char *text;
    const char *caption;
    enum ending_kind kind;
} outcome_banners[] = {
    [OUTCOME_WON] = {"You win!", CONSOLE_WON "   " CONSOLE_GAME_OVER, ENDING_WIN},
    [OUTCOME_LOST] = {"You lose", CONSOLE_LOST "   " CONSOLE_GAME_OVER, ENDING_LOSS},
    [OUTCOME_QUIT] = {"You quit", CONSOLE_GAME_OVER, ENDING_NEUTRAL},
};

struct result_layout {
    struct table_areas areas;
    struct rect banner;
    struct rect figures; /* empty if there is no room */
    struct rect notes;
    struct rect tiles;
};

/* Values are removed in descending order, so any above the remaining maximum was found. */
static enum tile_state get_tile_state(const void *context, size_t index)
{
    const struct maxindex *game = context;
    const struct maxindex_array *remaining = &game->array;
    const bool is_found = remaining->count == 0 ||
                          game->config.array.values[index] >
                              remaining->values[array_find_max_index(remaining, remaining->count)];
    return is_found ? TILE_FOUND : TILE_FACE_UP;
}

static struct tile_grid build_tile_grid(const struct maxindex *game)
{
    return (struct tile_grid){.count = game->config.array.count,
                              .visible_array = &game->config.array,
                              .get_state = get_tile_state,
                              .context = game,
                              .cursor = NO_TILE,
                              .starts_face_down = true};
}

/* Returns the game's level if the game can earn stars, or nullptr. */
static const struct maxindex_level *find_rated_level(const struct maxindex *game)
{
    const bool is_rated = maxindex_allows_weighing(game)
                              ? maxindex_build_score(game).ranking_status == RANKING_FRESH
                              : maxindex_is_rigged(game);
    return is_rated ? maxindex_config_find_level(&game->config) : nullptr;
}

static enum star_rating compute_stars(const struct maxindex *game,
                                      const struct maxindex_level *level)
{
    const struct score score = maxindex_build_score(game);
    return maxindex_score_get_stars(&score, level);
}

static bool has_missed_first_star(const struct maxindex *game)
{
    const struct maxindex_level *level = find_rated_level(game);
    return level != nullptr && compute_stars(game, level) == STARS_NONE;
}

static const char *get_score_note(const struct result_state *result)
{
    const struct maxindex *game = result->game;
    static const char *const unranked_notes[] = {
        [RANKING_GIVEN_UP] = "Given up, so not ranked",
        [RANKING_KNOWN_DEAL] = "Your own deal, so not ranked",
        [RANKING_ASSISTED] = "Assisted, so not ranked",
    };
    if (autosave_get_score_status() != AUTOSAVE_SCORES_STORED)
        return "Not stored";
    const enum ranking_status status = maxindex_build_score(game).ranking_status;
    if (status != RANKING_FRESH)
        return unranked_notes[status];
    return maxindex_is_new_best(game, result->best_score) && !has_missed_first_star(game)
               ? "A new best!"
               : "";
}

/* Returns nullptr unless `game` was won, with any stars that it can earn, and has a next level. */
static const struct maxindex_level *find_next_level(const struct maxindex *game)
{
    const struct maxindex_level *level = maxindex_config_find_level(&game->config);
    if (game->outcome != OUTCOME_WON || level == nullptr || has_missed_first_star(game))
        return nullptr;
    return level + 1 < levels + LEVEL_COUNT && level[1].kind == level->kind ? level + 1 : nullptr;
}

/* A cleared array gets ENDING_WIN only if the score reaches par. */
static struct banner get_banner(const struct result_state *result)
{
    const struct maxindex *game = result->game;
    struct banner banner = outcome_banners[game->outcome];
    if (game->outcome == OUTCOME_WON && has_missed_first_star(game))
        return (struct banner){"Not yet", "The array is cleared, but the score earns no star.",
                               ENDING_NEUTRAL};
    if (game->outcome == OUTCOME_WON && game->score < result->visible.par)
        return (struct banner){"Cleared", banner.caption, ENDING_NEUTRAL};
    if (game->outcome == OUTCOME_WON && game->score == result->visible.par)
        banner.text = "Par!";
    return banner;
}

static struct layout_slot get_panel_slot(const struct result_state *result)
{
    if (!maxindex_allows_weighing(result->game))
        return (struct layout_slot){};
    const int text_width =
        frame_get_content_area(frame_get_body()).width - panel_measure((struct extent){}).width;
    return (struct layout_slot){.min = table_area_get_panel_height(
                                    canvas_measure_paragraph(result->summary.bytes, text_width))};
}

static struct result_layout compute_layout(const struct result_state *result)
{
    static const struct extent figure_sizes[] = {{2, 0},  {4, 0},   {5, 0},
                                                 {6, 90}, {8, 110}, {12, 180}};
    const struct maxindex *game = result->game;
    struct result_layout layout = {
        .areas = table_area_split((struct layout_slot){.min = 5, .preferred = 20},
                                  get_panel_slot(result))};
    const int note_count = (find_rated_level(game) != nullptr) + (*get_score_note(result) != '\0');
    struct extent extents[TEXT_SIZE_COUNT];
    const struct size_variants banner_sizes =
        ending_get_banner_variants(get_banner(result).text, extents);
    LAYOUT_ROWS(layout.areas.table, {.preferred = 1},
                {&layout.banner, .preferred = 3, .weight = 2, .variants = banner_sizes},
                {.preferred = 1, .max = 2},
                {&layout.figures, .preferred = 4, .weight = 3,
                 .variants = SIZE_VARIANTS(figure_sizes), .drop_priority = 1},
                {.preferred = 1, .max = 2},
                {&layout.tiles, .min = 3, .preferred = 5, .max = LAYOUT_UNBOUNDED, .weight = 3},
                {&layout.notes, .min = note_count});
    return layout;
}

/* Like ending_draw_figure(), but without the count from 0, since par is a constant. */
static void draw_par(struct rect area, int64_t par)
{
    const struct ending_figure figure = {"par", par, .text_style = FG_OPTIMAL};
    struct extent extents[TEXT_SIZE_COUNT];
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, par);
    big_text_draw_statistic(
        area, figure.text_style, digits, figure.label,
        (enum text_size)layout_choose_variant(area, ending_get_figure_variants(figure, extents)));
}

/* The score, and par or else the count of values found. Between them are the stars or else the
 * score chart. */
static void draw_figures(struct rect area, const struct maxindex *game,
                         const struct maxindex_visible_state *visible)
{
    const char *chart_title = "Score after each bet";
    const struct extent min_chart =
        panel_measure((struct extent){2, text_count_columns(chart_title)});
    const struct maxindex_level *level = find_rated_level(game);
    const bool has_chart =
        level == nullptr && game->bet_count > 0 && area.height >= min_chart.height;
    const size_t found_count = game->config.array.count - array_count_remaining(&game->array);
    const int column_width = area.width / 4;
    struct layout_slot detail_slot = {.min = level != nullptr ? 2 * column_width - 4 : 0};
    if (has_chart) {
        const int bar_count = (int)MIN(game->bet_count + 1, (size_t)area.width);
        const struct extent chart =
            panel_measure((struct extent){.width = bar_count * MAX(area.height, 6)});
        detail_slot =
            (struct layout_slot){.min = min_chart.width, .max = MAX(min_chart.width, chart.width)};
    }
    struct rect score;
    struct rect detail;
    struct rect found;
    detail_slot.area = &detail;
    LAYOUT_COLUMNS(area,
                   {&score, .min = MAX(column_width, text_count_digits((uint64_t)game->score) + 1)},
                   detail_slot, {&found, .min = column_width});
    ending_draw_figure(score,
                       (struct ending_figure){"final score", game->score, .text_style = FG_PLAYER});
    if (has_chart)
        bar_chart_draw_labelled_scores(panel_draw_titled(detail, chart_title), visible);
    else if (level != nullptr)
        ending_draw_stars(detail, (int)compute_stars(game, level), STARS_THREE);
    if (visible->par > 0 && text_count_digits((uint64_t)visible->par) <= found.width)
        draw_par(found, visible->par);
    else
        ending_draw_figure(
            found, (struct ending_figure){"found", (int64_t)found_count, .text_style = FG_PLAIN});
}

static void draw_notes(struct rect area, const struct result_state *result)
{
    const struct maxindex_level *level = find_rated_level(result->game);
    if (level != nullptr)
        canvas_draw_centred(rect_cut_top(&area, 1), 0, STYLE_OPTIMAL,
                            "%s  Stars at %" PRId64 ", %" PRId64 " and %" PRId64 "%s",
                            star_rating_get_text(compute_stars(result->game, level)),
                            level->star_scores[0], level->star_scores[1], level->star_scores[2],
                            result->game->has_hint ? ", with no hint" : "");
    canvas_draw_centred(area, 0, STYLE_HEADING, "%s", get_score_note(result));
}

/* The panel is as wide as the longest line of `text`. */
static void draw_summary(struct rect area, const char *text)
{
    const int width = area.width - panel_measure((struct extent){}).width;
    int longest_line_width = 0;
    for (const char *rest = text; *rest != '\0';) {
        struct buffer line = {};
        const char *start = rest;
        buffer_format(&line, "%.*s", (int)text_take_line(&rest, width), start);
        longest_line_width = MAX(longest_line_width, text_count_columns(buffer_get_text(&line)));
        buffer_free(&line);
    }
    area = rect_centre(area, area.height,
                       panel_measure((struct extent){.width = longest_line_width}).width);
    canvas_draw_paragraph(panel_draw_titled(area, "Your weighings"), FG_PLAIN, text);
}

static void draw_screen(const void *state, struct frame *frame)
{
    const struct result_state *result = state;
    const struct maxindex *game = result->game;
    const struct result_layout layout = compute_layout(result);
    const struct maxindex_level *next_level = find_next_level(game);
    maxindex_set_title_bar(frame, &result->visible, nullptr);
    buffer_append(&frame->caption, get_banner(result).caption);
    frame->caption_style = FG_FAINT;
    if (game->score < result->visible.par && game->bet_count > 0)
        buffer_append(&frame->caption,
                      "\nPress m to see where the points went, or r to try again.");
    else if (next_level != nullptr)
        buffer_format(&frame->caption, "\nThe next level is \"%s\".", next_level->name);
    frame->warning = autosave_ui_get_score_warning();

    canvas_fill(frame->body, BG_TABLE);
    if (maxindex_allows_weighing(game))
        draw_summary(layout.areas.panels, result->summary.bytes);
    draw_notes(layout.notes, result);
    if (layout.figures.height > 0)
        draw_figures(layout.figures, game, &result->visible);
    struct tile_grid tiles = build_tile_grid(game);
    tiles.focus = result->focused_row * tile_grid_compute_layout(layout.tiles, &tiles).column_count;
    tile_grid_draw(layout.tiles, &tiles);
    ending_draw_banner(layout.banner, get_banner(result).kind, get_banner(result).text);
}

static bool has_review(const struct result_state *result)
{
    return !result->visible.allows_weighing && result->visible.bet_count > 0;
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    struct result_state *result = state;
    const struct tile_grid tiles = build_tile_grid(result->game);
    const struct maxindex_level *next_level = find_next_level(result->game);
    if (request.action == ACTION_OPEN && next_level != nullptr) {
        maxindex_config_deal_level(result->next_config, next_level);
        result->next_game = NEXT_GAME_CHOSEN;
    } else if (request.action == ACTION_OPEN || request.action == ACTION_PLAY_AGAIN) {
        result->next_game = NEXT_GAME_SAME_LEVEL;
    } else if (request.action == ACTION_NEW_GAME && maxindex_select_level(result->next_config)) {
        result->next_game = NEXT_GAME_CHOSEN;
    } else if (request.action == ACTION_TRACE) {
        trace_screen_run(result->game);
    } else if (request.action == ACTION_REVIEW && has_review(result)) {
        bet_review_screen_show(&result->visible);
    } else if (request.action == ACTION_REVIEW) {
        screen_show_message(FG_PLAIN, "The review is for a game with bets and no weighings.");
    }
    selection_move(&result->focused_row,
                   tile_grid_compute_layout(compute_layout(result).tiles, &tiles).row_count,
                   request);
    return result->next_game == NEXT_GAME_NONE ? SCREEN_STAY_OPEN : SCREEN_DONE;
}

static bool is_action_available(const void *state, int action)
{
    const struct result_state *result = state;
    if (action == ACTION_REVIEW)
        return has_review(result);
    return action != ACTION_OPEN || find_next_level(result->game) != nullptr;
}

static const struct key_binding bindings[] = {
    {.keys = {K_ENTER},
     .action = ACTION_OPEN,
     .bar = "next level",
     .help = "the next level after a win; otherwise the same one again"},
    {.keys = {'r'},
     .action = ACTION_PLAY_AGAIN,
     .bar = "play again",
     .help = "play again at the same level"},
    {.keys = {'m'}, .action = ACTION_REVIEW, .bar = "review", .help = "review your bets"},
    {.keys = {'n'}, .action = ACTION_NEW_GAME, .bar = "levels", .help = "choose a new game"},
    {.keys = {'f'}, .action = ACTION_TRACE, .bar = "trace", .help = "the last turn's calls"},
    SELECTION_BINDINGS(nullptr),
    PAGING_BINDINGS,
};

const struct screen maxindex_result_screen = {
    .name = "The end of a game of max-index",
    .back_label = "back",
    .help_text = "The array is shown as it began, with the values that you found in gold, with a "
                 "tick. The chart has a bar for the score at the start and after each bet.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
    .is_action_available = is_action_available,
    .is_result = true,
    .get_tick_delay = autosave_ui_get_retry_delay,
    .tick = autosave_ui_retry_scores,
};

enum next_game maxindex_result_screen_show(const struct maxindex *game, const int64_t *best_score,
                                           struct maxindex_config *next_config)
{
    struct result_state result = {.game = game,
                                  .best_score = best_score,
                                  .next_config = next_config,
                                  .visible = maxindex_get_visible_state(game)};
    if (maxindex_allows_weighing(game))
        game_summary_append(&result.summary, game);
    screen_run(&maxindex_result_screen, &result);
    buffer_free(&result.summary);
    return result.next_game;
}
