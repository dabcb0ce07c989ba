#include "grader/course/site_names.h"

#include <fnmatch.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/file.h"
#include "base/text.h"

#define DIGITS "0123456789"
#define SET_FIELD(field, text, length) snprintf(field, sizeof(field), "%.*s", (int)(length), text)

const char *const site_labels[SITE_COUNT] = {
    "", "Canvas", "Moodle", "Blackboard", "Gradescope", "GitHub Classroom",
};

/* If `text` is "_ID_...", the length of ID. An id has no leading 0, unlike most of a date. */
static size_t measure_id(const char *text)
{
    const size_t length = text[0] == '_' && text[1] != '0' ? strspn(text + 1, DIGITS) : 0;
    return length > 0 && text[1 + length] == '_' ? length : 0;
}

/* What follows the user's id: "_FILEID_name.ext", "_text.html" or "_link.html". */
static bool parse_canvas_file(const char *text, struct site_entry *entry)
{
    const size_t id_length = measure_id(text);
    if (id_length == 0 && strcmp(text, "_text.html") != 0 && strcmp(text, "_link.html") != 0)
        return false;
    entry->file_id = strtoull(text + 1, nullptr, 10);
    SET_FIELD(entry->file_name, text + 1 + (id_length > 0 ? id_length + 1 : 0),
              SITE_FIELD_SIZE - 1);
    return entry->file_name[0] != '\0';
}

/* The user's name has no punctuation but "_", and never "_ID_", so the first id is the user's. The
 * file's own name may contain anything, such as a date. */
static bool parse_canvas(const char *name, struct site_entry *entry)
{
    const char *start =
        name + (strncmp(name, "LATE_anon_", strlen("LATE_anon_")) == 0 ? strlen("LATE_") : 0);
    const bool is_anonymous = strncmp(start, "anon_", strlen("anon_")) == 0;
    const char *end = is_anonymous ? start + strlen("anon") : start;
    while (!is_anonymous && strchr(" .-", *end) == nullptr && measure_id(end) == 0)
        end++;
    if (*end != '_' || end == start || strcspn(end + 1, "_") == 0)
        return false;
    const size_t id_length = strcspn(end + 1, "_");
    constexpr ptrdiff_t LATE_LENGTH = sizeof "_LATE" - 1;
    const bool has_late_suffix =
        end - start > LATE_LENGTH && strncmp(end - LATE_LENGTH, "_LATE", LATE_LENGTH) == 0;
    entry->is_late = has_late_suffix || start != name;
    SET_FIELD(entry->id, end + 1, id_length);
    SET_FIELD(entry->name, start, end - start - (has_late_suffix ? LATE_LENGTH : 0));
    SET_FIELD(entry->key, entry->id, id_length);
    return parse_canvas_file(end + 1 + id_length, entry);
}

/* "Full Name_ID_assignsubmission_PLUGIN" is a directory, or precedes "_" and a file name. */
static bool parse_moodle(const char *name, struct site_entry *entry)
{
    const char *marker = strstr(name, "_assignsubmission_");
    if (marker == nullptr || marker == name)
        return false;
    const size_t name_length = strcspn(name, "_");
    SET_FIELD(entry->key, name, marker - name);
    SET_FIELD(entry->name, name, name_length);
    const char *separator = strrchr(entry->key, '_');
    if (separator != nullptr)
        SET_FIELD(entry->id, separator + 1, SITE_FIELD_SIZE - 1);
    const char *rest = marker + strlen("_assignsubmission_");
    rest += strcspn(rest, "_");
    SET_FIELD(entry->file_name, rest + (*rest == '_'), SITE_FIELD_SIZE - 1);
    return true;
}

/* The title and the user's name may both contain "_", so the receipt corrects the id. */
static bool parse_blackboard(const char *name, struct site_entry *entry)
{
    constexpr size_t TIME_LENGTH = sizeof "2027-01-06-12-00-00" - 1;
    const char *marker = name;
    while ((marker = strstr(marker + 1, "_attempt_")) != nullptr &&
           !text_matches_pattern(marker, "^_attempt_[0-9]{4}(-[0-9]{2}){5}[._]", 0))
        continue;
    if (marker == nullptr)
        return false;
    const char *time = marker + strlen("_attempt_");
    SET_FIELD(entry->key, name, marker - name);
    const char *separator = strrchr(entry->key, '_');
    SET_FIELD(entry->id, separator != nullptr ? separator + 1 : entry->key, SITE_FIELD_SIZE - 1);
    SET_FIELD(entry->name, entry->id, SITE_FIELD_SIZE - 1);
    SET_FIELD(entry->attempt, time, TIME_LENGTH);
    entry->is_receipt = time[TIME_LENGTH] == '.';
    SET_FIELD(entry->file_name, time + TIME_LENGTH + 1, SITE_FIELD_SIZE - 1);
    return true;
}

