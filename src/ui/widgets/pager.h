/* A scrollable text screen, used for the help, the scores and command lines. */
#ifndef UI_WIDGETS_PAGER_H
#define UI_WIDGETS_PAGER_H

#include <stddef.h>

#include "ui/core/screen.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"

struct pager_item {
    style text_style;
    char *term; /* shown in a column before the text; may be nullptr */
    char *text;
    bool is_command;
    bool is_figure;
};

struct pager_statistic {
    char digits[24];
    const char *label;
};

struct pager {
    const char *title;
    const char *subtitle; /* may be nullptr */
    bool is_help;
    struct pager_statistic statistics[4];
    int statistic_count;
    /* Draws a picture above the text, on a page without statistics. May be nullptr. */
    void (*draw_illustration)(struct rect area, const void *context);
    const void *illustration_context;

    struct pager_item *items;
    size_t item_count;
    size_t item_capacity;
    bool has_commands;
    int term_width;
    size_t scroll_offset;
};

/* Adds a labelled number in big text, above the text. */
void pager_add_statistic(struct pager *pager, long value, const char *label);
void pager_add_heading(struct pager *pager, const char *text);
void pager_add_text(struct pager *pager, style text_style, const char *text);
void pager_add_entry(struct pager *pager, const char *term, const char *text);

/* Adds a number that is shown only if there is room for it in big text. */
void pager_add_figure(struct pager *pager, const char *digits);
/* Adds a shell command, wrapped so that it still runs when copied from the screen. */
void pager_add_command(struct pager *pager, const char *command);

/* Runs the screen until the user goes back, then frees the items of `pager`. */
void pager_show(struct pager *pager);

extern const struct screen pager_screen;

#endif
