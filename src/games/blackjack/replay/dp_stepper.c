#include "games/blackjack/replay/dp_stepper.h"

#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/replay/explanation_text.h"

static bool is_base_case(const struct solver *solver, size_t start)
{
    struct blackjack_game choices[MAX_CHOICES];
    const size_t choice_count = game_list_choices(&solver->tables, solver->deck, start, choices);
    for (size_t draws = 0; draws < choice_count; draws++) {
        if (game_get_end(choices[draws]) < solver->deck->count)
            return false;
    }
    return true;
}

void dp_stepper_init(struct dp_stepper *stepper, const struct deck *deck, unsigned rules,
                     const struct plan_comparison *comparison)
{
    *stepper = (struct dp_stepper){.comparison = comparison, .cell_index = deck->count};
    solver_init(&stepper->solver, (struct policy){STRATEGY_WHOLE_DECK, rules});
    solver_load_deck(&stepper->solver, deck);
    stepper->base_case_start = deck->count;
    while (stepper->base_case_start > 0 &&
           is_base_case(&stepper->solver, stepper->base_case_start - 1))
        stepper->base_case_start--;
}

void dp_stepper_free(struct dp_stepper *stepper)
{
    solver_free(&stepper->solver);
}

bool dp_stepper_has_started(const struct dp_stepper *stepper)
{
    return stepper->cell_index < stepper->solver.deck->count;
}

struct decision dp_stepper_get_decision(const struct dp_stepper *stepper)
{
    struct game_record record;
    solver_record_game(&stepper->solver, solver_play_game(&stepper->solver, stepper->cell_index, 0),
                       &record);
    return record.decision;
}

bool dp_stepper_is_cell_decided(const struct dp_stepper *stepper)
{
    return !dp_stepper_has_started(stepper) ||
           stepper->tried_choice_count > dp_stepper_get_decision(stepper).count;
}

struct blackjack_game dp_stepper_get_highlighted_game(const struct dp_stepper *stepper)
{
    if (stepper->traceback_count > 0)
        return stepper->comparison->whole_deck.games[stepper->traceback_count - 1];
    const struct decision decision = dp_stepper_get_decision(stepper);
    return decision
        .choices[stepper->tried_choice_count <= decision.count ? stepper->tried_choice_count - 1
                                                               : decision.optimal];
}

void dp_stepper_seek(struct dp_stepper *stepper, size_t cell_index)
{
    stepper->cell_index = cell_index;
    stepper->traceback_count = 0;
    stepper->tried_choice_count =
        dp_stepper_has_started(stepper) ? dp_stepper_get_decision(stepper).count + 1 : 0;
}

bool dp_stepper_step_forward(struct dp_stepper *stepper, bool by_choice)
{
    if (stepper->cell_index > stepper->base_case_start) {
        dp_stepper_seek(stepper, stepper->base_case_start);
    } else if (!dp_stepper_is_cell_decided(stepper)) {
        stepper->tried_choice_count++;
        if (!by_choice)
            dp_stepper_seek(stepper, stepper->cell_index);
    } else if (stepper->cell_index > 0) {
        dp_stepper_seek(stepper, stepper->cell_index - 1);
        if (by_choice)
            stepper->tried_choice_count = 1;
    } else if (stepper->traceback_count < stepper->comparison->whole_deck.count) {
        stepper->traceback_count++;
    } else {
        return false;
    }
    return true;
}

bool dp_stepper_step_back(struct dp_stepper *stepper, bool by_choice)
{
    if (!dp_stepper_has_started(stepper))
        return false;
    if (stepper->traceback_count > 0)
        stepper->traceback_count--;
    else if (stepper->cell_index >= stepper->base_case_start)
        dp_stepper_seek(stepper, stepper->solver.deck->count);
    else if (by_choice && stepper->tried_choice_count > 1)
        stepper->tried_choice_count--;
    else
        dp_stepper_seek(stepper, stepper->cell_index + 1);
    return true;
}

