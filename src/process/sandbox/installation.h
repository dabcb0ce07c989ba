/* Makes a program readable together with the files that are installed with it. */
#ifndef PROCESS_SANDBOX_INSTALLATION_H
#define PROCESS_SANDBOX_INSTALLATION_H

#include "process/sandbox/sandbox.h"

/* Allows the programs, libraries and headers under `prefix`, which may be a home directory. */
void installation_allow_prefix(struct sandbox *sandbox, const char *prefix);

/* Allows the program that `name` runs, and the installation that its path implies. */
void installation_allow_program(struct sandbox *sandbox, const char *name);

#endif
