#include "ui/widgets/list.h"

#include "base/macros.h"
#include "base/text.h"
#include "ui/core/key_bindings.h"
#include "ui/render/canvas.h"
#include "ui/render/theme.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

constexpr int MARGIN = 2;
constexpr int GAP = 3;
constexpr int ARROW_WIDTH = 1;
constexpr int LARGE_MARGIN = 4;

enum list_variant {
    VARIANT_LARGE,         /* the name in big text, and in plain text above the detail */
    VARIANT_DETAIL_BESIDE, /* the detail beside the name */
    VARIANT_DETAIL_BELOW,  /* the detail on the next rows */
    VARIANT_NAMES_ONLY,
};

struct list_layout {
    enum list_variant variant;
    int name_width;
    int entry_height;
    int pitch; /* rows from the top of one entry to the next */
    int width;
};

/* Returns the width of the key and the marker, as in "1  " and "[✓] ". */
static int get_prefix_width(const struct list_entry *entry)
{
    return (entry->key != 0 ? 3 : 0) +
           (entry->marker != nullptr ? text_count_columns(entry->marker) + 1 : 0);
}

static struct list_layout compute_layout(struct rect area, const struct list *list)
{
    int name_width = 0;
    int prefix_width = 0;
    int big_name_width = 0;
    int detail_width = 0;
    int detail_rows = 1;
    bool has_big_names = true;
    for (const struct list_entry *entry = list->entries; entry < list->entries + list->count;
         entry++) {
        name_width =
            MAX(name_width, get_prefix_width(entry) + text_count_columns(entry->name) +
                                (entry->note != nullptr ? 2 + text_count_columns(entry->note) : 0));
        prefix_width = MAX(prefix_width, get_prefix_width(entry));
        detail_width = MAX(detail_width, text_count_columns(entry->detail));
        detail_rows = MAX(
            detail_rows, canvas_measure_paragraph(entry->detail, area.width - MARGIN - ARROW_WIDTH -
                                                                     get_prefix_width(entry)));
        has_big_names =
            has_big_names && big_text_choose_size(area, entry->name, TEXT_SMALL) == TEXT_SMALL;
        big_name_width = has_big_names
                             ? MAX(big_name_width, big_text_measure(entry->name, TEXT_SMALL).width)
                             : 0;
    }
    const int entry_count = (int)MIN(list->count, (size_t)area.height + 1);
    const int text_width = MAX(name_width, MIN(detail_width, detail_width / 2 + 5));

    struct list_layout layout = {VARIANT_NAMES_ONLY, name_width, 1, 1,
                                 MARGIN + name_width + MARGIN};
    if (has_big_names && detail_width > 0 && 3 * entry_count <= area.height &&
        2 * LARGE_MARGIN + big_name_width + text_width <= area.width)
        layout =
            (struct list_layout){VARIANT_LARGE, big_name_width, 3, 3,
                                 2 * LARGE_MARGIN + big_name_width + MAX(name_width, detail_width)};
    else if (detail_width > 0 && MARGIN + name_width + GAP + detail_width <= area.width)
        layout = (struct list_layout){VARIANT_DETAIL_BESIDE, name_width, 1, 1,
                                      MARGIN + name_width + GAP + detail_width};
    else if (detail_width > 0 &&
             (1 + detail_rows) * MIN(entry_count, list->may_scroll ? 2 : entry_count) <=
                 area.height)
        layout = (struct list_layout){
            VARIANT_DETAIL_BELOW, name_width, 1 + detail_rows, 1 + detail_rows,
            MIN(area.width, MARGIN + ARROW_WIDTH + prefix_width + MAX(name_width, detail_width))};
    const int max_gap = layout.variant == VARIANT_LARGE ? 2 : 1;
    for (int gap = 0; gap < max_gap &&
                      (layout.pitch + 1) * (entry_count - 1) + layout.entry_height <= area.height;
         gap++)
        layout.pitch++;
    return layout;
}

/* Returns the number of rows that `list` occupies in `area`. */
static int get_list_height(struct rect area, const struct list *list)
{
    const struct list_layout layout = compute_layout(area, list);
    const size_t visible_count =
        MIN(list->count, (size_t)((area.height - layout.entry_height) / layout.pitch + 1));
    return ((int)visible_count - 1) * layout.pitch + layout.entry_height;
}

