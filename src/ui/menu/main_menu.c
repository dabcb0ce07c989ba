#include "ui/menu/main_menu.h"

#include <assert.h>
#include <stddef.h>

#include "base/macros.h"
#include "storage/save_file.h"
#include "storage/score_file.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/menu/main_menu_view.h"
#include "ui/menu/save_list_screen.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"

enum { ACTION_SHORTCUT = ACTION_CUSTOM_BASE, ACTION_CONTINUE, ACTION_LEFT, ACTION_RIGHT };

struct menu {
    struct menu_view_model view_model;
    struct save_list saves;
};

/* The last entry of the footer while a saved game exists. It is then selected at start-up. */
static const struct menu_entry continue_entry = {
    .key = 'c',
    .name = "Continue",
    .description = "A saved game cannot be read.", /* a readable one is described instead */
    .open = save_list_screen_show};

static size_t count_entries(size_t section)
{
    size_t count = 0;
    while (count < MENU_MAX_ENTRIES && menu_sections[section].entries[count].name != nullptr)
        count++;
    return count;
}

static const struct menu_entry *get_selected_entry(const struct menu_view_model *menu)
{
    return menu->items[menu->selected.section][menu->selected.index].entry;
}

static void draw_menu(const void *state, struct frame *frame)
{
    const struct menu *menu = state;
    buffer_append(&frame->title, "Menu");
    const struct menu_entry *entry = get_selected_entry(&menu->view_model);
    if (entry == &continue_entry && menu->saves.readable_count > 0)
        buffer_format(&frame->caption, "Saved last: %s · %s", menu->saves.entries[0].kind->title,
                      menu->saves.entries[0].description);
    else
        buffer_append(&frame->caption, entry->description);
    frame_reserve_caption_rows(frame);
    main_menu_view_draw(frame->body, &menu->view_model);
}

static void free_items(struct menu *menu)
{
    save_list_free(&menu->saves);
    for (size_t section = 0; section < MENU_SECTION_COUNT; section++) {
        for (size_t i = 0; i < menu->view_model.item_counts[section]; i++)
            buffer_free(&menu->view_model.items[section][i].progress);
        menu->view_model.item_counts[section] = 0;
    }
}

static void add_item(struct menu_view_model *menu, size_t section, const struct menu_entry *entry,
                     const struct score_list *scores)
{
    assert(menu->item_counts[section] < MENU_MAX_ENTRIES);
    struct menu_item *item = &menu->items[section][menu->item_counts[section]++];
    *item = (struct menu_item){.entry = entry};
    if (entry->append_progress != nullptr)
        entry->append_progress(&item->progress, scores->scores, scores->count);
}

static void select_item(struct menu_view_model *menu, size_t section, size_t index)
{
    menu->selected = (struct menu_position){section, MIN(index, menu->item_counts[section] - 1)};
}

static void reload_items(void *state)
{
    struct menu *menu = state;
    struct menu_view_model *view_model = &menu->view_model;
    struct buffer load_errors = {}; /* ignored: the score screen reports them */
    struct score_list scores = score_file_load(&load_errors);
    free_items(menu);
    menu->saves = save_list_load();
    for (size_t section = 0; section < MENU_SECTION_COUNT; section++) {
        for (size_t i = 0; i < count_entries(section); i++)
            add_item(view_model, section, &menu_sections[section].entries[i], &scores);
    }
    if (menu->saves.count > 0)
        add_item(view_model, MENU_FOOTER, &continue_entry, &scores);
    select_item(view_model, view_model->selected.section, view_model->selected.index);
    score_list_free(&scores);
    buffer_free(&load_errors);
}

/* The games are columns, and the footer is a row below them. */
static void move_selection(struct menu_view_model *menu, int action)
{
    const size_t section = menu->selected.section;
    const size_t index = menu->selected.index;
    const size_t footer_count = menu->item_counts[MENU_FOOTER];
    const bool is_in_footer = section == MENU_FOOTER;
    if (action == (is_in_footer ? ACTION_LEFT : ACTION_UP))
        select_item(menu, section, index - MIN(index, 1));
    else if (!is_in_footer && action == ACTION_DOWN && index + 1 == menu->item_counts[section])
        select_item(menu, MENU_FOOTER, (section * footer_count + 1) / MENU_GAME_COUNT);
    else if (action == (is_in_footer ? ACTION_RIGHT : ACTION_DOWN))
        select_item(menu, section, index + 1);
    else if (action == ACTION_UP)
        select_item(menu, index * MENU_GAME_COUNT / footer_count, MENU_MAX_ENTRIES);
    else if (action == ACTION_LEFT)
        select_item(menu, section - MIN(section, 1), index);
    else if (action == ACTION_RIGHT)
        select_item(menu, MIN(section + 1, MENU_GAME_COUNT - 1), index);
}

