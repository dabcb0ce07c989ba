#include "ui/blackjack/replay/summary_view.h"

#include <stdint.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/deck/lesson.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/replay/explanation_text.h"
#include "games/blackjack/replay/plan_comparison.h"
#include "games/blackjack/replay/replay_session.h"
#include "ui/blackjack/widgets/deck_strip.h"
#include "ui/blackjack/widgets/result_widgets.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/widgets/panel.h"

static void explain_summary(struct buffer *out, const struct replay_state *replay)
{
    const struct replay_session *session = &replay->session;
    const struct plan_comparison *comparison = &replay->comparison;
    size_t what_if_count = 0;
    for (size_t i = 0; i < session->what_if_count; i++)
        what_if_count += replay_session_is_what_if_active(session, i);

    if (what_if_count > 0) {
        buffer_format(out, "That is with %zu what-if%s of yours. Press u to undo.", what_if_count,
                      text_get_plural_suffix(what_if_count));
    } else if (lesson_get_conclusion(&replay->deck) != nullptr &&
               !replay_has_section(replay, SECTION_COMPARE)) {
        buffer_append(out, "The deck ends with ");
        explain_tally(out, session->plan.tally);
        buffer_append(out, ".");
    } else if (tally_equals(comparison->whole_deck.tally, session->plan.tally) &&
               tally_equals(comparison->contest.tally, session->plan.tally)) {
        buffer_append(out, "No plan does better on this deck.");
    } else {
        const bool is_whole_deck = replay->options.policy.strategy == STRATEGY_WHOLE_DECK;
        buffer_append(out, is_whole_deck ? "Greedy play gives " : "The whole-deck plan gives ");
        explain_tally(out,
                      is_whole_deck ? comparison->contest.tally : comparison->whole_deck.tally);
        buffer_append(out, replay_has_section(replay, SECTION_COMPARE) ? ". Step on to compare."
                                                                       : ". Press c to compare.");
    }
}

static void draw_contest_line(struct rect area, const struct replay_state *replay)
{
    struct buffer line = {};
    tally_format_case(&line, replay->options.deck_index + 1, replay->session.plan.tally);
    buffer_truncate(&line, line.length - strlen("\n"));
    static const char label[] = "As the programming contest prints it:  ";
    struct rect label_area, line_area;
    LAYOUT_COLUMNS(area, {&label_area, .min = (int)strlen(label), .drop_priority = 1},
                   {&line_area, .min = (int)line.length});
    if (label_area.width > 0)
        canvas_draw_left(label_area, 0, FG_FAINT, "%s", label);
    canvas_draw_left(line_area, 0, STYLE_HEADING, "%s", line.bytes);
    buffer_free(&line);
}

void summary_view_draw(const struct replay_state *replay, struct frame *frame)
{
    const struct plan *plan = &replay->session.plan;
    explain_summary(&frame->caption, replay);
    frame_reserve_caption_rows(frame);

    constexpr int MAX_LIST_WIDTH = 96;
    const struct deck_strip_plan strip_plan = {"Games", plan, replay->summary_row};
    const struct deck_strip strip = {.deck = &replay->deck,
                                     .focus_position = plan->games[replay->summary_row].start,
                                     .plans = &strip_plan,
                                     .plan_count = 1};
    const struct rect area = panel_draw_table(&frame->body, frame->body.height);
    const struct rect column = rect_centre(area, area.height, MAX_LIST_WIDTH);
    const int list_height = results_measure_table_height(column.width - 2, plan->count);
    struct extent extents[DECK_STRIP_SIZE_COUNT];
    struct rect strip_area, tally_area, list_area, contest_row;
    LAYOUT_ROWS(
        area, {.max = 1, .weight = 9},
        {&strip_area, .variants = deck_strip_get_variants(&strip, extents), .preferred = 3},
        {.max = 1}, {&tally_area, .min = 2, .preferred = 4, .max = 12}, {.preferred = 1},
        {&list_area, .min = 2, .preferred = MIN(list_height, 6), .max = list_height, .weight = 3},
        {.max = 1}, {&contest_row, .min = lesson_get_conclusion(&replay->deck) == nullptr ? 1 : 0},
        {.max = 1});
    deck_strip_draw(strip_area, &strip);
    results_draw_tally(rect_intersect(tally_area, column), plan->tally);
    results_draw_table(panel_draw_text_area(rect_intersect(list_area, column)),
                       (struct results_table){.rule_tables = &replay->session.solver.tables,
                                              .deck = &replay->deck,
                                              .plan = plan,
                                              .selected_index = replay->summary_row,
                                              .has_focus = true,
                                              .marked_index = SIZE_MAX});
    if (contest_row.height > 0)
        draw_contest_line(contest_row, replay);
}
