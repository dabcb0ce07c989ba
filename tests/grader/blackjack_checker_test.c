/* `foresight check blackjack`: scores, bug diagnosis and output parsing. */
#include <stdint.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/rng.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "grader/blackjack/diagnosis/bug_simulator.h"
#include "grader/blackjack/diagnosis/known_bugs.h"
#include "grader/blackjack/output_parser.h"
#include "grader/blackjack/test_generator.h"
#include "support/model.h"
#include "support/runner.h"
#include "support/shell.h"

static struct buffer report;

/* Leaves the report in `report`, and checks the exit status and the number of runs. */
static void check_fake(const char *flags, const char *bugs, int expected_status)
{
    const struct shell_result run = shell_run(
        "rm -f runs; foresight check blackjack --no-sandbox %s -- fake-blackjack %s", flags, bugs);
    buffer_truncate(&report, 0);
    buffer_append(&report, run.out);
    ck_assert_msg(run.status == expected_status, "%s", run.out);
    ck_assert_int_le(strtol(shell_run_ok("wc -c <runs"), nullptr, 10),
                     expected_status == 0 ? 10 : 200);
}

static const char *get_reported_causes(void)
{
    write_file("report", report.bytes);
    return shell_run_ok("sed -n 's/^Likely cause: //p' report | paste -sd ' ' - | tr -d '\\n'");
}

static const char *get_bug_name(int index)
{
    return known_bugs[index].name;
}

START_TEST(correct_program_passes_with_any_spacing)
{
    check_fake("--exact", "", 0);
    check_fake("--seed 7", "chatty", 0);
    ASSERT_CONTAINS(report.bytes, "PASS");
    ASSERT_CONTAINS(report.bytes, "one prompt: not met (costs nothing)");
    check_fake("", "numbers-first", 0);
    check_fake("", "green", 0);
    check_fake("--exact", "green", 1);
    ASSERT_CONTAINS(report.bytes, "Score: 90 of 100.");
    check_fake("--exact", "chatty", 1);
    ASSERT_CONTAINS(report.bytes, "--exact asks for");
    ck_assert_int_eq(
        shell_run("foresight check blackjack -- sh -c \"fake-blackjack | sed 's/\\$/.5/'\"").status,
        1);
}

START_TEST(known_bug_is_diagnosed_with_a_small_counterexample)
{
    check_fake("", get_bug_name(_i), 1);
    ck_assert_str_eq(get_reported_causes(), get_bug_name(_i));
    shell_run_ok("sed -n 's/^  Input: *//p' report >deck && test $(wc -w <deck) -le 9 && "
                 "foresight solve deck >right && ! fake-blackjack %s <deck | cmp -s - right && "
                 "sh -c \"$(grep 'foresight blackjack --deck' report)\" | tail -n 1 | cmp - right",
                 get_bug_name(_i));
}

START_TEST(bug_simulator_matches_model_for_single_bugs_and_pairs)
{
    struct deck_list list = {};
    generator_add_random_decks(&list, &(struct rng){(uint64_t)_i}, 60, DECK_MIN_CARDS, 30);
    for (size_t other = (size_t)_i; other < known_bug_count; other++) {
        const struct known_bug *pair[] = {&known_bugs[_i], &known_bugs[other]};
        const unsigned defects = pair[0]->defect | pair[1]->defect;
        const unsigned rules = pair[0]->policy.rules | pair[1]->policy.rules;
        struct bug_simulator simulator;
        /* The model cannot swap counts, and resolves contradictory bugs differently. */
        if (!bug_simulator_init(&simulator, (struct bug_variant){pair[0], pair[0]->default_variant},
                                (struct bug_variant){pair[1], pair[1]->default_variant}) ||
            (defects & DEFECT_SWAPS_LOSSES_AND_TIES) ||
            defects == (DEFECT_HOUSE_STANDS_ON_16 | DEFECT_HOUSE_DRAWS_ON_17) ||
            (defects == DEFECT_ACE_NEVER_DROPS && rules == RULE_HIT_SOFT_17))
            continue;
        for (const struct deck *deck = list.decks; deck < list.decks + list.count; deck++) {
            int cards[DECK_MAX_CARDS];
            struct model_result memo[DECK_MAX_CARDS] = {};
            struct model model = {.cards = cards, .count = (int)deck->count, .memo = memo};
            for (size_t i = 0; i < deck->count; i++)
                cards[i] = deck->cards[i];
            ck_assert(model_enable_option(&model, pair[0]->name) &&
                      model_enable_option(&model, pair[1]->name));
            const struct model_result expected = model_solve(&model, 0);
            ck_assert_msg(
                tally_equals(bug_simulator_predict_answer(&simulator, deck),
                             (struct tally){(size_t)expected.wins, (size_t)expected.losses,
                                            (size_t)expected.ties}),
                "%s with %s", pair[0]->name, pair[1]->name);
        }
    }
    deck_list_free(&list);
}

