#include "ui/blackjack/lessons/tree_view.h"

#include <stdio.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/replay/explanation_text.h"
#include "ui/blackjack/widgets/card_widget.h"
#include "ui/blackjack/widgets/result_widgets.h"
#include "ui/render/canvas.h"
#include "ui/render/glyph_fallback.h"
#include "ui/render/layout.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

constexpr int LABEL_WIDTH = 8;
constexpr int NET_WIDTH = 10;
/* The columns of " 12 ─┬ draw 1 loss ". With fewer, a game is drawn as "12┬ 1W". */
constexpr int FULL_GAME_WIDTH = 19;
constexpr int MAX_GAME_WIDTH = 28;

/* The same in big text, in which a game is drawn as "12 ┬ DRAW 1 W". */
constexpr int BIG_TEXT_HEIGHT = 3;
constexpr int BIG_NODE_WIDTH = 11;
constexpr int BIG_MOVE_WIDTH = 28; /* of "draw 20" */
constexpr int BIG_RESULT_WIDTH = 6;
constexpr int BIG_GAME_WIDTH = BIG_NODE_WIDTH + BIG_MOVE_WIDTH + BIG_RESULT_WIDTH + 6;
constexpr int BIG_NET_WIDTH = 17;

struct tree_layout {
    struct rect rows;
    int row_pitch;
    int game_width;
    size_t first_row;
    bool is_big; /* only if the tree does not scroll */
};

static bool is_repeat_shown(const struct tree_view *view)
{
    return view->stage >= TREE_STAGE_REPEAT;
}

static enum background get_start_background(const struct tree_view *view, size_t start,
                                            enum background fallback)
{
    if (is_repeat_shown(view) && start == view->tree->repeated_start)
        return BG_HIGHLIGHT;
    return view->stage == TREE_STAGE_REUSE && plan_tree_count_visits(view->tree, start) > 1
               ? BG_ALTERNATIVE
               : fallback;
}

/* Draws the cards that fit, with best[i] below each one whose subtree is reused. */
static void draw_deck(struct rect area, const struct tree_view *view)
{
    const struct solver *solver = &view->tree->solver;
    const size_t card_count = solver->deck->count;
    const int card_height = area.height - 2;
    const int pitch =
        MAX(MIN((area.width - LABEL_WIDTH + 1) / (int)card_count, MAX(card_height + 3, 5)), 3);
    area = rect_centre(area, area.height, LABEL_WIDTH + pitch * (int)card_count);
    const struct rect labels = rect_cut_left(&area, LABEL_WIDTH);
    canvas_draw_left(labels, 0, FG_FAINT, "i");
    canvas_draw_left(labels, 1 + card_height / 2, FG_FAINT, "card");
    if (view->stage == TREE_STAGE_REUSE)
        canvas_draw_left(labels, labels.height - 1, STYLE_HEADING, "best[i]");
    for (size_t i = rect_compute_scroll_offset(
             is_repeat_shown(view) ? MIN(view->tree->repeated_start, card_count - 1) : 0,
             card_count, area.width / pitch);
         i < card_count && area.width >= pitch - 1; i++) {
        struct rect column = rect_cut_left(&area, pitch);
        column.width = pitch - 1;
        const enum background background = get_start_background(view, i, BG_TABLE);
        canvas_fill(rect_get_row(column, 0), background);
        canvas_draw_centred(rect_cut_top(&column, 1), 0, FG_PLAIN, "%zu", i + 1);
        card_widget_draw_thumbnail(rect_cut_top(&column, card_height),
                                   deck_get_card(solver->deck, i), BG_CARD);
        if (view->stage != TREE_STAGE_REUSE)
            continue;
        canvas_fill(column, background);
        canvas_draw_centred(
            column, 0, STYLE_HEADING, "%s",
            background != BG_TABLE ? format_net(solver_get_best_value(solver, i).net).text : "·");
    }
}

/* Returns the cells of one game at `line`, which counts screen rows from the top of the tree. The
 * result is empty if that line is scrolled out of view. */
