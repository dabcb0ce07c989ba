/*
 * The main() and the assertions of every test program. Each test runs in its own process, in an
 * empty directory that is also $HOME. Shell commands find the built programs in PATH, the source
 * tree in $SOURCE and the build tree in $BUILD.
 */
#ifndef TESTS_SUPPORT_RUNNER_H
#define TESTS_SUPPORT_RUNNER_H

#include <check.h>
#include <string.h>

#include "base/macros.h"

/* Each test program defines this function, and registers its tests in it. */
void add_tests(void);

/* Runs `test` once for each value of `_i` from `start_index` to `end_index` - 1. */
void add_loop_test(const TTest *test, int start_index, int end_index);

#define ADD_TEST(test) add_loop_test(test, 0, 1)
/* Runs `test` once for each row of `table`, with the row's index in `_i`. */
#define ADD_TABLE_TEST(test, table) add_loop_test(test, 0, (int)COUNT_OF(table))

/* Reports the program's tests as skipped instead of running them. Call it from add_tests(). */
void skip_all_tests(const char *reason);

#define ASSERT_CONTAINS(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != nullptr, "expected \"%.300s\" in:\n%.3000s", part, text)
#define ASSERT_NOT_CONTAINS(text, part)                                                            \
    ck_assert_msg(strstr(text, part) == nullptr, "unexpected \"%.300s\" in:\n%.3000s", part, text)

#endif
