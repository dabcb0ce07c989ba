/* Key sequences from different terminals, and sequences split by a slow connection. */
#include "support/runner.h"
#include "support/tty.h"

static struct tty *open_replay_screen(const char *environment)
{
    struct tty *tty = tty_start("%s foresight blackjack --deck '2 3 4 5'", environment);
    tty_expect(tty, "to deal");
    return tty;
}

static const struct {
    const char *environment;
    const char *first;
    int delay_ms;
    const char *rest;
    const char *expected_text;
} split_sequences[] = {
    {"", PASTE_START "6 \033[20", 60, "1~" HOME "7 ", "Deck: 7 2 3 4 5 6 "},
    {"", PASTE_START "6 \033", 150, "[201~" HOME "7 ", "Deck: 7 2 3 4 5 6 "},
    {"", "\033[", 150, "D6", "Deck: 2 3 4 56 "},
    {"", "\033[1;", 150, "5D6", "Deck: 2 3 4 5 6 "},
    {"", "\xe2\x99", 150, "\xa0", "Deck: 2 3 4 5 ♠ "},
    {"ESCDELAY=20000", "\033", 200, "OD6", "Deck: 2 3 4 56 "},
};

START_TEST(split_sequence_decodes_as_one_key)
{
    struct tty *tty = open_replay_screen(split_sequences[_i].environment);
    tty_step(tty, PRESS_EDIT, "Deck: 2 3 4 5");
    tty_type_with_delay(tty, split_sequences[_i].first, split_sequences[_i].delay_ms,
                        split_sequences[_i].rest);
    tty_expect(tty, split_sequences[_i].expected_text);
    tty_step(tty, ESC PRESS_RIGHT, "You are dealt a 2.");
}

START_TEST(lone_esc_does_not_quit_and_delayed_arrow_is_decoded)
{
    struct tty *tty = open_replay_screen("");
    tty_step(tty, RAW_ESC, "Press q to quit.");
    tty_step(tty, "[C", "You are dealt a 2.");
}

static const char *const prompt_keys[][2] = {
    {ALT "x" ALT ENTER ALT LEFT LINUX_F1 RXVT_SHIFT_F12 "6", "Deck: 2 3 4 5 6 "},
    {KEYPAD_1 KEYPAD_0 KEYPAD_MINUS KEYPAD_9 KEYPAD_PLUS, "Deck: 2 3 4 5 10-9+ "},
    {KEYPAD_7 KEYPAD_ENTER, "A deck of 5 cards"},
    {RXVT_HOME "9 " RXVT_END "8", "Deck: 9 2 3 4 5 8 "},
};

START_TEST(alternate_encodings_are_decoded_and_unknown_ones_ignored)
{
    struct tty *tty = open_replay_screen("");
    tty_type(tty, PRESS_EDIT);
    tty_step(tty, prompt_keys[_i][0], prompt_keys[_i][1]);
}

static const char *const replay_keys[][2] = {
    {"L", "You are dealt a 2."},
    {"R", "Strategy and rules"},
    {"z", "z does nothing here. Press ? for the keys."},
    {"д", "д does nothing here. The keys are Latin letters"},
    {ALT "q", "Alt-q does nothing here."},
    {F5, "That key does nothing here."},
    {KEYPAD_PLUS, "Autoplay takes a step every 0.4 s."},
    {X10_WHEEL_DOWN, "What if you"},
};

START_TEST(every_key_gives_feedback)
{
    tty_step(open_replay_screen(""), replay_keys[_i][0], replay_keys[_i][1]);
}

void add_tests(void)
{
    ADD_TABLE_TEST(split_sequence_decodes_as_one_key, split_sequences);
    ADD_TEST(lone_esc_does_not_quit_and_delayed_arrow_is_decoded);
    ADD_TABLE_TEST(alternate_encodings_are_decoded_and_unknown_ones_ignored, prompt_keys);
    ADD_TABLE_TEST(every_key_gives_feedback, replay_keys);
}
