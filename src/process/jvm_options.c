#include "process/jvm_options.h"

#include "base/macros.h"
#include "process/cpu_affinity.h"

void jvm_append_options(struct string_list *command, const char *prefix, unsigned memory_limit_mib)
{
    static const char *const options[] = {
        "-XX:+IgnoreUnrecognizedVMOptions",
        /* Runs are short, so use only the C1 compiler, at a higher threshold. */
        "-XX:TieredStopAtLevel=1",
        "-XX:CompileThresholdScaling=4",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Djava.io.tmpdir=.", /* Java ignores TMPDIR */
        "-Djava.awt.headless=true",
    };
    for (size_t i = 0; i < COUNT_OF(options); i++)
        string_list_append(command, "%s%s", prefix, options[i]);
    string_list_append(command, "%s-Xmx%um", prefix, memory_limit_mib / 2);
    /* Background compilation is faster only if a second core is available. */
    if (cpu_affinity_count_cores() == 1)
        string_list_append(command, "%s-Xbatch", prefix);
}
