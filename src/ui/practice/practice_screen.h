/* The screen that asks a question, takes the typed answer and explains it. */
#ifndef UI_PRACTICE_PRACTICE_SCREEN_H
#define UI_PRACTICE_PRACTICE_SCREEN_H

#include "practice/session.h"
#include "ui/core/screen.h"

/* Runs `session`, and then its summary if anything was answered. */
void practice_screen_show(struct practice_session *session,
                          void (*show_lesson)(const struct practice_topic *topic));

extern const struct screen practice_screen;

#endif
