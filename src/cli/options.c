#include "cli/options.h"

#include <assert.h>
#include <ctype.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/hash.h"
#include "base/parse/scanner.h"

constexpr int FIRST_OPTION_CODE = 0x100;
constexpr int MAX_OPTION_COUNT = 64;

uint64_t option_get_or_default(struct number_option option, uint64_t default_value)
{
    return option.is_given ? option.value : default_value;
}

void option_append_help_entry(struct buffer *out, const char *term, const char *description)
{
    buffer_format(out, "  %-19s %s\n", term, description);
}

bool option_parse_number(const struct option_spec *spec, const char *alternatives, const char *text,
                         uint64_t *number, struct error *error)
{
    const struct token token = scanner_parse_single_token(text);
    *number = token.value;
    return token_is_in_range(&token, spec->low, spec->high) ||
           FAIL(error,
                "--%s cannot be \"%s\"; expected %sa whole number from %" PRIu64 " to %" PRIu64,
                spec->name, token.text, alternatives, spec->low, spec->high);
}

bool option_parse_seed(const char *text, void *target, struct error *error)
{
    static const struct option_spec number_spec = {.name = "seed", .high = UINT64_MAX};
    struct number_option *seed = target;
    *seed = (struct number_option){true, HASH_INITIAL_VALUE};
    const unsigned char first_byte = (unsigned char)text[strspn(text, " ")];
    if (!isalpha(first_byte) && first_byte < 0x80) /* a mistyped number must not parse as a word */
        return option_parse_number(&number_spec, "a word, or ", text, &seed->value, error);
    char *word = (char *)utf8proc_NFC((const utf8proc_uint8_t *)text);
    if (word == nullptr)
        return FAIL(error, "--seed is not UTF-8 text; expected a word in UTF-8, or a whole number");
    for (const char *next = word; *next != '\0'; next++) {
        const char letter = (char)(*next >= 'A' && *next <= 'Z' ? *next - 'A' + 'a' : *next);
        if (strchr(" \t\r\n", letter) == nullptr)
            seed->value = hash_update(seed->value, &letter, 1);
    }
    free(word);
    return true;
}

static bool store_option(const struct option_spec *spec, const char *text, struct error *error)
{
    if (spec->read != nullptr)
        return spec->read(text, spec->target, error);
    if (spec->number != nullptr) {
        spec->number->is_given = true;
        return option_parse_number(spec, "", text, &spec->number->value, error);
    }
    if (spec->flag != nullptr) {
        *spec->flag = true;
        return true;
    }
    if (*spec->text != nullptr)
        return FAIL(error, "--%s may be given only once", spec->name);
    *spec->text = text;
    return true;
}

static bool reject_option(const struct option table[], int code, const char *argument,
                          struct error *error)
{
    if (optopt >= FIRST_OPTION_CODE)
        return FAIL(error, "--%s %s", table[optopt - FIRST_OPTION_CODE].name,
                    code == ':' ? "needs a value" : "takes no value");
    if (optopt != 0)
        return FAIL(error, "unknown option \"-%c\"", optopt);
    return FAIL(error, "unknown option \"%.60s\"", argument);
}

bool options_parse(int argc, char *argv[], const struct option_spec *const tables[],
                   struct operands *operands, struct error *error)
{
    const struct option_spec *specs[MAX_OPTION_COUNT];
    struct option table[MAX_OPTION_COUNT + 1] = {};
    int option_count = 0;
    int help_index = 0;
    for (; *tables != nullptr; tables++) {
        for (const struct option_spec *spec = *tables; spec->name != nullptr;
             spec++, option_count++) {
            assert(option_count < MAX_OPTION_COUNT);
            help_index = strcmp(spec->name, "help") == 0 ? option_count : help_index;
            specs[option_count] = spec;
            table[option_count] = (struct option){
                .name = spec->name,
                .has_arg = spec->value != nullptr ? required_argument : no_argument,
                .val = FIRST_OPTION_CODE + option_count,
            };
        }
    }

    for (int code; (code = getopt_long(argc, argv, ":h", table, nullptr)) != -1;) {
        if (code == '?' || code == ':')
            return reject_option(table, code, argv[optind - 1], error);
        const int index = code == 'h' ? help_index : code - FIRST_OPTION_CODE;
        assert(index >= 0 && index < option_count);
        if (!store_option(specs[index], optarg, error))
            return false;
    }
    *operands = (struct operands){argv + optind, (size_t)(argc - optind)};
    return true;
}
