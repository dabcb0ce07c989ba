/*
 * The caller forks a supervisor, which starts the program. Input is written and output is read as
 * each channel becomes ready, so a program that writes before it reads cannot deadlock. Its stdout
 * is a terminal, so the C library flushes each line, and a program that hangs or crashes loses no
 * complete line of output.
 */
#include "process/subprocess.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#include OPENPTY_HEADER

#include "base/clock.h"
#include "base/macros.h"
#include "process/resource_usage.h"
#include "process/signal_deferral.h"
#include "process/supervisor.h"

/* The poll interval for INPUT_MODE_LINE_BY_LINE. Without /proc, only this delay gives the program
 * time to read each line. */
#ifdef __linux__
constexpr double LINE_POLL_SECONDS = 0.0001;
#else
constexpr double LINE_POLL_SECONDS = 0.002;
#endif

/* Small writes are batched, since waking for each would occupy a core. The delay is short, since a
 * fast program could fill its terminal buffer and block. */
constexpr double OUTPUT_BATCH_SECONDS = 0.002;
constexpr int SMALL_OUTPUT_BYTES = 1024;

enum channel {
    CHANNEL_INPUT,
    CHANNEL_OUTPUT,
    CHANNEL_ERRORS,
    CHANNEL_CONTROL_SOCKET,
    CHANNEL_COUNT,
};

/* Each channel has one descriptor in this process and one in the supervisor; -1 if closed. */
struct process_channels {
    int parent_fds[CHANNEL_COUNT];
    int child_fds[CHANNEL_COUNT];
    pid_t supervisor_pid;
    struct subprocess_input input;
    size_t sent_byte_count;
    int idle_poll_count; /* consecutive; for line-by-line input */
    bool is_batching_output;
};

static void close_descriptor(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static void close_descriptors(int fds[CHANNEL_COUNT])
{
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++)
        close_descriptor(&fds[channel]);
}

/* As pipe(), for a pseudoterminal with no echo and no output processing. */
static int open_terminal(int *master, int *terminal)
{
    struct termios modes;
    if (openpty(master, terminal, nullptr, nullptr, nullptr) != 0 ||
        tcgetattr(*terminal, &modes) != 0)
        return -1;
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag &= ~(tcflag_t)ECHO;
    return tcsetattr(*terminal, TCSANOW, &modes);
}

/* As with pipe(), `fds[0]` is the read end. */
static int open_channel(enum channel channel, enum input_mode mode, int fds[2])
{
    if (channel == CHANNEL_CONTROL_SOCKET)
        return socketpair(AF_UNIX, SOCK_STREAM, 0, fds);
    if (channel == CHANNEL_INPUT && mode == INPUT_MODE_TERMINAL)
        return open_terminal(&fds[1], &fds[0]);
    return channel == CHANNEL_OUTPUT ? open_terminal(&fds[0], &fds[1]) : pipe(fds);
}

static bool open_channels(struct process_channels *channels)
{
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        int fds[2];
        if (open_channel(channel, channels->input.mode, fds) != 0)
            return false;
        enum { READ_END, WRITE_END };
        channels->parent_fds[channel] = fds[channel == CHANNEL_INPUT ? WRITE_END : READ_END];
        channels->child_fds[channel] = fds[channel == CHANNEL_INPUT ? READ_END : WRITE_END];
        fcntl(fds[0], F_SETFD, FD_CLOEXEC);
        fcntl(fds[1], F_SETFD, FD_CLOEXEC);
        if (channel != CHANNEL_CONTROL_SOCKET)
            fcntl(channels->parent_fds[channel], F_SETFL, O_NONBLOCK);
    }
    return true;
}

static size_t count_unread_input(const struct process_channels *channels)
{
    int byte_count = 0;
    ioctl(channels->child_fds[CHANNEL_INPUT], FIONREAD, &byte_count);
    return (size_t)byte_count;
}

static bool is_sending_lines(const struct process_channels *channels)
{
    return channels->input.mode == INPUT_MODE_LINE_BY_LINE &&
           channels->parent_fds[CHANNEL_INPUT] >= 0;
}

/* A buffered read consumes all available input, so each line waits for an idle program. */
static bool poll_ready_for_line(struct process_channels *channels)
{
    constexpr int REQUIRED_IDLE_POLLS = 2; /* a single poll could coincide with a thread switch */
    const bool is_idle = count_unread_input(channels) == 0 &&
                         !resource_usage_measure_tree(channels->supervisor_pid).is_busy;
    channels->idle_poll_count = is_idle ? channels->idle_poll_count % REQUIRED_IDLE_POLLS + 1 : 0;
    return channels->idle_poll_count == REQUIRED_IDLE_POLLS;
}

