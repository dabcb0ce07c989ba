#include "ui/menu/lesson_list.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "base/rng.h"
#include "games/lesson_completion.h"
#include "games/score.h"
#include "practice/session.h"
#include "storage/score_file.h"
#include "storage/score_list.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/practice/example_screen.h"
#include "ui/practice/practice_screen.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

enum { ACTION_PRACTISE = ACTION_CUSTOM_BASE, ACTION_OPEN_FILE };

/* The rows list the course lessons, followed by the standalone lessons. */
struct lesson_list_state {
    struct score_list scores;
    size_t selected_index;
};

static size_t count_rows(void)
{
    size_t standalone_count = 0;
    while (standalone_lessons[standalone_count].title != nullptr)
        standalone_count++;
    return course_lesson_provider->get_count() + standalone_count;
}

/* Returns nullptr if `row` is a course lesson. */
static const struct standalone_lesson *get_standalone_lesson(size_t row)
{
    return row < course_lesson_provider->get_count()
               ? nullptr
               : &standalone_lessons[row - course_lesson_provider->get_count()];
}

static const char *get_row_title(size_t row)
{
    return get_standalone_lesson(row) != nullptr ? get_standalone_lesson(row)->title
                                                 : course_lesson_provider->get_title(row);
}

static const struct practice_topic *get_row_topic(size_t row)
{
    return get_standalone_lesson(row) != nullptr ? get_standalone_lesson(row)->topic
                                                 : course_lesson_provider->get_topic(row);
}

static bool has_completion(const struct score *scores, size_t count, const char *title)
{
    const struct score completion = lesson_completion_build_score(title);
    for (size_t i = 0; i < count; i++) {
        if (score_is_in_same_table(&scores[i], &completion))
            return true;
    }
    return false;
}

/* Stored scores may hold a completion under the lesson's own title. */
static bool is_completed(const struct score *scores, size_t count, size_t row)
{
    const struct practice_topic *topic = get_row_topic(row);
    return has_completion(scores, count, get_row_title(row)) ||
           (topic != nullptr && has_completion(scores, count, topic->title));
}

/* Returns the row of the lesson that was open last. */
static size_t open_lesson(size_t row)
{
    const struct standalone_lesson *standalone = get_standalone_lesson(row);
    if (standalone == nullptr)
        return course_lesson_provider->open(row);
    if (standalone->open != nullptr)
        standalone->open();
    else
        example_screen_show(standalone->topic);
    return row;
}

void lesson_list_open_topic_lesson(const struct practice_topic *topic)
{
    size_t row = 0;
    while (get_row_topic(row) != topic)
        row++;
    open_lesson(row);
}

static void open_practice(const struct practice_topic *topic)
{
    struct practice_session session = practice_session_create(topic, rng_generate_seed(), nullptr);
    practice_screen_show(&session, lesson_list_open_topic_lesson);
    practice_session_free(&session);
}

void lesson_list_append_progress(struct buffer *out, const struct score *scores, size_t count)
{
    const size_t row_count = count_rows();
    size_t completed_count = 0;
    for (size_t row = 0; row < row_count; row++)
        completed_count += is_completed(scores, count, row);
    buffer_format(out, "%zu/%zu", completed_count, row_count);
}

static void draw_preview(struct rect area, size_t row)
{
    const struct standalone_lesson *standalone = get_standalone_lesson(row);
    if (standalone != nullptr)
        standalone->draw_preview(area);
    else
        course_lesson_provider->draw_preview(area, row);
}

/* Draws a panel that fills `area`, with the title at the largest size that fits above the question.
 */
static void draw_question(struct rect area, size_t row)
{
    constexpr int MAX_TEXT_WIDTH = 64;
    const char *title = get_row_title(row);
    struct buffer question = {};
    if (get_standalone_lesson(row) != nullptr)
        buffer_append(&question, get_standalone_lesson(row)->question);
    else
        course_lesson_provider->append_question(&question, row);

    panel_draw_titled(area, "");
    area = rect_inset(area, 1, 2);
    const struct rect column = rect_centre(area, area.height, MAX_TEXT_WIDTH);
    const int text_height = canvas_measure_paragraph(buffer_get_text(&question), column.width);
    const struct rect title_limit = {.height = area.height - text_height, .width = area.width};
    const enum text_size size = big_text_choose_paragraph_size(title_limit, title, TEXT_LARGE);
    struct rect title_area, text_area;
    LAYOUT_ROWS(area,
                {&title_area, .min = size > TEXT_PLAIN
                                         ? big_text_measure_paragraph(title, area.width, size)
                                         : canvas_measure_paragraph(title, column.width)},
                {.max = 1}, {&text_area, .min = text_height});
    if (size > TEXT_PLAIN)
        big_text_draw_paragraph(title_area, FG_PLAIN, title, size);
    else
        canvas_draw_paragraph(rect_intersect(title_area, column), STYLE_HEADING, title);
    canvas_draw_paragraph(rect_intersect(text_area, column), FG_PLAIN, buffer_get_text(&question));
    buffer_free(&question);
}

struct lesson_list_layout {
    struct rect preview;
    struct rect list;
    struct rect question;
};

