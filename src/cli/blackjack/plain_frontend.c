#include "cli/blackjack/plain_frontend.h"

#include <inttypes.h>
#include <stdint.h>
#include <unistd.h>

#include "base/macros.h"
#include "base/parse/scanner.h"
#include "base/text.h"
#include "cli/blackjack/plain_text.h"
#include "cli/command.h"
#include "cli/line_input.h"
#include "cli/tui_launcher.h"
#include "games/blackjack/play/hint_text.h"
#include "games/blackjack/survival/survival_rules.h"
#include "storage/autosave.h"
#include "ui/blackjack/modes/play_actions.h"
#include "ui/blackjack/play/play_screen.h"

enum command_id {
    COMMAND_HIT,
    COMMAND_STAND,
    COMMAND_PREVIEW,
    COMMAND_PEEK,
    COMMAND_HINT,
    COMMAND_UNDO,
    COMMAND_RETRY,
    COMMAND_NEXT,
    COMMAND_DEAL_AGAIN,
    COMMAND_HELP,
    COMMAND_QUIT,
    COMMAND_UNKNOWN,
};

static const char *const command_words[COMMAND_UNKNOWN] = {
    [COMMAND_HIT] = "h hit",     [COMMAND_STAND] = "s stand",    [COMMAND_PREVIEW] = "p preview",
    [COMMAND_PEEK] = "k peek",   [COMMAND_HINT] = "t hint",      [COMMAND_UNDO] = "u undo",
    [COMMAND_RETRY] = "r retry", [COMMAND_NEXT] = "n next skip", [COMMAND_DEAL_AGAIN] = "a again",
    [COMMAND_HELP] = "? help",   [COMMAND_QUIT] = "q quit",
};

static const char help_text[] = BLACKJACK_RULES_TEXT
    " Cards are dealt in turn: you, house, you, house.\n"
    "h hits, and s stands. p previews every choice. k N peeks at the game that would start at the "
    "Nth of the next cards. t is a hint, u an undo and r a retry, where the mode has them. "
    "q quits, and the game is saved.\n";

struct player_command {
    enum command_id id;
    uint64_t number; /* the word after it, or 0 */
};

static struct line_input input;

/* Writes `text` and empties it. A user's deck can have any title, so controls are escaped. */
static void write_text(struct buffer *text)
{
    struct buffer escaped = {};
    text_append_escaped_lines(&escaped, buffer_get_text(text), text->length);
    output_write_and_free(&escaped);
    buffer_truncate(text, 0);
}

static void show_message([[maybe_unused]] style text_style, const char *message)
{
    struct buffer text = {};
    buffer_format(&text, "%s\n", message);
    write_text(&text);
    buffer_free(&text);
}

static struct player_command parse_command(const struct buffer *line)
{
    struct scanner scanner;
    struct token words[3] = {};
    struct error ignored;
    scanner_open_bytes(&scanner, "", buffer_get_text(line), line->length);
    bool is_valid = true;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        is_valid = is_valid && scanner_read_token(&scanner, &words[i], &ignored);
    scanner_close(&scanner);
    struct player_command command = {
        COMMAND_HIT, token_is_in_range(&words[1], 1, SIZE_MAX) ? words[1].value : 0};
    while (command.id < COMMAND_UNKNOWN &&
           !text_matches_any(words[0].text, words[0].length, command_words[command.id]))
        command.id++;
    const bool has_extra_word = words[command.id == COMMAND_PEEK ? 2 : 1].kind != TOKEN_END;
    if (!is_valid || has_extra_word)
        command.id = COMMAND_UNKNOWN;
    return command;
}

/* Writes `out`, and then `prompt`. The end of input is COMMAND_QUIT. */
static struct player_command read_command(struct buffer *out, const char *prompt)
{
    struct buffer line = {};
    write_text(out);
    const bool has_line = line_input_read(&input, prompt, &line);
    /* Nothing else echoes piped input, or ends the prompt's line at the end of input. */
    if (!has_line || !isatty(STDIN_FILENO))
        show_message(FG_PLAIN, has_line ? buffer_get_text(&line) : "");
    const struct player_command command =
        has_line ? parse_command(&line) : (struct player_command){COMMAND_QUIT, 0};
    buffer_free(&line);
    return command;
}

static void finish_background_work(struct play_state *play)
{
    while (!play_is_evaluator_ready(play) || !play->is_opponent_ready)
        play_run_background_step(play);
}

static void append_hint(struct buffer *out, struct play_state *play)
{
    if (!play->mode->has_hints) {
        buffer_append(out, "There is no hint in this mode.\n");
    } else if (play_confirm_assistance(play, ASSISTANCE_HINT)) {
        play_record_hint(play);
        hint_text_append_hint(out, &play->evaluator);
        buffer_append(out, "\n");
    }
}

static void run_command(struct buffer *out, struct play_state *play, struct player_command command)
{
    if (command.id == COMMAND_HIT)
        play_hit(play);
    else if (command.id == COMMAND_STAND)
        play_stand(play);
    else if (command.id == COMMAND_PREVIEW)
        plain_text_append_choices(out, play);
    else if (command.id == COMMAND_PEEK && command.number > 0)
        plain_text_append_peek(out, play, (size_t)command.number - 1);
    else if (command.id == COMMAND_PEEK)
        buffer_append(out, "Give the card's number among the next cards, as in: k 3\n");
    else if (command.id == COMMAND_HINT)
        append_hint(out, play);
    else if (command.id == COMMAND_UNDO || command.id == COMMAND_RETRY)
        play_request_undo(play, command.id == COMMAND_UNDO ? ASSISTANCE_UNDO : ASSISTANCE_RETRY);
    else if (command.id == COMMAND_HELP)
        buffer_append(out, help_text);
    else
        buffer_append(out, "That is not a move. Type h to hit, s to stand, or ? for help.\n");
}

