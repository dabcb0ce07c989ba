#include "ui/maxindex/board/trace_screen.h"

#include "base/buffer.h"
#include "games/maxindex/engine/visible_state.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/maxindex/widgets/call_list.h"
#include "ui/maxindex/widgets/tile_grid.h"
#include "ui/maxindex/widgets/title_bar.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"
#include "ui/widgets/panel.h"

static enum tile_state get_tile_state(const void *context, size_t index)
{
    const struct maxindex_array *array = context;
    return array->values[index] == VALUE_REMOVED ? TILE_REMOVED : TILE_FACE_UP;
}

/* Draws `array`, as it is after the calls, above the tree of `trace`. */
static void draw_body(struct rect area, const struct maxindex_array *array, const char *heading,
                      const struct trace *trace)
{
    const struct extent tree_extents[] = {{.height = call_list_measure_tree_height(trace, false)},
                                          {.height = call_list_measure_tree_height(trace, true)}};
    const struct tile_grid grid = {.count = array->count,
                                   .visible_array = array,
                                   .get_state = get_tile_state,
                                   .context = array,
                                   .cursor = NO_TILE};
    struct rect tiles, tree;
    LAYOUT_ROWS(area, {.max = 1},
                {&tiles, .min = 4, .preferred = 7,
                 .max = array->count > 0 ? tile_grid_measure_height(area, &grid) : 0,
                 .drop_priority = 1},
                {.preferred = 1}, {&tree, .variants = SIZE_VARIANTS(tree_extents), .weight = 4},
                {.preferred = 1});
    if (tiles.height > 0 && array->count > 0)
        tile_grid_draw(tiles, &grid);
    call_list_draw_tree(tree, heading, trace);
}

static void draw_screen(const void *state, struct frame *frame)
{
    const struct maxindex *game = state;
    const struct maxindex_visible_state visible = maxindex_get_visible_state(game);
    maxindex_set_title_bar(frame, &visible, "Trace");

    buffer_append(&frame->caption,
                  "Each call is indented under its caller, and → is what it returned. "
                  "The functions record this themselves as they run.");
    frame->caption_style = FG_FAINT;

    const bool has_turn = game->last_turn.count > 0;
    const struct rect table_area = panel_draw_table(&frame->body, frame->body.height);
    const char *heading =
        has_turn ? "The calls of the last turn" : "The calls so far, before any turn";
    draw_body(table_area, &game->array, heading, has_turn ? &game->last_turn : &game->trace);
}

static enum screen_status handle_action(void *, struct action_request)
{
    return SCREEN_DONE;
}

static const struct key_binding bindings[] = {
    {.keys = {'f', K_ENTER}, .action = ACTION_OPEN, .help = "close the trace"},
};

const struct screen trace_screen = {
    .name = "The trace",
    .back_label = "trace",
    .help_text =
        "These are the lab's subroutines, under the lab's names. A call that is indented "
        "further is one frame deeper in the stack. The trace shows what find_max returned, "
        "so during a game it is part of the cheat view.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
};

void trace_screen_run(const struct maxindex *game)
{
    screen_run(&trace_screen, (void *)game);
}
