#include "cli/blackjack/solution_writer.h"

#include <stdint.h>

#include "base/error.h"
#include "base/parse/scanner.h"
#include "cli/blackjack/explanation_writer.h"
#include "cli/blackjack/parallel_solver.h"
#include "cli/output.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_parser.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/round.h"

constexpr size_t DRAIN_THRESHOLD_BYTES = (size_t)32 * 1024;

void solution_writer_open(struct solution_writer *writer, enum solution_format format,
                          struct policy policy)
{
    *writer = (struct solution_writer){.format = format};
    solver_init(&writer->solver, policy);
}

void solution_writer_close(struct solution_writer *writer)
{
    solver_free(&writer->solver);
    buffer_free(&writer->out);
}

static void append_json_field(struct buffer *out, const char *prefix, size_t number)
{
    buffer_append(out, prefix);
    buffer_append_number(out, number);
}

static void append_json_hand(struct buffer *out, const char *prefix,
                             const struct game_record *record, enum seat seat)
{
    const struct hand hand = game_record_get_hand(record, seat, record->card_count);
    buffer_append(out, prefix);
    uint8_t values[MAX_HAND_CARDS];
    for (size_t i = 0; i < hand.count; i++)
        values[i] = card_get_value(hand.cards[i]);
    deck_format_values(out, values, hand.count, ',');
}

static void append_json_outcome(struct buffer *out, struct blackjack_game game)
{
    append_json_field(out, ",\"you_total\":", (size_t)game.choice.player_total);
    append_json_field(out, ",\"house_total\":", (size_t)game.choice.house_total);
    buffer_append(out, ",\"result\":\"");
    buffer_append(out, game_get_result_name(game));
    buffer_append(out, "\"");
}

static void append_json_game(struct buffer *out, const struct game_record *record)
{
    const struct blackjack_game game = record->game;
    append_json_field(out,
                      game.start == 0 ? "{\"first_card\":" : ",{\"first_card\":", game.start + 1);
    append_json_field(out, ",\"draws\":", game.choice.draws);
    append_json_hand(out, ",\"you\":[", record, SEAT_PLAYER);
    append_json_hand(out, "],\"house\":[", record, SEAT_HOUSE);
    buffer_append(out, "]");
    append_json_outcome(out, game);
    for (size_t draw_count = 0; draw_count < record->decision.count; draw_count++) {
        append_json_field(
            out, draw_count == 0 ? ",\"choices\":[{\"draws\":" : ",{\"draws\":", draw_count);
        append_json_outcome(out, record->decision.choices[draw_count]);
        buffer_append(out, draw_count + 1 == record->decision.count ? "}]" : "}");
    }
    buffer_append(out, "}");
}

static void append_json_tally(struct buffer *out, size_t number, struct tally tally)
{
    append_json_field(out, "{\"case\":", number);
    append_json_field(out, ",\"wins\":", tally.wins);
    append_json_field(out, ",\"losses\":", tally.losses);
    append_json_field(out, ",\"ties\":", tally.ties);
    buffer_append(out, ",\"games\":[");
}

/* Writes incrementally, since a million cards produce many megabytes. */
static void append_games(struct solution_writer *writer)
{
    const struct solver *solver = &writer->solver;
    for (size_t start = 0, number = 1; start < solver->deck->count; number++) {
        const struct blackjack_game game = solver_play_game(solver, start, 0);
        struct game_record record;
        if (writer->format == SOLUTION_JSON)
            game_record_init(&record, &solver->tables, solver->deck, game);
        else
            solver_record_game(solver, game, &record);
        if (writer->format == SOLUTION_EXPLAIN)
            explanation_append_game(&writer->out, solver, &record, number);
        else
            append_json_game(&writer->out, &record);
        start = game_get_end(game);
        if (writer->out.length >= DRAIN_THRESHOLD_BYTES && !output_drain_buffer(&writer->out))
            return;
    }
}

static void append_json_best_values(struct solution_writer *writer)
{
    const struct solver *solver = &writer->solver;
    for (size_t i = 0; i < solver->deck->count; i++) {
        buffer_format(&writer->out, i == 0 ? "],\"best\":[%ld" : ",%ld",
                      solver_get_best_value(solver, i).net);
        if (writer->out.length >= DRAIN_THRESHOLD_BYTES && !output_drain_buffer(&writer->out))
            return;
    }
}

static void append_solution(struct solution_writer *writer, const struct deck *deck)
{
    struct buffer *out = &writer->out;
    solver_load_deck(&writer->solver, deck);
    const struct tally tally = solver_compute_tally(&writer->solver, 0);
    writer->case_count++;

    if (writer->format == SOLUTION_WORKSHEET) {
        explanation_append_worksheet(out, &writer->solver, writer->case_count);
        return;
    }
    if (writer->format == SOLUTION_JSON || writer->format == SOLUTION_EXPLAINED_JSON) {
        append_json_tally(out, writer->case_count, tally);
        append_games(writer);
        if (writer->format == SOLUTION_EXPLAINED_JSON &&
            writer->solver.policy.strategy == STRATEGY_WHOLE_DECK)
            append_json_best_values(writer);
        buffer_append(out, "]}\n");
        return;
    }
    if (writer->format == SOLUTION_EXPLAIN) {
        explanation_append_deck(out, &writer->solver, writer->case_count);
        append_games(writer);
    }
    tally_format_case(out, writer->case_count, tally);
}

bool solution_writer_print_list(struct solution_writer *writer, const struct deck_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        append_solution(writer, &list->decks[i]);
        if (!output_drain_buffer(&writer->out))
            return false;
    }
    return true;
}

static void flush_output(void *)
{
    (void)output_flush(); /* the next write reports a failure */
}

/* Returns as parallel_solver_print_decks() does. */
static enum deck_status print_decks(struct solution_writer *writer, struct deck_parser *parser,
                                    struct error *error)
{
    struct deck deck = {};
    enum deck_status status;
    parser->scanner->input.wait_hook = (struct wait_hook){flush_output, nullptr};
    while ((status = deck_parser_read_deck(parser, &deck, error)) == DECK_PARSED) {
        append_solution(writer, &deck);
        if (!output_drain_buffer(&writer->out))
            break;
    }
    deck_free(&deck);
    return status;
}

bool solution_writer_print_file(struct solution_writer *writer, const char *path, bool any_size)
{
    struct scanner scanner;
    struct error error;
    if (!scanner_open_file(&scanner, path, &error)) {
        output_report_error(&error);
        return false;
    }
    struct deck_parser parser = {&scanner, .any_size = any_size, .at_file_start = true};
    const enum deck_status status =
        writer->format == SOLUTION_LINE
            ? parallel_solver_print_decks(&parser, writer->solver.policy, &writer->case_count,
                                          &error)
            : print_decks(writer, &parser, &error);
    if (status == DECK_TRUNCATED || status == DECK_INVALID)
        output_report_error(&error);
    scanner_close(&scanner);
    return status == DECK_FINAL_ZERO || status == DECK_END_OF_INPUT;
}
