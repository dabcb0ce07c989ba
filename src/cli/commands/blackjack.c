#include "cli/commands/blackjack.h"

#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/error.h"
#include "cli/blackjack/deck_options.h"
#include "cli/blackjack/lookahead_option.h"
#include "cli/blackjack/plain_frontend.h"
#include "cli/blackjack/solution_writer.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/slide_export.h"
#include "cli/tui_launcher.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/play/visible_state.h"
#include "ui/blackjack/modes/match_mode.h"
#include "ui/blackjack/modes/survival_mode.h"
#include "ui/blackjack/replay/replay_screen.h"
#include "ui/blackjack/screen_options.h"
#include "ui/render/slide_recorder.h"

static struct {
    bool play;
    bool survival;
    bool plain;
    bool vote;
    const char *slides;
    struct number_option lesson;
    struct number_option lookahead;
} option_values;

static void list_lessons(struct buffer *out)
{
    struct deck_list lessons = {};
    deck_list_add_lessons(&lessons);
    for (size_t i = 0; i < lessons.count; i++) {
        char number[BUFFER_MAX_NUMBER_LENGTH + 1];
        snprintf(number, sizeof number, "%zu", i + 1);
        option_append_help_entry(out, number, lessons.decks[i].title);
    }
    deck_list_free(&lessons);
}

static const struct option_spec options[] = {
    {.name = "play",
     .help = "play the decks yourself: Beat the prognosticator",
     .flag = &option_values.play},
    {.name = "survival",
     .help = "play an endless shoe with three lives",
     .flag = &option_values.survival},
    PLAIN_OPTION(&option_values.plain),
    LOOKAHEAD_OPTION(&option_values.lookahead,
                     "with --play, the cards that you see ahead (default all)"),
    {.name = "vote", .help = "ask the room before each decision", .flag = &option_values.vote},
    {.name = "lesson",
     .value = "N",
     .help = "start at lesson N of the menu, or deck N of the files",
     .number = &option_values.lesson,
     .low = 1,
     .high = DECK_LIST_MAX_DECKS,
     .list_names = list_lessons},
    SLIDES_OPTION(&option_values.slides),
    {},
};

/* The plain-text fallback, for when no full-screen terminal is available. */
static enum exit_status print_explanations(struct operands operands, const struct deck_list *decks)
{
    struct solution_writer writer;
    solution_writer_open(&writer, SOLUTION_EXPLAIN, deck_options_get_policy());
    struct deck_list selected_decks = *decks;
    if (option_values.lesson.is_given) {
        selected_decks.decks += option_values.lesson.value - 1;
        selected_decks.count -= option_values.lesson.value - 1;
    }
    bool ok = solution_writer_print_list(&writer, &selected_decks);
    for (size_t i = 0; ok && decks->count == 0 && i < operands.count; i++)
        ok = solution_writer_print_file(&writer, operands.values[i], deck_options_allow_any_size());
    solution_writer_close(&writer);
    return ok ? STATUS_OK : STATUS_FAILED;
}

static enum exit_status show_decks(struct deck_list *decks)
{
    struct blackjack_screen_options screen_options = {
        .decks = decks,
        .policy = deck_options_get_policy(),
        .deck_index = (size_t)option_get_or_default(option_values.lesson, 1) - 1,
        .any_size = deck_options_allow_any_size(),
        .is_voting_enabled = option_values.vote,
        .shows_dp_table = option_values.slides != nullptr,
    };
    if (option_values.slides != nullptr) {
        const char *title = decks->decks[screen_options.deck_index].title;
        struct deck_list lesson = {.decks = &decks->decks[screen_options.deck_index], .count = 1};
        if (option_values.lesson.is_given) {
            screen_options.decks = &lesson;
            screen_options.deck_index = 0;
        }
        slide_recorder_start(tui_get_options());
        replay_screen_show(screen_options);
        return slide_export_write(option_values.slides, title != nullptr ? title : "Blackjack");
    }
    tui_open();
    replay_screen_show(screen_options);
    return tui_close();
}

