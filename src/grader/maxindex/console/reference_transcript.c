#include "grader/maxindex/console/reference_transcript.h"

#include <assert.h>
#include <inttypes.h>
#include <stddef.h>

#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/console_strings.h"
#include "games/maxindex/engine/game_loop.h"
#include "games/maxindex/engine/game_state.h"
#include "games/maxindex/engine/input_validation.h"

struct script_run {
    const struct script_move *move;
    struct transcript transcript;
};

static void append_output(struct transcript *transcript, const char *text)
{
    buffer_append(&transcript->output, text);
    buffer_append(&transcript->echoed_output, text);
}

static void record_event(void *context, const struct maxindex *game, enum maxindex_event event)
{
    struct script_run *script = context;
    struct buffer text = {};
    console_append_event(&text, game, event);
    append_output(&script->transcript, buffer_get_text(&text));
    buffer_free(&text);
    if (event == MAXINDEX_EVENT_TURN_OVER)
        script->move++;
}

/* Records one prompt and its answer, and the error message if the answer is rejected. */
static void record_answer(struct transcript *transcript, const struct maxindex *game,
                          enum input_kind question, int64_t answer)
{
    struct buffer text = {};
    console_append_prompt(&text, game, question);
    append_output(transcript, text.bytes);

    buffer_truncate(&text, 0);
    buffer_format(&text, "%" PRId64 "\n", answer);
    buffer_append(&transcript->input, text.bytes);
    buffer_append(&transcript->echoed_output, text.bytes);

    struct buffer response = {};
    console_validate_line(&response, game, question, text.bytes, &answer);
    append_output(transcript, buffer_get_text(&response));
    buffer_free(&response);
    buffer_free(&text);
}

static size_t choose_index(const struct maxindex *game, bool is_correct)
{
    const size_t max_index = array_find_max_index(&game->array, game->array.count);
    size_t index = is_correct ? max_index : 0;
    while (!is_correct && (index == max_index || !maxindex_is_candidate(game, index)))
        index++;
    assert(index < game->array.count);
    return index;
}

static enum input_status provide_scripted_input(void *context, const struct maxindex *game,
                                                enum input_kind question, int64_t *answer)
{
    static const enum maxindex_option selections[] = {
        [MOVE_QUIT] = OPTION_QUIT,
        [MOVE_RIGHT] = OPTION_BET,
        [MOVE_WRONG] = OPTION_BET,
        [MOVE_CHEAT] = OPTION_CHEAT,
    };
    struct script_run *script = context;
    const struct script_move move = *script->move;

    if (question == INPUT_KIND_OPTION)
        *answer = selections[move.kind];
    else if (question == INPUT_KIND_BET)
        *answer = move.bet;
    else
        *answer = (int64_t)choose_index(game, move.kind == MOVE_RIGHT);

    if (question == INPUT_KIND_BET && move.rejected_bet != 0) {
        record_answer(&script->transcript, game, question, 2 * move.rejected_bet);
        record_answer(&script->transcript, game, question, move.rejected_bet);
    }
    record_answer(&script->transcript, game, question, *answer);
    return INPUT_ACCEPTED;
}

struct transcript transcript_generate(const struct maxindex_config *config,
                                      const struct script_move *moves)
{
    struct script_run script = {.move = moves};
    struct maxindex *game = maxindex_create(config);
    play_game(game, &(struct maxindex_frontend){record_event, provide_scripted_input, &script});
    maxindex_free(game);
    return script.transcript;
}

void transcript_free(struct transcript *transcript)
{
    buffer_free(&transcript->input);
    buffer_free(&transcript->output);
    buffer_free(&transcript->echoed_output);
}
