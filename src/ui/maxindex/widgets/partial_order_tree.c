/*
 * A tile's first child is on the tile's line, and each later child is on a new line. The sizes are
 * tried from largest to smallest, and the first that fits is drawn.
 */
#include "ui/maxindex/widgets/partial_order_tree.h"

#include <stdio.h>

#include "base/macros.h"
#include "base/text.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/theme.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"

struct diagram_size {
    int tile_rows;
    int tile_width; /* 0 means the width of the index's digits */
    int edge_width;
    int pitch;         /* rows from one line of tiles to the next */
    bool packs_leaves; /* sibling leaves share one line and one edge */
};

/* The layout_*() functions draw into `area`. If `area` is empty, they only measure. */
struct diagram {
    struct partial_order_forest forest;
    index_set candidates;
    struct diagram_size size;
    struct rect area;
    struct rect bounds; /* the size limit for the layout */

    int line_count; /* in the current column of trees */
    int height;     /* of the tallest column */
    int width;
};

static struct draw_cursor get_line_cursor(const struct diagram *diagram, int line, int column)
{
    return canvas_make_cursor(diagram->area,
                              line * diagram->size.pitch + diagram->size.tile_rows / 2, column);
}

static int get_tile_width(const struct diagram *diagram, size_t index)
{
    return diagram->size.tile_width > 0 ? diagram->size.tile_width : text_count_digits(index);
}

/* Returns the gap between unconnected tiles, which is wider than an edge. */
static int get_gap_width(const struct diagram *diagram)
{
    return diagram->size.edge_width + 1;
}

/* Lays out tile `index` on the current line. Returns the column after it. */
static int layout_tile(struct diagram *diagram, size_t index, int column)
{
    const struct diagram_size *size = &diagram->size;
    const struct rect tile = {diagram->area.y + diagram->line_count * size->pitch,
                              diagram->area.x + column, size->tile_rows,
                              get_tile_width(diagram, index)};
    diagram->height = MAX(diagram->height, diagram->line_count * size->pitch + tile.height);
    diagram->width = MAX(diagram->width, column + tile.width);
    if (rect_contains(diagram->area, tile.y + tile.height - 1, tile.x + tile.width - 1)) {
        char number[24];
        snprintf(number, sizeof number, "%zu", index);
        const enum background background =
            index_set_contains(diagram->candidates, index) ? BG_CARD_BACK : BG_RULED_OUT;
        panel_draw_tile(tile, background);
        big_text_draw_centred(tile, FG_PLAIN, number,
                              tile.height > big_text_measure(number, TEXT_SMALL).height &&
                                      theme_is_background_visible(background)
                                  ? TEXT_SMALL
                                  : TEXT_PLAIN);
    }
    return column + tile.width;
}

/* Draws an edge to the current line from `line_above`, the parent's or previous sibling's line. */
static void layout_edge(const struct diagram *diagram, int column, int line_above, bool is_last)
{
    const int half_width = diagram->size.edge_width / 2;
    const bool is_first = line_above == diagram->line_count;
    struct draw_cursor cursor = get_line_cursor(diagram, diagram->line_count, column);
    if (!rect_contains(diagram->area, cursor.y, cursor.x + diagram->size.edge_width - 1))
        return;
    if (half_width == 0) { /* a bare dash would read as a minus */
        canvas_write_text(&cursor, FG_ACCENT, ">");
        return;
    }
    for (int y = get_line_cursor(diagram, line_above, column).y + 1; y < cursor.y; y++)
        canvas_write_text(&(struct draw_cursor){y, cursor.x + half_width, cursor.clip}, FG_PLAIN,
                          "│");
    canvas_write_repeated(&cursor, FG_PLAIN, is_first ? "─" : " ", half_width);
    canvas_write_text(&cursor, FG_PLAIN, is_first ? (is_last ? "─" : "┬") : (is_last ? "╰" : "├"));
    canvas_write_repeated(&cursor, FG_PLAIN, "─", half_width);
}

static void layout_tile_row(struct diagram *diagram, index_set indices, int start,
                            const char *separator)
{
    int column = start;
    for (size_t i = 0; i < PARTIAL_ORDER_MAX_VALUES; i++) {
        if (!index_set_contains(indices, i))
            continue;
        if (column > start && column + get_tile_width(diagram, i) > diagram->bounds.width) {
            column = start;
            diagram->line_count++;
        }
        column = layout_tile(diagram, i, column);
        struct draw_cursor cursor = get_line_cursor(diagram, diagram->line_count, column++);
        if (indices >> i > 1 && rect_contains(diagram->area, cursor.y, cursor.x))
            canvas_write_text(&cursor, FG_PLAIN, separator);
    }
    diagram->line_count++;
}

static index_set filter_leaves(const struct partial_order_forest *forest, index_set indices)
{
    for (size_t i = 0; i < PARTIAL_ORDER_MAX_VALUES; i++)
        indices &= ~(forest->children[i] != 0 ? index_set_from_index(i) : 0);
    return indices;
}

