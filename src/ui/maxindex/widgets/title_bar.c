#include "ui/maxindex/widgets/title_bar.h"

#include <inttypes.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/text.h"
#include "games/maxindex/engine/game_config.h"

void maxindex_set_title_bar(struct frame *frame, const struct maxindex_visible_state *visible,
                            const char *subject)
{
    const struct maxindex_level *level = visible->level;
    const size_t size = visible->initial_count;
    buffer_append(&frame->title, "Max-index · ");
    if (subject != nullptr)
        buffer_append(&frame->title, subject);
    else
        buffer_format(&frame->title, "%s%s%zu value%s",
                      level != nullptr     ? level->name
                      : visible->is_rigged ? "rigged"
                                           : "",
                      level != nullptr || visible->is_rigged ? " · " : "", size,
                      text_get_plural_suffix(size));
    buffer_format(&frame->status, "score %" PRId64, visible->bet_state.score);
    /* A longer par would not fit beside its score. */
    if (visible->par > 0 && text_count_digits((uint64_t)visible->par) < 10)
        buffer_format(&frame->status, " · par %" PRId64, visible->par);
    buffer_append(&frame->status, visible->cheated    ? " · cheated"
                                  : visible->has_hint ? " · hinted"
                                                      : "");
}
