#include "cli/blackjack/plain_text.h"

#include <inttypes.h>

#include "base/macros.h"
#include "games/blackjack/play/preview_text.h"
#include "games/blackjack/replay/explanation_text.h"
#include "games/blackjack/survival/survival_review.h"
#include "ui/blackjack/modes/play_actions.h"

/* A longer deck is listed as play reaches it. */
constexpr size_t MAX_LISTED_CARDS = CARDS_PER_PACK;

static void append_optional_line(struct buffer *out, const struct play_state *play,
                                 void (*append)(struct buffer *, const struct play_state *))
{
    const size_t length = out->length;
    if (append != nullptr)
        append(out, play);
    if (out->length > length)
        buffer_append(out, "\n");
}

void plain_text_append_heading(struct buffer *out, const struct play_state *play)
{
    play->mode->append_title(out, play);
    if (play->mode->append_status != nullptr)
        play->mode->append_status(out, play);
    buffer_append(out, "\n");
    if (visible_state_has_moves(play->visible))
        buffer_append(out, "Resuming your saved game.\n");
    else
        append_optional_line(out, play, play->mode->append_introduction);
}

static void append_figures(struct buffer *out, const struct play_figures *figures)
{
    for (const struct play_figure *figure = figures->items;
         figure < figures->items + figures->count; figure++)
        buffer_format(out, "%s %s%" PRId64 "%s", figure->label,
                      figure->kind == FIGURE_NET && figure->value > 0 ? "+" : "", figure->value,
                      figure + 1 < figures->items + figures->count ? ", " : ".");
}

static void append_hands(struct buffer *out, const struct game_record *record, size_t dealt_count)
{
    for (enum seat seat = SEAT_PLAYER; seat <= SEAT_HOUSE; seat++) {
        const struct hand hand = game_record_get_hand(record, seat, dealt_count);
        buffer_append(out, seat == SEAT_PLAYER ? "You: " : ". House: ");
        preview_text_append_hand(out, &hand);
    }
    buffer_append(out, ".\n");
}

static void append_upcoming_cards(struct buffer *out, const struct visible_state *visible,
                                  size_t start_index)
{
    const bool is_reused = start_index >= visible->deck.count;
    const size_t end_index = is_reused ? start_index + INITIAL_DEAL_CARDS : visible->deck.count;
    buffer_append(out, is_reused ? "Next cards, reusing the deck:" : "Next cards:");
    size_t index = start_index;
    for (; index < MIN(end_index, start_index + MAX_LISTED_CARDS) &&
           visible_state_get_card(visible, index).rank != CARD_HIDDEN;
         index++)
        buffer_format(out, " %s", card_get_rank_label(visible_state_get_card(visible, index).rank));
    if (index == start_index)
        buffer_append(out, " face down");
    else if (index == visible->deck.count && !is_reused && visible->game_limit == 0)
        buffer_append(out, ", and the deck ends");
    buffer_append(out, ".\n");
}

void plain_text_append_position(struct buffer *out, const struct play_state *play)
{
    const struct visible_state *visible = play->visible;
    const struct blackjack_game game = visible_state_get_current_game(visible);
    if (visible->draw_count == 0) {
        const struct play_figures figures = play->mode->list_figures(play, visible->played.count);
        buffer_format(out, "\nGame %zu.%s", visible->played.count + 1,
                      figures.count > 0 ? " " : "");
        append_figures(out, &figures);
        buffer_append(out, "\n");
    }
    const struct game_preview preview = preview_choice(visible, 0);
    append_hands(out, &preview.record, choice_count_cards(game.choice));
    append_upcoming_cards(out, visible, game_get_end(game));
}

void plain_text_append_choices(struct buffer *out, const struct play_state *play)
{
    const struct visible_state *visible = play->visible;
    for (size_t draw_count = 0; draw_count < preview_count_choices(visible); draw_count++) {
        const struct game_preview choice = preview_choice(visible, draw_count);
        preview_text_append_choice(out, &choice, INITIAL_DEAL_CARDS + visible->draw_count);
        const size_t end_index = game_get_end(choice.record.game);
        if (choice.is_complete &&
            visible_state_has_next_game(visible, visible->played.count + 1, end_index)) {
            const struct game_preview next = preview_game(visible, end_index, 0);
            buffer_append(out, " Next deal: ");
            if (preview_shows_deal(&next))
                preview_text_append_deal(out, &next);
            buffer_append(out, preview_shows_deal(&next) ? "." : "hidden.");
        }
        buffer_append(out, "\n");
    }
}

void plain_text_append_peek(struct buffer *out, const struct play_state *play, size_t offset)
{
    const size_t dealt_end = game_get_end(play_get_displayed_game(play));
    const size_t count =
        play->visible->visible_count - MIN(dealt_end, play->visible->visible_count);
    if (offset >= count) {
        buffer_format(out, "There is no such card: you can see %zu ahead.\n", count);
        return;
    }
    const struct game_preview peek = preview_game(play->visible, dealt_end + offset, 0);
    preview_text_append_peek(out, &peek);
    buffer_append(out, "\n");
}

void plain_text_append_game(struct buffer *out, const struct play_state *play)
{
    const struct visible_state *visible = play->visible;
    struct game_record record;
    game_record_init(&record, &visible->tables, &visible->deck, play_get_displayed_game(play));
    append_hands(out, &record, record.card_count);
    explain_result(out, &record);
    buffer_append(out, "\n");
    append_optional_line(out, play, play->mode->append_feedback);
}

static void append_losses(struct buffer *out, const struct visible_state *visible)
{
    struct survival_review review = survival_review_compute(visible);
    for (const struct lost_life *loss = review.losses; loss < review.losses + review.count;
         loss++) {
        if (loss->alternative_count == 0)
            continue;
        buffer_format(out, "The loss in game %zu: ", loss->game_index + 1);
        survival_review_append_loss(out, loss);
        buffer_append(out, "\n");
    }
    survival_review_free(&review);
}

void plain_text_append_result(struct buffer *out, const struct play_state *play,
                              const struct play_result *result)
{
    buffer_format(out, "\n%s\n%s\n", result->banner, result->summary.bytes);
    append_figures(out, &result->figures);
    buffer_append(out, "\n");
    if (play->mode->has_stars)
        buffer_format(out, "Stars: %d of %d.\n", (int)result->stars, STARS_THREE);
    if (result->caption.length > 0)
        buffer_format(out, "%s\n", result->caption.bytes);
    if (play->visible->is_endless)
        append_losses(out, play->visible);
}
