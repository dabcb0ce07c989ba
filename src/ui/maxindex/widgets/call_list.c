#include "ui/maxindex/widgets/call_list.h"

#include <stddef.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/theme.h"
#include "ui/widgets/panel.h"

constexpr int TREE_INDENT = 3;
constexpr int TREE_PADDING = 2;
constexpr int DESCRIPTION_GAP = 3;

static void draw_signature(struct draw_cursor *cursor, style name_style,
                           const struct trace_call *call)
{
    struct buffer text = {};
    buffer_append(&text, "(");
    trace_append_arguments(&text, call);
    buffer_append(&text, ")");
    canvas_write_text(cursor, name_style, trace_get_subroutine(call)->name);
    canvas_write_truncated(cursor, FG_PLAIN, text.bytes);
    buffer_free(&text);
}

/* Results that do not fit go on the first row of `*below`, if there is one. */
static void draw_results(struct draw_cursor cursor, struct rect *below, int indent,
                         const struct trace_call *call)
{
    if (!call->has_results)
        return;
    struct buffer text = {};
    trace_append_results(&text, call);
    if (below != nullptr && below->height > 0 &&
        text_count_columns(text.bytes) + 3 > canvas_get_remaining_width(&cursor))
        cursor = canvas_make_cursor(rect_cut_top(below, 1), 0, indent);
    canvas_write_truncated(&cursor, FG_FAINT, " → ");
    canvas_write_truncated(&cursor, FG_GOOD | STYLE_BOLD, text.bytes);
    buffer_free(&text);
}

void call_list_draw(struct rect area, const char *heading, const struct trace *trace)
{
    area = panel_draw_titled(area, heading);
    if (trace->count == 0 && area.height > 0)
        canvas_draw_left(area, 0, FG_FAINT, "no turn yet");
    for (size_t i = 0; i < trace->count && area.height > 0; i++) {
        const struct trace_call *call = &trace->calls[i];
        struct draw_cursor cursor = canvas_make_cursor(rect_cut_top(&area, 1), 0, call->depth);
        draw_signature(&cursor, STYLE_HEADING, call);
        draw_results(cursor, &area, call->depth + 1, call);
    }
}

struct tree_widths {
    int call;
    int description;
};

static struct tree_widths measure_tree_columns(const struct trace *trace)
{
    struct tree_widths widths = {};
    struct buffer text = {};
    for (const struct trace_call *call = trace->calls; call < trace->calls + trace->count; call++) {
        const struct subroutine *subroutine = trace_get_subroutine(call);
        buffer_truncate(&text, 0);
        buffer_format(&text, "%s()%s", subroutine->name, call->has_results ? " → " : "");
        trace_append_arguments(&text, call);
        if (call->has_results)
            trace_append_results(&text, call);
        widths.call = MAX(widths.call, TREE_INDENT * call->depth + text_count_columns(text.bytes));
        if (subroutine->description != nullptr)
            widths.description =
                MAX(widths.description, text_count_columns(subroutine->description));
    }
    buffer_free(&text);
    return widths;
}

int call_list_measure_tree_height(const struct trace *trace, bool is_spaced)
{
    const int call_count = (int)trace->count;
    return panel_measure((struct extent){.height = is_spaced ? 2 * call_count + 1 : call_count})
        .height;
}

/* Whether a call at `depth` follows call `index`, before the caller at `depth` - 1 returns. */
static bool has_later_call_at_depth(const struct trace *trace, size_t index, int depth)
{
    for (size_t i = index + 1; i < trace->count && trace->calls[i].depth >= depth; i++) {
        if (trace->calls[i].depth == depth)
            return true;
    }
    return false;
}

/* Draws the connectors of call `index` in the last row of `area`, and extends them to its top. */
static void draw_connectors(struct rect area, const struct trace *trace, size_t index)
{
    const int call_depth = trace->calls[index].depth;
    for (int depth = 1; depth <= call_depth; depth++) {
        const bool continues = has_later_call_at_depth(trace, index, depth);
        for (int row = 0; row < area.height && (continues || depth == call_depth); row++) {
            const bool is_branch = depth == call_depth && row == area.height - 1;
            struct draw_cursor cursor = canvas_make_cursor(area, row, TREE_INDENT * (depth - 1));
            canvas_write_text(&cursor, FG_FAINT, !is_branch ? "│" : continues ? "├─" : "└─");
        }
    }
}

void call_list_draw_tree(struct rect area, const char *heading, const struct trace *trace)
{
    const int row_pitch = call_list_measure_tree_height(trace, true) <= area.height ? 2 : 1;
    const struct tree_widths widths = measure_tree_columns(trace);
    struct rect calls, descriptions;
    LAYOUT_COLUMNS(
        area, {.min = TREE_PADDING}, {&calls, .min = MAX(widths.call, text_count_columns(heading))},
        {.min = DESCRIPTION_GAP, .drop_priority = 1},
        {&descriptions, .min = widths.description, .drop_priority = 1}, {.min = TREE_PADDING});
    const int content_width =
        calls.width + (descriptions.width > 0 ? DESCRIPTION_GAP + descriptions.width : 0);
    calls = rect_intersect(
        calls, panel_draw_titled(rect_centre(area, area.height, content_width + 2 * TREE_PADDING),
                                 heading));
    for (size_t i = 0; i < trace->count; i++) {
        const struct trace_call *call = &trace->calls[i];
        const struct rect rows = rect_cut_top(&calls, row_pitch);
        draw_connectors(rows, trace, i);
        struct draw_cursor cursor =
            canvas_make_cursor(rows, row_pitch - 1, TREE_INDENT * call->depth);
        draw_signature(&cursor, call->is_active ? STYLE_KEY : STYLE_HEADING, call);
        draw_results(cursor, nullptr, 0, call);
        const char *description = trace_get_subroutine(call)->description;
        if (descriptions.width > 0 && description != nullptr)
            canvas_draw_left(descriptions, rows.y + row_pitch - 1 - descriptions.y, FG_FAINT, "%s",
                             description);
    }
}
