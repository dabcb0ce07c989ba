/*
 * Each test case first runs with the student's own callees. If a subroutine fails and some of its
 * callees are faulty, it runs again with only those replaced by stubs, so that one faulty
 * subroutine does not fail its callers too.
 */
#include "grader/maxindex/subroutines/unit_test_runner.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/text.h"
#include "games/maxindex/engine/input_validation.h"
#include "grader/check_result.h"
#include "grader/maxindex/call_runner.h"
#include "grader/maxindex/console/line_patterns.h"
#include "grader/maxindex/rubric_items.h"
#include "grader/maxindex/subroutines/call_verifier.h"
#include "grader/maxindex/subroutines/unit_test_cases.h"
#include "mips/call_harness.h"
#include "mips/instrumentation.h"
#include "mips/syntax.h"

constexpr unsigned TAKE_TURN_CALLEES =
    SUBROUTINE_SET(SUBROUTINE_MAKE_BET) | SUBROUTINE_SET(SUBROUTINE_FIND_MAX) |
    SUBROUTINE_SET(SUBROUTINE_PRINT_ARRAY) | SUBROUTINE_SET(SUBROUTINE_WIN_OR_LOSE);

/* Direct and indirect callees. A subroutine comes after all of its callees. */
static const struct caller {
    enum lab_subroutine subroutine;
    unsigned callees;
} callers[] = {
    {SUBROUTINE_FIND_MAX, 0},
    {SUBROUTINE_PRINT_ARRAY, 0},
    {SUBROUTINE_WIN_OR_LOSE, SUBROUTINE_SET(SUBROUTINE_FIND_MAX)},
    {SUBROUTINE_MAKE_BET, SUBROUTINE_SET(SUBROUTINE_FIND_MAX)},
    {SUBROUTINE_TAKE_TURN, TAKE_TURN_CALLEES},
    {SUBROUTINE_PLAY_GAME, TAKE_TURN_CALLEES | SUBROUTINE_SET(SUBROUTINE_TAKE_TURN)},
};

/* A test case with one argument order, and its outcomes. */
struct unit_test_run {
    const struct unit_test_case *test_case;
    bool is_swapped;
    bool is_ignored;
    struct mips_call call;
    const struct mips_outcome *outcome;
    const struct mips_outcome *zeroed_outcome; /* with 0 in place of junk in the other registers */
    struct mips_call stubbed_call;
    const struct mips_outcome *stubbed_outcome; /* nullptr unless a callee was replaced */
};

struct test_runner {
    struct check *check;
    struct rubric_item *items;
    struct cause_evidence *evidence;
    struct unit_test_run *runs;
    struct unit_test_run *runs_end;
    unsigned faulty_set;   /* the set of subroutines with a fault of their own */
    unsigned replaced_set; /* the set whose stubs were entered */
    bool has_stack_test;   /* an implemented subroutine has returned */
};

/* The subroutines' rubric items are in the same order as the subroutines. */
static size_t get_item_index(enum lab_subroutine subroutine)
{
    return (size_t)LAB_PLAY_GAME + (size_t)subroutine;
}

static struct mips_outcome *run_calls(struct check *check, const struct mips_call *calls,
                                      size_t count)
{
    return call_runner_run_calls(check, "the subroutines", lab_subroutines, calls, count);
}

static bool meets_criterion(const struct unit_test_run *run, enum criterion criterion,
                            const struct mips_outcome *outcome)
{
    struct failure unused = {};
    const bool ok =
        outcome != nullptr && criteria[criterion].verify(run->test_case, outcome, &unused);
    failure_free(&unused);
    return ok;
}

static bool meets_all_criteria(const struct unit_test_run *run, const struct mips_outcome *outcome)
{
    for (enum criterion criterion = 0; criterion < CRITERION_COUNT; criterion++) {
        if (criteria[criterion].subroutine == run->test_case->subroutine &&
            !meets_criterion(run, criterion, outcome))
            return false;
    }
    return true;
}

static bool preserves_stack(const struct mips_outcome *outcome)
{
    struct failure unused = {};
    const bool ok = outcome->status != MIPS_CALL_RETURNED || call_verify_stack(outcome, &unused);
    failure_free(&unused);
    return ok;
}

static bool is_run_for_subroutine(const struct unit_test_run *run, enum lab_subroutine subroutine)
{
    return run->test_case->subroutine == subroutine && !run->is_ignored;
}

