/* Most rows repeat between slides, so each distinct row is defined once and referenced by id. */
#include "ui/render/slide_recorder.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>

#include "base/assets.h"
#include "base/hash.h"
#include "base/hash_table.h"
#include "base/text.h"
#include "ui/core/screen.h"
#include "ui/render/canvas.h"
#include "ui/render/glyph_fallback.h"
#include "ui/render/svg_writer.h"
#include "ui/render/theme.h"

/* Slides omit the last row, which holds the key bar. */
constexpr int ROWS = 24;
constexpr int COLUMNS = 80;
constexpr int SLIDE_ROWS = ROWS - 1;

#define CONTROLS_HTML                                                                              \
    "<footer><button id=\"overview\">Overview (o)</button> <button id=\"notes\">Notes "            \
    "(n)</button> "                                                                                \
    "<button id=\"speaker\">Speaker window (s)</button> <label>Print <select><option>1<option>2"   \
    "<option selected>6</select> to a page</label> <output></output></footer>\n"

static struct {
    struct hash_table row_ids; /* keyed by the hash of the row's SVG */
    struct buffer rows;
    struct buffer slides;
    size_t slide_count;
    bool is_recording;
    struct buffer heading; /* of the next slide, as HTML */
    struct buffer notes;
    struct buffer written_heading; /* of the previous slide */
} recorder = {.row_ids.value_size = sizeof(uint64_t)};

static uint64_t define_row(const struct cell *cells)
{
    struct buffer svg = {};
    svg_append_row(&svg, cells, COLUMNS);
    const uint64_t key = hash_update(HASH_INITIAL_VALUE, buffer_get_text(&svg), svg.length);
    uint64_t row_id = recorder.row_ids.count;
    if (!hash_table_find(&recorder.row_ids, key, &row_id)) {
        hash_table_insert(&recorder.row_ids, key, &row_id);
        buffer_format(&recorder.rows, "<g id=\"r%" PRIu64 "\">%s</g>\n", row_id,
                      buffer_get_text(&svg));
    }
    buffer_free(&svg);
    return row_id;
}

/* A step that shows a message, such as "That is the last deck", ends the recording. */
static int record_slide(void)
{
    if (screen_has_message())
        return SCREEN_NO_KEY;
    screen_draw_top();
    const char *heading = buffer_get_text(&recorder.heading);
    const bool starts_section = strcmp(heading, buffer_get_text(&recorder.written_heading)) != 0;
    if (starts_section) {
        buffer_format(&recorder.slides, "<h2>%s</h2>\n", heading);
        buffer_truncate(&recorder.written_heading, 0);
        buffer_append(&recorder.written_heading, heading);
    }
    buffer_format(&recorder.slides, "<section><svg viewBox=\"0 0 %d %d\">",
                  COLUMNS * SVG_CELL_WIDTH, SLIDE_ROWS * SVG_CELL_HEIGHT + SVG_CELL_HEIGHT / 2);
    for (int row = 0; row < SLIDE_ROWS; row++)
        buffer_format(&recorder.slides, "<use href=\"#r%" PRIu64 "\" y=\"%d\"/>",
                      define_row(&canvas_get_frame().cells[(ptrdiff_t)row * COLUMNS]),
                      row * SVG_CELL_HEIGHT);
    buffer_format(&recorder.slides, "</svg><aside%s>%s</aside></section>\n",
                  starts_section ? "" : " class=\"repeated\"", buffer_get_text(&recorder.notes));
    return ++recorder.slide_count <= MAX_SLIDE_COUNT ? K_PAGE_DOWN : SCREEN_NO_KEY;
}

bool slide_recorder_is_recording(void)
{
    return recorder.is_recording;
}

void slide_recorder_set_section(const char *heading, const char *notes)
{
    if (!recorder.is_recording)
        return;
    buffer_truncate(&recorder.heading, 0);
    text_append_html(&recorder.heading, heading);
    buffer_truncate(&recorder.notes, 0);
    text_append_html(&recorder.notes, notes);
}

void slide_recorder_start(struct terminal_options options)
{
    recorder.is_recording = true;
    theme_init_off_screen(!options.no_color);
    glyph_select_set(options.ascii ? GLYPHS_ASCII : GLYPHS_UNICODE);
    canvas_resize(ROWS, COLUMNS);
    screen_simulate_input(record_slide);
}

bool slide_recorder_finish(struct buffer *out, const char *title)
{
    buffer_append(out, SLIDES_FIRST_LINE "<html lang=\"en\"><meta charset=\"utf-8\"><title>");
    text_append_html(out, title);
    buffer_format(out, "</title>\n<style>\n%s</style>\n<svg id=\"rows\"><defs>\n",
                  asset_get_text("slides/style.css"));
    buffer_append(out, recorder.rows.bytes);
    buffer_append(out, "</defs></svg>\n<main>\n");
    buffer_append(out, recorder.slides.bytes);
    buffer_format(out, "</main>\n" CONTROLS_HTML "<script>\n%s</script></html>\n",
                  asset_get_text("slides/turn.js"));
    buffer_free(&recorder.rows);
    buffer_free(&recorder.slides);
    buffer_free(&recorder.heading);
    buffer_free(&recorder.notes);
    buffer_free(&recorder.written_heading);
    hash_table_free(&recorder.row_ids);
    return recorder.slide_count <= MAX_SLIDE_COUNT;
}
