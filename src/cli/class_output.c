#include "cli/class_output.h"

#include <errno.h>
#include <libgen.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/file.h"
#include "base/string_list.h"
#include "base/text.h"
#include "cli/manifest.h"
#include "grader/check.h"
#include "grader/course/manual_points.h"
#include "grader/report/class_html.h"
#include "grader/report/gradebook_csv.h"
#include "grader/report/student_report.h"

#define GRADEBOOK_NAME "gradebook.csv"
#define MANUAL_NAME "manual.csv"
#define PAGE_NAME "class.html"
#define REPORT_EXTENSION ".txt"

constexpr size_t MAX_REPORT_BYTES = 1 << 24;
constexpr size_t MAX_LISTED_NAMES = 10;

/* Whether `path` is `directory` or is below it. A missing `path` is judged by its parent. */
static bool is_within_directory(const char *path, const char *directory)
{
    char *copy = alloc_copy_string(path);
    char *canonical_path = realpath(path, nullptr);
    char *canonical_directory = realpath(directory, nullptr);
    const char *parent = dirname(copy);
    bool is_within = false;
    if (canonical_path == nullptr && strcmp(path_get_basename(path), "..") == 0)
        is_within = true; /* unresolvable until its parent directory exists */
    else if (canonical_path == nullptr && strcmp(parent, path) != 0)
        is_within = is_within_directory(parent, directory);
    else if (canonical_path != nullptr && canonical_directory != nullptr &&
             strncmp(canonical_path, canonical_directory, strlen(canonical_directory)) == 0)
        is_within = canonical_path[strlen(canonical_directory)] == '/' ||
                    canonical_path[strlen(canonical_directory)] == '\0';
    free(copy);
    free(canonical_path);
    free(canonical_directory);
    return is_within;
}

