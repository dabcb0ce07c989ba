#include "grader/submission/c_compiler.h"

#include "base/file.h"
#include "base/macros.h"
#include "grader/submission/file_roles.h"

/* -fpermissive is GCC's name for the rest, which are clang's. */
#define LEGACY_C_FLAGS                                                                             \
    "-fpermissive -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion "       \
    "-Wno-incompatible-pointer-types -Wno-return-type -fcommon -fgnu89-inline"
#define LEGACY_CXX_FLAGS "-fpermissive -Wno-narrowing -Wno-register"
/* Other standard libraries include these indirectly. */
#define IMPLIED_HEADERS                                                                            \
    "-include algorithm -include climits -include cstdint -include cstdio -include cstdlib "       \
    "-include cstring -include limits -include string"

/* The strict dialect comes first, since "auto x = 0.5" also compiles as legacy C, with another
 * meaning. The -std values are those that older compilers accept too. */
static const char *const c_dialects[] = {"-std=gnu2x", "-std=gnu17 " LEGACY_C_FLAGS,
                                         "-std=gnu2x " LEGACY_C_FLAGS, nullptr};
/* C++17 comes first because its headers compile fastest. A global "size" needs C++14. */
static const char *const cxx_dialects[] = {
    "-std=gnu++17",
    "-std=gnu++2b",
    "-std=gnu++14 " LEGACY_CXX_FLAGS,
    "-std=gnu++17 " LEGACY_CXX_FLAGS " " IMPLIED_HEADERS,
    nullptr,
};

enum file_selection { FILES_CURRENT, FILES_MAIN_ONLY, FILES_ALL, FILE_SELECTION_COUNT };

static bool is_selected(const struct submission *submission, const struct source_file *file,
                        enum file_selection selection)
{
    if (file == submission->main_file)
        return true;
    const bool is_c_in_cxx_program =
        submission->language == LANGUAGE_CXX && file->language == LANGUAGE_C;
    return selection != FILES_MAIN_ONLY &&
           (selection == FILES_ALL || !source_file_is_obsolete(file)) &&
           (file->language == submission->language || is_c_in_cxx_program) &&
           !source_file_has_main(file) && !source_files_include(submission->files, file);
}

static struct string_list list_file_arguments(const struct submission *submission,
                                              enum file_selection selection)
{
    struct string_list arguments = {};
    for (size_t i = 0; i < submission->files->count; i++) {
        const struct source_file *file = &submission->files->items[i];
        if (file->language == LANGUAGE_HEADER)
            string_list_append(&arguments, "-iquote./%.*s",
                               (int)(path_get_basename(file->path) - file->path), file->path);
        if (is_selected(submission, file, selection)) {
            string_list_append_words(&arguments,
                                     file->language == LANGUAGE_CXX ? "-x c++" : "-x c");
            string_list_append(&arguments, "./%s", file->path);
        }
    }
    return arguments;
}

/* Newer compilers trap in a function that omits its "return". Returns the flag that turns that off
 * in this compiler, GCC's or clang's, or "-w" if it has neither. */
static const char *find_return_flag(const struct submission *submission)
{
    static const char *const flags[] = {"-fno-unreachable-traps", "-fno-strict-return"};
    bool is_accepted = false;
    size_t index = 0;
    for (; submission->language == LANGUAGE_CXX && !is_accepted && index < COUNT_OF(flags);
         index++) {
        struct string_list command = {};
        string_list_append(&command, "%s", submission->compiler_path);
        string_list_append_words(&command, "-fsyntax-only -x c++ /dev/null");
        string_list_append(&command, "%s", flags[index]);
        is_accepted = compiler_succeeds(submission->sandbox, &command);
        string_list_free(&command);
    }
    return is_accepted ? flags[index - 1] : "-w";
}

static struct string_list create_command(const struct submission *submission, const char *flags)
{
    struct string_list command = {};
    string_list_append(&command, "%s", submission->compiler_path);
    /* From GCC 15, an unoptimized build aborts on an out-of-range container index. */
    string_list_append_words(&command, "-pipe -w -fdiagnostics-color=never -DONLINE_JUDGE "
                                       "-D_GLIBCXX_NO_ASSERTIONS -o " C_PROGRAM_PATH);
    string_list_append_words(&command, flags);
    return command;
}

struct build_plan c_compiler_create_build_plan(const struct submission *submission)
{
    const bool is_cxx = submission->language == LANGUAGE_CXX;
    const char *const *dialects = is_cxx ? cxx_dialects : c_dialects;
    const char *return_flag = find_return_flag(submission);
    struct build_plan plan = {
        .control_command = create_command(submission, dialects[0]),
        .control_path = is_cxx ? "./.control.cpp" : "./.control.c",
        .control_source = is_cxx ? "#include <cstdio>\nint main() {}\n"
                                 : "#include <stdio.h>\nint main(void) {}\n",
    };
    /* The selections are nested, so two with as many arguments are the same. */
    size_t argument_counts[FILE_SELECTION_COUNT] = {};
    for (enum file_selection selection = 0; selection < FILE_SELECTION_COUNT; selection++) {
        struct string_list arguments = list_file_arguments(submission, selection);
        argument_counts[selection] = arguments.count;
        const bool is_new =
            selection == FILES_CURRENT || arguments.count != argument_counts[FILES_CURRENT];
        for (size_t i = 0; is_new && dialects[i] != nullptr; i++) {
            struct string_list *command = &plan.commands[plan.command_count++];
            *command = create_command(submission, dialects[i]);
            string_list_append(command, "%s", return_flag);
            for (size_t j = 0; j < arguments.count; j++)
                string_list_append(command, "%s", arguments.items[j]);
            string_list_append(command, "-lm");
        }
        if (selection == FILES_CURRENT)
            plan.reportable_count = plan.command_count;
        string_list_free(&arguments);
    }
    return plan;
}
