#include "grader/roster.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/macros.h"
#include "base/string_list.h"
#include "grader/text_diff.h"

/* NAME_MAX, minus space for ".txt" and a numeric suffix. */
constexpr int MAX_NAME_LENGTH = 240;

static bool is_duplicate_name(const struct roster *roster, size_t index, size_t search_count)
{
    for (size_t i = 0; i < search_count; i++) {
        /* Report file names must also differ on a case-insensitive file system. */
        if (i != index && strcasecmp(roster->students[i].name, roster->students[index].name) == 0)
            return true;
    }
    return false;
}

/* A report is named after its student, so the name may not leave the directory or hide the file. */
static char *create_safe_name(const char *name, int number)
{
    struct buffer text = {};
    buffer_format(&text, "%s%.*s", *name == '.' || *name == '\0' ? "_" : "", MAX_NAME_LENGTH, name);
    for (char *slash = text.bytes; (slash = strchr(slash, '/')) != nullptr;)
        *slash = '_';
    if (number > 1)
        buffer_format(&text, " (%d)", number);
    return text.bytes;
}

static void use_longer_name(struct student *student, int number)
{
    free(student->name);
    student->name = create_safe_name(student->longer_name, number);
}

void roster_make_names_unique(struct roster *roster)
{
    bool *is_duplicate = alloc_zeroed(roster->count, sizeof *is_duplicate);
    for (size_t i = 0; i < roster->count; i++)
        is_duplicate[i] = is_duplicate_name(roster, i, roster->count);
    for (size_t i = 0; i < roster->count; i++) {
        if (is_duplicate[i])
            use_longer_name(&roster->students[i], 1);
        for (int number = 2; is_duplicate_name(roster, i, i); number++)
            use_longer_name(&roster->students[i], number);
    }
    free(is_duplicate);
}

struct student *roster_add_student(struct roster *roster, const char *name, const char *id,
                                   const char *longer_name)
{
    struct buffer text = {};
    buffer_append(&text, longer_name != nullptr ? longer_name : name);
    if (longer_name == nullptr && *id != '\0')
        buffer_format(&text, " (%s)", id);
    roster->students = alloc_grow(roster->students, &roster->capacity, roster->count + 1,
                                  sizeof *roster->students);
    struct student *student = &roster->students[roster->count++];
    *student = (struct student){
        .name = create_safe_name(name, 1),
        .id = alloc_copy_string(id),
        .longer_name = text.bytes,
        .scores = {.grading = GRADING_ENVIRONMENT_ERROR,
                   .status_name = "not-graded",
                   .remark = "grading was stopped before it was finished"},
    };
    for (size_t i = 0; i < MAX_MANUAL_POINTS; i++)
        student->manual_scores[i] = NAN;
    return student;
}

void roster_free(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        struct student *student = &roster->students[i];
        free(student->name);
        free(student->id);
        free(student->longer_name);
        free(student->problem);
        string_list_free(&student->paths);
        string_list_free(&student->file_names);
    }
    free(roster->students);
    string_list_free(&roster->ignored_entries);
    sandbox_close(&roster->extraction);
}

struct final_score student_compute_final_score(const struct student *student,
                                               const struct rubric *rubric)
{
    const struct student_scores *scores = &student->scores;
    struct final_score total = {grading_has_score(scores->grading), scores->score,
                                scores->max_score};
    for (size_t i = 0; i < rubric->manual_count; i++) {
        total.score += student->manual_scores[i];
        total.max_score += rubric->manual_points[i].weight;
    }
    total.is_complete = total.is_complete && !isnan(total.score);
    return total;
}

/* Returns the first linker error, compiler error or exception in `messages`, or nullptr. */
static const char *find_first_error(const char *messages)
{
    const char *link_error = strstr(messages, "undefined reference");
    return link_error != nullptr ? link_error : strcasestr(messages, "error: ");
}

static void append_remark(struct buffer *out, const struct check_result *result)
{
    const struct span abort_reason = span_from_buffer(&result->abort_reason);
    const char *error = find_first_error(abort_reason.bytes);
    if (abort_reason.length > 0) {
        const struct span line = span_get_line_at(
            abort_reason, error != nullptr ? (size_t)(error - abort_reason.bytes) : 0);
        buffer_append_bytes(out, line.bytes, line.length);
    } else if (result->closest_cause.cause.name != nullptr) {
        buffer_format(out, "closest to %s (%zu of %zu wrong answers)",
                      result->closest_cause.cause.name, result->closest_cause.predicted_count,
                      result->closest_cause.wrong_count);
    } else if (result->condition_count > 0) {
        buffer_append(out, "wrong only when ");
        result_append_conditions(out, result);
    } else if (!result_has_passed(result) && result->cause_count == 0) {
        buffer_append(out, buffer_get_text(&result->summary));
    }
}

/* In an unfilled template the provided code also fails, since it calls the missing parts. */
static bool is_unfilled_template(const struct check_result *result)
{
    bool has_missing_part = false;
    for (size_t i = 0; i < result->item_count; i++)
        has_missing_part = has_missing_part || result->items[i].is_unimplemented;
    return has_missing_part && result_get_score(result) == 0;
}

struct student_scores student_scores_create(const struct check_result *result)
{
    struct student_scores scores = {
        .is_finished = true,
        .has_passed = result_has_passed(result),
        .grading = result->grading,
        .status_name = result_get_status_name(result),
        .score = result_get_score(result),
        .max_score = result_get_max_score(result),
        .item_count = result->item_count,
        .cause_count = result->cause_count,
    };
    memcpy(scores.causes, result->causes, sizeof scores.causes);
    const bool is_template = is_unfilled_template(result);
    for (size_t i = 0; i < result->item_count; i++) {
        scores.item_statuses[i] = result->items[i].status;
        scores.is_root_cause[i] = !is_template && result->items[i].status == RUBRIC_ITEM_FAIL &&
                                  result->items[i].root_cause == nullptr &&
                                  !result->items[i].is_unimplemented;
        scores.item_scores[i] = rubric_item_get_score(&result->items[i]);
        scores.item_weights[i] = result->items[i].weight;
    }
    struct buffer remark = {};
    append_remark(&remark, result);
    snprintf(scores.remark, sizeof scores.remark, "%s", buffer_get_text(&remark));
    snprintf(scores.source_path, sizeof scores.source_path, "%s",
             buffer_get_text(&result->source_path));
    buffer_free(&remark);
    return scores;
}

size_t roster_get_item_count(const struct roster *roster)
{
    const struct rubric_item_specs specs = roster->assignment->item_specs;
    size_t count = specs.count - specs.subroutine_count;
    for (size_t i = 0; i < roster->count; i++)
        count = MAX(count, roster->students[i].scores.item_count);
    return count;
}
