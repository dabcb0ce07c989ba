/* Finds where a recording breaks the calling convention. */
#ifndef MIPS_WALK_VIOLATIONS_H
#define MIPS_WALK_VIOLATIONS_H

#include <stddef.h>

#include "mips/walk/recording.h"

constexpr size_t MAX_VIOLATIONS = 20;

enum violation_kind {
    VIOLATION_WRONG_RETURN,
    VIOLATION_CHANGED_REGISTER, /* a saved register or $sp, at a return */
    VIOLATION_CALLER_FRAME,     /* a store into it */
    VIOLATION_UNSET_REGISTER,
    VIOLATION_OVERWRITTEN_REGISTER, /* a $t register after a call, or an $a register that the call
                                       changed */
};

struct violation {
    enum violation_kind kind;
    int register_number;
    size_t step_index; /* at which it is detected */
    size_t cause_step; /* the line that caused it, which is never in a given subroutine */
};

/* In the order of their steps. Each line that causes one is listed once for each register. */
struct violation_list {
    struct violation items[MAX_VIOLATIONS];
    size_t count;
};

struct violation_list violations_find(const struct recording *recording);

/* The first violation at `step_index`, or nullptr. */
const struct violation *violations_find_at(const struct violation_list *list, size_t step_index);

#endif
