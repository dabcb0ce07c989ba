#include "grader/blackjack/diagnosis/known_bugs.h"

#include <string.h>

#include "base/macros.h"

#define LESSON(number) "foresight blackjack --lesson " #number
#define REPLAY(cards) "foresight blackjack --deck '" cards "'"

/* The decks generated for a seed depend on this order, so append new rows at the end. */
const struct known_bug known_bugs[] = {
    {
        .name = "whole-deck",
        .explanation = "plans across games for the most wins minus losses",
        .correction = "Take the best result of each game by itself. Never give up a result, or "
                      "draw an extra card, for the sake of a later game.",
        .lesson_command = LESSON(7),
        .policy = {.strategy = STRATEGY_WHOLE_DECK},
    },
    {
        .name = "most-draws",
        .explanation = "of equal results, takes the most draws",
        .correction = "Of the draws that give the best result, take the smallest. Replace your "
                      "best choice so far only when a later one is strictly better.",
        .lesson_command = LESSON(6),
        .policy = {.strategy = STRATEGY_MOST_DRAWS},
    },
    {
        .name = "fewest-cards",
        .explanation = "of equal results, the fewest cards in both hands",
        .correction = "Of the draws that give the best result, take the one where you draw the "
                      "fewest cards. The cards that the house draws do not count.",
        .lesson_command = LESSON(6),
        .policy = {.strategy = STRATEGY_FEWEST_CARDS},
    },
    {
        .name = "hit-soft-17",
        .explanation = "the house draws on soft 17",
        .correction = "The house stands on every total of 17 or more, also when it reaches 17 by "
                      "counting an ace as 11.",
        .lesson_command = LESSON(3),
        .policy = {.rules = RULE_HIT_SOFT_17},
    },
    {
        .name = "bust-loses",
        .explanation = "your bust loses at once; the house draws nothing",
        .correction = "The house draws to 17 even after you bust. If it busts too the game is a "
                      "tie, so busting on purpose is sometimes your best play. Scoring two busts "
                      "as a loss, or never trying a bust, gives these same answers.",
        .lesson_command = LESSON(4),
        .policy = {.rules = RULE_BUST_LOSES},
    },
    {
        .name = "stop-at-21",
        .explanation = "you may not draw at 21",
        .correction = "You must stop only when your total is over 21. At exactly 21 you may "
                      "still draw, and that is sometimes your best play.",
        .lesson_command = LESSON(5),
        .policy = {.rules = RULE_STOP_AT_21},
    },
    {
        .name = "ace-low",
        .explanation = "an ace always counts 1",
        .correction = "An ace counts 11 whenever that keeps the hand at 21 or under, for you and "
                      "for the house.",
        .lesson_command = LESSON(1),
        .policy = {.rules = RULE_ACE_LOW},
    },
    {
        .name = "deal-in-pairs",
        .explanation = "you get the first two cards, the house the next two",
        .correction = "The deal alternates: you get the first and third cards, and the house "
                      "gets the second and fourth.",
        .lesson_command = REPLAY("1 2 10 7"),
        .policy = {.rules = RULE_DEAL_IN_PAIRS},
    },
    {
        .name = "skip-wrapped",
        .explanation = "a game that reuses the deck is not counted",
        .correction = "A game starts while even one unused card is left. Finish it by reusing "
                      "the deck from its start, and count it.",
        .lesson_command = LESSON(2),
        .policy = {.rules = RULE_SKIP_WRAPPED},
    },
    {
        .name = "swapped-losses-and-ties",
        .explanation = "the losses are printed as ties, and the ties as losses",
        .correction =
            "Print the games that you lost after \"losses=\" and the tied games after "
            "\"ties=\". The handout's sentence lists them in another order than its sample.",
        .lesson_command = REPLAY("6 10 7 1 2"),
        .defect = DEFECT_SWAPS_LOSSES_AND_TIES,
        .is_exposed_by_any_deck = true,
    },
    {
        .name = "house-stands-on-16",
        .explanation = "the house stands on 16",
        .correction = "The house draws on every total below 17, and so on 16.",
        .lesson_command = LESSON(3),
        .defect = DEFECT_HOUSE_STANDS_ON_16,
    },
    {
        .name = "house-draws-on-17",
        .explanation = "the house draws on 17",
        .correction = "The house stands on every total of 17 or more, and so on 17.",
        .lesson_command = LESSON(3),
        .defect = DEFECT_HOUSE_DRAWS_ON_17,
    },
    {
        .name = "needs-four-cards",
        .explanation = "a game starts only while four cards are unused",
        .correction = "A game starts while even one unused card is left. Finish it by reusing the "
                      "deck from its start.",
        .lesson_command = LESSON(2),
        .defect = DEFECT_NEEDS_FOUR_CARDS,
    },
    {
        .name = "extra-game",
        .explanation = "one more game is played when the deck is used up exactly",
        .correction =
            "Once the last card has been used, no game starts. Look for a <= that should be a <.",
        .lesson_command = LESSON(2),
        .defect = DEFECT_EXTRA_GAME,
    },
    {
        .name = "wraps-to-second-card",
        .explanation = "the deck is reused from its second card",
        .correction = "After the last card comes the first. Look for an index that is set to 1, or "
                      "is raised before it is used.",
        .lesson_command = LESSON(2),
        .defect = DEFECT_WRAPS_TO_SECOND_CARD,
    },
    {
        .name = "all-aces-alike",
        .explanation = "a hand's aces all count 11, or all count 1",
        .correction = "Each ace is counted by itself. In a hand with two aces, one can count 11 "
                      "and the other 1.",
        .lesson_command = LESSON(1),
        .defect = DEFECT_ALL_ACES_ALIKE,
    },
    {
        .name = "ace-never-drops",
        .explanation = "an ace is fixed at 11 or 1 when it is dealt",
        .correction = "An ace that counted 11 drops to 1 when a later card would bust the hand. "
                      "Work out the total afresh after each card.",
        .lesson_command = LESSON(1),
        .defect = DEFECT_ACE_NEVER_DROPS,
    },
    {
        .name = "stops-at-a-tie",
        .explanation = "takes the first draw that does not lose",
        .correction =
            "A win is better than a tie, so after finding a tie, go on trying more draws.",
        .lesson_command = REPLAY("1 2 2 3 1"),
        .defect = DEFECT_STOPS_AT_A_TIE,
    },
    {
        .name = "bust-can-win",
        .explanation = "totals are compared without asking whether you bust",
        .correction = "A total over 21 never wins. It loses, unless the house busts too, and then "
                      "the game is a tie.",
        .lesson_command = LESSON(4),
        .defect = DEFECT_BUST_CAN_WIN,
        .variant_count = DOUBLE_BUST_RULE_COUNT,
    },
    {
        .name = "draw-limit",
        .explanation = "only so many draws are tried",
        .correction = "Try one more draw until your total is over 21. With low cards, the best "
                      "play can take up to 19.",
        .lesson_command = REPLAY("1 2 2 3 1"),
        .defect = DEFECT_DRAW_LIMIT,
        .variant_count = MAX_OPTIMAL_DRAWS,
        .default_variant = 9,
    },
};

const size_t known_bug_count = COUNT_OF(known_bugs);

const struct known_bug *known_bug_find(const char *name)
{
    for (size_t i = 0; i < known_bug_count; i++) {
        if (strcmp(known_bugs[i].name, name) == 0)
            return &known_bugs[i];
    }
    return nullptr;
}
