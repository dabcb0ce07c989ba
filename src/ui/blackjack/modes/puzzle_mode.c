#include "ui/blackjack/modes/puzzle_mode.h"

#include <stdint.h>

#include "base/date.h"
#include "base/text.h"
#include "games/blackjack/puzzle/puzzle_generator.h"
#include "games/blackjack/puzzle/puzzle_progress.h"
#include "games/blackjack/puzzle/puzzle_serialization.h"
#include "storage/autosave.h"
#include "ui/blackjack/modes/opponent_figures.h"
#include "ui/blackjack/modes/play_actions.h"
#include "ui/blackjack/modes/stored_progress.h"
#include "ui/blackjack/modes/tutorial_mode.h"

struct puzzle_context {
    struct puzzle *puzzle;
    struct score best_score; /* when the puzzle was opened */
    bool follows_tutorial;
    bool is_new_player; /* has finished neither a puzzle nor the tutorial */
};

static struct puzzle *get_puzzle(const struct play_state *play)
{
    return ((const struct puzzle_context *)play->context)->puzzle;
}

static void append_title(struct buffer *out, const struct play_state *play)
{
    const struct puzzle_id id = get_puzzle(play)->id;
    puzzle_append_title(out, id);
    buffer_format(out, " · %s", puzzle_get_level(id.level)->name);
}

static void append_status(struct buffer *out, const struct play_state *play)
{
    buffer_format(out, " · try %u%s", visible_state_get_attempt_number(play->visible),
                  play->visible->is_assisted ? " · hinted" : "");
}

static void append_introduction(struct buffer *out, const struct play_state *play)
{
    const struct puzzle_context *context = play->context;
    if (context->puzzle->id.is_daily && context->best_score.points > STARS_NONE) {
        buffer_append(out, "You have solved this one. To share:\n");
        puzzle_score_append_share_line(out, &context->best_score, play->frontend->is_ascii());
        return;
    }
    buffer_format(out,
                  "In wins minus losses, the prognosticator makes %s on this deck: beat that. "
                  "The best plan makes %s, which is par.",
                  format_net(tally_get_net(play->opponent_plan.tally)).text,
                  format_net(context->puzzle->par).text);
    if (context->is_new_player && !context->follows_tutorial)
        buffer_append(out, "\nNew to the game? Start with: foresight puzzle tutorial");
}

static void build_notice(struct play_notice *notice, const struct play_state *play)
{
    if (((const struct puzzle_context *)play->context)->follows_tutorial &&
        !visible_state_has_moves(play->visible))
        buffer_append(&notice->text,
                      "A computer player, the prognosticator, gets the same deck, but "
                      "never plans ahead. Do better.");
}

static const char *get_warning(const struct play_state *play, enum assistance assistance)
{
    if (!puzzle_can_earn_three_stars(get_puzzle(play)))
        return nullptr;
    return assistance == ASSISTANCE_HINT ? "A hint costs the third star."
                                         : "A second try costs the third star.";
}

static bool update_opponent(struct play_state *play, [[maybe_unused]] bool may_compute)
{
    play->opponent_plan = get_puzzle(play)->greedy_plan;
    return true;
}

static void store_score(struct play_state *play)
{
    struct puzzle *puzzle = get_puzzle(play);
    const struct score score = puzzle_build_score(puzzle);
    autosave_finish_game(&play->slot, &score);
    puzzle->scored_history = puzzle_get_history(puzzle);
}

static void append_streak(struct buffer *out)
{
    struct puzzle_progress progress = puzzle_load_progress(nullptr);
    const long streak = puzzle_progress_get_streak(&progress, date_get_today());
    if (streak > 0)
        buffer_format(out, "\nYour streak is %ld day%s. There is a new puzzle tomorrow.", streak,
                      text_get_plural_suffix((uint64_t)streak));
    puzzle_progress_free(&progress);
}

static void build_result(struct play_result *result, struct play_state *play)
{
    static const struct {
        const char *banner;
        const char *summary;
    } texts[] = {
        [STARS_NONE] = {"Not yet", "You have not beaten the prognosticator."},
        [STARS_ONE] = {"Solved!", "You beat the prognosticator. Par is higher still."},
        [STARS_TWO] = {"Par!", "The third star is for a first try with no hint."},
        [STARS_THREE] = {"Perfect!", "You made par on your first try, with no hint."},
    };
    const struct puzzle *puzzle = get_puzzle(play);
    const struct score score = puzzle_build_score(puzzle);
    result->stars = puzzle_compute_stars(puzzle);
    result->needs_retry = result->stars == STARS_NONE;
    result->can_deal_again = !puzzle->id.is_daily && result->stars == STARS_TWO;
    result->kind = result->needs_retry ? ENDING_LOSS : ENDING_WIN;
    result->banner = texts[result->stars].banner;
    result->figures = opponent_list_figures(play, play->visible->played.count);
    buffer_append(&result->summary, texts[result->stars].summary);
    if (result->needs_retry) {
        buffer_append(&result->caption, puzzle_get_level(puzzle->id.level)->summary);
        return;
    }
    buffer_append(&result->caption, "To share:  ");
    puzzle_score_append_share_line(&result->caption, &score, play->frontend->is_ascii());
    if (puzzle->id.is_daily)
        append_streak(&result->caption);
    else if (result->can_deal_again)
        buffer_append(&result->caption, "\nPress a for new cards, and a new first try.");
}

