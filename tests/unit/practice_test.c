/* Each topic's questions, checked against a model that reads only their text. */

#include <stdlib.h>

#include "practice/session.h"
#include "support/runner.h"

constexpr uint64_t SEED_COUNT = 40;

/* Reads the ranks or numbers that follow `label` on its line, up to the first other word. */
static size_t read_values(const struct buffer *text, const char *label, int values[static 16])
{
    const char *next = strstr(text->bytes, label) + strlen(label);
    size_t count = 0;
    while (next += strspn(next, " "),
           *next != '\0' && strchr("AJQK0123456789-", *next) != nullptr) {
        values[count++] = *next == 'A' ? 1 : *next > '9' ? 10 : (int)strtol(next, nullptr, 10);
        next += strcspn(next, " .\n");
    }
    return count;
}

static int read_value(const struct buffer *text, const char *label)
{
    int values[16] = {};
    read_values(text, label, values);
    return values[0];
}

struct model_hand {
    int sum;
    bool has_ace;
};

static void add_card(struct model_hand *hand, int value)
{
    hand->sum += value;
    hand->has_ace |= value == 1;
}

static int get_total(struct model_hand hand)
{
    return hand.has_ace && hand.sum <= 11 ? hand.sum + 10 : hand.sum;
}

static struct answer solve_totals(const struct question *question)
{
    int values[16] = {};
    struct model_hand hand = {};
    for (size_t i = 0, count = read_values(&question->facts, "Hand:", values); i < count; i++)
        add_card(&hand, values[i]);
    return ANSWER(get_total(hand));
}

static struct answer solve_house(const struct question *question)
{
    int values[16] = {};
    struct model_hand hand = {};
    add_card(&hand, read_value(&question->prompt, "holds"));
    add_card(&hand, read_value(&question->prompt, " and"));
    read_values(&question->facts, "cards:", values);
    for (size_t i = 0; get_total(hand) < 17; i++)
        add_card(&hand, values[i]);
    return ANSWER(get_total(hand));
}

struct model_game {
    int result;
    int end;
    bool is_bust;
};

static struct model_game play_game(const int cards[static 12], int start, int draws)
{
    struct model_hand hands[2] = {};
    int next = start;
    for (; next < start + 4; next++)
        add_card(&hands[(next - start) % 2], cards[next % 12]);
    for (int i = 0; i < draws; i++)
        add_card(&hands[0], cards[next++ % 12]);
    while (get_total(hands[1]) < 17)
        add_card(&hands[1], cards[next++ % 12]);
    const int you = hands[0].sum > 21 ? 0 : get_total(hands[0]);
    const int house = hands[1].sum > 21 ? 0 : get_total(hands[1]);
    return (struct model_game){(you > house) - (you < house), next, you == 0};
}

static struct answer solve_draws(const struct question *question)
{
    int you[16] = {};
    int house[16] = {};
    int cards[20] = {};
    read_values(&question->facts, "You:", you);
    read_values(&question->facts, "house:", house);
    read_values(&question->facts, "cards:", cards + 4);
    memcpy(cards, (int[]){you[0], house[0], you[1], house[1]}, 4 * sizeof *cards);
    int best = 0;
    for (int draws = 1; !play_game(cards, 0, draws - 1).is_bust; draws++) {
        if (play_game(cards, 0, draws).result > play_game(cards, 0, best).result)
            best = draws;
    }
    return ANSWER(best);
}

static struct answer solve_next_game(const struct question *question)
{
    int cards[16] = {};
    read_values(&question->facts, "Card", cards);
    const int end = play_game(cards, read_value(&question->prompt, "at card") - 1,
                              read_value(&question->prompt, "draw"))
                        .end;
    return ANSWER(end < 12 ? end + 1 : 0);
}

static long find_best_net(const int cards[static 12], int start)
{
    long best = start < 12 ? -12 : 0;
    struct model_game game = {};
    for (int draws = 0; start < 12 && !game.is_bust; draws++) {
        game = play_game(cards, start, draws);
        const long net = game.result + find_best_net(cards, game.end);
        best = MAX(best, net);
    }
    return best;
}

