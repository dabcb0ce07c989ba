#include "ui/prompt/prompt_view.h"

#include <stddef.h>
#include <wchar.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "ui/core/screen_frame.h"
#include "ui/render/canvas.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"

static int get_character_width(const wchar_t *character)
{
    struct buffer text = {};
    text_append_wide(&text, character, 1);
    const int columns = text_count_columns(buffer_get_text(&text));
    buffer_free(&text);
    return columns;
}

static void draw_wide_text(struct draw_cursor *cursor, style text_style, const wchar_t *from,
                           const wchar_t *to)
{
    struct buffer text = {};
    text_append_wide(&text, from,
                     (size_t)MIN(to - from, MAX(canvas_get_remaining_width(cursor), 0) + 1));
    canvas_write_truncated(cursor, text_style, buffer_get_text(&text));
    buffer_free(&text);
}

/* Scrolls horizontally to keep `caret` and some of the following text visible. */
static void draw_line(struct draw_cursor *cursor, const wchar_t *start, const wchar_t *caret,
                      const wchar_t *end)
{
    const int available_width = canvas_get_remaining_width(cursor);
    const wchar_t *first_visible = caret;
    for (int spare_width = available_width - 2 - (int)MIN(end - caret, available_width / 4);
         first_visible > start; first_visible--) {
        spare_width -= get_character_width(first_visible - 1);
        if (spare_width < 0)
            break;
    }
    if (first_visible > start)
        canvas_write_text(cursor, FG_ACCENT, "‹");
    draw_wide_text(cursor, FG_PLAIN, first_visible, caret);
    canvas_show_caret(cursor);
    draw_wide_text(cursor, FG_PLAIN, caret, end);
}

int prompt_view_get_row_count(const char *label)
{
    constexpr int MIN_INPUT_WIDTH = 12;
    return text_count_columns(label) + MIN_INPUT_WIDTH > frame_get_message_line().width ? 2 : 1;
}

static void draw_label(struct draw_cursor *cursor, const struct prompt *prompt)
{
    const char *label = prompt->label;
    if (prompt_view_get_row_count(label) > 1) {
        const struct rect caption_area = frame_get_caption_area();
        canvas_draw_left(caption_area, caption_area.height - 2, STYLE_HEADING, "%s", label);
        label = "›";
    }
    canvas_write_format(cursor, STYLE_HEADING, "%s ", label);
}

static void draw_key_bar(const struct prompt *prompt)
{
    struct key_bar bar = {.pinned_count = 1};
    key_bar_add(&bar, (struct key_binding){
                          .keys = {K_ENTER}, .action = ACTION_OPEN, .bar = prompt->enter_label});
    for (size_t i = 0; i < prompt->picker_keys.count; i++)
        key_bar_add(&bar, prompt->picker_keys.bindings[i]);
    key_bar_add(&bar, (struct key_binding){
                          .keys = {K_TAB}, .action = ACTION_COMPLETE, .bar = prompt->tab_label});
    if (prompt->handle_picker_action == nullptr) {
        key_bar_add(&bar, (struct key_binding){
                              .keys = {K_UP}, .action = ACTION_HISTORY_OLDER, .bar = "history"});
        key_bar_add(&bar, (struct key_binding){
                              .keys = {K_DOWN}, .action = ACTION_HISTORY_NEWER, .bar = "history"});
    }
    key_bar_add(&bar,
                (struct key_binding){.keys = {K_ESCAPE}, .action = ACTION_BACK, .bar = "cancel"});
    frame_draw_key_bar(&bar);
}

void prompt_view_draw(const struct prompt *prompt, struct line_editor *editor)
{
    const LineInfoW *info = el_wline(editor->libedit);
    struct rect area = frame_get_message_line();
    struct draw_cursor cursor = canvas_make_cursor(area, 0, 0);
    if (editor->is_searching) {
        cursor.clip.width /= 2;
        canvas_write_truncated(&cursor, STYLE_HEADING, editor_get_label(editor));
        cursor = canvas_make_cursor(area, 0, MIN(cursor.x - area.x, cursor.clip.width));
    } else {
        draw_label(&cursor, prompt);
    }
    draw_line(&cursor, info->buffer, info->cursor, info->lastchar);
    draw_key_bar(prompt);
}
