#include "ui/blackjack/replay/choice_list.h"

#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/replay/explanation_text.h"
#include "ui/blackjack/replay/vote_panel.h"
#include "ui/blackjack/widgets/result_widgets.h"
#include "ui/core/key_bindings.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/theme.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

constexpr int BIG_ROW_HEIGHT = 3;
constexpr int MAX_PLAIN_WIDTH = 46;

/* Each column spans the header and all rows. A dropped column is empty. */
struct choice_columns {
    struct rect letter, move, cards, player, house, result, net, star;
};

static struct choice_columns compute_columns(struct rect area, const struct decision *decision)
{
    int net_width = 0;
    for (size_t i = 0; decision->strategy == STRATEGY_WHOLE_DECK && i < decision->count; i++)
        net_width =
            MAX(MAX(net_width, 4), 1 + (int)strlen(format_net(decision->plan_values[i].net).text));
    struct choice_columns columns;
    LAYOUT_COLUMNS(area, {.min = 1, .max = 2}, {&columns.letter, .min = 1},
                   {&columns.move, .min = 3},
                   {&columns.cards, .min = 7, .max = 14, .weight = 3, .drop_priority = 1},
                   {&columns.player, .min = 4, .max = 6}, {&columns.house, .min = 6, .max = 8},
                   {.min = 1, .max = 3}, {&columns.result, .min = 6},
                   {&columns.net, .min = net_width}, {&columns.star, .min = 2}, {.min = 1});
    return columns;
}

/*
 * Lists the player's draws. If they exceed `width`, shows only the last card, which distinguishes
 * this choice from the previous one.
 */
static void draw_drawn_cards(struct draw_cursor *cursor, style text_style, const struct deck *deck,
                             struct blackjack_game game, int width)
{
    struct buffer cards = {};
    for (unsigned i = 0; i < game.choice.draws; i++)
        buffer_format(
            &cards, " %s",
            card_get_rank_label(deck_get_card(deck, game.start + INITIAL_DEAL_CARDS + i).rank));
    const char *text = buffer_get_text(&cards);
    const bool draws_fit = (int)cards.length < width;
    if (draws_fit || game.choice.draws == 0) {
        canvas_write_format(cursor, text_style, " %-*s", width - 1, text);
    } else {
        canvas_write_format(cursor, text_style, "  +%-*s", width - 3, strrchr(text, ' ') + 1);
    }
    buffer_free(&cards);
}

static void draw_header(const struct choice_columns *columns)
{
    struct rect label_area = columns->letter;
    label_area.width += columns->move.width;
    canvas_draw_left(label_area, 0, FG_FAINT, "draw");
    if (columns->cards.width > 0)
        canvas_draw_left(columns->cards, 0, FG_FAINT, "  takes");
    canvas_draw_right(columns->player, 0, FG_FAINT, "you");
    canvas_draw_right(columns->house, 0, FG_FAINT, "house");
    canvas_draw_left(columns->result, 0, FG_FAINT, "result");
    if (columns->net.width > 0)
        canvas_draw_right(columns->net, 0, FG_FAINT, "net");
}

static void draw_plain_choice(const struct choice_columns *columns, int row,
                              const struct deck *deck, const struct decision *decision,
                              size_t draws)
{
    const struct blackjack_game game = decision->choices[draws];
    const style bold = draws == decision->optimal ? STYLE_BOLD : 0;
    canvas_draw_right(columns->move, row, bold, "%u", game.choice.draws);
    if (columns->cards.width > 0) {
        struct draw_cursor cursor = canvas_make_cursor(columns->cards, row, 0);
        draw_drawn_cards(&cursor, bold, deck, game, columns->cards.width);
    }
    canvas_draw_right(columns->player, row, FG_PLAYER | bold, "%d", game.choice.player_total);
    canvas_draw_right(columns->house, row, FG_HOUSE | bold, "%d", game.choice.house_total);
    canvas_draw_left(columns->result, row, results_get_style(game) | bold, "%s",
                     results_get_short_name(game));
    if (columns->net.width > 0)
        canvas_draw_right(columns->net, row, bold, "%s",
                          format_net(decision->plan_values[draws].net).text);
    if (draws == decision->optimal)
        canvas_draw_right(columns->star, row, STYLE_HEADING, "★");
}

static void draw_plain_rows(struct rect area, const struct deck *deck,
                            const struct game_record *record, bool is_lettered)
{
    const struct decision *decision = &record->decision;
    const int choice_count = (int)decision->count;
    const int pitch = 2 * choice_count < area.height ? 2 : 1;
    const struct choice_columns columns = compute_columns(area, decision);
    draw_header(&columns);
    rect_cut_top(&area, 1);
    const size_t selected_index = record->game.choice.draws;
    const size_t first_index =
        rect_compute_scroll_offset(selected_index, decision->count, area.height);
    for (int i = 0; i < MIN(choice_count, area.height); i++) {
        const size_t draws = first_index + (size_t)i;
        const int row = i * pitch;
        if (draws == decision->optimal)
            canvas_fill(rect_get_row(area, row), BG_HIGHLIGHT);
        selection_begin_row(area, row, draws, draws == selected_index);
        if (is_lettered)
            canvas_draw_left(columns.letter, 1 + row, STYLE_KEY, "%c",
                             vote_panel_get_letter(draws));
        draw_plain_choice(&columns, 1 + row, deck, decision, draws);
    }
    selection_draw_scroll_arrows(area, first_index > 0,
                                 first_index + (size_t)area.height < decision->count);
}

