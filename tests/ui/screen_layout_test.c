/* Opens each screen of the catalog in this process, and draws it at many sizes. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <wordexp.h>
#include OPENPTY_HEADER

#include "base/rng.h"
#include "base/text.h"
#include "cli/dispatch.h"
#include "support/runner.h"
#include "support/screen_catalog.h"
#include "support/shell.h"
#include "ui/core/screen.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/terminal/input_decoder.h"

constexpr int RANDOM_SIZE_COUNT = 120;
constexpr size_t MAX_ARGUMENT_COUNT = 16;
constexpr int MAX_ROWS = 90;
constexpr int MAX_COLUMNS = 300;
constexpr int NO_ACTION = -1;

static const struct extent fixed_sizes[] = {
    {20, 60},  {24, 80}, {30, 100}, {35, 120}, {45, 160}, {55, 200},
    {41, 240}, {50, 80}, {20, 300}, {90, 60},  {90, 300},
};

static const struct screen_case *current_case;
static const char *unsent_keys;
static int checked_size_count;

static const struct cell *get_cell(const struct canvas_frame *frame, int y, int x)
{
    return &frame->cells[y * frame->area.width + x];
}

static void append_row(struct buffer *out, const struct canvas_frame *frame, int y)
{
    for (int x = 0; x < frame->area.width; x++) {
        const wchar_t code = get_cell(frame, y, x)->code;
        if (code != 0)
            text_append_wide(out, &code, 1);
    }
    buffer_append(out, "\n");
}

static void assert_no_defect(const struct canvas_frame *frame, struct canvas_defect defect,
                             const char *name)
{
    if (defect.count == 0)
        return;
    struct buffer row = {};
    append_row(&row, frame, MAX(MIN(defect.y, frame->area.height - 1), 0));
    ck_abort_msg("%s at %dx%d, row %d, column %d, in \"%s\" (%s):\n%s", name, frame->area.width,
                 frame->area.height, defect.y, defect.x, current_case->arguments,
                 current_case->expected_text, row.bytes);
}

/* Returns whether `cell` holds more than bare background. */
static bool is_drawn(const struct cell *cell)
{
    return cell->code != L' ' || (cell->background != BG_DEFAULT && cell->background != BG_TABLE &&
                                  cell->background != BG_PANEL);
}

static struct action_request get_click_request(int y, int x)
{
    struct action_request request = {.action = NO_ACTION};
    canvas_find_click_target(y, x, &request);
    return request;
}

static bool is_same_request(struct action_request request, struct action_request other)
{
    return request.action == other.action && request.value == other.value;
}

/* A click on some drawn cell of `target` must send its request, and not that of a later target. */
static void assert_target_is_clickable(const struct canvas_frame *frame, struct click_target target)
{
    const struct rect visible = rect_intersect(target.area, frame->area);
    bool is_clickable = target.area.height <= 0 || target.area.width <= 0;
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        for (int x = visible.x; x < visible.x + visible.width && !is_clickable; x++)
            is_clickable = is_drawn(get_cell(frame, y, x)) &&
                           is_same_request(get_click_request(y, x), target.request);
    }
    assert_no_defect(frame, (struct canvas_defect){!is_clickable, target.area.y, target.area.x},
                     "an empty or covered click target");
}

/* Every character of a word must send the same request, or else a target is offset from its text.
 */
static void assert_no_target_splits_a_word(const struct canvas_frame *frame)
{
    for (int y = 0; y < frame->area.height; y++) {
        for (int x = 1; x < frame->area.width; x++) {
            const bool is_split =
                get_cell(frame, y, x - 1)->is_text && get_cell(frame, y, x)->is_text &&
                !is_same_request(get_click_request(y, x - 1), get_click_request(y, x));
            assert_no_defect(frame, (struct canvas_defect){is_split, y, x},
                             "the edge of a click target inside a word");
        }
    }
}

