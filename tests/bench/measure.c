#include "bench/measure.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/macros.h"

constexpr int MAX_WORD_COUNT = 24;
constexpr int EXEC_FAILURE_STATUS = 127;

[[noreturn]] static void exit_with_error(const char *command)
{
    fprintf(stderr, "bench: cannot run %s\n", command);
    exit(EXIT_FAILURE);
}

void run_shell(const char *command)
{
    if (system(command) != 0)
        exit_with_error(command);
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double compute_median(double *samples, size_t count)
{
    qsort(samples, count, sizeof *samples, compare_doubles);
    return samples[count / 2];
}

[[noreturn]] static void exec_command(const char *command)
{
    char line[256];
    char *words[MAX_WORD_COUNT + 1] = {line};
    snprintf(line, sizeof line, "%s", command);
    for (size_t count = 1;
         count < MAX_WORD_COUNT && (words[count] = strchr(words[count - 1], ' ')) != nullptr;
         count++)
        *words[count]++ = '\0';
    execvp(words[0], words);
    _exit(EXEC_FAILURE_STATUS);
}

struct cost measure_once(const char *command, const char *input, const char *output)
{
    if (output != nullptr)
        unlink(output); /* excludes the cost of truncation from the measurement */
    const double start = clock_get_seconds();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(input != nullptr ? input : "/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(creat(output != nullptr ? output : "/dev/null", 0600), STDOUT_FILENO);
        exec_command(command);
    }
    int status;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
        exit_with_error(command);
    return (struct cost){clock_get_seconds() - start, (double)usage.ru_maxrss / 1024};
}

struct cost measure_command(const char *command, const char *input)
{
    double seconds[5];
    struct cost cost = {};
    for (size_t i = 0; i < COUNT_OF(seconds); i++) {
        cost = measure_once(command, input, nullptr);
        seconds[i] = cost.seconds;
    }
    cost.seconds = compute_median(seconds, COUNT_OF(seconds));
    return cost;
}

void print_command_cost(const char *name, const char *command)
{
    const struct cost cost = measure_command(command, nullptr);
    printf("  %-37s %8.1f ms %25.1f MiB\n", name, 1e3 * cost.seconds, cost.peak_mib);
}

static struct response read_until_idle(const struct session *session, double start,
                                       int idle_timeout_ms)
{
    struct response response = {};
    struct pollfd master_fd = {.fd = session->master_fd, .events = POLLIN};
    char chunk[16384];
    while (poll(&master_fd, 1, response.bytes > 0 ? idle_timeout_ms : 5000) == 1) {
        const ssize_t count = read(session->master_fd, chunk, sizeof chunk);
        if (count <= 0)
            exit_with_error("a full-screen program (is nudoku installed?)");
        response.seconds = clock_get_seconds() - start;
        if (response.bytes == 0)
            response.first_byte_seconds = response.seconds;
        response.bytes += (double)count;
    }
    return response;
}

struct response session_start(struct session *session, const char *command)
{
    session->master_fd = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (session->master_fd < 0 || grantpt(session->master_fd) != 0 ||
        unlockpt(session->master_fd) != 0)
        exit_with_error(command);
    ioctl(session->master_fd, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});

    const double start = clock_get_seconds();
    session->pid = fork();
    if (session->pid == 0) {
        setsid();
        const int pty = open(ptsname(session->master_fd), O_RDWR);
        for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
            dup2(pty, fd);
        exec_command(command);
    }
    return read_until_idle(session, start, 15);
}

struct response session_press(const struct session *session, const char *keys, int idle_timeout_ms)
{
    /* An unread frame of an animation would count as the response to `keys`. */
    tcflush(session->master_fd, TCIFLUSH);
    const double start = clock_get_seconds();
    if (write(session->master_fd, keys, strlen(keys)) < 0)
        exit_with_error("a full-screen program");
    return read_until_idle(session, start, idle_timeout_ms);
}

static long read_status_field(const struct session *session, const char *name)
{
    char line[256];
    long value = 0;
    snprintf(line, sizeof line, "/proc/%ld/status", (long)session->pid);
    FILE *status = fopen(line, "r");
    if (status == nullptr)
        exit_with_error("without /proc");
    while (fgets(line, sizeof line, status) != nullptr) {
        if (strncmp(line, name, strlen(name)) == 0)
            value = strtol(line + strlen(name), nullptr, 10);
    }
    fclose(status);
    return value;
}

double session_get_peak_mib(const struct session *session)
{
    return (double)read_status_field(session, "VmHWM:") / 1024;
}

static long count_context_switches(const struct session *session)
{
    return read_status_field(session, "voluntary_ctxt_switches:") +
           read_status_field(session, "nonvoluntary_ctxt_switches:");
}

long session_count_wakeups_per_second(const struct session *session)
{
    const long before = count_context_switches(session);
    sleep(1);
    return count_context_switches(session) - before;
}

void session_end(const struct session *session)
{
    kill(session->pid, SIGKILL);
    waitpid(session->pid, nullptr, 0);
    close(session->master_fd);
}
