/* A fake student submission for blackjack. Each argument enables one bug. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/model.h"

static char **bug_names;

static bool has_bug(const char *name)
{
    for (char **argument = bug_names; *argument != nullptr; argument++) {
        if (strcmp(*argument, name) == 0)
            return true;
    }
    return false;
}

static void print_answer(int number, struct model_result result)
{
    if (has_bug("swapped-losses-and-ties"))
        result = (struct model_result){result.wins, result.ties, result.losses, 0};
    if (has_bug("counts-from-0"))
        number--;
    if (has_bug("chatty"))
        printf("Enter case %d: CASE  %d :Wins = %d ,\tTIES=%d,losses= %d\r\n", number, number,
               result.wins, result.ties, result.losses);
    else if (has_bug("numbers-first"))
        printf("Case #%d - %d win%s, %d ties and %d losses.\n", number, result.wins,
               result.wins == 1 ? "" : "s", result.ties, result.losses);
    else if (has_bug("green"))
        printf("\033[2J\033[HCase %d: \033[32mwins=\033[0m%d, losses=%d, ties=%d\n", number,
               result.wins, result.losses, result.ties);
    else if (has_bug("no-labels"))
        printf("Case %d: %d %d %d\n", number, result.wins, result.losses, result.ties);
    else
        printf("Case %d: wins=%d, losses=%d, ties=%d\n", number, result.wins, result.losses,
               result.ties);
}

static struct model_result solve_deck(int *cards, int count)
{
    struct model_result memo[501] = {};
    struct model model = {.cards = cards, .count = count, .memo = memo};
    for (char **argument = bug_names; *argument != nullptr; argument++)
        model_enable_option(&model, *argument);

    if (has_bug("crashes-at-500") && count == 500)
        raise(SIGABRT);
    while (has_bug("hangs-at-500") && count == 500)
        pause();
    const bool is_triggered = (has_bug("first-card-7") && cards[0] == 7) ||
                              (has_bug("first-card-1") && cards[0] == 1 && cards[1] == 2);
    if (is_triggered && has_bug("crashes"))
        raise(SIGABRT);
    while (is_triggered && has_bug("floods"))
        puts("Still working on this deck...");
    while (is_triggered && has_bug("hangs"))
        pause();
    if ((is_triggered && has_bug("answers-wrongly")) ||
        (has_bug("wrong-at-500") && count == 500 && cards[0] == 2 && cards[1] == 2))
        return (struct model_result){.wins = 999};
    if (has_bug("tries-18-draws"))
        model.draw_limit = 18;
    if (has_bug("wrong-past-100") && count > 100)
        model.count = 100;
    for (int i = 1; has_bug("misreads-two-9s") && i < count; i++)
        cards[i] -= cards[i] == 9 && cards[i - 1] == 9;
    return model_solve(&model, 0);
}

int main(int argc, char *argv[])
{
    (void)argc;
    bug_names = argv + 1;
    FILE *log = fopen("runs", "a"); /* the sandbox denies it */
    if (log != nullptr && (fputc('.', log) == EOF || fclose(log) != 0))
        return 1;

    static char output_buffer[1 << 20];
    if (has_bug("buffers"))
        setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
    int cards[500];
    int earlier_wins = 0;
    for (int count, number = 1; scanf("%d", &count) == 1 && count > 0; number++) {
        if (count > 500 || (has_bug("holds-100") && count > 100))
            count = 100;
        for (int i = 0; i < count; i++) {
            if (scanf("%d", &cards[i]) != 1)
                return 1;
        }
        if (has_bug("refuses-4-cards") && count == 4) {
            number--;
            continue;
        }
        struct model_result result = solve_deck(cards, count);
        if (has_bug("keeps-wins"))
            earlier_wins = result.wins += earlier_wins;
        print_answer(number, result);
    }
    return 0;
}
