#include "cli/blackjack/interactive_input.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/parse/scanner.h"
#include "cli/line_input.h"
#include "cli/output.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_parser.h"
#include "ui/blackjack/dialogs/deck_completion.h"
#include "ui/prompt/line_editor.h"

#define SOURCE_NAME "<stdin>"

struct input_state {
    struct deck_list *list;
    bool any_size;
    struct buffer pending_text;    /* the incomplete deck, starting with its count */
    struct error truncation_error; /* reported if the input ends inside that deck */
};

/* Parses `pending_text` followed by `line`. A rejected line leaves `state` unchanged. */
static enum deck_status parse_line(struct input_state *state, const char *line, size_t line_number,
                                   struct error *error)
{
    const size_t previous_deck_count = state->list->count;
    struct buffer text = {};
    buffer_format(&text, "%s\n%s", buffer_get_text(&state->pending_text), line);

    struct scanner scanner;
    scanner_open_text(&scanner, SOURCE_NAME, text.bytes);
    scanner.input.position.line = line_number - 1;
    struct deck_parser parser = {.scanner = &scanner, .any_size = state->any_size};
    struct deck deck = {};
    enum deck_status status;
    const char *rest = scanner.input.next;
    while ((status = deck_parser_read_deck(&parser, &deck, error)) == DECK_PARSED) {
        deck_list_add(state->list, &deck);
        rest = scanner.input.next;
    }

    if (status == DECK_INVALID) {
        deck_list_truncate(state->list, previous_deck_count);
    } else {
        buffer_truncate(&state->pending_text, 0);
        for (; status == DECK_TRUNCATED && rest < scanner.input.end && *rest != '#'; rest++)
            buffer_append_bytes(&state->pending_text, *rest == '\n' ? " " : rest, 1);
        state->truncation_error = *error;
    }
    deck_free(&deck);
    scanner_close(&scanner);
    buffer_free(&text);
    return status;
}

bool interactive_input_is_requested(const char *operand)
{
    return strcmp(operand, "-") == 0 && isatty(STDIN_FILENO);
}

bool interactive_input_read_decks(struct deck_list *list, bool any_size, struct error *error)
{
    struct input_state state = {.list = list, .any_size = any_size};
    struct line_input line_input;
    struct buffer line = {};
    enum deck_status status = DECK_END_OF_INPUT;

    line_input_open(&line_input, stderr, deck_complete_count_and_cards);
    output_print_diagnostic("Type each deck as a count and that many cards. End with 0.");
    for (size_t line_number = 1;
         status != DECK_FINAL_ZERO && line_input_read(&line_input, "", &line); line_number++) {
        if (line.length > EDITOR_MAX_LINE_LENGTH) {
            error_set(error, SOURCE_NAME, (struct position){line_number, 1},
                      "the line is too long; expected at most %d characters",
                      EDITOR_MAX_LINE_LENGTH);
            status = DECK_INVALID;
        } else {
            status = parse_line(&state, buffer_get_text(&line), line_number, error);
        }
        if (status == DECK_INVALID) {
            output_report_error(error);
            output_print_diagnostic("That line was dropped, and the ones before it are kept.");
        }
    }
    line_input_close(&line_input);

    const bool is_complete = state.pending_text.length == 0;
    *error = state.truncation_error;
    buffer_free(&state.pending_text);
    buffer_free(&line);
    return is_complete;
}
