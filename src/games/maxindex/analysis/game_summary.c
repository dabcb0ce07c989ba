#include "games/maxindex/analysis/game_summary.h"

#include <inttypes.h>
#include <stddef.h>

#include "base/text.h"
#include "games/maxindex/analysis/tournament_strategy.h"

constexpr int MAX_LISTED_WEIGHINGS = 3;

static void append_redundant_weighings(struct buffer *out, const struct maxindex *game)
{
    size_t redundant_count = 0;
    for (size_t i = 0; i < game->weighing_count; i++) {
        const struct weighing *weighing = &game->weighings[i];
        if (weighing->was_known && ++redundant_count <= MAX_LISTED_WEIGHINGS)
            buffer_format(out, "%s%zu (%zu beats %zu)",
                          redundant_count == 1 ? "Nothing new from weighing " : ", ", i + 1,
                          weighing->larger_index, weighing->smaller_index);
    }
    if (redundant_count > MAX_LISTED_WEIGHINGS)
        buffer_format(out, " and %zu more", redundant_count - MAX_LISTED_WEIGHINGS);
    if (redundant_count == 0)
        buffer_append(out, game->weighing_count > 0 ? "Every weighing told you something new"
                                                    : "You weighed nothing");
    buffer_append(out, ".\n");
}

void game_summary_append(struct buffer *out, const struct maxindex *game)
{
    append_redundant_weighings(out, game);
    struct maxindex *knockout = tournament_play_game(&game->config);
    buffer_format(out, "A knockout ends with %" PRId64 " point%s, in %zu weighing%s",
                  knockout->score, text_get_plural_suffix((uint64_t)knockout->score),
                  knockout->weighing_count, text_get_plural_suffix(knockout->weighing_count));
    for (size_t i = 0; i < knockout->weighing_count; i++) {
        const struct weighing *weighing = &knockout->weighings[i];
        const bool follows_bet = i > 0 && weighing->prior_bet_count > weighing[-1].prior_bet_count;
        buffer_format(out, "%s %zu>%zu",
                      i == 0        ? ", by index:"
                      : follows_bet ? ","
                                    : "",
                      weighing->larger_index, weighing->smaller_index);
    }
    buffer_append(out, ".");
    maxindex_free(knockout);
}
