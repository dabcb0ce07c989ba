/* Widgets for choosing a bet: its slider, and a bar for the value of an outcome. */
#ifndef UI_MAXINDEX_WIDGETS_BET_WIDGETS_H
#define UI_MAXINDEX_WIDGETS_BET_WIDGETS_H

#include <stdint.h>

#include "ui/core/key_bindings.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"

enum {
    BET_INCREASE = ACTION_CUSTOM_BASE,
    BET_DECREASE,
    BET_INCREASE_FAST,
    BET_DECREASE_FAST,
    BET_SET, /* a click on the slider, at the amount `value` */
    BET_ACTION_END,
};

// clang-format off
#define BET_BINDINGS                                                                               \
    {.keys = {K_UP, 'k'}, .action = BET_INCREASE, .bar = "amount", .help = "raise the bet"},       \
    {.keys = {K_DOWN, 'j'}, .action = BET_DECREASE, .bar = "amount", .help = "lower the bet"},     \
    {.keys = {'+', '='}, .action = BET_INCREASE_FAST, .bar = "by 10", .help = "raise it by ten steps"}, \
    {.keys = {'-'}, .action = BET_DECREASE_FAST, .bar = "by 10", .help = "lower it by ten steps"}
// clang-format on

/* Applies a BET_ action to `amount`. A step is 1, or more if `max_amount` is in the thousands. */
int64_t bet_slider_move(int64_t amount, int64_t max_amount, struct action_request request);

void bet_slider_draw(struct rect row, int64_t amount, int64_t max_amount);

/* A score of up to 9 digits exactly, and a larger one as "1.2e+15". */
struct points_text {
    char text[24];
};

struct points_text bet_format_points(int64_t points);

/* Draws `value`, and a bar that fills the rest of `row` at `max_value`. */
void bet_bar_draw(struct rect row, style text_style, int64_t value, int64_t max_value);

#endif
