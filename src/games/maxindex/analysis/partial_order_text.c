#include "games/maxindex/analysis/partial_order_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/percent.h"
#include "base/text.h"

#define SEPARATORS " \t\r\n,;"

/* Appends the tree of each of `roots` on its own line at `column`, then the leaves on one line. */
static void append_trees(struct buffer *out, const index_set children[], index_set roots,
                         int column)
{
    const char *separator = column > 0 ? " > " : "";
    int indent = 0; /* the first child continues its parent's line */
    index_set leaves = 0;
    for (size_t i = 0; i < PARTIAL_ORDER_MAX_VALUES; i++) {
        if (index_set_contains(roots, i) && children[i] == 0) {
            leaves |= index_set_from_index(i);
        } else if (index_set_contains(roots, i)) {
            buffer_format(out, "%*s%s%zu", indent, "", separator, i);
            append_trees(out, children, children[i],
                         column + (int)strlen(separator) + text_count_digits(i));
            indent = column;
        }
    }
    for (size_t i = 0; i < PARTIAL_ORDER_MAX_VALUES; i++) {
        if (index_set_contains(leaves, i)) {
            buffer_format(out, "%*s%s%zu%s", indent, "", separator, i,
                          leaves >> i == 1 ? "\n" : "");
            indent = 0;
            separator = ", ";
        }
    }
}

void partial_order_append_diagram(struct buffer *out, const struct partial_order *order)
{
    const struct partial_order_forest forest = partial_order_build_forest(order);
    append_trees(out, forest.children, forest.roots, 0);
    for (size_t i = 0; i < forest.extra_edge_count; i++)
        buffer_format(out, "%s%d > %d", i == 0 ? "also " : "; ", forest.extra_edges[i].larger,
                      forest.extra_edges[i].smaller);
    buffer_append(out, forest.extra_edge_count > 0 ? "\n" : "");
}

void partial_order_append_probabilities(struct buffer *out, const struct partial_order *order)
{
    const struct order_counts counts = partial_order_count_orders(order);
    for (size_t i = 0; i < order->count; i++) {
        if (index_set_contains(order->present, i)) {
            buffer_format(out, "%zu: ", i);
            order_counts_format(out, &counts, i, PERCENT_OUTPUT_DIGITS);
            buffer_append(out, "\n");
        }
    }
}

struct relation_parser {
    const char *source;
    const char *text;
    const char *next;
    struct error *error;
};

#define FAIL_PARSE(parser, ...)                                                                    \
    FAIL_AT((parser)->error, (parser)->source,                                                     \
            ((struct position){1, (size_t)((parser)->next - (parser)->text) + 1}), __VA_ARGS__)

static bool read_index(struct relation_parser *parser, size_t count, size_t *index)
{
    parser->next += strspn(parser->next, " ");
    const size_t digit_count = strspn(parser->next, "0123456789");
    if (digit_count == 0)
        return FAIL_PARSE(parser, "an index is needed here, as in 0>1");
    *index = (size_t)strtol(parser->next, nullptr, 10);
    if (*index >= count)
        return FAIL_PARSE(parser, "there is no index %.*s among %zu values",
                          (int)MIN(digit_count, 20), parser->next, count);
    parser->next += digit_count;
    parser->next += strspn(parser->next, " ");
    return true;
}

static bool add_relation(const struct relation_parser *parser, struct partial_order *order,
                         size_t larger, size_t smaller)
{
    if (larger == smaller)
        return FAIL_PARSE(parser, "%zu>%zu weighs an index against itself", larger, smaller);
    if (index_set_contains(order->smaller[smaller], larger))
        return FAIL_PARSE(parser, "%zu>%zu contradicts the facts before it, which give %zu>%zu",
                          larger, smaller, smaller, larger);
    partial_order_add_relation(order, larger, smaller);
    return true;
}

static bool read_chain(struct relation_parser *parser, struct partial_order *order)
{
    size_t left;
    size_t right;
    if (!read_index(parser, order->count, &left))
        return false;
    if (*parser->next != '>' && *parser->next != '<')
        return FAIL_PARSE(parser,
                          "> or < is needed here, as in 0>1; a shell needs the facts in quotes");
    for (; *parser->next == '>' || *parser->next == '<'; left = right) {
        const struct relation_parser at_operator = *parser;
        const bool is_larger = *parser->next++ == '>';
        if (!read_index(parser, order->count, &right) ||
            !add_relation(&at_operator, order, is_larger ? left : right, is_larger ? right : left))
            return false;
    }
    return true;
}

bool partial_order_parse(const char *source, const char *text, struct partial_order *order,
                         struct error *error)
{
    struct relation_parser parser = {source, text, text, error};
    while (*(parser.next += strspn(parser.next, SEPARATORS)) != '\0') {
        if (!read_chain(&parser, order))
            return false;
    }
    return true;
}
