#include "ui/blackjack/replay/table_layout.h"

#include "base/macros.h"
#include "games/blackjack/engine/game_record.h"
#include "ui/blackjack/widgets/card_widget.h"
#include "ui/render/layout.h"
#include "ui/widgets/panel.h"

/* The choice panel's size for a title, four choices in big text, and the optimal one. */
constexpr struct extent BIG_CHOICE_PANEL = {14, 62};

/* Widens a hand that is too long for its half of `area`, so that every rank stays visible. */
static void fit_long_hands(struct hand_layout *hands, struct rect area,
                           const struct game_record *record)
{
    const int card_width = card_widget_get_extent(hands->card_size).width;
    const int three_card_width =
        hand_widget_get_variants(HANDS_STACKED).extents[hands->card_size].width;
    struct layout_slot slots[2];
    for (enum seat seat = SEAT_PLAYER; seat <= SEAT_HOUSE; seat++) {
        const int card_count = (int)game_record_get_hand(record, seat, record->card_count).count;
        slots[seat] = (struct layout_slot){&hands->areas[seat],
                                           .min = three_card_width - 2 * card_width + card_count,
                                           .preferred = hands->areas[seat].width};
    }
    if (MAX(slots[0].min - slots[0].preferred, slots[1].min - slots[1].preferred) > 0)
        LAYOUT_COLUMNS(rect_centre(area, hands->areas[SEAT_PLAYER].height, area.width),
                       slots[SEAT_PLAYER], {.min = 1}, slots[SEAT_HOUSE]);
}

/* Stacks the panels if only that leaves the choices enough columns for big text. */
static void split_panels(struct table_layout *layout)
{
    const struct rect area = layout->panels;
    const bool allows_big_text = area.height >= BIG_CHOICE_PANEL.height;
    LAYOUT_COLUMNS(area,
                   {&layout->choice_panel, .min = 36,
                    .preferred = allows_big_text ? BIG_CHOICE_PANEL.width : 44,
                    .max = allows_big_text ? 96 : 58, .weight = 2},
                   {.min = 1, .max = 2}, {&layout->score_panel, .min = 21, .max = 72});
    const int score_height = panel_measure((struct extent){.height = 1}).height;
    if (layout->choice_panel.width < BIG_CHOICE_PANEL.width &&
        area.width >= BIG_CHOICE_PANEL.width &&
        area.height > BIG_CHOICE_PANEL.height + score_height)
        LAYOUT_ROWS(area,
                    {&layout->choice_panel, .min = BIG_CHOICE_PANEL.height, .weight = 2,
                     .max = LAYOUT_UNBOUNDED},
                    {.min = 1},
                    {&layout->score_panel, .min = score_height, .max = score_height + 6});
}

static struct table_layout compute_arrangement(struct rect area, const struct deck_strip *strip,
                                               enum hand_arrangement arrangement)
{
    struct extent extents[DECK_STRIP_SIZE_COUNT];
    struct table_layout layout;
    struct rect hands;
    LAYOUT_ROWS(
        area, {.max = 1}, {&layout.strip_heading, .preferred = 1},
        {&layout.strip, .variants = deck_strip_get_variants(strip, extents), .preferred = 4},
        {.max = 1},
        {&hands, .variants = hand_widget_get_variants(arrangement), .preferred = 5, .weight = 3},
        {.preferred = 1}, {&layout.panels, .min = 6, .preferred = 7, .max = 23, .weight = 4},
        {.preferred = 1});
    layout.hands = hand_widget_compute_layout(hands, arrangement);
    if (arrangement == HANDS_SIDE_BY_SIDE)
        fit_long_hands(&layout.hands, hands, &strip->deal->record);
    split_panels(&layout);
    return layout;
}

struct table_layout table_layout_compute(struct rect area, const struct deck_strip *strip)
{
    const struct table_layout side_by_side = compute_arrangement(area, strip, HANDS_SIDE_BY_SIDE);
    const struct table_layout stacked = compute_arrangement(area, strip, HANDS_STACKED);
    return stacked.hands.card_size > side_by_side.hands.card_size ? stacked : side_by_side;
}
