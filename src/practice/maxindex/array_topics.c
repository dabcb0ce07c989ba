#include "practice/maxindex/array_topics.h"

#include <inttypes.h>
#include <stdint.h>

#include "base/alloc.h"
#include "games/maxindex/engine/game_loop.h"
#include "games/maxindex/engine/game_state.h"
#include "mips/instruction.h"

static struct array_scene *build_scene(struct question *question, struct rng *rng, size_t count)
{
    struct array_scene *scene = alloc_zeroed(1, sizeof *scene);
    while (scene->array.count < count) {
        const int32_t value = (int32_t)rng_next_in_range(rng, 10, 99);
        if (array_find(&scene->array, value) == scene->array.count)
            scene->array.values[scene->array.count++] = value;
    }
    question->scene = scene;
    return scene;
}

static void append_array(struct buffer *out, const struct maxindex_array *array)
{
    buffer_append(out, "Index");
    for (size_t i = 0; i < array->count; i++)
        buffer_format(out, "%4zu", i);
    buffer_append(out, "\nValue");
    for (size_t i = 0; i < array->count; i++)
        buffer_format(out, "%4" PRId32, array->values[i]);
    buffer_append(out, "\n");
}

static struct answer find_maximum(const struct maxindex_array *array, size_t iteration_count)
{
    const size_t index = array_find_max_index(array, iteration_count);
    return ANSWER((long)index, array->values[index]);
}

static void add_find_max_mistakes(struct question *question, const struct maxindex_array *array,
                                  size_t iteration_count)
{
    const long index = question->answer.numbers[0];
    const long value = question->answer.numbers[1];
    const long removed_count = array_find(array, VALUE_REMOVED) < (size_t)index;
    const struct mistake mistakes[] = {
        {ANSWER(value, index), "$v0 and $v1 are exchanged",
         "$v0 holds the index, and $v1 holds the value."},
        {ANSWER(index - removed_count, value), "a removed value has no index",
         "A -1 stays in the array. It takes an iteration, and keeps its index."},
        {ANSWER(index + 1, value), "indices start at 1", "The first value has index 0."},
        {ANSWER(index * MIPS_WORD_SIZE, value), "$v0 holds an offset in bytes",
         "$v0 counts values. It is the address that goes up by 4."},
        {find_maximum(array, array->count), "the loop has run to the end",
         "Each iteration looks at one value, so the later ones have not been seen yet."},
        {find_maximum(array, iteration_count + 1), "the loop runs one iteration too many",
         "The first iteration looks at index 0, so N iterations reach index N - 1."},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++)
        question_add_mistake(question, mistakes[i]);
}

static bool try_generate_find_max(struct question *question, struct rng *rng,
                                  enum difficulty difficulty)
{
    struct array_scene *scene = build_scene(question, rng, 7);
    struct maxindex_array *array = &scene->array;
    if (difficulty == DIFFICULTY_TRAP)
        array_remove(array, array_find_max_index(array, array->count), REMOVAL_MARK);
    const size_t iteration_count = rng_next_in_range(rng, 3, array->count - 1);
    scene->answer_array = *array;
    scene->visited_count = iteration_count;
    scene->max_index = array_find_max_index(array, iteration_count);
    question->answer = find_maximum(array, iteration_count);
    append_array(&question->facts, array);
    buffer_format(&question->prompt,
                  "What are $v0 and $v1 after %zu iterations of find_max's loop?", iteration_count);
    buffer_format(&question->solution,
                  "It has seen indices 0 to %zu. The largest of them is %" PRId32 ", at index %zu.",
                  iteration_count - 1, array->values[scene->max_index], scene->max_index);
    add_find_max_mistakes(question, array, iteration_count);
    const bool is_final = scene->max_index == array_find_max_index(array, array->count);
    return difficulty == DIFFICULTY_TRAP ? array_find(array, VALUE_REMOVED) < scene->max_index
                                         : is_final == (difficulty == DIFFICULTY_EASY);
}

