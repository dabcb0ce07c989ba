/* The kinds of input that max-index requests from the player, and their validation. */
#ifndef GAMES_MAXINDEX_ENGINE_INPUT_VALIDATION_H
#define GAMES_MAXINDEX_ENGINE_INPUT_VALIDATION_H

#include <stdint.h>

#include "base/error.h"
#include "base/parse/scanner.h"
#include "games/maxindex/engine/game_state.h"

enum input_kind {
    INPUT_KIND_OPTION,
    INPUT_KIND_BET,
    INPUT_KIND_INDEX,
    INPUT_KIND_FIRST_TO_WEIGH,
    INPUT_KIND_SECOND_TO_WEIGH,
};

enum maxindex_option {
    OPTION_BET = 1,
    OPTION_CHEAT,
    OPTION_QUIT,
    OPTION_WEIGH, /* an extension to the lab's game */
};

enum maxindex_option input_get_last_option(const struct maxindex *game);

/* Sets `*value` if `token` is valid. Otherwise `error->cause` is a full sentence for the player. */
[[nodiscard]] bool input_validate_token(const struct maxindex *game, enum input_kind kind,
                                        const struct token *token, int64_t *value,
                                        struct error *error);

/* Applies the checks of input_validate_token() to `number`. */
[[nodiscard]] bool input_validate_number(const struct maxindex *game, enum input_kind kind,
                                         int64_t number, struct error *error);

#endif
