/* build-aux/check-layers passes the sources, and fails each kind of wrong include. */
#include "support/runner.h"
#include "support/shell.h"

static const char *const forbidden_includes[][3] = {
    {"base/text.c", "storage/save_file.h", "base must not include a layer above it"},
    {"storage/save_file.c", "games/blackjack/deck/deck.h", "blackjack is included from outside"},
    {"ui/widgets/pager.c", "ui/maxindex/widgets/tile_grid.h", "maxindex is included from outside"},
    {"ui/maxindex/widgets/tile_grid.c", "games/blackjack/deck/deck.h",
     "blackjack is included from outside"},
    {"ui/terminal/input_decoder.c", "ui/terminal/event_loop.h", "form a circle"},
    {"mips/lexer.c", "grader/rubric.h", "mips must not include a layer above it"},
    {"ui/blackjack/play/play_view.c", "games/blackjack/deck/deck.h", "must not see the deck"},
};

START_TEST(forbidden_include_is_reported)
{
    shell_run_ok(
        "cp -R \"$SOURCE/src\" . && chmod -R u+w src && sh \"$SOURCE/build-aux/check-layers\" src");
    const struct shell_result run =
        shell_run("echo '#include \"%s\"' >>src/%s; sh \"$SOURCE/build-aux/check-layers\" src",
                  forbidden_includes[_i][1], forbidden_includes[_i][0]);
    ck_assert_int_eq(run.status, 1);
    ASSERT_CONTAINS(run.err, forbidden_includes[_i][2]);
}

void add_tests(void)
{
    ADD_TABLE_TEST(forbidden_include_is_reported, forbidden_includes);
}
