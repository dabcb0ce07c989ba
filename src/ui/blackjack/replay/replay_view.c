#include "ui/blackjack/replay/replay_view.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/text.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/deck/lesson.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/engine/solver.h"
#include "games/blackjack/replay/explanation_text.h"
#include "games/blackjack/replay/replay_session.h"
#include "ui/blackjack/lessons/lesson_view.h"
#include "ui/blackjack/replay/choice_list.h"
#include "ui/blackjack/replay/summary_view.h"
#include "ui/blackjack/replay/table_layout.h"
#include "ui/blackjack/replay/vote_panel.h"
#include "ui/blackjack/screen_options.h"
#include "ui/blackjack/widgets/deal_view_model.h"
#include "ui/blackjack/widgets/deck_strip.h"
#include "ui/blackjack/widgets/hand_widget.h"
#include "ui/blackjack/widgets/policy_status.h"
#include "ui/blackjack/widgets/result_widgets.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/slide_recorder.h"
#include "ui/render/theme.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"

void replay_view_append_title(struct buffer *out, const struct replay_state *replay)
{
    const struct blackjack_screen_options *options = &replay->options;
    const char *title = replay->deck.title;
    buffer_format(out, "Blackjack · %s", title != nullptr ? title : "Deck");
    if (options->decks->count > 1)
        buffer_format(out, " (%zu of %zu)", options->deck_index + 1, options->decks->count);
}

static void append_status(const struct replay_state *replay, struct frame *frame)
{
    const struct replay_session *session = &replay->session;
    if (replay->is_autoplaying)
        buffer_append(&frame->status, "auto · ");
    if (session->what_if_count > 0)
        buffer_append(&frame->status, "what if · ");
    if (replay_session_is_at_summary(session))
        buffer_append(&frame->status, replay->is_at_conclusion ? "conclusion · " : "summary · ");
    else
        buffer_format(&frame->status, "game %zu of %zu · ", session->game_index + 1,
                      session->plan.count);
    policy_status_append(frame, replay->options.policy);
}

static struct deal_view_model build_view_model(const struct replay_state *replay)
{
    const struct replay_session *session = &replay->session;
    struct deal_view_model deal = {.deck = &replay->deck, .visible_end_index = SIZE_MAX};
    struct blackjack_game game =
        replay->is_previewing ? replay->preview_game : session->plan.games[session->game_index];
    solver_record_game(&session->solver, game, &deal.record);
    const bool is_vote_open = replay_is_vote_open(replay);
    const bool shows_revealed_choice = is_vote_open && replay->vote.revealed_count > 0;
    if (shows_revealed_choice) {
        game = deal.record.decision.choices[replay->vote.draws];
        solver_record_game(&session->solver, game, &deal.record);
    }
    deal.shows_result = replay->is_previewing || shows_revealed_choice ||
                        session->step == replay_get_result_step(game);
    deal.dealt_count = deal.shows_result ? choice_count_cards(game.choice)
                                         : replay_count_dealt_cards(game, session->step);
    if (is_vote_open)
        deal.emphasis = shows_revealed_choice ? EMPHASIS_WHAT_IF : EMPHASIS_NONE;
    else if (session->step >= STEP_DECISION)
        deal.emphasis =
            deal.record.decision.optimal == game.choice.draws ? EMPHASIS_OPTIMAL : EMPHASIS_WHAT_IF;
    return deal;
}

static void explain_preview(struct buffer *out, const struct replay_state *replay,
                            const struct deal_view_model *deal)
{
    const struct tally current_tally = replay->session.plan.tally;
    buffer_append(out, "What if you ");
    explain_move(out, replay->preview_game.choice);
    buffer_append(out, "? ");
    explain_result(out, &deal->record);
    if (tally_equals(replay->preview_tally, current_tally)) {
        buffer_append(out, " The deck still ends with ");
        explain_tally(out, current_tally);
    } else {
        buffer_append(out, " The deck would end with ");
        explain_tally(out, replay->preview_tally);
        buffer_append(out, ", instead of ");
        explain_tally(out, current_tally);
    }
    buffer_append(out, ".");
}

