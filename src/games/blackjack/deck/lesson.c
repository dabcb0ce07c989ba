#include "games/blackjack/deck/lesson.h"

#include <stdint.h>
#include <string.h>

#include "base/macros.h"
#include "base/text.h"

#define SHOW_DIRECTIVE "@show "
#define NOTES_DIRECTIVE "@notes "
/* Two blank lines, so that indented text does not continue a note when a save is read back. */
#define END_OF_DIRECTIVES "\n\n\n"
#define NAME_SEPARATORS " ,:"

static const char *const section_names[] = {"question", "games",  "compare",   "tree",
                                            "planner",  "growth", "conclusion"};

const char *lesson_get_section_name(enum lesson_section section)
{
    return section_names[section];
}

static bool is_directive(const char *line)
{
    return line != nullptr &&
           (text_has_prefix(line, SHOW_DIRECTIVE) || text_has_prefix(line, NOTES_DIRECTIVE));
}

static const char *get_next_line(const char *line)
{
    line += strcspn(line, "\n");
    return *line == '\n' ? line + 1 : line;
}

static size_t measure_common_indent(const char *lines)
{
    size_t indent = SIZE_MAX;
    for (; *lines != '\0'; lines = get_next_line(lines)) {
        if (*lines != '\n')
            indent = MIN(indent, strspn(lines, " "));
    }
    return indent;
}

/* Returns the start of the word after the one at `word`, or the end of its line. */
static const char *get_next_word(const char *word)
{
    word += strcspn(word, NAME_SEPARATORS "\n");
    return word + strspn(word, NAME_SEPARATORS);
}

static bool is_section_name(const char *word, enum lesson_section section)
{
    return text_has_prefix(word, section_names[section]) &&
           strcspn(word, NAME_SEPARATORS "\n") == strlen(section_names[section]);
}

static bool is_any_section_name(const char *word)
{
    for (enum lesson_section section = SECTION_QUESTION; section <= SECTION_CONCLUSION; section++) {
        if (is_section_name(word, section))
            return true;
    }
    return false;
}

/* Returns the directive that `line` starts with, as it is stored, or nullptr. Before a section's
 * name a near spelling counts too, so that a speaker's note does not reach the audience. */
static const char *match_directive(const char *line)
{
    const size_t length = strcspn(line, NAME_SEPARATORS "\n");
    const char *directive = text_matches_any(line, length, "@notes @note") ? NOTES_DIRECTIVE
                            : text_matches_any(line, length, "@show")      ? SHOW_DIRECTIVE
                                                                           : nullptr;
    const bool is_exact =
        directive != nullptr && strncmp(line, directive, strlen(directive) - 1) == 0;
    return is_exact || is_any_section_name(get_next_word(line)) ? directive : nullptr;
}

static void append_line(struct buffer *out, const char *separator, const char *line)
{
    buffer_format(out, "%s%.*s", out->length > 0 ? separator : "", (int)strcspn(line, "\n"), line);
}

char *lesson_parse_note(const char *lines)
{
    const size_t common_indent = measure_common_indent(lines);
    struct buffer directives = {};
    struct buffer text = {};
    const char *separator = ""; /* before the next line of `text` */
    bool is_in_notes = false;
    for (bool follows_blank = false; *lines != '\0';
         follows_blank = *lines == '\n', lines = get_next_line(lines)) {
        if (*lines == '\n') {
            separator = "\n\n";
            is_in_notes = is_in_notes && !follows_blank;
            continue;
        }
        const char *line = lines + common_indent;
        const bool is_indented = *line == ' ';
        const char *directive = match_directive(line);
        if (directive != nullptr) {
            append_line(&directives, "\n", directive);
            append_line(&directives, "", get_next_word(line));
            is_in_notes =
                strcmp(directive, NOTES_DIRECTIVE) == 0 && is_any_section_name(get_next_word(line));
        } else if (is_in_notes && (is_indented || !follows_blank)) {
            append_line(&directives, " ", line + strspn(line, " "));
        } else {
            append_line(&text, is_indented && *separator == ' ' ? "\n" : separator, line);
            separator = is_indented ? "\n" : " ";
            is_in_notes = false;
        }
    }
    if (directives.length == 0)
        return text.bytes;
    buffer_format(&directives, END_OF_DIRECTIVES "%s", buffer_get_text(&text));
    buffer_free(&text);
    return directives.bytes;
}

