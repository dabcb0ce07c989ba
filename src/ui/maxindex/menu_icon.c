#include "ui/maxindex/menu_icon.h"

#include "base/macros.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"

void maxindex_menu_icon_draw(struct rect area)
{
    constexpr int TILE_COUNT = 4;
    constexpr int MAXIMUM_INDEX = 2;
    const int pitch = MIN(area.height * 4 / 3 + 2, (area.width + 1) / TILE_COUNT);
    area = rect_centre(area, area.height, TILE_COUNT * pitch - 1);
    for (int i = 0; i < TILE_COUNT; i++) {
        const struct rect tile = {area.y, area.x + i * pitch, area.height, pitch - 1};
        const bool is_maximum = i == MAXIMUM_INDEX;
        const char *label = is_maximum ? "9" : "?";
        const struct rect interior = rect_inset(tile, 1, 1 + tile.width / 16);
        panel_draw_tile(tile, is_maximum ? BG_HIGHLIGHT : BG_CARD_BACK);
        big_text_draw_centred(interior, is_maximum ? FG_PLAIN : FG_PATTERN, label,
                              big_text_choose_size(interior, label, TEXT_GIANT));
    }
}