static void send_input(struct process_channels *channels)
{
    const struct buffer *text = channels->input.text;
    const char *rest = buffer_get_text(text) + channels->sent_byte_count;
    size_t length = text->length - channels->sent_byte_count;
    if (channels->input.mode == INPUT_MODE_LINE_BY_LINE)
        length = poll_ready_for_line(channels) ? MIN(length, strcspn(rest, "\n") + 1) : 0;
    const ssize_t written_count = write(channels->parent_fds[CHANNEL_INPUT], rest, length);
    channels->sent_byte_count += (size_t)MAX(written_count, 0);
    if (channels->sent_byte_count < text->length)
        return;
    /* Closing a terminal would discard unread input, so Ctrl-D is sent at each poll instead. */
    if (channels->input.mode != INPUT_MODE_TERMINAL ||
        (write(channels->parent_fds[CHANNEL_INPUT], "\004", 1) < 0 && errno != EAGAIN))
        close_descriptor(&channels->parent_fds[CHANNEL_INPUT]);
}

static size_t get_output_size(const struct subprocess_result *result)
{
    return result->output.length + result->error_output.length;
}

/* Reads the available output into `result`. Returns false if it exceeds the output limit. */
static bool collect_output(struct process_channels *channels, struct subprocess_result *result)
{
    char chunk[16384];
    const size_t previous_size = get_output_size(result);
    for (enum channel channel = CHANNEL_OUTPUT; channel <= CHANNEL_ERRORS; channel++) {
        for (ssize_t byte_count;
             (byte_count = read(channels->parent_fds[channel], chunk, sizeof chunk)) > 0;) {
            buffer_append_bytes(channel == CHANNEL_OUTPUT ? &result->output : &result->error_output,
                                chunk, (size_t)byte_count);
            if (get_output_size(result) > result->output_limit_bytes)
                return false;
        }
    }
    channels->is_batching_output = get_output_size(result) > previous_size &&
                                   get_output_size(result) < previous_size + SMALL_OUTPUT_BYTES;
    return true;
}

static bool should_poll_channel(const struct process_channels *channels, enum channel channel)
{
    if (channels->parent_fds[channel] < 0)
        return false;
    if (channel == CHANNEL_INPUT)
        return !is_sending_lines(channels) &&
               channels->sent_byte_count < channels->input.text->length;
    return channel == CHANNEL_CONTROL_SOCKET || !channels->is_batching_output;
}

static double get_poll_seconds(const struct process_channels *channels)
{
    if (is_sending_lines(channels))
        return LINE_POLL_SECONDS;
    return channels->is_batching_output ? OUTPUT_BATCH_SECONDS : LIMIT_MONITOR_POLL_SECONDS;
}

/* Waits one poll interval for any channel. Returns whether the supervisor's report is ready. */
static bool poll_channels(const struct process_channels *channels)
{
    fd_set readable;
    fd_set writable;
    int max_fd = 0;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (should_poll_channel(channels, channel))
            FD_SET(channels->parent_fds[channel], channel == CHANNEL_INPUT ? &writable : &readable);
        max_fd = MAX(max_fd, channels->parent_fds[channel]);
    }
    const struct timespec timeout =
        clock_get_remaining_time(clock_get_seconds() + get_poll_seconds(channels));
    return pselect(max_fd + 1, &readable, &writable, nullptr, &timeout, nullptr) > 0 &&
           FD_ISSET(channels->parent_fds[CHANNEL_CONTROL_SOCKET], &readable);
}

static enum termination_reason run_io_loop(struct process_channels *channels,
                                           struct limit_monitor *monitor,
                                           struct subprocess_result *result)
{
    while (!signal_deferral_has_pending()) {
        if (channels->parent_fds[CHANNEL_INPUT] >= 0)
            send_input(channels);
        const bool has_report = poll_channels(channels);
        const size_t previous_size = get_output_size(result);
        if (!collect_output(channels, result))
            return TERMINATION_OUTPUT_LIMIT;
        if (get_output_size(result) > previous_size)
            result->last_output_seconds = monitor->charged_seconds;
        if (has_report)
            return TERMINATION_EXITED;
        enum termination_reason reason;
        if (limit_monitor_detect_violation(
                monitor, is_sending_lines(channels) && channels->idle_poll_count > 0, &reason))
            return reason;
    }
    return TERMINATION_TIMED_OUT;
}

static void read_report(const struct process_channels *channels, const struct subprocess_spec *spec,
                        struct subprocess_result *result)
{
    /* A shell reports a fatal signal as this exit status plus the signal number. */
    constexpr int SHELL_SIGNAL_BASE = 128;
    struct supervisor_report report = {};
    if (read(channels->parent_fds[CHANNEL_CONTROL_SOCKET], &report, sizeof report) != sizeof report)
        report.start_error = ECHILD;

    result->ignored_input =
        channels->sent_byte_count > 0 && count_unread_input(channels) == channels->sent_byte_count;
    result->left_children = report.left_children;
    if (result->termination_reason != TERMINATION_EXITED)
        return;

