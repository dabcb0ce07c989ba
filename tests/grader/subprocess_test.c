/* Programs that crash, hang or exceed a limit: each gets a verdict, and no process remains. */
#include <signal.h>
#include <stddef.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/macros.h"
#include "grader/check.h"
#include "grader/check_result.h"
#include "process/limit_monitor.h"
#include "process/resource_usage.h"
#include "process/subprocess.h"
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

/* Starts two children, one in a new session, and waits until both ids are in the file "pids". */
#define START_CHILDREN                                                                             \
    "mkfifo ready$$; sleep 600 & echo $! >>pids; "                                                 \
    "setsid sh -c \"echo \\$\\$ >>pids; echo >ready$$; exec sleep 600\" & read -r line <ready$$; "

static void assert_no_process_remains(void)
{
    shell_run_ok("test -s pids && for pid in $(cat pids); do ! kill -0 $pid || exit; done");
}

static const char *const failure_cases[][2] = {
    {"-- sh -c 'kill -SEGV $$'", "crashed: Segmentation fault"},
    {"-- sh -c 'sh -c \"kill -SEGV \\$\\$\"; exit $?'",
     "If the program did not crash, have main return 0."},
    {"--timeout 0.2 -- sleep 600", "hung"},
    {"--timeout 0.2 -- sh -c 'trap \"\" TERM HUP; exec >&- 2>&-; while :; do :; done'", "hung"},
    {"--timeout 0.2 -- sh -c 'kill -STOP $$'", "hung"},
    {"-- yes", "KiB of output"},
    {"-- sh -c 'yes >&2'", "KiB of output"},
    {"-- true", "never read its input"},
    {"-- sh -c 'cat >/dev/null; echo Traceback >&2; exit 3'", "exit status 3"},
    {"-- sh -c 'seq 20 >&2; echo NameError >&2'", "Stderr: 1 2 3 ... 19 20 NameError"},
    {"-- sh -c 'printf \"\\033[2J%%n\\377\" >&2'", "^[[2J%n\\xff"},
    {"-- sh -c 'exec head -c 70000000 /dev/zero >$TMPDIR/big'", "limit of 64 MiB of files"},
    {"-- sh -c 'for i in $(seq 70); do sleep 600 & done; wait'", "limit of 64 processes"},
};

START_TEST(termination_reason_is_reported)
{
    static const char *const games[] = {"blackjack", "maxindex"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const struct shell_result run = shell_run(
            "foresight check %s %s >report; status=$?; tr -s '\\n ' ' ' <report; exit $status",
            games[i], failure_cases[_i][0]);
        ASSERT_CONTAINS(run.out, failure_cases[_i][1]);
        ASSERT_NOT_CONTAINS(run.out, "\033");
        ck_assert_str_eq(run.err, "");
        ck_assert_int_eq(run.status, 1);
    }
}

START_TEST(child_processes_are_killed_and_reported)
{
    write_file("program", START_CHILDREN "fake-blackjack");
    const char *report = shell_run_ok("foresight check blackjack --no-sandbox -- sh program");
    ASSERT_CONTAINS(report, "left child processes running");
    assert_no_process_remains();
}

START_TEST(sigint_kills_the_process_tree)
{
    write_file("program", START_CHILDREN "echo $$ >>pids; echo >started; exec sleep 600");
    ck_assert_int_eq(mkfifo("started", S_IRWXU), 0);
    struct tty *tty =
        tty_start("foresight check blackjack --no-sandbox --timeout 600 -- sh program");
    tty_expect(tty, "Run  1: the contest's samples");
    shell_run_ok("cat started");
    tty_type(tty, CTRL_C);
    ck_assert_int_eq(tty_wait_for_exit(tty), 128 + SIGINT);
    assert_no_process_remains();
}

START_TEST(memory_limit_is_enforced)
{
    /* Only the deck of 500 aces triggers the allocation, which takes a second per run. */
    write_file("program", "input=$(cat); case $input in *'500 1 1 1 1'*) exec sort -S $1 "
                          "/dev/zero;; esac; echo \"$input\" | fake-blackjack");
    ASSERT_CONTAINS(shell_run("foresight check blackjack --allow \"$BUILD\" -- sh program 2G").out,
                    "limit of 1024 MiB of memory");
    ASSERT_CONTAINS(
        shell_run("foresight check blackjack --memory 200 --allow \"$BUILD\" -- sh program 500M")
            .out,
        "limit of 200 MiB of memory");
}

