#include "games/blackjack/deck/deck_list.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/assets.h"
#include "base/buffer.h"
#include "base/parse/input_stream.h"
#include "base/parse/scanner.h"
#include "base/text.h"
#include "games/blackjack/deck/deck_parser.h"

void deck_list_add(struct deck_list *list, const struct deck *deck)
{
    list->decks = alloc_grow(list->decks, &list->capacity, list->count + 1, sizeof *list->decks);
    list->decks[list->count++] = deck_copy(deck);
    list->total_card_count += deck->count;
}

static bool check_limits(const struct deck_list *list, const struct deck *deck,
                         const struct input_stream *source, struct error *error)
{
    if (list->count < DECK_LIST_MAX_DECKS &&
        list->total_card_count + deck->count <= DECK_LIST_MAX_CARDS)
        return true;
    return FAIL_AT(error, source->name, source->position,
                   "too many decks for the full screen; expected at most %d decks and %d cards "
                   "in all (foresight solve has no limit)",
                   DECK_LIST_MAX_DECKS, DECK_LIST_MAX_CARDS);
}

static char *format_source_arguments(const char *path, size_t deck_number)
{
    struct buffer arguments = {};
    text_append_shell_word(&arguments, path);
    if (deck_number > 1)
        buffer_format(&arguments, " # deck %zu of the file", deck_number);
    return arguments.bytes;
}

/* `path` is nullptr if the decks cannot be read a second time. */
static bool add_parsed_decks(struct deck_list *list, struct deck_parser parser, const char *path,
                             struct error *error)
{
    const struct input_stream *source = &parser.scanner->input;
    const size_t initial_count = list->count;
    struct deck deck = {};
    enum deck_status status;
    while ((status = deck_parser_read_deck(&parser, &deck, error)) == DECK_PARSED &&
           check_limits(list, &deck, source, error)) {
        deck_list_add(list, &deck);
        if (path != nullptr && deck.count > DECK_MAX_CARDS)
            list->decks[list->count - 1].source_arguments =
                format_source_arguments(path, list->count - initial_count);
    }
    deck_free(&deck);

    if (status != DECK_FINAL_ZERO && status != DECK_END_OF_INPUT) {
        deck_list_truncate(list, initial_count);
        return false;
    }
    return list->count > initial_count ||
           FAIL_AT(error, source->name, source->position,
                   "there is no deck before the final 0; expected a count and that many cards");
}

bool deck_list_add_file(struct deck_list *list, const char *path, bool any_size,
                        struct error *error)
{
    struct scanner scanner;
    if (!scanner_open_file(&scanner, path, error))
        return false;
    const struct deck_parser parser = {&scanner, .any_size = any_size, .at_file_start = true};
    const bool ok = add_parsed_decks(list, parser, strcmp(path, "-") != 0 ? path : nullptr, error);
    scanner_close(&scanner);
    return ok;
}

static void add_assets(struct deck_list *list, const char *prefix)
{
    for (const struct asset *asset = nullptr;
         (asset = asset_find_next(prefix, asset)) != nullptr;) {
        struct scanner scanner;
        struct error error;
        scanner_open_text(&scanner, asset->path, asset->text);
        [[maybe_unused]] const bool is_valid =
            add_parsed_decks(list, (struct deck_parser){.scanner = &scanner}, nullptr, &error);
        assert(is_valid);
        scanner_close(&scanner);
    }
}

void deck_list_add_samples(struct deck_list *list)
{
    add_assets(list, "samples.deck");
}

void deck_list_add_lessons(struct deck_list *list)
{
    add_assets(list, "lessons/");
}

void deck_list_truncate(struct deck_list *list, size_t count)
{
    while (list->count > count) {
        struct deck *last = &list->decks[--list->count];
        list->total_card_count -= last->count;
        deck_free(last);
    }
}

void deck_list_free(struct deck_list *list)
{
    deck_list_truncate(list, 0);
    free(list->decks);
    *list = (struct deck_list){};
}
