#include "grader/course/student_check.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "base/file.h"
#include "grader/course/archive.h"
#include "grader/source_check.h"
#include "grader/submission/source_files.h"
#include "grader/submission/tree_copy.h"
#include "process/temp_directory.h"

constexpr int MAX_ARCHIVE_DEPTH = 3;

static const struct archive_limits student_limits = {TREE_MAX_SIZE_MIB, .timeout_seconds = 10};

/* Whether an entry of `source` has a name that already exists in `relative_directory`. */
static bool has_conflict(const struct tree_copy *copy, const char *source,
                         const char *relative_directory)
{
    glob_t entries = file_find(source, "*");
    struct buffer path = {};
    bool exists = false;
    for (size_t i = 0; !exists && i < entries.gl_pathc; i++) {
        buffer_truncate(&path, 0);
        buffer_format(&path, "%s/%s/%s", copy->destination->directory, relative_directory,
                      path_get_basename(entries.gl_pathv[i]));
        exists = lstat(path.bytes, &(struct stat){}) == 0;
    }
    buffer_free(&path);
    globfree(&entries);
    return exists;
}

/* The content goes beside the archive or, after a name conflict, in a directory of its name. */
static bool copy_content(struct tree_copy *copy, const char *source, const char *relative_path,
                         struct error *error)
{
    const char *slash = strrchr(relative_path, '/');
    char *parent = alloc_check_result(
        strndup(relative_path, slash != nullptr ? (size_t)(slash - relative_path) : 0));
    copy->archive_depth++;
    const bool ok = tree_copy_add(
        copy, source, has_conflict(copy, source, parent) ? relative_path : parent, error);
    copy->archive_depth--;
    free(parent);
    return ok;
}

static bool copy_archive(struct tree_copy *copy, const char *path, const char *relative_path,
                         struct error *error)
{
    if (copy->archive_depth == MAX_ARCHIVE_DEPTH)
        return FAIL_IN(error, relative_path, "archives are nested over %d deep", MAX_ARCHIVE_DEPTH);
    struct sandbox sandbox = {};
    struct string_list problems = {};
    struct error cause;
    const bool ok = archive_require_tool(error) &&
                    sandbox_open(&sandbox, copy->destination->policy, nullptr, error) &&
                    (archive_extract(&sandbox, path, student_limits, &problems, &cause) ||
                     FAIL_IN(error, relative_path, "%s", cause.cause)) &&
                    (problems.count == 0 ||
                     FAIL_IN(error, relative_path, "cannot extract %.400s", problems.items[0])) &&
                    copy_content(copy, sandbox.directory, relative_path, error);
    string_list_free(&problems);
    sandbox_close(&sandbox);
    return ok;
}

static bool copy_entries(struct tree_copy *copy, const struct student *student, struct error *error)
{
    bool ok = true;
    for (int is_archive = 0; is_archive <= 1; is_archive++) {
        for (size_t i = 0; ok && i < student->paths.count; i++) {
            if (archive_has_extension(student->paths.items[i]) == is_archive)
                ok = tree_copy_add(copy, student->paths.items[i], student->file_names.items[i],
                                   error);
        }
    }
    return ok;
}

/* Whether the tree at `path` has an archive, and no source file. */
static bool is_source_archived(const char *path)
{
    struct string_list paths = {};
    struct error ignored; /* the check reports it */
    const bool is_listed = source_files_list_tree(&paths, path, &ignored);
    bool has_archive = false;
    bool has_source = false;
    for (size_t i = 0; i < paths.count; i++) {
        has_archive |= archive_has_extension(paths.items[i]);
        has_source |= source_path_detect_language(paths.items[i]) != LANGUAGE_NONE;
    }
    string_list_free(&paths);
    return is_listed && has_archive && !has_source;
}

/* An entry that is a whole submission, in a directory of the teacher's, is checked in place. */
static bool needs_copy(const struct roster *roster, const struct student *student)
{
    return roster->extraction.directory != nullptr || student->paths.count != 1 ||
           (roster->site != SITE_NONE && roster->site != SITE_CLASSROOM) ||
           is_source_archived(student->paths.items[0]);
}

struct check_result student_check(const struct check_settings *settings,
                                  const struct roster *roster, const struct student *student)
{
    if (student->problem == nullptr && !needs_copy(roster, student))
        return check_source(settings, student->paths.items[0]);
    struct check_result result = check_create_result(settings, false);
    struct error error;
    /* Nothing runs in this directory, so it needs no ruleset. */
    const struct sandbox workspace = {settings->sandbox_policy,
                                      .directory = temp_directory_create(&error)};
    struct tree_copy copy = {&workspace, .refuses_links = roster->extraction.directory != nullptr,
                             .copy_archive = copy_archive};
    if (workspace.directory == nullptr)
        result_abort_with_error(&result, GRADING_ENVIRONMENT_ERROR, &error);
    else if (student->problem != nullptr)
        result_abort_grading(&result, GRADING_NO_PROGRAM, "cannot extract %s", student->problem);
    else if (copy_entries(&copy, student, &error))
        result = check_source(settings, workspace.directory);
    else /* a missing bsdtar is an environment error */
        result_abort_with_error(&result,
                                archive_require_tool(&(struct error){}) ? GRADING_NO_PROGRAM
                                                                        : GRADING_ENVIRONMENT_ERROR,
                                &error);
    temp_directory_remove(workspace.directory);
    return result;
}
