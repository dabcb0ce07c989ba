/* The layout solver. */
#include "base/rng.h"
#include "support/runner.h"
#include "ui/render/layout.h"

static struct rect create_area(int height, int width)
{
    return (struct rect){0, 0, height, width};
}

START_TEST(preferred_sizes_come_before_growth)
{
    struct rect first;
    struct rect second;
    ck_assert(LAYOUT_ROWS(create_area(10, 5),
                          {&first, .min = 1, .max = LAYOUT_UNBOUNDED, .weight = 9},
                          {&second, .min = 1, .preferred = 8}));
    ck_assert_int_eq(first.height, 2);
    ck_assert(second.y == 2 && second.height == 8 && second.width == 5);
}

START_TEST(spare_space_is_shared_by_weight_and_the_rest_is_centred)
{
    struct rect left;
    struct rect right;
    LAYOUT_COLUMNS(create_area(1, 40), {&left, .max = 99, .weight = 3}, {&right, .max = 99});
    ck_assert(left.width == 30 && right.width == 10);
    LAYOUT_COLUMNS(create_area(1, 40), {&left, .max = 6}, {&right, .max = 4});
    ck_assert(left.x == 15 && right.x == 21 && right.width == 4);
}

START_TEST(highest_drop_priority_is_dropped_first)
{
    struct rect areas[3];
    const struct layout_slot slots[] = {{&areas[0], .min = 4, .drop_priority = 1},
                                        {&areas[1], .min = 4, .drop_priority = 2},
                                        {&areas[2], .min = 4}};
    ck_assert(layout_split_rows(create_area(9, 1), slots, COUNT_OF(slots)));
    ck_assert(areas[0].height == 4 && areas[1].height == 0 && areas[2].height == 4);
    ck_assert(!layout_split_rows(create_area(3, 1), slots, COUNT_OF(slots)));
    ck_assert(areas[0].height == 0 && areas[2].height == 3);
}

START_TEST(variant_must_fit_along_and_across_the_axis)
{
    static const struct extent extents[] = {{3, 5}, {5, 7}, {9, 13}};
    static const struct {
        struct extent area;
        size_t expected_index;
    } cases[] = {{{4, 99}, 0}, {{8, 99}, 1}, {{99, 12}, 1}, {{9, 13}, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct rect area = create_area(cases[i].area.height, cases[i].area.width);
        struct rect slice;
        size_t index;
        LAYOUT_ROWS(area, {&slice, .variants = SIZE_VARIANTS(extents), .variant_index = &index});
        ck_assert_uint_eq(index, cases[i].expected_index);
        ck_assert_int_eq(slice.height, extents[index].height);
        ck_assert_uint_eq(layout_choose_variant(area, SIZE_VARIANTS(extents)), index);
    }
}

START_TEST(random_slots_stay_within_their_bounds_and_do_not_overlap)
{
    struct rng rng = {1};
    for (int round = 0; round < 2000; round++) {
        struct rect areas[5];
        struct layout_slot slots[COUNT_OF(areas)];
        for (size_t i = 0; i < COUNT_OF(slots); i++) {
            const int min = (int)rng_next_in_range(&rng, 1, 8);
            const int preferred = min + (int)rng_next_in_range(&rng, 0, 5);
            slots[i] = (struct layout_slot){&areas[i],
                                            min,
                                            preferred,
                                            preferred + (int)rng_next_in_range(&rng, 0, 20),
                                            (int)rng_next_in_range(&rng, 0, 4),
                                            .drop_priority = (int)rng_next_in_range(&rng, 0, 3)};
        }
        const int height = (int)rng_next_in_range(&rng, 0, 90);
        const bool fits = layout_split_rows(create_area(height, 1), slots, COUNT_OF(slots));
        int end = 0;
        bool is_valid = true;
        for (size_t i = 0; i < COUNT_OF(slots); i++) {
            const bool is_dropped = areas[i].height == 0 && slots[i].drop_priority > 0;
            is_valid = is_valid && areas[i].y >= end && areas[i].height <= slots[i].max &&
                       (!fits || is_dropped || areas[i].height >= slots[i].min);
            end = areas[i].y + areas[i].height;
        }
        ck_assert_msg(is_valid && end <= height, "round %d", round);
    }
}

void add_tests(void)
{
    ADD_TEST(preferred_sizes_come_before_growth);
    ADD_TEST(spare_space_is_shared_by_weight_and_the_rest_is_centred);
    ADD_TEST(highest_drop_priority_is_dropped_first);
    ADD_TEST(variant_must_fit_along_and_across_the_axis);
    ADD_TEST(random_slots_stay_within_their_bounds_and_do_not_overlap);
}
