/* The rubric item "assembles": Lab5.asm must assemble alone, and with the course's test file. */
#ifndef GRADER_MAXINDEX_SUBROUTINES_ASSEMBLY_CHECK_H
#define GRADER_MAXINDEX_SUBROUTINES_ASSEMBLY_CHECK_H

#include "grader/check_result.h"
#include "mips/source_loader.h"

/* Call it after the subroutines are scored. `source` has then assembled with the driver, so only
 * its use of labels can still be at fault. */
void assembly_check_score_item(const struct mips_source *source, struct check_result *result);

#endif
