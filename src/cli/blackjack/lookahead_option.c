#include "cli/blackjack/lookahead_option.h"

#include "base/parse/scanner.h"
#include "cli/options.h"
#include "games/blackjack/play/visible_state.h"

bool lookahead_option_parse(const char *text, void *target, struct error *error)
{
    static const struct option_spec number_spec = {.name = "sight", .high = LOOKAHEAD_ALL};
    struct number_option *lookahead = target;
    const struct token token = scanner_parse_single_token(text);
    *lookahead =
        (struct number_option){true, token_is_word(&token, "all") ? LOOKAHEAD_ALL : LOOKAHEAD_NONE};
    return token_is_word(&token, "all") || token_is_word(&token, "none") ||
           option_parse_number(&number_spec, "all, or ", text, &lookahead->value, error);
}

void lookahead_option_list_names(struct buffer *out)
{
    option_append_help_entry(out, "all", "every card is face up");
}
