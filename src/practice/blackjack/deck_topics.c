#include "practice/blackjack/deck_topics.h"

#include "base/text.h"
#include "practice/blackjack/card_scene.h"

constexpr long NO_GAME = 0;

static long predict_next_start(const struct bug_simulator *simulator, const struct deck *deck,
                               struct blackjack_game game)
{
    const size_t end =
        game_get_end(bug_simulator_play_draws(simulator, deck, game.start, game.choice.draws));
    return end < bug_simulator_get_start_limit(simulator, deck) ? (long)(end % deck->count) + 1
                                                                : NO_GAME;
}

static void append_game_extent(struct buffer *out, const struct card_scene *scene)
{
    const size_t end = game_get_end(scene->record.game);
    buffer_append(out, "You have ");
    card_scene_append_hand(out, scene, SEAT_PLAYER);
    buffer_append(out, ". The house has ");
    card_scene_append_hand(out, scene, SEAT_HOUSE);
    if (end > scene->card_count)
        buffer_format(out, ". The game reuses the deck up to card %zu, so it is the last.",
                      end - scene->card_count);
    else
        buffer_format(out, ". The game ends with card %zu%s.", end,
                      end == scene->card_count ? ", and no card is left" : "");
}

static bool try_generate_next_game(struct question *question, struct rng *rng,
                                   enum difficulty difficulty)
{
    static const char *const bugs[] = {
        "needs-four-cards",   "extra-game",        "bust-loses", "hit-soft-17", "deal-in-pairs",
        "house-stands-on-16", "house-draws-on-17", "ace-low",    nullptr,
    };
    struct card_table table;
    card_table_open(&table, rng, SCENE_MAX_CARDS, STRATEGY_CONTEST, false);
    const size_t start = difficulty == DIFFICULTY_EASY ? 0 : rng_next_in_range(rng, 4, 7);
    const struct round round =
        round_deal_and_hit(&table.solver.tables, &table.deck, start, rng_next_in_range(rng, 0, 2));
    const struct blackjack_game game =
        game_from_choice(&table.solver.tables, &table.deck, start, round_stand(&round));
    const struct card_scene *scene = card_table_build_scene(&table, question, game);
    const size_t end = game_get_end(game);
    question->answer = ANSWER(end < SCENE_MAX_CARDS ? (long)end + 1 : NO_GAME);
    card_scene_append_numbered_deck(&question->facts, scene);
    buffer_format(&question->prompt,
                  "A game starts at card %zu, and you draw %u card%s. At which card does the next "
                  "game start?",
                  start + 1, round.draws, text_get_plural_suffix(round.draws));
    append_game_extent(&question->solution, scene);
    card_table_add_bugs(&table, question, bugs, predict_next_start);
    if (end > SCENE_MAX_CARDS)
        question_add_mistake(
            question,
            (struct mistake){ANSWER((long)(end - SCENE_MAX_CARDS) + 1),
                             "play goes on after the deck is reused",
                             "The deck is reused only to finish a game. No game starts after it."});
    card_table_close(&table);
    const size_t unused_count = SCENE_MAX_CARDS - MIN(end, SCENE_MAX_CARDS);
    /* A trap ends near the last card, on either side, so that its answer is not always 0. */
    return difficulty == DIFFICULTY_EASY     ? unused_count >= INITIAL_DEAL_CARDS
           : difficulty == DIFFICULTY_MEDIUM ? end <= SCENE_MAX_CARDS
                                             : unused_count <= 1 && end <= SCENE_MAX_CARDS + 2;
}

const struct practice_topic next_game_topic = {
    .name = "next-game",
    .title = "The next game",
    .rules = "A game deals you, house, you, house. Then come your draws, and the house's, to 17 or "
             "more. The next game starts if even one card is unused. A game that runs out of cards "
             "reuses the deck from card 1, and is the last. " CARD_VALUE_RULE,
    .answer_format = "the card's number, or 0 if no game starts",
    .min_number_count = 1,
    .max_number_count = 1,
    .try_generate = try_generate_next_game,
};

static void append_sums(struct buffer *out, const struct decision *decision)
{
    for (size_t draws = 0; draws < decision->count; draws++) {
        const struct blackjack_game game = decision->choices[draws];
        buffer_format(out, "%s%zu draw%s: %s (%s) + best[%zu] = %s.", draws > 0 ? "\n" : "", draws,
                      text_get_plural_suffix(draws), game_get_result_name(game),
                      format_net(game_get_net(game)).text, game_get_end(game) + 1,
                      format_net(decision->plan_values[draws].net).text);
    }
}

static void append_table(struct buffer *out, const struct card_scene *scene)
{
    card_scene_append_numbered_deck(out, scene);
    buffer_append(out, "best  ");
    const size_t start = scene->record.game.start;
    for (size_t i = 0; i < scene->card_count; i++)
        buffer_format(out, "%4s",
                      i < start    ? ""
                      : i == start ? "?"
                                   : format_net(scene->best_nets[i]).text);
    buffer_append(out, "\n");
}

static bool try_generate_table(struct question *question, struct rng *rng,
                               enum difficulty difficulty)
{
    struct card_table table;
    card_table_open(&table, rng, SCENE_MAX_CARDS, STRATEGY_WHOLE_DECK, false);
    const size_t start = rng_next_in_range(rng, 0, 2);
    const struct blackjack_game game = solver_play_game(&table.solver, start, 0);
    struct card_scene *scene = card_table_build_scene(&table, question, game);
    for (size_t i = 0; i < SCENE_MAX_CARDS; i++)
        scene->best_nets[i] = solver_get_best_value(&table.solver, i).net;
    card_table_close(&table);

    const struct decision *decision = &scene->record.decision;
    question->answer = ANSWER(scene->best_nets[start]);
    append_table(&question->facts, scene);
    buffer_format(&question->prompt, "What is best[%zu], for the game that starts at card %zu?",
                  start + 1, start + 1);
    append_sums(&question->solution, decision);
    const bool is_greedy_wrong = question_add_mistake(
        question, (struct mistake){
                      ANSWER(decision->plan_values[decision->greedy].net),
                      "takes the best result of this game, and then looks ahead",
                      "Add best[] to the result of every choice, and then take the largest sum."});
    const bool is_sum_needed = question_add_mistake(
        question, (struct mistake){ANSWER(game_get_net(decision->choices[decision->greedy])),
                                   "counts only this game",
                                   "Add best[] of the card at which the next game starts."});
    const size_t max_choice_count = difficulty == DIFFICULTY_EASY ? 2 : 3;
    return decision->count <= max_choice_count && is_sum_needed &&
           game_get_end(decision->choices[decision->count - 1]) < SCENE_MAX_CARDS &&
           is_greedy_wrong == (difficulty == DIFFICULTY_TRAP);
}

const struct practice_topic table_topic = {
    .name = "table",
    .title = "The table of best nets",
    .rules = "best[i] is the most wins minus losses from card i on. A game deals you, house, you, "
             "house. You draw, up to a bust (over 21), and then the house draws to 17. Two busts "
             "tie. For each number of draws, add the result (win +1, tie 0, loss -1) to best[] of "
             "the first unused card, and take the largest sum. " CARD_VALUE_RULE,
    .answer_format = "one number, such as 2, 0 or -1",
    .min_number_count = 1,
    .max_number_count = 1,
    .try_generate = try_generate_table,
};
