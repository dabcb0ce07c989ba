/* The mode table's row type: everything in which puzzles, packs, survival and the tutorial
 * differ. Each mode defines its row in its own file. */
#ifndef UI_BLACKJACK_MODES_PLAY_MODE_H
#define UI_BLACKJACK_MODES_PLAY_MODE_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "games/star_rating.h"
#include "ui/blackjack/modes/play_state.h"
#include "ui/blackjack/screen_options.h"
#include "ui/render/theme.h"
#include "ui/widgets/ending.h"

constexpr size_t PLAY_MAX_FIGURES = 5;

/* The start of every mode's help. */
#define PLAY_HELP_TEXT                                                                             \
    BLACKJACK_RULES_TEXT                                                                           \
    "\n\nThe coming cards are dealt from left to right: you, house, you, house. Up and Down "      \
    "preview a number of draws, and mark each card Y for you or H for the house. Left and Right "  \
    "peek at the game that would start at another card. Both are free.\n\n"

enum figure_kind {
    FIGURE_COUNT,
    FIGURE_NET,   /* shown with its sign */
    FIGURE_LIVES, /* shown as hearts */
};

/* A number on the scoreboard or on the result screen. */
struct play_figure {
    const char *label; /* a string literal */
    enum figure_kind kind;
    int64_t value;
    style text_style;
    const struct plan *plan; /* the games that gave the value; may be nullptr */
};

struct play_figures {
    struct play_figure items[PLAY_MAX_FIGURES];
    size_t count;
};

struct play_result {
    enum ending_kind kind;
    const char *banner;
    enum star_rating stars;
    bool needs_retry; /* Enter retries the deck */
    bool can_deal_again;
    struct play_figures figures;
    struct plan best_plan; /* empty unless the mode shows it */
    struct buffer summary;
    struct buffer caption;
};

/* A callback that a mode does not need is nullptr, except those of the first group. */
struct play_mode {
    const char *help_text;
    const char *result_help_text;
    bool has_hints;
    bool has_undo;  /* and retry */
    bool has_stars; /* and a share line */
    bool is_skippable;

    void (*append_title)(struct buffer *out, const struct play_state *play);
    /* The scoreboard after the first `game_count` games. */
    struct play_figures (*list_figures)(const struct play_state *play, size_t game_count);

    /* Appends the items of the title bar that follow the game's number, each after " · ". */
    void (*append_status)(struct buffer *out, const struct play_state *play);
    /* Appends the text that is shown before the first move. */
    void (*append_introduction)(struct buffer *out, const struct play_state *play);
    /* Appends a comment on the game that has just finished. */
    void (*append_feedback)(struct buffer *out, const struct play_state *play);
    /* Sets `notice` if the game that was just dealt has one. */
    void (*build_notice)(struct play_notice *notice, const struct play_state *play);
    /* What `assistance` would cost, or nullptr if it is free. */
    const char *(*get_warning)(const struct play_state *play, enum assistance assistance);

    /* Updates `opponent_plan`. With `may_compute`, first runs the opponent for one short step if
     * it is behind. Returns whether it has caught up. */
    bool (*update_opponent)(struct play_state *play, bool may_compute);

    /* These need a finished deck. With no `build_result`, the mode has no result screen. */
    void (*store_score)(struct play_state *play);
    void (*build_result)(struct play_result *result, struct play_state *play);
};

#endif
