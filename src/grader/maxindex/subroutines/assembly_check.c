#include "grader/maxindex/subroutines/assembly_check.h"

#include "grader/maxindex/rubric_items.h"
#include "mips/instrumentation.h"
#include "mips/lexer.h"

/* The first line that has `label` as an operand, or nullptr. An unused macro is not assembled. */
static const struct mips_line *find_reference(const struct mips_source *source, const char *label)
{
    bool is_assembled = true;
    for (const struct mips_line *line = source->lines; line < source->lines + source->line_count;
         line++) {
        const char *next = line->statement;
        const struct mips_token head = mips_lexer_read_token(&next);
        if (mips_token_matches(head, ".macro"))
            is_assembled = mips_source_uses_macro(source, mips_lexer_read_token(&next));
        else if (mips_token_matches(head, ".eqv") &&
                 mips_token_matches_exactly(mips_lexer_read_token(&next), label))
            return nullptr;
        else if ((is_assembled || !line->is_in_macro) && mips_line_count_operands(line, label) > 0)
            return line;
    }
    return nullptr;
}

static void check_label(const struct mips_source *source, const char *label,
                        struct rubric_item *item)
{
    const struct mips_line *definition = mips_source_find_label(source, label, strlen(label));
    const struct mips_line *line =
        definition != nullptr ? definition : find_reference(source, label);
    if (line == nullptr || (definition != nullptr && definition->is_in_macro))
        return;
    struct failure *failure = rubric_item_fail(item);
    buffer_format(&failure->problem, "It does not assemble %s: ",
                  definition != nullptr ? "with the course's test file" : "on its own");
    mips_line_describe(&failure->problem, line);
    if (definition != nullptr) {
        buffer_format(&failure->problem, " defines %s, which the test file defines too.", label);
        buffer_append(&failure->advice, "Rename the label.");
    } else {
        buffer_format(&failure->problem, " uses %s, which only the test file defines.", label);
        buffer_append(&failure->advice,
                      "Take the array and the score from the argument registers.");
    }
}

static bool has_met_criterion(const struct check_result *result)
{
    for (size_t i = LAB_PLAY_GAME; i < LAB_STACK; i++) {
        if (result->items[i].status == RUBRIC_ITEM_PASS || result->items[i].passed_case_count > 0)
            return true;
    }
    return false;
}

void assembly_check_score_item(const struct mips_source *source, struct check_result *result)
{
    struct rubric_item *item = &result->items[LAB_ASSEMBLES];
    rubric_item_pass_by_default(item);
    struct buffer name = {};
    const char *labels = MIPS_GIVEN_LABELS;
    for (struct mips_token label;
         item->status == RUBRIC_ITEM_PASS &&
         (label = mips_lexer_read_token(&labels)).kind != MIPS_TOKEN_END;) {
        buffer_truncate(&name, 0);
        buffer_append_bytes(&name, label.start, (size_t)label.length);
        check_label(source, name.bytes, item);
    }
    buffer_free(&name);

    for (size_t i = 0; item->status == RUBRIC_ITEM_PASS && i < LAB_GRADED_SUBROUTINE_COUNT; i++) {
        if (mips_has_subroutine(source, lab_subroutines.names[i]))
            continue;
        buffer_format(&rubric_item_fail(item)->problem,
                      "It does not assemble with the course's test file, which calls %s.",
                      lab_subroutines.names[i]);
        item->root_cause = &lab_rubric_items[LAB_PLAY_GAME + i];
    }
    if (item->status == RUBRIC_ITEM_PASS && !has_met_criterion(result)) {
        item->status = RUBRIC_ITEM_SKIP;
        item->root_cause = &lab_rubric_items[LAB_FIND_MAX];
        buffer_append(&item->skip_reason, "The template assembles too, so this counts only once a "
                                          "subroutine meets a criterion.");
    }
}
