/* Bar charts of the score history and of the array's values. */
#ifndef UI_MAXINDEX_WIDGETS_BAR_CHART_H
#define UI_MAXINDEX_WIDGETS_BAR_CHART_H

#include <stdint.h>

#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/visible_state.h"
#include "ui/render/rect.h"

/* Draws the initial score and the score after each bet. Drops the oldest if `area` is too narrow.
 */
void bar_chart_draw_scores(struct rect area, const struct maxindex_visible_state *visible);

/* Like bar_chart_draw_scores(), centred, with each score under its bar if all of them fit. */
void bar_chart_draw_labelled_scores(struct rect area, const struct maxindex_visible_state *visible);

/* Maps values to bar lengths. Logarithmic if the maximum is much larger than most values. */
struct bar_scale {
    double max_value;
    bool is_logarithmic;
};

struct bar_scale bar_chart_compute_scale(const struct maxindex_array *array);
int bar_chart_get_bar_length(struct bar_scale scale, int32_t value, int max_length);

#endif
