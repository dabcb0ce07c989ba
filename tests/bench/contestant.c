/* The baseline for `solve`: a typical contest solution, with scanf and no validation. */
#include <stdio.h>

static int deck[500];
static int size;

static int total(int sum, int aces)
{
    return aces > 0 && sum + 10 <= 21 ? sum + 10 : sum;
}

/* Plays the game at `*start`, moves that past it, and returns 0, 1 or 2 for loss, tie or win. */
static int play(int *start)
{
    const int first = deck[*start % size], second = deck[(*start + 1) % size];
    const int third = deck[(*start + 2) % size], fourth = deck[(*start + 3) % size];
    int sum = first + third, aces = (first == 1) + (third == 1);
    int best = -1;

    for (int next = *start + 4;; next++) {
        int house_sum = second + fourth, house_aces = (second == 1) + (fourth == 1), end = next;
        while (total(house_sum, house_aces) < 17) {
            const int card = deck[end++ % size];
            house_sum += card;
            house_aces += card == 1;
        }
        const int you = sum > 21 ? 0 : total(sum, aces);
        const int house = house_sum > 21 ? 0 : total(house_sum, house_aces);
        const int result = you > house ? 2 : you == house;
        if (result > best) {
            best = result;
            *start = end;
        }
        if (best == 2 || sum > 21)
            return best;
        sum += deck[next % size];
        aces += deck[next % size] == 1;
    }
}

int main(void)
{
    for (int number = 1; scanf("%d", &size) == 1 && size > 0; number++) {
        int results[3] = {0};
        for (int i = 0; i < size; i++) {
            if (scanf("%d", &deck[i]) != 1)
                return 1;
        }
        for (int start = 0; start < size;)
            results[play(&start)]++;
        printf("Case %d: wins=%d, losses=%d, ties=%d\n", number, results[2], results[0],
               results[1]);
    }
    return 0;
}
