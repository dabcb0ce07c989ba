#include "grader/submission/java.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "grader/text_diff.h"

/* Reads an identifier, a literal or one other character. Returns an empty span at the end. */
static struct span read_token(const char **cursor)
{
    const char *start = *cursor + strspn(*cursor, " \t\n");
    const char *end = start;
    while (isalnum((unsigned char)*end) || *end == '_' || *end == '$' || *end == '.' ||
           !isascii(*end))
        end++;
    if (*start == '"' || *start == '\'') {
        for (end++; *end != *start && *end != '\0' && *end != '\n'; end++)
            end += *end == '\\' && end[1] != '\0';
        end += *end != '\0';
    } else if (end == start && *end != '\0') {
        end++;
    }
    *cursor = end;
    return (struct span){start, (size_t)(end - start)};
}

static bool token_matches(struct span token, const char *choices)
{
    return text_matches_any(token.bytes, token.length, choices) &&
           !isupper((unsigned char)*token.bytes);
}

struct outline {
    struct span package;
    struct span file_type; /* the public one, or else the first */
    struct span main_type;
};

/* Considers only top-level types. */
static struct outline parse_outline(const char *code)
{
    struct outline outline = {.file_type = span_from_text("Main")};
    struct span type = {};
    struct span previous_token = span_from_text("");
    bool is_public = false;
    int depth = 0;
    for (struct span token; (token = read_token(&code)).length > 0; previous_token = token) {
        depth += token_matches(token, "{") - token_matches(token, "}");
        is_public = depth == 0 && (is_public || token_matches(token, "public"));
        if (depth == 0 && token_matches(previous_token, "package"))
            outline.package = token;
        if (depth == 0 && token_matches(previous_token, "class interface enum record")) {
            if (is_public || type.bytes == nullptr)
                outline.file_type = token;
            type = token;
        }
        /* A compact source file has no class around main, and takes its file's name. */
        if (depth == 0 && token_matches(previous_token, "void") && token_matches(token, "main"))
            return (struct outline){.file_type = span_from_text("Main"),
                                    .main_type = span_from_text("Main")};
        if (depth == 1 && token_matches(previous_token, "void") && token_matches(token, "main"))
            outline.main_type = type;
    }
    if (outline.main_type.bytes == nullptr)
        outline.main_type = outline.file_type;
    return outline;
}

static void append_qualified_name(struct buffer *out, struct span package, struct span type)
{
    if (package.length > 0)
        buffer_format(out, "%.*s.", (int)package.length, package.bytes);
    buffer_append_bytes(out, type.bytes, type.length);
}

struct java_names java_parse_names(const struct source_file *file)
{
    const struct outline outline = parse_outline(file->code.bytes);
    struct java_names names = {};
    append_qualified_name(&names.main_class, outline.package, outline.main_type);
    buffer_append(&names.path, "./");
    append_qualified_name(&names.path, outline.package, outline.file_type);
    for (char *dot; (dot = strchr(names.path.bytes + 1, '.')) != nullptr;)
        *dot = '/';
    buffer_append(&names.path, ".java");
    return names;
}

void java_names_free(struct java_names *names)
{
    buffer_free(&names->path);
    buffer_free(&names->main_class);
}
