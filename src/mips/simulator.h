/* The interface to spim and MARS: their command line, their input file and their diagnostics. */
#ifndef MIPS_SIMULATOR_H
#define MIPS_SIMULATOR_H

#include "base/buffer.h"
#include "base/string_list.h"
#include "mips/error.h"
#include "mips/source_loader.h"
#include "process/sandbox/sandbox.h"
#include "process/subprocess.h"

/* The caller starts the process, so it chooses the limits and reports a failure to start. */
struct mips_simulator {
    const struct sandbox *sandbox; /* its directory is the simulator's working directory */
    /*
     * Runs the simulator's command on `input`, which may be nullptr, and sets `*run`. Returns false
     * to cancel the operation. `*run` starts zeroed, and is freed in either case.
     */
    bool (*run)(void *context, const struct buffer *input, struct subprocess_result *run);
    void *context;
};

/* Appends the arguments that run the loaded program. `mars_path` is a jar, or nullptr for spim. */
void mips_simulator_append_arguments(struct string_list *command, const char *mars_path,
                                     unsigned memory_limit_mib);

/* Writes the instrumented `assembly` to the file that the command runs. */
[[nodiscard]] bool mips_simulator_load_assembly(const struct mips_simulator *simulator,
                                                const struct buffer *assembly,
                                                struct mips_error *error);

/*
 * Runs the loaded `assembly`, which was generated from `source`. Fails if it does not assemble.
 * `*run` must be zeroed, and the caller frees it in either case.
 */
[[nodiscard]] bool mips_simulator_run_assembly(const struct mips_simulator *simulator,
                                               const struct mips_source *source,
                                               const struct buffer *assembly,
                                               const struct buffer *input,
                                               struct subprocess_result *run,
                                               struct mips_error *error);

/* Verifies that `source` assembles as a standalone program, and loads it. */
[[nodiscard]] bool mips_simulator_load_program(const struct mips_simulator *simulator,
                                               const struct mips_source *source,
                                               struct mips_error *error);

/* Removes spim's copyright banner from the start of `output`. */
void mips_simulator_remove_banner(struct buffer *output);

#endif
