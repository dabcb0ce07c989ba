#include "games/blackjack/engine/game_result.h"

#include <stdio.h>
#include <string.h>

size_t game_list_choices(const struct rule_tables *tables, const struct deck *deck, size_t start,
                         struct blackjack_game choices[MAX_CHOICES])
{
    for (struct round round = round_deal(tables, deck, start);; round_hit(&round)) {
        choices[round.draws] = game_from_choice(tables, deck, start, round_stand(&round));
        if (!round_can_hit(&round))
            return (size_t)round.draws + 1;
    }
}

const char *game_get_result_name(struct blackjack_game game)
{
    static const char *const names[] = {"loss", "tie", "win"};
    return game.counted ? names[game.choice.result - RESULT_LOSS] : "skipped";
}

long tally_get_net(struct tally tally)
{
    return (long)tally.wins - (long)tally.losses;
}

struct net_text format_net(long net)
{
    struct net_text result;
    snprintf(result.text, sizeof result.text, "%s%ld", net > 0 ? "+" : "", net);
    return result;
}

struct net_text format_expected_net(double net)
{
    struct net_text result = {"0.00"};
    if (net <= -MIN_DISPLAYED_NET || net >= MIN_DISPLAYED_NET)
        snprintf(result.text, sizeof result.text, "%+.2f", net);
    return result;
}

bool tally_equals(struct tally a, struct tally b)
{
    return a.wins == b.wins && a.losses == b.losses && a.ties == b.ties;
}

/* Reserved once per line to avoid repeated capacity checks: `solve` may write millions of lines. */
constexpr size_t MAX_LINE_LENGTH =
    sizeof "Case : wins=, losses=, ties=\n" + (size_t)4 * BUFFER_MAX_NUMBER_LENGTH;

static inline char *write_text(char *cursor, const char *text)
{
    return (char *)memcpy(cursor, text, strlen(text) + 1) + strlen(text);
}

static inline char *write_count(char *cursor, const char *label, size_t count)
{
    return buffer_write_digits(write_text(cursor, label), count);
}

static inline char *write_tally(char *cursor, struct tally tally)
{
    cursor = write_count(cursor, "wins=", tally.wins);
    cursor = write_count(cursor, ", losses=", tally.losses);
    return write_count(cursor, ", ties=", tally.ties);
}

void tally_format_case(struct buffer *out, size_t case_number, struct tally tally)
{
    char *cursor = write_count(buffer_extend(out, MAX_LINE_LENGTH), "Case ", case_number);
    cursor = write_tally(write_text(cursor, ": "), tally);
    *cursor++ = '\n';
    buffer_truncate(out, (size_t)(cursor - out->bytes));
}
