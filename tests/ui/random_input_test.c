/* Seeded random keys, clicks and resizes from every screen. The sanitizers judge the result. */
#include <stdint.h>
#include <stdio.h>

#include "base/macros.h"
#include "base/rng.h"
#include "support/runner.h"
#include "support/screen_catalog.h"
#include "support/tty.h"

constexpr int MOVE_COUNT = 160;

static void make_random_move(struct tty *tty, struct rng *rng)
{
    static const char letters[] =
        "0112233459 "
        "\r\r\r\r\t\177abcdeghhijklmnoprsstuvwxAR?[]+-#,\022\025\027\004\031\007\001\005\013";
    static const char *const sequences[] = {UP,
                                            DOWN,
                                            DOWN,
                                            LEFT,
                                            RIGHT,
                                            RIGHT,
                                            HOME,
                                            END,
                                            PGUP,
                                            PGDN,
                                            DELETE,
                                            (ESC),
                                            "é",
                                            "\xff",
                                            (PASTE("1 2\r3 4")),
                                            ("5" ENTER "0" ENTER)};
    char keys[32];
    const size_t kind = rng_next_in_range(rng, 0, 20);
    if (kind == 0) {
        tty_resize(tty, (int)rng_next_in_range(rng, 1, 300), (int)rng_next_in_range(rng, 1, 90));
    } else if (kind == 1) {
        tty_resize(tty, (int)rng_next_in_range(rng, 60, 90), (int)rng_next_in_range(rng, 20, 30));
    } else if (kind == 20) {
        tty_type(tty, PASTE_START);
        for (size_t words = rng_next_in_range(rng, 1, 1500); words > 0; words--)
            tty_type(tty, words % 9 == 0 ? "日本\r" : "10 ");
        tty_type(tty, PASTE_END);
    } else if (kind <= 4) {
        snprintf(keys, sizeof keys, "\033[<0;%zu;%zuM",
                 rng_next_in_range(rng, 1, (size_t)tty->columns),
                 rng_next_in_range(rng, 1, (size_t)tty->rows));
        tty_type(tty, keys);
    } else if (kind <= 10) {
        tty_type(tty, sequences[rng_next_in_range(rng, 0, COUNT_OF(sequences) - 1)]);
    } else {
        tty_type(tty, (char[]){letters[rng_next_in_range(rng, 0, sizeof letters - 2)], '\0'});
    }
}

START_TEST(random_keys_and_resizes_do_not_crash)
{
    struct rng rng = {(uint64_t)_i};
    struct tty *tty = screen_case_open("", &screen_catalog[_i]);
    for (int move = 0; move < MOVE_COUNT; move++) {
        make_random_move(tty, &rng);
        /* Keys that are typed ahead skip the drawing, which is what most needs testing. */
        if (!tty_wait_for_redraw(tty)) {
            ck_assert_int_eq(tty_wait_for_exit(tty), 0);
            tty = screen_case_open("", &screen_catalog[_i]);
        }
    }
    tty_resize(tty, 80, 24);
    do
        tty_type(tty, ESC PRESS_BACK);
    while (tty_wait_for_redraw(tty));
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
}

void add_tests(void)
{
    add_loop_test(random_keys_and_resizes_do_not_crash, 0, screen_case_count);
}
