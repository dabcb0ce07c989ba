#include "ui/menu/save_list_screen.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/clock.h"
#include "base/error.h"
#include "storage/autosave.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

constexpr int ACTION_DELETE = ACTION_CUSTOM_BASE;

struct save_list_state {
    struct save_list list;
    size_t selected_index;
    bool is_delete_pending; /* the delete key awaits confirmation */
};

static const struct resume_handler *find_handler(const struct save_kind *kind)
{
    const struct resume_handler *handler = resume_handlers;
    while (handler->kind != kind)
        handler++;
    return handler;
}

static void resume_entry(const struct save_entry *entry)
{
    struct save_slot slot = {};
    struct saved_game game;
    struct error error;
    if (!save_resume(&slot, entry->path, &game, &error)) {
        screen_show_error(&error);
        return;
    }
    find_handler(game.kind)->resume(game.game, slot);
}

static void delete_selected_save(struct save_list_state *list_state)
{
    const char *path = list_state->list.entries[list_state->selected_index].path;
    struct error error;
    if (!autosave_abandon_game(path, &error))
        screen_show_error(&error);
    save_list_free(&list_state->list);
    list_state->list = save_list_load();
}

/* `selected_kind` is nullptr for an unreadable save, which has no icon. */
static void draw_icon_and_list(struct rect body, const struct list *list,
                               const struct save_kind *selected_kind)
{
    static const struct extent icon_extents[] = {{3, 23},  {5, 31},  {7, 39},  {9, 55},
                                                 {11, 63}, {13, 75}, {16, 91}, {21, 119}};
    const struct rect content = panel_draw_table(&body, body.height);
    const struct extent extent = list_measure_panel(content, list);
    struct rect icon_area;
    struct rect panel_area;
    LAYOUT_ROWS(
        content, {.preferred = 1, .max = 2, .drop_priority = 1},
        {&icon_area, .weight = 4, .drop_priority = 1, .variants = SIZE_VARIANTS(icon_extents)},
        {.min = 1, .max = 2, .drop_priority = 1}, {&panel_area, .min = extent.height},
        {.preferred = 1, .max = 2});
    if (selected_kind != nullptr && icon_area.height > 0)
        find_handler(selected_kind)->draw_icon(icon_area);
    list_draw_panel(rect_centre(panel_area, extent.height, extent.width), list);
}

static void draw_screen(const void *state, struct frame *frame)
{
    const struct save_list_state *list_state = state;
    const struct save_list *list = &list_state->list;
    buffer_append(&frame->title, "Saved games");
    buffer_append(&frame->status, "newest first");

    struct list_entry *entries = alloc_zeroed(list->count, sizeof *entries);
    struct buffer *timestamps = alloc_zeroed(list->count, sizeof *timestamps);
    for (size_t i = 0; i < list->count; i++) {
        const struct save_entry *entry = &list->entries[i];
        clock_format_timestamp(&timestamps[i], entry->saved_at.tv_sec);
        entries[i] = (struct list_entry){
            .name = entry->kind != nullptr ? entry->kind->title : "Cannot be read",
            .note = timestamps[i].bytes,
            .detail = entry->kind != nullptr ? entry->description
                                             : "It is kept as it is, unless you delete it.",
            .is_error = entry->kind == nullptr,
        };
    }
    if (list->entries[list_state->selected_index].kind == nullptr)
        buffer_append(&frame->caption, list->entries[list_state->selected_index].description);
    frame_reserve_caption_rows(frame);
    draw_icon_and_list(
        frame->body,
        &(struct list){entries, list->count, list_state->selected_index, .may_scroll = true},
        list->entries[list_state->selected_index].kind);

    for (size_t i = 0; i < list->count; i++)
        buffer_free(&timestamps[i]);
    free(timestamps);
    free(entries);
}

static void handle_delete_key(struct save_list_state *list_state)
{
    if (list_state->is_delete_pending)
        delete_selected_save(list_state);
    else
        screen_show_message(STYLE_ERROR, "Press d again to delete this saved game.");
    list_state->is_delete_pending = !list_state->is_delete_pending;
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    struct save_list_state *list_state = state;
    const bool is_readable = list_state->list.entries[list_state->selected_index].kind != nullptr;
    if (is_readable && selection_is_open_request(list_state->selected_index, request))
        return SCREEN_DONE;
    if (!request.is_repeated || request.action != ACTION_DELETE)
        list_state->is_delete_pending = false;
    if (request.action == ACTION_DELETE)
        handle_delete_key(list_state);
    selection_move(&list_state->selected_index, list_state->list.count, request);
    return list_state->list.count == 0 ? SCREEN_DONE : SCREEN_STAY_OPEN;
}

static const struct key_binding bindings[] = {
    SELECTION_BINDINGS("choose"),
    {.keys = {K_ENTER, 'c'},
     .action = ACTION_OPEN,
     .bar = "continue",
     .help = "continue the chosen game"},
    {.keys = {'d'},
     .action = ACTION_DELETE,
     .bar = "delete",
     .help = "delete it, if pressed twice"},
    PAGING_BINDINGS,
};

const struct screen save_list_screen = {
    .name = "Saved games",
    .back_label = "back",
    .help_text =
        "Every game that you leave unfinished is here, unless another copy of Foresight has "
        "it open. A file that is damaged, or from a newer Foresight, is kept until you delete "
        "it. A game that could have been ranked counts as given up if you delete it.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
};

void save_list_screen_show(void)
{
    struct save_list_state list_state = {.list = save_list_load()};
    const bool skips_list =
        list_state.list.count == list_state.list.readable_count && list_state.list.count <= 1;
    if ((skips_list || screen_run(&save_list_screen, &list_state)) && list_state.list.count > 0)
        resume_entry(&list_state.list.entries[list_state.selected_index]);
    save_list_free(&list_state.list);
}
