#include "grader/submission/source_files.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <wchar.h>

#include "base/alloc.h"
#include "base/file.h"
#include "base/macros.h"
#include "base/text.h"

constexpr int DEEPEST = 16;

static enum language language_of(const char *path)
{
    static const struct {
        const char *extension;
        enum language language;
    } extensions[] = {
        {".c", LANGUAGE_C},       {".cpp", LANGUAGE_CXX},    {".cc", LANGUAGE_CXX},
        {".cxx", LANGUAGE_CXX},   {".c++", LANGUAGE_CXX},    {".java", LANGUAGE_JAVA},
        {".py", LANGUAGE_PYTHON}, {".asm", LANGUAGE_MIPS},   {".s", LANGUAGE_MIPS},
        {".mips", LANGUAGE_MIPS}, {".h", LANGUAGE_HEADER},   {".hpp", LANGUAGE_HEADER},
        {".hh", LANGUAGE_HEADER}, {".inc", LANGUAGE_HEADER},
    };
    if (strcmp(path_extension(path), ".C") == 0)
        return LANGUAGE_CXX;
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        if (strcasecmp(path_extension(path), extensions[i].extension) == 0)
            return extensions[i].language;
    }
    return LANGUAGE_NONE;
}

/* What editors, archivers and build tools leave about. */
static bool name_is_litter(const char *name)
{
    static const char *const patterns[] = {
        ".*",           "*~",         "#*#",           "*.swp", "__MACOSX",
        "__pycache__",  "CMakeFiles", "cmake-build-*", "venv",  "site-packages",
        "node_modules", "Thumbs.db",  "desktop.ini",
    };
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        if (fnmatch(patterns[i], name, 0) == 0)
            return true;
    }
    return false;
}

