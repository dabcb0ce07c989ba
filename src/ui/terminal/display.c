#include "ui/terminal/display.h"

#include <curses.h>
#include <poll.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/alloc.h"
#include "ui/render/canvas.h"
#include "ui/render/theme.h"

enum synchronization { SYNCHRONIZATION_BEGIN = 1, SYNCHRONIZATION_END };

/* The cells that ncurses has. Passing it only the changed ones is most of a frame's speed. */
static struct {
    struct rect area;
    struct cell *cells;
    size_t capacity;
} previous;

void display_resize_canvas(void)
{
    canvas_resize(LINES, COLS);
}

static bool is_same_cell(const struct cell *cell, const struct cell *other)
{
    return cell->code == other->code && cell->text_style == other->text_style &&
           cell->background == other->background && cell->combining_mark == other->combining_mark;
}

static void copy_changed_cells(const struct canvas_frame *frame)
{
    const int width = frame->area.width;
    const int cell_count = frame->area.height * width;
    const bool is_resized =
        previous.area.height != frame->area.height || previous.area.width != width;
    previous.area = frame->area;
    previous.cells =
        alloc_grow(previous.cells, &previous.capacity, (size_t)cell_count, sizeof *previous.cells);
    const struct cell *styled = nullptr; /* a cell with the current attributes */
    for (int i = 0; i < cell_count; i++) {
        const struct cell *cell = &frame->cells[i];
        if (!is_resized && is_same_cell(cell, &previous.cells[i]))
            continue;
        previous.cells[i] = *cell;
        if (styled == nullptr || styled->text_style != cell->text_style ||
            styled->background != cell->background)
            theme_apply_style(cell->text_style, cell->background);
        styled = cell;
        if (cell->code == L' ' && cell->combining_mark == 0)
            mvaddch(i / width, i % width, ' ');
        else if (cell->code != 0)
            mvaddwstr(i / width, i % width, ((wchar_t[]){cell->code, cell->combining_mark, 0}));
    }
}

/* A terminal with this capability shows a frame only when it is complete. */
static void synchronize_output(enum synchronization step)
{
    const char *capability = tigetstr("Sync");
    /* tigetstr() returns -1 for a name that the entry does not define. */
    if (capability != nullptr && (intptr_t)capability != -1) {
        fputs(tiparm(capability, (int)step), stdout);
        fflush(stdout);
    }
}

void display_present_frame(void)
{
    const struct canvas_frame frame = canvas_get_frame();
    copy_changed_cells(&frame);
    move(frame.caret.y, frame.caret.x);
    synchronize_output(SYNCHRONIZATION_BEGIN);
    curs_set(frame.caret.is_visible);
    refresh();
    synchronize_output(SYNCHRONIZATION_END);
}

bool display_is_congested(void)
{
    /* A serial line reports its queue, and a pty only that it is full. */
    int queued_byte_count = 0;
    ioctl(STDOUT_FILENO, TIOCOUTQ, &queued_byte_count);
    return queued_byte_count > 0 || poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, 0) == 0;
}

void display_invalidate(void)
{
    previous.area = (struct rect){};
    clearok(curscr, TRUE);
}
