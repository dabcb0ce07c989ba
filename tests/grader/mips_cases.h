/* The tests of MIPS submissions, which expect the same scores under both simulators. */
#ifndef TESTS_GRADER_MIPS_CASES_H
#define TESTS_GRADER_MIPS_CASES_H

void add_spim_tests(void);
void add_mars_tests(void);

#endif
