#include "ui/practice/example_screen.h"

#include "ui/practice/question_view.h"
#include "ui/terminal/key.h"

constexpr uint64_t EXAMPLE_SEED = 1;
constexpr size_t STEP_COUNT = 2 * DIFFICULTY_COUNT;

struct example_state {
    const struct practice_topic *topic;
    size_t step_index; /* an even step shows a question, and the next one its solution */
};

static void draw_screen(const void *state, struct frame *frame)
{
    const struct example_state *example = state;
    const struct practice_topic *topic = example->topic;
    const size_t index = example->step_index / 2;
    const bool is_answered = example->step_index % 2 == 1;
    struct question question =
        question_generate(topic, EXAMPLE_SEED, index, (enum difficulty)index);
    buffer_format(&frame->title, "Worked example · %s", topic->title);
    buffer_format(&frame->status, "%zu of %zu", index + 1, DIFFICULTY_COUNT);
    buffer_append(&frame->caption, is_answered ? "" : "Work it out, and then go on to the answer.");
    const struct rect answer_area = question_view_draw(
        frame, topic, &question, is_answered,
        (struct explanation){is_answered ? question.solution.bytes : topic->rules, ""});
    if (is_answered)
        question_view_draw_answer(answer_area, "The answer is ", question.answer, "");
    question_free(&question);
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    struct example_state *example = state;
    if (request.action == ACTION_UP)
        example->step_index -= example->step_index > 0;
    else if (++example->step_index == STEP_COUNT)
        return SCREEN_DONE;
    return SCREEN_STAY_OPEN;
}

static const struct key_binding bindings[] = {
    {.keys = {K_RIGHT, 'l', ' ', K_ENTER, K_PAGE_DOWN},
     .action = ACTION_OPEN,
     .bar = "next",
     .help = "one step forward"},
    {.keys = {K_LEFT, 'h', K_PAGE_UP}, .action = ACTION_UP, .bar = "back", .help = "one step back"},
};

const struct screen example_screen = {
    .name = "Worked examples",
    .back_label = "examples",
    .help_text = "Three questions like those of the practice, each followed by its answer.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
};

void example_screen_show(const struct practice_topic *topic)
{
    screen_run(&example_screen, &(struct example_state){.topic = topic});
}
