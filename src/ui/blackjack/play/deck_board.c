#include "ui/blackjack/play/deck_board.h"

#include <stdio.h>

#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/survival/survival_rules.h"
#include "ui/blackjack/widgets/card_widget.h"
#include "ui/blackjack/widgets/result_widgets.h"
#include "ui/render/canvas.h"
#include "ui/widgets/bracket.h"

constexpr int HEADING_ROWS = 1;
constexpr int MIN_HEADING_WIDTH = 46;
constexpr int BRACKET_ROWS = 2;
constexpr int ARROW_WIDTH = 1;

/* The cards that stay in view to the right of the peek's first card. */
constexpr size_t PEEK_MARGIN_CARDS = 6;

/* With the seat row. */
static const struct extent card_extents[DECK_BOARD_SIZE_COUNT] = {
    {2, 3}, {3, 3}, {4, 4}, {4, 5}, {5, 5}, {5, 7}, {8, 7}, {10, 9},
};

struct board_layout {
    struct rect heading_row;
    struct rect card_area;
    struct rect bracket_area;
    int pitch;
    size_t first_index;
    size_t end_index;
};

enum span_kind { SPAN_CURRENT, SPAN_NEXT, SPAN_PEEK, SPAN_KIND_COUNT };

/* The cards of one game. A span that is not shown has no cards. */
struct card_span {
    const struct game_preview *game;
    size_t start_index;
    size_t end_index;
};

/* Returns the number of cards that every variant but the narrowest must show. For a deck that is
 * face up, that is all of those after the first deal if the narrowest can. */
static int count_required_cards(const struct visible_state *visible)
{
    const int min_count = (int)MIN(visible->deck.count + 1, SURVIVAL_MAX_LOOKAHEAD);
    const int undealt_count = (int)visible->deck.count - (int)INITIAL_DEAL_CARDS;
    const bool can_show_all =
        visible_state_shows_all(visible) &&
        undealt_count <= card_widget_count_thumbnails_per_row(2 * ARROW_WIDTH);
    return can_show_all ? MAX(undealt_count, min_count) : min_count;
}

struct size_variants deck_board_get_variants(const struct visible_state *visible,
                                             struct extent extents[static DECK_BOARD_SIZE_COUNT])
{
    const int card_count = count_required_cards(visible);
    for (size_t i = 0; i < DECK_BOARD_SIZE_COUNT; i++) {
        const struct extent card = card_extents[i];
        const bool is_narrowest = card.width == card_extents[0].width;
        extents[i] =
            (struct extent){HEADING_ROWS + card.height + BRACKET_ROWS,
                            is_narrowest ? 0 : 2 * ARROW_WIDTH + card_count * (card.width + 1) - 1};
    }
    return (struct size_variants){extents, DECK_BOARD_SIZE_COUNT};
}

static struct card_span make_span(const struct game_preview *game, size_t card_count)
{
    return (struct card_span){game, game->record.game.start, game->record.game.start + card_count};
}

/* A preview that is not complete also spans the hidden card that it needs. */
static size_t count_used_cards(const struct game_preview *game)
{
    return game->record.card_count + !game->is_complete;
}

static void list_spans(struct card_span spans[static SPAN_KIND_COUNT],
                       const struct play_scene *scene)
{
    const bool shows_current = scene->shows_current;
    spans[SPAN_CURRENT] = make_span(
        &scene->current, shows_current ? count_used_cards(&scene->current) : scene->landed_count);
    if (shows_current && scene->has_next)
        spans[SPAN_NEXT] = make_span(&scene->next, INITIAL_DEAL_CARDS);
    if (!shows_current || !scene->selection.has_peek ||
        scene->selection.peek_index == spans[SPAN_NEXT].start_index)
        return;
    /* A card has one seat mark, so the peek replaces what it overlaps. */
    const struct card_span peek = make_span(&scene->peek, count_used_cards(&scene->peek));
    spans[SPAN_PEEK] = peek;
    if (peek.start_index < spans[SPAN_CURRENT].end_index)
        spans[SPAN_CURRENT].end_index = scene->deal.record.game.start + scene->landed_count;
    if (peek.start_index < spans[SPAN_NEXT].end_index &&
        peek.end_index > spans[SPAN_NEXT].start_index)
        spans[SPAN_NEXT] = (struct card_span){};
}

