#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "bench/measure.h"
#include "bench/sections.h"
#include "support/keys.h"

struct job {
    const char *name;
    const char *command; /* the size is its last word */
    long size;
    const char *reader; /* if set, this is timed instead, on the command's output */
    const char *keys;   /* if set, these are timed instead, on the command's screen */
};

#define WALK "foresight maxindex --walk --source Lab5.asm --seed 1"

static const struct job jobs[] = {
    {"--explain, decks of 500", "foresight gen --cards 500 --seed 1 --count", 200,
     .reader = "foresight solve --explain"},
    {"--json, decks of 500", "foresight gen --cards 500 --seed 1 --count", 200,
     .reader = "foresight solve --json"},
    {"whole-deck, cards", "foresight gen --count 1 --seed 1 --cards", 100000,
     .reader = "foresight solve --any-size --strategy whole-deck"},
    {"gen, decks of 500", "foresight gen --cards 500 --seed 1 --count", 2000, .reader = nullptr},
    {"gen --expose all, --count", "foresight gen --expose all --seed 1 --count", 3,
     .reader = nullptr},
    {"odds --rigged, values", "foresight odds --rigged --score 999999999 --size", 100,
     .reader = nullptr},
    {"odds, values", "foresight odds --score 10 --size", 6, .reader = nullptr},
    {"End, cards", "foresight blackjack --any-size --seed 1 --cards", 100000, .keys = END},
    {"compare, cards", "foresight blackjack --any-size --seed 1 --cards", 100000,
     .keys = PRESS_COMPARE},
    {"what if, cards", "foresight blackjack --any-size --seed 1 --cards", 100000,
     .keys = PRESS_DOWN},
    {"a bet and its save, values", "foresight maxindex --seed 1 --size", 100, .keys = BET(1, 0)},
    {"the cheat view, values", "foresight maxindex --seed 1 --size", 100,
     .keys = CHEAT_AND_CONFIRM},
    {"the final screen, values", "foresight maxindex --seed 1 --size", 100,
     .keys = QUIT_AND_CONFIRM},
    {"the planner, cards", "foresight blackjack --any-size --seed 1 --cards", 100000,
     .keys = PRESS_PLANNER},
    {"a rigged bet, values", "foresight maxindex --rigged --score 999999999 --seed 1 --size", 100,
     .keys = ENTER},
    {"practice --plain, answers", "seq", 100,
     .reader = "foresight practice table --plain --seed 1"},
    {"--walk --plain, values", WALK " --plain --size", 12, .reader = nullptr},
    {"End, in the walk, values", WALK " --size", 12, .keys = END},
};

static struct cost measure_keys(const char *command, const char *keys)
{
    double seconds[3];
    double peak = 0;
    for (size_t i = 0; i < COUNT_OF(seconds); i++) {
        struct session session;
        session_start(&session, command);
        seconds[i] = session_press(&session, keys, 60).seconds;
        peak = session_get_peak_mib(&session);
        session_end(&session);
    }
    return (struct cost){compute_median(seconds, COUNT_OF(seconds)), peak};
}

static struct cost measure_job(const struct job *job, long size)
{
    char command[200];
    snprintf(command, sizeof command, "%s %ld", job->command, size);
    if (job->keys != nullptr)
        return measure_keys(command, job->keys);
    if (job->reader == nullptr)
        return measure_command(command, nullptr);
    measure_once(command, nullptr, "decks");
    return measure_command(job->reader, "decks");
}

/* The lowest hands have the largest search tree. */
static void bench_hardest_odds(const char *name, int packs)
{
    FILE *deck = fopen("hardest", "w");
    if (deck == nullptr)
        exit(EXIT_FAILURE);
    fprintf(deck, "%d 1 2 1 2", 52 * packs);
    for (int value = 1; value <= 10; value++) {
        for (int remaining_count = (value == 10 ? 16 : 4) * packs - (value <= 2 ? 2 : 0);
             remaining_count > 0; remaining_count--)
            fprintf(deck, " %d", value);
    }
    fclose(deck);
    print_command_cost(name, "foresight odds hardest --sight 0");
}

void bench_growth(void)
{
    setenv("FORESIGHT_NO_ANIMATION", "1", 1); /* a key is timed to its last byte */
    printf("\n%-30s %8s %11s %11s\n", "Growth", "size", "time", "at 10x");
    for (const struct job *job = jobs; job < jobs + COUNT_OF(jobs); job++) {
        const struct cost base_cost = measure_job(job, job->size);
        const struct cost scaled_cost = measure_job(job, 10 * job->size);
        printf("  %-28s %8ld %8.1f ms %8.1f ms %6.1fx %5.1f MiB\n", job->name, job->size,
               1e3 * base_cost.seconds, 1e3 * scaled_cost.seconds,
               scaled_cost.seconds / base_cost.seconds, scaled_cost.peak_mib);
    }
    print_command_cost("odds, 65 values", "foresight odds --size 65 --score 100");
    print_command_cost("odds --known, 16 values", "foresight odds --size 16 --known 0>1");
    print_command_cost("slides of 12 cards, with votes",
                       "foresight blackjack --cards 12 --seed 1 --vote --slides slides.html");
    print_command_cost("slides of lesson 7", "foresight blackjack --lesson 7 --slides slides.html");
    print_command_cost("slides of the walk", "foresight maxindex --walk --slides slides.html");
    print_command_cost("a worksheet of every topic",
                       "foresight practice --seed 1 --worksheet --explain");
    print_command_cost("a puzzle of level 5", "foresight puzzle 5-1 --print");
    print_command_cost("odds, a pack", "foresight odds --packs 1 --seed 1 --sight 0");
    bench_hardest_odds("odds, a pack, A A against 2 2", 1);
    bench_hardest_odds("the same, eight packs", 8);
}
