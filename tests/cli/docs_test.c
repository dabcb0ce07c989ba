/* Checks the manual, the completions and the docs' examples against the program. */
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "cli/command.h"
#include "cli/options.h"
#include "games/blackjack/engine/policy.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/game_config.h"
#include "grader/blackjack/diagnosis/known_bugs.h"
#include "grader/report/formats.h"
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"
#include "ui/blackjack/dialogs/rules_screen.h"
#include "ui/blackjack/lessons/comparison_screen.h"
#include "ui/blackjack/lessons/dp_screen.h"
#include "ui/blackjack/lessons/growth_screen.h"
#include "ui/blackjack/lessons/tree_screen.h"
#include "ui/blackjack/play/level_select_screen.h"
#include "ui/blackjack/play/mode_chooser.h"
#include "ui/blackjack/play/play_screen.h"
#include "ui/blackjack/play/result_screen.h"
#include "ui/blackjack/replay/replay_screen.h"
#include "ui/blackjack/review/review_screen.h"
#include "ui/blackjack/review/survival_review_screen.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen.h"
#include "ui/maxindex/board/board_screen.h"
#include "ui/maxindex/board/cheat_screen.h"
#include "ui/maxindex/board/trace_screen.h"
#include "ui/maxindex/debugger/walk_screen.h"
#include "ui/maxindex/hedge_lesson.h"
#include "ui/maxindex/level_select_screen.h"
#include "ui/maxindex/result_screen.h"
#include "ui/maxindex/review_screen.h"
#include "ui/menu/lesson_list.h"
#include "ui/menu/main_menu.h"
#include "ui/menu/save_list_screen.h"
#include "ui/practice/example_screen.h"
#include "ui/practice/practice_screen.h"
#include "ui/widgets/pager.h"

static struct buffer document;
static struct buffer expected;

/* Both manual pages, without roff's escapes for "-" and for a leading dot. */
static const char *load_manual(void)
{
    buffer_truncate(&document, 0);
    buffer_append(&document, shell_run_ok("sed 's/\\\\-/-/g; s/\\\\&//g' \"$SOURCE\"/docs/*.6"));
    return document.bytes;
}

static const struct screen *const screens[] = {
    nullptr,
    &replay_screen,
    &comparison_screen,
    &rules_screen,
    &lesson_list_screen,
    &practice_screen,
    &example_screen,
    &mode_chooser_screen,
    &play_screen,
    &play_result_screen,
    &board_screen,
    &cheat_screen,
    &trace_screen,
    &maxindex_level_select_screen,
    &maxindex_result_screen,
    &bet_review_screen,
    &hedge_lesson_screen,
    &save_list_screen,
    &pager_screen,
    &review_screen,
    &survival_review_screen,
    &dp_screen,
    &tree_screen,
    &growth_screen,
    &walk_screen,
    &puzzle_level_select_screen,
};

static const struct screen *get_screen(int index)
{
    return screens[index] != nullptr ? screens[index] : main_menu_get_screen();
}

START_TEST(keys_page_lists_exactly_each_screens_keys)
{
    read_source_file("docs/keys.md", &document);
    buffer_append(&document, "\n");
    const char *common = strstr(document.bytes, "## Moving about\n");
    const struct key_table keys = get_screen(_i)->keys;
    bool has_own_keys = false;
    buffer_format(&expected, "## %s\n\n| Keys | Action |\n|---|---|\n", get_screen(_i)->name);
    for (size_t i = 0; i < keys.count; i++) {
        const size_t start = expected.length;
        buffer_append(&expected, "| `");
        key_binding_append_names(&expected, &keys.bindings[i]);
        buffer_format(&expected, "` | %s |\n", keys.bindings[i].help);
        const char *listed = strstr(common, expected.bytes + start);
        if (listed != nullptr && listed < strstr(common, "\n## "))
            buffer_truncate(&expected, start);
        has_own_keys = has_own_keys || expected.length > start;
    }
    buffer_append(&expected, "\n");
    ck_assert_msg(!has_own_keys || strstr(document.bytes, expected.bytes) != nullptr,
                  "docs/keys.md needs:\n%s", expected.bytes);
}

