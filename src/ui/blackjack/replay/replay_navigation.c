#include "ui/blackjack/replay/replay_navigation.h"

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/deck/lesson.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/replay/plan_tree.h"
#include "games/blackjack/replay/replay_session.h"
#include "ui/blackjack/lessons/comparison_screen.h"
#include "ui/blackjack/lessons/dp_screen.h"
#include "ui/blackjack/lessons/growth_screen.h"
#include "ui/blackjack/lessons/tree_screen.h"
#include "ui/blackjack/replay/replay_view.h"
#include "ui/core/screen.h"
#include "ui/render/slide_recorder.h"
#include "ui/render/theme.h"

const struct plan_comparison *replay_get_comparison(struct replay_state *replay)
{
    if (replay->comparison.contest.count == 0)
        replay->comparison = plan_comparison_create(&replay->deck, replay->options.policy.rules);
    return &replay->comparison;
}

void replay_open_next_deck(struct replay_state *replay)
{
    if (replay->options.deck_index + 1 < replay->options.decks->count)
        replay_open_deck(replay, replay->options.deck_index + 1);
    else
        screen_show_message(FG_PLAIN, "That is the last deck. Press r to shuffle a pack.");
}

void replay_open_previous_deck(struct replay_state *replay)
{
    if (replay->options.deck_index > 0)
        replay_open_deck(replay, replay->options.deck_index - 1);
    else
        screen_show_message(FG_PLAIN, "This is the first deck.");
}

void replay_seek_start(struct replay_state *replay)
{
    replay_session_seek(&replay->session, 0, STEP_START);
    replay->page_index = 0;
}

void replay_seek_summary(struct replay_state *replay)
{
    replay_session_seek(&replay->session, replay->session.plan.count, STEP_START);
}

static void begin_slide_section(const struct replay_state *replay, enum lesson_section section)
{
    struct buffer heading = {};
    struct buffer notes = {};
    replay_view_append_title(&heading, replay);
    buffer_format(&heading, " · %s", lesson_get_section_name(section));
    lesson_append_speaker_notes(&notes, &replay->deck, section);
    slide_recorder_set_section(heading.bytes, buffer_get_text(&notes));
    buffer_free(&notes);
    buffer_free(&heading);
}

void replay_mark_slide_section(const struct replay_state *replay)
{

    begin_slide_section(replay, replay->is_at_conclusion       ? SECTION_CONCLUSION
                                : replay_is_at_opening(replay) ? SECTION_QUESTION
                                                               : SECTION_GAMES);
}

static enum section_exit run_comparison(struct replay_state *replay)
{
    struct buffer title = {};
    replay_view_append_title(&title, replay);
    const struct comparison_screen_result result = comparison_screen_show(
        title.bytes, &replay->deck, replay->options.policy.rules, replay_get_comparison(replay));
    buffer_free(&title);
    if (result.exit_reason == COMPARISON_EXIT_REPLAY) {
        replay->options.policy.strategy = result.strategy;
        replay_session_open(&replay->session, &replay->deck, replay->options.policy);
        replay_session_seek(&replay->session, result.game_index, STEP_DECISION);
        replay->vote = (struct vote){.is_closed = true};
    }
    return result.exit_reason == COMPARISON_EXIT_CONTINUE ? SECTION_EXIT_FORWARD
                                                          : SECTION_EXIT_NONE;
}

static enum section_exit run_section(struct replay_state *replay, enum lesson_section section,
                                     bool from_end)
{
    const unsigned rules = replay->options.policy.rules;
    begin_slide_section(replay, section);
    switch (section) {
    case SECTION_COMPARE:
        return run_comparison(replay);
    case SECTION_TREE:
        return tree_screen_show(&replay->deck, rules, replay_get_comparison(replay), from_end);
    case SECTION_PLANNER:
        return dp_screen_show(&replay->deck, rules, replay_get_comparison(replay), from_end);
    default:
        return growth_screen_show(&replay->deck, rules, from_end);
    }
}

static void finish_deck(struct replay_state *replay)
{
    if (lesson_get_conclusion(&replay->deck) == nullptr) {
        replay_open_next_deck(replay);
        return;
    }
    replay_seek_summary(replay);
    replay->is_at_conclusion = true;
    replay->page_index = 0;
}

/* Runs the sections next to `section` in the direction of the user's steps, until the user closes
 * one or reaches the summary or the conclusion. */
