#include "ui/blackjack/modes/stored_progress.h"

#include "storage/score_file.h"
#include "storage/score_list.h"

struct puzzle_progress puzzle_load_progress(struct buffer *load_errors)
{
    struct buffer ignored_errors = {};
    struct score_list list =
        score_file_load(load_errors != nullptr ? load_errors : &ignored_errors);
    const struct puzzle_progress progress = puzzle_progress_compute(list.scores, list.count);
    score_list_free(&list);
    buffer_free(&ignored_errors);
    return progress;
}
