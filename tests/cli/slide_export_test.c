/* `--slides`: escaping, errors and atomic writes. */
#include "support/runner.h"
#include "support/shell.h"

START_TEST(slides_escape_text_and_have_no_external_urls)
{
    write_file("deck", "# <img src=x> \033[31m\n# Is </text><script> text?\n#\n# Yes.\n# @notes "
                       "games <img src=y>\n4 A 9 K 9\n");
    const char *page = shell_run_ok("foresight blackjack deck --slides out.html && cat out.html");
    ASSERT_CONTAINS(page, "<title>&#60;img src=x&#62; ^[[31m</title>");
    ASSERT_CONTAINS(page, "&#60;/text&#62;&#60;script&#62;");
    ASSERT_NOT_CONTAINS(page, "<img");
    ASSERT_NOT_CONTAINS(page, "http");
}

static const char *const export_cases[][2] = {
    {"foresight maxindex --walk --slides out && grep -o 'jal square' out", "jal square"},
    {"foresight blackjack --deck 'A 9 K 9' --slides out && grep -o 'How the plan is made' out",
     "How the plan is made"},
    {"foresight blackjack --lesson 9 --slides out && foresight maxindex --walk --slides out && "
     "grep '<title' out",
     "The walk"},
    {"foresight blackjack --lesson 1 --slides out && ! grep -q 'The last card' out && grep '<h2' "
     "out",
     "The soft ace · conclusion"},
    {"foresight blackjack --lesson 7 --slides out && grep -o '<aside>[^<]*' out",
     "<aside>Collect guesses"},
    {"printf '# Cafe\\314\\201\\n4 A 9 K 9\\n' >deck && foresight blackjack deck --slides out && "
     "grep -o '>[^<>]*</text>' out",
     "Cafe\u0301"},
    {"foresight blackjack --lesson 7 --slides out && ! grep -E 'Vote with|to deal' out && "
     "grep -o 'Vote!' out",
     "Vote!"},
    {"foresight blackjack --lesson 7 --no-color --slides out && "
     "echo \"<$(grep -o 'fill=.#[0-9a-f]*' out | cut -d# -f2 | sort -u | paste -s)>\"",
     "<000000\tffffff>"},
    {"! foresight blackjack --play --slides out", "takes no --vote and no --slides"},
    {"! foresight blackjack --any-size --cards 5000 --slides out && test ! -e out",
     "more than 2000 slides"},
    {"echo 4 1 2 3 4 >deck && ! foresight blackjack deck --slides deck && foresight solve deck",
     "is not slides"},
    {"! foresight blackjack --slides no/such/out", "no/such/out: No such file"},
    {"! foresight blackjack --slides /dev/full", "No space left"},
};

START_TEST(slide_export_succeeds_or_reports_the_cause)
{
    ASSERT_CONTAINS(shell_run_ok("(%s) 2>&1", export_cases[_i][0]), export_cases[_i][1]);
}

#define WRITE_SLIDES "foresight blackjack --lesson 1 --slides "

START_TEST(failed_or_killed_slides_write_keeps_earlier_slides)
{
    shell_run_ok("mkdir talk && " WRITE_SLIDES "talk/slides.html && cp talk/slides.html before");
    ck_assert_int_eq(
        shell_run("trap '' XFSZ; ulimit -f 1; " WRITE_SLIDES "talk/slides.html").status, 1);
    ck_assert_str_eq(shell_run_ok("cmp before talk/slides.html && ls -A talk"), "slides.html\n");
    ck_assert_int_ne(shell_run("ulimit -c 0; ulimit -f 1; " WRITE_SLIDES "talk/slides.html").status,
                     0);
    shell_run_ok("cmp before talk/slides.html && " WRITE_SLIDES "talk/slides.html");
    ck_assert_str_eq(shell_run_ok("ls -A talk"), "slides.html\n");
}

START_TEST(slides_write_follows_links_and_keeps_permissions)
{
    shell_run_ok("mkdir talk && ln -s slides.html talk/link && " WRITE_SLIDES "talk/link && "
                 "chmod 640 talk/slides.html && " WRITE_SLIDES "talk/link && test -L talk/link");
    ck_assert_str_eq(shell_run_ok("stat -c %%a talk/slides.html"), "640\n");
    shell_run_ok(WRITE_SLIDES "/dev/stdout | cmp - talk/slides.html");
    shell_run_ok(WRITE_SLIDES "/dev/stdout >redirected && cmp redirected talk/slides.html");
}

void add_tests(void)
{
    ADD_TEST(slides_escape_text_and_have_no_external_urls);
    ADD_TABLE_TEST(slide_export_succeeds_or_reports_the_cause, export_cases);
    ADD_TEST(failed_or_killed_slides_write_keeps_earlier_slides);
    ADD_TEST(slides_write_follows_links_and_keeps_permissions);
}
