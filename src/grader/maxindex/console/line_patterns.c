#include "grader/maxindex/console/line_patterns.h"

#include <stdlib.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "grader/text_diff.h"

/* In bytes: twenty times the output of the longest game. The rest is ignored. */
constexpr size_t MAX_OUTPUT_LENGTH = 1 << 16;
constexpr size_t MAX_LETTERS_PER_ROW = 10;

#define GUESS_RULE "A guess is right when it is the index of the largest value."
#define OPTIONS_RULE "The options come before each turn, and never after GAME OVER."

const struct line_spec line_specs[LAB_LINE_KIND_COUNT] = {
    [LINE_WELCOME] = {"welcome", .owner = LAB_QUIT},
    [LINE_GOAL] = {"inthisgameyouwillguesstheindexofthemaximumvalueinanarray", .owner = LAB_QUIT},
    [LINE_INDICES] =
        {"validindicesforthisarrayare##", .owner = LAB_QUIT,
         .number_rule = "The valid indices run from 0 to one less than the array's present size."},
    [LINE_OPTIONS] = {"whatwouldyouliketodoselectanumber##", .owner = LAB_QUIT,
                      .rule = OPTIONS_RULE},
    [LINE_OPTION_BET] = {"#makeabet", .owner = LAB_QUIT},
    [LINE_OPTION_CHEAT] = {"#cheatshowmethearray", .owner = LAB_QUIT},
    [LINE_OPTION_QUIT] = {"#quitbeforeiloseeverything", .owner = LAB_QUIT},
    [LINE_MAKE_A_BET] = {"makeabet", .owner = LAB_BET,
                         .rule = "A bet follows option 1, and no other option."},
    [LINE_WORTH] = {"youcurrentlyhave#points", .owner = LAB_BET,
                    .number_rule = "This is the score as the last bet left it."},
    [LINE_HOW_MANY] = {"howmanypointswouldyouliketobet", .owner = LAB_BET},
    [LINE_SORRY] =
        {"sorryyourbetexceedsyourcurrentworth", .owner = LAB_BET_TOO_LARGE,
         .rule = "A bet is refused, and asked for again, when it is above the score. A bet of "
                 "the whole score is accepted."},
    [LINE_WHICH] = {"whichindexdoyoubelievecontainsthemaximumvalue", .owner = LAB_BET},
    [LINE_RIGHT] = {"scoreindex#hasthemaximumvalueinthearray", .owner = LAB_SCORE,
                    .rule = GUESS_RULE, .number_rule = "This is the index that was guessed."},
    [LINE_EARNED] = {"youearned#points", .owner = LAB_SCORE,
                     .number_rule = "The amount earned is the bet."},
    [LINE_REMOVED] = {"thisvaluehasbeenremovedfromthearray", .owner = LAB_REMOVAL},
    [LINE_WRONG] = {"yourguessisincorrectthemaximumvalueisnotinindex#", .owner = LAB_SCORE,
                    .rule = GUESS_RULE, .number_rule = "This is the index that was guessed."},
    [LINE_FORFEITED] = {"youlost#points", .owner = LAB_SCORE,
                        .number_rule = "The amount lost is the bet."},
    [LINE_CURRENT_SCORE] = {"currentscore", .owner = LAB_SCORE},
    [LINE_POINTS] =
        {"#pts", LAB_SCORE,
         .number_rule =
             "A wrong guess subtracts the bet, a right one adds it, and the score carries over."},
    [LINE_CHEATER] = {"cheater", .owner = LAB_LISTING,
                      .rule = "The listing follows option 2, and no other option."},
    [LINE_WON] = {"youvewonhooray", .owner = LAB_WIN,
                  .rule = "The game is won when every value has been found, and not before, "
                          "whatever the score."},
    [LINE_LOST] = {"youvelost", .owner = LAB_LOSS,
                   .rule = "The game is lost when the score reaches 0, and not before."},
    [LINE_GAME_OVER] =
        {"gameover", .owner = LAB_QUIT,
         .rule = "GAME OVER follows option 3, a win or a loss, and then the program exits."},
    [LINE_ROW] =
        {"##", .owner = LAB_LISTING, .rule = "The listing has one row for each value in the array.",
         .number_rule =
             "A row is an index, from 0, and its value. A value that has been found is -1, or "
             "is gone."},
};

