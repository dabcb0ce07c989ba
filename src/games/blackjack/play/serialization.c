#include "games/blackjack/play/serialization.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/macros.h"
#include "base/name_table.h"
#include "base/parse/scanner.h"
#include "base/text.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_parser.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/play/play_session_private.h"
#include "games/blackjack/play/visible_state.h"
#include "games/blackjack/replay/explanation_text.h"

/* Index 1 is a deck that the player supplied. */
static const char *const deck_origin_names[] = {"dealt", "own"};

static void format_comment(struct buffer *out, const char *text)
{
    while (text != nullptr && *text != '\0') {
        const char *line = text;
        const size_t length = text_take_line(&text, INT_MAX);
        buffer_format(out, "# %.*s\n", (int)length, line);
    }
}

static void format_hits(struct buffer *out, unsigned hit_count)
{
    for (unsigned i = 0; i < hit_count; i++)
        buffer_append(out, "hit\n");
}

void play_session_format_moves(struct buffer *out, const struct play_session *session)
{
    const struct visible_state *state = &session->state;
    for (size_t i = 0; i < state->played.count; i++) {
        const struct blackjack_game game = state->played.games[i];
        format_hits(out, game.choice.draws);
        if (!visible_state_game_ended_by_hit(state, game))
            buffer_append(out, "stand\n");
    }
    format_hits(out, state->draw_count);
    if (state->is_assisted)
        buffer_append(out, "assisted\n");
}

static void format_game(struct buffer *out, const void *saved)
{
    const struct play_session *session = saved;
    const struct visible_state *state = &session->state;
    buffer_format(out, "sight %zu\n", state->lookahead);
    for (size_t i = 0; i < variant_count; i++) {
        if (policy_has_variant(state->policy, &variants[i]))
            buffer_format(out, "%s %s\n", variant_get_kind_name(variants[i].kind),
                          variants[i].name);
    }
    if (session->deck.pack_count > 0)
        buffer_format(out, "packs %zu\n", session->deck.pack_count);
    if (session->deck.is_fresh)
        buffer_append(out, "fresh\n");
    buffer_format(out, "deck %s\n", deck_origin_names[!session->deck.is_random]);
    format_comment(out, session->deck.title);
    format_comment(out, session->deck.note);
    buffer_format(out, "%zu ", session->deck.count);
    deck_append_ascii(out, &session->deck);
    buffer_append(out, "\n");

    play_session_format_moves(out, session);
}

/* The fields that precede the deck in a save. */
struct save_header {
    struct policy policy;
    uint64_t packs;
    bool is_fresh;
};

/* Parses the line that starts with the current token. */
static bool parse_header_line(struct record_reader *record, struct save_header *header)
{
    if (record_is_at_word(record, "fresh")) {
        header->is_fresh = true;
        return true;
    }
    if (record_is_at_word(record, "packs"))
        return record_read_number(record, 1, DECK_MAX_PACKS, &header->packs);
    const enum variant_kind kind =
        record_is_at_word(record, "rule") ? VARIANT_RULE : VARIANT_STRATEGY;
    return (record_is_at_word(record, variant_get_kind_name(kind)) && record_read_token(record) &&
            policy_parse_variant(&header->policy, kind, record->token.text, record->error)) ||
           record_reject_token(record);
}

/* Parses up to and including the word "deck". */
static bool parse_header(struct record_reader *record, struct save_header *header)
{
    while (record_read_token(record)) {
        if (record_is_at_word(record, "deck"))
            return true;
        if (!parse_header_line(record, header))
            return false;
    }
    return false;
}

static bool parse_deck(struct record_reader *record, struct deck *deck)
{
    size_t origin_index;
    if (!record_read_name(record, NAME_TABLE("deck", deck_origin_names), &origin_index))
        return false;
    deck->is_random = origin_index == 0;
    struct deck_parser parser = {
        .scanner = record->scanner, .any_size = true, .is_saved_game = true};
    const enum deck_status status = deck_parser_read_deck(&parser, deck, record->error);
    if (status == DECK_FINAL_ZERO || status == DECK_END_OF_INPUT)
        return record_read_token(record); /* reports the file as truncated */
    return status == DECK_PARSED;
}

bool play_session_parse_moves(struct record_reader *record, struct play_session *session)
{
    while (record_read_token(record)) {
        const bool is_in_progress = !visible_state_is_finished(&session->state);
        if (record_is_at_word(record, "assisted"))
            session->state.is_assisted = true;
        else if (is_in_progress && record_is_at_word(record, "stand"))
            play_session_stand(session);
        else if (!(is_in_progress && record_is_at_word(record, "hit") && play_session_hit(session)))
            return record_expect_end(record);
    }
    return false;
}

static bool parse_game(struct record_reader *record, void **result)
{
    uint64_t lookahead;
    struct save_header header = {};
    struct deck deck = {};
    if (record_expect_word(record, "sight") &&
        record_read_number(record, LOOKAHEAD_NONE, LOOKAHEAD_ALL, &lookahead) &&
        parse_header(record, &header) && parse_deck(record, &deck)) {
        deck.pack_count = (size_t)header.packs;
        deck.is_fresh = header.is_fresh;
        *result = play_session_create(&deck, header.policy, (size_t)lookahead);
    }
    deck_free(&deck);
    return *result != nullptr && play_session_parse_moves(record, *result);
}

