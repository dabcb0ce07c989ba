/* The command-line options of every Java virtual machine that is started: javac, java and MARS. */
#ifndef PROCESS_JVM_OPTIONS_H
#define PROCESS_JVM_OPTIONS_H

#include "base/string_list.h"

/* Appends each option with `prefix` ("-J" for javac). The heap gets half of `memory_limit_mib`. */
void jvm_append_options(struct string_list *command, const char *prefix, unsigned memory_limit_mib);

#endif
