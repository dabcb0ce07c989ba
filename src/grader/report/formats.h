/* The table of report formats that --format selects from. */
#ifndef GRADER_REPORT_FORMATS_H
#define GRADER_REPORT_FORMATS_H

#include "base/buffer.h"
#include "grader/check_result.h"

struct report_format {
    const char *name;
    const char *summary;
    void (*write)(struct buffer *out, const struct check_result *result);
};

/* The first row is the default. A row whose `name` is nullptr terminates the table. */
extern const struct report_format report_formats[];

#endif
