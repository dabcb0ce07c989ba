/* Runs a compiler, and distinguishes a build error in the source from a broken compiler. */
#ifndef GRADER_SUBMISSION_COMPILER_H
#define GRADER_SUBMISSION_COMPILER_H

#include "base/string_list.h"
#include "grader/check_result.h"
#include "process/sandbox/sandbox.h"

constexpr double BUILD_TIMEOUT_SECONDS = 60; /* for each run of a compiler or an assembler */
constexpr size_t MAX_BUILD_COMMANDS = 12;

struct build_plan {
    struct string_list commands[MAX_BUILD_COMMANDS]; /* tried in order, until one succeeds */
    size_t command_count;
    /* If all fail, the first `reportable_count` are compared, and the fewest errors reported. */
    size_t reportable_count;

    /* A valid source. If `control_command` fails on it too, the environment is at fault. */
    struct string_list control_command; /* without `control_path` */
    const char *control_path;
    const char *control_source;
};

bool compiler_succeeds(const struct sandbox *sandbox, const struct string_list *command);

/* Frees `plan`. Aborts grading and returns false if no command succeeds. */
bool compiler_execute_plan(const struct sandbox *sandbox, struct build_plan *plan,
                           struct check_result *result);

#endif
