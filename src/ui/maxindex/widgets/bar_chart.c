#include "ui/maxindex/widgets/bar_chart.h"

#include <inttypes.h>
#include <stddef.h>

#include "base/macros.h"
#include "base/text.h"
#include "ui/render/canvas.h"
#include "ui/render/theme.h"

constexpr int STEPS_PER_ROW = 8;

static int64_t get_score_after(const struct maxindex_visible_state *visible, size_t bet_count)
{
    return bet_count == 0 ? visible->initial_score : visible->bets[bet_count - 1].score_after;
}

static style get_column_style(const struct maxindex_visible_state *visible, size_t bet_count)
{
    if (bet_count == 0)
        return FG_FAINT;
    return visible->bets[bet_count - 1].is_correct ? FG_GOOD : FG_BAD;
}

static int compute_pitch(struct rect area, const struct maxindex_visible_state *visible,
                         int max_pitch)
{
    return MAX(MIN((int)((size_t)area.width / (visible->bet_count + 1)), max_pitch), 1);
}

static void draw_bars(struct rect area, const struct maxindex_visible_state *visible, int pitch)
{
    static const char *const heights[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const size_t bar_count = MIN(visible->bet_count + 1, (size_t)area.width);
    const size_t first_index = visible->bet_count + 1 - bar_count;
    int64_t max_score = 1;
    for (size_t i = first_index; i <= visible->bet_count; i++)
        max_score = MAX(max_score, get_score_after(visible, i));

    for (size_t i = 0; i < bar_count; i++) {
        const double fraction =
            (double)get_score_after(visible, first_index + i) / (double)max_score;
        const int height = MAX(1, (int)(fraction * area.height * STEPS_PER_ROW + 0.5));
        for (int row = 0; row * STEPS_PER_ROW < height; row++) {
            struct draw_cursor cursor =
                canvas_make_cursor(area, area.height - 1 - row, (int)i * pitch);
            canvas_write_repeated(&cursor, get_column_style(visible, first_index + i),
                                  heights[MIN(height - row * STEPS_PER_ROW, STEPS_PER_ROW)],
                                  MAX(pitch - 1, 1));
        }
    }
}

void bar_chart_draw_scores(struct rect area, const struct maxindex_visible_state *visible)
{
    draw_bars(area, visible, compute_pitch(area, visible, MAX(area.height, 3)));
}

void bar_chart_draw_labelled_scores(struct rect area, const struct maxindex_visible_state *visible)
{
    const size_t bar_count = MIN(visible->bet_count + 1, (size_t)area.width);
    const int pitch = compute_pitch(area, visible, area.width);
    area = rect_centre(area, area.height, (int)bar_count * pitch - (pitch > 1 ? 1 : 0));
    int label_width = 0;
    for (size_t i = 0; i <= visible->bet_count; i++)
        label_width = MAX(label_width, text_count_digits((uint64_t)get_score_after(visible, i)));
    if (label_width < pitch && area.height > 1) {
        struct rect labels = rect_cut_bottom(&area, 1);
        for (size_t i = 0; i < bar_count; i++) {
            canvas_draw_centred(rect_cut_left(&labels, pitch - 1), 0, FG_PLAIN, "%" PRId64,
                                get_score_after(visible, i));
            rect_cut_left(&labels, 1);
        }
    }
    draw_bars(area, visible, pitch);
}

struct bar_scale bar_chart_compute_scale(const struct maxindex_array *array)
{
    /* Logarithmic if at least half of the values are below a tenth of the maximum. */
    const int32_t max_value = array->values[array_find_max_index(array, array->count)];
    size_t small_count = 0;
    for (size_t i = 0; i < array->count; i++)
        small_count += array->values[i] > 0 && array->values[i] < max_value / 10;
    return (struct bar_scale){max_value, 2 * small_count >= array_count_remaining(array)};
}

/* Returns log2(value) + 1, interpolated linearly between powers of two. */
static double approximate_log2(double value)
{
    double exponent = 0;
    while (value >= 2) {
        value /= 2;
        exponent++;
    }
    return exponent + value;
}

int bar_chart_get_bar_length(struct bar_scale scale, int32_t value, int max_length)
{
    if (value <= 0)
        return 0;
    const double fraction = scale.is_logarithmic
                                ? approximate_log2(value) / approximate_log2(scale.max_value)
                                : value / scale.max_value;
    return 1 + (int)(fraction * (max_length - 1));
}
