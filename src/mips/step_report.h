/* Converts the binary reports of assets/mips/tracer.asm to text. */
#ifndef MIPS_STEP_REPORT_H
#define MIPS_STEP_REPORT_H

#include <stddef.h>

#include "base/buffer.h"

/* Starts each report of the driver and of the tracer, and is followed by a type letter. */
#define MIPS_REPORT_PREFIX "\001@"

/* The size of one binary report. */
constexpr size_t MIPS_STEP_REPORT_SIZE = 144;

/*
 * Replaces each binary report in `output` with a line like the driver's: its prefix, S, the source
 * line, the address, the word, and the number and the value of each register that has changed.
 */
void mips_convert_step_reports(struct buffer *output);

#endif
