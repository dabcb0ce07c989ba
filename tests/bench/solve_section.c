#include <stdio.h>

#include "base/macros.h"
#include "bench/measure.h"
#include "bench/sections.h"

constexpr int RUN_COUNT = 9;

/* Times three commands in turn on the file "decks": solve, the baseline, and solve on one core. */
static void compare_solving(const char *name, const char *prefix)
{
    static const char *const commands[] = {"foresight solve", "contestant",
                                           "taskset -c 0 foresight solve"};
    static const char *const output_paths[] = {"actual", "expected", "actual-on-one-core"};
    double seconds[COUNT_OF(commands)][RUN_COUNT];
    double peak_mib = 0;
    for (size_t run = 0; run < RUN_COUNT; run++) {
        for (size_t i = 0; i < COUNT_OF(commands); i++) {
            char command[80];
            snprintf(command, sizeof command, "%s%s", prefix, commands[i]);
            const struct cost cost = measure_once(command, "decks", output_paths[i]);
            seconds[i][run] = cost.seconds;
            peak_mib = i == 0 ? MAX(peak_mib, cost.peak_mib) : peak_mib;
        }
    }
    run_shell("cmp actual expected && cmp actual-on-one-core expected");
    const double solve_seconds = compute_median(seconds[0], RUN_COUNT);
    const double baseline_seconds = compute_median(seconds[1], RUN_COUNT);
    printf("  %-28s %8.1f ms %8.1f ms %6.1fx %8.1fx %5.1f MiB\n", name, 1e3 * solve_seconds,
           1e3 * baseline_seconds, baseline_seconds / solve_seconds,
           baseline_seconds / compute_median(seconds[2], RUN_COUNT), peak_mib);
}

void bench_solve(void)
{
    printf("%-30s %11s %11s %7s %9s\n", "solve", "foresight", "scanf", "as fast", "one core");
    run_shell("foresight gen --count 20000 --cards 500 --seed 1 >decks");
    compare_solving("20,000 decks of 500 cards", "");
    run_shell("foresight gen --count 200000 --cards 52 --seed 2 >decks");
    compare_solving("200,000 decks of 52 cards", "");
    run_shell("echo 'cat | \"$@\"' >piped");
    compare_solving("the same, through a pipe", "sh piped ");
    run_shell("sed -i 's/ /\\n/' decks");
    compare_solving("the same, two lines a deck", "");
    run_shell("foresight gen --count 1000000 --cards 8 --seed 3 >decks");
    compare_solving("1,000,000 decks of 8 cards", "");
    run_shell("foresight gen --count 3 --cards 20 --seed 4 >decks");
    compare_solving("3 decks of 20 cards", "");
}
