#include "ui/blackjack/play/mode_chooser.h"

#include <stddef.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/play/visible_state.h"
#include "ui/blackjack/modes/survival_mode.h"
#include "ui/blackjack/play/launchers.h"
#include "ui/blackjack/play/play_screen.h"
#include "ui/blackjack/screen_options.h"
#include "ui/blackjack/widgets/card_row.h"
#include "ui/blackjack/widgets/card_widget.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"
#include "ui/widgets/list.h"
#include "ui/widgets/selection.h"

constexpr int ACTION_CHOOSE = ACTION_CUSTOM_BASE;
constexpr size_t SURVIVAL_INDEX = 0;

static const struct {
    char key;
    size_t lookahead;
    const char *name;
    const char *summary;
} choices[] = {
    [SURVIVAL_INDEX] = {'s', 4, "Survival", "Three lives, and pack after pack."},
    {'1', LOOKAHEAD_ALL, "A pack, all face up", "Plan ahead: every pack can be won."},
    {'2', 2, "A pack, 2 cards ahead", "Almost as good as seeing all."},
    {'3', 1, "A pack, 1 card ahead", "Your draw, but not the house's."},
    {'4', LOOKAHEAD_NONE, "A pack, face down", "Count cards, and play the odds."},
};

static void draw_example(struct rect area, size_t lookahead)
{
    struct card cards[] = {{7, SUIT_HEARTS}, {CARD_ACE, SUIT_SPADES}, {RANK_QUEEN, SUIT_DIAMONDS},
                           {9, SUIT_CLUBS},  {2, SUIT_HEARTS},        {RANK_KING, SUIT_SPADES}};
    for (size_t i = lookahead; i < COUNT_OF(cards); i++)
        cards[i] = (struct card){.rank = CARD_HIDDEN};
    card_row_draw(area, cards, (int)COUNT_OF(cards));
}

static void draw_screen(const void *state, struct frame *frame)
{
    const size_t selected_index = *(const size_t *)state;
    buffer_append(&frame->title, "Survival and packs");
    buffer_append(&frame->caption,
                  selected_index == SURVIVAL_INDEX
                      ? "A loss costs a life, and wins in a row score more. Each new pack gives a "
                        "life back, but shows fewer cards ahead."
                      : "The prognosticator plays the same pack, and sees just what you see. "
                        "Finish with a higher net: games won less games lost.");
    struct list_entry entries[COUNT_OF(choices)];
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        entries[i] = (struct list_entry){
            .key = choices[i].key, .name = choices[i].name, .detail = choices[i].summary};
    canvas_fill(frame->body, BG_TABLE);
    constexpr int ENTRY_COUNT = COUNT_OF(choices);
    constexpr int MAX_LIST_WIDTH = 72;
    struct rect card_area, question_row, list_area;
    /* Single or double spacing, with a margin of one row. */
    static const struct extent list_extents[] = {{ENTRY_COUNT + 2, 0}, {2 * ENTRY_COUNT + 1, 0}};
    LAYOUT_ROWS(frame_get_content_area(frame->body), {.preferred = 1, .max = 3},
                {&card_area, .variants = card_widget_get_variants(), .weight = 6},
                {.min = 1, .max = 3}, {&question_row, .min = 1}, {.preferred = 1},
                {&list_area, .variants = SIZE_VARIANTS(list_extents), .weight = 2},
                {.preferred = 1, .max = 3});
    draw_example(card_area, choices[selected_index].lookahead);
    canvas_draw_centred(question_row, 0, STYLE_HEADING, "What would you like to play?");
    LAYOUT_COLUMNS(list_area, {&list_area, .max = MAX_LIST_WIDTH});
    canvas_fill(list_area, BG_PANEL);
    list_draw(list_area,
              &(struct list){entries, COUNT_OF(entries), selected_index, .is_centred = true});
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    size_t *selected_index = state;
    if (request.action == ACTION_CHOOSE)
        request.action = ACTION_CLICK_ITEM;
    selection_move(selected_index, COUNT_OF(choices), request);
    return selection_is_open_request(*selected_index, request) ? SCREEN_DONE : SCREEN_STAY_OPEN;
}

static const struct key_binding bindings[] = {
    SELECTION_BINDINGS("choose"),
    {.keys = {K_ENTER, ' '}, .action = ACTION_OPEN, .bar = "deal", .help = "play the chosen mode"},
    {.keys = {'s', '1', '2', '3', '4'}, .action = ACTION_CHOOSE, .help = "play that mode"},
};

const struct screen mode_chooser_screen = {
    .name = "Survival and packs",
    .back_label = "back",
    .help_text = BLACKJACK_RULES_TEXT,
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
};

void mode_chooser_show(void)
{
    size_t selected_index = 0;
    if (!screen_run(&mode_chooser_screen, &selected_index))
        return;
    if (selected_index == SURVIVAL_INDEX)
        survival_mode_run(&play_screen_frontend);
    else
        launch_match((struct blackjack_screen_options){}, choices[selected_index].lookahead);
}
