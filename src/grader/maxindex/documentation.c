#include "grader/maxindex/documentation.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/file.h"
#include "base/text.h"
#include "grader/maxindex/rubric_items.h"
#include "process/sandbox/paths.h"

constexpr size_t MIN_WORD_COUNT = 150;
constexpr size_t MAX_HEADER_LINES = 40;

#define NO_README_PROBLEM                                                                          \
    "There is no README.txt. If it was submitted, check the directory that holds it."
#define PLACEHOLDER_PATTERN "last name|first name|^[# \t]*cruz ?id:?[ \t]*$"
/* Two to four words with no digit or colon, on a line that is no other field. */
#define BARE_NAME_PATTERN "^[# \t]*[^ \t:#=*0-9-][^ :0-9]*( [^ :0-9]+){1,3}[ \t]*$"

enum { FIELD_NAME, README_FIELD_COUNT = 4 };

/* The README needs only the first README_FIELD_COUNT. */
static const struct {
    const char *name;
    const char *pattern;
} fields[] = {
    {"name", "(created by|written by|author|student|name)[ \t]*:?[ \t]+[^ \t:]+,? [^ ]"},
    {"CruzID", "cruz ?id[ \t:]+[a-z]|@ucsc|^[# \t]*[a-z]+[0-9]*[ \t]*$|\\([a-z]+[0-9]*\\)"},
    {"lab name", "lab ?#?0?5|gambling"},
    {"course name", "(cmpe|cse|ce)[ -]?0?12|computer systems"},
    {"date", "[0-9]+[/.-][0-9]+[/.-][0-9]+|[0-9] (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|"
             "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z.]* [0-9]"},
    {"quarter", "spring|summer|fall|autumn|winter|quarter"},
    {"school", "santa cruz|ucsc([^.]|$)"},
    {"program description", "description|purpose|this program"},
};

/* The template's own words do not count. */
static const char *const template_sentences[] = {
    "What was your design approach",
    "What did you learn in this lab",
    "Did you encounter any issues",
    "Were there parts of this lab you found enjoyable",
    "How would you redesign this lab to make it better",
    "What resources did you use to complete this lab",
    "Did you work with anyone on the lab",
    "Describe the level of collaboration",
    "Write the answer here",
};

/* Appends the fields that the first `length` bytes of `text` lack, as "name, date". */
static void append_missing_fields(struct buffer *out, const char *text, size_t length,
                                  size_t field_count)
{
    char *header = alloc_check_result(strndup(text, length));
    struct string_list lines = path_list_split(header, "\r\n");
    unsigned found_set = 0;
    for (size_t i = 0; i < MIN(lines.count, MAX_HEADER_LINES); i++) {
        if (text_matches_pattern(lines.items[i], PLACEHOLDER_PATTERN, REG_ICASE))
            continue;
        unsigned line_set = 0;
        for (size_t field = 0; field < COUNT_OF(fields); field++)
            line_set |=
                (unsigned)text_matches_pattern(lines.items[i], fields[field].pattern, REG_ICASE)
                << field;
        if (line_set == 0 && text_matches_pattern(lines.items[i], BARE_NAME_PATTERN, 0))
            line_set = 1U << FIELD_NAME;
        found_set |= line_set;
    }
    for (size_t field = 0; field < field_count; field++) {
        if (!(found_set & 1U << field))
            buffer_format(out, "%s%s", out->length > 0 ? ", " : "", fields[field].name);
    }
    string_list_free(&lines);
    free(header);
}

/* If `text` starts with the words of `sentence`, whatever is between them, returns their length. */
static size_t match_sentence(const char *text, const char *sentence)
{
    const char *next = text;
    for (; *sentence != '\0'; sentence++) {
        if (*sentence == ' ')
            next += strspn(next, " \t\r\n");
        else if (tolower((unsigned char)*next++) != tolower((unsigned char)*sentence))
            return 0;
    }
    return (size_t)(next - text);
}

struct readme_metrics {
    size_t header_length;
    size_t word_count;
};

