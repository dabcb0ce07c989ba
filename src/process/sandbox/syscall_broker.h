/*
 * Decides the system calls that are harmless inside the sandbox and harmful outside it. A filter
 * cannot tell the two apart, so it passes them to the process that supervises the program.
 */
#ifndef PROCESS_SANDBOX_SYSCALL_BROKER_H
#define PROCESS_SANDBOX_SYSCALL_BROKER_H

/* The first argument of each is a process id, which must be a descendant of the broker. */
#define BROKERED_PROCESS_SYSCALLS                                                                  \
    "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo prlimit64 sched_setaffinity"

/* The file must be in the writable directory. Landlock covers none of these. */
#define BROKERED_FILE_SYSCALLS "chmod fchmod fchmodat utimensat"

/* Answers one request from `listener_fd`. `writable_directory` is a canonical path. Returns false
 * once every confined process has exited. */
bool syscall_broker_handle_request(int listener_fd, const char *writable_directory);

#endif
