/* Reads the source and data files of a submission into memory. */
#ifndef GRADER_SUBMISSION_SOURCE_FILES_H
#define GRADER_SUBMISSION_SOURCE_FILES_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/string_list.h"

enum language {
    LANGUAGE_C,
    LANGUAGE_CXX,
    LANGUAGE_JAVA,
    LANGUAGE_PYTHON,
    LANGUAGE_MIPS,
    LANGUAGE_HEADER,
    LANGUAGE_NONE,
};

constexpr int MAX_SOURCE_FILES = 200;
constexpr int MAX_SOURCE_DATA_FILES = 20;
constexpr int MAX_SOURCE_FILE_BYTES = 1 << 20;

struct source_file {
    char *path; /* relative to the submission */
    enum language language;
    struct buffer original; /* the submitted bytes */
    bool is_utf8;
    struct buffer text; /* as UTF-8, with LF line endings */
    struct buffer code; /* `text` with comments replaced by spaces */
};

struct source_files {
    struct source_file items[MAX_SOURCE_FILES + MAX_SOURCE_DATA_FILES];
    size_t count;
    size_t data_file_count; /* those of LANGUAGE_NONE, which have only `original` */
    char *non_source_name;  /* the first file that is not source; may be nullptr */
};

/* The language that the extension of `path` indicates. */
enum language source_path_detect_language(const char *path);

/* Appends the entries of `directory`, sorted, except those that tools generate. */
[[nodiscard]] bool source_files_list_directory(struct string_list *names, const char *directory,
                                               struct error *error);

/* Appends `path` if it is a file, or the files in its tree, without following links there. */
[[nodiscard]] bool source_files_list_tree(struct string_list *paths, const char *path,
                                          struct error *error);

/* Reads the files that source_files_list_tree() lists. */
[[nodiscard]] bool source_files_collect(struct source_files *files, const char *path,
                                        struct error *error);
void source_files_free(struct source_files *files);

/* Whether one of its first two lines names an encoding, as PEP 263 specifies. */
bool source_file_declares_encoding(const struct source_file *file);

/* Whether `file->code` matches the extended regular expression `pattern`. */
bool source_file_matches(const struct source_file *file, const char *pattern);

#endif
