#include "storage/score_list.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/alloc.h"
#include "base/date.h"
#include "base/name_table.h"
#include "base/parse/record_format.h"

#define RECORD_KIND "scores"
#define DATE_PREFIX "date="

constexpr unsigned FORMAT_VERSION = 4;
constexpr uint64_t MAX_TIMESTAMP = 253402300799; /* the end of the year 9999 */

static const char *const ranking_status_names[] = {
    [RANKING_FRESH] = "fresh",       [RANKING_LEGACY] = "fair",
    [RANKING_GIVEN_UP] = "given-up", [RANKING_KNOWN_DEAL] = "known",
    [RANKING_ASSISTED] = "assisted",
};

static size_t get_kind_index(const struct score_kind *kind)
{
    size_t index = 0;
    while (score_kinds[index] != kind)
        index++;
    return index;
}

static int compare_tables(const struct score *a, const struct score *b)
{
    if (a->ranking_status != b->ranking_status)
        return a->ranking_status > b->ranking_status ? 1 : -1;
    if (a->kind != b->kind)
        return get_kind_index(a->kind) > get_kind_index(b->kind) ? 1 : -1;
    return strcmp(a->level, b->level);
}

bool score_is_in_same_table(const struct score *a, const struct score *b)
{
    return compare_tables(a, b) == 0;
}

static int compare_scores(const void *first, const void *second)
{
    const struct score *a = first;
    const struct score *b = second;
    if (!score_is_in_same_table(a, b))
        return compare_tables(a, b);
    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    return (a->finished_at > b->finished_at) - (a->finished_at < b->finished_at);
}

void score_list_sort(struct score_list *list)
{
    if (list->count > 0)
        qsort(list->scores, list->count, sizeof *list->scores, compare_scores);
}

struct score_table score_list_find_table(const struct score_list *list, const struct score *key)
{
    size_t start = 0;
    for (size_t end = list->count; start < end;) {
        const size_t middle = start + (end - start) / 2;
        if (compare_tables(&list->scores[middle], key) < 0)
            start = middle + 1;
        else
            end = middle;
    }
    struct score_table table = {.start_index = start};
    while (start + table.count < list->count &&
           score_is_in_same_table(&list->scores[start + table.count], key))
        table.count++;
    return table;
}

void score_list_append(struct score_list *list, const struct score *score)
{
    list->scores = alloc_grow(list->scores, &list->capacity, list->count + 1, sizeof *score);
    list->scores[list->count++] = *score;
}

void score_list_free(struct score_list *list)
{
    free(list->scores);
    *list = (struct score_list){};
}

void score_list_format(struct buffer *out, const struct score_list *list)
{
    record_write_header(out, RECORD_KIND, FORMAT_VERSION);
    for (size_t i = 0; i < list->count; i++) {
        const struct score *score = &list->scores[i];
        buffer_format(out, "%s %s %s %jd", score->kind->name, score->level,
                      ranking_status_names[score->ranking_status], (intmax_t)score->finished_at);
        score->kind->format(out, score);
        if (score->has_date) {
            buffer_append(out, " " DATE_PREFIX);
            date_format(out, score->date);
        }
        buffer_format(out, "%s\n", score->unknown_attributes);
    }
    record_write_footer(out);
}

/* Parses the current token, which is a "key=value" word. */
static bool parse_attribute(struct record_reader *record, struct score *score)
{
    const struct token *token = &record->token;
    if (strncmp(token->text, DATE_PREFIX, strlen(DATE_PREFIX)) == 0) {
        score->has_date = date_parse(token->text + strlen(DATE_PREFIX), &score->date);
        return score->has_date || record_reject_token(record);
    }
    const size_t length = strlen(score->unknown_attributes);
    if (token->length > TOKEN_MAX_LENGTH || token->text[0] == '#' ||
        length + 1 + token->length >= sizeof score->unknown_attributes)
        return record_reject_token(record);
    score->unknown_attributes[length] = ' ';
    memcpy(score->unknown_attributes + length + 1, token->text, token->length + 1);
    return true;
}

static bool parse_score(struct record_reader *record, struct score *score)
{
    size_t status_index;
    uint64_t finished_at;
    if (!record_read_token(record))
        return false;
    if (record->token.length >= sizeof score->level)
        return record_reject_token(record);
    memcpy(score->level, record->token.text, record->token.length + 1);
    if (!record_read_name(record, NAME_TABLE("ranking status", ranking_status_names),
                          &status_index) ||
        !record_read_number(record, 0, MAX_TIMESTAMP, &finished_at))
        return false;
    score->ranking_status = (enum ranking_status)status_index;
    score->finished_at = (time_t)finished_at;
    return score->kind->parse(record, score);
}

/* The kind that the current token names, or nullptr. */
static const struct score_kind *find_kind(const struct record_reader *record)
{
    const struct score_kind *const *kind = score_kinds;
    while (*kind != nullptr && !record_is_at_word(record, (*kind)->name))
        kind++;
    return *kind;
}

bool score_list_parse(struct scanner *scanner, struct score_list *list, struct error *error)
{
    struct record_reader record = {.scanner = scanner, .error = error};
    if (!record_read_kind(&record))
        return false;
    if (!record_is_at_word(&record, RECORD_KIND))
        return record_reject_token(&record);
    if (!record_read_version(&record, FORMAT_VERSION))
        return false;
    const size_t initial_count = list->count;
    while (record_read_token(&record)) {
        if (list->count > initial_count && strchr(record.token.text, '=') != nullptr) {
            if (!parse_attribute(&record, &list->scores[list->count - 1]))
                return false;
            continue;
        }
        struct score score = {.kind = find_kind(&record)};
        if (score.kind == nullptr)
            return record_expect_end(&record);
        if (!parse_score(&record, &score))
            return false;
        score_list_append(list, &score);
    }
    return false;
}
