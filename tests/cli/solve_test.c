/* `foresight solve`: input errors, and the effect of each rule and strategy. */
#include <string.h>

#include "base/buffer.h"
#include "support/runner.h"
#include "support/shell.h"

#define NBSP "\xc2\xa0"
#define BOM "\xef\xbb\xbf"

static const struct {
    const char *command; /* a shell line that writes the file */
    const char *message;
} invalid_files[] = {
    {"echo 4 1 2 11 4", "f:1:7: \"11\" is not a card; expected 1 to 10"},
    {"printf '4\\r\\n1 2\\r\\n0 4'", "f:3:1: \"0\" is not a card"},
    {"printf '4\\r1 2\\r x 4'", "f:3:2: \"x\" is not a card"},
    {"echo 4 1 -2 3 4", "f:1:5: \"-2\" is not a card"},
    {"echo 4 1 2.5 3 4", "f:1:5: \"2.5\" is not a card"},
    {"echo 4 1 0x2 3 4", "f:1:5: \"0x2\" is not a card"},
    {"echo '" BOM "4" NBSP "1 2 é 4'", "f:1:7: \"é\" is not a card"},
    {"printf '\\n 5 1 2 3 4'",
     "f:2:2: this deck is short: the input ends after 4 cards; expected 5"},
    {"echo 3 1 2 3", "f:1:1: a deck of 3 cards is too small; expected 4 to 500 (--any-size"},
    {"echo 501 1 2", "f:1:1: a deck of 501 cards is too large; expected 4 to 500 (--any-size"},
    {"echo 4 1 2 3 4 0 4 1 2 3 4", "f:1:13: \"4\" comes after the final 0"},
    {"printf '4 1 2 3 4\\nmore\\n'", "f:2:1: \"more\" is not a count of cards"},
    {"echo Deck 4 1 2 3 4", "f:1:1: \"Deck\" is not a count of cards"},
    {"printf '4x\\n4 1 2 3 4'", "f:1:1: \"4x\" is not a count of cards"},
    {"printf '#REF!,1,2,3,4\\n4,1,2,3,4'", "f:1:1: \"#REF!\" is a spreadsheet error cell"},
    {"echo 'A,9,K,9,#NV,2,3'", "f:1:9: \"#NV\" is a spreadsheet error cell"},
    {"echo 'A;9;K;9;###;2;3'", "f:1:9: \"###\" is a spreadsheet error cell"},
    {"printf 'A\\n9\\nK\\n9\\n#Н/Д\\n2'", "f:5:1: \"#Н/Д\" is a spreadsheet error cell"},
    {"echo 'A,9,K,9,Err:502'", "f:1:9: \"Err:502\" is not a card"},
    {"printf 'A 9 K 9\\n\\n# second deck\\nA 2 3 4\\n'", "f:4:1: a second deck may start here"},
    {"printf 'A 9 K 9\\nA 2 3 4\\n'", "f:2:1: a second deck may start here"},
    {"echo id,n,cards; seq -f %g,4,1,2,3,4 30; echo 32,4,1,2,3,4",
     "f:32:1: the index column has \"32\"; expected row index 31"},
    {"echo 4 A H 2 H 3 H 4 H", "f:1:5: \"H\" is a suit separated from its rank"},
    {"yes '# 123456789' | head -n 2000000",
     "f:1677722:10: the comment block is too long; expected at most 16777216 bytes"},
    {"printf '| 4 | A | 9 | K | 9 |\\n4 1 2 3 4'", "f:1:1: \"|\" is not a count"},
    {"printf '7 S\\n9 D\\nK\\n4 H'", "f:1:3: this suit is separated from its rank"},
    {"printf 'Cards: 5\\n4 1 2 3 4'", "f:1:1: \"Cards:\" is not a count"},
    {"printf 'n=5\\n4 1 2 3 4'", "f:1:1: \"n=5\" is not a count"},
    {"printf 'deck,5\\n4 1 2 3 4'", "f:1:1: \"deck\" is not a count"},
    {"printf 'four ten six four five\\n4 1 2 3 4'", "f:1:1: \"four\" is not a count"},
    {"printf 'S11 H12 D13 C12\\n4 1 2 3 4'", "f:1:1: \"S11\" is not a count"},
    {"printf 'Ace of spades\\n4 1 2 3 4'", "f:1:5: \"of\" is not a card"},
    {"printf 'A first\\nK\\nQ\\nJ\\n5'", "f:1:1: this could be a title or the deck's first card"},
    {"echo 9 5 K A 7 3", "f:1:1: this deck is short: the input ends after 5 cards; expected 9 (a "
                         "deck starts with its count"},
    {"printf 'CS 130 decks\\n4 1 2 3 4'",
     "f:1:1: \"CS\" is not a count of cards; expected 4 to 500, or 0 to end. If this line is a "
     "title, put # before it"},
    {"true", "f:1:1: there is no deck here"},
    {"echo '# only this'", "f:2:1: there is no deck here"},
    {"echo 18446744073709551620 1 2 3 4", "f:1:1: \"18446744073709551620\" is not a count"},
    {"echo 4 1 2 3 18446744073709551617", "f:1:9: \"18446744073709551617\" is not a card"},
    {"head -c 10000000 /dev/zero | tr '\\0' 7",
     "f:1:1: \"7777777777777777777777777777777777777777...\""},
    {"head -c 10000000 /dev/zero | tr '\\0' x",
     "f:1:1: \"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...\""},
    {"printf '\\377\\3764\\0 \\0'", "f:1:1: byte 0xff is not UTF-8 text"},
    {"printf '# caf\\351\\n4 1 2 3 4'", "f:1:6: byte 0xe9 is not UTF-8 text"},
    {"printf '4 1\\0'", "f:1:4: byte 0x00 is not UTF-8 text"},
    {"printf '4 1 2 \\033c%%s 4'", "f:1:7: \"^[c%s\" is not a card"},
    {"echo 400; yes '1 10 2' | head -n 99; echo 1 2 3 4 5 6 7 8 9 10 10 11 1 1 1",
     "f:101:25: \"11\" is not"},
    {"printf 400; yes ' 10' | head -n 300 | tr -d '\\n'; echo ' 100 1 1 1 1 1 1 1 1'",
     "f:1:905: \"100\" is not"},
};

