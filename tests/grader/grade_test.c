/* `foresight grade`: the gradebook, the reports and the output directory. */
#include <signal.h>
#include <sys/stat.h>

#include "process/cpu_affinity.h"
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

#define CORRECT_C "\"$SOURCE/tests/bench/contestant.c\""
#define CORRECT_PYTHON "\"$SOURCE/tests/submissions/class/right.py\""

START_TEST(output_files_are_independent_of_job_count)
{
    shell_run_ok("mkdir -p class/empty 'class/in a directory/src' && cp " CORRECT_C
                 " 'class/in a directory/src' && cp " CORRECT_C " class/right.c && "
                 "sed 's/< 17/< 16/' " CORRECT_PYTHON
                 " >class/right.py && echo 'int main(' >class/typo.c && "
                 "touch class/.DS_Store && find class >before");
    const char *summary =
        shell_run_ok("foresight grade blackjack class --out results/one --jobs 1");
    ASSERT_CONTAINS(summary, "5 submissions: 2 passed, 1 failed, 1 did not build, 1 not graded.");
    ASSERT_CONTAINS(summary, "1  house-stands-on-16");
    ASSERT_CONTAINS(summary, "empty: there is no source in it");
    ck_assert_str_eq(shell_run_ok("cut -d, -f1,2,4-6,10,11,14 results/one/gradebook.csv"),
                     "student,status,max_score,causes,samples,validation,prompt-once,source\n"
                     "empty,not-graded,,,,,,\n"
                     "in a directory,pass,100,,10,0,0,src/contestant.c\n"
                     "right.c,pass,100,,10,0,0,right.c\n"
                     "right.py,fail,100,house-stands-on-16,6.67,0,0,right.py\n"
                     "typo,does-not-build,,,,,,typo.c\n");
    ASSERT_CONTAINS(shell_run_ok("cat results/one/right.py.txt"),
                    "Likely cause: house-stands-on-16");
    ASSERT_CONTAINS(shell_run_ok("cat results/one/class.html"), "foresight blackjack --lesson 3");
    ASSERT_CONTAINS(shell_run_ok("cat results/one/class.html"),
                    "href=\"./in%20a%20directory.txt\"");
    shell_run_ok(
        "foresight grade blackjack class --out many --jobs 8 && diff -r results/one many && "
        "find class | cmp - before");
}

/* On its first run, each of two programs blocks on a FIFO until the other opens it. */
START_TEST(blocked_program_releases_its_core)
{
    cpu_affinity_pin_to_core(cpu_affinity_count_cores() - 1);
    ck_assert_uint_eq(cpu_affinity_count_cores(), 1);
    ck_assert_int_eq(mkfifo("rendezvous", S_IRWXU), 0);
    shell_run_ok("mkdir class && cp -R \"$SOURCE/tests/submissions/class/right-in-java\" class && "
                 "for mode in r w; do printf 'import os\\nif not os.path.exists(\"met\"): "
                 "open(\"%%s/rendezvous\", \"%%s\"); os.mkdir(\"met\")\\n' \"$PWD\" $mode | "
                 "cat - " CORRECT_PYTHON " >class/$mode.py; done");
    ASSERT_CONTAINS(
        shell_run_ok("foresight grade blackjack class --out results --timeout 600 --no-sandbox"),
        "3 passed");
}

START_TEST(student_names_are_escaped_in_every_output)
{
    shell_run_ok(
        "mkdir class && cd class && for name in '=1+1' '@a,\"b' '<script>' 'Zoë' \"$(printf "
        "'x\\033[2J\\n\\377')\"; do mkdir -- \"$name\"; done");
    ASSERT_NOT_CONTAINS(shell_run_ok("foresight grade blackjack class --out results"), "\033");
    const char *gradebook = shell_run_ok("cat results/gradebook.csv");
    ASSERT_CONTAINS(gradebook, "\xef\xbb\xbfstudent,");
    ASSERT_CONTAINS(gradebook, "\n'=1+1,not-graded");
    ASSERT_CONTAINS(gradebook, "\n\"'@a,\"\"b\",not-graded");
    ASSERT_CONTAINS(gradebook, "\nx^[[2J^J\\xff,not-graded");
    ASSERT_NOT_CONTAINS(shell_run_ok("cat results/class.html"), "<script");
    shell_run_ok("cat results/* | iconv -f UTF-8 -t UTF-16 >/dev/null");
}

