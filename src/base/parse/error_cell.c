#include "base/parse/error_cell.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "base/macros.h"
#include "base/text.h"

#define DELIMITERS ",;\t\""

/* Whether `name` has an uppercase letter, in any script, and no other kind of letter. */
static bool is_uppercase_name(const char *name, size_t length)
{
    bool has_uppercase = false;
    for (size_t i = 0; i < length;) {
        const struct character character = text_read_character(name + i, length - i);
        const utf8proc_category_t category = utf8proc_category(character.code);
        if (category == UTF8PROC_CATEGORY_LL || category == UTF8PROC_CATEGORY_LO)
            return false;
        has_uppercase = has_uppercase || category == UTF8PROC_CATEGORY_LU;
        i += character.byte_count;
    }
    return has_uppercase;
}

/* Whether the uppercase `name` is an error wherever it occurs in a line. */
static bool is_error_name(const char *name, size_t length)
{
    /* The error names that have no '!', '?' or '/'. Most are translations of "N/A". */
    static const char unpunctuated_names[] =
        "NV NB ND NA N.A. YOK BRAK HIÁNYZIK NEDOSTUPNÝ NENÍ_K_DISPOZICI GETTING_DATA ERROR";
    return strcspn(name, "!?/") < length || text_matches_any(name, length, unpunctuated_names);
}

size_t error_cell_measure(const char *text, size_t length, bool follows_delimiter)
{
    if (length < 2 || text[1] == ' ') /* fast path for the common "# " comment */
        return 0;
    char line[ERROR_CELL_LOOKAHEAD + 1] = "";
    memcpy(line, text, MIN(length, ERROR_CELL_LOOKAHEAD));
    const size_t cell_length = strcspn(line, DELIMITERS " )]}");
    const char *rest = line + cell_length;
    const char *next_cell = rest + strspn(rest, DELIMITERS " ");
    const bool ends_cell = *rest != ' ' || *next_cell == '\0';
    const bool precedes_cell = ends_cell && *next_cell != '\0';

    bool is_error;
    if (cell_length == 1) /* a single '#' always starts a comment */
        is_error = false;
    else if (strspn(line, "#") == cell_length) /* a value too wide for its column */
        is_error = (follows_delimiter && ends_cell) || (precedes_cell && *rest != '\t') ||
                   (cell_length > 2 && isdigit((unsigned char)*next_cell) &&
                    next_cell[strspn(next_cell, "0123456789 " DELIMITERS)] == '\0');
    else if (is_uppercase_name(line + 1, cell_length - 1))
        is_error = is_error_name(line + 1, cell_length - 1) || (follows_delimiter && ends_cell);
    else /* a comma before a space is punctuation, as in "#first, and largest" */
        is_error = follows_delimiter && precedes_cell && rest[1] != ' ';
    return is_error ? cell_length : 0;
}
