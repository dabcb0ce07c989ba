/* MIPS submissions under MARS. MARS_JAR must be an absolute path. */
#include <stdlib.h>

#include "grader/mips_cases.h"
#include "support/runner.h"

void add_tests(void)
{
    const char *jar_path = getenv("MARS_JAR");
    if (jar_path == nullptr || *jar_path == '\0')
        skip_all_tests("MARS_JAR is not set");
    add_mars_tests();
}
