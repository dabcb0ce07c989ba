#include "ui/blackjack/lessons/lesson_screen.h"

#include "base/buffer.h"

void lesson_screen_append_title(struct frame *frame, const struct deck *deck,
                                const struct screen *screen)
{
    if (deck->title != nullptr)
        buffer_format(&frame->title, "%s · ", deck->title);
    buffer_append(&frame->title, screen->name);
}

enum section_exit lesson_screen_move_step(size_t *step, size_t last_step, bool is_forward)
{
    if (*step == (is_forward ? last_step : 0))
        return is_forward ? SECTION_EXIT_FORWARD : SECTION_EXIT_BACK;
    *step = is_forward ? *step + 1 : *step - 1;
    return SECTION_EXIT_NONE;
}
