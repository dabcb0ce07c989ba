/*
 * Each test case avoids the other rubric items where it can, so that one fault fails one item.
 * Values are found from the back of the array, so the input is the same in every removal mode.
 */
#include "grader/maxindex/console/test_cases.h"

#include "grader/maxindex/console/line_patterns.h"

#define BET_RESULT_LINES                                                                           \
    (LINE_SET(LINE_RIGHT) | LINE_SET(LINE_EARNED) | LINE_SET(LINE_WRONG) | LINE_SET(LINE_FORFEITED))
#define GAME_END_LINES (LINE_SET(LINE_GAME_OVER) | LINE_SET(LINE_OPTIONS))

const struct console_test_case console_test_cases[CONSOLE_TEST_COUNT] = {
    [LAB_QUIT] = {.array_length = 3, .score = 100, .must_exit = true},
    [LAB_LISTING] = {.array_length = 12,
                     .score = 100,
                     .largest_indices = {7},
                     .largest_count = 1,
                     .moves = {{.kind = MOVE_CHEAT}}},
    [LAB_BET] = {.array_length = 4,
                 .score = 100,
                 .largest_indices = {2},
                 .largest_count = 1,
                 .moves = {{.kind = MOVE_WRONG, .bet = 30}},
                 .required_lines = LINE_SET(LINE_INDICES),
                 .number_checked_lines = LINE_SET(LINE_INDICES)},
    [LAB_ALL_IN] = {.array_length = 4,
                    .score = 35,
                    .largest_indices = {1},
                    .largest_count = 1,
                    .moves = {{.kind = MOVE_RIGHT, .bet = 35}},
                    .required_lines = LINE_SET(LINE_POINTS) | LINE_SET(LINE_SORRY) |
                                      LINE_SET(LINE_HOW_MANY) | LINE_SET(LINE_WHICH)},
    [LAB_BET_TOO_LARGE] = {.array_length = 4,
                           .score = 100,
                           .largest_indices = {2},
                           .largest_count = 1,
                           .moves = {{.kind = MOVE_WRONG, .bet = 20, .rejected_bet = 101},
                                     {.kind = MOVE_WRONG, .bet = 5, .rejected_bet = 90}},
                           .required_lines = LINE_SET(LINE_HOW_MANY) | LINE_SET(LINE_WHICH)},
    [LAB_MAX_FIRST] = {.array_length = 6,
                       .score = 100,
                       .largest_indices = {},
                       .largest_count = 1,
                       .moves = {{.kind = MOVE_WRONG, .bet = 10}, {.kind = MOVE_RIGHT, .bet = 10}},
                       .required_lines = BET_RESULT_LINES,
                       .number_checked_lines = LINE_SET(LINE_POINTS)},
    [LAB_MAX_MIDDLE] = {.array_length = 65,
                        .score = 100,
                        .largest_indices = {40},
                        .largest_count = 1,
                        .moves = {{.kind = MOVE_WRONG, .bet = 10}, {.kind = MOVE_RIGHT, .bet = 10}},
                        .required_lines = BET_RESULT_LINES,
                        .number_checked_lines = LINE_SET(LINE_POINTS)},
    [LAB_MAX_LAST] = {.array_length = 6,
                      .score = 100,
                      .largest_indices = {5},
                      .largest_count = 1,
                      .moves = {{.kind = MOVE_WRONG, .bet = 10}, {.kind = MOVE_RIGHT, .bet = 10}},
                      .required_lines = BET_RESULT_LINES,
                      .number_checked_lines = LINE_SET(LINE_POINTS)},
    [LAB_SCORE] = {.array_length = 7,
                   .score = 150,
                   .largest_indices = {4},
                   .largest_count = 1,
                   .moves = {{.kind = MOVE_WRONG, .bet = 45},
                             {.kind = MOVE_RIGHT, .bet = 12},
                             {.kind = MOVE_WRONG, .bet = 110}},
                   .number_checked_lines = LINE_SET(LINE_WORTH)},
    [LAB_REMOVAL] = {.array_length = 7,
                     .score = 100,
                     .largest_indices = {3, 1},
                     .largest_count = 2,
                     .moves = {{.kind = MOVE_RIGHT, .bet = 5},
                               {.kind = MOVE_CHEAT},
                               {.kind = MOVE_RIGHT, .bet = 5},
                               {.kind = MOVE_CHEAT}},
                     .required_lines = LINE_SET(LINE_ROW),
                     .number_checked_lines = LINE_SET(LINE_ROW) | LINE_SET(LINE_INDICES)},
    [LAB_WIN] = {.array_length = 4,
                 .score = 100,
                 .largest_indices = {3, 2, 1, 0},
                 .largest_count = 4,
                 .moves = {{.kind = MOVE_RIGHT, .bet = 90},
                           {.kind = MOVE_RIGHT, .bet = 95},
                           {.kind = MOVE_RIGHT, .bet = 80},
                           {.kind = MOVE_RIGHT, .bet = 7}},
                 .required_lines = GAME_END_LINES,
                 .must_exit = true},
    [LAB_LOSS] = {.array_length = 5,
                  .score = 100,
                  .largest_indices = {3},
                  .largest_count = 1,
                  .moves = {{.kind = MOVE_WRONG, .bet = 99}, {.kind = MOVE_WRONG, .bet = 1}},
                  .required_lines = GAME_END_LINES,
                  .must_exit = true},
    [CONSOLE_TEST_NEAR_WIN] = {.array_length = 3,
                               .score = 100,
                               .largest_indices = {1, 0},
                               .largest_count = 2,
                               .moves = {{.kind = MOVE_RIGHT, .bet = 5},
                                         {.kind = MOVE_RIGHT, .bet = 6}}},
};

enum lab_item console_test_get_item(size_t case_index)
{
    return case_index == CONSOLE_TEST_NEAR_WIN ? LAB_WIN : (enum lab_item)case_index;
}

struct maxindex_config console_test_build_config(const struct console_test_case *test_case,
                                                 uint64_t seed, enum removal removal)
{
    /* Larger than any seeded value, and too large for a program that reads only 16 bits. */
    constexpr int LARGEST_VALUE = 1 << 17;
    struct maxindex_config config = {.initial_score = test_case->score, .removal = removal};
    array_generate_random(&config.array, seed, test_case->array_length);
    for (size_t i = 0; i < test_case->largest_count; i++)
        config.array.values[test_case->largest_indices[i]] = LARGEST_VALUE - (int32_t)i;
    return config;
}
