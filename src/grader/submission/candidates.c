/* A submission may also contain old copies, tests, an editor's stubs and the template. */
#include "grader/submission/candidates.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/text.h"
#include "grader/submission/file_roles.h"
#include "grader/text_diff.h"

/* A file with no entry point is a candidate only if no other is, so that its compiler reports the
 * error. The bonuses are added to RANK_ENTRY_POINT. */
enum { RANK_NONE, RANK_NO_ENTRY_POINT, RANK_ENTRY_POINT };
constexpr int BONUS_EXPECTED_NAME = 1;
constexpr int BONUS_NOT_AUXILIARY = 2;
constexpr int MAX_RANK = RANK_ENTRY_POINT + BONUS_EXPECTED_NAME + BONUS_NOT_AUXILIARY;

static bool defines_label(const struct source_file *file, const char *label)
{
    char pattern[80];
    snprintf(pattern, sizeof pattern, "^[ \t]*%s[ \t]*:", label);
    return source_file_matches(file, pattern);
}

static bool has_entry_point(const struct source_files *files, const struct source_file *file,
                            struct submission_spec spec)
{
    if (file->language == LANGUAGE_MIPS && spec.entry_subroutine != nullptr)
        return defines_label(file, spec.entry_subroutine);
    if (file->language == LANGUAGE_MIPS)
        return !source_files_include(files, file);
    if (file->language == LANGUAGE_PYTHON)
        return file->text.length > 0 &&
               (source_file_matches(file, "__name__ *==") || !source_files_include(files, file));
    return source_file_has_main(file);
}

static int compute_rank(const struct source_files *files, const struct source_file *file,
                        struct submission_spec spec)
{
    if (file->language == LANGUAGE_HEADER || file->language == LANGUAGE_NONE)
        return RANK_NONE;
    if (!has_entry_point(files, file, spec))
        return RANK_NO_ENTRY_POINT;
    const char *name = path_get_basename(file->path);
    const bool has_expected_name =
        text_matches_any(name, (size_t)(path_get_extension(name) - name), spec.expected_file_names);
    return RANK_ENTRY_POINT + (source_file_is_auxiliary(file) ? 0 : BONUS_NOT_AUXILIARY) +
           (has_expected_name ? BONUS_EXPECTED_NAME : 0);
}

static bool is_duplicate(const struct candidate_files *candidates, const struct source_file *file)
{
    for (size_t i = 0; i < candidates->count; i++) {
        if (strcmp(buffer_get_text(&candidates->items[i]->text), buffer_get_text(&file->text)) == 0)
            return true;
    }
    return false;
}

static bool report_no_source(const struct source_files *files, struct check_result *result)
{
    if (files->non_source_name == nullptr)
        return result_abort_grading(result, GRADING_NO_PROGRAM, "there is no source in it");
    return result_abort_grading(
        result, GRADING_NO_PROGRAM, "%s is not source in C, C++, Java, Python or MIPS%s",
        files->non_source_name,
        strcasecmp(path_get_extension(files->non_source_name), ".zip") == 0 ? "; unpack it first"
                                                                            : "");
}

bool candidate_files_find(struct candidate_files *candidates, const struct source_files *files,
                          struct submission_spec spec, struct check_result *result)
{
    int ranks[COUNT_OF(files->items)];
    for (size_t i = 0; i < files->count; i++)
        ranks[i] = compute_rank(files, &files->items[i], spec);

    candidates->count = 0;
    for (int rank = MAX_RANK; rank > RANK_NONE; rank--) {
        for (size_t i = 0; i < files->count; i++) {
            if (ranks[i] != rank || is_duplicate(candidates, &files->items[i]) ||
                (rank == RANK_NO_ENTRY_POINT && candidates->count > 0))
                continue;
            if (candidates->count == MAX_CANDIDATE_FILES)
                return result_abort_grading(result, GRADING_NO_PROGRAM,
                                            "it has over %zu programs; check the right one alone",
                                            MAX_CANDIDATE_FILES);
            candidates->items[candidates->count++] = &files->items[i];
        }
    }
    const struct source_file *first = &files->items[0];
    if (files->count == 1 && first->language == LANGUAGE_PYTHON &&
        source_file_matches(first, "^[ \t]+return") &&
        !source_file_matches(first, "print|write|stdout|input|stdin"))
        return result_abort_grading(
            result, GRADING_NO_PROGRAM,
            "%s has no input or output; a student's files belong together in one directory",
            first->path);
    return candidates->count > 0 || report_no_source(files, result);
}

bool candidate_file_is_supported(const struct source_file *main_file, struct check_result *result)
{
    const bool is_compiled =
        main_file->language != LANGUAGE_PYTHON && main_file->language != LANGUAGE_MIPS;
    if (is_compiled && !source_file_matches(main_file, "main") &&
        source_file_matches(main_file, "\\{"))
        return result_abort_grading(
            result, GRADING_NO_PROGRAM,
            "%s has no main; a student's files belong together in one directory", main_file->path);
    if (strncmp(buffer_get_text(&main_file->text), "#!", 2) == 0 &&
        span_find_line(span_get_line_at(span_from_buffer(&main_file->text), 0), "python2").bytes !=
            nullptr)
        return result_abort_grading(result, GRADING_NO_PROGRAM,
                                    "%s is for Python 2; give its command to check after --",
                                    main_file->path);
    if (main_file->language == LANGUAGE_MIPS &&
        !source_file_matches(main_file, "\\$[a-z0-9]|^[ \t]*\\.include") &&
        source_file_matches(main_file, "[Mm][Oo][Vv][lq]?[ \t]"))
        return result_abort_grading(
            result, GRADING_NO_PROGRAM,
            "%s is assembly language, but not MIPS; give an assembler and an "
            "emulator with --build and --run",
            main_file->path);
    return true;
}
