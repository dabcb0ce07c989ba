#include "mips/walk/examples.h"

#include <assert.h>

#include "base/assets.h"

/* array[0] squared, plus array[1], plus 100, for the array of `walk_example_call`. */
constexpr int32_t EXPECTED_RESULT = 6 * 6 + 7 + 100;

const struct walk_example walk_examples[WALK_EXAMPLE_COUNT] = {
    [WALK_NESTED] = {"nested", WALK_LESSON, "walk/nested.asm", "walk/nested.trace",
                     MIPS_CALL_RETURNED,
                     "There is only one $ra. How does each call return to the right line?",
                     "jal only writes $ra. A subroutine that calls another saves $ra, and each $s "
                     "register that it uses, on the stack."},
    [WALK_LOST_RA] = {"lost-ra", WALK_LOST_RA_LESSON, "walk/lost-ra.asm", "walk/lost-ra.trace",
                      MIPS_CALL_TRUNCATED, "This area does not save $ra. Where will it return to?",
                      "area never saved $ra, so its return goes back into area, again and again. "
                      "The return address into main is lost."},
    [WALK_LOST_S0] = {"lost-s0", WALK_LOST_S0_LESSON, "walk/lost-s0.asm", "walk/lost-s0.trace",
                      MIPS_CALL_RETURNED,
                      "This area uses $s0 without saving it. What will main return?",
                      "main trusted $s0 to keep its 100, but area never saved it. Nothing crashed: "
                      "the answer is just wrong."},
};

const struct mips_subroutines walk_example_subroutines = {(const char *const[]){"main"}, 1, 0};

/* `trace_limit` ends the lost-ra example after its third wrong return. */
const struct mips_call walk_example_call = {
    .arguments = {MIPS_ARRAY_ADDRESS, MIPS_UNUSED, MIPS_UNUSED, MIPS_UNUSED},
    .junk_registers = UINT32_MAX,
    .values = {6, 7},
    .step_budget = INT32_MAX,
    .trace_limit = 24,
};

struct recording walk_example_load(const struct walk_example *example)
{
    const struct mips_file file = {example->source_path, asset_get_text(example->source_path)};
    struct mips_source source = {.is_for_spim = true};
    struct mips_error error = {};
    [[maybe_unused]] const bool is_loaded = mips_source_load(&source, &file, 1, 0, &error);
    assert(is_loaded);
    struct mips_outcome outcome = {.status = example->status};
    buffer_append(&outcome.trace, asset_get_text(example->trace_path));
    struct mips_call call = walk_example_call;
    call.expected_results[call.expected_result_count++] = EXPECTED_RESULT;
    const struct recording recording =
        recording_create(&source, walk_example_subroutines, &call, &outcome);
    buffer_free(&outcome.trace);
    mips_source_free(&source);
    return recording;
}
