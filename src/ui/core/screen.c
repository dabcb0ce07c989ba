/*
 * Screens nest as function calls, and the top screen receives input. The loop draws the screen,
 * waits for a key, looks it up in the key table and calls handle_action(). Ticks run during the
 * wait.
 */
#include "ui/core/screen.h"

#include <ctype.h>
#include <stdarg.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "base/date.h"
#include "ui/render/canvas.h"
#include "ui/render/rect.h"
#include "ui/terminal/display.h"
#include "ui/terminal/event_loop.h"
#include "ui/terminal/signals.h"
#include "ui/terminal/terminal.h"

constexpr double FRAME_INTERVAL_SECONDS = 0.025;

static struct screen_layer *top_layer;
static int last_key;
static void (*help_callback)(const struct screen *screen);

static int (*get_simulated_key)(void);
static bool is_simulation_finished;
static const struct overlay *simulated_overlay;
static bool is_animation_enabled;

static struct {
    struct buffer text;
    style text_style;
} message;

void screen_set_help_callback(void (*callback)(const struct screen *screen))
{
    help_callback = callback;
}

void screen_simulate_input(int (*get_key)(void))
{
    get_simulated_key = get_key;
}

void screen_enable_animation(void)
{
    is_animation_enabled = true;
}

bool screen_has_message(void)
{
    return message.text.length > 0;
}

void screen_push(struct screen_layer *layer)
{
    layer->below = top_layer;
    layer->date = date_get_today();
    top_layer = layer;
}

void screen_pop(void)
{
    animation_free(&top_layer->animations);
    top_layer = top_layer->below;
}

void screen_show_message(style text_style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_truncate(&message.text, 0);
    buffer_vformat(&message.text, format, arguments);
    va_end(arguments);
    message.text_style = text_style;
}

void screen_show_error(const struct error *error)
{
    buffer_truncate(&message.text, 0);
    error_format(error, &message.text);
    if (error->source[0] == '\0') /* no source prefix, so capitalize the cause */
        message.text.bytes[0] = (char)toupper((unsigned char)message.text.bytes[0]);
    message.text_style = STYLE_ERROR;
}

static void draw_key_bar(void)
{
    const struct screen *screen = top_layer->screen;
    struct key_bar bar = {};
    for (size_t i = 0; i < screen->keys.count; i++) {
        struct key_binding binding = screen->keys.bindings[i];
        if (screen->get_bar_label != nullptr)
            binding.bar = screen->get_bar_label(top_layer->state, &binding);
        if (screen->is_action_available == nullptr ||
            screen->is_action_available(top_layer->state, binding.action))
            key_bar_add(&bar, binding);
    }
    const size_t screen_binding_count = bar.count;
    for (size_t i = 0; i < common_keys.count; i++) {
        struct key_binding binding = common_keys.bindings[i];
        if (binding.action == ACTION_BACK)
            binding.bar =
                top_layer->below != nullptr ? top_layer->below->screen->back_label : "quit";
        if (binding.action != ACTION_HELP || screen->help_text != nullptr)
            key_bar_add(&bar, binding);
    }
    bar.pinned_count = bar.count - screen_binding_count;
    frame_draw_key_bar(&bar);
}

/*
 * Draws the message, the warning or the caption, in that priority, above the overlay's rows. Text
 * that does not fit extends upwards over the body.
 */
static void draw_caption_area(const struct frame *frame, int overlay_row_count)
{
    constexpr int MAX_CAPTION_ROWS = 6;
    const char *text = buffer_get_text(&frame->caption);
    style text_style = frame->caption_style;
    if (message.text.length > 0) {
        text = message.text.bytes;
        text_style = message.text_style;
    } else if (frame->warning != nullptr) {
        text = frame->warning;
        text_style = STYLE_ERROR;
    }

    struct rect area = frame_get_caption_area();
    rect_cut_bottom(&area, overlay_row_count);
    const int spare_rows =
        area.height - MIN(canvas_measure_paragraph(text, area.width), MAX_CAPTION_ROWS);
    if (overlay_row_count > 0 && text == frame->caption.bytes && spare_rows < 0)
        return; /* the prompt has priority */
    const int y_offset = spare_rows < 0 ? spare_rows : (spare_rows + 1) / 2;
    area = (struct rect){area.y + y_offset, area.x, area.height - spare_rows, area.width};
    if (*text != '\0')
        canvas_fill((struct rect){area.y, 0, area.height, canvas_get_area().width}, BG_DEFAULT);
    canvas_draw_paragraph(area, text_style, text);
}

