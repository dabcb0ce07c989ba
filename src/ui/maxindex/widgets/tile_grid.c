#include "ui/maxindex/widgets/tile_grid.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/macros.h"
#include "base/text.h"
#include "ui/core/key_bindings.h"
#include "ui/render/animation.h"
#include "ui/render/canvas.h"
#include "ui/render/glyph_fallback.h"
#include "ui/render/layout.h"
#include "ui/render/theme.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/box.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

static const struct {
    enum background background;
    const char *mark; /* replaces a hidden value, or precedes a visible one */
} tile_styles[] = {
    [TILE_HIDDEN] = {BG_CARD_BACK, "?"},  [TILE_RULED_OUT] = {BG_RULED_OUT, "✗"},
    [TILE_REMOVED] = {BG_TABLE, "-1"},    [TILE_FACE_UP] = {BG_CARD, ""},
    [TILE_VISITED] = {BG_DEALT_CARD, ""}, [TILE_FOUND] = {BG_HIGHLIGHT, "✓"},
    [TILE_MAXIMUM] = {BG_HIGHLIGHT, "★"}, [TILE_BEING_WEIGHED] = {BG_ALTERNATIVE, "◆"},
};

/* Height and width of a tile's face, in increasing order. */
static const struct extent face_sizes[] = {
    {1, 3},  {2, 4},  {3, 5},  {4, 6},   {5, 7},   {5, 9},   {6, 8},   {6, 9},
    {7, 10}, {8, 12}, {9, 14}, {11, 16}, {13, 20}, {16, 26}, {19, 32},
};

static int get_max_value_width(const struct maxindex_array *array)
{
    return text_count_digits(
        (uint64_t)MAX(array->values[array_find_max_index(array, array->count)], 0));
}

/* Sets the column and row counts of `layout`. One column of `area` precedes the first tile. */
static struct tile_layout arrange_tiles(struct rect area, size_t count, struct tile_layout layout)
{
    const size_t max_columns = (size_t)MAX((area.width + layout.gap_width - 2) / layout.width, 1);
    const size_t min_rows = (count + max_columns - 1) / max_columns;
    /* A multiple of 10 columns makes an index easy to find. Otherwise the rows are balanced. */
    const size_t rounded_columns = max_columns / 10 * 10;
    const bool use_rounded_columns =
        layout.height == 1 && rounded_columns > 0 && min_rows > 1 &&
        ((count + rounded_columns - 1) / rounded_columns <= (size_t)area.height ||
         min_rows > (size_t)area.height);
    layout.column_count = use_rounded_columns ? rounded_columns : (count + min_rows - 1) / min_rows;
    layout.row_count = (count + layout.column_count - 1) / layout.column_count;
    return layout;
}

struct tile_layout tile_grid_compute_layout(struct rect area, const struct tile_grid *grid)
{
    const bool has_values = grid->visible_array != nullptr;
    const int note_height = grid->draw_note != nullptr ? 1 : 0;
    const int text_width = has_values ? MAX(get_max_value_width(grid->visible_array), 2) : 1;
    const struct rect big_note = big_text_measure("88.8%", TEXT_SMALL);
    for (size_t i = COUNT_OF(face_sizes); i-- > 0;) {
        const struct extent face = face_sizes[i];
        const bool has_big_note = note_height > 0 && face.width >= big_note.width;
        struct tile_layout layout = {.gap_width = 1 + face.width / 10,
                                     .note_height = has_big_note ? big_note.height + 1 : 1};
        layout.height = 1 + face.height + layout.note_height;
        layout.width = MAX(face.width, text_width + 2) + layout.gap_width;
        layout = arrange_tiles(area, grid->count, layout);
        if ((int)layout.row_count * layout.height <= area.height)
            return layout;
    }
    const int label_width = text_count_digits(grid->count - 1) + (has_values ? 1 : 0);
    return arrange_tiles(
        area, grid->count,
        (struct tile_layout){.height = 1 + note_height,
                             .width = MAX(label_width + text_width, 3 * note_height) + 1,
                             .gap_width = 1,
                             .is_compact = true});
}