/* Leaves room for a last game that reuses the deck, unless play stops before that. */
static size_t get_board_end(const struct play_scene *scene)
{
    constexpr size_t REUSED_CARD_COUNT = 3;
    const struct visible_state *visible = scene->play->visible;
    return visible->deck.count + (visible->game_limit == 1 ? 0 : REUSED_CARD_COUNT);
}

/* Starts at the first card after the deal, unless the deck's end or a span needs another. */
static size_t get_first_index(const struct play_scene *scene,
                              const struct card_span spans[static SPAN_KIND_COUNT], size_t capacity)
{
    const size_t deck_end = get_board_end(scene);
    const size_t dealt_count =
        scene->play->phase == PHASE_NOTICE ? 0 : MIN(scene->landed_count, INITIAL_DEAL_CARDS);
    const size_t first_index =
        MIN(scene->deal.record.game.start + dealt_count, deck_end - MIN(deck_end, capacity));
    size_t focus_end = MAX(spans[SPAN_CURRENT].end_index, spans[SPAN_NEXT].end_index);
    if (scene->selection.is_peek_focused)
        focus_end = MAX(MIN(scene->selection.peek_index + PEEK_MARGIN_CARDS, deck_end),
                        MIN(spans[SPAN_PEEK].end_index, scene->selection.peek_index + capacity));
    return MAX(first_index, focus_end - MIN(focus_end, capacity));
}

static struct board_layout compute_layout(struct rect area, const struct play_scene *scene,
                                          const struct card_span spans[static SPAN_KIND_COUNT])
{
    struct extent extents[DECK_BOARD_SIZE_COUNT];
    const size_t size =
        layout_choose_variant(area, deck_board_get_variants(scene->play->visible, extents));
    const size_t deck_count = scene->deal.deck->count;
    struct board_layout layout = {.pitch = card_extents[size].width + 1};
    const size_t capacity =
        MIN((size_t)((area.width - 2 * ARROW_WIDTH + 1) / layout.pitch), get_board_end(scene));
    layout.first_index = get_first_index(scene, spans, capacity);
    size_t used_end = deck_count;
    for (size_t i = 0; i < SPAN_KIND_COUNT; i++)
        used_end = MAX(used_end, spans[i].end_index);
    layout.end_index = MIN(layout.first_index + capacity, used_end);
    const int width = (int)capacity * layout.pitch - 1;
    area = rect_centre(area, extents[size].height, MAX(width, MIN_HEADING_WIDTH));
    layout.heading_row = rect_cut_top(&area, HEADING_ROWS);
    area = rect_centre(area, area.height, width);
    layout.bracket_area = rect_cut_bottom(&area, BRACKET_ROWS);
    layout.card_area = area;
    return layout;
}

static struct rect get_card_area(const struct board_layout *layout, size_t index)
{
    if (index < layout->first_index || index >= layout->end_index)
        return (struct rect){};
    struct rect area = layout->card_area;
    area.x += (int)(index - layout->first_index) * layout->pitch;
    area.width = layout->pitch - 1;
    return area;
}

static enum background get_card_background(const struct play_scene *scene, size_t index)
{
    const struct blackjack_game game = scene->current.record.game;
    if (index < game.start + scene->landed_count)
        return scene->play->phase == PHASE_NOTICE && index >= game.start ? BG_CARD : BG_DEALT_CARD;
    const bool is_previewed_draw = scene->deal.emphasis == EMPHASIS_PREVIEW &&
                                   index < game.start + INITIAL_DEAL_CARDS + game.choice.draws;
    return is_previewed_draw ? BG_HIGHLIGHT : BG_CARD;
}

