#include "ui/blackjack/review/survival_review_screen.h"

#include <stdint.h>

#include "base/macros.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/replay/explanation_text.h"
#include "games/blackjack/survival/survival_review.h"
#include "ui/blackjack/widgets/deck_strip.h"
#include "ui/blackjack/widgets/hand_widget.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/terminal/key.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

struct review_state {
    const struct visible_state *visible;
    struct survival_review review;
    size_t selected_index;
};

static void draw_loss_list(struct rect area, const struct review_state *state)
{
    static const char *const verdicts[] = {"no visible way out", "needless",
                                           "needless, from the game before"};
    struct buffer title = {};
    survival_review_append_summary(&title, &state->review);
    const struct rect content = panel_draw_titled(area, title.bytes);
    buffer_free(&title);
    const size_t count = state->review.count;
    const size_t first_index =
        rect_compute_scroll_offset(state->selected_index, count, content.height);
    for (int row = 0; row < content.height && first_index + (size_t)row < count; row++) {
        const size_t index = first_index + (size_t)row;
        const struct lost_life *loss = &state->review.losses[index];
        const size_t start_index = state->visible->played.games[loss->game_index].start;
        struct draw_cursor cursor =
            selection_begin_row(content, row, index, index == state->selected_index);
        canvas_write_format(&cursor, FG_PLAIN, "Game %-4zu pack %-3zu ", loss->game_index + 1,
                            start_index / CARDS_PER_PACK + 1);
        canvas_write_text(&cursor, loss->alternative_count > 0 ? STYLE_ERROR : FG_FAINT,
                          verdicts[loss->alternative_count]);
    }
    selection_draw_scroll_arrows(content, first_index > 0,
                                 first_index + (size_t)content.height < count);
}

static void draw_body(struct rect area, const struct review_state *state)
{
    constexpr int LIST_WIDTH = 58;
    const struct visible_state *visible = state->visible;
    struct lost_life loss = state->review.losses[state->selected_index];
    const struct blackjack_game game = visible->played.games[loss.game_index];
    const struct plan alternative = {.games = loss.alternatives, .count = loss.alternative_count};
    const struct deck_strip_plan plans[] = {
        {"You", &visible->played, loss.game_index},
        {alternative.count > 0 ? "Better" : "      ", &alternative, alternative.count - 1}};
    const struct deck_strip strip = {
        &visible->deck,
        .focus_position = alternative.count > 0 ? loss.alternatives[0].start : game.start,
        .plans = plans, .plan_count = COUNT_OF(plans)};
    struct extent extents[DECK_STRIP_SIZE_COUNT];
    struct rect hand_area, strip_area, list_area;
    LAYOUT_ROWS(
        area, {.preferred = 1, .max = 2},
        {&hand_area, .variants = hand_widget_get_variants(HANDS_SIDE_BY_SIDE), .preferred = 5,
         .weight = 3},
        {.min = 1, .max = 3},
        {&strip_area, .variants = deck_strip_get_variants(&strip, extents), .preferred = 4,
         .weight = 6},
        {.min = 1, .max = 3},
        {&list_area, .min = 4,
         .preferred = panel_measure((struct extent){(int)MIN(state->review.count, 8), 0}).height},
        {.preferred = 1, .max = 2});
    deck_strip_draw(strip_area, &strip);
    draw_loss_list(rect_centre(list_area, list_area.height, LIST_WIDTH), state);
    struct deal_view_model deal = {.deck = &visible->deck,
                                   .dealt_count = choice_count_cards(game.choice),
                                   .visible_end_index = SIZE_MAX,
                                   .shows_result = true};
    game_record_init(&deal.record, &visible->tables, &visible->deck, game);
    deck_strip_set_card_origins(strip_area, &strip, &deal);
    hand_widget_draw_side_by_side(hand_area, &deal);
}

static void draw_screen(const void *context, struct frame *frame)
{
    const struct review_state *state = context;
    const struct lost_life *loss = &state->review.losses[state->selected_index];
    buffer_append(&frame->title, "Review");
    buffer_format(&frame->status, "loss %zu of %zu", state->selected_index + 1,
                  state->review.count);
    buffer_format(&frame->caption, "Game %zu: ", loss->game_index + 1);
    explain_outcome(&frame->caption, state->visible->played.games[loss->game_index]);
    buffer_append(&frame->caption, ". ");
    survival_review_append_loss(&frame->caption, loss);
    frame_reserve_caption_rows(frame);
    draw_body(panel_draw_table(&frame->body, frame->body.height), state);
}

static enum screen_status handle_action(void *context, struct action_request request)
{
    struct review_state *state = context;
    selection_move(&state->selected_index, state->review.count, request);
    return SCREEN_STAY_OPEN;
}

static const struct key_binding bindings[] = {SELECTION_BINDINGS("loss")};

const struct screen survival_review_screen = {
    .name = "The review of a survival run",
    .back_label = "review",
    .help_text = "A loss was needless if the cards that you could see showed a way to avoid it: "
                 "another number of draws in that game, or in the game before. Cards that were "
                 "still face down are never held against you.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
};

void survival_review_screen_show(const struct visible_state *visible)
{
    struct review_state state = {visible, survival_review_compute(visible), 0};
    while (state.review.avoidable_count > 0 &&
           state.review.losses[state.selected_index].alternative_count == 0)
        state.selected_index++;
    screen_run(&survival_review_screen, &state);
    survival_review_free(&state.review);
}
