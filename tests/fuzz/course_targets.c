/* The files of a course site, and the teacher's manual points. These targets write a file into the
 * current directory. */
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/file.h"
#include "base/string_list.h"
#include "fuzz/targets.h"
#include "grader/course/grade_sheet.h"
#include "grader/course/manual_points.h"
#include "grader/course/site_names.h"
#include "grader/course/site_records.h"
#include "grader/roster.h"

static const char input_path[] = "fuzz-input";

static void write_input(const char *bytes, size_t length)
{
    struct buffer text = {};
    buffer_append_bytes(&text, bytes, length);
    check_invariant(file_write(input_path, &text, &(struct error){}), "the input can be written");
    buffer_free(&text);
}

static struct roster create_roster(const struct rubric *rubric)
{
    struct roster roster = {.rubric = rubric};
    roster_add_student(&roster, "wrong", "1", nullptr)->scores =
        (struct student_scores){.score = 3, .max_score = 7};
    roster_add_student(&roster, "=right, \"late\"", "", nullptr)->scores =
        (struct student_scores){.score = 7, .max_score = 7};
    return roster;
}

static void check_other_cells_are_equal(const struct grade_sheet *sheet, const struct csv *upload)
{
    check_invariant(upload->row_count == sheet->csv.row_count, "the upload has the sheet's rows");
    for (size_t row = 0; row < upload->row_count; row++) {
        for (size_t column = 0; column < upload->rows[row].count; column++)
            check_invariant(column == sheet->score_column ||
                                strcmp(csv_get_text(upload, row, column),
                                       csv_get_text(&sheet->csv, row, column)) == 0,
                            "the upload changes only the column of scores");
    }
}

static bool fill_grade_sheet(void)
{
    struct grade_sheet sheet;
    struct error error;
    const bool accepted = grade_sheet_read(&sheet, input_path, nullptr, &error);
    if (accepted) {
        struct roster roster = create_roster(&(struct rubric){});
        struct buffer text = {};
        struct buffer notice = {};
        struct grade_sheet upload;
        grade_sheet_write(&text, &notice, &sheet, &roster);
        write_input(buffer_get_text(&text), text.length);
        check_invariant(grade_sheet_read(&upload, input_path, nullptr, &error),
                        "the upload can be read");
        check_other_cells_are_equal(&sheet, &upload.csv);
        csv_free(&upload.csv);
        buffer_free(&notice);
        buffer_free(&text);
        roster_free(&roster);
    }
    csv_free(&sheet.csv);
    return accepted;
}

static bool load_manual_points(struct buffer *file_text)
{
    static const struct rubric rubric = {.manual_points = {{"style", 4}, {"readme", 2}},
                                         .manual_count = 2};
    struct roster roster = create_roster(&rubric);
    struct error error;
    const bool accepted = manual_points_load(&roster, input_path, &error) &&
                          file_read(input_path, SIZE_MAX, file_text, &error);
    roster_free(&roster);
    return accepted;
}

static bool extend_manual_points(void)
{
    struct buffer first_text = {};
    struct buffer second_text = {};
    const bool accepted = load_manual_points(&first_text);
    check_invariant(
        !accepted || (load_manual_points(&second_text) && second_text.length == first_text.length),
        "a second regrade reads manual.csv, and adds nothing to it");
    buffer_free(&first_text);
    buffer_free(&second_text);
    return accepted;
}

/* A grade sheet, or manual.csv. */
bool fuzz_sheet(const char *bytes, size_t length)
{
    write_input(bytes, length);
    const bool is_grade_sheet = fill_grade_sheet();
    write_input(bytes, length);
    return extend_manual_points() || is_grade_sheet;
}

/* The name of a download's entry, a Blackboard receipt, or Gradescope's metadata. */
bool fuzz_site(const char *bytes, size_t length)
{
    struct buffer text = {};
    buffer_append_bytes(&text, bytes, length);
    char name[SITE_FIELD_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(buffer_get_text(&text), "/\n"),
             buffer_get_text(&text));
    bool accepted = false;
    for (enum course_site site = SITE_CANVAS; *name != '\0' && site < SITE_COUNT; site++) {
        struct site_entry entry;
        if (!site_parse_entry(site, "lab-submissions", name, &entry))
            continue;
        check_invariant(*entry.key != '\0', "an entry has a key");
        site_remove_upload_suffix(entry.file_name);
        accepted = true;
    }
    write_input(bytes, length);
    blackboard_read_receipt(input_path, &(struct site_entry){});

    struct string_list names = {};
    struct string_list ids = {};
    gradescope_find_submitters(buffer_get_text(&text), "submission_5", &names, &ids);
    check_invariant(names.count == ids.count, "each submitter has a name and an id");
    accepted = accepted || names.count > 0;
    string_list_free(&names);
    string_list_free(&ids);
    buffer_free(&text);
    return accepted;
}