START_TEST(key_bindings_do_not_conflict)
{
    const struct key_table keys = get_screen(_i)->keys;
    for (const struct key_binding *binding = keys.bindings; binding < keys.bindings + keys.count;
         binding++) {
        for (size_t i = 0; i < MAX_KEYS_PER_BINDING && binding->keys[i] != 0; i++) {
            struct action_request request;
            ck_assert(!key_table_find(common_keys, binding->keys[i], &request));
            ck_assert(key_table_find(keys, binding->keys[i], &request) &&
                      request.action == binding->action);
        }
    }
}

/* Calls `visit` with each of a command's options, in the order of its help. */
static void for_each_option(const struct command *command,
                            void (*visit)(const struct option_spec *spec))
{
    for (size_t i = 0; i < COMMAND_MAX_OPTION_TABLES && command->options[i] != nullptr; i++) {
        for (const struct option_spec *spec = command->options[i]; spec->name != nullptr; spec++)
            visit(spec);
    }
}

static void assert_in_manual(const struct option_spec *spec)
{
    buffer_truncate(&expected, 0);
    buffer_format(&expected, spec->value != nullptr ? ".BI --%s " : ".B --%s\n", spec->name);
    ASSERT_CONTAINS(document.bytes, expected.bytes);
}

static void append_flag(const struct option_spec *spec)
{
    buffer_format(&expected, " --%s", spec->name);
}

START_TEST(manual_has_every_command_flag_and_name)
{
    const char *text = load_manual();
    for (size_t i = 1; commands[i] != nullptr; i++) {
        buffer_truncate(&expected, 0);
        buffer_format(&expected, ".SS %s\n", commands[i]->name);
        ASSERT_CONTAINS(text, expected.bytes);
    }
    for (size_t i = 0; commands[i] != nullptr; i++)
        for_each_option(commands[i], assert_in_manual);
    for (size_t i = 0; i < known_bug_count; i++) {
        ASSERT_CONTAINS(text, known_bugs[i].name);
    }
    for (size_t i = 0; i < variant_count; i++) {
        buffer_truncate(&expected, 0);
        buffer_format(&expected, ".B %s\n%s\n", variants[i].name, variants[i].description);
        ASSERT_CONTAINS(text, expected.bytes);
    }
}

static void assert_both_shells_offer(const char *words)
{
    const char *offered = shell_run_ok(
        "bash -c '. \"$SOURCE/assets/completions/foresight\"; COMP_WORDS=(foresight %s); "
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _foresight; printf \" %%s\" \"${COMPREPLY[@]}\"'",
        words);
    ck_assert_str_eq(offered, expected.bytes);

    offered = shell_run_ok(
        "zsh -fc 'compadd() { printf \" %%s\" $choices }; words=(foresight %s); "
        "CURRENT=$#words PREFIX=$words[-1]; . \"$SOURCE/assets/completions/_foresight\"'",
        words);
    ck_assert_str_eq(offered, expected.bytes);
    buffer_truncate(&expected, 0);
}

START_TEST(completions_offer_exactly_each_commands_flags)
{
    for (size_t i = 0; commands[i] != nullptr; i++) {
        char words[40];
        snprintf(words, sizeof words, "%s --", commands[i]->name);
        for_each_option(commands[i], append_flag);
        buffer_append(&expected, " --help --version");
        assert_both_shells_offer(words);
    }
}

static void append_variants(enum variant_kind kind)
{
    for (size_t i = 0; i < variant_count; i++) {
        if (variants[i].kind == kind)
            buffer_format(&expected, " %s", variants[i].name);
    }
}

