/* Command-line option parsing. One table of option_spec drives both the parser and the help. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

/* The value of an integer option. */
struct number_option {
    bool is_given;
    uint64_t value;
};

struct option_spec {
    const char *name;
    const char *value; /* the placeholder in the help; nullptr if there is no value */
    const char *help;

    /* The destination: set exactly one of these four. */
    bool *flag;
    const char **text; /* an error if repeated, since a value would be lost */
    struct number_option *number;
    bool (*read)(const char *text, void *target, struct error *error);

    void *target; /* for `read` */
    uint64_t low; /* the range of `number` */
    uint64_t high;

    /* Appends a help entry for each named value. May be nullptr. */
    void (*list_names)(struct buffer *out);
};

/* The non-option arguments of a command line. */
struct operands {
    char **values; /* nullptr-terminated */
    size_t count;
};

/* `tables` is nullptr-terminated, and each table ends with a row that has no name. */
[[nodiscard]] bool options_parse(int argc, char *argv[], const struct option_spec *const tables[],
                                 struct operands *operands, struct error *error);

/* Parses an integer in the range of `spec`. `alternatives` lists other values for the error. */
[[nodiscard]] bool option_parse_number(const struct option_spec *spec, const char *alternatives,
                                       const char *text, uint64_t *number, struct error *error);

/* `target` is a number_option. A word is hashed in NFC, without spaces, with ASCII lowercased. */
[[nodiscard]] bool option_parse_seed(const char *text, void *target, struct error *error);

uint64_t option_get_or_default(struct number_option option, uint64_t default_value);

/* Appends one line of a two-column list in the help. */
void option_append_help_entry(struct buffer *out, const char *term, const char *description);

#define SEED_OPTION(destination)                                                                   \
    {.name = "seed",                                                                               \
     .value = "N|WORD",                                                                            \
     .help = "the same seed always gives the same game",                                           \
     .read = option_parse_seed,                                                                    \
     .target = (destination)}

#endif
