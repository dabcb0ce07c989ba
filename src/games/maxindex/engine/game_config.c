#include "games/maxindex/engine/game_config.h"

#include "base/name_table.h"
#include "base/rng.h"
#include "games/maxindex/analysis/guarantee.h"

const struct maxindex_level levels[LEVEL_COUNT] = {
    {"classic", .kind = LEVEL_KIND_LAB, .size = 8, .initial_score = 100},
    {"tight", .kind = LEVEL_KIND_LAB, .size = 8, .initial_score = 10},
    {"long", .kind = LEVEL_KIND_LAB, .size = 16, .initial_score = 40},
    {"lab", .kind = LEVEL_KIND_LAB, .size = 65, .initial_score = 100},
    /* More than betting 1 until certain gives, 95% of par, and par. */
    {"rigged-2", .kind = LEVEL_KIND_RIGGED, .size = 2, .initial_score = 90,
     .star_scores = {183, 228, 240}},
    {"rigged-3", .kind = LEVEL_KIND_RIGGED, .size = 3, .initial_score = 105,
     .star_scores = {215, 304, 320}},
    {"rigged-4", .kind = LEVEL_KIND_RIGGED, .size = 4, .initial_score = 315,
     .star_scores = {637, 973, 1024}},
    {"rigged-8", .kind = LEVEL_KIND_RIGGED, .size = 8, .initial_score = 100,
     .star_scores = {209, 314, 330}},
    /* Any win, more than par, and the score that a sound method is sure of. */
    {"three", .kind = LEVEL_KIND_WEIGHINGS, .size = 3, .initial_score = 1, .star_scores = {1, 5, 8},
     .weighing_limit = 3, .lesson = "Weigh until you are sure, and then bet it all.",
     .random_win_percent = 86},
    {"four", .kind = LEVEL_KIND_WEIGHINGS, .size = 4, .initial_score = 1, .star_scores = {1, 9, 16},
     .weighing_limit = 5, .lesson = "Weigh in pairs, and then weigh the winners.",
     .random_win_percent = 79},
    {"five", .kind = LEVEL_KIND_WEIGHINGS, .size = 5, .initial_score = 1,
     .star_scores = {1, 18, 32}, .weighing_limit = 7,
     .lesson = "Seven weighings can sort five, but a knockout may not.", .random_win_percent = 72},
    {"runner-up", .kind = LEVEL_KIND_WEIGHINGS, .size = 8, .initial_score = 1,
     .star_scores = {1, 21, 36}, .weighing_limit = 13,
     .lesson = "The runner-up must have lost to the winner.", .random_win_percent = 50},
    {"tournament", .kind = LEVEL_KIND_WEIGHINGS, .size = 8, .initial_score = 1,
     .star_scores = {1, 101, 256}, .weighing_limit = 17,
     .lesson = "A knockout, replayed after each find, sorts all eight.", .random_win_percent = 64},
};

enum star_rating level_compute_stars(const struct maxindex_level *level, int64_t score,
                                     bool has_hint)
{
    const enum star_rating max_stars = level->kind == LEVEL_KIND_LAB ? STARS_NONE
                                       : has_hint                    ? STARS_TWO
                                                                     : STARS_THREE;
    enum star_rating stars = STARS_NONE;
    while (stars < max_stars && score >= level->star_scores[stars])
        stars++;
    return stars;
}

bool level_find(const char *name, const struct maxindex_level **level, struct error *error)
{
    const char *names[LEVEL_COUNT];
    for (size_t i = 0; i < LEVEL_COUNT; i++)
        names[i] = levels[i].name;
    size_t index;
    if (!name_table_find(NAME_TABLE("level", names), name, &index, error))
        return false;
    *level = &levels[index];
    return true;
}

bool removal_find(const char *name, enum removal *removal, struct error *error)
{
    size_t index;
    if (!name_table_find(NAME_TABLE("removal", removal_names), name, &index, error))
        return false;
    *removal = (enum removal)index;
    return true;
}

static void deal_array(struct maxindex_config *config, size_t size)
{
    array_generate_random(&config->array, rng_generate_seed(), size);
    config->is_custom_array = false;
    config->is_fresh = true;
}

void maxindex_config_deal_level(struct maxindex_config *config, const struct maxindex_level *level)
{
    deal_array(config, level->size);
    config->initial_score = level->initial_score;
    config->weighing_limit = level->weighing_limit;
    config->is_rigged = level->kind == LEVEL_KIND_RIGGED;
}

int64_t maxindex_config_compute_par(const struct maxindex_config *config)
{
    const size_t count = config->array.count;
    return config->weighing_limit > 0
               ? 0
               : guarantee_compute((struct bet_state){count, count, config->initial_score});
}

const struct maxindex_level *maxindex_config_find_level(const struct maxindex_config *config)
{
    for (size_t i = 0; i < LEVEL_COUNT && !config->is_custom_array; i++) {
        if (levels[i].size == config->array.count &&
            levels[i].initial_score == config->initial_score &&
            levels[i].weighing_limit == config->weighing_limit &&
            (levels[i].kind == LEVEL_KIND_RIGGED) == config->is_rigged)
            return &levels[i];
    }
    return nullptr;
}

void maxindex_config_redeal(struct maxindex_config *config)
{
    if (!config->is_custom_array)
        deal_array(config, config->array.count);
}
