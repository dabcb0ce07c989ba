/*
 * Among the traits of every wrong deck, selects the one that the fewest correct decks have, if it
 * is statistically significant. The search then repeats among the decks that have that trait.
 */
#include "grader/blackjack/diagnosis/failure_conditions.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/macros.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/engine/rule_tables.h"
#include "games/blackjack/engine/solver.h"

constexpr double MAX_SHARED_FRACTION = 0.85; /* of the correctly answered decks */
constexpr double MAX_P_VALUE = 0.0005;

enum trait {
    TRAIT_NOT_FIRST,
    TRAIT_MAX_SIZE,
    TRAIT_LARGE,
    TRAIT_MIN_SIZE,
    TRAIT_SEVERAL_GAMES,
    TRAIT_REUSED,
    TRAIT_REUSED_TWICE,
    TRAIT_USED_UP,
    TRAIT_COULD_BE_REUSED,
    TRAIT_HOUSE_ACE,
    TRAIT_YOUR_ACE,
    TRAIT_HOUSE_COULD_HOLD_ACE,
    TRAIT_YOU_COULD_HOLD_ACE,
    TRAIT_HOUSE_COULD_DRAW_ACE,
    TRAIT_YOU_COULD_DRAW_ACE,
    TRAIT_SOFT_21,
    TRAIT_DEALT_21,
    TRAIT_YOUR_21,
    TRAIT_HOUSE_21,
    TRAIT_YOU_BUST,
    TRAIT_HOUSE_BUSTS,
    TRAIT_YOU_STAND,
    TRAIT_YOU_DRAW,
    TRAIT_YOU_DRAW_SEVERAL,
    TRAIT_HOUSE_DRAWS_SEVERAL,
    TRAIT_LOSS,
    TRAIT_TIE,
    TRAIT_WIN,
    TRAIT_EQUAL_TOTALS,
    TRAIT_TWO_DIGIT_COUNT,
    TRAIT_TWO_ACES,
    TRAIT_HOLDS_ACE, /* followed by one trait for each other card */
    TRAIT_COUNT = TRAIT_HOLDS_ACE + CARD_TEN,
};

static const char *const descriptions[TRAIT_HOLDS_ACE + 1] = {
    [TRAIT_NOT_FIRST] = "another deck comes before it in the input",
    [TRAIT_MAX_SIZE] = "the deck has 500 cards",
    [TRAIT_MIN_SIZE] = "the deck has 4 cards",
    [TRAIT_SEVERAL_GAMES] = "the deck takes more than one game",
    [TRAIT_REUSED] = "the deck is reused",
    [TRAIT_REUSED_TWICE] = "some way to play goes through the deck more than twice",
    [TRAIT_USED_UP] = "the deck is used up exactly",
    [TRAIT_COULD_BE_REUSED] = "the deck is reused, in some way to play",
    [TRAIT_HOUSE_ACE] = "the house holds an ace",
    [TRAIT_YOUR_ACE] = "you hold an ace",
    [TRAIT_HOUSE_COULD_HOLD_ACE] = "some way to play gives the house an ace",
    [TRAIT_YOU_COULD_HOLD_ACE] = "some way to play gives you an ace",
    [TRAIT_HOUSE_COULD_DRAW_ACE] = "some way to play has the house draw an ace",
    [TRAIT_YOU_COULD_DRAW_ACE] = "some way to play has you draw an ace",
    [TRAIT_SOFT_21] = "some way to play makes 21 with an ace as 11",
    [TRAIT_DEALT_21] = "a hand is dealt 21",
    [TRAIT_YOUR_21] = "the best play ends on 21",
    [TRAIT_HOUSE_21] = "the house ends on 21",
    [TRAIT_YOU_BUST] = "the best play is a bust",
    [TRAIT_HOUSE_BUSTS] = "the house busts",
    [TRAIT_YOU_STAND] = "the best play is to draw nothing",
    [TRAIT_YOU_DRAW] = "the best play is to draw",
    [TRAIT_YOU_DRAW_SEVERAL] = "the best play draws two cards or more",
    [TRAIT_HOUSE_DRAWS_SEVERAL] = "the house draws two cards or more",
    [TRAIT_LOSS] = "a game is lost",
    [TRAIT_TIE] = "a game is tied",
    [TRAIT_WIN] = "a game is won",
    [TRAIT_EQUAL_TOTALS] = "some way to play ends with equal totals",
    [TRAIT_TWO_DIGIT_COUNT] = "a count is 10 or more",
    [TRAIT_TWO_ACES] = "some way to play puts two aces in one hand",
    [TRAIT_HOLDS_ACE] = "the deck has an ace",
};

