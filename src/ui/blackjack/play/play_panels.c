#include "ui/blackjack/play/play_panels.h"

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/replay/explanation_text.h"
#include "ui/blackjack/play/choice_panel.h"
#include "ui/blackjack/widgets/odds_panel.h"
#include "ui/blackjack/widgets/result_widgets.h"
#include "ui/render/canvas.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/ending.h"
#include "ui/widgets/panel.h"

struct size_variants play_panels_get_variants(struct extent extents[static PLAY_PANEL_SIZE_COUNT])
{
    static const int row_counts[PLAY_PANEL_SIZE_COUNT] = {3, 4, 5};
    for (size_t i = 0; i < PLAY_PANEL_SIZE_COUNT; i++)
        extents[i] = panel_measure((struct extent){row_counts[i], 0});
    return (struct size_variants){extents, PLAY_PANEL_SIZE_COUNT};
}

static void draw_result_panel(struct rect area, const struct play_scene *scene)
{
    static const char *const headlines[] = {"You lose", "A tie", "You win!"};
    if (!scene->shows_current) {
        panel_draw_titled(area, "The house plays");
        return;
    }
    const struct blackjack_game game = scene->current.record.game;
    const char *headline =
        game.counted ? headlines[game.choice.result - RESULT_LOSS] : "Not counted";
    struct buffer text = {};
    explain_result(&text, &scene->current.record);
    const struct rect content = panel_draw_titled(area, "");
    const struct rect title_row = {area.y, content.x, 1, content.width};
    const bool fits_title_row = text_count_columns(text.bytes) <= content.width;
    const style text_style = results_get_style(game) | STYLE_BOLD;
    if (fits_title_row) {
        canvas_draw_centred(title_row, 0, FG_PLAIN, "%s", text.bytes);
        big_text_draw_centred(content, text_style, headline,
                              big_text_choose_size(content, headline, TEXT_SMALL));
    } else {
        canvas_draw_left(title_row, 0, text_style, "%s", headline);
        canvas_draw_paragraph(content, FG_PLAIN, text.bytes);
    }
    canvas_add_click_target(area, (struct action_request){.action = ACTION_OPEN});
    buffer_free(&text);
}

static void draw_peeked_hand(struct rect row, const struct game_preview *peek, enum seat seat)
{
    const struct hand hand = preview_get_hand(peek, seat);
    const bool is_known = seat == SEAT_PLAYER ? preview_shows_deal(peek) : peek->is_complete;
    struct buffer cards = {};
    for (size_t i = 0; i < hand.count; i++)
        buffer_format(&cards, " %s", card_get_rank_label(hand.cards[i].rank));
    buffer_append(&cards, is_known ? "" : " ?");
    const style seat_style = (seat == SEAT_PLAYER ? FG_PLAYER : FG_HOUSE) | STYLE_BOLD;
    struct draw_cursor cursor = canvas_make_cursor(row, 0, 0);
    canvas_write_format(&cursor, seat_style, "%-6s", seat == SEAT_PLAYER ? "you" : "house");
    if (is_known)
        canvas_write_format(&cursor, seat_style, "%2d %s", hand.total.points,
                            hand.total.bust ? "bust" : "");
    else
        canvas_write_text(&cursor, seat_style, " ? ");
    canvas_write_truncated(&cursor, FG_PLAIN, cards.bytes);
    buffer_free(&cards);
}

static void draw_peek_panel(struct rect area, const struct game_preview *peek, bool is_next_deal)
{
    static const char *const verbs[] = {"loses", "ties", "wins"};
    struct buffer title = {};
    buffer_append(&title, is_next_deal ? "The next deal" : "A game from ");
    if (!is_next_deal)
        card_append_name(&title, peek->record.cards[0].card);
    const struct rect content = panel_draw_titled(area, title.bytes);
    buffer_free(&title);
    draw_peeked_hand(rect_get_row(content, 0), peek, SEAT_PLAYER);
    draw_peeked_hand(rect_get_row(content, 1), peek, SEAT_HOUSE);
    const struct blackjack_game game = peek->record.game;
    if (!peek->is_complete)
        canvas_draw_left(content, 2, FG_FAINT, "Needs a hidden card.");
    else if (!game.counted)
        canvas_draw_left(content, 2, FG_FAINT, "It would not count.");
    else
        canvas_draw_left(content, 2, results_get_style(game) | STYLE_BOLD, "Standing %s.",
                         verbs[game.choice.result - RESULT_LOSS]);
}

/* Returns the content area with its title row, in which the odds panels draw their own heading. */
static struct rect draw_untitled_panel(struct rect area)
{
    struct rect content = panel_draw_titled(area, "");
    content.y--;
    content.height++;
    return content;
}

static void draw_side_panel(struct rect area, const struct play_scene *scene, struct odds odds)
{
    const struct visible_state *visible = scene->play->visible;
    const bool is_peek_elsewhere =
        scene->selection.has_peek &&
        !(scene->has_next && scene->selection.peek_index == scene->next.record.game.start);
    if (scene->deal.shows_result && !scene->shows_current)
        panel_draw_titled(area, "");
    else if (odds.status == ODDS_KNOWN)
        odds_panel_draw_odds(draw_untitled_panel(area), odds);
    else if (is_peek_elsewhere)
        draw_peek_panel(area, &scene->peek, false);
    else if (scene->has_next && (scene->selection.has_peek || preview_shows_deal(&scene->next)))
        draw_peek_panel(area, &scene->next, true);
    else if (scene->has_next || !scene->current.is_complete)
        odds_panel_draw_unseen(draw_untitled_panel(area), visible);
    else
        canvas_draw_paragraph(panel_draw_titled(area, "The next deal"), FG_PLAIN,
                              "None: the last game.");
}

static void draw_notice(struct rect area, const struct play_notice *notice)
{
    constexpr int TEXT_WIDTH = 40;
    canvas_add_click_target(area, (struct action_request){.action = ACTION_OPEN});
    if (notice->heading.length > 0)
        ending_draw_banner(area, ENDING_WIN, notice->heading.bytes);
    else
        canvas_draw_paragraph(
            rect_inset(panel_draw_titled(rect_centre(area, area.height, TEXT_WIDTH), ""), 0, 1),
            STYLE_HEADING, notice->text.bytes);
}

void play_panels_draw(struct rect area, const struct play_scene *scene)
{
    const struct play_state *play = scene->play;
    if (play->phase == PHASE_NOTICE) {
        draw_notice(area, &play->notice);
        return;
    }
    const struct odds odds =
        scene->selection.shows_odds
            ? evaluator_get_odds(&play->evaluator, scene->current.record.game.start,
                                 play->visible->draw_count)
            : (struct odds){.status = ODDS_UNFINISHED};
    const bool has_side_panel = play->visible->game_limit != 1;
    const int side_width = odds.status == ODDS_KNOWN ? 30 : 22;
    struct rect main_area, side_area;
    if (has_side_panel)
        LAYOUT_COLUMNS(area, {&main_area, .min = 27, .preferred = 46, .max = 60, .weight = 2},
                       {.min = 1, .max = 2}, {&side_area, .min = side_width, .max = 44});
    else
        LAYOUT_COLUMNS(area, {&main_area, .max = 46});
    if (play->phase == PHASE_RESULT)
        draw_result_panel(main_area, scene);
    else
        choice_panel_draw(main_area, scene);
    if (has_side_panel)
        draw_side_panel(side_area, scene, odds);
}