static void append_caption(const struct replay_state *replay, struct frame *frame,
                           const struct deal_view_model *deal)
{
    const size_t step = replay->session.step;
    if (replay->is_previewing)
        explain_preview(&frame->caption, replay, deal);
    else if (replay_is_vote_open(replay))
        vote_panel_append_caption(&frame->caption, &deal->record, replay->vote);
    else if (step == STEP_START)
        buffer_format(&frame->caption,
                      "A deck of %zu card%s, and the prognosticator knows their order.%s",
                      replay->deck.count, text_get_plural_suffix(replay->deck.count),
                      slide_recorder_is_recording() ? "" : "\nPress → to deal.");
    else
        explain_step(&frame->caption, &deal->record, step);
    frame->caption_style = replay->is_previewing ? FG_ACCENT : FG_PLAIN;
    frame_reserve_caption_rows(frame);
}

static void draw_rules(struct rect area)
{
    static const char *const headline[] = {"Closest to", "21 wins"};
    static const char text[] =
        "You draw first. The house then draws to 17. The prognosticator sees "
        "every card coming, so it takes the best number of draws.";
    constexpr int MAX_TEXT_WIDTH = 56;
    const struct rect column = rect_centre(area, area.height, MAX_TEXT_WIDTH);
    const int text_height = canvas_measure_paragraph(text, column.width);
    const struct rect line_limit = {.height = (area.height - text_height - 1) / 2,
                                    .width = area.width};
    const enum text_size size = big_text_choose_size(line_limit, headline[0], TEXT_MEDIUM);
    const int line_height = big_text_measure("", size).height;
    struct rect lines[COUNT_OF(headline)], text_area;
    LAYOUT_ROWS(area, {&lines[0], .min = line_height, .drop_priority = 1},
                {.max = size > TEXT_SMALL}, {&lines[1], .min = size > TEXT_PLAIN ? line_height : 0},
                {.preferred = 1}, {&text_area, .min = text_height});
    for (size_t i = 0; size > TEXT_PLAIN && i < COUNT_OF(headline); i++)
        big_text_draw_centred(lines[i], FG_PLAIN, headline[i], size);
    if (size == TEXT_PLAIN && lines[0].height > 0)
        canvas_draw_left(rect_intersect(lines[0], column), 0, STYLE_HEADING, "%s %s", headline[0],
                         headline[1]);
    canvas_draw_paragraph(rect_intersect(text_area, column), FG_FAINT, text);
}

static void draw_choice_panel(struct rect area, const struct replay_state *replay,
                              const struct game_record *record)
{
    if (replay->session.step >= STEP_DECISION)
        choice_list_draw(panel_draw_titled(area, "Every choice in this game"), &replay->deck,
                         record, replay->is_voting_enabled);
    else
        draw_rules(panel_draw_titled(area, "The rules"));
}

/* Draws the most recent steps before `step` that fit in `area`. The caption describes `step`. */
static void draw_step_history(struct rect area, const struct game_record *record, size_t step)
{
    struct buffer history = {};
    for (size_t first_step = STEP_FIRST_CARD; first_step < step; first_step++) {
        buffer_truncate(&history, 0);
        for (size_t past_step = first_step; past_step < step; past_step++) {
            explain_step(&history, record, past_step);
            buffer_append(&history, "\n");
        }
        if (canvas_measure_paragraph(history.bytes, area.width) <= area.height) {
            canvas_draw_paragraph(area, FG_FAINT, history.bytes);
            break;
        }
    }
    buffer_free(&history);
}

/* Abbreviates the labels if the row is too narrow for them. */
static void draw_tally(struct draw_cursor *cursor, struct tally tally)
{
    const int full_width = text_count_digits(tally.wins) + text_count_digits(tally.losses) +
                           text_count_digits(tally.ties) + (int)strlen(" won  lost  tied");
    const bool is_full = full_width <= canvas_get_remaining_width(cursor);
    canvas_write_format(cursor, FG_GOOD, "%zu%s ", tally.wins, is_full ? " won" : "W");
    canvas_write_format(cursor, FG_BAD, "%zu%s ", tally.losses, is_full ? " lost" : "L");
    canvas_write_format(cursor, FG_PLAIN, "%zu%s", tally.ties, is_full ? " tied" : "T");
}

