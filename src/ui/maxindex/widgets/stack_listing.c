#include "ui/maxindex/widgets/stack_listing.h"

#include <string.h>

#include "base/macros.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/widgets/panel.h"

constexpr size_t COLUMN_COUNT = STACK_PROGRAM_SUBROUTINE_COUNT;
constexpr int LINE_NUMBER_WIDTH = 3; /* with the marker */

struct listing {
    const struct stack_scene *scene;
    bool is_answered;
    bool is_compact; /* without commas and indentation */
    int row_pitch;
};

/* The lines from `first_number` to before `end_number`, in one panel. */
struct listing_column {
    size_t first_number;
    size_t end_number;
};

static void append_line(struct buffer *out, const struct listing *listing, size_t line_number)
{
    const struct stack_line *line = stack_program_get_line(&listing->scene->program, line_number);
    buffer_append(out, listing->is_compact || line->opcode == OPCODE_LABEL ? "" : " ");
    stack_line_append_text(out, line, listing->is_compact ? " " : ", ");
}

static int measure_column_width(const struct listing *listing, struct listing_column column)
{
    size_t width = 0;
    struct buffer text = {};
    for (size_t number = column.first_number; number < column.end_number; number++) {
        buffer_truncate(&text, 0);
        append_line(&text, listing, number);
        width = MAX(width, text.length);
    }
    buffer_free(&text);
    return LINE_NUMBER_WIDTH + (int)width;
}

static void draw_column(struct rect area, const struct listing *listing,
                        struct listing_column column)
{
    const struct stack_scene *scene = listing->scene;
    const int margin = (area.width - measure_column_width(listing, column)) / 2;
    struct buffer text = {};
    canvas_fill(area, BG_PANEL);
    for (size_t number = column.first_number; number < column.end_number; number++) {
        const bool is_marked = number == scene->state.line_number;
        const bool is_answer = listing->is_answered && number == scene->answer_number;
        const bool is_label =
            stack_program_get_line(&scene->program, number)->opcode == OPCODE_LABEL;
        const struct rect row =
            rect_get_row(area, (int)(number - column.first_number + 1) * listing->row_pitch - 1);
        canvas_fill(row, is_marked ? BG_HIGHLIGHT : is_answer ? BG_ALTERNATIVE : BG_PANEL);
        struct draw_cursor cursor = canvas_make_cursor(row, 0, margin);
        canvas_write_format(&cursor, FG_FAINT, "%2zu%s", number,
                            is_marked   ? "▶"
                            : is_answer ? "◆"
                                        : " ");
        buffer_truncate(&text, 0);
        append_line(&text, listing, number);
        canvas_write_text(&cursor, is_label ? FG_PLAYER | STYLE_BOLD : FG_PLAIN, text.bytes);
    }
    buffer_free(&text);
}

/* Gives each subroutine a column. Returns the line count of the longest. */
static int split_by_subroutine(const struct stack_program *program, struct listing_column *columns)
{
    size_t max_line_count = 0;
    for (size_t number = 1, count = 0; number <= program->line_count; number++) {
        if (stack_program_get_line(program, number)->opcode == OPCODE_LABEL)
            columns[count++].first_number = number;
        columns[count - 1].end_number = number + 1;
        max_line_count = MAX(max_line_count, number + 1 - columns[count - 1].first_number);
    }
    return (int)max_line_count;
}

/* Gives each column the same number of lines, and returns that number. */
static int split_evenly(const struct stack_program *program, struct listing_column *columns)
{
    const size_t line_count = (program->line_count + COLUMN_COUNT - 1) / COLUMN_COUNT;
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        columns[i] = (struct listing_column){i * line_count + 1,
                                             MIN((i + 1) * line_count, program->line_count) + 1};
    return (int)line_count;
}

/* Draws each word beside its offset from $sp, with the highest address at the top. */
static void draw_stack(struct rect area, const struct listing *listing)
{
    const struct stack_scene *scene = listing->scene;
    struct rect content = panel_draw_titled(area, "The stack");
    for (long offset = scene->state.stack_size; (offset -= MIPS_WORD_SIZE) >= 0;) {
        const struct stack_value word = stack_state_get_word(&scene->state, offset);
        struct rect row =
            rect_get_row(rect_cut_top(&content, listing->row_pitch), listing->row_pitch - 1);
        canvas_draw_right(rect_cut_left(&row, (int)strlen("24($sp)")), 0, FG_PLAYER, "%ld($sp)",
                          offset);
        rect_cut_left(&row, 1);
        canvas_fill(row, word.writer_number > 0 ? BG_CARD_BACK : BG_RULED_OUT);
        if (word.writer_number == 0)
            continue;
        const int number =
            stack_program_get_line(&scene->program, word.writer_number)->register_number;
        canvas_draw_centred(row, 0, STYLE_HEADING, "%s: %s%ld", mips_get_register_name(number),
                            number == REGISTER_RA ? "line " : "", word.number);
    }
}

/* Returns false if `area` is too narrow. `stack_area` is empty unless the stack is shown. */
static bool layout_columns(struct rect area, const struct listing *listing,
                           const struct listing_column *columns, struct rect *column_areas,
                           struct rect *stack_area)
{
    constexpr int STACK_WIDTH = 24;
    const int max_width = MAX(area.height * 3 / 2, STACK_WIDTH + 2);
    const int max_gap = listing->row_pitch * 2 - 1;
    struct layout_slot slots[LAYOUT_MAX_SLOTS];
    size_t slot_count = 0;
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (i > 0)
            slots[slot_count++] = (struct layout_slot){.min = 1, .max = max_gap};
        slots[slot_count++] = (struct layout_slot){
            &column_areas[i], .min = measure_column_width(listing, columns[i]), .max = max_width};
    }
    *stack_area = (struct rect){};
    if (listing->is_answered && !listing->is_compact) {
        slots[slot_count++] = (struct layout_slot){.min = 1, .max = max_gap, .drop_priority = 1};
        slots[slot_count++] = (struct layout_slot){stack_area, .min = STACK_WIDTH, .max = max_width,
                                                   .drop_priority = 1};
    }
    return layout_split_columns(area, slots, slot_count);
}

void stack_listing_draw(struct rect area, const struct stack_scene *scene, bool is_answered)
{
    struct listing listing = {scene, .is_answered = is_answered};
    struct listing_column columns[COLUMN_COUNT] = {};
    struct rect column_areas[COLUMN_COUNT], stack_area;
    const int line_count = split_by_subroutine(&scene->program, columns);
    listing.row_pitch = area.height > 2 * line_count ? 2 : 1;
    const int height = (line_count + 1) * listing.row_pitch - 1;
    if (height > area.height || !layout_columns(rect_centre(area, height, area.width), &listing,
                                                columns, column_areas, &stack_area)) {
        listing.is_compact = true;
        listing.row_pitch = 1;
        area = rect_centre(area, split_evenly(&scene->program, columns), area.width);
        layout_columns(area, &listing, columns, column_areas, &stack_area);
    }
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        draw_column(column_areas[i], &listing, columns[i]);
    if (stack_area.width > 0)
        draw_stack(stack_area, &listing);
}
