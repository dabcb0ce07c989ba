#include "games/blackjack/replay/explanation_text.h"

#include <stdio.h>

#include "games/blackjack/deck/card.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/rule_tables.h"
#include "games/blackjack/replay/replay_session.h"

static void append_move(struct buffer *out, struct choice choice, const char *stand_text,
                        const char *draw_prefix)
{
    buffer_append(out, choice.draws == 0 ? stand_text : draw_prefix);
    if (choice.draws > 0)
        buffer_append_number(out, choice.draws);
}

void explain_move(struct buffer *out, struct choice choice)
{
    append_move(out, choice, "stand", "draw ");
}

void explain_move_as_gerund(struct buffer *out, struct choice choice)
{
    append_move(out, choice, "standing", "drawing ");
}

const char *explain_get_result_verb(struct blackjack_game game)
{
    static const char *const verbs[] = {"loses", "ties", "wins"};
    return verbs[game.choice.result - RESULT_LOSS];
}

void explain_outcome(struct buffer *out, struct blackjack_game game)
{
    explain_move_as_gerund(out, game.choice);
    buffer_format(out, " %s%s", explain_get_result_verb(game),
                  game.counted ? "" : " (not counted)");
}

static struct hand_total get_final_total(const struct game_record *record, enum seat seat)
{
    return game_record_get_hand(record, seat, record->card_count).total;
}

/* The result comes from the engine; the hand totals only select the wording. */
void explain_result(struct buffer *out, const struct game_record *record)
{
    static const char *const nouns[] = {"loss", "tie", "win"};
    const enum blackjack_result result = record->game.choice.result;
    const struct hand_total player_total = get_final_total(record, SEAT_PLAYER);
    const struct hand_total house_total = get_final_total(record, SEAT_HOUSE);

    buffer_format(out, "A %s", nouns[result - RESULT_LOSS]);
    if (player_total.bust && house_total.bust)
        buffer_append(out, ": both hands bust.");
    else if (player_total.bust)
        buffer_format(out, ": you bust with %d.", player_total.points);
    else if (house_total.bust)
        buffer_format(out, ": the house busts with %d.", house_total.points);
    else if (player_total.points == house_total.points)
        buffer_format(out, " at %d.", player_total.points);
    else
        buffer_format(out, ", %d to %d.", player_total.points, house_total.points);
    if (!record->game.counted)
        buffer_append(out, " Not counted: it reuses the deck.");
}

static bool has_unique_result(const struct decision *decision, struct choice choice)
{
    for (size_t draws = 0; draws < decision->count; draws++) {
        if (draws != choice.draws && decision->choices[draws].choice.result == choice.result)
            return false;
    }
    return true;
}

/* Explains why the whole-deck plan rejects the greedy choice. */
static void explain_non_greedy_choice(struct buffer *out, const struct decision *decision)
{
    const struct blackjack_game game = decision->choices[decision->optimal];
    const struct blackjack_game greedy_game = decision->choices[decision->greedy];
    const struct plan_value optimal_value = decision->plan_values[decision->optimal];
    const struct plan_value greedy_value = decision->plan_values[decision->greedy];
    buffer_append(out, "Although ");
    explain_move_as_gerund(out, greedy_game.choice);
    buffer_format(out, "%s %s, ", greedy_game.choice.result == game.choice.result ? " also" : "",
                  explain_get_result_verb(greedy_game));
    explain_move_as_gerund(out, game.choice);
    if (optimal_value.net > greedy_value.net)
        buffer_format(out, " is worth more from here on: %s against %s.",
                      format_net(optimal_value.net).text, format_net(greedy_value.net).text);
    else if (optimal_value.wins > greedy_value.wins)
        buffer_format(out, " leads to more wins, for the same %s from here on.",
                      format_net(optimal_value.net).text);
    else
        buffer_append(out, " does as well from here on, with fewer draws.");
}

/* Explains the tie-break of `strategy` when every choice loses. */
static void explain_forced_loss(struct buffer *out, enum strategy strategy, struct choice choice)
{
    buffer_append(out, "Every choice loses, and ");
    explain_move_as_gerund(out, choice);
    if (strategy == STRATEGY_MOST_DRAWS)
        buffer_append(out, " is the most allowed.");
    else
        buffer_append(out, " takes the fewest cards.");
}

static const char *get_tie_break_text(enum strategy strategy, struct choice choice)
{
    if (strategy == STRATEGY_MOST_DRAWS)
        return " with the most draws";
    if (strategy == STRATEGY_FEWEST_CARDS)
        return " in the shortest game";
    return choice.draws == 0 ? " already" : " with the fewest draws";
}

