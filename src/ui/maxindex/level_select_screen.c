#include "ui/maxindex/level_select_screen.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/assets.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/macros.h"
#include "games/maxindex/analysis/bet_solver.h"
#include "games/maxindex/analysis/guarantee.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/array_parser.h"
#include "games/maxindex/mode_progress.h"
#include "games/star_rating.h"
#include "storage/score_file.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/maxindex/widgets/tile_grid.h"
#include "ui/prompt/completion.h"
#include "ui/prompt/history.h"
#include "ui/prompt/prompt.h"
#include "ui/prompt/prompt_spec.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

enum { ACTION_LEFT = ACTION_CUSTOM_BASE, ACTION_RIGHT, ACTION_NEXT_REMOVAL, ACTION_TYPE_ARRAY };

struct level_select_state {
    struct maxindex_config *config;
    size_t selected_index;
    enum star_rating stars[LEVEL_COUNT];
    struct bet_solver *solver;
};

/* The levels of one kind, which are one column. */
struct level_range {
    size_t start_index;
    size_t count;
};

static struct level_range find_levels(enum level_kind kind)
{
    struct level_range range = {};
    for (size_t i = LEVEL_COUNT; i-- > 0;) {
        if (levels[i].kind == kind)
            range = (struct level_range){i, range.count + 1};
    }
    return range;
}

static struct bet_state get_initial_state(size_t index)
{
    return (struct bet_state){levels[index].size, levels[index].size, levels[index].initial_score};
}

static enum tile_state get_hidden_tile_state(const void *, size_t)
{
    return TILE_HIDDEN;
}

static void draw_level(struct rect row, const struct level_select_state *selector, size_t index)
{
    const bool is_selected = index == selector->selected_index;
    if (is_selected)
        canvas_fill(row, BG_HIGHLIGHT);
    struct draw_cursor cursor = selection_begin_row(row, 0, index, is_selected);
    canvas_write_text(&cursor, STYLE_HEADING, levels[index].name);
    if (levels[index].kind != LEVEL_KIND_LAB)
        canvas_draw_right(row, 0, FG_OPTIMAL, "%s", star_rating_get_text(selector->stars[index]));
}

/* `pitch` is the number of rows from one level to the next. */
static void draw_levels(struct rect area, const struct level_select_state *selector, int pitch)
{
    static const char *const titles[LEVEL_KIND_COUNT] = {"The lab's game", "Rigged house",
                                                         "Weighings"};
    constexpr int MAX_PANEL_WIDTH = 34;
    const int width = MIN((area.width + 1) / LEVEL_KIND_COUNT, MAX_PANEL_WIDTH);
    area = rect_centre(area, area.height, width * LEVEL_KIND_COUNT - 1);
    for (enum level_kind kind = 0; kind < LEVEL_KIND_COUNT; kind++) {
        const struct rect content =
            panel_draw_titled(rect_cut_left(&area, width - 1), titles[kind]);
        const struct level_range range = find_levels(kind);
        rect_cut_left(&area, 1);
        for (size_t i = 0; i < range.count; i++)
            draw_level(rect_get_row(content, ((int)i + 1) * pitch - 1), selector,
                       range.start_index + i);
    }
}

/* Draws the selected level's name and its face-down tiles. */
static void draw_preview(struct rect area, size_t selected_index)
{
    static const struct extent name_sizes[] = {{3, 0}, {4, 64}, {5, 84}, {7, 124}};
    const struct tile_grid grid = {.count = levels[selected_index].size,
                                   .get_state = get_hidden_tile_state,
                                   .cursor = NO_TILE};
    const char *name = levels[selected_index].name;
    struct rect name_area;
    struct rect tiles;
    LAYOUT_ROWS(area, {.min = 1, .drop_priority = 1},
                {&name_area, .variants = SIZE_VARIANTS(name_sizes), .drop_priority = 1},
                {.min = 1, .drop_priority = 1},
                {&tiles, .min = 6, .max = LAYOUT_UNBOUNDED, .weight = 6});
    if (name_area.height > 0) {
        LAYOUT_ROWS(area, {&name_area, .min = name_area.height}, {.min = 1, .max = 2},
                    {&tiles, .min = tile_grid_measure_height(tiles, &grid)});
        big_text_draw_centred(name_area, FG_OPTIMAL, name,
                              big_text_choose_size(name_area, name, TEXT_LARGE));
    }
    tile_grid_draw(tiles, &grid);
}

