#include "ui/blackjack/modes/opponent_figures.h"

struct play_figures opponent_list_figures(const struct play_state *play, size_t game_count)
{
    const struct plan *played = &play->visible->played;
    const bool shows_all = visible_state_shows_all(play->visible);
    return (struct play_figures){
        .items = {{"You", FIGURE_NET, tally_get_net(plan_tally_first_games(played, game_count)),
                   FG_PLAYER, played},
                  {"Prognosticator", FIGURE_NET, tally_get_net(play->opponent_plan.tally), FG_PLAIN,
                   &play->opponent_plan},
                  {"Par", FIGURE_NET,
                   shows_all ? solver_get_best_value(&play->evaluator.solver, 0).net : 0,
                   FG_OPTIMAL, nullptr}},
        .count = shows_all ? 3 : 2,
    };
}