static struct rect get_game_area(const struct tree_layout *layout, size_t depth, int line)
{
    const struct rect rows = layout->rows;
    return rect_intersect(rows,
                          (struct rect){rows.y + line - (int)layout->first_row * layout->row_pitch,
                                        rows.x + (int)depth * layout->game_width, 1, rows.width});
}

static bool is_compact(const struct tree_layout *layout)
{
    return layout->game_width < FULL_GAME_WIDTH;
}

static int get_branch_column(const struct tree_layout *layout)
{
    if (layout->is_big)
        return BIG_NODE_WIDTH + 1;
    return is_compact(layout) ? 2 : 5;
}

/* Returns `width` columns for big text, centred on the row of `cursor`, and moves past them. */
static struct rect take_big_text_area(struct draw_cursor *cursor, int width)
{
    cursor->x += width;
    return (struct rect){cursor->y - BIG_TEXT_HEIGHT / 2, cursor->x - width, BIG_TEXT_HEIGHT,
                         width};
}

/* Draws the card at which a game starts, and returns the cursor after it. */
static struct draw_cursor draw_node(struct rect area, const struct tree_layout *layout,
                                    const struct tree_view *view, size_t start)
{
    char label[32];
    snprintf(label, sizeof label, "%*zu", layout->is_big ? 0 : 2, start + 1);
    struct draw_cursor cursor = canvas_make_cursor(area, 0, 0);
    const enum background background = get_start_background(view, start, BG_DEALT_CARD);
    if (background == BG_HIGHLIGHT)
        canvas_move_hidden_caret(&cursor);
    if (layout->is_big) {
        const struct rect box = take_big_text_area(&cursor, BIG_NODE_WIDTH);
        canvas_fill(box, background);
        panel_draw_top_margin(box, background);
        big_text_draw_centred(box, FG_PLAIN, label, TEXT_SMALL);
    } else if (is_compact(layout)) {
        canvas_write_on_background(&cursor, background, STYLE_HEADING, label);
    } else {
        panel_draw_badge(&cursor, background, label);
    }
    return cursor;
}

static void draw_move_and_result(struct draw_cursor *cursor, const struct tree_layout *layout,
                                 struct blackjack_game game, style move_style)
{
    const style result_style = results_get_style(game);
    struct buffer move = {};
    explain_move(&move, game.choice);
    if (layout->is_big) {
        big_text_draw_left(take_big_text_area(cursor, BIG_MOVE_WIDTH), move_style, move.bytes,
                           TEXT_SMALL);
        big_text_draw_centred(take_big_text_area(cursor, BIG_RESULT_WIDTH), result_style,
                              results_get_symbol(game), TEXT_SMALL);
    } else if (is_compact(layout)) {
        canvas_write_format(cursor, move_style, "%u", game.choice.draws);
        canvas_write_text(cursor, result_style, results_get_symbol(game));
    } else {
        canvas_write_format(cursor, move_style, "%-6s ", move.bytes);
        canvas_write_text(cursor, result_style, results_get_short_name(game));
    }
    buffer_free(&move);
}

static void draw_choice(struct rect area, const struct tree_layout *layout,
                        const struct tree_view *view, const struct plan_edge *edge,
                        bool is_highlighted)
{
    const struct blackjack_game game = edge->game;
    const style line_style = is_highlighted ? STYLE_OPTIMAL : FG_FAINT;
    struct draw_cursor cursor = canvas_make_cursor(area, 0, get_branch_column(layout));
    if (game.choice.draws == 0) {
        cursor = draw_node(area, layout, view, game.start);
        canvas_write_repeated(&cursor, line_style, "─", !is_compact(layout));
    }
    canvas_write_text(&cursor, line_style,
                      game.choice.draws == 0 ? (edge->is_last_choice ? "─" : "┬")
                                             : (edge->is_last_choice ? "╰" : "├"));
    canvas_write_text(&cursor, line_style, is_highlighted ? "▶" : " ");

    draw_move_and_result(&cursor, layout, game, is_highlighted ? STYLE_OPTIMAL : FG_PLAIN);
    const int gap_width = area.x + layout->game_width - cursor.x - 1;
    if (game_get_end(game) < view->tree->solver.deck->count && gap_width > 1) {
        canvas_write_text(&cursor, FG_PLAIN, " ");
        canvas_write_repeated(&cursor, line_style, "─", gap_width);
    }
}

