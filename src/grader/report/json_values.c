#include "grader/report/json_values.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/text.h"

constexpr int SCORE_DIGITS = 10; /* hides floating-point rounding errors */

json_t *json_create_text(const struct buffer *text)
{
    struct buffer visible = {};
    text_append_escaped_lines(&visible, buffer_get_text(text), text->length);
    json_t *value = alloc_check_result(json_string(buffer_get_text(&visible)));
    buffer_free(&visible);
    return value;
}

json_t *json_create_score(double score)
{
    return score == (double)(json_int_t)score ? json_integer((json_int_t)score) : json_real(score);
}

void json_append_line(struct buffer *out, json_t *value)
{
    char *text = alloc_check_result(
        json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(SCORE_DIGITS)));
    buffer_format(out, "%s\n", text);
    free(text);
    json_decref(value);
}
