/* Animation, with the time as a parameter. */
#include "support/runner.h"
#include "ui/render/animation.h"

static struct animation_set set;

struct progress_pair {
    double first;
    double second;
};

/* The second card is drawn first, so that only `order` can sequence them. */
static struct progress_pair draw_cards(double time)
{
    animation_begin_frame(&set, time);
    const double second = animation_track_appearance((struct animation_id){"card", 1, 1});
    const double first = animation_track_appearance((struct animation_id){"card", 0, 0});
    animation_end_frame();
    return (struct progress_pair){first, second};
}

static int64_t draw_score(double time, int64_t score)
{
    animation_begin_frame(&set, time);
    const int64_t shown = animation_count((struct animation_id){.name = "score"}, score, score);
    animation_end_frame();
    return shown;
}

START_TEST(changes_run_in_order_and_then_stop)
{
    ck_assert_double_eq(draw_cards(10).first, 0);
    const struct progress_pair early = draw_cards(10.075);
    ck_assert_double_eq_tol(early.first, 0.5, 1e-6);
    ck_assert_double_eq(early.second, 0);
    const struct progress_pair late = draw_cards(10.225);
    ck_assert_double_eq(late.first, 1);
    ck_assert_double_eq_tol(late.second, 0.5, 1e-6);
    ck_assert(set.is_running);
    ck_assert_double_eq(draw_cards(10.31).second, 1);
    ck_assert(!set.is_running);
}

START_TEST(finish_completes_every_change)
{
    draw_cards(10);
    animation_finish(&set);
    ck_assert_double_eq(draw_cards(10.01).second, 1);
    ck_assert(!set.is_running);
}

START_TEST(number_counts_from_its_previous_value)
{
    ck_assert_int_eq(draw_score(1, 100), 100);
    ck_assert(!set.is_running);
    ck_assert_int_eq(draw_score(2, 200), 100);
    ck_assert_int_eq(draw_score(2.151, 200), 150);
    ck_assert_int_eq(draw_score(3, 200), 200);
}

START_TEST(value_is_final_outside_a_frame)
{
    ck_assert_int_eq(animation_count((struct animation_id){.name = "score"}, 7, 0), 7);
    ck_assert_double_eq(animation_track_appearance((struct animation_id){.name = "card"}), 1);
}

void add_tests(void)
{
    ADD_TEST(changes_run_in_order_and_then_stop);
    ADD_TEST(finish_completes_every_change);
    ADD_TEST(number_counts_from_its_previous_value);
    ADD_TEST(value_is_final_outside_a_frame);
}
