/* A generated question: its wording, its answer, and the wrong answers that known mistakes give. */
#ifndef PRACTICE_QUESTION_H
#define PRACTICE_QUESTION_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/macros.h"
#include "base/rng.h"

constexpr size_t ANSWER_MAX_NUMBERS = 8;
constexpr size_t QUESTION_MAX_MISTAKES = 12;

struct answer {
    long numbers[ANSWER_MAX_NUMBERS];
    size_t count;
};

#define ANSWER(...) ((struct answer){{__VA_ARGS__}, COUNT_OF(((long[]){__VA_ARGS__}))})

struct mistake {
    struct answer answer;
    const char *cause; /* a clause, such as "the house draws on soft 17" */
    const char *correction;
};

enum difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_MEDIUM,
    DIFFICULTY_TRAP,
};
constexpr size_t DIFFICULTY_COUNT = DIFFICULTY_TRAP + 1;

struct question {
    struct buffer facts; /* what the screen's picture shows, in lines of text */
    struct buffer prompt;
    struct answer answer;
    struct buffer solution; /* the derivation of the answer */
    struct mistake mistakes[QUESTION_MAX_MISTAKES];
    size_t mistake_count;
    void *scene; /* one allocation, of the type that the topic's header names */
};

struct practice_topic {
    const char *name;  /* on the command line */
    const char *title; /* also the key of its stored completion, so it must not change */
    const char *rules; /* all that a student needs to know to answer */
    const char *answer_format;
    size_t min_number_count;
    size_t max_number_count;
    int min_picture_height; /* in rows; 0 if the default is enough */
    /* Fills in a zeroed `question`. Returns false to have it discarded, and be called again. */
    bool (*try_generate)(struct question *question, struct rng *rng, enum difficulty difficulty);
};

/* The same arguments always give the same question. */
struct question question_generate(const struct practice_topic *topic, uint64_t seed, size_t index,
                                  enum difficulty difficulty);
void question_free(struct question *question);

/* Returns false, and adds nothing, if the mistake gives the right answer. */
bool question_add_mistake(struct question *question, struct mistake mistake);
/* The first mistake that gives `answer`, or nullptr. */
const struct mistake *question_find_mistake(const struct question *question, struct answer answer);

void mistake_append_diagnosis(struct buffer *out, const struct mistake *mistake);

[[nodiscard]] bool answer_parse(const struct practice_topic *topic, const char *text,
                                struct answer *answer, struct error *error);
bool answer_equals(struct answer first, struct answer second);
void answer_format(struct buffer *out, struct answer answer);

#endif