/* `second_path` can be nullptr. Follows symbolic links. */
static bool is_same_file(const char *first_path, const char *second_path)
{
    struct stat first;
    struct stat second;
    return second_path != nullptr && stat(first_path, &first) == 0 &&
           stat(second_path, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* The gradebook is last, so that it is installed only after all of its reports. */
static struct string_list list_output_names(const struct class_paths *paths,
                                            const struct roster *roster, bool include_unfinished)
{
    struct string_list names = {};
    for (size_t i = 0; i < roster->count; i++) {
        if (include_unfinished || roster->students[i].scores.is_finished)
            string_list_append(&names, "%s" REPORT_EXTENSION, roster->students[i].name);
    }
    string_list_append(&names, PAGE_NAME);
    if (paths->sheet != nullptr)
        string_list_append(&names, "%s", grade_sheet_get_upload_name(paths->sheet));
    string_list_append(&names, GRADEBOOK_NAME);
    return names;
}

bool class_output_validate_paths(const struct class_paths *paths, const struct roster *roster,
                                 struct error *error)
{
    if (is_within_directory(paths->output_directory, paths->submissions))
        return FAIL_IN(error, paths->output_directory,
                       "that may be in the submissions' directory, which is never written to; give "
                       "another --out");
    /* One site's id may be another student's at a different site. */
    if (paths->sheet != nullptr && roster->site != SITE_NONE && roster->site <= SITE_BLACKBOARD &&
        roster->site != paths->sheet->site)
        return FAIL_IN(error, paths->sheet_path,
                       "this sheet is from %s, but the download is from %s",
                       site_labels[paths->sheet->site], site_labels[roster->site]);
    struct string_list names = list_output_names(paths, roster, true);
    bool ok = true;
    for (size_t i = 0; ok && i < names.count; i++) {
        char *path = path_join(paths->output_directory, names.items[i]);
        const char *role = is_same_file(path, paths->rubric)        ? "rubric"
                           : is_same_file(path, paths->sheet_path)  ? "grade sheet"
                           : is_same_file(path, paths->submissions) ? "submissions directory"
                                                                    : nullptr;
        if (role != nullptr)
            ok = FAIL_IN(error, path,
                         "this is both the %s and an output file; rename it, or give another --out",
                         role);
        free(path);
    }
    string_list_free(&names);
    return ok;
}

static void append_report_header(struct buffer *out, const char *student_name, size_t name_length,
                                 const char *game)
{
    text_append_escaped(out, student_name, name_length);
    buffer_format(out, ": %s\n\n", game);
}

bool class_output_load_manual_points(const struct output_directory *directory,
                                     struct roster *roster, struct error *error)
{
    char *path = path_join(directory->path, MANUAL_NAME);
    /* A regrade without its --rubric would otherwise drop the teacher's scores from the upload. */
    const bool ok =
        roster->rubric->manual_count > 0
            ? manual_points_load(roster, path, error)
            : access(path, F_OK) != 0 ||
                  FAIL_IN(error, path,
                          "this run's rubric has no manual point, so these scores would be "
                          "ignored; give the earlier --rubric, or move this file");
    free(path);
    return ok;
}

bool class_output_stage_report(const struct output_directory *directory,
                               const struct student *student, const struct rubric *rubric,
                               const struct check_result *result, struct error *error)
{
    struct buffer name = {};
    struct buffer text = {};
    buffer_format(&name, "%s" REPORT_EXTENSION, student->name);
    append_report_header(&text, student->name, strlen(student->name), result->game);
    student_report_write(&text, result);
    manual_points_append_report(&text, student, rubric);
    const bool ok = output_directory_stage(directory, name.bytes, &text, error);
    buffer_free(&text);
    buffer_free(&name);
    return ok;
}

static bool stage_summaries(const struct output_directory *directory, const struct roster *roster,
                            struct error *error)
{
    struct buffer gradebook = {};
    struct buffer page = {};
    report_write_gradebook_csv(&gradebook, roster);
    report_write_class_html(&page, roster);
    const bool ok = output_directory_stage(directory, GRADEBOOK_NAME, &gradebook, error) &&
                    output_directory_stage(directory, PAGE_NAME, &page, error);
    buffer_free(&page);
    buffer_free(&gradebook);
    return ok;
}

static void describe_manual_points(struct buffer *notice, const struct roster *roster)
{
    size_t pending_count = 0;
    for (const struct student *student = roster->students;
         student < roster->students + roster->count; student++)
        pending_count += grading_has_score(student->scores.grading) &&
                         !student_compute_final_score(student, roster->rubric).is_complete;
    if (pending_count > 0)
        buffer_format(notice, "Fill in " MANUAL_NAME " there for %zu student%s, and grade again.\n",
                      pending_count, text_get_plural_suffix(pending_count));
}

static bool stage_upload(const struct output_directory *directory, const struct grade_sheet *sheet,
                         const struct roster *roster, struct buffer *notice, struct error *error)
{
    struct buffer upload = {};
    grade_sheet_write(&upload, notice, sheet, roster);
    const bool ok =
        output_directory_stage(directory, grade_sheet_get_upload_name(sheet), &upload, error);
    buffer_free(&upload);
    return ok;
}

/* Renames an earlier gradebook that differs from the staged one to gradebook-N.csv. */
static bool keep_old_gradebook(const struct output_directory *directory, struct buffer *notice,
                               struct error *error)
{
    char *path = path_join(directory->path, GRADEBOOK_NAME);
    struct buffer kept_path = {};
    struct stat status;
    bool ok = true;
    if (lstat(path, &status) == 0 &&
        !output_directory_matches(directory, &directory->next_manifest, GRADEBOOK_NAME)) {
        int number = 0;
        do {
            buffer_truncate(&kept_path, 0);
            buffer_format(&kept_path, "%s/gradebook-%d.csv", directory->path, ++number);
        } while (lstat(kept_path.bytes, &status) == 0);
        ok = rename(path, kept_path.bytes) == 0 || FAIL_IN(error, path, "%s", strerror(errno));
        if (ok)
            buffer_format(notice, "The earlier gradebook differed, and is kept there as %s.\n",
                          path_get_basename(kept_path.bytes));
    }
    buffer_free(&kept_path);
    free(path);
    return ok;
}

/* Identifies the reports of releases up to 2.2, which wrote no manifest. */
static bool has_report_header(const char *path)
{
    const char *name = path_get_basename(path);
    struct buffer text = {};
    struct buffer header = {};
    struct stat status;
    struct error ignored;
    bool has_header = false;
    if (lstat(path, &status) == 0 && S_ISREG(status.st_mode))
        (void)file_read(path, MAX_REPORT_BYTES, &text, &ignored);
    for (size_t i = 0; !has_header && assignments[i] != nullptr; i++) {
        buffer_truncate(&header, 0);
        append_report_header(&header, name, strlen(name) - strlen(REPORT_EXTENSION),
                             assignments[i]->name);
        has_header = strncmp(buffer_get_text(&text), header.bytes, header.length) == 0;
    }
    buffer_free(&header);
    buffer_free(&text);
    return has_header;
}

/* A report is stale if its student was removed or renamed, or is unfinished in this run. */
static bool keep_stale_reports(struct output_directory *directory, const char *rubric_path,
                               struct error *error)
{
    glob_t matches = file_find(directory->path, "*" REPORT_EXTENSION);
    bool ok = true;
    for (size_t i = 0; ok && i < matches.gl_pathc; i++) {
        const char *path = matches.gl_pathv[i];
        const char *name = path_get_basename(path);
        uint64_t hash;
        if (manifest_find(&directory->next_manifest, name, &hash) ||
            is_same_file(path, rubric_path))
            continue;
        if (manifest_find(&directory->previous_manifest, name, &hash) || has_report_header(path))
            ok = output_directory_keep(directory, name, error);
    }
    globfree(&matches);
    return ok;
}

/* An upload file that this run does not replace has old scores, and must not be uploaded. */
static bool keep_stale_upload(struct output_directory *directory, const char *name,
                              struct error *error)
{
    uint64_t hash;
    return manifest_find(&directory->next_manifest, name, &hash) ||
           !output_directory_matches(directory, &directory->previous_manifest, name) ||
           output_directory_keep(directory, name, error);
}

/* Lists `kept_names` from `start_index` on. */
static void describe_kept_files(struct buffer *notice, const struct output_directory *directory,
                                size_t start_index, const char *reason)
{
    const size_t file_count = directory->kept_names.count - start_index;
    if (file_count == 0)
        return;
    buffer_format(notice,
                  "Moved to %s/ there, as %s:", path_get_basename(directory->kept_path.bytes),
                  reason);
    for (size_t i = 0; i < MIN(file_count, MAX_LISTED_NAMES); i++) {
        const char *name = directory->kept_names.items[start_index + i];
        buffer_append(notice, "\n   ");
        text_append_escaped(notice, name, strlen(name));
    }
    if (file_count > MAX_LISTED_NAMES)
        buffer_format(notice, "\n   and %zu more", file_count - MAX_LISTED_NAMES);
    buffer_append(notice, "\n");
}

bool class_output_commit(struct output_directory *directory, const struct class_paths *paths,
                         const struct roster *roster, struct buffer *notice, struct error *error)
{
    describe_manual_points(notice, roster);
    bool ok =
        stage_summaries(directory, roster, error) &&
        (paths->sheet == nullptr || stage_upload(directory, paths->sheet, roster, notice, error)) &&
        output_directory_select(directory, list_output_names(paths, roster, false), error) &&
        keep_old_gradebook(directory, notice, error) &&
        keep_stale_reports(directory, paths->rubric, error);
    const size_t stale_count = directory->kept_names.count;
    describe_kept_files(notice, directory, 0, "reports of students that this run did not grade");
    ok = ok && keep_stale_upload(directory, UPLOAD_CSV_NAME, error) &&
         keep_stale_upload(directory, UPLOAD_XLS_NAME, error);
    describe_kept_files(notice, directory, stale_count,
                        paths->sheet == nullptr ? "out of date without --roster" : "out of date");
    const size_t outdated_count = directory->kept_names.count;
    ok = ok && output_directory_commit(directory, error);
    describe_kept_files(notice, directory, outdated_count,
                        "edited, or not on record as Foresight's");
    return ok;
}
