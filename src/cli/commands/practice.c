#include "cli/commands/practice.h"

#include "base/rng.h"
#include "base/text.h"
#include "cli/practice_text.h"
#include "cli/tui_launcher.h"
#include "practice/session.h"
#include "ui/menu/lesson_list.h"
#include "ui/practice/practice_screen.h"

static struct {
    const char *seed;
    bool worksheet;
    bool explain;
    bool plain;
} option_values;

static const struct option_spec options[] = {
    {.name = "seed",
     .value = "N|WORD",
     .help = "a student's name gives their own questions",
     .text = &option_values.seed},
    {.name = "worksheet",
     .help = "print the questions, to answer on paper",
     .flag = &option_values.worksheet},
    {.name = "explain", .help = "with --worksheet, add the key", .flag = &option_values.explain},
    {.name = "plain", .help = "ask in lines of text", .flag = &option_values.plain},
    {},
};

static enum exit_status run_session(struct practice_session *session, struct operands operands)
{
    if (option_values.worksheet)
        return practice_text_print_worksheet(session, option_values.explain);
    struct error reason;
    if (!option_values.plain && tui_is_available(operands, &reason)) {
        tui_open();
        practice_screen_show(session, lesson_list_open_topic_lesson);
        return tui_close();
    }
    if (!option_values.plain)
        tui_report_fallback(&reason);
    return practice_text_run(session);
}

static enum exit_status report_unknown_topic(void)
{
    struct buffer names = {};
    for (size_t i = 0; i < PRACTICE_TOPIC_COUNT; i++)
        buffer_format(&names, "%s%s", text_get_list_separator(i, PRACTICE_TOPIC_COUNT),
                      practice_topics[i]->name);
    const enum exit_status status =
        command_report_usage_error(practice_command.name, "name one topic: %s", names.bytes);
    buffer_free(&names);
    return status;
}

static enum exit_status run_practice(struct operands operands)
{
    const struct practice_topic *topic =
        operands.count == 1 ? practice_find_topic(operands.values[0]) : nullptr;
    if (operands.count > 0 && topic == nullptr)
        return report_unknown_topic();
    if (option_values.explain && !option_values.worksheet)
        return command_report_usage_error(practice_command.name, "--explain goes with --worksheet");
    struct number_option seed = {.value = rng_generate_seed()};
    struct error error;
    if (option_values.seed != nullptr && !option_parse_seed(option_values.seed, &seed, &error))
        return command_report_usage_error(practice_command.name, "%s", error.cause);
    struct practice_session session =
        practice_session_create(topic, seed.value, option_values.seed);
    const enum exit_status status = run_session(&session, operands);
    practice_session_free(&session);
    return status;
}

static void list_operands(struct buffer *out)
{
    for (size_t i = 0; i < PRACTICE_TOPIC_COUNT; i++)
        option_append_help_entry(out, practice_topics[i]->name, practice_topics[i]->title);
}

const struct command practice_command = {
    .name = "practice",
    .usage = "practice [TOPIC] [OPTION...]",
    .summary = "answer questions on both games, and have them marked",
    .details = "Generates a question, marks the typed answer and explains it. Three right in a row "
               "finish a topic. With no topic, asks all eight in order. Without a full-screen "
               "terminal, runs as --plain.",
    .example = "foresight practice house --seed ada --worksheet --explain",
    .options = {options, tui_options},
    .list_operands = list_operands,
    .takes_operands = true,
    .run = run_practice,
};
