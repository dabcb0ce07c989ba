/* The sections of the benchmark. Each prints one table, and works in the current directory. */
#ifndef TESTS_BENCH_SECTIONS_H
#define TESTS_BENCH_SECTIONS_H

void bench_solve(void);
void bench_screen(void);
void bench_growth(void);
void bench_check(void);
void bench_grade(void);

#endif
