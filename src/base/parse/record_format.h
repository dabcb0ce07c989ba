/* The format of every stored file: "foresight KIND VERSION", words and numbers, then "end". */
#ifndef BASE_PARSE_RECORD_FORMAT_H
#define BASE_PARSE_RECORD_FORMAT_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/name_table.h"
#include "base/parse/scanner.h"

void record_write_header(struct buffer *out, const char *kind, unsigned version);
void record_write_footer(struct buffer *out);

/* The read and expect functions consume tokens, and set `error` on an unexpected one. */
struct record_reader {
    struct scanner *scanner;
    struct token token; /* the current token */
    struct error *error;
    unsigned version; /* of the file, after record_read_version() */
};

/* Reads "foresight KIND", and leaves KIND as the current token. */
bool record_read_kind(struct record_reader *reader);
/* Reports a version above `max_version` as a newer format, not as a damaged file. */
bool record_read_version(struct record_reader *reader, unsigned max_version);
/* Reads any token. Fails at the end of the file. */
bool record_read_token(struct record_reader *reader);
bool record_expect_word(struct record_reader *reader, const char *word);
bool record_read_name(struct record_reader *reader, struct name_table table, size_t *index);
bool record_read_number(struct record_reader *reader, uint64_t low, uint64_t high,
                        uint64_t *number);

/* Whether the current token is `word`. */
bool record_is_at_word(const struct record_reader *reader, const char *word);
/* Succeeds if the current token is "end" and is the last. */
bool record_expect_end(struct record_reader *reader);
/* Reports the current token as unexpected, and returns false. */
bool record_reject_token(struct record_reader *reader);

#endif
