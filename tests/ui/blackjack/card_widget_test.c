/* The drawing of a card that the next card overlaps. */
#include "ui/blackjack/widgets/card_widget.h"

#include "support/runner.h"
#include "ui/render/canvas.h"
#include "ui/render/theme.h"

/* Returns the column after the last one in which a 10 without a suit has any character. */
static int measure_drawn_width(enum card_size size, int visible_width)
{
    const struct rect extent = card_widget_get_extent(size);
    canvas_resize(extent.height, extent.width);
    canvas_begin_frame();
    card_widget_draw(
        extent, (struct card){CARD_TEN, SUIT_NONE},
        (struct card_style){.size = size, .background = BG_CARD, .visible_width = visible_width});
    const struct canvas_frame frame = canvas_get_frame();
    int drawn_width = 0;
    for (int i = 0; i < extent.height * extent.width; i++) {
        if (frame.cells[i].code != L' ')
            drawn_width = MAX(drawn_width, i % extent.width + 1);
    }
    return drawn_width;
}

START_TEST(overlap_covers_no_part_of_a_ten)
{
    const enum card_size size = (enum card_size)_i;
    theme_init_off_screen(true);
    for (int visible_width = 1; visible_width <= card_widget_get_extent(size).width;
         visible_width++) {
        const int drawn_width = measure_drawn_width(size, visible_width);
        ck_assert_int_gt(drawn_width, 0);
        ck_assert_int_le(drawn_width, visible_width);
    }
}

void add_tests(void)
{
    add_loop_test(overlap_covers_no_part_of_a_ten, 0, (int)CARD_SIZE_COUNT);
}