void explain_decision(struct buffer *out, const struct game_record *record)
{
    const struct decision *decision = &record->decision;
    const struct blackjack_game game = record->game;
    const struct blackjack_game optimal_game = decision->choices[decision->optimal];
    const enum strategy strategy = decision->strategy;

    if (optimal_game.choice.draws != game.choice.draws) {
        buffer_append(out, "This is your what-if: the prognosticator would ");
        explain_move(out, optimal_game.choice);
        buffer_format(out, ", which %s.", explain_get_result_verb(optimal_game));
    } else if (strategy == STRATEGY_WHOLE_DECK && decision->greedy != decision->optimal) {
        explain_non_greedy_choice(out, decision);
    } else if (game.choice.result == RESULT_LOSS) {
        explain_forced_loss(out, strategy, game.choice);
    } else {
        buffer_append(out, game.choice.result == RESULT_TIE ? "No choice wins, and " : "Here ");
        explain_move_as_gerund(out, game.choice);
        if (get_final_total(record, SEAT_PLAYER).bust)
            buffer_append(out, ", a bust on purpose,");
        if (has_unique_result(decision, game.choice))
            buffer_format(out, " is the only choice that %s.", explain_get_result_verb(game));
        else
            buffer_format(out, " %s%s.", explain_get_result_verb(game),
                          get_tie_break_text(strategy, game.choice));
    }
}

static void append_card_name(struct buffer *out, struct card card)
{
    static const char *const court_names[] = {"a jack", "a queen", "a king"};
    if (card.rank == CARD_ACE)
        buffer_append(out, "an ace");
    else if (card.rank >= RANK_JACK)
        buffer_append(out, court_names[card.rank - RANK_JACK]);
    else
        buffer_format(out, "%s %d", card.rank == 8 ? "an" : "a", card.rank);
}

void explain_hand_total(struct buffer *out, struct hand_total total)
{
    buffer_append(out, total.soft ? "soft " : "");
    buffer_append_number(out, (size_t)total.points);
}

struct total_text explain_format_total(int points)
{
    struct total_text total = {"bust"};
    if (points <= BLACKJACK_TOTAL)
        snprintf(total.text, sizeof total.text, "%d", points);
    return total;
}

static void explain_dealt_card(struct buffer *out, const struct game_record *record,
                               size_t card_index)
{
    const struct dealt_card card = record->cards[card_index];
    const struct hand previous_hand = game_record_get_hand(record, card.seat, card_index);

    if (card.wraps_deck)
        buffer_append(out, "The deck starts again. ");
    if (card_index < INITIAL_DEAL_CARDS) {
        buffer_append(out, card.seat == SEAT_PLAYER ? "You are dealt " : "The house is dealt ");
    } else if (card.seat == SEAT_PLAYER) {
        buffer_append(out, previous_hand.total.points == BLACKJACK_TOTAL
                               ? "You may draw even at 21, and take "
                               : "You draw ");
    } else {
        buffer_append(out, get_final_total(record, SEAT_PLAYER).bust
                               ? "Even after your bust the house must draw on "
                               : "The house must draw on ");
        explain_hand_total(out, previous_hand.total);
        buffer_append(out, ", and takes ");
    }
    append_card_name(out, card.card);
    if (previous_hand.count > 0) {
        buffer_append(out, ", making ");
        explain_hand_total(out, card.total);
    }
    buffer_append(out, card.total.bust ? ": bust." : ".");
    if (card.total.soft && previous_hand.count == 0)
        buffer_append(out, " It counts 11 for as long as that fits.");
    if (previous_hand.total.soft && !card.total.soft)
        buffer_append(out, " The ace now counts 1.");
    if (card.seat == SEAT_HOUSE && card_index + 1 == record->card_count && record->house_stands)
        buffer_append(out, " It stands.");
}

static void append_initial_hand(struct buffer *out, const struct game_record *record,
                                enum seat seat)
{
    const struct hand hand = game_record_get_hand(record, seat, INITIAL_DEAL_CARDS);
    append_card_name(out, hand.cards[0]);
    buffer_append(out, " and ");
    append_card_name(out, hand.cards[1]);
    buffer_append(out, ", making ");
    explain_hand_total(out, hand.total);
}

void explain_initial_deal(struct buffer *out, const struct game_record *record)
{
    bool restarts_deck = false;
    for (size_t card_index = 0; card_index < INITIAL_DEAL_CARDS; card_index++)
        restarts_deck = restarts_deck || record->cards[card_index].wraps_deck;
    buffer_format(out, "%sYou are dealt ", restarts_deck ? "The deck starts again. " : "");
    append_initial_hand(out, record, SEAT_PLAYER);
    buffer_append(out, ". The house is dealt ");
    append_initial_hand(out, record, SEAT_HOUSE);
    buffer_append(out, ".");
}

void explain_step(struct buffer *out, const struct game_record *record, size_t step)
{
    if (step == STEP_DECISION) {
        buffer_append(out, "The decision: ");
        explain_move(out, record->game.choice);
        buffer_append(out, ". ");
        explain_decision(out, record);
    } else if (step == replay_get_result_step(record->game)) {
        explain_result(out, record);
        buffer_append(out, " ");
        explain_decision(out, record);
    } else {
        explain_dealt_card(out, record, replay_count_dealt_cards(record->game, step) - 1);
    }
}

void explain_tally(struct buffer *out, struct tally tally)
{
    buffer_format(out, "%zu won, %zu lost", tally.wins, tally.losses);
    if (tally.ties > 0)
        buffer_format(out, ", %zu tied", tally.ties);
}
