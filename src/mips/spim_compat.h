/* Translates MARS assembly for spim, and rejects a source that spim would run differently. */
#ifndef MIPS_SPIM_COMPAT_H
#define MIPS_SPIM_COMPAT_H

#include <stdint.h>

#include "base/buffer.h"
#include "mips/error.h"
#include "mips/lexer.h"
#include "mips/source_loader.h"

constexpr int MARS_MAX_SYSCALL = 59;

#define SPIM_ADVICE "grade it under MARS, with --mars"

/*
 * Fails if MARS would not assemble `source`, or spim would run it differently. `external_labels`
 * are the space-separated labels that the course supplies.
 */
[[nodiscard]] bool spim_validate_source(const struct mips_source *source,
                                        const char *external_labels, struct mips_error *error);

/* Fails if `source` may use a system call that spim lacks. The driver checks that at run time. */
[[nodiscard]] bool spim_validate_syscalls(const struct mips_source *source,
                                          struct mips_error *error);

/* Whether MARS has system call `number`, and assets/mips/syscalls.asm does not provide it. */
bool spim_lacks_syscall(int32_t number);

/* Appends `label` with a prefix, so that spim does not parse "sub" or "b" as an instruction. */
void spim_append_label(struct buffer *out, struct mips_token label);

/* Appends `statement` in spim's syntax. A line of bare values continues `data_directive`. */
void spim_append_statement(struct buffer *out, const char *statement,
                           struct mips_token *data_directive);

#endif
