#include "ui/blackjack/modes/tutorial_mode.h"

#include "games/blackjack/puzzle/tutorial.h"
#include "storage/autosave.h"
#include "ui/blackjack/modes/play_actions.h"

struct tutorial_context {
    size_t step_index;
    bool has_failed; /* in this step */
};

static const struct tutorial_step *get_step(const struct play_state *play)
{
    return &tutorial_steps[((const struct tutorial_context *)play->context)->step_index];
}

static void append_title(struct buffer *out, const struct play_state *play)
{
    const struct tutorial_context *context = play->context;
    buffer_format(out, "Tutorial %zu of %zu", context->step_index + 1, TUTORIAL_STEP_COUNT);
    if (play->phase != PHASE_NOTICE)
        buffer_format(out, " · %s", get_step(play)->title);
}

static struct play_figures list_figures(const struct play_state *play, size_t game_count)
{
    const size_t required_count = get_step(play)->required_win_count;
    const size_t win_count = plan_tally_first_games(&play->visible->played, game_count).wins;
    return (struct play_figures){
        .items = {{"Your wins", FIGURE_COUNT, (int64_t)win_count, FG_PLAYER, nullptr},
                  {"Goal", FIGURE_COUNT, (int64_t)required_count, FG_OPTIMAL, nullptr}},
        .count = required_count > 1 ? 2 : 0,
    };
}

static void append_introduction(struct buffer *out, const struct play_state *play)
{
    const struct tutorial_context *context = play->context;
    buffer_append(out, context->has_failed ? get_step(play)->advice : get_step(play)->instruction);
    if (context->step_index == 0)
        buffer_format(out, " %s", play->frontend->draw_instruction);
    else if (context->step_index + 1 == TUTORIAL_STEP_COUNT &&
             play->frontend->peek_instruction != nullptr)
        buffer_format(out, " %s", play->frontend->peek_instruction);
}

static void append_feedback(struct buffer *out, const struct play_state *play)
{
    if (tutorial_is_passed(get_step(play), play->visible))
        buffer_format(out, "✓ %s", get_step(play)->conclusion);
    else if (visible_state_is_finished(play->visible))
        buffer_append(out, "✗ Not yet. The same cards are dealt again.");
    else if (play->visible->played.count == 1 && play->visible->played.tally.losses == 1)
        buffer_append(out, "That loss was worth it: look at the next deal.");
}

static void build_notice(struct play_notice *notice, const struct play_state *play)
{
    const struct tutorial_context *context = play->context;
    if (!context->has_failed && !visible_state_has_moves(play->visible))
        buffer_append(&notice->text, get_step(play)->notice);
}

static const struct play_mode tutorial_mode = {
    .help_text = PLAY_HELP_TEXT "Nothing in the tutorial is scored.",
    .has_undo = true,
    .is_skippable = true,
    .append_title = append_title,
    .list_figures = list_figures,
    .append_introduction = append_introduction,
    .append_feedback = append_feedback,
    .build_notice = build_notice,
};

bool tutorial_mode_run(const struct play_frontend *frontend)
{
    for (struct tutorial_context context = {}; context.step_index < TUTORIAL_STEP_COUNT;) {
        const struct tutorial_step *step = &tutorial_steps[context.step_index];
        struct play_state play = {.mode = &tutorial_mode,
                                  .context = &context,
                                  .frontend = frontend,
                                  .session = tutorial_create_session(step)};
        const enum play_exit exit = play_run(&play);
        context.has_failed = !tutorial_is_passed(step, play.visible);
        context.step_index += !context.has_failed;
        play_session_free(play.session);
        if (exit == PLAY_EXIT_LEAVE)
            return false;
        if (exit == PLAY_EXIT_SKIP)
            break;
    }
    const struct score score = tutorial_build_score();
    autosave_store_once(&score);
    return true;
}
