/* A private temporary directory for building and running one submission. */
#ifndef PROCESS_TEMP_DIRECTORY_H
#define PROCESS_TEMP_DIRECTORY_H

#include <stdint.h>

#include "base/error.h"

/* Returns the canonical path of a new directory, or nullptr. */
char *temp_directory_create(struct error *error);

/* The disk usage of `path` in bytes. Each entry counts as at least one block. */
uint64_t temp_directory_measure_size(const char *path);

/* Removes the directory recursively, and frees `path`, which may be nullptr. */
void temp_directory_remove(char *path);

#endif
