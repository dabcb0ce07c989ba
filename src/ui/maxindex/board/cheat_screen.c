#include "ui/maxindex/board/cheat_screen.h"

#include <inttypes.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/call_trace.h"
#include "games/maxindex/engine/console_strings.h"
#include "games/maxindex/engine/game_loop.h"
#include "games/maxindex/engine/visible_state.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/maxindex/board/trace_screen.h"
#include "ui/maxindex/widgets/bar_chart.h"
#include "ui/maxindex/widgets/call_list.h"
#include "ui/maxindex/widgets/table_area.h"
#include "ui/maxindex/widgets/tile_grid.h"
#include "ui/maxindex/widgets/title_bar.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

constexpr int ACTION_TRACE = ACTION_CUSTOM_BASE;

struct cheat_state {
    const struct maxindex *game;
    struct trace find_max_stack; /* the call stack of find_max during a bet */
    size_t step_count;           /* values that find_max has visited; 0 shows its result */
};

/* Makes a bet in a copy of `game`, so that the stack is the real one. */
static struct trace record_find_max_stack(const struct maxindex *game)
{
    struct maxindex *copy = maxindex_create(&game->config);
    copy->array = game->array;
    copy->score = game->score;
    maxindex_mark_cheated(copy);
    maxindex_replay_bet(copy, 1, array_find_max_index(&game->array, game->array.count));
    const struct trace stack = trace_get_stack_at(&copy->last_turn, CALL_FIND_MAX);
    maxindex_free(copy);
    return stack;
}

static void append_comparison(struct buffer *out, const struct maxindex_array *array, size_t index)
{
    const size_t max_index = array_find_max_index(array, index);
    const bool is_greater = array->values[index] > array->values[max_index];
    buffer_format(out, "%" PRId32 " is %sgreater than %" PRId32 ", so the maximum %s index %zu.",
                  array->values[index], is_greater ? "" : "not ", array->values[max_index],
                  is_greater ? "moves to" : "stays at", is_greater ? index : max_index);
}

static size_t get_current_max_index(const struct cheat_state *cheat)
{
    const struct maxindex_array *array = &cheat->game->array;
    return array_find_max_index(array, cheat->step_count > 0 ? cheat->step_count : array->count);
}

static void draw_values(struct rect area, const struct cheat_state *cheat)
{
    const struct maxindex_array *array = &cheat->game->array;
    const struct bar_scale scale = bar_chart_compute_scale(array);
    const size_t max_index = get_current_max_index(cheat);
    const int digit_count = MAX(text_count_digits((uint64_t)scale.max_value), 5);

    struct buffer title = {};
    buffer_format(&title, "  index  %*s%s", digit_count, "value",
                  scale.is_logarithmic ? "  log scale" : "");
    area = panel_draw_titled(area, title.bytes);
    buffer_free(&title);
    constexpr int LABEL_WIDTH = 19; /* the selection marker, the index, the gaps and " ◀ max" */
    const int max_bar_length = area.width - digit_count - LABEL_WIDTH;
    const size_t focus_index = cheat->step_count > 0 ? cheat->step_count - 1 : max_index;
    const int pitch = 2 * array->count <= (size_t)area.height + 1 ? 2 : 1;
    const size_t first_index = rect_compute_scroll_offset(focus_index, array->count, area.height);
    for (size_t i = first_index; i < array->count && (int)(i - first_index) < area.height; i++) {
        const bool is_visited = cheat->step_count == 0 || i < cheat->step_count;
        const style bar_style = i == max_index ? STYLE_OPTIMAL : is_visited ? FG_PLAYER : FG_FAINT;
        struct draw_cursor cursor = selection_begin_row(area, (int)(i - first_index) * pitch, i + 1,
                                                        i + 1 == cheat->step_count);
        canvas_write_format(&cursor, FG_FAINT, "%5zu", i);
        canvas_write_format(&cursor, i == max_index ? bar_style : FG_PLAIN, "  %*" PRId32 "  ",
                            digit_count, array->values[i]);
        canvas_write_repeated(&cursor, bar_style, "▇",
                              bar_chart_get_bar_length(scale, array->values[i], max_bar_length));
        if (i == max_index)
            canvas_write_text(&cursor, bar_style, " ◀ max");
    }
    selection_draw_scroll_arrows(area, first_index > 0,
                                 first_index + (size_t)area.height < array->count);
}

static void append_comparison_caption(struct buffer *out, const struct cheat_state *cheat)
{
    const struct maxindex_array *array = &cheat->game->array;
    const size_t max_index = get_current_max_index(cheat);
    const int32_t max_value = array->values[max_index];
    if (cheat->step_count == 0) {
        buffer_format(
            out, "The maximum is %" PRId32 ", at index %zu. Press → to watch find_max look for it.",
            max_value, max_index);
        return;
    }
    const size_t index = cheat->step_count - 1;
    if (index == 0)
        buffer_format(out, "It starts by taking %" PRId32 ", at index 0, as the maximum so far.",
                      max_value);
    else
        append_comparison(out, array, index);
    if (cheat->step_count == array->count)
        buffer_format(out, " That was the last value: find_max returns index %zu.", max_index);
}

