#include "ui/blackjack/play/launchers.h"

#include "base/date.h"
#include "ui/blackjack/modes/match_mode.h"
#include "ui/blackjack/modes/puzzle_mode.h"
#include "ui/blackjack/modes/survival_mode.h"
#include "ui/blackjack/play/play_screen.h"

void launch_daily_puzzle(void)
{
    puzzle_mode_run_with_tutorial(&play_screen_frontend, puzzle_id_from_date(date_get_today()));
}

void launch_match(struct blackjack_screen_options options, size_t lookahead)
{
    match_mode_run(&play_screen_frontend,
                   match_create(options.decks, options.deck_index, options.policy, lookahead),
                   (struct save_slot){});
}

void launch_saved_puzzle(void *saved, struct save_slot slot)
{
    puzzle_mode_resume(&play_screen_frontend, saved, slot);
}

void launch_saved_match(void *saved, struct save_slot slot)
{
    match_mode_run(&play_screen_frontend, match_resume(saved), slot);
}

void launch_saved_survival(void *saved, struct save_slot slot)
{
    survival_mode_resume(&play_screen_frontend, saved, slot);
}
