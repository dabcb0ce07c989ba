#include "games/maxindex/engine/call_trace.h"

#include <assert.h>
#include <inttypes.h>

void trace_enter(struct trace *trace, enum subroutine_id id, struct trace_values arguments)
{
    assert(trace->count < TRACE_MAX_CALLS);
    trace->calls[trace->count++] = (struct trace_call){
        .depth = trace->depth++, .is_active = true, .id = id, .arguments = arguments};
}

static struct trace_call *find_innermost_call(struct trace *trace)
{
    struct trace_call *call = &trace->calls[trace->count - 1];
    while (!call->is_active)
        call--;
    return call;
}

void trace_leave(struct trace *trace)
{
    find_innermost_call(trace)->is_active = false;
    trace->depth--;
}

void trace_return(struct trace *trace, struct trace_values results)
{
    struct trace_call *call = find_innermost_call(trace);
    call->results = results;
    call->has_results = true;
    trace_leave(trace);
}

void trace_drop_returned_calls(struct trace *trace)
{
    size_t kept_count = 0;
    for (size_t i = 0; i < trace->count; i++) {
        if (trace->calls[i].is_active)
            trace->calls[kept_count++] = trace->calls[i];
    }
    trace->count = kept_count;
}

struct trace trace_get_stack_at(const struct trace *trace, enum subroutine_id id)
{
    struct trace stack = {};
    for (const struct trace_call *call = trace->calls; stack.count == 0 || call[-1].id != id;
         call++) {
        stack.calls[call->depth] =
            (struct trace_call){call->depth, true, call->id, .arguments = call->arguments};
        stack.depth = call->depth + 1;
        stack.count = (size_t)stack.depth;
    }
    return stack;
}

const struct subroutine *trace_get_subroutine(const struct trace_call *call)
{
    return &subroutines[call->id];
}

void trace_append_arguments(struct buffer *out, const struct trace_call *call)
{
    const struct subroutine_parameter *parameters = trace_get_subroutine(call)->parameters;
    for (size_t i = 0; parameters[i].name != nullptr; i++) {
        buffer_format(out, "%s%s", i > 0 ? ", " : "", parameters[i].name);
        if (!parameters[i].is_array)
            buffer_format(out, "=%" PRId64, call->arguments.values[i]);
    }
}

void trace_append_results(struct buffer *out, const struct trace_call *call)
{
    const char *const *names = trace_get_subroutine(call)->results;
    const int64_t *values = call->results.values;
    if (names[1] == nullptr)
        buffer_format(out, "%" PRId64, values[0]);
    else
        buffer_format(out, "%s %" PRId64 ", %s %" PRId64, names[0], values[0], names[1], values[1]);
}

void trace_format_call(struct buffer *out, const struct trace_call *call)
{
    buffer_format(out, "%*s%s(", 2 * call->depth, "", trace_get_subroutine(call)->name);
    trace_append_arguments(out, call);
    buffer_append(out, call->has_results ? ") -> " : ")");
    if (call->has_results)
        trace_append_results(out, call);
    buffer_append(out, "\n");
}
