/* Each submission is a file in tests/submissions, modified by a sed script. */
#include "grader/mips_cases.h"

#include <stdlib.h>
#include <string.h>

#include "grader/check.h"
#include "grader/report/student_report.h"
#include "grader/source_check.h"
#include "process/subprocess.h"
#include "support/runner.h"
#include "support/shell.h"

#define SWAPPED                                                                                    \
    "/@array-argument/s/a0/a1/; /@score-argument/s/a1/a0/; /@array-parameter/s/a0/a1/; "           \
    "/@score-parameter/s/a1/a0/"
/* Sed scripts that insert `code` at the start of find_max, or at the end of the file. */
#define IN_FIND_MAX(code) "s/^find_max: nop/&\\n" code "/;"
#define AT_END(code) "$s/$/\\n" code "/;"
#define NO_SCORE_AFTER_OPTION_2                                                                    \
    "/@turn-score/s/.*/beq $t9 2 skip\\nmove $v0 $s0\\nskip:/; s/^take_turn: nop/&\\nmove $t9 "    \
    "$a3/;"
#define CALL_AT_GAME_OVER                                                                          \
    "/@ending/s/.*/move $a0 $s1\\njal find_max\\nblez $v1 over\\nbgtz $s0 go_on\\nover: move $a0 " \
    "$s1\\n"                                                                                       \
    "jal win_or_lose\\ngo_on:/;"
#define STUB(name) "s/^" name ": nop/&\\njr $ra/;"

struct submission_case {
    const char *sed_script;
    /*
     * The weighted rubric items that did not pass, or nullptr to check only `expected_report`.
     * "id=1/2" gives the criteria met, "id<cause" the root cause, and "id!" marks an unimplemented
     * subroutine.
     */
    const char *failed_items;
    const char *expected_report;
};

