#include "ui/prompt/completion.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/text.h"

void completion_add_candidate(struct completions *completions, const char *candidate)
{
    if (strncmp(candidate, completions->prefix, strlen(completions->prefix)) != 0)
        return;
    completions->candidates = alloc_grow(completions->candidates, &completions->capacity,
                                         completions->count + 1, sizeof(char *));
    completions->candidates[completions->count++] = alloc_copy_string(candidate);
}

void completion_clear(struct completions *completions)
{
    for (size_t i = 0; i < completions->count; i++)
        free(completions->candidates[i]);
    free(completions->candidates);
    memset(completions, 0, sizeof *completions);
}

static size_t get_common_prefix_length(const struct completions *completions)
{
    const char *first = completions->candidates[0];
    size_t length = strlen(first);
    for (size_t i = 1; i < completions->count; i++) {
        while (strncmp(first, completions->candidates[i], length) != 0)
            length--;
    }
    while (length > 0 && (first[length] & 0xc0) == 0x80) /* not in the middle of a character */
        length--;
    return length;
}

static bool is_cycling(const struct completions *completions, const char *line)
{
    return completions->cycle_count > 0 &&
           strcmp(completions->candidates[(completions->cycle_count - 1) % completions->count],
                  line) == 0;
}

bool completion_complete_line(struct completions *completions, completion_provider *provider,
                              const void *context, struct buffer *line)
{
    if (!is_cycling(completions, buffer_get_text(line))) {
        completion_clear(completions);
        completions->prefix = buffer_get_text(line);
        if (provider != nullptr)
            provider(context, completions);
        if (completions->count == 0)
            return false;
        const size_t prefix_length = get_common_prefix_length(completions);
        if (prefix_length > line->length) {
            buffer_append_bytes(line, completions->candidates[0] + line->length,
                                prefix_length - line->length);
            return true;
        }
    }
    buffer_truncate(line, 0);
    buffer_append(line, completions->candidates[completions->cycle_count++ % completions->count]);
    return true;
}

void completion_expand_home(struct buffer *out, const char *path)
{
    const char *home = getenv("HOME");
    if (home != nullptr && strncmp(path, "~/", 2) == 0) {
        buffer_append(out, home);
        path++;
    }
    buffer_append(out, path);
}

void completion_add_paths([[maybe_unused]] const void *context, struct completions *completions)
{
    struct buffer path = {};
    struct buffer pattern = {};
    completion_expand_home(&path, completions->prefix);
    text_append_glob_literal(&pattern, path.bytes);
    buffer_append(&pattern, "*");

    glob_t matches;
    if (glob(pattern.bytes, GLOB_MARK, nullptr, &matches) == 0) {
        for (size_t i = 0; i < matches.gl_pathc; i++) {
            const char *name = matches.gl_pathv[i];
            buffer_truncate(&pattern, 0);
            buffer_format(&pattern, "%s%s", completions->prefix, name + strnlen(name, path.length));
            completion_add_candidate(completions, pattern.bytes);
        }
        globfree(&matches);
    }
    buffer_free(&pattern);
    buffer_free(&path);
}