static void open_selected_entry(struct menu *menu)
{
    get_selected_entry(&menu->view_model)->open();
    reload_items(menu);
}

static void select_by_key(struct menu *menu, int key)
{
    for (size_t section = 0; section < MENU_SECTION_COUNT; section++) {
        for (size_t i = 0; i < menu->view_model.item_counts[section]; i++) {
            if (menu->view_model.items[section][i].entry->key == key)
                select_item(&menu->view_model, section, i);
        }
    }
}

static void open_entry_by_key(struct menu *menu, int key)
{
    select_by_key(menu, key);
    open_selected_entry(menu);
}

constexpr int SHORTCUT_BINDING_INDEX = 5;

static struct key_binding bindings[] = {
    {.keys = {K_LEFT, 'h'}, .action = ACTION_LEFT, .bar = "choose", .help = "move left"},
    {.keys = {K_RIGHT, 'l'}, .action = ACTION_RIGHT, .bar = "choose", .help = "move right"},
    {.keys = {K_UP, 'k', K_PAGE_UP}, .action = ACTION_UP, .bar = "choose", .help = "move up"},
    {.keys = {K_DOWN, 'j', K_PAGE_DOWN},
     .action = ACTION_DOWN,
     .bar = "choose",
     .help = "move down"},
    {.keys = {K_ENTER, ' '}, .action = ACTION_OPEN, .bar = "open", .help = "open the chosen entry"},
    [SHORTCUT_BINDING_INDEX] = {.action = ACTION_SHORTCUT, .help = "open that entry"},
    {.keys = {'c'}, .action = ACTION_CONTINUE, .help = "continue a saved game"},
};

static enum screen_status handle_action(void *state, struct action_request request)
{
    struct menu *menu = state;
    switch (request.action) {
    case ACTION_OPEN:
        open_selected_entry(menu);
        break;
    case ACTION_CLICK_ITEM:
        open_entry_by_key(menu, (int)request.value);
        break;
    case ACTION_SHORTCUT:
        open_entry_by_key(menu, bindings[SHORTCUT_BINDING_INDEX].keys[request.value]);
        break;
    case ACTION_CONTINUE:
        reload_items(menu);
        if (menu->saves.count > 0)
            open_entry_by_key(menu, continue_entry.key);
        else
            screen_show_message(FG_PLAIN, "There is no saved game, or another copy has it open.");
        break;
    default:
        move_selection(&menu->view_model, request.action);
    }
    return SCREEN_STAY_OPEN;
}

static const struct screen menu_screen_definition = {
    .name = "The menu",
    .back_label = "menu",
    .help_text =
        "In blackjack, a prognosticator that knows the order of the deck finds the best draw "
        "for each game. Watch it, take its lessons, or outplan it in a puzzle. In max-index, "
        "you bet on where the largest value of a hidden array lies.\n\n"
        "Games are saved after every move. The mouse clicks and scrolls on every screen.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_menu,
    .handle_action = handle_action,
    .handle_date_change = reload_items,
};

const struct screen *main_menu_get_screen(void)
{
    size_t key_count = 0;
    for (size_t section = 0; section < MENU_SECTION_COUNT; section++) {
        for (size_t i = 0; i < count_entries(section); i++) {
            assert(key_count < MAX_KEYS_PER_BINDING);
            bindings[SHORTCUT_BINDING_INDEX].keys[key_count++] =
                (unsigned char)menu_sections[section].entries[i].key;
        }
    }
    return &menu_screen_definition;
}

void main_menu_show(void)
{
    struct menu menu = {};
    reload_items(&menu);
    select_by_key(&menu, menu.saves.count > 0 ? continue_entry.key : menu_default_key);
    screen_run(main_menu_get_screen(), &menu);
    free_items(&menu);
}
