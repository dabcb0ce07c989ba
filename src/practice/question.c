#include "practice/question.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

struct question question_generate(const struct practice_topic *topic, uint64_t seed, size_t index,
                                  enum difficulty difficulty)
{
    struct rng seeder = {hash_update(seed, topic->name, strlen(topic->name)) + index};
    struct rng rng = {rng_next(&seeder)};
    struct question question = {};
    while (!topic->try_generate(&question, &rng, difficulty))
        question_free(&question);
    return question;
}

void question_free(struct question *question)
{
    buffer_free(&question->facts);
    buffer_free(&question->prompt);
    buffer_free(&question->solution);
    free(question->scene);
    *question = (struct question){};
}

bool question_add_mistake(struct question *question, struct mistake mistake)
{
    if (answer_equals(mistake.answer, question->answer))
        return false;
    if (question->mistake_count < QUESTION_MAX_MISTAKES)
        question->mistakes[question->mistake_count++] = mistake;
    return true;
}

const struct mistake *question_find_mistake(const struct question *question, struct answer answer)
{
    for (size_t i = 0; i < question->mistake_count; i++) {
        if (answer_equals(question->mistakes[i].answer, answer))
            return &question->mistakes[i];
    }
    return nullptr;
}

void mistake_append_diagnosis(struct buffer *out, const struct mistake *mistake)
{
    buffer_format(out, "Your answer fits this mistake: %s. Instead: %s", mistake->cause,
                  mistake->correction);
}

bool answer_parse(const struct practice_topic *topic, const char *text, struct answer *answer,
                  struct error *error)
{
    static const char separators[] = " \t\r,;[]";
    *answer = (struct answer){};
    text += strspn(text, separators);
    while (*text != '\0' && answer->count < topic->max_number_count) {
        char *end;
        errno = 0;
        const long number = strtol(text, &end, 10);
        if (end == text || errno != 0 || strchr(separators, *end) == nullptr)
            break;
        answer->numbers[answer->count++] = number;
        text = end + strspn(end, separators);
    }
    return (*text == '\0' && answer->count >= topic->min_number_count) ||
           FAIL(error, "Type %s.", topic->answer_format);
}

bool answer_equals(struct answer first, struct answer second)
{
    return first.count == second.count &&
           memcmp(first.numbers, second.numbers, first.count * sizeof *first.numbers) == 0;
}

void answer_format(struct buffer *out, struct answer answer)
{
    for (size_t i = 0; i < answer.count; i++)
        buffer_format(out, "%s%ld", i > 0 ? " " : "", answer.numbers[i]);
}
