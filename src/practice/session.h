/* A run through one or more topics: the current question, and the marks so far. */
#ifndef PRACTICE_SESSION_H
#define PRACTICE_SESSION_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "practice/question.h"

constexpr size_t PRACTICE_TOPIC_COUNT = 8;
/* One for each difficulty, so a topic cannot be finished without its trap. */
constexpr size_t PRACTICE_STREAK_GOAL = DIFFICULTY_COUNT;

/* Defined in registry.c, in the order in which they are taught. */
extern const struct practice_topic *const practice_topics[PRACTICE_TOPIC_COUNT];

struct topic_progress {
    const struct practice_topic *topic;
    size_t answered_count;
    size_t right_count;
    size_t streak;
    uint32_t recent_marks; /* bit 0 is set if the latest answer was right */
};

struct practice_session {
    uint64_t seed;
    const char *seed_text; /* as it was typed, or nullptr */
    struct topic_progress progress[PRACTICE_TOPIC_COUNT];
    size_t topic_count;
    size_t topic_index;

    struct question question;
    bool is_answered;
    struct answer given_answer;
};

/* Returns nullptr if no topic has this `name`. */
const struct practice_topic *practice_find_topic(const char *name);

/* Covers `topic`, or every topic if it is nullptr. */
struct practice_session practice_session_create(const struct practice_topic *topic, uint64_t seed,
                                                const char *seed_text);
void practice_session_free(struct practice_session *session);

const struct topic_progress *practice_session_get_progress(const struct practice_session *session);
bool topic_progress_is_finished(const struct topic_progress *progress);
size_t practice_session_count_finished(const struct practice_session *session);

/* Marks `answer`, and stores the completion of a topic that it finishes. */
void practice_session_answer(struct practice_session *session, struct answer answer);
bool practice_session_is_right(const struct practice_session *session);

/* These two move to another question. They return false if no topic is left. */
bool practice_session_advance(struct practice_session *session);
bool practice_session_skip_topic(struct practice_session *session);

/* "Seed: ada", for the teacher to reproduce the questions. */
void practice_session_append_seed(struct buffer *out, const struct practice_session *session);
/* "finished, 3 of 4 right" or "not tried". */
void topic_progress_append_summary(struct buffer *out, const struct topic_progress *progress);

#endif
