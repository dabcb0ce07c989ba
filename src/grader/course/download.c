#include "grader/course/download.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "base/file.h"
#include "grader/course/archive.h"
#include "grader/course/grouping.h"
#include "grader/course/site_names.h"
#include "grader/submission/source_files.h"
#include "process/sandbox/paths.h"

constexpr size_t MAX_ENTRY_COUNT = 10000;
constexpr int MAX_WRAPPER_DEPTH = 3;

static const struct archive_limits download_limits = {.size_mib = 2048, .timeout_seconds = 300};

static bool list_entries(struct download *download, struct error *error)
{
    string_list_free(&download->names);
    if (!source_files_list_directory(&download->names, download->directory, error))
        return false;
    download->site = download->names.count <= MAX_ENTRY_COUNT
                         ? site_detect(path_get_basename(download->directory), &download->names)
                         : SITE_NONE;
    return true;
}

/* Whether the only entry is a directory that holds the class. In a directory that the teacher
 * gave, it is one student, unless a site named what is inside. */
static bool has_wrapper_directory(const struct download *download, bool is_extracted)
{
    if (download->site != SITE_NONE || download->names.count != 1)
        return false;
    struct download inner = {.directory = path_join(download->directory, download->names.items[0])};
    struct error ignored;
    const bool is_wrapper = path_is_directory(inner.directory) && list_entries(&inner, &ignored) &&
                            (is_extracted || inner.site != SITE_NONE);
    string_list_free(&inner.names);
    free(inner.directory);
    return is_wrapper;
}

/* Makes the paths of the problems relative to the directory `name`. */
static void enter_directory(struct download *download, const char *name)
{
    for (size_t i = 0; i < download->problems.count; i++) {
        char *problem = download->problems.items[i];
        const size_t start = strncmp(problem, "./", 2) == 0 ? 2 : 0;
        const size_t end = start + strlen(name);
        if (strncmp(problem + start, name, strlen(name)) == 0 && problem[end] == '/')
            memmove(problem, problem + end + 1, strlen(problem + end));
    }
    char *directory = path_join(download->directory, name);
    free(download->directory);
    download->directory = directory;
}

static bool extract_download(struct roster *roster, struct download *download, const char *path,
                             const struct sandbox_policy *policy, struct error *error)
{
    struct error cause;
    if (!archive_require_tool(error) || !sandbox_open(&roster->extraction, policy, nullptr, error))
        return false;
    download->directory = alloc_copy_string(roster->extraction.directory);
    return archive_extract(&roster->extraction, path, download_limits, &download->problems,
                           &cause) ||
           FAIL_IN(error, path, "%s; expected a course site's download, or a directory",
                   cause.cause);
}

bool download_read(struct roster *roster, const char *path, const struct sandbox_policy *policy,
                   struct error *error)
{
    struct download download = {};
    struct stat status;
    const bool is_archive = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    if (!is_archive) {
        download.directory = realpath(path, nullptr);
        if (download.directory == nullptr)
            download.directory = alloc_copy_string(path);
    }
    bool ok = (!is_archive || extract_download(roster, &download, path, policy, error)) &&
              list_entries(&download, error);
    for (int depth = 0;
         ok && depth < MAX_WRAPPER_DEPTH && has_wrapper_directory(&download, is_archive); depth++) {
        enter_directory(&download, download.names.items[0]);
        ok = list_entries(&download, error);
    }
    ok = ok && (download.names.count <= MAX_ENTRY_COUNT ||
                FAIL_IN(error, path, "it has over %zu entries", MAX_ENTRY_COUNT));
    if (ok)
        grouping_add_students(roster, &download);
    string_list_free(&download.names);
    string_list_free(&download.problems);
    free(download.directory);
    return ok && (roster->count > 0 || FAIL_IN(error, path, "there are no submissions in it"));
}
