#include "ui/blackjack/play/result_screen.h"

#include <stdint.h>

#include "base/buffer.h"
#include "ui/blackjack/best_plan_replay.h"
#include "ui/blackjack/modes/play_actions.h"
#include "ui/blackjack/play/play_view.h"
#include "ui/blackjack/review/review_screen.h"
#include "ui/blackjack/review/survival_review_screen.h"
#include "ui/blackjack/widgets/deck_strip.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/terminal/key.h"
#include "ui/widgets/autosave.h"
#include "ui/widgets/ending.h"

enum {
    ACTION_WATCH = ACTION_CUSTOM_BASE,
    ACTION_REVIEW,
    ACTION_RETRY,
    ACTION_UNDO,
    ACTION_NEXT,
    ACTION_DEAL_AGAIN,
};

struct result_state {
    struct play_state *play;
    struct play_result result;
    enum play_exit exit;
};

/* The sizes at which all the figures fit side by side. Fills `extents`. */
static struct size_variants get_figure_variants(const struct play_figures *figures,
                                                struct extent extents[static TEXT_SIZE_COUNT])
{
    const struct size_variants sizes = ending_get_figure_variants(
        (struct ending_figure){.label = "", .value = 88, .shows_plus_sign = true}, extents);
    for (size_t i = 0; i < sizes.count; i++)
        extents[i].width *= (int)figures->count;
    return sizes;
}

/* `area` ends with one row for the tallies. */
static void draw_figures(struct rect area, const struct play_figures *figures)
{
    constexpr int MIN_COLUMN_WIDTH = 26;
    constexpr int COLUMNS_PER_ROW = 4;
    const int count = (int)figures->count;
    const int width = MIN(area.width / count, MAX(MIN_COLUMN_WIDTH, COLUMNS_PER_ROW * area.height));
    area = rect_centre(area, area.height, width * count);
    for (const struct play_figure *figure = figures->items; figure < figures->items + count;
         figure++) {
        struct rect column = rect_cut_left(&area, width);
        const struct rect tally_row = rect_cut_bottom(&column, 1);
        if (figure->plan != nullptr)
            canvas_draw_centred(tally_row, 0, FG_FAINT, "won %zu, lost %zu",
                                figure->plan->tally.wins, figure->plan->tally.losses);
        ending_draw_figure(column, (struct ending_figure){figure->label, figure->value,
                                                          figure->kind == FIGURE_NET, nullptr,
                                                          figure->text_style});
    }
}

/* The deck, with a row of brackets for each figure that is the net of a plan. Fills `plans`. */
static struct deck_strip build_strip(const struct result_state *state,
                                     struct deck_strip_plan plans[static PLAY_MAX_FIGURES])
{
    const struct play_figures *figures = &state->result.figures;
    struct deck_strip strip = {&state->play->visible->deck, .plans = plans};
    for (size_t i = 0; i < figures->count; i++) {
        if (figures->items[i].kind == FIGURE_NET && figures->items[i].plan != nullptr)
            plans[strip.plan_count++] =
                (struct deck_strip_plan){figures->items[i].label, figures->items[i].plan, SIZE_MAX};
    }
    return strip;
}

static void draw_ending(struct rect area, const struct result_state *state)
{
    const struct play_result *result = &state->result;
    struct deck_strip_plan plans[PLAY_MAX_FIGURES];
    const struct deck_strip strip = build_strip(state, plans);
    struct extent banner_extents[TEXT_SIZE_COUNT], figure_extents[TEXT_SIZE_COUNT];
    struct extent star_extents[STAR_SIZE_COUNT], strip_extents[DECK_STRIP_SIZE_COUNT];
    const struct size_variants banner_sizes =
        ending_get_banner_variants(result->banner, banner_extents);
    const struct size_variants figure_sizes = get_figure_variants(&result->figures, figure_extents);
    const struct size_variants star_sizes =
        state->play->mode->has_stars ? ending_get_star_variants(STARS_THREE, star_extents)
                                     : (struct size_variants){};
    const struct size_variants strip_sizes = strip.plan_count > 0
                                                 ? deck_strip_get_variants(&strip, strip_extents)
                                                 : (struct size_variants){};
    struct rect banner_area, star_area, summary_row, figure_area, tally_row, strip_area;
    LAYOUT_ROWS(area, {.min = 1, .max = 3},
                {&banner_area, .variants = banner_sizes,
                 .preferred = banner_extents[TEXT_SMALL].height, .weight = 2},
                {.preferred = 1},
                {&star_area, .variants = star_sizes,
                 .preferred = star_sizes.count > 0 ? star_extents[1].height : 0, .weight = 2},
                {.preferred = star_sizes.count > 0}, {&summary_row, .min = 1}, {.min = 1, .max = 2},
                {&figure_area, .variants = figure_sizes,
                 .preferred = figure_extents[TEXT_SMALL].height, .weight = 2},
                {&tally_row, .min = 1}, {.min = 1, .max = 2},
                {&strip_area, .variants = strip_sizes, .weight = 2, .drop_priority = 1},
                {.max = 2});
    ending_draw_banner(banner_area, result->kind, result->banner);
    ending_draw_stars(star_area, (int)result->stars, STARS_THREE);
    canvas_draw_centred(summary_row, 0, STYLE_HEADING, "%s", result->summary.bytes);
    figure_area.height += tally_row.height;
    draw_figures(figure_area, &result->figures);
    deck_strip_draw(strip_area, &strip);
}

