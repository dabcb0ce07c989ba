#include "games/maxindex/engine/serialization.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/buffer.h"
#include "base/name_table.h"
#include "base/parse/record_format.h"
#include "base/text.h"
#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/array_parser.h"
#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/game_loop.h"
#include "games/maxindex/engine/input_validation.h"

/* Indexed by `is_custom_array`. */
static const char *const array_source_names[] = {"dealt", "own"};

static void format_moves(struct buffer *out, const struct maxindex *game)
{
    for (size_t bet_index = 0, weighing_index = 0;
         bet_index + weighing_index < maxindex_count_moves(game);) {
        if (weighing_index < game->weighing_count &&
            game->weighings[weighing_index].prior_bet_count == bet_index) {
            const struct weighing *weighing = &game->weighings[weighing_index++];
            buffer_format(out, "weigh %zu %zu\n", weighing->larger_index, weighing->smaller_index);
        } else {
            const struct bet *bet = &game->bets[bet_index++];
            buffer_format(out, "bet %" PRId64 " %zu\n", bet->points, bet->index);
        }
    }
}

static void format_game(struct buffer *out, const void *saved)
{
    const struct maxindex *game = saved;
    const struct maxindex_config *config = &game->config;
    buffer_format(out, "removal %s\nscore %" PRId64 "\narray %s %zu\n",
                  removal_names[config->removal], config->initial_score,
                  array_source_names[config->is_custom_array], config->array.count);
    array_format(out, &config->array);
    buffer_append(out, "\n");
    if (maxindex_allows_weighing(game))
        buffer_format(out, "weighings %zu\n", config->weighing_limit);
    format_moves(out, game);
    /* The saved array is consistent with every outcome, so the moves replay without rigging. */
    if (config->is_rigged)
        buffer_append(out, "rigged\n");
    if (game->has_hint)
        buffer_append(out, "hinted\n");
    if (config->is_fresh)
        buffer_append(out, "fresh\n");
    if (game->cheated)
        buffer_append(out, "cheated\n");
}

static bool parse_config(struct record_reader *record, struct maxindex_config *config)
{
    size_t removal;
    size_t source_index;
    uint64_t score;
    uint64_t count;
    if (!record_expect_word(record, "removal") ||
        !record_read_name(record, NAME_TABLE("removal", removal_names), &removal) ||
        !record_expect_word(record, "score") ||
        !record_read_number(record, 1, MAX_INITIAL_SCORE, &score) ||
        !record_expect_word(record, "array") ||
        !record_read_name(record, NAME_TABLE("array", array_source_names), &source_index) ||
        !record_read_number(record, 1, ARRAY_MAX_VALUES, &count))
        return false;
    *config = (struct maxindex_config){.initial_score = (int64_t)score,
                                       .removal = (enum removal)removal,
                                       .is_custom_array = source_index != 0};
    while (config->array.count < count) {
        if (!record_read_token(record) ||
            !array_append_token(&config->array, record->scanner, &record->token, record->error))
            return false;
    }
    return true;
}

static bool parse_input(struct record_reader *record, const struct maxindex *game,
                        enum input_kind kind, int64_t *value)
{
    return record_read_token(record) &&
           (input_validate_token(game, kind, &record->token, value, record->error) ||
            record_reject_token(record));
}

static bool parse_bet(struct record_reader *record, struct maxindex *game)
{
    int64_t points;
    int64_t index;
    if (!parse_input(record, game, INPUT_KIND_BET, &points) ||
        !parse_input(record, game, INPUT_KIND_INDEX, &index))
        return false;
    maxindex_replay_bet(game, points, (size_t)index);
    return true;
}

static bool parse_weighing(struct record_reader *record, struct maxindex *game)
{
    int64_t first;
    int64_t second;
    if (!input_validate_number(game, INPUT_KIND_OPTION, OPTION_WEIGH, record->error))
        return record_reject_token(record);
    if (!parse_input(record, game, INPUT_KIND_FIRST_TO_WEIGH, &first))
        return false;
    game->first_weighed_index = (size_t)first;
    if (!parse_input(record, game, INPUT_KIND_SECOND_TO_WEIGH, &second))
        return false;
    maxindex_replay_weighing(game, (size_t)first, (size_t)second);
    return true;
}