static void draw_card(struct rect area, const struct play_scene *scene,
                      const struct card_span spans[static SPAN_KIND_COUNT], size_t index)
{
    const struct visible_state *visible = scene->play->visible;
    /* A card turns up only when the dealt card that reveals it has landed. */
    const size_t visible_end =
        visible_state_get_end_index(visible, scene->deal.record.game.start + scene->landed_count);
    const struct card card = index % visible->deck.count < visible_end
                                 ? visible_state_get_card(visible, index)
                                 : (struct card){.rank = CARD_HIDDEN};
    const enum background background = get_card_background(scene, index);
    const struct peek_range range = play_scene_get_peek_range(scene->play);
    if (index >= range.start_index && index < range.end_index)
        canvas_add_click_target(area, (struct action_request){PLAY_PEEK_AT, index, false});
    const struct card_span *span = spans;
    while (span < spans + SPAN_KIND_COUNT &&
           (index < span->start_index || index >= span->end_index))
        span++;
    if (span < spans + SPAN_KIND_COUNT)
        card_widget_draw_seat_row(rect_cut_bottom(&area, 1),
                                  span->game->record.cards[index - span->start_index].seat);
    else if (card.rank != CARD_HIDDEN)
        canvas_fill(rect_cut_bottom(&area, 1), background);
    card_widget_draw_thumbnail(area, card, background);
    if (deck_wraps_at(&visible->deck, index))
        card_widget_draw_restart_marker(area);
    for (int row = 0;
         visible->is_endless && index > 0 && index % CARDS_PER_PACK == 0 && row < area.height;
         row++)
        canvas_draw_left((struct rect){area.y, area.x - 1, area.height, 1}, row, STYLE_KEY, "┃");
}

static struct rect draw_bracket(const struct board_layout *layout, struct card_span span,
                                struct bracket bracket, const char *label)
{
    bracket.left = (int)((long)span.start_index - (long)layout->first_index) * layout->pitch;
    bracket.width = (int)(span.end_index - span.start_index) * layout->pitch - 1;
    return bracket_draw(rect_get_row(layout->bracket_area, 0), bracket, label);
}

static void draw_result_bracket(const struct board_layout *layout, struct blackjack_game game,
                                style weight)
{
    const style text_style = results_get_style(game) | weight;
    const char *label = game_get_result_name(game);
    const struct rect area =
        draw_bracket(layout, (struct card_span){nullptr, game.start, game_get_end(game)},
                     (struct bracket){.text_style = text_style, .glyphs = L"╰─╯"}, label);
    /* One narrow card has no room for the label, so it goes below. */
    if (area.width > 0 && area.width < text_count_columns(label))
        canvas_write_text(&(struct draw_cursor){area.y + 1, area.x, layout->bracket_area},
                          text_style, label);
}

/* Draws the bracket of a later game, with the totals of its deal below. */
static void draw_deal_bracket(const struct board_layout *layout, struct card_span span,
                              bool is_peek, const char *label)
{
    if (span.game == nullptr)
        return;
    const style text_style = is_peek ? STYLE_KEY : FG_PLAIN;
    struct rect area = draw_bracket(
        layout, span,
        (struct bracket){.text_style = text_style, .glyphs = is_peek ? L"▲─╯" : L"╰─╯"}, label);
    if (!preview_shows_deal(span.game))
        return;
    char totals[32];
    const int width = snprintf(totals, sizeof totals, "%d against %d",
                               preview_get_dealt_points(span.game, SEAT_PLAYER),
                               preview_get_dealt_points(span.game, SEAT_HOUSE));
    area.y++;
    if (width <= area.width)
        canvas_draw_centred(area, 0, text_style & STYLE_FG_MASK, "%s", totals);
}

