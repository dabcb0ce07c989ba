#include "games/maxindex/engine/input_validation.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/game_config.h"

static bool is_negative(const struct token *token)
{
    return token->text[0] == '-' && token->length > 1 &&
           strspn(token->text + 1, "0123456789") == token->length - 1;
}

static bool check_bet(const struct maxindex *game, const struct token *token, struct error *error)
{
    if (is_negative(token) || token->value == 0)
        return FAIL(error, "Sorry, your bet must be at least 1 point.");
    if (token->value > (uint64_t)game->score)
        return FAIL(error, "Sorry, your bet exceeds your current worth.");
    if (token->value > TABLE_LIMIT)
        return FAIL(error, "Sorry, the table limit is %" PRId64 " points a bet.", TABLE_LIMIT);
    return true;
}

static bool check_index(const struct maxindex *game, const struct token *token, struct error *error)
{
    if (!token_is_in_range(token, 0, game->array.count - 1))
        return FAIL(error, "Sorry, there is no index %s in this array.", token->text);
    if (game->array.values[token->value] == VALUE_REMOVED)
        return FAIL(error, "Sorry, the value at index %s has already been removed.", token->text);
    return true;
}

enum maxindex_option input_get_last_option(const struct maxindex *game)
{
    return maxindex_allows_weighing(game) ? OPTION_WEIGH : OPTION_QUIT;
}

static bool check_option(const struct maxindex *game, const struct token *token,
                         struct error *error)
{
    if (!token_is_in_range(token, OPTION_BET, input_get_last_option(game)))
        return FAIL(error, "Sorry, that is not an option. Select 1, %s.",
                    maxindex_allows_weighing(game) ? "2, 3 or 4" : "2 or 3");
    if (token->value == OPTION_WEIGH && maxindex_count_remaining_weighings(game) == 0)
        return FAIL(error, "Sorry, you have no weighings left.");
    if (token->value == OPTION_WEIGH && array_count_remaining(&game->array) < 2)
        return FAIL(error, "Sorry, there is only one value left.");
    return true;
}

static bool check_token(const struct maxindex *game, enum input_kind kind,
                        const struct token *token, struct error *error)
{
    if (kind == INPUT_KIND_OPTION)
        return check_option(game, token, error);
    if (token->kind == TOKEN_END)
        return FAIL(error, "Sorry, a number is needed here.");
    if (token->kind != TOKEN_DECIMAL && !is_negative(token))
        return FAIL(error, "Sorry, \"%s\" is not a whole number.", token->text);
    if (kind == INPUT_KIND_BET)
        return check_bet(game, token, error);
    if (kind == INPUT_KIND_SECOND_TO_WEIGH &&
        token_is_in_range(token, game->first_weighed_index, game->first_weighed_index))
        return FAIL(error, "Sorry, index %zu cannot be weighed against itself.",
                    game->first_weighed_index);
    return check_index(game, token, error);
}

bool input_validate_token(const struct maxindex *game, enum input_kind kind,
                          const struct token *token, int64_t *value, struct error *error)
{
    if (!check_token(game, kind, token, error))
        return false;
    *value = (int64_t)token->value;
    return true;
}

bool input_validate_number(const struct maxindex *game, enum input_kind kind, int64_t number,
                           struct error *error)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, number);
    const struct token token = scanner_parse_single_token(text);
    return check_token(game, kind, &token, error);
}
