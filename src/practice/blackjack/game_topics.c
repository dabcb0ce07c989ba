#include "practice/blackjack/game_topics.h"

#include "base/text.h"
#include "practice/blackjack/card_scene.h"

constexpr size_t DECK_SIZE = 10;

static struct blackjack_game play_draws(const struct card_table *table, size_t draws)
{
    const struct rule_tables *tables = &table->solver.tables;
    const struct round round = round_deal_and_hit(tables, &table->deck, 0, draws);
    return game_from_choice(tables, &table->deck, 0, round_stand(&round));
}

/* In each list of bugs, the first two are the traps, and the third makes a medium question. */
static bool matches_difficulty(unsigned exposed_set, enum difficulty difficulty)
{
    constexpr unsigned TRAP_SET = 0b011;
    constexpr unsigned MEDIUM_SET = 0b100;
    return difficulty == (exposed_set & TRAP_SET     ? DIFFICULTY_TRAP
                          : exposed_set & MEDIUM_SET ? DIFFICULTY_MEDIUM
                                                     : DIFFICULTY_EASY);
}

static long predict_total(const struct bug_simulator *simulator, const struct deck *deck,
                          struct blackjack_game game)
{
    return bug_simulator_play_draws(simulator, deck, 0, game.choice.draws).choice.player_total;
}

static bool try_generate_totals(struct question *question, struct rng *rng,
                                enum difficulty difficulty)
{
    static const char *const bugs[] = {"ace-never-drops", "all-aces-alike", "ace-low", nullptr};
    struct card_table table;
    card_table_open(&table, rng, DECK_SIZE, STRATEGY_CONTEST, difficulty > DIFFICULTY_EASY);
    const struct card_scene *scene =
        card_table_build_scene(&table, question, play_draws(&table, rng_next_in_range(rng, 1, 2)));
    const struct hand hand =
        game_record_get_hand(&scene->record, SEAT_PLAYER, scene->record.card_count);
    question->answer = ANSWER(hand.total.points);
    buffer_append(&question->facts, "Hand:");
    for (size_t i = 0; i < hand.count; i++) {
        buffer_format(&question->facts, " %s", card_get_rank_label(hand.cards[i].rank));
        buffer_format(&question->solution, "%s%d", i > 0 ? " + " : "",
                      hand.ace_values[i] > 0 ? hand.ace_values[i] : card_get_value(hand.cards[i]));
    }
    buffer_append(&question->facts, "\n");
    buffer_append(&question->prompt, "What is the total of this hand?");
    buffer_format(&question->solution, " = %d.", hand.total.points);
    const unsigned exposed_set = card_table_add_bugs(&table, question, bugs, predict_total);
    card_table_close(&table);
    return !hand.total.bust && matches_difficulty(exposed_set, difficulty);
}

const struct practice_topic totals_topic = {
    .name = "totals",
    .title = "A hand's total",
    .rules = "A card counts its number, and J, Q and K count 10. An ace (A) counts 11 if that "
             "keeps the hand at 21 or under, and otherwise 1.",
    .answer_format = "the total, as one number",
    .min_number_count = 1,
    .max_number_count = 1,
    .try_generate = try_generate_totals,
};

static long predict_house_total(const struct bug_simulator *simulator, const struct deck *deck,
                                struct blackjack_game)
{
    return bug_simulator_play_draws(simulator, deck, 0, 0).choice.house_total;
}

static bool try_generate_house(struct question *question, struct rng *rng,
                               enum difficulty difficulty)
{
    static const char *const bugs[] = {
        "hit-soft-17",       "all-aces-alike",     "ace-low", "ace-never-drops",
        "house-draws-on-17", "house-stands-on-16", nullptr,
    };
    struct card_table table;
    card_table_open(&table, rng, DECK_SIZE, STRATEGY_CONTEST, difficulty > DIFFICULTY_EASY);
    const struct blackjack_game game = play_draws(&table, 0);
    const struct card_scene *scene = card_table_build_scene(&table, question, game);
    question->answer = ANSWER(game.choice.house_total);
    buffer_append(&question->facts, "The next cards: ");
    card_scene_append_ranks(&question->facts, scene, INITIAL_DEAL_CARDS, DECK_SIZE);
    buffer_append(&question->facts, "\n");
    buffer_format(&question->prompt, "The house holds %s and %s. With what total does it finish?",
                  card_get_rank_label(scene->cards[1].rank),
                  card_get_rank_label(scene->cards[3].rank));
    buffer_append(&question->solution, "It finishes with ");
    card_scene_append_hand(&question->solution, scene, SEAT_HOUSE);
    buffer_append(&question->solution, ".");
    const unsigned exposed_set = card_table_add_bugs(&table, question, bugs, predict_house_total);
    card_table_close(&table);
    const bool is_soft_17 = exposed_set & 1;
    return game.choice.house_draws > 0 && game_get_end(game) < DECK_SIZE &&
           matches_difficulty(exposed_set, difficulty) &&
           is_soft_17 == (difficulty == DIFFICULTY_TRAP);
}

