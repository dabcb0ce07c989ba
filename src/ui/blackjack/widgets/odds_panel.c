#include "ui/blackjack/widgets/odds_panel.h"

#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"
#include "base/percent.h"
#include "base/text.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/engine/game_result.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/theme.h"

void odds_panel_draw_unseen(struct rect area, const struct visible_state *visible)
{
    const struct unseen_cards unseen = visible_state_count_unseen(visible);
    if (unseen.total == 0) {
        canvas_draw_left(area, 0, STYLE_HEADING, "No unseen cards");
        return;
    }
    canvas_draw_left(rect_cut_top(&area, 1), 0, STYLE_HEADING, "%zu unseen card%s", unseen.total,
                     text_get_plural_suffix(unseen.total));
    struct rect columns[CARD_TEN];
    struct layout_slot slots[CARD_TEN];
    for (int value = CARD_ACE; value <= CARD_TEN; value++) {
        const int width = MAX(text_count_digits(unseen.counts[value]), 1 + (value == CARD_TEN));
        slots[value - CARD_ACE] = (struct layout_slot){
            &columns[value - CARD_ACE], .min = width + (value > CARD_ACE), .max = width + 5};
    }
    if (!layout_split_columns(area, slots, COUNT_OF(slots)))
        return;
    for (int value = CARD_ACE; value <= CARD_TEN; value++) {
        const struct rect column = columns[value - CARD_ACE];
        canvas_draw_right(column, 0, FG_FAINT, "%s", card_get_rank_label((uint8_t)value));
        canvas_draw_right(column, 1, FG_PLAIN, "%zu", unseen.counts[value]);
    }
}

static void draw_probability_bar(struct rect area, struct outcome_probabilities chances)
{
    const int win_width = (int)(chances.win * area.width + 0.5);
    const int win_and_tie_width = (int)((chances.win + chances.tie) * area.width + 0.5);
    for (int row = 0; row < area.height; row++) {
        struct draw_cursor cursor = canvas_make_cursor(area, row, 0);
        canvas_write_repeated(&cursor, FG_GOOD, "█", win_width);
        canvas_write_repeated(&cursor, FG_FAINT, "─", win_and_tie_width - win_width);
        canvas_write_repeated(&cursor, FG_BAD, "▒", area.width - win_and_tie_width);
    }
}

static void draw_move_odds(struct rect area, const char *name, struct outcome_probabilities chances,
                           bool is_optimal)
{
    const style text_style = is_optimal ? STYLE_OPTIMAL : FG_PLAIN;
    const struct rect row = rect_cut_top(&area, 1);
    canvas_draw_left(row, 0, text_style, "%s%s", name, is_optimal ? " ★" : "");
    canvas_draw_right(row, 0, text_style, "%3d%% %3d%% %3d%% %5s",
                      percent_round(chances.win, chances.tie + chances.loss == 0),
                      percent_round(chances.tie, chances.win + chances.loss == 0),
                      percent_round(chances.loss, chances.win + chances.tie == 0),
                      format_expected_net(odds_compute_expected_net(chances)).text);
    draw_probability_bar(area, chances);
}

void odds_panel_draw_odds(struct rect area, struct odds odds)
{
    constexpr int MAX_WIDTH = 36;
    area.width = MIN(area.width, MAX_WIDTH);
    canvas_draw_right(rect_cut_top(&area, 1), 0, FG_FAINT, "%4s %4s %4s %5s", "win", "tie", "loss",
                      "net");
    const int move_height = area.height / 2;
    draw_move_odds(rect_cut_top(&area, move_height), "Stand", odds.stand, !odds.should_hit);
    if (odds.may_hit)
        draw_move_odds(rect_cut_top(&area, move_height), "Hit", odds.hit, odds.should_hit);
}