/* Draws everything except the key bar. */
static void draw_frame(int overlay_row_count)
{
    struct frame frame = {.body = frame_get_body()};
    if (is_animation_enabled)
        animation_begin_frame(&top_layer->animations, clock_get_seconds());
    top_layer->screen->draw(top_layer->state, &frame);
    if (is_animation_enabled)
        animation_end_frame();
    frame_draw_title(&frame);
    draw_caption_area(&frame, overlay_row_count);
    buffer_free(&frame.title);
    buffer_free(&frame.status);
    buffer_free(&frame.caption);
}

static void draw_screen(const struct overlay *overlay)
{
    canvas_begin_frame();
    if (!frame_fits_terminal()) {
        animation_finish(&top_layer->animations);
        frame_draw_too_small();
    } else if (overlay != nullptr) {
        draw_frame(overlay->get_row_count(overlay->context));
        overlay->draw(overlay->context);
    } else {
        draw_frame(0);
        draw_key_bar();
    }
}

void screen_draw_top(void)
{
    draw_screen(simulated_overlay);
}

/*
 * Returns false if the frame was dropped, because the terminal has not read earlier output. A
 * dropped frame is still drawn, so that its animations advance and its click targets are current.
 */
static bool render_frame(const struct overlay *overlay)
{
    draw_screen(overlay);
    if (display_is_congested())
        return false;
    display_present_frame();
    terminal_capture_mouse(!top_layer->screen->releases_mouse);
    return true;
}

static double get_tick_deadline(void)
{
    const double delay = top_layer->screen->get_tick_delay != nullptr
                             ? top_layer->screen->get_tick_delay(top_layer->state)
                             : SCREEN_IDLE;
    return delay < 0 ? EVENT_NO_DEADLINE : clock_get_seconds() + delay;
}

static bool is_common_key(struct event event, int action)
{
    struct action_request request;
    return event.kind == EVENT_KEY && !event.is_pasted &&
           key_table_find(common_keys, event.key == 'Q' ? 'q' : event.key, &request) &&
           request.action == action;
}

/* While the terminal is too small, the user may go back or type at a prompt, but not make a move.
 */
static bool is_allowed_while_too_small(struct event event, const struct overlay *overlay)
{
    if (overlay != nullptr)
        return event.kind == EVENT_KEY;
    return is_common_key(event, ACTION_BACK);
}

/* Notifies the top screen if the date has changed. */
static void track_date(void)
{
    const long today = date_get_today();
    if (today != top_layer->date && top_layer->screen->handle_date_change != nullptr)
        top_layer->screen->handle_date_change(top_layer->state);
    top_layer->date = today;
}

/* Returns Esc once the simulation has ended, so that a prompt closes. */
static struct event get_simulated_event(const struct overlay *overlay)
{
    const struct screen *screen = top_layer->screen;
    while (screen->get_tick_delay != nullptr && screen->get_tick_delay(top_layer->state) == 0)
        screen->tick(top_layer->state);
    simulated_overlay = overlay;
    const int key = is_simulation_finished ? SCREEN_NO_KEY : get_simulated_key();
    is_simulation_finished = key == SCREEN_NO_KEY;
    buffer_truncate(&message.text, 0);
    return (struct event){.kind = EVENT_KEY, .key = is_simulation_finished ? K_ESCAPE : key};
}

struct event screen_wait_for_input(const struct overlay *overlay)
{
    if (get_simulated_key != nullptr)
        return get_simulated_event(overlay);
    double deadline = get_tick_deadline();
    bool is_frame_dropped = false;
    for (bool needs_redraw = true;;) {
        /* Skip the frame if more keys are queued. */
        if (needs_redraw && event_loop_peek(0).kind != EVENT_KEY) {
            track_date();
            is_frame_dropped = !render_frame(overlay);
            /* The extra second covers time(), which can lag the timer's clock by a kernel tick. */
            signals_schedule_redraw(date_get_next_midnight() + 1);
        }
        const bool is_frame_due = is_frame_dropped || top_layer->animations.is_running;
        const struct event event =
            event_loop_wait(is_frame_due ? clock_get_seconds() + FRAME_INTERVAL_SECONDS : deadline);
        needs_redraw = true;
        if (event.kind != EVENT_NONE)
            animation_finish(&top_layer->animations);
        else if (is_frame_due)
            continue;
        if (event.kind == EVENT_NONE) {
            needs_redraw = top_layer->screen->tick(top_layer->state);
            deadline = get_tick_deadline();
        } else if (is_common_key(event, ACTION_REDRAW)) {
            display_invalidate();
        } else if (event.kind != EVENT_RESIZE &&
                   (frame_fits_terminal() || is_allowed_while_too_small(event, overlay))) {
            buffer_truncate(&message.text, 0);
            last_key = top_layer->last_key = event.key;
            return event;
        }
    }
}

