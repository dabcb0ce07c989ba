/* The screen stack and its input loop. A screen is a key table and a set of callbacks. */
#ifndef UI_CORE_SCREEN_H
#define UI_CORE_SCREEN_H

#include "base/error.h"
#include "base/macros.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/render/animation.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"

enum screen_status {
    SCREEN_STAY_OPEN,
    SCREEN_DONE,
};

#define SCREEN_IDLE (-1.0)

struct screen {
    const char *name;       /* for the help, and the manual */
    const char *back_label; /* key bar label for q on a screen opened from this one */
    const char *help_text;  /* nullptr on the help screen itself */
    struct key_table keys;
    bool is_result;      /* a held key must not dismiss the screen */
    bool releases_mouse; /* so that its text can be selected and copied */

    /* Draws the whole body of `frame` from `state`, without side effects. */
    void (*draw)(const void *state, struct frame *frame);
    /* Handles `request` from a key or a click. May run nested screens and prompts. */
    enum screen_status (*handle_action)(void *state, struct action_request request);

    /* The remaining callbacks may be nullptr. */

    /* Whether the key bar currently shows `action`. */
    bool (*is_action_available)(const void *state, int action);
    /* The current key bar label of `binding`, for a key whose meaning depends on the state. */
    const char *(*get_bar_label)(const void *state, const struct key_binding *binding);

    /* Called on "back" to close an element within the screen. Returns false if none was open. */
    bool (*dismiss)(void *state);
    /* Seconds until the next tick, or SCREEN_IDLE. */
    double (*get_tick_delay)(const void *state);
    /* Runs one step of autoplay or one unit of background work. Returns whether to redraw. */
    bool (*tick)(void *state);
    /* Updates state that depends on the local date. Every screen is redrawn at midnight. */
    void (*handle_date_change)(void *state);
};

/* Sets the callback for "?". It is injected because the help screen depends on this module. */
void screen_set_help_callback(void (*callback)(const struct screen *screen));

constexpr int SCREEN_NO_KEY = 0;

/* Takes each key from `get_key` in place of the terminal. Every screen closes once it returns
 * SCREEN_NO_KEY or an unbound key. It may call screen_draw_top(), at any canvas size. */
void screen_simulate_input(int (*get_key)(void));
void screen_draw_top(void);
bool screen_has_message(void);

void screen_enable_animation(void);

/* Runs `screen` until SCREEN_DONE (returns true) or the user goes back (false). Calls may nest. */
bool screen_run(const struct screen *screen, void *state);

/* An entry of the screen stack. Use screen_push(), screen_run_loop() and screen_pop() instead of
 * screen_run() to keep a screen open across several loops. */
struct screen_layer {
    const struct screen *screen;
    void *state;
    struct screen_layer *below;
    int last_key; /* the last key that this layer received */
    struct animation_set animations;
    long date; /* the local date at its last frame */
};

void screen_push(struct screen_layer *layer);
bool screen_run_loop(void);
void screen_pop(void);

/* Replaces the message line and the key bar, for example with a prompt. */
struct overlay {
    /* Called after the screen has drawn its frame. */
    void (*draw)(const void *context);
    int (*get_row_count)(const void *context); /* including the message line */
    const void *context;
};

/* Redraws and ticks the top screen until a key or a click arrives. `overlay` may be nullptr. */
struct event screen_wait_for_input(const struct overlay *overlay);

/* Shows a message until the next key. */
void screen_show_message(style text_style, const char *format, ...) PRINTF_LIKE(2);
void screen_show_error(const struct error *error);

#endif
