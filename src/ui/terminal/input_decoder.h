/*
 * Decodes terminal input bytes into key and click events, without reading or blocking. ncurses's
 * decoder is not used, because it turns a sequence split across reads into Esc and letters.
 */
#ifndef UI_TERMINAL_INPUT_DECODER_H
#define UI_TERMINAL_INPUT_DECODER_H

#include <stddef.h>

#include "ui/terminal/key.h"

/* Reads the Esc timeout from the environment variable ESCDELAY. */
void input_decoder_init(void);

/* Adds a terminal-specific escape sequence. `sequence` is not copied. */
void input_decoder_define_key(const char *sequence, enum key key);

void input_decoder_feed(const char *bytes, size_t length);

/* Consumes and returns the next event in the buffered bytes, or EVENT_NONE. */
struct event input_decoder_next_event(void);

/* Returns the time at which an incomplete sequence times out, or a negative value if there is none.
 */
double input_decoder_get_deadline(void);
/* Call when that deadline passes without input: the buffered bytes are then decoded as they are. */
void input_decoder_notify_timeout(void);

#endif