/* An unbound uppercase letter falls back to lowercase, in case Caps Lock is on. */
static bool find_key(int key, struct action_request *request)
{
    if (key_table_find(top_layer->screen->keys, key, request) ||
        key_table_find(common_keys, key, request))
        return true;
    return key >= 'A' && key <= 'Z' && find_key(tolower(key), request);
}

static void report_unbound_key(int key)
{
    struct buffer name = {};
    key_append_name(&name, key);
    const bool is_non_ascii = key >= 0x80 && key < K_UP;
    screen_show_message(FG_PLAIN, "%s does nothing here. %s", name.bytes,
                        is_non_ascii ? "The keys are Latin letters: is the layout right?"
                                     : "Press ? for the keys.");
    buffer_free(&name);
}

/*
 * Terminals do not report key release, so an immediate repeat of `key` counts as auto-repeat.
 * Discards all such repeats, and returns whether there were any.
 */
static bool drop_repeats(int key)
{
    const double max_repeat_interval_seconds = 0.12;
    bool has_dropped = false;
    for (; event_loop_peek(clock_get_seconds() + max_repeat_interval_seconds).key == key;
         has_dropped = true)
        event_loop_wait(0);
    return has_dropped;
}

static struct action_request wait_for_request(void)
{
    for (struct action_request request;;) {
        const int previous_key = last_key;
        const int previous_layer_key = top_layer->last_key;
        const bool is_typed_ahead =
            top_layer->screen->is_result && event_loop_peek(0).kind == EVENT_KEY;
        if (is_typed_ahead)
            render_frame(nullptr);
        const struct event event = screen_wait_for_input(nullptr);
        if (event.kind == EVENT_CLICK) {
            if (canvas_find_click_target(event.y, event.x, &request))
                return request;
        } else if (event.is_pasted) {
            screen_show_message(FG_PLAIN, "There is no prompt to paste into.");
        } else if (!find_key(event.key, &request)) {
            report_unbound_key(event.key);
        } else if (top_layer->screen->is_result && request.action == ACTION_OPEN &&
                   event.key == previous_key && (drop_repeats(event.key) || is_typed_ahead)) {
            screen_show_message(FG_PLAIN, "Press it again to go on.");
        } else {
            request.is_repeated = event.key == previous_layer_key;
            return request;
        }
    }
}

/* Returns ACTION_BACK once the simulation has ended, so that every screen closes. */
static struct action_request get_simulated_request(void)
{
    struct action_request request = {.action = ACTION_BACK};
    const int key = get_simulated_event(nullptr).key;
    is_simulation_finished = is_simulation_finished || !find_key(key, &request);
    request.is_repeated = key == top_layer->last_key;
    top_layer->last_key = key;
    return request;
}

/*
 * Returns whether the screen closes. Esc never quits the program, because it is easy to press by
 * accident and a slow connection can produce it from a split sequence.
 */
static bool handle_back_action(void)
{
    if (top_layer->screen->dismiss != nullptr && top_layer->screen->dismiss(top_layer->state))
        return false;
    if (last_key != K_ESCAPE || top_layer->below != nullptr)
        return true;
    screen_show_message(FG_PLAIN, "Press q to quit.");
    return false;
}

bool screen_run_loop(void)
{
    const struct screen *screen = top_layer->screen;
    for (;;) {
        const struct action_request request =
            get_simulated_key != nullptr ? get_simulated_request() : wait_for_request();
        if (request.action == ACTION_HELP && screen->help_text != nullptr) {
            help_callback(screen);
        } else if (request.action == ACTION_BACK || request.action == ACTION_HELP) {
            if (handle_back_action())
                return false;
        } else if (screen->handle_action(top_layer->state, request) == SCREEN_DONE) {
            return true;
        }
    }
}

bool screen_run(const struct screen *screen, void *state)
{
    struct screen_layer layer = {.screen = screen, .state = state};
    screen_push(&layer);
    const bool is_done = screen_run_loop();
    screen_pop();
    return is_done;
}
