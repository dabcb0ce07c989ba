/* Finds the rubric items that fail only as a consequence of another item's fault. */
#ifndef GRADER_MAXINDEX_ROOT_CAUSES_H
#define GRADER_MAXINDEX_ROOT_CAUSES_H

#include "grader/check_result.h"
#include "grader/maxindex/console/line_patterns.h"
#include "grader/maxindex/rubric_items.h"
#include "grader/maxindex/subroutines/call_verifier.h"
#include "mips/call_harness.h"

enum symptom_kind {
    SYMPTOM_NONE,
    SYMPTOM_TEXT,         /* a line is missing or misworded, and the game continues */
    SYMPTOM_NUMBER,       /* a line has a wrong number */
    SYMPTOM_CONTROL_FLOW, /* another line is printed in place of the expected one */
    SYMPTOM_EARLY_STOP,   /* the output ends before the expected line */
    SYMPTOM_NO_EXIT,      /* the program does not exit after GAME OVER */
};

/* The first mismatch with the expected transcript that led to a rubric item's failure. */
struct symptom {
    enum symptom_kind kind;
    unsigned line_set; /* bit set of the expected line and the actual line, if any */
};

struct cause_evidence {
    struct symptom symptoms[LAB_CONSOLE_ITEM_COUNT];
    /* For each criterion that fails with the student's own callees, the item at fault. */
    const struct rubric_item_spec *criterion_causes[CRITERION_COUNT];
    /* For each subroutine, its first call that fails or else a typical one. */
    struct mips_call example_calls[LAB_GRADED_SUBROUTINE_COUNT];
    unsigned failing_call_set; /* bit set of the subroutines whose example fails */
};

/* Sets `root_cause` in the items of `result`. A root cause never has a root cause itself. */
void root_causes_assign(struct check_result *result, const struct cause_evidence *evidence);

#endif
