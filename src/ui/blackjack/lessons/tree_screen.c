#include "ui/blackjack/lessons/tree_screen.h"

#include "base/macros.h"
#include "games/blackjack/replay/plan_tree.h"
#include "ui/blackjack/lessons/tree_view.h"
#include "ui/terminal/key.h"

enum { ACTION_STEP_FORWARD = ACTION_CUSTOM_BASE, ACTION_STEP_BACK };

/* The rows that one Up or Down moves the focus by. */
constexpr size_t SCROLL_ROW_COUNT = 5;

struct tree_screen_state {
    struct plan_tree tree;
    struct tree_view view;
    size_t step; /* one for each game of the longest plan, then one for each later stage */
    enum section_exit exit;
};

static size_t get_last_step(const struct plan_tree *tree)
{
    const bool has_repeat = tree->repeated_start < tree->solver.deck->count;
    return tree->depth - 1 + (has_repeat ? TREE_STAGE_REUSE : TREE_STAGE_REPEAT);
}

static void seek_step(struct tree_screen_state *state, size_t step)
{
    const struct plan_tree *tree = &state->tree;
    struct tree_view *view = &state->view;
    state->step = step;
    view->depth = MIN(step + 1, tree->depth);
    view->stage = (enum tree_stage)(step + 1 - view->depth);
    view->focus_row = 0;
    for (size_t i = 0; i < tree->edge_count; i++) {
        const struct plan_edge *edge = &tree->edges[i];
        if ((view->stage == TREE_STAGE_GREEDY && edge->is_greedy) ||
            (view->stage == TREE_STAGE_OPTIMAL && edge->is_optimal) ||
            (view->stage >= TREE_STAGE_REPEAT && edge->game.start == tree->repeated_start))
            view->focus_row = edge->row;
    }
}

static void draw_screen(const void *context, struct frame *frame)
{
    const struct tree_screen_state *state = context;
    lesson_screen_append_title(frame, state->tree.solver.deck, &tree_screen);
    tree_view_draw(&state->view, frame);
}

static enum screen_status handle_action(void *context, struct action_request request)
{
    struct tree_screen_state *state = context;
    size_t *focus_row = &state->view.focus_row;
    if (request.action == ACTION_UP) {
        *focus_row -= MIN(*focus_row, SCROLL_ROW_COUNT);
    } else if (request.action == ACTION_DOWN) {
        *focus_row = MIN(*focus_row + SCROLL_ROW_COUNT, state->tree.plan_count - 1);
    } else {
        state->exit = lesson_screen_move_step(&state->step, get_last_step(&state->tree),
                                              request.action == ACTION_STEP_FORWARD);
        seek_step(state, state->step);
    }
    return state->exit == SECTION_EXIT_NONE ? SCREEN_STAY_OPEN : SCREEN_DONE;
}

static const struct key_binding bindings[] = {
    LESSON_STEP_BINDINGS(ACTION_STEP_FORWARD, ACTION_STEP_BACK),
    {.keys = {K_UP, 'k'}, .action = ACTION_UP, .help = "scroll up a tall tree"},
    {.keys = {K_DOWN, 'j'}, .action = ACTION_DOWN, .help = "scroll down a tall tree"},
};

const struct screen tree_screen = {
    .name = "Every plan",
    .back_label = "tree",
    .help_text =
        "A plan is one choice for each game. A box is the number of the card at which a "
        "game starts, and each branch from it is a number of draws, with its result. W is "
        "a win, L a loss and T a tie. In a narrow window, 2W means that drawing 2 wins.\n\n"
        "Boxes with the same number have the same branches, however they were reached. "
        "So the best net from card i, best[i], has to be worked out only once.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
};

enum section_exit tree_screen_show(const struct deck *deck, unsigned rules,
                                   const struct plan_comparison *comparison, bool from_end)
{
    struct tree_screen_state state = {.view = {.tree = &state.tree, .comparison = comparison}};
    if (plan_tree_init(&state.tree, deck, rules, comparison)) {
        seek_step(&state, from_end ? get_last_step(&state.tree) : 0);
        screen_run(&tree_screen, &state);
    } else {
        state.exit = SECTION_EXIT_UNAVAILABLE;
    }
    plan_tree_free(&state.tree);
    return state.exit;
}
