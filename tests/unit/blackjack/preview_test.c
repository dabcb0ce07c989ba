/* Previews and peeks agree with real play, and depend on no hidden card. */

#include "games/blackjack/play/preview.h"

#include "games/blackjack/play/play_session.h"
#include "games/blackjack/play/preview_text.h"
#include "support/runner.h"
#include "support/twin_decks.h"

START_TEST(preview_is_complete_exactly_when_the_game_uses_only_visible_cards)
{
    static const unsigned rule_sets[] = {0, RULE_BUST_LOSES | RULE_STOP_AT_21, RULE_DEAL_IN_PAIRS};
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct deck deck = {};
        deck_generate_random(&deck, seed, 4 + seed % 40);
        struct play_session *session =
            play_session_create(&deck, (struct policy){.rules = rule_sets[_i]}, seed % 17);
        const struct visible_state *state = play_session_get_state(session);
        for (size_t start = 0; start < state->visible_count; start++) {
            struct blackjack_game games[MAX_CHOICES];
            const size_t count = game_list_choices(&state->tables, &deck, start, games);
            for (unsigned draw_count = 0; draw_count < count; draw_count++) {
                const struct game_preview preview = preview_game(state, start, draw_count);
                const struct blackjack_game game = games[draw_count];
                ck_assert(preview.is_complete == (game_get_end(game) <= state->visible_count ||
                                                  state->visible_count == deck.count));
                ck_assert(!preview.is_complete ||
                          (game_get_end(preview.record.game) == game_get_end(game) &&
                           preview.record.game.choice.result == game.choice.result));
            }
        }
        play_session_free(session);
        deck_free(&deck);
    }
}

static void append_all_previews(struct buffer *out, const struct visible_state *state)
{
    for (size_t i = 0; i < preview_count_choices(state); i++) {
        const struct game_preview choice = preview_choice(state, i);
        preview_text_append_choice(out, &choice, INITIAL_DEAL_CARDS + state->draw_count);
    }
    for (size_t i = 0; i < state->visible_count; i++) {
        const struct game_preview peek = preview_game(state, i, 0);
        preview_text_append_peek(out, &peek);
    }
}

START_TEST(hidden_card_order_does_not_affect_previews_or_peeks)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct twin_decks twins = twin_decks_create_with_lookahead(seed, seed % 13);
        struct buffer texts[2] = {};
        for (size_t i = 0; i < 2; i++) {
            struct play_session *session =
                play_session_create(&twins.decks[i], POLICY_CONTEST, twins.lookahead);
            for (const char *move = twins.moves; *move != '\0'; move++) {
                play_move(session, *move);
                play_session_deal(session);
                append_all_previews(&texts[i], play_session_get_state(session));
            }
            play_session_free(session);
            deck_free(&twins.decks[i]);
        }
        ck_assert(strcmp(buffer_get_text(&texts[0]), buffer_get_text(&texts[1])) == 0);
        buffer_free(&texts[0]);
        buffer_free(&texts[1]);
    }
}

/* The deck is 10 10 2 6 3 K 5: you have 12, and the house has 16. */
static const struct {
    size_t lookahead;
    size_t draw_count;
    size_t choice_count;
    const char *expected_text;
} text_cases[] = {
    {3, 0, 3, "If you stand on 12, the house takes the 3 (19): you lose."},
    {3, 1, 3, "If you take the 3 (15), the house takes the 10 (26, bust): you win."},
    {3, 2, 3, "If you take the 3 and 10 (25, bust), the house takes the 5 (21): you lose."},
    {1, 1, 3, "If you take the 3 (15), the house takes a hidden card."},
    {1, 2, 3,
     "If you take the 3 (15), your next draw is a hidden card. You choose again once you see it."},
    {0, 1, 2, "Your draw is a hidden card. You choose again once you see it."},
};

START_TEST(preview_text_names_the_cards_and_the_first_hidden_one)
{
    struct deck deck = {};
    deck_set_cards(&deck, (const uint8_t[]){10, 10, 2, 6, 3, 10, 5}, 7);
    struct play_session *session =
        play_session_create(&deck, POLICY_CONTEST, text_cases[_i].lookahead);
    const struct visible_state *state = play_session_get_state(session);
    const struct game_preview preview = preview_choice(state, text_cases[_i].draw_count);
    struct buffer text = {};
    preview_text_append_choice(&text, &preview, INITIAL_DEAL_CARDS);
    ck_assert_str_eq(text.bytes, text_cases[_i].expected_text);
    ck_assert_uint_eq(preview_count_choices(state), text_cases[_i].choice_count);
    buffer_free(&text);
    play_session_free(session);
    deck_free(&deck);
}

void add_tests(void)
{
    add_loop_test(preview_is_complete_exactly_when_the_game_uses_only_visible_cards, 0, 3);
    ADD_TEST(hidden_card_order_does_not_affect_previews_or_peeks);
    ADD_TABLE_TEST(preview_text_names_the_cards_and_the_first_hidden_one, text_cases);
}