static enum exit_status play_decks(struct operands operands, const struct deck_list *decks)
{
    const struct play_frontend *frontend = play_frontend_open(operands, option_values.plain);
    match_mode_run(
        frontend,
        match_create(decks, (size_t)option_get_or_default(option_values.lesson, 1) - 1,
                     deck_options_get_policy(),
                     (size_t)option_get_or_default(option_values.lookahead, LOOKAHEAD_ALL)),
        (struct save_slot){});
    return play_frontend_close(frontend);
}

static enum exit_status play_survival(struct operands operands)
{
    if (operands.count > 0 || !deck_options_has_only_seed() || option_values.play ||
        option_values.vote || option_values.slides != nullptr || option_values.lesson.is_given ||
        option_values.lookahead.is_given)
        return command_report_usage_error(blackjack_command.name,
                                          "--survival has its own shoe and rules: it takes only "
                                          "--seed, --plain and the display options");
    const struct number_option seed = deck_options_get_seed();
    const struct play_frontend *frontend = play_frontend_open(operands, option_values.plain);
    if (seed.is_given)
        survival_mode_resume(frontend, survival_run_create(seed.value), (struct save_slot){});
    else
        survival_mode_run(frontend);
    return play_frontend_close(frontend);
}

/* Leaves `decks` empty if print_explanations() can stream the files, as `solve` does. */
static bool load_decks(struct operands operands, bool is_interactive, struct deck_list *decks,
                       struct error *error)
{
    if (option_values.lesson.is_given && operands.count == 0) {
        deck_list_add_lessons(decks);
        return true;
    }
    const bool is_streamed =
        operands.count > 0 && !is_interactive && !option_values.lesson.is_given;
    return is_streamed || deck_options_load(operands, decks, error);
}

static enum exit_status run_blackjack(struct operands operands)
{
    if (option_values.survival)
        return play_survival(operands);
    if ((option_values.lookahead.is_given || option_values.plain) && !option_values.play)
        return command_report_usage_error(blackjack_command.name, "%s goes with --play",
                                          option_values.plain ? "--plain" : "--sight");
    if (!deck_options_validate(blackjack_command.name, operands))
        return STATUS_USAGE;
    if (option_values.play && (option_values.vote || option_values.slides != nullptr))
        return command_report_usage_error(blackjack_command.name,
                                          "--play takes no --vote and no --slides");
    if (option_values.lesson.is_given && deck_options_specify_deck())
        return command_report_usage_error(blackjack_command.name,
                                          "--lesson takes files, but no --deck and no random deck");

    struct error reason;
    const bool is_interactive = option_values.play || option_values.slides != nullptr ||
                                tui_is_available(operands, &reason);
    if (!is_interactive)
        tui_report_fallback(&reason);

    struct deck_list decks = {};
    struct error error;
    enum exit_status status;
    if (!load_decks(operands, is_interactive, &decks, &error))
        status = output_report_error(&error);
    else if (option_values.lesson.value > decks.count)
        status = command_report_usage_error(blackjack_command.name,
                                            "--lesson cannot be %" PRIu64 "; expected 1 to %zu",
                                            option_values.lesson.value, decks.count);
    else if (option_values.play)
        status = play_decks(operands, &decks);
    else if (is_interactive)
        status = show_decks(&decks);
    else
        status = print_explanations(operands, &decks);
    deck_list_free(&decks);
    return status;
}

const struct command blackjack_command = {
    .name = "blackjack",
    .usage = "blackjack " DECKS_USAGE " [OPTION...]",
    .summary = "watch the prognosticator play decks, or play them yourself",
    .details = "Deals each deck step by step, with the optimal draw highlighted. With no deck "
               "given, opens the contest's three samples. Without a full-screen terminal, prints "
               "what solve --explain prints, and --play and --survival run as --plain.",
    .example = "foresight blackjack --packs 1 --seed 7 --strategy whole-deck",
    .options = {deck_options, policy_options, options, tui_options},
    .takes_operands = true,
    .run = run_blackjack,
};
