#include "base/name_table.h"

#include <assert.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

bool name_table_find(struct name_table table, const char *name, size_t *index, struct error *error)
{
    for (*index = 0; *index < table.count; ++*index) {
        if (strcmp(table.names[*index], name) == 0)
            return true;
    }
    struct buffer expected = {};
    for (size_t i = 0; i < table.count; i++)
        buffer_format(&expected, "%s%s", text_get_list_separator(i, table.count), table.names[i]);
    error_set(error, "", (struct position){}, "unknown %s \"%.40s\"; expected %s", table.category,
              name, buffer_get_text(&expected));
    buffer_free(&expected);
    return false;
}

void name_list_append(struct name_list *list, const char *name)
{
    assert(list->count < COUNT_OF(list->names));
    list->names[list->count++] = name;
}

bool name_list_find(const struct name_list *list, const char *name, size_t *index,
                    struct error *error)
{
    return name_table_find((struct name_table){list->category, list->names, list->count}, name,
                           index, error);
}
