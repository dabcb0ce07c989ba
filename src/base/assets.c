#include "base/assets.h"

#include <assert.h>
#include <string.h>

/* Lessons and arrays are listed to the user in this order. */
// clang-format off
static const struct asset assets[] = {
    {"samples.deck", (const char *)(const unsigned char[]){
#embed <samples.deck> suffix(, 0)
    }},
    {"lessons/1-soft-ace.deck", (const char *)(const unsigned char[]){
#embed <lessons/1-soft-ace.deck> suffix(, 0)
    }},
    {"lessons/2-reused-deck.deck", (const char *)(const unsigned char[]){
#embed <lessons/2-reused-deck.deck> suffix(, 0)
    }},
    {"lessons/3-soft-17.deck", (const char *)(const unsigned char[]){
#embed <lessons/3-soft-17.deck> suffix(, 0)
    }},
    {"lessons/4-bust-on-purpose.deck", (const char *)(const unsigned char[]){
#embed <lessons/4-bust-on-purpose.deck> suffix(, 0)
    }},
    {"lessons/5-drawing-at-21.deck", (const char *)(const unsigned char[]){
#embed <lessons/5-drawing-at-21.deck> suffix(, 0)
    }},
    {"lessons/6-fewest-draws.deck", (const char *)(const unsigned char[]){
#embed <lessons/6-fewest-draws.deck> suffix(, 0)
    }},
    {"lessons/7-greedy-or-planned.deck", (const char *)(const unsigned char[]){
#embed <lessons/7-greedy-or-planned.deck> suffix(, 0)
    }},
    {"lessons/8-losing-to-win.deck", (const char *)(const unsigned char[]){
#embed <lessons/8-losing-to-win.deck> suffix(, 0)
    }},
    {"lessons/9-the-table.deck", (const char *)(const unsigned char[]){
#embed <lessons/9-the-table.deck> suffix(, 0)
    }},
    {"arrays/example.array", (const char *)(const unsigned char[]){
#embed <arrays/example.array> suffix(, 0)
    }},
    {"arrays/shrink.array", (const char *)(const unsigned char[]){
#embed <arrays/shrink.array> suffix(, 0)
    }},
    {"arrays/typical.array", (const char *)(const unsigned char[]){
#embed <arrays/typical.array> suffix(, 0)
    }},
    {"art/cards.txt", (const char *)(const unsigned char[]){
#embed <art/cards.txt> suffix(, 0)
    }},
    {"art/large-font.txt", (const char *)(const unsigned char[]){
#embed <art/large-font.txt> suffix(, 0)
    }},
    {"art/small-font.txt", (const char *)(const unsigned char[]){
#embed <art/small-font.txt> suffix(, 0)
    }},
    {"class/style.css", (const char *)(const unsigned char[]){
#embed <class/style.css> suffix(, 0)
    }},
    {"slides/style.css", (const char *)(const unsigned char[]){
#embed <slides/style.css> suffix(, 0)
    }},
    {"slides/turn.js", (const char *)(const unsigned char[]){
#embed <slides/turn.js> suffix(, 0)
    }},
    {"mips/driver.asm", (const char *)(const unsigned char[]){
#embed <mips/driver.asm> suffix(, 0)
    }},
    {"mips/syscalls.asm", (const char *)(const unsigned char[]){
#embed <mips/syscalls.asm> suffix(, 0)
    }},
    {"mips/tracer.asm", (const char *)(const unsigned char[]){
#embed <mips/tracer.asm> suffix(, 0)
    }},
    {"walk/nested.asm", (const char *)(const unsigned char[]){
#embed <walk/nested.asm> suffix(, 0)
    }},
    {"walk/nested.trace", (const char *)(const unsigned char[]){
#embed <walk/nested.trace> suffix(, 0)
    }},
    {"walk/lost-ra.asm", (const char *)(const unsigned char[]){
#embed <walk/lost-ra.asm> suffix(, 0)
    }},
    {"walk/lost-ra.trace", (const char *)(const unsigned char[]){
#embed <walk/lost-ra.trace> suffix(, 0)
    }},
    {"walk/lost-s0.asm", (const char *)(const unsigned char[]){
#embed <walk/lost-s0.asm> suffix(, 0)
    }},
    {"walk/lost-s0.trace", (const char *)(const unsigned char[]){
#embed <walk/lost-s0.trace> suffix(, 0)
    }},
    {},
};
// clang-format on

const struct asset *asset_find_next(const char *prefix, const struct asset *previous)
{
    for (const struct asset *asset = previous == nullptr ? assets : previous + 1;
         asset->path != nullptr; asset++) {
        if (strncmp(asset->path, prefix, strlen(prefix)) == 0)
            return asset;
    }
    return nullptr;
}

const char *asset_get_text(const char *path)
{
    const struct asset *asset = asset_find_next(path, nullptr);
    assert(asset != nullptr && strcmp(asset->path, path) == 0);
    return asset->text;
}
