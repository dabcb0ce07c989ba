/* The order of the hidden cards has no effect on the play screen. */
#include <stdint.h>

#include "base/buffer.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/play/opponent.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/replay/explanation_text.h"
#include "support/runner.h"
#include "support/tty.h"
#include "support/twin_decks.h"

/* First waits for the opponent's games, which are computed while the program is idle. */
static void assert_same_screens(struct tty *ttys[2], struct plan opponent)
{
    struct buffer row = {};
    buffer_format(&row, "Prognosticator %s", format_net(tally_get_net(opponent.tally)).text);
    for (size_t i = 0; i < 2; i++)
        tty_expect(ttys[i], row.bytes);
    buffer_free(&row);
    ck_assert_str_eq(tty_capture_frame(ttys[0]), tty_capture_frame(ttys[1]));
}

static void step_both(struct tty *ttys[2], const char *keys, const char *expected,
                      struct plan opponent)
{
    for (size_t i = 0; i < 2; i++)
        tty_step(ttys[i], keys, expected);
    assert_same_screens(ttys, opponent);
}

static void assert_same_previews(struct tty *ttys[2], struct plan opponent)
{
    static const char *const keys[] = {DOWN, DOWN, RIGHT, LEFT LEFT};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        tty_type(ttys[0], keys[i]);
        tty_type(ttys[1], keys[i]);
        assert_same_screens(ttys, opponent);
    }
}

START_TEST(hidden_card_order_does_not_affect_the_screen)
{
    struct twin_decks twins = twin_decks_create((uint64_t)_i);
    struct play_session *session =
        play_session_create(&twins.decks[0], POLICY_CONTEST, twins.lookahead);
    struct tty *ttys[2];
    for (size_t i = 0; i < 2; i++) {
        struct buffer cards = {};
        deck_append_ascii(&cards, &twins.decks[i]);
        ttys[i] = tty_start("foresight blackjack --play --sight %zu --deck '%s'", twins.lookahead,
                            cards.bytes);
        tty_expect(ttys[i], "Choices");
        buffer_free(&cards);
        deck_free(&twins.decks[i]);
    }
    struct opponent opponent;
    struct plan shown = {};
    opponent_init(&opponent, session);
    while (!opponent_has_passed(&opponent, SIZE_MAX))
        opponent_step(&opponent);
    assert_same_screens(ttys, shown);
    for (const char *move = twins.moves; *move != '\0'; move++) {
        assert_same_previews(ttys, shown);
        step_both(ttys, move == twins.moves ? PRESS_HINT PRESS_HINT : PRESS_HINT, "win  tie loss",
                  shown);
        const bool ends_game = play_move(session, *move);
        shown = opponent_get_games_before(&opponent,
                                          plan_get_end(&play_session_get_state(session)->played));
        step_both(ttys, (char[]){*move, '\0'},
                  ends_game ? "From what you could see" : "If you stand", shown);
        if (ends_game)
            step_both(ttys, ENTER, "Choices", shown);
    }
    opponent_free(&opponent);
    play_session_free(session);
}

void add_tests(void)
{
    add_loop_test(hidden_card_order_does_not_affect_the_screen, 0, 2 * LOOKAHEAD_COUNT);
}
