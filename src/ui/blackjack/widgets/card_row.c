#include "ui/blackjack/widgets/card_row.h"

#include <stddef.h>

#include "base/macros.h"
#include "ui/blackjack/widgets/card_widget.h"
#include "ui/blackjack/widgets/deck_strip.h"
#include "ui/render/theme.h"

static bool can_fit_cards(struct rect area, enum card_size size, int card_count)
{
    const struct rect extent = card_widget_get_extent(size);
    return extent.height <= area.height &&
           card_widget_compute_pitch(area, size, card_count) >= extent.width * 3 / 4;
}

void card_row_draw(struct rect area, const struct card *cards, int card_count)
{
    enum card_size size = CARD_SIZE_GIANT;
    while (size > CARD_SIZE_TINY && !can_fit_cards(area, size, card_count))
        size--;
    const struct rect extent = card_widget_get_extent(size);
    const int pitch = card_widget_compute_pitch(area, size, card_count);
    area = rect_centre(area, extent.height, (card_count - 1) * pitch + extent.width);
    for (int i = 0; i < card_count; i++, area.x += pitch)
        card_widget_draw(
            area, cards[i],
            (struct card_style){
                .size = size,
                .background = BG_CARD,
                .visible_width = i + 1 < card_count ? MIN(pitch, extent.width) : extent.width,
                .overlaps_previous = i > 0 && pitch <= extent.width,
            });
}

/* Draws `deck` in one row, at the largest thumbnail size that fits. Returns false if none does. */
static bool draw_thumbnails(struct rect area, const struct deck *deck)
{
    const int card_count = (int)deck->count;
    const struct rect limit = {.height = area.height, .width = (area.width + 1) / card_count - 1};
    const struct size_variants sizes = card_widget_get_thumbnail_variants(false);
    const struct extent extent = sizes.extents[layout_choose_variant(limit, sizes)];
    if (extent.width > limit.width || extent.height > limit.height)
        return false;
    area = rect_centre(area, extent.height, (extent.width + 1) * card_count - 1);
    for (size_t i = 0; i < deck->count; i++, area.x += extent.width + 1)
        card_widget_draw_thumbnail((struct rect){area.y, area.x, extent.height, extent.width},
                                   deck_get_card(deck, i), BG_CARD);
    return true;
}

void card_row_draw_deck(struct rect area, const struct deck *deck)
{
    struct card cards[32];
    if (deck->count > COUNT_OF(cards) || !can_fit_cards(area, CARD_SIZE_SMALL, (int)deck->count)) {
        if (draw_thumbnails(area, deck))
            return;
        deck_strip_draw(area, &(struct deck_strip){.deck = deck});
        return;
    }
    for (size_t i = 0; i < deck->count; i++)
        cards[i] = deck_get_card(deck, i);
    card_row_draw(area, cards, (int)deck->count);
}
