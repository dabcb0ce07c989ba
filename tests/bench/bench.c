/* `make bench`. docs/speed.md has the method and the figures. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/macros.h"
#include "bench/measure.h"
#include "bench/sections.h"

static const struct {
    const char *name;
    void (*run)(void);
} sections[] = {{"solve", bench_solve},
                {"screen", bench_screen},
                {"growth", bench_growth},
                {"check", bench_check},
                {"grade", bench_grade}};

/* Usage: bench [SECTION] */
int main(int argc, char *argv[])
{
    char temp_directory[] = "/tmp/foresight-bench-XXXXXX";
    if (mkdtemp(temp_directory) == nullptr || chdir(temp_directory) != 0)
        return EXIT_FAILURE;
    setenv("XDG_STATE_HOME", temp_directory, 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setvbuf(stdout, nullptr, _IOLBF, 0);
    run_shell("cp -R \"$SOURCE/tests/submissions/.\" \"$SOURCE/tests/bench/contestant.c\" . && "
              "chmod -R u+w .");

    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (argc < 2 || strcmp(argv[1], sections[i].name) == 0)
            sections[i].run();
    }
    execlp("rm", "rm", "-r", temp_directory, (char *)nullptr);
    return EXIT_FAILURE;
}
