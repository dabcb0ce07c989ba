#include "ui/blackjack/lessons/lesson_view.h"

#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/deck/lesson.h"
#include "ui/blackjack/screen_options.h"
#include "ui/core/screen_frame.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/theme.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"

constexpr int MAX_TEXT_WIDTH = 70;
constexpr int PANEL_PADDING_COLUMNS = 4;
constexpr int PANEL_PADDING_ROWS = 2;

static int get_text_width(void)
{
    return MIN(frame_get_content_area(frame_get_body()).width - PANEL_PADDING_COLUMNS,
               MAX_TEXT_WIDTH);
}

int lesson_view_measure_text(const char *text)
{
    return canvas_measure_paragraph(text, get_text_width());
}

/* Returns the start of the page that follows the one at `text`. A page ends at a paragraph break if
 * there is one in its lower half. */
static const char *find_next_page(const char *text)
{
    const int page_height = MAX(frame_get_body().height - PANEL_PADDING_ROWS, 1);
    const char *paragraph_break = nullptr;
    for (int row = 0; row < page_height && *text != '\0'; row++) {
        text_take_line(&text, get_text_width());
        if (*text == '\n' && 2 * row >= page_height)
            paragraph_break = text;
    }
    if (*text != '\0' && paragraph_break != nullptr)
        text = paragraph_break;
    return text + strspn(text, "\n");
}

size_t lesson_view_count_pages(const char *text)
{
    size_t page_count = 0;
    for (; *text != '\0'; text = find_next_page(text))
        page_count++;
    return page_count;
}

void lesson_view_append_page(struct buffer *out, const char *text, size_t page_index)
{
    for (; page_index > 0; page_index--)
        text = find_next_page(text);
    size_t length = (size_t)(find_next_page(text) - text);
    while (length > 0 && text[length - 1] == '\n')
        length--;
    buffer_append_bytes(out, text, length);
}

/* `headline` repeats a sentence of the lesson, so it is omitted if it does not fit. `rules` may be
 * empty. */
static void draw_note(struct rect area, const char *headline, const char *note, const char *rules)
{
    struct rect column;
    LAYOUT_COLUMNS(area, {&column, .max = MAX_TEXT_WIDTH + PANEL_PADDING_COLUMNS});
    const int text_width = column.width - PANEL_PADDING_COLUMNS;
    const int note_rows = canvas_measure_paragraph(note, text_width);
    const int rules_rows = canvas_measure_paragraph(rules, text_width);
    const int text_rows = note_rows + (rules_rows > 0 ? 1 + rules_rows : 0);
    const struct rect limit = {.height = area.height - text_rows - PANEL_PADDING_ROWS - 1,
                               .width = area.width};
    const enum text_size size = big_text_choose_paragraph_size(limit, headline, TEXT_HUGE);
    const int headline_rows =
        size > TEXT_PLAIN ? big_text_measure_paragraph(headline, area.width, size) : 0;

    struct rect headline_area, panel, rules_area, note_area;
    LAYOUT_ROWS(area, {&headline_area, .min = headline_rows}, {.max = MIN(headline_rows, 1)},
                {&panel, .preferred = text_rows + PANEL_PADDING_ROWS});
    if (size > TEXT_PLAIN)
        big_text_draw_paragraph(headline_area, FG_OPTIMAL, headline, size);
    panel = rect_intersect(panel, column);
    LAYOUT_ROWS(rect_inset(panel_draw_text_area(panel), 0, 1),
                {&rules_area, .min = rules_rows, .drop_priority = 1},
                {.min = MIN(rules_rows, 1), .drop_priority = 1}, {&note_area, .min = note_rows});
    if (rules_area.height > 0)
        canvas_draw_paragraph(rules_area, FG_FAINT, rules);
    canvas_draw_paragraph(note_area, STYLE_HEADING, note);
}

void lesson_view_draw_opening(struct rect area, const struct deck *deck, const char *page,
                              bool shows_rules)
{
    struct buffer question = {};
    lesson_append_question(&question, deck);
    draw_note(area, buffer_get_text(&question), page,
              shows_rules ? "The rules: " BLACKJACK_RULES_TEXT : "");
    buffer_free(&question);
}

void lesson_view_draw_conclusion(struct rect area, const struct deck *deck, const char *page)
{
    const char *conclusion = lesson_get_conclusion(deck);
    const char *full_stop = strstr(conclusion, ". ");
    struct buffer first_sentence = {};
    const size_t line_length = strcspn(conclusion, "\n");
    buffer_append_bytes(&first_sentence, conclusion,
                        full_stop != nullptr
                            ? MIN((size_t)(full_stop + 1 - conclusion), line_length)
                            : line_length);
    draw_note(area, buffer_get_text(&first_sentence), page, "");
    buffer_free(&first_sentence);
}
