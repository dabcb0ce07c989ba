/* Records frames as a self-contained HTML page. Each slide is an SVG image, which scales and
 * prints. */
#ifndef UI_RENDER_SLIDE_RECORDER_H
#define UI_RENDER_SLIDE_RECORDER_H

#include "base/buffer.h"
#include "ui/terminal/terminal.h"

constexpr int MAX_SLIDE_COUNT = 2000;

#define SLIDES_FIRST_LINE "<!DOCTYPE html><!-- Foresight slides -->\n"

/* Records all later frames as slides, advancing each screen with a simulated PgDn. */
void slide_recorder_start(struct terminal_options options);
bool slide_recorder_is_recording(void);

/* Sets the overview heading and the speaker notes of the slides that follow. Does nothing unless
 * slides are being recorded. */
void slide_recorder_set_section(const char *heading, const char *notes);
/* Appends the HTML page to `out`. Returns false if there were more than MAX_SLIDE_COUNT slides. */
bool slide_recorder_finish(struct buffer *out, const char *title);

#endif
