/* Draws one card: with pips or a court figure if it has a suit, otherwise with a large number. */
#ifndef UI_BLACKJACK_WIDGETS_CARD_WIDGET_H
#define UI_BLACKJACK_WIDGETS_CARD_WIDGET_H

#include "games/blackjack/deck/card.h"
#include "games/blackjack/engine/game_record.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"

constexpr size_t THUMBNAIL_SIZE_COUNT = 6;

enum card_size {
    CARD_SIZE_TINY,        /* 3 rows by 5 columns */
    CARD_SIZE_SMALL,       /* 5 by 7 */
    CARD_SIZE_NORMAL,      /* 7 by 9 */
    CARD_SIZE_MEDIUM,      /* 9 by 13 */
    CARD_SIZE_LARGE,       /* 11 by 15 */
    CARD_SIZE_EXTRA_LARGE, /* 13 by 17 */
    CARD_SIZE_HUGE,        /* 16 by 21 */
    CARD_SIZE_GIANT,       /* 21 by 29 */
};
constexpr size_t CARD_SIZE_COUNT = CARD_SIZE_GIANT + 1;

/* A variant's index is its `enum card_size`. */
struct size_variants card_widget_get_variants(void);
struct rect card_widget_get_extent(enum card_size size);

struct card_style {
    enum card_size size;
    enum background background;
    int visible_width;      /* columns not covered by the next card */
    bool overlaps_previous; /* adds a line at the left edge */
    int ace_value;          /* shown in a corner, unless 0 */
};

/* Draws `card` at the top left corner of `origin`. A hidden card is drawn face down. */
void card_widget_draw(struct rect origin, struct card card, struct card_style card_style);

/* The sizes of a thumbnail, which is a small upright card for the deck strip. */
struct size_variants card_widget_get_thumbnail_variants(bool has_seat_row);

/* Returns how many of the narrowest thumbnails fit across the screen, less `margin_width`. */
int card_widget_count_thumbnails_per_row(int margin_width);

/* Draws "Y" or "H" in the colour of `seat`. `row` is the one below a thumbnail. */
void card_widget_draw_seat_row(struct rect row, enum seat seat);

/* Explains those two letters at the right of `*row`, and removes their columns from it. */
void card_widget_draw_seat_legend(struct rect *row);

/* Fills `area`, which excludes the seat row. A single row under 3 columns wide omits the suit. */
void card_widget_draw_thumbnail(struct rect area, struct card card, enum background background);

/* Draws "↻" to the left of `thumbnail`, for a card at which the deck restarts. */
void card_widget_draw_restart_marker(struct rect thumbnail);

/* Returns the column distance between the left edges of `card_count` cards in `area`. It is less
 * than the card width if they must overlap. */
int card_widget_compute_pitch(struct rect area, enum card_size size, int card_count);

#endif
