#include "ui/blackjack/widgets/result_widgets.h"

#include <stdio.h>
#include <string.h>

#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/round.h"
#include "ui/blackjack/widgets/card_widget.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/selection.h"

style results_get_style(struct blackjack_game game)
{
    static const style styles[] = {FG_BAD, FG_PLAIN, FG_GOOD};
    return game.counted ? styles[game.choice.result - RESULT_LOSS] : FG_FAINT;
}

const char *results_get_short_name(struct blackjack_game game)
{
    return game.counted ? game_get_result_name(game) : "skip";
}

const char *results_get_symbol(struct blackjack_game game)
{
    static const char *const symbols[] = {"L", "T", "W"};
    return game.counted ? symbols[game.choice.result - RESULT_LOSS] : "-";
}

static void draw_result_symbol(struct draw_cursor *cursor, const struct plan *plan, size_t index,
                               size_t finished_count)
{
    if (index < finished_count)
        canvas_write_text(cursor, results_get_style(plan->games[index]) | STYLE_BOLD,
                          results_get_symbol(plan->games[index]));
    else
        canvas_write_text(cursor, FG_FAINT, "·");
}

void results_draw_strip(struct draw_cursor *cursor, const struct plan *plan, size_t finished_count,
                        size_t total_count, size_t focus_index)
{
    /* Scrolls by half the capacity at a time, so that most steps do not move the strip. */
    const size_t capacity = (size_t)MAX(canvas_get_remaining_width(cursor) / 2 - 1, 2);
    const size_t focus_end = MIN(focus_index + 1, total_count);
    const size_t scroll_step = capacity / 2;
    const size_t first_index = focus_end <= capacity ? 0
                                                     : (focus_end - capacity + scroll_step - 1) /
                                                           scroll_step * scroll_step;
    if (first_index > 0)
        canvas_write_text(cursor, FG_FAINT, "‹");
    for (size_t i = first_index; i < MIN(total_count, first_index + capacity); i++, cursor->x++)
        draw_result_symbol(cursor, plan, i, finished_count);
    if (first_index + capacity < total_count)
        canvas_write_text(cursor, FG_FAINT, "›");
}

/* A multiple of 5, so that a game's number is easy to count. Each game has two columns, and each
 * end has two for a scroll marker. */
static size_t count_grid_columns(int width)
{
    return (size_t)MAX((width - 4) / 2 / 5 * 5, 1);
}

int results_measure_grid_height(int width, size_t game_count)
{
    const size_t column_count = count_grid_columns(width);
    return (int)MIN((game_count + column_count - 1) / column_count,
                    (size_t)canvas_get_area().height);
}

void results_draw_grid(struct rect area, const struct plan *plan, size_t finished_count)
{
    const size_t column_count = MIN(count_grid_columns(area.width), plan->count);
    const size_t page_size = column_count * (size_t)area.height;
    const size_t first_index = MIN(finished_count, plan->count - 1) / page_size * page_size;
    const size_t visible_count = MIN(page_size, plan->count - first_index);
    area = rect_centre(area, area.height, 2 * (int)column_count + 3);
    for (size_t i = 0; i < visible_count; i++) {
        struct draw_cursor cursor =
            canvas_make_cursor(area, (int)(i / column_count), 2 + 2 * (int)(i % column_count));
        if (first_index + i == finished_count)
            canvas_write_text(&cursor, FG_ACCENT, "●");
        else
            draw_result_symbol(&cursor, plan, first_index + i, finished_count);
    }
    if (first_index > 0)
        canvas_draw_left(area, 0, FG_FAINT, "‹");
    if (first_index + visible_count < plan->count)
        canvas_draw_right(area, area.height - 1, FG_FAINT, "›");
}

void results_draw_tally(struct rect area, struct tally tally)
{
    const struct {
        const char *label;
        size_t count;
        style text_style;
    } counters[] = {{"won", tally.wins, FG_GOOD},
                    {"lost", tally.losses, FG_BAD},
                    {"tied", tally.ties, FG_PLAIN}};
    const int width = area.width / (int)COUNT_OF(counters);
    char text[24];
    snprintf(text, sizeof text, "%zu", MAX(tally.wins, MAX(tally.losses, tally.ties)));
    memset(text, '8', strlen(text)); /* measure with the widest digit */
    const enum text_size size = big_text_choose_size(
        (struct rect){.height = area.height - 1, .width = width * 4 / 5}, text, TEXT_HUGE);
    for (size_t i = 0; i < COUNT_OF(counters); i++) {
        snprintf(text, sizeof text, "%zu", counters[i].count);
        big_text_draw_statistic(rect_cut_left(&area, width), counters[i].text_style, text,
                                counters[i].label, size);
    }
}

/* Draws the cards of `seat` as thumbnails, or else as plain ranks. */
static void draw_hand(struct rect area, const struct game_record *record, enum seat seat,
                      bool has_thumbnails)
{
    const struct hand hand = game_record_get_hand(record, seat, record->card_count);
    const int pitch = has_thumbnails ? 4 : 3;
    for (size_t i = 0; i < hand.count && area.width >= pitch; i++) {
        struct rect cell = rect_cut_left(&area, pitch);
        if (area.width < pitch && i + 1 < hand.count)
            canvas_draw_left(cell, 0, FG_FAINT, "+%zu", hand.count - i);
        else if (has_thumbnails)
            card_widget_draw_thumbnail(rect_cut_left(&cell, 3), hand.cards[i], BG_DEALT_CARD);
        else
            canvas_draw_left(cell, 0, seat == SEAT_PLAYER ? FG_PLAYER : FG_HOUSE, "%s",
                             card_get_rank_label(hand.cards[i].rank));
    }
}

