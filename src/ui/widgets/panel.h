/* The basic regions of a screen: the table background, text panels, tiles and badges. */
#ifndef UI_WIDGETS_PANEL_H
#define UI_WIDGETS_PANEL_H

#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"

/* Cuts `rows` off the top of `*body` and fills them with BG_TABLE. Returns them without the
 * margins. */
struct rect panel_draw_table(struct rect *body, int rows);

/* Fills `area` with BG_PANEL, and returns it without its padding. */
struct rect panel_draw_text_area(struct rect area);

/* The extent of a titled panel around `content`. It is one row taller where it is outlined. */
struct extent panel_measure(struct extent content);

/* Draws a panel with `title` in its first row, outlined if BG_PANEL is not visible. Returns the
 * area for its content. Draws nothing in an empty `area`. */
struct rect panel_draw_titled(struct rect area, const char *title);

/* Draws a blank card or tile. If `background` is not visible, outlines the edge cells of `area`. */
void panel_draw_tile(struct rect area, enum background background);

/* Like panel_draw_tile(), with the face-down pattern. */
void panel_draw_tile_back(struct rect area, enum background background);

/* Extends `background` half a row above `area`, for big text that touches the top of `area`. */
void panel_draw_top_margin(struct rect area, enum background background);

/* Writes `text` on `background`, padded with one space at each end. */
void panel_draw_badge(struct draw_cursor *cursor, enum background background, const char *text);

#endif
