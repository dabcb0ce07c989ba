/* Source submissions. Each row creates the directory "in" from the correct programs below. */
#include "support/runner.h"
#include "support/shell.h"

#define PROGRAMS                                                                                   \
    "c=\"$SOURCE/tests/bench/contestant.c\" py=\"$SOURCE/tests/submissions/class/right.py\" "      \
    "java=\"$SOURCE/tests/submissions/class/right-in-java/Blackjack.java\"; "

static const struct {
    const char *setup_command;
    int status;
    const char *expected_text;
} submissions[] = {
    {"sed 's/$/\\r/' \"$c\" >'-my jeu é.c'; touch README .DS_Store a.c~ '#a.c#'; mkdir __MACOSX; "
     "echo junk >__MACOSX/._a.c",
     0, "PASS"},
    {"mkdir -p p/src p/include; echo 'int solve(void);' >p/include/solve.h; sed 's/int main(/int "
     "solve(/' \"$c\" >p/src/solve.c; "
     "printf '#include \"solve.h\"\\nint main(void) { return solve(); }\\n' >p/src/main.c; "
     "cp p/src/solve.c 'p/src/solve copy.c'; echo 'int main(void) { return 1; }' >p/test.c",
     0, "PASS"},
    {"sed 's/int main(/int solve(/' \"$c\" >solve.c; printf '#include \"solve.c\"\\nint main(void) "
     "{ solve(); return 139; }' >a.c",
     0, "PASS"},
    {"{ echo '#include <iostream>'; cat \"$c\"; } >Game.CPP", 0, "PASS"},
    {"{ printf '\\357\\273\\277// caf\\351\\n'; cat \"$java\"; } >smith_1234_Blackjack-1.java; "
     "echo 'import org.junit.*; class ATest {}' >ATest.java",
     0, "PASS"},
    {"sed 's/^public class Blackjack/class Helper {}\\nclass Game/; /^package/d' \"$java\" >a.java",
     0, "PASS"},
    {"{ printf '# caf\\351\\n'; cat \"$py\"; } >rules.py; echo 'import rules' >go.py; echo 'import "
     "go' >test_go.py",
     0, "PASS"},
    {"sed 's/^public class Blackjack {/class A { void mainLoop() { char c = 125; String s = \"}\"; "
     "} }\\nclass B { public enum R { X } Odd o;/' \"$java\" >a.java; "
     "echo 'package edu.cs130; class Even {} class Odd {}' >more.java",
     0, "PASS"},
    {"sed 's/int main(/int solve(/' \"$c\" >deck_copy.c; echo 'int solve(void); int main(void) { "
     "return solve(); }' >a.c",
     0, "PASS"},
    {"sed 's/{results.count(-1)}/{-results.count(-1)}/' \"$py\" >a.py", 1, "losses=-1"},
    {"mkdir p; echo hello >p/banner.txt; { echo 'print(open(\"banner.txt\").read())'; cat \"$py\"; "
     "} >p/main.py",
     0, "PASS"},
    {"mkdir p; touch p/__init__.py; cp \"$py\" p/rules.py; echo 'from . import rules' "
     ">p/__main__.py",
     0, "PASS"},
    {"{ echo 'print(\"I print lines like Case 1: wins=0, losses=0, ties=2\")'; cat \"$py\"; } "
     ">a.py",
     0, "PASS"},
    {"sed 's/Scanner(System.in)/Scanner(System.console().reader())/' \"$java\" >a.java", 0,
     "from a terminal"},
    {"sed 's/^static int total/inline int total/' \"$c\" >a.c", 0, "PASS"},
    {"echo '#include <conio.h>' | cat - \"$c\" >a.c", 1, "No score"},
    {"echo 'int half(int n) { return n / 2; }' >a.c", 2, "a.c has no main"},
    {"cp \"$c\" one.c; cp \"$c\" two.c", 0, "PASS"},
    {"echo 'int main(void) { return }' >a.c", 1, "a.c:1:25: error"},
    {"touch a.c", 1, "it does not build"},
    {"echo 'def f(:' >a.py", 1, "SyntaxError"},
    {"echo 'class A { public static void main(String[] a) { x } }' >A.java", 1, "A.java:1: error"},
    {"echo 'int main(void) { puts(\"command not found\") }' >a.c", 1, "it does not build"},
    {"echo 'print(\"No space left\"' >a.py", 1, "it does not build"},
    {"echo 'class A { public static void main(String[] a) { x } } // cannot execute' >A.java", 1,
     "it does not build"},
    {"echo '1 / 0 # no ModuleNotFoundError: here' >a.py", 1, "ZeroDivisionError"},
    {"printf 'import itertools\\nfor i in itertools.count(): open(str(i), \"wb\").write(bytes(9 << "
     "20))' >a.py",
     1, "64 MiB of files"},
    {"echo 'import no_such_module' >a.py", 1, "No score"},
    {"true", 2, "there is no source in it"},
    {"touch work.zip", 2, "unpack it first"},
    {"cp \"$c\" a.c; cp \"$py\" b.py", 0,
     "Source: a.c\nPassed over, as no better on the samples: b.py"},
    /* Other compilers' dialects. */
    {"echo 'typedef enum { false, true } bool;' | cat - \"$c\" | grep -v stdbool >a.c", 0, "PASS"},
    {"{ cat \"$c\"; echo 'f() { g(); exit(0); } g() { int *p = 1; return; }'; } >a.c", 0, "PASS"},
    {"{ cat \"$c\"; echo 'bool b = true; void *p = nullptr;'; } >a.c", 0, "PASS"},
    {"printf '#ifndef ONLINE_JUDGE\\n#error\\n#endif\\n' | cat - \"$c\" >a.c", 0, "PASS"},
    {"printf '#include <print>\\nvoid f() { std::println(); }\\n' | cat - \"$c\" >a.cpp", 0,
     "PASS"},
    {"printf '#include <vector>\\nusing namespace std; int data; int f() { return data; }\\n' | "
     "cat - \"$c\" >a.cpp",
     0, "PASS"},
    {"echo 'int f() {} struct S { S() { f(); } } s;' | cat - \"$c\" >a.cpp", 0, "PASS"},
    {"printf '#include <vector>\\nint *end = &std::vector<int>(1)[1];\\n' | cat - \"$c\" >a.cpp", 0,
     "PASS"},
    {"printf '# coding: latin-1\\nassert ord(\"\\351\") == 233; caf\\351 = 1\\n' | cat - \"$py\" "
     ">a.py",
     0, "PASS"},
    /* A program that never ran. */
    {"sed 's/scanf/scanf_s/' \"$c\" >a.c", 1, "No score"},
    {"echo 'class A { static void main(int x) {} }' >A.java", 1, "No score"},
    {"echo 'from itertools import from_the_future' | cat - \"$py\" >a.py", 1, "No score"},
    {"sed 's/^for case/import itertools; itertools.from_the_future()\\n&/' \"$py\" >a.py", 1,
     "No score"},
    /* Other files beside the program. */
    {"echo 'print(\"Hi, PyCharm\")' >main.py; cp \"$py\" solution.py", 0, "Source: solution.py"},
    {"echo 'print(\"Hi\")' >main.py; echo 'def f(:' >solution.py", 1, "No score"},
    {"sed 's/< 17/< 16/' \"$py\" >blackjack.py; cp \"$py\" final.py", 0, "Source: final.py"},
    {"sed 's/< 17/< 16/' \"$py\" >game.py; echo '  x' >tempCodeRunnerFile.py", 1,
     "Source: game.py"},
    {"cp \"$c\" game.c; echo 'puts(\"x\");' >tempCodeRunnerFile.c; echo junk >notes.c", 0, "PASS"},
    {"cp \"$py\" game.py; mkdir env; touch env/pyvenv.cfg; for i in $(seq 201); do echo pass "
     ">env/$i.py; done",
     0, "Source: game.py\n\n"},
    {"iconv -t UTF-16 \"$c\" >a.c", 2, "save it as UTF-8"},
    {"printf '.code\\nmain PROC\\nmov eax, 0\\n' >a.asm", 2, "but not MIPS"},
};

