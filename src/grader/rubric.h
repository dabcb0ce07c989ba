/* An assignment's rubric items and their weights, built in or parsed from a rubric file. */
#ifndef GRADER_RUBRIC_H
#define GRADER_RUBRIC_H

#include <stddef.h>

#include "base/error.h"

constexpr int MAX_RUBRIC_ITEMS = 24;
constexpr size_t MAX_MANUAL_POINTS = 8;

enum built_in_rubric {
    RUBRIC_DEFAULT,
    RUBRIC_ASSIGNMENT,
    RUBRIC_COUNT,
};

extern const char *const rubric_names[RUBRIC_COUNT];

struct rubric_item_spec {
    const char *id;
    const char *name;
    double weights[RUBRIC_COUNT];
    /* For the class report, if no known bug covers this item. May be nullptr. */
    const char *lesson_command;
    const char *failure_description;
    bool is_extra_credit; /* excluded from the maximum score, and not required to pass */
};

struct rubric_item_specs {
    const struct rubric_item_spec *rows;
    size_t count;
    size_t subroutine_count; /* trailing rows that apply only to a MIPS source */
    size_t optional_count; /* the last of those, which exist only if the rubric gives them weight */
};

/* A point that the teacher scores. */
struct manual_point {
    char name[48];
    double weight;
};

/* A zero-initialized rubric is the default rubric. */
struct rubric {
    enum built_in_rubric built_in;
    bool is_custom;
    double custom_weights[MAX_RUBRIC_ITEMS];
    struct manual_point manual_points[MAX_MANUAL_POINTS];
    size_t manual_count;
};

/* `name` is one of `rubric_names`, or the path of a rubric file. */
[[nodiscard]] bool rubric_load(struct rubric *rubric, struct rubric_item_specs specs,
                               const char *name, struct error *error);

/* Parses an item id and a weight from each line of `text`. An omitted item has weight 0,
 * unless `text` has only manual points. */
[[nodiscard]] bool rubric_parse(struct rubric *rubric, struct rubric_item_specs specs,
                                const char *source, const char *text, struct error *error);

/* The number of leading items that apply. */
size_t rubric_count_items(const struct rubric *rubric, struct rubric_item_specs specs,
                          bool is_mips);

double rubric_get_weight(const struct rubric *rubric, struct rubric_item_specs specs, size_t index,
                         bool is_mips);

#endif
