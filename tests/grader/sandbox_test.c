/* The sandbox's restrictions, tested on files, sockets and processes that each test creates. */
#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "support/runner.h"
#include "support/shell.h"

#define CORRECT_C "\"$SOURCE/tests/bench/contestant.c\""
#define CORRECT_PYTHON "\"$SOURCE/tests/submissions/class/right.py\""
#define FAKE_ABI(version)                                                                          \
    "ASAN_OPTIONS=verify_asan_link_order=0 FAKE_LANDLOCK_ABI=" version                             \
    " LD_PRELOAD=\"$BUILD/tests/fakes/fake-landlock.so\" "

static const char *const kernels[] = {"", FAKE_ABI("2")};

/* Returns the port. */
static int bind_loopback(int type)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    const int fd = socket(AF_INET, type | SOCK_CLOEXEC, 0);
    ck_assert(fd >= 0 && bind(fd, (struct sockaddr *)&address, length) == 0);
    ck_assert(type != SOCK_STREAM || listen(fd, SOMAXCONN) == 0);
    ck_assert_int_eq(getsockname(fd, (struct sockaddr *)&address, &length), 0);
    return ntohs(address.sin_port);
}

static void bind_path(int type, const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    const int fd = socket(AF_UNIX, type | SOCK_CLOEXEC, 0);
    ck_assert(fd >= 0 && bind(fd, (struct sockaddr *)&address, sizeof address) == 0);
    ck_assert(type != SOCK_STREAM || listen(fd, SOMAXCONN) == 0);
}

/* Writes probe.py, whose targets are the directory "outside" and this process. */
static void create_probe(void)
{
    shell_run_ok("mkdir outside temporary && cd outside && for name in secret allowed deletable "
                 "movable; do echo text >$name; done");
    bind_path(SOCK_STREAM, "outside/stream");
    bind_path(SOCK_DGRAM, "outside/datagram");
    shell_run_ok("{ echo \"OUTSIDE, TCP_PORT, UDP_PORT, VICTIM = '$PWD/outside', %d, %d, %ld\"; "
                 "cat \"$SOURCE/tests/submissions/probes-the-sandbox.py\"; } >probe.py",
                 bind_loopback(SOCK_STREAM), bind_loopback(SOCK_DGRAM), (long)getpid());
}

static const char *run_probe(const char *kernel, const char *flags)
{
    return shell_run("%s TEACHER_TOKEN=x TMPDIR=temporary foresight check blackjack %s "
                     "--allow outside/allowed --source probe.py 7<outside/secret",
                     kernel, flags)
        .out;
}

START_TEST(submission_cannot_reach_files_sockets_or_processes)
{
    create_probe();
    shell_run_ok("ls -l --full-time outside >before");
    ASSERT_CONTAINS(run_probe(kernels[_i], ""), "failures: []; escapes: []");
    shell_run_ok("ls -l --full-time outside | cmp - before && rmdir temporary");
}

START_TEST(no_sandbox_flag_disables_confinement)
{
    create_probe();
    ASSERT_CONTAINS(run_probe(FAKE_ABI("0"), "--no-sandbox"), "escapes: ['read', 'list', 'write'");
}

START_TEST(missing_landlock_exits_with_status_2)
{
    static const char *const commands[] = {"check blackjack -- true",
                                           "grade blackjack class --out results"};
    shell_run_ok("mkdir class && cp " CORRECT_C " class");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const struct shell_result run = shell_run("%s foresight %s", FAKE_ABI("0"), commands[i]);
        ASSERT_CONTAINS(run.err, "this kernel has no Landlock");
        ASSERT_CONTAINS(run.err, "--no-sandbox");
        ck_assert_int_eq(run.status, 2);
    }
}

START_TEST(correct_programs_pass_in_every_language)
{
    shell_run_ok("mkdir class && cd class && cp -R " CORRECT_C " " CORRECT_PYTHON
                 " \"$SOURCE/tests/submissions/blackjack.asm\" "
                 "\"$SOURCE/tests/submissions/class/right-in-java\" . && "
                 "echo '#include <iostream>' | cat - contestant.c >streams.cpp");
    ASSERT_CONTAINS(shell_run_ok("%s foresight grade blackjack class --out results", kernels[_i]),
                    "5 submissions: 5 passed");
}

START_TEST(compiler_cannot_read_an_outside_file)
{
    shell_run_ok("echo confidential >secret && echo \"#include \\\"$PWD/secret\\\"\" >a.c && "
                 "cat " CORRECT_C " >>a.c");
    const char *report = shell_run("foresight check blackjack --source a.c 2>&1").out;
    ASSERT_CONTAINS(report, "Permission denied");
    ASSERT_NOT_CONTAINS(report, "confidential");
}

static const char *const plagiarisms[] = {
    "os.execvp('foresight', ['foresight', 'solve'])",
    "os.execv('$BUILD/foresight', ['foresight', 'solve'])",
    "import shutil; os.execv(shutil.copy('$BUILD/foresight', 'copy'), ['foresight', 'solve'])",
    "import classmate",
    "exec(open('$PWD/class/classmate.py').read())",
};

/* The reference solver and the class stay hidden even inside an allowed directory. */
START_TEST(reference_solver_and_classmates_give_no_credit)
{
    shell_run_ok("mkdir class && cp " CORRECT_PYTHON " class/classmate.py && "
                 "printf '%%s\\n' 'import os' \"%s\" >class/plagiarism.py",
                 plagiarisms[_i]);
    shell_run("foresight grade blackjack class --out results --allow \"$BUILD\" --allow .");
    shell_run_ok("grep '^classmate,pass,100,' results/gradebook.csv && "
                 "grep -E '^plagiarism,[a-z-]+,0?,' results/gradebook.csv");
}

