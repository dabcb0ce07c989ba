#include "ui/render/glyph_fallback.h"

#include <stddef.h>

/* Parallel strings: the fallback for a Unicode glyph is at the same index. */
// clang-format off
static const wchar_t *const glyph_sets[] = {
    [GLYPHS_UNICODE] = L"─│╭╮╰╯━┃┏┓┗┛═║╔╗╚╝╌╎└★◆▶◀▲▼←→↑↓↻✓✗●○·…‹›█▀▄▁▂▃▅▆▇¶♠♥♦♣▒▏☆┬├",
    [GLYPHS_CONSOLE] = L"─│┌┐└┘═║╔╗╚╝═║╔╗╚╝-:└**><^v←→↑↓@vx*o·~<>#\"m__.m##¶SHDC▒│o┬├",
    [GLYPHS_ASCII]   = L"-|++++=#####=|++++.:`**><^v<>^v@vx*o-~<>#\"m__.m##$SHDC/|.++",
};
// clang-format on

static enum glyph_set active_set;

void glyph_select_set(enum glyph_set set)
{
    active_set = set;
}

wchar_t glyph_apply_fallback(wchar_t code)
{
    if (code < 0x80 || active_set == GLYPHS_UNICODE)
        return code;
    const wchar_t *match = wcschr(glyph_sets[GLYPHS_UNICODE], code);
    if (match != nullptr)
        return glyph_sets[active_set][match - glyph_sets[GLYPHS_UNICODE]];
    return active_set == GLYPHS_ASCII ? L'?' : code;
}

enum glyph_set glyph_get_active_set(void)
{
    return active_set;
}
