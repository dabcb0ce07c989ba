#include "practice/session.h"

#include <inttypes.h>
#include <string.h>

#include "storage/autosave.h"

const struct practice_topic *practice_find_topic(const char *name)
{
    for (size_t i = 0; i < PRACTICE_TOPIC_COUNT; i++) {
        if (strcmp(practice_topics[i]->name, name) == 0)
            return practice_topics[i];
    }
    return nullptr;
}

static void generate_question(struct practice_session *session)
{
    const struct topic_progress *progress = practice_session_get_progress(session);
    question_free(&session->question);
    session->question = question_generate(progress->topic, session->seed, progress->answered_count,
                                          (enum difficulty)progress->streak);
    session->is_answered = false;
}

struct practice_session practice_session_create(const struct practice_topic *topic, uint64_t seed,
                                                const char *seed_text)
{
    struct practice_session session = {.seed = seed, .seed_text = seed_text};
    for (size_t i = 0; i < PRACTICE_TOPIC_COUNT; i++) {
        if (topic == nullptr || topic == practice_topics[i])
            session.progress[session.topic_count++].topic = practice_topics[i];
    }
    generate_question(&session);
    return session;
}

void practice_session_free(struct practice_session *session)
{
    question_free(&session->question);
}

const struct topic_progress *practice_session_get_progress(const struct practice_session *session)
{
    return &session->progress[session->topic_index];
}

bool topic_progress_is_finished(const struct topic_progress *progress)
{
    return progress->streak == PRACTICE_STREAK_GOAL;
}

size_t practice_session_count_finished(const struct practice_session *session)
{
    size_t finished_count = 0;
    for (size_t i = 0; i < session->topic_count; i++)
        finished_count += topic_progress_is_finished(&session->progress[i]);
    return finished_count;
}

void practice_session_answer(struct practice_session *session, struct answer answer)
{
    struct topic_progress *progress = &session->progress[session->topic_index];
    session->is_answered = true;
    session->given_answer = answer;
    const bool is_right = practice_session_is_right(session);
    progress->answered_count++;
    progress->right_count += is_right;
    progress->streak = is_right ? progress->streak + 1 : 0;
    progress->recent_marks = progress->recent_marks << 1 | is_right;
    if (topic_progress_is_finished(progress))
        autosave_complete_lesson(progress->topic->title);
}

bool practice_session_is_right(const struct practice_session *session)
{
    return answer_equals(session->given_answer, session->question.answer);
}

bool practice_session_advance(struct practice_session *session)
{
    if (topic_progress_is_finished(practice_session_get_progress(session)))
        return practice_session_skip_topic(session);
    generate_question(session);
    return true;
}

bool practice_session_skip_topic(struct practice_session *session)
{
    if (session->topic_index + 1 == session->topic_count)
        return false;
    session->topic_index++;
    generate_question(session);
    return true;
}

void practice_session_append_seed(struct buffer *out, const struct practice_session *session)
{
    if (session->seed_text != nullptr)
        buffer_format(out, "Seed: %s", session->seed_text);
    else
        buffer_format(out, "Seed: %" PRIu64, session->seed);
}

void topic_progress_append_summary(struct buffer *out, const struct topic_progress *progress)
{
    if (progress->answered_count == 0)
        buffer_append(out, "not tried");
    else
        buffer_format(out, "%s, %zu of %zu right",
                      topic_progress_is_finished(progress) ? "finished" : "not finished",
                      progress->right_count, progress->answered_count);
}