START_TEST(parse_error_reports_its_position)
{
    const struct shell_result run =
        shell_run("(%s) >f; foresight solve f", invalid_files[_i].command);
    ck_assert_int_eq(run.status, 1);
    ck_assert_msg(strstr(run.err, invalid_files[_i].message) == run.err, "%s", run.err);
    ck_assert_uint_lt(strlen(run.err), 200);
}

START_TEST(trailing_comment_is_not_a_title)
{
    const char *out =
        shell_run_ok("printf '9 1 2 3 4 5 6 7 8 9 # beside, and a long way on\\n4 1 2 3 "
                     "4' | foresight solve --explain");
    ASSERT_CONTAINS(out, "Deck 2\n");
    ASSERT_CONTAINS(
        shell_run_ok(
            "printf '12 1 2\\n3 4 5 ###\\n\\n6 7 8 9 10 1 2           ' | foresight solve"),
        "Case 1: ");
}

START_TEST(parsing_is_independent_of_line_breaks_and_read_boundaries)
{
    shell_run_ok(
        "foresight gen --count 300 --cards 499 --seed 1 >decks && foresight solve decks >clean");
    shell_run_ok(
        "tr ' ' '\\n' <decks | sed 's/$/\\r/' | dd bs=977 2>/dev/null | foresight solve | cmp "
        "- clean");
    shell_run_ok("sed 's/ /" NBSP
                 "/g' decks | dd bs=1001 2>/dev/null | foresight solve | cmp - clean");
    const struct shell_result run =
        shell_run("sed '$d' decks | tr ' ' '\\n' | sed 's/$/\\r/; $s/^/x/' | foresight solve");
    ASSERT_CONTAINS(run.err, "<stdin>:150000:1: ");
}

static const struct {
    const char *flag;
    const char *deck;
    const char *contest;
    const char *changed;
    bool passes_samples;
} examples[] = {
    {"--strategy whole-deck", "6 10 7 1 2", "0 0 1", "1 1 0", false},
    {"--strategy most-draws", "5 9 7 9 10", "0 1 1", "0 1 0", false},
    {"--strategy fewest-cards", "7 1 10 1 3 7 3", "1 0 0", "2 0 0", true},
    {"--rule hit-soft-17", "5 1 9 5", "1 0 0", "0 0 1", true},
    {"--rule bust-loses", "7 9 9 4", "0 0 1", "0 1 0", true},
    {"--rule stop-at-21", "10 8 1 3", "1 0 0", "0 0 1", true},
    {"--rule ace-low", "6 1 4 2", "0 0 1", "1 0 0", false},
    {"--rule deal-in-pairs", "1 2 10 7", "1 0 0", "0 1 0", false},
    {"--rule skip-wrapped", "10 6 4 5", "0 1 0", "0 0 0", false},
};