typedef uint64_t trait_set;

static trait_set make_trait_set(bool condition, size_t trait)
{
    return (trait_set)condition << trait;
}

/* Returns the traits of `game`. Some apply only if `is_best`, that is, to the optimal play. */
static trait_set compute_game_traits(const struct rule_tables *tables, const struct deck *deck,
                                     struct blackjack_game game, bool is_best)
{
    const struct choice choice = game.choice;
    struct game_record record;
    game_record_init(&record, tables, deck, game);
    int ace_counts[] = {[SEAT_PLAYER] = 0, [SEAT_HOUSE] = 0};
    trait_set card_traits = 0;
    for (size_t i = 0; i < record.card_count; i++) {
        const struct dealt_card *dealt = &record.cards[i];
        const bool is_ace = dealt->card.rank == CARD_ACE;
        ace_counts[dealt->seat] += is_ace;
        card_traits |=
            make_trait_set(is_ace && i >= INITIAL_DEAL_CARDS, dealt->seat == SEAT_PLAYER
                                                                  ? TRAIT_YOU_COULD_DRAW_ACE
                                                                  : TRAIT_HOUSE_COULD_DRAW_ACE) |
            make_trait_set(dealt->total.points == BLACKJACK_TOTAL && dealt->total.soft,
                           TRAIT_SOFT_21) |
            make_trait_set(dealt->total.points == BLACKJACK_TOTAL && i < INITIAL_DEAL_CARDS,
                           TRAIT_DEALT_21);
    }
    const trait_set traits =
        card_traits | make_trait_set(game_get_end(game) > deck->count, TRAIT_COULD_BE_REUSED) |
        make_trait_set(game_get_end(game) > 2 * deck->count, TRAIT_REUSED_TWICE) |
        make_trait_set(ace_counts[SEAT_HOUSE] > 0, TRAIT_HOUSE_COULD_HOLD_ACE) |
        make_trait_set(ace_counts[SEAT_PLAYER] > 0, TRAIT_YOU_COULD_HOLD_ACE) |
        make_trait_set(ace_counts[SEAT_HOUSE] > 1 || ace_counts[SEAT_PLAYER] > 1, TRAIT_TWO_ACES) |
        make_trait_set(choice.player_total == choice.house_total, TRAIT_EQUAL_TOTALS);
    if (!is_best)
        return traits;
    return traits | make_trait_set(game.start > 0, TRAIT_SEVERAL_GAMES) |
           make_trait_set(game_get_end(game) > deck->count, TRAIT_REUSED) |
           make_trait_set(game_get_end(game) == deck->count, TRAIT_USED_UP) |
           make_trait_set(ace_counts[SEAT_HOUSE] > 0, TRAIT_HOUSE_ACE) |
           make_trait_set(ace_counts[SEAT_PLAYER] > 0, TRAIT_YOUR_ACE) |
           make_trait_set(choice.player_total == BLACKJACK_TOTAL, TRAIT_YOUR_21) |
           make_trait_set(choice.house_total == BLACKJACK_TOTAL, TRAIT_HOUSE_21) |
           make_trait_set(choice.player_total > BLACKJACK_TOTAL, TRAIT_YOU_BUST) |
           make_trait_set(choice.house_total > BLACKJACK_TOTAL, TRAIT_HOUSE_BUSTS) |
           make_trait_set(true, choice.draws == 0 ? TRAIT_YOU_STAND : TRAIT_YOU_DRAW) |
           make_trait_set(choice.draws > 1, TRAIT_YOU_DRAW_SEVERAL) |
           make_trait_set(choice.house_draws > 1, TRAIT_HOUSE_DRAWS_SEVERAL) |
           make_trait_set(choice.result == RESULT_LOSS, TRAIT_LOSS) |
           make_trait_set(choice.result == RESULT_TIE, TRAIT_TIE) |
           make_trait_set(choice.result == RESULT_WIN, TRAIT_WIN);
}