/* Takes commands until the position changes. Returns false, and sets `*exit_reason`, to leave the
 * deck. */
static bool play_position(struct buffer *out, struct play_state *play, enum play_exit *exit_reason)
{
    const size_t dealt_end = game_get_end(play_get_displayed_game(play));
    plain_text_append_position(out, play);
    while (play->phase == PHASE_CHOICE &&
           game_get_end(play_get_displayed_game(play)) == dealt_end) {
        const struct player_command command = read_command(out, "Hit or stand (h, s, ?): ");
        *exit_reason = command.id == COMMAND_QUIT ? PLAY_EXIT_LEAVE : PLAY_EXIT_SKIP;
        if (command.id == COMMAND_QUIT || (command.id == COMMAND_NEXT && play->mode->is_skippable))
            return false;
        run_command(out, play, command);
    }
    return true;
}

/* Returns true if the user retries the deck. Otherwise sets `*exit_reason`. */
static bool choose_after_result(struct buffer *out, struct play_state *play, bool can_deal_again,
                                enum play_exit *exit_reason)
{
    for (;;) {
        const enum command_id id = read_command(out, "Next deck, retry or quit (n, r, q): ").id;
        if (id == COMMAND_RETRY) {
            play_rewind(play, 0);
            return true;
        }
        *exit_reason = id == COMMAND_QUIT   ? PLAY_EXIT_LEAVE
                       : id == COMMAND_NEXT ? PLAY_EXIT_NEXT
                                            : PLAY_EXIT_DEAL_AGAIN;
        if (id == COMMAND_QUIT || id == COMMAND_NEXT ||
            (id == COMMAND_DEAL_AGAIN && can_deal_again))
            return false;
        buffer_append(out, "This deck is finished.\n");
    }
}

/* Returns true if the user retries the deck. Otherwise sets `*exit_reason`. */
static bool show_result(struct buffer *out, struct play_state *play, enum play_exit *exit_reason)
{
    *exit_reason = PLAY_EXIT_NEXT;
    if (play->mode->build_result == nullptr)
        return false;
    struct play_result result = {};
    play->mode->build_result(&result, play);
    plain_text_append_result(out, play, &result);
    const bool can_deal_again = result.can_deal_again;
    play_result_free(&result);
    *exit_reason = PLAY_EXIT_LEAVE;
    return play->mode->has_undo && choose_after_result(out, play, can_deal_again, exit_reason);
}

static enum play_exit run_console(struct play_state *play)
{
    struct buffer out = {};
    enum play_exit exit_reason = PLAY_EXIT_LEAVE;
    plain_text_append_heading(&out, play);
    for (bool is_playing = true; is_playing;) {
        finish_background_work(play);
        if (play->phase == PHASE_CHOICE) {
            is_playing = play_position(&out, play, &exit_reason);
            continue;
        }
        if (play->phase == PHASE_RESULT)
            plain_text_append_game(&out, play);
        else
            buffer_format(&out, "\n%s%s%s\n", buffer_get_text(&play->notice.heading),
                          play->notice.heading.length > 0 ? ". " : "", play->notice.text.bytes);
        if (visible_state_is_finished(play->visible))
            is_playing = show_result(&out, play, &exit_reason);
        else
            play_advance(play);
    }
    const struct plan *played = &play->visible->played;
    if (play->visible->is_endless)
        buffer_format(&out, "Score: %" PRId64 "\n",
                      survival_compute_status(played, played->count).score);
    write_text(&out);
    buffer_free(&out);
    return exit_reason;
}

static void write_game(struct save_slot *slot, struct saved_game game)
{
    struct error error;
    const bool is_already_reported = autosave_has_unsaved_move();
    if (!autosave_write_game(slot, game, &error) && !is_already_reported)
        output_report_error(&error);
}

static void release_game(struct save_slot *slot, struct saved_game game)
{
    struct error error;
    if (!autosave_release_game(slot, game, &error))
        output_report_error(&error);
}

static bool is_ascii(void)
{
    return true;
}

static const struct play_frontend plain_frontend = {
    .draw_instruction = "Type h to take it, and then s to stand.",
    .run = run_console,
    .show_message = show_message,
    .write_game = write_game,
    .release_game = release_game,
    .is_ascii = is_ascii,
};

const struct play_frontend *play_frontend_open(struct operands operands, bool is_plain)
{
    struct error reason;
    if (!is_plain && tui_is_available(operands, &reason)) {
        tui_open();
        return &play_screen_frontend;
    }
    if (!is_plain)
        tui_report_fallback(&reason);
    line_input_open(&input, stdout, nullptr);
    return &plain_frontend;
}

enum exit_status play_frontend_close(const struct play_frontend *frontend)
{
    if (frontend != &plain_frontend)
        return tui_close();
    line_input_close(&input);
    return command_flush_scores();
}
