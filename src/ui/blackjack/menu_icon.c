#include "ui/blackjack/menu_icon.h"

#include "games/blackjack/deck/card.h"
#include "ui/blackjack/widgets/card_widget.h"
#include "ui/render/layout.h"

void blackjack_menu_icon_draw(struct rect area)
{
    static const struct card cards[] = {
        {CARD_ACE, SUIT_SPADES}, {RANK_KING, SUIT_HEARTS}, {5, SUIT_CLUBS}};
    constexpr int CARD_COUNT = COUNT_OF(cards);
    const struct rect limit = {.height = area.height, .width = (area.width - 2) / CARD_COUNT};
    const enum card_size size =
        (enum card_size)layout_choose_variant(limit, card_widget_get_variants());
    const struct rect extent = card_widget_get_extent(size);
    struct rect card_areas[CARD_COUNT];
    LAYOUT_COLUMNS(rect_centre(area, extent.height, area.width),
                   {&card_areas[0], .min = extent.width}, {.min = 1},
                   {&card_areas[1], .min = extent.width}, {.min = 1, .max = 3},
                   {&card_areas[2], .min = extent.width});
    for (int i = 0; i < CARD_COUNT; i++)
        card_widget_draw(card_areas[i], cards[i],
                         (struct card_style){
                             .size = size,
                             .background = i + 1 == CARD_COUNT ? BG_HIGHLIGHT : BG_CARD,
                             .visible_width = extent.width,
                         });
}
