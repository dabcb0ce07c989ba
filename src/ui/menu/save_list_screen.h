/* The "Continue" screen: lists the saved games, and resumes or deletes one. */
#ifndef UI_MENU_SAVE_LIST_SCREEN_H
#define UI_MENU_SAVE_LIST_SCREEN_H

#include "games/saved_game.h"
#include "storage/save_file.h"
#include "ui/core/screen.h"
#include "ui/menu/menu_entry.h"

/* Resumes saved games of `kind`. `resume` takes ownership of `game` and `slot`. */
struct resume_handler {
    const struct save_kind *kind;
    void (*resume)(void *game, struct save_slot slot);
    menu_icon_renderer *draw_icon;
};

/* One entry per kind, terminated by a zeroed entry. Defined in registry.c. */
extern const struct resume_handler resume_handlers[];

/* Resumes the only save directly. Shows the list if there are several, or one is unreadable. */
void save_list_screen_show(void);

extern const struct screen save_list_screen;

#endif
