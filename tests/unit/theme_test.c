/* The contrast ratio of the colour theme. */
#include <math.h>

#include "base/macros.h"
#include "support/runner.h"
#include "ui/render/theme.h"

/* Relative luminance, as WCAG 2 defines it. */
static double compute_luminance(int rgb)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (size_t i = 0; i < COUNT_OF(weights); i++, rgb >>= 8) {
        const double level = (rgb & 0xff) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

START_TEST(contrast_ratio_meets_wcag_on_every_background)
{
    for (enum background surface = BG_DEFAULT; surface < BG_COUNT; surface++) {
        for (style foreground = FG_PLAIN; foreground < FG_PATTERN; foreground++) {
            const double foreground_luminance =
                compute_luminance(theme_get_foreground_rgb(foreground, surface)) + 0.05;
            const double background_luminance =
                compute_luminance(theme_get_background_rgb(surface)) + 0.05;
            ck_assert_msg(fmax(foreground_luminance / background_luminance,
                               background_luminance / foreground_luminance) >= 4.5,
                          "foreground %u on background %d", foreground, (int)surface);
        }
    }
}

void add_tests(void)
{
    ADD_TEST(contrast_ratio_meets_wcag_on_every_background);
}
