#include "grader/maxindex/subroutines/call_verifier.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/console_strings.h"
#include "games/maxindex/engine/input_validation.h"
#include "grader/maxindex/console/line_patterns.h"
#include "grader/maxindex/console/transcript_diff.h"
#include "grader/maxindex/rubric_items.h"
#include "grader/output_tokens.h"
#include "grader/text_diff.h"
#include "mips/instrumentation.h"

static bool report_problem(struct failure *failure, const char *format, ...) PRINTF_LIKE(2);

static bool report_problem(struct failure *failure, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&failure->problem, format, arguments);
    va_end(arguments);
    return false;
}

static void append_values(struct buffer *out, const int32_t *values)
{
    buffer_append(out, "[");
    for (size_t i = 0; values[i] != 0; i++)
        buffer_format(out, i > 0 ? " %d" : "%d", values[i]);
    buffer_append(out, "]");
}

void call_describe_setup(const struct mips_call *call, struct failure *failure)
{
    failure->is_call = true;
    buffer_format(&failure->setup, "%s with ", lab_subroutines.names[call->subroutine_index]);
    for (int i = 0; i < MIPS_ARGUMENT_COUNT && call->arguments[i] != MIPS_UNUSED; i++) {
        buffer_format(&failure->setup, "%s$a%d = ", i > 0 ? ", " : "", i);
        if (call->arguments[i] == MIPS_ARRAY_ADDRESS)
            append_values(&failure->setup, call->values);
        else
            buffer_format(&failure->setup, "%d", call->arguments[i]);
    }
    if (call->input != nullptr)
        buffer_append(&failure->input, call->input);
}

static bool verify_register(struct failure *failure, const char *name, const char *description,
                            int32_t expected, int32_t actual)
{
    if (expected == actual)
        return true;
    buffer_format(&failure->expected, "%s = %d", name, expected);
    const char *junk_register = mips_find_junk_register(actual);
    if (junk_register != nullptr && strcmp(junk_register, name) == 0)
        buffer_format(&failure->actual, "%s was never set", name);
    else if (junk_register != nullptr)
        buffer_format(&failure->actual, "%s holds junk from %s, which was never set", name,
                      junk_register);
    else if (actual == MIPS_ARRAY_ADDRESS)
        buffer_format(&failure->actual, "%s = the array's address", name);
    else
        buffer_format(&failure->actual, "%s = %d", name, actual);
    return report_problem(failure, "%s must be %s.", name, description);
}

static bool report_array_mismatch(struct failure *failure, const int32_t *expected,
                                  const int32_t *actual, const char *problem)
{
    append_values(&failure->expected, expected);
    append_values(&failure->actual, actual);
    return report_problem(failure, "%s", problem);
}

static bool verify_array_unchanged(const struct unit_test_case *test_case,
                                   const struct mips_outcome *outcome, struct failure *failure)
{
    return memcmp(test_case->values, outcome->values, sizeof test_case->values) == 0 ||
           report_array_mismatch(failure, test_case->values, outcome->values,
                                 "This call must leave the array as it was.");
}

static bool has_entered(const struct mips_outcome *outcome, enum lab_subroutine subroutine)
{
    for (size_t i = 0; i < outcome->entry_count; i++) {
        if (outcome->entries[i].subroutine_index == subroutine)
            return true;
    }
    return false;
}

static bool verify_no_fault(const struct mips_outcome *outcome, struct failure *failure)
{
    return outcome->status != MIPS_CALL_FAULTED ||
           report_problem(failure, "%s", buffer_get_text(&outcome->fault_message));
}

static bool verify_returned(const struct mips_outcome *outcome, struct failure *failure)
{
    return verify_no_fault(outcome, failure) &&
           (outcome->status == MIPS_CALL_RETURNED ||
            report_problem(failure, "It ends the program, where it must return with jr $ra."));
}

/* A fault is reported in place of the call that it prevented. */
static bool verify_called(const struct mips_outcome *outcome, enum lab_subroutine callee,
                          struct failure *failure)
{
    return has_entered(outcome, callee) ||
           (verify_no_fault(outcome, failure) &&
            report_problem(failure, "It must call %s, and does not.",
                           lab_subroutines.names[callee]));
}

static bool verify_max_index(const struct unit_test_case *test_case,
                             const struct mips_outcome *outcome, struct failure *failure)
{
    return verify_returned(outcome, failure) &&
           verify_register(failure, "$v0", "the index of the largest value",
                           (int32_t)unit_test_get_max_index(test_case), outcome->v0) &&
           verify_array_unchanged(test_case, outcome, failure);
}

