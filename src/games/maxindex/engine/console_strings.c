#include "games/maxindex/engine/console_strings.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/parse/scanner.h"
#include "base/text.h"
#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/analysis/partial_order_text.h"
#include "games/maxindex/engine/serialization.h"

const char *console_get_option_label(enum maxindex_option selection)
{
    static const char *const labels[] = {
        [OPTION_BET] = "Make a bet",
        [OPTION_CHEAT] = "Cheat! Show me the array",
        [OPTION_QUIT] = "Quit before I lose everything",
        [OPTION_WEIGH] = "Weigh two values",
    };
    return labels[selection];
}

static void append_heading(struct buffer *out, const char *heading)
{
    buffer_format(out, CONSOLE_SEPARATOR "\n%s\n\n", heading);
}

static void append_valid_indices(struct buffer *out, const struct maxindex *game)
{
    buffer_format(out, "Valid indices for this array are 0 - %zu.\n", game->array.count - 1);
}

static void append_bet_result(struct buffer *out, struct bet bet)
{
    if (bet.is_correct)
        buffer_format(out,
                      CONSOLE_CORRECT_GUESS "\n\nYou earned %" PRId64 " points!\n\n"
                                            "This value has been removed from the array.\n\n",
                      bet.index, bet.points);
    else
        buffer_format(out,
                      "Your guess is incorrect! " CONSOLE_INCORRECT_GUESS "\n\nYou lost %" PRId64
                      " points.\n\n",
                      bet.index, bet.points);
    append_heading(out, "CURRENT SCORE");
    buffer_format(out, "%" PRId64 " pts\n\n", bet.score_after);
}

void console_append_weighing(struct buffer *out, const struct weighing *weighing)
{
    buffer_format(out, "Index %zu holds a larger value than index %zu%s.", weighing->larger_index,
                  weighing->smaller_index, weighing->was_known ? ", as you knew" : "");
}

static void append_partial_order(struct buffer *out, const struct maxindex *game)
{
    const struct partial_order order = maxindex_build_partial_order(game);
    append_heading(out, "WHAT YOU KNOW");
    partial_order_append_diagram(out, &order);
    buffer_append(out, "\nThe chance that each index holds the maximum:\n");
    partial_order_append_probabilities(out, &order);
    buffer_format(out, "\nYou have %zu weighing%s left.\n\n",
                  maxindex_count_remaining_weighings(game),
                  text_get_plural_suffix(maxindex_count_remaining_weighings(game)));
}

static void append_rigged_result(struct buffer *out, const struct maxindex *game)
{
    const struct maxindex_level *level = maxindex_config_find_level(&game->config);
    const struct score score = maxindex_build_score(game);
    buffer_format(out, "You have %" PRId64 " points, and par is %" PRId64 ".\n", game->score,
                  maxindex_config_compute_par(&game->config));
    if (level != nullptr)
        buffer_format(out, "Stars: %d of %d.\n", (int)maxindex_score_get_stars(&score, level),
                      STARS_THREE);
    buffer_append(out, "\n");
}

void console_append_event(struct buffer *out, const struct maxindex *game,
                          enum maxindex_event event)
{
    switch (event) {
    case MAXINDEX_EVENT_WELCOME:
        buffer_append(out, CONSOLE_WELCOME CONSOLE_SEPARATOR "\n\n" CONSOLE_GOAL "\n");
        append_valid_indices(out, game);
        if (game->config.is_rigged)
            buffer_format(out, CONSOLE_RIGGED "\nPar is %" PRId64 " points.\n",
                          maxindex_config_compute_par(&game->config));
        buffer_append(out, "\n");
        break;
    case MAXINDEX_EVENT_BET_OPENED:
        append_heading(out, "MAKE A BET");
        break;
    case MAXINDEX_EVENT_BET_SETTLED:
        append_bet_result(out, game->bets[game->bet_count - 1]);
        break;
    case MAXINDEX_EVENT_WEIGHED:
        console_append_weighing(out, &game->weighings[game->weighing_count - 1]);
        buffer_append(out, "\n\n");
        break;
    case MAXINDEX_EVENT_ARRAY_REVEALED:
        append_heading(out, CONSOLE_CHEATER);
        for (size_t i = 0; i < game->array.count; i++)
            buffer_format(out, "%zu: %" PRId32 "\n", i, game->array.values[i]);
        buffer_append(out, "\n");
        break;
    case MAXINDEX_EVENT_WON:
        append_heading(out, CONSOLE_WON);
        break;
    case MAXINDEX_EVENT_LOST:
        append_heading(out, CONSOLE_LOST);
        break;
    case MAXINDEX_EVENT_GAME_OVER:
        if (game->config.is_rigged)
            append_rigged_result(out, game);
        buffer_append(out, CONSOLE_SEPARATOR " " CONSOLE_GAME_OVER " " CONSOLE_SEPARATOR "\n");
        break;
    case MAXINDEX_EVENT_TURN_OVER:
        if (maxindex_allows_weighing(game) && game->outcome == OUTCOME_UNDECIDED)
            append_partial_order(out, game);
        break;
    }
}

void console_append_prompt(struct buffer *out, const struct maxindex *game, enum input_kind kind)
{
    switch (kind) {
    case INPUT_KIND_OPTION:
        append_heading(out, maxindex_allows_weighing(game)
                                ? CONSOLE_OPTIONS_PROMPT " Select a number 1 - 4"
                                : CONSOLE_OPTIONS_PROMPT " Select a number 1 - 3");
        for (enum maxindex_option option = OPTION_BET; option <= input_get_last_option(game);
             option++)
            buffer_format(out, "%d - %s\n", (int)option, console_get_option_label(option));
        buffer_append(out, "\n");
        break;
    case INPUT_KIND_BET:
        buffer_format(out, "You currently have %" PRId64 " points.\n" CONSOLE_BET_PROMPT " ",
                      game->score);
        break;
    case INPUT_KIND_INDEX:
        append_valid_indices(out, game);
        buffer_append(out, CONSOLE_INDEX_PROMPT " ");
        break;
    case INPUT_KIND_FIRST_TO_WEIGH:
        append_valid_indices(out, game);
        buffer_append(out, CONSOLE_FIRST_WEIGH_PROMPT " ");
        break;
    case INPUT_KIND_SECOND_TO_WEIGH:
        buffer_format(out, "Index %zu is on the scales.\n" CONSOLE_SECOND_WEIGH_PROMPT " ",
                      game->first_weighed_index);
        break;
    }
}

bool console_validate_line(struct buffer *out, const struct maxindex *game, enum input_kind kind,
                           const char *line, int64_t *value)
{
    const struct token token = scanner_parse_single_token(line);
    struct error error;
    buffer_append(out, "\n");
    if (input_validate_token(game, kind, &token, value, &error))
        return true;
    text_append_escaped(out, error.cause, strlen(error.cause));
    buffer_append(out, "\n\n");
    return false;
}
