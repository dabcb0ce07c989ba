
#include "ui/menu/score_screen.h"

#include <string.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "base/macros.h"
#include "storage/score_file.h"
#include "storage/score_list.h"
#include "ui/render/theme.h"
#include "ui/widgets/pager.h"

constexpr size_t MAX_SCORES_PER_LEVEL = 5;

static const struct {
    const char *heading;
    const char *count_suffix;
} status_labels[] = {
    [RANKING_FRESH] = {"Ranked: dealt fresh, and played to the end", "played"},
    [RANKING_LEGACY] = {"From Foresight 1, which ranked known deals too", "played"},
    [RANKING_GIVEN_UP] = {"Given up: quit or deleted before the end", "given up"},
    [RANKING_KNOWN_DEAL] = {"Your own deals: a seed, a file, typed values or other rules",
                            "played"},
    [RANKING_ASSISTED] = {"Assisted: with cheating, the trace, a hint or undo", "assisted"},
};

static void add_score(struct pager *pager, const struct score *score, size_t rank)
{
    struct buffer line = {};
    const bool is_ranked = score->ranking_status == RANKING_FRESH;
    buffer_format(&line, is_ranked ? "  %zu." : "    ", rank);
    score->kind->describe(&line, score);
    buffer_append(&line, "  ");
    clock_format_timestamp(&line, score->finished_at);
    pager_add_text(pager, rank == 1 && is_ranked ? STYLE_OPTIMAL : FG_PLAIN, line.bytes);
    buffer_free(&line);
}

/* The first word of a score's description is its points. */
static void add_best_points(struct pager *pager, const struct score *score)
{
    struct buffer description = {};
    score->kind->describe(&description, score);
    char *points = description.bytes + strspn(description.bytes, " ");
    points[strcspn(points, " ")] = '\0';
    pager_add_figure(pager, points);
    buffer_free(&description);
}

static size_t count_given_up(const struct score_list *list, struct score table_key)
{
    table_key.ranking_status = RANKING_GIVEN_UP;
    return score_list_find_table(list, &table_key).count;
}

static void add_score_table(struct pager *pager, const struct score_list *list,
                            const struct score *scores, size_t count)
{
    struct buffer heading = {};
    buffer_format(&heading, "%s · ", scores->kind->title);
    scores->kind->describe_level(&heading, scores->level);
    buffer_format(&heading, " · %zu %s", count, status_labels[scores->ranking_status].count_suffix);
    if (scores->ranking_status == RANKING_FRESH && count_given_up(list, *scores) > 0)
        buffer_format(&heading, ", %zu given up", count_given_up(list, *scores));
    pager_add_text(pager, STYLE_HEADING, heading.bytes);
    buffer_free(&heading);
    if (scores->ranking_status == RANKING_FRESH)
        add_best_points(pager, scores);
    for (size_t i = 0; i < MIN(count, MAX_SCORES_PER_LEVEL); i++)
        add_score(pager, &scores[i], i + 1);
}

void score_screen_show(void)
{
    struct buffer load_errors = {};
    struct score_list list = score_file_load(&load_errors);
    struct pager pager = {.title = "Scores"};

    for (const struct score_statistic *statistic = score_statistics; statistic->label != nullptr;
         statistic++)
        pager_add_statistic(&pager, statistic->compute_value(list.scores, list.count),
                            statistic->label);
    if (load_errors.length > 0) {
        pager_add_heading(&pager, "Kept as it is, but not readable in full");
        pager_add_text(&pager, FG_BAD, load_errors.bytes);
    }
    const struct score *last_listed = nullptr;
    for (size_t first = 0, end = 0; first < list.count; first = end) {
        const struct score *scores = &list.scores[first];
        while (end < list.count && score_is_in_same_table(scores, &list.scores[end]))
            end++;
        if (scores->kind->describe == nullptr)
            continue;
        if (last_listed != nullptr && last_listed->ranking_status != scores->ranking_status)
            pager_add_text(&pager, FG_PLAIN, "");
        if (last_listed == nullptr || last_listed->ranking_status != scores->ranking_status)
            pager_add_text(&pager, STYLE_KEY, status_labels[scores->ranking_status].heading);
        add_score_table(&pager, &list, scores, end - first);
        last_listed = scores;
    }
    if (last_listed == nullptr) {
        pager_add_heading(&pager, "No scores yet");
        pager_add_text(&pager, FG_PLAIN,
                       "Finish a game of max-index, or a deck of Beat the prognosticator.");
    }
    pager_show(&pager);
    score_list_free(&list);
    buffer_free(&load_errors);
}
