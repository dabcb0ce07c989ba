/* Lessons, which are decks with a note. The note has an opening question and a conclusion, after
 * any directives: "@show SECTION..." and "@notes SECTION TEXT", one to a line. */
#ifndef GAMES_BLACKJACK_DECK_LESSON_H
#define GAMES_BLACKJACK_DECK_LESSON_H

#include "base/buffer.h"
#include "base/error.h"
#include "games/blackjack/deck/deck.h"

/* In the order of presentation. */
enum lesson_section {
    SECTION_QUESTION,
    SECTION_GAMES,
    SECTION_COMPARE,
    SECTION_TREE,
    SECTION_PLANNER,
    SECTION_GROWTH,
    SECTION_CONCLUSION,
};

const char *lesson_get_section_name(enum lesson_section section);

/* Converts comment `lines` to a note, which the caller frees. Returns nullptr if they are blank.
 * Lines are joined into paragraphs, except indented ones, and directives move to the start. */
char *lesson_parse_note(const char *lines);
/* Fails if a directive names an unknown section. The error has no position. */
[[nodiscard]] bool lesson_check_directives(const struct deck *deck, struct error *error);

/* Whether a @show directive names `section`. */
bool lesson_requests_section(const struct deck *deck, enum lesson_section section);
void lesson_append_speaker_notes(struct buffer *out, const struct deck *deck,
                                 enum lesson_section section);

/* Returns the note without its directives, or nullptr if that is empty. */
const char *lesson_get_text(const struct deck *deck);
/* Returns the text that is held back until the end, or nullptr if there is none. */
const char *lesson_get_conclusion(const struct deck *deck);
/* Appends the text shown before play, which is everything before the conclusion. */
void lesson_append_introduction(struct buffer *out, const struct deck *deck);
/* Appends the introduction's last question or, if it has none, its last sentence. */
void lesson_append_question(struct buffer *out, const struct deck *deck);

#endif
