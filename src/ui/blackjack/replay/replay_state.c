#include "ui/blackjack/replay/replay_state.h"

#include "base/macros.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/deck/lesson.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "ui/blackjack/lessons/lesson_view.h"

void replay_open_deck(struct replay_state *replay, size_t index)
{
    replay->options.deck_index = index;
    replay->deck = replay->options.decks->decks[index];
    replay->summary_row = 0;
    replay->vote = (struct vote){};
    replay->is_at_conclusion = false;
    replay->page_index = 0;
    replay->is_voting_enabled =
        replay->options.is_voting_enabled || lesson_get_conclusion(&replay->deck) != nullptr;
    plan_comparison_free(&replay->comparison);
    replay_session_open(&replay->session, &replay->deck, replay->options.policy);
}

void replay_add_deck(struct replay_state *replay, const struct deck *deck)
{
    deck_list_add(replay->options.decks, deck);
    replay_open_deck(replay, replay->options.decks->count - 1);
}

bool replay_has_section(const struct replay_state *replay, enum lesson_section section)
{
    if (replay->deck.note != nullptr)
        return lesson_requests_section(&replay->deck, section);
    const struct plan_comparison *comparison = &replay->comparison;
    const bool planning_gains =
        replay->options.policy.strategy == STRATEGY_CONTEST &&
        tally_get_net(comparison->whole_deck.tally) > tally_get_net(comparison->contest.tally);
    if (section == SECTION_TREE || section == SECTION_PLANNER)
        return replay->options.shows_dp_table || (planning_gains && replay->is_voting_enabled);
    return section == SECTION_COMPARE && planning_gains;
}

bool replay_is_at_opening(const struct replay_state *replay)
{
    return replay->session.game_index == 0 && replay->session.step == STEP_START &&
           lesson_get_text(&replay->deck) != nullptr;
}

void replay_append_lesson_text(struct buffer *out, const struct replay_state *replay)
{
    if (replay->is_at_conclusion)
        buffer_append(out, lesson_get_conclusion(&replay->deck));
    else if (replay_is_at_opening(replay))
        lesson_append_introduction(out, &replay->deck);
}

struct page_position replay_get_page(const struct replay_state *replay)
{
    struct buffer text = {};
    replay_append_lesson_text(&text, replay);
    const size_t page_count = MAX(lesson_view_count_pages(buffer_get_text(&text)), 1);
    buffer_free(&text);
    return (struct page_position){MIN(replay->page_index, page_count - 1), page_count};
}

size_t replay_count_choices(const struct replay_state *replay)
{
    const struct replay_session *session = &replay->session;
    struct blackjack_game choices[MAX_CHOICES];
    return game_list_choices(&session->solver.tables, &replay->deck,
                             session->plan.games[session->game_index].start, choices);
}

bool replay_is_vote_open(const struct replay_state *replay)
{
    return replay->is_voting_enabled && !replay_session_is_at_summary(&replay->session) &&
           replay->session.step == STEP_DECISION && !replay->vote.is_closed;
}
