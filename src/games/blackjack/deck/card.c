#include "games/blackjack/deck/card.h"

#include <string.h>
#include <strings.h>

#include "base/macros.h"
#include "base/text.h"

/* U+FE0F, which phone keyboards append to a suit symbol to select its emoji form. */
#define EMOJI_SELECTOR "\ufe0f"

struct spelling {
    const char *text;
    uint8_t value;
};

/* The first match wins, so a spelling must precede its own prefixes. */
static const struct spelling ranks[] = {
    {"10", CARD_TEN},  {"1", CARD_ACE},
    {"2", 2},          {"3", 3},
    {"4", 4},          {"5", 5},
    {"6", 6},          {"7", 7},
    {"8", 8},          {"9", 9},
    {"t", CARD_TEN},   {"ace", CARD_ACE},
    {"a", CARD_ACE},   {"jack", RANK_JACK},
    {"j", RANK_JACK},  {"queen", RANK_QUEEN},
    {"q", RANK_QUEEN}, {"king", RANK_KING},
    {"k", RANK_KING},  {nullptr, 0},
};

static const struct spelling suits[] = {
    {"s", SUIT_SPADES},   {"♠", SUIT_SPADES}, {"♤", SUIT_SPADES},   {"h", SUIT_HEARTS},
    {"♥", SUIT_HEARTS},   {"♡", SUIT_HEARTS}, {"d", SUIT_DIAMONDS}, {"♦", SUIT_DIAMONDS},
    {"♢", SUIT_DIAMONDS}, {"c", SUIT_CLUBS},  {"♣", SUIT_CLUBS},    {"♧", SUIT_CLUBS},
    {nullptr, 0},
};

static bool consume_prefix(const char **word, const char *text)
{
    const bool is_found = strncasecmp(*word, text, strlen(text)) == 0;
    if (is_found)
        *word += strlen(text);
    return is_found;
}

/* Advances `*word` past the first matching spelling and returns its value, or 0 if none matches. */
static uint8_t consume_spelling(const char **word, const struct spelling *spelling)
{
    while (spelling->text != nullptr && !consume_prefix(word, spelling->text))
        spelling++;
    consume_prefix(word, EMOJI_SELECTOR);
    return spelling->value;
}

bool card_parse(const char *word, struct card *card)
{
    card->suit = consume_spelling(&word, suits);
    card->rank = consume_spelling(&word, ranks);
    if (card->suit == SUIT_NONE)
        card->suit = consume_spelling(&word, suits);
    return card->rank != 0 && *word == '\0';
}

enum suit card_parse_suit(const char *word)
{
    static const char *const names[SUIT_COUNT] = {"", "spades spade", "hearts heart",
                                                  "diamonds diamond", "clubs club"};
    for (enum suit suit = SUIT_SPADES; suit < SUIT_COUNT; suit++) {
        if (text_matches_any(word, strlen(word), names[suit]))
            return suit;
    }
    const enum suit suit = consume_spelling(&word, suits);
    return *word == '\0' ? suit : SUIT_NONE;
}

bool card_is_card_word(const char *word)
{
    static const char *const parts[] = {"one",      "two",   "three", "four", "five",   "six",
                                        "seven",    "eight", "nine",  "ten",  "spades", "hearts",
                                        "diamonds", "clubs", "s",     "h",    "d",      "c"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (strcasecmp(word, parts[i]) == 0)
            return true;
    }
    struct card card;
    return card_parse(word, &card);
}

const char *card_get_rank_label(uint8_t rank)
{
    static const char *const labels[] = {"?", "A", "2", "3",  "4", "5", "6",
                                         "7", "8", "9", "10", "J", "Q", "K"};
    return labels[rank];
}

const char *card_get_suit_symbol(enum suit suit)
{
    static const char *const symbols[SUIT_COUNT] = {"", "♠", "♥", "♦", "♣"};
    return symbols[suit];
}

bool card_is_red(struct card card)
{
    return card.suit == SUIT_HEARTS || card.suit == SUIT_DIAMONDS;
}

void card_append_name(struct buffer *out, struct card card)
{
    buffer_append(out, card_get_rank_label(card.rank));
    buffer_append(out, card_get_suit_symbol(card.suit));
}

void card_append_ascii(struct buffer *out, struct card card)
{
    static const char *const letters[SUIT_COUNT] = {"", "S", "H", "D", "C"};
    buffer_append(out, card.rank == CARD_ACE && card.suit == SUIT_NONE
                           ? "1"
                           : card_get_rank_label(card.rank));
    buffer_append(out, letters[card.suit]);
}