static void draw_net(const struct tree_layout *layout, const struct tree_view *view, int line,
                     long net, const struct plan_edge *edge)
{
    const struct rect area = get_game_area(layout, view->tree->depth, line);
    if (area.height == 0 || view->depth < view->tree->depth)
        return;
    const bool is_optimal = edge->is_optimal && view->stage >= TREE_STAGE_OPTIMAL;
    const bool is_greedy = edge->is_greedy && view->stage >= TREE_STAGE_GREEDY;
    const style text_style = is_optimal ? STYLE_OPTIMAL : is_greedy ? STYLE_HEADING : FG_PLAIN;
    const char *label = is_optimal ? " ★ best" : is_greedy ? " greedy" : "";
    struct draw_cursor cursor = canvas_make_cursor(area, 0, 0);
    if (layout->is_big)
        big_text_draw_centred(
            take_big_text_area(&cursor, BIG_NET_WIDTH - text_count_columns(" ★ best")), text_style,
            format_net(net).text, TEXT_SMALL);
    else
        canvas_write_format(&cursor, text_style, "%2s", format_net(net).text);
    canvas_write_text(&cursor, text_style, label);
}

/* Draws the stored value of the game after `edge` in place of its subtree. */
static void draw_reused_value(const struct tree_layout *layout, const struct tree_view *view,
                              struct plan_edge edge)
{
    const size_t start = game_get_end(edge.game);
    const int line = (int)edge.row * layout->row_pitch;
    const struct rect area = get_game_area(layout, edge.depth + 1, line);
    if (area.height == 0)
        return;
    const long value = solver_get_best_value(&view->tree->solver, start).net;
    struct draw_cursor cursor = draw_node(area, layout, view, start);
    if (!is_compact(layout))
        canvas_write_format(&cursor, STYLE_HEADING, " best[%zu]", start + 1);
    canvas_write_text(&cursor, STYLE_HEADING, " = ");
    if (layout->is_big)
        big_text_draw_left(take_big_text_area(&cursor, BIG_NODE_WIDTH), FG_PLAIN,
                           format_net(value).text, TEXT_SMALL);
    else
        canvas_write_text(&cursor, STYLE_HEADING, format_net(value).text);
    edge.is_greedy = edge.is_greedy && edge.is_optimal;
    draw_net(layout, view, line, edge.net + value, &edge);
}

static void draw_trunk(const struct tree_layout *layout, const struct plan_edge *edge)
{
    const int first_line = (int)edge->row * layout->row_pitch;
    for (int i = 1; !edge->is_last_choice && i < (int)edge->row_count * layout->row_pitch; i++) {
        const struct rect area = get_game_area(layout, edge->depth, first_line + i);
        struct draw_cursor cursor = canvas_make_cursor(area, 0, get_branch_column(layout));
        if (area.height > 0)
            canvas_write_text(&cursor, FG_FAINT, "│");
    }
}

static bool is_edge_highlighted(const struct tree_view *view, const struct plan_edge *edge)
{
    return (view->stage == TREE_STAGE_GREEDY && edge->is_greedy) ||
           (view->stage == TREE_STAGE_OPTIMAL && edge->is_optimal) ||
           (view->stage == TREE_STAGE_REPEAT && edge->game.start == view->tree->repeated_start);
}

/* Whether a game that starts at `start` occurs before edge `end_index`. */
static bool has_earlier_visit(const struct plan_tree *tree, size_t start, size_t end_index)
{
    for (size_t i = 0; i < end_index; i++) {
        if (tree->edges[i].game.start == start)
            return true;
    }
    return false;
}

