/*
 * Registers the games. Each layer declares the table that it reads, and this file defines those
 * tables. A new game adds its rows here.
 */
#include <stddef.h>

#include "cli/command.h"
#include "cli/commands/blackjack.h"
#include "cli/commands/check.h"
#include "cli/commands/gen.h"
#include "cli/commands/grade.h"
#include "cli/commands/maxindex.h"
#include "cli/commands/menu.h"
#include "cli/commands/odds.h"
#include "cli/commands/practice.h"
#include "cli/commands/puzzle.h"
#include "cli/commands/solve.h"
#include "games/blackjack/mode_progress.h"
#include "games/blackjack/play/serialization.h"
#include "games/blackjack/puzzle/puzzle_progress.h"
#include "games/blackjack/puzzle/puzzle_serialization.h"
#include "games/blackjack/survival/survival_run.h"
#include "games/lesson_completion.h"
#include "games/maxindex/engine/serialization.h"
#include "games/maxindex/mode_progress.h"
#include "games/saved_game.h"
#include "games/score.h"
#include "grader/blackjack/checker.h"
#include "grader/check.h"
#include "grader/maxindex/checker.h"
#include "mips/walk/examples.h"
#include "practice/blackjack/deck_topics.h"
#include "practice/blackjack/game_topics.h"
#include "practice/maxindex/array_topics.h"
#include "practice/maxindex/stack_topic.h"
#include "practice/session.h"
#include "ui/blackjack/lessons/lesson_provider.h"
#include "ui/blackjack/menu_icon.h"
#include "ui/blackjack/play/launchers.h"
#include "ui/blackjack/play/level_select_screen.h"
#include "ui/blackjack/play/mode_chooser.h"
#include "ui/blackjack/practice_pictures.h"
#include "ui/blackjack/replay/replay_screen.h"
#include "ui/maxindex/board/board_frontend.h"
#include "ui/maxindex/debugger/walk_screen.h"
#include "ui/maxindex/hedge_lesson.h"
#include "ui/maxindex/menu_icon.h"
#include "ui/maxindex/practice_pictures.h"
#include "ui/menu/lesson_list.h"
#include "ui/menu/menu_entry.h"
#include "ui/menu/save_list_screen.h"
#include "ui/menu/score_screen.h"
#include "ui/practice/question_view.h"

const struct command *const commands[] = {
    &menu_command,  &puzzle_command, &blackjack_command, &maxindex_command, &practice_command,
    &solve_command, &odds_command,   &gen_command,       &check_command,    &grade_command,
    nullptr,
};

// clang-format off
const struct menu_section menu_sections[] = {
    {"BLACKJACK", blackjack_menu_icon_draw, {
        {'1', "Watch the prognosticator", "It plays a deck that it knows",
         "It knows the order of the deck. See it find the best draw.",
         replay_screen_show_shuffled_pack, nullptr},
        {'p', "Puzzles", "Start here: short decks to plan",
         "Every card is face up. Outplan the prognosticator.",
         puzzle_level_select_show, blackjack_append_puzzle_progress},
        {'3', "Survival and packs", "Three lives, or a single pack",
         "Last as long as you can on an endless shoe, or play one pack.",
         mode_chooser_show, blackjack_append_survival_progress},
    }},
    {"MAX-INDEX", maxindex_menu_icon_draw, {
        {'2', "Betting game", "Bet on where the largest hides",
         "The values are face down. Bet on which one is the largest.",
         board_frontend_run_default_level, maxindex_append_betting_progress},
        {'r', "Rigged house", "No luck: only the bets count",
         "The house moves the values against you. The right bets still profit.",
         board_frontend_run_rigged_level, maxindex_append_rigged_progress},
        {'w', "Weighings", "Five levels: method beats luck",
         "Compare values in pairs to find the largest, and then bet.",
         board_frontend_run_weighing_level, maxindex_append_weighing_progress},
    }},
    [MENU_FOOTER] = {.entries = {
        {'d', "Daily", .description = "One blackjack puzzle a day, the same for every player.",
         launch_daily_puzzle, blackjack_append_daily_progress},
        {'4', "Learn", .description = "Short lessons on both games, each with its practice.",
         lesson_list_show, lesson_list_append_progress},
        {'5', "Scores", .description = "Your best games at each level.",
         score_screen_show, nullptr},
    }},
};
// clang-format on

const char menu_default_key = 'p';

const struct lesson_provider *const course_lesson_provider = &blackjack_lesson_provider;

const struct standalone_lesson standalone_lessons[] = {
    {"The loop of find_max", "What do the registers hold part of the way through the loop?",
     .topic = &find_max_topic, .draw_preview = maxindex_menu_icon_draw},
    {"A bet and its removal", "What does a bet do to the score, and to the array?",
     .topic = &bets_topic, .draw_preview = maxindex_menu_icon_draw},
    {HEDGE_LESSON, "Can you be sure to profit from a guess that is right only half of the time?",
     hedge_lesson_show, maxindex_menu_icon_draw, nullptr},
    {WALK_LESSON, "There is only one $ra. How does a call within a call return to the right line?",
     walk_screen_show_nested_lesson, maxindex_menu_icon_draw, &stack_topic},
    {WALK_LOST_RA_LESSON, "What happens if a subroutine calls another without saving $ra?",
     walk_screen_show_lost_ra_lesson, maxindex_menu_icon_draw, &stack_topic},
    {WALK_LOST_S0_LESSON, "What happens if a subroutine uses $s0 without saving it?",
     walk_screen_show_lost_s0_lesson, maxindex_menu_icon_draw, &stack_topic},
    {},
};

const struct practice_topic *const practice_topics[] = {
    &totals_topic, &house_topic,    &draws_topic, &next_game_topic,
    &table_topic,  &find_max_topic, &bets_topic,  &stack_topic,
};

const struct practice_picture practice_pictures[] = {
    {&totals_topic, practice_pictures_draw_totals},
    {&house_topic, practice_pictures_draw_house},
    {&draws_topic, practice_pictures_draw_draws},
    {&next_game_topic, practice_pictures_draw_next_game},
    {&table_topic, practice_pictures_draw_table},
    {&find_max_topic, practice_pictures_draw_array},
    {&bets_topic, practice_pictures_draw_array},
    {&stack_topic, practice_pictures_draw_listing},
};

const struct save_kind *const save_kinds[] = {&maxindex_save_kind, &play_session_save_kind,
                                              &puzzle_save_kind, &survival_save_kind, nullptr};

const struct resume_handler resume_handlers[] = {
    {&maxindex_save_kind, board_frontend_resume, maxindex_menu_icon_draw},
    {&play_session_save_kind, launch_saved_match, blackjack_menu_icon_draw},
    {&puzzle_save_kind, launch_saved_puzzle, blackjack_menu_icon_draw},
    {&survival_save_kind, launch_saved_survival, blackjack_menu_icon_draw},
    {},
};

const struct score_kind *const score_kinds[] = {&maxindex_score_kind,          &survival_score_kind,
                                                &play_session_score_kind,      &puzzle_score_kind,
                                                &lesson_completion_score_kind, nullptr};

const struct score_statistic score_statistics[] = {
    {"puzzle stars", puzzle_progress_count_stars},
    {"day streak", puzzle_progress_count_streak},
    {"lessons done", lesson_completion_count_scores},
    {},
};

const struct assignment *const assignments[] = {&blackjack_assignment, &maxindex_assignment,
                                                nullptr};