static void append_caption(struct buffer *out, const struct level_select_state *selector)
{
    const struct maxindex_level *level = &levels[selector->selected_index];
    const struct bet_state state = get_initial_state(selector->selected_index);
    const int64_t par = guarantee_compute(state);
    if (level->kind == LEVEL_KIND_WEIGHINGS) {
        buffer_format(out, "%zu values and %zu weighings. Weighing at random wins %d%%.\n%s",
                      level->size, level->weighing_limit, level->random_win_percent, level->lesson);
        return;
    }
    buffer_format(out, "%zu values and %" PRId64 " points. ", level->size, level->initial_score);
    if (par > 0) {
        buffer_format(out, "Good bets always reach %" PRId64 ", which is par.%s", par,
                      level->kind == LEVEL_KIND_RIGGED
                          ? "\nThere is no luck: each guess turns out the worse way."
                          : "");
    } else if (bet_solver_is_ready(selector->solver, state)) {
        buffer_append(out,
                      "Nothing is sure here.\nThe best bets clear the array with a chance of ");
        bet_solver_format_probability(out, bet_solver_get_solution(selector->solver, state), 2);
        buffer_append(out, ".");
    }
}

static void draw_screen(const void *state, struct frame *frame)
{
    const struct level_select_state *selector = state;
    buffer_append(&frame->title, "Max-index · New game");
    if (selector->config->removal != REMOVAL_MARK)
        buffer_format(&frame->status, "removal: %s", removal_names[selector->config->removal]);
    append_caption(&frame->caption, selector);
    const int row_count = (int)find_levels(LEVEL_KIND_WEIGHINGS).count;
    const struct extent list_sizes[] = {panel_measure((struct extent){row_count, 0}),
                                        panel_measure((struct extent){2 * row_count + 1, 0})};
    struct rect preview, list;
    size_t list_size;
    LAYOUT_ROWS(panel_draw_table(&frame->body, frame->body.height), {.preferred = 1, .max = 2},
                {&preview, .min = 6, .preferred = 11, .max = LAYOUT_UNBOUNDED, .weight = 3},
                {&list, .variants = SIZE_VARIANTS(list_sizes), .variant_index = &list_size},
                {.preferred = 1, .max = 2});
    draw_preview(preview, selector->selected_index);
    draw_levels(list, selector, (int)list_size + 1);
}

/* The selected level's chance is computed between keys, if its caption needs it. */
static double get_tick_delay(const void *state)
{
    const struct level_select_state *selector = state;
    return levels[selector->selected_index].kind != LEVEL_KIND_LAB ||
                   bet_solver_is_ready(selector->solver,
                                       get_initial_state(selector->selected_index))
               ? SCREEN_IDLE
               : 0;
}

static bool advance_solver(void *state)
{
    struct level_select_state *selector = state;
    bet_solver_compute_next_row(selector->solver, get_initial_state(selector->selected_index));
    return bet_solver_is_ready(selector->solver, get_initial_state(selector->selected_index));
}

static void complete_array(const void *, struct completions *completions)
{
    for (const struct asset *asset = nullptr;
         (asset = asset_find_next("arrays/", asset)) != nullptr;) {
        struct maxindex_array array;
        struct error error;
        struct buffer values = {};
        if (array_parse(asset->path, asset->text, &array, &error))
            array_format(&values, &array);
        completion_add_candidate(completions, buffer_get_text(&values));
        buffer_free(&values);
    }
}

static bool accept_array(void *context, const char *line, struct error *error)
{
    struct maxindex_config *config = context;
    struct maxindex_array array;
    if (!array_parse("", line, &array, error))
        return false;
    config->array = array;
    config->is_custom_array = true;
    config->is_fresh = false;
    /* A level with weighings starts with 1 point, which is too few without them. */
    if (config->weighing_limit > 0 || config->initial_score == 0)
        config->initial_score = levels[LEVEL_DEFAULT].initial_score;
    config->weighing_limit = 0;
    config->is_rigged = false;
    return true;
}

static bool prompt_for_array(struct maxindex_config *config)
{
    static struct line_history history;
    screen_show_message(FG_FAINT, "Type different whole numbers, such as 44 21 7.");
    return prompt_run(&(struct prompt){
        .label = "Array:",
        .input_kind = PROMPT_INPUT_LIST,
        .history = &history,
        .enter_label = "play",
        .tab_label = "the lab's arrays",
        .context = config,
        .complete = complete_array,
        .accept = accept_array,
    });
}