START_TEST(completions_offer_exactly_the_known_names)
{
    for (size_t i = 1; commands[i] != nullptr; i++)
        buffer_format(&expected, " %s", commands[i]->name);
    assert_both_shells_offer("\"\"");
    append_variants(VARIANT_STRATEGY);
    assert_both_shells_offer("solve --strategy \"\"");
    append_variants(VARIANT_RULE);
    assert_both_shells_offer("solve --rule \"\"");
    buffer_append(&expected, " all");
    for (size_t i = 0; i < known_bug_count; i++) {
        if (!known_bugs[i].is_exposed_by_any_deck)
            buffer_format(&expected, " %s", known_bugs[i].name);
    }
    assert_both_shells_offer("gen --expose \"\"");
    for (size_t i = 0; i < LEVEL_COUNT; i++)
        buffer_format(&expected, " %s", levels[i].name);
    assert_both_shells_offer("maxindex --level \"\"");
    for (size_t i = 0; i < REMOVAL_COUNT; i++)
        buffer_format(&expected, " %s", removal_names[i]);
    assert_both_shells_offer("maxindex --removal \"\"");
    buffer_append(&expected, " blackjack maxindex");
    assert_both_shells_offer("check \"\"");
    buffer_append(&expected, " blackjack maxindex");
    assert_both_shells_offer("grade --exact --seed 2 \"\"");
    for (size_t i = 0; report_formats[i].name != nullptr; i++)
        buffer_format(&expected, " %s", report_formats[i].name);
    assert_both_shells_offer("check blackjack --format \"\"");
    buffer_append(&expected, " 1 2 3 4 5 6 7 8 9");
    assert_both_shells_offer("blackjack --lesson \"\"");
    buffer_append(&expected, " play_game take_turn make_bet find_max print_array win_or_lose");
    assert_both_shells_offer("maxindex --walk --call \"\"");
    buffer_append(&expected, " totals house draws next-game table find-max bets stack");
    assert_both_shells_offer("practice \"\"");
}

static const char *const shells[] = {
    "bash --norc -c 'echo \". $SOURCE/assets/completions/foresight; PS1=ready:\" >rc; exec bash "
    "--rcfile rc'",
    "zsh -fc 'print -r \"fpath=($SOURCE/assets/completions \\$fpath); autoload compinit; compinit "
    "-u; PS1=ready:\" >.zshrc; exec zsh -d'",
};

START_TEST(tab_completes_in_a_real_shell)
{
    static const char *const lines[][2] = {
        {"foresight maxindex --level=ti" TAB, "foresight maxindex --level=tight"},
        {"foresight check --seed 2 bl" TAB, "foresight check --seed 2 blackjack"},
        {"foresight grade --jobs=2 maxindex --rubric as" TAB, "--rubric assignment"},
        {"foresight grade blackjack blac" TAB, "blackjack blackjack-class"},
        {"~/bin/foresight pra" TAB, "~/bin/foresight practice"},
        {"foresight check blackjack -- fake-black" TAB, "-- fake-blackjack"},
    };
    shell_run_ok("mkdir blackjack-class bin && ln -s \"$(command -v foresight)\" bin");
    struct tty *tty = tty_start("%s", shells[_i]);
    tty_expect(tty, "ready:");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        tty_type(tty, lines[i][0]);
        tty_expect(tty, lines[i][1]);
        tty_type(tty, CTRL_U);
    }
    tty_type(tty, "exit 0" ENTER);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
}

static const char *const pages[] = {"README.md", "docs/students.md", "docs/teachers.md",
                                    "docs/formats.md"};

/* In a console block, each "$ " line is run, and must print the lines that follow it. */
START_TEST(doc_examples_match_actual_output)
{
    static const char fence[] = "```console\n";
    size_t example_count = 0;
    shell_run_ok(
        "cp -R \"$SOURCE/tests/submissions/class\" submissions && chmod -R u+w submissions && "
        "sed /@value/d \"$SOURCE/tests/submissions/Lab5.asm\" >Lab5.asm");
    read_source_file(pages[_i], &document);
    for (const char *line = document.bytes; (line = strstr(line, fence)) != nullptr;) {
        for (line += strlen(fence); *line == '$'; example_count++) {
            const char *output = strchr(line, '\n') + 1;
            const char *end = output;
            while (*end != '$' && *end != '`')
                end = strchr(end, '\n') + 1;
            buffer_truncate(&expected, 0);
            buffer_append_bytes(&expected, output, (size_t)(end - output));
            const struct shell_result run =
                shell_run("exec 2>&1; %.*s", (int)(output - line - 2), line + 2);
            ck_assert_str_eq(run.out, expected.bytes);
            line = end;
        }
    }
    ck_assert_uint_gt(example_count, 0);
}

void add_tests(void)
{
    ADD_TABLE_TEST(keys_page_lists_exactly_each_screens_keys, screens);
    ADD_TABLE_TEST(key_bindings_do_not_conflict, screens);
    ADD_TEST(manual_has_every_command_flag_and_name);
    ADD_TEST(completions_offer_exactly_each_commands_flags);
    ADD_TEST(completions_offer_exactly_the_known_names);
    ADD_TABLE_TEST(tab_completes_in_a_real_shell, shells);
    ADD_TABLE_TEST(doc_examples_match_actual_output, pages);
}
