#include "base/parse/record_format.h"

void record_write_header(struct buffer *out, const char *kind, unsigned version)
{
    buffer_format(out, "foresight %s %u\n", kind, version);
}

void record_write_footer(struct buffer *out)
{
    buffer_append(out, "end\n");
}

bool record_reject_token(struct record_reader *reader)
{
    return FAIL_TOKEN(reader->error, reader->scanner, &reader->token,
                      "damaged: \"%s\" does not belong here", reader->token.text);
}

bool record_read_token(struct record_reader *reader)
{
    if (!scanner_read_token(reader->scanner, &reader->token, reader->error))
        return false;
    return reader->token.kind != TOKEN_END ||
           FAIL_TOKEN(reader->error, reader->scanner, &reader->token,
                      "damaged: the file is cut short");
}

bool record_is_at_word(const struct record_reader *reader, const char *word)
{
    return token_is_word(&reader->token, word);
}

bool record_expect_word(struct record_reader *reader, const char *word)
{
    return record_read_token(reader) &&
           (record_is_at_word(reader, word) || record_reject_token(reader));
}

bool record_read_name(struct record_reader *reader, struct name_table table, size_t *index)
{
    return record_read_token(reader) &&
           (name_table_find(table, reader->token.text, index, reader->error) ||
            record_reject_token(reader));
}

bool record_read_number(struct record_reader *reader, uint64_t low, uint64_t high, uint64_t *number)
{
    if (!record_read_token(reader))
        return false;
    *number = reader->token.value;
    return token_is_in_range(&reader->token, low, high) || record_reject_token(reader);
}

bool record_read_kind(struct record_reader *reader)
{
    return record_expect_word(reader, "foresight") && record_read_token(reader);
}

bool record_read_version(struct record_reader *reader, unsigned max_version)
{
    uint64_t number;
    if (!record_read_number(reader, 1, UINT64_MAX, &number))
        return false;
    reader->version = (unsigned)number;
    return number <= max_version ||
           FAIL_IN(reader->error, reader->scanner->input.name,
                   "written by a newer Foresight (format %s; this one reads %u)",
                   reader->token.text, max_version);
}

bool record_expect_end(struct record_reader *reader)
{
    if (!record_is_at_word(reader, "end"))
        return record_reject_token(reader);
    return scanner_read_token(reader->scanner, &reader->token, reader->error) &&
           (reader->token.kind == TOKEN_END || record_reject_token(reader));
}