static const struct submission_case solutions[] = {
    {"", "", "Score: 100 of 100"},
    {"/@removal/d", "", "20 of 20"},
    {SWAPPED, "", ""},
    {"s/$/\\r/; s/addi /ADDI /; s/\\bcount\\b/sub/; 1s/^/\\xef\\xbb\\xbf/", "", ""},
    /* It counts the calls in its own data, and fails if a game's count reaches the next game. */
    {"s/^play_game: nop/&\\n.data\\nn: .word 0\\n.text\\nlw $t0 n\\nbnez $t0 end_game\\nsw $sp n/",
     "", ""},
    {IN_FIND_MAX("move $t0 $a0\\nli $a0 400\\nli $v0 9\\nsyscall\\nsw $0 396($v0)\\nmove $a0 $t0"),
     "", ""},

    /* Differences between the simulators. */
    {"/@menu/s/.*/li $v0 4\\nsyscall\\nli $v0 12\\nsyscall\\nsubi $v0 $v0 '0'\\njr $ra/", "", ""},
    {"/@menu/s/.*/li $v0 4\\nsyscall\\nla $a0 key\\nli $a1 2\\nli $v0 8\\nsyscall\\nlb $v0 key\\n"
     "andi $v0 15\\njr $ra/;" AT_END(".data\\nkey: .space 2"),
     "", ""},
    {"s/\\bcount\\b/$L1/; s/\\bsettle\\b/__start/; s/^make_bet: nop/.ent make_bet\\n&/; "
     "/@pop/s/12/014/",
     "", ""},
    {IN_FIND_MAX("subu $t0 $sp 3000000\\nsw $0 ($t0)\\nsw $0 big+3000000\\ndiv $t0 $0")
         AT_END(".data\\nbig:\\n.word 0\\n.space 3000000"),
     "", ""},
    {IN_FIND_MAX("sw $a0 40000($gp)\\nlw $a0 0x10011c40\\nli $t0 -1\\nmulu $t0 $t0 2\\nmfhi $t0\\n"
                 "mul $a0 $a0 $t0"),
     "", ""},
    {IN_FIND_MAX("div $t0 $a0 $0"), nullptr, "(div $t0 $a0 $0) divides by zero"},
    {IN_FIND_MAX("sw $0 odd") AT_END(".data\\n.word 0\\n.byte 1\\nodd: .space 4"), nullptr,
     "which is out of range or not aligned"},

    /* The rubric item "assembles". MARS renames the labels in the test file's macros. */
    {"s/move.*@size/lw $a0 size_/", "assembles", "uses size_, which only the test file defines"},
    {IN_FIND_MAX("la $t0 array_"), "assembles", "Score: 90 of 100"},
    {"s/\\bcount\\b/seed/", "assembles", "defines seed, which the test file defines too"},
    {"s/\\bcount\\b/array_init/; s/\\bsettle\\b/Seed/", "", ""},
    {"s/print_array/show/", "take_turn=4/5 print_array! assembles<print_array",
     "no label print_array"},

    /* Criteria, and stubs for faulty callees. */
    {"/@value/d", "find_max=1/2",
     "Not met: \"returns the value\". $v1 must be the largest value. Call: find_max with $a0 = [23 "
     "42 100000 14 33 8 11] Expected: $v1 = 100000 Actual: $v1 was never set"},
    {"/@value/s/t2/t7/", "find_max=1/2", "$v1 holds junk from $t7, which was never set"},
    {NO_SCORE_AFTER_OPTION_2 "/@row/s/ 0 / 1 /", nullptr, "Not met: \"returns the score\"."},
    {NO_SCORE_AFTER_OPTION_2 "/@lose/s/ 0 / 1000 /", nullptr,
     "It also fails with a correct stub in place of win_or_lose."},
    {CALL_AT_GAME_OVER, "take_turn=4/5", "Not met: \"invokes win_or_lose after each bet\"."},
    {CALL_AT_GAME_OVER "s/^win_loop:/b decided\\n&/", "take_turn=4/5", "Score: 98 of 100"},
    {"/@call/s/jal .*/jal inner/;" IN_FIND_MAX("inner:"), "make_bet=2/3", "It must call find_max"},
    {"/@restore-s6/d", "stack", "It returns with $s6 changed."},
    {"/^make_bet:/,/jr *[$]ra/{/[sl]w *[$]ra/d}", nullptr, "stack 0 of 10 It does not save $ra"},
    {"/@pop/d", "stack", "$sp 12 bytes lower"},
    {IN_FIND_MAX(
         "sw $ra ($sp)") "/@restore-ra/s/.*/lw $ra 20($sp)/; s/^make_bet: nop/&\\nsw $ra ($sp)/",
     nullptr, "its caller's part of the stack"},

    /* Root causes. */
    {"/@earned/s/s2/s1/; /@value/d", "score find_max=1/2", "The amount earned is the bet."},
    {"/@lose/s/ 0 / 1 /", "loss<win_or_lose win_or_lose=1/2",
     "Expected: nothing Actual: YOU'VE LOST!"},
    {"/@row/s/ 0 / 1 /", "listing<print_array print_array", "Expected: 0: 23 Actual: 1: 23"},
    {"/@quit/d", "quit<take_turn take_turn=4/5", "It calls print_array, and here it must not."},
    {"/@size/s/v0/s1/", "quit<play_game play_game", "welcome's $a0 = the array's address"},
    {"/@first-index/s/li .*/addi $t7 $t7 1\\nsubi $k0 $t7 1\\nli $t7 0/", "find_max=1/2",
     "It depends on $t7, which it never set"},
    {"/@load/s/ (/ 2(/",
     "bet-too-large<find_max max-first<find_max max-middle<find_max max-last<find_max "
     "score<find_max removal<find_max win<find_max loss<find_max find_max=0/2",
     "a stub (a correct substitute) replaces find_max."},
    {STUB("print_array"), "listing<print_array print_array!", "print_array is not implemented"},
    {STUB("play_game") "/@value/d", nullptr, "These 12 have the same cause: see \"play_game\"."},
    {STUB("print_array") "/@value/d", nullptr,
     "passed. Fix first: \"find_max\". Not implemented: \"print_array\"."},
    {STUB("play_game") STUB("take_turn") STUB("make_bet") STUB("find_max") STUB("print_array")
         STUB("win_or_lose"),
     nullptr, "Score: 0 of 100"},

    /* Advice. */
    {"s/beq *$a3 2 option_cheat/beq $a3 2 option_bet/", nullptr,
     "listing 0 of 2 The same cause: see \"take_turn\""},
    {"s/jal *welcome/li $ra 8\\nj welcome/; /^print_indices/d; s/jal *print_indices/nop/", nullptr,
     "(j welcome) leads to welcome, which then returns to 0x00000008"},
    {"s/^ *jal *mod_array/&\\njr $ra/", nullptr,
     "(jr $ra) is in a loop that does not end. A jal changes $ra"},
    {"/@load/s/^/spin: li $at 1\\nbnez $at spin\\n/", nullptr, "is in a loop that does not end"},
    {"/@restore-ra/s/.*/li $ra 5/", nullptr, "returns to 0x00000005"},
    {"/@restore-ra/s/.*/li $t0 4\\njr $t0/", nullptr, "Not met: \"updates the score\""},
};

