#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "bench/measure.h"
#include "bench/sections.h"

void bench_check(void)
{
    printf("\ncheck\n");
    print_command_cost("a correct C program", "foresight check blackjack -- contestant");
    print_command_cost("the same, as JSON",
                       "foresight check blackjack --format json -- contestant");
    print_command_cost("the same, as TAP", "foresight check blackjack --format tap -- contestant");
    print_command_cost("the same, for Gradescope",
                       "foresight check blackjack --format gradescope -- contestant");
    print_command_cost("the same, from its source",
                       "foresight check blackjack --source contestant.c");
    print_command_cost(
        "two mistakes",
        "foresight check blackjack -- foresight solve --rule ace-low --strategy whole-deck");
    print_command_cost("Python", "foresight check blackjack --source class/right.py");
    print_command_cost("Java", "foresight check blackjack --source class/right-in-java");
    print_command_cost("the lab's console, in C", "foresight check maxindex -- fake-maxindex");
    print_command_cost("Lab5.asm, under spim",
                       "env MARS_JAR= foresight check maxindex --source Lab5.asm");
    if (getenv("MARS_JAR") != nullptr)
        print_command_cost("Lab5.asm, under MARS", "foresight check maxindex --source Lab5.asm");
}

/* Of every ten: four in C, one of them wrong; four in Python, two wrong and one broken; two in
 * Java. */
static void create_class(int student_count)
{
    char command[600];
    snprintf(command, sizeof command,
             "rm -rf many && mkdir many && for i in $(seq %d); do for j in 1 2 3; do cp "
             "contestant.c many/c$i-$j.c; done; "
             "sed 's/< 17/< 16/' contestant.c >many/c$i-4.c; for j in 1 2; do cp "
             "class/bust-loses.py many/p$i-$j.py; "
             "cp -R class/right-in-java many/j$i-$j; done; cp class/right.py many/p$i-3.py; cp "
             "class/does-not-build.py many/p$i-4.py; done && bsdtar -acf many.zip many",
             student_count / 10);
    run_shell(command);
}

/* The first row is the one that the others are compared with. */
static const struct {
    const char *name;
    const char *command;
} grade_variants[] = {
    {"by default", "foresight grade blackjack many --out results"},
    {"--jobs 1", "foresight grade blackjack many --out results --jobs 1"},
    {"--no-sandbox", "foresight grade blackjack many --out results --no-sandbox"},
    {"from a zip", "foresight grade blackjack many.zip --out results"},
    {"$BASELINE", "./baseline grade blackjack many --out results"},
};

static void compare_grading(int student_count, size_t variant_count)
{
    constexpr size_t MAX_RUN_COUNT = 5;
    const size_t run_count = student_count < 100 ? MAX_RUN_COUNT : 1;
    double seconds[COUNT_OF(grade_variants)][MAX_RUN_COUNT];
    create_class(student_count);
    for (size_t run = 0; run < run_count; run++) {
        for (size_t i = 0; i < variant_count; i++) {
            run_shell("rm -rf results");
            seconds[i][run] = measure_once(grade_variants[i].command, nullptr, nullptr).seconds;
        }
    }
    printf("\ngrade, %d mixed submissions\n", student_count);
    for (size_t i = 0; i < variant_count; i++) {
        const double median = compute_median(seconds[i], run_count);
        printf("  %-28s %9.1f s %6.2fx as long\n", grade_variants[i].name, median,
               median / compute_median(seconds[0], run_count));
    }
}

void bench_grade(void)
{
    const bool has_baseline = getenv("BASELINE") != nullptr;
    if (has_baseline)
        run_shell("ln -s \"$BASELINE\" baseline");
    for (int student_count = 30; student_count <= 300; student_count *= 10)
        compare_grading(student_count, COUNT_OF(grade_variants) - !has_baseline);
}
