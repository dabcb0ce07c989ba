#include "base/string_list.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/buffer.h"

void string_list_append(struct string_list *list, const char *format, ...)
{
    struct buffer item = {};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&item, format, arguments);
    va_end(arguments);
    list->items = alloc_grow(list->items, &list->capacity, list->count + 2, sizeof *list->items);
    list->items[list->count++] = item.bytes;
    list->items[list->count] = nullptr;
}

void string_list_append_words(struct string_list *list, const char *text)
{
    while (*text != '\0') {
        const size_t length = strcspn(text, " ");
        string_list_append(list, "%.*s", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

bool string_list_contains(const struct string_list *list, const char *item)
{
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], item) == 0)
            return true;
    }
    return false;
}

void string_list_free(struct string_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (struct string_list){};
}