static const char *const environment_errors[][2] = {
    {"-- ./missing", "could not be started: ./missing: No such file"},
    {"-- 'sh -c true'", "No shell is used"},
    {"solution.py", "put --source before its name"},
    {"-- /dev/null", "chmod +x"},
    {"-- sh missing.sh", "missing.sh"},
    {"-- sh -c ./missing", "not found"},
    {"-- python3 missing.py", "can't open file"},
    {"-- java Missing", "Could not find or load main class"},
    {"--source missing.c", "missing.c: No such file"},
    {"--mars missing.jar -- true", "--mars names this as MARS"},
    {"--rubric missing -- true", "missing: cannot open it"},
};

START_TEST(environment_error_exits_with_status_2)
{
    static const char *const games[] = {"blackjack", "maxindex"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const struct shell_result run =
            shell_run("foresight check %s %s", games[i], environment_errors[_i][0]);
        ASSERT_CONTAINS(run.err, environment_errors[_i][1]);
        ck_assert_str_eq(run.out, "");
        ck_assert_int_eq(run.status, 2);
    }
}

START_TEST(only_the_first_hang_gets_the_full_timeout)
{
    struct check_result result = {};
    struct check check = {&(struct check_settings){.timeout_seconds = 2}, &result,
                          .program = {.command = (char *[]){"sleep", "600", nullptr}}};
    for (int i = 0; i < 2; i++) {
        struct subprocess_result run = check_run(&check, "", (struct subprocess_input){});
        ck_assert(run.termination_reason == TERMINATION_TIMED_OUT &&
                  run.timeout_seconds == (i == 0 ? 2 : 2.0 / 50));
        subprocess_result_free(&run);
    }
}

/* Wall time would make the timeout, and therefore the score, depend on the system load. */
START_TEST(short_timeout_scales_with_charged_time)
{
    char *command[] = {"python3", "-c", "import time\nwhile time.process_time() < 0.1: pass",
                       nullptr};
    struct check_result result = {};
    struct check check = {&(struct check_settings){.timeout_seconds = 15}, &result,
                          .program = {.command = command}};
    struct subprocess_result first = check_run(&check, "", (struct subprocess_input){});
    struct subprocess_result short_run =
        check_run_with_short_timeout(&check, "", (struct subprocess_input){});
    ck_assert_double_ge(first.charged_seconds, 0.09);
    ck_assert_double_eq(short_run.timeout_seconds, MIN(4 * first.charged_seconds, 15));
    subprocess_result_free(&first);
    subprocess_result_free(&short_run);
}

START_TEST(run_queue_time_is_not_charged)
{
    /* Simulates a process that started 50 s ago, has used no CPU time and has never slept. */
    const pid_t pid = getpid();
    struct limit_monitor monitor = limit_monitor_start(
        pid, (struct resource_limits){resource_usage_measure_tree(pid).cpu_seconds + 5,
                                      .memory_mib = DEFAULT_MEMORY_LIMIT_MIB});
    monitor.start_time -= 50;
    monitor.last_poll_time -= 50;
    enum termination_reason limit;
    ck_assert(!limit_monitor_detect_violation(&monitor, false, &limit));
    monitor.idle_seconds = 6;
    ck_assert_double_eq_tol(limit_monitor_compute_charged_seconds(&monitor, 2), 8, 1e-9);
    monitor.last_poll_time -= 1;
    ck_assert(limit_monitor_detect_violation(&monitor, false, &limit) &&
              limit == TERMINATION_TIMED_OUT);
}

START_TEST(submission_is_charged_for_all_threads)
{
    const double cpu = 3600; /* far more than the elapsed wall time */
    const struct limit_monitor submission =
        limit_monitor_start(getpid(), (struct resource_limits){10, .charges_all_threads = true});
    const struct limit_monitor command =
        limit_monitor_start(getpid(), (struct resource_limits){.timeout_seconds = 10});
    ck_assert_double_eq(limit_monitor_compute_charged_seconds(&submission, cpu), cpu);
    ck_assert_double_lt(limit_monitor_compute_charged_seconds(&command, cpu), cpu);
}

void add_tests(void)
{
    ADD_TABLE_TEST(termination_reason_is_reported, failure_cases);
    ADD_TEST(child_processes_are_killed_and_reported);
    ADD_TEST(sigint_kills_the_process_tree);
    ADD_TEST(memory_limit_is_enforced);
    ADD_TABLE_TEST(environment_error_exits_with_status_2, environment_errors);
    ADD_TEST(only_the_first_hang_gets_the_full_timeout);
    ADD_TEST(short_timeout_scales_with_charged_time);
    ADD_TEST(run_queue_time_is_not_charged);
    ADD_TEST(submission_is_charged_for_all_threads);
}
