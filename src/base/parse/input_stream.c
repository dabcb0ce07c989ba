#include "base/parse/input_stream.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/macros.h"

constexpr size_t WINDOW_SIZE = (size_t)1024 * 1024;

static void open_window(struct input_stream *input, const char *name, int fd, size_t size)
{
    char *window = alloc_zeroed(INPUT_STREAM_LOOKBEHIND + size, 1);
    *input = (struct input_stream){
        .name = name,
        .next = window + INPUT_STREAM_LOOKBEHIND,
        .end = window + INPUT_STREAM_LOOKBEHIND,
        .position = {1, 1},
        .window = window,
        .fd = fd,
        .is_at_eof = fd < 0,
    };
}

bool input_stream_open_file(struct input_stream *input, const char *path, struct error *error)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    const char *name = is_stdin ? "<stdin>" : path;
    const int fd = is_stdin ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (fd < 0)
        return FAIL_IN(error, name, "cannot open it: %s", strerror(errno));
    input_stream_open_fd(input, name, fd);
    input->owns_fd = true;
#ifdef F_SETPIPE_SZ
    fcntl(fd, F_SETPIPE_SZ, (int)WINDOW_SIZE); /* so that one read can fill the window */
#endif
    return true;
}

void input_stream_open_fd(struct input_stream *input, const char *name, int fd)
{
    open_window(input, name, fd, WINDOW_SIZE);
}

void input_stream_open_bytes(struct input_stream *input, const char *name, const char *text,
                             size_t length)
{
    open_window(input, name, -1, length);
    memcpy(input->window + INPUT_STREAM_LOOKBEHIND, text, length);
    input->end += length;
}

void input_stream_close(struct input_stream *input)
{
    if (input->owns_fd)
        close(input->fd);
    free(input->window);
}

bool input_stream_fill(struct input_stream *input, size_t min_bytes, struct error *error)
{
    while (!input->is_at_eof && input_stream_count_buffered(input) < min_bytes) {
        const size_t buffered_count = input_stream_count_buffered(input);
        char *start = input->window + INPUT_STREAM_LOOKBEHIND;
        memmove(input->window, input->next - INPUT_STREAM_LOOKBEHIND,
                INPUT_STREAM_LOOKBEHIND + buffered_count);
        input->next = start;
        input->end = start + buffered_count;

        if (input->wait_hook.run != nullptr &&
            poll(&(struct pollfd){input->fd, POLLIN, 0}, 1, 0) <= 0)
            input->wait_hook.run(input->wait_hook.context);
        const ssize_t byte_count =
            read(input->fd, start + buffered_count, WINDOW_SIZE - buffered_count);
        if (byte_count < 0 && errno != EINTR)
            return FAIL_IN(error, input->name, "cannot read it: %s", strerror(errno));
        input->end += MAX(byte_count, 0);
        input->is_at_eof = byte_count == 0;
    }
    return true;
}

bool input_stream_find_line_end(struct input_stream *input, size_t start, size_t max_offset,
                                size_t *end, struct error *error)
{
    for (*end = start; *end < max_offset; ++*end) {
        if (*end >= input_stream_count_buffered(input) &&
            !input_stream_fill(input, *end + 1, error))
            return false;
        if (*end == input_stream_count_buffered(input) || input->next[*end] == '\r' ||
            input->next[*end] == '\n')
            break;
    }
    return true;
}

bool input_stream_follows_delimiter(const struct input_stream *input)
{
    const char previous = input->next[input->next[-1] == '"' ? -2 : -1];
    return previous == ',' || previous == ';' || previous == '\t';
}
