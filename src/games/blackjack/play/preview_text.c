#include "games/blackjack/play/preview_text.h"

#include "games/blackjack/replay/explanation_text.h"

constexpr size_t MAX_NAMED_CARDS = 4;

static void append_total(struct buffer *out, struct hand_total total)
{
    buffer_append(out, " (");
    explain_hand_total(out, total);
    buffer_append(out, total.bust ? ", bust)" : ")");
}

void preview_text_append_hand(struct buffer *out, const struct hand *hand)
{
    for (size_t i = 0; i < hand->count; i++)
        buffer_format(out, "%s%s", i > 0 ? " " : "", card_get_rank_label(hand->cards[i].rank));
    append_total(out, hand->total);
}

/* Appends the cards of `hand` from `first_index` on: "the 2 and 5 (19)". */
static void append_draws(struct buffer *out, const struct hand *hand, size_t first_index)
{
    const size_t count = hand->count - first_index;
    if (count > MAX_NAMED_CARDS)
        buffer_format(out, "%zu cards", count);
    for (size_t i = 0; i < count && count <= MAX_NAMED_CARDS; i++)
        buffer_format(out, "%s%s",
                      i == 0           ? "the "
                      : i + 1 == count ? " and "
                                       : ", ",
                      card_get_rank_label(hand->cards[first_index + i].rank));
    append_total(out, hand->total);
}

static void append_house_turn(struct buffer *out, const struct game_preview *preview)
{
    static const char *const results[] = {"you lose", "a tie", "you win"};
    const struct blackjack_game game = preview->record.game;
    const struct hand house = preview_get_hand(preview, SEAT_HOUSE);
    const bool has_draws = house.count > CARDS_DEALT_PER_HAND;
    buffer_append(out, has_draws ? ", the house takes " : ", the house ");
    if (has_draws)
        append_draws(out, &house, CARDS_DEALT_PER_HAND);
    if (!preview->is_complete) {
        buffer_append(out, has_draws ? " and then a hidden card." : "takes a hidden card.");
        return;
    }
    if (!has_draws)
        buffer_format(out, "stays on %d", house.total.points);
    buffer_format(out, ": %s.",
                  !game.counted ? "not counted"
                  : game.choice.result == RESULT_TIE && house.total.bust
                      ? "two busts tie"
                      : results[game.choice.result - RESULT_LOSS]);
}

void preview_text_append_choice(struct buffer *out, const struct game_preview *preview,
                                size_t dealt_count)
{
    const struct hand player = preview_get_hand(preview, SEAT_PLAYER);
    const size_t held_count = dealt_count - CARDS_DEALT_PER_HAND;
    if (player.count > held_count) {
        buffer_append(out, "If you take ");
        append_draws(out, &player, held_count);
        /* Otherwise a total that falls looks like a mistake. */
        if (!player.total.soft &&
            game_record_get_hand(&preview->record, SEAT_PLAYER, dealt_count).total.soft)
            buffer_append(out, ", your ace counts 1");
    } else if (preview_shows_draws(preview)) {
        buffer_append(out, "If you stand on ");
        explain_hand_total(out, player.total);
    }
    if (preview_shows_draws(preview))
        append_house_turn(out, preview);
    else
        buffer_format(out, "%s hidden card. You choose again once you see it.",
                      player.count > held_count ? ", your next draw is a" : "Your draw is a");
}

void preview_text_append_deal(struct buffer *out, const struct game_preview *preview)
{
    for (enum seat seat = SEAT_PLAYER; seat <= SEAT_HOUSE; seat++) {
        const struct hand hand = game_record_get_hand(&preview->record, seat, INITIAL_DEAL_CARDS);
        buffer_append(out, seat == SEAT_PLAYER ? "you " : ", house ");
        preview_text_append_hand(out, &hand);
    }
}

void preview_text_append_peek(struct buffer *out, const struct game_preview *preview)
{
    if (!preview_shows_deal(preview)) {
        buffer_append(out, "A game from that card is dealt a hidden card.");
        return;
    }
    buffer_append(out, "A game from that card: ");
    preview_text_append_deal(out, preview);
    buffer_append(out, ". ");
    preview_text_append_choice(out, preview, INITIAL_DEAL_CARDS);
}
