#include "grader/maxindex/checker.h"

#include <stddef.h>

#include "base/buffer.h"
#include "games/maxindex/engine/array.h"
#include "grader/check_result.h"
#include "grader/maxindex/console/transcript_scoring.h"
#include "grader/maxindex/documentation.h"
#include "grader/maxindex/root_causes.h"
#include "grader/maxindex/rubric_items.h"
#include "grader/maxindex/subroutines/assembly_check.h"
#include "grader/maxindex/subroutines/unit_test_runner.h"
#include "grader/maxindex/subroutines/violation_advice.h"

void maxindex_run_tests(struct check *check, struct cause_evidence *evidence)
{
    const enum removal removal = transcript_score_items(check, evidence);
    if (check_is_mips(check) && check_can_continue(check)) {
        unit_test_score_items(check, removal, evidence);
        assembly_check_score_item(&check->submission->mips_source, check->result);
    }
}

/* Appends `label` and the names of the failed items that have no other item as their cause. */
static void append_root_causes(struct check_result *result, const char *label,
                               bool is_unimplemented)
{
    const char *separator = label;
    for (const struct rubric_item *item = result->items; item < result->items + result->item_count;
         item++) {
        if (item->status != RUBRIC_ITEM_FAIL || item->root_cause != nullptr ||
            rubric_item_get_max_score(item) == 0 || item->is_unimplemented != is_unimplemented)
            continue;
        buffer_format(&result->summary, "%s\"%s\"", separator, item->spec->name);
        separator = ", ";
    }
}

static void write_summary(struct check_result *result)
{
    size_t weighted_count = 0;
    size_t passed_count = 0;
    for (const struct rubric_item *item = result->items; item < result->items + result->item_count;
         item++) {
        weighted_count += rubric_item_get_max_score(item) > 0;
        passed_count += rubric_item_get_max_score(item) > 0 && item->status == RUBRIC_ITEM_PASS;
    }
    buffer_format(&result->summary, "%zu of %zu rubric items passed", passed_count, weighted_count);
    append_root_causes(result, ". Fix first: ", false);
    append_root_causes(result, ". Not implemented: ", true);
}

static void score_submission(struct check *check)
{
    struct check_result *result = check->result;
    struct cause_evidence evidence = {};
    maxindex_run_tests(check, &evidence);
    if (result->grading == GRADING_DONE) {
        root_causes_assign(result, &evidence);
        violation_advice_add(check, &evidence);
    }
    if (result->item_count > LAB_README)
        documentation_score_items(check->submission, result);
    write_summary(result);
}

const struct assignment maxindex_assignment = {
    .name = "maxindex",
    .summary = "the gambling lab: its console, and MIPS subroutines",
    .item_specs = {lab_rubric_items, LAB_ITEM_COUNT, LAB_ITEM_COUNT - LAB_CONSOLE_ITEM_COUNT,
                   LAB_ITEM_COUNT - LAB_HEADERS},
    .handout = {"main Lab5 maxindex", "play_game"},
    .run_tests = score_submission,
};
