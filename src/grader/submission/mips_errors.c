#include "grader/submission/mips_errors.h"

void result_record_mips_error(struct check_result *result, const struct mips_error *error)
{
    const char *message = buffer_get_text(&error->message);
    switch (error->kind) {
    case MIPS_ERROR_NONE:
    case MIPS_ERROR_CANCELED:
        break;
    case MIPS_ERROR_LOAD:
        result_abort_grading(result, GRADING_NO_PROGRAM, "%s", message);
        break;
    case MIPS_ERROR_ASSEMBLY:
        result_abort_grading(result, GRADING_DOES_NOT_BUILD, "%s", message);
        break;
    case MIPS_ERROR_NEEDS_MARS:
    case MIPS_ERROR_SIMULATOR:
        result_abort_grading(result, GRADING_ENVIRONMENT_ERROR, "%s", message);
        break;
    }
}
