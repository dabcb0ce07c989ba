#include "ui/blackjack/play/level_select_screen.h"

#include <stdio.h>

#include "base/buffer.h"
#include "base/date.h"
#include "base/error.h"
#include "base/macros.h"
#include "base/parse/scanner.h"
#include "games/blackjack/puzzle/puzzle.h"
#include "games/blackjack/puzzle/puzzle_generator.h"
#include "games/blackjack/puzzle/puzzle_id.h"
#include "games/blackjack/puzzle/puzzle_progress.h"
#include "games/star_rating.h"
#include "ui/blackjack/modes/puzzle_mode.h"
#include "ui/blackjack/modes/stored_progress.h"
#include "ui/blackjack/modes/tutorial_mode.h"
#include "ui/blackjack/play/play_screen.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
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

enum {
    ACTION_LEFT = ACTION_CUSTOM_BASE,
    ACTION_RIGHT,
    ACTION_DAILY,
    ACTION_GO_TO_PUZZLE,
    ACTION_DEAL_AGAIN,
    ACTION_TUTORIAL
};

constexpr int PUZZLE_COUNT = PUZZLE_LEVEL_COUNT * LADDER_PUZZLES_PER_LEVEL;

struct ladder {
    struct puzzle_progress progress;
    struct buffer load_errors;
    size_t selected_index; /* in row-major order, with one row for each level */
};

static struct puzzle_id get_puzzle_id(size_t index)
{
    return (struct puzzle_id){(unsigned)(1 + index / LADDER_PUZZLES_PER_LEVEL), false,
                              (long)(1 + index % LADDER_PUZZLES_PER_LEVEL)};
}

static struct ladder_position get_position(const struct ladder *ladder, size_t index)
{
    return puzzle_progress_get_position(&ladder->progress, get_puzzle_id(index));
}

static void draw_tile(struct rect area, const struct ladder *ladder, size_t index)
{
    const enum star_rating stars = get_position(ladder, index).stars;
    const bool is_selected = index == ladder->selected_index;
    char number[24];
    snprintf(number, sizeof number, "%ld", get_puzzle_id(index).number);
    canvas_add_click_target(area,
                            (struct action_request){.action = ACTION_CLICK_ITEM, .value = index});
    struct draw_cursor cursor = canvas_make_cursor(
        (struct rect){area.y, area.x - 1, area.height, 1}, (area.height - 1) / 2, 0);
    if (is_selected) {
        canvas_move_hidden_caret(&cursor);
        canvas_write_text(&cursor, STYLE_KEY, "▶");
    }
    panel_draw_tile(area, is_selected           ? BG_ALTERNATIVE
                          : stars != STARS_NONE ? BG_HIGHLIGHT
                                                : BG_CARD);
    const int border_height = theme_is_background_visible(BG_CARD) ? 0 : 1;
    LAYOUT_ROWS(
        area, {.preferred = border_height, .max = 1},
        {&area, .min = 2, .preferred = 6 - 4 * border_height, .max = LAYOUT_UNBOUNDED, .weight = 4},
        {.preferred = border_height, .max = 1});
    canvas_draw_centred(rect_cut_bottom(&area, 1), 0, stars != STARS_NONE ? FG_PLAIN : FG_FAINT,
                        "%s", star_rating_get_text(stars));
    big_text_draw_centred(area, FG_PLAIN, number,
                          big_text_choose_size(rect_inset(area, 0, 1), "12", TEXT_MEDIUM));
}

static void draw_level(struct rect area, const struct ladder *ladder, unsigned level)
{
    constexpr int NAME_WIDTH = 15;
    constexpr int TILE_COUNT = LADDER_PUZZLES_PER_LEVEL;
    struct rect label, tile_area;
    LAYOUT_COLUMNS(
        area, {&label, .min = sizeof "Level 1", .max = NAME_WIDTH, .weight = 100},
        {&tile_area, .min = 4 * TILE_COUNT, .preferred = 5 * TILE_COUNT, .max = LAYOUT_UNBOUNDED});
    const char *name = puzzle_get_level(level)->name;
    canvas_draw_left(label, (label.height - 2) / 2, STYLE_HEADING, "Level %u", level);
    if (label.width == NAME_WIDTH)
        canvas_draw_left(label, label.height / 2, FG_FAINT, "%s", name);
    const int pitch = tile_area.width / TILE_COUNT;
    for (size_t i = 0; i < TILE_COUNT; i++) {
        struct rect tile;
        LAYOUT_COLUMNS(rect_cut_left(&tile_area, pitch), {.min = 1, .max = 2},
                       {&tile, .min = 3, .max = LAYOUT_UNBOUNDED});
        draw_tile(tile, ladder, (size_t)(level - 1) * TILE_COUNT + i);
    }
}

