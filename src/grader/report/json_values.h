/* JSON helpers for the json, tap and gradescope formats. */
#ifndef GRADER_REPORT_JSON_VALUES_H
#define GRADER_REPORT_JSON_VALUES_H

#include <jansson.h>

#include "base/buffer.h"

/* Escapes invalid UTF-8, and control characters other than newlines, as visible text. */
json_t *json_create_text(const struct buffer *text);
/* Returns a JSON integer if `score` is integral, and otherwise a real. */
json_t *json_create_score(double score);

/* Appends `value` as one line, and frees it. */
void json_append_line(struct buffer *out, json_t *value);

#endif
