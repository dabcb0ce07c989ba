#include "storage/save_format.h"

#include <stddef.h>

#include "base/parse/record_format.h"

void saved_game_format(struct buffer *out, struct saved_game saved)
{
    record_write_header(out, saved.kind->name, saved.kind->version);
    saved.kind->format(out, saved.game);
    record_write_footer(out);
}

static bool parse_kind(struct record_reader *record, const struct save_kind **kind)
{
    if (!record_read_kind(record))
        return false;
    for (size_t i = 0; (*kind = save_kinds[i]) != nullptr; i++) {
        if (record_is_at_word(record, (*kind)->name))
            return true;
    }
    return FAIL_TOKEN(record->error, record->scanner, &record->token,
                      "damaged, or from a newer Foresight: \"%s\" is no kind of saved game",
                      record->token.text);
}

bool saved_game_parse(struct scanner *scanner, struct saved_game *saved, struct error *error)
{
    struct record_reader record = {.scanner = scanner, .error = error};
    *saved = (struct saved_game){};
    if (parse_kind(&record, &saved->kind) && record_read_version(&record, saved->kind->version) &&
        saved->kind->parse(&record, &saved->game))
        return true;
    saved_game_free(saved);
    return false;
}

void saved_game_free(struct saved_game *saved)
{
    if (saved->game != nullptr)
        saved->kind->free(saved->game);
    *saved = (struct saved_game){};
}
