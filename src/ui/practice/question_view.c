#include "ui/practice/question_view.h"

#include "base/text.h"
#include "ui/render/layout.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"

constexpr int MAX_TEXT_WIDTH = 100;
constexpr int DEFAULT_MIN_PICTURE_HEIGHT = 6;

static int get_min_picture_height(const struct practice_topic *topic)
{
    return MAX(topic->min_picture_height, DEFAULT_MIN_PICTURE_HEIGHT);
}

static void draw_picture(struct rect area, const struct practice_topic *topic,
                         const struct question *question, bool is_answered)
{
    for (size_t i = 0; i < PRACTICE_TOPIC_COUNT; i++) {
        if (practice_pictures[i].topic == topic)
            practice_pictures[i].draw(area, question->scene, is_answered);
    }
}

/* Draws the prompt in large letters if `area` has the rows for them, and otherwise as plain text.
 */
static void draw_prompt(struct rect area, const char *prompt, int plain_width)
{
    if (big_text_measure_paragraph(prompt, area.width, TEXT_SMALL) <= area.height)
        big_text_draw_paragraph(area, STYLE_HEADING, prompt, TEXT_SMALL);
    else if (area.height > 0)
        canvas_draw_paragraph(rect_centre(area, canvas_measure_paragraph(prompt, plain_width),
                                          MIN(text_count_columns(prompt), plain_width)),
                              STYLE_HEADING, prompt);
}

/* Draws the picture above the prompt. The prompt is dropped if feedback has taken its rows. */
static void draw_table(struct rect area, const struct practice_topic *topic,
                       const struct question *question, bool is_answered, int text_width)
{
    constexpr int LARGE_PICTURE_HEIGHT = 25;
    const char *prompt = question->prompt.bytes;
    const int prompt_height = canvas_measure_paragraph(prompt, text_width);
    const int large_height = big_text_measure_paragraph(prompt, area.width, TEXT_SMALL);
    const bool has_large_prompt = large_height < area.height - LARGE_PICTURE_HEIGHT;
    struct rect picture_area, prompt_area;
    LAYOUT_ROWS(
        area, {.max = 1},
        {&picture_area, .min = get_min_picture_height(topic), .preferred = 12, .max = 30,
         .weight = 4},
        {.max = 2},
        {&prompt_area, .min = has_large_prompt ? large_height : prompt_height, .drop_priority = 1},
        {.preferred = 1});
    draw_picture(picture_area, topic, question, is_answered);
    draw_prompt(prompt_area, prompt, text_width);
}

/* If the body is too short, moves the emphasized text of `explanation` to the caption. */
static void move_overflow_to_caption(struct frame *frame, struct explanation *explanation,
                                     int table_height, int width)
{
    constexpr int ANSWER_HEIGHT = 1;
    const int emphasized_height = canvas_measure_paragraph(explanation->emphasized_text, width);
    const int text_height = canvas_measure_paragraph(explanation->text, width) + emphasized_height;
    if (emphasized_height == 0 || table_height + ANSWER_HEIGHT + text_height <= frame->body.height)
        return;
    buffer_truncate(&frame->caption, 0);
    buffer_append(&frame->caption, explanation->emphasized_text);
    frame->caption_style = STYLE_OPTIMAL;
    frame_reserve_caption_rows(frame);
    explanation->emphasized_text = "";
}

struct rect question_view_draw(struct frame *frame, const struct practice_topic *topic,
                               const struct question *question, bool is_answered,
                               struct explanation explanation)
{
    constexpr int ROWS_PER_ANSWER_ROW = 6;
    static const struct extent answer_sizes[] = {{1, 0}, {6, MAX_TEXT_WIDTH}};
    const int width = MIN(frame_get_content_area(frame->body).width, MAX_TEXT_WIDTH);
    move_overflow_to_caption(frame, &explanation,
                             get_min_picture_height(topic) +
                                 canvas_measure_paragraph(question->prompt.bytes, width),
                             width);
    const int text_height = canvas_measure_paragraph(explanation.text, width);
    const int total_height =
        text_height + canvas_measure_paragraph(explanation.emphasized_text, width);
    const struct rect answer_limit = {.height = frame->body.height / ROWS_PER_ANSWER_ROW,
                                      .width = width};
    const int answer_height =
        answer_sizes[layout_choose_variant(answer_limit, SIZE_VARIANTS(answer_sizes))].height;
    struct rect table, answer_area, text_area;
    LAYOUT_ROWS(frame->body, {&table, .preferred = 13, .max = LAYOUT_UNBOUNDED, .weight = 4},
                {.max = 1, .weight = 9}, {&answer_area, .min = answer_height}, {.max = 1},
                {&text_area, .min = total_height, .max = MAX(total_height, 4)});
    draw_table(panel_draw_table(&table, table.height), topic, question, is_answered, width);
    text_area = rect_centre(text_area, text_area.height, width);
    canvas_draw_paragraph(rect_cut_top(&text_area, text_height), FG_PLAIN, explanation.text);
    canvas_draw_paragraph(text_area, STYLE_OPTIMAL, explanation.emphasized_text);
    return rect_centre(answer_area, answer_area.height, width);
}

/* Writes `label` in the middle row of `area`, and returns the cursor after it. */
static struct draw_cursor write_label(struct rect area, style text_style, const char *label)
{
    struct draw_cursor cursor = canvas_make_cursor(area, area.height / 2, 0);
    canvas_write_text(&cursor, text_style, label);
    return cursor;
}

/* Draws `text` in a box of at least `min_width` at `cursor`, and moves `cursor` past the text. */
static void draw_box(struct draw_cursor *cursor, enum background background, const char *text,
                     int min_width)
{
    struct rect box = cursor->clip;
    rect_cut_left(&box, cursor->x - box.x);
    const int padding = box.height > 1 ? 2 : 1;
    struct rect interior = rect_inset(box, padding - 1, padding);
    const enum text_size size = big_text_choose_size(interior, text, TEXT_MEDIUM);
    struct extent extents[TEXT_SIZE_COUNT];
    interior.width = MAX(big_text_get_variants(text, extents).extents[size].width, 0);
    box.width = MIN(MAX(interior.width + 2 * padding, min_width), box.width);
    panel_draw_tile(box, background);
    big_text_draw_centred(interior, STYLE_HEADING, text, size);
    if (size != TEXT_PLAIN) /* for a screen reader, which cannot read a bitmap */
        canvas_draw_left(rect_inset(box, 0, padding), 0, FG_FAINT, "%s", text);
    cursor->x = interior.x + interior.width;
}

void question_view_draw_input(struct rect area, const char *text)
{
    struct draw_cursor cursor = write_label(area, STYLE_KEY, "Your answer › ");
    draw_box(&cursor, BG_TITLE, text, (int)MAX_TYPED_LENGTH + 2);
    canvas_show_caret(&cursor);
}

void question_view_draw_answer(struct rect area, const char *label, struct answer answer,
                               const char *error_text)
{
    struct buffer text = {};
    answer_format(&text, answer);
    struct draw_cursor cursor = write_label(area, FG_PLAIN, label);
    draw_box(&cursor, BG_PLAYER, text.bytes, 0);
    cursor.x += area.height > 1 ? 3 : 1;
    canvas_write_truncated(&cursor, STYLE_ERROR, error_text);
    buffer_free(&text);
}
