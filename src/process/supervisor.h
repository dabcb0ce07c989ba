/*
 * The supervisor: the process between the grader and a student's program. It kills the program's
 * whole process tree when either the program or the grader terminates.
 */
#ifndef PROCESS_SUPERVISOR_H
#define PROCESS_SUPERVISOR_H

#include "process/launch.h"

struct supervisor_report {
    int start_error; /* an errno, if the program could not be started */
    bool sandbox_failed;
    int wait_status; /* as waitpid() gives it */
    bool left_children;
};

/* Call in a forked child. Kills the program when the parent shuts down `control_socket`. Writes a
 * supervisor_report to that socket once every process has terminated. */
[[noreturn]] void supervisor_run(const struct launch_options *options, int control_socket);

#endif
