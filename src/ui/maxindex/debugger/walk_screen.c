#include "ui/maxindex/debugger/walk_screen.h"

#include "base/macros.h"
#include "mips/walk/examples.h"
#include "mips/walk/walk_text.h"
#include "ui/maxindex/debugger/walk_view.h"
#include "ui/terminal/key.h"
#include "ui/widgets/selection.h"

enum { ACTION_STEP_OVER = ACTION_CUSTOM_BASE, ACTION_STEP_OUT, ACTION_NEXT_VIOLATION };

struct walk_state {
    struct walk_position position;
    const char *question; /* either may be nullptr */
    const char *conclusion;
};

static void draw_screen(const void *context, struct frame *frame)
{
    const struct walk_state *state = context;
    const struct walk_position *position = &state->position;
    const struct violation *violation =
        violations_find_at(&position->violations, position->step_index);
    const bool is_last = position->step_index + 1 == position->recording->step_count;
    if (violation != nullptr) {
        buffer_append(&frame->caption, "✗ ");
        walk_text_append_violation(&frame->caption, position->recording, violation);
        frame->caption_style = STYLE_ERROR;
    } else if (position->step_index == 0 && state->question != nullptr) {
        buffer_format(&frame->caption, WALK_EXAMPLE_SUMMARY "%s", state->question);
    } else if (is_last && state->conclusion != nullptr) {
        if (position->recording->status == MIPS_CALL_RETURNED) {
            walk_text_append_ending(&frame->caption, position->recording);
            buffer_append(&frame->caption, " ");
        }
        buffer_append(&frame->caption, state->conclusion);
    } else if (is_last) {
        walk_text_append_ending(&frame->caption, position->recording);
    } else {
        walk_text_append_step(&frame->caption, position->recording, position->step_index);
    }
    walk_view_draw(frame, position);
}

/* The next step that is in the same call, or in a caller. */
static size_t find_step_over(const struct recording *recording, size_t step_index)
{
    const size_t last_index = recording->step_count - 1;
    const size_t depth = recording_get_call(recording, step_index)->depth;
    size_t index = MIN(step_index + 1, last_index);
    while (index < last_index && recording_get_call(recording, index)->depth > depth)
        index++;
    return index;
}

static void go_to_next_violation(struct walk_position *position)
{
    const struct violation_list *list = &position->violations;
    size_t index = 0;
    while (index < list->count && list->items[index].step_index <= position->step_index)
        index++;
    if (list->count == 0)
        screen_show_message(FG_PLAIN, "This recording keeps to the calling convention.");
    else
        position->step_index = list->items[index % list->count].step_index;
}

static enum screen_status handle_action(void *context, struct action_request request)
{
    struct walk_state *state = context;
    struct walk_position *position = &state->position;
    const struct recording *recording = position->recording;
    const size_t step_index = position->step_index;
    const size_t last_index = recording->step_count - 1;
    if (request.action == ACTION_DOWN && step_index == last_index)
        screen_show_message(FG_PLAIN, "That is the end of the walk. Press q to leave.");
    if (request.action == ACTION_STEP_OVER) {
        position->step_index = find_step_over(recording, step_index);
    } else if (request.action == ACTION_STEP_OUT) {
        const bool has_returned =
            recording_get_call(recording, step_index)->return_step == step_index;
        position->step_index =
            recording_get_call(recording, MIN(step_index + has_returned, last_index))->return_step;
    } else if (request.action == ACTION_NEXT_VIOLATION) {
        go_to_next_violation(position);
    } else {
        selection_move(&position->step_index, recording->step_count, request);
    }
    return SCREEN_STAY_OPEN;
}

static bool is_action_available(const void *context, int action)
{
    return action != ACTION_NEXT_VIOLATION ||
           ((const struct walk_state *)context)->position.violations.count > 0;
}

static const struct key_binding bindings[] = {
    {.keys = {K_RIGHT, 'l', ' ', K_PAGE_DOWN, K_DOWN},
     .action = ACTION_DOWN,
     .bar = "step",
     .help = "the next step"},
    {.keys = {K_LEFT, 'h', K_PAGE_UP, K_UP},
     .action = ACTION_UP,
     .bar = "back",
     .help = "the previous step"},
    {.keys = {'!'},
     .action = ACTION_NEXT_VIOLATION,
     .bar = "violation",
     .help = "the next violation, or the first"},
    {.keys = {'n'},
     .action = ACTION_STEP_OVER,
     .bar = "over a call",
     .help = "the next step that is not inside a call from here"},
    {.keys = {'f'},
     .action = ACTION_STEP_OUT,
     .bar = "to the return",
     .help = "on to where this call returns"},
    {.keys = {K_HOME}, .action = ACTION_FIRST, .help = "the first step"},
    {.keys = {K_END}, .action = ACTION_LAST, .help = "the last step"},
};

const struct screen walk_screen = {
    .name = "The walk",
    .back_label = "walk",
    .help_text =
        "This is a recording of real MIPS code, run by spim. The marked line has just run, and "
        "what it changed is in gold.\n\n"
        "Arguments go in $a0 to $a3, and results in $v0 and $v1. jal leaves the return address in "
        "$ra, and jr $ra follows it. The stack grows downwards from $sp. A subroutine must return "
        "with $ra, $sp and the $s registers as it found them.\n\n"
        "A violation is a return to the wrong address, a changed $s register or $sp at a return, a "
        "store into the caller's part of the stack, or a use of a register that holds no defined "
        "value.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
    .is_action_available = is_action_available,
};

static void run_screen(const struct recording *recording, const char *question,
                       const char *conclusion)
{
    struct walk_state state = {{recording, violations_find(recording), 0}, question, conclusion};
    screen_run(&walk_screen, &state);
}

void walk_screen_show(const struct recording *recording, const char *conclusion)
{
    run_screen(recording, nullptr, conclusion);
}

static void show_lesson(enum walk_example_id id)
{
    struct recording recording = walk_example_load(&walk_examples[id]);
    run_screen(&recording, walk_examples[id].question, walk_examples[id].conclusion);
    recording_free(&recording);
}

void walk_screen_show_nested_lesson(void)
{
    show_lesson(WALK_NESTED);
}

void walk_screen_show_lost_ra_lesson(void)
{
    show_lesson(WALK_LOST_RA);
}

void walk_screen_show_lost_s0_lesson(void)
{
    show_lesson(WALK_LOST_S0);
}
