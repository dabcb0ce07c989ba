#include "storage/autosave.h"

#include <stddef.h>
#include <stdint.h>

#include "base/alloc.h"
#include "games/lesson_completion.h"
#include "storage/pending_scores.h"
#include "storage/save_format.h"
#include "storage/score_file.h"

/* A score that is only in memory. Its save stays locked, so that the save list omits it. */
struct queued_score {
    struct score score;
    struct save_slot slot;
};

static struct {
    bool has_unsaved_move;
    struct queued_score *queue;
    size_t queue_length;
    size_t queue_capacity;
    bool has_pending_file;
    struct error score_error;
} state;

bool autosave_write_game(struct save_slot *slot, struct saved_game game, struct error *error)
{
    state.has_unsaved_move = !save_write(slot, game, error);
    if (state.has_unsaved_move)
        return false;
    autosave_retry_scores();
    return true;
}

bool autosave_has_unsaved_move(void)
{
    return state.has_unsaved_move;
}

bool autosave_release_game(struct save_slot *slot, struct saved_game game, struct error *error)
{
    const bool is_saved = !state.has_unsaved_move || autosave_write_game(slot, game, error);
    state.has_unsaved_move = false;
    save_release(slot);
    return is_saved;
}

/* Writes to the score file or else to a pending file. Returns false if both fail. */
static bool store_score(struct queued_score *queued)
{
    if (score_file_append(&queued->score, &state.score_error)) {
        save_delete(&queued->slot);
        state.has_pending_file = false;
        return true;
    }
    if (!pending_score_write(&queued->score, &queued->slot))
        return false;
    state.has_pending_file = true;
    return true;
}

static void flush_queue(void)
{
    while (state.queue_length > 0 && store_score(&state.queue[state.queue_length - 1]))
        state.queue_length--;
}

void autosave_finish_game(struct save_slot *slot, const struct score *score)
{
    state.queue =
        alloc_grow(state.queue, &state.queue_capacity, state.queue_length + 1, sizeof *state.queue);
    state.queue[state.queue_length++] = (struct queued_score){*score, *slot};
    *slot = (struct save_slot){};
    state.has_unsaved_move = false;
    flush_queue();
}

/* Replaces the save at `path` with a given-up score. Returns false if the game has none. */
static bool score_as_given_up(const char *path)
{
    struct save_slot slot = {};
    struct saved_game saved;
    struct error ignored;
    if (!save_resume(&slot, path, &saved, &ignored))
        return false;
    struct score score;
    const bool is_given_up = saved.kind->build_given_up_score(saved.game, &score);
    if (is_given_up)
        autosave_finish_game(&slot, &score);
    save_release(&slot);
    saved_game_free(&saved);
    return is_given_up;
}

bool autosave_abandon_game(const char *path, struct error *error)
{
    return score_as_given_up(path) || save_discard(path, error);
}

void autosave_store_once(const struct score *score)
{
    int64_t points;
    if (!score_file_find_best(score, &points))
        autosave_finish_game(&(struct save_slot){}, score);
}

void autosave_complete_lesson(const char *title)
{
    const struct score completion = lesson_completion_build_score(title);
    autosave_store_once(&completion);
}

enum autosave_score_status autosave_get_score_status(void)
{
    if (state.queue_length > 0)
        return AUTOSAVE_SCORES_IN_MEMORY;
    return state.has_pending_file ? AUTOSAVE_SCORES_PENDING : AUTOSAVE_SCORES_STORED;
}

const struct error *autosave_get_score_error(void)
{
    return &state.score_error;
}

void autosave_retry_scores(void)
{
    flush_queue();
    if (state.has_pending_file && score_file_merge_pending(&state.score_error))
        state.has_pending_file = false;
}

bool autosave_close(struct error *error)
{
    autosave_retry_scores();
    return state.queue_length == 0 ||
           FAIL_IN(error, state.score_error.source, "a score could not be stored: %s",
                   state.score_error.cause);
}
