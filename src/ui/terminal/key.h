/* Key codes and input events. */
#ifndef UI_TERMINAL_KEY_H
#define UI_TERMINAL_KEY_H

#define K_CTRL(letter) ((letter) - '@')
#define K_ALT(key) ((key) | K_ALT_BIT)

/* A key code is a Unicode code point or one of these values. */
enum key {
    K_TAB = '\t',
    K_ENTER = '\n',
    K_ESCAPE = 0x1b,
    K_BACKSPACE = 0x7f,

    K_UP = 0x110000,
    K_DOWN,
    K_LEFT,
    K_RIGHT,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_DELETE,
    K_UNKNOWN, /* any other function key */

    K_ALT_BIT = 0x200000,
};

enum event_kind {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_RESIZE,
};

struct event {
    enum event_kind kind;
    int key;
    bool is_pasted;
    int y;
    int x;
};

#endif
