#include "cli/blackjack/odds_writer.h"

#include "base/buffer.h"
#include "base/error.h"
#include "base/percent.h"
#include "cli/blackjack/deck_options.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/play/odds.h"
#include "games/blackjack/play/play_session.h"

static void append_probabilities(struct buffer *out, const char *move_name,
                                 struct outcome_probabilities probabilities)
{
    buffer_format(out, "%s: win ", move_name);
    percent_format(out, probabilities.win, probabilities.tie + probabilities.loss == 0,
                   PERCENT_OUTPUT_DIGITS);
    buffer_append(out, ", tie ");
    percent_format(out, probabilities.tie, probabilities.win + probabilities.loss == 0,
                   PERCENT_OUTPUT_DIGITS);
    buffer_append(out, ", loss ");
    percent_format(out, probabilities.loss, probabilities.win + probabilities.tie == 0,
                   PERCENT_OUTPUT_DIGITS);
    buffer_append(out, "\n");
}

/* Returns false if the search exceeds its position limit. */
static bool append_odds(struct buffer *out, const struct deck *deck, size_t lookahead)
{
    struct play_session *session = play_session_create(deck, deck_options_get_policy(), lookahead);
    const struct odds odds = odds_compute(play_session_get_state(session), 0, 0);
    play_session_free(session);
    if (odds.status != ODDS_KNOWN) {
        buffer_format(out, "No odds: this game has over %d positions to look at.\n",
                      ODDS_MAX_POSITIONS);
        return false;
    }
    append_probabilities(out, "Stand", odds.stand);
    if (odds.may_hit)
        append_probabilities(out, "Hit", odds.hit);
    else
        buffer_append(out, "Hit: not allowed\n");
    buffer_format(out, "Best: %s\n", odds.should_hit ? "hit" : "stand");
    return true;
}

enum exit_status odds_writer_print_decks(struct operands operands, size_t lookahead)
{
    struct deck_list decks = {};
    struct buffer out = {};
    struct error error;
    const bool is_loaded = deck_options_load(operands, &decks, &error);
    enum exit_status status = is_loaded ? STATUS_OK : output_report_error(&error);
    for (size_t i = 0; is_loaded && i < decks.count; i++) {
        if (decks.count > 1)
            buffer_format(&out, "%sCase %zu:\n", i > 0 ? "\n" : "", i + 1);
        if (!append_odds(&out, &decks.decks[i], lookahead))
            status = STATUS_FAILED;
        if (!output_drain_buffer(&out))
            break;
    }
    buffer_free(&out);
    deck_list_free(&decks);
    return status;
}
