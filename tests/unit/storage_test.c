/* Save files and the score file: every stored version, locking and failed writes. */
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/macros.h"
#include "base/parse/scanner.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/play/serialization.h"
#include "games/blackjack/puzzle/puzzle_serialization.h"
#include "games/lesson_completion.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/game_loop.h"
#include "games/maxindex/engine/game_state.h"
#include "games/maxindex/engine/serialization.h"
#include "games/saved_game.h"
#include "games/score.h"
#include "storage/pending_scores.h"
#include "storage/save_file.h"
#include "storage/save_format.h"
#include "storage/score_file.h"
#include "storage/score_list.h"
#include "support/runner.h"
#include "support/shell.h"

static struct buffer text;
static struct saved_game game;
static struct error error;

static bool parse_save(const char *bytes, size_t length)
{
    struct scanner scanner;
    saved_game_free(&game);
    scanner_open_bytes(&scanner, "save", bytes, length);
    const bool ok = saved_game_parse(&scanner, &game, &error);
    scanner_close(&scanner);
    return ok;
}

static size_t count_scores(size_t expected_error_count)
{
    struct buffer errors = {};
    struct score_list list = score_file_load(&errors);
    const size_t count = list.count;
    ck_assert((errors.length > 0) == (expected_error_count > 0));
    score_list_free(&list);
    buffer_free(&errors);
    return count;
}

static const struct score sample_score = {.kind = &maxindex_score_kind,
                                          .level = "classic",
                                          .ranking_status = RANKING_LEGACY,
                                          .points = 700};

START_TEST(version_1_maxindex_save_loads_all_fields)
{
    read_source_file("tests/fixtures/v1/maxindex.save", &text);
    ck_assert_msg(parse_save(text.bytes, text.length), "%s", error.cause);
    buffer_truncate(&text, 0);
    const struct maxindex *maxindex = game.game;
    array_format(&text, &maxindex->array);
    ck_assert_str_eq(text.bytes, "23 11 8 14 33");
    ck_assert_int_eq(maxindex->score, 135);
    ck_assert(maxindex->cheated && maxindex->config.is_custom_array && maxindex->ruled_out[3]);
}

START_TEST(version_1_blackjack_save_loads_all_fields)
{
    read_source_file("tests/fixtures/v1/blackjack.save", &text);
    ck_assert_msg(parse_save(text.bytes, text.length), "%s", error.cause);
    const struct play_session *session = game.game;
    ck_assert_str_eq(play_session_get_state(session)->deck.title, "Contest sample 3");
    ck_assert_str_eq(play_session_get_state(session)->deck.note, "The third of the samples.");
    ck_assert_uint_eq(play_session_get_state(session)->policy.rules, RULE_HIT_SOFT_17);
    ck_assert(play_session_get_state(session)->lookahead == 3 &&
              play_session_get_state(session)->played.count == 2 &&
              play_session_get_state(session)->draw_count == 1 &&
              play_session_get_state(session)->is_assisted);
}

START_TEST(old_save_opens_even_if_its_note_resembles_a_directive)
{
    static const char save[] =
        "foresight blackjack 1\nsight 3\ndeck own\n# Title\n# @show me\n4 1 9 10 9\nend\n";
    ck_assert_msg(parse_save(save, strlen(save)), "%s", error.cause);
}

START_TEST(version_1_score_file_loads_all_scores)
{
    install_fixtures();
    int64_t best;
    ck_assert_uint_eq(count_scores(0), 4);
    ck_assert(score_file_find_best(&sample_score, &best) && best == 640);
    ck_assert(score_file_find_best(&(struct score){.kind = &play_session_score_kind,
                                                   .level = "sight-all",
                                                   .ranking_status = RANKING_LEGACY},
                                   &best) &&
              best == 2);
}

static const char *const saves[] = {
    "tests/fixtures/v1/maxindex.save",  "tests/fixtures/v1/blackjack.save",
    "tests/fixtures/v2/maxindex.save",  "tests/fixtures/v4/puzzle.save",
    "tests/fixtures/v4/rigged.save",    "tests/fixtures/v4/survival.save",
    "tests/fixtures/v2/weighings.save", "tests/fixtures/v2/blackjack.save"};

START_TEST(save_round_trips)
{
    struct buffer written = {};
    read_source_file(saves[_i], &text);
    ck_assert(parse_save(text.bytes, text.length));
    saved_game_format(&written, game);
    ck_assert_str_eq(strchr(written.bytes, '\n'), strchr(text.bytes, '\n'));
    buffer_free(&written);
}

START_TEST(version_1_puzzle_save_is_a_first_attempt)
{
    struct buffer written = {};
    read_source_file("tests/fixtures/v2/puzzle.save", &text);
    ck_assert(parse_save(text.bytes, text.length));
    saved_game_format(&written, game);
    ck_assert_str_eq(written.bytes,
                     "foresight puzzle 2\nid 2-3\nattempts 1\nhit\nhit\nstand\nassisted\nend\n");
    buffer_free(&written);
}

