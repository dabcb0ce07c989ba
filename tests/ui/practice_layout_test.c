/*
 * Every practice question can be answered at every size. Cards and digits may be bitmaps, so a
 * value counts as visible if changing it changes the frame.
 */
#include <stdlib.h>

#include "base/alloc.h"
#include "practice/blackjack/card_scene.h"
#include "practice/blackjack/deck_topics.h"
#include "practice/blackjack/game_topics.h"
#include "practice/maxindex/array_topics.h"
#include "practice/maxindex/stack_topic.h"
#include "support/runner.h"
#include "ui/core/screen_frame.h"
#include "ui/practice/question_view.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"

constexpr size_t QUESTION_COUNT = 60;

/* Every question is drawn at the minimum size, at one of these, and at a random one. */
static const struct extent fixed_sizes[] = {
    {21, 60},  {20, 61}, {24, 80},  {30, 100}, {35, 120},
    {55, 200}, {50, 80}, {20, 300}, {90, 60},  {41, 240},
};

struct layout_case {
    const struct practice_topic *topic;
    struct question question;
    bool is_answered;
    struct explanation explanation;
    struct cell *original_cells;
};

static struct canvas_frame draw_question(const struct layout_case *layout_case)
{
    struct frame frame = {.body = frame_get_body()};
    canvas_begin_frame();
    const struct rect answer_area =
        question_view_draw(&frame, layout_case->topic, &layout_case->question,
                           layout_case->is_answered, layout_case->explanation);
    if (layout_case->is_answered)
        question_view_draw_answer(answer_area, "✗ The answer is ", layout_case->question.answer,
                                  "");
    else
        question_view_draw_input(answer_area, "");
    buffer_free(&frame.caption);
    return canvas_get_frame();
}

static void assert_layout(const struct layout_case *layout_case, bool condition,
                          const char *problem)
{
    const struct rect area = canvas_get_area();
    if (!condition)
        ck_abort_msg("%s at %dx%d, %s:\n%s%s", problem, area.width, area.height,
                     layout_case->is_answered ? "answered" : "not answered",
                     layout_case->question.facts.bytes, layout_case->question.prompt.bytes);
}

static void assert_frame_differs(const struct layout_case *layout_case, const char *problem)
{
    const struct canvas_frame frame = draw_question(layout_case);
    bool is_different = false;
    for (int i = 0; i < frame.area.height * frame.area.width && !is_different; i++) {
        const struct cell *original = &layout_case->original_cells[i];
        is_different = frame.cells[i].code != original->code ||
                       frame.cells[i].background != original->background;
    }
    assert_layout(layout_case, is_different, problem);
}

