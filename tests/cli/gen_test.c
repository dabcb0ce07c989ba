/* `foresight gen`: exposing decks, packs and seeds. */
#include <stddef.h>

#include "grader/blackjack/diagnosis/known_bugs.h"
#include "support/runner.h"
#include "support/shell.h"

START_TEST(exposing_decks_are_small_and_trigger_their_bug)
{
    const char *name = known_bugs[_i].name;
    shell_run_ok("foresight gen --expose %s --count 25 --seed 3 >decks", name);
    const char *counts =
        shell_run_ok("fake-blackjack <decks >right; fake-blackjack %s <decks >wrong; "
                     "echo $(grep -cvxFf right wrong) $(awk '$1 > 10' decks | wc -l)",
                     name);
    ck_assert_str_eq(counts, "25 0\n");
}

START_TEST(expose_all_triggers_every_bug_and_covers_size_limits)
{
    shell_run_ok("foresight gen --expose all --seed 5 >judge && foresight solve judge >right");
    shell_run_ok("fake-blackjack <judge | cmp - right && grep -q '^4 ' judge && grep -q '^500 1 1 "
                 "1' judge");
    for (size_t i = 0; i < known_bug_count; i++)
        shell_run_ok("! fake-blackjack %s <judge | cmp -s - right", known_bugs[i].name);
}

START_TEST(output_is_reproducible_only_with_a_seed)
{
    shell_run_ok(
        "foresight gen --expose all --seed 9 >a && foresight gen --expose all --seed 9 | cmp - a");
    shell_run_ok("foresight gen >a && ! foresight gen | cmp -s - a");
}

START_TEST(impossible_search_exits_with_status_1)
{
    const struct shell_result run = shell_run("foresight gen --expose most-draws --cards 4");
    ASSERT_CONTAINS(run.err, "found no deck of 4 cards");
    ck_assert_int_eq(run.status, 1);
    shell_run_ok("foresight gen --expose needs-four-cards --cards 2");
    ck_assert_int_eq(shell_run("foresight gen --expose wraps-to-second-card --cards 1").status, 1);
}

START_TEST(packs_have_standard_card_counts)
{
    ck_assert_str_eq(shell_run_ok("foresight gen --packs 3 --count 1 | head -n 1 | tr ' ' '\\n' | "
                                  "tail -n +2 | sort -n | uniq -c | awk '{ printf \"%%s \", $1 }'"),
                     "12 12 12 12 12 12 12 12 12 48 ");
}

START_TEST(seed_gives_the_same_pack_in_every_release)
{
    ASSERT_CONTAINS(shell_run_ok("foresight solve --packs 1 --seed 3 --explain"),
                    "6♠ J♦ 7♦ 7♠ 2♥ 9♦ K♠ 8♣ 4♦ 9♣ A♣ 2♣");
    ASSERT_CONTAINS(shell_run_ok("foresight gen --packs 1 --seed 3"),
                    "52 6 10 7 7 2 9 10 8 4 9 1 2 ");
}

/* The decks of ASCII and composed words must be the same in every release. */
static const char *const seed_word_decks[][2] = {
    {"Tuesday", "12 4 1 9 7 2 3 4 1 3 9 8 4\n0\n"},
    {"caf\u00e9", "12 5 9 5 6 8 2 5 6 5 6 5 10\n0\n"},
    {"cafe\u0301", "12 5 9 5 6 8 2 5 6 5 6 5 10\n0\n"},
    {"\u1112\u1161\u11ab\u1100\u1173\u11af", "12 1 3 4 9 8 3 2 9 5 7 2 8\n0\n"},
};

START_TEST(seed_word_is_normalized_to_nfc)
{
    ck_assert_str_eq(
        shell_run_ok("foresight gen --count 1 --cards 12 --seed %s", seed_word_decks[_i][0]),
        seed_word_decks[_i][1]);
}

START_TEST(seed_word_with_invalid_utf8_is_rejected)
{
    const struct shell_result run = shell_run("foresight gen --seed caf\xe9");
    ASSERT_CONTAINS(run.err, "--seed is not UTF-8 text");
    ck_assert_int_eq(run.status, 2);
}

static const char *const invalid_pack_options[] = {
    "solve --packs 0", "solve --packs 9", "solve --packs 1 --cards 9", "gen --packs 1 --expose all",
    "solve --packs 1 --deck '1 2 3 4'"};

START_TEST(invalid_packs_option_is_rejected)
{
    ASSERT_CONTAINS(shell_run_ok("! foresight %s 2>&1", invalid_pack_options[_i]), "--packs");
}

void add_tests(void)
{
    for (int i = 0; i < (int)known_bug_count; i++) {
        if (!known_bugs[i].is_exposed_by_any_deck)
            add_loop_test(exposing_decks_are_small_and_trigger_their_bug, i, i + 1);
    }
    ADD_TEST(expose_all_triggers_every_bug_and_covers_size_limits);
    ADD_TEST(output_is_reproducible_only_with_a_seed);
    ADD_TEST(impossible_search_exits_with_status_1);
    ADD_TEST(packs_have_standard_card_counts);
    ADD_TEST(seed_gives_the_same_pack_in_every_release);
    ADD_TABLE_TEST(seed_word_is_normalized_to_nfc, seed_word_decks);
    ADD_TEST(seed_word_with_invalid_utf8_is_rejected);
    ADD_TABLE_TEST(invalid_packs_option_is_rejected, invalid_pack_options);
}
