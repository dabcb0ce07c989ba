#include "process/resource_usage.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/file.h"

/* Field indices in /proc/PID/stat, where the state is 0. In proc(5), the state is 3. */
constexpr int FIELD_FIRST_TIME = 11;
constexpr int FIELD_LAST_TIME = 14;
constexpr int FIELD_RESIDENT_PAGES = 21;

constexpr size_t MAX_FILE_BYTES = 1 << 16;
constexpr int MAX_PROCESS_COUNT = 1000;

/* `thread` is an entry of /proc/PID/task, or nullptr. A missing file reads as empty. */
static struct buffer read_proc_file(long pid, const char *thread, const char *name)
{
    char path[sizeof(struct dirent) + 64];
    struct buffer text = {};
    struct error ignored;
    snprintf(path, sizeof path, "/proc/%ld/%s%s/%s", pid, thread != nullptr ? "task/" : "",
             thread != nullptr ? thread : ".", name);
    (void)file_read(path, MAX_FILE_BYTES, &text, &ignored);
    return text;
}

/* The state field follows the command name, which can contain any byte and ends at the last ")". */
static const char *find_state_field(const struct buffer *stat)
{
    const char *end = strrchr(buffer_get_text(stat), ')');
    return end != nullptr ? end + strlen(") ") : "X";
}

static void add_process_usage(struct resource_usage *usage, long pid)
{
    struct buffer stat = read_proc_file(pid, nullptr, "stat");
    char *next = (char *)find_state_field(&stat) + 1;
    for (int field = 1; field <= FIELD_RESIDENT_PAGES; field++) {
        const uint64_t value = strtoull(next, &next, 10);
        if (field >= FIELD_FIRST_TIME && field <= FIELD_LAST_TIME)
            usage->cpu_seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
        else if (field == FIELD_RESIDENT_PAGES)
            usage->resident_bytes += value * (uint64_t)sysconf(_SC_PAGESIZE);
    }
    buffer_free(&stat);
}

static bool is_thread_busy(long pid, const char *thread)
{
    struct buffer stat = read_proc_file(pid, thread, "stat");
    const char state = *find_state_field(&stat);
    buffer_free(&stat);
    return state == 'R' || state == 'D'; /* runnable, or waiting for disk I/O */
}

static void add_tree_usage(struct resource_usage *usage, long pid);

static void add_thread_usage(struct resource_usage *usage, long pid, const char *thread)
{
    usage->is_busy = usage->is_busy || is_thread_busy(pid, thread);

    struct buffer children = read_proc_file(pid, thread, "children");
    char *next = (char *)buffer_get_text(&children);
    for (long child_pid;
         usage->process_count < MAX_PROCESS_COUNT && (child_pid = strtol(next, &next, 10)) > 0;)
        add_tree_usage(usage, child_pid);
    buffer_free(&children);
}

static void add_tree_usage(struct resource_usage *usage, long pid)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/task", pid);
    DIR *threads = opendir(path);
    if (threads == nullptr)
        return;
    usage->process_count++;
    add_process_usage(usage, pid);
    for (const struct dirent *entry; (entry = readdir(threads)) != nullptr;) {
        if (entry->d_name[0] != '.')
            add_thread_usage(usage, pid, entry->d_name);
    }
    closedir(threads);
}

struct resource_usage resource_usage_measure_tree(pid_t root_pid)
{
    struct resource_usage usage = {};
    add_tree_usage(&usage, root_pid);
    return usage;
}

bool process_is_descendant(long id, pid_t ancestor_pid)
{
    for (int depth = 0; id > 1 && depth < MAX_PROCESS_COUNT; depth++) {
        struct buffer stat = read_proc_file(id, nullptr, "stat");
        id = strtol(find_state_field(&stat) + 1, nullptr, 10); /* the parent follows the state */
        buffer_free(&stat);
        if (id == ancestor_pid)
            return true;
    }
    return false;
}
