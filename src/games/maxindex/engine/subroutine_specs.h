/* Specifications of the lab's subroutines: parameters and results. */
#ifndef GAMES_MAXINDEX_ENGINE_SUBROUTINE_SPECS_H
#define GAMES_MAXINDEX_ENGINE_SUBROUTINE_SPECS_H

enum subroutine_id {
    CALL_NONE,
    CALL_PLAY_GAME,
    CALL_WELCOME,
    CALL_PROMPT_OPTIONS,
    CALL_TAKE_TURN,
    CALL_MAKE_BET,
    CALL_FIND_MAX,
    CALL_COMPARE,
    CALL_MOD_SCORE,
    CALL_MOD_ARRAY,
    CALL_WEIGH,
    CALL_PRINT_ARRAY,
    CALL_WIN_OR_LOSE,
    CALL_END_GAME,
    SUBROUTINE_ID_COUNT,
};

constexpr int SUBROUTINE_MAX_ARGUMENTS = 3;
constexpr int SUBROUTINE_MAX_RESULTS = 2;

struct subroutine_parameter {
    const char *name;
    bool is_array; /* displayed without a value */
};

/* Each array ends with an entry whose name is nullptr. */
struct subroutine {
    const char *name;
    struct subroutine_parameter parameters[SUBROUTINE_MAX_ARGUMENTS + 1];
    const char *results[SUBROUTINE_MAX_RESULTS + 1]; /* in $v0 and $v1 */
    const char *description;
};

extern const struct subroutine subroutines[SUBROUTINE_ID_COUNT];

#endif
