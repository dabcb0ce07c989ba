/* Why a MIPS source could not be loaded, assembled or run. */
#ifndef MIPS_ERROR_H
#define MIPS_ERROR_H

#include "base/buffer.h"
#include "base/macros.h"

enum mips_error_kind {
    MIPS_ERROR_NONE,
    MIPS_ERROR_LOAD,       /* an included file is missing, or the source is too long */
    MIPS_ERROR_ASSEMBLY,   /* MARS does not assemble the source */
    MIPS_ERROR_NEEDS_MARS, /* the source may be valid, but spim cannot run it as MARS does */
    MIPS_ERROR_SIMULATOR,  /* the simulator or the driver failed */
    MIPS_ERROR_CANCELED,   /* by the `run` callback of struct mips_simulator; it has no message */
};

/* A zeroed struct means no error. */
struct mips_error {
    enum mips_error_kind kind;
    struct buffer message;
};

/* Sets `error`, unless it is already set. Returns false, as FAIL() does. */
bool mips_error_set(struct mips_error *error, enum mips_error_kind kind, const char *format, ...)
    PRINTF_LIKE(3);
void mips_error_free(struct mips_error *error);

#endif