const struct practice_topic find_max_topic = {
    .name = "find-max",
    .title = "The loop of find_max",
    .rules =
        "find_max looks at one value in each iteration of its loop, from index 0. It keeps the "
        "index of the largest so far in the register $v0, and that value in $v1. A -1 is a "
        "removed value, and takes an iteration like any other.",
    .answer_format = "two numbers: $v0, then $v1",
    .min_number_count = 2,
    .max_number_count = 2,
    .try_generate = try_generate_find_max,
};

static struct answer build_answer(int64_t score, const struct maxindex_array *array)
{
    struct answer answer = ANSWER(score);
    for (size_t i = 0; i < array->count; i++)
        answer.numbers[answer.count++] = array->values[i];
    return answer;
}

static void add_bet_mistakes(struct question *question, const struct maxindex *game)
{
    static const char *const causes[REMOVAL_COUNT] = {
        [REMOVAL_MARK] = "the value is replaced with -1",
        [REMOVAL_SHIFT] = "the later values move down by one index",
        [REMOVAL_SWAP] = "the last value fills the gap",
    };
    const struct maxindex_config *config = &game->config;
    const struct bet *bet = &game->bets[0];
    for (enum removal removal = REMOVAL_MARK; removal < REMOVAL_COUNT; removal++) {
        struct maxindex_array array = config->array;
        array_remove(&array, bet->index, removal);
        question_add_mistake(
            question, (struct mistake){build_answer(game->score, &array), causes[removal],
                                       bet->is_correct ? "Use the removal that the question names."
                                                       : "A wrong guess removes nothing."});
    }
    question_add_mistake(question, (struct mistake){build_answer(game->score, &config->array),
                                                    "the maximum stays in the array",
                                                    "A right guess removes the maximum."});
    question_add_mistake(
        question,
        (struct mistake){build_answer(2 * config->initial_score - game->score, &game->array),
                         "a win and a loss are exchanged",
                         "A right guess adds the bet, and a wrong one subtracts it."});
}

static bool try_generate_bets(struct question *question, struct rng *rng,
                              enum difficulty difficulty)
{
    struct array_scene *scene = build_scene(question, rng, 5);
    const enum removal removal = (enum removal)difficulty; /* mark, shift and then swap */
    const int64_t score = 10 * (int64_t)rng_next_in_range(rng, 6, 15);
    const int64_t points = 5 * (int64_t)rng_next_in_range(rng, 1, 9);
    const size_t index = difficulty == DIFFICULTY_EASY && rng_next_in_range(rng, 0, 1) == 0
                             ? rng_next_in_range(rng, 0, scene->array.count - 1)
                             : array_find_max_index(&scene->array, scene->array.count);
    struct maxindex *game = maxindex_create(&(struct maxindex_config){
        .array = scene->array, .initial_score = score, .removal = removal});
    maxindex_replay_bet(game, points, index);
    scene->answer_array = game->array;
    scene->max_index = SIZE_MAX;
    question->answer = build_answer(game->score, &game->array);
    append_array(&question->facts, &scene->array);
    buffer_format(
        &question->prompt,
        "You have %" PRId64 " points, and bet %" PRId64
        " on index %zu. Removing a value %s (\"%s\"). What are the score and the array afterwards?",
        score, points, index, removal_descriptions[removal], removal_names[removal]);
    const bool is_correct = game->bets[0].is_correct;
    buffer_format(&question->solution,
                  "%" PRId32 " is %s: %" PRId64 " %s %" PRId64 " = %" PRId64 ", and %s.",
                  scene->array.values[index], is_correct ? "the largest" : "not the largest", score,
                  is_correct ? "+" : "-", points, game->score,
                  is_correct ? "it is removed" : "the array is unchanged");
    add_bet_mistakes(question, game);
    maxindex_free(game);
    /* At the last two indices, shift and swap give the same array. */
    return difficulty == DIFFICULTY_EASY || index + 2 < scene->array.count;
}

const struct practice_topic bets_topic = {
    .name = "bets",
    .title = "A bet and its removal",
    .rules = "You bet on the index of the largest value. If you are right, the bet is added to "
             "your score and that value is removed. If you are wrong, the bet is subtracted and "
             "the array stays.",
    .answer_format = "the score and then each value, with spaces",
    .min_number_count = 2,
    .max_number_count = ANSWER_MAX_NUMBERS,
    .try_generate = try_generate_bets,
};
