#include "ui/prompt/line_editor.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "base/text.h"
#include "ui/terminal/key.h"
#include "ui/terminal/terminal.h"

constexpr int REDRAW_KEY = 0x1d;          /* an otherwise unused control key */
constexpr int MAX_CHARACTER_COLUMNS = 10; /* libedit's longest escape: \U+10FFFF */
constexpr int MAX_SEARCH_LENGTH = 200;

static struct line_editor *get_editor(EditLine *libedit)
{
    void *editor;
    el_get(libedit, EL_CLIENTDATA, &editor);
    return editor;
}

static size_t get_line_length(const struct line_editor *editor)
{
    const LineInfoW *info = el_wline(editor->libedit);
    return (size_t)(info->lastchar - info->buffer);
}

bool editor_is_line_too_long(const struct line_editor *editor)
{
    return get_line_length(editor) > EDITOR_MAX_LINE_LENGTH;
}

static size_t get_max_columns(wchar_t character)
{
    return character >= ' ' && character <= '~' ? 1 : MAX_CHARACTER_COLUMNS;
}

static void measure_line(struct line_editor *editor)
{
    const LineInfoW *info = el_wline(editor->libedit);
    size_t columns = 0;
    for (const wchar_t *character = info->buffer; character < info->lastchar; character++)
        columns += get_max_columns(*character);
    editor->max_line_columns = MAX(editor->max_line_columns, columns);
}

/*
 * libedit writes out of bounds if a line exceeds its screen size. Sets its row count to fit twice
 * the longest line so far, which allows for a yank.
 */
static void reserve_screen_rows(struct line_editor *editor)
{
    constexpr int LABEL_COLUMNS = MAX_SEARCH_LENGTH * MAX_CHARACTER_COLUMNS;
    int rows = 0;
    int columns = 0;
    el_get(editor->libedit, EL_GETTC, "li", &rows, nullptr);
    el_get(editor->libedit, EL_GETTC, "co", &columns, nullptr);
    const size_t required_rows =
        (2 * editor->max_line_columns + LABEL_COLUMNS) / (size_t)MAX(columns - 1, 1);
    if ((size_t)rows <= required_rows) {
        char row_count_text[24];
        snprintf(row_count_text, sizeof row_count_text, "%zu",
                 required_rows + required_rows / 4 + 1);
        el_set(editor->libedit, EL_SETTC, "li", row_count_text, nullptr);
    }
}

void editor_get_line(const struct line_editor *editor, struct buffer *line)
{
    buffer_truncate(line, 0);
    text_append_wide(line, el_wline(editor->libedit)->buffer, get_line_length(editor));
}

void editor_set_line(struct line_editor *editor, const char *text)
{
    wchar_t *wide = text_to_wide(text);
    const int length = (int)get_line_length(editor);
    el_cursor(editor->libedit, length);
    el_deletestr(editor->libedit, length);
    el_winsertstr(editor->libedit, wide);
    free(wide);
    measure_line(editor);
    reserve_screen_rows(editor);
}

/* Replaces libedit's history commands, which keep only 1,024 characters of a line. */
static unsigned char load_history_line(struct line_editor *editor, int depth)
{
    if (depth < 0 || (depth > 0 && history_get_line(editor->history, depth) == nullptr))
        return CC_NORM;
    if (editor->history_depth == 0)
        editor_get_line(editor, &editor->draft);
    editor->history_depth = depth;
    editor_set_line(editor, depth == 0 ? buffer_get_text(&editor->draft)
                                       : history_get_line(editor->history, depth));
    return CC_REFRESH;
}

/* Replaces libedit's search, which treats the query as a regular expression. */
static void search_history(struct line_editor *editor, int depth)
{
    for (const char *line; (line = history_get_line(editor->history, depth)) != nullptr; depth++) {
        if (strstr(line, buffer_get_text(&editor->search_query)) != nullptr) {
            if (depth != editor->match_depth)
                load_history_line(editor, depth);
            editor->match_depth = depth;
            return;
        }
    }
}

void editor_insert_char(struct line_editor *editor, wchar_t key)
{
    if (editor->is_searching && editor->search_query.length < MAX_SEARCH_LENGTH) {
        text_append_wide(&editor->search_query, &key, 1);
        search_history(editor, MAX(editor->match_depth, 1));
    } else if (!editor->is_searching && !editor_is_line_too_long(editor)) {
        el_winsertstr(editor->libedit, (wchar_t[]){key, L'\0'});
    }
}

/* Returns whether the search consumed `key`. Any other key ends the search and keeps the match. */
static bool handle_search_key(struct line_editor *editor, wchar_t key)
{
    struct buffer *search = &editor->search_query;
    if (key == K_CTRL('R') && !editor->is_searching) {
        buffer_truncate(search, 0);
        editor->is_searching = true;
        editor->match_depth = 0;
    } else if (!editor->is_searching) {
        return false;
    } else if (key == K_CTRL('R')) {
        search_history(editor, editor->match_depth + 1);
    } else if (key == K_BACKSPACE || key == '\b') {
        buffer_truncate(search, text_find_last_character(buffer_get_text(search), search->length));
    } else if (key == K_CTRL('G')) {
        editor->is_searching = false;
        load_history_line(editor, editor->history_depth > 0 ? 0 : -1);
    } else if (key >= ' ') {
        editor_insert_char(editor, key);
    } else {
        editor->is_searching = false;
        return false;
    }
    return true;
}

const char *editor_get_label(struct line_editor *editor)
{
    if (!editor->is_searching)
        return editor->label;
    buffer_truncate(&editor->search_label, 0);
    buffer_format(&editor->search_label, "Search \"%s\": ", buffer_get_text(&editor->search_query));
    return editor->search_label.bytes;
}

