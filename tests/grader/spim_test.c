/* MIPS submissions under spim. */
#include "grader/mips_cases.h"
#include "support/runner.h"

void add_tests(void)
{
    add_spim_tests();
}
