#include "grader/maxindex/subroutines/unit_test_cases.h"

#include <string.h>

#include "base/macros.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/input_validation.h"
#include "mips/instrumentation.h"

#define DEFAULT_VALUES {23, 42, 100000, 14, 33, 8, 11}

constexpr int CALL_STEP_BUDGET = 4000;

const struct unit_test_case unit_test_cases[] = {
    {SUBROUTINE_FIND_MAX, .values = DEFAULT_VALUES},
    {SUBROUTINE_FIND_MAX, .values = {44, 21, 30}},
    {SUBROUTINE_FIND_MAX, .values = {12, 5, 42, INT32_MAX}},
    {SUBROUTINE_FIND_MAX, .values = {1}},
    {SUBROUTINE_FIND_MAX, .values = {INT32_MAX, -1, 5}},
    {SUBROUTINE_FIND_MAX, .values = {-1, 7, -1, 19, 3, -1}},

    {SUBROUTINE_PRINT_ARRAY, .values = DEFAULT_VALUES},
    {SUBROUTINE_PRINT_ARRAY, .values = {2019}},
    {SUBROUTINE_PRINT_ARRAY, .values = {-1, 21, -1}},

    {SUBROUTINE_WIN_OR_LOSE, .values = DEFAULT_VALUES, .score = 1},
    {SUBROUTINE_WIN_OR_LOSE, .values = {1}, .score = 5000},
    {SUBROUTINE_WIN_OR_LOSE, .values = {-1, -1, 7}, .score = 100},
    {SUBROUTINE_WIN_OR_LOSE, .values = {1, -1, -1}, .score = 100},
    {SUBROUTINE_WIN_OR_LOSE, .values = DEFAULT_VALUES, .score = 0},
    /* A program must recognize only one of these two wins. */
    {SUBROUTINE_WIN_OR_LOSE, .values = {-1, -1, -1}, .score = 100},
    {SUBROUTINE_WIN_OR_LOSE, .values = {}, .score = 100},

    {SUBROUTINE_MAKE_BET, .values = DEFAULT_VALUES, .score = 100, .input = "30\n4\n",
     .expected_score = 70},
    {SUBROUTINE_MAKE_BET, .values = DEFAULT_VALUES, .score = 100, .input = "25\n2\n",
     .expected_score = 125, .is_correct_guess = true},
    {SUBROUTINE_MAKE_BET, .values = {44, 21, 30}, .score = 60, .input = "7\n0\n",
     .expected_score = 67, .is_correct_guess = true},
    {SUBROUTINE_MAKE_BET, .values = {21, 30, 44}, .score = 60, .input = "9\n2\n",
     .expected_score = 69, .is_correct_guess = true},
    {SUBROUTINE_MAKE_BET, .values = {21, 30, 44}, .score = 60, .input = "61\n8\n0\n",
     .expected_score = 52},

    {SUBROUTINE_TAKE_TURN, .values = DEFAULT_VALUES, .score = 100, .selection = OPTION_BET,
     .input = "30\n4\n", .expected_score = 70},
    {SUBROUTINE_TAKE_TURN, .values = DEFAULT_VALUES, .score = 100, .selection = OPTION_BET,
     .input = "25\n2\n", .expected_score = 125},
    {SUBROUTINE_TAKE_TURN, .values = DEFAULT_VALUES, .score = 85, .selection = OPTION_CHEAT,
     .expected_score = 85},
    {SUBROUTINE_TAKE_TURN, .values = DEFAULT_VALUES, .score = 85, .selection = OPTION_QUIT},

    {SUBROUTINE_PLAY_GAME, .values = DEFAULT_VALUES, .score = 100, .input = "1\n30\n4\n2\n3\n",
     .expected_score = 70},
};

const size_t unit_test_case_count = COUNT_OF(unit_test_cases);

size_t unit_test_get_max_index(const struct unit_test_case *test_case)
{
    struct maxindex_array array = {.count = mips_get_array_length(test_case->values)};
    memcpy(array.values, test_case->values, sizeof test_case->values);
    return array_find_max_index(&array, array.count);
}

