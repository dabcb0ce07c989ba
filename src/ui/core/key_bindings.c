#include "ui/core/key_bindings.h"

#include <wchar.h>

#include "base/text.h"
#include "ui/terminal/key.h"

static const struct key_binding common_bindings[] = {
    {.keys = {'?'}, .action = ACTION_HELP, .bar = "help", .help = "keys and rules"},
    {.keys = {'q', K_ESCAPE}, .action = ACTION_BACK, .bar = "back", .help = "go back"},
    {.keys = {K_CTRL('L')}, .action = ACTION_REDRAW, .help = "redraw the screen"},
};

const struct key_table common_keys = KEY_TABLE(common_bindings);

static const struct key_name {
    int key;
    const char *name;
    const char *symbol;
} key_names[] = {
    {K_UP, "Up", "↑"},
    {K_DOWN, "Down", "↓"},
    {K_LEFT, "Left", "←"},
    {K_RIGHT, "Right", "→"},
    {K_HOME, "Home", "Home"},
    {K_END, "End", "End"},
    {K_PAGE_UP, "PgUp", "PgUp"},
    {K_PAGE_DOWN, "PgDn", "PgDn"},
    {K_ENTER, "Enter", "Enter"},
    {K_ESCAPE, "Esc", "Esc"},
    {K_TAB, "Tab", "Tab"},
    {' ', "Space", "Space"},
    {K_DELETE, "Delete", "Delete"},
    {K_BACKSPACE, "Backspace", "Backspace"},
    {K_UNKNOWN, "That key", "?"},
};

bool key_table_find(struct key_table table, int key, struct action_request *request)
{
    for (const struct key_binding *binding = table.bindings; table.count-- > 0; binding++) {
        for (size_t i = 0; i < MAX_KEYS_PER_BINDING && binding->keys[i] != 0; i++) {
            if (binding->keys[i] == key) {
                *request = (struct action_request){.action = binding->action, .value = i};
                return true;
            }
        }
    }
    return false;
}

static void append_key(struct buffer *out, int key, bool as_symbol)
{
    if (key & K_ALT_BIT) {
        buffer_append(out, "Alt-");
        key &= ~K_ALT_BIT;
    }
    for (size_t i = 0; i < COUNT_OF(key_names); i++) {
        if (key_names[i].key == key) {
            buffer_append(out, as_symbol ? key_names[i].symbol : key_names[i].name);
            return;
        }
    }
    if (key < ' ')
        buffer_format(out, "Ctrl-%c", key + '@');
    else
        text_append_wide(out, &(wchar_t){key}, 1);
}

void key_append_name(struct buffer *out, int key)
{
    append_key(out, key, false);
}

static size_t count_keys(const struct key_binding *binding)
{
    size_t count = 0;
    while (count < MAX_KEYS_PER_BINDING && binding->keys[count] != 0)
        count++;
    return count;
}

void key_binding_append_names(struct buffer *out, const struct key_binding *binding)
{
    for (size_t i = 0; i < count_keys(binding); i++) {
        buffer_append(out, i > 0 ? ", " : "");
        append_key(out, binding->keys[i], false);
    }
}

void key_binding_append_symbol(struct buffer *out, const struct key_binding *binding)
{
    append_key(out, binding->keys[0], true);
    if (binding->is_key_range) {
        buffer_append(out, "-");
        append_key(out, binding->keys[count_keys(binding) - 1], true);
    }
}