static void draw_screen(const void *context, struct frame *frame)
{
    const struct result_state *state = context;
    const struct play_state *play = state->play;
    play->mode->append_title(&frame->title, play);
    buffer_append(&frame->status,
                  play->mode->has_stars ? star_rating_get_text(state->result.stars) : "result");
    play_view_append_status(frame, play);
    buffer_append(&frame->caption, buffer_get_text(&state->result.caption));
    frame->warning = autosave_ui_get_score_warning();
    play_view_fit_caption(frame);
    canvas_fill(frame->body, BG_TABLE);
    draw_ending(frame_get_content_area(frame->body), state);
}

static void update_result(void *context)
{
    struct result_state *state = context;
    play_result_free(&state->result);
    state->play->mode->build_result(&state->result, state->play);
}

static bool is_action_possible(const struct result_state *state, int action)
{
    const struct play_mode *mode = state->play->mode;
    switch (action) {
    case ACTION_WATCH:
        return mode->has_hints && !mode->has_stars;
    case ACTION_RETRY:
        return mode->has_undo;
    case ACTION_UNDO:
        return mode->has_stars;
    case ACTION_DEAL_AGAIN:
        return state->result.can_deal_again;
    default:
        return true;
    }
}

static bool is_action_available(const void *context, int action)
{
    const struct result_state *state = context;
    if (action == ACTION_OPEN || action == ACTION_NEXT)
        return (action == ACTION_NEXT) == state->result.needs_retry;
    if ((action == ACTION_RETRY || action == ACTION_UNDO) && state->result.stars >= STARS_TWO)
        return false;
    return is_action_possible(state, action);
}

static void show_review(struct play_state *play)
{
    size_t game_index;
    if (play->visible->is_endless)
        survival_review_screen_show(play->visible);
    else if (review_screen_show(&play->evaluator, &play->opponent_plan, &game_index))
        play_rewind(play, game_index);
}

static enum screen_status handle_action(void *context, struct action_request request)
{
    struct result_state *state = context;
    struct play_state *play = state->play;
    int action = request.action;
    if (action == ACTION_OPEN)
        action = state->result.needs_retry ? ACTION_RETRY : ACTION_NEXT;
    if (!is_action_possible(state, action))
        screen_show_message(FG_PLAIN, "Press m to review your moves, or Enter to go on.");
    else if (action == ACTION_RETRY)
        play_rewind(play, 0);
    else if (action == ACTION_UNDO)
        play_undo(play);
    else if (action == ACTION_WATCH)
        best_plan_replay_show(play->session);
    else if (action == ACTION_REVIEW)
        show_review(play);
    else
        state->exit = action == ACTION_NEXT ? PLAY_EXIT_NEXT : PLAY_EXIT_DEAL_AGAIN;
    return state->exit == PLAY_EXIT_LEAVE && visible_state_is_finished(play->visible)
               ? SCREEN_STAY_OPEN
               : SCREEN_DONE;
}

static const struct key_binding bindings[] = {
    {.keys = {K_ENTER, K_PAGE_DOWN},
     .action = ACTION_OPEN,
     .bar = "next",
     .help = "the next deck or, if a puzzle is not solved, retry"},
    {.keys = {'r'}, .action = ACTION_RETRY, .bar = "retry", .help = "retry from the first card"},
    {.keys = {'u'},
     .action = ACTION_UNDO,
     .bar = "undo",
     .help = "in a puzzle, undo your last move"},
    {.keys = {'m'}, .action = ACTION_REVIEW, .bar = "review", .help = "review your moves"},
    {.keys = {'w'},
     .action = ACTION_WATCH,
     .bar = "best plan",
     .help = "after a pack, watch the whole-deck plan play it"},
    {.keys = {'a'},
     .action = ACTION_DEAL_AGAIN,
     .bar = "deal again",
     .help = "after two stars, play that puzzle's position with other cards"},
    {.keys = {'n'}, .action = ACTION_NEXT, .bar = "skip", .help = "the next deck"},
};

const struct screen play_result_screen = {
    .name = "The result of a deck",
    .back_label = "result",
    .keys = KEY_TABLE(bindings),
    .is_result = true,
    .draw = draw_screen,
    .handle_action = handle_action,
    .is_action_available = is_action_available,
    .get_tick_delay = autosave_ui_get_retry_delay,
    .tick = autosave_ui_retry_scores,
    .handle_date_change = update_result,
};

bool play_result_screen_show(struct play_state *play, enum play_exit *exit)
{
    struct result_state state = {.play = play};
    update_result(&state);
    struct buffer help_text = {};
    if (play->visible->deck.note != nullptr)
        buffer_format(&help_text, "%s\n\n", buffer_get_text(&state.result.caption));
    buffer_append(&help_text, play->mode->result_help_text);
    struct screen screen = play_result_screen;
    screen.help_text = help_text.bytes;
    screen.releases_mouse = play->mode->has_stars;
    screen_run(&screen, &state);
    buffer_free(&help_text);
    play_result_free(&state.result);
    *exit = state.exit;
    return visible_state_is_finished(play->visible);
}