START_TEST(submission_builds_out_of_tree_or_reports_the_cause)
{
    shell_run_ok(PROGRAMS "mkdir in temporary && (cd in && %s) && find in >before",
                 submissions[_i].setup_command);
    const struct shell_result run =
        shell_run("TMPDIR=temporary foresight check blackjack --source in 2>&1");
    ASSERT_CONTAINS(run.out, submissions[_i].expected_text);
    ck_assert_int_eq(run.status, submissions[_i].status);
    shell_run_ok("find in | cmp - before && rmdir temporary");
}

START_TEST(missing_compiler_error_names_its_package)
{
    const struct shell_result run =
        shell_run(PROGRAMS "program=$(command -v foresight); PATH=/nowhere "
                           "$program check blackjack --source \"$java\"");
    ASSERT_CONTAINS(run.err, "default-jdk-headless");
    ck_assert_int_eq(run.status, 2);
}

static const struct {
    const char *environment;
    const char *expected_text;
} broken_javas[] = {
    {"JAVA_TOOL_OPTIONS=-Xss1k", "Could not create the Java Virtual Machine"},
    {"JAVA_TOOL_OPTIONS=-XX:+UseG1GC", "initialization of VM"},
};

START_TEST(broken_java_is_an_environment_error)
{
    const struct shell_result run =
        shell_run(PROGRAMS "cp \"$java\" a.java; "
                           "%s foresight check blackjack --no-sandbox --source a.java 2>&1",
                  broken_javas[_i].environment);
    ASSERT_CONTAINS(run.out, broken_javas[_i].expected_text);
    ck_assert_int_eq(run.status, 2);
}

void add_tests(void)
{
    ADD_TABLE_TEST(submission_builds_out_of_tree_or_reports_the_cause, submissions);
    ADD_TEST(missing_compiler_error_names_its_package);
    ADD_TABLE_TEST(broken_java_is_an_environment_error, broken_javas);
}
