#include "practice/maxindex/stack_topic.h"

#include "base/alloc.h"

static const struct stack_line *get_line(const struct stack_scene *scene, size_t line_number)
{
    return stack_program_get_line(&scene->program, line_number);
}

static void append_listing(struct buffer *out, const struct stack_scene *scene)
{
    for (size_t number = 1; number <= scene->program.line_count; number++) {
        const struct stack_line *line = get_line(scene, number);
        buffer_format(out, "%c %2zu %s", number == scene->state.line_number ? '>' : ' ', number,
                      line->opcode == OPCODE_LABEL ? "" : "    ");
        stack_line_append_text(out, line, ", ");
        buffer_append(out, "\n");
    }
}

/* Appends the size of each frame that is still reserved, from the outermost. */
static void append_frames(struct buffer *out, const struct stack_scene *scene)
{
    const struct stack_state *state = &scene->state;
    for (size_t i = 0; i < state->frame_count; i++)
        buffer_format(out, "%s %zu reserved %ld bytes", i == 0 ? "Line" : ", and line",
                      state->frame_line_numbers[i],
                      -get_line(scene, state->frame_line_numbers[i])->immediate);
    buffer_append(out, ". No other frame is reserved now.");
}

static bool ask_stack_pointer(struct question *question, const struct stack_scene *scene)
{
    const long size = scene->state.stack_size;
    if (size == 0)
        return false;
    question->answer = ANSWER(size);
    buffer_append(&question->prompt, "How many bytes lower is $sp than when main began?");
    append_frames(&question->solution, scene);
    question_add_mistake(question,
                         (struct mistake){ANSWER(size + (long)scene->state.depth * MIPS_WORD_SIZE),
                                          "jal pushes the return address",
                                          "jal only writes $ra. It never moves $sp."});
    question_add_mistake(question,
                         (struct mistake){ANSWER(size / MIPS_WORD_SIZE), "$sp counts words",
                                          "$sp is an address in bytes, and a word takes 4."});
    return true;
}

static void set_line_answer(struct question *question, struct stack_scene *scene, long line_number)
{
    question->answer = ANSWER(line_number);
    scene->answer_number = (size_t)line_number;
    question_add_mistake(question,
                         (struct mistake){ANSWER(line_number - 1), "a call returns to its own jal",
                                          "jal writes the address of the line after it."});
}

static bool ask_return_address(struct question *question, struct stack_scene *scene)
{
    const struct stack_state *state = &scene->state;
    const struct stack_value address = state->registers[REGISTER_RA];
    if (state->depth == 0)
        return false;
    set_line_answer(question, scene, address.number);
    buffer_append(&question->prompt, "Which line does $ra point to?");
    if (get_line(scene, address.writer_number)->opcode == OPCODE_JAL)
        buffer_format(&question->solution, "The jal at line %zu was the last to write $ra.",
                      address.writer_number);
    else
        buffer_format(&question->solution,
                      "Line %zu restored the address that the jal at line %ld wrote.",
                      address.writer_number, address.number - 1);
    question_add_mistake(
        question,
        (struct mistake){ANSWER(state->entry_addresses[state->depth]),
                         "each subroutine has its own $ra",
                         "There is one $ra. Every jal overwrites it, and only an lw restores it."});
    question_add_mistake(question,
                         (struct mistake){ANSWER(state->last_call_address), "only jal changes $ra",
                                          "lw $ra copies the saved address back into $ra."});
    return true;
}

static bool ask_stack_word(struct question *question, struct stack_scene *scene, struct rng *rng)
{
    const struct stack_state *state = &scene->state;
    const long offset =
        MIPS_WORD_SIZE * (long)rng_next_in_range(rng, 0, STACK_PROGRAM_MAX_WORDS - 1);
    if (offset >= state->stack_size || stack_state_get_word(state, offset).writer_number == 0)
        return false;
    const struct stack_value word = stack_state_get_word(state, offset);
    const struct stack_line *store = get_line(scene, word.writer_number);
    const bool is_address = store->register_number == REGISTER_RA;
    if (is_address)
        set_line_answer(question, scene, word.number);
    else
        question->answer = ANSWER(word.number);
    buffer_format(&question->prompt,
                  is_address ? "Which line does the word at %ld($sp) point to?"
                             : "What number is in the word at %ld($sp)?",
                  offset);
    buffer_format(&question->solution, "Line %zu stored it, when %s %s %ld.", word.writer_number,
                  mips_get_register_name(store->register_number),
                  is_address ? "pointed to line" : "held", word.number);
    if (offset > store->immediate)
        buffer_format(&question->solution,
                      " $sp has since gone down by %ld, so its offset has gone up by as much.",
                      offset - store->immediate);
    return question_add_mistake(
        question,
        (struct mistake){ANSWER(state->registers[store->register_number].number),
                         "a stored word follows its register",
                         "sw makes a copy. The word keeps it when the register changes."});
}

static bool try_generate(struct question *question, struct rng *rng, enum difficulty difficulty)
{
    struct stack_scene *scene = question->scene = alloc_zeroed(1, sizeof *scene);
    scene->program = stack_program_generate(rng);
    const size_t line_number = rng_next_in_range(rng, 1, scene->program.line_count);
    if (get_line(scene, line_number)->opcode == OPCODE_LABEL)
        return false;
    scene->state = stack_program_run_to_line(&scene->program, line_number);
    append_listing(&question->facts, scene);
    buffer_format(&question->prompt, "main runs until line %zu has run once. ", line_number);
    return difficulty == DIFFICULTY_EASY     ? ask_stack_pointer(question, scene)
           : difficulty == DIFFICULTY_MEDIUM ? ask_return_address(question, scene)
                                             : ask_stack_word(question, scene, rng);
}

const struct practice_topic stack_topic = {
    .name = "stack",
    .title = "$ra and the stack",
    .rules = "A $name is a register. li and addi set the first one named. jal jumps to a label, "
             "and puts the next line's address in $ra; jr $ra jumps there. sw $ra, 4($sp) copies "
             "$ra to the address $sp + 4, and lw copies it back.",
    .answer_format = "one number",
    .min_number_count = 1,
    .max_number_count = 1,
    .min_picture_height = STACK_PROGRAM_MAX_LINES / STACK_PROGRAM_SUBROUTINE_COUNT,
    .try_generate = try_generate,
};