static void run_sections_from(struct replay_state *replay, enum lesson_section section,
                              bool is_forward)
{
    for (;;) {
        section = is_forward ? section + 1 : section - 1;
        if (section == SECTION_CONCLUSION)
            finish_deck(replay);
        if (section == SECTION_CONCLUSION || section == SECTION_GAMES)
            return;
        const enum section_exit exit = replay_has_section(replay, section)
                                           ? run_section(replay, section, !is_forward)
                                           : SECTION_EXIT_UNAVAILABLE;
        if (exit == SECTION_EXIT_NONE)
            return;
        if (exit != SECTION_EXIT_UNAVAILABLE)
            is_forward = exit == SECTION_EXIT_FORWARD;
    }
}

void replay_show_comparison(struct replay_state *replay)
{
    if (run_comparison(replay) == SECTION_EXIT_FORWARD)
        run_sections_from(replay, SECTION_COMPARE, true);
}

void replay_show_tree(struct replay_state *replay)
{
    if (run_section(replay, SECTION_TREE, false) == SECTION_EXIT_UNAVAILABLE)
        screen_show_message(
            FG_PLAIN,
            "This deck is too long for the tree, which holds %zu plans of up to %zu "
            "games. Press e to try about 14 cards.",
            PLAN_TREE_MAX_PLANS, PLAN_TREE_MAX_DEPTH);
}

void replay_show_dp_screen(struct replay_state *replay)
{
    run_section(replay, SECTION_PLANNER, false);
}

static size_t get_result_step(const struct replay_session *session, size_t game_index)
{
    return replay_get_result_step(session->plan.games[game_index]);
}

/* With voting, a game's steps are the vote, each choice in turn, and the optimal choice's result.
 */
static void step_vote_forward(struct replay_state *replay)
{
    struct replay_session *session = &replay->session;
    const size_t revealed_count = replay->vote.revealed_count;
    if (replay_is_vote_open(replay) && revealed_count < replay_count_choices(replay)) {
        replay->vote = (struct vote){.revealed_count = revealed_count + 1, .draws = revealed_count};
        return;
    }
    replay->vote = (struct vote){};
    if (session->step < STEP_DECISION)
        session->step = STEP_DECISION;
    else if (session->step < get_result_step(session, session->game_index))
        session->step = get_result_step(session, session->game_index);
    else
        replay_session_seek(session, session->game_index + 1, STEP_DECISION);
}

/* Returns false at the start of the deck. */
static bool step_vote_back(struct replay_state *replay)
{
    struct replay_session *session = &replay->session;
    const bool is_in_game = !replay_session_is_at_summary(session);
    size_t revealed_count = 0;
    if (is_in_game && session->step > STEP_DECISION) {
        session->step = STEP_DECISION;
        revealed_count = replay_count_choices(replay);
    } else if (replay_is_vote_open(replay) && replay->vote.revealed_count > 0) {
        revealed_count = replay->vote.is_cast ? 0 : replay->vote.revealed_count - 1;
    } else if (session->game_index > 0) {
        replay_session_seek(session, session->game_index - 1,
                            get_result_step(session, session->game_index - 1));
    } else if (session->step > STEP_START) {
        session->step = STEP_START;
    } else {
        return false;
    }
    replay->vote =
        (struct vote){.revealed_count = revealed_count, .draws = MAX(revealed_count, 1) - 1};
    return true;
}

bool replay_step_within_deck(struct replay_state *replay)
{
    if (!replay->is_voting_enabled || replay_session_is_at_summary(&replay->session))
        return replay_session_step_forward(&replay->session);
    step_vote_forward(replay);
    return true;
}

void replay_step_forward(struct replay_state *replay)
{
    const struct page_position page = replay_get_page(replay);
    if (page.index + 1 < page.count)
        replay->page_index = page.index + 1;
    else if (replay->is_at_conclusion)
        replay_open_next_deck(replay);
    else if (!replay_step_within_deck(replay))
        run_sections_from(replay, SECTION_GAMES, true);
}

void replay_step_back(struct replay_state *replay)
{
    const struct page_position page = replay_get_page(replay);
    if (page.index > 0) {
        replay->page_index = page.index - 1;
        return;
    }
    if (replay->is_at_conclusion) {
        replay->is_at_conclusion = false;
        run_sections_from(replay, SECTION_CONCLUSION, false);
        return;
    }
    const bool has_stepped = replay->is_voting_enabled ? step_vote_back(replay)
                                                       : replay_session_step_back(&replay->session);
    if (has_stepped) {
        replay->page_index = SIZE_MAX;
    } else if (replay->options.deck_index > 0 &&
               replay->options.deck_index != replay->first_deck_index) {
        replay_open_previous_deck(replay);
        replay_seek_summary(replay);
        replay->is_at_conclusion = lesson_get_conclusion(&replay->deck) != nullptr;
        replay->page_index = SIZE_MAX;
    }
}