static const char *const bug_pairs[][2] = {
    {"whole-deck hit-soft-17", "whole-deck hit-soft-17"},
    {"most-draws wraps-to-second-card", "most-draws wraps-to-second-card"},
    {"bust-loses needs-four-cards", "bust-loses needs-four-cards"},
    {"stop-at-21 draw-limit", "stop-at-21 draw-limit"},
    {"deal-in-pairs swapped-losses-and-ties", "deal-in-pairs swapped-losses-and-ties"},
    {"house-stands-on-16 all-aces-alike", "house-stands-on-16 all-aces-alike"},
    {"extra-game stops-at-a-tie", "extra-game stops-at-a-tie"},
    {"hit-soft-17 ace-low", "ace-low"}, /* ace-low masks hit-soft-17 */
    {"tries-18-draws", "draw-limit"},
    {"bust-loses crashes-at-500", "bust-loses"},
};

START_TEST(bug_pairs_are_diagnosed)
{
    check_fake("", bug_pairs[_i][0], 1);
    ck_assert_str_eq(get_reported_causes(), bug_pairs[_i][1]);
}

static const char *const unknown_bugs[][2] = {
    {"misreads-two-9s", "wrong only when the deck has a card of 9"},
    {"misreads-two-9s hit-soft-17", "No known mistake"},
    {"ace-low bust-loses deal-in-pairs", "No known mistake"},
    {"wrong-past-100", "wrong only when the deck has 10"},
    {"keeps-wins", "right alone, but not after the first"},
    {"crashes-at-500", "no answer for this deck of 500 cards"},
    {"refuses-4-cards", "no answer for this deck of 4 cards"},
    {"holds-100", "The smallest deck found that it gets wrong: Input: 1"},
    {"counts-from-0", "misnumbered"},
    {"no-labels", "Expected: Case 1: wins=0, losses=0, ties=2 Actual: Case 1: 0 0 2"},
};

START_TEST(unknown_bug_fails_without_a_diagnosis)
{
    check_fake("", unknown_bugs[_i][0], 1);
    write_file("report", report.bytes);
    const char *text = shell_run_ok("tr -s '\\n ' ' ' <report");
    ASSERT_CONTAINS(text, unknown_bugs[_i][1]);
    ASSERT_NOT_CONTAINS(text, "Likely cause");
}

static const char *const partial_bugs[][2] = {
    {"counts-from-0", "Score: 90 of"},
    {"no-labels", "Score: 90 of"},
    {"crashes-at-500", "Score: 98.42 of"},
    {"hangs-at-500", "Score: 98.42 of"},
};

START_TEST(bug_fails_only_the_affected_cases)
{
    check_fake("--timeout 0.5", partial_bugs[_i][0], 1);
    ASSERT_CONTAINS(report.bytes, partial_bugs[_i][1]);
}

