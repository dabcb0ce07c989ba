#include "cli/maxindex/console_frontend.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/text.h"
#include "cli/line_input.h"
#include "cli/output.h"
#include "games/maxindex/engine/call_trace.h"
#include "games/maxindex/engine/console_strings.h"
#include "games/maxindex/engine/game_loop.h"
#include "games/maxindex/engine/game_state.h"
#include "games/maxindex/engine/input_validation.h"

struct console_frontend {
    bool echo;
    bool trace;
    bool has_traced;
    struct line_input input;
    struct buffer out;
    struct buffer line;
};

/* The turns form one trace, so the root call, play_game, is printed only for the first turn. */
static void print_calls(struct console_frontend *frontend, const struct trace *turn)
{
    struct buffer text = {};
    for (size_t i = frontend->has_traced ? 1 : 0; i < turn->count; i++)
        trace_format_call(&text, &turn->calls[i]);
    frontend->has_traced = true;
    output_flush();
    fputs(buffer_get_text(&text), stderr);
    buffer_free(&text);
}

static void print_event(void *context, const struct maxindex *game, enum maxindex_event event)
{
    struct console_frontend *frontend = context;
    console_append_event(&frontend->out, game, event);
    output_drain_buffer(&frontend->out);
    if (event == MAXINDEX_EVENT_TURN_OVER && frontend->trace)
        print_calls(frontend, &game->last_turn);
}

/* The question's last line is the prompt, which libedit must draw itself. */
static bool read_answer(struct console_frontend *frontend, const struct maxindex *game,
                        enum input_kind question)
{
    struct buffer text = {};
    console_append_prompt(&text, game, question);
    const char *prompt = strrchr(text.bytes, '\n') + 1;
    buffer_append_bytes(&frontend->out, text.bytes, (size_t)(prompt - text.bytes));
    const bool has_answer = output_drain_buffer(&frontend->out) &&
                            line_input_read(&frontend->input, prompt, &frontend->line);

    if (has_answer && frontend->echo) {
        text_append_escaped(&frontend->out, buffer_get_text(&frontend->line),
                            frontend->line.length);
        buffer_append(&frontend->out, "\n");
    } else if (!has_answer && prompt[0] != '\0') {
        buffer_append(&frontend->out, "\n\n");
    }
    buffer_free(&text);
    return has_answer;
}

static enum input_status request_input(void *context, const struct maxindex *game,
                                       enum input_kind question, int64_t *answer)
{
    struct console_frontend *frontend = context;
    while (read_answer(frontend, game, question)) {
        if (console_validate_line(&frontend->out, game, question, buffer_get_text(&frontend->line),
                                  answer))
            return INPUT_ACCEPTED;
    }
    return INPUT_QUIT_GAME;
}

void console_frontend_play(const struct maxindex_config *config, bool echo, bool trace)
{
    /* A terminal already echoes the answer. */
    struct console_frontend frontend = {
        .echo = echo && !(isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)), .trace = trace};
    struct maxindex *game = maxindex_create(config);
    line_input_open(&frontend.input, stdout, nullptr);
    play_game(game, &(struct maxindex_frontend){print_event, request_input, &frontend});
    line_input_close(&frontend.input);
    maxindex_free(game);
    buffer_free(&frontend.out);
    buffer_free(&frontend.line);
}
