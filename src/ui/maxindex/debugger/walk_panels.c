#include "ui/maxindex/debugger/walk_panels.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/macros.h"
#include "base/text.h"
#include "mips/walk/walk_text.h"
#include "ui/maxindex/debugger/stack_panel.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"

constexpr int REGISTER_COLUMN_WIDTH = 18;

static uint32_t get_element_address(size_t index)
{
    return MIPS_ARRAY_ADDRESS + (uint32_t)index * MIPS_WORD_SIZE;
}

/* Draws the names of the current call's registers that hold `address`. */
static void draw_pointers(struct rect row, const struct recording *recording, size_t step_index,
                          uint32_t address)
{
    const uint32_t register_set = recording_get_call(recording, step_index)->register_set;
    struct buffer names = {};
    for (int number = REGISTER_V0; number < MIPS_REGISTER_COUNT; number++) {
        if (register_set & REGISTER_SET(number) &&
            (uint32_t)recording->steps[step_index].registers[number] == address)
            buffer_format(&names, "%s %s", names.length == 0 ? "▼" : "",
                          mips_get_register_name(number));
    }
    struct draw_cursor cursor = canvas_make_cursor(
        row, 0, MAX(row.width - text_count_columns(buffer_get_text(&names)), 0) / 2);
    canvas_write_truncated(&cursor, FG_PLAYER | STYLE_BOLD, buffer_get_text(&names));
    buffer_free(&names);
}

/* The element that was last loaded or stored, within a few steps, so that the row follows a loop.
 */
static size_t find_focused_element(const struct recording *recording, size_t step_index,
                                   size_t count)
{
    constexpr size_t MAX_DISTANCE = 50;
    for (size_t i = step_index; i > 0 && i + MAX_DISTANCE > step_index; i--) {
        const size_t index =
            (recording->steps[i].address - get_element_address(0)) / MIPS_WORD_SIZE;
        if (index < count)
            return index;
    }
    return 0;
}

void walk_panels_draw_array(struct rect area, const struct recording *recording, size_t step_index)
{
    constexpr int MIN_PITCH = sizeof "0x10010000";
    constexpr int MAX_PITCH = 18;
    constexpr int LABEL_WIDTH = sizeof "array ";
    const size_t count = mips_get_array_length(recording->call.values) + 1;
    const int pitch = MAX(
        MIN((area.width - LABEL_WIDTH) / (int)count, MIN(MAX_PITCH, 4 * area.height)), MIN_PITCH);
    area = rect_centre(area, area.height, MIN(LABEL_WIDTH + pitch * (int)count, area.width));
    canvas_draw_left(rect_cut_left(&area, LABEL_WIDTH), area.height / 2, FG_FAINT, "array");
    const int visible_count = area.width / pitch;
    const size_t first_index = rect_compute_scroll_offset(
        find_focused_element(recording, step_index, count), count, visible_count);
    if (first_index > 0)
        canvas_draw_left((struct rect){area.y, area.x - 1, area.height, 1}, area.height / 2,
                         FG_FAINT, "‹");
    if (first_index + (size_t)visible_count < count)
        canvas_draw_left((struct rect){area.y, area.x + visible_count * pitch - 1, area.height, 1},
                         area.height / 2, FG_FAINT, "›");
    for (size_t index = first_index; index < MIN(count, first_index + (size_t)visible_count);
         index++) {
        const uint32_t address = get_element_address(index);
        struct rect tile = rect_cut_left(&area, pitch);
        tile.width--;
        draw_pointers(rect_cut_top(&tile, 1), recording, step_index, address);
        canvas_draw_centred(rect_cut_bottom(&tile, 1), 0, FG_FAINT, "0x%08" PRIx32, address);
        char digits[16];
        snprintf(digits, sizeof digits, "%" PRId32,
                 recording_get_element(recording, step_index, index));
        panel_draw_tile(tile,
                        recording->steps[step_index].address == address ? BG_HIGHLIGHT : BG_CARD);
        big_text_draw_centred(
            tile, STYLE_HEADING, digits,
            big_text_choose_size(rect_inset(tile, tile.height > 3, 1), digits, TEXT_MEDIUM));
    }
}