const struct practice_topic house_topic = {
    .name = "house",
    .title = "The house's draw",
    .rules = "The house takes the next cards in order until its total is 17 or more, which may be "
             "over 21 (bust). J, Q and K count 10. An ace counts 11 if that keeps the hand at 21 "
             "or under (a soft "
             "hand), and otherwise 1.",
    .answer_format = "the total, as one number",
    .min_number_count = 1,
    .max_number_count = 1,
    .try_generate = try_generate_house,
};

static long predict_draws(const struct bug_simulator *simulator, const struct deck *deck,
                          struct blackjack_game)
{
    return bug_simulator_choose_game(simulator, deck, 0).choice.draws;
}

static void append_choices(struct buffer *out, const struct decision *decision)
{
    for (size_t draws = 0; draws < decision->count; draws++) {
        const struct choice choice = decision->choices[draws].choice;
        buffer_format(out, "%s%zu draw%s: %d%s against %d%s, a %s.", draws > 0 ? "\n" : "", draws,
                      text_get_plural_suffix(draws), choice.player_total,
                      choice.player_total > BLACKJACK_TOTAL ? " (bust)" : "", choice.house_total,
                      choice.house_total > BLACKJACK_TOTAL ? " (bust)" : "",
                      game_get_result_name(decision->choices[draws]));
    }
}

static bool try_generate_draws(struct question *question, struct rng *rng,
                               enum difficulty difficulty)
{
    constexpr size_t MAX_CHOICE_COUNT = 4;
    static const char *const bugs[] = {
        "bust-loses",  "stop-at-21", "most-draws",         "stops-at-a-tie",    "bust-can-win",
        "hit-soft-17", "ace-low",    "house-stands-on-16", "house-draws-on-17", nullptr,
    };
    struct card_table table;
    card_table_open(&table, rng, DECK_SIZE, STRATEGY_CONTEST, false);
    const struct blackjack_game game = solver_play_game(&table.solver, 0, 0);
    const struct card_scene *scene = card_table_build_scene(&table, question, game);
    const struct decision *decision = &scene->record.decision;
    question->answer = ANSWER(game.choice.draws);
    buffer_format(
        &question->facts,
        "You: %s %s. The house: %s %s. The next cards: ", card_get_rank_label(scene->cards[0].rank),
        card_get_rank_label(scene->cards[2].rank), card_get_rank_label(scene->cards[1].rank),
        card_get_rank_label(scene->cards[3].rank));
    card_scene_append_ranks(&question->facts, scene, INITIAL_DEAL_CARDS, DECK_SIZE);
    buffer_append(&question->facts, "\n");
    buffer_append(&question->prompt,
                  "How many cards should you draw? Of equal results, take the fewest.");
    append_choices(&question->solution, decision);
    const unsigned exposed_set = card_table_add_bugs(&table, question, bugs, predict_draws);
    card_table_close(&table);
    bool is_within_deck = true;
    for (size_t i = 0; i < decision->count; i++)
        is_within_deck &= game_get_end(decision->choices[i]) <= DECK_SIZE;
    return is_within_deck && decision->count <= MAX_CHOICE_COUNT &&
           game.choice.result != RESULT_LOSS &&
           (game.choice.draws > 0 || difficulty == DIFFICULTY_EASY) &&
           matches_difficulty(exposed_set, difficulty);
}

const struct practice_topic draws_topic = {
    .name = "draws",
    .title = "The best draw",
    .rules = "You take any number of the next cards, until you are over 21 (bust). Then the house "
             "takes cards to 17 or more, even if you are bust. The higher total wins, a bust "
             "loses, and two busts tie. " CARD_VALUE_RULE,
    .answer_format = "the number of draws",
    .min_number_count = 1,
    .max_number_count = 1,
    .try_generate = try_generate_draws,
};
