/* The files and the typed lines that the games read. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/parse/scanner.h"
#include "fuzz/targets.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_batch.h"
#include "games/blackjack/deck/deck_parser.h"
#include "games/blackjack/deck/lesson.h"
#include "games/blackjack/puzzle/puzzle_id.h"
#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/analysis/partial_order_text.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/array_parser.h"
#include "games/saved_game.h"
#include "games/score.h"
#include "grader/blackjack/checker.h"
#include "grader/rubric.h"
#include "practice/session.h"
#include "storage/save_format.h"
#include "storage/score_list.h"

static void read_lesson(const struct deck *deck)
{
    struct buffer text = {};
    lesson_append_introduction(&text, deck);
    lesson_append_question(&text, deck);
    for (enum lesson_section section = SECTION_QUESTION; section <= SECTION_CONCLUSION; section++) {
        lesson_append_speaker_notes(&text, deck, section);
        check_invariant(deck->note != nullptr || !lesson_requests_section(deck, section),
                        "only a note has directives");
    }
    check_invariant(deck->note != nullptr || text.length == 0, "only a note has lesson text");
    buffer_free(&text);
}

static void digest_deck(struct buffer *out, const struct deck *deck)
{
    for (size_t i = 0; i < deck->count + DECK_PADDING; i++)
        check_invariant(deck->cards[i] >= CARD_ACE && deck->cards[i] <= CARD_TEN,
                        "cards are 1 to 10");
    deck_format(out, deck);
}

/* Appends each deck in `input` to `out`, then the error position, if any. Reads through `batch`
 * unless it is nullptr. */
static bool digest_decks(struct buffer *out, const struct buffer *input, bool at_file_start,
                         struct deck_batch *batch)
{
    struct scanner scanner;
    scanner_open_bytes(&scanner, "fuzz", buffer_get_text(input), input->length);
    struct deck_parser parser = {&scanner, .any_size = true, .at_file_start = at_file_start};
    struct deck deck = {};
    struct error error;
    enum deck_status status = DECK_PARSED;
    while (batch != nullptr && status == DECK_PARSED)
        status = deck_batch_read(batch, &parser, &deck, &error);
    for (size_t i = 0; batch != nullptr && i < batch->deck_count; i++) {
        deck_batch_get_deck(batch, i, &deck);
        digest_deck(out, &deck);
    }
    while (status == DECK_PARSED &&
           (status = deck_parser_read_deck(&parser, &deck, &error)) == DECK_PARSED) {
        digest_deck(out, &deck);
        read_lesson(&deck);
    }
    const bool is_rejected = status == DECK_INVALID || status == DECK_TRUNCATED;
    if (is_rejected) {
        check_invariant(error.position.line > 0 && error.position.column > 0,
                        "an error has a position");
        buffer_format(out, "%zu:%zu", error.position.line, error.position.column);
    }
    deck_free(&deck);
    scanner_close(&scanner);
    return !is_rejected;
}

/* Replaces each separator after a number with an equivalent that the SIMD path does not read. */
static void force_scalar_path(struct buffer *input)
{
    bool is_in_comment = false;
    for (size_t i = 0; i < input->length; i++) {
        char *byte = &input->bytes[i];
        is_in_comment = *byte == '#' || (is_in_comment && *byte != '\n' && *byte != '\r');
        if (i > 0 && !is_in_comment && isdigit((unsigned char)byte[-1]) &&
            (*byte == ' ' || *byte == ','))
            *byte = *byte == ' ' ? '(' : ';';
    }
}

bool fuzz_deck(const char *bytes, size_t length)
{
    struct buffer input = {};
    struct buffer simd_digest = {};
    struct buffer scalar_digest = {};
    struct deck_batch batch = {};
    buffer_append_bytes(&input, bytes, length);
    const bool accepted = digest_decks(&simd_digest, &input, true, nullptr);
    buffer_truncate(&simd_digest, 0);
    digest_decks(&simd_digest, &input, false, &batch); /* in a title, the separators differ */
    force_scalar_path(&input);
    digest_decks(&scalar_digest, &input, false, nullptr);
    check_invariant(strcmp(buffer_get_text(&simd_digest), buffer_get_text(&scalar_digest)) == 0,
                    "both paths read the same");
    deck_batch_free(&batch);
    buffer_free(&input);
    buffer_free(&simd_digest);
    buffer_free(&scalar_digest);
    return accepted;
}

