#include "practice/blackjack/card_scene.h"

#include "base/alloc.h"
#include "grader/blackjack/diagnosis/known_bugs.h"

void card_table_open(struct card_table *table, struct rng *rng, size_t card_count,
                     enum strategy strategy, bool has_extra_aces)
{
    *table = (struct card_table){};
    deck_shuffle_packs(&table->deck, rng, 1, card_count);
    for (size_t i = 0; has_extra_aces && i < card_count; i++) {
        if (rng_next_in_range(rng, 0, 3) == 0)
            deck_set_card(&table->deck, i, (struct card){CARD_ACE, (uint8_t)(SUIT_SPADES + i % 4)});
    }
    deck_fill_padding(&table->deck);
    solver_init(&table->solver, (struct policy){.strategy = strategy});
    solver_load_deck(&table->solver, &table->deck);
}

void card_table_close(struct card_table *table)
{
    solver_free(&table->solver);
    deck_free(&table->deck);
}

struct card_scene *card_table_build_scene(const struct card_table *table, struct question *question,
                                          struct blackjack_game game)
{
    struct card_scene *scene = alloc_zeroed(1, sizeof *scene);
    scene->card_count = table->deck.count;
    for (size_t i = 0; i < scene->card_count; i++)
        scene->cards[i] = deck_get_card(&table->deck, i);
    solver_record_game(&table->solver, game, &scene->record);
    question->scene = scene;
    return scene;
}

unsigned card_table_add_bugs(const struct card_table *table, struct question *question,
                             const char *const *bug_names, bug_predictor *predict)
{
    const struct card_scene *scene = question->scene;
    unsigned exposed_set = 0;
    for (size_t i = 0; bug_names[i] != nullptr; i++) {
        const struct known_bug *bug = known_bug_find(bug_names[i]);
        const struct bug_variant variant = {bug, bug->default_variant};
        struct bug_simulator simulator;
        bug_simulator_init(&simulator, variant, variant);
        const struct answer answer = ANSWER(predict(&simulator, &table->deck, scene->record.game));
        if (question_add_mistake(question,
                                 (struct mistake){answer, bug->explanation, bug->correction}))
            exposed_set |= 1U << i;
    }
    return exposed_set;
}

void card_scene_append_ranks(struct buffer *out, const struct card_scene *scene, size_t start,
                             size_t end)
{
    for (size_t i = start; i < end; i++)
        buffer_format(out, "%s%s", i > start ? " " : "", card_get_rank_label(scene->cards[i].rank));
}

void card_scene_append_hand(struct buffer *out, const struct card_scene *scene, enum seat seat)
{
    const struct hand hand = game_record_get_hand(&scene->record, seat, scene->record.card_count);
    for (size_t i = 0; i < hand.count; i++)
        buffer_format(out, "%s ", card_get_rank_label(hand.cards[i].rank));
    buffer_format(out, "= %d%s", hand.total.points, hand.total.bust ? ", bust" : "");
}

void card_scene_append_numbered_deck(struct buffer *out, const struct card_scene *scene)
{
    buffer_append(out, "Number");
    for (size_t i = 0; i < scene->card_count; i++)
        buffer_format(out, "%4zu", i + 1);
    buffer_append(out, "\nCard  ");
    for (size_t i = 0; i < scene->card_count; i++)
        buffer_format(out, "%4s", card_get_rank_label(scene->cards[i].rank));
    buffer_append(out, "\n");
}
