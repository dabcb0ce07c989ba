#include "mips/simulator.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "mips/instrumentation.h"
#include "mips/spim_compat.h"
#include "process/jvm_options.h"

#define ASSEMBLY_FILE_NAME ".copy.asm"

constexpr int MARS_ASSEMBLY_ERROR = 2;

void mips_simulator_append_arguments(struct string_list *command, const char *mars_path,
                                     unsigned memory_limit_mib)
{
    if (mars_path == nullptr) {
        /* Data and stack get 4 MiB each, as in MARS. Text fits the longest instrumented source. */
        string_list_append_words(
            command, "-noexception -quiet -stext 1000000 -sdata 4194304 -ldata 4194304 "
                     "-sstack 4194304 -lstack 4194304 -skdata 400000 -file " ASSEMBLY_FILE_NAME);
        return;
    }
    /* MARS stores preferences, and would otherwise read and write the user's. */
    jvm_append_options(command, "", memory_limit_mib);
    string_list_append_words(command, "-Djava.util.prefs.userRoot=. -Dfile.encoding=UTF-8 -jar");
    string_list_append(command, "%s", mars_path);
    string_list_append_words(command, "nc me ae2 se3 " ASSEMBLY_FILE_NAME);
}

bool mips_simulator_load_assembly(const struct mips_simulator *simulator,
                                  const struct buffer *assembly, struct mips_error *error)
{
    struct error write_error;
    if (sandbox_write_file(simulator->sandbox, ASSEMBLY_FILE_NAME, assembly, &write_error))
        return true;
    struct buffer message = {};
    error_format(&write_error, &message);
    mips_error_set(error, MIPS_ERROR_SIMULATOR, "%s", buffer_get_text(&message));
    buffer_free(&message);
    return false;
}

/* Fails if the diagnostics in `run` report an assembly error. */
static bool check_diagnostics(const struct mips_source *source, const struct buffer *assembly,
                              const struct subprocess_result *run, struct mips_error *error)
{
    const char *message = strstr(buffer_get_text(&run->error_output),
                                 source->is_for_spim ? "(parser) " : "Error in ");
    if (message == nullptr || (!source->is_for_spim && run->code != MARS_ASSEMBLY_ERROR))
        return true;

    /*
     * spim says "(parser) CAUSE on line N of file F", and MARS "Error in F line N column C: CAUSE".
     */
    const char *location = strstr(message, " line ");
    const struct mips_line *line =
        location == nullptr
            ? nullptr
            : mips_find_source_line(assembly, source,
                                    strtoul(location + strlen(" line "), nullptr, 10));
    /* At the end of a line, spim's number is one too high, but it quotes the index comment. */
    const struct mips_line *quoted_line =
        source->is_for_spim ? mips_find_source_line(&run->error_output, source, 2) : nullptr;
    line = quoted_line != nullptr ? quoted_line : line;
    const char *cause = location == nullptr ? nullptr : strstr(location, ": ");
    if (line != nullptr && source->is_for_spim)
        return mips_line_set_error(line, error, MIPS_ERROR_NEEDS_MARS,
                                   "spim cannot assemble this, though MARS might; " SPIM_ADVICE);
    if (line != nullptr && cause != nullptr)
        return mips_line_set_error(line, error, MIPS_ERROR_ASSEMBLY, "%.*s",
                                   (int)strcspn(cause + 2, "\n"), cause + 2);
    return mips_error_set(error, MIPS_ERROR_SIMULATOR,
                          "it does not assemble beside the driver: %.*s",
                          (int)strcspn(message, "\n"), message);
}

bool mips_simulator_run_assembly(const struct mips_simulator *simulator,
                                 const struct mips_source *source, const struct buffer *assembly,
                                 const struct buffer *input, struct subprocess_result *run,
                                 struct mips_error *error)
{
    if (!simulator->run(simulator->context, input, run)) {
        error->kind = MIPS_ERROR_CANCELED;
        return false;
    }
    return check_diagnostics(source, assembly, run, error);
}

bool mips_simulator_load_program(const struct mips_simulator *simulator,
                                 const struct mips_source *source, struct mips_error *error)
{
    if (source->is_for_spim &&
        !(spim_validate_source(source, "", error) && spim_validate_syscalls(source, error)))
        return false;
    struct buffer assembly = {};
    struct subprocess_result run = {};
    mips_instrument_program(&assembly, source, true);
    bool ok = mips_simulator_load_assembly(simulator, &assembly, error) &&
              mips_simulator_run_assembly(simulator, source, &assembly, nullptr, &run, error);
    subprocess_result_free(&run);
    buffer_truncate(&assembly, 0);
    mips_instrument_program(&assembly, source, false);
    ok = ok && mips_simulator_load_assembly(simulator, &assembly, error);
    buffer_free(&assembly);
    return ok;
}

void mips_simulator_remove_banner(struct buffer *output)
{
    static const char last_line[] = "for a full copyright notice.\n";
    const char *end = strstr(buffer_get_text(output), last_line);
    if (end != nullptr)
        buffer_remove_range(output, 0, (size_t)(end - output->bytes) + strlen(last_line));
}
