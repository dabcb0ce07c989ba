#include "ui/blackjack/lessons/lesson_provider.h"

#include <stddef.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/deck/lesson.h"
#include "practice/blackjack/deck_topics.h"
#include "practice/blackjack/game_topics.h"
#include "ui/blackjack/dialogs/open_file_prompt.h"
#include "ui/blackjack/replay/replay_screen.h"
#include "ui/blackjack/screen_options.h"
#include "ui/blackjack/widgets/card_row.h"
#include "ui/render/rect.h"

/* Loads the built-in lessons on first use. Lessons added from a file remain until exit. */
static struct deck_list *get_lesson_decks(void)
{
    static struct deck_list list;
    if (list.count == 0)
        deck_list_add_lessons(&list);
    return &list;
}

static size_t count_lessons(void)
{
    return get_lesson_decks()->count;
}

static const char *get_title(size_t lesson_index)
{
    const char *title = get_lesson_decks()->decks[lesson_index].title;
    return title != nullptr ? title : "Untitled deck";
}

static void append_question(struct buffer *out, size_t lesson_index)
{
    lesson_append_introduction(out, &get_lesson_decks()->decks[lesson_index]);
}

static void draw_preview(struct rect area, size_t lesson_index)
{
    card_row_draw_deck(area, &get_lesson_decks()->decks[lesson_index]);
}

static const struct practice_topic *get_topic(size_t lesson_index)
{
    static const struct practice_topic *const topics[] = {
        &totals_topic, &next_game_topic, &house_topic, &draws_topic, &draws_topic,
        &draws_topic,  &table_topic,     &table_topic, &table_topic,
    };
    return lesson_index < COUNT_OF(topics) ? topics[lesson_index] : nullptr;
}

static size_t open_lesson(size_t lesson_index)
{
    const size_t lesson_count = count_lessons();
    const size_t last_index = replay_screen_show(
        (struct blackjack_screen_options){.decks = get_lesson_decks(), .deck_index = lesson_index});
    deck_list_truncate(get_lesson_decks(), lesson_count); /* discard decks added by the screen */
    return last_index < lesson_count ? last_index : lesson_index;
}

static bool prompt_for_file(void)
{
    return open_file_prompt_run(get_lesson_decks(), false);
}

const struct lesson_provider blackjack_lesson_provider = {
    .get_count = count_lessons,
    .get_title = get_title,
    .append_question = append_question,
    .draw_preview = draw_preview,
    .open = open_lesson,
    .get_topic = get_topic,
    .prompt_for_file = prompt_for_file,
};