/* Rates the evidence in `outcome` that make_bet expects the argument order of `run`. */
static int rate_argument_order(const struct unit_test_run *run, const struct mips_outcome *outcome)
{
    constexpr int CORRECT_CALL_RATING = 4;
    int rating = CORRECT_CALL_RATING * meets_all_criteria(run, outcome) +
                 (outcome->status == MIPS_CALL_RETURNED);
    struct parsed_lines lines = parsed_lines_parse(&outcome->output);
    for (size_t i = 0; i < lines.count; i++)
        rating +=
            lines.items[i].kind == LINE_WORTH && lines.items[i].numbers[0] == run->test_case->score;
    parsed_lines_free(&lines);
    for (size_t i = 0; i < outcome->entry_count; i++)
        rating += outcome->entries[i].subroutine_index == SUBROUTINE_FIND_MAX &&
                  outcome->entries[i].a0 == MIPS_ARRAY_ADDRESS;
    return rating;
}

/* The handout and the test file disagree on make_bet's arguments, so the better order is taken. */
static void ignore_other_argument_order(struct test_runner *runner)
{
    int swapped_rating_margin = 0;
    for (struct unit_test_run *run = runner->runs; run < runner->runs_end; run++) {
        if (is_run_for_subroutine(run, SUBROUTINE_MAKE_BET))
            swapped_rating_margin +=
                (run->is_swapped ? 1 : -1) * (rate_argument_order(run, run->outcome) +
                                              rate_argument_order(run, run->zeroed_outcome));
    }
    for (struct unit_test_run *run = runner->runs; run < runner->runs_end; run++) {
        if (is_run_for_subroutine(run, SUBROUTINE_MAKE_BET))
            run->is_ignored = run->is_swapped != (swapped_rating_margin > 0);
    }
}

/* An array of -1s and an empty array are both wins; a program must recognize only one. */
static void ignore_other_removal(struct test_runner *runner, enum removal removal)
{
    struct unit_test_run *own_win = nullptr;
    struct unit_test_run *other_win = nullptr;
    for (struct unit_test_run *run = runner->runs; run < runner->runs_end; run++) {
        const bool has_removed_values = unit_test_has_removed_values(run->test_case);
        if (!unit_test_is_won(run->test_case))
            run->is_ignored = run->is_ignored || (has_removed_values && removal != REMOVAL_MARK);
        else if (has_removed_values == (removal == REMOVAL_MARK))
            own_win = run;
        else
            other_win = run;
    }
    if (own_win != nullptr && other_win != nullptr)
        (meets_all_criteria(other_win, other_win->outcome) ? own_win : other_win)->is_ignored =
            true;
}

/*
 * A take_turn may test for the end of the game itself, and call win_or_lose only then. That fails
 * its own criterion, so win_or_lose is not also tested on games that continue.
 */
static void ignore_unreachable_cases(struct test_runner *runner)
{
    if (runner->items[LAB_WIN].status != RUBRIC_ITEM_PASS ||
        runner->items[LAB_LOSS].status != RUBRIC_ITEM_PASS)
        return;
    for (struct unit_test_run *run = runner->runs; run < runner->runs_end; run++) {
        if (is_run_for_subroutine(run, SUBROUTINE_TAKE_TURN) &&
            run->test_case->selection == OPTION_BET &&
            (run->outcome->status != MIPS_CALL_RETURNED ||
             meets_criterion(run, CRITERION_TURN_ENDING, run->outcome)))
            return;
    }
    for (struct unit_test_run *run = runner->runs; run < runner->runs_end; run++) {
        if (is_run_for_subroutine(run, SUBROUTINE_WIN_OR_LOSE))
            run->is_ignored = run->test_case->score > 0 && !unit_test_is_won(run->test_case);
    }
}

static unsigned get_entered_stubs(const struct unit_test_run *run,
                                  const struct mips_outcome *outcome)
{
    unsigned entered = 0;
    for (size_t i = 0; i < outcome->entry_count; i++)
        entered |= SUBROUTINE_SET(outcome->entries[i].subroutine_index);
    return entered & run->stubbed_call.stub_set;
}

