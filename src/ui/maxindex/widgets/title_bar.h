/* The title bar shared by the screens of a max-index game. */
#ifndef UI_MAXINDEX_WIDGETS_TITLE_BAR_H
#define UI_MAXINDEX_WIDGETS_TITLE_BAR_H

#include "games/maxindex/engine/visible_state.h"
#include "ui/core/screen_frame.h"

/* Sets the title and status of `frame`. If `subject` is nullptr, the title names the level. */
void maxindex_set_title_bar(struct frame *frame, const struct maxindex_visible_state *visible,
                            const char *subject);

#endif