START_TEST(mixed_mips_and_c_class_has_a_column_per_rubric_item)
{
    shell_run_ok(
        "mkdir class && sed /@pop/d \"$SOURCE/tests/submissions/Lab5.asm\" >class/leak.asm && "
        "cp \"$SOURCE/tests/fakes/maxindex.c\" class/right.c");
    ASSERT_CONTAINS(
        shell_run_ok("foresight grade maxindex class --out results"),
        "1  stack: $ra, $sp, an $s register or the caller's stack frame is not preserved");
    ck_assert_str_eq(shell_run_ok("cut -d, -f1-3,18,24 results/gradebook.csv"),
                     "student,status,score,play_game,stack\nleak,fail,90,8,0\nright,pass,100,,\n");
}

START_TEST(output_never_overwrites_submissions_or_edited_gradebook)
{
    shell_run_ok("mkdir -p class/empty && ln -s class link");
    const struct shell_result run =
        shell_run("foresight grade blackjack class --out link/new/results");
    ASSERT_CONTAINS(run.err, "that may be in the submissions'");
    ck_assert_int_eq(run.status, 2);
    shell_run_ok("! foresight grade blackjack class --out gone/../class/new");
    shell_run_ok(
        "test ! -e class/new && foresight grade blackjack class --out results && foresight "
        "grade blackjack class --out results && "
        "test ! -e results/gradebook-1.csv && echo edited >>results/gradebook.csv && foresight "
        "grade blackjack class --out results && "
        "grep -q edited results/gradebook-1.csv");
}

START_TEST(environment_error_leaves_empty_cells_and_exits_with_status_2)
{
    const struct shell_result run = shell_run(
        "mkdir class; cp " CORRECT_C " class; program=$(command -v foresight); PATH=/nowhere "
        "$program grade blackjack class --out results");
    ASSERT_CONTAINS(run.out, "its package is gcc");
    ck_assert_int_eq(run.status, 2);
    ASSERT_CONTAINS(shell_run_ok("cat results/gradebook.csv"), "contestant,not-graded,,,");
}

START_TEST(sigint_keeps_finished_results_and_cleans_up)
{
    ck_assert_int_eq(mkfifo("started", S_IRWXU), 0);
    shell_run_ok("mkdir class temporary && cp " CORRECT_C " class/a.c && cp class/a.c class/c.c && "
                 "printf 'import os, time\\nwith open(\"%%s/started\", \"w\") as f: "
                 "f.write(str(os.getpid()))\\ntime.sleep(600)' \"$PWD\" >class/b.py");
    struct tty *tty =
        tty_start("env TMPDIR=temporary foresight grade blackjack class --out results "
                  "--jobs 1 --timeout 600 --no-sandbox");
    tty_expect(tty, "1 of 3");
    shell_run_ok("cat started >pid");
    tty_type(tty, CTRL_C);
    tty_expect(tty, "Stopped. What was finished is in results.");
    ck_assert_int_eq(tty_wait_for_exit(tty), 128 + SIGINT);
    ck_assert_str_eq(shell_run_ok("cut -d, -f1-3 results/gradebook.csv"),
                     "student,status,score\na,pass,100\nb,not-graded,\nc,not-graded,\n");
    shell_run_ok("! kill -0 $(cat pid) && rmdir temporary && test -s results/a.txt && test ! -e "
                 "results/b.txt");
}

#define GRADE "foresight grade blackjack class --out results"

START_TEST(foreign_files_are_moved_and_reported)
{
    shell_run_ok("mkdir -p class/ana results && echo notes >results/ana.txt && "
                 "echo page >results/class.html && echo other >results/other.txt");
    const char *summary = shell_run_ok(GRADE);
    ASSERT_CONTAINS(summary, "Moved to kept-1/");
    ASSERT_CONTAINS(summary, "\n   ana.txt\n   class.html\n");
    ck_assert_str_eq(shell_run_ok("cd results && cat kept-1/ana.txt kept-1/class.html other.txt"),
                     "notes\npage\nother\n");
    ASSERT_CONTAINS(shell_run_ok("cat results/ana.txt"), "ana: blackjack");
}

START_TEST(regrade_keeps_only_edited_reports)
{
    shell_run_ok("mkdir -p class/ana class/bo && " GRADE " && echo comment >>results/ana.txt && "
                 "cp results/ana.txt edited && cp " CORRECT_C " class/bo && " GRADE);
    ck_assert_str_eq(shell_run_ok("cmp edited results/kept-1/ana.txt && ls results/kept-1"),
                     "ana.txt\n");
    ASSERT_CONTAINS(shell_run_ok("cat results/gradebook-1.csv"), "bo,not-graded");
    ASSERT_CONTAINS(shell_run_ok("cat results/gradebook.csv"), "bo,pass");
    ASSERT_NOT_CONTAINS(shell_run_ok(GRADE), "kept");
}

