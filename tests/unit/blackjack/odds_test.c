/* Compares the odds with an enumeration of every order of the hidden cards. */
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/rng.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/play/odds.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/play/visible_state.h"
#include "support/model.h"
#include "support/policies.h"
#include "support/runner.h"

constexpr int MAX_CARD_COUNT = 11;
constexpr int MAX_HIDDEN_COUNT = 6;
constexpr int MAX_ORDER_COUNT = 720;

struct order {
    int cards[MAX_CARD_COUNT];
};

static struct order orders[MAX_ORDER_COUNT];
static size_t order_count;
static struct model model;
static int game_start;
static int lookahead;

static void add_orders(struct order order, int fixed_count)
{
    if (fixed_count >= model.count)
        orders[order_count++] = order;
    for (int i = fixed_count; i < model.count; i++) {
        struct order next = order;
        next.cards[fixed_count] = order.cards[i];
        next.cards[i] = order.cards[fixed_count];
        add_orders(next, fixed_count + 1);
    }
}

static int compare_orders(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct order));
}

/* Counts orders instead of probabilities, so the result is exact. */
static struct outcome_probabilities count_standing(const struct order *first, size_t count,
                                                   int draws)
{
    struct outcome_probabilities counted = {};
    for (size_t i = 0; i < count; i++) {
        model.cards = first[i].cards;
        const struct model_game game = model_play(&model, game_start, draws);
        const int result = model.skip_wrapped && game.end > model.count ? 0 : game.result;
        counted.win += result > 0;
        counted.tie += result == 0;
        counted.loss += result < 0;
    }
    return counted;
}

static bool may_hit(const struct order *order, int draws)
{
    model.cards = order->cards;
    return model_play(&model, game_start, draws + 1).legal;
}

/* After the hit, orders with the same visible prefix get the same choice. */
static struct outcome_probabilities count_hitting(const struct order *first, size_t count,
                                                  int draws)
{
    const int visible_count = MIN(game_start + 4 + draws + 1 + lookahead, model.count);
    struct outcome_probabilities counted = {};
    for (size_t group_size; count > 0; first += group_size, count -= group_size) {
        for (group_size = 1;
             group_size < count &&
             memcmp(first, first + group_size, (size_t)visible_count * sizeof(int)) == 0;)
            group_size++;
        struct outcome_probabilities best = count_standing(first, group_size, draws + 1);
        const struct outcome_probabilities hit =
            may_hit(first, draws + 1) ? count_hitting(first, group_size, draws + 1) : best;
        best = odds_compute_expected_net(hit) > odds_compute_expected_net(best) ? hit : best;
        counted = (struct outcome_probabilities){counted.win + best.win, counted.tie + best.tie,
                                                 counted.loss + best.loss};
    }
    return counted;
}

static bool matches_counts(struct outcome_probabilities actual,
                           struct outcome_probabilities counted)
{
    const double errors[] = {actual.win * (double)order_count - counted.win,
                             actual.tie * (double)order_count - counted.tie,
                             actual.loss * (double)order_count - counted.loss};
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        if (errors[i] > 1e-9 || errors[i] < -1e-9)
            return false;
    }
    return true;
}

static void check_choice(const struct play_session *challenge, size_t start, unsigned draws)
{
    struct order order = {};
    for (size_t i = 0; i < play_session_get_finished_deck(challenge)->count; i++)
        order.cards[i] = play_session_get_finished_deck(challenge)->cards[i];
    game_start = (int)start;
    order_count = 0;
    add_orders(order, game_start + 4 + (int)draws + lookahead);
    qsort(orders, order_count, sizeof *orders, compare_orders);

    const struct odds odds = odds_compute(play_session_get_state(challenge), start, draws);
    const struct outcome_probabilities stand = count_standing(orders, order_count, (int)draws);
    bool is_correct = odds.status == ODDS_KNOWN && matches_counts(odds.stand, stand) &&
                      odds.may_hit == may_hit(orders, (int)draws);
    if (is_correct && odds.may_hit) {
        const struct outcome_probabilities hit = count_hitting(orders, order_count, (int)draws);
        is_correct =
            matches_counts(odds.hit, hit) &&
            odds.should_hit == (odds_compute_expected_net(hit) > odds_compute_expected_net(stand));
    }
    if (!is_correct) {
        struct buffer text = {};
        deck_format(&text, play_session_get_finished_deck(challenge));
        policy_format_flags(&text, play_session_get_state(challenge)->policy);
        ck_abort_msg("at card %zu, %u drawn, lookahead %d: %s", start, draws, lookahead,
                     text.bytes);
    }
}

/* Short decks of low cards wrap around, even twice. The odds are queried after the deck is played.
 */
START_TEST(odds_match_exhaustive_enumeration)
{
    struct rng rng = {1};
    struct deck deck = {};
    for (int round = 0; round < 600; round++) {
        const struct policy policy = {.rules =
                                          round % 2 == 0 ? 0 : generate_random_policy(&rng).rules};
        lookahead = (int)rng_next_in_range(&rng, 0, 3);
        const size_t max_length = MIN(MAX_CARD_COUNT, (size_t)(4 + lookahead + MAX_HIDDEN_COUNT));
        deck_fill_random(&deck, &rng, rng_next_in_range(&rng, round % 9 == 0 ? 1 : 6, max_length),
                         round % 3 == 0 ? 4 : CARD_TEN);
        model = (struct model){.count = (int)deck.count};
        for (size_t i = 0; i < variant_count; i++) {
            if (policy_has_variant(policy, &variants[i]))
                model_enable_option(&model, variants[i].name);
        }

        struct play_session *challenge = play_session_create(&deck, policy, (size_t)lookahead);
        while (!visible_state_is_finished(play_session_get_state(challenge))) {
            if (rng_next_in_range(&rng, 0, 1) == 0 || !play_session_hit(challenge))
                play_session_stand(challenge);
        }
        const struct plan *played = &play_session_get_state(challenge)->played;
        for (size_t i = 0; i < played->count; i++) {
            for (unsigned draws = 0; draws <= played->games[i].choice.draws; draws++)
                check_choice(challenge, played->games[i].start, draws);
        }
        play_session_free(challenge);
    }
    deck_free(&deck);
}

void add_tests(void)
{
    ADD_TEST(odds_match_exhaustive_enumeration);
}
