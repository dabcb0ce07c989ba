/* The pictures of the blackjack practice topics. Each `scene` is a `struct card_scene`. */
#ifndef UI_BLACKJACK_PRACTICE_PICTURES_H
#define UI_BLACKJACK_PRACTICE_PICTURES_H

#include "ui/render/rect.h"

void practice_pictures_draw_totals(struct rect area, const void *scene, bool is_answered);
void practice_pictures_draw_house(struct rect area, const void *scene, bool is_answered);
void practice_pictures_draw_draws(struct rect area, const void *scene, bool is_answered);
void practice_pictures_draw_next_game(struct rect area, const void *scene, bool is_answered);
void practice_pictures_draw_table(struct rect area, const void *scene, bool is_answered);

#endif
