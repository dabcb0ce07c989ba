#include "grader/report/formats.h"

#include "grader/report/gradescope.h"
#include "grader/report/json.h"
#include "grader/report/student_report.h"
#include "grader/report/tap.h"

const struct report_format report_formats[] = {
    {"text", "for a person", student_report_write},
    {"json", "every point, with its score", report_write_json},
    {"tap", "TAP version 13", report_write_tap},
    {"gradescope", "that site's results.json", report_write_gradescope},
    {},
};
