/* Records a MIPS source for the walk, with the loader, test calls and sandbox of a check. */
#ifndef GRADER_MAXINDEX_WALK_RECORDER_H
#define GRADER_MAXINDEX_WALK_RECORDER_H

#include <stdint.h>

#include "base/buffer.h"
#include "games/maxindex/engine/array.h"
#include "grader/check.h"
#include "grader/maxindex/rubric_items.h"
#include "mips/walk/examples.h"
#include "mips/walk/recording.h"

struct walk_request {
    const char *source_path; /* a file or a directory; nullptr for `example` */
    const struct walk_example *example;
    /* With a source: the subroutine to call as `check` does, or nullptr to play two bets. */
    const enum lab_subroutine *subroutine;
    const struct maxindex_array *array; /* with fewer than MIPS_ARRAY_CAPACITY values */
    int32_t score;
};

/* Call it with signals deferred. If no line ran, appends the cause to `problem` and returns false.
 */
[[nodiscard]] bool walk_record(struct check_settings settings, const struct walk_request *request,
                               struct recording *recording, struct buffer *problem);

#endif
