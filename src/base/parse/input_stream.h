/* Buffered input from a file or a string, which tracks the line and column. */
#ifndef BASE_PARSE_INPUT_STREAM_H
#define BASE_PARSE_INPUT_STREAM_H

#include <stddef.h>

#include "base/error.h"

/* This many bytes before `next` may always be read. */
constexpr int INPUT_STREAM_LOOKBEHIND = 2;

/* Called before a read that would block, so that the answers so far can be written first. */
struct wait_hook {
    void (*run)(void *context); /* may be nullptr */
    void *context;
};

struct input_stream {
    const char *name; /* for messages; not copied */
    const char *next;
    const char *end;
    struct position position; /* of `next` */
    char *window;
    struct wait_hook wait_hook;
    int fd; /* -1 for a string */
    bool owns_fd;
    bool is_at_eof;
};

/* The path "-" is standard input. */
[[nodiscard]] bool input_stream_open_file(struct input_stream *input, const char *path,
                                          struct error *error);
/* Reads from the current offset of `fd`. The caller keeps ownership of `fd`. */
void input_stream_open_fd(struct input_stream *input, const char *name, int fd);
void input_stream_open_bytes(struct input_stream *input, const char *name, const char *text,
                             size_t length);
void input_stream_close(struct input_stream *input);

/* Reads until `min_bytes` are buffered or the input ends. Fails only on a read error. */
[[nodiscard]] bool input_stream_fill(struct input_stream *input, size_t min_bytes,
                                     struct error *error);

/*
 * Reads ahead to the first CR or LF at or after offset `start` from `next`. Sets `*end` to its
 * offset, or to the offset of the end of the input, or to `max_offset`, whichever is smallest.
 */
[[nodiscard]] bool input_stream_find_line_end(struct input_stream *input, size_t start,
                                              size_t max_offset, size_t *end, struct error *error);

/* Whether a comma, semicolon or tab precedes `next`, directly or before an opening quote. */
bool input_stream_follows_delimiter(const struct input_stream *input);

static inline size_t input_stream_count_buffered(const struct input_stream *input)
{
    return (size_t)(input->end - input->next);
}

/* CR, LF and CR LF each end one line. */
static inline bool input_stream_is_line_end(const char *byte)
{
    return (byte[0] == '\r') | ((byte[0] == '\n') & (byte[-1] != '\r'));
}

/* Moves past one character of `length` bytes. */
static inline void input_stream_advance(struct input_stream *input, size_t length)
{
    if (input_stream_is_line_end(input->next))
        input->position = (struct position){input->position.line + 1, 1};
    else if (*input->next != '\n')
        input->position.column++;
    input->next += length;
}

#endif
