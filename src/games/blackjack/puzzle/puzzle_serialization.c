#include "games/blackjack/puzzle/puzzle_serialization.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/buffer.h"
#include "base/date.h"
#include "base/macros.h"
#include "base/parse/record_format.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/play/serialization.h"
#include "games/blackjack/puzzle/puzzle_id.h"
#include "games/star_rating.h"

/* DETAIL_RESULTS has one digit in RESULT_BASE for each game, the first game's being the least
 * significant: 1 more than the index of its letter. It is 0 if the results are unknown. */
enum { DETAIL_ATTEMPT_COUNT, DETAIL_RESULTS };
constexpr int RESULT_BASE = 4;
constexpr size_t MAX_GAME_COUNT = CARDS_PER_PACK / INITIAL_DEAL_CARDS;
static const char result_letters[] = "LTW";

constexpr unsigned MAX_ATTEMPT_COUNT = 1'000'000'000;

/* The first versions that store the attempts. */
constexpr unsigned SAVE_VERSION_WITH_ATTEMPTS = 2;
constexpr unsigned SCORE_VERSION_WITH_ATTEMPTS = 4;

static void format_game(struct buffer *out, const void *saved)
{
    const struct puzzle *puzzle = saved;
    buffer_append(out, "id ");
    puzzle_id_format(out, puzzle->id);
    /* Replaying the moves opens an attempt, so one that an undo began is counted here. */
    const struct visible_state *state = play_session_get_state(puzzle->session);
    buffer_format(out, "\nattempts %u\n",
                  visible_state_has_moves(state) ? visible_state_get_attempt_number(state)
                                                 : state->attempt_count);
    play_session_format_moves(out, puzzle->session);
}

static bool parse_game(struct record_reader *record, void **result)
{
    struct puzzle_id id;
    if (!record_expect_word(record, "id") || !record_read_token(record))
        return false;
    if (!puzzle_id_parse(record->token.text, &id, record->error))
        return record_reject_token(record);
    uint64_t attempt_count = 0;
    if (record->version >= SAVE_VERSION_WITH_ATTEMPTS &&
        !(record_expect_word(record, "attempts") &&
          record_read_number(record, 0, MAX_ATTEMPT_COUNT, &attempt_count)))
        return false;
    struct puzzle *puzzle = puzzle_create(id);
    *result = puzzle;
    if (!play_session_parse_moves(record, puzzle->session))
        return false;
    play_session_set_attempt_count(
        puzzle->session, MAX((unsigned)attempt_count, puzzle_get_history(puzzle).attempt_count));
    return true;
}

static void describe_game(struct buffer *out, const void *saved)
{
    const struct puzzle *puzzle = saved;
    const struct plan *played = &play_session_get_state(puzzle->session)->played;
    puzzle_id_format(out, puzzle->id);
    buffer_format(out, " · game %zu · net %s · par %s", played->count + 1,
                  format_net(tally_get_net(played->tally)).text, format_net(puzzle->par).text);
}

/* Deleting a save must not reset the attempt count. */
static bool build_given_up_score(const void *saved, struct score *score)
{
    *score = puzzle_build_score(saved);
    return puzzle_has_progress(saved);
}

static void free_game(void *saved)
{
    puzzle_free(saved);
}

const struct save_kind puzzle_save_kind = {
    .name = "puzzle",
    .title = "Puzzle",
    .version = SAVE_VERSION_WITH_ATTEMPTS,
    .format = format_game,
    .parse = parse_game,
    .describe = describe_game,
    .build_given_up_score = build_given_up_score,
    .free = free_game,
};

bool puzzle_save_has_id(const void *saved, const void *id)
{
    return puzzle_id_equal(((const struct puzzle *)saved)->id, *(const struct puzzle_id *)id);
}

