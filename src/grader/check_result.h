/* The result of a check: rubric item scores, failures and diagnosis. Reports are views of it. */
#ifndef GRADER_CHECK_RESULT_H
#define GRADER_CHECK_RESULT_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/macros.h"
#include "base/string_list.h"
#include "grader/rubric.h"
#include "grader/text_diff.h"
#include "process/subprocess.h"

/* A failed test case. Any field may be empty. */
struct failure {
    struct buffer problem; /* one sentence that describes the failure */
    struct buffer setup;   /* the run's environment, or the subroutine call */
    bool is_call;
    struct buffer input;
    struct buffer expected;
    struct buffer actual;
    struct subprocess_result abnormal_run; /* its termination is reported; has no stdout */
    struct buffer advice;
    struct buffer replay_command; /* steps through the case */
};

enum rubric_item_status {
    RUBRIC_ITEM_SKIP,
    RUBRIC_ITEM_PASS,
    RUBRIC_ITEM_FAIL,
};

extern const char *const rubric_item_status_names[];

struct rubric_item {
    const struct rubric_item_spec *spec;
    double weight;
    enum rubric_item_status status;
    size_t case_count; /* 0 if the item is a single case */
    size_t passed_case_count;
    bool cases_are_criteria; /* the cases are the handout's criteria, not tests */
    size_t skipped_case_count;
    struct failure failure;
    bool uses_counterexample; /* the result's `counterexample` represents this failure */
    /* The item whose failure caused this one to fail or be skipped, or nullptr. */
    const struct rubric_item_spec *root_cause;
    bool is_unimplemented;     /* its part of the template is not filled in */
    struct buffer skip_reason; /* one sentence, if skipped without a `root_cause` */
};

/* A known bug that, together with the result's other causes, predicts every answer. */
struct cause {
    const char *name;
    const char *explanation;
    const char *correction;
    const char *lesson_command; /* demonstrates the correct rule */
};

/* A known bug that predicts nearly all of the wrong answers, but not every answer. */
struct closest_cause {
    struct cause cause; /* `name` is nullptr if no bug is close */
    size_t predicted_count;
    size_t wrong_count;
};

enum grading_status {
    GRADING_DONE,
    GRADING_DOES_NOT_BUILD,
    GRADING_NO_PROGRAM,        /* no submitted file is identifiable as the program */
    GRADING_ENVIRONMENT_ERROR, /* the command, compiler or simulator failed */
};

constexpr int RESULT_MAX_CAUSES = 2;
constexpr int RESULT_MAX_CONDITIONS = 3;
constexpr size_t RESULT_MAX_QUOTE_LENGTH = 300; /* of a line of output in `abort_reason` */

struct check_result {
    const char *game;
    enum grading_status grading;
    struct buffer source_path;         /* the graded file or directory; empty for a command */
    struct string_list other_programs; /* the submission's other programs */
    struct buffer abort_reason;        /* why grading stopped, or the compiler's output */

    struct buffer assumption; /* the program variant that the check assumed, if any */
    struct rubric_item items[MAX_RUBRIC_ITEMS];
    size_t item_count;

    struct failure counterexample; /* one small case that represents all the wrong answers */
    bool was_diagnosed;
    struct cause causes[RESULT_MAX_CAUSES];
    size_t cause_count;
    struct closest_cause closest_cause; /* set only if `cause_count` is 0 */
    struct buffer failure_conditions[RESULT_MAX_CONDITIONS];
    size_t condition_count;

    bool has_leaked_processes;
    int exit_status;       /* the last non-zero status */
    struct buffer summary; /* "12 of 12 rubric items passed" */
};

/* Records `status` and the abort reason, unless already aborted. Returns false, like FAIL(). */
bool result_abort_grading(struct check_result *result, enum grading_status status,
                          const char *format, ...) PRINTF_LIKE(3);
bool result_abort_with_error(struct check_result *result, enum grading_status status,
                             const struct error *error);

/* Resets every rubric item to skipped. */
void result_clear_scores(struct check_result *result);

/* Only a program that ran has a score. */
bool grading_has_score(enum grading_status status);
/* Whether the program was graded or failed to build. Otherwise the check could not be made. */
bool result_has_verdict(const struct check_result *result);
/* Whether grading finished and every required rubric item passed. */
bool result_has_passed(const struct check_result *result);
/* "pass", "fail", "does-not-build" or "not-graded". */
const char *result_get_status_name(const struct check_result *result);

/* Returns the fraction of the cases of `item` that passed, from 0 to 1. */
double rubric_item_get_pass_fraction(const struct rubric_item *item);
double rubric_item_get_score(const struct rubric_item *item);
/* Returns the weight of `item`, or 0 for extra credit. */
double rubric_item_get_max_score(const struct rubric_item *item);
double result_get_score(const struct check_result *result);
double result_get_max_score(const struct check_result *result);
/* Appends `score`, rounded to four digits of `scale`. A lower score never rounds to `max_score`. */
void score_format(struct buffer *out, double score, double max_score, double scale);
/* Appends the failure conditions, such as "the deck is reused, and a game is tied". */
void result_append_conditions(struct buffer *out, const struct check_result *result);
void result_free(struct check_result *result);

/* Marks `item` as passed if it is still skipped. It may fail later. */
void rubric_item_pass_by_default(struct rubric_item *item);
/* Marks `item` as failed. Returns the failure to fill in, or nullptr if it had already failed. */
struct failure *rubric_item_fail(struct rubric_item *item);

void failure_free(struct failure *failure);
void failure_set_abnormal_run(struct failure *failure, const struct subprocess_result *run);
/* Copies the two lines that differ. */
void failure_set_diff(struct failure *failure, struct text_diff diff);

#endif
