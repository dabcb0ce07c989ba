#include "support/screen_catalog.h"

#include "support/shell.h"

#define REPLAY "blackjack --cards 500 --seed 1"
#define PLAY "blackjack --play --deck '10 10 10 9'"
#define SURVIVAL "blackjack --survival --seed 3"
#define BOARD "maxindex --array '44 21 7'"

const struct screen_case screen_catalog[] = {
    {"", "", "Two games about"},
    {"", PRESS_LEFT PRESS_UP, "Compare values in pairs"},
    {"", PRESS_HELP, "The menu"},
    {"", PRESS_HELP END, "Help"},
    {"", PRESS_PLAY, "What would you like to play?"},
    {"", PRESS_LESSONS, "Your ace and 6"},
    {"", PRESS_LESSONS PRESS_OPEN_FILE "abc", "Open file: abc"},
    {"", PRESS_LESSONS PRESS_DOWN PRESS_DOWN, "3 of 14"},
    {"", PRESS_LESSONS REPEAT(7, PRESS_DOWN), "8 of 14"},
    {"", PRESS_LESSONS REPEAT(10, PRESS_DOWN), "11 of 14"},
    {"", PRESS_SCORES, "640 pts"},
    {"", PRESS_CONTINUE, "Saved games"},
    {REPLAY, PRESS_NEXT, "optimal"},
    {REPLAY, PRESS_STRATEGY PRESS_UP, "What if you"},
    {REPLAY, PRESS_HELP, "The blackjack table"},
    {REPLAY, PRESS_GO_TO "12", "): 12"},
    {REPLAY, PRESS_EDIT CTRL_U "1 2 3", "Deck: 1 2 3"},
    {REPLAY, END, "Case 1:"},
    {REPLAY, PRESS_COMPARE, "part ways"},
    {REPLAY, PRESS_RULES, "skip-wrapped"},
    {REPLAY, PRESS_COMMAND_LINE, "--seed 1"},
    {REPLAY, PRESS_PLANNER END, "best[1] is"},
    {REPLAY, PRESS_PLANNER PRESS_GO_TO "25", "card: 25"},
    {"blackjack --lesson 9", PRESS_PLANNER END PRESS_RIGHT, "read the plan off"},
    {"blackjack --lesson 7", PRESS_RIGHT PRESS_RIGHT, "Vote!"},
    {"blackjack --lesson 1", END PRESS_RIGHT, "You can."},
    {"blackjack --lesson 7", "", "to deal"},
    {"blackjack --lesson 7", REPEAT(3, PRESS_RIGHT), "A: stand."},
    {"blackjack --lesson 7", PRESS_COMPARE, "part ways"},
    {"blackjack --lesson 7", PRESS_PLANNER, "best[i]"},
    {"blackjack --lesson 7", PRESS_PLANNER END, "best[1] is"},
    {"blackjack --cards 12 --seed 9", PRESS_PLANNER REPEAT(9, PRESS_RIGHT), "standing loses"},
    {"blackjack --cards 12 --seed 9", PRESS_PLANNER PRESS_NEXT, "best[12] is"},
    {"blackjack --deck '1 1 1 1'", PRESS_VOTE REPEAT(3, PRESS_RIGHT), "A: stand."},
    {"blackjack --lesson 7", REPEAT(6, PRESS_RIGHT), "optimal: A"},
    {"blackjack --strategy most-draws --deck '1 1 1 1'", PRESS_DOWN, "BUST"},
    {REPLAY, PRESS_RIGHT, "You are dealt"},
    {PLAY, "", "This game"},
    {PLAY, PRESS_STAND, "A win"},
    {PLAY, PRESS_STAND ENTER, "You matched"},
    {PLAY, PRESS_STAND ENTER PRESS_REVIEW, "No costly move"},
    {"blackjack --play --packs 1 --seed 1 --sight 1", PRESS_HINT PRESS_HINT, "tie loss"},
    {"blackjack --play --packs 1 --seed 1 --sight 0", "", "unseen cards"},
    {"blackjack --play --packs 1 --seed 1 --sight 0", PRESS_STAND, "Enter go on"},
    {"blackjack --play --packs 1 --seed 1", PRESS_STAND, "Enter go on"},
    {"blackjack --play --sight 0 --deck '10 10 6 10 5 10'", PRESS_STAND ENTER PRESS_STAND ENTER,
     "Decks so far"},
    {"puzzle 1-1", REPEAT(3, DRAW(0)), "not beaten"},
    {"puzzle", "", "Level 5"},
    {"puzzle", PRESS_GO_TO "3-", "date): 3-"},
    {"puzzle 5-1", PRESS_STAND, "Press Enter for the next deal"},
    {"puzzle 1-1", DRAW(2) DRAW(3), "To share"},
    {"puzzle 1-1", REPEAT(3, DRAW(0)) PRESS_REVIEW, "2 costly moves"},
    {"puzzle 1-1", PRESS_HINT PRESS_HINT DRAW(2) DRAW(1), "Press a for new cards"},
    {"puzzle 5-1", DOWN REPEAT(9, RIGHT), "A game from that card"},
    {"puzzle tutorial", "", "Cards are dealt"},
    {"puzzle tutorial", ENTER DRAW(1), "J, Q and K"},
    {"puzzle tutorial", ENTER, "The higher total wins"},
    {"puzzle tutorial", ENTER DOWN ENTER, "no risk"},
    {"puzzle tutorial", ENTER DRAW(1) ENTER DRAW(1) ENTER, "Goal"},
    {"blackjack --play --deck '1 1 1 1'", REPEAT(10, DOWN), "draw 10"},
    {"blackjack --play --deck '10 9 10 10 10 10' --rule skip-wrapped", "", "not count"},
    {SURVIVAL, REPEAT(10, RIGHT) REPEAT(3, RIGHT), "hidden card"},
    {SURVIVAL, PRESS_STAND, "You lose a life"},
    {SURVIVAL, REPEAT(3, DRAW(0)), "not ranked"},
    {SURVIVAL, REPEAT(3, DRAW(0)) PRESS_REVIEW, "You could see"},
    {"blackjack --survival --seed 89", REPEAT(10, DRAW(0)), "A new pack"},
    {"maxindex --size 16 --weighings 30 --seed 1", WEIGH(0, 1), "29 of 30"},
    {BOARD " --weighings 1", PRESS_WEIGH "0" ENTER, "on the scales"},
    {BOARD " --level three", WEIGH(0, 1) QUIT_AND_CONFIRM, "A knockout"},
    {"maxindex --walk", REPEAT(10, PRESS_RIGHT), "Loads $a0"},
    {"maxindex --walk --example lost-ra", "!", "area returns with"},
    {"maxindex --walk --example lost-ra", END, "area never saved"},
    {BOARD, "", "Your bet"},
    {"maxindex --level long", "", "Coach"},
    {BOARD, PRESS_BET "42", "bet? 42"},
    {BOARD, PRESS_BET "5" ENTER "2", "on index 2"},
    {BOARD, CHEAT_AND_CONFIRM PRESS_RIGHT, "step 1 of 3"},
    {BOARD, BET(5, 1) CHEAT_AND_CONFIRM PRESS_TRACE, "find_max"},
    {BOARD, BET(5, 1) BET(5, 0) PRESS_HINT PRESS_HINT, "sure to finish with"},
    {BOARD, BET(5, 0) BET(5, 1) BET(5, 2), "HOORAY"},
    {BOARD " --score 1000000000000000000", BET(all, 1), "You lost"},
    {"maxindex --level three", WEIGH(0, 1) WEIGH(1, 2) WEIGH(0, 2) REPEAT(3, PRESS_ALL_IN),
     "Stars at"},
    {"maxindex --size 16 --weighings 60 --seed 1", QUIT_AND_CONFIRM, "A knockout"},
    {"maxindex --size 1000", "", "1000 values left"},
    {BOARD, PRESS_NEW_GAME REPEAT(3, PRESS_DOWN), "Nothing is sure"},
    {BOARD, PRESS_NEW_GAME PRESS_EDIT "4 5", "Array: 4 5"},
    {"", PRESS_RIGGED_LEVELS, "There is no luck"},
    {"maxindex --level rigged-2", "", "The house picks"},
    {"maxindex --level rigged-2", ENTER ENTER, "Stars at"},
    {"maxindex --level rigged-8", REPEAT(8, ENTER) QUIT_AND_CONFIRM PRESS_REVIEW,
     "costly or risky"},
    {BOARD " --score 1000000000000000000", PRESS_HINT PRESS_HINT, "is sure of"},
    {BOARD " --score 1000000000000000000", ENTER QUIT_AND_CONFIRM PRESS_REVIEW, "costly or risky"},
    {"", PRESS_LESSONS REPEAT(10, PRESS_DOWN) ENTER, "You have 90 points"},
    {"maxindex --size 1000", QUIT_AND_CONFIRM, "final score"},
    {BOARD, BET(5, 1) BET(all, 2), "YOU'VE LOST"},
    {BOARD " --score 1000000000000000000", BET(1, 1) QUIT_AND_CONFIRM, "final score"},
    {BOARD, CHEAT_AND_CONFIRM "?", "find_max takes"},
};

const int screen_case_count = COUNT_OF(screen_catalog);

struct tty *screen_case_open(const char *prefix, const struct screen_case *screen_case)
{
    install_fixtures();
    struct tty *tty = tty_start("%s foresight %s", prefix, screen_case->arguments);
    tty_expect(tty, "? help");
    if (screen_case->keys[0] != '\0')
        tty_step(tty, screen_case->keys, screen_case->expected_text);
    else
        tty_expect(tty, screen_case->expected_text);
    return tty;
}
