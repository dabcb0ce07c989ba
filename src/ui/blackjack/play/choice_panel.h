/* The list of choices in the current game. A row shows its outcome once it has been previewed. */
#ifndef UI_BLACKJACK_PLAY_CHOICE_PANEL_H
#define UI_BLACKJACK_PLAY_CHOICE_PANEL_H

#include "ui/blackjack/play/play_scene.h"
#include "ui/render/rect.h"

void choice_panel_draw(struct rect area, const struct play_scene *scene);

#endif