static const char *solve_and_get_counts(const char *decks, const char *flag)
{
    return shell_run_ok("echo $(foresight solve %s %s | grep -o '=[0-9]*' | tr -d =) | tr -d '\\n'",
                        decks, flag);
}

/* A filter that reshapes or damages 30,000 decks. --json is solved by one thread, so it is the
 * model. */
static const char *const large_input_filters[] = {
    "cat",
    "sed 's/$/\\r/; 25000s/ [0-9]* / 11 /'",
    "tr ' ' '\\n'",
    "sed '0~3s/ 1 / A /; 0~5s/$/ # beside/; 28000s/^20/3/'",
    "sed 's/ /\\n/; 29000s/$/ x/'",
    "sed '0~7000s/^/# @show nothing\\n# more\\n/'",
    "sed '0~3000s/^/# a title\\n/; 20001s/.*/0/'",
};

static const struct {
    const char *flag;
    const char *second_answer;
} streamed_formats[] = {{"", "Case 2: wins=1"}, {"--json", "{\"case\":2,\"wins\":1"}};

/* The writer sends the rest of a deck only after it has read the previous deck's answer. */
START_TEST(pipe_is_answered_before_more_input_arrives)
{
    ASSERT_CONTAINS(
        shell_run_ok(
            "mkfifo answers && exec 4>&1 && { exec 3<answers; printf '4 1 9 10 9\\n4 1 '; "
            "read -r line <&3; echo '9 10 9 0'; cat <&3 >&4; } | foresight solve %s >answers",
            streamed_formats[_i].flag),
        streamed_formats[_i].second_answer);
}

START_TEST(threads_change_neither_the_output_nor_the_errors)
{
    ck_assert_str_eq(
        shell_run_ok(
            "foresight gen --count 30000 --cards 20 --seed 5 | %s >in; "
            "foresight solve in >lines 2>errors; foresight solve --json in 2>expected | "
            "sed -E "
            "'s/^.\"case\":([0-9]+),\"wins\":([0-9]+),\"losses\":([0-9]+),\"ties\":([0-9]+).*/"
            "Case \\1: wins=\\2, losses=\\3, ties=\\4/' | cmp - lines && cmp errors expected && "
            "foresight solve <in 2>/dev/null | cmp - lines && sed -n '6999s/:.*//p' lines",
            large_input_filters[_i]),
        "Case 6999\n");
}

START_TEST(each_example_deck_shows_its_variant)
{
    struct buffer deck = {};
    buffer_format(&deck, "--deck '%s'", examples[_i].deck);
    ck_assert_str_eq(solve_and_get_counts(deck.bytes, ""), examples[_i].contest);
    ck_assert_str_eq(solve_and_get_counts(deck.bytes, examples[_i].flag), examples[_i].changed);
    const char *samples =
        solve_and_get_counts("\"$SOURCE/assets/samples.deck\"", examples[_i].flag);
    ck_assert((strcmp(samples, "0 0 2 1 0 1 3 1 0") == 0) == examples[_i].passes_samples);
    buffer_free(&deck);
}

START_TEST(planning_beats_two_of_the_samples)
{
    ck_assert_str_eq(
        solve_and_get_counts("\"$SOURCE/assets/samples.deck\"", "--strategy whole-deck"),
        "1 0 1 2 1 0 3 1 0");
}

void add_tests(void)
{
    ADD_TABLE_TEST(parse_error_reports_its_position, invalid_files);
    ADD_TEST(trailing_comment_is_not_a_title);
    ADD_TEST(parsing_is_independent_of_line_breaks_and_read_boundaries);
    ADD_TABLE_TEST(each_example_deck_shows_its_variant, examples);
    ADD_TABLE_TEST(threads_change_neither_the_output_nor_the_errors, large_input_filters);
    ADD_TABLE_TEST(pipe_is_answered_before_more_input_arrives, streamed_formats);
    ADD_TEST(planning_beats_two_of_the_samples);
}