/* Stacks the preview, the question and the list. Returns false if `area` is too short for that. */
static bool compute_stacked_layout(struct rect area, const struct list *list,
                                   struct lesson_list_layout *layout)
{
    return LAYOUT_ROWS(area, {.min = 1}, {&layout->preview, .min = 7, .max = 13}, {.min = 1},
                       {&layout->question, .min = 13, .max = 24, .weight = 2}, {.min = 1},
                       {&layout->list, .min = (int)list->count + 2}, {.min = 1});
}

/* The list and the question have the same height, below the preview. */
static struct lesson_list_layout compute_side_by_side_layout(struct rect area,
                                                             const struct list *list)
{
    constexpr int MIN_PANEL_HEIGHT = 12;
    const int compact_height = MAX((int)list->count + 2, MIN_PANEL_HEIGHT);
    const struct extent panel_extents[] = {{.height = MIN_PANEL_HEIGHT},
                                           {.height = compact_height},
                                           {.height = 2 * compact_height - 3}};
    struct lesson_list_layout layout;
    struct rect panels;
    LAYOUT_ROWS(area, {.preferred = 1, .max = 2},
                {&layout.preview, .min = 3, .preferred = 13, .max = 16, .weight = 3},
                {.preferred = 1, .max = 2},
                {&panels, .preferred = compact_height, .weight = 4,
                 .variants = SIZE_VARIANTS(panel_extents)},
                {.preferred = 1, .max = 2});
    LAYOUT_COLUMNS(
        panels, {&layout.list, .min = 29, .preferred = list_measure_panel(panels, list).width},
        {.min = 1, .max = 2}, {&layout.question, .min = 28, .preferred = 40, .max = 120});
    return layout;
}

static void draw_body(struct rect body, const struct list *list)
{
    const struct rect content = panel_draw_table(&body, body.height);
    struct lesson_list_layout layout;
    const bool is_portrait =
        content.width <= 2 * content.height; /* a cell is twice as tall as wide */
    if (!is_portrait || !compute_stacked_layout(content, list, &layout))
        layout = compute_side_by_side_layout(content, list);
    draw_preview(layout.preview, list->selected_index);
    list_draw_panel(layout.list, list);
    draw_question(layout.question, list->selected_index);
}

static void draw_lesson_list(const void *state, struct frame *frame)
{
    const struct lesson_list_state *lessons = state;
    const struct practice_topic *topic = get_row_topic(lessons->selected_index);
    buffer_append(&frame->title, "Learn");
    buffer_format(&frame->status, "%zu of %zu", lessons->selected_index + 1, count_rows());
    buffer_append(&frame->caption, "Enter opens the lesson.");
    if (topic != nullptr)
        buffer_format(&frame->caption, " p practises \"%s\", for the star.", topic->title);
    frame->caption_style = FG_FAINT;

    const size_t count = count_rows();
    struct list_entry *entries = alloc_zeroed(count, sizeof *entries);
    for (size_t i = 0; i < count; i++)
        entries[i] = (struct list_entry){
            .marker = is_completed(lessons->scores.scores, lessons->scores.count, i) ? "★" : "☆",
            .name = get_row_title(i),
            .detail = ""};
    draw_body(frame->body,
              &(struct list){entries, count, lessons->selected_index, .may_scroll = true});
    free(entries);
}

static void load_completions(struct lesson_list_state *lessons)
{
    struct buffer load_errors = {}; /* ignored: the score screen reports them */
    score_list_free(&lessons->scores);
    lessons->scores = score_file_load(&load_errors);
    buffer_free(&load_errors);
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    struct lesson_list_state *lessons = state;
    const size_t count = course_lesson_provider->get_count();
    const struct practice_topic *topic = get_row_topic(lessons->selected_index);

    if (request.action == ACTION_OPEN_FILE) {
        if (course_lesson_provider->prompt_for_file())
            lessons->selected_index = count;
    } else if (request.action == ACTION_PRACTISE && topic != nullptr) {
        open_practice(topic);
    } else if (request.action == ACTION_PRACTISE ||
               selection_is_open_request(lessons->selected_index, request)) {
        lessons->selected_index = open_lesson(lessons->selected_index);
    } else {
        selection_move(&lessons->selected_index, count_rows(), request);
        return SCREEN_STAY_OPEN;
    }
    load_completions(lessons);
    return SCREEN_STAY_OPEN;
}

static const struct key_binding bindings[] = {
    SELECTION_BINDINGS("choose"),
    {.keys = {K_ENTER, ' ', K_PAGE_DOWN},
     .action = ACTION_OPEN,
     .bar = "lesson",
     .help = "watch the lesson, step by step"},
    {.keys = {'p'},
     .action = ACTION_PRACTISE,
     .bar = "practise",
     .help = "answer questions on the lesson's topic"},
    {.keys = {'o'},
     .action = ACTION_OPEN_FILE,
     .bar = "open a file",
     .help = "add the decks of your own file"},
    HOME_END_BINDINGS,
};

const struct screen lesson_list_screen = {
    .name = "Learn",
    .back_label = "lessons",
    .help_text = "Each lesson has a practice topic. Three right answers in a row finish the topic, "
                 "and give a star to each of its lessons. The hedge is its own question. A "
                 "blackjack lesson is a deck file, so you can open your own.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_lesson_list,
    .handle_action = handle_action,
};

void lesson_list_show(void)
{
    struct lesson_list_state lessons = {};
    load_completions(&lessons);
    screen_run(&lesson_list_screen, &lessons);
    score_list_free(&lessons.scores);
}
