#include "cli/blackjack/explanation_writer.h"

#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/lesson.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/replay/explanation_text.h"

static void append_cards(struct buffer *out, const struct card *cards, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buffer_append(out, " ");
        card_append_name(out, cards[i]);
    }
}

static void append_deck(struct buffer *out, const struct solver *solver, size_t case_number,
                        const char *note)
{
    const struct deck *deck = solver->deck;
    struct buffer text = {};
    buffer_format(&text, "%sDeck %zu%s%s\n", case_number > 1 ? "\n" : "", case_number,
                  deck->title != nullptr ? ": " : "", deck->title != nullptr ? deck->title : "");
    if (note != nullptr)
        buffer_format(&text, "%s\n", note);
    buffer_format(&text, "%zu card%s:", deck->count, text_get_plural_suffix(deck->count));
    for (size_t i = 0; i < deck->count; i++) {
        const struct card card = deck_get_card(deck, i);
        append_cards(&text, &card, 1);
    }
    for (size_t i = 0; i < variant_count; i++) {
        if (policy_has_non_default_variant(solver->policy, &variants[i]))
            buffer_format(&text, "\nWith the %s %s: %s.", variant_get_kind_name(variants[i].kind),
                          variants[i].name, variants[i].description);
    }
    text_append_paragraph(out, 0, text.bytes);
    buffer_append(out, "\n");
    buffer_free(&text);
}

/* Appends best[i] below each card under whole-deck, in blocks that fit a line. */
static void append_best_row(struct buffer *out, const struct solver *solver, bool is_blank)
{
    constexpr size_t ROW_WIDTH = 70;
    if (solver->policy.strategy != STRATEGY_WHOLE_DECK)
        return;
    const size_t card_count = solver->deck->count;
    const int width = MAX(text_count_digits(card_count) + 1, 5);
    const size_t block_length = ROW_WIDTH / (size_t)width;
    buffer_format(out, "best[i] is the most wins minus losses if a game starts at card i.%s\n",
                  is_blank ? "\nFill it in from the right; past the last card it is 0." : "");
    for (size_t start = 0; start < card_count; start += block_length) {
        const size_t end = MIN(start + block_length, card_count);
        buffer_append(out, "\ni      ");
        for (size_t i = start; i < end; i++)
            buffer_format(out, "%*zu", width, i + 1);
        buffer_append(out, "\ncard   ");
        for (size_t i = start; i < end; i++)
            buffer_format(out, "%*s", width,
                          card_get_rank_label(deck_get_card(solver->deck, i).rank));
        buffer_append(out, "\nbest[i]");
        for (size_t i = start; i < end; i++)
            buffer_format(out, "%*s", width,
                          is_blank ? "___" : format_net(solver_get_best_value(solver, i).net).text);
        buffer_append(out, "\n");
    }
    buffer_append(out, "\n");
}

void explanation_append_deck(struct buffer *out, const struct solver *solver, size_t case_number)
{
    append_deck(out, solver, case_number, lesson_get_text(solver->deck));
    append_best_row(out, solver, false);
}

void explanation_append_worksheet(struct buffer *out, const struct solver *solver,
                                  size_t case_number)
{
    struct buffer question = {};
    if (lesson_get_conclusion(solver->deck) != nullptr)
        lesson_append_introduction(&question, solver->deck);
    append_deck(out, solver, case_number, question.bytes);
    buffer_free(&question);
    append_best_row(out, solver, true);

    text_append_paragraph(
        out, 0,
        "For each game, try every number of draws, and write down the optimal one. "
        "You may not need every row.");
    buffer_append(out, "\nGame  From card  Your cards  The house's  Draws  You  House  Result\n");
    for (size_t game_number = 1;
         game_number <= (solver->deck->count + INITIAL_DEAL_CARDS - 1) / INITIAL_DEAL_CARDS;
         game_number++)
        buffer_format(out, "%4zu  _________  __________  ___________  _____  ___  _____  ______\n",
                      game_number);
    buffer_format(out, "\nCase %zu: wins=___, losses=___, ties=___\n", case_number);
}

static void append_total(struct buffer *out, const char *prefix, struct hand hand)
{
    buffer_append(out, prefix);
    buffer_append_number(out, (size_t)hand.total.points);
    if (hand.total.bust)
        buffer_append(out, " (bust)");
}

static void append_choice(struct buffer *out, const struct solver *solver,
                          const struct decision *decision, size_t draw_count)
{
    struct game_record record;
    game_record_init(&record, &solver->tables, solver->deck, decision->choices[draw_count]);
    const struct hand you = game_record_get_hand(&record, SEAT_PLAYER, record.card_count);
    const struct hand house = game_record_get_hand(&record, SEAT_HOUSE, record.card_count);

    buffer_append(out, "  If you ");
    explain_move(out, record.game.choice);
    buffer_append(out, you.count > CARDS_DEALT_PER_HAND ? ", taking" : "");
    append_cards(out, you.cards + CARDS_DEALT_PER_HAND, you.count - CARDS_DEALT_PER_HAND);
    append_total(out, ": you ", you);
    append_total(out, ", house ", house);
    buffer_append(out, house.count > CARDS_DEALT_PER_HAND ? " after" : "");
    append_cards(out, house.cards + CARDS_DEALT_PER_HAND, house.count - CARDS_DEALT_PER_HAND);
    buffer_append(out, ", ");
    buffer_append(out, game_get_result_name(record.game));
    if (decision->strategy == STRATEGY_WHOLE_DECK)
        buffer_format(out, ", worth %s", format_net(decision->plan_values[draw_count].net).text);
    buffer_append(out, draw_count == decision->optimal ? ". Optimal.\n" : ".\n");
}

static void append_dealt_hand(struct buffer *out, const struct game_record *record, enum seat seat)
{
    const struct hand hand = game_record_get_hand(record, seat, INITIAL_DEAL_CARDS);
    append_cards(out, hand.cards, hand.count);
    buffer_append(out, " (");
    explain_hand_total(out, hand.total);
}

void explanation_append_game(struct buffer *out, const struct solver *solver,
                             const struct game_record *record, size_t game_number)
{
    buffer_format(out, "Game %zu, from card %zu. You have", game_number, record->game.start + 1);
    append_dealt_hand(out, record, SEAT_PLAYER);
    buffer_append(out, "). The house has");
    append_dealt_hand(out, record, SEAT_HOUSE);
    buffer_append(out, ").\n");
    for (size_t draw_count = 0; draw_count < record->decision.count; draw_count++)
        append_choice(out, solver, &record->decision, draw_count);

    buffer_append(out, "  ");
    explain_result(out, record);
    if (record->game.counted && game_get_end(record->game) > solver->deck->count)
        buffer_append(out, " The deck is reused to finish this game.");
    buffer_append(out, "\n  ");
    explain_decision(out, record);
    buffer_append(out, "\n\n");
}