/* Lays out `root` and its descendants. */
static void layout_tree(struct diagram *diagram, size_t root, int column)
{
    index_set remaining = diagram->forest.children[root];
    const index_set packed =
        diagram->size.packs_leaves ? filter_leaves(&diagram->forest, remaining) : 0;
    column = layout_tile(diagram, root, column);
    int line_above = diagram->line_count;
    diagram->line_count += remaining == 0;
    for (size_t i = 0; i < PARTIAL_ORDER_MAX_VALUES; i++) {
        if (index_set_contains(remaining & ~packed, i)) {
            remaining &= ~index_set_from_index(i);
            layout_edge(diagram, column, line_above, remaining == 0);
            line_above = diagram->line_count;
            layout_tree(diagram, i, column + diagram->size.edge_width);
        }
    }
    if (packed != 0) {
        layout_edge(diagram, column, line_above, true);
        layout_tile_row(diagram, packed, column + diagram->size.edge_width, ",");
    }
}

/* Returns `column`, or starts a new column if `trial`, which has one more tree, is too tall. */
static int choose_column(struct diagram *diagram, const struct diagram *trial, int column)
{
    if (diagram->line_count == 0 || trial->height <= MAX(diagram->bounds.height, diagram->height))
        return column;
    diagram->line_count = 0;
    return diagram->width + get_gap_width(diagram);
}

/* Lays out the trees, then the isolated tiles. */
static void layout_forest(struct diagram *diagram)
{
    const index_set isolated = filter_leaves(&diagram->forest, diagram->forest.roots);
    int column = 0;
    for (size_t i = 0; i < PARTIAL_ORDER_MAX_VALUES; i++) {
        if (index_set_contains(diagram->forest.roots & ~isolated, i)) {
            struct diagram trial = *diagram;
            trial.area = (struct rect){};
            layout_tree(&trial, i, column);
            column = choose_column(diagram, &trial, column);
            layout_tree(diagram, i, column);
        }
    }
    struct diagram trial = *diagram;
    trial.area = (struct rect){};
    layout_tile_row(&trial, isolated, column, "");
    layout_tile_row(diagram, isolated, choose_column(diagram, &trial, column), "");
}

/* Lays out the edges that are not in the forest, below the trees. */
static void layout_extra_edges(struct diagram *diagram)
{
    constexpr int LABEL_WIDTH = 5;
    diagram->line_count = (diagram->height + diagram->size.pitch - 1) / diagram->size.pitch;
    struct draw_cursor label = get_line_cursor(diagram, diagram->line_count, 0);
    if (diagram->forest.extra_edge_count > 0 && rect_contains(diagram->area, label.y, label.x))
        canvas_write_text(&label, FG_FAINT, "also");
    int column = LABEL_WIDTH;
    for (size_t i = 0; i < diagram->forest.extra_edge_count; i++) {
        const struct partial_order_edge edge = diagram->forest.extra_edges[i];
        const int tiles_width =
            get_tile_width(diagram, edge.larger) + get_tile_width(diagram, edge.smaller);
        if (column + tiles_width + diagram->size.edge_width > diagram->bounds.width) {
            column = LABEL_WIDTH;
            diagram->line_count++;
        }
        column = layout_tile(diagram, edge.larger, column);
        layout_edge(diagram, column, diagram->line_count, true);
        column = layout_tile(diagram, edge.smaller, column + diagram->size.edge_width) +
                 get_gap_width(diagram);
    }
}

/* Returns the extent of the diagram. Reserves rows for the extra edges. */
static struct extent layout_diagram(struct diagram diagram)
{
    const struct rect bounds = diagram.bounds;
    struct diagram trial = diagram;
    trial.area = (struct rect){};
    layout_extra_edges(&trial);
    if (trial.height > 0)
        diagram.bounds.height -=
            MIN((trial.line_count + 1) * diagram.size.pitch, bounds.height / 2);
    layout_forest(&diagram);
    layout_extra_edges(&diagram);
    return (struct extent){diagram.height, diagram.width};
}

static bool fits_in_area(struct extent extent, struct rect area)
{
    return extent.height <= area.height && extent.width <= area.width;
}

void partial_order_tree_draw(struct rect area, const struct partial_order *order)
{
    const int digit_count = text_count_digits(order->count - 1);
    const struct diagram_size sizes[] = {
        {4, 3 + 4 * digit_count, 7, 5, false},
        {4, 3 + 4 * digit_count, 3, 5, false},
        {3, digit_count + 4, 5, 4, false},
        {1, digit_count + 2, 3, 2, false},
        {1, digit_count + 2, 3, 1, false},
        {1, digit_count + 2, 3, 1, true},
        {1, 0, 1, 1, true},
    };
    struct diagram diagram = {.forest = partial_order_build_forest(order),
                              .candidates = partial_order_find_candidates(order),
                              .bounds = area};
    size_t size_index = 0;
    struct extent extent;
    do {
        diagram.size = sizes[size_index++];
        extent = layout_diagram(diagram);
    } while (size_index < COUNT_OF(sizes) && !fits_in_area(extent, area));

    diagram.area = rect_centre(area, extent.height, extent.width);
    layout_diagram(diagram);
    if (!fits_in_area(extent, area)) {
        canvas_fill(rect_get_row(area, area.height - 1), BG_PANEL);
        canvas_draw_left(area, area.height - 1, FG_ACCENT, "The rest needs a larger window.");
    }
}
