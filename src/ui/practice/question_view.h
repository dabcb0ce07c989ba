/* Draws a question: its picture and its prompt on the table, and the text below them. */
#ifndef UI_PRACTICE_QUESTION_VIEW_H
#define UI_PRACTICE_QUESTION_VIEW_H

#include "practice/question.h"
#include "practice/session.h"
#include "ui/core/screen_frame.h"
#include "ui/render/rect.h"

constexpr size_t MAX_TYPED_LENGTH = 26;

struct practice_picture {
    const struct practice_topic *topic;
    /* Shows nothing that depends on the answer unless `is_answered`. */
    void (*draw)(struct rect area, const void *scene, bool is_answered);
};

/* Defined in registry.c. */
extern const struct practice_picture practice_pictures[PRACTICE_TOPIC_COUNT];

struct explanation {
    const char *text; /* either may be empty */
    const char *emphasized_text;
};

/* Returns the empty area above `explanation`, for one of the next two functions. Call it after
 * setting the caption, which it may replace. */
struct rect question_view_draw(struct frame *frame, const struct practice_topic *topic,
                               const struct question *question, bool is_answered,
                               struct explanation explanation);

/* Draws the input field, with the caret after `text`. */
void question_view_draw_input(struct rect area, const char *text);
/* Draws `label`, `answer` in a box, and then `error_text`, which may be empty. */
void question_view_draw_answer(struct rect area, const char *label, struct answer answer,
                               const char *error_text);

#endif