/* Repeats the failed calls of `caller` with stubs. The runs point into the returned array. */
static struct mips_outcome *run_with_stubs(struct test_runner *runner, const struct caller *caller,
                                           size_t *count)
{
    const unsigned stubs = caller->callees & runner->faulty_set;
    struct mips_call *calls = alloc_zeroed(unit_test_case_count, sizeof *calls);
    *count = 0;
    for (struct unit_test_run *run = runner->runs; run < runner->runs_end; run++) {
        if (stubs != 0 && is_run_for_subroutine(run, caller->subroutine) &&
            !(meets_all_criteria(run, run->outcome) && preserves_stack(run->outcome)))
            calls[(*count)++] = run->stubbed_call =
                unit_test_build_stubbed_call(run->test_case, run->is_swapped, stubs);
    }
    struct mips_outcome *outcomes = *count > 0 ? run_calls(runner->check, calls, *count) : nullptr;
    const struct mips_outcome *outcome = outcomes;
    for (struct unit_test_run *run = runner->runs; outcomes != nullptr && run < runner->runs_end;
         run++) {
        if (!is_run_for_subroutine(run, caller->subroutine) || run->stubbed_call.stub_set == 0)
            continue;
        runner->replaced_set |= get_entered_stubs(run, outcome);
        run->stubbed_outcome = get_entered_stubs(run, outcome) != 0 ? outcome : nullptr;
        outcome++;
    }
    free(calls);
    return outcomes;
}

/* Appends "a, b and c". */
static void append_names(struct buffer *out, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buffer_format(out, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " and ", names[i]);
}

static void append_subroutine_names(struct buffer *out, unsigned set)
{
    const char *names[LAB_GRADED_SUBROUTINE_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < LAB_GRADED_SUBROUTINE_COUNT; i++) {
        if (set & SUBROUTINE_SET(i))
            names[count++] = lab_subroutines.names[i];
    }
    append_names(out, names, count);
}

/* Repeats the call with junk in one register at a time, and names those that make it fail. */
static void report_unset_registers(struct check *check, const struct unit_test_run *run,
                                   enum criterion criterion, struct buffer *advice)
{
    struct mips_call *calls = alloc_zeroed(MIPS_REGISTER_COUNT, sizeof *calls);
    for (int i = 0; i < MIPS_REGISTER_COUNT; i++) {
        calls[i] = run->call;
        calls[i].junk_registers = 1U << i;
    }
    struct mips_outcome *outcomes = run_calls(check, calls, MIPS_REGISTER_COUNT);
    const char *names[MIPS_REGISTER_COUNT];
    size_t count = 0;
    for (int i = 0; outcomes != nullptr && i < MIPS_REGISTER_COUNT; i++) {
        if (!meets_criterion(run, criterion, &outcomes[i]))
            names[count++] = mips_get_register_name(i);
    }
    if (count > 0) {
        buffer_append(advice, advice->length > 0 ? " It depends on " : "It depends on ");
        append_names(advice, names, count);
        buffer_append(advice, ", which it never set: it works only if that starts at 0.");
    }
    mips_outcomes_free(outcomes, MIPS_REGISTER_COUNT);
    free(calls);
}

static void explain_failure(struct check *check, const struct unit_test_run *run,
                            enum criterion criterion, struct failure *failure)
{
    const bool is_stubbed = run->stubbed_outcome != nullptr;
    criteria[criterion].verify(run->test_case, is_stubbed ? run->stubbed_outcome : run->outcome,
                               failure);
    call_describe_setup(is_stubbed ? &run->stubbed_call : &run->call, failure);
    if (is_stubbed) {
        buffer_format(&failure->advice, "%sIt also fails with a correct stub in place of ",
                      failure->advice.length > 0 ? " " : "");
        append_subroutine_names(&failure->advice, get_entered_stubs(run, run->stubbed_outcome));
        buffer_append(&failure->advice, ".");
    } else if (meets_criterion(run, criterion, run->zeroed_outcome)) {
        report_unset_registers(check, run, criterion, &failure->advice);
    }
}

/* The rubric item that failed for a callee that `run` replaced with a stub. */
static const struct rubric_item_spec *find_callee_item(const struct test_runner *runner,
                                                       const struct unit_test_run *run)
{
    for (size_t i = 0; i < LAB_GRADED_SUBROUTINE_COUNT; i++) {
        if (get_entered_stubs(run, run->stubbed_outcome) & SUBROUTINE_SET(i) &&
            runner->items[LAB_PLAY_GAME + i].status == RUBRIC_ITEM_FAIL)
            return &lab_rubric_items[LAB_PLAY_GAME + i];
    }
    return &lab_rubric_items[LAB_STACK];
}

