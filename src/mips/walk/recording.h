/* A recording of one call under spim: the registers after each source line, the calls, and the
 * stores. Every value in it was reported by the simulator. */
#ifndef MIPS_WALK_RECORDING_H
#define MIPS_WALK_RECORDING_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "mips/call_harness.h"
#include "mips/instruction.h"
#include "mips/source_loader.h"

constexpr size_t RECORDING_MAX_STEPS = 50000;

/* Step 0 is the state before the first line. Each later step is one line, and the state after it.
 */
struct recorded_step {
    uint32_t line_index;
    uint32_t call_index; /* the call that the line ran in */
    uint32_t output_length;
    uint32_t address; /* that the line loaded or stored, or 0 */
    int32_t word;     /* at that address, afterwards */
    int32_t registers[MIPS_REGISTER_COUNT];
};

struct recorded_call {
    struct mips_token name;
    size_t caller_index;   /* 0 for the first call too */
    size_t depth;          /* 0 for the first call */
    size_t entry_step;     /* its jal, whose state is the one on entry */
    size_t return_step;    /* its return or, if it has none, the last step */
    uint32_t register_set; /* the registers that its lines name */
    bool is_given;         /* by the course */
    bool is_specified;     /* by the handout, so its results are in $v0 and $v1 only */
};

/* A value that has a name: a return address, or the address of a label. */
struct named_address {
    int32_t value;
    size_t step_index; /* the jal or the la that first produced it */
};

struct recorded_store {
    uint32_t address; /* of the word */
    uint32_t step_index;
};

struct recording {
    struct mips_source source; /* a copy, whose strings are in `source_text` */
    struct buffer source_text;
    struct mips_instruction *instructions; /* one for each line of `source` */

    struct mips_call call;
    enum mips_call_status status;
    struct buffer trace; /* as in struct mips_outcome */
    struct buffer output;
    struct buffer fault_message;

    struct recorded_step *steps;
    size_t step_count; /* 0 if no line ran */
    struct recorded_call *calls;
    size_t call_count;
    size_t max_stack_size;  /* in bytes, below the first call's $sp */
    int max_register_count; /* in the `register_set` of any call */
    struct named_address *names;
    size_t name_count;
    struct recorded_store *stores; /* sorted by address, and then by step */
    size_t store_count;
};

/* Copies what it needs from its arguments, except the names in `subroutines`. */
struct recording recording_create(const struct mips_source *source,
                                  struct mips_subroutines subroutines, const struct mips_call *call,
                                  const struct mips_outcome *outcome);
void recording_free(struct recording *recording);

const struct mips_line *recording_get_line(const struct recording *recording, size_t step_index);
const struct mips_instruction *recording_get_instruction(const struct recording *recording,
                                                         size_t step_index);
const struct recorded_call *recording_get_call(const struct recording *recording,
                                               size_t step_index);

/* The last step up to `step_index` that stored into the word at `address`, or 0. */
size_t recording_find_store(const struct recording *recording, size_t step_index, uint32_t address);

/* The last step up to `step_index` that changed register `number`, or 0. */
size_t recording_find_change(const struct recording *recording, size_t step_index, int number);

/* The array's element after `step_index`. The one after the last value is the terminating 0. */
int32_t recording_get_element(const struct recording *recording, size_t step_index, size_t index);

/* The register that started with `value` as junk, or REGISTER_NONE. */
int recording_find_junk_register(const struct recording *recording, int32_t value);

#endif