int tile_grid_measure_height(struct rect area, const struct tile_grid *grid)
{
    const struct tile_layout layout = tile_grid_compute_layout(area, grid);
    return MIN((int)layout.row_count, area.height / layout.height) * layout.height;
}

/* The part of `face` that a large figure may use. */
static struct rect get_figure_area(struct rect face, enum background background)
{
    const int outline_width = theme_is_background_visible(background) ? 0 : 1;
    struct rect area = rect_inset(face, MAX((face.height + 1) / 6, outline_width),
                                  1 + MAX(face.width / 16, outline_width));
    area.height = MIN(area.height, face.height - 1);
    return area;
}

/* All values use the text size at which the widest value fits. */
static void draw_value(struct rect face, const struct tile_grid *grid, size_t index,
                       enum tile_state state)
{
    const char *mark = tile_styles[state].mark;
    char text[16];
    snprintf(text, sizeof text, "%.*s", get_max_value_width(grid->visible_array), "8888888888");
    const enum text_size size = big_text_choose_size(
        get_figure_area(face, tile_styles[state].background), text, TEXT_GIANT);
    snprintf(text, sizeof text, "%" PRId32, grid->visible_array->values[index]);
    big_text_draw_centred(face, FG_PLAIN, text, size);
    if (mark[0] != '\0')
        canvas_draw_left(face, 0, FG_PLAIN, "%s", mark);
}

static void draw_symbol(struct rect face, enum tile_state state)
{
    const char *symbol = state == TILE_RULED_OUT ? "X" : state == TILE_REMOVED ? "-1" : "?";
    const enum text_size size = big_text_choose_size(
        get_figure_area(face, tile_styles[state].background), symbol, TEXT_GIANT);
    if (size == TEXT_PLAIN)
        big_text_draw_centred(face, FG_PLAIN, tile_styles[state].mark, size);
    else if (symbol[0] == '?' && glyph_get_active_set() != GLYPHS_UNICODE) /* no half blocks */
        panel_draw_tile_back(face, tile_styles[state].background);
    else
        big_text_draw_centred(face, theme_supports_pixels() ? FG_PATTERN : FG_PLAIN, symbol, size);
    if (size != TEXT_PLAIN && state == TILE_BEING_WEIGHED)
        canvas_draw_left(face, 0, FG_PLAIN, "%s", tile_styles[state].mark);
}

/* Draws a tile that is turning over, narrowest halfway. Returns false if it is at rest. */
static bool draw_turning_face(struct rect face, const struct tile_grid *grid, size_t index,
                              enum tile_state state)
{
    constexpr size_t REVEAL_GROUP_COUNT = 3;
    /* A change between two face-up states is not a turn. */
    const int64_t side = state == TILE_BEING_WEIGHED ? TILE_HIDDEN : MIN(state, TILE_FACE_UP);
    const int order = grid->starts_face_down ? (int)(index * REVEAL_GROUP_COUNT / grid->count) : 0;
    const struct transition turn =
        animation_track((struct animation_id){"tile", index, order}, side,
                        grid->starts_face_down ? TILE_HIDDEN : side);
    if (turn.progress >= 1)
        return false;
    const bool is_first_half = turn.progress < 0.5;
    const double scale = is_first_half ? 1 - 2 * turn.progress : 2 * turn.progress - 1;
    const enum tile_state new_state = state == TILE_REMOVED ? TILE_FOUND : state;
    panel_draw_tile(rect_centre(face, face.height, MAX((int)(scale * face.width), 2)),
                    tile_styles[is_first_half ? turn.from : new_state].background);
    return true;
}

static void draw_face(struct rect face, const struct tile_grid *grid, size_t index,
                      enum tile_state state)
{
    constexpr int MIN_OUTLINE_HEIGHT = 3;
    if (draw_turning_face(face, grid, index, state))
        return;
    if (state != TILE_REMOVED)
        panel_draw_tile(face, tile_styles[state].background);
    else if (face.height >= MIN_OUTLINE_HEIGHT)
        box_draw(face, FG_PATTERN, OUTLINE_DASHED);
    if (state >= TILE_FACE_UP)
        draw_value(face, grid, index, state);
    else
        draw_symbol(face, state);
}

