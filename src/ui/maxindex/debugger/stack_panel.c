#include "ui/maxindex/debugger/stack_panel.h"

#include <inttypes.h>

#include "base/macros.h"
#include "base/text.h"
#include "mips/walk/walk_text.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/widgets/panel.h"

constexpr int ADDRESS_WIDTH = sizeof "0x7fffdffc" - 1;

/* Appends "$ra: main, line 7": the register that `store_step` stored, and its value. */
static void append_stored_word(struct buffer *out, const struct recording *recording,
                               size_t store_step)
{
    buffer_format(
        out, "%s: ",
        mips_get_register_name(recording_get_instruction(recording, store_step)->data_register));
    walk_text_append_value(out, recording, recording->steps[store_step].word);
}

/* The widths that the stack's values and subroutine names need. */
struct stack_widths {
    int value;
    int owner;
};

static struct stack_widths measure_stack_words(const struct recording *recording, size_t step_index,
                                               int64_t word_count)
{
    struct stack_widths widths = {};
    struct buffer text = {};
    const uint32_t pointer = (uint32_t)recording->steps[step_index].registers[REGISTER_SP];
    for (uint32_t index = 0; index < word_count; index++) {
        const size_t store_step =
            recording_find_store(recording, step_index, pointer + index * MIPS_WORD_SIZE);
        if (store_step == 0)
            continue;
        buffer_truncate(&text, 0);
        append_stored_word(&text, recording, store_step);
        widths.value = MAX(widths.value, text_count_columns(text.bytes));
        widths.owner = MAX(widths.owner, recording_get_call(recording, store_step)->name.length);
    }
    buffer_free(&text);
    return widths;
}

struct stack_columns {
    struct rect marker;
    struct rect address;
    struct rect value;
    struct rect owner;
};

/* In a narrow `area`, drops the subroutines' names and then the addresses, and keeps the values. */
static struct stack_columns layout_stack_columns(struct rect area, struct stack_widths widths)
{
    static const struct extent address_sizes[] = {{0, sizeof "dffc"}, {0, ADDRESS_WIDTH + 1}};
    struct stack_columns columns;
    LAYOUT_COLUMNS(area, {&columns.marker, .min = 4},
                   {&columns.address, .variants = SIZE_VARIANTS(address_sizes), .weight = 99,
                    .drop_priority = 1},
                   {&columns.value, .min = widths.value, .max = LAYOUT_UNBOUNDED},
                   {&columns.owner, .min = widths.owner + 1, .drop_priority = 2});
    return columns;
}

static void draw_stack_word(struct rect area, const struct recording *recording, size_t step_index,
                            uint32_t address, const struct stack_columns *columns)
{
    const struct recorded_step *step = &recording->steps[step_index];
    const size_t store_step = recording_find_store(recording, step_index, address);
    const bool is_accessed = step->address == address;
    const struct rect row = rect_get_row(area, (area.height - 1) / 2);
    const struct rect marker_area = rect_intersect(row, columns->marker);
    const struct rect address_area = rect_intersect(row, columns->address);
    const struct rect value_area = rect_intersect(row, columns->value);
    const struct rect owner_area = rect_intersect(row, columns->owner);
    if (address == (uint32_t)step->registers[REGISTER_SP])
        canvas_draw_left(marker_area, 0, FG_PLAYER | STYLE_BOLD, "$sp▶");
    rect_cut_left(&area, marker_area.width);
    const size_t entry_step = recording_get_call(recording, step_index)->entry_step;
    const bool is_in_current_frame =
        address < (uint32_t)recording->steps[entry_step].registers[REGISTER_SP];
    canvas_fill(area, is_accessed           ? BG_HIGHLIGHT
                      : is_in_current_frame ? BG_CARD_BACK
                                            : BG_RULED_OUT);
    if (address_area.width > ADDRESS_WIDTH)
        canvas_draw_left(address_area, 0, FG_PLAIN, "0x%08" PRIx32, address);
    else if (address_area.width > 0)
        canvas_draw_left(address_area, 0, FG_PLAIN, "%04" PRIx32, address & 0xffff);
    if (store_step == 0)
        return;
    struct buffer text = {};
    append_stored_word(&text, recording, store_step);
    struct draw_cursor cursor = canvas_make_cursor(value_area, 0, 0);
    canvas_write_truncated(&cursor, STYLE_HEADING, text.bytes);
    buffer_free(&text);
    const struct mips_token owner = recording_get_call(recording, store_step)->name;
    if (owner_area.width > 0)
        canvas_draw_right(owner_area, 0, FG_PLAIN, "%.*s", owner.length, owner.start);
}

/* The registers that the current call has changed, and must restore before it returns. */
static void append_unrestored_registers(struct buffer *out, const struct recording *recording,
                                        size_t step_index)
{
    const struct recorded_call *call = recording_get_call(recording, step_index);
    const int32_t *entry_values = recording->steps[call->entry_step].registers;
    for (int number = REGISTER_RA; number > 0; number--) {
        if (recording->steps[step_index].registers[number] == entry_values[number] ||
            !(mips_is_saved_register(number) || number == REGISTER_SP || number == REGISTER_RA))
            continue;
        buffer_append(out, out->length == 0 ? "To restore:" : "");
        buffer_format(out, " %s", mips_get_register_name(number));
    }
}

void stack_panel_draw(struct rect area, const struct recording *recording, size_t step_index)
{
    struct rect content = panel_draw_titled(area, "Stack");
    struct buffer unrestored_names = {};
    append_unrestored_registers(&unrestored_names, recording, step_index);
    const char *text = buffer_get_text(&unrestored_names);
    canvas_draw_paragraph(rect_cut_bottom(&content, canvas_measure_paragraph(text, content.width)),
                          FG_HOUSE, text);
    buffer_free(&unrestored_names);
    const int64_t top = (uint32_t)recording->steps[0].registers[REGISTER_SP];
    const int64_t pointer = (uint32_t)recording->steps[step_index].registers[REGISTER_SP];
    const int64_t row_count = MIN(content.height, (top - pointer) / MIPS_WORD_SIZE);
    if (row_count <= 0 && content.height > 0)
        canvas_draw_left(content, 0, FG_FAINT, pointer > top ? "$sp is above its start" : "empty");
    /* With room for the deepest stack, each word is a box with a gap below it. */
    const size_t rows_per_word =
        (size_t)content.height / MAX(recording->max_stack_size / MIPS_WORD_SIZE, 1);
    const int gap_height = rows_per_word >= 4;
    const struct stack_widths widths = measure_stack_words(recording, step_index, row_count);
    const struct stack_columns columns = layout_stack_columns(content, widths);
    if (widths.owner > 0 && columns.owner.width > 0)
        canvas_draw_right(rect_inset(area, 0, 1), 0, FG_FAINT, "stored by");
    for (int64_t index = row_count; index-- > 0;) {
        draw_stack_word(rect_cut_top(&content, 1 + 2 * gap_height), recording, step_index,
                        (uint32_t)(pointer + index * MIPS_WORD_SIZE), &columns);
        rect_cut_top(&content, gap_height);
    }
}