/* Draws the tally and the result strip in one or two rows. Returns the area below them. */
static struct rect draw_compact_score(struct rect area, const struct plan *plan, struct tally tally,
                                      size_t finished_count)
{
    struct rect tally_row, strip_row, history_area;
    LAYOUT_ROWS(area, {&tally_row, .min = 1}, {&strip_row, .min = 1, .drop_priority = 2},
                {.min = 1, .drop_priority = 1},
                {&history_area, .min = 2, .max = LAYOUT_UNBOUNDED, .drop_priority = 1});
    struct draw_cursor cursor = canvas_make_cursor(tally_row, 0, 0);
    draw_tally(&cursor, tally);
    if (strip_row.height > 0)
        cursor = canvas_make_cursor(strip_row, 0, 0);
    else
        canvas_write_text(&cursor, FG_PLAIN, "   ");
    results_draw_strip(&cursor, plan, finished_count, plan->count, finished_count);
    return history_area;
}

static void draw_score_panel(struct rect area, const struct replay_state *replay,
                             const struct deal_view_model *deal)
{
    const struct replay_session *session = &replay->session;
    const struct plan *plan = &session->plan;
    const struct blackjack_game played_game = plan->games[session->game_index];
    const bool is_finished =
        session->step == replay_get_result_step(played_game) && hand_widget_has_landed(deal);
    const size_t finished_count = session->game_index + (is_finished ? 1 : 0);
    struct tally tally = session->tally_before;
    if (is_finished)
        tally_add(&tally, played_game);

    /* Big digits above their labels, from TEXT_SMALL. */
    static const struct extent tally_extents[] = {{4, 27}, {5, 39}, {6, 48}, {8, 54}};
    area = panel_draw_titled(area, "Games so far");
    struct rect tally_area, grid_area, history_area;
    const bool has_big_tally =
        LAYOUT_ROWS(area, {.min = 1},
                    {&tally_area, .variants = SIZE_VARIANTS(tally_extents), .weight = 3},
                    {.preferred = 1},
                    {&grid_area, .min = 1,
                     .max = results_measure_grid_height(area.width, plan->count), .weight = 2},
                    {.min = 1, .drop_priority = 1},
                    {&history_area, .min = 2, .max = 6, .drop_priority = 1}) &&
        area.width >= tally_extents[0].width;
    if (has_big_tally) {
        results_draw_tally(tally_area, tally);
        results_draw_grid(grid_area, plan, finished_count);
    } else {
        history_area = draw_compact_score(area, plan, tally, finished_count);
    }
    if (history_area.height > 0 && !replay->is_previewing)
        draw_step_history(history_area, &deal->record, session->step);
}

/* Draws `strip` at the top of the table, and returns the area below it for a lesson's text. */
static struct rect draw_lesson_table(struct frame *frame, const struct deck_strip *strip,
                                     const char *text)
{
    struct extent extents[DECK_STRIP_SIZE_COUNT];
    const struct rect area = panel_draw_table(&frame->body, frame->body.height);
    const struct size_variants sizes = deck_strip_get_variants(strip, extents);
    const int text_height = MAX(lesson_view_measure_text(text), 9);
    struct rect strip_area, text_area;
    LAYOUT_ROWS(area, {.preferred = 1},
                {&strip_area, .variants = sizes, .preferred = 3, .drop_priority = 1},
                {.preferred = 1},
                {&text_area, .min = text_height, .preferred = MAX(text_height, 16),
                 .max = LAYOUT_UNBOUNDED, .weight = 2});
    if (strip_area.height > 0)
        deck_strip_draw(strip_area, strip);
    return text_area;
}

/* Returns the current page of the lesson's text, which the caller frees. If there is a later page,
 * replaces the caption to say so. */