static void draw_screen(const void *state, struct frame *frame)
{
    const struct ladder *ladder = state;
    const unsigned stars = puzzle_progress_count_ladder_stars(&ladder->progress);
    buffer_append(&frame->title, "Puzzles");
    buffer_format(&frame->status, "★ %u of %d", stars, PUZZLE_COUNT * STARS_THREE);
    const struct puzzle_id id = get_position(ladder, ladder->selected_index).current_id;
    const struct puzzle_level *level = puzzle_get_level(id.level);
    puzzle_append_title(&frame->caption, id);
    buffer_format(&frame->caption, ": %zu to %zu cards, all face up. %s", level->min_card_count,
                  level->max_card_count, level->summary);
    if (!ladder->progress.has_puzzle_score) {
        buffer_truncate(&frame->caption, 0);
        buffer_append(&frame->caption, "Press Enter to begin. A short tutorial comes first.");
    }
    frame->warning = ladder->load_errors.length > 0
                         ? "Some stars may be missing: Scores says which file cannot be read."
                         : nullptr;

    constexpr int MIN_PITCH = 3;
    constexpr int MAX_PITCH = 10;

    struct rect grid_area, daily_row;
    LAYOUT_ROWS(panel_draw_table(&frame->body, frame->body.height),
                {&grid_area, .min = MIN_PITCH * PUZZLE_LEVEL_COUNT,
                 .max = MAX_PITCH * PUZZLE_LEVEL_COUNT, .weight = 10},
                {.min = 1, .drop_priority = 1}, {&daily_row, .min = 1, .drop_priority = 1},
                {.preferred = 1});
    const int pitch = grid_area.height / PUZZLE_LEVEL_COUNT;
    grid_area = rect_centre(grid_area, pitch * PUZZLE_LEVEL_COUNT, grid_area.width);
    for (unsigned i = 1; i <= PUZZLE_LEVEL_COUNT; i++) {
        struct rect rows = rect_cut_top(&grid_area, pitch);
        rect_cut_top(&rows, 1);
        draw_level(rows, ladder, i);
    }
    if (daily_row.height == 0)
        return;
    struct buffer daily = {};
    puzzle_progress_describe_daily(&daily, &ladder->progress, date_get_today());
    canvas_add_click_target(daily_row, (struct action_request){.action = ACTION_DAILY});
    struct draw_cursor cursor = canvas_make_cursor(daily_row, 0, 0);
    canvas_write_text(&cursor, STYLE_HEADING, "Daily puzzle   ");
    canvas_write_text(&cursor, FG_FAINT, daily.bytes);
    buffer_free(&daily);
}

static void load_progress(struct ladder *ladder)
{
    puzzle_progress_free(&ladder->progress);
    buffer_truncate(&ladder->load_errors, 0);
    ladder->progress = puzzle_load_progress(&ladder->load_errors);
}

static void select_recommended_puzzle(struct ladder *ladder)
{
    const struct puzzle_id next = puzzle_progress_get_recommended(&ladder->progress);
    ladder->selected_index =
        (size_t)(next.level - 1) * LADDER_PUZZLES_PER_LEVEL + (size_t)(next.number - 1);
}

static void play_puzzle(struct ladder *ladder, struct puzzle_id id)
{
    const size_t previous_solution_count = ladder->progress.solution_count;
    puzzle_mode_run_with_tutorial(&play_screen_frontend, id);
    load_progress(ladder);
    /* After a new solution, selects the next unsolved position. */
    while (ladder->progress.solution_count > previous_solution_count &&
           ladder->selected_index + 1 < PUZZLE_COUNT &&
           get_position(ladder, ladder->selected_index).stars != STARS_NONE)
        ladder->selected_index++;
}