static bool verify_max_value(const struct unit_test_case *test_case,
                             const struct mips_outcome *outcome, struct failure *failure)
{
    return verify_returned(outcome, failure) &&
           verify_register(failure, "$v1", "the largest value",
                           test_case->values[unit_test_get_max_index(test_case)], outcome->v1);
}

static bool verify_print_array(const struct unit_test_case *test_case,
                               const struct mips_outcome *outcome, struct failure *failure)
{
    if (!verify_returned(outcome, failure))
        return false;
    struct buffer expected = {};
    buffer_append(&expected, CONSOLE_CHEATER "\n");
    for (size_t i = 0; test_case->values[i] != 0; i++)
        buffer_format(&expected, "%zu: %d\n", i, test_case->values[i]);
    struct transcript_diff diff = transcript_diff_compute(&expected, &outcome->output);
    bool ok = true;
    for (size_t i = 0; ok && i < diff.mismatch_count; i++) {
        /* The console items check the heading. */
        ok = diff.mismatches[i].line != LINE_ROW;
        diff.mismatches[i].is_after_game_over = false; /* a single call has no GAME OVER */
        if (!ok)
            line_mismatch_explain(&diff.mismatches[i], failure);
    }
    transcript_diff_free(&diff);
    buffer_free(&expected);
    return ok && verify_array_unchanged(test_case, outcome, failure);
}

static const char *describe_game_result(bool is_won, bool is_lost)
{
    if (is_won)
        return is_lost ? "both endings" : CONSOLE_WON;
    return is_lost ? CONSOLE_LOST : "nothing";
}

/* Verifies that `announcement`, LINE_WON or LINE_LOST, is printed if and only if expected. */
static bool verify_announcement(const struct unit_test_case *test_case,
                                const struct mips_outcome *outcome, enum lab_line announcement,
                                struct failure *failure)
{
    struct output_tokens tokens = output_tokens_split(span_from_buffer(&outcome->output));
    const bool announces_win = output_tokens_contain(&tokens, "won win* hooray");
    const bool announces_loss = output_tokens_contain(&tokens, "los*");
    const bool is_won = unit_test_is_won(test_case);
    const bool is_lost = test_case->score == 0;
    output_tokens_free(&tokens);
    const bool is_expected = announcement == LINE_WON ? is_won : is_lost;
    const bool is_announced = announcement == LINE_WON ? announces_win : announces_loss;
    if (is_expected && !verify_no_fault(outcome, failure))
        return false;
    if (is_announced == is_expected)
        return is_won || is_lost || announces_win || announces_loss ||
               verify_returned(outcome, failure);
    buffer_append(&failure->expected, describe_game_result(is_won, is_lost));
    buffer_append(&failure->actual, describe_game_result(announces_win, announces_loss));
    return report_problem(failure, "%s", line_specs[announcement].rule);
}

static bool verify_win(const struct unit_test_case *test_case, const struct mips_outcome *outcome,
                       struct failure *failure)
{
    return verify_announcement(test_case, outcome, LINE_WON, failure);
}

static bool verify_loss(const struct unit_test_case *test_case, const struct mips_outcome *outcome,
                        struct failure *failure)
{
    return verify_announcement(test_case, outcome, LINE_LOST, failure);
}

static size_t count_occurrences(const int32_t *values, int32_t value)
{
    size_t count = 0;
    for (; *values != 0; values++)
        count += *values == value;
    return count;
}

bool call_verify_shrinking(const struct unit_test_case *test_case,
                           const struct mips_outcome *outcome, struct failure *failure)
{
    int32_t remaining_values[UNIT_TEST_MAX_VALUES] = {};
    size_t size = 0;
    bool ok = true;
    for (size_t i = 0; test_case->values[i] != 0; i++) {
        if (i != unit_test_get_max_index(test_case)) {
            remaining_values[size++] = test_case->values[i];
            ok = ok && count_occurrences(outcome->values, test_case->values[i]) == 1;
        }
    }
    return (ok && mips_get_array_length(outcome->values) == size) ||
           report_array_mismatch(
               failure, remaining_values, outcome->values,
               "The array must lose its largest value and keep the others, in any order.");
}

static bool verify_bet_find_max(const struct unit_test_case *, const struct mips_outcome *outcome,
                                struct failure *failure)
{
    return verify_called(outcome, SUBROUTINE_FIND_MAX, failure);
}

static bool verify_bet_score(const struct unit_test_case *test_case,
                             const struct mips_outcome *outcome, struct failure *failure)
{
    return verify_returned(outcome, failure) &&
           verify_register(failure, "$v0", "the updated score", test_case->expected_score,
                           outcome->v0);
}