START_TEST(truncated_save_is_rejected)
{
    read_source_file(saves[_i], &text);
    for (size_t length = 0; length + 1 < text.length; length++)
        ck_assert_msg(!parse_save(text.bytes, length), "accepted %zu bytes", length);
}

START_TEST(save_with_illegal_move_is_rejected)
{
    static const char save[] =
        "foresight maxindex 1 removal mark score 5 array own 2 7 9\nbet 6 0 end";
    ck_assert(!parse_save(save, strlen(save)));
    ck_assert_uint_eq(error.position.line, 2);
}

START_TEST(file_of_another_kind_is_rejected)
{
    read_source_file("tests/fixtures/v1/blackjack.save", &text);
    memcpy(strstr(text.bytes, "blackjack"), "   scores", strlen("blackjack"));
    ck_assert(!parse_save(text.bytes, text.length));
    ASSERT_CONTAINS(error.cause, "\"scores\" is no kind of saved game");
}

START_TEST(locked_save_is_not_listed_or_resumed)
{
    install_fixtures();
    struct save_slot first_slot = {};
    struct save_slot second_slot = {};
    struct saved_game second_game;
    ck_assert(save_resume(&first_slot, STATE_DIRECTORY "/maxindex.save", &game, &error));
    ck_assert(save_write(&first_slot, game, &error));
    ck_assert(!save_resume(&second_slot, STATE_DIRECTORY "/maxindex.save", &second_game, &error));

    struct save_list list = save_list_load();
    ck_assert_uint_eq(list.count, 1);
    save_list_free(&list);
    save_release(&first_slot);
    list = save_list_load();
    ck_assert_uint_eq(list.readable_count, 2);
    save_list_free(&list);
}

START_TEST(partial_write_keeps_existing_files)
{
    install_fixtures();
    struct save_slot slot = {};
    ck_assert(save_resume(&slot, STATE_DIRECTORY "/maxindex.save", &game, &error));
    maxindex_replay_bet(game.game, 1, 4);

    /* Check's assertions write to a file, so none may run while RLIMIT_FSIZE is lowered. */
    struct rlimit original_limit;
    getrlimit(RLIMIT_FSIZE, &original_limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){50, original_limit.rlim_max});
    const bool is_written =
        save_write(&slot, game, &error) || score_file_append(&sample_score, &error);
    setrlimit(RLIMIT_FSIZE, &original_limit);

    ck_assert(!is_written);
    shell_run_ok("rm " STATE_DIRECTORY "/scores.lock && diff -r " STATE_DIRECTORY
                 " \"$SOURCE/tests/fixtures/v1\"");
    save_release(&slot);
}

static const struct {
    const char *command;
    size_t readable_count;
} corruptions[] = {
    {"head -c 120", 2},
    {"sed 's/scores 1/scores 99/'", 0},
    {"tr a-z '\\200-\\232'", 0},
    {"head -c 0", 0},
};

START_TEST(corrupt_or_newer_score_file_is_kept_and_scores_are_added)
{
    install_fixtures();
    shell_run_ok("%s <\"$SOURCE/tests/fixtures/v1/scores\" | tee before >" STATE_DIRECTORY
                 "/scores",
                 corruptions[_i].command);
    ck_assert(score_file_append(&sample_score, &error) && score_file_append(&sample_score, &error));
    ck_assert_uint_eq(count_scores(1), corruptions[_i].readable_count + 2);
    shell_run_ok("cmp before " STATE_DIRECTORY "/scores");
}

START_TEST(xdg_state_home_selects_the_state_directory)
{
    buffer_format(&text, "%s/some/where", getenv("HOME"));
    setenv("XDG_STATE_HOME", text.bytes, 1);
    ck_assert(score_file_append(&sample_score, &error));
    shell_run_ok("test -f some/where/foresight/scores && test ! -e .local");
}

START_TEST(scores_sort_by_points_then_time)
{
    static const int scores[][2] = {{5, 10}, {9, 30}, {9, 20}, {7, 40}};
    struct score_list list = {};
    for (size_t i = 0; i < COUNT_OF(scores); i++)
        score_list_append(&list, &(struct score){&maxindex_score_kind, .points = scores[i][0],
                                                 .finished_at = scores[i][1]});
    score_list_sort(&list);
    for (size_t i = 0; i < list.count; i++)
        buffer_format(&text, "%d ", (int)list.scores[i].finished_at);
    ck_assert_str_eq(text.bytes, "20 30 40 10 ");
    score_list_free(&list);
}