/* The first run that fails `criterion` through the subroutine's own fault, or nullptr. */
static const struct unit_test_run *find_failing_run(struct test_runner *runner,
                                                    enum criterion criterion)
{
    const enum lab_subroutine subroutine = criteria[criterion].subroutine;
    const struct rubric_item_spec **cause = &runner->evidence->criterion_causes[criterion];
    for (const struct unit_test_run *run = runner->runs; run < runner->runs_end; run++) {
        if (!is_run_for_subroutine(run, subroutine) ||
            meets_criterion(run, criterion, run->outcome))
            continue;
        if (!meets_criterion(run, criterion, run->stubbed_outcome)) {
            *cause = &lab_rubric_items[get_item_index(subroutine)];
            return run;
        }
        *cause = find_callee_item(runner, run);
    }
    return nullptr;
}

static bool is_instruction_or_macro(const struct mips_line *line)
{
    const struct mips_token head = mips_line_get_first_token(line);
    return line->is_in_text_segment && head.kind == MIPS_TOKEN_IDENTIFIER &&
           !mips_token_matches(head, ".*");
}

/*
 * Whether subroutine `name` is missing, or is like the template's: straight-line code that calls
 * only the lab's own subroutines. Each of them needs a branch or a helper to do its work.
 */
static bool is_unimplemented(const struct mips_source *source, const char *name)
{
    if (!mips_has_subroutine(source, name))
        return true;
    for (const struct mips_line *line = mips_source_find_label(source, name, strlen(name));
         line < source->lines + source->line_count && !mips_line_is_return(line); line++) {
        const struct mips_token head = mips_line_get_first_token(line);
        if (!is_instruction_or_macro(line))
            continue;
        bool calls_lab_subroutine = false;
        for (size_t i = 0; mips_token_matches(head, "jal") && i < lab_subroutines.count; i++)
            calls_lab_subroutine |= mips_line_count_operands(line, lab_subroutines.names[i]) > 0;
        if (!calls_lab_subroutine && (mips_token_matches(head, "b* j*") || !mips_is_mnemonic(head)))
            return false;
    }
    return true;
}

/* Selects `run` for the walk, and sets the command that opens it. `failure` may be nullptr. */
static void record_walk_call(struct test_runner *runner, const struct unit_test_run *run,
                             struct failure *failure)
{
    const enum lab_subroutine subroutine = run->test_case->subroutine;
    if (!(runner->evidence->failing_call_set & SUBROUTINE_SET(subroutine)))
        runner->evidence->example_calls[subroutine] = run->call;
    runner->evidence->failing_call_set |= SUBROUTINE_SET(subroutine);
    if (failure == nullptr)
        return;
    const char *argument = runner->check->settings->source_argument;
    buffer_append(&failure->replay_command, "foresight maxindex --walk --source ");
    text_append_shell_word(&failure->replay_command,
                           argument != nullptr ? argument
                                               : runner->check->submission->main_file->path);
    buffer_format(&failure->replay_command, " --call %s", lab_subroutines.names[subroutine]);
}

static void score_criteria(struct test_runner *runner, enum lab_subroutine subroutine)
{
    struct rubric_item *item = &runner->items[get_item_index(subroutine)];
    struct buffer failed_names = {};
    rubric_item_pass_by_default(item);
    for (enum criterion criterion = 0; criterion < CRITERION_COUNT; criterion++) {
        if (criteria[criterion].subroutine != subroutine)
            continue;
        const struct unit_test_run *run = find_failing_run(runner, criterion);
        item->case_count++;
        item->passed_case_count += run == nullptr;
        if (run == nullptr)
            continue;
        struct failure *failure = rubric_item_fail(item);
        record_walk_call(runner, run, failure);
        if (failure != nullptr)
            explain_failure(runner->check, run, criterion, failure);
        buffer_format(&failed_names, "%s\"%s\"", failure != nullptr ? "" : ", ",
                      criteria[criterion].name);
    }
    if (item->case_count == 1)
        item->case_count = item->passed_case_count = 0;
    item->cases_are_criteria = item->case_count > 0;
    if (item->cases_are_criteria && item->status == RUBRIC_ITEM_FAIL) {
        struct buffer problem = {};
        buffer_format(&problem, "Not met: %s. %s", failed_names.bytes,
                      buffer_get_text(&item->failure.problem));
        buffer_free(&item->failure.problem);
        item->failure.problem = problem;
    }
    buffer_free(&failed_names);
}

