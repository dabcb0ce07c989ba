#include "ui/blackjack/practice_pictures.h"

#include <stdint.h>

#include "practice/blackjack/card_scene.h"
#include "ui/blackjack/widgets/card_row.h"
#include "ui/blackjack/widgets/card_widget.h"
#include "ui/blackjack/widgets/hand_widget.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"

/* A row of thumbnails, with one line above it and `footer_height` lines below. */
struct thumbnail_row {
    struct rect first; /* the area of card `first_position` */
    size_t first_position;
};

static struct rect get_thumbnail_area(struct thumbnail_row row, size_t position)
{
    row.first.x += (int)(position - row.first_position) * (row.first.width + 1);
    return row.first;
}

static struct rect get_footer_row(struct rect thumbnail, int index)
{
    return (struct rect){thumbnail.y + thumbnail.height + index, thumbnail.x, 1, thumbnail.width};
}

/* Draws the cards from `first_position` on. If `is_answered`, the game's cards show their seats. */
static struct thumbnail_row draw_thumbnails(struct rect area, const struct card_scene *scene,
                                            size_t first_position, int footer_height,
                                            bool is_answered)
{
    const int count = (int)(scene->card_count - first_position);
    const struct size_variants sizes = card_widget_get_thumbnail_variants(false);
    const struct rect limit = {.height = area.height - 1 - footer_height,
                               .width = (area.width + 1) / count - 1};
    const struct extent extent = sizes.extents[layout_choose_variant(limit, sizes)];
    area = rect_centre(area, 1 + extent.height + footer_height, (extent.width + 1) * count - 1);
    const struct thumbnail_row row = {{area.y + 1, area.x, extent.height, extent.width},
                                      first_position};
    const struct game_record *record = &scene->record;
    for (size_t i = first_position; i < scene->card_count; i++) {
        const size_t offset = (i + scene->card_count - record->game.start) % scene->card_count;
        const bool is_dealt = is_answered && offset < record->card_count;
        const struct rect thumbnail = get_thumbnail_area(row, i);
        card_widget_draw_thumbnail(thumbnail, scene->cards[i], is_dealt ? BG_HIGHLIGHT : BG_CARD);
        if (is_dealt)
            card_widget_draw_seat_row(get_footer_row(thumbnail, 0), record->cards[offset].seat);
    }
    return row;
}

static struct deal_view_model build_deal(const struct card_scene *scene, bool is_answered)
{
    return (struct deal_view_model){
        .record = scene->record,
        .dealt_count = is_answered ? scene->record.card_count : INITIAL_DEAL_CARDS,
        .visible_end_index = SIZE_MAX,
    };
}

static void draw_one_hand(struct rect area, const struct deal_view_model *deal, enum seat seat)
{
    /* The layout is for two hands side by side, so one hand has the width of both. */
    const struct rect doubled = {area.y, area.x, area.height, 3 * area.width / 2};
    struct hand_layout layout = hand_widget_compute_layout(doubled, HANDS_SIDE_BY_SIDE);
    const struct rect hand = layout.areas[seat];
    layout.areas[SEAT_PLAYER] = layout.areas[SEAT_HOUSE] = (struct rect){};
    layout.areas[seat] = rect_centre(area, hand.height, hand.width);
    hand_widget_draw(layout, deal);
}

void practice_pictures_draw_totals(struct rect area, const void *scene, bool is_answered)
{
    const struct deal_view_model deal = build_deal(scene, true);
    const struct hand hand = game_record_get_hand(&deal.record, SEAT_PLAYER, deal.dealt_count);
    if (is_answered)
        draw_one_hand(area, &deal, SEAT_PLAYER);
    else
        card_row_draw(area, hand.cards, (int)hand.count);
}

/* Draws the cards after the deal, and returns the area above them, for the hands. */
static struct rect draw_next_cards(struct rect area, const struct card_scene *scene,
                                   bool is_answered)
{
    struct rect hand_area, next_area;
    LAYOUT_ROWS(area, {&hand_area, .min = 3, .preferred = 5, .max = 16, .weight = 2}, {.max = 2},
                {&next_area, .min = 3, .preferred = 4, .max = 10, .drop_priority = 1});
    if (next_area.height > 0) {
        const struct rect first =
            draw_thumbnails(next_area, scene, INITIAL_DEAL_CARDS, 1, is_answered).first;
        canvas_draw_left((struct rect){first.y - 1, first.x, 1, area.width / 2}, 0, FG_FAINT,
                         "The next cards");
    }
    return hand_area;
}

void practice_pictures_draw_house(struct rect area, const void *scene, bool is_answered)
{
    const struct deal_view_model deal = build_deal(scene, is_answered);
    draw_one_hand(draw_next_cards(area, scene, is_answered), &deal, SEAT_HOUSE);
}

void practice_pictures_draw_draws(struct rect area, const void *scene, bool is_answered)
{
    struct deal_view_model deal = build_deal(scene, is_answered);
    deal.shows_result = is_answered;
    hand_widget_draw_side_by_side(draw_next_cards(area, scene, is_answered), &deal);
}

static struct thumbnail_row draw_numbered_deck(struct rect area, const struct card_scene *scene,
                                               int footer_height, bool is_answered)
{
    const struct thumbnail_row row = draw_thumbnails(area, scene, 0, footer_height, is_answered);
    struct rect legend_row = {row.first.y + row.first.height + footer_height + 1, area.x, 1,
                              area.width};
    if (is_answered && rect_contains(area, legend_row.y, area.x))
        card_widget_draw_seat_legend(&legend_row);
    for (size_t i = 0; i < scene->card_count; i++) {
        const struct rect thumbnail = get_thumbnail_area(row, i);
        canvas_draw_centred(get_footer_row(thumbnail, -thumbnail.height - 1), 0,
                            i == scene->record.game.start ? STYLE_KEY : FG_PLAIN, "%zu", i + 1);
    }
    return row;
}

void practice_pictures_draw_next_game(struct rect area, const void *scene, bool is_answered)
{
    const struct card_scene *cards = scene;
    const struct thumbnail_row row = draw_numbered_deck(area, cards, 1, is_answered);
    const size_t position =
        is_answered ? game_get_end(cards->record.game) : cards->record.game.start;
    if (position < cards->card_count)
        canvas_draw_centred(get_footer_row(get_thumbnail_area(row, position), 0), 0, STYLE_KEY,
                            "▲");
}

void practice_pictures_draw_table(struct rect area, const void *scene, bool is_answered)
{
    const struct card_scene *cards = scene;
    const struct blackjack_game game = cards->record.game;
    const int label_width = rect_cut_left(&area, (int)sizeof "best").width;
    const struct thumbnail_row row = draw_numbered_deck(area, cards, 2, is_answered);
    const struct rect first_cell = get_footer_row(row.first, 1);
    canvas_draw_left((struct rect){first_cell.y, first_cell.x - label_width, 1, label_width}, 0,
                     FG_PLAIN, "best");
    for (size_t i = game.start; i < cards->card_count; i++) {
        const struct rect cell = get_footer_row(get_thumbnail_area(row, i), 1);
        canvas_fill(cell, i == game.start                          ? BG_HIGHLIGHT
                          : is_answered && i == game_get_end(game) ? BG_ALTERNATIVE
                                                                   : BG_PANEL);
        canvas_draw_centred(cell, 0, STYLE_HEADING, "%s",
                            i == game.start && !is_answered ? "?"
                                                            : format_net(cards->best_nets[i]).text);
    }
}
