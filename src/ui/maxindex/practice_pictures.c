#include "ui/maxindex/practice_pictures.h"

#include "practice/maxindex/array_topics.h"
#include "ui/maxindex/widgets/stack_listing.h"
#include "ui/maxindex/widgets/tile_grid.h"

struct array_picture {
    const struct array_scene *scene;
    const struct maxindex_array *array;
    bool is_answered;
};

static enum tile_state get_tile_state(const void *context, size_t index)
{
    const struct array_picture *picture = context;
    if (picture->is_answered && index == picture->scene->max_index)
        return TILE_MAXIMUM;
    return picture->is_answered && index < picture->scene->visited_count ? TILE_VISITED
                                                                         : TILE_FACE_UP;
}

void practice_pictures_draw_array(struct rect area, const void *scene, bool is_answered)
{
    const struct array_scene *arrays = scene;
    const struct array_picture picture = {
        arrays, is_answered ? &arrays->answer_array : &arrays->array, is_answered};
    const struct tile_grid grid = {.count = picture.array->count,
                                   .visible_array = picture.array,
                                   .get_state = get_tile_state,
                                   .context = &picture,
                                   .cursor = NO_TILE};
    area = rect_centre(area, MIN(area.height, area.width / (int)arrays->array.count), area.width);
    tile_grid_draw(rect_centre(area, tile_grid_measure_height(area, &grid), area.width), &grid);
}

void practice_pictures_draw_listing(struct rect area, const void *scene, bool is_answered)
{
    stack_listing_draw(area, scene, is_answered);
}
