#include "grader/maxindex/rubric_items.h"

#include "base/macros.h"

#define CONSOLE_COMMAND "foresight maxindex --plain --array '44 21'"
#define WALK_COMMAND "foresight maxindex --walk"

const struct rubric_item_spec lab_rubric_items[LAB_ITEM_COUNT] = {
    [LAB_QUIT] = {"quit", "quit", .weights = {8, 2}, CONSOLE_COMMAND,
                  "a game of only option 3 goes wrong: the welcome, the options or the exit"},
    [LAB_LISTING] = {"listing", "the array listing", .weights = {8, 2}, CONSOLE_COMMAND,
                     "the listing after option 2 is missing or wrong"},
    [LAB_BET] = {"bet", "an accepted bet", .weights = {8, 2}, CONSOLE_COMMAND,
                 "a prompt for a bet is missing or wrong"},
    [LAB_ALL_IN] = {"all-in", "an all-in bet", .weights = {6, 2}, CONSOLE_COMMAND,
                    "a bet of the whole score goes wrong"},
    [LAB_BET_TOO_LARGE] = {"bet-too-large", "a bet that is too large", .weights = {8, 3},
                           CONSOLE_COMMAND,
                           "a bet above the score, or the bet after it, goes wrong"},
    [LAB_MAX_FIRST] = {"max-first", "the maximum first", .weights = {6, 2}, WALK_COMMAND,
                       "a bet goes wrong when the maximum is at index 0"},
    [LAB_MAX_MIDDLE] = {"max-middle", "the maximum in the middle", .weights = {6, 2}, WALK_COMMAND,
                        "a bet goes wrong when the maximum is inside a long array"},
    [LAB_MAX_LAST] = {"max-last", "the maximum last", .weights = {6, 2}, WALK_COMMAND,
                      "a bet goes wrong when the maximum is at the last index"},
    [LAB_SCORE] = {"score", "the score", .weights = {14, 4}, CONSOLE_COMMAND,
                   "the text or a number that reports a bet or the score is missing or wrong"},
    [LAB_REMOVAL] = {"removal", "removal", .weights = {10, 3}, CONSOLE_COMMAND,
                     "the message, the listing or the index range is wrong after a value is found"},
    [LAB_WIN] = {"win", "win", .weights = {10, 3}, CONSOLE_COMMAND,
                 "the win is missing, early or misworded, or does not end the game"},
    [LAB_LOSS] = {"loss", "loss", .weights = {10, 3}, CONSOLE_COMMAND,
                  "the loss is missing, early or misworded, or does not end the game"},
    [LAB_PLAY_GAME] = {"play_game", "play_game", .weights = {0, 8}, WALK_COMMAND,
                       "called alone, it does not make the right calls with the right arguments"},
    [LAB_TAKE_TURN] =
        {"take_turn", "take_turn", .weights = {0, 10}, WALK_COMMAND,
         "called alone, it makes a wrong call, omits one, or does not return the score"},
    [LAB_MAKE_BET] =
        {"make_bet", "make_bet", .weights = {0, 9}, WALK_COMMAND,
         "called alone, it omits find_max, or does not return the right score or array"},
    [LAB_FIND_MAX] =
        {"find_max", "find_max", .weights = {0, 8}, WALK_COMMAND,
         "called alone, it does not return the right index or value, or changes the array"},
    [LAB_PRINT_ARRAY] = {"print_array", "print_array", .weights = {0, 7}, CONSOLE_COMMAND,
                         "called alone, it does not list the array and return with it unchanged"},
    [LAB_WIN_OR_LOSE] = {"win_or_lose", "win_or_lose", .weights = {0, 8}, CONSOLE_COMMAND,
                         "called alone, it misjudges a win, a loss or a game that continues"},
    [LAB_STACK] = {"stack", "the $s registers and the stack", .weights = {0, 10}, WALK_COMMAND,
                   "$ra, $sp, an $s register or the caller's stack frame is not preserved"},
    [LAB_MOD_ARRAY] = {"mod_array", "extra credit: the array shrinks", .weights = {0, 0},
                       CONSOLE_COMMAND " --removal shift", "the array shrinks, but wrongly",
                       .is_extra_credit = true},
    [LAB_ASSEMBLES] = {"assembles", "assembles alone and with the test file", .weights = {0, 10},
                       WALK_COMMAND,
                       "the file does not assemble on its own, or not with the course's test file"},
    [LAB_HEADERS] = {"headers", "the headers of the code and the README", .weights = {0, 1},
                     nullptr, "a header lacks a field that the handout lists"},
    [LAB_README] = {"readme", "the README's 150 words", .weights = {0, 2}, nullptr,
                    "there is no README, or its answers are too short"},
};

static const char *const subroutine_names[] = {
    "play_game",   "take_turn", "make_bet",       "find_max", "print_array",
    "win_or_lose", "welcome",   "prompt_options", "end_game",
};

const struct mips_subroutines lab_subroutines = {
    subroutine_names, COUNT_OF(subroutine_names),
    .given_set = SUBROUTINE_SET(SUBROUTINE_WELCOME) | SUBROUTINE_SET(SUBROUTINE_PROMPT_OPTIONS) |
                 SUBROUTINE_SET(SUBROUTINE_END_GAME)};
