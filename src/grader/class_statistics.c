#include "grader/class_statistics.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "grader/rubric.h"

double student_scores_get_percent(const struct student_scores *scores)
{
    return scores->score >= scores->max_score ? 100 : 100 * scores->score / scores->max_score;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

struct class_statistics class_statistics_compute(const struct roster *roster)
{
    struct class_statistics statistics = {};
    double *percents = alloc_zeroed(roster->count, sizeof *percents);
    size_t count = 0;
    for (size_t i = 0; i < roster->count; i++) {
        const struct student_scores *scores = &roster->students[i].scores;
        if (grading_has_score(scores->grading))
            percents[count++] = student_scores_get_percent(scores);
        statistics.passed_count += scores->has_passed;
        statistics.failed_count += scores->grading == GRADING_DONE && !scores->has_passed;
        statistics.build_failure_count += scores->grading == GRADING_DOES_NOT_BUILD;
    }
    statistics.ungraded_count = roster->count - count - statistics.build_failure_count;
    qsort(percents, count, sizeof *percents, compare_doubles);
    if (count > 0)
        statistics.median_percent = (percents[(count - 1) / 2] + percents[count / 2]) / 2;
    free(percents);
    return statistics;
}

bool class_finding_applies_to(const struct class_finding *finding,
                              const struct student_scores *scores)
{
    if (finding->item_index != SIZE_MAX)
        return scores->is_root_cause[finding->item_index] &&
               scores->item_weights[finding->item_index] > 0;
    for (size_t i = 0; i < scores->cause_count; i++) {
        if (strcmp(scores->causes[i].name, finding->cause.name) == 0)
            return true;
    }
    return false;
}

static void insert_finding(struct class_findings *findings, const struct roster *roster,
                           struct class_finding finding)
{
    for (size_t i = 0; i < findings->count; i++) {
        if (strcmp(findings->items[i].cause.name, finding.cause.name) == 0)
            return;
    }
    for (size_t i = 0; i < roster->count; i++)
        finding.student_count += class_finding_applies_to(&finding, &roster->students[i].scores);
    if (finding.student_count == 0)
        return;
    assert(findings->count < COUNT_OF(findings->items));
    size_t index = findings->count++;
    for (; index > 0 && findings->items[index - 1].student_count < finding.student_count; index--)
        findings->items[index] = findings->items[index - 1];
    findings->items[index] = finding;
}

struct class_findings class_findings_collect(const struct roster *roster)
{
    struct class_findings findings = {};
    for (const struct student *student = roster->students;
         student < roster->students + roster->count; student++) {
        for (const struct cause *cause = student->scores.causes;
             cause < student->scores.causes + student->scores.cause_count; cause++)
            insert_finding(&findings, roster,
                           (struct class_finding){*cause, .item_index = SIZE_MAX});
    }
    for (size_t i = 0; i < roster_get_item_count(roster); i++) {
        const struct rubric_item_spec *spec = &roster->assignment->item_specs.rows[i];
        if (spec->lesson_command != nullptr)
            insert_finding(&findings, roster,
                           (struct class_finding){
                               {spec->id, spec->failure_description, nullptr, spec->lesson_command},
                               .item_index = i});
    }
    return findings;
}
