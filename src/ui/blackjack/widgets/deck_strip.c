#include "ui/blackjack/widgets/deck_strip.h"

#include <stdio.h>

#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/engine/round.h"
#include "ui/blackjack/widgets/card_widget.h"
#include "ui/blackjack/widgets/hand_widget.h"
#include "ui/blackjack/widgets/result_widgets.h"
#include "ui/render/canvas.h"
#include "ui/render/theme.h"
#include "ui/widgets/bracket.h"

constexpr size_t SCROLL_MARGIN_CARDS = 2;
constexpr size_t REUSED_CARD_COUNT = 8;

constexpr size_t MIN_VISIBLE_CARDS = 12;
constexpr int ARROW_WIDTH = 1;

struct strip_layout {
    struct rect label_area;
    struct rect card_area; /* the visible cards, with their seat row */
    int pitch;
    size_t first_position;
    size_t end_position;
    bool has_more_cards;
};

static int get_label_width(const struct deck_strip *strip)
{
    int width = 0;
    for (int i = 0; strip->plans != nullptr && i < strip->plan_count; i++)
        width = MAX(width, text_count_columns(strip->plans[i].label));
    return width;
}

static int count_marker_rows(const struct deck_strip *strip)
{
    return MAX(strip->plan_count, strip->deal != nullptr ? 1 : 0);
}

/* With a deal, depends only on the dealt cards, so that it reveals nothing about later ones. */
static size_t get_end_position(const struct deck_strip *strip)
{
    size_t end = strip->deck->count;
    if (strip->deal != nullptr)
        return MAX(end, strip->deal->record.game.start + strip->deal->dealt_count) +
               REUSED_CARD_COUNT;
    for (int i = 0; i < strip->plan_count; i++)
        end = MAX(end, plan_get_end(strip->plans[i].plan));
    return end;
}

/* Returns the number of cards that every variant but the narrowest must show. Without a deal, that
 * is all of them if the narrowest can. */
static int count_required_cards(const struct deck_strip *strip)
{
    const int capacity =
        card_widget_count_thumbnails_per_row(get_label_width(strip) + 2 * ARROW_WIDTH);
    if (strip->deal == nullptr && (int)strip->deck->count <= capacity)
        return (int)get_end_position(strip);
    return (int)MIN(strip->deck->count + INITIAL_DEAL_CARDS, MIN_VISIBLE_CARDS);
}

struct size_variants deck_strip_get_variants(const struct deck_strip *strip,
                                             struct extent extents[static DECK_STRIP_SIZE_COUNT])
{
    const struct size_variants cards = card_widget_get_thumbnail_variants(strip->deal != nullptr);
    const int card_count = count_required_cards(strip);
    for (size_t i = 0; i < DECK_STRIP_SIZE_COUNT; i++) {
        const int pitch = cards.extents[i].width + 1;
        const bool is_narrowest = cards.extents[i].width == cards.extents[0].width;
        extents[i] = (struct extent){cards.extents[i].height + count_marker_rows(strip),
                                     get_label_width(strip) + 2 * ARROW_WIDTH - 1 +
                                         pitch * (is_narrowest ? INITIAL_DEAL_CARDS : card_count)};
    }
    return (struct size_variants){extents, DECK_STRIP_SIZE_COUNT};
}

static size_t get_first_position(const struct deck_strip *strip, size_t capacity, size_t end)
{
    if (strip->deal == nullptr)
        return MIN(strip->focus_position, end - MIN(end, capacity));
    const size_t start = strip->deal->record.game.start;
    const size_t margin_end = start + strip->deal->dealt_count + SCROLL_MARGIN_CARDS;
    const size_t first =
        MAX(MIN(start, end - MIN(end, capacity)), margin_end - MIN(margin_end, capacity));
    return MIN(first, end - 1);
}

static struct strip_layout compute_layout(struct rect area, const struct deck_strip *strip)
{
    struct extent extents[DECK_STRIP_SIZE_COUNT];
    const size_t size = layout_choose_variant(area, deck_strip_get_variants(strip, extents));
    const struct extent card =
        card_widget_get_thumbnail_variants(strip->deal != nullptr).extents[size];
    const int margin_width = get_label_width(strip) + 2 * ARROW_WIDTH;
    const int pitch = card.width + 1;
    const size_t capacity = (size_t)MAX((area.width - margin_width + 1) / pitch, 1);
    const size_t end = get_end_position(strip);
    struct strip_layout layout = {.pitch = pitch,
                                  .first_position = get_first_position(strip, capacity, end)};
    layout.end_position = MIN(layout.first_position + capacity, end);
    layout.has_more_cards = layout.end_position < MIN(end, strip->deck->count);
    area =
        rect_centre(area, extents[size].height, margin_width + (int)MIN(capacity, end) * pitch - 1);
    layout.label_area = rect_cut_left(&area, get_label_width(strip));
    layout.card_area = rect_inset(rect_cut_top(&area, card.height), 0, ARROW_WIDTH);
    return layout;
}

static struct rect get_card_area(const struct strip_layout *layout, size_t position)
{
    if (position < layout->first_position || position >= layout->end_position)
        return (struct rect){};
    struct rect area = layout->card_area;
    area.x += (int)(position - layout->first_position) * layout->pitch;
    area.width = layout->pitch - 1;
    return area;
}