bool folder_list(struct string_list *names, const char *folder, struct error *error)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, nullptr, alphasort);
    if (count < 0)
        return FAIL_IN(error, folder, "cannot read this folder: %s", strerror(errno));
    for (int i = 0; i < count; i++) {
        if (!name_is_litter(entries[i]->d_name))
            string_list_append(names, "%s", entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return true;
}

/* Fills in `text` and `is_utf8`. A byte that is not UTF-8 is read as Latin-1. */
static void decode_text(struct source_file *file)
{
    const char *start = buffer_get_text(&file->original);
    const char *end = start + file->original.length;
    file->is_utf8 = true;
    for (const char *next = start + text_mark_length(start); next < end;) {
        wchar_t code;
        const size_t length = text_decode(next, (size_t)(end - next), &code);
        file->is_utf8 = file->is_utf8 && length > 0;
        if (length == 0)
            text_append_wide(&file->text, &(wchar_t){(unsigned char)*next}, 1);
        else if (code != '\r')
            buffer_append_bytes(&file->text, next, length);
        else if (next[1] != '\n')
            buffer_append(&file->text, "\n");
        next += MAX(length, 1U);
    }
}

static void blank_comments(struct source_file *file)
{
    const bool uses_hash = file->language == LANGUAGE_PYTHON || file->language == LANGUAGE_MIPS;
    for (char *next = file->code.bytes; *next != '\0';) {
        size_t length = 0;
        if (uses_hash ? *next == '#' : strncmp(next, "//", 2) == 0) {
            length = strcspn(next, "\n");
        } else if (!uses_hash && strncmp(next, "/*", 2) == 0) {
            const char *end = strstr(next + 2, "*/");
            length = end != nullptr ? (size_t)(end + 2 - next) : strlen(next);
        } else if (*next == '"') {
            next += 1 + strcspn(next + 1, "\"\n");
        }
        memset(next, ' ', length);
        next += length > 0 ? length : *next != '\0';
    }
}

/* A program may read it. One that is too large, or too many, or what a compiler left, is passed
 * over. */
static void add_data_file(struct source_files *files, const char *path, const char *name)
{
    struct source_file file = {.language = LANGUAGE_NONE};
    struct error ignored;
    const char *extension = path_extension(name);
    if (files->other == nullptr)
        files->other = alloc_string(name);
    if (files->data_count < SOURCE_MOST_DATA_FILES &&
        !text_is_among(extension, strlen(extension), ".class .o .pyc .gch") &&
        file_read(path, SOURCE_LONGEST, &file.original, &ignored)) {
        file.path = alloc_string(name);
        buffer_append(&file.code, "");
        files->items[files->count++] = file;
        files->data_count++;
    } else {
        buffer_free(&file.original);
    }
}

static bool add_file(struct source_files *files, const char *path, const char *name,
                     struct error *error)
{
    if (language_of(name) == LANGUAGE_NONE) {
        add_data_file(files, path, name);
        return true;
    }
    if (files->count - files->data_count == SOURCE_MOST_FILES)
        return FAIL(error, "there are over %d source files", SOURCE_MOST_FILES);

    struct buffer raw = {};
    const bool ok =
        file_read(path, SOURCE_LONGEST, &raw, error) &&
        (strlen(buffer_get_text(&raw)) == raw.length ||
         FAIL_IN(error, name, "it is not plain text; if it is UTF-16, save it as UTF-8"));
    if (ok) {
        struct source_file *file = &files->items[files->count++];
        *file = (struct source_file){
            .path = alloc_string(name), .language = language_of(name), .original = raw};
        decode_text(file);
        buffer_append(&file->code, buffer_get_text(&file->text));
        blank_comments(file);
    } else {
        buffer_free(&raw);
    }
    return ok;
}

/* A virtual environment or a conda environment, under any name. */
static bool is_python_environment(const char *directory)
{
    glob_t markers = file_find(directory, "pyvenv.cfg");
    glob_t conda_markers = file_find(directory, "conda-meta");
    const bool is_environment = markers.gl_pathc + conda_markers.gl_pathc > 0;
    globfree(&markers);
    globfree(&conda_markers);
    return is_environment;
}

/* `root` is the length of the submission's own path, with its slash. */
static bool add_folder(struct source_files *files, const char *folder, size_t root, int depth,
                       struct error *error)
{
    struct string_list names = {};
    bool ok = folder_list(&names, folder, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        char *path = path_join(folder, names.words[i]);
        struct stat status = {};
        lstat(path, &status);
        if (S_ISDIR(status.st_mode) && depth < DEEPEST && !is_python_environment(path))
            ok = add_folder(files, path, root, depth + 1, error);
        else if (S_ISREG(status.st_mode))
            ok = add_file(files, path, path + root, error);
        free(path);
    }
    string_list_free(&names);
    return ok;
}

bool source_files_gather(struct source_files *files, const char *path, struct error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return FAIL_IN(error, path, "%s", strerror(errno));
    if (S_ISDIR(status.st_mode))
        return add_folder(files, path, strlen(path) + 1, 0, error);
    return S_ISREG(status.st_mode) ? add_file(files, path, path_name(path), error)
                                   : FAIL_IN(error, path, "it is neither a file nor a folder");
}

void source_files_free(struct source_files *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].path);
        buffer_free(&files->items[i].original);
        buffer_free(&files->items[i].text);
        buffer_free(&files->items[i].code);
    }
    free(files->other);
}

static bool text_matches(const char *text, const char *pattern, int flags)
{
    regex_t expression;
    if (regcomp(&expression, pattern, REG_EXTENDED | REG_NOSUB | flags) != 0)
        return false;
    const bool found = regexec(&expression, text, 0, nullptr, 0) == 0;
    regfree(&expression);
    return found;
}

bool source_file_declares_encoding(const struct source_file *file)
{
    return text_matches(buffer_get_text(&file->text), "^([^\n]*\n)?[ \t]*#[^\n]*coding[:=]", 0);
}

bool source_file_matches(const struct source_file *file, const char *pattern)
{
    return text_matches(file->code.bytes, pattern, REG_NEWLINE);
}