    const int relayed_signal =
        spec->is_direct ? 0 : WEXITSTATUS(report.wait_status) - SHELL_SIGNAL_BASE;
    if (report.start_error != 0) {
        result->termination_reason = TERMINATION_NOT_STARTED;
        result->code = report.start_error;
        result->sandbox_failed = report.sandbox_failed;
    } else if (WIFSIGNALED(report.wait_status) ||
               (relayed_signal >= SIGILL && relayed_signal <= SIGSEGV)) {
        result->crash_was_relayed = !WIFSIGNALED(report.wait_status);
        result->code =
            WIFSIGNALED(report.wait_status) ? WTERMSIG(report.wait_status) : relayed_signal;
        result->termination_reason =
            result->code == SIGXFSZ ? TERMINATION_DISK_LIMIT : TERMINATION_CRASHED;
    } else {
        result->code = WEXITSTATUS(report.wait_status);
    }
}

/* Returns the CPU seconds of the supervisor and all its descendants. */
static double reap_supervisor(pid_t supervisor_pid)
{
    struct rusage usage = {};
    wait4(supervisor_pid, nullptr, 0, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static struct resource_limits get_limits(const struct subprocess_spec *spec)
{
    const struct sandbox *sandbox = spec->sandbox;
    return (struct resource_limits){
        .timeout_seconds = spec->timeout_seconds,
        .memory_mib =
            sandbox != nullptr ? sandbox->policy->memory_limit_mib : DEFAULT_MEMORY_LIMIT_MIB,
        .disk_mib = spec->disk_limit_mib > 0 ? spec->disk_limit_mib : DISK_LIMIT_MIB,
        .directory = sandbox != nullptr ? sandbox->directory : nullptr,
        /* A submission is charged for all its threads, or a spare core could change its score.
         * A teacher's command may be a tool that first compiles on every core. */
        .charges_all_threads = spec->directory != nullptr,
    };
}

struct subprocess_result subprocess_run(const struct subprocess_spec *spec,
                                        struct subprocess_input input)
{
    static const struct buffer empty_text;
    const struct resource_limits limits = get_limits(spec);
    struct subprocess_result result = {
        .timeout_seconds = limits.timeout_seconds,
        .output_limit_bytes = spec->output_limit_bytes > 0 ? spec->output_limit_bytes
                                                           : (size_t)OUTPUT_LIMIT_MIB << 20,
        .memory_limit_mib = limits.memory_mib,
        .was_sandboxed = spec->sandbox != nullptr && !spec->sandbox->policy->is_disabled,
    };
    struct process_channels channels = {
        .parent_fds = {-1, -1, -1, -1}, .child_fds = {-1, -1, -1, -1}, .input = input};
    if (input.text == nullptr)
        channels.input.text = &empty_text;

    channels.supervisor_pid = open_channels(&channels) ? fork() : -1;
    if (channels.supervisor_pid == 0) {
        const int *fds = channels.child_fds;
        close_descriptors(channels.parent_fds);
        const struct launch_options options = {
            .command = spec->command,
            .environment = input.environment,
            .directory = spec->directory,
            .sandbox = spec->sandbox,
            .streams = {fds[CHANNEL_INPUT], fds[CHANNEL_OUTPUT], fds[CHANNEL_ERRORS]},
        };
        supervisor_run(&options, fds[CHANNEL_CONTROL_SOCKET]);
    }
    if (channels.supervisor_pid < 0) {
        result = (struct subprocess_result){.termination_reason = TERMINATION_NOT_STARTED,
                                            .code = errno};
    } else {
        /* The other child descriptors stay open here, so no read or write gets EOF or EPIPE. */
        close_descriptor(&channels.child_fds[CHANNEL_CONTROL_SOCKET]);
        struct limit_monitor monitor = limit_monitor_start(channels.supervisor_pid, limits);
        result.termination_reason = run_io_loop(&channels, &monitor, &result);
        shutdown(channels.parent_fds[CHANNEL_CONTROL_SOCKET], SHUT_WR);
        read_report(&channels, spec, &result);
        result.charged_seconds = limit_monitor_compute_charged_seconds(
            &monitor, reap_supervisor(channels.supervisor_pid));
    }
    close_descriptors(channels.parent_fds);
    close_descriptors(channels.child_fds);
    return result;
}

bool subprocess_exceeded_limit(const struct subprocess_result *result)
{
    return result->termination_reason >= TERMINATION_TIMED_OUT;
}

bool subprocess_has_stalled(const struct subprocess_result *result)
{
    return result->termination_reason == TERMINATION_TIMED_OUT &&
           result->last_output_seconds < result->timeout_seconds / 2;
}

bool subprocess_was_denied_access(const struct subprocess_result *result)
{
    const char *errors = buffer_get_text(&result->error_output);
    return result->was_sandboxed && (strstr(errors, strerror(EACCES)) != nullptr ||
                                     strstr(errors, strerror(EPERM)) != nullptr);
}

void subprocess_result_free(struct subprocess_result *result)
{
    buffer_free(&result->output);
    buffer_free(&result->error_output);
}
