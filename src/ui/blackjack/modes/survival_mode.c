#include "ui/blackjack/modes/survival_mode.h"

#include <inttypes.h>

#include "games/blackjack/play/preview.h"
#include "games/blackjack/survival/survival_review.h"
#include "games/blackjack/survival/survival_rules.h"
#include "storage/autosave.h"
#include "storage/score_file.h"
#include "ui/blackjack/modes/play_actions.h"

struct survival_context {
    struct survival_run *run;
    int64_t best_score; /* of the earlier ranked runs, or 0 */
};

/* The status after `game_count` games, and after the next deal if that is on the table. */
static struct survival_status compute_status(const struct play_state *play, size_t game_count)
{
    const struct plan *played = &play->visible->played;
    return survival_enter_game(survival_compute_status(played, game_count),
                               play_get_displayed_game(play).start);
}

static void append_title(struct buffer *out, const struct play_state *play)
{
    buffer_format(out, "Survival, pack %zu",
                  compute_status(play, play->visible->played.count).pack_index + 1);
}

static void append_status(struct buffer *out, const struct play_state *play)
{
    if (!survival_run_is_fresh(((const struct survival_context *)play->context)->run))
        buffer_append(out, " · unranked");
}

static struct play_figures list_figures(const struct play_state *play, size_t game_count)
{
    const int64_t best_score = ((const struct survival_context *)play->context)->best_score;
    const struct survival_status status = compute_status(play, game_count);
    return (struct play_figures){
        .items = {{"Lives", FIGURE_LIVES, status.lives, FG_HOUSE, nullptr},
                  {"Streak", FIGURE_COUNT, status.streak, FG_PLAIN, nullptr},
                  {"Next win", FIGURE_NET, survival_get_next_win_points(status), FG_PLAIN, nullptr},
                  {"Score", FIGURE_COUNT, status.score, FG_PLAYER, nullptr},
                  {"Best", FIGURE_COUNT, best_score, FG_PLAIN, nullptr}},
        .count = best_score > 0 ? 5 : 4,
    };
}

static void append_introduction(struct buffer *out, [[maybe_unused]] const struct play_state *play)
{
    buffer_append(out, "A loss costs a life. Wins in a row score 1, 2, 3, 4 and then 5 each. "
                       "Each new pack gives a life back, but shows fewer cards.");
}

/* Whether the visible cards show that every number of draws loses the displayed game. */
static bool is_forced_loss(const struct play_state *play)
{
    for (unsigned draw_count = 0;; draw_count++) {
        const struct game_preview choice =
            preview_game(play->visible, play_get_displayed_game(play).start, draw_count);
        if (!choice.is_complete || choice.record.game.choice.result != RESULT_LOSS)
            return false;
        if (preview_get_hand(&choice, SEAT_PLAYER).total.bust)
            return true;
    }
}

static void append_feedback(struct buffer *out, const struct play_state *play)
{
    const size_t game_count = play->visible->played.count;
    const struct survival_status before = compute_status(play, game_count - 1);
    const struct survival_status after = compute_status(play, game_count);
    const int64_t points = after.score - before.score;
    if (points > 0)
        buffer_format(out, "You score %" PRId64 ". The next win in a row scores %u.", points,
                      survival_get_next_win_points(after));
    else if (after.lives == before.lives)
        buffer_append(out, "A tie costs no life, and keeps your streak.");
    else if (after.lives == 0)
        buffer_append(out, "That was your last life.");
    else
        buffer_format(out, "You lose a life%s. You have %u left.",
                      before.streak > 0 ? ", and your streak" : "", after.lives);
    if (after.lives < before.lives && is_forced_loss(play))
        buffer_append(out, " Every choice loses this deal.");
}

static void build_notice(struct play_notice *notice, const struct play_state *play)
{
    const struct plan *played = &play->visible->played;
    const struct survival_status before = survival_compute_status(played, played->count);
    const struct survival_status after = compute_status(play, played->count);
    if (after.pack_index == before.pack_index)
        return;
    buffer_format(&notice->heading, "Pack %zu", after.pack_index + 1);
    buffer_append(&notice->text, after.lives > before.lives
                                     ? "A new pack gives you a life back."
                                     : "A new pack, with all of your lives.");
    buffer_append(&notice->text, " You now see ");
    lookahead_describe(&notice->text, play->visible->lookahead);
    buffer_append(&notice->text, ".");
}

