#include "grader/submission/tree_copy.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "grader/course/archive.h"
#include "grader/submission/source_files.h"

/* Whether `content` starts with the magic number of ELF or of 64-bit Mach-O. */
static bool is_binary(const struct buffer *content)
{
    return content->length >= 4 && (memcmp(content->bytes, "\177ELF", 4) == 0 ||
                                    memcmp(content->bytes, "\xcf\xfa\xed\xfe", 4) == 0);
}

static bool copy_file(const struct tree_copy *copy, const char *path, const char *relative_path,
                      mode_t mode, struct error *error)
{
    struct buffer content = {};
    char *destination = path_join(copy->destination->directory, relative_path);
    const bool ok = (lstat(destination, &(struct stat){}) != 0 ||
                     FAIL_IN(error, relative_path, "two submitted files have this name")) &&
                    file_read(path, (size_t)TREE_MAX_SIZE_MIB << 20, &content, error) &&
                    ((copy->skips_binaries && is_binary(&content)) ||
                     sandbox_write_file(copy->destination, relative_path, &content, error));
    if (ok && mode & S_IXUSR)
        chmod(destination, S_IRWXU);
    free(destination);
    buffer_free(&content);
    return ok;
}

/* Archives are last, so that their entries can avoid name conflicts with the other files. */
static bool copy_directory(struct tree_copy *copy, const char *path, const char *relative_path,
                           struct error *error)
{
    struct string_list names = {};
    bool ok = source_files_list_directory(&names, path, error);
    for (int is_archive = 0; is_archive <= 1; is_archive++) {
        for (size_t i = 0; ok && i < names.count; i++) {
            if (archive_has_extension(names.items[i]) != is_archive)
                continue;
            char *source = path_join(path, names.items[i]);
            char *target = path_join(relative_path, names.items[i]);
            ok = tree_copy_add(copy, source, target + (*relative_path == '\0'), error);
            free(source);
            free(target);
        }
    }
    string_list_free(&names);
    return ok;
}

bool tree_copy_add(struct tree_copy *copy, const char *path, const char *relative_path,
                   struct error *error)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return FAIL_IN(error, relative_path, "%s", strerror(errno));
    if (++copy->entry_count > TREE_MAX_ENTRY_COUNT)
        return FAIL(error, "there are over %zu files", TREE_MAX_ENTRY_COUNT);
    if (S_ISDIR(status.st_mode))
        return copy_directory(copy, path, relative_path, error);
    const char *name = *relative_path != '\0' ? relative_path : path_get_basename(path);
    const bool refuses_links = copy->refuses_links || copy->archive_depth > 0;
    if (!S_ISREG(status.st_mode) || (refuses_links && status.st_nlink > 1))
        return !refuses_links || FAIL_IN(error, name, "it is a link or a special file");
    if (copy->copy_archive != nullptr && archive_has_extension(name))
        return copy->copy_archive(copy, path, name, error);
    copy->size += (uint64_t)status.st_size;
    if (copy->size > (uint64_t)TREE_MAX_SIZE_MIB << 20)
        return FAIL(error, "the files are over %u MiB", TREE_MAX_SIZE_MIB);
    return copy_file(copy, path, name, status.st_mode, error);
}
