#include "ui/prompt/history.h"

#include <string.h>

#include "base/alloc.h"

constexpr int MAX_HISTORY_LINES = 200;

void history_add_line(struct line_history *line_history, const char *line)
{
    HistEvent event;
    if (line_history->lines == nullptr) {
        line_history->lines = alloc_check_result(history_init());
        history(line_history->lines, &event, H_SETSIZE, MAX_HISTORY_LINES);
    }
    const char *latest = history_get_line(line_history, 1);
    if (line[strspn(line, " ")] != '\0' && (latest == nullptr || strcmp(latest, line) != 0))
        history(line_history->lines, &event, H_ENTER, line);
}

const char *history_get_line(struct line_history *line_history, int depth)
{
    HistEvent event = {};
    for (int i = 0; i < depth; i++) {
        if (line_history->lines == nullptr ||
            history(line_history->lines, &event, i == 0 ? H_FIRST : H_NEXT) < 0)
            return nullptr;
    }
    return event.str;
}
