/* The call trace that the lab's subroutines record as they run. Zero-initialized, it is empty. */
#ifndef GAMES_MAXINDEX_ENGINE_CALL_TRACE_H
#define GAMES_MAXINDEX_ENGINE_CALL_TRACE_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "games/maxindex/engine/subroutine_specs.h"

constexpr int TRACE_MAX_CALLS = 16; /* a turn makes at most 11 */

struct trace_values {
    int64_t values[SUBROUTINE_MAX_ARGUMENTS];
};

#define TRACE_VALUES(...) ((struct trace_values){{__VA_ARGS__}})
enum { TRACE_ARRAY_ARGUMENT }; /* placeholder for the array argument in TRACE_VALUES() */

struct trace_call {
    int depth;
    bool is_active;
    enum subroutine_id id;
    struct trace_values arguments; /* in parameter order */
    bool has_results;
    struct trace_values results;
};

struct trace {
    struct trace_call calls[TRACE_MAX_CALLS]; /* in order of entry */
    size_t count;
    int depth;
};

void trace_enter(struct trace *trace, enum subroutine_id id, struct trace_values arguments);
void trace_leave(struct trace *trace);
void trace_return(struct trace *trace, struct trace_values results);

/* Removes the calls that have returned, leaving only the call stack. */
void trace_drop_returned_calls(struct trace *trace);

/* The call stack as it was while `id` ran. `trace` must have such a call. */
struct trace trace_get_stack_at(const struct trace *trace, enum subroutine_id id);

const struct subroutine *trace_get_subroutine(const struct trace_call *call);
/* Appends "score=100, array". */
void trace_append_arguments(struct buffer *out, const struct trace_call *call);
/* Appends "110" or "index 1, value 44". Requires `call->has_results`. */
void trace_append_results(struct buffer *out, const struct trace_call *call);
/* Appends an indented line: "  find_max(array) -> index 1, value 44". */
void trace_format_call(struct buffer *out, const struct trace_call *call);

#endif
