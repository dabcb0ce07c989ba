#include "ui/blackjack/dialogs/rules_screen.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/macros.h"
#include "grader/blackjack/diagnosis/known_bugs.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

constexpr int ACTION_RESET = ACTION_CUSTOM_BASE;

struct rules_form {
    struct policy *policy;
    size_t selected_index;
};

/* Lists the variants of `kind`, which are contiguous in the variant table. Returns whether their
 * descriptions fit. */
static bool draw_variant_list(struct rect area, const struct rules_form *form,
                              enum variant_kind kind)
{
    static const char *const checkboxes[][2] = {
        [VARIANT_STRATEGY] = {"( )", "(●)"},
        [VARIANT_RULE] = {"[ ]", "[x]"},
    };
    struct list_entry *entries = alloc_zeroed(variant_count, sizeof *entries);
    struct list list = {.entries = entries,
                        .first_click_value = kind == VARIANT_RULE ? STRATEGY_COUNT : 0};
    for (size_t i = 0; i < variant_count; i++) {
        if (variants[i].kind == kind)
            entries[list.count++] = (struct list_entry){
                .marker = checkboxes[kind][policy_has_variant(*form->policy, &variants[i]) ? 1 : 0],
                .name = variant_get_label(&variants[i]),
                .detail = variants[i].description,
            };
    }
    list.selected_index = form->selected_index >= list.first_click_value
                              ? form->selected_index - list.first_click_value
                              : SIZE_MAX;
    const bool has_details = list_draw(
        panel_draw_titled(area, kind == VARIANT_RULE ? "House rules" : "Strategy"), &list);
    free(entries);
    return has_details;
}

/* Lays out both panels with the most rows per entry that fit, so that they are spaced alike. */
static void compute_panels(struct rect area, struct rect *strategy_area, struct rect *rule_area)
{
    /* The rows and columns of one entry: compact and spaced, in plain and then in big text. */
    static const struct extent entry_extents[] = {{1, 78}, {2, 84}, {3, 130}, {4, 130}};
    const int border_height = panel_measure((struct extent){}).height;
    const int entry_count = (int)variant_count;
    const struct rect entry_limit = {.height = (area.height - 2 * border_height - 1) / entry_count,
                                     .width = MAX(area.width, entry_extents[1].width)};
    const struct extent entry =
        entry_extents[layout_choose_variant(entry_limit, SIZE_VARIANTS(entry_extents))];
    LAYOUT_ROWS(rect_centre(area, area.height, entry.width),
                {strategy_area, .min = border_height + entry.height * STRATEGY_COUNT}, {.max = 1},
                {rule_area, .min = border_height + entry.height * (entry_count - STRATEGY_COUNT)});
}

static void draw_screen(const void *state, struct frame *frame)
{
    const struct rules_form *form = state;
    buffer_append(&frame->title, "Blackjack · Strategy and rules");
    struct rect strategy_area, rule_area;
    compute_panels(panel_draw_table(&frame->body, frame->body.height), &strategy_area, &rule_area);
    draw_variant_list(strategy_area, form, VARIANT_STRATEGY);
    const bool has_details = draw_variant_list(rule_area, form, VARIANT_RULE);

    const struct variant *selected_variant = &variants[form->selected_index];
    const struct known_bug *known_bug = known_bug_find(selected_variant->name);
    if (!has_details || known_bug == nullptr)
        buffer_format(&frame->caption, "%s: %s.", variant_get_label(selected_variant),
                      selected_variant->description);
    else
        buffer_format(&frame->caption, "The assignment says otherwise. %s", known_bug->correction);
}

static void select_variant(struct policy *policy, const struct variant *variant)
{
    if (variant->kind == VARIANT_RULE)
        policy->rules ^= variant->rule;
    else
        policy->strategy = variant->strategy;
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    struct rules_form *form = state;
    selection_move(&form->selected_index, variant_count, request);
    if (selection_is_open_request(form->selected_index, request))
        select_variant(form->policy, &variants[form->selected_index]);
    if (request.action == ACTION_RESET)
        *form->policy = POLICY_CONTEST;
    return SCREEN_STAY_OPEN;
}

static const struct key_binding bindings[] = {
    SELECTION_BINDINGS("choose"),
    {.keys = {K_ENTER, ' '},
     .action = ACTION_OPEN,
     .bar = "tick",
     .help = "pick the strategy, or turn the rule on or off"},
    {.keys = {'x'},
     .action = ACTION_RESET,
     .bar = "reset",
     .help = "go back to greedy play and the usual rules"},
};

const struct screen rules_screen = {
    .name = "Strategy and rules",
    .back_label = "rules",
    .help_text = "These are house rules to experiment with, and also the usual ways to misread the "
                 "assignment. The deck is solved again when you go back to the table.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
};

void rules_screen_show(struct policy *policy)
{
    screen_run(&rules_screen, &(struct rules_form){.policy = policy});
}
