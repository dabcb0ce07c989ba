/* The last screen of a practice session, which a student shows to the teacher. */
#ifndef UI_PRACTICE_SUMMARY_SCREEN_H
#define UI_PRACTICE_SUMMARY_SCREEN_H

#include "practice/session.h"
#include "ui/core/screen.h"

void summary_screen_show(struct practice_session *session);

extern const struct screen summary_screen;

#endif
