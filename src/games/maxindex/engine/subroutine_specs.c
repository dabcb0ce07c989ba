#include "games/maxindex/engine/subroutine_specs.h"

const struct subroutine subroutines[SUBROUTINE_ID_COUNT] = {
    [CALL_PLAY_GAME] =
        {
            .name = "play_game",
            .parameters = {{"score", false}, {"array", true}},
            .description = "runs the whole game",
        },
    [CALL_WELCOME] =
        {
            .name = "welcome",
            .parameters = {{"size", false}},
            .description = "greets the player",
        },
    [CALL_PROMPT_OPTIONS] =
        {
            .name = "prompt_options",
            .results = {"selection"},
            .description = "asks what to do",
        },
    [CALL_TAKE_TURN] =
        {
            .name = "take_turn",
            .parameters = {{"score", false}, {"selection", false}},
            .results = {"score"},
            .description = "does what was selected",
        },
    [CALL_MAKE_BET] =
        {
            .name = "make_bet",
            .parameters = {{"array", true}, {"score", false}},
            .results = {"score"},
            .description = "settles one bet",
        },
    [CALL_FIND_MAX] =
        {
            .name = "find_max",
            .parameters = {{"array", true}},
            .results = {"index", "value"},
            .description = "looks for the largest value",
        },
    [CALL_COMPARE] =
        {
            .name = "compare",
            .parameters = {{"guess", false}, {"max_index", false}},
            .results = {"right"},
            .description = "checks the guess",
        },
    [CALL_MOD_SCORE] =
        {
            .name = "mod_score",
            .parameters = {{"score", false}, {"bet", false}, {"right", false}},
            .results = {"score"},
            .description = "works out the new score",
        },
    [CALL_MOD_ARRAY] =
        {
            .name = "mod_array",
            .parameters = {{"array", true}, {"index", false}},
            .description = "removes the value that was found",
        },
    [CALL_WEIGH] =
        {
            .name = "weigh",
            .parameters = {{"array", true}},
        },
    [CALL_PRINT_ARRAY] =
        {
            .name = "print_array",
            .parameters = {{"array", true}},
        },
    [CALL_WIN_OR_LOSE] =
        {
            .name = "win_or_lose",
            .parameters = {{"array", true}, {"score", false}},
            .description = "sees if the game is over",
        },
    [CALL_END_GAME] =
        {
            .name = "end_game",
            .parameters = {{"score", false}},
            .description = "ends the game",
        },
};
