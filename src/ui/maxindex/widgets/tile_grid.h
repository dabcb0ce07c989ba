/* Draws the max-index array as a grid of tiles, at the largest size that fits. The grid scrolls if
 * the smallest size does not fit. */
#ifndef UI_MAXINDEX_WIDGETS_TILE_GRID_H
#define UI_MAXINDEX_WIDGETS_TILE_GRID_H

#include <stddef.h>
#include <stdint.h>

#include "games/maxindex/engine/array.h"
#include "ui/render/rect.h"

#define NO_TILE SIZE_MAX

enum tile_state {
    TILE_HIDDEN,
    TILE_RULED_OUT,
    TILE_BEING_WEIGHED,
    TILE_REMOVED,
    TILE_FACE_UP,
    TILE_VISITED, /* face up, and already compared by find_max */
    TILE_FOUND,
    TILE_MAXIMUM,
};

struct tile_grid {
    size_t count;
    const struct maxindex_array *visible_array; /* nullptr if no tile is face up */
    /* Returns the state of tile `index`. */
    enum tile_state (*get_state)(const void *context, size_t index);
    /* Draws an annotation in `area`, below tile `index`. May be nullptr. */
    void (*draw_note)(const void *context, struct rect area, size_t index);
    const void *context;

    size_t cursor;         /* or NO_TILE */
    size_t focus;          /* the tile to keep in view */
    int click_action;      /* 0 for none */
    bool starts_face_down; /* the tiles turn over when the screen opens */
};

struct tile_layout {
    int height; /* of one tile, including its index label and its note */
    int width;  /* of one tile, including the gap after it */
    int gap_width;
    int note_height;
    bool is_compact; /* the index and the value share one row */
    size_t column_count;
    size_t row_count;
};

struct tile_layout tile_grid_compute_layout(struct rect area, const struct tile_grid *grid);

/* Returns the number of rows that tile_grid_draw() fills in `area`. */
int tile_grid_measure_height(struct rect area, const struct tile_grid *grid);

void tile_grid_draw(struct rect area, const struct tile_grid *grid);

#endif
