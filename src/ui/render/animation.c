#include "ui/render/animation.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"

constexpr double STEP_SECONDS = 0.15;
/* A longer sequence is played faster. */
constexpr double MAX_SEQUENCE_SECONDS = 1.8;

struct tracked_value {
    struct animation_id id;
    int64_t from;
    int64_t to;
    int step_count;
    double start_time;
    double end_time;
    bool is_pending; /* it changed in this frame, and has no times yet */
    bool is_drawn;   /* in this frame */
};

static struct {
    struct animation_set *set; /* nullptr outside a frame */
    double time;
} frame;

static struct tracked_value *find_or_add_value(struct animation_id id, int64_t initial_value)
{
    struct animation_set *set = frame.set;
    for (size_t i = 0; i < set->count; i++) {
        if (set->values[i].id.index == id.index && strcmp(set->values[i].id.name, id.name) == 0)
            return &set->values[i];
    }
    set->values = alloc_grow(set->values, &set->capacity, set->count + 1, sizeof *set->values);
    set->values[set->count] =
        (struct tracked_value){id, .from = initial_value, .to = initial_value};
    return &set->values[set->count++];
}

static struct transition track_value(struct animation_id id, int64_t value, int64_t initial_value,
                                     int step_count)
{
    if (frame.set == nullptr)
        return (struct transition){value, 1};
    struct tracked_value *tracked = find_or_add_value(id, initial_value);
    if (tracked->to != value)
        *tracked = (struct tracked_value){id, tracked->to, value, step_count, .is_pending = true};
    tracked->is_drawn = true;
    if (tracked->is_pending)
        return (struct transition){tracked->from, 0};
    if (frame.time >= tracked->end_time)
        return (struct transition){value, 1};
    return (struct transition){tracked->from, MAX(frame.time - tracked->start_time, 0) /
                                                  (tracked->end_time - tracked->start_time)};
}

struct transition animation_track(struct animation_id id, int64_t value, int64_t initial_value)
{
    return track_value(id, value, initial_value, 1);
}

double animation_track_appearance(struct animation_id id)
{
    return animation_track_long_appearance(id, 1);
}

double animation_track_long_appearance(struct animation_id id, int step_count)
{
    return track_value(id, 1, 0, step_count).progress;
}

int64_t animation_count(struct animation_id id, int64_t value, int64_t initial_value)
{
    constexpr int STEP_COUNT = 2;
    const struct transition transition = track_value(id, value, initial_value, STEP_COUNT);
    return transition.progress >= 1
               ? value
               : transition.from +
                     (int64_t)(((double)value - (double)transition.from) * transition.progress);
}

struct rect animation_interpolate_rect(struct rect origin, struct rect target, double progress)
{
    const double remaining = (1 - progress) * (1 - progress);
    target.y += (int)((origin.y - target.y) * remaining);
    target.x += (int)((origin.x - target.x) * remaining);
    return target;
}

void animation_begin_frame(struct animation_set *set, double time)
{
    frame.set = set;
    frame.time = time;
}

static int compare_order(const void *first, const void *second)
{
    const int first_order = ((const struct tracked_value *)first)->id.order;
    const int second_order = ((const struct tracked_value *)second)->id.order;
    return (first_order > second_order) - (first_order < second_order);
}

/* Gives each pending value its first step as `start_time`, and returns the number of steps. */
static int assign_steps(struct animation_set *set)
{
    qsort(set->values, set->count, sizeof *set->values, compare_order);
    int start_step = 0;
    int end_step = 0;
    int order = INT_MIN;
    for (struct tracked_value *value = set->values; value < set->values + set->count; value++) {
        if (!value->is_pending)
            continue;
        if (value->id.order != order)
            start_step = end_step;
        order = value->id.order;
        value->start_time = start_step;
        end_step = MAX(end_step, start_step + value->step_count);
    }
    return end_step;
}

void animation_end_frame(void)
{
    struct animation_set *set = frame.set;
    frame.set = nullptr;
    const int step_count = set->count > 0 ? assign_steps(set) : 0;
    const double step_seconds = MIN(STEP_SECONDS, MAX_SEQUENCE_SECONDS / MAX(step_count, 1));
    size_t kept_count = 0;
    set->is_running = false;
    for (size_t i = 0; i < set->count; i++) {
        struct tracked_value value = set->values[i];
        if (!value.is_drawn)
            continue;
        if (value.is_pending) {
            value.start_time = frame.time + value.start_time * step_seconds;
            value.end_time = value.start_time + value.step_count * step_seconds;
        }
        set->is_running = set->is_running || value.end_time > frame.time;
        value.is_pending = value.is_drawn = false;
        set->values[kept_count++] = value;
    }
    set->count = kept_count;
}

void animation_finish(struct animation_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        set->values[i].end_time = 0;
    set->is_running = false;
}

void animation_free(struct animation_set *set)
{
    free(set->values);
    *set = (struct animation_set){};
}
