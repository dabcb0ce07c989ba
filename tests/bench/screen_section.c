#include <stdio.h>

#include "base/macros.h"
#include "bench/measure.h"
#include "bench/sections.h"
#include "support/keys.h"

static void print_ratio(const char *name, double foresight_value, double baseline_value,
                        const char *unit)
{
    printf("  %-28s %7.2f %-3s %7.2f %-3s %6.2fx\n", name, foresight_value, unit, baseline_value,
           unit, foresight_value / baseline_value);
}

static void bench_first_frame(const char *name, const char *command)
{
    constexpr int START_COUNT = 31;
    double seconds[2][START_COUNT];
    for (size_t i = 0; i < (size_t)2 * START_COUNT; i++) {
        struct session session;
        seconds[i % 2][i / 2] = session_start(&session, i % 2 == 0 ? command : "nudoku").seconds;
        session_end(&session);
    }
    print_ratio(name, 1e3 * compute_median(seconds[0], START_COUNT),
                1e3 * compute_median(seconds[1], START_COUNT), "ms");
}

/* A short `idle_timeout_ms` presses each key during the previous key's animation. Returns the
 * median number of bytes for a key. */
static double bench_key(const char *name, const struct session *game,
                        const struct session *baseline, const char *const keys[static 2],
                        int idle_timeout_ms)
{
    constexpr int KEY_COUNT = 101;
    double seconds[2][KEY_COUNT];
    double bytes[KEY_COUNT];
    for (size_t i = 0; i < KEY_COUNT; i++) {
        const struct response response = session_press(game, keys[i % 2], idle_timeout_ms);
        seconds[0][i] = response.first_byte_seconds;
        bytes[i] = response.bytes;
        seconds[1][i] =
            session_press(baseline, i % 2 == 0 ? RIGHT : LEFT, idle_timeout_ms).first_byte_seconds;
    }
    print_ratio(name, 1e3 * compute_median(seconds[0], KEY_COUNT),
                1e3 * compute_median(seconds[1], KEY_COUNT), "ms");
    return compute_median(bytes, KEY_COUNT);
}

/* The second key undoes the first. */
static const struct {
    const char *name;
    const char *command;
    const char *keys[2];
} key_pairs[] = {
    {"a preview", "foresight blackjack --survival --seed 3 --no-animation", {DOWN, UP}},
    {"a peek", "foresight blackjack --survival --seed 3 --no-animation", {RIGHT, LEFT}},
    {"a change of bet", "foresight maxindex --level rigged-8 --no-animation", {UP, DOWN}},
    {"a digit in practice", "foresight practice table --seed 1 --no-animation", {"1", BACKSPACE}},
    {"a step of the walk", "foresight maxindex --walk --no-animation", {RIGHT, LEFT}},
};

void bench_screen(void)
{
    static const char table[] = "foresight blackjack --cards 500 --seed 1";
    printf("\n%-30s %10s %11s\n", "Screens", "foresight", "nudoku");
    bench_first_frame("first frame, the menu", "foresight");
    bench_first_frame("first frame, the table", table);
    bench_first_frame("first frame, survival", "foresight blackjack --survival");
    bench_first_frame("first frame, a puzzle", "foresight puzzle 3-1");
    bench_first_frame("first frame, max-index", "foresight maxindex --level rigged-8");
    bench_first_frame("first frame, practice", "foresight practice --seed 1");
    bench_first_frame("first frame, the walk", "foresight maxindex --walk");

    static const char *const forward_keys[] = {RIGHT, RIGHT};
    struct session game;
    struct session baseline;
    session_start(&game, table);
    session_start(&baseline, "nudoku");
    bench_key("a key during an animation", &game, &baseline, forward_keys, 4);
    const double byte_count = bench_key("a key at rest", &game, &baseline, forward_keys, 60);
    print_ratio("peak memory", session_get_peak_mib(&game), session_get_peak_mib(&baseline), "MiB");
    printf("  %-28s %7.0f\n", "bytes for a card's movement", byte_count);
    printf("  %-28s %7ld\n", "wake-ups in an idle second", session_count_wakeups_per_second(&game));
    session_press(&game, PRESS_EDIT, 50);
    printf("  %-28s %7ld\n", "the same, at a prompt", session_count_wakeups_per_second(&game));
    session_end(&game);
    for (size_t i = 0; i < COUNT_OF(key_pairs); i++) {
        session_start(&game, key_pairs[i].command);
        bench_key(key_pairs[i].name, &game, &baseline, key_pairs[i].keys, 30);
        session_end(&game);
    }
    session_end(&baseline);
}
