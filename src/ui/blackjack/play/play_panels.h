/* The panels under the deck board: the choices or the result, and the peek or the odds. */
#ifndef UI_BLACKJACK_PLAY_PLAY_PANELS_H
#define UI_BLACKJACK_PLAY_PLAY_PANELS_H

#include <stddef.h>

#include "ui/blackjack/play/play_scene.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"

constexpr size_t PLAY_PANEL_SIZE_COUNT = 3;

/* Fills `extents`, which the result points to. */
struct size_variants play_panels_get_variants(struct extent extents[static PLAY_PANEL_SIZE_COUNT]);

void play_panels_draw(struct rect area, const struct play_scene *scene);

#endif
