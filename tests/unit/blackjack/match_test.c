/* Ranking, deck selection and the opponent's visibility, without a screen. */
#include <stdint.h>

#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/solver.h"
#include "games/blackjack/play/deck_source.h"
#include "games/blackjack/play/match.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/play/visible_state.h"
#include "games/blackjack/puzzle/puzzle.h"
#include "games/blackjack/puzzle/puzzle_id.h"
#include "games/blackjack/puzzle/puzzle_progress.h"
#include "games/score.h"
#include "games/star_rating.h"
#include "support/runner.h"

static struct deck_list decks;

static void append_seeded_pack(uint64_t seed)
{
    struct deck deck = {};
    deck_generate_packs(&deck, seed, 1);
    deck_list_add(&decks, &deck);
    deck_free(&deck);
}

static void stand_until_finished(struct play_session *session)
{
    while (!visible_state_is_finished(play_session_get_state(session)))
        play_session_stand(session);
}

static void finish_opponent(struct match *match)
{
    while (!match_is_opponent_ready(match, SIZE_MAX))
        match_step_opponent(match);
}

static struct score finish_deck(struct match *match)
{
    stand_until_finished(match_get_session(match));
    finish_opponent(match);
    return match_score_deck(match);
}

static void play_moves(struct play_session *session, const char *moves)
{
    for (; *moves != '\0'; moves++) {
        if (*moves == 'h')
            ck_assert(play_session_hit(session));
        else if (*moves == 's')
            play_session_stand(session);
        else if (*moves == 't')
            play_session_record_hint(session);
        else if (*moves == 'r')
            play_session_rewind(session, 0);
        else
            play_session_undo(session);
    }
}

static const struct {
    const char *moves; /* the keys of the play screen */
    enum ranking_status expected_status;
} ranking_cases[] = {
    {"", RANKING_FRESH},     {"u", RANKING_FRESH}, /* there is no move to undo */
    {"t", RANKING_ASSISTED}, {"su", RANKING_ASSISTED}, {"sr", RANKING_ASSISTED},
};

START_TEST(hint_undo_and_rewind_make_a_fresh_pack_unranked)
{
    struct match *match = match_create(nullptr, 0, POLICY_CONTEST, LOOKAHEAD_ALL);
    play_moves(match_get_session(match), ranking_cases[_i].moves);
    ck_assert_int_eq(finish_deck(match).ranking_status, ranking_cases[_i].expected_status);
    match_free(match);
}

START_TEST(finished_deck_is_unavailable_until_the_last_game_ends)
{
    append_seeded_pack(1);
    struct play_session *session = play_session_create(decks.decks, POLICY_CONTEST, LOOKAHEAD_NONE);
    ck_assert_ptr_null(play_session_get_finished_deck(session));
    ck_assert_int_eq(visible_state_get_card(play_session_get_state(session), 4).rank, CARD_HIDDEN);
    stand_until_finished(session);
    ck_assert_mem_eq(play_session_get_finished_deck(session)->cards, decks.decks[0].cards,
                     CARDS_PER_PACK);
    play_session_undo(session);
    ck_assert_ptr_null(play_session_get_finished_deck(session));
    play_session_free(session);
}

START_TEST(listed_decks_are_followed_by_fresh_packs)
{
    for (uint64_t seed = 0; seed < 3; seed++)
        append_seeded_pack(seed);
    struct match *match = match_create(&decks, 1, POLICY_CONTEST, LOOKAHEAD_ALL);
    for (size_t i = 1; i < decks.count; i++) {
        ck_assert_mem_eq(play_session_get_state(match_get_session(match))->deck.cards,
                         decks.decks[i].cards, CARDS_PER_PACK);
        ck_assert_int_eq(finish_deck(match).ranking_status, RANKING_KNOWN_DEAL);
        match_start_next_deck(match);
    }
    ck_assert_int_eq(finish_deck(match).ranking_status, RANKING_FRESH);
    match_free(match);
}

