/* `maxindex --walk`: its options, and its three forms of output. */
#ifndef CLI_MAXINDEX_WALK_COMMAND_H
#define CLI_MAXINDEX_WALK_COMMAND_H

#include <stdint.h>

#include "cli/options.h"
#include "cli/output.h"
#include "games/maxindex/engine/array.h"

extern const struct option_spec walk_options[];

bool walk_is_requested(void);

/* The name of an option that was given and needs --walk, or nullptr. */
const char *walk_find_dependent_option(void);

/* `array` is nullptr unless the user chose one. */
enum exit_status walk_command_run(const struct maxindex_array *array, int64_t score, bool is_plain,
                                  struct operands operands);

#endif
