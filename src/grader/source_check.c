#include "grader/source_check.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "grader/submission/candidates.h"
#include "grader/submission/file_roles.h"
#include "grader/submission/source_files.h"
#include "process/sandbox/paths.h"

/* Compared lexicographically; greater is better. */
struct quality {
    double sample_pass_fraction; /* independent of the rubric's weights */
    bool is_not_auxiliary;
    /* A program that does not build ranks above a stub that runs and fails every sample. */
    bool needs_review;
    double score;
};

static struct quality compute_quality(const struct assignment *assignment,
                                      const struct source_file *main,
                                      const struct check_result *result)
{
    struct quality quality = {
        .is_not_auxiliary = !source_file_is_auxiliary(main),
        .needs_review = result->grading != GRADING_DONE,
        .score = result_get_score(result),
    };
    const size_t count =
        assignment->sample_item_count > 0 ? assignment->sample_item_count : result->item_count;
    for (const struct rubric_item *item = result->items; item < result->items + count; item++) {
        /* The samples item has a `case_count` of 0 if only the output format is wrong. */
        const double pass_fraction = item->case_count == 0 && item->passed_case_count > 0
                                         ? 1
                                         : rubric_item_get_pass_fraction(item);
        quality.sample_pass_fraction += pass_fraction / (double)count;
    }
    return quality;
}

static bool is_better(struct quality quality, struct quality other)
{
    if (quality.sample_pass_fraction != other.sample_pass_fraction)
        return quality.sample_pass_fraction > other.sample_pass_fraction;
    if (quality.is_not_auxiliary != other.is_not_auxiliary)
        return quality.is_not_auxiliary;
    if (quality.needs_review != other.needs_review)
        return quality.needs_review;
    return quality.score > other.score;
}

static struct check_result check_candidates(const struct check_settings *settings,
                                            const struct source_files *files,
                                            const struct candidate_files *candidates,
                                            const char *class_directory)
{
    struct check_result best = {};
    struct quality best_quality = {.sample_pass_fraction = -1};
    for (size_t i = 0; i < candidates->count; i++) {
        const struct source_file *main = candidates->items[i];
        const struct quality upper_bound = {1, !source_file_is_auxiliary(main), false, HUGE_VAL};
        if (i > 0 && (result_has_passed(&best) || best.grading == GRADING_ENVIRONMENT_ERROR ||
                      !is_better(upper_bound, best_quality)))
            break;
        struct check_result result = check_program(settings, files, main, class_directory);
        const struct quality quality = compute_quality(settings->assignment, main, &result);
        /* An environment error is final, since the program that it affects may be the best. */
        const bool is_best =
            result.grading == GRADING_ENVIRONMENT_ERROR || is_better(quality, best_quality);
        result_free(is_best ? &best : &result);
        if (is_best) {
            best = result;
            best_quality = quality;
        }
    }
    for (size_t i = 0; i < candidates->count; i++) {
        if (strcmp(candidates->items[i]->path, buffer_get_text(&best.source_path)) != 0)
            string_list_append(&best.other_programs, "%s", candidates->items[i]->path);
    }
    return best;
}

struct check_result check_source(const struct check_settings *settings, const char *path)
{
    struct check_result result = check_create_result(settings, false);
    struct source_files files = {};
    struct candidate_files candidates;
    struct error error;
    char *canonical_path = access(path, R_OK) == 0 ? realpath(path, nullptr) : nullptr;
    if (canonical_path == nullptr) {
        result_abort_grading(&result, GRADING_ENVIRONMENT_ERROR, "%s: %s", path, strerror(errno));
        return result;
    }
    char *class_directory = path_get_parent(canonical_path);
    if (settings->run_command != nullptr)
        result = check_with_commands(settings, path, class_directory);
    else if (!source_files_collect(&files, path, &error))
        result_abort_with_error(&result, GRADING_NO_PROGRAM, &error);
    else if (candidate_files_find(&candidates, &files, settings->assignment->handout, &result))
        result = check_candidates(settings, &files, &candidates, class_directory);
    free(class_directory);
    free(canonical_path);
    source_files_free(&files);
    return result;
}