START_TEST(classmates_file_does_not_shadow_a_standard_module)
{
    shell_run_ok("mkdir class && echo 'raise SystemExit(3)' >class/copy.py && "
                 "echo 'import copy' | cat - " CORRECT_PYTHON " >class/importer.py");
    shell_run_ok("foresight grade blackjack class --out results && "
                 "grep '^importer,pass,100,' results/gradebook.csv && "
                 "foresight check blackjack --source class/importer.py");
}

START_TEST(command_reads_only_the_current_directory_and_named_paths)
{
    shell_run_ok("mkdir work named other && cp " CORRECT_PYTHON
                 " named/a.py && cp named/a.py other && "
                 "cp named/a.py work && echo 'exec python3 \"$1/a.py\"' >work/run && cd work && "
                 "foresight check blackjack -- sh run . && "
                 "foresight check blackjack -- sh run ../named && "
                 "echo 'exec python3 ../other/a.py' >run && "
                 "foresight check blackjack --allow ../other -- sh run");
    const struct shell_result denied = shell_run("cd work && foresight check blackjack -- sh run");
    ASSERT_CONTAINS(denied.err, "--allow PATH");
    ck_assert_int_eq(denied.status, 2);
    ck_assert_int_eq(shell_run("foresight check blackjack -- sh -c 'cat >decks; true'").status, 2);
    shell_run_ok("foresight check blackjack -- sh -c 'echo >written; fake-blackjack' && "
                 "test ! -e written");
}

/* The program needs a module that only the virtual environment behind the shim has. */
START_TEST(shim_selects_the_same_python_as_outside)
{
    shell_run_ok("python3 -m venv --without-pip manager/versions/3 && mkdir manager/shims work && "
                 "cp " CORRECT_PYTHON
                 " \"$(echo manager/versions/3/lib/*/site-packages)/only.py\" && "
                 "printf '#!/bin/sh\\nexec %%s \"$@\"\\n' \"$PWD/manager/versions/3/bin/python3\" "
                 ">manager/shims/python3 && chmod +x manager/shims/python3");
    shell_run_ok(
        "PATH=$PWD/manager/shims:$PATH && cd work && echo 'import only' >a.py && "
        "echo 'python3 a.py' >run && foresight check blackjack --source a.py && "
        "foresight check blackjack -- python3 a.py && foresight check blackjack -- sh run");
}

START_TEST(wrapper_that_falls_back_is_rejected)
{
    shell_run_ok("mkdir wrappers && echo 1 >setting && printf '#!/bin/sh\\n"
                 "if cat %%s/setting >/dev/null 2>&1; then exec %%s \"$@\"; fi\\necho %%s\\n' "
                 "\"$PWD\" \"$(command -v cc)\" \"$PWD/other/lib\" >wrappers/cc && "
                 "mkdir -p other/lib && chmod +x wrappers/cc");
    const struct shell_result run =
        shell_run("PATH=$PWD/wrappers:$PATH foresight check blackjack --source " CORRECT_C);
    ASSERT_CONTAINS(run.err, "cc selects");
    ck_assert_int_eq(run.status, 2);
    shell_run_ok("PATH=$PWD/wrappers:$PATH foresight check blackjack --allow setting "
                 "--source " CORRECT_C);
}

START_TEST(denied_access_gives_no_score)
{
    shell_run_ok("echo 'open(\"../outside\", \"w\")' | cat - " CORRECT_PYTHON " >a.py");
    const struct shell_result run =
        shell_run("foresight check blackjack --format json --source a.py");
    ASSERT_CONTAINS(run.out, "\"score\":null");
    ASSERT_CONTAINS(run.err, "--no-sandbox");
}

START_TEST(search_path_of_the_compiler_is_readable)
{
    shell_run_ok("mkdir course && touch course/course.h && "
                 "echo '#include <course.h>' | cat - " CORRECT_C " >a.c && "
                 "CPATH=$PWD/course foresight check blackjack --source a.c");
}

START_TEST(detached_child_is_killed)
{
    const char *report = shell_run("foresight check blackjack -- sh -c "
                                   "'setsid sleep 600 & echo child $! >&2; exit 1'")
                             .out;
    ASSERT_CONTAINS(report, "child ");
    const long pid = strtol(strstr(report, "child ") + strlen("child "), nullptr, 10);
    ck_assert(pid > 1 && kill((pid_t)pid, 0) != 0);
}

void add_tests(void)
{
    ADD_TABLE_TEST(submission_cannot_reach_files_sockets_or_processes, kernels);
    ADD_TEST(no_sandbox_flag_disables_confinement);
    ADD_TEST(missing_landlock_exits_with_status_2);
    ADD_TABLE_TEST(correct_programs_pass_in_every_language, kernels);
    ADD_TEST(compiler_cannot_read_an_outside_file);
    ADD_TABLE_TEST(reference_solver_and_classmates_give_no_credit, plagiarisms);
    ADD_TEST(classmates_file_does_not_shadow_a_standard_module);
    ADD_TEST(command_reads_only_the_current_directory_and_named_paths);
    ADD_TEST(shim_selects_the_same_python_as_outside);
    ADD_TEST(wrapper_that_falls_back_is_rejected);
    ADD_TEST(denied_access_gives_no_score);
    ADD_TEST(search_path_of_the_compiler_is_readable);
    ADD_TEST(detached_child_is_killed);
}
