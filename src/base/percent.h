/* Formats probabilities as percentages. */
#ifndef BASE_PERCENT_H
#define BASE_PERCENT_H

#include "base/buffer.h"

/* The precision of the probabilities that commands print. */
constexpr int PERCENT_OUTPUT_DIGITS = 6;

/* Appends a percentage such as "63.6364%". It is "100%" only if `is_certain`. */
void percent_format(struct buffer *out, double probability, bool is_certain,
                    int significant_digits);

/* The nearest whole percentage, but 100 only if `is_certain`, and 0 only if `probability` is 0. */
int percent_round(double probability, bool is_certain);

#endif