static void play_tutorial(struct ladder *ladder)
{
    tutorial_mode_run(&play_screen_frontend);
    load_progress(ladder);
}

static bool accept_puzzle_id(void *context, const char *line, struct error *error)
{
    const struct token token = scanner_parse_single_token(line);
    return puzzle_id_parse(token.length > 0 ? token.text : line, context, error);
}

static void prompt_for_puzzle(struct ladder *ladder)
{
    static struct line_history history;
    struct puzzle_id id;
    if (prompt_run(&(struct prompt){.label = "Puzzle (such as 3-41, or a date):",
                                    .input_kind = PROMPT_INPUT_TEXT,
                                    .history = &history,
                                    .enter_label = "play",
                                    .context = &id,
                                    .accept = accept_puzzle_id}))
        play_puzzle(ladder, id);
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    /* The offsets are modulo PUZZLE_COUNT, so the selection wraps. */
    static const size_t index_offsets[] = {[ACTION_UP] = PUZZLE_COUNT - LADDER_PUZZLES_PER_LEVEL,
                                           [ACTION_DOWN] = LADDER_PUZZLES_PER_LEVEL,
                                           [ACTION_LEFT] = PUZZLE_COUNT - 1,
                                           [ACTION_RIGHT] = 1};
    struct ladder *ladder = state;
    if (request.action == ACTION_CLICK_ITEM)
        ladder->selected_index = request.value;
    if (request.action == ACTION_CLICK_ITEM || request.action == ACTION_OPEN)
        play_puzzle(ladder, get_position(ladder, ladder->selected_index).current_id);
    else if (request.action == ACTION_DEAL_AGAIN)
        play_puzzle(ladder, get_position(ladder, ladder->selected_index).unplayed_id);
    else if (request.action == ACTION_TUTORIAL)
        play_tutorial(ladder);
    else if (request.action == ACTION_DAILY)
        play_puzzle(ladder, puzzle_id_from_date(date_get_today()));
    else if (request.action == ACTION_GO_TO_PUZZLE)
        prompt_for_puzzle(ladder);
    else if ((size_t)request.action < COUNT_OF(index_offsets))
        ladder->selected_index =
            (ladder->selected_index + index_offsets[request.action]) % PUZZLE_COUNT;
    return SCREEN_STAY_OPEN;
}

static const struct key_binding bindings[] = {
    {.keys = {K_LEFT, 'h'}, .action = ACTION_LEFT, .bar = "choose", .help = "move left"},
    {.keys = {K_RIGHT, 'l'}, .action = ACTION_RIGHT, .bar = "choose", .help = "move right"},
    SELECTION_BINDINGS("choose"),
    {.keys = {K_ENTER, ' '},
     .action = ACTION_OPEN,
     .bar = "play",
     .help = "play the chosen puzzle"},
    {.keys = {'a'},
     .action = ACTION_DEAL_AGAIN,
     .bar = "deal again",
     .help = "play the chosen position with cards that you have not tried"},
    {.keys = {'d'}, .action = ACTION_DAILY, .bar = "daily", .help = "play today's puzzle"},
    {.keys = {'g'},
     .action = ACTION_GO_TO_PUZZLE,
     .bar = "go to",
     .help = "go to any puzzle, by its id or its date"},
    {.keys = {'0'}, .action = ACTION_TUTORIAL, .bar = "tutorial", .help = "play the tutorial"},
};

const struct screen puzzle_level_select_screen = {
    .name = "The ladder",
    .back_label = "puzzles",
    .help_text =
        "A puzzle is a short deck, all face up, on which the prognosticator's greedy play can "
        "be beaten. One star is for beating it, two for par, which is the best that the deck "
        "allows, and three for par on the first try with no hint. Nothing is locked. "
        "Position n of a level can be dealt again, as puzzle n + 12, and shows its best stars.\n\n"
        "The daily puzzle is easy on Monday, and grows harder through the week. Solve it on "
        "its day, or on the next, to keep your streak.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
};

void puzzle_level_select_show(void)
{
    struct ladder ladder = {};
    load_progress(&ladder);
    select_recommended_puzzle(&ladder);
    screen_run(&puzzle_level_select_screen, &ladder);
    puzzle_progress_free(&ladder.progress);
    buffer_free(&ladder.load_errors);
}
