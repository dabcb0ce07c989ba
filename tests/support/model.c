#include "support/model.h"

#include <string.h>

bool model_enable_option(struct model *model, const char *name)
{
    const struct {
        const char *name;
        bool *flag;
    } flags[] = {
        {"whole-deck", &model->whole_deck},
        {"most-draws", &model->most_draws},
        {"fewest-cards", &model->fewest_cards},
        {"hit-soft-17", &model->hit_soft_17},
        {"bust-loses", &model->bust_loses},
        {"stop-at-21", &model->stop_at_21},
        {"ace-low", &model->ace_low},
        {"deal-in-pairs", &model->deal_in_pairs},
        {"skip-wrapped", &model->skip_wrapped},
        {"house-stands-on-16", &model->house_stands_on_16},
        {"house-draws-on-17", &model->house_draws_on_17},
        {"needs-four-cards", &model->needs_four_cards},
        {"extra-game", &model->extra_game},
        {"wraps-to-second-card", &model->wraps_to_second_card},
        {"all-aces-alike", &model->all_aces_alike},
        {"ace-never-drops", &model->ace_never_drops},
        {"stops-at-a-tie", &model->stops_at_a_tie},
        {"bust-can-win", &model->bust_can_win},
    };
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++) {
        if (strcmp(flags[i].name, name) == 0)
            return *flags[i].flag = true;
    }
    if (strcmp(name, "draw-limit") == 0)
        model->draw_limit = 9;
    return strcmp(name, "contest") == 0 || strcmp(name, "draw-limit") == 0;
}

struct hand {
    int sum;
    int aces;
};

static void deal_card(const struct model *model, struct hand *hand, int position)
{
    while (position >= model->count)
        position -= model->count - model->wraps_to_second_card;
    const int card = model->cards[position];
    const bool is_fixed = card == 1 && model->ace_never_drops;
    hand->sum += is_fixed && hand->sum + 11 <= 21 ? 11 : card;
    hand->aces += card == 1 && !is_fixed;
}

static int compute_total(const struct model *model, struct hand hand)
{
    const int soft_total = hand.sum + 10 * (model->all_aces_alike ? hand.aces : hand.aces > 0);
    return !model->ace_low && soft_total <= 21 ? soft_total : hand.sum;
}

struct model_game model_play(const struct model *model, int start, int draws)
{
    struct hand you = {};
    struct hand house = {};
    int next = start;
    deal_card(model, &you, next++);
    deal_card(model, model->deal_in_pairs ? &you : &house, next++);
    deal_card(model, model->deal_in_pairs ? &house : &you, next++);
    deal_card(model, &house, next++);

    for (int i = 0; i < draws; i++) {
        if ((i > 0 && i == model->draw_limit) || compute_total(model, you) > 21 ||
            (model->stop_at_21 && compute_total(model, you) == 21))
            return (struct model_game){.legal = false};
        deal_card(model, &you, next++);
    }
    const int player_total = compute_total(model, you);
    if (player_total > 21 && model->bust_loses)
        return (struct model_game){true, -1, next};
    while (compute_total(model, house) <
               17 - model->house_stands_on_16 + model->house_draws_on_17 ||
           (model->hit_soft_17 && compute_total(model, house) == 17 && house.sum == 7))
        deal_card(model, &house, next++);
    const int house_total = compute_total(model, house);

    if (player_total > 21 && !model->bust_can_win)
        return (struct model_game){true, house_total > 21 ? 0 : -1, next};
    if (house_total > 21 || player_total > house_total)
        return (struct model_game){true, 1, next};
    return (struct model_game){true, player_total == house_total ? 0 : -1, next};
}

unsigned model_compute_fingerprint(int draws, unsigned rest)
{
    return (rest * 31 + (unsigned)draws) % 1000003 + 1;
}

static struct model_result solve_with_draws(const struct model *model, int start, int draws)
{
    const struct model_game play = model_play(model, start, draws);
    struct model_result result = model_solve(model, play.end);
    if (!(model->skip_wrapped && play.end > model->count)) {
        result.wins += play.result > 0;
        result.losses += play.result < 0;
        result.ties += play.result == 0;
    }
    result.fingerprint = model_compute_fingerprint(draws, result.fingerprint);
    return result;
}

static int find_greedy_draws(const struct model *model, int start)
{
    int best_draws = 0;
    for (int draws = 1; model_play(model, start, draws).legal; draws++) {
        const struct model_game play = model_play(model, start, draws);
        const struct model_game best = model_play(model, start, best_draws);
        if (model->stops_at_a_tie && best.result >= 0)
            break;
        const bool wins_tie = model->most_draws || (model->fewest_cards && play.end < best.end);
        if (play.result > best.result || (play.result == best.result && wins_tie))
            best_draws = draws;
    }
    return best_draws;
}

struct model_result model_solve(const struct model *model, int start)
{
    if (start >= model->count + model->extra_game - 3 * model->needs_four_cards)
        return (struct model_result){.fingerprint = 1};
    if (!model->whole_deck)
        return solve_with_draws(model, start, find_greedy_draws(model, start));
    if (model->memo != nullptr && model->memo[start].fingerprint != 0)
        return model->memo[start];

    struct model_result best = solve_with_draws(model, start, 0);
    for (int draws = 1; model_play(model, start, draws).legal; draws++) {
        if (model->stops_at_a_tie && model_play(model, start, draws - 1).result >= 0)
            break;
        const struct model_result other = solve_with_draws(model, start, draws);
        const int gain = (other.wins - other.losses) - (best.wins - best.losses);
        if (gain > 0 || (gain == 0 && other.wins > best.wins))
            best = other;
    }
    if (model->memo != nullptr)
        model->memo[start] = best;
    return best;
}
