#include "ui/blackjack/replay/vote_panel.h"

#include <string.h>

#include "base/macros.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/replay/explanation_text.h"
#include "ui/blackjack/widgets/result_widgets.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/slide_recorder.h"
#include "ui/render/theme.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"

constexpr int MIN_TILE_WIDTH = 14;

char vote_panel_get_letter(size_t draws)
{
    return (char)('A' + draws);
}

/* Draws "?" until the option is revealed. */
static void draw_result(struct rect area, struct blackjack_game game, bool is_revealed,
                        enum text_size size)
{
    big_text_draw_centred(area, is_revealed ? results_get_style(game) : FG_FAINT,
                          is_revealed ? results_get_short_name(game) : "?", size);
}

static void draw_totals(struct rect row, struct blackjack_game game)
{
    const struct total_text player = explain_format_total(game.choice.player_total);
    const struct total_text house = explain_format_total(game.choice.house_total);
    const int width = (int)(strlen(player.text) + strlen(" to ") + strlen(house.text));
    struct draw_cursor cursor = canvas_make_cursor(rect_centre(row, 1, width), 0, 0);
    canvas_write_text(&cursor, FG_PLAYER, player.text);
    canvas_write_text(&cursor, FG_FAINT, " to ");
    canvas_write_text(&cursor, FG_HOUSE, house.text);
}

/* The parts of one option. An empty `totals` is not drawn. */
struct option_layout {
    struct rect letter, move, totals, result;
    size_t letter_size, move_size, result_size; /* each an `enum text_size` */
};

static struct option_layout compute_tile_layout(struct rect area)
{
    struct extent letter_extents[TEXT_SIZE_COUNT], move_extents[TEXT_SIZE_COUNT],
        result_extents[TEXT_SIZE_COUNT];
    struct option_layout layout;
    LAYOUT_ROWS(area, {.max = 1},
                {&layout.letter, .variants = big_text_get_variants("W", letter_extents),
                 .preferred = 4, .weight = 3, .variant_index = &layout.letter_size},
                {.max = 1, .weight = 9},
                {&layout.move, .variants = big_text_get_variants("draw 8", move_extents),
                 .variant_index = &layout.move_size},
                {.max = 1}, {&layout.totals, .preferred = 1},
                {&layout.result, .variants = big_text_get_variants("skip", result_extents),
                 .variant_index = &layout.result_size});
    return layout;
}

static struct option_layout compute_row_layout(struct rect row)
{
    struct option_layout layout = {};
    LAYOUT_COLUMNS(row, {&layout.letter, .min = 3}, {&layout.move, .min = 9},
                   {&layout.totals, .min = MIN_TILE_WIDTH}, {&layout.result, .min = 6});
    return layout;
}

/* `verdict` is nullptr unless the vote was cast for this option. It replaces a letter in big text.
 */
static void draw_option(struct option_layout layout, struct blackjack_game game, bool is_revealed,
                        style text_style, const char *verdict)
{
    const enum text_size letter_size = (enum text_size)layout.letter_size;
    const enum text_size verdict_size =
        verdict != nullptr ? big_text_choose_size(layout.letter, verdict, letter_size) : TEXT_PLAIN;
    if (verdict_size > TEXT_PLAIN)
        big_text_draw_centred(layout.letter, text_style, verdict, verdict_size);
    else
        big_text_draw_centred(layout.letter, text_style,
                              (char[]){vote_panel_get_letter(game.choice.draws), '\0'},
                              letter_size);
    struct buffer move = {};
    explain_move(&move, game.choice);
    big_text_draw_centred(layout.move, text_style, move.bytes, (enum text_size)layout.move_size);
    buffer_free(&move);
    if (is_revealed && layout.totals.height > 0)
        draw_totals(layout.totals, game);
    draw_result(layout.result, game, is_revealed, (enum text_size)layout.result_size);
}

