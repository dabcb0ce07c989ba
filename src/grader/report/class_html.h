/* The class report as a web page: score histogram, pass rates and common bugs. */
#ifndef GRADER_REPORT_CLASS_HTML_H
#define GRADER_REPORT_CLASS_HTML_H

#include "base/buffer.h"
#include "grader/roster.h"

/* The page has no scripts, and links to the students' reports in the same directory. */
void report_write_class_html(struct buffer *out, const struct roster *roster);

#endif