START_TEST(symbolic_link_targets_are_not_written)
{
    shell_run_ok("mkdir -p class/ana class/bo results && echo notes >notes && "
                 "ln -s ../notes results/ana.txt && ln -s ../absent results/bo.txt && " GRADE);
    ck_assert_str_eq(shell_run_ok("test ! -e absent && cat notes results/kept-1/ana.txt"),
                     "notes\nnotes\n");
}

START_TEST(rubric_in_output_directory_stays_at_its_path)
{
    shell_run_ok("mkdir -p class/ana results && echo 'samples 50' | tee results/ana.txt "
                 ">results/rubric.txt");
    const struct shell_result run = shell_run(GRADE " --rubric results/ana.txt");
    ASSERT_CONTAINS(run.err, "both the rubric and an output file");
    ck_assert_int_eq(run.status, 2);
    ck_assert_str_eq(shell_run_ok("cat results/ana.txt"), "samples 50\n");
    shell_run_ok(GRADE " --rubric results/rubric.txt && " GRADE " --rubric results/rubric.txt");
}

/* Iteration 1 deletes the manifest, which releases up to 2.2 did not write. */
START_TEST(regrade_moves_reports_of_removed_and_renamed_students)
{
    shell_run_ok("mkdir -p class/ana class/bo class/cy && " GRADE
                 " && echo notes >results/notes.txt && "
                 "rmdir class/bo && mv class/cy class/cyril");
    if (_i == 1)
        shell_run_ok("rm -rf results/.foresight");
    ASSERT_CONTAINS(shell_run_ok(GRADE), "did not grade:\n   bo.txt\n   cy.txt\n");
    ck_assert_str_eq(shell_run_ok("cd results && echo *.txt kept-1/*.txt"),
                     "ana.txt cyril.txt notes.txt kept-1/bo.txt kept-1/cy.txt\n");
}

/* Grades a and b, then returns a regrade in which a has a new result and b never finishes. */
static struct tty *start_blocked_regrade(void)
{
    shell_run_ok("mkdir -p class/a class/b && " GRADE " && cp -R results before && cp " CORRECT_C
                 " class/a && echo 'import time; time.sleep(600)' >class/b/b.py");
    struct tty *tty = tty_start(GRADE " --jobs 1 --timeout 600 --no-sandbox");
    tty_expect(tty, "1 of 2");
    return tty;
}

START_TEST(interrupted_regrade_moves_reports_of_unfinished_students)
{
    struct tty *tty = start_blocked_regrade();
    ASSERT_CONTAINS(shell_run(GRADE " --timeout 1").err, "another Foresight process");
    tty_type(tty, CTRL_C);
    ck_assert_int_eq(tty_wait_for_exit(tty), 128 + SIGINT);
    ASSERT_CONTAINS(shell_run_ok("cat results/gradebook.csv"), "a,pass,100");
    shell_run_ok("test ! -e results/b.txt && cmp before/b.txt results/kept-1/b.txt");
}

START_TEST(killed_regrade_changes_no_output_file)
{
    struct tty *tty = start_blocked_regrade();
    kill(tty->pid, SIGKILL);
    tty_hang_up(tty);
    shell_run_ok("diff -r -x .foresight before results && rm class/b/b.py && " GRADE);
    ck_assert_str_eq(shell_run_ok("ls -A results/.foresight"), "lock\nmanifest\n");
}

START_TEST(write_failure_changes_no_output_file)
{
    shell_run_ok("mkdir -p class/ana && " GRADE " && cp -R results before && mkdir class/bo");
    ck_assert_int_eq(shell_run("trap '' XFSZ; ulimit -f 1; " GRADE).status, 2);
    shell_run_ok("diff -r before results");
}

void add_tests(void)
{
    ADD_TEST(output_files_are_independent_of_job_count);
    ADD_TEST(blocked_program_releases_its_core);
    ADD_TEST(student_names_are_escaped_in_every_output);
    ADD_TEST(mixed_mips_and_c_class_has_a_column_per_rubric_item);
    ADD_TEST(output_never_overwrites_submissions_or_edited_gradebook);
    ADD_TEST(environment_error_leaves_empty_cells_and_exits_with_status_2);
    ADD_TEST(sigint_keeps_finished_results_and_cleans_up);
    ADD_TEST(foreign_files_are_moved_and_reported);
    ADD_TEST(regrade_keeps_only_edited_reports);
    ADD_TEST(symbolic_link_targets_are_not_written);
    ADD_TEST(rubric_in_output_directory_stays_at_its_path);
    add_loop_test(regrade_moves_reports_of_removed_and_renamed_students, 0, 2);
    ADD_TEST(interrupted_regrade_moves_reports_of_unfinished_students);
    ADD_TEST(killed_regrade_changes_no_output_file);
    ADD_TEST(write_failure_changes_no_output_file);
}