static void draw_edges(const struct tree_layout *layout, const struct tree_view *view)
{
    const struct plan_tree *tree = view->tree;
    size_t depth_limit = view->depth;
    for (size_t i = 0; i < tree->edge_count; i++) {
        const struct plan_edge *edge = &tree->edges[i];
        if (edge->depth > depth_limit)
            continue;
        const int line = (int)edge->row * layout->row_pitch;
        const struct rect area = get_game_area(layout, edge->depth, line);
        if (edge->depth == view->depth) {
            if (area.height > 0 && edge->game.choice.draws == 0)
                draw_node(area, layout, view, edge->game.start);
            continue;
        }
        depth_limit = view->depth;
        draw_trunk(layout, edge);
        if (area.height > 0)
            draw_choice(area, layout, view, edge, is_edge_highlighted(view, edge));
        if (game_get_end(edge->game) >= tree->solver.deck->count) {
            draw_net(layout, view, line, edge->net, edge);
        } else if (view->stage == TREE_STAGE_REUSE &&
                   has_earlier_visit(tree, game_get_end(edge->game), i)) {
            draw_reused_value(layout, view, *edge);
            depth_limit = edge->depth;
        }
    }
}

/* Returns the width of a tree in which no game is drawn in the compact form. */
static int measure_tree_width(const struct plan_tree *tree, bool is_big)
{
    return is_big ? BIG_GAME_WIDTH * (int)tree->depth + BIG_NET_WIDTH
                  : FULL_GAME_WIDTH * (int)tree->depth + NET_WIDTH;
}

static void draw_tree(struct rect area, const struct tree_view *view, int row_pitch, bool is_big)
{
    const struct plan_tree *tree = view->tree;
    const int depth = (int)tree->depth;
    const int game_width =
        is_big ? BIG_GAME_WIDTH : MIN((area.width - NET_WIDTH) / depth, MAX_GAME_WIDTH);
    struct rect rows =
        rect_centre(area, area.height, game_width * depth + (is_big ? BIG_NET_WIDTH : NET_WIDTH));
    const struct rect header = rect_cut_top(&rows, row_pitch);
    const int visible_count = (rows.height + row_pitch - 1) / row_pitch;
    const struct tree_layout layout = {
        rows, row_pitch, game_width,
        rect_compute_scroll_offset(view->focus_row, tree->plan_count, visible_count), is_big};
    for (int i = 0; i <= depth; i++) {
        struct draw_cursor cursor = canvas_make_cursor(header, 0, i * game_width);
        if (i < depth && i <= (int)view->depth)
            canvas_write_format(&cursor, FG_FAINT, "game %d", i + 1);
        else if (view->depth == tree->depth)
            canvas_write_text(&cursor, FG_FAINT, "net");
    }
    draw_edges(&layout, view);
    rect_cut_top(&area, row_pitch);
    selection_draw_scroll_arrows(area, layout.first_row > 0,
                                 layout.first_row + (size_t)visible_count < tree->plan_count);
}

static void draw_count(struct rect area, size_t count, bool is_shown, const char *label)
{
    char digits[24] = "?";
    if (is_shown)
        snprintf(digits, sizeof digits, "%zu", count);
    const struct rect limit = {.height = area.height - 2, .width = area.width};
    big_text_draw_statistic(area, FG_PLAIN, digits, label,
                            big_text_choose_size(limit, "888", TEXT_LARGE));
}

static void append_repeat_caption(struct buffer *out, const struct tree_view *view)
{
    const struct plan_tree *tree = view->tree;
    const size_t start = tree->repeated_start;
    if (start == tree->solver.deck->count)
        buffer_append(out, "On this deck no two plans meet at the same card. On a longer deck they "
                           "do, and then a table saves the repeated work.");
    else if (view->stage == TREE_STAGE_REPEAT)
        buffer_format(out,
                      "%zu ways lead to card %zu, and all that follows it is the same each time. "
                      "How we got there does not matter: it is a repeated subproblem.",
                      plan_tree_count_visits(tree, start), start + 1);
    else
        buffer_format(out,
                      "So work it out once, and keep the answer: best[%zu] = %s. These %zu plans "
                      "have only %zu different games to solve.",
                      start + 1, format_net(solver_get_best_value(&tree->solver, start).net).text,
                      tree->plan_count, tree->distinct_game_count);
}