/* A vote is right if its choice is worth as much as the strategy's, whatever the tie-break. */
static bool is_right_choice(const struct decision *decision, size_t draws)
{
    if (decision->strategy == STRATEGY_WHOLE_DECK)
        return decision->plan_values[draws].net == decision->plan_values[decision->optimal].net;
    return decision->choices[draws].choice.result ==
           decision->choices[decision->optimal].choice.result;
}

static const char *get_title(const struct decision *decision, struct vote vote)
{
    if (vote.is_cast)
        return is_right_choice(decision, vote.draws) ? "✓ Right" : "✗ Wrong";
    return decision->strategy == STRATEGY_WHOLE_DECK ? "Best for the whole deck? Vote!"
                                                     : "Best for this game? Vote!";
}

void vote_panel_draw(struct rect area, const struct decision *decision, struct vote vote)
{
    area = panel_draw_titled(area, get_title(decision, vote));
    const int tile_width = area.width / (int)decision->count;
    const bool uses_tiles = tile_width >= MIN_TILE_WIDTH;
    const size_t first_index =
        uses_tiles ? 0 : rect_compute_scroll_offset(vote.draws, decision->count, area.height);
    for (size_t draws = first_index; draws < decision->count && area.height > 0; draws++) {
        const struct rect option = uses_tiles ? rect_inset(rect_cut_left(&area, tile_width), 0, 1)
                                              : rect_cut_top(&area, 1);
        canvas_add_click_target(
            option, (struct action_request){.action = ACTION_CLICK_ITEM, .value = draws});
        style text_style = vote.revealed_count > 0 && draws == vote.draws ? FG_ACCENT : FG_PLAIN;
        const char *verdict = nullptr;
        if (vote.is_cast && draws == vote.draws) {
            text_style = is_right_choice(decision, draws) ? FG_GOOD : FG_BAD;
            verdict = is_right_choice(decision, draws) ? "right" : "wrong";
        } else if (vote.is_cast && draws == decision->optimal) {
            text_style = FG_OPTIMAL;
        }
        draw_option(uses_tiles ? compute_tile_layout(option) : compute_row_layout(option),
                    decision->choices[draws], draws < vote.revealed_count, text_style, verdict);
    }
}

static bool is_forced_loss(const struct decision *decision)
{
    for (size_t draws = 0; draws < decision->count; draws++) {
        if (decision->choices[draws].choice.result != RESULT_LOSS)
            return false;
    }
    return true;
}

static void append_choice(struct buffer *out, const struct decision *decision, size_t draws)
{
    buffer_format(out, "%c: ", vote_panel_get_letter(draws));
    explain_move(out, decision->choices[draws].choice);
    buffer_append(out, ". ");
}

void vote_panel_append_caption(struct buffer *out, const struct game_record *record,
                               struct vote vote)
{
    const struct decision *decision = &record->decision;
    if (vote.revealed_count == 0) {
        explain_initial_deal(out, record);
        if (!slide_recorder_is_recording())
            buffer_format(out, " Vote with A %s %c, or a click.", decision->count > 2 ? "to" : "or",
                          vote_panel_get_letter(MIN(decision->count, VOTE_KEY_COUNT) - 1));
        return;
    }
    if (vote.is_cast)
        buffer_format(out, "%s. ", get_title(decision, vote));
    append_choice(out, decision, vote.draws);
    explain_result(out, record);
    if (vote.is_cast && is_forced_loss(decision))
        buffer_append(out, " Every choice loses.");
    if (!vote.is_cast || vote.draws == decision->optimal)
        return;
    buffer_format(out, " %c does ", vote_panel_get_letter(decision->optimal));
    if (is_right_choice(decision, vote.draws))
        buffer_append(out, "as well, and is the prognosticator's choice.");
    else
        buffer_append(out, decision->strategy == STRATEGY_WHOLE_DECK ? "better over the whole deck."
                                                                     : "better in this game.");
}
