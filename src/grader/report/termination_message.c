#include "grader/report/termination_message.h"

#include <signal.h>
#include <string.h>

#include "process/limit_monitor.h"

static const char *get_signal_hint(int signal_number)
{
    if (signal_number == SIGSEGV || signal_number == SIGBUS)
        return " Look for an index past the end of an array, or a bad pointer.";
    if (signal_number == SIGSYS)
        return " The sandbox runs only programs for this machine's own architecture.";
    return signal_number == SIGFPE ? " Look for a division, or a %, by 0." : "";
}

void termination_message_append(struct buffer *out, const struct subprocess_result *run)
{
    switch (run->termination_reason) {
    case TERMINATION_NOT_STARTED:
        return; /* reported as an environment error */
    case TERMINATION_SIMULATOR_FAULT:
        buffer_format(out, "%s\n", buffer_get_text(&run->error_output));
        return;
    case TERMINATION_MEMORY_LIMIT:
        buffer_format(out, "The program was stopped at the limit of %u MiB of memory.\n",
                      run->memory_limit_mib);
        break;
    case TERMINATION_DISK_LIMIT:
        buffer_format(out, "The program was stopped at the limit of %d MiB of files.\n",
                      DISK_LIMIT_MIB);
        break;
    case TERMINATION_PROCESS_LIMIT:
        buffer_format(out, "The program was stopped at the limit of %d processes.\n",
                      PROCESS_COUNT_LIMIT);
        break;
    case TERMINATION_CRASHED:
        buffer_format(out, "The program crashed: %s (signal %d).%s\n", strsignal(run->code),
                      run->code, get_signal_hint(run->code));
        if (run->crash_was_relayed)
            buffer_format(out,
                          "That is what its exit status means to a shell. If the program did not "
                          "crash, have main return 0.\n");
        break;
    case TERMINATION_TIMED_OUT:
        buffer_format(out,
                      "The program hung: it was still running after %.3g s, %s, and was stopped. "
                      "Look for a loop that never ends. "
                      "If it is only slow, raise --timeout.\n",
                      run->timeout_seconds,
                      run->had_reduced_timeout ? "the shorter limit that follows a first hang"
                                               : "the time limit");
        break;
    case TERMINATION_OUTPUT_LIMIT:
        buffer_format(out,
                      "The program was stopped at the limit of %zu KiB of output. Look "
                      "for a loop that keeps printing, as at the end of the input.\n",
                      run->output_limit_bytes >> 10);
        break;
    case TERMINATION_EXITED:
        if (run->code != 0)
            buffer_format(out, "The program ended with exit status %d.\n", run->code);
        break;
    }
    if (subprocess_was_denied_access(run))
        buffer_format(out, "%s\n", SANDBOX_DENIAL_ADVICE);
    if (run->ignored_input)
        buffer_format(out, "It never read its input, which comes on standard input.\n");
}