static int read_next_key(EditLine *libedit, wchar_t *key);

/* libedit's built-in reader also handles Ctrl-Z and terminal resizes. */
static bool read_builtin_key(EditLine *libedit, wchar_t *key)
{
    el_wset(libedit, EL_GETCFN, EL_BUILTIN_GETCFN);
    const bool has_key = el_wgetc(libedit, key) == 1;
    el_wset(libedit, EL_GETCFN, read_next_key);
    return has_key;
}

/* The EL_GETCFN callback, which filters each key before libedit receives it. */
static int read_next_key(EditLine *libedit, wchar_t *key)
{
    struct line_editor *editor = get_editor(libedit);
    if (editor->read_key != nullptr ? !editor->read_key(key) : !read_builtin_key(libedit, key))
        return 0;

    const bool is_text = *key >= ' ' && *key != K_BACKSPACE;
    if (handle_search_key(editor, *key) ||
        (editor_is_line_too_long(editor) && (is_text || *key == K_CTRL('Y'))))
        *key = REDRAW_KEY;
    /* Measuring the line at each character of a long paste would make that slow. */
    if (is_text && editor->last_key_was_text)
        editor->max_line_columns += get_max_columns(*key);
    else
        measure_line(editor);
    editor->last_key_was_text = is_text;
    reserve_screen_rows(editor);
    return 1;
}

static unsigned char redraw_line([[maybe_unused]] EditLine *libedit, [[maybe_unused]] wint_t key)
{
    return CC_REFRESH;
}

static unsigned char load_older_line(EditLine *libedit, [[maybe_unused]] wint_t key)
{
    return load_history_line(get_editor(libedit), get_editor(libedit)->history_depth + 1);
}

static unsigned char load_newer_line(EditLine *libedit, [[maybe_unused]] wint_t key)
{
    return load_history_line(get_editor(libedit), get_editor(libedit)->history_depth - 1);
}

static unsigned char complete_line(EditLine *libedit, [[maybe_unused]] wint_t key)
{
    struct line_editor *editor = get_editor(libedit);
    struct buffer line = {};
    editor_get_line(editor, &line);
    if (completion_complete_line(&editor->completions, editor->complete, editor->context, &line))
        editor_set_line(editor, buffer_get_text(&line));
    buffer_free(&line);
    return CC_REFRESH;
}

/* The EL_PROMPT callback. libedit calls it before drawing, including just after a resize. */
static char *get_label(EditLine *libedit)
{
    reserve_screen_rows(get_editor(libedit));
    return (char *)editor_get_label(get_editor(libedit));
}

static void bind_keys(EditLine *libedit)
{
    static const wchar_t *const keys[][2] = {
        {L"^I", L"complete"},
        {L"^P", L"recall-older"},
        {L"\\e[A", L"recall-older"},
        {L"\\eOA", L"recall-older"},
        {L"^N", L"recall-newer"},
        {L"\\e[B", L"recall-newer"},
        {L"\\eOB", L"recall-newer"},
        {L"^]", L"redraw"},
        {L"^U", L"vi-kill-line-prev"},
        {L"^W", L"ed-delete-prev-word"},
        {L"^^", L"ed-delete-next-char"},
        {L"\\e[3~", L"ed-delete-next-char"},
    };
    el_wset(libedit, EL_ADDFN, L"complete", L"Complete the line", complete_line);
    el_wset(libedit, EL_ADDFN, L"recall-older", L"An older line", load_older_line);
    el_wset(libedit, EL_ADDFN, L"recall-newer", L"A newer line", load_newer_line);
    el_wset(libedit, EL_ADDFN, L"redraw", L"Draw the line again", redraw_line);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        el_wset(libedit, EL_BIND, keys[i][0], keys[i][1], nullptr);
    /* A repeat count could lengthen the line beyond what reserve_screen_rows() allows for. */
    for (wchar_t digit = L'0'; digit <= L'9'; digit++)
        el_wset(libedit, EL_BIND, (wchar_t[]){L'\\', L'e', digit, L'\0'}, L"redraw", nullptr);
}

void editor_open(struct line_editor *editor, FILE *in, FILE *out, int terminal_fd)
{
    *editor = (struct line_editor){
        .libedit = alloc_check_result(
            el_init_fd("foresight", in, out, out, terminal_fd, terminal_fd, terminal_fd)),
    };
    terminal_reselect_terminfo(); /* libedit may have loaded terminfo again */
    el_set(editor->libedit, EL_CLIENTDATA, editor);
    el_set(editor->libedit, EL_PROMPT, get_label);
    el_wset(editor->libedit, EL_EDITOR, L"emacs");
    el_wset(editor->libedit, EL_GETCFN, read_next_key);
    bind_keys(editor->libedit);
}

void editor_close(struct line_editor *editor)
{
    el_end(editor->libedit);
    buffer_free(&editor->draft);
    buffer_free(&editor->search_query);
    buffer_free(&editor->search_label);
}

bool editor_read_line(struct line_editor *editor, struct buffer *line)
{
    int length;
    editor->history_depth = 0;
    editor->is_searching = false;
    const wchar_t *wide = el_wgets(editor->libedit, &length);
    completion_clear(&editor->completions);
    if (wide == nullptr || length <= 0)
        return false;

    buffer_truncate(line, 0);
    text_append_wide(line, wide, (size_t)(wide[length - 1] == L'\n' ? length - 1 : length));
    history_add_line(editor->history, buffer_get_text(line));
    return true;
}
