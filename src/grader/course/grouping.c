#include "grader/course/grouping.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "base/file.h"
#include "base/text.h"
#include "grader/course/site_records.h"
#include "grader/submission/file_roles.h"
#include "grader/submission/source_files.h"

constexpr size_t MAX_METADATA_BYTES = 1 << 30;

struct entry {
    struct site_entry fields;
    char *name;          /* in the download */
    const char *problem; /* why it could not be extracted, or nullptr */
    bool is_assigned;
};

struct grouping {
    struct roster *roster;
    const struct download *download;
    struct entry *entries;
    size_t count;
    struct buffer metadata; /* Gradescope's */
};

static void ignore_entry(struct roster *roster, const char *name, const char *reason)
{
    string_list_append(&roster->ignored_entries, "%s: %s", name, reason);
}

/* In a plain directory a student is named after the entry, without a file's extension. */
static bool parse_plain_entry(const char *directory, const char *name, struct site_entry *fields)
{
    char *path = path_join(directory, name);
    struct stat status;
    const bool is_directory = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    free(path);
    const char *extension = is_directory ? strchr(name, '\0') : path_get_extension(name);
    snprintf(fields->key, sizeof fields->key, "%s", name);
    snprintf(fields->name, sizeof fields->name, "%.*s", (int)(extension - name), name);
    return *name != '.' && !text_matches_any(extension, strlen(extension), ".h .hpp .hh .inc");
}

static void add_entry(struct grouping *grouping, char *name, const char *problem)
{
    const struct download *download = grouping->download;
    struct entry entry = {.name = name, .problem = problem};
    if (download->site == SITE_NONE
            ? parse_plain_entry(download->directory, name, &entry.fields)
            : site_parse_entry(download->site, path_get_basename(download->directory), name,
                               &entry.fields)) {
        grouping->entries[grouping->count++] = entry;
        return;
    }
    if (problem != nullptr)
        string_list_append(&grouping->roster->ignored_entries, "%s", problem);
    else if (download->site == SITE_NONE)
        ignore_entry(grouping->roster, name,
                     "a header file, which belongs in a student's directory");
    else if (download->site != SITE_GRADESCOPE || strcmp(name, GRADESCOPE_METADATA_NAME) != 0)
        ignore_entry(grouping->roster, name,
                     "its name is not in this site's form; to grade it, use check");
    free(name);
}

static void add_entries(struct grouping *grouping)
{
    const struct download *download = grouping->download;
    grouping->entries =
        alloc_zeroed(download->names.count + download->problems.count + 1, sizeof(struct entry));
    for (size_t i = 0; i < download->names.count; i++)
        add_entry(grouping, alloc_copy_string(download->names.items[i]), nullptr);
    for (size_t i = 0; i < download->problems.count; i++) {
        const char *problem = download->problems.items[i];
        problem += strncmp(problem, "./", 2) == 0 ? 2 : 0;
        add_entry(grouping, alloc_check_result(strndup(problem, strcspn(problem, "/:"))), problem);
    }
    glob_t visible = file_find(download->directory, "*");
    glob_t hidden = file_find(download->directory, ".[!.]*");
    for (size_t i = 0; i < visible.gl_pathc + hidden.gl_pathc; i++) {
        const char *name = path_get_basename(
            i < visible.gl_pathc ? visible.gl_pathv[i] : hidden.gl_pathv[i - visible.gl_pathc]);
        if (!string_list_contains(&download->names, name))
            ignore_entry(grouping->roster, name, "hidden, or made by a tool");
    }
    globfree(&visible);
    globfree(&hidden);
}

/* Whether a sibling, such as a Makefile, contains the stem of the file name of `entry`. */
static bool is_mentioned(const char *directory, const struct entry *entry,
                         const struct entry *const *siblings, size_t sibling_count)
{
    const char *name = entry->fields.file_name;
    bool is_found = false;
    for (size_t i = 0; !is_found && i < sibling_count; i++) {
        char *path = path_join(directory, siblings[i]->name);
        struct buffer text = {};
        struct error ignored;
        is_found = siblings[i] != entry &&
                   file_read(path, MAX_SOURCE_FILE_BYTES, &text, &ignored) &&
                   memmem(buffer_get_text(&text), text.length, name,
                          (size_t)(path_get_extension(name) - name)) != nullptr;
        buffer_free(&text);
        free(path);
    }
    return is_found;
}

static bool is_c_program(const char *directory, const struct entry *entry)
{
    char *path = path_join(directory, entry->name);
    const enum language language = source_path_detect_language(path);
    struct source_files files = {};
    struct error ignored; /* the check reports it */
    const bool has_main = (language == LANGUAGE_C || language == LANGUAGE_CXX) &&
                          source_files_collect(&files, path, &ignored) && files.count == 1 &&
                          source_file_has_main(&files.items[0]);
    source_files_free(&files);
    free(path);
    return has_main;
}

/*
 * Returns the fields of `entry`, with "main-1.c" restored to "main.c". The suffix is the student's
 * own if a sibling mentions it, if there is "part-1.c" and "part-2.c" but no "part.c", or if only
 * one of "part.c" and "part-2.c" defines main().
 */