unsigned line_specs_get_owned_set(enum lab_item item)
{
    unsigned lines = 0;
    for (enum lab_line line = 0; line < LAB_LINE_KIND_COUNT; line++)
        lines |= line_specs[line].owner == item ? LINE_SET(line) : 0;
    return lines;
}

/* Letters are matched across tokens, so that spacing and apostrophes do not matter. */
static bool match_pattern(const struct output_tokens *tokens, struct parsed_line *line)
{
    size_t number_count = 0;
    line->end_token = line->first_token;
    for (const char *pattern = line_specs[line->kind].pattern; *pattern != '\0';
         line->end_token++) {
        if (line->end_token == tokens->count)
            return false;
        const struct output_token *token = &tokens->items[line->end_token];
        if (token->is_number
                ? *pattern != '#'
                : strncasecmp(pattern, tokens->text.bytes + token->start, token->length) != 0)
            return false;
        if (token->is_number)
            line->numbers[number_count++] = token->value;
        pattern += token->is_number ? 1 : token->length;
    }
    return true;
}

/* Two numbers are a row only on a line with few letters, such as "index 0 = 44". */
static bool is_listing_row(const struct output_tokens *tokens, const struct parsed_line *line)
{
    constexpr size_t CONTEXT_TOKEN_COUNT = 12; /* on each side */
    size_t letter_count = 0;
    for (size_t i = line->first_token - MIN(line->first_token, CONTEXT_TOKEN_COUNT);
         i < MIN(line->end_token + CONTEXT_TOKEN_COUNT, tokens->count); i++) {
        if (!tokens->items[i].is_number &&
            tokens->items[i].line == tokens->items[line->first_token].line)
            letter_count += tokens->items[i].length;
    }
    return letter_count <= MAX_LETTERS_PER_ROW;
}

static bool parse_line(const struct output_tokens *tokens, struct parsed_line *line)
{
    for (line->kind = 0; line->kind < LAB_LINE_KIND_COUNT; line->kind++) {
        line->numbers[0] = line->numbers[1] = 0;
        if (!match_pattern(tokens, line))
            continue;
        /* An echoed 1 and the heading below it have the same tokens as the first option. */
        const bool is_on_one_line =
            tokens->items[line->first_token].line == tokens->items[line->end_token - 1].line;
        if ((line->kind == LINE_OPTION_BET || line->kind == LINE_ROW) && !is_on_one_line)
            continue;
        if (line->kind == LINE_INDICES || line->kind == LINE_OPTIONS) /* "0 -5" is a range */
            line->numbers[1] = llabs(line->numbers[1]);
        return line->kind != LINE_ROW || is_listing_row(tokens, line);
    }
    return false;
}

struct parsed_lines parsed_lines_parse(const struct buffer *output)
{
    struct parsed_lines lines = {
        .tokens = output_tokens_split(
            (struct span){buffer_get_text(output), MIN(output->length, MAX_OUTPUT_LENGTH)})};
    for (struct parsed_line line = {}; line.first_token < lines.tokens.count;) {
        if (!parse_line(&lines.tokens, &line)) {
            line.first_token++;
            continue;
        }
        lines.items = alloc_grow(lines.items, &lines.capacity, lines.count + 1, sizeof line);
        lines.items[lines.count++] = line;
        line.first_token = line.end_token;
    }
    return lines;
}

void parsed_lines_free(struct parsed_lines *lines)
{
    output_tokens_free(&lines->tokens);
    free(lines->items);
}

bool parsed_lines_contain(const struct parsed_lines *lines, enum lab_line kind)
{
    for (size_t i = 0; i < lines->count; i++) {
        if (lines->items[i].kind == kind)
            return true;
    }
    return false;
}

bool parsed_line_equals(const struct parsed_line *a, const struct parsed_line *b)
{
    return a->kind == b->kind && a->numbers[0] == b->numbers[0] && a->numbers[1] == b->numbers[1];
}
