/* Runs a student's program against an assignment's tests, within a time budget. */
#ifndef GRADER_CHECK_H
#define GRADER_CHECK_H

#include <stdint.h>

#include "base/error.h"
#include "grader/check_result.h"
#include "grader/rubric.h"
#include "grader/submission/submission.h"
#include "process/subprocess.h"

struct assignment;

/* Options that apply to every submission of a class. */
struct check_settings {
    const struct assignment *assignment;
    struct rubric rubric;
    const char *rubric_path; /* the value of --rubric; may be nullptr */
    uint64_t seed;
    double timeout_seconds;
    bool requires_exact_output;
    const char *mars_jar_path; /* absolute; nullptr selects spim */
    const char *build_command; /* shell code; may be nullptr */
    const char *run_command;   /* shell code that replaces the built-in languages; may be nullptr */
    struct sandbox_policy *sandbox_policy;
    struct toolchain *toolchain;
    const char *source_argument; /* --source, for commands in a report; may be nullptr */
    void *context;               /* for the assignment */

    /* Called before each run with its 1-based number and its purpose. May be nullptr. */
    void (*show_progress)(int run_number, const char *activity);
};

/* State of one check in progress. */
struct check {
    const struct check_settings *settings;
    struct check_result *result;
    const struct submission *submission; /* nullptr if a command was given */
    struct subprocess_spec program;
    int run_count;
    bool has_hung; /* a run timed out or exceeded the output limit */
    bool has_excessive_output;
    size_t max_output_size;  /* in bytes, over the runs that exited normally */
    bool has_succeeded;      /* some run has exited with status 0 */
    double overhead_seconds; /* spent on runs that exceeded a limit, and on isolating the cause */
    double max_run_seconds;  /* over the runs that exited normally */
};

struct assignment {
    const char *name;
    const char *summary;
    struct rubric_item_specs item_specs;
    struct submission_spec handout;
    size_t sample_item_count; /* leading items that rank a submission's programs; 0 for all */
    /* Runs the program with check_run() and scores the rubric items, which start as skipped. */
    void (*run_tests)(struct check *check);
};

/* Terminated by nullptr. Defined in registry.c. */
extern const struct assignment *const assignments[];

/* If `name` is nullptr, fails with an error that lists the assignments. */
[[nodiscard]] bool assignment_find(const char *name, const struct assignment **assignment,
                                   struct error *error);

/* Call these three with signals deferred. After an interrupt, the result is invalid. */
struct check_result check_command_line(const struct check_settings *settings, char *const *command);
/* Copies the submission at `path`, and uses the settings' commands in the copy. */
struct check_result check_with_commands(const struct check_settings *settings, const char *path,
                                        const char *class_directory);
/* Builds and checks `main`, one of `files`. The program cannot read `class_directory`. */
struct check_result check_program(const struct check_settings *settings,
                                  const struct source_files *files, const struct source_file *main,
                                  const char *class_directory);

/* Returns a result in which every rubric item is skipped. */
struct check_result check_create_result(const struct check_settings *settings, bool is_mips);

/* Uses the short timeout after the first hang, so that all hangs cost under three timeouts. */
struct subprocess_result check_run(struct check *check, const char *activity,
                                   struct subprocess_input input);
/* For `input` on which a correct program may block indefinitely. */
struct subprocess_result check_run_with_short_timeout(struct check *check, const char *activity,
                                                      struct subprocess_input input);

/* Restores the full timeout, unless `retained_run` (may be nullptr) exceeded a limit. */
void check_reset_hang_state(struct check *check, const struct subprocess_result *retained_run);

bool check_is_mips(const struct check *check);

/* Returns the unused part of the budget for `overhead_seconds`. */
double check_get_remaining_seconds(const struct check *check);
/* Whether grading is active, and another hang would leave `reserved_seconds` of the budget. */
bool check_has_time_for_run(const struct check *check, double reserved_seconds);
/* Equivalent to check_has_time_for_run(check, 0). */
bool check_can_continue(const struct check *check);

#endif
