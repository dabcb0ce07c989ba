/* A selectable list, drawn in the largest layout that fits its area. */
#ifndef UI_WIDGETS_LIST_H
#define UI_WIDGETS_LIST_H

#include <stddef.h>

#include "ui/render/layout.h"
#include "ui/render/rect.h"

struct list_entry {
    const char *marker; /* such as a check mark; may be nullptr */
    const char *name;
    const char *note;   /* a few faint words after the name; may be nullptr */
    const char *detail; /* may be empty */
    char key;           /* 0 for none */
    bool is_error;
};

struct list {
    const struct list_entry *entries;
    size_t count;
    size_t selected_index;
    size_t first_click_value; /* the request value of entry 0 */
    bool is_centred;
    bool may_scroll; /* prefer scrolling to omitting the details */
};

/* Returns false if the details did not fit, so that the caller can show the selected one. */
bool list_draw(struct rect area, const struct list *list);

/* Returns the extent of a panel that is just large enough for `list`, and fits in `limit`. */
struct extent list_measure_panel(struct rect limit, const struct list *list);
/* Draws `list` on a panel that fills `area`. */
void list_draw_panel(struct rect area, const struct list *list);

#endif
