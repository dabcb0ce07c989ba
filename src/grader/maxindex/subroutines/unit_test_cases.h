/* The test cases that call each subroutine in isolation, with their expected results. */
#ifndef GRADER_MAXINDEX_SUBROUTINES_UNIT_TEST_CASES_H
#define GRADER_MAXINDEX_SUBROUTINES_UNIT_TEST_CASES_H

#include <stddef.h>
#include <stdint.h>

#include "grader/maxindex/rubric_items.h"
#include "mips/call_harness.h"

constexpr int UNIT_TEST_MAX_VALUES = 8;

struct unit_test_case {
    enum lab_subroutine subroutine;
    int32_t values[UNIT_TEST_MAX_VALUES]; /* zero-terminated */
    int32_t score;
    int32_t selection;
    const char *input;
    int32_t expected_score;
    bool is_correct_guess;
};

extern const struct unit_test_case unit_test_cases[];
extern const size_t unit_test_case_count;

size_t unit_test_get_max_index(const struct unit_test_case *test_case);
/* Whether some value is -1, which never occurs in a program that shrinks its array. */
bool unit_test_has_removed_values(const struct unit_test_case *test_case);
bool unit_test_is_won(const struct unit_test_case *test_case);

/* `is_swapped` orders make_bet's two arguments as the course's test file does. */
struct mips_call unit_test_build_call(const struct unit_test_case *test_case, bool is_swapped);

/* The same call, with the callees in the bit set `stubs` replaced by correct stubs. */
struct mips_call unit_test_build_stubbed_call(const struct unit_test_case *test_case,
                                              bool is_swapped, unsigned stubs);

#endif
