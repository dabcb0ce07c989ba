/* Converts a row of canvas cells to SVG. */
#ifndef UI_RENDER_SVG_WRITER_H
#define UI_RENDER_SVG_WRITER_H

#include "base/buffer.h"
#include "ui/render/canvas.h"

constexpr int SVG_CELL_WIDTH = 10;
constexpr int SVG_CELL_HEIGHT = 20;

void svg_append_row(struct buffer *out, const struct cell *cells, int cell_count);

#endif