static void draw_name(struct draw_cursor *cursor, const struct list_entry *entry, style text_style)
{
    if (entry->key != 0)
        canvas_write_format(cursor, STYLE_KEY, "%c  ", entry->key);
    if (entry->marker != nullptr)
        canvas_write_format(cursor, text_style, "%s ", entry->marker);
    canvas_write_truncated(cursor, text_style, entry->name);
    if (entry->note != nullptr)
        canvas_write_format(cursor, FG_FAINT, "  %s", entry->note);
}

static void draw_entry(struct rect area, const struct list *list, size_t index,
                       struct list_layout layout)
{
    const struct list_entry *entry = &list->entries[index];
    const bool is_selected = index == list->selected_index;
    const style text_style = entry->is_error ? STYLE_ERROR
                             : is_selected   ? STYLE_KEY
                                             : STYLE_HEADING;
    const style detail_style = is_selected ? FG_PLAIN : FG_FAINT;
    canvas_add_click_target(area,
                            (struct action_request){.action = ACTION_CLICK_ITEM,
                                                    .value = list->first_click_value + index});
    if (is_selected && layout.variant != VARIANT_LARGE)
        canvas_fill(area, BG_HIGHLIGHT);
    struct draw_cursor cursor = selection_begin_row(area, layout.variant == VARIANT_LARGE ? 1 : 0,
                                                    list->first_click_value + index, is_selected);

    if (layout.variant == VARIANT_LARGE) {
        rect_cut_left(&area, LARGE_MARGIN);
        big_text_draw_left(rect_cut_left(&area, layout.name_width + LARGE_MARGIN),
                           is_selected ? FG_OPTIMAL : FG_FAINT, entry->name, TEXT_SMALL);
        cursor = canvas_make_cursor(rect_cut_top(&area, 1), 0, 0);
    } else if (layout.variant == VARIANT_DETAIL_BELOW) {
        rect_cut_top(&area, 1);
        rect_cut_left(&area, MARGIN + get_prefix_width(entry));
    } else {
        rect_cut_left(&area, MARGIN + layout.name_width + GAP);
    }
    draw_name(&cursor, entry, text_style);
    if (layout.variant != VARIANT_NAMES_ONLY)
        canvas_draw_paragraph(area, detail_style, entry->detail);
}

bool list_draw(struct rect area, const struct list *list)
{
    const struct list_layout layout = compute_layout(area, list);
    const int visible_count = (area.height - layout.entry_height) / layout.pitch + 1;
    const size_t first_index = rect_compute_scroll_offset(
        MIN(list->selected_index, list->count - 1), list->count, visible_count);
    if (list->is_centred)
        area = rect_centre(area, get_list_height(area, list), layout.width);
    const bool has_arrow_column =
        (size_t)visible_count < list->count &&
        (layout.variant == VARIANT_DETAIL_BELOW || layout.variant == VARIANT_NAMES_ONLY);
    const int entry_width = area.width - (has_arrow_column ? ARROW_WIDTH : 0);
    for (int i = 0; i < visible_count && first_index + (size_t)i < list->count; i++)
        draw_entry(
            (struct rect){area.y + i * layout.pitch, area.x, layout.entry_height, entry_width},
            list, first_index + (size_t)i, layout);
    selection_draw_scroll_arrows(area, first_index > 0,
                                 first_index + (size_t)visible_count < list->count);
    return layout.variant != VARIANT_NAMES_ONLY;
}

/* The panel has one row above and one below the list, and one column at each side. */
static struct rect get_panel_interior(struct rect area)
{
    return rect_inset(area, 1, 1);
}

struct extent list_measure_panel(struct rect limit, const struct list *list)
{
    const struct rect interior = get_panel_interior(limit);
    return (struct extent){
        MIN(limit.height, get_list_height(interior, list) + limit.height - interior.height),
        MIN(limit.width,
            compute_layout(interior, list).width + MARGIN + limit.width - interior.width)};
}

void list_draw_panel(struct rect area, const struct list *list)
{
    panel_draw_titled(area, "");
    list_draw(get_panel_interior(area), list);
}