#define IN_MAIN(code) "s/^main:.*/&\\n" code "/;"

static const struct submission_case blackjack_programs[] = {
    /* Set-up code above main, which relies on the initial registers. */
    {"s/^main:/or $t0 $a0 $a1\\nor $t0 $t0 $a2\\nbnez $t0 done\\nli $s7 1\\nmain: beqz $s7 "
     "done\\n/;"
     "s/\\bhouse\\b/$L1/; s/^deck:/subu $t0 $sp 3000000\\nsw $0 ($t0)\\n&/",
     "", ""},
    /* A subroutine above main, as spim allows, and a return from main. */
    {"s/^main:/helper: jr $ra\\nmain: move $s7 $ra\\njal helper\\n/; s/^done:/done: jr $s7\\n/", "",
     ""},
    /* System call 8 consumes the line end, although the buffer has no room for it. */
    {"s/^read: .*/read: la $a0 key\\nli $a1 3\\nli $v0 8\\nsyscall\\nlb $v0 key\\nandi $v0 15\\n"
     "lb $t1 key+1\\nblt $t1 '0' store\\nli $v0 10\\nstore:/; /^read:/{n;d};" AT_END(
         ".data\\nkey: .space 3"),
     "", ""},
    /* It ignores the final 0, and ends by reading at the end of its input. */
    {"/beqz *$v0, done/d", "", ""},
    {IN_MAIN("div $t0 $t0 $0"), nullptr, "exit status 3"},
};

static void append_item_status(struct buffer *out, const struct rubric_item *item)
{
    buffer_format(out, "%s%s", out->length > 0 ? " " : "", item->spec->id);
    if (item->is_unimplemented)
        buffer_append(out, "!");
    else if (item->cases_are_criteria)
        buffer_format(out, "=%zu/%zu", item->passed_case_count, item->case_count);
    if (item->root_cause != nullptr)
        buffer_format(out, "<%s", item->root_cause->id);
}

static struct check_result check_changed_source(const char *game, const char *sed_script,
                                                bool uses_mars)
{
    static struct sandbox_policy policy = {.memory_limit_mib = DEFAULT_MEMORY_LIMIT_MIB};
    static struct check_settings settings = {
        .seed = 1, .timeout_seconds = 60, .sandbox_policy = &policy};
    struct error error;
    ck_assert(sandbox_policy_prepare(&policy, &error));
    ck_assert(assignment_find(game, &settings.assignment, &error));
    settings.toolchain = toolchain_create();
    const char *jar = uses_mars ? getenv("MARS_JAR") : nullptr;
    settings.mars_jar_path = jar != nullptr ? realpath(jar, nullptr) : nullptr;
    write_file("change", sed_script);
    shell_run_ok("sed -f change \"$SOURCE/tests/submissions/%s.asm\" >Lab5.asm",
                 strcmp(game, "maxindex") == 0 ? "Lab5" : game);
    return check_source(&settings, "Lab5.asm");
}

static void assert_scores(const char *game, const struct submission_case *expected, bool uses_mars)
{
    struct check_result result = check_changed_source(game, expected->sed_script, uses_mars);
    ck_assert_msg(result.grading == GRADING_DONE, "%s", buffer_get_text(&result.abort_reason));
    struct buffer failed_items = {};
    for (const struct rubric_item *item = result.items; item < result.items + result.item_count;
         item++) {
        if (item->status != RUBRIC_ITEM_PASS && rubric_item_get_max_score(item) > 0)
            append_item_status(&failed_items, item);
        if (item->status == RUBRIC_ITEM_SKIP && strcmp(game, "maxindex") == 0)
            ck_assert_msg(item->skip_reason.length > 0, "%s has no skip_reason", item->spec->id);
    }
    if (expected->failed_items != nullptr)
        ck_assert_str_eq(buffer_get_text(&failed_items), expected->failed_items);
    else
        ck_assert(!result_has_passed(&result));

    struct buffer report = {};
    student_report_write(&report, &result);
    write_file("report", buffer_get_text(&report));
    ASSERT_CONTAINS(shell_run_ok("tr -s '\\n ' ' ' <report"), expected->expected_report);
    buffer_free(&report);
    buffer_free(&failed_items);
    result_free(&result);
}