static trait_set compute_deck_traits(struct solver *solver, const struct deck *deck,
                                     size_t min_large_size)
{
    solver_load_deck(solver, deck);
    const struct tally tally = solver_compute_tally(solver, 0);
    trait_set traits =
        make_trait_set(deck->count == DECK_MAX_CARDS, TRAIT_MAX_SIZE) |
        make_trait_set(deck->count >= min_large_size, TRAIT_LARGE) |
        make_trait_set(deck->count == DECK_MIN_CARDS, TRAIT_MIN_SIZE) |
        make_trait_set(MAX(tally.wins, MAX(tally.losses, tally.ties)) >= 10, TRAIT_TWO_DIGIT_COUNT);
    for (size_t i = 0; i < deck->count; i++)
        traits |= make_trait_set(true, (size_t)TRAIT_HOLDS_ACE + deck->cards[i] - CARD_ACE);
    for (size_t start = 0; start < deck->count;) {
        const struct blackjack_game best = solver_play_game(solver, start, 0);
        struct blackjack_game choices[MAX_CHOICES];
        const size_t count = game_list_choices(&solver->tables, deck, start, choices);
        for (size_t draws = 0; draws < count; draws++)
            traits |= compute_game_traits(&solver->tables, deck, choices[draws],
                                          draws == best.choice.draws);
        start = game_get_end(best);
    }
    return traits;
}

struct trait_statistics {
    trait_set common_traits; /* shared by all wrongly answered decks */
    size_t wrong_count;
    size_t min_wrong_size;
    trait_set *correct_traits; /* one set for each correctly answered deck */
    size_t correct_count;
};

static struct trait_statistics collect_statistics(const struct answer_log *answer_log,
                                                  size_t independent_count)
{
    struct trait_statistics statistics = {
        .common_traits = ~(trait_set)0,
        .min_wrong_size =
            answer_log->decks.decks[answer_log_find_smallest_wrong(answer_log, 0)].count,
        .correct_traits = alloc_zeroed(independent_count, sizeof *statistics.correct_traits),
    };
    struct solver solver;
    solver_init(&solver, POLICY_CONTEST);
    for (size_t i = 0; i < answer_log->decks.count; i++) {
        const struct answer_log_entry *entry = &answer_log->entries[i];
        const trait_set traits =
            compute_deck_traits(&solver, &answer_log->decks.decks[i], statistics.min_wrong_size) |
            make_trait_set(!entry->is_first_in_run, TRAIT_NOT_FIRST);
        if (!entry->is_correct) {
            statistics.common_traits &= traits;
            statistics.wrong_count += i < independent_count;
        } else if (i < independent_count) {
            statistics.correct_traits[statistics.correct_count++] = traits;
        }
    }
    solver_free(&solver);
    return statistics;
}

/* Returns TRAIT_COUNT if no trait is significant. */
static size_t find_rarest_trait(const struct trait_statistics *statistics,
                                trait_set selected_traits)
{
    size_t rarest = TRAIT_COUNT;
    double min_fraction = MAX_SHARED_FRACTION;
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++) {
        size_t comparable_count = 0;
        size_t shared_count = 0;
        for (size_t i = 0; i < statistics->correct_count; i++) {
            /* The decks that are never reused were searched for, and would bias any other trait. */
            const trait_set required =
                selected_traits |
                make_trait_set(trait != TRAIT_REUSED && trait != TRAIT_COULD_BE_REUSED,
                               TRAIT_COULD_BE_REUSED);
            const bool is_comparable = (statistics->correct_traits[i] & required) == required;
            comparable_count += is_comparable;
            shared_count +=
                is_comparable && (statistics->correct_traits[i] & make_trait_set(true, trait));
        }
        /* Probability that `wrong_count` random comparable decks would all have the trait. */
        double p_value = 1;
        for (size_t drawn = 1; drawn <= statistics->wrong_count; drawn++)
            p_value *= (double)(shared_count + drawn) / (double)(comparable_count + drawn);
        const double fraction = (double)shared_count / (double)MAX(comparable_count, 1U);
        if ((statistics->common_traits & make_trait_set(true, trait)) && p_value < MAX_P_VALUE &&
            fraction < min_fraction) {
            rarest = trait;
            min_fraction = fraction;
        }
    }
    return rarest;
}

void failure_conditions_find(struct check_result *result, const struct answer_log *answer_log,
                             size_t independent_count)
{
    struct trait_statistics statistics = collect_statistics(answer_log, independent_count);
    trait_set selected_traits = 0;
    for (size_t trait; result->condition_count < RESULT_MAX_CONDITIONS &&
                       (trait = find_rarest_trait(&statistics, selected_traits)) != TRAIT_COUNT;) {
        struct buffer *text = &result->failure_conditions[result->condition_count++];
        selected_traits |= make_trait_set(true, trait);
        if (trait == TRAIT_LARGE)
            buffer_format(text, "the deck has %zu cards or more", statistics.min_wrong_size);
        else if (trait > TRAIT_HOLDS_ACE)
            buffer_format(text, "the deck has a card of %zu", trait - TRAIT_HOLDS_ACE + CARD_ACE);
        else
            buffer_append(text, descriptions[trait]);
    }
    free(statistics.correct_traits);
}
