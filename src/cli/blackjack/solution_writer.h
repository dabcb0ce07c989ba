/* Prints solved decks as the contest's line, an explanation, or JSON. */
#ifndef CLI_BLACKJACK_SOLUTION_WRITER_H
#define CLI_BLACKJACK_SOLUTION_WRITER_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/solver.h"

enum solution_format {
    SOLUTION_LINE,
    SOLUTION_EXPLAIN,
    SOLUTION_JSON,
    SOLUTION_EXPLAINED_JSON,
    SOLUTION_WORKSHEET,
};

struct solution_writer {
    enum solution_format format;
    struct solver solver;
    size_t case_count;
    struct buffer out;
};

void solution_writer_open(struct solution_writer *writer, enum solution_format format,
                          struct policy policy);
void solution_writer_close(struct solution_writer *writer);

/* False if the output cannot be written. */
bool solution_writer_print_list(struct solution_writer *writer, const struct deck_list *list);

/* Solves the file in constant memory. Reports an error after the preceding results. */
bool solution_writer_print_file(struct solution_writer *writer, const char *path, bool any_size);

#endif