/* Moves to the same row of the next column, or of the previous one. */
static void select_adjacent_kind(struct level_select_state *selector, bool is_forwards)
{
    const enum level_kind kind = levels[selector->selected_index].kind;
    const struct level_range range =
        find_levels((kind + (is_forwards ? 1 : LEVEL_KIND_COUNT - 1)) % LEVEL_KIND_COUNT);
    selector->selected_index =
        range.start_index +
        MIN(selector->selected_index - find_levels(kind).start_index, range.count - 1);
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    struct level_select_state *selector = state;
    struct maxindex_config *config = selector->config;
    if (request.action == ACTION_TYPE_ARRAY)
        return prompt_for_array(config) ? SCREEN_DONE : SCREEN_STAY_OPEN;
    if (request.action == ACTION_LEFT || request.action == ACTION_RIGHT)
        select_adjacent_kind(selector, request.action == ACTION_RIGHT);
    if (request.action == ACTION_NEXT_REMOVAL) {
        config->removal = (config->removal + 1) % REMOVAL_COUNT;
        screen_show_message(FG_PLAIN, "When a value is found, removal by %s %s.",
                            removal_names[config->removal], removal_descriptions[config->removal]);
    }
    selection_move(&selector->selected_index, LEVEL_COUNT, request);
    if (!selection_is_open_request(selector->selected_index, request))
        return SCREEN_STAY_OPEN;
    maxindex_config_deal_level(config, &levels[selector->selected_index]);
    return SCREEN_DONE;
}

static const struct key_binding bindings[] = {
    {.keys = {K_LEFT, 'h'}, .action = ACTION_LEFT, .bar = "choose", .help = "move left"},
    {.keys = {K_RIGHT, 'l'}, .action = ACTION_RIGHT, .bar = "choose", .help = "move right"},
    SELECTION_BINDINGS("choose"),
    {.keys = {K_ENTER, ' '}, .action = ACTION_OPEN, .bar = "play", .help = "start the game"},
    {.keys = {'e'}, .action = ACTION_TYPE_ARRAY, .bar = "type an array", .help = "type an array"},
    {.keys = {K_TAB},
     .action = ACTION_NEXT_REMOVAL,
     .help = "change what happens to a value that is found"},
};

const struct screen maxindex_level_select_screen = {
    .name = "A new game of max-index",
    .back_label = "back",
    .help_text =
        "In the lab's game the array is random. Against the rigged house there is no luck: one "
        "star is for beating a player who bets 1 until sure, two for 95% of par, and three for par "
        "with no hint.\n\n"
        "The levels with weighings start you with 1 point. They give a star for clearing the "
        "array, and three for the score that a sound method can guarantee.\n\n"
        "The lab puts -1 in place of a value that is found. For extra credit the array shrinks "
        "instead, by shifting or by swapping. The odds are the same for all three.\n\n"
        "A game that you leave for a new one stays saved.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
    .get_tick_delay = get_tick_delay,
    .tick = advance_solver,
};

/* Selects the first level in `preferred` that has no star, or else its first. */
static bool run_level_select(struct maxindex_config *config, struct level_range preferred)
{
    struct maxindex_config draft = *config;
    struct level_select_state selector = {&draft, preferred.start_index,
                                          .solver = bet_solver_create()};
    struct buffer ignored_errors = {};
    struct score_list list = score_file_load(&ignored_errors);
    for (size_t i = 0; i < LEVEL_COUNT; i++)
        selector.stars[i] = maxindex_find_best_stars(&levels[i], list.scores, list.count);
    score_list_free(&list);
    buffer_free(&ignored_errors);
    for (size_t i = preferred.start_index + preferred.count; i-- > preferred.start_index;)
        selector.selected_index = selector.stars[i] == STARS_NONE ? i : selector.selected_index;
    const bool is_chosen = screen_run(&maxindex_level_select_screen, &selector);
    bet_solver_free(selector.solver);
    if (is_chosen)
        *config = draft;
    return is_chosen;
}

bool maxindex_select_level(struct maxindex_config *config)
{
    const struct maxindex_level *level = maxindex_config_find_level(config);
    return run_level_select(
        config,
        (struct level_range){level != nullptr ? (size_t)(level - levels) : LEVEL_DEFAULT, 1});
}

bool maxindex_select_level_of_kind(struct maxindex_config *config, enum level_kind kind)
{
    return run_level_select(config, find_levels(kind));
}
