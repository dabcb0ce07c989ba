/* Parses a max-index array: decimal or hexadecimal values, separated as in a deck, with no count.
 */
#ifndef GAMES_MAXINDEX_ENGINE_ARRAY_PARSER_H
#define GAMES_MAXINDEX_ENGINE_ARRAY_PARSER_H

#include "base/error.h"
#include "base/parse/scanner.h"
#include "games/maxindex/engine/array.h"

/* Reads an array file, which may start with a header. */
[[nodiscard]] bool array_read(struct scanner *scanner, struct maxindex_array *array,
                              struct error *error);

/* Parses `text` from a flag or a prompt. `name` labels errors. */
[[nodiscard]] bool array_parse(const char *name, const char *text, struct maxindex_array *array,
                               struct error *error);

/* Appends the value in `token`. Fails if it is invalid or a duplicate, or if `array` is full. */
[[nodiscard]] bool array_append_token(struct maxindex_array *array, const struct scanner *scanner,
                                      const struct token *token, struct error *error);

#endif
