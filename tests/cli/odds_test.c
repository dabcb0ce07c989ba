/* `foresight odds`, and the command-line options for weighings. */
#include "support/runner.h"
#include "support/shell.h"

static const char *const blackjack_cases[][2] = {
    {"--deck '10 9 5 4 3 10 10 2 7 6 1 8 10 9 4 5' --sight 1",
     "Stand: win 63.6364%, tie 0%, loss 36.3636%\nHit: win 58.8889%, tie 26.8939%, loss "
     "14.2172%\nBest: hit\n"},
    {"--deck 'A 9 K 9 5' --sight all --rule stop-at-21",
     "Stand: win 100%, tie 0%, loss 0%\nHit: not allowed\nBest: stand\n"},
    {"- --sight 0 <decks", "\nBest: stand\n\nCase 2:\nStand: "},
    {"--packs 1", "or else decks and --sight"},
    {"--size 3 --score 3 --sight 1", "or else decks and --sight"},
    {"--any-size --sight 4 many", "No odds: this game has over 700000 positions"},
};

START_TEST(blackjack_odds_print_first_choice_or_error)
{
    shell_run_ok(
        "echo '4 10 9 10 9 4 2 3 4 5' >decks; (echo 900 1 2 1 2 1 1 1 1; "
        "foresight gen --count 1 --cards 892 --seed 1 | head -n 1 | cut -d ' ' -f 2-) >many");
    ASSERT_CONTAINS(shell_run("foresight odds %s 2>&1", blackjack_cases[_i][0]).out,
                    blackjack_cases[_i][1]);
}

static const char *const maxindex_cases[][2] = {
    {"--size 3 --score 2", "array: 66.6667%\nBest first bet: 1\n"},
    {"--size 5 --score 5", "array: 80%\n"},
    {"--size 8 --score 10", "Chance to clear the array: 61.3591%\nBest first bet: 1\n"},
    {"--size 32 --score 100", "array: 3.79286%\n"},
    {"--size 1 --score 9", "array: 100%\nBest first bet: 9\n"},
    {"--size 65 --score 1", "array: 0.00000000000000358076%\n"},
    {"--size 40 --score 500", "array: 99.9999%\n"},
    {"--size 66 --score 100",
     "1 in 66\nThe chance to clear the array and the best bet are worked out only up to 65"},
};

START_TEST(odds_prints_the_reference_values)
{
    const char *out = shell_run_ok("foresight odds %s", maxindex_cases[_i][0]);
    ASSERT_CONTAINS(out, maxindex_cases[_i][1]);
}

#define PLAIN "foresight maxindex --plain --array '2 9 4' --weighings 1"

static const char *const weighing_cases[][2] = {
    {"foresight odds --size 5 --known '0>1 2>3 0>2'", "0: 80%\n1: 0%\n2: 0%\n3: 0%\n4: 20%\n"},
    {"foresight odds --size 3 --known ' 1 < 0, 0>1;'", "0: 66.6667%\n1: 0%\n2: 33.3333%\n"},
    {"foresight odds --size 16 --known ''", "15: 6.25%\n"},
    {"foresight odds --size 5 --known '0>1>2 2>0'",
     "--known:1:8: 2>0 contradicts the facts before it, which give 0>2"},
    {"foresight odds --size 5 --known '1>1'", "1>1 weighs an index against itself"},
    {"foresight odds --size 5 --known '0>99999999999999999999999'",
     "--known:1:3: there is no index 9999"},
    {"foresight odds --size 5 --known '0>'", "an index is needed"},
    {"foresight odds --size 17 --known '0>1'", "up to 16"},
    {"foresight maxindex --plain --size 17 --weighings 1",
     "up to 16 values, and this array has 17"},
    {"foresight maxindex --walk --array 5", "needs 2 values"},
    {"printf '4\\n0\\n0\\n' | " PLAIN, "index 0 cannot be weighed against itself"},
    {"printf '1\\n1\\n1\\n4\\n1\\n' | " PLAIN, "index 1 has already been removed"},
    {"printf '4\\n0\\n0\\n3\\n1\\n' | " PLAIN,
     "1 > 0\n2\n\nThe chance that each index holds the maximum:\n0: 0%\n1: 66.6667%"},
    {"printf '4\\n0\\n1\\n4\\n' | " PLAIN, "you have no weighings left"},
    {"echo 4 | foresight maxindex --plain", "not an option. Select 1, 2 or 3."},
};

START_TEST(weighing_options_print_result_or_error)
{
    ASSERT_CONTAINS(shell_run("%s 2>&1", weighing_cases[_i][0]).out, weighing_cases[_i][1]);
}

void add_tests(void)
{
    ADD_TABLE_TEST(blackjack_odds_print_first_choice_or_error, blackjack_cases);
    ADD_TABLE_TEST(odds_prints_the_reference_values, maxindex_cases);
    ADD_TABLE_TEST(weighing_options_print_result_or_error, weighing_cases);
}
