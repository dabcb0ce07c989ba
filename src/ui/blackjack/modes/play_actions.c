#include "ui/blackjack/modes/play_actions.h"

#include "base/clock.h"
#include "games/blackjack/play/preview.h"

/* The maximum time that leaving a finished deck waits for the opponent. */
constexpr double LEAVE_TIMEOUT_SECONDS = 0.05;

static void update_opponent(struct play_state *play, bool may_compute)
{
    play->is_opponent_ready =
        play->mode->update_opponent == nullptr || play->mode->update_opponent(play, may_compute);
    if (!play->is_opponent_ready || !visible_state_is_finished(play->visible) ||
        play->is_score_stored)
        return;
    play->is_score_stored = true;
    if (play->mode->store_score != nullptr)
        play->mode->store_score(play);
}

static void save_game(struct play_state *play)
{
    if (play->saved_game.kind != nullptr)
        play->frontend->write_game(&play->slot, play->saved_game);
}

static void deal_game(struct play_state *play)
{
    play_session_deal(play->session);
    play->phase = PHASE_CHOICE;
    buffer_truncate(&play->notice.heading, 0);
    buffer_truncate(&play->notice.text, 0);
    if (play->mode->build_notice != nullptr && play->visible->draw_count == 0)
        play->mode->build_notice(&play->notice, play);
    if (play->notice.text.length > 0)
        play->phase = PHASE_NOTICE;
}

enum play_exit play_run(struct play_state *play)
{
    play->visible = play_session_get_state(play->session);
    evaluator_init(&play->evaluator, play->visible);
    if (visible_state_is_between_games(play->visible))
        play->phase = PHASE_RESULT;
    else
        deal_game(play);
    update_opponent(play, false);
    const enum play_exit exit = play->frontend->run(play);
    play_finish(play, LEAVE_TIMEOUT_SECONDS);
    evaluator_free(&play->evaluator);
    buffer_free(&play->notice.heading);
    buffer_free(&play->notice.text);
    return exit;
}

struct blackjack_game play_get_displayed_game(const struct play_state *play)
{
    const struct plan *played = &play->visible->played;
    return play->phase == PHASE_RESULT ? played->games[played->count - 1]
                                       : visible_state_get_current_game(play->visible);
}

static void record_change(struct play_state *play, enum play_phase phase)
{
    play->phase = phase;
    play->warned_assistance = ASSISTANCE_NONE;
    play->is_score_stored = false;
    save_game(play);
    update_opponent(play, false);
}

static void record_move(struct play_state *play)
{
    record_change(play,
                  visible_state_is_between_games(play->visible) ? PHASE_RESULT : PHASE_CHOICE);
}

void play_hit(struct play_state *play)
{
    if (play_session_hit(play->session))
        record_move(play);
    else
        play->frontend->show_message(FG_PLAIN, "Under these rules you may not draw at 21.");
}

void play_stand(struct play_state *play)
{
    play_choice(play, 0);
}

void play_choice(struct play_state *play, size_t draw_count)
{
    const struct game_preview preview = preview_choice(play->visible, draw_count);
    const size_t game_count = play->visible->played.count;
    for (size_t i = 0; i < draw_count; i++)
        play_session_hit(play->session);
    if (play->visible->played.count == game_count && preview_shows_draws(&preview))
        play_session_stand(play->session);
    record_move(play);
}

void play_advance(struct play_state *play)
{
    if (play->phase == PHASE_RESULT)
        deal_game(play);
    else
        play->phase = PHASE_CHOICE;
}

bool play_confirm_assistance(struct play_state *play, enum assistance assistance)
{
    const char *warning =
        play->mode->get_warning != nullptr ? play->mode->get_warning(play, assistance) : nullptr;
    if (warning == nullptr || play->warned_assistance == assistance)
        return true;
    play->warned_assistance = assistance;
    struct buffer text = {};
    buffer_format(&text, "%s Press the key again to go ahead.", warning);
    play->frontend->show_message(STYLE_KEY, text.bytes);
    buffer_free(&text);
    return false;
}

void play_record_hint(struct play_state *play)
{
    play_session_record_hint(play->session);
    save_game(play);
}

void play_undo(struct play_state *play)
{
    play_session_undo(play->session);
    record_change(play, PHASE_CHOICE);
}

void play_rewind(struct play_state *play, size_t game_index)
{
    play_session_rewind(play->session, game_index);
    record_change(play, PHASE_CHOICE);
}

void play_request_undo(struct play_state *play, enum assistance assistance)
{
    if (!play->mode->has_undo)
        play->frontend->show_message(FG_PLAIN, "There is no undo in this mode.");
    else if (!visible_state_has_moves(play->visible))
        play->frontend->show_message(FG_PLAIN, "There is no move to undo.");
    else if (!play_confirm_assistance(play, assistance))
        return;
    else if (assistance == ASSISTANCE_RETRY)
        play_rewind(play, 0);
    else
        play_undo(play);
}

bool play_is_evaluator_ready(const struct play_state *play)
{
    return !play->mode->has_hints ||
           evaluator_is_ready(&play->evaluator, play_get_displayed_game(play));
}

void play_run_background_step(struct play_state *play)
{
    if (!play_is_evaluator_ready(play))
        evaluator_step(&play->evaluator, play_get_displayed_game(play));
    else
        update_opponent(play, true);
}

bool play_finish(struct play_state *play, double timeout_seconds)
{
    const double deadline = clock_get_seconds() + timeout_seconds;
    while (visible_state_is_finished(play->visible) && !play->is_score_stored &&
           clock_get_seconds() < deadline)
        update_opponent(play, true);
    return play->is_score_stored;
}

void play_result_free(struct play_result *result)
{
    plan_free(&result->best_plan);
    buffer_free(&result->summary);
    buffer_free(&result->caption);
    *result = (struct play_result){};
}