#define ASSERT_VISIBLE(layout_case, variable, other_value)                                         \
    do {                                                                                           \
        const typeof(variable) original_value = (variable);                                        \
        (variable) = (other_value);                                                                \
        assert_frame_differs(layout_case, #variable " is not visible");                            \
        (variable) = original_value;                                                               \
    } while (0)

static void assert_card_is_visible(const struct layout_case *layout_case, struct card *card)
{
    ASSERT_VISIBLE(layout_case, card->rank, card->rank == 2 ? 3 : 2);
}

static void assert_cards_are_visible(const struct layout_case *layout_case)
{
    const struct practice_topic *topic = layout_case->topic;
    struct card_scene *scene = layout_case->question.scene;
    const bool shows_deck = topic == &next_game_topic || topic == &table_topic;
    const size_t dealt_count = shows_deck               ? 0
                               : topic == &totals_topic ? scene->record.card_count
                                                        : INITIAL_DEAL_CARDS;
    for (size_t i = 0; i < dealt_count; i++) {
        const enum seat seat = scene->record.cards[i].seat;
        if (topic != (seat == SEAT_PLAYER ? &house_topic : &totals_topic))
            assert_card_is_visible(layout_case, &scene->record.cards[i].card);
    }
    for (size_t i = dealt_count; topic != &totals_topic && i < scene->card_count; i++)
        assert_card_is_visible(layout_case, &scene->cards[i]);
    for (size_t i = scene->record.game.start + 1; topic == &table_topic && i < scene->card_count;
         i++)
        ASSERT_VISIBLE(layout_case, scene->best_nets[i], scene->best_nets[i] + 1);
}

static void assert_scene_is_visible(const struct layout_case *layout_case)
{
    if (layout_case->topic == &stack_topic) {
        struct stack_scene *scene = layout_case->question.scene;
        for (size_t number = 1; number <= scene->program.line_count; number++) {
            if (number != scene->state.line_number)
                ASSERT_VISIBLE(layout_case, scene->state.line_number, number);
        }
    } else if (layout_case->topic == &find_max_topic || layout_case->topic == &bets_topic) {
        struct array_scene *scene = layout_case->question.scene;
        struct maxindex_array *array =
            layout_case->is_answered ? &scene->answer_array : &scene->array;
        for (size_t i = 0; i < array->count; i++)
            ASSERT_VISIBLE(layout_case, array->values[i], array->values[i] == 10 ? 11 : 10);
    } else {
        assert_cards_are_visible(layout_case);
    }
}

static void check_layout(struct layout_case *layout_case)
{
    const struct canvas_frame frame = draw_question(layout_case);
    const size_t cell_count = (size_t)frame.area.height * (size_t)frame.area.width;
    assert_layout(layout_case, frame.defects.cut_text.count == 0, "cut text");
    assert_layout(layout_case, frame.defects.overlap.count == 0, "overlapping text");
    layout_case->original_cells = alloc_zeroed(cell_count, sizeof *frame.cells);
    memcpy(layout_case->original_cells, frame.cells, cell_count * sizeof *frame.cells);
    assert_scene_is_visible(layout_case);
    struct buffer *prompt = &layout_case->question.prompt;
    if (!layout_case->is_answered)
        ASSERT_VISIBLE(layout_case, prompt->bytes[prompt->length - 1], '!');
    free(layout_case->original_cells);
}

/* Checks the question, and then the feedback with its longest diagnosis. */
static void check_size(struct layout_case *layout_case, struct extent size)
{
    const struct question *question = &layout_case->question;
    canvas_resize(size.height, size.width);
    layout_case->is_answered = false;
    layout_case->explanation = (struct explanation){layout_case->topic->rules, ""};
    check_layout(layout_case);

    struct buffer longest = {};
    for (size_t i = 0; i < question->mistake_count; i++) {
        struct buffer diagnosis = {};
        mistake_append_diagnosis(&diagnosis, &question->mistakes[i]);
        if (diagnosis.length > longest.length) {
            buffer_truncate(&longest, 0);
            buffer_append(&longest, diagnosis.bytes);
        }
        buffer_free(&diagnosis);
    }
    layout_case->is_answered = true;
    layout_case->explanation =
        (struct explanation){question->solution.bytes, buffer_get_text(&longest)};
    check_layout(layout_case);
    buffer_free(&longest);
}

START_TEST(question_is_whole_at_every_size)
{
    struct rng rng = {1};
    theme_init_off_screen(true);
    for (size_t index = 0; index < QUESTION_COUNT; index++) {
        struct layout_case layout_case = {
            .topic = practice_topics[_i],
            .question = question_generate(practice_topics[_i], 1, index,
                                          (enum difficulty)(index % DIFFICULTY_COUNT)),
        };
        check_size(&layout_case, (struct extent){FRAME_MIN_ROWS, FRAME_MIN_COLUMNS});
        check_size(&layout_case, fixed_sizes[index % COUNT_OF(fixed_sizes)]);
        check_size(&layout_case,
                   (struct extent){(int)rng_next_in_range(&rng, FRAME_MIN_ROWS, 45),
                                   (int)rng_next_in_range(&rng, FRAME_MIN_COLUMNS, 130)});
        question_free(&layout_case.question);
    }
}

void add_tests(void)
{
    add_loop_test(question_is_whole_at_every_size, 0, PRACTICE_TOPIC_COUNT);
}
