/* Draws the program of a question on the stack, in three columns. */
#ifndef UI_MAXINDEX_WIDGETS_STACK_LISTING_H
#define UI_MAXINDEX_WIDGETS_STACK_LISTING_H

#include "practice/maxindex/stack_topic.h"
#include "ui/render/rect.h"

/* Draws every line. If `is_answered`, marks the answer and, if it fits, draws the stack too. */
void stack_listing_draw(struct rect area, const struct stack_scene *scene, bool is_answered);

#endif
