/* The accepted formats of a deck file, and its titles and notes. */
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/parse/record_format.h"
#include "base/parse/scanner.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/play/serialization.h"
#include "support/runner.h"
#include "support/shell.h"

#define BOM "\xef\xbb\xbf"

static const char *const equivalent_files[] = {
    "5 1 10 10 10 7\n4 8 4 9 1\n0\n",
    "5 1 10 10 10 7\r\n4 8 4 9 1\r\n0\r\n",
    "5 1 10 10 10 7\r4 8 4 9 1\r0\r",
    (BOM "5 1 10 10 10 7 4 8 4 9 1 0"),
    "\n\n5\n1\n10 10\n\n10 7 4 8\n4 9 1",
    "5,1,10,10,10,7\n4;8;4;9;1;;\n",
    "5\t1\u00a010\u202f10 10 7 4 8 4 9 1 0",
    "\"5\",\"1\",\"10\",'10',“10”,\"7\"\n[4, (8), {4}, 9, 1]\n0",
    "5 A J Q K 7\n4 8 4 9 a\n0",
    "5 a j q k 07 4 8 4 9 1",
    "Decks for week 3\n5 1 10 10 10 7\n4 8 4 9 1\n0",
    (BOM "A lab, 2027-01-02 10:30\ncount,card 1,card 2\n5 1 10 10 10 7\n4 8 4 9 1"),
    "5 AH 10D KS th 7c\n4 S8 d4 H9 CA\n0\n",
    "5 A♠ T♦ ♥K Q♣\ufe0f 7♡\n4 8 4 9 Ace",
    "5 ace T Jack King 7\n4 8 4 9 1",
    "Test decks, January 5, 2027\n5 1 10 10 10 7\n4 8 4 9 1\n0\n",
    "5th March 2027\nThe soft ace\n=====\nDeck 1:\n5 1 10 10 10 7\n4 8 4 9 1\n0\n",
    "id,count,cards\n1,5,1,10,10,10,7\n2,4,8,4,9,1\n",
    ",count,cards\n0,5,1,10,10,10,7\n1,4,8,4,9,1,\n",
    "###\n5 1 10 10 10 7\n########\n4 8 4 9 1\n",
    "Lab 2 decks\n5 1 10 10 10 7\n4 8 4 9 1\n0\n\032",
    "# 1 2 3\n5 1 10 # 9 9\n10 10 7#x\n  # é\n4 8 4 9 1 0 # done\n# 4",
};

START_TEST(format_variants_parse_to_the_same_decks)
{
    struct deck_list list = {};
    struct buffer text = {};
    struct error error;
    write_file("decks", equivalent_files[_i]);
    ck_assert_msg(deck_list_add_file(&list, "decks", false, &error), "%s", error.cause);
    for (size_t i = 0; i < list.count; i++)
        deck_format(&text, &list.decks[i]);
    ck_assert_str_eq(buffer_get_text(&text), "5 1 10 10 10 7\n4 8 4 9 1\n");
    buffer_free(&text);
    deck_list_free(&list);
}

static const char *const files_without_count[][2] = {
    {"AS\nKH\nQD\n4C\n5D\n", "5 1 10 10 4 5\n"},
    {"2 H\n3 H\n4 H\n5 H\n", "4 2 3 4 5\n"},
    {"rank,suit\n7,spades\nK,♦\n10,c\nA,Hearts\n", "4 7 10 10 1\n"},
    {"C8, DQ, S5, H6\n", "4 8 10 5 6\n"},
    {"Card\r\nt\r\n4\r\n10h\r\nA\r\n", "4 10 4 10 1\n"},
};

START_TEST(file_that_starts_with_a_card_is_one_deck)
{
    struct deck_list list = {};
    struct buffer text = {};
    struct error error;
    write_file("decks", files_without_count[_i][0]);
    ck_assert_msg(deck_list_add_file(&list, "decks", false, &error), "%s", error.cause);
    ck_assert_uint_eq(list.count, 1);
    deck_format(&text, &list.decks[0]);
    ck_assert_str_eq(text.bytes, files_without_count[_i][1]);
    buffer_free(&text);
    deck_list_free(&list);
}

START_TEST(comments_above_a_deck_are_its_title_and_note)
{
    struct deck_list list = {};
    struct error error;
    write_file("decks",
               "# One\r\n# A note\r\n#\tin two lines.\r\n#\r\n# More.\r\n4 1 2 3 4 # no title\r\n"
               "4 1 2\n# inside\n3 4\n## Three\n4 1 2 3 4");
    ck_assert(deck_list_add_file(&list, "decks", false, &error));
    ck_assert_str_eq(list.decks[0].title, "One");
    ck_assert_str_eq(list.decks[0].note, "A note in two lines.\n\nMore.");
    ck_assert_ptr_null(list.decks[1].title);
    ck_assert_str_eq(list.decks[2].title, "Three");
    ck_assert_ptr_null(list.decks[2].note);
    deck_list_free(&list);
}

START_TEST(long_note_is_preserved_through_a_save)
{
    struct deck_list list = {};
    struct error error;
    shell_run_ok("(echo '# #N/D'; seq -f '# line %%04g' 2000; echo 4 1 2 3 4) >decks");
    ck_assert(deck_list_add_file(&list, "decks", false, &error));
    ck_assert_uint_eq(strlen(list.decks[0].note), 2000 * strlen("line 0001 ") - 1);

    struct buffer text = {};
    struct play_session *original =
        play_session_create(&list.decks[0], (struct policy){}, LOOKAHEAD_ALL);
    play_session_save_kind.format(&text, original);
    record_write_footer(&text);

    struct scanner scanner;
    scanner_open_text(&scanner, "save", text.bytes);
    void *loaded = nullptr;
    ck_assert(play_session_save_kind.parse(
        &(struct record_reader){.scanner = &scanner, .error = &error}, &loaded));
    const struct deck *deck = &play_session_get_state(loaded)->deck;
    ck_assert_str_eq(deck->title, "N/D");
    ck_assert(strcmp(deck->note, list.decks[0].note) == 0);
    play_session_free(loaded);
    play_session_free(original);
    scanner_close(&scanner);
    buffer_free(&text);
    deck_list_free(&list);
}

START_TEST(deck_list_rejects_too_many_decks)
{
    struct deck_list list = {};
    struct error error;
    shell_run_ok("foresight gen --count %d --cards 4 >decks", DECK_LIST_MAX_DECKS + 1);
    ck_assert(!deck_list_add_file(&list, "decks", false, &error));
    ASSERT_CONTAINS(error.cause, "at most 100000 decks");
    ck_assert_uint_eq(list.count, 0);
    deck_list_free(&list);
}

void add_tests(void)
{
    ADD_TABLE_TEST(format_variants_parse_to_the_same_decks, equivalent_files);
    ADD_TABLE_TEST(file_that_starts_with_a_card_is_one_deck, files_without_count);
    ADD_TEST(comments_above_a_deck_are_its_title_and_note);
    ADD_TEST(long_note_is_preserved_through_a_save);
    ADD_TEST(deck_list_rejects_too_many_decks);
}
