#include "cli/practice_text.h"

#include <stdio.h>

#include "base/parse/scanner.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/line_input.h"

constexpr size_t SINGLE_TOPIC_QUESTION_COUNT = 9;

enum reply { REPLY_ANSWER, REPLY_NEXT_TOPIC, REPLY_QUIT };

static void append_topic_heading(struct buffer *out, const struct practice_topic *topic)
{
    buffer_format(out, "\n== %s (%s) ==\n", topic->title, topic->name);
    text_append_paragraph(out, 0, topic->rules);
}

static void append_question(struct buffer *out, const struct practice_topic *topic,
                            const struct question *question, size_t number)
{
    buffer_format(out, "\nQuestion %zu\n%s", number, question->facts.bytes);
    text_append_paragraph(out, 0, question->prompt.bytes);
    buffer_format(out, "Give %s.\n", topic->answer_format);
}

/* The seed is the user's text, so control characters are escaped. */
static void append_seed_line(struct buffer *out, const struct practice_session *session)
{
    struct buffer line = {};
    practice_session_append_seed(&line, session);
    text_append_escaped(out, line.bytes, line.length);
    buffer_append(out, "\n");
    buffer_free(&line);
}

static enum reply read_reply(struct line_input *input, const struct practice_topic *topic,
                             struct answer *answer)
{
    struct buffer line = {};
    enum reply reply = REPLY_QUIT;
    while (line_input_read(input, "Answer: ", &line)) {
        const struct token word = scanner_parse_single_token(buffer_get_text(&line));
        if (!input->uses_editor) /* nothing echoed the newline */
            output_write_text("\n");
        if (text_matches_any(word.text, word.length, "q quit"))
            break;
        struct error error;
        const bool is_skip = text_matches_any(word.text, word.length, "n next skip");
        if (is_skip || answer_parse(topic, buffer_get_text(&line), answer, &error)) {
            reply = is_skip ? REPLY_NEXT_TOPIC : REPLY_ANSWER;
            break;
        }
        buffer_truncate(&line, 0);
        buffer_format(&line, "Not marked. %s\n", error.cause);
        output_drain_buffer(&line);
    }
    buffer_free(&line);
    return reply;
}

static void append_feedback(struct buffer *out, const struct practice_session *session)
{
    const struct question *question = &session->question;
    const struct mistake *mistake = question_find_mistake(question, session->given_answer);
    buffer_append(out, practice_session_is_right(session) ? "Right: " : "Wrong: the answer is ");
    answer_format(out, question->answer);
    buffer_append(out, ".\n");
    text_append_paragraph(out, 0, question->solution.bytes);
    if (mistake != nullptr) {
        struct buffer diagnosis = {};
        mistake_append_diagnosis(&diagnosis, mistake);
        text_append_paragraph(out, 0, diagnosis.bytes);
        buffer_free(&diagnosis);
    }
    if (topic_progress_is_finished(practice_session_get_progress(session)))
        buffer_append(out, "Three in a row: this topic is finished.\n");
}

static void append_summary(struct buffer *out, const struct practice_session *session)
{
    buffer_format(out, "\nSummary: %zu of %zu topic%s finished\n",
                  practice_session_count_finished(session), session->topic_count,
                  text_get_plural_suffix(session->topic_count));
    append_seed_line(out, session);
    for (size_t i = 0; i < session->topic_count; i++) {
        buffer_format(out, "  %-10s ", session->progress[i].topic->name);
        topic_progress_append_summary(out, &session->progress[i]);
        buffer_append(out, "\n");
    }
}

enum exit_status practice_text_run(struct practice_session *session)
{
    struct line_input input;
    line_input_open(&input, stdout, nullptr);
    struct buffer out = {};
    buffer_append(&out, "Three right in a row finish a topic. n skips it, and q quits.\n");
    for (bool has_question = true; has_question;) {
        const struct topic_progress *progress = practice_session_get_progress(session);
        if (progress->answered_count == 0)
            append_topic_heading(&out, progress->topic);
        append_question(&out, progress->topic, &session->question, progress->answered_count + 1);
        struct answer answer;
        const enum reply reply =
            output_drain_buffer(&out) ? read_reply(&input, progress->topic, &answer) : REPLY_QUIT;
        if (reply == REPLY_ANSWER) {
            practice_session_answer(session, answer);
            append_feedback(&out, session);
        }
        has_question = reply == REPLY_ANSWER
                           ? practice_session_advance(session)
                           : reply == REPLY_NEXT_TOPIC && practice_session_skip_topic(session);
    }
    line_input_close(&input);
    append_summary(&out, session);
    const enum exit_status status = output_write_and_free(&out);
    return command_flush_scores() == STATUS_OK ? status : STATUS_FAILED;
}

enum exit_status practice_text_print_worksheet(const struct practice_session *session, bool has_key)
{
    const size_t count = session->topic_count == 1 ? SINGLE_TOPIC_QUESTION_COUNT : DIFFICULTY_COUNT;
    struct buffer out = {};
    buffer_append(&out, has_key ? "Practice worksheet, with its key\n" : "Practice worksheet\n");
    append_seed_line(&out, session);
    for (size_t i = 0; i < session->topic_count; i++) {
        const struct practice_topic *topic = session->progress[i].topic;
        append_topic_heading(&out, topic);
        for (size_t index = 0; index < count; index++) {
            struct question question = question_generate(
                topic, session->seed, index, (enum difficulty)(index % DIFFICULTY_COUNT));
            append_question(&out, topic, &question, index + 1);
            buffer_append(&out, has_key ? "Answer: " : "Answer: ____________");
            if (has_key)
                answer_format(&out, question.answer);
            buffer_append(&out, "\n");
            if (has_key)
                text_append_paragraph(&out, 2, question.solution.bytes);
            question_free(&question);
        }
    }
    return output_write_and_free(&out);
}
