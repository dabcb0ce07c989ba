/*
 * Parsing digit by digit is slow because the branch at the end of each number is unpredictable.
 * Here all 16 bytes of a block are processed at once without a branch: each lane computes, from
 * the two preceding bytes, whether a number ends there and its value. The numbers are then packed.
 * A block with any other content is left to scanner_read_token().
 *
 * The vector types are a portable extension of GCC and Clang. A comparison yields 0 or 0xff in
 * each lane, so & and | act as logical operators.
 */
#include "base/parse/scanner_simd.h"

#include <ctype.h>
#include <string.h>

#include "base/error.h"
#include "base/parse/input_stream.h"

constexpr int BLOCK_SIZE = 16;
constexpr int MAX_NUMBERS_PER_BLOCK = BLOCK_SIZE / 2;

typedef uint8_t byte_vector __attribute__((vector_size(+BLOCK_SIZE)));
typedef uint16_t pair_vector __attribute__((vector_size(+BLOCK_SIZE)));
typedef uint64_t half_vector __attribute__((vector_size(+BLOCK_SIZE)));

/* The properties of each byte of a block. */
struct block {
    byte_vector number;     /* the number that ends just before the byte, or 0 */
    byte_vector is_invalid; /* not a separator or digit, or `number` is out of range */
    byte_vector ends_line;
};

struct progress {
    const char *next;
    size_t line_end_count;
    size_t number_count;
};

static inline byte_vector load_vector(const char *bytes)
{
    byte_vector vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

static inline byte_vector mask_equal(byte_vector bytes, uint8_t value)
{
    return (byte_vector)(bytes == value);
}

static inline byte_vector mask_in_range(byte_vector bytes, uint8_t low, uint8_t high)
{
    return (byte_vector)(bytes - low <= (uint8_t)(high - low));
}

static inline size_t count_set_lanes(byte_vector mask)
{
    /* Multiplying by 0x0101...01 adds all eight bytes of a word into its top one. */
    const half_vector ones = (half_vector)(mask & 1);
    return (size_t)((ones[0] + ones[1]) * UINT64_C(0x0101010101010101) >> 56);
}

static inline struct block parse_block(const char *bytes, uint8_t max_value)
{
    const byte_vector current = load_vector(bytes);
    const byte_vector units = load_vector(bytes - 1);
    const byte_vector tens = load_vector(bytes - 2);

    const byte_vector is_digit = mask_in_range(current, '0', '9');
    const byte_vector is_separator =
        mask_in_range(current, '\t', '\r') | mask_equal(current, ' ') | mask_equal(current, ',');
    const byte_vector has_units = mask_in_range(units, '0', '9');
    const byte_vector has_tens = mask_in_range(tens, '0', '9');
    const byte_vector ends_number = has_units & is_separator;
    const byte_vector number = (units - '0') + ((tens - '0') & has_tens) * 10;
    return (struct block){
        .number = number & ends_number,
        .is_invalid = ~(is_digit | is_separator) | (is_digit & has_units & has_tens) |
                      (ends_number & ~mask_in_range(number, 1, max_value)),
        .ends_line =
            mask_equal(current, '\r') | (mask_equal(current, '\n') & ~mask_equal(units, '\r')),
    };
}

/* Stores every lane, but increments `number_count` only for a lane that has a number. */
static inline void consume_whole_block(struct progress *progress, struct block block,
                                       uint8_t *numbers)
{
    /* Adjacent bytes cannot both end a number, so each pair is merged. */
    const pair_vector pairs = ((pair_vector)block.number | (pair_vector)block.number >> 8) & 0xff;
#pragma GCC unroll 8
    for (int i = 0; i < MAX_NUMBERS_PER_BLOCK; i++) {
        numbers[progress->number_count] = (uint8_t)pairs[i];
        progress->number_count += pairs[i] != 0;
    }
    progress->line_end_count += count_set_lanes(block.ends_line);
    progress->next += BLOCK_SIZE;
}

/* Stops at an invalid byte or after `requested_count` numbers. Returns false if it stopped. */
static inline bool consume_partial_block(struct progress *progress, struct block block,
                                         uint8_t *numbers, size_t requested_count)
{
    const byte_vector lane_indices = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint8_t consumed_count = 0;
    for (; consumed_count < BLOCK_SIZE && !block.is_invalid[consumed_count]; consumed_count++) {
        numbers[progress->number_count] = block.number[consumed_count];
        progress->number_count += block.number[consumed_count] != 0;
        if (progress->number_count == requested_count)
            break;
    }
    progress->line_end_count +=
        count_set_lanes(block.ends_line & (byte_vector)(lane_indices < consumed_count));
    progress->next += consumed_count;
    return consumed_count == BLOCK_SIZE;
}

/* Advances `input` to `end`, over ASCII text that has `line_end_count` line ends. */
static void advance_input(struct input_stream *input, const char *end, size_t line_end_count)
{
    const char *line = input->next;
    if (line_end_count > 0 || *line == '\n') {
        for (line = end; line > input->next && line[-1] != '\n' && line[-1] != '\r';)
            line--;
        input->position = (struct position){input->position.line + line_end_count, 1};
    }
    input->position.column += (size_t)(end - line);
    input->next = end;
}

/* Requires that only separators follow a number, up to the position of `input`. */
static size_t find_last_number_line(const struct input_stream *input)
{
    size_t line = input->position.line;
    for (const char *byte = input->next - 1; !isdigit((unsigned char)*byte); byte--)
        line -= input_stream_is_line_end(byte);
    return line;
}

size_t scanner_read_numbers(struct scanner *scanner, uint8_t max_value, uint8_t *numbers,
                            size_t requested_count)
{
    struct input_stream *input = &scanner->input;
    if (input_stream_count_buffered(input) <= BLOCK_SIZE || scanner->has_index_column ||
        !(isspace((unsigned char)*input->next) || *input->next == ','))
        return 0;
    input_stream_advance(input, 1); /* so that the last token's digits are not read again */

    struct progress progress = {.next = input->next};
    for (const char *end = input->end; end - progress.next >= BLOCK_SIZE;) {
        const struct block block = parse_block(progress.next, max_value);
        const half_vector invalid_halves = (half_vector)block.is_invalid;
        if (requested_count - progress.number_count > MAX_NUMBERS_PER_BLOCK &&
            (invalid_halves[0] | invalid_halves[1]) == 0)
            consume_whole_block(&progress, block, numbers);
        else if (!consume_partial_block(&progress, block, numbers, requested_count))
            break;
    }
    while (progress.number_count < requested_count && isdigit((unsigned char)progress.next[-1]))
        progress.next--; /* unreads a partly consumed number */

    advance_input(input, progress.next, progress.line_end_count);
    if (progress.number_count > 0)
        scanner->token_line = find_last_number_line(input);
    return progress.number_count;
}