static bool parse_weighing_limit(struct record_reader *record, struct maxindex *game)
{
    uint64_t count;
    if (maxindex_count_moves(game) > 0 || game->config.is_rigged ||
        game->array.count > PARTIAL_ORDER_MAX_VALUES)
        return record_reject_token(record);
    if (!record_read_number(record, 1, MAX_WEIGHINGS, &count))
        return false;
    game->config.weighing_limit = (size_t)count;
    return true;
}

static bool parse_game(struct record_reader *record, void **result)
{
    struct maxindex_config config;
    if (!parse_config(record, &config))
        return false;
    struct maxindex *game = maxindex_create(&config);
    *result = game;
    for (bool ok = true; ok && record_read_token(record);) {
        const bool is_undecided = game->outcome == OUTCOME_UNDECIDED;
        if (record_is_at_word(record, "cheated"))
            game->cheated = true;
        else if (record_is_at_word(record, "hinted"))
            game->has_hint = true;
        else if (record_is_at_word(record, "rigged") && !maxindex_allows_weighing(game))
            game->config.is_rigged = true;
        else if (record_is_at_word(record, "fresh"))
            game->config.is_fresh = true;
        else if (record_is_at_word(record, "weighings"))
            ok = parse_weighing_limit(record, game);
        else if (is_undecided && record_is_at_word(record, "weigh"))
            ok = parse_weighing(record, game);
        else if (is_undecided && record_is_at_word(record, "bet"))
            ok = parse_bet(record, game);
        else
            return record_expect_end(record);
    }
    return false;
}

static void describe_game(struct buffer *out, const void *saved)
{
    const struct maxindex *game = saved;
    const struct maxindex_level *level = maxindex_config_find_level(&game->config);
    if (level != nullptr || game->config.is_custom_array)
        buffer_format(out, "%s · ", level != nullptr ? level->name : "your array");
    buffer_format(out, "%zu of %zu left · %" PRId64 " point%s · %zu bet%s%s",
                  array_count_remaining(&game->array), game->config.array.count, game->score,
                  text_get_plural_suffix((uint64_t)game->score), game->bet_count,
                  text_get_plural_suffix(game->bet_count), game->cheated ? " · cheated" : "");
    if (maxindex_allows_weighing(game))
        buffer_format(out, " · %zu weighed", game->weighing_count);
}

static bool build_given_up_score(const void *saved, struct score *score)
{
    *score = maxindex_build_score(saved);
    return score->ranking_status == RANKING_GIVEN_UP;
}

static void free_game(void *saved)
{
    maxindex_free(saved);
}

const struct save_kind maxindex_save_kind = {
    .name = "maxindex",
    .title = "Max-index",
    .version = 3,
    .format = format_game,
    .parse = parse_game,
    .describe = describe_game,
    .build_given_up_score = build_given_up_score,
    .free = free_game,
};

/* Only a rigged level stores its stars, because they depend on the kind of assistance. */
enum { DETAIL_OUTCOME, DETAIL_STARS };

#define RIGGED_PREFIX "rigged-"

/* Indexed by outcome - OUTCOME_WON. */
static const char *const outcome_names[] = {"won", "lost", "quit"};

#define OWN_ARRAY "own-array"
#define RIGGED_SUFFIX "-r"

/* Appends the word that selects the score table, such as "classic" or "size-8-score-6-w5". */
static void append_level_key(struct buffer *out, const struct maxindex_config *config)
{
    const struct maxindex_level *level = maxindex_config_find_level(config);
    if (level != nullptr) {
        buffer_append(out, level->name);
        return;
    }
    if (config->is_custom_array)
        buffer_append(out, OWN_ARRAY);
    else
        buffer_format(out, "size-%zu-score-%" PRId64, config->array.count, config->initial_score);
    if (config->weighing_limit > 0)
        buffer_format(out, "-w%zu", config->weighing_limit);
    if (config->is_rigged)
        buffer_append(out, RIGGED_SUFFIX);
}