static void draw_large_tile(struct rect area, const struct tile_grid *grid, size_t index,
                            int note_height)
{
    const bool is_selected = index == grid->cursor;
    const struct rect label = rect_cut_top(&area, 1);
    struct rect note = rect_cut_bottom(&area, note_height);
    /* The outline uses the label's row, the note's first row and the gap at each side. */
    if (is_selected)
        box_draw((struct rect){label.y, label.x - 1, area.height + 2, area.width + 2},
                 STYLE_OPTIMAL, OUTLINE_HEAVY);
    const bool markers_fit = text_count_digits(index) + 2 <= label.width;
    canvas_draw_centred(label, 0, is_selected ? STYLE_OPTIMAL : STYLE_HEADING,
                        is_selected && markers_fit ? "▼%zu▼" : "%zu", index);
    draw_face(area, grid, index, grid->get_state(grid->context, index));
    rect_cut_top(&note, note_height > 1 ? 1 : 0);
    if (grid->draw_note != nullptr)
        grid->draw_note(grid->context, note, index);
}

static void draw_compact_tile(struct rect area, const struct tile_grid *grid, size_t index)
{
    const enum tile_state state = grid->get_state(grid->context, index);
    const bool is_selected = index == grid->cursor;
    const bool is_face_up = state >= TILE_FACE_UP;
    if (grid->draw_note != nullptr)
        grid->draw_note(grid->context, rect_cut_bottom(&area, 1), index);
    canvas_fill(area, is_selected ? (is_face_up ? BG_ALTERNATIVE : BG_HIGHLIGHT)
                                  : tile_styles[state].background);
    struct draw_cursor cursor = canvas_make_cursor(area, 0, 0);
    canvas_write_format(&cursor, FG_FAINT, "%*zu", text_count_digits(grid->count - 1), index);
    if (is_face_up) {
        canvas_write_text(&cursor, FG_PLAIN,
                          is_selected                          ? "▶"
                          : tile_styles[state].mark[0] != '\0' ? tile_styles[state].mark
                                                               : ":");
        canvas_write_format(&cursor, STYLE_HEADING, "%*" PRId32,
                            canvas_get_remaining_width(&cursor),
                            grid->visible_array->values[index]);
    } else {
        canvas_write_text(&cursor, STYLE_HEADING,
                          state == TILE_REMOVED ? "-" : tile_styles[state].mark);
    }
}

void tile_grid_draw(struct rect area, const struct tile_grid *grid)
{
    const struct tile_layout layout = tile_grid_compute_layout(area, grid);
    const int visible_rows = area.height / layout.height;
    const int gap = layout.gap_width;
    const size_t first_row = rect_compute_scroll_offset(grid->focus / layout.column_count,
                                                        layout.row_count, visible_rows);
    const struct rect grid_area = rect_centre(area, tile_grid_measure_height(area, grid),
                                              (int)layout.column_count * layout.width - gap);

    const size_t first_index = first_row * layout.column_count;
    for (size_t i = 0;
         first_index + i < grid->count && i < (size_t)visible_rows * layout.column_count; i++) {
        const size_t index = first_index + i;
        const struct rect cell = {grid_area.y + (int)(i / layout.column_count) * layout.height,
                                  grid_area.x + (int)(i % layout.column_count) * layout.width,
                                  layout.height, layout.width - gap};
        if (layout.is_compact)
            draw_compact_tile(cell, grid, index);
        else
            draw_large_tile(cell, grid, index, layout.note_height);
        if (index == grid->cursor)
            canvas_move_hidden_caret(&(struct draw_cursor){cell.y, cell.x, cell});
        if (grid->click_action != 0)
            canvas_add_click_target(
                cell, (struct action_request){.action = grid->click_action, .value = index});
    }
    selection_draw_scroll_arrows(
        (struct rect){grid_area.y, grid_area.x, grid_area.height, grid_area.width + 1},
        first_row > 0, first_row + (size_t)visible_rows < layout.row_count);
}
