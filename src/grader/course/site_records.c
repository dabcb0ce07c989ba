#include "grader/course/site_records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/file.h"
#include "base/text.h"

constexpr size_t MAX_RECEIPT_BYTES = 1 << 20;

void blackboard_read_receipt(const char *path, struct site_entry *entry)
{
    struct buffer text = {};
    struct error ignored; /* `entry` is then unchanged */
    if (file_read(path, MAX_RECEIPT_BYTES, &text, &ignored) && text.length > 0) {
        char *line = text.bytes + text_get_bom_length(text.bytes);
        line[strcspn(line, "\r\n")] = '\0';
        const char *name = strstr(line, ": ");
        const char *user = strrchr(line, '(');
        if (name != nullptr && user != nullptr && user > name + 3) {
            snprintf(entry->name, sizeof entry->name, "%.*s", (int)(user - name - 3), name + 2);
            snprintf(entry->id, sizeof entry->id, "%.*s", (int)strcspn(user + 1, ")"), user + 1);
        }
    }
    buffer_free(&text);
}

/* Replaces the last item of `values` if `line` is `key` and a plain or quoted scalar. */
static void read_field(const char *line, const char *key, struct string_list *values)
{
    if (strncmp(line, key, strlen(key)) != 0 || values->count == 0)
        return;
    const char *next = line + strlen(key);
    next += strspn(next, " ");
    const char *end = next + strcspn(next, "\r\n");
    const bool is_quoted = end - next >= 2 && (*next == '\'' || *next == '"');
    const char escape = *next == '\'' ? '\'' : '\\';
    struct buffer value = {};
    for (next += is_quoted; next < end - is_quoted; next++) {
        next += is_quoted && *next == escape;
        buffer_append_bytes(&value, next, 1);
    }
    if (value.length > 0) {
        free(values->items[values->count - 1]);
        values->items[values->count - 1] = alloc_copy_string(value.bytes);
    }
    buffer_free(&value);
}

/* Ruby writes the file, always with the same indentation. Deeper lines are earlier attempts. */
void gradescope_find_submitters(const char *metadata, const char *key, struct string_list *names,
                                struct string_list *ids)
{
    bool is_in_submission = false;
    bool is_in_submitters = false;
    for (const char *line = metadata; *line != '\0'; line += strspn(line, "\n")) {
        if (*line != ' ' && *line != '\r')
            is_in_submission = strncmp(line, key, strlen(key)) == 0 && line[strlen(key)] == ':';
        else if (strncmp(line, "  :", 3) == 0)
            is_in_submitters = strncmp(line, "  :submitters:", strlen("  :submitters:")) == 0;
        const bool starts_submitter = strncmp(line, "  - ", 4) == 0;
        if (is_in_submission && is_in_submitters && starts_submitter) {
            string_list_append(names, "%s", key);
            string_list_append(ids, "%s", "");
        }
        if (is_in_submission && is_in_submitters && (starts_submitter || strspn(line, " ") == 4)) {
            read_field(line + 4, ":name:", names);
            read_field(line + 4, ":sid:", ids);
            if (ids->count > 0 && *ids->items[ids->count - 1] == '\0')
                read_field(line + 4, ":email:", ids);
        }
        line += strcspn(line, "\n");
    }
}