START_TEST(scores_are_exact_under_any_scale)
{
    check_fake("", "bust-loses", 1);
    const double percent = strtod(strstr(report.bytes, "Score: ") + strlen("Score: "), nullptr);
    write_file("rubric", "samples 0.1\nedge-cases 0.4\nsmall-decks 0.3\nlarge-decks 0.2\n");
    check_fake("--rubric rubric", "bust-loses", 1);
    ASSERT_CONTAINS(report.bytes, "0.1 of 0.1\n");
    ck_assert_double_eq_tol(strtod(strstr(report.bytes, "Score: ") + strlen("Score: "), nullptr),
                            percent / 100, 1e-9);
}

START_TEST(closest_cause_is_given_with_its_count)
{
    check_fake("--format json", "bust-loses wrong-at-500", 1);
    ASSERT_CONTAINS(report.bytes, "\"causes\":[]");
    ASSERT_CONTAINS(report.bytes, "\"closest_cause\":{\"name\":\"bust-loses\",\"count\":");
    check_fake("--format json", "misreads-two-9s", 1);
    ASSERT_CONTAINS(report.bytes, "\"closest_cause\":null");
}

START_TEST(wraparound_bug_reports_its_failure_condition)
{
    shell_run_ok("sed 's/cards.(start + i) %% len(cards)./(cards + [10] * 50)[start + i]/' "
                 "\"$SOURCE/tests/submissions/class/right.py\" >a.py");
    ASSERT_CONTAINS(shell_run("foresight check blackjack --format json --source a.py").out,
                    "\"wrong_only_when\":[\"the deck is reused");
}

/* Returns the report for right.py after `sed_script`, on one line. */
static const char *check_changed_python(const char *sed_script)
{
    write_file("change", sed_script);
    return shell_run("sed -f change \"$SOURCE/tests/submissions/class/right.py\" >a.py; "
                     "foresight check blackjack --rubric assignment --timeout 2 --source a.py 2>&1 "
                     "| tr -s '\\n ' ' '")
        .out;
}

START_TEST(crash_on_every_sample_is_diagnosed_and_is_no_refusal_or_prompt)
{
    const char *text = check_changed_python("s/(start + i) % len(cards)/start + i/");
    ASSERT_CONTAINS(text, "must reuse the deck from its first card.");
    ASSERT_CONTAINS(text, "FAIL large random decks: ");
    ASSERT_CONTAINS(text, "FAIL bad counts and cards get no answer 0 of 15");
    ASSERT_CONTAINS(text, "FAIL one prompt 0 of 5");
}

START_TEST(decks_after_the_first_fail_without_a_loop_over_decks)
{
    const struct shell_result run =
        shell_run("foresight check blackjack -- sh -c 'fake-blackjack | sed -n 1p'");
    ASSERT_CONTAINS(run.out, "samples: 1 of 3 right");
    ASSERT_CONTAINS(run.out, "edge cases: 1 of 101 right");
    ASSERT_CONTAINS(run.out, "of 524 decks got no answer.");
}

START_TEST(answers_without_reading_input_give_no_score)
{
    ASSERT_CONTAINS(check_changed_python("1i print('Case 1: wins=0, losses=0, ties=2'); exit()"),
                    "not graded: it prints answers without reading standard input");
}

/* Shell code that precedes a correct program, and the result of the item "prompt-once". */
static const char *const prompt_cases[][2] = {
    {"printf 'Decks: '", "ok    one prompt"},
    {"echo 'Decks: (0 to stop)' >&2", "ok    one prompt"},
    {"echo 'Blackjack: Project Two'", "note  one prompt"},
    {"echo 'Press Enter to exit' >&2", "note  one prompt"},
};

START_TEST(title_or_pause_is_not_a_prompt)
{
    ASSERT_CONTAINS(shell_run_ok("foresight check blackjack -- sh -c \"%s; fake-blackjack\"",
                                 prompt_cases[_i][0]),
                    prompt_cases[_i][1]);
}

/* Each command is correct for interactive input. */
static const char *const input_styles[][2] = {
    {"read -r line; echo $line | fake-blackjack", "all on one line"},
    {"while read -r n; do case $n in *\\ *) exit 1;; esac; echo $n; done | fake-blackjack",
     "one number to a line"},
    {"tr -s ' ' '\\n' | head -n 5000 | fake-blackjack", "ok    edge cases"},
    {"fake-blackjack | tac | tac", "ok    edge cases"},
};

