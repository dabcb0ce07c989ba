/* `foresight puzzle --print`. */
#include "support/runner.h"
#include "support/shell.h"

static const char *const released_decks[][2] = {
    {"1-1", "\n13 AH 2S JD 4D 3D AD JH 10C 3H KH 9H 8D 7C"},
    {"1-12", "\n14 KC QC 2H AD 3H KH 8C QS 4S 7S QD 5D 4C 7D"},
    {"2-1", "\n18 7H 8H AH JC 7S 4D 8D AS 4C 4H JS 3C 10C JH KH 8C 6H 9D"},
    {"2-500", "\n12 6D 6H 4D 8H 5D 7S KD 5C 9S QC AC KC"},
    {"3-1", "\n23 KC 4S JS 2D 3H 5D 3D 8D AD 9S QS 3S JD AH AS 4C 9H 8S 9D 10D QD"},
    {"4-1", "\n36 9C 8S KS 6D AC JS QS 7S 10H 5D 9D QD 3S QH 2S AH 2D 10S JC 4H 3"},
    {"4-77777", "\n31 9C 8C 5S 5H AC 5D 7S QH QS 7C 9S JC JD 10C 3C 6H 8S 4D 2D 3S 7H"},
    {"5-1", "\n49 3D QS 2S 10H QH 6C 4C AH 8C 9S 7H JS JD 6D AD 8S 10C KD JC KS 4"},
    {"5-999999", "\n48 9S 6D KC 9H 2C 10S 6H KD 2S 5D 9D QD 6C 4D 4S 10H 8H QS AS 2H K"},
    {"2027-01-02", "\n30 AC 9S 6S KH 3H 4D 7C 8H 9H 7D 8S 2C 4C KS 6H 6C 10D 2D 3S JD QC"},
    {"2027-01-04", "\n13 7H JH AC KH 4S 6H JC 9D 5C 8C JS AH 6D"},
    {"2040-02-29", "\n15 7C 10S 8H 4D KD JH 10D 2C 9H AD 4C 4S AC AS 3D"},

};

START_TEST(id_gives_the_same_cards_in_every_release)
{
    ASSERT_CONTAINS(shell_run_ok("foresight puzzle %s --print", released_decks[_i][0]),
                    released_decks[_i][1]);
}

START_TEST(printed_puzzle_is_a_deck_file_and_nothing_is_stored)
{
    ASSERT_CONTAINS(shell_run_ok("foresight puzzle 1-1 --print | tee deck"),
                    "nets -1, in wins minus losses, and par is +2.");
    ck_assert_str_eq(
        shell_run_ok("foresight solve deck && foresight solve deck --strategy whole-deck && ls -A"),
        "Case 1: wins=1, losses=2, ties=0\nCase 1: wins=2, losses=0, ties=0\ndeck\n");
}

START_TEST(daily_puzzle_uses_local_date_and_weekday_level)
{
    /* These two zones are a whole day apart. */
    shell_run_ok("for zone in EAST-12 WEST+12; do export TZ=$zone; before=$(date +%%F); "
                 "foresight puzzle daily --print | grep -e $before -e $(date +%%F) || exit; done");
    ck_assert_str_eq(
        shell_run_ok("for day in 4 5 6 7 8 9 10; do foresight puzzle 2027-01-$day --print; done | "
                     "grep -o 'Level .' | cut -c 7 | tr -d '\\n'"),
        "1223345");
}

static const char *const invalid_ids[][2] = {
    {"6-1", "levels go from 1 to 5"},
    {"0-1", "levels go from 1 to 5"},
    {"1-0", "numbers go from 1 to 999999"},
    {"1-99999999999999999999", "numbers go from 1 to 999999"},
    {"2027-02-29", "no date 2027-02-29"},
    {"2027-13-01", "no date"},
    {"02-01-2027", "write YYYY-MM-DD"},
    {"3", "\"3\" is no puzzle"},
    {"1-2-", "is no puzzle"},
    {"1-2-3-4", "is no puzzle"},
    {"%s%n", "\"%s%n\" is no puzzle"},
    {"1-1 1-2", "name one puzzle"},
    {"", "name one puzzle"},
};

START_TEST(invalid_id_is_rejected_with_its_cause)
{
    const struct shell_result run = shell_run("foresight puzzle --print %s", invalid_ids[_i][0]);
    ck_assert_int_eq(run.status, 2);
    ASSERT_CONTAINS(run.err, invalid_ids[_i][1]);
}

void add_tests(void)
{
    ADD_TABLE_TEST(id_gives_the_same_cards_in_every_release, released_decks);
    ADD_TEST(printed_puzzle_is_a_deck_file_and_nothing_is_stored);
    ADD_TEST(daily_puzzle_uses_local_date_and_weekday_level);
    ADD_TABLE_TEST(invalid_id_is_rejected_with_its_cause, invalid_ids);
}
