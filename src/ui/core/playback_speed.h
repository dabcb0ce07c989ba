/* Autoplay speed levels, from 0 (the slowest). */
#ifndef UI_CORE_PLAYBACK_SPEED_H
#define UI_CORE_PLAYBACK_SPEED_H

#include <stddef.h>

constexpr size_t PLAYBACK_DEFAULT_SPEED = 2;

double playback_get_step_seconds(size_t speed);
/* Moves `*speed` by one level, and shows the new step interval as a message. */
void playback_change_speed(size_t *speed, bool is_faster);

#endif
