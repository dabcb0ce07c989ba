#include "ui/core/playback_speed.h"

#include "base/macros.h"
#include "ui/core/screen.h"
#include "ui/render/theme.h"

static const double step_seconds[] = {3, 1.6, 0.8, 0.4, 0.15, 0.04};

double playback_get_step_seconds(size_t speed)
{
    return step_seconds[speed];
}

void playback_change_speed(size_t *speed, bool is_faster)
{
    *speed = is_faster ? MIN(*speed + 1, COUNT_OF(step_seconds) - 1) : *speed - MIN(*speed, 1);
    screen_show_message(FG_PLAIN, "Autoplay takes a step every %g s.", step_seconds[*speed]);
}