bool unit_test_has_removed_values(const struct unit_test_case *test_case)
{
    for (const int32_t *value = test_case->values; *value != 0; value++) {
        if (*value == VALUE_REMOVED)
            return true;
    }
    return false;
}

bool unit_test_is_won(const struct unit_test_case *test_case)
{
    return test_case->values[unit_test_get_max_index(test_case)] <= 0;
}

/* A take_turn with OPTION_QUIT has no result, and its `expected_score` is 0. */
static void set_expected_results(struct mips_call *call, const struct unit_test_case *test_case)
{
    const enum lab_subroutine subroutine = test_case->subroutine;
    if (subroutine == SUBROUTINE_FIND_MAX) {
        const size_t index = unit_test_get_max_index(test_case);
        call->expected_results[call->expected_result_count++] = (int32_t)index;
        call->expected_results[call->expected_result_count++] = test_case->values[index];
    } else if (subroutine == SUBROUTINE_MAKE_BET ||
               (subroutine == SUBROUTINE_TAKE_TURN && test_case->expected_score > 0)) {
        call->expected_results[call->expected_result_count++] = test_case->expected_score;
    }
}

struct mips_call unit_test_build_call(const struct unit_test_case *test_case, bool is_swapped)
{
    const enum lab_subroutine subroutine = test_case->subroutine;
    struct mips_call call = {
        .subroutine_index = subroutine,
        .arguments = {MIPS_ARRAY_ADDRESS, MIPS_UNUSED, MIPS_UNUSED, MIPS_UNUSED},
        .junk_registers = UINT32_MAX,
        .score = test_case->score,
        .input = test_case->input,
        .step_budget = CALL_STEP_BUDGET,
    };
    memcpy(call.values, test_case->values, sizeof test_case->values);
    if (subroutine == SUBROUTINE_PLAY_GAME || subroutine == SUBROUTINE_TAKE_TURN ||
        (subroutine == SUBROUTINE_MAKE_BET && is_swapped)) {
        call.arguments[0] = test_case->score;
        call.arguments[1] = MIPS_ARRAY_ADDRESS;
    } else if (subroutine == SUBROUTINE_MAKE_BET || subroutine == SUBROUTINE_WIN_OR_LOSE) {
        call.arguments[1] = test_case->score;
    }
    if (subroutine == SUBROUTINE_TAKE_TURN) {
        call.arguments[2] = (int32_t)mips_get_array_length(test_case->values);
        call.arguments[3] = test_case->selection;
    }
    set_expected_results(&call, test_case);
    return call;
}

struct mips_call unit_test_build_stubbed_call(const struct unit_test_case *test_case,
                                              bool is_swapped, unsigned stubs)
{
    constexpr int32_t PRINT_STRING_SYSCALL = 4;
    struct mips_call call = unit_test_build_call(test_case, is_swapped);
    call.stub_set = stubs;
    for (size_t i = 0; i < MIPS_MAX_SUBROUTINES; i++)
        call.stub_results[i][0] = call.stub_results[i][1] = MIPS_UNUSED;
    call.stub_results[SUBROUTINE_TAKE_TURN][0] = test_case->expected_score;
    call.stub_results[SUBROUTINE_MAKE_BET][0] = test_case->expected_score;
    call.stub_results[SUBROUTINE_FIND_MAX][0] = (int32_t)unit_test_get_max_index(test_case);
    call.stub_results[SUBROUTINE_FIND_MAX][1] =
        test_case->values[unit_test_get_max_index(test_case)];
    /* Printing overwrites $v0, so a caller cannot keep the score there. */
    call.stub_results[SUBROUTINE_PRINT_ARRAY][0] = PRINT_STRING_SYSCALL;
    if (test_case->subroutine == SUBROUTINE_PLAY_GAME &&
        stubs & (SUBROUTINE_SET(SUBROUTINE_TAKE_TURN) | SUBROUTINE_SET(SUBROUTINE_MAKE_BET)))
        call.input = "1\n2\n3\n"; /* a stub reads no bet */
    return call;
}
