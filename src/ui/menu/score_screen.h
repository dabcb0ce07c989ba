/* The score screen: the best scores at each level, followed by the unranked games. */
#ifndef UI_MENU_SCORE_SCREEN_H
#define UI_MENU_SCORE_SCREEN_H

#include <stddef.h>

#include "games/score.h"

/* A number shown above the tables, for a kind of score that has no table. */
struct score_statistic {
    const char *label;
    long (*compute_value)(const struct score *scores, size_t count);
};

/* Defined in registry.c. Ends with an entry whose label is nullptr. */
extern const struct score_statistic score_statistics[];

void score_screen_show(void);

#endif