static const struct play_mode puzzle_mode = {
    .help_text = PLAY_HELP_TEXT
    "Your net is your wins minus your losses. The prognosticator's strategy is greedy: it takes "
    "the best result of each game and never looks further. But each card that you draw moves the "
    "start of the next game, so a plan can beat it. Par is the best net that any plan gives. An "
    "undo or a retry starts another try.",
    .result_help_text =
        "One star is for beating the prognosticator, two for par, and three for par on the first "
        "try with no hint. A puzzle keeps the most stars that it has earned. Its position on the "
        "ladder can be dealt again with other cards, so no star is lost for good.\n\n"
        "The line to share has a square for each game: green for a win, yellow for a tie and red "
        "for a loss. Select the line with the mouse to copy it.",
    .has_hints = true,
    .has_undo = true,
    .has_stars = true,
    .append_title = append_title,
    .list_figures = opponent_list_figures,
    .append_status = append_status,
    .append_introduction = append_introduction,
    .build_notice = build_notice,
    .get_warning = get_warning,
    .update_opponent = update_opponent,
    .store_score = store_score,
    .build_result = build_result,
};

/* Takes ownership of `puzzle` and `slot`. */
static enum play_exit play_puzzle(const struct play_frontend *frontend, struct puzzle *puzzle,
                                  struct save_slot slot, bool follows_tutorial)
{
    struct puzzle_progress progress = puzzle_load_progress(nullptr);
    const struct puzzle_record record = puzzle_progress_get_record(&progress, puzzle->id);
    struct puzzle_context context = {puzzle, record.best_score, follows_tutorial,
                                     !progress.has_puzzle_score};
    puzzle_progress_free(&progress);
    puzzle_restore_history(puzzle, record.history);

    struct play_state play = {
        .mode = &puzzle_mode,
        .context = &context,
        .frontend = frontend,
        .session = puzzle->session,
        .saved_game = {&puzzle_save_kind, puzzle},
        .slot = slot,
    };
    const enum play_exit exit = play_run(&play);
    /* A save that adds nothing to the scores would only clutter the save list. */
    if (play.is_score_stored || !puzzle_has_progress(puzzle))
        save_delete(&play.slot);
    else
        frontend->release_game(&play.slot, play.saved_game);
    puzzle_free(puzzle);
    return exit;
}

/* Replaces `*id` with the puzzle that `exit` asks for. Returns false if it asks for none. */
static bool select_next_id(struct puzzle_id *id, enum play_exit exit)
{
    if (exit == PLAY_EXIT_LEAVE)
        return false;
    struct puzzle_progress progress = puzzle_load_progress(nullptr);
    *id = exit == PLAY_EXIT_NEXT ? puzzle_progress_get_successor(&progress, *id)
                                 : puzzle_progress_get_position(&progress, *id).unplayed_id;
    puzzle_progress_free(&progress);
    return true;
}

static void play_puzzles(const struct play_frontend *frontend, struct puzzle_id id,
                         bool follows_tutorial)
{
    enum play_exit exit;
    do {
        struct save_slot slot = {};
        struct puzzle *saved =
            save_resume_matching(&slot, &puzzle_save_kind, puzzle_save_has_id, &id);
        exit = play_puzzle(frontend, saved != nullptr ? saved : puzzle_create(id), slot,
                           follows_tutorial);
        follows_tutorial = false;
    } while (select_next_id(&id, exit));
}

void puzzle_mode_run(const struct play_frontend *frontend, struct puzzle_id id)
{
    play_puzzles(frontend, id, false);
}

void puzzle_mode_run_with_tutorial(const struct play_frontend *frontend, struct puzzle_id id)
{
    struct puzzle_progress progress = puzzle_load_progress(nullptr);
    const bool has_puzzle_score = progress.has_puzzle_score;
    puzzle_progress_free(&progress);
    if (has_puzzle_score || tutorial_mode_run(frontend))
        play_puzzles(frontend, id, !has_puzzle_score);
}

void puzzle_mode_resume(const struct play_frontend *frontend, struct puzzle *puzzle,
                        struct save_slot slot)
{
    struct puzzle_id id = puzzle->id;
    if (select_next_id(&id, play_puzzle(frontend, puzzle, slot, false)))
        puzzle_mode_run(frontend, id);
}
