#include "ui/widgets/help_screen.h"

#include <stddef.h>

#include "base/buffer.h"
#include "ui/core/key_bindings.h"
#include "ui/render/theme.h"
#include "ui/widgets/pager.h"

static void add_key_entries(struct pager *pager, struct key_table table)
{
    for (size_t i = 0; i < table.count; i++) {
        struct buffer keys = {};
        key_binding_append_names(&keys, &table.bindings[i]);
        pager_add_entry(pager, keys.bytes, table.bindings[i].help);
        buffer_free(&keys);
    }
}

void help_screen_show(const struct screen *screen)
{
    struct pager pager = {.title = "Help", .subtitle = screen->name, .is_help = true};
    pager_add_heading(&pager, "How it works");
    pager_add_text(&pager, FG_PLAIN, screen->help_text);
    pager_add_heading(&pager, "Keys");
    add_key_entries(&pager, screen->keys);
    add_key_entries(&pager, common_keys);
    pager_show(&pager);
}
