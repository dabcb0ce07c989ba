/* Timing a command, and timing a full-screen program through a pty. Linux only. */
#ifndef TESTS_BENCH_MEASURE_H
#define TESTS_BENCH_MEASURE_H

#include <stddef.h>
#include <sys/types.h>

double compute_median(double *samples, size_t count);

/* Exits if `command` fails. */
void run_shell(const char *command);

struct cost {
    double seconds;
    double peak_mib;
};

/* `command` is words with single spaces; no shell is used. Either file may be nullptr. */
struct cost measure_once(const char *command, const char *input, const char *output);
/* The median time of several runs. */
struct cost measure_command(const char *command, const char *input);

void print_command_cost(const char *name, const char *command);

struct session {
    pid_t pid;
    int master_fd;
};

/* Measured from a start or a key press to the last byte of output. */
struct response {
    double seconds;
    double bytes;
    double first_byte_seconds;
};

struct response session_start(struct session *session, const char *command);
/* The response ends after `idle_timeout_ms` without output. */
struct response session_press(const struct session *session, const char *keys, int idle_timeout_ms);
double session_get_peak_mib(const struct session *session);
long session_count_wakeups_per_second(const struct session *session);
void session_end(const struct session *session);

#endif
