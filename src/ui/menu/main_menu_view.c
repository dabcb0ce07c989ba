#include "ui/menu/main_menu_view.h"

#include "base/macros.h"
#include "base/text.h"
#include "ui/core/screen_frame.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"

#define LOGO "Foresight"

constexpr int PREFIX_WIDTH = 4; /* the marker and the key, as in "▶ p " */
constexpr int GAME_GAP = 2;
constexpr int PROGRESS_GAP = 2; /* between a name and its progress, in the footer */
constexpr int SUMMARY_PANEL_WIDTH = PREFIX_WIDTH + MENU_MAX_SUMMARY_WIDTH + 2;

/* The extents of one game's icon. */
static const struct extent icon_extents[] = {{3, 23},  {5, 31},  {7, 37},  {9, 47},
                                             {11, 55}, {13, 63}, {16, 75}, {21, 99}};

struct panel_variant {
    enum text_size title_size;
    int padding; /* blank rows above the first mode, and below the last */
    int mode_height;
    int mode_gap;
};

static const struct panel_variant panel_variants[] = {
    {TEXT_PLAIN, 0, 1, 0}, {TEXT_PLAIN, 1, 1, 0}, {TEXT_PLAIN, 1, 2, 0},
    {TEXT_PLAIN, 1, 2, 1}, {TEXT_SMALL, 1, 2, 1},
};

/* Returns 0 for a plain title, which is in the top edge of the panel. */
static int get_title_height(struct panel_variant variant)
{
    return variant.title_size == TEXT_PLAIN ? 0 : big_text_measure("A", variant.title_size).height;
}

/* Returns the extent of all games' panels, side by side. */
static struct extent measure_panels(const struct menu_view_model *menu,
                                    struct panel_variant variant)
{
    int mode_count = 0;
    for (size_t game = 0; game < MENU_GAME_COUNT; game++)
        mode_count = MAX(mode_count, (int)menu->item_counts[game]);
    const int content_height = get_title_height(variant) + 2 * variant.padding +
                               mode_count * (variant.mode_height + variant.mode_gap) -
                               variant.mode_gap;
    return (struct extent){panel_measure((struct extent){.height = content_height}).height,
                           variant.mode_height > 1 ? 2 * SUMMARY_PANEL_WIDTH + GAME_GAP : 0};
}

static int measure_name(const struct menu_item *item)
{
    return PREFIX_WIDTH + text_count_columns(item->entry->name);
}

static int measure_progress(const struct menu_item *item)
{
    return text_count_columns(buffer_get_text(&item->progress));
}

/* Draws the marker, the key and the name in the first row of `area`, which is the click target. */
static void draw_item(struct rect area, const struct menu_view_model *menu,
                      struct menu_position position)
{
    const struct menu_entry *entry = menu->items[position.section][position.index].entry;
    const bool is_selected =
        position.section == menu->selected.section && position.index == menu->selected.index;
    struct draw_cursor cursor = canvas_make_cursor(area, 0, 0);
    canvas_add_click_target(
        area, (struct action_request){.action = ACTION_CLICK_ITEM, .value = (size_t)entry->key});
    if (is_selected) {
        canvas_fill(area, BG_HIGHLIGHT);
        canvas_move_hidden_caret(&cursor);
    }
    canvas_write_format(&cursor, STYLE_KEY, "%s %c ", is_selected ? "▶" : " ", entry->key);
    canvas_write_text(&cursor, STYLE_HEADING, entry->name);
}

static void draw_mode(struct rect area, const struct menu_view_model *menu,
                      struct menu_position position)
{
    const struct menu_item *item = &menu->items[position.section][position.index];
    draw_item(area, menu, position);
    struct rect progress_area;
    LAYOUT_COLUMNS(area, {.min = measure_name(item) + 1, .max = LAYOUT_UNBOUNDED},
                   {&progress_area, .min = measure_progress(item), .drop_priority = 1},
                   {.preferred = 1});
    if (progress_area.width > 0)
        canvas_draw_left(progress_area, 0, FG_FAINT, "%s", buffer_get_text(&item->progress));
    rect_cut_left(&area, PREFIX_WIDTH);
    if (area.height > 1)
        canvas_draw_left(area, 1, FG_FAINT, "%s", item->entry->summary);
}

static void draw_game_panel(struct rect area, const struct menu_view_model *menu, size_t game,
                            struct panel_variant variant)
{
    const char *title = menu_sections[game].title;
    area = panel_draw_titled(area, variant.title_size == TEXT_PLAIN ? title : "");
    if (variant.title_size != TEXT_PLAIN)
        big_text_draw_centred(rect_cut_top(&area, get_title_height(variant)), FG_PLAIN, title,
                              big_text_choose_size(area, title, variant.title_size));
    rect_cut_top(&area, variant.padding);
    for (size_t i = 0; i < menu->item_counts[game]; i++) {
        draw_mode(rect_cut_top(&area, variant.mode_height), menu, (struct menu_position){game, i});
        rect_cut_top(&area, variant.mode_gap);
    }
}

static struct layout_slot build_game_slot(struct rect *area, const struct menu_view_model *menu,
                                          size_t game, int preferred_width)
{
    constexpr int MIN_CONTENT_WIDTH = 25;
    int width = MIN_CONTENT_WIDTH;
    for (size_t i = 0; i < menu->item_counts[game]; i++)
        width = MAX(width, measure_name(&menu->items[game][i]));
    return (struct layout_slot){area, .min = panel_measure((struct extent){.width = width}).width,
                                .preferred = preferred_width};
}