START_TEST(newest_save_is_listed_first)
{
    install_fixtures();
    shell_run_ok("touch -t 202601010000 " STATE_DIRECTORY "/blackjack.save");
    struct save_list list = save_list_load();
    ASSERT_CONTAINS(list.entries[0].path, "maxindex.save");
    save_list_free(&list);
}

/* Before version 4, a puzzle's line gains one attempt and unknown results. */
START_TEST(scores_of_every_version_are_all_kept_when_one_is_added)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY
                 " && cp \"$SOURCE/tests/fixtures/v%d/scores\" old && cp old " STATE_DIRECTORY
                 "/scores",
                 _i);
    ck_assert(score_file_append(&sample_score, &error));
    shell_run_ok("sed -E '1d; $d; %s' old >lines; sed '1d; $d' " STATE_DIRECTORY
                 "/scores | sed '$d' | diff - lines",
                 _i < 4 ? "s/^puzzle( [^ ]+){4}/& 1 -/" : "");
}

/* Release 2.2.1 wrote the fixture. It stores a hash of each title, so a new title loses it. */
START_TEST(version_2_lesson_completions_match_every_lesson)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY
                 " && cp \"$SOURCE/tests/fixtures/v2-lessons/scores\" " STATE_DIRECTORY "/scores");
    struct deck_list lessons = {};
    deck_list_add_lessons(&lessons);
    ck_assert_uint_eq(count_scores(0), lessons.count);
    for (size_t i = 0; i < lessons.count; i++) {
        const struct score completion = lesson_completion_build_score(lessons.decks[i].title);
        int64_t points;
        ck_assert_msg(score_file_find_best(&completion, &points), "no completion for \"%s\"",
                      lessons.decks[i].title);
    }
    deck_list_free(&lessons);
}

START_TEST(pending_scores_of_old_and_new_versions_are_merged)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY " && touch " STATE_DIRECTORY
                 "/foresight,scores,2,puzzle,1-1,known,1798873500,3,end,7.waiting");
    const struct score score = {.kind = &puzzle_score_kind,
                                .level = "2027-01-02",
                                .ranking_status = RANKING_KNOWN_DEAL,
                                .finished_at = 1798891200,
                                .points = 2,
                                .has_date = true,
                                .date = 20820};
    ck_assert(pending_score_write(&score, &(struct save_slot){}));
    ck_assert(score_file_merge_pending(&error));
    ck_assert_str_eq(shell_run_ok("cat " STATE_DIRECTORY "/scores"),
                     "foresight scores 4\npuzzle 1-1 known 1798873500 3 1 -\n"
                     "puzzle 2027-01-02 known 1798891200 2 0 - date=2027-01-02\nend\n");
}

START_TEST(temporary_files_are_removed_unless_locked)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY " && cd " STATE_DIRECTORY
                 " && touch maxindex-1.save.tmp scores.tmp notes.tmp "
                 ".foresight-0123456789-1.tmp .foresight-0123456789-2.tmp");
    const int fd = open(STATE_DIRECTORY "/.foresight-0123456789-2.tmp", O_RDWR);
    ck_assert_int_eq(flock(fd, LOCK_EX), 0);
    struct save_list list = save_list_load();
    save_list_free(&list);
    ck_assert_str_eq(shell_run_ok("ls -A " STATE_DIRECTORY),
                     ".foresight-0123456789-2.tmp\nnotes.tmp\n");
    close(fd);
}

void add_tests(void)
{
    ADD_TEST(version_1_maxindex_save_loads_all_fields);
    ADD_TEST(version_1_blackjack_save_loads_all_fields);
    ADD_TEST(old_save_opens_even_if_its_note_resembles_a_directive);
    ADD_TEST(version_1_score_file_loads_all_scores);
    ADD_TABLE_TEST(save_round_trips, saves);
    ADD_TABLE_TEST(truncated_save_is_rejected, saves);
    ADD_TEST(save_with_illegal_move_is_rejected);
    ADD_TEST(file_of_another_kind_is_rejected);
    ADD_TEST(locked_save_is_not_listed_or_resumed);
    ADD_TEST(partial_write_keeps_existing_files);
    ADD_TABLE_TEST(corrupt_or_newer_score_file_is_kept_and_scores_are_added, corruptions);
    ADD_TEST(xdg_state_home_selects_the_state_directory);
    ADD_TEST(scores_sort_by_points_then_time);
    ADD_TEST(newest_save_is_listed_first);
    add_loop_test(scores_of_every_version_are_all_kept_when_one_is_added, 1, 5);
    ADD_TEST(version_1_puzzle_save_is_a_first_attempt);
    ADD_TEST(version_2_lesson_completions_match_every_lesson);
    ADD_TEST(pending_scores_of_old_and_new_versions_are_merged);
    ADD_TEST(temporary_files_are_removed_unless_locked);
}