static void draw_register(struct rect row, const struct recording *recording, size_t step_index,
                          int number)
{
    const int32_t value = recording->steps[step_index].registers[number];
    const int32_t previous = recording->steps[step_index - (step_index > 0)].registers[number];
    struct draw_cursor cursor = canvas_make_cursor(row, 0, 0);
    canvas_write_format(&cursor, FG_PLAYER, "%s ", mips_get_register_name(number));
    struct buffer text = {};
    walk_text_append_value(&text, recording, previous);
    buffer_append(&text, " → ");
    const size_t value_offset = text.length;
    walk_text_append_value(&text, recording, value);
    const bool shows_change =
        value != previous && text_count_columns(text.bytes) <= canvas_get_remaining_width(&cursor);
    canvas_write_truncated(&cursor, value != previous ? STYLE_OPTIMAL : FG_PLAIN,
                           text.bytes + (shows_change ? 0 : value_offset));
    buffer_free(&text);
}

/* The current call's registers, apart from $ra. If they do not fit, keeps those of the line. */
static uint32_t select_registers(const struct recording *recording, size_t step_index, int capacity)
{
    const struct mips_instruction *instruction = recording_get_instruction(recording, step_index);
    const uint32_t line_set =
        instruction->input_set |
        (instruction->data_register > 0 ? REGISTER_SET(instruction->data_register) : 0);
    uint32_t register_set =
        recording_get_call(recording, step_index)->register_set & ~REGISTER_SET(REGISTER_RA);
    for (int number = REGISTER_FP; number > 0 && __builtin_popcount(register_set) > capacity;
         number--)
        register_set &= ~REGISTER_SET(number) | line_set;
    return register_set;
}

/* $ra has the last row to itself, because its value is the longest. */
static void draw_registers(struct rect area, const struct recording *recording, size_t step_index,
                           int column_count)
{
    struct rect content = panel_draw_titled(area, "Registers");
    draw_register(rect_cut_bottom(&content, 1), recording, step_index, REGISTER_RA);
    const uint32_t register_set =
        select_registers(recording, step_index, content.height * column_count);
    const int width = content.width / column_count;
    int slot = 0;
    for (int number = 1; number < REGISTER_RA && slot < content.height * column_count; number++) {
        if (!(register_set & REGISTER_SET(number)))
            continue;
        draw_register((struct rect){content.y + slot / column_count,
                                    content.x + slot % column_count * width, 1, width - 1},
                      recording, step_index, number);
        slot++;
    }
}

void walk_panels_draw_machine(struct rect area, const struct recording *recording,
                              size_t step_index)
{
    constexpr int MAX_COLUMN_COUNT = 2;
    const int column_count =
        MAX(MIN((area.width - 2) / REGISTER_COLUMN_WIDTH, MAX_COLUMN_COUNT), 1);
    /* Sized for the busiest call, so that the stack does not move between steps. */
    const int row_count = (recording->max_register_count - 1 + column_count - 1) / column_count + 1;
    const int register_height = panel_measure((struct extent){row_count, 0}).height;
    struct rect register_area, stack_area;
    LAYOUT_ROWS(area, {&register_area, .min = MIN(register_height, 5), .max = register_height},
                {.preferred = 1}, {&stack_area, .min = 5, .preferred = 7, .max = LAYOUT_UNBOUNDED});
    draw_registers(register_area, recording, step_index, column_count);
    stack_panel_draw(stack_area, recording, step_index);
}

void walk_panels_draw_history(struct rect area, const struct recording *recording,
                              size_t step_index)
{
    constexpr int LINE_NUMBER_WIDTH = sizeof "line 10000 ";
    struct rect content = panel_draw_titled(area, "Earlier steps, from the latest");
    struct rect number_column = rect_cut_left(&content, LINE_NUMBER_WIDTH);
    struct buffer text = {};
    for (size_t index = step_index; index-- > 0;) {
        buffer_truncate(&text, 0);
        walk_text_append_step(&text, recording, index);
        const int height = canvas_measure_paragraph(text.bytes, MAX(content.width, 1));
        if (height > content.height)
            break;
        const struct rect number_area = rect_cut_top(&number_column, height);
        if (index > 0)
            canvas_draw_left(number_area, 0, FG_FAINT, "line %zu",
                             recording_get_line(recording, index)->number);
        canvas_draw_paragraph(rect_cut_top(&content, height), FG_PLAIN, text.bytes);
    }
    buffer_free(&text);
}