/* The item after the selection marker is the same at every size, so its request must be too. */
static void assert_selection_sends_one_request(const struct canvas_frame *frame)
{
    static struct action_request expected;
    static bool has_expected;
    const int y = frame->caret.y;
    int x = frame->caret.x;
    if (!rect_contains(frame->area, y, x) || get_cell(frame, y, x)->code != L'▶')
        return;
    do
        x++;
    while (x < frame->area.width && !is_drawn(get_cell(frame, y, x)));
    const struct action_request request = get_click_request(y, x);
    if (!has_expected)
        expected = request;
    has_expected = true;
    assert_no_defect(frame, (struct canvas_defect){!is_same_request(request, expected), y, x},
                     "a click that misses the selected item");
}

static void check_size(struct extent size)
{
    canvas_resize(size.height, size.width);
    screen_draw_top();
    const struct canvas_frame frame = canvas_get_frame();
    assert_no_defect(&frame, frame.defects.overlap, "overlapping text");
    assert_no_defect(&frame, frame.defects.cut_text, "cut text");
    for (size_t i = 0; i < frame.target_count; i++)
        assert_target_is_clickable(&frame, frame.targets[i]);
    assert_no_target_splits_a_word(&frame);
    assert_selection_sends_one_request(&frame);

    struct buffer text = {};
    for (int y = 0; y < size.height; y++)
        append_row(&text, &frame, y);
    assert_no_defect(&frame,
                     (struct canvas_defect){
                         .count = !strstr(buffer_get_text(&text), current_case->expected_text)},
                     "the expected text is missing");
    buffer_free(&text);
    checked_size_count++;
}

static int get_next_key(void)
{
    /* One key at a time, since a prompt takes queued input for a paste. */
    struct event event = {};
    while (event.kind != EVENT_KEY && *unsent_keys != '\0') {
        input_decoder_feed(unsent_keys++, 1);
        event = input_decoder_next_event();
    }
    if (event.kind == EVENT_KEY) {
        screen_draw_top();
        return event.key;
    }
    for (size_t i = 0; i < COUNT_OF(fixed_sizes); i++)
        check_size(fixed_sizes[i]);
    /* Small sizes are the likeliest to fail, so half of the sample is small. */
    struct rng rng = {1};
    for (int i = 0; i < RANDOM_SIZE_COUNT; i++)
        check_size((struct extent){
            (int)rng_next_in_range(&rng, FRAME_MIN_ROWS, i % 2 ? MAX_ROWS : 36),
            (int)rng_next_in_range(&rng, FRAME_MIN_COLUMNS, i % 2 ? MAX_COLUMNS : 125)});
    return SCREEN_NO_KEY;
}

static void check_case(const struct screen_case *screen_case, const char *options)
{
    current_case = screen_case;
    unsent_keys = current_case->keys;
    install_fixtures();
    int master_fd;
    int terminal_fd;
    ck_assert_int_eq(openpty(&master_fd, &terminal_fd, nullptr, nullptr, nullptr), 0);
    ck_assert(dup2(terminal_fd, STDIN_FILENO) >= 0 && dup2(terminal_fd, STDOUT_FILENO) >= 0);

    struct buffer line = {};
    wordexp_t arguments;
    buffer_format(&line, "foresight %s %s", options, current_case->arguments);
    ck_assert_int_eq(wordexp(line.bytes, &arguments, WRDE_NOCMD), 0);
    screen_simulate_input(get_next_key);
    char *argv[MAX_ARGUMENT_COUNT + 1] = {}; /* a copy, since the parser overwrites it */
    ck_assert_uint_le(arguments.we_wordc, MAX_ARGUMENT_COUNT);
    memcpy(argv, arguments.we_wordv, arguments.we_wordc * sizeof *argv);
    dispatch_command((int)arguments.we_wordc, argv);
    ck_assert_int_eq(checked_size_count, COUNT_OF(fixed_sizes) + RANDOM_SIZE_COUNT);
    wordfree(&arguments);
    buffer_free(&line);
}

START_TEST(screen_fits_every_size)
{
    check_case(&screen_catalog[_i], "");
}

/* Big text has other widths in ASCII. */
START_TEST(ascii_screen_fits_every_size)
{
    check_case(&screen_catalog[_i], "--ascii");
}

void add_tests(void)
{
    add_loop_test(ascii_screen_fits_every_size, 0, screen_case_count);
    add_loop_test(screen_fits_every_size, 0, screen_case_count);
}