static struct answer solve_table(const struct question *question)
{
    int cards[16] = {};
    read_values(&question->facts, "Card", cards);
    return ANSWER(find_best_net(cards, read_value(&question->prompt, "at card") - 1));
}

static int find_max_index(const int *values, int count)
{
    int max_index = 0;
    for (int i = 1; i < count; i++)
        max_index = values[i] > values[max_index] ? i : max_index;
    return max_index;
}

static struct answer solve_find_max(const struct question *question)
{
    int values[16] = {};
    read_values(&question->facts, "Value", values);
    const int index = find_max_index(values, read_value(&question->prompt, "after"));
    return ANSWER(index, values[index]);
}

static struct answer solve_bets(const struct question *question)
{
    int values[16] = {};
    int count = (int)read_values(&question->facts, "Value", values);
    const int index = read_value(&question->prompt, "on index");
    if (index < 0 || index >= count)
        return (struct answer){};
    const bool is_right = index == find_max_index(values, count);
    if (is_right && strstr(question->prompt.bytes, "\"mark\"") != nullptr)
        values[index] = -1;
    else if (is_right && strstr(question->prompt.bytes, "\"swap\"") != nullptr)
        values[index] = values[--count];
    else if (is_right)
        memmove(values + index, values + index + 1, (size_t)(--count - index) * sizeof *values);
    struct answer answer = ANSWER(read_value(&question->prompt, "have") +
                                  (is_right ? 1 : -1) * read_value(&question->prompt, "bet"));
    for (int i = 0; i < count; i++)
        answer.numbers[answer.count++] = values[i];
    return answer;
}

constexpr int MODEL_MAX_LINES = 32;
constexpr int MODEL_STACK_TOP = 64;

/* Each line of a listing, without its marker, its number and its indentation. */
struct model_program {
    const char *lines[MODEL_MAX_LINES];
};

static struct model_program read_program(const char *listing)
{
    struct model_program program;
    for (int number = 0; number < MODEL_MAX_LINES; number++)
        program.lines[number] = "";
    for (const char *next = listing; *next != '\0'; next = strchr(next, '\n') + 1) {
        char *text;
        const long number = strtol(next + 1, &text, 10);
        program.lines[number] = text + strspn(text, " ");
    }
    return program;
}

static bool has_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static int find_call_target(const struct model_program *program, const char *label)
{
    const size_t length = strcspn(label, "\n");
    for (int number = 1; number < MODEL_MAX_LINES; number++) {
        const char *line = program->lines[number];
        if (strncmp(line, label, length) == 0 && line[length] == ':')
            return number;
    }
    abort();
}

static long *get_word(long memory[static MODEL_STACK_TOP], long address)
{
    if (address < 0 || address >= MODEL_STACK_TOP)
        abort();
    return &memory[address];
}

static struct answer solve_stack(const struct question *question)
{
    const struct model_program program = read_program(question->facts.bytes);
    const int last_number = read_value(&question->prompt, "until line");
    long memory[MODEL_STACK_TOP] = {};
    long sp = MODEL_STACK_TOP, ra = 0, s0 = 0;
    for (long number = 0, next_number = 1; number != last_number;) {
        const char *line = program.lines[number = next_number++];
        const char *comma = strpbrk(line, ",\n");
        long *operand = strncmp(line + 2, " $ra", 4) == 0 ? &ra : &s0;
        if (has_prefix(line, "addi $sp, $sp,"))
            sp += strtol(line + strlen("addi $sp, $sp,"), nullptr, 10);
        else if (has_prefix(line, "li $s0"))
            s0 = strtol(comma + 1, nullptr, 10);
        else if (has_prefix(line, "sw "))
            *get_word(memory, sp + strtol(comma + 1, nullptr, 10)) = *operand;
        else if (has_prefix(line, "lw "))
            *operand = *get_word(memory, sp + strtol(comma + 1, nullptr, 10));
        else if (has_prefix(line, "jr $ra"))
            next_number = ra;
        if (has_prefix(line, "jal ")) {
            ra = next_number;
            next_number = find_call_target(&program, line + strlen("jal "));
        }
    }
    if (strstr(question->prompt.bytes, "word at") != nullptr)
        return ANSWER(*get_word(memory, sp + read_value(&question->prompt, "word at")));
    return ANSWER(strstr(question->prompt.bytes, "How many bytes") != nullptr ? MODEL_STACK_TOP - sp
                                                                              : ra);
}