START_TEST(every_input_style_passes)
{
    write_file("program", input_styles[_i][0]);
    ASSERT_CONTAINS(shell_run_ok("foresight check blackjack --allow \"$BUILD\" -- sh program"),
                    input_styles[_i][1]);
}

static const struct {
    const char *output;
    size_t number;
} output_formats[] = {
    {"Case 7: 1 win, 3 ties, 2 losses", 7},
    {"Enter the decks, and then 0:\nCASE 7\n  Games won: 1\n  Games tied: 3\n  Games lost: 2\n", 7},
    {"7. W=1 L=2 T=3", 7},
    {"7: 1 wins 2 losses 3 draws", 7},
    {"Deck 7 -> wins +1 | loses +2 | pushes +3", 7},
    {"so far wins=0 losses=0 ties=1\nCase 7:wins=1.0,losses=2,ties=3", 7},
    {"Case | Wins | Ties | Losses\n-----\n7 | 1 | 3 | 2\n", 7},
    {"Case 7\nGame 1: house wins\nGame 2: you win\nGame 3: tie\nPlayer wins: 1, Ties: 3, Dealer's "
     "wins: 2",
     7},
    {"wins=1, losses=2, ties=3", 0},
};

START_TEST(output_parser_accepts_unambiguous_formats)
{
    struct buffer output = {};
    buffer_append(&output, output_formats[_i].output);
    struct answer_list answers = output_parse_answers(&output);
    ck_assert_uint_eq(answers.count, 1);
    ck_assert_uint_eq(answers.items[0].case_number, output_formats[_i].number);
    ck_assert(tally_equals(answers.items[0].tally, (struct tally){1, 2, 3}));
    answer_list_free(&answers);
    buffer_free(&output);
}

START_TEST(assignment_rubric_scores_validation_and_prompt)
{
    check_fake("--rubric assignment", "", 1);
    ASSERT_CONTAINS(report.bytes, "FAIL  bad counts and cards get no answer");
    ASSERT_CONTAINS(report.bytes, "Score: 80 of 100.");
    check_fake("--rubric assignment", "chatty", 1);
    ASSERT_CONTAINS(report.bytes, "It must prompt once");
    shell_run_ok(
        "foresight check blackjack --rubric assignment -- sh -c 'echo Enter the decks, then "
        "enter 0:; exec foresight solve'");
}

void add_tests(void)
{
    ADD_TEST(correct_program_passes_with_any_spacing);
    add_loop_test(known_bug_is_diagnosed_with_a_small_counterexample, 0, (int)known_bug_count);
    add_loop_test(bug_simulator_matches_model_for_single_bugs_and_pairs, 0, (int)known_bug_count);
    ADD_TABLE_TEST(bug_pairs_are_diagnosed, bug_pairs);
    ADD_TABLE_TEST(bug_fails_only_the_affected_cases, partial_bugs);
    ADD_TEST(scores_are_exact_under_any_scale);
    ADD_TEST(closest_cause_is_given_with_its_count);
    ADD_TEST(wraparound_bug_reports_its_failure_condition);
    ADD_TEST(crash_on_every_sample_is_diagnosed_and_is_no_refusal_or_prompt);
    ADD_TEST(decks_after_the_first_fail_without_a_loop_over_decks);
    ADD_TEST(answers_without_reading_input_give_no_score);
    ADD_TABLE_TEST(title_or_pause_is_not_a_prompt, prompt_cases);
    ADD_TABLE_TEST(every_input_style_passes, input_styles);
    ADD_TABLE_TEST(output_parser_accepts_unambiguous_formats, output_formats);
    ADD_TEST(assignment_rubric_scores_validation_and_prompt);
    ADD_TABLE_TEST(unknown_bug_fails_without_a_diagnosis, unknown_bugs);
}