static void describe_game(struct buffer *out, const void *saved)
{
    const struct visible_state *state = &((const struct play_session *)saved)->state;
    const struct deck *deck = &state->deck;
    if (deck->note != nullptr) /* a lesson, whose title may reveal the answer */
        buffer_append(out, "Lesson");
    else
        buffer_append(out, deck->title != nullptr ? deck->title : "Your deck");
    buffer_append(out, " from");
    for (size_t i = 0; i < MIN(deck->count, INITIAL_DEAL_CARDS); i++) {
        buffer_append(out, " ");
        card_append_name(out, deck_get_card(deck, i));
    }
    buffer_format(out, " · game %zu · ",
                  state->played.count + (visible_state_is_between_games(state) ? 0 : 1));
    explain_tally(out, state->played.tally);
    buffer_append(out, " · seeing ");
    lookahead_describe(out, state->lookahead);
}

static bool build_given_up_score(const void *saved, struct score *score)
{
    *score = play_session_build_score(saved, (struct tally){});
    if (score->ranking_status == RANKING_FRESH) /* the opponent had not finished */
        score->ranking_status = RANKING_GIVEN_UP;
    return score->ranking_status == RANKING_GIVEN_UP;
}

static void free_game(void *saved)
{
    play_session_free(saved);
}

const struct save_kind play_session_save_kind = {
    .name = "blackjack",
    .title = "Beat the prognosticator",
    .version = 2,
    .format = format_game,
    .parse = parse_game,
    .describe = describe_game,
    .build_given_up_score = build_given_up_score,
    .free = free_game,
};

enum {
    PLAYER_WINS,
    PLAYER_LOSSES,
    PLAYER_TIES,
    OPPONENT_WINS,
    OPPONENT_LOSSES,
    OPPONENT_TIES,
    DETAIL_COUNT
};

static long get_player_net(const struct score *score)
{
    return (long)(score->details[PLAYER_WINS] - score->details[PLAYER_LOSSES]);
}

static long get_opponent_net(const struct score *score)
{
    return (long)(score->details[OPPONENT_WINS] - score->details[OPPONENT_LOSSES]);
}

struct score play_session_build_score(const struct play_session *session,
                                      struct tally opponent_tally)
{
    const struct visible_state *state = &session->state;
    const struct tally player_tally = state->played.tally;
    const struct deck *deck = &session->deck;
    const bool is_standard = deck->is_random && state->policy.rules == 0;
    struct score score = {
        .kind = &play_session_score_kind,
        .ranking_status = score_compute_ranking_status(
            state->is_assisted, deck->is_fresh && is_standard, visible_state_is_finished(state)),
        .finished_at = time(nullptr),
        .details = {(int64_t)player_tally.wins, (int64_t)player_tally.losses,
                    (int64_t)player_tally.ties, (int64_t)opponent_tally.wins,
                    (int64_t)opponent_tally.losses, (int64_t)opponent_tally.ties},
    };
    score.points = get_player_net(&score) - get_opponent_net(&score);

    /* Only games with the same deck size and lookahead share a score table. */
    struct buffer level = {};
    if (deck->count != CARDS_PER_PACK)
        buffer_format(&level, "cards-%zu-", deck->count);
    buffer_append(&level, deck->pack_count > 0 ? "pack-sight-" : "sight-");
    if (state->lookahead == LOOKAHEAD_ALL)
        buffer_append(&level, "all");
    else
        buffer_append_number(&level, state->lookahead);
    snprintf(score.level, sizeof score.level, "%s", is_standard ? level.bytes : "own-deck");
    buffer_free(&level);
    return score;
}

static void format_score(struct buffer *out, const struct score *score)
{
    for (size_t i = 0; i < DETAIL_COUNT; i++)
        buffer_format(out, " %" PRId64, score->details[i]);
}

static bool parse_score(struct record_reader *record, struct score *score)
{
    for (size_t i = 0; i < DETAIL_COUNT; i++) {
        uint64_t count;
        if (!record_read_number(record, 0, DECK_ANY_SIZE_MAX_CARDS, &count))
            return false;
        score->details[i] = (int64_t)count;
    }
    score->points = get_player_net(score) - get_opponent_net(score);
    return true;
}

static void describe_score(struct buffer *out, const struct score *score)
{
    if (score->ranking_status == RANKING_GIVEN_UP)
        buffer_format(out, "%8s when you gave up%8s", format_net(get_player_net(score)).text, "");
    else
        buffer_format(out, "%8s      net %3s against %3s", format_net((long)score->points).text,
                      format_net(get_player_net(score)).text,
                      format_net(get_opponent_net(score)).text);
}

static void describe_level(struct buffer *out, const char *level)
{
    const char *lookahead_text = strstr(level, "sight-");
    const long card_count = score_parse_level_number(level, "cards-");
    if (lookahead_text == nullptr) {
        buffer_append(out, "your own deck");
        return;
    }
    if (strstr(level, "pack-") == nullptr)
        buffer_format(out, "%ld cards", card_count > 0 ? card_count : CARDS_PER_PACK);
    else if (card_count > 0)
        buffer_format(out, "%ld packs", card_count / CARDS_PER_PACK);
    else
        buffer_append(out, "a pack");
    buffer_append(out, ", seeing ");
    lookahead_describe(out, strcmp(lookahead_text, "sight-all") == 0
                                ? LOOKAHEAD_ALL
                                : (size_t)score_parse_level_number(level, "sight-"));
}

const struct score_kind play_session_score_kind = {
    .name = "blackjack",
    .title = "Beat the prognosticator",
    .format = format_score,
    .parse = parse_score,
    .describe_level = describe_level,
    .describe = describe_score,
};
