#include "ui/blackjack/dialogs/open_file_prompt.h"

#include <string.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "base/error.h"
#include "ui/prompt/completion.h"
#include "ui/prompt/history.h"
#include "ui/prompt/prompt.h"
#include "ui/prompt/prompt_spec.h"

struct open_file_context {
    struct deck_list *decks;
    bool any_size;
};

/* Reading a pipe or a device could block the event loop indefinitely. */
static bool is_special_file(const char *path)
{
    struct stat status;
    return strcmp(path, "-") == 0 ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

static bool accept_path(void *context, const char *line, struct error *error)
{
    const struct open_file_context *open_context = context;
    if (line[0] == '\0')
        return FAIL(error, "Type a file's name. Tab completes it.");

    struct buffer path = {};
    completion_expand_home(&path, line);
    while (path.length > 1 && path.bytes[path.length - 1] == ' ') /* common in pasted text */
        buffer_truncate(&path, path.length - 1);
    const bool ok =
        is_special_file(path.bytes)
            ? FAIL_IN(error, path.bytes, "not an ordinary file")
            : deck_list_add_file(open_context->decks, path.bytes, open_context->any_size, error);
    buffer_free(&path);
    return ok;
}

bool open_file_prompt_run(struct deck_list *decks, bool any_size)
{
    static struct line_history history;
    return prompt_run(&(struct prompt){
        .label = "Open file:",
        .input_kind = PROMPT_INPUT_TEXT,
        .history = &history,
        .enter_label = "open",
        .tab_label = "complete",
        .context = &(struct open_file_context){decks, any_size},
        .complete = completion_add_paths,
        .accept = accept_path,
    });
}