static struct buffer build_page(const struct replay_state *replay, struct frame *frame)
{
    const struct page_position position = replay_get_page(replay);
    if (position.index + 1 < position.count) {
        buffer_truncate(&frame->caption, 0);
        buffer_format(&frame->caption, "Page %zu of %zu.%s", position.index + 1, position.count,
                      slide_recorder_is_recording() ? "" : " Press → to read on.");
    }
    struct buffer text = {};
    struct buffer page = {};
    replay_append_lesson_text(&text, replay);
    lesson_view_append_page(&page, buffer_get_text(&text), position.index);
    buffer_free(&text);
    return page;
}

static void draw_opening(const struct replay_state *replay, struct frame *frame)
{
    const struct deck *deck = &replay->deck;
    const bool shows_rules = replay->options.deck_index == replay->first_deck_index &&
                             lesson_get_conclusion(deck) != nullptr &&
                             replay->options.policy.rules == 0 &&
                             replay_get_page(replay).count == 1;
    struct buffer page = build_page(replay, frame);
    const char *text = buffer_get_text(&page);
    lesson_view_draw_opening(draw_lesson_table(frame, &(struct deck_strip){.deck = deck}, text),
                             deck, text, shows_rules);
    buffer_free(&page);
}

static void draw_game(const struct replay_state *replay, struct frame *frame)
{
    const struct deck *deck = &replay->deck;
    struct deal_view_model deal = build_view_model(replay);
    append_caption(replay, frame, &deal);
    if (replay_is_at_opening(replay)) {
        draw_opening(replay, frame);
        return;
    }

    const struct deck_strip strip = {.deck = deck, .deal = &deal};
    const struct table_layout layout =
        table_layout_compute(panel_draw_table(&frame->body, frame->body.height), &strip);
    deck_strip_set_card_origins(layout.strip, &strip, &deal);
    deck_strip_draw_heading(layout.strip_heading, "The deck", layout.strip, &strip);
    deck_strip_draw(layout.strip, &strip);
    if (replay_is_vote_open(replay)) {
        vote_panel_draw(layout.panels, &deal.record.decision, replay->vote);
    } else {
        draw_choice_panel(layout.choice_panel, replay, &deal.record);
        draw_score_panel(layout.score_panel, replay, &deal);
    }
    hand_widget_draw(layout.hands, &deal);
}

static void draw_conclusion(const struct replay_state *replay, struct frame *frame)
{
    buffer_append(&frame->caption, "The question was: ");
    lesson_append_question(&frame->caption, &replay->deck);
    /* A page needs the whole body, so a question that exceeds the caption area is omitted. */
    const struct rect caption_area = frame_get_caption_area();
    if (canvas_measure_paragraph(frame->caption.bytes, caption_area.width) > caption_area.height)
        buffer_truncate(&frame->caption, 0);
    frame->caption_style = FG_FAINT;
    const struct deck_strip_plan played_plan = {"Games", &replay->session.plan, SIZE_MAX};
    const struct deck_strip_plan compared_plans[] = {
        {"Greedy", &replay->comparison.contest, SIZE_MAX},
        {"Whole-deck", &replay->comparison.whole_deck, SIZE_MAX}};
    const bool shows_both = replay_has_section(replay, SECTION_COMPARE) ||
                            replay_has_section(replay, SECTION_TREE) ||
                            replay_has_section(replay, SECTION_PLANNER);
    const struct deck_strip strip = {.deck = &replay->deck,
                                     .plans = shows_both ? compared_plans : &played_plan,
                                     .plan_count = shows_both ? (int)COUNT_OF(compared_plans) : 1};
    struct buffer page = build_page(replay, frame);
    const char *text = buffer_get_text(&page);
    lesson_view_draw_conclusion(draw_lesson_table(frame, &strip, text), &replay->deck, text);
    buffer_free(&page);
}

void replay_view_draw(const void *state, struct frame *frame)
{
    const struct replay_state *replay = state;
    replay_view_append_title(&frame->title, replay);
    append_status(replay, frame);
    if (replay->is_at_conclusion)
        draw_conclusion(replay, frame);
    else if (replay_session_is_at_summary(&replay->session))
        summary_view_draw(replay, frame);
    else
        draw_game(replay, frame);
}
