#include "ui/blackjack/widgets/hand_widget.h"

#include <stdio.h>

#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/engine/round.h"
#include "ui/render/animation.h"
#include "ui/render/canvas.h"
#include "ui/render/theme.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/box.h"
#include "ui/widgets/panel.h"

constexpr int HAND_GAP_COLUMNS = 2;

/* The label column has the name, the total and one badge. */
static const struct {
    enum text_size total_size;
    int width;
} labels[CARD_SIZE_COUNT] = {
    {TEXT_PLAIN, 7},         {TEXT_SMALL, 9},         {TEXT_MEDIUM, 13}, {TEXT_MEDIUM, 14},
    {TEXT_MEDIUM_LARGE, 17}, {TEXT_MEDIUM_LARGE, 17}, {TEXT_LARGE, 25},  {TEXT_LARGE, 25},
};

/* The positions in one hand: its dealt cards, then its previewed draws. */
struct hand_slots {
    size_t offsets[GAME_MAX_CARDS]; /* indices into `record.cards` */
    int card_count;
    int slot_count; /* `card_count`, plus one if there is a "stand" slot */
    struct rect first_area;
    int pitch;
};

struct size_variants hand_widget_get_variants(enum hand_arrangement arrangement)
{
    static struct extent extents[HANDS_STACKED + 1][CARD_SIZE_COUNT];
    for (enum card_size size = CARD_SIZE_TINY; size <= CARD_SIZE_GIANT; size++) {
        const struct rect card = card_widget_get_extent(size);
        const int width = labels[size].width + 3 * card.width - 1;
        extents[arrangement][size] =
            arrangement == HANDS_STACKED
                ? (struct extent){2 * card.height + 1, width}
                : (struct extent){card.height, 2 * width + HAND_GAP_COLUMNS};
    }
    return SIZE_VARIANTS(extents[arrangement]);
}

struct hand_layout hand_widget_compute_layout(struct rect area, enum hand_arrangement arrangement)
{
    struct hand_layout layout = {.card_size = (enum card_size)layout_choose_variant(
                                     area, hand_widget_get_variants(arrangement))};
    const struct rect card = card_widget_get_extent(layout.card_size);
    struct rect *player = &layout.areas[SEAT_PLAYER];
    struct rect *house = &layout.areas[SEAT_HOUSE];
    if (arrangement == HANDS_STACKED) {
        LAYOUT_ROWS(area, {house, .min = card.height}, {.preferred = 1, .max = 2},
                    {player, .min = card.height});
    } else {
        const int max_width = labels[layout.card_size].width + 5 * (card.width + 1);
        LAYOUT_COLUMNS(rect_centre(area, MIN(card.height, area.height), area.width),
                       {player, .max = max_width}, {.min = HAND_GAP_COLUMNS},
                       {house, .max = max_width});
    }
    return layout;
}

/* A card travels again if it moves to another game or another seat. */
static double track_card(const struct deal_view_model *deal, size_t offset)
{
    const size_t start = deal->record.game.start;
    const struct animation_id id = {"hand card", start + offset, (int)offset};
    return animation_track(id, 2 * (int64_t)start + deal->record.cards[offset].seat, -1).progress;
}

size_t hand_widget_count_landed_cards(const struct deal_view_model *deal)
{
    size_t landed_count = deal->dealt_count;
    /* Every card is tracked, so that the whole sequence is scheduled in one frame. */
    for (size_t offset = deal->dealt_count; offset-- > 0;) {
        if (track_card(deal, offset) < 1)
            landed_count = offset;
    }
    return landed_count;
}

bool hand_widget_has_landed(const struct deal_view_model *deal)
{
    return hand_widget_count_landed_cards(deal) == deal->dealt_count;
}

static enum emphasis get_emphasis(const struct deal_view_model *deal, enum seat seat, int index)
{
    return seat == SEAT_PLAYER && index >= CARDS_DEALT_PER_HAND ? deal->emphasis : EMPHASIS_NONE;
}