/* The progress is beside the name if `height` is 1, and otherwise below it. */
static int measure_footer_item(const struct menu_item *item, int height)
{
    return height > 1 ? MAX(measure_name(item), PREFIX_WIDTH + measure_progress(item)) + 1
                      : measure_name(item) + (item->progress.length > 0 ? PROGRESS_GAP : 0) +
                            measure_progress(item) + 1;
}

static int measure_footer(const struct menu_view_model *menu, int height)
{
    int width = 0;
    for (size_t i = 0; i < menu->item_counts[MENU_FOOTER]; i++)
        width += measure_footer_item(&menu->items[MENU_FOOTER][i], height);
    return width;
}

static void draw_footer(struct rect area, const struct menu_view_model *menu)
{
    constexpr int MAX_GAP = 8;
    const size_t count = menu->item_counts[MENU_FOOTER];
    struct rect item_areas[MENU_MAX_ENTRIES];
    struct layout_slot slots[2 * MENU_MAX_ENTRIES] = {};
    for (size_t i = 0; i < count; i++) {
        const struct menu_item *item = &menu->items[MENU_FOOTER][i];
        slots[2 * i] = (struct layout_slot){&item_areas[i], .min = measure_name(item) + 1,
                                            .preferred = measure_footer_item(item, area.height)};
        slots[2 * i + 1].max = MAX_GAP;
    }
    layout_split_columns(area, slots, 2 * count - 1);
    for (size_t i = 0; i < count; i++) {
        const struct menu_item *item = &menu->items[MENU_FOOTER][i];
        draw_item(item_areas[i], menu, (struct menu_position){MENU_FOOTER, i});
        struct draw_cursor cursor =
            area.height > 1
                ? canvas_make_cursor(item_areas[i], 1, PREFIX_WIDTH)
                : canvas_make_cursor(item_areas[i], 0, measure_name(item) + PROGRESS_GAP);
        canvas_write_truncated(&cursor, FG_FAINT, buffer_get_text(&item->progress));
    }
}

struct menu_layout {
    struct rect logo;
    struct rect tagline;
    struct rect icons;
    struct rect panels;
    struct rect footer;
    size_t logo_size;
    size_t icon_index;
    size_t panel_index;
    int table_height;
};

static struct menu_layout compute_layout(struct rect body, const struct menu_view_model *menu)
{
    struct extent logos[TEXT_SIZE_COUNT];
    struct extent icons[COUNT_OF(icon_extents)];
    struct extent panels[COUNT_OF(panel_variants)];
    for (size_t i = 0; i < COUNT_OF(icons); i++)
        icons[i] = (struct extent){icon_extents[i].height, 2 * icon_extents[i].width + GAME_GAP};
    for (size_t i = 0; i < COUNT_OF(panels); i++)
        panels[i] = measure_panels(menu, panel_variants[i]);

    const struct rect content = frame_get_content_area(body);
    const int footer_height = measure_footer(menu, 1) <= content.width ? 1 : 2;
    struct menu_layout layout;
    struct rect table;
    LAYOUT_ROWS(content, {&table, .preferred = 18, .max = LAYOUT_UNBOUNDED, .weight = 100},
                {.preferred = 1}, {&layout.footer, .min = footer_height},
                {.max = 1, .drop_priority = 1});
    layout.table_height = table.height;
    LAYOUT_ROWS(table, {.preferred = 1, .max = 4},
                {&layout.logo, .preferred = 4, .weight = 3,
                 .variants = big_text_get_variants(LOGO, logos),
                 .variant_index = &layout.logo_size},
                {&layout.tagline, .min = 1}, {.preferred = 1, .max = 3},
                {&layout.icons, .preferred = 5, .weight = 6, .variants = SIZE_VARIANTS(icons),
                 .variant_index = &layout.icon_index},
                {.min = 1, .drop_priority = 1},
                {&layout.panels, .weight = 8, .variants = SIZE_VARIANTS(panels),
                 .variant_index = &layout.panel_index},
                {.preferred = 1, .max = 4});
    return layout;
}

void main_menu_view_draw(struct rect body, const struct menu_view_model *menu)
{
    const struct menu_layout layout = compute_layout(body, menu);
    panel_draw_table(&body, layout.table_height);
    big_text_draw_centred(layout.logo, FG_OPTIMAL, LOGO, (enum text_size)layout.logo_size);
    canvas_draw_centred(layout.tagline, 0, FG_FAINT, "Two games about knowing what comes next");

    const int width = MAX(icon_extents[layout.icon_index].width, SUMMARY_PANEL_WIDTH);
    struct rect panels[MENU_GAME_COUNT];
    LAYOUT_COLUMNS(layout.panels, build_game_slot(&panels[0], menu, 0, width),
                   {.min = 1, .preferred = GAME_GAP, .max = 4 * GAME_GAP},
                   build_game_slot(&panels[1], menu, 1, width));
    for (size_t game = 0; game < MENU_GAME_COUNT; game++) {
        menu_sections[game].draw_icon(
            (struct rect){layout.icons.y, panels[game].x, layout.icons.height, panels[game].width});
        draw_game_panel(panels[game], menu, game, panel_variants[layout.panel_index]);
    }
    draw_footer(layout.footer, menu);
}
