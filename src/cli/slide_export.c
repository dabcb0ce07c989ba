#include "cli/slide_export.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/file.h"
#include "ui/render/slide_recorder.h"

/* Whether `path` is a regular file that is not empty, and cannot be read as slides. */
static bool has_other_content(const char *path)
{
    char line[sizeof SLIDES_FIRST_LINE] = "";
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return false;
    FILE *file = fopen(path, "r");
    if (file == nullptr)
        return true;
    const bool is_other_content =
        fgets(line, sizeof line, file) == nullptr || strcmp(line, SLIDES_FIRST_LINE) != 0;
    fclose(file);
    return is_other_content;
}

static bool write_page(const char *path, const struct buffer *page, struct error *error)
{
    if (has_other_content(path))
        return FAIL_IN(error, path,
                       "this file is not slides, so it is left as it is; give another name");
    return file_write_atomic(path, page, error);
}

enum exit_status slide_export_write(const char *path, const char *title)
{
    struct buffer page = {};
    struct error error;
    bool ok = slide_recorder_finish(&page, title) ||
              FAIL_IN(&error, path,
                      "that would be more than %d slides; give fewer decks, or shorter ones",
                      MAX_SLIDE_COUNT);
    ok = ok && write_page(path, &page, &error);
    buffer_free(&page);
    return ok ? STATUS_OK : output_report_error(&error);
}