static struct hand_slots compute_slots(struct hand_layout layout,
                                       const struct deal_view_model *deal, enum seat seat)
{
    const bool has_preview =
        seat == SEAT_PLAYER ? deal->emphasis != EMPHASIS_NONE : deal->previews_house_draws;
    const size_t end_offset = has_preview ? deal->record.card_count
                                          : MIN(MAX(deal->dealt_count, (size_t)INITIAL_DEAL_CARDS),
                                                deal->record.card_count);
    struct hand_slots slots = {.first_area = card_widget_get_extent(layout.card_size)};
    for (size_t offset = 0; offset < MAX(end_offset, deal->dealt_count); offset++) {
        if (deal->record.cards[offset].seat == seat)
            slots.offsets[slots.card_count++] = offset;
    }
    slots.slot_count = slots.card_count + (has_preview && seat == SEAT_PLAYER &&
                                           deal->emphasis != EMPHASIS_PREVIEW &&
                                           slots.card_count == CARDS_DEALT_PER_HAND);
    struct rect area = layout.areas[seat];
    rect_cut_left(&area, labels[layout.card_size].width);
    slots.first_area.y = area.y;
    slots.first_area.x = area.x;
    slots.pitch = card_widget_compute_pitch(area, layout.card_size, slots.slot_count);
    return slots;
}

static struct rect get_slot_area(const struct hand_slots *slots, int index)
{
    struct rect area = slots->first_area;
    area.x += index * slots->pitch;
    return area;
}

static void draw_status(struct draw_cursor cursor, const struct deal_view_model *deal,
                        enum seat seat, struct hand_total total)
{
    const enum blackjack_result result = deal->record.game.choice.result;
    const bool shows_result = deal->shows_result && hand_widget_has_landed(deal);
    if (shows_result && result == RESULT_TIE)
        panel_draw_badge(&cursor, BG_DEALT_CARD, "TIE");
    else if (shows_result && (result == RESULT_WIN) == (seat == SEAT_PLAYER))
        panel_draw_badge(&cursor, seat == SEAT_PLAYER ? BG_PLAYER : BG_HOUSE,
                         seat == SEAT_PLAYER ? "WIN" : "WINS");
    else if (total.bust)
        panel_draw_badge(&cursor, BG_ALERT, "BUST");
    else if (total.soft)
        canvas_write_text(&cursor, FG_FAINT, "soft");
}

static void draw_label(struct hand_layout layout, const struct deal_view_model *deal,
                       enum seat seat, const struct hand *hand)
{
    const style seat_style = (seat == SEAT_PLAYER ? FG_PLAYER : FG_HOUSE) | STYLE_BOLD;
    const enum text_size total_size = labels[layout.card_size].total_size;
    struct rect column = layout.areas[seat];
    column.width = labels[layout.card_size].width;
    column.height = card_widget_get_extent(layout.card_size).height;
    struct rect name_row, total_area, status_row;
    LAYOUT_ROWS(column, {&name_row, .min = 1}, {.max = 1},
                {&total_area, .min = big_text_measure("", total_size).height}, {.max = 1},
                {&status_row, .min = 1});
    canvas_draw_left(name_row, 0, seat_style, seat == SEAT_PLAYER ? "YOU" : "HOUSE");
    if (hand->count == 0)
        return;
    char total[16];
    snprintf(total, sizeof total, "%d", hand->total.points);
    big_text_draw_left(total_area, seat_style, total, total_size);
    draw_status(canvas_make_cursor(status_row, 0, 0), deal, seat, hand->total);
}

/* Outlines a draw that is not dealt yet, with `label` and, unless it is empty, `detail`. */
static void draw_slot(struct rect area, enum emphasis emphasis, const char *label,
                      const char *detail)
{
    const style text_style = emphasis == EMPHASIS_NONE ? FG_FAINT : emphasis_get_style(emphasis);
    canvas_fill(area, BG_TABLE);
    const struct rect interior =
        box_draw(area, text_style & STYLE_FG_MASK,
                 emphasis == EMPHASIS_OPTIMAL ? OUTLINE_HEAVY : OUTLINE_LIGHT);
    if (emphasis == EMPHASIS_OPTIMAL)
        canvas_draw_centred(area, 0, text_style, "%s", emphasis_get_marker(emphasis));
    const bool shows_detail = *detail != '\0' && interior.height > 1;
    canvas_draw_centred(area, area.height / 2 - shows_detail, text_style, "%s", label);
    if (shows_detail)
        canvas_draw_centred(area, area.height / 2 + 1, text_style, "%s", detail);
}

