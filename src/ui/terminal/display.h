/* Sends the canvas to the terminal. */
#ifndef UI_TERMINAL_DISPLAY_H
#define UI_TERMINAL_DISPLAY_H

/* Gives the canvas the terminal's size. */
void display_resize_canvas(void);
void display_present_frame(void);

/* Whether earlier output is still queued, so that a frame should be dropped. */
bool display_is_congested(void);

/* Forces a full repaint on the next frame, after other output has corrupted the screen. */
void display_invalidate(void);

#endif
