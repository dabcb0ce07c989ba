/* Starts a program as a child of this process, inside its sandbox. */
#ifndef PROCESS_LAUNCH_H
#define PROCESS_LAUNCH_H

#include <sys/types.h>

#include "process/sandbox/sandbox.h"

struct launch_options {
    char *const *command;
    char *const *environment;      /* "NAME=value" entries, nullptr-terminated; may be nullptr */
    const char *directory;         /* the working directory; nullptr to inherit it */
    const struct sandbox *sandbox; /* nullptr for no confinement */
    int streams[3];                /* the program's standard input, output and error */
};

struct child_process {
    pid_t pid;           /* also the id of its session and its process group */
    int broker_fd;       /* for sandbox_handle_request(), or -1 */
    int error_number;    /* 0, or the errno that kept the program from starting */
    bool sandbox_failed; /* that error came from sandbox_enter() */
};

/* Changes this process's directory and environment to those of the program. */
struct child_process launch_program(const struct launch_options *options);

#endif
