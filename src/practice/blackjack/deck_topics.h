/* The topics on a whole deck of blackjack. Each scene is a `struct card_scene`. */
#ifndef PRACTICE_BLACKJACK_DECK_TOPICS_H
#define PRACTICE_BLACKJACK_DECK_TOPICS_H

#include "practice/question.h"

extern const struct practice_topic next_game_topic;
extern const struct practice_topic table_topic;

#endif
