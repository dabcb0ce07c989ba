/* Text escaping, wrapping, buffers and the random number generator. */
#include <stdint.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/rng.h"
#include "base/text.h"
#include "support/runner.h"
#include "support/shell.h"

START_TEST(control_characters_and_invalid_bytes_are_escaped)
{
    static const char text[] = "a\033[2J\xff\xc2\x9b\xe2\x80\xae\xe2\x81\xa7 é\n";
    struct buffer out = {};
    text_append_escaped(&out, text, strlen(text));
    ck_assert_str_eq(out.bytes, "a^[[2J\\xff\\u009b\\u202e\\u2067 é^J");
    ck_assert_int_eq(text_count_columns(text), text_count_columns(out.bytes));
    buffer_free(&out);
}

START_TEST(wrapping_splits_only_overlong_words)
{
    const char *text = "one two three\nabcdefghij 日本語日本";
    static const size_t lengths[] = {7, 5, 7, 3, 9, 6};
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        ck_assert_uint_eq(text_take_line(&text, 7), lengths[i]);
    ck_assert_str_eq(text, "");
}

START_TEST(shell_quoting_round_trips)
{
    static const char word[] = "it's $(a) `b` \"c\" *;\\";
    struct buffer quoted = {};
    text_append_shell_word(&quoted, word);
    const char *echoed = shell_run_ok("printf %%s %s", quoted.bytes);
    ck_assert_str_eq(echoed, word);
    buffer_free(&quoted);
}

START_TEST(long_formatted_output_is_not_truncated)
{
    struct buffer out = {};
    buffer_format(&out, "%500d", 7);
    buffer_append_number(&out, 1024);
    buffer_append_number(&out, 0);
    ck_assert_str_eq(out.bytes + 499, "710240");
    buffer_free(&out);
}

START_TEST(rng_matches_splitmix64)
{
    struct rng rng = {};
    ck_assert(rng_next(&rng) == UINT64_C(0xe220a8397b1dcdaf));
    ck_assert(rng_next(&rng) == UINT64_C(0x6e789e6aa1b965f4));
}

void add_tests(void)
{
    ADD_TEST(control_characters_and_invalid_bytes_are_escaped);
    ADD_TEST(wrapping_splits_only_overlong_words);
    ADD_TEST(shell_quoting_round_trips);
    ADD_TEST(long_formatted_output_is_not_truncated);
    ADD_TEST(rng_matches_splitmix64);
}