/* The header ends at the first question. With no question, it ends at the first blank line. */
static struct readme_metrics measure_readme(const char *text)
{
    constexpr char SPACES[] = " \t\r\n";
    const char *blank_line = strstr(text, strchr(text, '\r') != nullptr ? "\r\n\r\n" : "\n\n");
    struct readme_metrics metrics = {blank_line != nullptr ? (size_t)(blank_line - text) : 0, 0};
    bool has_question = false;
    for (const char *next = text; *(next += strspn(next, SPACES)) != '\0';
         next += strcspn(next, SPACES)) {
        size_t sentence_length = 0;
        for (size_t i = 0; sentence_length == 0 && i < COUNT_OF(template_sentences); i++)
            sentence_length = match_sentence(next, template_sentences[i]);
        if (sentence_length > 0 && !has_question)
            metrics = (struct readme_metrics){(size_t)(next - text), 0};
        has_question |= sentence_length > 0;
        metrics.word_count += sentence_length == 0 && next >= text + metrics.header_length &&
                              strspn(next, "-=*#_") < strcspn(next, SPACES);
        next += sentence_length;
    }
    return metrics;
}

/* Returns nullptr if `files` has no README. Drops zero bytes, so that UTF-16 reads as ASCII. */
static const char *read_readme(const struct source_files *files, struct buffer *text)
{
    const struct buffer *original = nullptr;
    for (size_t i = 0; i < files->count; i++) {
        const char *name = path_get_basename(files->items[i].path);
        if (strcasecmp(name, "README.txt") == 0 ||
            (original == nullptr && strcasestr(name, "readme") != nullptr))
            original = &files->items[i].original;
    }
    for (size_t i = 0; original != nullptr && i < original->length; i++)
        buffer_append_bytes(text, original->bytes + i, original->bytes[i] != '\0');
    return original != nullptr ? buffer_get_text(text) + text_get_bom_length(buffer_get_text(text))
                               : nullptr;
}

static void score_headers(struct rubric_item *item, const struct source_file *source,
                          const char *readme)
{
    /* In `code` the comments are spaces, so the header is what precedes the first statement. */
    struct buffer code_fields = {};
    struct buffer readme_fields = {};
    append_missing_fields(&code_fields, source->text.bytes, strspn(source->code.bytes, " \t\n"),
                          COUNT_OF(fields));
    if (readme != nullptr) {
        const size_t length = measure_readme(readme).header_length;
        append_missing_fields(&readme_fields, readme, length > 0 ? length : strlen(readme),
                              README_FIELD_COUNT);
    }
    rubric_item_pass_by_default(item);
    if (code_fields.length > 0 || readme_fields.length > 0 || readme == nullptr) {
        struct buffer *problem = &rubric_item_fail(item)->problem;
        if (code_fields.length > 0)
            buffer_format(problem, "Not found in the code's header: %s. ", code_fields.bytes);
        if (readme_fields.length > 0)
            buffer_format(problem, "Not found in the README's header: %s.", readme_fields.bytes);
        if (readme == nullptr)
            buffer_append(problem, "There is no README.txt.");
    }
    buffer_free(&code_fields);
    buffer_free(&readme_fields);
}

void documentation_score_items(const struct submission *submission, struct check_result *result)
{
    struct buffer text = {};
    const char *readme = read_readme(submission->files, &text);
    score_headers(&result->items[LAB_HEADERS], submission->main_file, readme);
    struct rubric_item *item = &result->items[LAB_README];
    const size_t word_count = readme != nullptr ? measure_readme(readme).word_count : 0;
    if (readme == nullptr)
        buffer_append(&rubric_item_fail(item)->problem, NO_README_PROBLEM);
    else if (word_count < MIN_WORD_COUNT)
        buffer_format(&rubric_item_fail(item)->problem,
                      "The answers have %zu words, without the header and the questions; expected "
                      "at least %zu.",
                      word_count, MIN_WORD_COUNT);
    else
        rubric_item_pass_by_default(item);
    buffer_free(&text);
}
