/*
 * Key sequences for the screen tests. Adjacent macros concatenate, as in `PRESS_HIT PRESS_STAND`.
 */
#ifndef TESTS_SUPPORT_KEYS_H
#define TESTS_SUPPORT_KEYS_H

/* Special keys, as xterm sends them. */
#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define HOME "\033OH"
#define END "\033OF"
#define PGUP "\033[5~"
#define PGDN "\033[6~"
#define DELETE "\033[3~"
#define F5 "\033[15~"
#define CTRL_RIGHT "\033[1;5C"
#define WHEEL_UP "\033[<64;5;5M"
#define ENTER "\r"
#define TAB "\t"
#define BACKSPACE "\177"
#define ALT "\033"
#define PASTE_START "\033[200~"
#define PASTE_END "\033[201~"
#define PASTE(text) PASTE_START text PASTE_END
#define RAW_ESC "\033"
/* The empty paste ends the escape sequence, so that the next key is not decoded as an Alt key. */
#define ESC RAW_ESC PASTE("")

/* The encodings of other terminals and modes. */
#define CSI_UP "\033[A"
#define RXVT_HOME "\033[7~"
#define RXVT_END "\033[8~"
#define RXVT_SHIFT_F12 "\033[24$"
#define LINUX_F1 "\033[[A"
#define X10_WHEEL_DOWN "\033[Ma%%"
#define KEYPAD_0 "\033Op"
#define KEYPAD_1 "\033Oq"
#define KEYPAD_7 "\033Ow"
#define KEYPAD_9 "\033Oy"
#define KEYPAD_MINUS "\033Om"
#define KEYPAD_PLUS "\033Ok"
#define KEYPAD_ENTER "\033OM"

#define CTRL_A "\001"
#define CTRL_C "\003"
#define CTRL_E "\005"
#define CTRL_H "\010"
#define CTRL_K "\013"
#define CTRL_L "\014"
#define CTRL_R "\022"
#define CTRL_U "\025"
#define CTRL_W "\027"
#define CTRL_Y "\031"
#define CTRL_Z "\032"

/* Common commands. */
#define PRESS_BACK "q"
#define PRESS_HELP "?"
#define PRESS_UP "k"
#define PRESS_DOWN "j"
#define PRESS_LEFT "h"
#define PRESS_RIGHT "l"

/* The main menu, and its lists. */
#define PRESS_CONTINUE "c"
#define PRESS_RIGGED_LEVELS "r"
#define PRESS_WEIGHING_LEVELS "w"
#define PRESS_DAILY "d"
#define PRESS_MAXINDEX "2"
#define PRESS_PLAY "3"
#define PRESS_LESSONS "4"
#define PRESS_SCORES "5"
#define PRESS_PRACTISE "p"
#define PRESS_DELETE "d"

/* The blackjack replay screen and its dialogs. */
#define PRESS_NEXT "n"
#define PRESS_PREVIOUS "p"
#define PRESS_NEXT_DECK "]"
#define PRESS_GO_TO "g"
#define PRESS_AUTOPLAY "a"
#define PRESS_FASTER "+"
#define PRESS_COMPARE "c"
#define PRESS_PLANNER "w"
#define PRESS_VOTE "v"
#define PRESS_EDIT "e"
#define PRESS_STRATEGY "s"
#define PRESS_RULES "R"
#define PRESS_OPEN_FILE "o"
#define PRESS_SHUFFLE "r"
#define PRESS_COMMAND_LINE "i"

/* The blackjack play screens. */
#define PRESS_HIT "h"
#define PRESS_STAND "s"
#define PRESS_HINT "t"
#define PRESS_UNDO "u"
#define PRESS_RETRY "r"
#define PRESS_REVIEW "m"
#define PRESS_WATCH "w"
#define PRESS_DEAL_AGAIN "a"
#define PRESS_SURVIVAL "s"
/* Previews and plays `count` draws, and then leaves the game's result. */
#define DRAW(count) REPEAT(count, DOWN) ENTER ENTER

/* The max-index board. */
#define PRESS_BET "1"
#define PRESS_CHEAT "2"
#define PRESS_QUIT "3"
#define PRESS_WEIGH "w"
#define PRESS_ALL_IN "a"
#define PRESS_COACH "c"
#define PRESS_TYPE_BET "b"
#define PRESS_RAISE_FAST "+"
#define PRESS_TRACE "f"
#define PRESS_NEW_GAME "n"
#define PRESS_PLAY_AGAIN "r"
#define BET(points, index) PRESS_BET #points ENTER #index ENTER
#define WEIGH(first_index, second_index) PRESS_WEIGH #first_index ENTER #second_index ENTER
/* The second key press confirms the first. */
#define CHEAT_AND_CONFIRM PRESS_CHEAT PRESS_CHEAT
#define QUIT_AND_CONFIRM PRESS_QUIT PRESS_QUIT

/* Presses `key` `count` times. Only the counts below are defined. */
#define REPEAT(count, key) REPEAT_##count(key)
#define REPEAT_0(key) ""
#define REPEAT_1(key) key
#define REPEAT_2(key) key key
#define REPEAT_3(key) key key key
#define REPEAT_4(key) REPEAT_3(key) key
#define REPEAT_5(key) REPEAT_4(key) key
#define REPEAT_6(key) REPEAT_3(key) REPEAT_3(key)
#define REPEAT_7(key) REPEAT_6(key) key
#define REPEAT_8(key) REPEAT_7(key) key
#define REPEAT_9(key) REPEAT_8(key) key
#define REPEAT_10(key) REPEAT_9(key) key

#endif
