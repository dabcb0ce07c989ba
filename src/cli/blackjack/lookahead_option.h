/* The --sight option, which sets the lookahead: the number of visible upcoming cards. */
#ifndef CLI_BLACKJACK_LOOKAHEAD_OPTION_H
#define CLI_BLACKJACK_LOOKAHEAD_OPTION_H

#include "base/buffer.h"
#include "base/error.h"

#define LOOKAHEAD_OPTION(destination, help_text)                                                   \
    {.name = "sight",                                                                              \
     .value = "N|all",                                                                             \
     .help = (help_text),                                                                          \
     .read = lookahead_option_parse,                                                               \
     .target = (destination),                                                                      \
     .list_names = lookahead_option_list_names}

/* `target` is a struct number_option. */
[[nodiscard]] bool lookahead_option_parse(const char *text, void *target, struct error *error);
void lookahead_option_list_names(struct buffer *out);

#endif