/* Returns false if a row of big text does not fit in `area`. `cards` also has the totals. */
static bool compute_big_columns(struct rect area, bool is_lettered, struct choice_columns *columns)
{
    return LAYOUT_COLUMNS(
        area, {.min = 2, .max = 3}, {&columns->letter, .min = is_lettered ? 6 : 0},
        {&columns->move, .min = big_text_measure("draw 8", TEXT_SMALL).width + 2, .max = 28},
        {&columns->cards, .min = 11, .max = 16},
        {&columns->result, .min = big_text_measure("skip", TEXT_SMALL).width + 2, .max = 20},
        {&columns->star, .min = 2});
}

static void draw_big_choice(struct rect area, const struct deck *deck,
                            const struct decision *decision, size_t draws, bool is_lettered)
{
    const struct blackjack_game game = decision->choices[draws];
    struct choice_columns columns;
    compute_big_columns(area, is_lettered, &columns);
    if (draws == decision->optimal)
        canvas_draw_left(columns.star, 1, STYLE_HEADING, "★");
    if (is_lettered)
        big_text_draw_left(columns.letter, FG_ACCENT, (char[]){vote_panel_get_letter(draws), '\0'},
                           TEXT_SMALL);
    struct buffer move = {};
    explain_move(&move, game.choice);
    big_text_draw_left(columns.move, FG_PLAIN, move.bytes, TEXT_SMALL);
    buffer_free(&move);
    big_text_draw_left(columns.result, results_get_style(game), results_get_short_name(game),
                       TEXT_SMALL);

    canvas_draw_left(columns.cards, 0, FG_PLAYER, "you %s",
                     explain_format_total(game.choice.player_total).text);
    canvas_draw_left(columns.cards, 1, FG_HOUSE, "house %s",
                     explain_format_total(game.choice.house_total).text);
    struct draw_cursor cursor = canvas_make_cursor(columns.cards, 2, 0);
    if (decision->strategy == STRATEGY_WHOLE_DECK) {
        canvas_write_format(&cursor, FG_PLAIN, "net %s",
                            format_net(decision->plan_values[draws].net).text);
    } else if (draws > 0) {
        canvas_write_text(&cursor, FG_FAINT, "takes");
        draw_drawn_cards(&cursor, FG_PLAIN, deck, game, canvas_get_remaining_width(&cursor));
    }
}

static void draw_big_rows(struct rect area, const struct deck *deck,
                          const struct game_record *record, bool is_lettered)
{
    const struct decision *decision = &record->decision;
    const int pitch = area.height / (int)decision->count;
    for (size_t draws = 0; draws < decision->count; draws++) {
        struct rect rows = rect_cut_top(&area, pitch);
        rows = rect_cut_bottom(&rows, BIG_ROW_HEIGHT);
        if (draws == decision->optimal)
            canvas_fill(rows, BG_HIGHLIGHT);
        if (draws == decision->optimal && pitch > BIG_ROW_HEIGHT)
            panel_draw_top_margin(rows, BG_HIGHLIGHT);
        canvas_add_click_target(
            rows, (struct action_request){.action = ACTION_CLICK_ITEM, .value = draws});
        selection_begin_row(rows, 1, draws, draws == record->game.choice.draws);
        draw_big_choice(rows, deck, decision, draws, is_lettered);
    }
}

void choice_list_draw(struct rect area, const struct deck *deck, const struct game_record *record,
                      bool is_lettered)
{
    const struct decision *decision = &record->decision;
    const int choice_count = (int)decision->count;
    const bool is_big = choice_count * BIG_ROW_HEIGHT < area.height &&
                        compute_big_columns(area, is_lettered, &(struct choice_columns){});
    if (!is_big)
        LAYOUT_COLUMNS(area, {&area, .max = MAX_PLAIN_WIDTH});
    const int row_height = is_big ? BIG_ROW_HEIGHT : 1;
    const int header_height = is_big ? 0 : 1;
    /* Either every row has a gap, or none has. */
    const bool has_gaps = header_height + choice_count * (row_height + 1) + 1 <= area.height;
    const int list_height = header_height + choice_count * (row_height + has_gaps);
    struct rect rows, optimal_row, scope_row;
    LAYOUT_ROWS(area, {.max = is_big && !has_gaps ? 1 : 0},
                {&rows, .min = 2, .preferred = list_height},
                {.max = has_gaps && !is_big ? 0 : 1, .weight = 2}, {&optimal_row, .min = 1},
                {&scope_row, .max = 1});
    (is_big ? draw_big_rows : draw_plain_rows)(rows, deck, record, is_lettered);

    struct buffer move = {};
    if (is_lettered)
        buffer_format(&move, "%c, ", vote_panel_get_letter(decision->optimal));
    explain_move(&move, decision->choices[decision->optimal].choice);
    canvas_draw_left(optimal_row, 0, STYLE_OPTIMAL, "★ optimal: %s", move.bytes);
    buffer_free(&move);
    if (scope_row.height > 0)
        canvas_draw_left(scope_row, 0, FG_FAINT, "%s",
                         decision->strategy == STRATEGY_WHOLE_DECK ? "net: won less lost from here"
                                                                   : "  for this game alone");
}
