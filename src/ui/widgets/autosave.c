#include "ui/widgets/autosave.h"

#include "base/buffer.h"
#include "base/error.h"
#include "ui/core/screen.h"
#include "ui/render/theme.h"

constexpr double RETRY_INTERVAL_SECONDS = 1;

static void show_save_error(const struct error *error)
{
    struct buffer text = {};
    error_format(error, &text);
    screen_show_message(FG_BAD, "Cannot save, but you can play on (%s).", text.bytes);
    buffer_free(&text);
}

void autosave_ui_write_game(struct save_slot *slot, struct saved_game game)
{
    struct error error;
    const bool is_already_reported = autosave_has_unsaved_move();
    if (!autosave_write_game(slot, game, &error) && !is_already_reported)
        show_save_error(&error);
}

void autosave_ui_release_game(struct save_slot *slot, struct saved_game game)
{
    struct error error;
    if (!autosave_release_game(slot, game, &error))
        show_save_error(&error);
}

void autosave_ui_append_status(struct frame *frame)
{
    if (autosave_has_unsaved_move())
        buffer_append(&frame->status, " · not saved");
}

const char *autosave_ui_get_score_warning(void)
{
    static struct buffer warning;
    const enum autosave_score_status status = autosave_get_score_status();
    if (status == AUTOSAVE_SCORES_STORED)
        return nullptr;
    buffer_truncate(&warning, 0);
    buffer_format(&warning, "The score is not stored yet: %s. %s",
                  autosave_get_score_error()->cause,
                  status == AUTOSAVE_SCORES_IN_MEMORY ? "It will be tried again until you quit."
                                                      : "It is kept, and will be tried again.");
    return warning.bytes;
}

double autosave_ui_get_retry_delay([[maybe_unused]] const void *state)
{
    return autosave_get_score_status() == AUTOSAVE_SCORES_STORED ? SCREEN_IDLE
                                                                 : RETRY_INTERVAL_SECONDS;
}

bool autosave_ui_retry_scores([[maybe_unused]] void *state)
{
    autosave_retry_scores();
    return true;
}
