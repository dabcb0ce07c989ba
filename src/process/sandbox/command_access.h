/* Grants read access to the files that a teacher's command needs. */
#ifndef PROCESS_SANDBOX_COMMAND_ACCESS_H
#define PROCESS_SANDBOX_COMMAND_ACCESS_H

#include "process/sandbox/sandbox.h"
#include "process/sandbox/toolchain.h"

/* Allows the paths, programs and toolchains that `command` names. */
void command_access_allow(struct sandbox *sandbox, struct toolchain *toolchain,
                          char *const *command);

#endif