/* In the order of `practice_topics`. */
static const struct {
    struct answer (*solve)(const struct question *question);
    const char *trap_cause; /* a mistake that some trap must expose */
} topic_cases[PRACTICE_TOPIC_COUNT] = {
    {solve_totals, "fixed at 11 or 1"},
    {solve_house, "soft 17"},
    {solve_draws, "your bust loses"},
    {solve_next_game, "after the deck is reused"},
    {solve_table, "the best result of this game"},
    {solve_find_max, "a removed value"},
    {solve_bets, "move down"},
    {solve_stack, "follows its register"},
};

START_TEST(answer_follows_from_the_text)
{
    bool has_trap = false;
    for (uint64_t index = 0; index < DIFFICULTY_COUNT * SEED_COUNT; index++) {
        const enum difficulty difficulty = (enum difficulty)(index % DIFFICULTY_COUNT);
        struct question question = question_generate(practice_topics[_i], 7, index, difficulty);
        ck_assert_msg(answer_equals(topic_cases[_i].solve(&question), question.answer), "%s%s",
                      question.facts.bytes, question.prompt.bytes);
        ck_assert_ptr_null(question_find_mistake(&question, question.answer));
        for (size_t i = 0; difficulty == DIFFICULTY_TRAP && i < question.mistake_count; i++)
            has_trap |= strstr(question.mistakes[i].cause, topic_cases[_i].trap_cause) != nullptr;
        question_free(&question);
    }
    ck_assert(has_trap);
}

START_TEST(blackjack_rules_give_the_card_values)
{
    static const char *const names[] = {"totals", "house", "draws", "next-game", "table"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ASSERT_CONTAINS(practice_find_topic(names[i])->rules, "J, Q and K count 10");
        ASSERT_CONTAINS(practice_find_topic(names[i])->rules, "counts 11");
    }
}

START_TEST(stack_questions_do_not_repeat)
{
    struct question questions[SEED_COUNT];
    for (size_t index = 0; index < SEED_COUNT; index++) {
        questions[index] =
            question_generate(practice_find_topic("stack"), 1, index, DIFFICULTY_TRAP);
        for (size_t earlier = 0; earlier < index; earlier++)
            ck_assert_str_ne(questions[index].facts.bytes, questions[earlier].facts.bytes);
    }
    for (size_t index = 0; index < SEED_COUNT; index++)
        question_free(&questions[index]);
}

static const struct {
    const char *text;
    bool is_valid;
} answer_cases[] = {
    {"3 84", true}, {" [3, +84]\r", true}, {"3", false},    {"3 84 1", false},
    {"", false},    {"3 8x", false},       {"3-84", false}, {"3 99999999999999999999", false},
};

START_TEST(answer_is_parsed_or_refused)
{
    struct answer answer;
    struct error error;
    const bool is_valid =
        answer_parse(practice_find_topic("find-max"), answer_cases[_i].text, &answer, &error);
    ck_assert(is_valid == answer_cases[_i].is_valid);
    if (is_valid)
        ck_assert(answer_equals(answer, ANSWER(3, 84)));
    else
        ASSERT_CONTAINS(error.cause, "two numbers");
}

void add_tests(void)
{
    ADD_TABLE_TEST(answer_follows_from_the_text, topic_cases);
    ADD_TEST(blackjack_rules_give_the_card_values);
    ADD_TEST(stack_questions_do_not_repeat);
    ADD_TABLE_TEST(answer_is_parsed_or_refused, answer_cases);
}
