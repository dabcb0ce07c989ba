/* One deck in play, in any mode: the state that the screens and the plain-text frontend share. */
#ifndef UI_BLACKJACK_MODES_PLAY_STATE_H
#define UI_BLACKJACK_MODES_PLAY_STATE_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/play/move_evaluator.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/play/visible_state.h"
#include "games/saved_game.h"
#include "storage/save_file.h"
#include "ui/render/theme.h"

enum play_phase {
    PHASE_CHOICE, /* waits for a move */
    PHASE_RESULT, /* shows the finished game, before the next deal */
    PHASE_NOTICE, /* shows `notice` with a new deal, before its first move */
};

enum play_exit {
    PLAY_EXIT_LEAVE,
    PLAY_EXIT_NEXT,
    PLAY_EXIT_SKIP,       /* the rest of the tutorial */
    PLAY_EXIT_DEAL_AGAIN, /* a puzzle's position, with other cards */
};

/* The commands that can cost a star or a rank. */
enum assistance {
    ASSISTANCE_NONE,
    ASSISTANCE_HINT,
    ASSISTANCE_UNDO,
    ASSISTANCE_RETRY,
};

struct play_notice {
    struct buffer heading; /* of an event, which is celebrated; may be empty */
    struct buffer text;
};

struct play_state {
    /* The mode sets these before play_run(). */
    const struct play_mode *mode;
    void *context; /* the mode's own state */
    const struct play_frontend *frontend;
    struct play_session *session;
    struct saved_game saved_game; /* zeroed if the mode has no saves */
    struct save_slot slot;

    const struct visible_state *visible;
    struct move_evaluator evaluator;
    struct plan opponent_plan; /* the games that may be shown; borrowed */
    bool is_opponent_ready;    /* that plan has caught up with the player */
    enum play_phase phase;
    struct play_notice notice;
    enum assistance warned_assistance; /* runs if it is requested again */
    bool is_score_stored;              /* of the finished deck */
};

/* The interface between a mode and the user: the screens, or lines of text. */
struct play_frontend {
    const char *draw_instruction; /* tells a new player how to draw a card */
    const char *peek_instruction; /* may be nullptr */

    /* Takes the user's commands, through the result of the deck, until the user leaves it. */
    enum play_exit (*run)(struct play_state *play);

    void (*show_message)(style text_style, const char *text);

    /* Call the autosave functions of these names, and report a failure. */
    void (*write_game)(struct save_slot *slot, struct saved_game game);
    void (*release_game)(struct save_slot *slot, struct saved_game game);

    /* Whether a share line must use letters in place of coloured squares. */
    bool (*is_ascii)(void);
};

#endif