static bool verify_bet_array(const struct unit_test_case *test_case,
                             const struct mips_outcome *outcome, struct failure *failure)
{
    if (!verify_returned(outcome, failure))
        return false;
    if (!test_case->is_correct_guess)
        return verify_array_unchanged(test_case, outcome, failure);

    /* The extra-credit item verifies the contents of a shrunk array. */
    int32_t expected_values[UNIT_TEST_MAX_VALUES];
    memcpy(expected_values, test_case->values, sizeof expected_values);
    expected_values[unit_test_get_max_index(test_case)] = VALUE_REMOVED;
    const bool is_shrunk =
        mips_get_array_length(outcome->values) < mips_get_array_length(expected_values) &&
        count_occurrences(outcome->values, test_case->values[unit_test_get_max_index(test_case)]) ==
            0;
    return is_shrunk || memcmp(expected_values, outcome->values, sizeof expected_values) == 0 ||
           report_array_mismatch(
               failure, expected_values, outcome->values,
               "After a right guess, the largest value must become -1, or leave the array.");
}

/* Verifies that `option` calls its own subroutine, and not that of another option. */
static bool verify_dispatch(const struct unit_test_case *test_case,
                            const struct mips_outcome *outcome, enum maxindex_option option,
                            struct failure *failure)
{
    static const enum lab_subroutine callees[] = {[OPTION_BET] = SUBROUTINE_MAKE_BET,
                                                  [OPTION_CHEAT] = SUBROUTINE_PRINT_ARRAY,
                                                  [OPTION_QUIT] = SUBROUTINE_END_GAME};
    if (test_case->selection != (int32_t)option)
        return true;
    for (enum maxindex_option other = OPTION_BET; other <= OPTION_QUIT; other++) {
        /* An end_game after the right call may come from win_or_lose, and fails the return. */
        const bool is_checked =
            other != OPTION_QUIT || !has_entered(outcome, SUBROUTINE_WIN_OR_LOSE);
        if (other != option && is_checked && has_entered(outcome, callees[other]))
            return report_problem(failure, "It calls %s, and here it must not.",
                                  lab_subroutines.names[callees[other]]);
    }
    return verify_called(outcome, callees[option], failure);
}

static bool verify_turn_bet(const struct unit_test_case *test_case,
                            const struct mips_outcome *outcome, struct failure *failure)
{
    return verify_dispatch(test_case, outcome, OPTION_BET, failure);
}

static bool verify_turn_cheat(const struct unit_test_case *test_case,
                              const struct mips_outcome *outcome, struct failure *failure)
{
    return verify_dispatch(test_case, outcome, OPTION_CHEAT, failure);
}

static bool verify_turn_quit(const struct unit_test_case *test_case,
                             const struct mips_outcome *outcome, struct failure *failure)
{
    return verify_dispatch(test_case, outcome, OPTION_QUIT, failure);
}

static bool verify_turn_end_check(const struct unit_test_case *test_case,
                                  const struct mips_outcome *outcome, struct failure *failure)
{
    return test_case->selection != OPTION_BET ||
           verify_called(outcome, SUBROUTINE_WIN_OR_LOSE, failure);
}

static bool verify_turn_score(const struct unit_test_case *test_case,
                              const struct mips_outcome *outcome, struct failure *failure)
{
    return test_case->selection == OPTION_QUIT ||
           (verify_returned(outcome, failure) &&
            verify_register(failure, "$v0", "the score after the turn", test_case->expected_score,
                            outcome->v0));
}

/* Lists the direct calls of play_game. Omits nested calls, and loops to a subroutine's label. */
static size_t list_turns(const struct mips_outcome *outcome, struct mips_entry *turns)
{
    size_t count = 0;
    for (size_t i = 0; i < outcome->entry_count; i++) {
        const size_t callee = outcome->entries[i].subroutine_index;
        if ((callee == SUBROUTINE_WELCOME || callee == SUBROUTINE_PROMPT_OPTIONS ||
             callee == SUBROUTINE_TAKE_TURN) &&
            (count == 0 || turns[count - 1].subroutine_index != callee))
            turns[count++] = outcome->entries[i];
    }
    return count;
}

