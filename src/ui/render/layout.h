/*
 * The layout solver, which divides a rectangle among a column or a row of slots. Every screen is
 * laid out by nesting these two calls, so no screen depends on a particular terminal size.
 */
#ifndef UI_RENDER_LAYOUT_H
#define UI_RENDER_LAYOUT_H

#include <limits.h>
#include <stddef.h>

#include "base/macros.h"
#include "ui/render/rect.h"

constexpr int LAYOUT_UNBOUNDED = INT_MAX;
constexpr size_t LAYOUT_MAX_SLOTS = 16;

struct extent {
    int height;
    int width;
};

/* The sizes in which a widget can be drawn, from the smallest to the largest. */
struct size_variants {
    const struct extent *extents;
    size_t count;
};

#define SIZE_VARIANTS(array) ((struct size_variants){array, COUNT_OF(array)})

/* Sizes are along the axis that is divided. A `preferred` or `max` of 0 means the previous field.
 */
struct layout_slot {
    struct rect *area; /* the result, which is empty if the slot is dropped; nullptr for a gap */
    int min;
    int preferred; /* every slot reaches this size before any slot exceeds its own */
    int max;
    int weight;        /* its share of the spare space; 0 counts as 1 */
    int drop_priority; /* if the minimums do not fit, the highest is dropped first; 0 is never */

    /* If given, these replace `min` and `max`: the slot has the exact size of one variant that also
     * fits across the axis. The slot then grows after the others have their preferred sizes, except
     * up to its own `preferred`. */
    struct size_variants variants;
    size_t *variant_index; /* the variant that was chosen; may be nullptr */
};

/* Each centres the slots in any space that none can use. They return false if the slots that are
 * never dropped do not fit; the last of them are then clipped to `area`. */
bool layout_split_rows(struct rect area, const struct layout_slot *slots, size_t slot_count);
bool layout_split_columns(struct rect area, const struct layout_slot *slots, size_t slot_count);

#define LAYOUT_SLOTS(...)                                                                          \
    (const struct layout_slot[]){__VA_ARGS__}, COUNT_OF(((const struct layout_slot[]){__VA_ARGS__}))
/* LAYOUT_ROWS(body, {&title, .min = 1}, {.max = 2}, {&list, .min = 3, .max = LAYOUT_UNBOUNDED}) */
#define LAYOUT_ROWS(area, ...) layout_split_rows(area, LAYOUT_SLOTS(__VA_ARGS__))
#define LAYOUT_COLUMNS(area, ...) layout_split_columns(area, LAYOUT_SLOTS(__VA_ARGS__))

/* The index of the largest variant that fits in `area`, or 0 if none does. */
size_t layout_choose_variant(struct rect area, struct size_variants variants);

#endif