bool fuzz_array(const char *bytes, size_t length)
{
    struct scanner scanner;
    struct maxindex_array array;
    struct error error;
    scanner_open_bytes(&scanner, "fuzz", bytes, length);
    const bool accepted = array_read(&scanner, &array, &error);
    scanner_close(&scanner);

    check_invariant(accepted ? array.count > 0 : error.position.line > 0,
                    "an array, or an error with a position");
    for (size_t i = 0; accepted && i < array.count; i++)
        check_invariant(array.values[i] > 0 && array_find(&array, array.values[i]) == i,
                        "values are positive and different");
    return accepted;
}

/* Reads a save or a scores file, and writes it out again. */
static bool parse_and_format(struct buffer *out, const char *bytes, size_t length)
{
    struct scanner scanner;
    struct saved_game game;
    struct score_list scores = {};
    struct error error;

    scanner_open_bytes(&scanner, "fuzz", bytes, length);
    if (saved_game_parse(&scanner, &game, &error))
        saved_game_format(out, game);
    saved_game_free(&game);
    scanner_close(&scanner);

    scanner_open_bytes(&scanner, "fuzz", bytes, length);
    if (score_list_parse(&scanner, &scores, &error))
        score_list_format(out, &scores);
    for (size_t i = 0; i < scores.count; i++) {
        const struct score *score = &scores.scores[i];
        struct buffer name = {};
        if (score->kind->describe_level != nullptr)
            score->kind->describe_level(&name, score->level);
        check_invariant(name.length > 0 || score->kind->describe_level == nullptr,
                        "every listed level has a name");
        buffer_free(&name);
    }
    score_list_free(&scores);
    scanner_close(&scanner);
    return out->length > 0;
}

bool fuzz_save(const char *bytes, size_t length)
{
    struct buffer first_output = {};
    struct buffer second_output = {};
    const bool accepted = parse_and_format(&first_output, bytes, length);
    check_invariant(!accepted ||
                        parse_and_format(&second_output, first_output.bytes, first_output.length),
                    "what is written can be read");
    check_invariant(strcmp(buffer_get_text(&first_output), buffer_get_text(&second_output)) == 0,
                    "rewriting changes nothing");
    buffer_free(&first_output);
    buffer_free(&second_output);
    return accepted;
}

static bool parse_practice_answer(const char *text)
{
    bool accepted = false;
    for (size_t i = 0; i < PRACTICE_TOPIC_COUNT; i++) {
        const struct practice_topic *topic = practice_topics[i];
        struct answer answer;
        struct error error;
        if (!answer_parse(topic, text, &answer, &error))
            continue;
        check_invariant(answer.count >= topic->min_number_count &&
                            answer.count <= topic->max_number_count,
                        "an answer has as many numbers as its topic allows");
        accepted = true;
    }
    return accepted;
}

/* Short user input: a rubric, weighing results, a puzzle id or a practice answer. */
bool fuzz_typed(const char *bytes, size_t length)
{
    char *text = alloc_check_result(strndup(bytes, length));
    struct error error;
    struct rubric rubric;
    const bool is_rubric =
        rubric_parse(&rubric, blackjack_assignment.item_specs, "fuzz", text, &error);
    for (size_t i = 0; is_rubric && i < MAX_RUBRIC_ITEMS; i++)
        check_invariant(rubric.custom_weights[i] >= 0 && rubric.custom_weights[i] <= 10000,
                        "weights are in range");

    struct partial_order knowledge = partial_order_make_empty(PARTIAL_ORDER_MAX_VALUES);
    const bool is_facts = partial_order_parse("fuzz", text, &knowledge, &error);
    for (size_t i = 0; is_facts && i < PARTIAL_ORDER_MAX_VALUES; i++)
        check_invariant(!index_set_contains(knowledge.smaller[i], i),
                        "no value is smaller than itself");

    struct puzzle_id id;
    const bool is_id = puzzle_id_parse(text, &id, &error);
    const bool is_answer = parse_practice_answer(text);
    free(text);
    return is_rubric || is_facts || is_id || is_answer;
}
