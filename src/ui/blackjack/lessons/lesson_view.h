/* Draws a lesson's opening question and its conclusion, each under a headline in large text. */
#ifndef UI_BLACKJACK_LESSONS_LESSON_VIEW_H
#define UI_BLACKJACK_LESSONS_LESSON_VIEW_H

#include "base/buffer.h"
#include "games/blackjack/deck/deck.h"
#include "ui/render/rect.h"

/* These three wrap `text` for the current terminal size. A page is as much as fits in the body. */
int lesson_view_measure_text(const char *text);
size_t lesson_view_count_pages(const char *text);
void lesson_view_append_page(struct buffer *out, const char *text, size_t page_index);

/* `page` is a page of the introduction of `deck`. `shows_rules` adds the rules of blackjack. */
void lesson_view_draw_opening(struct rect area, const struct deck *deck, const char *page,
                              bool shows_rules);
/* `page` is a page of the conclusion of `deck`. */
void lesson_view_draw_conclusion(struct rect area, const struct deck *deck, const char *page);

#endif
