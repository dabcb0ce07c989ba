#include "cli/commands/puzzle.h"

#include <strings.h>

#include "base/buffer.h"
#include "base/error.h"
#include "cli/blackjack/plain_frontend.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/tui_launcher.h"
#include "games/blackjack/puzzle/puzzle.h"
#include "games/blackjack/puzzle/puzzle_id.h"
#include "games/blackjack/puzzle/puzzle_serialization.h"
#include "ui/blackjack/modes/puzzle_mode.h"
#include "ui/blackjack/modes/stored_progress.h"
#include "ui/blackjack/modes/tutorial_mode.h"
#include "ui/blackjack/play/level_select_screen.h"
#include "ui/blackjack/play/play_screen.h"

static struct {
    bool print;
    bool share;
    bool plain;
} option_values;

static const struct option_spec options[] = {
    {.name = "print",
     .help = "write the puzzle as a deck file, and store nothing",
     .flag = &option_values.print},
    {.name = "share",
     .help = "write the line to share of a solved puzzle",
     .flag = &option_values.share},
    PLAIN_OPTION(&option_values.plain),
    {},
};

static enum exit_status print_puzzle(struct puzzle_id id)
{
    struct buffer out = {};
    struct puzzle *puzzle = puzzle_create(id);
    puzzle_format(&out, puzzle);
    puzzle_free(puzzle);
    return output_write_and_free(&out);
}

static enum exit_status print_share_line(struct puzzle_id id)
{
    struct puzzle_progress progress = puzzle_load_progress(nullptr);
    const struct score score = puzzle_progress_get_record(&progress, id).best_score;
    puzzle_progress_free(&progress);
    if (score.points == STARS_NONE) {
        output_print_diagnostic("foresight: you have not solved that puzzle yet");
        return STATUS_FAILED;
    }
    struct buffer out = {};
    puzzle_score_append_share_line(&out, &score, option_values.plain || tui_get_options().ascii);
    buffer_append(&out, "\n");
    return output_write_and_free(&out);
}

/* Plain text has no ladder, so it starts at the puzzle that the ladder would select. */
static void play_recommended_puzzle(const struct play_frontend *frontend)
{
    struct puzzle_progress progress = puzzle_load_progress(nullptr);
    const struct puzzle_id id = puzzle_progress_get_recommended(&progress);
    puzzle_progress_free(&progress);
    puzzle_mode_run_with_tutorial(frontend, id);
}

static enum exit_status run_puzzle(struct operands operands)
{
    struct puzzle_id id = {};
    struct error error;
    const bool is_tutorial = operands.count == 1 && strcasecmp(operands.values[0], "tutorial") == 0;
    const bool has_id = operands.count == 1 && !is_tutorial;
    if (operands.count > 1 || ((option_values.print || option_values.share) && !has_id))
        return command_report_usage_error(puzzle_command.name,
                                          "name one puzzle, such as 2-7, daily or 2027-01-02");
    if (option_values.print && option_values.share)
        return command_report_usage_error(puzzle_command.name,
                                          "give --print or --share, but not both");
    if (has_id && !puzzle_id_parse(operands.values[0], &id, &error))
        return command_report_usage_error(puzzle_command.name, "%s", error.cause);
    if (option_values.print || option_values.share)
        return option_values.print ? print_puzzle(id) : print_share_line(id);
    const struct play_frontend *frontend = play_frontend_open(operands, option_values.plain);
    if (is_tutorial)
        tutorial_mode_run(frontend);
    else if (has_id)
        puzzle_mode_run(frontend, id);
    else if (frontend == &play_screen_frontend)
        puzzle_level_select_show();
    else
        play_recommended_puzzle(frontend);
    return play_frontend_close(frontend);
}

static void list_operands(struct buffer *out)
{
    option_append_help_entry(out, "daily", "today's puzzle");
    option_append_help_entry(out, "tutorial", "three tiny decks that teach the game");
}

const struct command puzzle_command = {
    .name = "puzzle",
    .usage = "puzzle [LEVEL-NUMBER|daily|YYYY-MM-DD|tutorial] [OPTION...]",
    .summary = "outplan the prognosticator on a short deck",
    .details =
        "A puzzle is a short deck, all face up, on which greedy play can be beaten. Ids run from "
        "1-1 to 5-999999, and each date has a puzzle too. With none named, opens the ladder. "
        "Without a full-screen terminal, runs as --plain.",
    .example = "foresight puzzle 2-7 --print",
    .options = {options, tui_options},
    .list_operands = list_operands,
    .takes_operands = true,
    .run = run_puzzle,
};
