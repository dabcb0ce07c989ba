/* Locates the compilers, interpreters and simulators, and makes them usable in a sandbox. */
#ifndef PROCESS_SANDBOX_TOOLCHAIN_H
#define PROCESS_SANDBOX_TOOLCHAIN_H

#include "base/error.h"
#include "process/sandbox/sandbox.h"

enum tool {
    TOOL_CC,
    TOOL_CXX,
    TOOL_JAVAC,
    TOOL_JAVA,
    TOOL_PYTHON,
    TOOL_SPIM,
    TOOL_COUNT,
};

/* The tools that have been located. It is in shared memory, so a class locates each tool once. */
struct toolchain;

struct toolchain *toolchain_create(void);

/* The name under which `tool` is looked up in PATH. */
const char *tool_get_name(enum tool tool);

/* Allows `tool` in `sandbox`, and returns its executable, which the caller frees. Returns nullptr
 * if it is missing, or if it would not be the same tool inside the sandbox. */
char *toolchain_select(struct toolchain *toolchain, enum tool tool, struct sandbox *sandbox,
                       struct error *error);

#endif