static bool verify_play_game(const struct unit_test_case *test_case,
                             const struct mips_outcome *outcome, struct failure *failure)
{
    const struct mips_entry expected_calls[] = {
        {SUBROUTINE_WELCOME, .a0 = (int32_t)mips_get_array_length(test_case->values)},
        {.subroutine_index = SUBROUTINE_PROMPT_OPTIONS},
        {SUBROUTINE_TAKE_TURN, test_case->score, OPTION_BET},
        {.subroutine_index = SUBROUTINE_PROMPT_OPTIONS},
        {SUBROUTINE_TAKE_TURN, test_case->expected_score, OPTION_CHEAT},
        {.subroutine_index = SUBROUTINE_PROMPT_OPTIONS},
        {SUBROUTINE_TAKE_TURN, test_case->expected_score, OPTION_QUIT},
    };
    struct mips_entry turns[MIPS_MAX_ENTRIES];
    const size_t count = list_turns(outcome, turns);
    for (size_t i = 0; i < COUNT_OF(expected_calls); i++) {
        const char *name = lab_subroutines.names[expected_calls[i].subroutine_index];
        if (i == count && !verify_no_fault(outcome, failure))
            return false;
        if (i == count || turns[i].subroutine_index != expected_calls[i].subroutine_index)
            return report_problem(
                failure,
                "It must call welcome once, and then prompt_options and take_turn in "
                "turn. Its call number %zu is not of %s.",
                i + 1, name);
        if (expected_calls[i].subroutine_index == SUBROUTINE_WELCOME &&
            !verify_register(failure, "welcome's $a0", "the size of the array",
                             expected_calls[i].a0, turns[i].a0))
            return false;
        if (expected_calls[i].subroutine_index == SUBROUTINE_TAKE_TURN &&
            !(verify_register(failure, "take_turn's $a0", "the score as the last turn returned it",
                              expected_calls[i].a0, turns[i].a0) &&
              verify_register(failure, "take_turn's $a3", "the player's selection",
                              expected_calls[i].a3, turns[i].a3)))
            return false;
    }
    return true;
}

const struct criterion_spec criteria[CRITERION_COUNT] = {
    [CRITERION_GAMEPLAY] = {SUBROUTINE_PLAY_GAME, "executes the gameplay", verify_play_game},
    [CRITERION_TURN_BET] = {SUBROUTINE_TAKE_TURN, "invokes make_bet for option 1", verify_turn_bet},
    [CRITERION_TURN_CHEAT] = {SUBROUTINE_TAKE_TURN, "invokes print_array for option 2",
                              verify_turn_cheat},
    [CRITERION_TURN_QUIT] = {SUBROUTINE_TAKE_TURN, "invokes end_game for option 3",
                             verify_turn_quit},
    [CRITERION_TURN_ENDING] = {SUBROUTINE_TAKE_TURN, "invokes win_or_lose after each bet",
                               verify_turn_end_check},
    [CRITERION_TURN_SCORE] = {SUBROUTINE_TAKE_TURN, "returns the score", verify_turn_score},
    [CRITERION_BET_FIND_MAX] = {SUBROUTINE_MAKE_BET, "invokes find_max", verify_bet_find_max},
    [CRITERION_BET_SCORE] = {SUBROUTINE_MAKE_BET, "updates the score", verify_bet_score},
    [CRITERION_BET_ARRAY] = {SUBROUTINE_MAKE_BET, "updates the array", verify_bet_array},
    [CRITERION_MAX_INDEX] = {SUBROUTINE_FIND_MAX, "returns the index", verify_max_index},
    [CRITERION_MAX_VALUE] = {SUBROUTINE_FIND_MAX, "returns the value", verify_max_value},
    [CRITERION_LISTING] = {SUBROUTINE_PRINT_ARRAY, "prints the array", verify_print_array},
    [CRITERION_WIN] = {SUBROUTINE_WIN_OR_LOSE, "identifies a win", verify_win},
    [CRITERION_LOSS] = {SUBROUTINE_WIN_OR_LOSE, "identifies a loss", verify_loss},
};

bool call_verify_stack(const struct mips_outcome *outcome, struct failure *failure)
{
    if (outcome->stack_pointer_delta != 0)
        return report_problem(failure, "It returns with $sp %ld bytes %s",
                              labs(outcome->stack_pointer_delta),
                              outcome->stack_pointer_delta < 0
                                  ? "lower than it was. Every push needs its pop, on every way out."
                                  : "higher than it was. It pops more than it pushed.");
    for (int i = 0; i < MIPS_SAVED_REGISTER_COUNT; i++) {
        if (outcome->changed_saved_registers & 1U << i)
            return report_problem(
                failure,
                "It returns with $s%d changed. Push an $s register before using it, and "
                "pop it before jr $ra.",
                i);
    }
    return !outcome->overwrote_stack ||
           report_problem(
               failure,
               "It writes over its caller's part of the stack, which starts at 0($sp) on entry. "
               "Lower $sp first, and store only in the room that this makes.");
}