START_TEST(maxindex_scores_under_spim)
{
    assert_scores("maxindex", &solutions[_i], false);
}

static const struct submission_case convention_violations[] = {
    {"/@restore-ra/d", nullptr, "Calling convention: make_bet returns with $ra"},
    {"141s/s6/t1/; 144s/s6/t1/", nullptr, "overwritten during line 143 (jal find_max)."},
};

START_TEST(report_names_the_convention_violation_under_spim)
{
    assert_scores("maxindex", &convention_violations[_i], false);
}

START_TEST(maxindex_scores_under_mars)
{
    assert_scores("maxindex", &solutions[_i], true);
}

START_TEST(blackjack_scores_under_spim)
{
    assert_scores("blackjack", &blackjack_programs[_i], false);
}

START_TEST(blackjack_scores_under_mars)
{
    assert_scores("blackjack", &blackjack_programs[_i], true);
}

struct rejection {
    const char *sed_script;
    const char *message; /* under spim */
};

static const struct rejection assembly_errors[] = {
    {"/@load/s/lw/lww/", "(lww $t1 ($a0)): lww is no instruction"},
    {"/@load/s/t1/t10/", "$t10 is no register"},
    {"/@load/s/t1/T1/", "$T1 is no register"},
    {"/@call/s/find_max/findmax/", "there is no label findmax"},
    {"s/^mark:/shift:/; s/ mark / shift /", "the label shift is defined twice"},
    {"s/^mark:/also: mark:/", "only one label on a line"},
    {"1s/.*/.globl main/", "there is no label main"},
    {"/@load/s/(.*//", "(lw $t1): MARS rejects these operands of lw"},
    {"/@step/s/$a0 $a0/$a0/", "operands of addi; expected REGISTER, REGISTER, INTEGER"},
    {IN_FIND_MAX("and $t0 $t0 -4"), "operands of and"},
    {IN_FIND_MAX("slt $t0 $t0 1"), "operands of slt"},
    {IN_FIND_MAX("la $t0 bet_text-4"), "operands of la"},
    {IN_FIND_MAX(".word 0"), ".word is not allowed in the text segment"},
};

static void assert_rejected(const char *game, const struct rejection *expected, bool uses_mars,
                            enum grading_status grading)
{
    struct check_result result = check_changed_source(game, expected->sed_script, uses_mars);
    ASSERT_CONTAINS(buffer_get_text(&result.abort_reason),
                    uses_mars ? "Lab5.asm line" : expected->message);
    ck_assert_int_eq(result.grading, grading);
    if (grading == GRADING_ENVIRONMENT_ERROR)
        ASSERT_CONTAINS(buffer_get_text(&result.abort_reason), "with --mars");
    result_free(&result);
}

START_TEST(assembly_error_does_not_build_under_spim)
{
    assert_rejected("maxindex", &assembly_errors[_i], false, GRADING_DOES_NOT_BUILD);
}

START_TEST(assembly_error_does_not_build_under_mars)
{
    assert_rejected("maxindex", &assembly_errors[_i], true, GRADING_DOES_NOT_BUILD);
}

static const struct rejection mars_only_solutions[] = {
    {"1s/.*/.eqv FOUR 4\\n.macro print(%text)\\nla $a0 %text\\nli $v0 "
     "FOUR\\nsyscall\\n.end_macro/; "
     "s/la *$a0 over_text/print(over_text)\\nli $v0 10\\nsyscall/",
     "line 1 (.eqv FOUR 4): spim does not support this statement"},
    {IN_FIND_MAX("move $t0 $a0\\nli $v0 30\\nsyscall\\nmove $a0 $t0"), "spim lacks system call 30"},
    {IN_FIND_MAX("li $at 1\\nnop\\nmove $t0 $at"), "other values in $at"},
    {IN_FIND_MAX("mtc1 $0 $f0"), "(mtc1 $0 $f0): spim does not support"},
};

