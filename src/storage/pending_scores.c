#include "storage/pending_scores.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/parse/scanner.h"
#include "base/rng.h"
#include "storage/state_directory.h"

/* The name is the text of a score file with one score, with commas for spaces and newlines. */
static void append_file_name(struct buffer *path, const struct score *score)
{
    struct score_list list = {};
    const size_t start = path->length;
    score_list_append(&list, score);
    score_list_format(path, &list);
    score_list_free(&list);
    for (char *separator = path->bytes + start; (separator = strpbrk(separator, " \n")) != nullptr;)
        *separator = ',';
    buffer_format(path, "%" PRIu64 ".waiting", rng_generate_seed());
}

static bool create_empty_file(const char *path)
{
    struct error ignored;
    const int fd = state_file_open(path, O_WRONLY | O_CREAT | O_EXCL, &ignored);
    return fd >= 0 && close(fd) == 0;
}

bool pending_score_write(const struct score *score, struct save_slot *slot)
{
    struct buffer path = {};
    struct error ignored; /* the caller reports the score file's error */
    bool is_written = state_directory_prepare_path(&path, "", &ignored);
    if (is_written) {
        append_file_name(&path, score);
        is_written = slot->path != nullptr ? rename(slot->path, path.bytes) == 0
                                           : create_empty_file(path.bytes);
    }
    if (is_written)
        save_release(slot);
    buffer_free(&path);
    return is_written;
}

bool pending_score_read(const char *path, struct score_list *list)
{
    const char *name = strrchr(path, '/') + 1;
    const char *end = strrchr(name, ',');
    const size_t initial_count = list->count;
    struct scanner scanner;
    struct error ignored;
    scanner_open_bytes(&scanner, path, name, end != nullptr ? (size_t)(end - name) : 0);
    if (!score_list_parse(&scanner, list, &ignored))
        list->count = initial_count;
    scanner_close(&scanner);
    return list->count > initial_count;
}