static void append_outcome(struct buffer *out, const struct dp_stepper *stepper,
                           struct blackjack_game game)
{
    explain_outcome(out, game);
    const bool player_busts = game.choice.player_total > BLACKJACK_TOTAL;
    const bool house_busts = game.choice.house_total > BLACKJACK_TOTAL;
    if (player_busts || house_busts)
        buffer_format(out, " as %s, and ",
                      !player_busts ? "the house busts"
                      : house_busts ? "both bust"
                                    : "you bust");
    else
        buffer_format(out, ", %d to %d, and ", game.choice.player_total, game.choice.house_total);
    if (game_get_end(game) >= stepper->solver.deck->count)
        buffer_append(out, "ends the deck");
    else
        buffer_format(
            out, "leads to card %zu, which is worth %s", game_get_end(game) + 1,
            format_net(solver_get_best_value(&stepper->solver, game_get_end(game)).net).text);
}

static void explain_traceback(struct buffer *out, const struct dp_stepper *stepper)
{
    const struct plan_comparison *comparison = stepper->comparison;
    const struct blackjack_game game = dp_stepper_get_highlighted_game(stepper);
    buffer_format(out, "%s card %zu, ",
                  stepper->traceback_count == 1
                      ? "The row is full, so read the plan off from the left. At"
                      : "At",
                  game.start + 1);
    append_outcome(out, stepper, game);
    buffer_append(out, ".");
    if (stepper->traceback_count == comparison->whole_deck.count)
        buffer_format(out, " The plan nets %s, just as best[1] said. Greedy play nets %s.",
                      format_net(tally_get_net(comparison->whole_deck.tally)).text,
                      format_net(tally_get_net(comparison->contest.tally)).text);
}

static void explain_cell(struct buffer *out, const struct dp_stepper *stepper)
{
    const struct decision decision = dp_stepper_get_decision(stepper);
    if (stepper->tried_choice_count <= decision.count) {
        buffer_format(out, "If a game starts at card %zu, ", stepper->cell_index + 1);
        append_outcome(out, stepper, decision.choices[stepper->tried_choice_count - 1]);
        buffer_format(out, ". That makes %s.",
                      format_net(decision.plan_values[stepper->tried_choice_count - 1].net).text);
        return;
    }
    if (stepper->cell_index == stepper->base_case_start)
        buffer_format(out,
                      "From card %zu on, every choice ends the deck, so each cell is just its "
                      "game's best result. For example, ",
                      stepper->cell_index + 1);
    buffer_format(out, "best[%zu] is %s, by ", stepper->cell_index + 1,
                  format_net(decision.plan_values[decision.optimal].net).text);
    explain_move_as_gerund(out, decision.choices[decision.optimal].choice);
    const struct blackjack_game game = decision.choices[decision.optimal];
    if (game_get_end(game) < stepper->solver.deck->count)
        buffer_format(out, ": %s for this game, plus best[%zu], which we already have",
                      format_net(game_get_net(game)).text, game_get_end(game) + 1);
    buffer_append(out, ".");
    if (decision.plan_values[decision.greedy].net < decision.plan_values[decision.optimal].net) {
        buffer_append(out, " The greedy choice, ");
        explain_move_as_gerund(out, decision.choices[decision.greedy].choice);
        buffer_format(out, ", is worth only %s, even with the best play after it.",
                      format_net(decision.plan_values[decision.greedy].net).text);
    }
}

void dp_stepper_append_explanation(struct buffer *out, const struct dp_stepper *stepper)
{
    if (!dp_stepper_has_started(stepper))
        buffer_append(
            out, "best[i] is the highest net, in wins minus losses, if a game starts at card i. "
                 "Past the end it is 0, so the row fills in from there.");
    else if (stepper->traceback_count > 0)
        explain_traceback(out, stepper);
    else
        explain_cell(out, stepper);
}
