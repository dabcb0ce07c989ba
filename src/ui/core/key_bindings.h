/* Key tables, which map keys to actions. The key bar, its click targets and the help derive from
 * them. */
#ifndef UI_CORE_KEY_BINDINGS_H
#define UI_CORE_KEY_BINDINGS_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/macros.h"

/* Actions common to all screens. Screen-specific actions start at ACTION_CUSTOM_BASE. */
enum {
    ACTION_BACK,
    ACTION_HELP,
    ACTION_REDRAW,

    ACTION_UP,
    ACTION_DOWN,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_CLICK_ITEM, /* a click on the item whose index is `value` */
    ACTION_OPEN,

    ACTION_CUSTOM_BASE,
};

struct action_request {
    int action;
    size_t value;     /* the clicked item, or the key's index in the binding */
    bool is_repeated; /* the screen's previous key was the same key */
};

constexpr size_t MAX_KEYS_PER_BINDING = 9;

struct key_binding {
    int keys[MAX_KEYS_PER_BINDING]; /* the first is the one that the key bar shows */
    int action;
    const char *bar; /* key bar label, or nullptr; adjacent equal labels merge */
    const char *help;
    bool is_key_range; /* each key is a separate choice, shown on the bar as a range */
};

struct key_table {
    const struct key_binding *bindings;
    size_t count;
};

#define KEY_TABLE(array) {array, COUNT_OF(array)}

/* Help, back and redraw, which every screen has. */
extern const struct key_table common_keys;

bool key_table_find(struct key_table table, int key, struct action_request *request);

/* Appends the name of `key`: "Right", "x", "Ctrl-L". */
void key_append_name(struct buffer *out, int key);

/* Appends the key names as the help and the manual list them: "Right, l, Space". */
void key_binding_append_names(struct buffer *out, const struct key_binding *binding);

/* Appends the short name of `binding` for the key bar. */
void key_binding_append_symbol(struct buffer *out, const struct key_binding *binding);

#endif
