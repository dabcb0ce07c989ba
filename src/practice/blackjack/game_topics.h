/* The topics on one game of blackjack. Each scene is a `struct card_scene`. */
#ifndef PRACTICE_BLACKJACK_GAME_TOPICS_H
#define PRACTICE_BLACKJACK_GAME_TOPICS_H

#include "practice/question.h"

extern const struct practice_topic totals_topic;
extern const struct practice_topic house_topic;
extern const struct practice_topic draws_topic;

#endif
