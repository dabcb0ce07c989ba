#include "ui/maxindex/debugger/walk_view.h"

#include "base/macros.h"
#include "base/text.h"
#include "ui/maxindex/debugger/source_panel.h"
#include "ui/maxindex/debugger/walk_panels.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"

/* Appends "main › area › square". Drops the outermost names that do not fit in `max_width`. */
static void append_call_path(struct buffer *out, const struct recording *recording,
                             const struct recorded_call *call, int max_width)
{
    constexpr int SEPARATOR_WIDTH = 3;
    const struct recorded_call *caller = &recording->calls[call->caller_index];
    const int remaining_width = max_width - call->name.length - SEPARATOR_WIDTH;
    const bool shows_caller =
        call->depth > 0 && caller->name.length + SEPARATOR_WIDTH <= remaining_width;
    if (shows_caller)
        append_call_path(out, recording, caller, remaining_width);
    buffer_format(out, "%s%.*s",
                  shows_caller      ? " › "
                  : call->depth > 0 ? "› "
                                    : "",
                  call->name.length, call->name.start);
}

static void append_heading(struct frame *frame, const struct walk_position *position)
{
    const struct recording *recording = position->recording;
    const size_t step_index = position->step_index;
    if (position->violations.count > 0)
        buffer_format(&frame->status, "%zu violation%s · ", position->violations.count,
                      text_get_plural_suffix(position->violations.count));
    buffer_format(&frame->status, "step %zu of %zu", step_index, recording->step_count - 1);
    buffer_format(&frame->title, "%s · ", recording_get_line(recording, step_index)->file_name);
    append_call_path(&frame->title, recording, recording_get_call(recording, step_index),
                     frame_get_caption_area().width - text_count_columns(frame->status.bytes) - 2);
}

void walk_view_draw(struct frame *frame, const struct walk_position *position)
{
    constexpr int MAX_WIDTH = 160;
    constexpr int FULL_HEIGHT = 26; /* of the registers above a stack of large boxes */
    constexpr int MIN_HISTORY_HEIGHT = 5;
    static const struct extent array_sizes[] = {{3, 0}, {5, 0}, {7, 0}, {8, 0}};
    const struct recording *recording = position->recording;
    const size_t step_index = position->step_index;
    append_heading(frame, position);
    frame_reserve_caption_rows(frame);

    const int max_height =
        (int)MAX(MIN(recording->source.line_count, (size_t)frame->body.height), FULL_HEIGHT);
    struct rect array_area, main_area, history_area, source_area, machine_area;
    LAYOUT_ROWS(frame->body, {&array_area, .variants = SIZE_VARIANTS(array_sizes), .weight = 4},
                {.preferred = 1},
                {&main_area, .min = 10, .preferred = 24, .max = LAYOUT_UNBOUNDED, .weight = 8});
    canvas_fill(array_area, BG_TABLE);
    LAYOUT_COLUMNS(frame_get_content_area(array_area), {&array_area, .max = MAX_WIDTH});
    LAYOUT_COLUMNS(frame_get_content_area(main_area), {&main_area, .max = MAX_WIDTH});
    LAYOUT_ROWS(
        main_area, {&main_area, .min = MIN(main_area.height, FULL_HEIGHT), .max = max_height},
        {.min = 1, .drop_priority = 1},
        {&history_area, .min = MIN_HISTORY_HEIGHT, .max = LAYOUT_UNBOUNDED, .drop_priority = 1});
    LAYOUT_COLUMNS(main_area, {&source_area, .min = 24, .preferred = 31, .max = 90},
                   {.min = 1, .max = 3}, {&machine_area, .min = 33, .preferred = 44, .max = 68});
    walk_panels_draw_array(array_area, recording, step_index);
    source_panel_draw(source_area, recording, step_index,
                      violations_find_at(&position->violations, step_index));
    walk_panels_draw_machine(machine_area, recording, step_index);
    walk_panels_draw_history(history_area, recording, step_index);
}