static void store_score(struct play_state *play)
{
    const struct score score =
        survival_run_build_score(((const struct survival_context *)play->context)->run);
    autosave_finish_game(&play->slot, &score);
}

static void append_comparison(struct buffer *out, int64_t score, int64_t best_score)
{
    if (best_score == 0)
        buffer_append(out, score > 0 ? "That is the score to beat." : "You won no game.");
    else if (score == best_score)
        buffer_append(out, "You matched your best.");
    else if (score > best_score)
        buffer_format(out, "You beat your best by %" PRId64 ".", score - best_score);
    else
        buffer_format(out, "You were %" PRId64 " short of your best.", best_score - score);
}

static void build_result(struct play_result *result, struct play_state *play)
{
    const struct survival_context *context = play->context;
    const struct plan *played = &play->visible->played;
    const struct survival_status status = compute_status(play, played->count);
    const bool is_fresh = survival_run_is_fresh(context->run);
    const bool is_record = is_fresh && status.score > context->best_score;
    result->kind = is_record ? ENDING_WIN : ENDING_LOSS;
    result->banner = is_record ? "New best!" : "Game over";
    result->figures = (struct play_figures){
        .items = {{"Score", FIGURE_COUNT, status.score, FG_PLAYER, played},
                  {"Pack", FIGURE_COUNT, (int64_t)status.pack_index + 1, FG_PLAIN, nullptr},
                  {is_record ? "Old best" : "Best", FIGURE_COUNT, context->best_score, FG_OPTIMAL,
                   nullptr}},
        .count = context->best_score > 0 ? 3 : 2,
    };
    if (is_fresh)
        append_comparison(&result->summary, status.score, context->best_score);
    else
        buffer_append(&result->summary, "A run on a seed that you chose is not ranked.");
    struct survival_review review = survival_review_compute(play->visible);
    survival_review_append_summary(&result->caption, &review);
    survival_review_free(&review);
    buffer_format(&result->caption,
                  "\nThe same cards: foresight blackjack --survival --seed %" PRIu64,
                  survival_run_get_seed(context->run));
}

static const struct play_mode survival_mode = {
    .help_text = PLAY_HELP_TEXT
    "In survival one pack follows another without end. You have 3 lives, and a loss costs one. The "
    "first win in a "
    "row scores 1, the second 2, and so on up to 5. A tie keeps the streak, and a loss ends it.\n\n"
    "Each new pack gives a life back, up to 3. You see the next 16 cards in pack 1, then 12, 8 and "
    "4, and from pack 5 none. There is no undo and no hint.",
    .result_help_text =
        "A run is ranked unless you chose its seed. A loss was needless if the cards that you "
        "could see showed a way to avoid it, in that game or from the game before. The review "
        "shows each one.",
    .append_title = append_title,
    .list_figures = list_figures,
    .append_status = append_status,
    .append_introduction = append_introduction,
    .append_feedback = append_feedback,
    .build_notice = build_notice,
    .store_score = store_score,
    .build_result = build_result,
};

static enum play_exit play_survival_run(const struct play_frontend *frontend,
                                        struct survival_run *run, struct save_slot slot)
{
    struct survival_context context = {.run = run};
    struct score ranked_table = survival_run_build_score(run);
    ranked_table.ranking_status = RANKING_FRESH;
    if (!score_file_find_best(&ranked_table, &context.best_score))
        context.best_score = 0;
    struct play_state play = {
        .mode = &survival_mode,
        .context = &context,
        .frontend = frontend,
        .session = survival_run_get_session(run),
        .saved_game = {&survival_save_kind, run},
        .slot = slot,
    };
    const enum play_exit exit = play_run(&play);
    frontend->release_game(&play.slot, play.saved_game);
    survival_run_free(run);
    return exit;
}

void survival_mode_resume(const struct play_frontend *frontend, struct survival_run *run,
                          struct save_slot slot)
{
    while (play_survival_run(frontend, run, slot) != PLAY_EXIT_LEAVE) {
        run = survival_run_create_fresh();
        slot = (struct save_slot){};
    }
}

static bool is_fresh_run(const void *run, [[maybe_unused]] const void *key)
{
    return survival_run_is_fresh(run);
}

void survival_mode_run(const struct play_frontend *frontend)
{
    struct save_slot slot = {};
    struct survival_run *saved =
        save_resume_matching(&slot, &survival_save_kind, is_fresh_run, nullptr);
    survival_mode_resume(frontend, saved != nullptr ? saved : survival_run_create_fresh(), slot);
}
