#include "ui/blackjack/play/play_scene.h"

#include <stdint.h>

#include "ui/blackjack/modes/play_actions.h"
#include "ui/blackjack/widgets/hand_widget.h"

static bool has_game_at(const struct play_state *play, size_t start_index)
{
    const size_t game_count = play->visible->played.count + (play->phase != PHASE_RESULT);
    return visible_state_has_next_game(play->visible, game_count, start_index);
}

bool play_scene_has_game_after(const struct play_state *play, const struct game_preview *game)
{
    return game->is_complete && has_game_at(play, game_get_end(game->record.game));
}

struct peek_range play_scene_get_peek_range(const struct play_state *play)
{
    const size_t start_index = game_get_end(play_get_displayed_game(play));
    const bool can_peek = play->phase != PHASE_NOTICE && has_game_at(play, start_index);
    return (struct peek_range){start_index, can_peek ? play->visible->visible_count : start_index};
}

void play_scene_build(struct play_scene *scene, const struct play_state *play,
                      struct play_selection selection)
{
    const struct visible_state *visible = play->visible;
    const struct blackjack_game game = play_get_displayed_game(play);
    *scene = (struct play_scene){
        .play = play,
        .selection = selection,
        .current =
            preview_game(visible, game.start, game.choice.draws + (unsigned)selection.draw_count),
    };
    struct deal_view_model *deal = &scene->deal;
    *deal = (struct deal_view_model){
        .deck = &visible->deck,
        .record = scene->current.record,
        .dealt_count = choice_count_cards(game.choice),
        .visible_end_index = SIZE_MAX,
        .shows_result = play->phase == PHASE_RESULT,
    };
    deal->record.card_count += !scene->current.is_complete; /* a slot for the hidden card */
    scene->landed_count = hand_widget_count_landed_cards(deal);
    const bool has_landed = scene->landed_count == deal->dealt_count;
    scene->game_count = visible->played.count - (deal->shows_result && !has_landed);
    scene->shows_current = play->phase == PHASE_CHOICE ? scene->landed_count >= INITIAL_DEAL_CARDS
                                                       : play->phase == PHASE_RESULT && has_landed;
    if (play->phase == PHASE_CHOICE && scene->shows_current) {
        deal->emphasis = EMPHASIS_PREVIEW;
        deal->previews_house_draws = true;
    }
    scene->has_next = play_scene_has_game_after(play, &scene->current);
    if (scene->has_next)
        scene->next = preview_game(visible, game_get_end(scene->current.record.game), 0);
    if (selection.has_peek)
        scene->peek = preview_game(visible, selection.peek_index, 0);
}
