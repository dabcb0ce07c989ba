/* Fallback glyphs for terminals that cannot display the Unicode characters used by the screens. */
#ifndef UI_RENDER_GLYPH_FALLBACK_H
#define UI_RENDER_GLYPH_FALLBACK_H

#include <wchar.h>

enum glyph_set {
    GLYPHS_UNICODE,
    GLYPHS_CONSOLE, /* the Linux console, whose fonts lack half blocks and suits */
    GLYPHS_ASCII,
};

void glyph_select_set(enum glyph_set set);
wchar_t glyph_apply_fallback(wchar_t code);

enum glyph_set glyph_get_active_set(void);

#endif