START_TEST(greedy_play_can_be_beaten_on_every_face_up_pack)
{
    struct deck_source source = {};
    for (int i = 0; i < 300; i++) {
        struct deck deck = deck_source_take_next(&source, 0, LOOKAHEAD_ALL);
        ck_assert_int_gt(
            tally_get_net(solver_solve_deck(&deck, (struct policy){STRATEGY_WHOLE_DECK, 0})),
            tally_get_net(solver_solve_deck(&deck, POLICY_CONTEST)));
        deck_free(&deck);
    }
}

START_TEST(resumed_match_keeps_its_rules_and_lookahead)
{
    append_seeded_pack(1);
    struct match *match =
        match_resume(play_session_create(decks.decks, (struct policy){.rules = RULE_ACE_LOW}, 2));
    match_start_next_deck(match);
    const struct visible_state *state = play_session_get_state(match_get_session(match));
    ck_assert_uint_eq(state->policy.rules, RULE_ACE_LOW);
    ck_assert_uint_eq(state->lookahead, 2);
    match_free(match);
}

START_TEST(totals_count_only_the_first_attempt_at_each_deck)
{
    append_seeded_pack(1);
    append_seeded_pack(1);
    struct match *match = match_create(&decks, 0, POLICY_CONTEST, LOOKAHEAD_ALL);
    ck_assert_int_lt(finish_deck(match).points, 0);
    play_session_rewind(match_get_session(match), 0);
    finish_deck(match);
    ck_assert_uint_eq(match_get_totals(match).loss_count, 1);
    match_start_next_deck(match);
    finish_deck(match);
    const struct match_totals totals = match_get_totals(match);
    ck_assert(totals.loss_count == 2 && totals.win_count == 0 && totals.tie_count == 0);
    match_free(match);
}

START_TEST(opponent_plan_never_passes_the_dealt_cards)
{
    append_seeded_pack(1);
    struct match *match = match_create(&decks, 0, POLICY_CONTEST, LOOKAHEAD_NONE);
    const struct visible_state *state = play_session_get_state(match_get_session(match));
    struct plan plan;
    while (!visible_state_is_finished(state)) {
        finish_opponent(match);
        plan = match_get_opponent_plan(match, SIZE_MAX);
        ck_assert_uint_le(plan_get_end(&plan), plan_get_end(&state->played));
        play_session_stand(match_get_session(match));
    }
    finish_opponent(match);
    plan = match_get_opponent_plan(match, 2);
    ck_assert_uint_le(plan_get_end(&plan), state->played.games[2].start);
    plan = match_get_opponent_plan(match, state->played.count);
    ck_assert_uint_ge(plan_get_end(&plan), CARDS_PER_PACK);
    match_free(match);
}

START_TEST(daily_puzzle_is_followed_by_the_first_unsolved_puzzle)
{
    const struct puzzle_progress progress = {};
    ck_assert(puzzle_id_equal(puzzle_progress_get_successor(&progress, puzzle_id_from_date(100)),
                              (struct puzzle_id){1, false, 1}));
    ck_assert(
        puzzle_id_equal(puzzle_progress_get_successor(&progress, (struct puzzle_id){2, false, 7}),
                        (struct puzzle_id){2, false, 8}));
}

void add_tests(void)
{
    ADD_TABLE_TEST(hint_undo_and_rewind_make_a_fresh_pack_unranked, ranking_cases);
    ADD_TEST(finished_deck_is_unavailable_until_the_last_game_ends);
    ADD_TEST(listed_decks_are_followed_by_fresh_packs);
    ADD_TEST(greedy_play_can_be_beaten_on_every_face_up_pack);
    ADD_TEST(resumed_match_keeps_its_rules_and_lookahead);
    ADD_TEST(totals_count_only_the_first_attempt_at_each_deck);
    ADD_TEST(opponent_plan_never_passes_the_dealt_cards);
    ADD_TEST(daily_puzzle_is_followed_by_the_first_unsolved_puzzle);
}