/* The template meets some criteria by accident, and earns none. */
static void score_unimplemented(const struct mips_source *source, const char *name,
                                struct rubric_item *item)
{
    item->is_unimplemented = true;
    item->passed_case_count = 0;
    failure_free(&item->failure);
    item->failure = (struct failure){};
    buffer_format(&item->failure.problem,
                  mips_has_subroutine(source, name)
                      ? "%s is not implemented: like the template's, it has no branch and no loop."
                      : "The text segment has no label %s.",
                  name);
}

/* Whether subroutine `name` has a jal, but neither $ra nor a macro, before its first return. */
static bool omits_saving_ra(const struct mips_source *source, const char *name)
{
    bool has_call = false;
    for (const struct mips_line *line = mips_source_find_label(source, name, strlen(name));
         line < source->lines + source->line_count; line++) {
        const struct mips_token head = mips_line_get_first_token(line);
        if (mips_line_is_return(line))
            return has_call;
        if (mips_line_count_operands(line, "$ra $31") > 0 ||
            (is_instruction_or_macro(line) && !mips_is_mnemonic(head)))
            return false;
        has_call |= mips_token_matches(head, "jal");
    }
    return false;
}

/* Only take_turn and make_bet must both call and return; the others may end the game instead. */
static bool has_lost_ra(const struct test_runner *runner, enum lab_subroutine subroutine,
                        const struct mips_outcome *outcome)
{
    return (subroutine == SUBROUTINE_TAKE_TURN || subroutine == SUBROUTINE_MAKE_BET) &&
           outcome->status == MIPS_CALL_FAULTED && outcome->entry_count > 1 &&
           !runner->items[get_item_index(subroutine)].is_unimplemented &&
           omits_saving_ra(&runner->check->submission->mips_source,
                           lab_subroutines.names[subroutine]);
}

static void score_stack(struct test_runner *runner, const struct unit_test_run *run)
{
    const bool is_stubbed = run->stubbed_outcome != nullptr;
    const struct mips_outcome *outcome = is_stubbed ? run->stubbed_outcome : run->outcome;
    const bool is_ra_lost = has_lost_ra(runner, run->test_case->subroutine, outcome);
    if (preserves_stack(outcome) && !is_ra_lost)
        return;
    runner->faulty_set |= SUBROUTINE_SET(run->test_case->subroutine);
    struct failure *failure = rubric_item_fail(&runner->items[LAB_STACK]);
    record_walk_call(runner, run, failure);
    if (failure == nullptr)
        return;
    if (is_ra_lost)
        buffer_append(&failure->problem, "It does not save $ra, which its jal overwrites. Push $ra "
                                         "on entry, and pop it before jr $ra.");
    else
        call_verify_stack(outcome, failure);
    call_describe_setup(is_stubbed ? &run->stubbed_call : &run->call, failure);
}

static void score_extra_credit(struct rubric_item *item, const struct unit_test_run *run)
{
    const struct unit_test_case *test_case = run->test_case;
    const struct mips_outcome *outcome =
        run->stubbed_outcome != nullptr ? run->stubbed_outcome : run->outcome;
    if (!test_case->is_correct_guess || outcome->status != MIPS_CALL_RETURNED ||
        item->status == RUBRIC_ITEM_FAIL ||
        mips_get_array_length(outcome->values) >= mips_get_array_length(test_case->values))
        return;
    item->status = call_verify_shrinking(test_case, outcome, &item->failure) ? RUBRIC_ITEM_PASS
                                                                             : RUBRIC_ITEM_FAIL;
    if (item->status == RUBRIC_ITEM_FAIL)
        call_describe_setup(&run->call, &item->failure);
}

