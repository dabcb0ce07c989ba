#include "grader/submission/file_roles.h"

#include <fnmatch.h>
#include <string.h>

#include "base/buffer.h"
#include "base/file.h"
#include "grader/output_tokens.h"
#include "grader/text_diff.h"

static size_t get_stem_length(const char *path)
{
    return (size_t)(path_get_extension(path) - path_get_basename(path));
}

/* Whether `file` includes or imports `other`. */
static bool includes_file(const struct source_file *file, const struct source_file *other)
{
    const bool is_python = other->language == LANGUAGE_PYTHON;
    const char *name = path_get_basename(other->path);
    const size_t length = is_python ? get_stem_length(name) : strlen(name);
    struct buffer pattern = {};
    buffer_append(&pattern, is_python ? "^[ \t]*(import|from)( |.*[ .,])"
                                      : "^[ \t]*[#.][ \t]*include[ \t]*\"(.*/)?");
    for (size_t i = 0; i < length; i++)
        buffer_format(&pattern, "%s%c", strchr("\\^$.[|()*+?{", name[i]) != nullptr ? "\\" : "",
                      name[i]);
    buffer_append(&pattern, is_python ? "($|[ .,])" : "\"");
    const bool found = source_file_matches(file, pattern.bytes);
    buffer_free(&pattern);
    return found;
}

static bool path_has_word(const struct source_file *file, const char *choices)
{
    struct output_tokens words = output_tokens_split(span_from_text(file->path));
    const bool found = output_tokens_contain(&words, choices);
    output_tokens_free(&words);
    return found;
}

bool source_file_is_obsolete(const struct source_file *file)
{
    return fnmatch("*([0-9])*", file->path, 0) == 0 || /* a second download */
           path_has_word(file, "old copy backup bak draft template skeleton starter scratch temp "
                               "tmp tempCodeRunnerFile");
}

bool source_file_is_auxiliary(const struct source_file *file)
{
    return source_file_is_obsolete(file) || path_has_word(file, "test tests tester");
}

bool source_files_include(const struct source_files *files, const struct source_file *file)
{
    for (const struct source_file *other = files->items; other < files->items + files->count;
         other++) {
        if (other != file && !source_file_is_auxiliary(other) && includes_file(other, file))
            return true;
    }
    return false;
}

bool source_file_has_main(const struct source_file *file)
{
    return source_file_matches(file, "(^|(int|int32_t|signed|auto|void)[ \t]+)main[ \t]*\\(");
}
