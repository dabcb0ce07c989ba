#include "support/shell.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/runner.h"

static void read_stream(FILE *stream, struct buffer *text)
{
    char chunk[4096];
    ck_assert_int_eq(fseek(stream, 0, SEEK_SET), 0);
    buffer_truncate(text, 0);
    while (!feof(stream) && !ferror(stream))
        buffer_append_bytes(text, chunk, fread(chunk, 1, sizeof chunk, stream));
    fclose(stream);
}

static struct shell_result run_command(const char *format, va_list arguments) VPRINTF_LIKE(1);

static struct shell_result run_command(const char *format, va_list arguments)
{
    static struct buffer command, out_text, err_text;
    buffer_truncate(&command, 0);
    buffer_vformat(&command, format, arguments);

    FILE *out = tmpfile();
    FILE *err = tmpfile();
    ck_assert(out != nullptr && err != nullptr);
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", command.bytes, (char *)nullptr);
        _exit(127);
    }
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    read_stream(out, &out_text);
    read_stream(err, &err_text);
    ASSERT_NOT_CONTAINS(buffer_get_text(&err_text), "Sanitizer");
    return (struct shell_result){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                                 buffer_get_text(&out_text), buffer_get_text(&err_text)};
}

struct shell_result shell_run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct shell_result result = run_command(format, arguments);
    va_end(arguments);
    return result;
}

const char *shell_run_ok(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct shell_result result = run_command(format, arguments);
    va_end(arguments);
    ck_assert_msg(result.status == 0, "status %d from %.200s:\n%.2000s\n%.1000s", result.status,
                  format, result.out, result.err);
    return result.out;
}

void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    ck_assert(file != nullptr && fputs(text, file) != EOF && fclose(file) == 0);
}

void read_file(const char *path, struct buffer *text)
{
    FILE *file = fopen(path, "r");
    ck_assert_msg(file != nullptr, "cannot open %s", path);
    read_stream(file, text);
}

void read_source_file(const char *path, struct buffer *text)
{
    struct buffer full_path = {};
    buffer_format(&full_path, "%s/%s", getenv("SOURCE"), path);
    read_file(full_path.bytes, text);
    buffer_free(&full_path);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *position)
{
    (void)status, (void)type, (void)position;
    remove(path);
    return 0;
}

void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void install_fixtures(void)
{
    shell_run_ok("rm -rf " STATE_DIRECTORY " && mkdir -p " STATE_DIRECTORY
                 " && cp \"$SOURCE\"/tests/fixtures/v1/* " STATE_DIRECTORY
                 " && chmod u+w " STATE_DIRECTORY "/*");
}
