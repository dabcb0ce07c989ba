/* A naive reference implementation of blackjack, which shares no code with the engine. */
#ifndef TESTS_SUPPORT_MODEL_H
#define TESTS_SUPPORT_MODEL_H

struct model {
    const int *cards;
    int count;

    bool whole_deck;
    bool most_draws;
    bool fewest_cards;
    bool hit_soft_17;
    bool bust_loses;
    bool stop_at_21;
    bool ace_low;
    bool deal_in_pairs;
    bool skip_wrapped;

    /* Known bugs in students' programs. */
    bool house_stands_on_16;
    bool house_draws_on_17;
    bool needs_four_cards;
    bool extra_game;
    bool wraps_to_second_card;
    bool all_aces_alike;
    bool ace_never_drops;
    bool stops_at_a_tie;
    bool bust_can_win;
    int draw_limit; /* 0 for none */

    /* Optional: `count` zeroed entries. Without them, whole-deck searches every plan. */
    struct model_result *memo;
};

struct model_result {
    int wins;
    int losses;
    int ties;
    unsigned fingerprint; /* of every game's draws; never 0 */
};

struct model_game {
    bool legal;
    int result; /* 1, 0 or -1 */
    int end;
};

struct model_game model_play(const struct model *model, int start, int draws);

/* Returns false if `name` is not a strategy, a rule or a known bug. */
bool model_enable_option(struct model *model, const char *name);

struct model_result model_solve(const struct model *model, int start);

/* The fingerprint of a game with `draws`, followed by games with the fingerprint `rest`. */
unsigned model_compute_fingerprint(int draws, unsigned rest);

#endif
