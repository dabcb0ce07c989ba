/* The scanner's vectorized fast path for long lists of small numbers. */
#ifndef BASE_PARSE_SCANNER_SIMD_H
#define BASE_PARSE_SCANNER_SIMD_H

#include <stddef.h>
#include <stdint.h>

#include "base/parse/scanner.h"

constexpr uint8_t SCANNER_SIMD_MAX_VALUE = 99;

/*
 * Reads up to `requested_count` (not 0) decimal numbers from 1 to `max_value` into
 * `numbers`, and returns their count. Stops at any other input, valid or not, and leaves it for
 * scanner_read_token().
 */
size_t scanner_read_numbers(struct scanner *scanner, uint8_t max_value, uint8_t *numbers,
                            size_t requested_count);

#endif
