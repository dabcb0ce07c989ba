#include "ui/blackjack/dialogs/command_line_page.h"

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/lesson.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/replay/explanation_text.h"
#include "games/blackjack/replay/replay_session.h"
#include "ui/blackjack/widgets/card_row.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/widgets/pager.h"

static void add_command(struct pager *page, const char *subcommand,
                        const struct replay_state *replay)
{
    const struct deck *deck = &replay->deck;
    struct buffer command = {};
    buffer_format(&command, "foresight %s", subcommand);
    if (deck->count < DECK_MIN_CARDS || deck->count > DECK_MAX_CARDS)
        buffer_append(&command, " --any-size");
    policy_format_flags(&command, replay->options.policy);

    if (deck->source_arguments != nullptr) {
        buffer_format(&command, " %s", deck->source_arguments);
    } else {
        buffer_append(&command, " --deck '");
        deck_append_ascii(&command, deck);
        buffer_append(&command, "'");
    }
    pager_add_command(page, command.bytes);
    buffer_free(&command);
}

static void add_what_ifs(struct pager *page, const struct replay_session *session)
{
    pager_add_heading(page, "Then take these what-ifs");
    for (size_t i = 0; i < session->what_if_count; i++) {
        if (!replay_session_is_what_if_active(session, i))
            continue;
        struct buffer line = {};
        buffer_format(&line, "In game %zu, ", session->what_ifs[i].game_index + 1);
        explain_move(&line, session->what_ifs[i].played_game.choice);
        pager_add_text(page, FG_PLAIN, line.bytes);
        buffer_free(&line);
    }
}

static void draw_deck(struct rect area, const void *deck)
{
    card_row_draw_deck(area, deck);
}

void command_line_page_show(struct replay_state *replay)
{
    const struct deck *deck = &replay->deck;
    struct pager page = {.title = "Blackjack",
                         .subtitle = "Command line",
                         .draw_illustration = draw_deck,
                         .illustration_context = deck};
    pager_add_heading(&page, "To open this table again");
    add_command(&page, "blackjack", replay);
    if (replay->session.what_if_count > 0)
        add_what_ifs(&page, &replay->session);
    pager_add_heading(&page, "To print its games for a handout");
    add_command(&page, "solve --explain", replay);
    if (lesson_get_text(deck) != nullptr) {
        pager_add_heading(&page, deck->title);
        pager_add_text(&page, FG_PLAIN, lesson_get_text(deck));
    }
    pager_show(&page);
}
