#include "ui/widgets/bitmap.h"

#include <stdio.h>
#include <string.h>

#include "base/assets.h"
#include "base/hash.h"
#include "base/hash_table.h"
#include "ui/render/canvas.h"

static struct bitmap parse_bitmap(const char *asset_name, const char *name)
{
    char heading[16];
    snprintf(heading, sizeof heading, ": %s\n", name);
    const char *match = strstr(asset_get_text(asset_name), heading);
    if (match == nullptr)
        return (struct bitmap){};
    struct bitmap bitmap = {.pixels = match + strlen(heading)};
    bitmap.width = (int)strcspn(bitmap.pixels, "\n");
    bitmap.height = (int)strcspn(bitmap.pixels, ":") / (bitmap.width + 1);
    return bitmap;
}

/* A frame measures many sizes of each glyph, and searching the asset would be a quarter of its
 * time. */
struct bitmap bitmap_find(const char *asset_name, const char *name)
{
    static struct hash_table cache = {.value_size = sizeof(struct bitmap)};
    /* `asset_name` is a literal, so its address identifies it. */
    const uint64_t key =
        hash_update(HASH_INITIAL_VALUE ^ ((uintptr_t)asset_name << 8), name, strlen(name));
    struct bitmap bitmap;
    if (!hash_table_find(&cache, key, &bitmap)) {
        bitmap = parse_bitmap(asset_name, name);
        hash_table_insert(&cache, key, &bitmap);
    }
    return bitmap;
}

/* `y` and `x` are scaled pixel offsets from the top left of `bitmap`. */
static char get_pixel(struct bitmap bitmap, int y, int x, int scale)
{
    if (y < 0 || y >= bitmap.height * scale)
        return '.';
    return bitmap.pixels[y / scale * (bitmap.width + 1) + x / scale];
}

void bitmap_draw(struct rect area, int y, int x, style text_style, struct bitmap bitmap, int scale)
{
    for (int row = y / 2; 2 * row < y + bitmap.height * scale; row++) {
        for (int column = 0; column < bitmap.width * scale; column++) {
            const char upper = get_pixel(bitmap, 2 * row - y, column, scale);
            const char lower = get_pixel(bitmap, 2 * row + 1 - y, column, scale);
            if (upper == '.' && lower == '.')
                continue;
            struct draw_cursor cursor = canvas_make_cursor(area, row, x + column);
            canvas_write_char(&cursor, upper == 'o' || lower == 'o' ? FG_PATTERN : text_style,
                              upper == '.'   ? L'▄'
                              : lower == '.' ? L'▀'
                                             : L'█');
        }
    }
}

void bitmap_draw_coloured(struct rect area, int y, int x, enum background main_colour,
                          struct bitmap bitmap, int scale)
{
    static const char codes[] = "#krgbshw";
    const enum background colours[] = {main_colour,  BG_PIXEL_BLACK, BG_PIXEL_RED,   BG_PIXEL_GOLD,
                                       BG_CARD_BACK, BG_PIXEL_SKIN,  BG_PIXEL_BROWN, BG_DEALT_CARD};
    for (int row = 0; row < bitmap.height * scale; row++) {
        for (int column = 0; column < bitmap.width * scale; column++) {
            const char *code = strchr(codes, get_pixel(bitmap, row, column, scale));
            if (code != nullptr)
                canvas_draw_pixel(area, y + row, x + column, colours[code - codes]);
        }
    }
}