static enum tile_state get_tile_state(const void *context, size_t index)
{
    const struct cheat_state *cheat = context;
    if (cheat->game->array.values[index] == VALUE_REMOVED)
        return TILE_REMOVED;
    if (index == get_current_max_index(cheat))
        return TILE_MAXIMUM;
    return index + 1 < cheat->step_count ? TILE_VISITED : TILE_FACE_UP;
}

static void draw_table(struct rect area, const struct cheat_state *cheat)
{
    const struct maxindex_array *array = &cheat->game->array;
    const size_t current_index = cheat->step_count > 0 ? cheat->step_count - 1 : NO_TILE;
    struct rect tiles;
    struct rect legend;
    LAYOUT_ROWS(area, {.max = 1}, {&tiles, .min = 3, .preferred = 8, .max = LAYOUT_UNBOUNDED},
                {&legend, .min = 1, .preferred = 2});
    if (cheat->step_count > 0)
        canvas_draw_centred(legend, 0, STYLE_HEADING, "find_max, step %zu of %zu",
                            cheat->step_count, array->count);
    tile_grid_draw(
        tiles, &(struct tile_grid){
                   .count = array->count,
                   .visible_array = array,
                   .get_state = get_tile_state,
                   .context = cheat,
                   .cursor = current_index,
                   .focus = current_index != NO_TILE ? current_index : get_current_max_index(cheat),
                   .starts_face_down = true,
               });
}

static void draw_screen(const void *state, struct frame *frame)
{
    const struct cheat_state *cheat = state;
    const struct maxindex *game = cheat->game;
    const struct maxindex_visible_state visible = maxindex_get_visible_state(game);
    maxindex_set_title_bar(frame, &visible, CONSOLE_CHEATER);
    append_comparison_caption(&frame->caption, cheat);

    const int value_count = (int)game->array.count;
    const struct table_areas areas = table_area_split(
        (struct layout_slot){.min = 6, .preferred = 10, .weight = 2},
        (struct layout_slot){
            .min = table_area_get_panel_height((int)cheat->find_max_stack.count),
            .preferred = table_area_get_panel_height(MIN(value_count, 8)),
            .max = table_area_get_panel_height(MAX(value_count, (int)game->last_turn.count))});
    struct rect values;
    struct rect calls;
    struct rect last_turn;
    LAYOUT_COLUMNS(areas.panels, {&values, .min = 36, .max = LAYOUT_UNBOUNDED, .drop_priority = 1},
                   {.min = 1, .drop_priority = 1}, {&calls, .min = 37, .max = 58},
                   {.min = 1, .drop_priority = 2},
                   {&last_turn, .min = 37, .max = 58, .drop_priority = 2});
    canvas_fill(frame->body, BG_TABLE);
    if (values.width > 0)
        draw_values(values, cheat);
    struct trace stack = cheat->step_count > 0 ? cheat->find_max_stack : game->trace;
    trace_drop_returned_calls(&stack);
    call_list_draw(calls, cheat->step_count > 0 ? "Call stack, as in a bet" : "Call stack", &stack);
    call_list_draw(last_turn, "Last turn", &game->last_turn);
    draw_table(areas.table, cheat);
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    struct cheat_state *cheat = state;
    if (request.action == ACTION_OPEN)
        return SCREEN_DONE;
    if (request.action == ACTION_TRACE)
        trace_screen_run(cheat->game);
    selection_move(&cheat->step_count, cheat->game->array.count + 1, request);
    return SCREEN_STAY_OPEN;
}

static const struct key_binding bindings[] = {
    {.keys = {K_RIGHT, 'l', ' ', K_PAGE_DOWN, K_DOWN},
     .action = ACTION_DOWN,
     .bar = "step",
     .help = "the next comparison of find_max"},
    {.keys = {K_LEFT, 'h', K_PAGE_UP, K_UP},
     .action = ACTION_UP,
     .bar = "back",
     .help = "the previous comparison"},
    {.keys = {']'}, .action = ACTION_PAGE_DOWN, .help = "a page of comparisons on"},
    {.keys = {'['}, .action = ACTION_PAGE_UP, .help = "a page of comparisons back"},
    {.keys = {K_HOME}, .action = ACTION_FIRST, .help = "before the first comparison"},
    {.keys = {K_END}, .action = ACTION_LAST, .help = "the last comparison"},
    {.keys = {'f'},
     .action = ACTION_TRACE,
     .bar = "trace",
     .help = "the last turn's calls, at full width"},
    {.keys = {K_ENTER}, .action = ACTION_OPEN, .help = "back to the game"},
};

const struct screen cheat_screen = {
    .name = "The cheat view",
    .back_label = "array",
    .help_text =
        "find_max takes the first value as the maximum so far, and compares each later value "
        "with that. A removed value is -1, so it never wins a comparison.\n\n"
        "The call stack is the real one: this screen is print_array, called by take_turn, "
        "called by play_game. While you step through find_max, it is the stack on which a bet "
        "runs that.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
};

void cheat_screen_run(const struct maxindex *game)
{
    screen_run(&cheat_screen,
               &(struct cheat_state){.game = game, .find_max_stack = record_find_max_stack(game)});
}
