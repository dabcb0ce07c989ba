/* The text of a save: a header that names the kind and version, and then that kind's fields. */
#ifndef STORAGE_SAVE_FORMAT_H
#define STORAGE_SAVE_FORMAT_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/parse/scanner.h"
#include "games/saved_game.h"

/* All kinds, terminated by nullptr. Defined in registry.c. */
extern const struct save_kind *const save_kinds[];

void saved_game_format(struct buffer *out, struct saved_game saved);
[[nodiscard]] bool saved_game_parse(struct scanner *scanner, struct saved_game *saved,
                                    struct error *error);

/* Accepts a zeroed `saved`. */
void saved_game_free(struct saved_game *saved);

#endif
