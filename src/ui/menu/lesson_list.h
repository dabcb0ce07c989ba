/* The screen that lists the lessons of both games, each with its practice topic. */
#ifndef UI_MENU_LESSON_LIST_H
#define UI_MENU_LESSON_LIST_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/score.h"
#include "practice/question.h"
#include "ui/core/screen.h"
#include "ui/render/rect.h"

/* Callbacks for a course: a numbered sequence of lessons, which a file can extend. */
struct lesson_provider {
    size_t (*get_count)(void);
    const char *(*get_title)(size_t lesson_index);
    void (*append_question)(struct buffer *out, size_t lesson_index);
    void (*draw_preview)(struct rect area, size_t lesson_index);
    size_t (*open)(size_t lesson_index); /* returns the index of the lesson that was open last */
    const struct practice_topic *(*get_topic)(size_t lesson_index); /* may return nullptr */
    bool (*prompt_for_file)(void); /* returns false if no lesson was added */
};

struct standalone_lesson {
    const char *title;
    const char *question;
    void (*open)(void); /* if nullptr, the lesson is the worked examples of `topic` */
    void (*draw_preview)(struct rect area);
    const struct practice_topic *topic; /* if nullptr, the lesson records its own completion */
};

/* Both are defined in registry.c. `standalone_lessons` ends with an entry whose title is nullptr.
 */
extern const struct lesson_provider *const course_lesson_provider;
extern const struct standalone_lesson standalone_lessons[];

void lesson_list_show(void);

/* Opens the first lesson on `topic`. */
void lesson_list_open_topic_lesson(const struct practice_topic *topic);

/* Appends how many of the listed lessons are completed: "3/14". */
void lesson_list_append_progress(struct buffer *out, const struct score *scores, size_t count);

extern const struct screen lesson_list_screen;

#endif
