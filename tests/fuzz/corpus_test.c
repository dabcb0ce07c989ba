/* Runs the fuzz targets on the corpus, unchanged and with seeded mutations. */
#include <glob.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/rng.h"
#include "fuzz/targets.h"
#include "support/runner.h"
#include "support/shell.h"

START_TEST(parser_invariants_hold_on_mutated_corpus)
{
    static const char mutation_bytes[] = "0123456789 ,\n\r#Ax\xc2";
    struct rng rng = {1};
    struct buffer text = {};
    glob_t files;
    size_t accepted_count = 0;
    size_t rejected_count = 0;
    buffer_format(&text, "%s/tests/fuzz/corpus/%s/*", getenv("SOURCE"), fuzz_targets[_i].name);
    ck_assert_int_eq(glob(text.bytes, 0, nullptr, &files), 0);

    for (size_t i = 0; i < files.gl_pathc * 500; i++) {
        read_file(files.gl_pathv[i % files.gl_pathc], &text);
        for (size_t mutation_count = i / files.gl_pathc % 4; mutation_count > 0; mutation_count--)
            text.bytes[rng_next_in_range(&rng, 0, text.length - 1)] =
                mutation_bytes[rng_next_in_range(&rng, 0, sizeof mutation_bytes - 1)];
        ++*(fuzz_targets[_i].run(text.bytes, text.length) ? &accepted_count : &rejected_count);
    }
    ck_assert(accepted_count > 0 && rejected_count > 0);
    globfree(&files);
    buffer_free(&text);
}

void add_tests(void)
{
    ADD_TABLE_TEST(parser_invariants_hold_on_mutated_corpus, fuzz_targets);
}
