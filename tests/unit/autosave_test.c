/* Autosave's failures and retries, abandoned games, and the search for a save. */
#include <stdint.h>

#include "base/error.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/play/match.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/play/serialization.h"
#include "games/blackjack/play/visible_state.h"
#include "games/blackjack/puzzle/puzzle.h"
#include "games/blackjack/puzzle/puzzle_id.h"
#include "games/blackjack/puzzle/puzzle_serialization.h"
#include "games/lesson_completion.h"
#include "games/saved_game.h"
#include "games/score.h"
#include "storage/autosave.h"
#include "storage/save_file.h"
#include "storage/score_file.h"
#include "support/runner.h"
#include "support/shell.h"

static struct error error;

static size_t count_saves(void)
{
    struct save_list list = save_list_load();
    const size_t count = list.count;
    save_list_free(&list);
    return count;
}

static bool has_score(struct score key)
{
    int64_t points;
    return score_file_find_best(&key, &points);
}

START_TEST(failed_write_is_retried_on_release)
{
    struct save_slot slot = {};
    const struct saved_game game = {&puzzle_save_kind,
                                    puzzle_create((struct puzzle_id){1, false, 1})};
    shell_run_ok("touch .local");
    ck_assert(!autosave_write_game(&slot, game, &error));
    ck_assert(autosave_has_unsaved_move());
    shell_run_ok("rm .local");
    ck_assert(autosave_release_game(&slot, game, &error));
    ck_assert(!autosave_has_unsaved_move());
    ck_assert_uint_eq(count_saves(), 1);
    puzzle_free(game.game);
}

START_TEST(score_stays_in_memory_until_the_state_directory_is_writable)
{
    shell_run_ok("touch .local");
    autosave_complete_lesson("lesson");
    ck_assert_int_eq(autosave_get_score_status(), AUTOSAVE_SCORES_IN_MEMORY);
    ck_assert(!autosave_close(&error));
    shell_run_ok("rm .local");
    autosave_retry_scores();
    ck_assert_int_eq(autosave_get_score_status(), AUTOSAVE_SCORES_STORED);
    ck_assert(has_score(lesson_completion_build_score("lesson")));
}

START_TEST(score_is_pending_while_the_lock_file_cannot_be_opened)
{
    shell_run_ok("mkdir -p .local/state/foresight/scores.lock");
    autosave_complete_lesson("lesson");
    ck_assert_int_eq(autosave_get_score_status(), AUTOSAVE_SCORES_PENDING);
    ck_assert(autosave_close(&error));
    shell_run_ok("rmdir .local/state/foresight/scores.lock");
    autosave_retry_scores();
    ck_assert_int_eq(autosave_get_score_status(), AUTOSAVE_SCORES_STORED);
    ck_assert(has_score(lesson_completion_build_score("lesson")));
}

START_TEST(abandoned_pack_is_scored_as_given_up_unless_assisted)
{
    const bool is_assisted = _i == 1;
    struct save_slot slot = {};
    struct match *match = match_create(nullptr, 0, POLICY_CONTEST, LOOKAHEAD_ALL);
    if (is_assisted)
        play_session_record_hint(match_get_session(match));
    ck_assert(save_write(
        &slot, (struct saved_game){&play_session_save_kind, match_get_session(match)}, &error));
    save_release(&slot);
    match_free(match);

    struct save_list list = save_list_load();
    ck_assert(autosave_abandon_game(list.entries[0].path, &error));
    save_list_free(&list);
    ck_assert_uint_eq(count_saves(), 0);
    const struct score key = {.kind = &play_session_score_kind,
                              .level = "pack-sight-all",
                              .ranking_status = RANKING_GIVEN_UP};
    ck_assert(has_score(key) == !is_assisted);
}

START_TEST(only_the_matching_save_is_resumed_and_locked)
{
    struct save_slot slot = {};
    for (long number = 1; number <= 3; number++) {
        struct puzzle *puzzle = puzzle_create((struct puzzle_id){1, false, number});
        ck_assert(save_write(&slot, (struct saved_game){&puzzle_save_kind, puzzle}, &error));
        save_release(&slot);
        puzzle_free(puzzle);
    }
    struct puzzle_id id = {1, false, 4};
    ck_assert_ptr_null(save_resume_matching(&slot, &puzzle_save_kind, puzzle_save_has_id, &id));
    id.number = 2;
    struct puzzle *puzzle = save_resume_matching(&slot, &puzzle_save_kind, puzzle_save_has_id, &id);
    ck_assert_int_eq(puzzle->id.number, 2);
    ck_assert_uint_eq(count_saves(), 2);
    save_release(&slot);
    puzzle_free(puzzle);
}

void add_tests(void)
{
    ADD_TEST(failed_write_is_retried_on_release);
    ADD_TEST(score_stays_in_memory_until_the_state_directory_is_writable);
    ADD_TEST(score_is_pending_while_the_lock_file_cannot_be_opened);
    add_loop_test(abandoned_pack_is_scored_as_given_up_unless_assisted, 0, 2);
    ADD_TEST(only_the_matching_save_is_resumed_and_locked);
}