static struct site_entry restore_file_name(const char *directory, const struct entry *entry,
                                           const struct entry *const *siblings,
                                           size_t sibling_count)
{
    struct site_entry restored = entry->fields;
    if (!site_remove_upload_suffix(restored.file_name) ||
        is_mentioned(directory, entry, siblings, sibling_count))
        return entry->fields;
    bool has_duplicate_name = false;
    for (size_t i = 0; i < sibling_count; i++) {
        struct site_entry other = siblings[i]->fields;
        const bool has_suffix = site_remove_upload_suffix(other.file_name);
        if (siblings[i] == entry || strcmp(other.file_name, restored.file_name) != 0)
            continue;
        if (!has_suffix)
            return is_c_program(directory, entry) == is_c_program(directory, siblings[i])
                       ? restored
                       : entry->fields;
        has_duplicate_name = true;
    }
    return has_duplicate_name ? entry->fields : restored;
}

/* Whether a later upload among `files` has the same name as `file`. */
static bool is_superseded(const struct site_entry *file, const struct site_entry *files,
                          size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (files[i].file_id > file->file_id && strcmp(files[i].file_name, file->file_name) == 0)
            return true;
    }
    return false;
}

/* `entries` are those of the student's latest attempt. */
static void add_student(const struct grouping *grouping, const struct entry *const *entries,
                        size_t count, const char *name, const char *id)
{
    const struct download *download = grouping->download;
    struct student *student = roster_add_student(
        grouping->roster, name, id, download->site == SITE_NONE ? entries[0]->name : nullptr);
    struct site_entry *files = alloc_zeroed(count, sizeof *files);
    for (size_t i = 0; i < count; i++)
        files[i] = download->site == SITE_CANVAS
                       ? restore_file_name(download->directory, entries[i], entries, count)
                       : entries[i]->fields;
    for (size_t i = 0; i < count; i++) {
        student->is_late |= files[i].is_late;
        if (entries[i]->problem != nullptr && student->problem == nullptr)
            student->problem = alloc_copy_string(entries[i]->problem);
        if (entries[i]->problem != nullptr || files[i].is_receipt)
            continue;
        if (is_superseded(&files[i], files, count)) {
            ignore_entry(grouping->roster, entries[i]->name, "replaced by a later upload");
            continue;
        }
        string_list_append(&student->paths, "%s/%s", download->directory, entries[i]->name);
        string_list_append(&student->file_names, "%s", files[i].file_name);
    }
    free(files);
}

/* A Gradescope submission may be a group's, and then each member has a row. */
static void add_submitters(const struct grouping *grouping, const struct entry *const *entries,
                           size_t count)
{
    struct site_entry fields = entries[0]->fields;
    for (size_t i = 0; i < count; i++) {
        char *path = path_join(grouping->download->directory, entries[i]->name);
        if (entries[i]->fields.is_receipt)
            blackboard_read_receipt(path, &fields);
        free(path);
    }
    struct string_list names = {};
    struct string_list ids = {};
    gradescope_find_submitters(buffer_get_text(&grouping->metadata), fields.key, &names, &ids);
    if (names.count == 0)
        add_student(grouping, entries, count, fields.name, fields.id);
    for (size_t i = 0; i < names.count; i++)
        add_student(grouping, entries, count, names.items[i], ids.items[i]);
    string_list_free(&names);
    string_list_free(&ids);
}

/* Assigns the entry at `first_index`, and the later ones that have its key. */
static void assign_entries(const struct grouping *grouping, size_t first_index)
{
    const struct entry *end = grouping->entries + grouping->count;
    struct entry *first = &grouping->entries[first_index];
    const char *latest_attempt = "";
    for (const struct entry *entry = first; entry < end; entry++) {
        if (strcmp(entry->fields.key, first->fields.key) == 0 &&
            strcmp(entry->fields.attempt, latest_attempt) > 0)
            latest_attempt = entry->fields.attempt;
    }
    const struct entry **latest = alloc_zeroed(grouping->count, sizeof *latest);
    size_t count = 0;
    for (struct entry *entry = first; entry < end; entry++) {
        if (strcmp(entry->fields.key, first->fields.key) != 0)
            continue;
        entry->is_assigned = true;
        if (strcmp(entry->fields.attempt, latest_attempt) == 0)
            latest[count++] = entry;
        else
            ignore_entry(grouping->roster, entry->name, "an earlier attempt");
    }
    if (count > 0)
        add_submitters(grouping, latest, count);
    free(latest);
}

void grouping_add_students(struct roster *roster, const struct download *download)
{
    struct grouping grouping = {.roster = roster, .download = download};
    roster->site = download->site;
    if (download->site == SITE_GRADESCOPE) {
        char *path = path_join(download->directory, GRADESCOPE_METADATA_NAME);
        struct error error;
        if (!file_read(path, MAX_METADATA_BYTES, &grouping.metadata, &error))
            ignore_entry(roster, GRADESCOPE_METADATA_NAME, error.cause);
        free(path);
    }
    add_entries(&grouping);
    for (size_t i = 0; i < grouping.count; i++) {
        if (!grouping.entries[i].is_assigned)
            assign_entries(&grouping, i);
    }
    roster_make_names_unique(roster);
    for (size_t i = 0; i < grouping.count; i++)
        free(grouping.entries[i].name);
    free(grouping.entries);
    buffer_free(&grouping.metadata);
}
