/* The pictures of the max-index practice topics. */
#ifndef UI_MAXINDEX_PRACTICE_PICTURES_H
#define UI_MAXINDEX_PRACTICE_PICTURES_H

#include "ui/render/rect.h"

/* `scene` is a `struct array_scene`. */
void practice_pictures_draw_array(struct rect area, const void *scene, bool is_answered);
/* `scene` is a `struct stack_scene`. */
void practice_pictures_draw_listing(struct rect area, const void *scene, bool is_answered);

#endif
