#include "base/percent.h"

#include <stddef.h>

#include "base/macros.h"

void percent_format(struct buffer *out, double probability, bool is_certain, int significant_digits)
{
    double resolution = 100;
    for (int i = 0; i < significant_digits; i++)
        resolution /= 10;
    const double percent = is_certain ? 100 : MIN(100 * probability, 100 - resolution);

    /* %g would use an exponent for a small probability, so compute the decimal count here. */
    int decimal_count = significant_digits - 2;
    for (double scaled = percent; scaled > 0 && scaled < 10;) {
        scaled *= 10;
        decimal_count++;
    }
    buffer_format(out, "%.*f", MAX(decimal_count, 1), percent);
    size_t length = out->length;
    while (out->bytes[length - 1] == '0')
        length--;
    buffer_truncate(out, out->bytes[length - 1] == '.' ? length - 1 : length);
    buffer_append(out, "%");
}

int percent_round(double probability, bool is_certain)
{
    const int rounded = (int)(100 * probability + 0.5);
    return is_certain ? 100 : MIN(MAX(rounded, probability > 0 ? 1 : 0), 99);
}
