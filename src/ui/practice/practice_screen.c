#include "ui/practice/practice_screen.h"

#include "ui/practice/question_view.h"
#include "ui/practice/summary_screen.h"
#include "ui/terminal/key.h"

enum {
    ACTION_TYPE_DIGIT = ACTION_CUSTOM_BASE,
    ACTION_TYPE_SYMBOL,
    ACTION_ERASE,
    ACTION_LESSON,
    ACTION_SKIP_TOPIC,
};

struct practice_state {
    struct practice_session *session;
    void (*show_lesson)(const struct practice_topic *topic);
    struct buffer typed_text;
};

static void draw_feedback(struct frame *frame, const struct practice_session *session)
{
    const struct question *question = &session->question;
    const struct mistake *mistake = question_find_mistake(question, session->given_answer);
    struct buffer diagnosis = {};
    if (mistake != nullptr)
        mistake_append_diagnosis(&diagnosis, mistake);
    const struct rect answer_area = question_view_draw(
        frame, practice_session_get_progress(session)->topic, question, true,
        (struct explanation){question->solution.bytes, buffer_get_text(&diagnosis)});
    buffer_free(&diagnosis);
    if (practice_session_is_right(session)) {
        question_view_draw_answer(answer_area, "✓ Right ", question->answer, "");
        return;
    }
    struct buffer error_text = {};
    buffer_append(&error_text, ", not ");
    answer_format(&error_text, session->given_answer);
    question_view_draw_answer(answer_area, "✗ The answer is ", question->answer, error_text.bytes);
    buffer_free(&error_text);
}

static void draw_input(struct frame *frame, const struct practice_state *practice)
{
    const struct topic_progress *progress = practice_session_get_progress(practice->session);
    const struct rect answer_area =
        question_view_draw(frame, progress->topic, &practice->session->question, false,
                           (struct explanation){progress->topic->rules, ""});
    question_view_draw_input(answer_area, buffer_get_text(&practice->typed_text));
}

static void append_marks(struct buffer *out, const struct topic_progress *progress)
{
    constexpr size_t MAX_MARK_COUNT = 5;
    for (size_t age = MIN(progress->answered_count, MAX_MARK_COUNT); age-- > 0;)
        buffer_append(out, progress->recent_marks >> age & 1 ? " ✓" : " ✗");
    for (size_t i = progress->streak; i < PRACTICE_STREAK_GOAL; i++)
        buffer_append(out, " ·");
}

static void draw_screen(const void *state, struct frame *frame)
{
    const struct practice_state *practice = state;
    const struct practice_session *session = practice->session;
    const struct topic_progress *progress = practice_session_get_progress(session);
    buffer_append(&frame->title, "Practice");
    if (session->topic_count > 1)
        buffer_format(&frame->title, " %zu/%zu", session->topic_index + 1, session->topic_count);
    buffer_format(&frame->title, " · %s", progress->topic->title);
    append_marks(&frame->status, progress);
    if (!session->is_answered) {
        buffer_format(&frame->caption, "Type %s.", progress->topic->answer_format);
        draw_input(frame, practice);
        return;
    }
    const bool is_finished = topic_progress_is_finished(progress);
    buffer_append(&frame->caption, is_finished ? "★ Three in a row: this topic is finished."
                                               : "Three right in a row finish this topic.");
    frame->caption_style = is_finished ? STYLE_OPTIMAL : FG_FAINT;
    draw_feedback(frame, session);
}

static void edit_answer(struct buffer *text, struct action_request request)
{
    if (request.action == ACTION_ERASE)
        buffer_truncate(text, text->length - (text->length > 0));
    else if (text->length < MAX_TYPED_LENGTH)
        buffer_append_bytes(
            text, &(request.action == ACTION_TYPE_DIGIT ? "123456789" : "0 -+,")[request.value], 1);
}

static void submit_answer(struct practice_state *practice)
{
    struct answer answer;
    struct error error;
    if (answer_parse(practice_session_get_progress(practice->session)->topic,
                     buffer_get_text(&practice->typed_text), &answer, &error))
        practice_session_answer(practice->session, answer);
    else
        screen_show_message(STYLE_ERROR, "Not marked. %s", error.cause);
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    struct practice_state *practice = state;
    struct practice_session *session = practice->session;
    if (request.action == ACTION_LESSON) {
        practice->show_lesson(practice_session_get_progress(session)->topic);
    } else if (request.action == ACTION_SKIP_TOPIC ||
               (request.action == ACTION_OPEN && session->is_answered)) {
        buffer_free(&practice->typed_text);
        const bool has_question = request.action == ACTION_OPEN
                                      ? practice_session_advance(session)
                                      : practice_session_skip_topic(session);
        return has_question ? SCREEN_STAY_OPEN : SCREEN_DONE;
    } else if (request.action == ACTION_OPEN) {
        submit_answer(practice);
    } else if (!session->is_answered) {
        edit_answer(&practice->typed_text, request);
    }
    return SCREEN_STAY_OPEN;
}

static const char *get_bar_label(const void *state, const struct key_binding *binding)
{
    const struct practice_session *session = ((const struct practice_state *)state)->session;
    if (binding->action != ACTION_OPEN || !session->is_answered)
        return binding->bar;
    return topic_progress_is_finished(practice_session_get_progress(session)) ? "go on" : "another";
}

static bool is_action_available(const void *state, int action)
{
    return action != ACTION_SKIP_TOPIC ||
           ((const struct practice_state *)state)->session->topic_count > 1;
}

static const struct key_binding bindings[] = {
    {.keys = {K_ENTER},
     .action = ACTION_OPEN,
     .bar = "answer",
     .help = "give the answer, or go on to the next question"},
    {.keys = {'1', '2', '3', '4', '5', '6', '7', '8', '9'},
     .action = ACTION_TYPE_DIGIT,
     .help = "type the answer",
     .is_key_range = true},
    {.keys = {'0', ' ', '-', '+', ','}, .action = ACTION_TYPE_SYMBOL, .help = "type the answer"},
    {.keys = {K_BACKSPACE}, .action = ACTION_ERASE, .help = "erase a character"},
    {.keys = {'l'},
     .action = ACTION_LESSON,
     .bar = "the lesson",
     .help = "open this topic's lesson"},
    {.keys = {'n'},
     .action = ACTION_SKIP_TOPIC,
     .bar = "next topic",
     .help = "skip to the next topic"},
};

const struct screen practice_screen = {
    .name = "Practice",
    .back_label = "practice",
    .help_text =
        "Type the answer and press Enter. Three right in a row finish a topic: an easy question, a "
        "harder one and a trap. A wrong answer starts the three again. An answer in the wrong form "
        "is not marked. The last screen is a summary to show your teacher.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
    .get_bar_label = get_bar_label,
    .is_action_available = is_action_available,
};

void practice_screen_show(struct practice_session *session,
                          void (*show_lesson)(const struct practice_topic *topic))
{
    struct practice_state practice = {.session = session, .show_lesson = show_lesson};
    screen_run(&practice_screen, &practice);
    buffer_free(&practice.typed_text);
    size_t answered_count = 0;
    for (size_t i = 0; i < session->topic_count; i++)
        answered_count += session->progress[i].answered_count;
    if (answered_count > 0)
        summary_screen_show(session);
}
