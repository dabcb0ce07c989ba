/*
 * Animation as a function of two states and a time. A view names each value that can move, as it
 * draws it. When a value differs from the previous frame's, the view gets the points in between.
 * The game's state is always final, so nothing waits, and with animation off a view gets that
 * state.
 */
#ifndef UI_RENDER_ANIMATION_H
#define UI_RENDER_ANIMATION_H

#include <stddef.h>
#include <stdint.h>

#include "ui/render/rect.h"

/* Identifies a value within one screen. */
struct animation_id {
    const char *name; /* a string literal */
    uint64_t index;   /* among the values of that name, such as a card's position in the deck */
    /* Changes that begin in the same frame run in increasing `order`, and equal ones together. */
    int order;
};

struct transition {
    int64_t from;
    double progress; /* 0 until its turn, and 1 when it is complete or there is no change */
};

/* Tracks `value`. A value that the previous frame did not have starts from `initial_value`. */
struct transition animation_track(struct animation_id id, int64_t value, int64_t initial_value);

/* The progress of something that has just appeared. */
double animation_track_appearance(struct animation_id id);
/* The same over `step_count` movements, for a celebration. */
double animation_track_long_appearance(struct animation_id id, int step_count);
/* `value`, counting from its previous value. */
int64_t animation_count(struct animation_id id, int64_t value, int64_t initial_value);

/* The rectangle of `target`'s size that is `progress` of the way from `origin`, slowing down. */
struct rect animation_interpolate_rect(struct rect origin, struct rect target, double progress);

/* The rest is for the screen loop. */

/* The values of one screen. A zeroed set is empty. */
struct animation_set {
    struct tracked_value *values;
    size_t count;
    size_t capacity;
    bool is_running; /* the latest frame showed a change that was not complete */
};

/* Between these two calls, the functions above use `set`; at other times they report no change. */
void animation_begin_frame(struct animation_set *set, double time);
void animation_end_frame(void);

void animation_finish(struct animation_set *set);
void animation_free(struct animation_set *set);

#endif
