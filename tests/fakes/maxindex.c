/* A fake student submission for max-index. The arguments select its removal mode and bugs. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATOR "------------------------------"

static const char *arguments[2] = {"", ""};
static long array[100];
static int size;
static int initial_size;
static int found_count;
static long score;

static bool has_option(const char *name)
{
    return strcmp(arguments[0], name) == 0 || strcmp(arguments[1], name) == 0;
}

__attribute__((format(printf, 1, 2))) static void print_text(const char *format, ...)
{
    char text[400];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    for (const char *c = text; *c != '\0'; c++) {
        if (!has_option("odd-spacing"))
            putchar(*c);
        else if (*c != '\n' || c[1] != '\n')
            printf(*c == ' ' ? "%c\t" : "%c", toupper((unsigned char)*c));
    }
}

static long read_number(void)
{
    long number = 0;
    if (scanf("%ld", &number) != 1)
        exit(0);
    print_text("\n");
    return number;
}

[[noreturn]] static void end_game(void)
{
    print_text(SEPARATOR " GAME OVER " SEPARATOR "\n");
    if (has_option("odd-spacing"))
        puts("-- program is finished running --");
    exit(0);
}

static int find_max(void)
{
    int max_index = has_option("skips-first") ? 1 : 0;
    for (int i = max_index; i < (has_option("skips-last") ? size - 1 : size); i++)
        max_index = array[i] > array[max_index] ? i : max_index;
    return max_index;
}

static void remove_at(int index)
{
    found_count++;
    if (index < 0 || index >= size || (size_t)index >= sizeof array / sizeof *array)
        return;
    if (has_option("shift"))
        memmove(&array[index], &array[index + 1], (size_t)(--size - index) * sizeof *array);
    else
        array[index] = has_option("swap") ? array[--size] : -1;
}

static void make_bet(void)
{
    long bet;
    print_text(SEPARATOR "\nMAKE A BET\n\n");
    for (int attempt = 1;; attempt++) {
        print_text("You currently have %ld points.\nHow many points would you like to bet? ",
                   score);
        bet = read_number();
        if (has_option("takes-any-bet") || (has_option("checks-once") && attempt > 1) ||
            bet < score || (bet == score && !has_option("refuses-all-in")))
            break;
        print_text("Sorry, your bet exceeds your current worth.\n\n");
    }
    print_text("Valid indices for this array are 0 - %d.\n",
               (has_option("stale-range") ? initial_size : size) - 1);
    print_text("Which index do you believe contains the maximum value? ");
    const long guess = read_number();
    if (guess == find_max()) {
        print_text(has_option("says-correct")
                       ? "Correct: %ld\n"
                       : "Score! Index %ld has the maximum value in the array.\n\n",
                   guess);
        print_text("You earned %ld points!\n\nThis value has been removed from the array.\n\n",
                   has_option("earns-the-score") ? score : bet);
        score += bet;
        remove_at((int)guess);
    } else {
        print_text("Your guess is incorrect! The maximum value is not in index %ld.\n\n", guess);
        print_text("You lost %ld points.\n\n", bet);
        score -= bet;
    }
    print_text(SEPARATOR "\nCURRENT SCORE\n\n%ld %s%s\n\n", score,
               has_option("says-points") ? "points" : "pts", has_option("decorates") ? "." : "");
}

static void take_turn(long selection)
{
    if (selection == 3)
        end_game();
    if (selection == 1)
        make_bet();
    if (selection == 2) {
        print_text(SEPARATOR "\nCHEATER!\n\n");
        for (int i = 0; i < size; i++)
            print_text("%d: %ld\n", i, array[i]);
        print_text("\n");
    }
    if (found_count == initial_size ||
        (has_option("win-skips-last") && found_count == size - 1 && array[size - 1] > 0) ||
        (has_option("wins-at-200") && score >= 200)) {
        print_text(SEPARATOR "\nYOU'VE WON! HOORAY! :D\n\n");
        if (has_option("plays-on")) {
            print_text(SEPARATOR " GAME OVER " SEPARATOR "\n");
            return;
        }
        end_game();
    }
    if (score <= has_option("loses-at-1")) {
        print_text(SEPARATOR "\nYOU'VE LOST! D:\n\n");
        if (has_option("no-game-over"))
            exit(0);
        end_game();
    }
}

int main(int argc, char *argv[])
{
    for (int i = 1; i < argc && i <= 2; i++)
        arguments[i - 1] = argv[i];
    char *values = getenv("FORESIGHT_ARRAY");
    const char *points = getenv("FORESIGHT_SCORE");
    if (values == nullptr || points == nullptr)
        return 1;
    score = strtol(points, nullptr, 10);
    while (*values != '\0')
        array[size++] = strtol(values, &values, 10);
    initial_size = size;

    if (has_option("odd-spacing"))
        puts("MARS 4.5 -- welcome to the simulator");
    print_text(SEPARATOR "\nWELCOME\n" SEPARATOR
                         "\n\nIn this game, you will guess the index of the maximum value "
                         "in an array.\nValid indices for this array are 0 - %d.\n\n",
               size - 1);
    for (;;) {
        if (has_option("decorates"))
            print_text("\033[H\033[2J\033[1;33mGood luck!\033[m\n");
        print_text(SEPARATOR
                   "\nWhat would you like to do? Select a number 1 - 3\n\n1 - Make a bet\n"
                   "2 - Cheat! Show me the array\n3 - Quit before I lose everything\n\n");
        take_turn(read_number());
    }
}
