/*
 * A directory whose generated files are replaced as a set. New files are staged under .foresight/,
 * so a run that fails or is killed before its commit changes nothing. The commit overwrites only
 * files that match the previous run's manifest, and moves any other to a new directory, kept-N/.
 */
#ifndef CLI_OUTPUT_DIRECTORY_H
#define CLI_OUTPUT_DIRECTORY_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/string_list.h"
#include "cli/manifest.h"

struct output_directory {
    const char *path;
    int lock_fd;
    char *staging_path;
    struct manifest previous_manifest;
    struct manifest next_manifest;
    struct string_list selected_names;
    struct buffer kept_path; /* empty until a file is kept */
    struct string_list kept_names;
};

/* Creates and locks the directory `path`. Call output_directory_close() after a failure too. */
[[nodiscard]] bool output_directory_open(struct output_directory *directory, const char *path,
                                         struct error *error);
void output_directory_close(struct output_directory *directory);

/* Writes the next version of the file `name`. Child processes can call it concurrently. */
[[nodiscard]] bool output_directory_stage(const struct output_directory *directory,
                                          const char *name, const struct buffer *text,
                                          struct error *error);

/*
 * Selects the staged files that the commit installs, in order, and stages their manifest. No later
 * step writes file content. Takes ownership of `file_names`.
 */
[[nodiscard]] bool output_directory_select(struct output_directory *directory,
                                           struct string_list file_names, struct error *error);

/* Whether the entry `name` is a regular file with the content that `manifest` records for it. */
bool output_directory_matches(const struct output_directory *directory,
                              const struct manifest *manifest, const char *name);

/* Moves the entry `name` to `kept_path`, and appends it to `kept_names`. */
[[nodiscard]] bool output_directory_keep(struct output_directory *directory, const char *name,
                                         struct error *error);

[[nodiscard]] bool output_directory_commit(struct output_directory *directory, struct error *error);

#endif