struct score puzzle_build_score(const struct puzzle *puzzle)
{
    const struct visible_state *state = play_session_get_state(puzzle->session);
    struct score score = {
        .kind = &puzzle_score_kind,
        .ranking_status = state->is_assisted ? RANKING_ASSISTED : RANKING_KNOWN_DEAL,
        .finished_at = time(nullptr),
        .points = visible_state_is_finished(state) ? puzzle_compute_stars(puzzle) : STARS_NONE,
        .details[DETAIL_ATTEMPT_COUNT] = MIN(state->attempt_count, MAX_ATTEMPT_COUNT),
    };
    int64_t *results = &score.details[DETAIL_RESULTS];
    for (size_t i = state->played.count; i-- > 0;)
        *results = *results * RESULT_BASE + 1 + state->played.games[i].choice.result - RESULT_LOSS;
    score.date = date_from_timestamp(score.finished_at);
    score.has_date = score.date >= 0; /* an unset clock can give a date before 1970 */
    struct buffer id = {};
    puzzle_id_format(&id, puzzle->id);
    snprintf(score.level, sizeof score.level, "%s", id.bytes);
    buffer_free(&id);
    return score;
}

struct puzzle_history puzzle_score_get_history(const struct score *score)
{
    return (struct puzzle_history){(unsigned)score->details[DETAIL_ATTEMPT_COUNT],
                                   score->ranking_status == RANKING_ASSISTED};
}

static void append_results(struct buffer *out, int64_t results, bool is_ascii)
{
    static const char *const squares[] = {"🟥", "🟨", "🟩"};
    for (; results > 0; results /= RESULT_BASE) {
        const int64_t index = results % RESULT_BASE - 1;
        if (is_ascii)
            buffer_append_bytes(out, &result_letters[index], 1);
        else
            buffer_append(out, squares[index]);
    }
}

void puzzle_score_append_share_line(struct buffer *out, const struct score *score, bool is_ascii)
{
    static const char *const ascii_ratings[] = {"...", "*..", "**.", "***"};
    const enum star_rating stars = (enum star_rating)score->points;
    buffer_format(out, "Foresight %s %s", score->level,
                  is_ascii ? ascii_ratings[stars] : star_rating_get_text(stars));
    if (score->details[DETAIL_RESULTS] == 0)
        return;
    buffer_append(out, " ");
    append_results(out, score->details[DETAIL_RESULTS], is_ascii);
    buffer_format(out, " try %" PRId64, score->details[DETAIL_ATTEMPT_COUNT]);
}

static void format_score(struct buffer *out, const struct score *score)
{
    buffer_format(out, " %" PRId64 " %" PRId64 " %s", score->points,
                  score->details[DETAIL_ATTEMPT_COUNT],
                  score->details[DETAIL_RESULTS] == 0 ? "-" : "");
    append_results(out, score->details[DETAIL_RESULTS], true);
}

static bool parse_results(struct record_reader *record, int64_t *results)
{
    if (!record_read_token(record))
        return false;
    const struct token *token = &record->token;
    if (strcmp(token->text, "-") == 0)
        return true;
    if (token->length > MAX_GAME_COUNT || strspn(token->text, result_letters) != token->length)
        return record_reject_token(record);
    for (size_t i = token->length; i-- > 0;)
        *results =
            *results * RESULT_BASE + 1 + (strchr(result_letters, token->text[i]) - result_letters);
    return true;
}

static bool parse_score(struct record_reader *record, struct score *score)
{
    uint64_t stars;
    uint64_t attempt_count = 1;
    if (!record_read_number(record, STARS_NONE, STARS_THREE, &stars))
        return false;
    if (record->version >= SCORE_VERSION_WITH_ATTEMPTS &&
        !(record_read_number(record, 0, MAX_ATTEMPT_COUNT, &attempt_count) &&
          parse_results(record, &score->details[DETAIL_RESULTS])))
        return false;
    score->points = (int64_t)stars;
    score->details[DETAIL_ATTEMPT_COUNT] = (int64_t)attempt_count;
    return true;
}

const struct score_kind puzzle_score_kind = {
    .name = "puzzle",
    .format = format_score,
    .parse = parse_score,
};
