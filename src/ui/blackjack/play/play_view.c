#include "ui/blackjack/play/play_view.h"

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/play/preview_text.h"
#include "ui/blackjack/modes/play_mode.h"
#include "ui/blackjack/play/deck_board.h"
#include "ui/blackjack/play/play_panels.h"
#include "ui/blackjack/play/scoreboard.h"
#include "ui/blackjack/widgets/hand_widget.h"
#include "ui/blackjack/widgets/policy_status.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/widgets/autosave.h"

static void append_caption(struct buffer *out, const struct play_scene *scene)
{
    const struct play_state *play = scene->play;
    const struct play_mode *mode = play->mode;
    if (play->phase == PHASE_NOTICE) {
        if (play->notice.heading.length > 0)
            buffer_format(out, "%s\n", play->notice.text.bytes);
        buffer_append(out, "Press Enter to go on.");
    } else if (scene->selection.is_peek_focused) {
        preview_text_append_peek(out, &scene->peek);
    } else if (play->phase == PHASE_RESULT) {
        if (scene->shows_current && mode->append_feedback != nullptr)
            mode->append_feedback(out, play);
        if (scene->shows_current && out->length == 0)
            buffer_append(out, visible_state_is_finished(play->visible)
                                   ? "That was the last game. Press Enter for the result."
                                   : "Press Enter for the next deal.");
    } else {
        if (!visible_state_has_moves(play->visible) && scene->selection.draw_count == 0)
            mode->append_introduction(out, play);
        if (out->length == 0)
            preview_text_append_choice(out, &scene->current, scene->deal.dealt_count);
    }
}

void play_view_fit_caption(struct frame *frame)
{
    constexpr int MAX_ROW_COUNT = 5;
    const int width = frame_get_caption_area().width;
    const char *text = buffer_get_text(&frame->caption);
    if (canvas_measure_paragraph(text, width) > MAX_ROW_COUNT) {
        const char *end = text;
        for (int row = 1; row < frame_get_caption_area().height; row++)
            text_take_line(&end, width);
        while (end > text && (end[-1] == ' ' || end[-1] == '\n'))
            end--;
        buffer_truncate(&frame->caption, (size_t)(end - text));
        buffer_append(&frame->caption, "\nPress ? to read the whole text.");
    }
    frame_reserve_caption_rows(frame);
}

void play_view_append_status(struct frame *frame, const struct play_state *play)
{
    if (play->mode->append_status != nullptr)
        play->mode->append_status(&frame->status, play);
    if (play->visible->policy.rules != 0) {
        buffer_append(&frame->status, " · ");
        policy_status_append(frame, (struct policy){.rules = play->visible->policy.rules});
    }
}

static void append_frame_text(struct frame *frame, const struct play_scene *scene)
{
    const struct play_state *play = scene->play;
    play->mode->append_title(&frame->title, play);
    if (play->visible->game_limit != 1)
        buffer_format(&frame->status, "game %zu",
                      play->visible->played.count + (play->phase != PHASE_RESULT));
    play_view_append_status(frame, play);
    autosave_ui_append_status(frame);
    append_caption(&frame->caption, scene);
}

struct play_layout {
    enum hand_arrangement arrangement;
    size_t card_size;
    struct rect scoreboard_area;
    struct rect hand_area;
    struct rect board_area;
    struct rect panel_area;
};

static struct play_layout compute_layout(struct rect area, const struct visible_state *visible,
                                         const struct play_figures *figures,
                                         enum hand_arrangement arrangement)
{
    struct extent board_extents[DECK_BOARD_SIZE_COUNT];
    struct extent panel_extents[PLAY_PANEL_SIZE_COUNT];
    const struct size_variants board_variants = deck_board_get_variants(visible, board_extents);
    const struct size_variants panel_variants = play_panels_get_variants(panel_extents);
    const struct size_variants hand_variants = hand_widget_get_variants(arrangement);
    struct play_layout layout = {.arrangement = arrangement};
    LAYOUT_ROWS(area, {&layout.scoreboard_area, .variants = scoreboard_get_variants(figures)},
                {.preferred = 1, .max = 2},
                {&layout.hand_area, .variants = hand_variants, .variant_index = &layout.card_size,
                 .preferred = hand_variants.extents[CARD_SIZE_SMALL].height, .weight = 5},
                {.min = 1, .max = 3, .drop_priority = 1},
                {&layout.board_area, .variants = board_variants,
                 .preferred = board_extents[1].height, .weight = 12},
                {.max = 2},
                {&layout.panel_area, .variants = panel_variants,
                 .preferred = panel_extents[1].height, .weight = 3},
                {.preferred = 1, .max = 2});
    /* The scoreboard stays under the title bar, whatever space is left over. */
    layout.scoreboard_area.y = area.y;
    if (arrangement == HANDS_STACKED) {
        /* Centres a hand of three cards; further cards extend to the right edge. */
        const int spare_width = area.width - hand_variants.extents[layout.card_size].width;
        rect_cut_left(&layout.hand_area, MAX(spare_width, 0) / 2);
    }
    return layout;
}

/* Stacks the hands if that gives larger cards at no cost to the deck board. */
static struct play_layout choose_layout(struct rect area, const struct visible_state *visible,
                                        const struct play_figures *figures)
{
    const struct play_layout side_by_side =
        compute_layout(area, visible, figures, HANDS_SIDE_BY_SIDE);
    const struct play_layout stacked = compute_layout(area, visible, figures, HANDS_STACKED);
    return stacked.card_size > side_by_side.card_size &&
                   stacked.board_area.height >= side_by_side.board_area.height
               ? stacked
               : side_by_side;
}

void play_view_draw(struct frame *frame, const struct play_state *play,
                    struct play_selection selection)
{
    struct play_scene scene;
    play_scene_build(&scene, play, selection);
    append_frame_text(frame, &scene);
    play_view_fit_caption(frame);
    canvas_fill(frame->body, BG_TABLE);
    const struct play_figures figures = play->mode->list_figures(play, scene.game_count);
    const struct play_layout layout =
        choose_layout(frame_get_content_area(frame->body), play->visible, &figures);
    scoreboard_draw(layout.scoreboard_area, &figures);
    deck_board_draw(layout.board_area, &scene);
    play_panels_draw(layout.panel_area, &scene);
    hand_widget_draw(hand_widget_compute_layout(layout.hand_area, layout.arrangement), &scene.deal);
}