static void append_caption(struct buffer *out, const struct tree_view *view)
{
    const struct plan_tree *tree = view->tree;
    if (is_repeat_shown(view))
        append_repeat_caption(out, view);
    else if (view->stage == TREE_STAGE_GREEDY)
        buffer_format(out,
                      "Greedy play follows one path. At each fork it takes the best result now, "
                      "and it nets %s.",
                      format_net(tally_get_net(view->comparison->contest.tally)).text);
    else if (view->stage == TREE_STAGE_OPTIMAL)
        buffer_format(out, "The best plan nets %s. Must we try every plan to be sure of that?",
                      format_net(solver_get_best_value(&tree->solver, 0).net).text);
    else if (view->depth == tree->depth)
        buffer_format(out,
                      "The deck runs out after %zu plan%s in all. A plan is a path from left to "
                      "right, and its net is its wins less its losses.",
                      tree->plan_count, text_get_plural_suffix(tree->plan_count));
    else if (view->depth == 1)
        buffer_append(out, "Try every choice in game 1. The cards that it uses decide where the "
                           "next game starts: each box is the number of that card.");
    else
        buffer_format(out, "Now try every choice in game %zu, after each of those.", view->depth);
}

void tree_view_draw(const struct tree_view *view, struct frame *frame)
{
    static const struct extent deck_extents[] = {{3, 0}, {5, 0}, {7, 120}, {9, 150}};
    const struct plan_tree *tree = view->tree;
    if (view->depth == tree->depth)
        buffer_format(&frame->status, "%zu plan%s", tree->plan_count,
                      text_get_plural_suffix(tree->plan_count));
    append_caption(&frame->caption, view);
    frame_reserve_caption_rows(frame);

    const struct rect area = panel_draw_table(&frame->body, frame->body.height);
    const int line_count = (int)tree->plan_count + 1;
    const int row_pitch =
        MIN(MAX((area.height - deck_extents[0].height - 1) / line_count, 1), BIG_TEXT_HEIGHT);
    const int text_width = area.width - 2;
    const bool is_big = row_pitch == BIG_TEXT_HEIGHT && glyph_get_active_set() == GLYPHS_UNICODE &&
                        measure_tree_width(tree, true) <= text_width;
    const int tree_height = row_pitch * (line_count - 1) + 1 + (is_big ? BIG_TEXT_HEIGHT / 2 : 0);
    struct rect deck_area, panel, tree_area, counts, plan_count, game_count;
    LAYOUT_ROWS(area, {.max = 1},
                {&deck_area, .variants = SIZE_VARIANTS(deck_extents), .weight = 9}, {.max = 1},
                {&panel, .min = 4, .preferred = tree_height, .max = tree_height + 2});
    draw_deck(deck_area, view);
    LAYOUT_COLUMNS(panel_draw_text_area(panel),
                   {&tree_area, .min = MIN(measure_tree_width(tree, is_big), text_width),
                    .max = LAYOUT_UNBOUNDED, .weight = 3},
                   {&counts, .min = 18, .max = 44, .drop_priority = 1});
    draw_tree(rect_centre(tree_area, tree_height, tree_area.width), view, row_pitch, is_big);
    if (counts.width > 0 && LAYOUT_ROWS(counts, {&plan_count, .min = 2, .max = 12},
                                        {&game_count, .min = 2, .max = 12})) {
        draw_count(plan_count, tree->plan_count, view->depth == tree->depth, "plans");
        draw_count(game_count, tree->distinct_game_count, view->stage == TREE_STAGE_REUSE,
                   "different games");
    }
}
