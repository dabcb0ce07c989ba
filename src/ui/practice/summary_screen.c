#include "ui/practice/summary_screen.h"

#include <stdio.h>

#include "ui/render/canvas.h"
#include "ui/widgets/autosave.h"
#include "ui/widgets/ending.h"
#include "ui/widgets/panel.h"

static void draw_topic_row(struct rect row, const struct topic_progress *progress)
{
    const bool is_finished = topic_progress_is_finished(progress);
    struct buffer summary = {};
    topic_progress_append_summary(&summary, progress);
    canvas_draw_left(row, 0, is_finished ? STYLE_OPTIMAL : FG_PLAIN, "%s %s",
                     is_finished ? "★" : "☆", progress->topic->title);
    canvas_draw_right(row, 0, is_finished ? FG_GOOD : FG_FAINT, "%s", summary.bytes);
    buffer_free(&summary);
}

static void draw_screen(const void *state, struct frame *frame)
{
    const struct practice_session *session = state;
    const size_t finished_count = practice_session_count_finished(session);
    const bool is_complete = finished_count == session->topic_count;
    char banner[48] = "Finished!";
    if (!is_complete)
        snprintf(banner, sizeof banner, "%zu of %zu", finished_count, session->topic_count);
    buffer_append(&frame->title, "Practice · Summary");
    practice_session_append_seed(&frame->caption, session);
    frame->warning = autosave_ui_get_score_warning();

    const int row_count = (int)session->topic_count;
    const int panel_height = panel_measure((struct extent){row_count, 0}).height;
    struct extent extents[TEXT_SIZE_COUNT];
    struct rect banner_area, panel_area;
    LAYOUT_ROWS(panel_draw_table(&frame->body, frame->body.height), {.max = 1},
                {&banner_area, .variants = ending_get_banner_variants(banner, extents)}, {.max = 2},
                {&panel_area, .min = panel_height, .max = panel_height + row_count + 1},
                {.max = 1});
    ending_draw_banner(banner_area, is_complete ? ENDING_WIN : ENDING_NEUTRAL, banner);
    LAYOUT_COLUMNS(panel_area, {&panel_area, .max = 70});
    const struct rect rows = panel_draw_titled(panel_area, "Topics");
    const int pitch = rows.height >= 2 * row_count ? 2 : 1;
    const int first_row = (rows.height - (row_count - 1) * pitch - 1) / 2;
    for (int i = 0; i < row_count; i++)
        draw_topic_row(rect_get_row(rows, first_row + i * pitch), &session->progress[i]);
}

/* Only q closes it, because the student has just pressed Enter twice and it is not stored. */
const struct screen summary_screen = {
    .name = "Practice summary",
    .help_text = "Show this screen to your teacher. A finished topic also keeps its star in Learn. "
                 "\"foresight practice --seed SEED\" asks the same questions again.",
    .is_result = true,
    .draw = draw_screen,
    .get_tick_delay = autosave_ui_get_retry_delay,
    .tick = autosave_ui_retry_scores,
};

void summary_screen_show(struct practice_session *session)
{
    screen_run(&summary_screen, session);
}