static bool parse_gradescope(const char *name, struct site_entry *entry)
{
    SET_FIELD(entry->key, name, SITE_FIELD_SIZE - 1);
    SET_FIELD(entry->name, name, SITE_FIELD_SIZE - 1);
    return fnmatch("submission_[0-9]*", name, 0) == 0 && *path_get_extension(name) == '\0';
}

static bool parse_classroom(const char *directory_name, const char *name, struct site_entry *entry)
{
    if (fnmatch("?*-submissions", directory_name, 0) != 0)
        return false;
    const size_t prefix_length = strlen(directory_name) - strlen("submissions");
    if (strncmp(name, directory_name, prefix_length) != 0 || name[prefix_length] == '\0' ||
        strchr(name + prefix_length, '.') != nullptr)
        return false;
    SET_FIELD(entry->key, name, SITE_FIELD_SIZE - 1);
    SET_FIELD(entry->name, name + prefix_length, SITE_FIELD_SIZE - 1);
    SET_FIELD(entry->id, name + prefix_length, SITE_FIELD_SIZE - 1);
    return true;
}

bool site_parse_entry(enum course_site site, const char *directory_name, const char *name,
                      struct site_entry *entry)
{
    *entry = (struct site_entry){};
    if (*name == '\0')
        return false;
    switch (site) {
    case SITE_CANVAS:
        return parse_canvas(name, entry);
    case SITE_MOODLE:
        return parse_moodle(name, entry);
    case SITE_BLACKBOARD:
        return parse_blackboard(name, entry);
    case SITE_GRADESCOPE:
        return parse_gradescope(name, entry);
    case SITE_CLASSROOM:
        return parse_classroom(directory_name, name, entry);
    case SITE_NONE:
        break;
    }
    return false;
}

/* Names such as "ada_2027_11_15.c" and "bo_2027_11_16.c" parse as Canvas's, but share an id. */
static size_t count_entries(enum course_site site, const char *directory_name,
                            const struct string_list *names)
{
    struct site_entry *entries = alloc_zeroed(names->count + 1, sizeof *entries);
    size_t count = 0;
    bool has_shared_key = false;
    for (size_t i = 0; i < names->count; i++) {
        if (!site_parse_entry(site, directory_name, names->items[i], &entries[count]))
            continue;
        for (size_t j = 0; j < count; j++)
            has_shared_key |= strcmp(entries[j].key, entries[count].key) == 0 &&
                              strcmp(entries[j].name, entries[count].name) != 0;
        count++;
    }
    free(entries);
    return has_shared_key ? 0 : count;
}

enum course_site site_detect(const char *directory_name, const struct string_list *names)
{
    /* Canvas's pattern is the loosest, so it is tried last. */
    for (enum course_site site = SITE_CLASSROOM; site > SITE_NONE; site--) {
        if (site == SITE_GRADESCOPE && !string_list_contains(names, GRADESCOPE_METADATA_NAME))
            continue;
        const size_t count = count_entries(site, directory_name, names);
        if (count > 0 && 2 * count >= names->count)
            return site;
    }
    return SITE_NONE;
}

bool site_remove_upload_suffix(char *file_name)
{
    char *extension = file_name + (path_get_extension(file_name) - file_name);
    if (fnmatch("?* ([0-9]).*", file_name, 0) == 0 && extension[-1] == ')') {
        memmove(extension - strlen(" (1)"), extension, strlen(extension) + 1);
        return true;
    }
    char *dash = memrchr(file_name, '-', (size_t)(extension - file_name));
    const size_t digit_count = dash != nullptr ? strspn(dash + 1, DIGITS) : 0;
    if (digit_count == 0 || digit_count > 2 || dash == file_name ||
        dash + 1 + digit_count != extension || dash[1] == '0' ||
        fnmatch("*[0-9]-[01][0-9]-[0-3][0-9].*", file_name, 0) == 0)
        return false;
    memmove(dash, extension, strlen(extension) + 1);
    return true;
}