/* Omits text that extends past `visible_width`, because a partly covered number is misleading. */
static void draw_previewed_card(struct rect area, int visible_width,
                                const struct deal_view_model *deal, size_t offset,
                                enum emphasis emphasis)
{
    const struct dealt_card *dealt = &deal->record.cards[offset];
    if (deal->record.game.start + offset >= deal->visible_end_index ||
        dealt->card.rank == CARD_HIDDEN) {
        draw_slot(area, emphasis, dealt->card.rank == CARD_HIDDEN ? "?" : "draw", "");
        return;
    }
    char name[16];
    char total[16];
    snprintf(name, sizeof name, "%s%s", card_get_rank_label(dealt->card.rank),
             card_get_suit_symbol(dealt->card.suit));
    snprintf(total, sizeof total, "→ %d", dealt->total.points);
    const int name_end = (area.width + text_count_columns(name)) / 2;
    const int total_end = (area.width + text_count_columns(total)) / 2;
    draw_slot(area, emphasis, name_end <= visible_width ? name : "",
              total_end <= visible_width ? total : "");
}

static void draw_hand(struct hand_layout layout, const struct deal_view_model *deal, enum seat seat)
{
    const struct hand hand =
        game_record_get_hand(&deal->record, seat, hand_widget_count_landed_cards(deal));
    const struct hand_slots slots = compute_slots(layout, deal, seat);
    draw_label(layout, deal, seat, &hand);
    for (int i = 0; i < slots.slot_count; i++) {
        const struct rect area = get_slot_area(&slots, i);
        const enum emphasis emphasis = get_emphasis(deal, seat, i);
        const int visible_width =
            i + 1 < slots.slot_count ? MIN(slots.pitch, area.width) : area.width;
        if (i < (int)hand.count) {
            card_widget_draw(area, hand.cards[i],
                             (struct card_style){
                                 .size = layout.card_size,
                                 .background = emphasis_get_background(emphasis),
                                 .visible_width = visible_width,
                                 .overlaps_previous = i > 0 && slots.pitch <= area.width,
                                 .ace_value = hand.ace_values[i],
                             });
        } else if (i >= slots.card_count) {
            draw_slot(area, emphasis, "stand", "");
        } else if (i < CARDS_DEALT_PER_HAND) {
            canvas_fill(area, BG_TABLE);
            box_draw(area, FG_PATTERN, OUTLINE_DASHED);
        } else if (slots.offsets[i] >= deal->dealt_count) {
            draw_previewed_card(area, visible_width, deal, slots.offsets[i], emphasis);
        }
    }
}

static void draw_moving_card(struct hand_layout layout, const struct deal_view_model *deal,
                             size_t offset)
{
    const struct dealt_card *dealt = &deal->record.cards[offset];
    const double progress = track_card(deal, offset);
    if (progress <= 0 || deal->card_origins[offset].width == 0 ||
        layout.areas[dealt->seat].height == 0)
        return;
    const struct hand_slots slots = compute_slots(layout, deal, dealt->seat);
    const int index = (int)game_record_get_hand(&deal->record, dealt->seat, offset).count;
    struct rect area = animation_interpolate_rect(deal->card_origins[offset],
                                                  get_slot_area(&slots, index), progress);
    area.y = MIN(area.y, canvas_get_area().height - area.height);
    area.x = MIN(area.x, canvas_get_area().width - area.width);
    card_widget_draw(
        area, dealt->card,
        (struct card_style){
            .size = layout.card_size,
            .background = emphasis_get_background(get_emphasis(deal, dealt->seat, index)),
            .visible_width = area.width,
        });
}

void hand_widget_draw(struct hand_layout layout, const struct deal_view_model *deal)
{
    for (enum seat seat = SEAT_PLAYER; seat <= SEAT_HOUSE; seat++) {
        if (layout.areas[seat].height > 0)
            draw_hand(layout, deal, seat);
    }
    const size_t landed_count = hand_widget_count_landed_cards(deal);
    if (landed_count < deal->dealt_count)
        draw_moving_card(layout, deal, landed_count);
}

void hand_widget_draw_side_by_side(struct rect area, const struct deal_view_model *deal)
{
    hand_widget_draw(hand_widget_compute_layout(area, HANDS_SIDE_BY_SIDE), deal);
}