static void draw_brackets(const struct board_layout *layout, const struct play_scene *scene,
                          const struct card_span spans[static SPAN_KIND_COUNT])
{
    const struct plan *played = &scene->play->visible->played;
    for (size_t i = played->count - scene->deal.shows_result;
         i > 0 && game_get_end(played->games[i - 1]) > layout->first_index; i--)
        draw_result_bracket(layout, played->games[i - 1], 0);
    if (!scene->shows_current)
        return;
    const struct card_span current = spans[SPAN_CURRENT];
    if (!scene->current.is_complete)
        draw_bracket(layout, current, (struct bracket){.text_style = FG_FAINT, .glyphs = L"╰╌╯"},
                     "?");
    else if (current.end_index == game_get_end(scene->current.record.game))
        draw_result_bracket(layout, scene->current.record.game, STYLE_BOLD);
    draw_deal_bracket(layout, spans[SPAN_NEXT],
                      scene->selection.has_peek && spans[SPAN_PEEK].game == nullptr, "next deal");
    draw_deal_bracket(layout, spans[SPAN_PEEK], true, "peek");
}

static void draw_heading(const struct board_layout *layout, const struct play_scene *scene)
{
    const struct visible_state *visible = scene->play->visible;
    const size_t dealt_end = scene->deal.record.game.start + scene->landed_count;
    const size_t pack_end = (scene->deal.record.game.start / CARDS_PER_PACK + 1) * CARDS_PER_PACK;
    const size_t left_count = visible->is_endless ? pack_end - MIN(pack_end, dealt_end)
                                                  : visible_state_count_unused(visible, dealt_end);
    struct rect row = layout->heading_row;
    struct buffer text = {};
    buffer_append(&text, visible_state_shows_all(visible) ? "The deck" : "You see ");
    if (!visible_state_shows_all(visible))
        lookahead_describe(&text, visible->lookahead);
    card_widget_draw_seat_legend(&row);
    struct draw_cursor cursor = canvas_make_cursor(row, 0, 0);
    canvas_write_text(&cursor, STYLE_HEADING, text.bytes);
    buffer_truncate(&text, 0);
    if (layout->end_index > visible->deck.count)
        buffer_append(&text, " · ↻ reuses its first cards");
    else if (visible->is_endless && pack_end < layout->end_index)
        buffer_append(&text, " · ┃ starts a new pack");
    else
        buffer_format(&text, " · %zu left%s", left_count,
                      visible->is_endless ? " in this pack" : "");
    if (visible->game_limit == 0 &&
        text_count_columns(text.bytes) < canvas_get_remaining_width(&cursor))
        canvas_write_text(&cursor, FG_FAINT, text.bytes);
    buffer_free(&text);
}

static void draw_scroll_arrows(const struct board_layout *layout, const struct deck *deck)
{
    struct rect area = layout->card_area;
    area.x -= ARROW_WIDTH;
    area.width += 2 * ARROW_WIDTH;
    if (layout->first_index > 0)
        canvas_draw_left(area, area.height / 2, FG_FAINT, "‹");
    if (layout->end_index < deck->count)
        canvas_draw_right(area, area.height / 2, FG_FAINT, "›");
}

void deck_board_draw(struct rect area, struct play_scene *scene)
{
    struct card_span spans[SPAN_KIND_COUNT] = {};
    list_spans(spans, scene);
    const struct board_layout layout = compute_layout(area, scene, spans);
    draw_heading(&layout, scene);
    draw_scroll_arrows(&layout, scene->deal.deck);
    for (size_t index = layout.first_index; index < layout.end_index; index++)
        draw_card(get_card_area(&layout, index), scene, spans, index);
    draw_brackets(&layout, scene, spans);
    for (size_t offset = 0; offset < scene->deal.dealt_count; offset++)
        scene->deal.card_origins[offset] =
            get_card_area(&layout, scene->deal.record.game.start + offset);
}
