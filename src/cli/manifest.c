/* A line is "NAME_HASH CONTENT_HASH". Names are hashed because they can contain any byte. */
#include "cli/manifest.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/parse/record_format.h"
#include "base/parse/scanner.h"

#define FORMAT_KIND "manifest"

constexpr unsigned FORMAT_VERSION = 1;
constexpr size_t MAX_FILE_BYTES = 1 << 26;

bool manifest_hash_file(const char *path, uint64_t *content_hash)
{
    struct stat status;
    struct buffer content = {};
    struct error ignored;
    const bool ok = lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                    file_read(path, MAX_FILE_BYTES, &content, &ignored);
    *content_hash = hash_update(HASH_INITIAL_VALUE, content.bytes, content.length);
    buffer_free(&content);
    return ok;
}

static uint64_t hash_name(const char *name)
{
    return hash_update(HASH_INITIAL_VALUE, name, strlen(name));
}

static void add_entry(struct manifest *manifest, uint64_t name_hash, uint64_t content_hash)
{
    uint64_t existing_hash;
    if (hash_table_find(&manifest->content_hashes, name_hash, &existing_hash))
        return;
    manifest->content_hashes.value_size = sizeof content_hash;
    hash_table_insert(&manifest->content_hashes, name_hash, &content_hash);
    buffer_format(&manifest->lines, "%" PRIu64 " %" PRIu64 "\n", name_hash, content_hash);
}

void manifest_add(struct manifest *manifest, const char *name, uint64_t content_hash)
{
    add_entry(manifest, hash_name(name), content_hash);
}

bool manifest_find(const struct manifest *manifest, const char *name, uint64_t *content_hash)
{
    return hash_table_find(&manifest->content_hashes, hash_name(name), content_hash);
}

struct manifest manifest_read(const char *path)
{
    struct manifest manifest = {};
    struct scanner scanner;
    struct error ignored;
    if (!scanner_open_file(&scanner, path, &ignored))
        return manifest;
    struct record_reader reader = {.scanner = &scanner, .error = &ignored};
    if (record_read_kind(&reader) && record_is_at_word(&reader, FORMAT_KIND) &&
        record_read_version(&reader, FORMAT_VERSION)) {
        uint64_t name_hash;
        uint64_t content_hash;
        while (record_read_number(&reader, 0, UINT64_MAX, &name_hash) &&
               record_read_number(&reader, 0, UINT64_MAX, &content_hash))
            add_entry(&manifest, name_hash, content_hash);
    }
    scanner_close(&scanner);
    return manifest;
}

bool manifest_write(const struct manifest *manifest, const char *path, struct error *error)
{
    struct buffer text = {};
    record_write_header(&text, FORMAT_KIND, FORMAT_VERSION);
    buffer_append(&text, buffer_get_text(&manifest->lines));
    record_write_footer(&text);
    const bool ok = file_write_atomic(path, &text, error);
    buffer_free(&text);
    return ok;
}

void manifest_free(struct manifest *manifest)
{
    hash_table_free(&manifest->content_hashes);
    buffer_free(&manifest->lines);
}
