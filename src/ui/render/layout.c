#include "ui/render/layout.h"

#include <assert.h>

enum axis { AXIS_VERTICAL, AXIS_HORIZONTAL };

struct allocation {
    int size;
    double gain; /* in the current phase of growth, divided by the weight */
    bool can_grow;
    size_t variant_index;
    bool is_dropped;
};

struct solver {
    enum axis axis;
    int length;       /* along the axis */
    int cross_length; /* across it */
    const struct layout_slot *slots;
    size_t slot_count;
    struct allocation allocations[LAYOUT_MAX_SLOTS];
};

static int get_length(const struct solver *solver, struct extent extent)
{
    return solver->axis == AXIS_VERTICAL ? extent.height : extent.width;
}

static bool fits_across(const struct solver *solver, struct extent extent)
{
    return (solver->axis == AXIS_VERTICAL ? extent.width : extent.height) <= solver->cross_length;
}

static int compute_spare_length(const struct solver *solver)
{
    int spare_length = solver->length;
    for (size_t i = 0; i < solver->slot_count; i++)
        spare_length -= solver->allocations[i].size;
    return spare_length;
}

static void allocate_minimums(struct solver *solver)
{
    for (size_t i = 0; i < solver->slot_count; i++) {
        const struct layout_slot *slot = &solver->slots[i];
        struct allocation *allocation = &solver->allocations[i];
        const bool has_variants = slot->variants.count > 0;
        allocation->is_dropped = has_variants && slot->drop_priority > 0 &&
                                 !fits_across(solver, slot->variants.extents[0]);
        if (!allocation->is_dropped)
            allocation->size =
                has_variants ? get_length(solver, slot->variants.extents[0]) : slot->min;
    }
}

/* Slots with the same priority are dropped together, so a gap goes with its neighbour. */
static bool drop_next_slots(struct solver *solver)
{
    int priority = 0;
    for (size_t i = 0; i < solver->slot_count; i++) {
        if (!solver->allocations[i].is_dropped)
            priority = MAX(priority, solver->slots[i].drop_priority);
    }
    for (size_t i = 0; priority > 0 && i < solver->slot_count; i++) {
        if (solver->slots[i].drop_priority == priority)
            solver->allocations[i] = (struct allocation){.is_dropped = true};
    }
    return priority > 0;
}

/* Advances `allocation` to the slot's next size. False if the slot cannot grow in this phase. */
static bool step_allocation(const struct solver *solver, const struct layout_slot *slot,
                            bool is_past_preferred, struct allocation *allocation)
{
    const int preferred = MAX(slot->preferred, slot->min);
    if (slot->variants.count == 0)
        return ++allocation->size <= (is_past_preferred ? MAX(slot->max, preferred) : preferred);
    while (++allocation->variant_index < slot->variants.count) {
        const struct extent extent = slot->variants.extents[allocation->variant_index];
        if (fits_across(solver, extent)) {
            allocation->size = get_length(solver, extent);
            return is_past_preferred || allocation->size <= preferred;
        }
    }
    return false;
}

/* The slot that has gained the least for its weight, or `slot_count` if none can grow. */
static size_t find_next_to_grow(const struct solver *solver)
{
    size_t chosen = solver->slot_count;
    for (size_t i = 0; i < solver->slot_count; i++) {
        const struct allocation *allocation = &solver->allocations[i];
        if (allocation->can_grow &&
            (chosen == solver->slot_count || allocation->gain < solver->allocations[chosen].gain))
            chosen = i;
    }
    return chosen;
}

static void grow_slots(struct solver *solver, bool is_past_preferred)
{
    for (size_t i = 0; i < solver->slot_count; i++) {
        solver->allocations[i].can_grow = !solver->allocations[i].is_dropped;
        /* Half a cell, so that the heaviest slot starts. */
        solver->allocations[i].gain = 0.5 / MAX(solver->slots[i].weight, 1);
    }
    int spare_length = compute_spare_length(solver);
    for (size_t i; (i = find_next_to_grow(solver)) < solver->slot_count;) {
        struct allocation *current = &solver->allocations[i];
        struct allocation next = *current;
        const bool has_next = step_allocation(solver, &solver->slots[i], is_past_preferred, &next);
        const int growth = next.size - current->size;
        current->can_grow = has_next && growth <= spare_length;
        if (current->can_grow) {
            spare_length -= growth;
            next.gain += (double)growth / MAX(solver->slots[i].weight, 1);
            *current = next;
        }
    }
}

static bool split_area(struct rect area, enum axis axis, const struct layout_slot *slots,
                       size_t slot_count)
{
    assert(slot_count <= LAYOUT_MAX_SLOTS);
    const bool is_vertical = axis == AXIS_VERTICAL;
    struct solver solver = {
        .axis = axis,
        .length = is_vertical ? area.height : area.width,
        .cross_length = is_vertical ? area.width : area.height,
        .slots = slots,
        .slot_count = slot_count,
    };
    allocate_minimums(&solver);
    while (compute_spare_length(&solver) < 0 && drop_next_slots(&solver))
        continue;
    grow_slots(&solver, false);
    grow_slots(&solver, true);

    const int spare_length = compute_spare_length(&solver);
    struct rect (*const cut)(struct rect *, int) = is_vertical ? rect_cut_top : rect_cut_left;
    cut(&area, MAX(spare_length, 0) / 2);
    for (size_t i = 0; i < slot_count; i++) {
        struct rect slice = cut(&area, solver.allocations[i].size);
        if (solver.allocations[i].is_dropped)
            slice.height = slice.width = 0;
        if (slots[i].area != nullptr)
            *slots[i].area = slice;
        if (slots[i].variant_index != nullptr)
            *slots[i].variant_index = solver.allocations[i].variant_index;
    }
    return spare_length >= 0;
}

bool layout_split_rows(struct rect area, const struct layout_slot *slots, size_t slot_count)
{
    return split_area(area, AXIS_VERTICAL, slots, slot_count);
}

bool layout_split_columns(struct rect area, const struct layout_slot *slots, size_t slot_count)
{
    return split_area(area, AXIS_HORIZONTAL, slots, slot_count);
}

size_t layout_choose_variant(struct rect area, struct size_variants variants)
{
    size_t index = 0;
    for (size_t i = 1; i < variants.count; i++) {
        if (variants.extents[i].height <= area.height && variants.extents[i].width <= area.width)
            index = i;
    }
    return index;
}
