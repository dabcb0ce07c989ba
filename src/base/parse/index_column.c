#include "base/parse/index_column.h"

#include <stdint.h>
#include <string.h>

#include "base/text.h"

/* The sample must fit in the input stream's window. */
constexpr int MAX_SAMPLE_ROWS = 20;
constexpr int MAX_SAMPLE_BYTES = 60000;

struct row {
    size_t token_count;
    struct token first_token;
    bool has_space_after_first;
    bool has_index_name;
};

/* Statistics of the first rows of the data. */
struct sample {
    struct row first_row;
    size_t wide_row_count; /* rows of two or more tokens */
    bool is_consecutive;   /* the rows' first tokens increase by 1 */
};

static bool is_index_name(const struct token *token)
{
    static const char index_names[] = "id idx index indice índice key no no. nr nr. nº № pos "
                                      "position row rowid rowname rownames unnamed:";
    return text_matches_any(token->text, token->length, index_names);
}

static struct row parse_row(const char *text, size_t length)
{
    struct row row = {};
    struct scanner scanner;
    struct token token;
    struct error ignored; /* the data parser reports the same error */
    scanner_open_bytes(&scanner, "", text, length);
    for (; scanner_read_token(&scanner, &token, &ignored) && token.kind != TOKEN_END;
         row.token_count++) {
        row.has_index_name = row.has_index_name || is_index_name(&token);
        if (row.token_count == 0)
            row.first_token = token;
        else if (row.token_count == 1)
            row.has_space_after_first = token.separator == ' ';
    }
    scanner_close(&scanner);
    return row;
}

struct column_header column_header_parse(const struct input_stream *input, size_t length)
{
    const struct row row = parse_row(input->next, length);
    return (struct column_header){
        .token_count = row.token_count,
        .first_cell_is_empty = input_stream_follows_delimiter(input),
        .starts_with_index_name = row.token_count > 1 && is_index_name(&row.first_token),
        .has_index_name = row.has_index_name,
        .is_delimited = !row.has_space_after_first,
    };
}

/* Stops at the first row that cannot have an index, so that input from a pipe is not delayed. */
static bool read_sample(struct input_stream *input, bool has_index_header, struct sample *sample,
                        struct error *error)
{
    *sample = (struct sample){.is_consecutive = true};
    for (size_t start = 0, end, row_count = 0; row_count < MAX_SAMPLE_ROWS; start = end + 1) {
        if (!input_stream_find_line_end(input, start, MAX_SAMPLE_BYTES, &end, error))
            return false;
        const struct row row = parse_row(input->next + start, end - start);
        if (row_count == 0)
            sample->first_row = row;
        const uint64_t first_index = sample->first_row.first_token.value;
        /* A row number precedes a fixed number of columns; a deck's count precedes that many. */
        if (row.token_count > 0) {
            const uint64_t expected_index = first_index + row_count++;
            sample->wide_row_count += row.token_count > 1;
            sample->is_consecutive =
                token_is_in_range(&row.first_token, expected_index, expected_index) &&
                (has_index_header || (first_index <= 1 && sample->first_row.token_count > 1 &&
                                      row.token_count <= sample->first_row.token_count));
        }
        if (end == input_stream_count_buffered(input) || end == MAX_SAMPLE_BYTES ||
            !sample->is_consecutive)
            break;
    }
    return true;
}

/* R prints a vector as "[1] 23 42 17". */
static bool is_at_r_vector(const struct input_stream *input)
{
    return input->next[-1] == '[' && input_stream_count_buffered(input) > 3 &&
           memcmp(input->next, "1] ", 3) == 0;
}

bool index_column_detect(struct scanner *scanner, struct column_header header, struct error *error)
{
    struct input_stream *input = &scanner->input;
    const bool is_unnamed = header.first_cell_is_empty && !input_stream_follows_delimiter(input);
    struct sample sample;
    if (!read_sample(input, is_unnamed || header.starts_with_index_name, &sample, error))
        return false;
    const struct row *first_row = &sample.first_row;
    if (first_row->token_count < 2)
        return true;

    const bool is_named = header.starts_with_index_name &&
                          (header.is_delimited || header.token_count == first_row->token_count);
    const bool has_several_rows = sample.wide_row_count > 1;
    const bool has_row_numbers =
        sample.is_consecutive && has_several_rows && first_row->first_token.value <= 1;
    const bool fits_unnamed_header = is_unnamed && header.token_count + 1 == first_row->token_count;
    if ((is_named && sample.is_consecutive) || (is_unnamed && has_row_numbers)) {
        scanner->has_index_column = true;
        scanner->next_row_index = first_row->first_token.value;
        return true;
    }
    if (is_named || has_row_numbers || is_at_r_vector(input) ||
        (fits_unnamed_header && (has_several_rows || first_row->token_count == 2)))
        return FAIL_AT(error, input->name, input->position,
                       "\"%s\" may start an index column; expected data only: delete the column, "
                       "or put the data on one line with no header",
                       first_row->first_token.text);
    if (header.has_index_name && header.is_delimited &&
        header.token_count == first_row->token_count)
        return FAIL_AT(error, input->name, input->position,
                       "the header above this row names an index column that is not first; "
                       "expected data only: delete that column");
    return true;
}