void deck_strip_set_card_origins(struct rect area, const struct deck_strip *strip,
                                 struct deal_view_model *deal)
{
    const struct strip_layout layout = compute_layout(area, strip);
    for (size_t offset = 0; offset < deal->record.card_count; offset++)
        deal->card_origins[offset] = get_card_area(&layout, deal->record.game.start + offset);
}

static void draw_card(struct rect area, const struct deck *deck, size_t position, struct card card,
                      enum background background)
{
    card_widget_draw_thumbnail(area, card, background);
    if (deck_wraps_at(deck, position))
        card_widget_draw_restart_marker(area);
}

static void draw_deal_card(struct rect area, const struct deck_strip *strip, size_t position,
                           size_t landed_count)
{
    const struct deal_view_model *deal = strip->deal;
    const size_t start = deal->record.game.start;
    const size_t first_draw = start + INITIAL_DEAL_CARDS;
    const bool is_emphasized = deal->emphasis != EMPHASIS_NONE && position >= first_draw &&
                               position < first_draw + deal->record.game.choice.draws;
    const struct card card = position % deal->deck->count < deal->visible_end_index
                                 ? deck_get_card(deal->deck, position)
                                 : (struct card){.rank = CARD_HIDDEN};
    const enum background background = is_emphasized ? emphasis_get_background(deal->emphasis)
                                       : position < start + landed_count ? BG_DEALT_CARD
                                                                         : BG_CARD;
    const struct rect marker_row = {area.y + area.height, area.x, 1, area.width};
    if (is_emphasized || (position >= start && position < start + landed_count))
        card_widget_draw_seat_row(rect_cut_bottom(&area, 1),
                                  deal->record.cards[position - start].seat);
    else if (card.rank != CARD_HIDDEN)
        canvas_fill(rect_cut_bottom(&area, 1), background);
    draw_card(area, deal->deck, position, card, background);

    if (strip->plan_count == 0 && is_emphasized)
        canvas_draw_centred(marker_row, 0, emphasis_get_style(deal->emphasis), "%s",
                            emphasis_get_marker(deal->emphasis));
    else if (strip->plan_count == 0 && position == start + landed_count)
        canvas_draw_centred(marker_row, 0, STYLE_KEY, "▲");
}

static void draw_bracket(struct rect row, const struct strip_layout *layout,
                         struct blackjack_game game, bool is_selected)
{
    const struct bracket bracket = {
        .left = (int)((long)game.start - (long)layout->first_position) * layout->pitch,
        .width = (int)choice_count_cards(game.choice) * layout->pitch - 1,
        .text_style = results_get_style(game) | (is_selected ? STYLE_BOLD : 0),
        .glyphs = is_selected ? L"┗━┛" : L"╰─╯",
    };
    bracket_draw(row, bracket, game_get_result_name(game));
}

static void draw_plan(const struct strip_layout *layout, int row_index, struct deck_strip_plan plan)
{
    struct rect row = layout->card_area;
    row.y += row.height + row_index;
    row.height = 1;
    canvas_draw_left(layout->label_area, row.y - layout->label_area.y, FG_FAINT, "%s", plan.label);
    for (size_t i = plan.plan->count > 0 ? plan_find_game(plan.plan, layout->first_position) : 0;
         i < plan.plan->count && plan.plan->games[i].start < layout->end_position; i++)
        draw_bracket(row, layout, plan.plan->games[i], i == plan.selected_index);
}

void deck_strip_draw(struct rect area, const struct deck_strip *strip)
{
    if (area.height < 1)
        return;
    const struct strip_layout layout = compute_layout(area, strip);
    struct rect arrow_area = layout.card_area;
    arrow_area.x -= ARROW_WIDTH;
    arrow_area.width += 2 * ARROW_WIDTH;
    /* The restart marker of the first card uses the same column as the left arrow. */
    if (layout.first_position > 0 && !deck_wraps_at(strip->deck, layout.first_position))
        canvas_draw_left(arrow_area, arrow_area.height / 2, STYLE_KEY, "‹");
    if (layout.has_more_cards)
        canvas_draw_right(arrow_area, arrow_area.height / 2, STYLE_KEY, "›");
    const size_t landed_count =
        strip->deal != nullptr ? hand_widget_count_landed_cards(strip->deal) : 0;
    for (size_t position = layout.first_position; position < layout.end_position; position++) {
        const struct rect card_area = get_card_area(&layout, position);
        if (strip->deal != nullptr)
            draw_deal_card(card_area, strip, position, landed_count);
        else
            draw_card(card_area, strip->deck, position, deck_get_card(strip->deck, position),
                      position >= strip->deck->count ? BG_DEALT_CARD : BG_CARD);
    }
    for (int i = 0; i < strip->plan_count; i++)
        draw_plan(&layout, i, strip->plans[i]);
}

void deck_strip_draw_heading(struct rect row, const char *title, struct rect area,
                             const struct deck_strip *strip)
{
    if (row.height < 1)
        return;
    const struct strip_layout layout = compute_layout(area, strip);
    const size_t card_count = strip->deck->count;
    const int margin = MIN(layout.label_area.x - row.x, row.width / 8);
    row = rect_inset(row, 0, margin);
    if (strip->deal != nullptr)
        card_widget_draw_seat_legend(&row);
    char text[96];
    snprintf(text, sizeof text, "%s · from card %zu of %zu", title,
             MIN(layout.first_position + 1, card_count), card_count);
    canvas_draw_left(row, 0, FG_FAINT, "%s", text_count_columns(text) < row.width ? text : title);
}