static bool check_section_name(const char *word, struct error *error)
{
    return is_any_section_name(word) ||
           FAIL(error,
                "\"%.*s\", in the comments above this deck, is not a section; expected question, "
                "games, compare, tree, planner, growth or conclusion",
                (int)MIN(strcspn(word, NAME_SEPARATORS "\n"), 20), word);
}

bool lesson_check_directives(const struct deck *deck, struct error *error)
{
    for (const char *line = deck->note; is_directive(line); line = get_next_line(line)) {
        for (const char *word = get_next_word(line); *word != '\n'; word = get_next_word(word)) {
            if (!check_section_name(word, error))
                return false;
            if (text_has_prefix(line, NOTES_DIRECTIVE))
                break;
        }
    }
    return true;
}

bool lesson_requests_section(const struct deck *deck, enum lesson_section section)
{
    for (const char *line = deck->note; is_directive(line); line = get_next_line(line)) {
        for (const char *word = line; text_has_prefix(line, SHOW_DIRECTIVE) && *word != '\n';
             word = get_next_word(word)) {
            if (is_section_name(word, section))
                return true;
        }
    }
    return false;
}

void lesson_append_speaker_notes(struct buffer *out, const struct deck *deck,
                                 enum lesson_section section)
{
    for (const char *line = deck->note; is_directive(line); line = get_next_line(line)) {
        if (text_has_prefix(line, NOTES_DIRECTIVE) &&
            is_section_name(get_next_word(line), section)) {
            const char *text = get_next_word(get_next_word(line));
            buffer_format(out, "%s%.*s", out->length > 0 ? " " : "", (int)strcspn(text, "\n"),
                          text);
        }
    }
}

const char *lesson_get_text(const struct deck *deck)
{
    const char *text = is_directive(deck->note)
                           ? strstr(deck->note, END_OF_DIRECTIVES) + strlen(END_OF_DIRECTIVES)
                           : deck->note;
    return text != nullptr && *text != '\0' ? text : nullptr;
}

/* The introduction ends with the first paragraph that has a question. If only the last paragraph
 * has one and goes on after it, or none has, the rest may be the answer and is held back. */
static size_t measure_introduction(const char *text)
{
    const char *question_mark = strchr(text, '?');
    const char *end = question_mark != nullptr ? strstr(question_mark, "\n\n") : nullptr;
    if (end == nullptr && text[strlen(text) - 1] != '?')
        end = strstr(text, "\n\n");
    if (end == nullptr && question_mark != nullptr && text[strlen(text) - 1] != '?')
        end = question_mark + strcspn(question_mark, " \n");
    return end != nullptr ? (size_t)(end - text) : strlen(text);
}

const char *lesson_get_conclusion(const struct deck *deck)
{
    const char *text = lesson_get_text(deck);
    if (text == nullptr)
        return nullptr;
    text += measure_introduction(text);
    text += strspn(text, *text == '\n' ? "\n" : " ");
    return *text != '\0' ? text : nullptr;
}

void lesson_append_introduction(struct buffer *out, const struct deck *deck)
{
    const char *text = lesson_get_text(deck);
    if (text != nullptr)
        buffer_append_bytes(out, text, measure_introduction(text));
}

void lesson_append_question(struct buffer *out, const struct deck *deck)
{
    const char *text = lesson_get_text(deck);
    if (text == nullptr)
        return;
    const size_t length = measure_introduction(text);
    const char *question_mark = memrchr(text, '?', length);
    const char *end = question_mark != nullptr ? question_mark + 1 : text + length;
    const char *start = end;
    while (start > text && start[-1] != '\n' &&
           !(start - text >= 2 && start[-1] == ' ' && strchr(".?!", start[-2]) != nullptr))
        start--;
    buffer_append_bytes(out, start, (size_t)(end - start));
}
