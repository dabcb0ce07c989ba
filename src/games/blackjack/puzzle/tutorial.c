#include "games/blackjack/puzzle/tutorial.h"

#include <assert.h>
#include <time.h>

#include "games/blackjack/deck/deck_parser.h"
#include "games/blackjack/puzzle/puzzle_serialization.h"

const struct tutorial_step tutorial_steps[TUTORIAL_STEP_COUNT] = {
    {
        .title = "Take a card that you can see",
        .cards = "9S 10H 6D 9C 5H 8C",
        .game_count = 1,
        .required_win_count = 1,
        .notice = "Cards are dealt in turn from the left: you, house, you, house.",
        .instruction = "The higher total wins, up to 21. You have 15 against 19, and you can see "
                       "that the next card is a 5.",
        .advice = "Draw exactly one card: the 5 takes you to 20. Over 21 is a bust, which loses.",
        .conclusion = "You knew that the 5 was coming, so the draw was no risk.",
    },
    {
        .title = "Leave the house a card that busts it",
        .cards = "10S 10H 2D 6C 3H KS 5D",
        .game_count = 1,
        .required_win_count = 1,
        .notice = "J, Q and K count 10. An ace counts 11, which makes a hand soft, or 1 if 11 is "
                  "too much.",
        .instruction =
            "After you, the house must draw until it has 17 or more. Make it go over 21, "
            "which is a bust.",
        .advice = "The king counts 10, and would bust the house. Take the 3 out of its way.",
        .conclusion =
            "Your draw chose the house's card. A low total is enough when the house busts.",
    },
    {
        .title = "Lose one game to win two",
        .cards = "10S JH QD 9C KH 2S 10D 2H 2C KC 5D 6S QS 10C 9H",
        .game_count = 3,
        .required_win_count = 2,
        .notice = "The house plays even if you bust. If it busts too, the game is a tie.",
        .instruction = "Each game starts where the last one ended, so a draw changes every later "
                       "deal. Win two of these three games.",
        .advice = "Standing wins the first game, but the next two deals lose. Lose it on purpose: "
                  "draw 1.",
        .conclusion = "One loss bought two wins. That is the whole game: plan past the hand that "
                      "you hold.",
    },
};

struct play_session *tutorial_create_session(const struct tutorial_step *step)
{
    struct deck deck = {};
    struct error error;
    [[maybe_unused]] const bool is_parsed =
        deck_parse_cards("tutorial", step->cards, false, &deck, &error);
    assert(is_parsed);
    struct play_session *session = play_session_create(&deck, POLICY_CONTEST, LOOKAHEAD_ALL);
    play_session_limit_games(session, step->game_count);
    play_session_allow_free_undo(session);
    deck_free(&deck);
    return session;
}

bool tutorial_is_passed(const struct tutorial_step *step, const struct visible_state *state)
{
    return state->played.tally.wins >= step->required_win_count;
}

struct score tutorial_build_score(void)
{
    return (struct score){.kind = &puzzle_score_kind,
                          .level = "tutorial",
                          .ranking_status = RANKING_KNOWN_DEAL,
                          .finished_at = time(nullptr)};
}
