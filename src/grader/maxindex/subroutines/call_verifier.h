/* Verifies the outcome of one subroutine call against the criteria of the lab's handout. */
#ifndef GRADER_MAXINDEX_SUBROUTINES_CALL_VERIFIER_H
#define GRADER_MAXINDEX_SUBROUTINES_CALL_VERIFIER_H

#include "grader/check_result.h"
#include "grader/maxindex/subroutines/unit_test_cases.h"
#include "mips/call_harness.h"

enum criterion {
    CRITERION_GAMEPLAY,
    CRITERION_TURN_BET,
    CRITERION_TURN_CHEAT,
    CRITERION_TURN_QUIT,
    CRITERION_TURN_ENDING,
    CRITERION_TURN_SCORE,
    CRITERION_BET_FIND_MAX,
    CRITERION_BET_SCORE,
    CRITERION_BET_ARRAY,
    CRITERION_MAX_INDEX,
    CRITERION_MAX_VALUE,
    CRITERION_LISTING,
    CRITERION_WIN,
    CRITERION_LOSS,
    CRITERION_COUNT,
};

/* Each verifier returns false and fills in `failure` if the call was wrong. */

/* A requirement of the handout. The criteria of a subroutine share its weight equally. */
struct criterion_spec {
    enum lab_subroutine subroutine;
    const char *name;
    /* Accepts any test case of `subroutine`, and passes one that does not test the criterion. */
    bool (*verify)(const struct unit_test_case *test_case, const struct mips_outcome *outcome,
                   struct failure *failure);
};

extern const struct criterion_spec criteria[CRITERION_COUNT];

/* For a call that returned. */
bool call_verify_stack(const struct mips_outcome *outcome, struct failure *failure);

/* For a right guess in make_bet, after which the array changed its size. */
bool call_verify_shrinking(const struct unit_test_case *test_case,
                           const struct mips_outcome *outcome, struct failure *failure);

/* Sets the setup and the input of `failure` to those of `call`. */
void call_describe_setup(const struct mips_call *call, struct failure *failure);

#endif