static void score_subroutine(struct test_runner *runner, const struct caller *caller)
{
    const struct mips_source *source = &runner->check->submission->mips_source;
    const char *name = lab_subroutines.names[caller->subroutine];
    struct rubric_item *item = &runner->items[get_item_index(caller->subroutine)];
    size_t stubbed_count;
    struct mips_outcome *stubbed_outcomes = run_with_stubs(runner, caller, &stubbed_count);
    score_criteria(runner, caller->subroutine);
    if (item->status == RUBRIC_ITEM_FAIL) {
        runner->faulty_set |= SUBROUTINE_SET(caller->subroutine);
        if (is_unimplemented(source, name))
            score_unimplemented(source, name, item);
    }
    for (struct unit_test_run *run = runner->runs; run < runner->runs_end; run++) {
        if (!is_run_for_subroutine(run, caller->subroutine))
            continue;
        /* The first test case of a subroutine is its typical one. */
        if (runner->evidence->example_calls[caller->subroutine].step_budget == 0)
            runner->evidence->example_calls[caller->subroutine] = run->call;
        runner->has_stack_test |= run->outcome->status == MIPS_CALL_RETURNED &&
                                  (item->status == RUBRIC_ITEM_PASS || item->passed_case_count > 0);
        score_stack(runner, run);
        score_extra_credit(&runner->items[LAB_MOD_ARRAY], run);
        run->stubbed_outcome = nullptr;
    }
    mips_outcomes_free(stubbed_outcomes, stubbed_count);
}

static void explain_skipped_items(const struct test_runner *runner)
{
    struct rubric_item *stack = &runner->items[LAB_STACK];
    if (stack->status == RUBRIC_ITEM_SKIP) {
        buffer_append(&stack->skip_reason,
                      "No subroutine both meets a criterion and returns, so its "
                      "use of the stack cannot be tested.");
        for (size_t i = 0; stack->root_cause == nullptr && i < COUNT_OF(callers); i++) {
            if (runner->faulty_set & SUBROUTINE_SET(callers[i].subroutine))
                stack->root_cause = &lab_rubric_items[get_item_index(callers[i].subroutine)];
        }
    }
    struct rubric_item *extra = &runner->items[LAB_MOD_ARRAY];
    if (extra->status == RUBRIC_ITEM_SKIP)
        buffer_append(&extra->skip_reason,
                      "It is optional, and make_bet does not shrink the array.");
}

static void score_all_items(struct test_runner *runner, enum removal removal)
{
    ignore_other_argument_order(runner);
    ignore_other_removal(runner, removal);
    ignore_unreachable_cases(runner);
    for (size_t i = 0; i < COUNT_OF(callers); i++)
        score_subroutine(runner, &callers[i]);
    if (runner->has_stack_test)
        rubric_item_pass_by_default(&runner->items[LAB_STACK]);
    explain_skipped_items(runner);
    if (runner->replaced_set != 0) {
        struct buffer *assumption = &runner->check->result->assumption;
        buffer_format(
            assumption,
            "%sEach subroutine is also tested alone, where a stub (a correct substitute) replaces ",
            assumption->length > 0 ? " " : "");
        append_subroutine_names(assumption, runner->replaced_set);
        buffer_append(assumption, ".");
    }
}

void unit_test_score_items(struct check *check, enum removal removal,
                           struct cause_evidence *evidence)
{
    struct unit_test_run *runs = alloc_zeroed(2 * unit_test_case_count, sizeof *runs);
    size_t count = 0;
    for (const struct unit_test_case *test_case = unit_test_cases;
         test_case < unit_test_cases + unit_test_case_count; test_case++) {
        runs[count++] = (struct unit_test_run){.test_case = test_case};
        if (test_case->subroutine == SUBROUTINE_MAKE_BET)
            runs[count++] = (struct unit_test_run){.test_case = test_case, .is_swapped = true};
    }
    struct mips_call *calls = alloc_zeroed(2 * count, sizeof *calls);
    for (size_t i = 0; i < count; i++) {
        calls[i] = calls[count + i] = runs[i].call =
            unit_test_build_call(runs[i].test_case, runs[i].is_swapped);
        calls[count + i].junk_registers = 0;
    }
    struct mips_outcome *outcomes = run_calls(check, calls, 2 * count);
    if (outcomes != nullptr) {
        for (size_t i = 0; i < count; i++) {
            runs[i].outcome = &outcomes[i];
            runs[i].zeroed_outcome = &outcomes[count + i];
        }
        score_all_items(&(struct test_runner){check, check->result->items, evidence, runs,
                                              .runs_end = runs + count},
                        removal);
    }
    mips_outcomes_free(outcomes, 2 * count);
    free(calls);
    free(runs);
}
