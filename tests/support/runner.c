/* Usage: PROGRAM [TEST_NAME] */
#include "support/runner.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "support/shell.h"

constexpr int TEST_TIMEOUT_SECONDS = 120;
constexpr int AUTOMAKE_SKIP_STATUS = 77;

static char temp_directory[] = "/tmp/foresight-tests-XXXXXX";
static Suite *suite;
static const char *selected_test_name; /* nullptr selects every test */
static int test_count;
static const char *skip_reason;

static void enter_empty_home(void)
{
    struct buffer home = {};
    buffer_format(&home, "%s/XXXXXX", temp_directory);
    ck_assert(mkdtemp(home.bytes) != nullptr && chdir(home.bytes) == 0);
    setenv("HOME", home.bytes, 1);
    setenv("TMPDIR", home.bytes, 1);
    buffer_free(&home);
}

void add_loop_test(const TTest *test, int start_index, int end_index)
{
    if (selected_test_name != nullptr && strcmp(selected_test_name, test->name) != 0)
        return;
    TCase *test_case = tcase_create(test->name);
    tcase_add_checked_fixture(test_case, enter_empty_home, nullptr);
    tcase_set_timeout(test_case, TEST_TIMEOUT_SECONDS);
    tcase_add_loop_test(test_case, test, start_index, end_index);
    suite_add_tcase(suite, test_case);
    test_count += end_index - start_index;
}

void skip_all_tests(const char *reason)
{
    skip_reason = reason;
}

static void set_environment(void)
{
    struct buffer path = {};
    buffer_format(&path, "%s:%s/tests/fakes:%s/tests/bin:%s", BUILD_DIRECTORY, BUILD_DIRECTORY,
                  BUILD_DIRECTORY, getenv("PATH"));
    setenv("PATH", path.bytes, 1);
    buffer_free(&path);
    setenv("BUILD", BUILD_DIRECTORY, 1);
    char *source_directory = realpath(SOURCE_DIRECTORY, nullptr);
    setenv("SOURCE", source_directory, 1);
    free(source_directory);
    setenv("FORESIGHT_NO_ANIMATION", "1", 1); /* a test of animation sets it to "" */
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    static const char *const removed_variables[] = {"XDG_STATE_HOME", "NO_COLOR", "LINES",
                                                    "COLUMNS",        "ENV",      "ESCDELAY"};
    for (size_t i = 0; i < COUNT_OF(removed_variables); i++)
        unsetenv(removed_variables[i]);
}

/* tests/summarize parses this line. */
static void print_totals(int passed_count, int failed_count, int skipped_count)
{
    printf("%d passed, %d failed, %d skipped\n", passed_count, failed_count, skipped_count);
}

/* Returns the program's exit status. */
static int run_tests(SRunner *runner)
{
    if (test_count == 0) {
        fprintf(stderr, "no test is named \"%s\"\n", selected_test_name);
        return EXIT_FAILURE;
    }
    if (skip_reason != nullptr) {
        printf("skipped: %s\n", skip_reason);
        print_totals(0, 0, test_count);
        return AUTOMAKE_SKIP_STATUS;
    }
    if (mkdtemp(temp_directory) == nullptr) {
        perror(temp_directory);
        return EXIT_FAILURE;
    }
    srunner_set_fork_status(runner, CK_FORK);
    srunner_run_all(runner, CK_ENV);
    remove_tree(temp_directory);
    const int failed_count = srunner_ntests_failed(runner);
    const int passed_count = srunner_ntests_run(runner) - failed_count;
    print_totals(passed_count, failed_count, 0);
    return passed_count == test_count ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char *argv[])
{
    set_environment();
    setlocale(LC_CTYPE, "");
    signal(SIGPIPE, SIG_DFL); /* SIG_IGN would be inherited from the parent process */

    selected_test_name = argc > 1 ? argv[1] : nullptr;
    suite = suite_create(argv[0]);
    add_tests();
    SRunner *runner = srunner_create(suite);
    const int status = run_tests(runner);
    srunner_free(runner);
    return status;
}