START_TEST(mars_only_solution_is_not_graded_under_spim)
{
    assert_rejected("maxindex", &mars_only_solutions[_i], false, GRADING_ENVIRONMENT_ERROR);
}

START_TEST(mars_only_solution_passes_under_mars)
{
    assert_scores("maxindex", &(struct submission_case){mars_only_solutions[_i].sed_script, "", ""},
                  true);
}

static const struct rejection mars_only_blackjack_programs[] = {
    {IN_MAIN("addiu $v0 $zero 36\\nsyscall"), "spim lacks system call 36"},
    {IN_MAIN("move $v0 $t0\\nsyscall"), "$v0 is not a constant"},
    {IN_MAIN("lw $t0 main"), "access to the text segment"},
};

START_TEST(mars_only_blackjack_program_is_not_graded_under_spim)
{
    assert_rejected("blackjack", &mars_only_blackjack_programs[_i], false,
                    GRADING_ENVIRONMENT_ERROR);
}

START_TEST(missing_include_is_not_graded)
{
    assert_rejected(
        "maxindex",
        &(struct rejection){"1s/.*/.include \"gone.asm\"/", "that file was not handed in"}, false,
        GRADING_NO_PROGRAM);
}

START_TEST(rubric_without_assembles_does_not_charge_for_it)
{
    write_file("rubric", "find_max 10\nstack 5\n");
    ASSERT_CONTAINS(
        shell_run_ok("sed 's/\\bcount\\b/seed/' \"$SOURCE/tests/submissions/Lab5.asm\" >Lab5.asm; "
                     "foresight check maxindex --rubric rubric --source Lab5.asm"),
        "Score: 15 of 15.");
}

START_TEST(missing_spim_error_names_its_package)
{
    const struct shell_result run = shell_run(
        "program=$(command -v foresight); MARS_JAR= PATH=/nowhere $program check maxindex "
        "--source \"$SOURCE/tests/submissions/Lab5.asm\"");
    ASSERT_CONTAINS(run.err, "its package is spim");
    ck_assert_int_eq(run.status, 2);
}

START_TEST(extra_credit_is_optional_and_exceeds_max_score)
{
    write_file("rubric", "find_max 10\nmod_array 2\n");
    shell_run_ok(
        "cp \"$SOURCE/tests/submissions/Lab5.asm\" . && sed /@removal/d Lab5.asm >extra.asm");
    ASSERT_CONTAINS(shell_run_ok("foresight check maxindex --rubric rubric --source Lab5.asm"),
                    "Score: 10 of 10.");
    ASSERT_CONTAINS(shell_run_ok("foresight check maxindex --rubric rubric --source extra.asm"),
                    "Score: 12 of 10.");
    ck_assert_int_eq(shell_run("foresight check maxindex --rubric rubric -- fake-maxindex").status,
                     2);
}

void add_spim_tests(void)
{
    ADD_TABLE_TEST(maxindex_scores_under_spim, solutions);
    ADD_TABLE_TEST(report_names_the_convention_violation_under_spim, convention_violations);
    ADD_TABLE_TEST(blackjack_scores_under_spim, blackjack_programs);
    ADD_TABLE_TEST(assembly_error_does_not_build_under_spim, assembly_errors);
    ADD_TABLE_TEST(mars_only_solution_is_not_graded_under_spim, mars_only_solutions);
    ADD_TABLE_TEST(mars_only_blackjack_program_is_not_graded_under_spim,
                   mars_only_blackjack_programs);
    ADD_TEST(missing_include_is_not_graded);
    ADD_TEST(rubric_without_assembles_does_not_charge_for_it);
    ADD_TEST(missing_spim_error_names_its_package);
    ADD_TEST(extra_credit_is_optional_and_exceeds_max_score);
}

void add_mars_tests(void)
{
    ADD_TABLE_TEST(maxindex_scores_under_mars, solutions);
    ADD_TABLE_TEST(blackjack_scores_under_mars, blackjack_programs);
    ADD_TABLE_TEST(assembly_error_does_not_build_under_mars, assembly_errors);
    ADD_TABLE_TEST(mars_only_solution_passes_under_mars, mars_only_solutions);
}