/* Each column spans the header and all rows. A dropped column is empty. */
struct table_columns {
    struct rect index, draws, player, house, result;
    struct rect cards[2]; /* indexed by seat */
};

static struct table_columns compute_columns(struct rect area, size_t game_count)
{
    constexpr int MARKER_WIDTH = 2;
    constexpr int MIN_HAND_WIDTH = 12;
    constexpr int MAX_HAND_WIDTH = 32;
    struct table_columns columns;
    LAYOUT_COLUMNS(
        area, {&columns.index, .min = MARKER_WIDTH + MAX(text_count_digits(game_count), 2)},
        {&columns.draws, .min = 5, .max = 7, .drop_priority = 1},
        {&columns.player, .min = 4, .max = 6}, {&columns.house, .min = 6, .max = 8},
        {.min = 1, .max = 3}, {&columns.result, .min = 6, .max = 8}, {.min = 1, .drop_priority = 2},
        {&columns.cards[SEAT_PLAYER], .min = MIN_HAND_WIDTH, .preferred = 18, .max = MAX_HAND_WIDTH,
         .drop_priority = 2},
        {&columns.cards[SEAT_HOUSE], .min = MIN_HAND_WIDTH, .preferred = 18, .max = MAX_HAND_WIDTH,
         .drop_priority = 2});
    return columns;
}

/* Whether a hand's column has room for six thumbnails. */
static bool fits_thumbnails(const struct table_columns *columns)
{
    constexpr int MIN_WIDTH = 24;
    return columns->cards[SEAT_HOUSE].width >= MIN_WIDTH;
}

static void draw_header(const struct table_columns *columns)
{
    canvas_draw_right(columns->index, 0, FG_FAINT, "game");
    if (columns->draws.width > 0)
        canvas_draw_right(columns->draws, 0, FG_FAINT, "draw");
    canvas_draw_right(columns->player, 0, FG_FAINT, "you");
    canvas_draw_right(columns->house, 0, FG_FAINT, "house");
    canvas_draw_left(columns->result, 0, FG_FAINT, "result");
    if (columns->cards[SEAT_PLAYER].width > 0) {
        canvas_draw_left(columns->cards[SEAT_PLAYER], 0, FG_PLAYER, "your cards");
        canvas_draw_left(columns->cards[SEAT_HOUSE], 0, FG_HOUSE, "the house's");
    }
}

static void draw_game_row(const struct table_columns *columns, int row, struct results_table table,
                          size_t index)
{
    const struct blackjack_game game = table.plan->games[index];
    const style bold = index == table.selected_index ? STYLE_BOLD : 0;
    if (index == table.marked_index)
        canvas_draw_left(rect_inset(columns->index, 0, 1), row, STYLE_OPTIMAL, "◆");
    canvas_draw_right(columns->index, row, bold, "%zu", index + 1);
    if (columns->draws.width > 0)
        canvas_draw_right(columns->draws, row, bold, "%u", game.choice.draws);
    canvas_draw_right(columns->player, row, FG_PLAYER | bold, "%d", game.choice.player_total);
    canvas_draw_right(columns->house, row, FG_HOUSE | bold, "%d", game.choice.house_total);
    canvas_draw_left(columns->result, row, results_get_style(game) | bold, "%s",
                     results_get_short_name(game));
    struct game_record record;
    game_record_init(&record, table.rule_tables, table.deck, game);
    for (enum seat seat = SEAT_PLAYER; seat <= SEAT_HOUSE; seat++)
        draw_hand(rect_get_row(columns->cards[seat], row), &record, seat, fits_thumbnails(columns));
}

void results_draw_table(struct rect area, struct results_table table)
{
    const struct plan *plan = table.plan;
    const struct table_columns columns = compute_columns(area, plan->count);
    draw_header(&columns);
    rect_cut_top(&area, 1);
    rect_cut_left(&area, columns.index.x - area.x);

    /* Thumbnails in adjacent rows would look merged, so they are separated by blank rows. */
    const int pitch = fits_thumbnails(&columns) ? 2 : 1;
    const int visible_count = (area.height + pitch - 1) / pitch;
    const size_t first_index =
        rect_compute_scroll_offset(table.selected_index, plan->count, visible_count);
    for (int i = 0; i < visible_count && first_index + (size_t)i < plan->count; i++) {
        const size_t index = first_index + (size_t)i;
        selection_begin_row(area, i * pitch, table.click_value_offset + index,
                            table.has_focus && index == table.selected_index);
        draw_game_row(&columns, 1 + i * pitch, table, index);
    }
    selection_draw_scroll_arrows(area, first_index > 0,
                                 first_index + (size_t)visible_count < plan->count);
}

int results_measure_table_height(int width, size_t game_count)
{
    const struct table_columns columns =
        compute_columns((struct rect){.height = 1, .width = width}, game_count);
    const int row_count = (int)MIN(game_count, (size_t)canvas_get_area().height);
    return fits_thumbnails(&columns) ? 2 * row_count + 1 : row_count + 1;
}
