/* A course site's exported grade sheet, and the copy of it with the scores filled in. */
#ifndef GRADER_COURSE_GRADE_SHEET_H
#define GRADER_COURSE_GRADE_SHEET_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/parse/csv.h"
#include "grader/course/site_names.h"
#include "grader/roster.h"

#define UPLOAD_CSV_NAME "upload.csv"
#define UPLOAD_XLS_NAME "upload.xls" /* Blackboard's extension for tab-separated text */

struct grade_sheet {
    struct csv csv;             /* always UTF-8 */
    const char *utf16_encoding; /* of the file; nullptr if it is not UTF-16 */
    enum course_site site;
    size_t id_column;
    size_t score_column;
    size_t max_row; /* Canvas's "Points Possible" */
};

/* `column_name` may be nullptr. Call csv_free() after a failure too. */
[[nodiscard]] bool grade_sheet_read(struct grade_sheet *sheet, const char *path,
                                    const char *column_name, struct error *error);

const char *grade_sheet_get_upload_name(const struct grade_sheet *sheet);

/* Sets `out`, which must be empty, to the sheet with the scores, in the file's encoding. Appends
 * the number of scores and the unmatched students to `notice`. */
void grade_sheet_write(struct buffer *out, struct buffer *notice, const struct grade_sheet *sheet,
                       const struct roster *roster);

#endif
