#include "grader/course/archive.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "base/file.h"
#include "base/text.h"
#include "process/sandbox/installation.h"
#include "process/sandbox/paths.h"
#include "process/subprocess.h"

#define TOOL "bsdtar"
#define ABSOLUTE_PATH_WARNING TOOL ": Removing leading"

/* With SIGXFSZ ignored, a file over the limit is one entry's failure. -P is not given, so bsdtar
 * refuses "..", and writes through no link. The passphrase only prevents a prompt. */
static char script[] = "trap '' XFSZ; LC_ALL=C.UTF-8 exec " TOOL " -x -v --no-same-owner "
                       "--no-same-permissions --passphrase none --exclude .git --exclude .venv "
                       "--exclude venv --exclude node_modules -f \"$0\"";

bool archive_has_extension(const char *name)
{
    const char *extension = path_get_extension(name);
    return text_matches_any(extension, strlen(extension), ".zip .tar .tgz .gz .bz2 .xz .7z .rar");
}

bool archive_require_tool(struct error *error)
{
    char *path = path_find_program(TOOL);
    const bool is_found = path != nullptr;
    free(path);
    return is_found || FAIL(error, "an archive needs " TOOL ", which was not found; install "
                                   "libarchive-tools (Debian) or libarchive (conda-forge)");
}

/* `entry` is "PATH" or "PATH: cause". A path may contain a colon, so the directory decides. */
static bool is_extracted(const struct sandbox *sandbox, const char *entry)
{
    char *path = path_join(sandbox->directory, entry);
    const bool exists = strchr(entry, ':') == nullptr || lstat(path, &(struct stat){}) == 0;
    free(path);
    return exists;
}

/* Returns false if `entry` failed because the archive is truncated. */
static bool record_failed_entry(const char *entry, struct string_list *entry_problems)
{
    const char *unknown_errno = strstr(entry, ": Unknown error -1");
    const size_t length =
        unknown_errno != nullptr ? (size_t)(unknown_errno - entry) : strlen(entry);
    string_list_append(entry_problems, "%.*s", (int)length, entry);
    return strcasestr(entry, ": truncated") == nullptr;
}

/* bsdtar prints "x PATH" for each entry, with ": cause" if it fails. Its other lines concern the
 * whole archive. */
static bool parse_log(const struct sandbox *sandbox, const char *log,
                      struct string_list *entry_problems, struct error *error)
{
    struct string_list lines = path_list_split(log, "\n");
    bool ok = true;
    for (size_t i = 0; ok && i < lines.count; i++) {
        const char *line = lines.items[i];
        if (!text_has_prefix(line, "x ")) {
            ok = text_has_prefix(line, ABSOLUTE_PATH_WARNING) ||
                 text_has_prefix(line, TOOL ": Error exit delayed");
            continue;
        }
        const char *entry = line + strlen("x ");
        if (i > 0 && text_has_prefix(lines.items[i - 1], ABSOLUTE_PATH_WARNING))
            string_list_append(entry_problems, "%s: its path is absolute", entry);
        else if (!is_extracted(sandbox, entry))
            ok = record_failed_entry(entry, entry_problems);
    }
    string_list_free(&lines);
    return ok || FAIL(error, "it is damaged, or is not an archive");
}

/* bsdtar extracts the start of a truncated zip file, and may not report that the rest is missing.
 */
static bool is_truncated_zip(const char *path)
{
    constexpr size_t SIGNATURE_SIZE = 4;
    constexpr size_t END_RECORD_SIZE = 22; /* its last two bytes are the length of the comment */
    constexpr long MAX_TRAILER_SIZE = END_RECORD_SIZE + UINT16_MAX;
    static unsigned char tail[MAX_TRAILER_SIZE];
    FILE *file = fopen(path, "rb");
    if (file == nullptr)
        return false;
    const bool is_zip = fread(tail, 1, SIGNATURE_SIZE, file) == SIGNATURE_SIZE &&
                        memcmp(tail, "PK\3\4", SIGNATURE_SIZE) == 0;
    const bool is_positioned =
        fseek(file, -MAX_TRAILER_SIZE, SEEK_END) == 0 || fseek(file, 0, SEEK_SET) == 0;
    const size_t length = is_positioned ? fread(tail, 1, sizeof tail, file) : 0;
    fclose(file);
    /* A nested archive has an end record too, but not at the end of the file. */
    for (size_t end = length; is_zip && end >= END_RECORD_SIZE; end--) {
        const size_t comment_length = tail[end - 2] | (size_t)tail[end - 1] << 8;
        if (memcmp(tail + end - END_RECORD_SIZE, "PK\5\6", SIGNATURE_SIZE) == 0 &&
            end + comment_length == length)
            return false;
    }
    return is_zip;
}

bool archive_extract(struct sandbox *sandbox, const char *path, struct archive_limits limits,
                     struct string_list *entry_problems, struct error *error)
{
    if (is_truncated_zip(path))
        return FAIL(error, "it is damaged: its end is missing");
    char *absolute_path = alloc_check_result(realpath(path, nullptr));
    sandbox_allow_path(sandbox, absolute_path);
    installation_allow_program(sandbox, TOOL);
    char *const command[] = {"sh", "-c", script, absolute_path, nullptr};
    struct subprocess_result run = subprocess_run(
        &(struct subprocess_spec){command, limits.timeout_seconds, sandbox->directory, sandbox,
                                  .disk_limit_mib = limits.size_mib, .is_direct = true},
        (struct subprocess_input){});
    bool ok;
    if (run.termination_reason == TERMINATION_EXITED)
        ok = parse_log(sandbox, buffer_get_text(&run.error_output), entry_problems, error);
    else if (subprocess_exceeded_limit(&run))
        ok = FAIL(error, "it is over the limit of %u MiB, or of %g s to extract", limits.size_mib,
                  limits.timeout_seconds);
    else
        ok = FAIL(error, TOOL " could not be run on it");
    subprocess_result_free(&run);
    free(absolute_path);
    return ok;
}