struct score maxindex_build_score(const struct maxindex *game)
{
    const enum maxindex_outcome outcome =
        game->outcome == OUTCOME_UNDECIDED ? OUTCOME_QUIT : game->outcome;
    struct score score = {
        .kind = &maxindex_score_kind,
        .ranking_status = score_compute_ranking_status(
            game->cheated || game->has_hint, game->config.is_fresh, outcome != OUTCOME_QUIT),
        .finished_at = time(nullptr),
        .points = game->score,
        .details = {[DETAIL_OUTCOME] = (int64_t)outcome - OUTCOME_WON},
    };
    const struct maxindex_config *config = &game->config;
    const struct maxindex_level *level = maxindex_config_find_level(config);
    struct buffer level_key = {};
    append_level_key(&level_key, config);
    snprintf(score.level, sizeof score.level, "%s", level_key.bytes);
    buffer_free(&level_key);
    if (level != nullptr && maxindex_is_rigged(game) && outcome == OUTCOME_WON)
        score.details[DETAIL_STARS] = level_compute_stars(level, game->score, game->has_hint);
    return score;
}

static bool stores_stars(const struct score *score)
{
    return strncmp(score->level, RIGGED_PREFIX, strlen(RIGGED_PREFIX)) == 0;
}

enum star_rating maxindex_score_get_stars(const struct score *score,
                                          const struct maxindex_level *level)
{
    if (score->kind != &maxindex_score_kind || strcmp(score->level, level->name) != 0)
        return STARS_NONE;
    if (stores_stars(score))
        return (enum star_rating)score->details[DETAIL_STARS];
    return score->ranking_status == RANKING_FRESH ? level_compute_stars(level, score->points, false)
                                                  : STARS_NONE;
}

static void format_score(struct buffer *out, const struct score *score)
{
    buffer_format(out, " %" PRId64 " %s", score->points,
                  outcome_names[score->details[DETAIL_OUTCOME]]);
    if (stores_stars(score))
        buffer_format(out, " %" PRId64, score->details[DETAIL_STARS]);
}

static bool parse_score(struct record_reader *record, struct score *score)
{
    uint64_t points;
    size_t outcome_index;
    uint64_t stars = STARS_NONE;
    if (!record_read_number(record, 0, INT64_MAX, &points) ||
        !record_read_name(record, NAME_TABLE("outcome", outcome_names), &outcome_index) ||
        (stores_stars(score) && !record_read_number(record, STARS_NONE, STARS_THREE, &stars)))
        return false;
    score->points = (int64_t)points;
    score->details[DETAIL_OUTCOME] = (int64_t)outcome_index;
    score->details[DETAIL_STARS] = (int64_t)stars;
    return true;
}

static void describe_score(struct buffer *out, const struct score *score)
{
    buffer_format(out, "%8" PRId64 " %-6s%-18s", score->points, score->points == 1 ? "pt" : "pts",
                  outcome_names[score->details[DETAIL_OUTCOME]]);
}

static void describe_level(struct buffer *out, const char *level)
{
    const long size = score_parse_level_number(level, "size-");
    const long score = score_parse_level_number(level, "-score-");
    const long weighings = score_parse_level_number(level, "-w");
    if (size > 0)
        buffer_format(out, "%ld value%s, from %ld point%s", size,
                      text_get_plural_suffix((uint64_t)size), score,
                      text_get_plural_suffix((uint64_t)score));
    else
        buffer_append(out,
                      strncmp(level, OWN_ARRAY, strlen(OWN_ARRAY)) == 0 ? "your own array" : level);
    if (strstr(level, RIGGED_SUFFIX) != nullptr)
        buffer_append(out, ", rigged");
    if (weighings > 0)
        buffer_format(out, ", %ld weighing%s", weighings,
                      text_get_plural_suffix((uint64_t)weighings));
}

const struct score_kind maxindex_score_kind = {
    .name = "maxindex",
    .title = "Max-index",
    .format = format_score,
    .parse = parse_score,
    .describe_level = describe_level,
    .describe = describe_score,
};
