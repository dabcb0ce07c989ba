#include "ui/blackjack/dialogs/deck_prompts.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/parse/scanner.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_parser.h"
#include "games/blackjack/replay/replay_session.h"
#include "ui/blackjack/dialogs/deck_completion.h"
#include "ui/core/screen.h"
#include "ui/prompt/completion.h"
#include "ui/prompt/history.h"
#include "ui/prompt/prompt.h"
#include "ui/prompt/prompt_spec.h"
#include "ui/render/theme.h"

static void complete_game_number([[maybe_unused]] const void *context,
                                 struct completions *completions)
{
    completion_add_candidate(completions, "first");
    completion_add_candidate(completions, "last");
}

static bool accept_game_number(void *context, const char *line, struct error *error)
{
    struct replay_session *session = context;
    const struct token token = scanner_parse_single_token(line);
    size_t game_number = (size_t)token.value;
    if (token_is_word(&token, "first") || token_is_word(&token, "last"))
        game_number = token_is_word(&token, "first") ? 1 : session->plan.count;
    else if (!token_is_in_range(&token, 1, session->plan.count))
        return FAIL(error, "There is no game \"%s\". The last is game %zu.", token.text,
                    session->plan.count);
    replay_session_seek(session, game_number - 1, STEP_DECISION);
    return true;
}

void deck_prompt_select_game(struct replay_state *replay)
{
    static struct line_history history;
    char label[64];
    snprintf(label, sizeof label, "Go to game (1 - %zu):", replay->session.plan.count);
    prompt_run(&(struct prompt){
        .label = label,
        .input_kind = PROMPT_INPUT_SHORT,
        .history = &history,
        .enter_label = "go",
        .tab_label = "first, last",
        .context = &replay->session,
        .complete = complete_game_number,
        .accept = accept_game_number,
    });
}

static bool accept_deck(void *context, const char *line, struct error *error)
{
    struct replay_state *replay = context;
    struct deck deck = {.title = alloc_copy_string("Typed deck")};
    const bool ok = deck_parse_cards("", line, replay->options.any_size, &deck, error);
    if (ok)
        replay_add_deck(replay, &deck);
    deck_free(&deck);
    return ok;
}

void deck_prompt_edit_cards(struct replay_state *replay)
{
    static struct line_history history;
    const struct deck *deck = &replay->deck;
    struct buffer cards = {};
    deck_append_ascii(&cards, deck);
    buffer_append(&cards, " ");
    screen_show_message(FG_FAINT, "Type cards such as 7 A K, or 7H AS KD. Ctrl-U clears.");
    prompt_run(&(struct prompt){
        .label = "Deck:",
        .initial_text = cards.bytes,
        .input_kind = PROMPT_INPUT_LIST,
        .list_letters = "ATJQKSHDCatjqk",
        .history = &history,
        .enter_label = "deal",
        .tab_label = "known decks",
        .context = replay,
        .complete = deck_complete_cards,
        .accept = accept_deck,
    });
    buffer_free(&cards);
}
