#include "process/sandbox/sandbox.h"

#include <dirent.h>
#include <errno.h>
#include <glob.h>
#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/macros.h"
#include "base/text.h"
#include "process/sandbox/paths.h"
#include "process/sandbox/syscall_broker.h"
#include "process/sandbox/syscall_filter.h"
#include "process/temp_directory.h"

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

/* Glob patterns, relative to the root directory. */
static const char system_paths[] =
    "usr bin sbin lib lib32 lib64 nix/store gnu/store "
    "etc/ld.so.cache etc/localtime etc/java* etc/python3* etc/ssl/openssl.cnf etc/crypto-policies "
    "dev/zero dev/random dev/urandom proc/cpuinfo proc/meminfo sys/devices/system/cpu";

/* These select a toolchain, so a program would silently get another one without them. */
static const char *const inherited_variables[] = {"PATH", "JAVA_HOME", "PYENV_ROOT",
                                                  "PYENV_VERSION"};
/* These are inherited too, and their directories are readable. */
static const char *const search_path_variables[] = {"LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH",
                                                    "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"};

/* Any copy of Foresight is a reference solution. */
static void hide_reference_solvers(struct string_list *hidden_paths)
{
    path_list_add_canonical(hidden_paths, "/proc/self/exe");
    struct string_list directories = path_list_split(getenv("PATH"), ":");
    string_list_append_words(&directories, "/usr/bin /usr/games /usr/local/bin /usr/local/games");
    for (size_t i = 0; i < directories.count; i++) {
        char *path = path_join(directories.items[i], PACKAGE_TARNAME);
        path_list_add_canonical(hidden_paths, path);
        free(path);
    }
    string_list_free(&directories);
}

bool sandbox_policy_prepare(struct sandbox_policy *policy, struct error *error)
{
    if (policy->is_disabled)
        return true;
    hide_reference_solvers(&policy->hidden_paths);
    const char *const private_paths[] = {"/usr/src", "/usr/local/src", getenv("HOME")};
    for (size_t i = 0; i < COUNT_OF(private_paths); i++) {
        if (private_paths[i] != nullptr)
            path_list_add_canonical(&policy->hidden_paths, private_paths[i]);
    }
    struct landlock_ruleset ruleset;
    const bool ok =
        landlock_open(&ruleset, error) && syscall_filter_compile(&policy->syscall_filter, error);
    landlock_close(&ruleset);
    return ok;
}

static void allow_tree(const struct sandbox *sandbox, const char *path);

/* A symbolic link needs no rule, since Landlock checks its target. */
static void allow_entries(const struct sandbox *sandbox, const char *directory)
{
    DIR *stream = opendir(directory);
    if (stream == nullptr)
        return;
    for (const struct dirent *entry; (entry = readdir(stream)) != nullptr;) {
        char *path = path_join(strcmp(directory, "/") == 0 ? "" : directory, entry->d_name);
        struct stat status;
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            !string_list_contains(&sandbox->hidden_paths, path) && lstat(path, &status) == 0 &&
            !S_ISLNK(status.st_mode))
            allow_tree(sandbox, path);
        free(path);
    }
    closedir(stream);
}

/* Landlock has no deny rule, so a directory above a hidden path is allowed entry by entry. */
static void allow_tree(const struct sandbox *sandbox, const char *path)
{
    bool contains_hidden_path = false;
    for (size_t i = 0; i < sandbox->hidden_paths.count; i++)
        contains_hidden_path |= path_is_below(sandbox->hidden_paths.items[i], path);
    landlock_allow_path(&sandbox->ruleset, path,
                        contains_hidden_path ? FILE_ACCESS_LIST : FILE_ACCESS_READ);
    if (contains_hidden_path)
        allow_entries(sandbox, path);
}

void sandbox_allow_path(struct sandbox *sandbox, const char *path)
{
    struct string_list *paths = &sandbox->readable_paths;
    if (!sandbox->policy->is_disabled && path_list_add_canonical(paths, path))
        allow_tree(sandbox, paths->items[paths->count - 1]);
}

void sandbox_allow_matches(struct sandbox *sandbox, const char *directory, const char *patterns)
{
    struct string_list names = path_list_split(patterns, " ");
    for (size_t i = 0; i < names.count; i++) {
        struct buffer pattern = {};
        text_append_glob_literal(&pattern, directory);
        buffer_format(&pattern, "/%s", names.items[i]);
        glob_t matches = {};
        glob(pattern.bytes, GLOB_NOSORT, nullptr, &matches);
        for (size_t j = 0; j < matches.gl_pathc; j++)
            sandbox_allow_path(sandbox, matches.gl_pathv[j]);
        globfree(&matches);
        buffer_free(&pattern);
    }
    string_list_free(&names);
}

static void allow_absolute_paths(struct sandbox *sandbox, const char *text, const char *separators)
{
    struct string_list paths = path_list_split(text, separators);
    for (size_t i = 0; i < paths.count; i++) {
        char *path = paths.items[i][0] == '/' ? realpath(paths.items[i], nullptr) : nullptr;
        if (path != nullptr && !string_list_contains(&sandbox->hidden_paths, path))
            sandbox_allow_path(sandbox, path);
        free(path);
    }
    string_list_free(&paths);
}

/* The dynamic linker skips a library that it cannot read, and takes the next of that name. */
static void allow_library_directories(struct sandbox *sandbox)
{
    constexpr int MAX_CONFIGURATION_SIZE = 1 << 16;
    glob_t files = {};
    glob("/etc/ld.so.conf", 0, nullptr, &files);
    glob("/etc/ld.so.conf.d/*.conf", GLOB_APPEND, nullptr, &files);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct buffer text = {};
        struct error ignored;
        if (file_read(files.gl_pathv[i], MAX_CONFIGURATION_SIZE, &text, &ignored))
            allow_absolute_paths(sandbox, buffer_get_text(&text), "\n");
        buffer_free(&text);
    }
    globfree(&files);
    for (size_t i = 0; i < COUNT_OF(search_path_variables); i++)
        allow_absolute_paths(sandbox, getenv(search_path_variables[i]), ":");
}

/* Where "pip install --user" puts modules. The caller frees it. */
static char *get_python_user_base(void)
{
    const char *home = getenv("HOME");
    return path_join(home != nullptr ? home : "", ".local");
}

static bool set_owner(const struct sandbox_policy *policy, const char *path, struct error *error)
{
    return !policy->changes_user || lchown(path, policy->user_id, policy->group_id) == 0 ||
           FAIL_IN(error, path, "cannot change its owner: %s", strerror(errno));
}

bool sandbox_write_file(const struct sandbox *sandbox, const char *relative_path,
                        const struct buffer *text, struct error *error)
{
    const size_t root_length = strlen(sandbox->directory);
    char *path = path_join(sandbox->directory, relative_path);
    bool ok =
        file_create_directories(path, root_length, S_IRWXU, error) && file_write(path, text, error);
    for (; ok && strlen(path) > root_length; *strrchr(path, '/') = '\0')
        ok = set_owner(sandbox->policy, path, error);
    free(path);
    return ok;
}

bool sandbox_open(struct sandbox *sandbox, const struct sandbox_policy *policy,
                  const char *hidden_path, struct error *error)
{
    *sandbox = (struct sandbox){policy, temp_directory_create(error), .ruleset = {.fd = -1}};
    if (sandbox->directory == nullptr || !set_owner(policy, sandbox->directory, error))
        return false;
    if (policy->is_disabled)
        return true;
    if (!landlock_open(&sandbox->ruleset, error))
        return false;

    for (size_t i = 0; i < policy->hidden_paths.count; i++)
        string_list_append(&sandbox->hidden_paths, "%s", policy->hidden_paths.items[i]);
    if (hidden_path != nullptr)
        path_list_add_canonical(&sandbox->hidden_paths, hidden_path);
    char *temp_parent_directory = path_get_parent(sandbox->directory);
    path_list_add_canonical(&sandbox->hidden_paths, temp_parent_directory);
    free(temp_parent_directory);

    landlock_allow_path(&sandbox->ruleset, sandbox->directory, FILE_ACCESS_WRITE);
    landlock_allow_path(&sandbox->ruleset, "/dev/null", FILE_ACCESS_WRITE);
    sandbox_allow_matches(sandbox, "", system_paths);
    allow_library_directories(sandbox);
    char *user_base = get_python_user_base();
    sandbox_allow_matches(sandbox, user_base, "lib/python3*");
    free(user_base);
    for (size_t i = 0; i < policy->allowed_paths.count; i++)
        sandbox_allow_path(sandbox, policy->allowed_paths.items[i]);
    return true;
}

void sandbox_close(struct sandbox *sandbox)
{
    if (sandbox->policy == nullptr)
        return;
    landlock_close(&sandbox->ruleset);
    string_list_free(&sandbox->readable_paths);
    string_list_free(&sandbox->hidden_paths);
    string_list_free(&sandbox->program_directories);
    string_list_free(&sandbox->variables);
    free(sandbox->tool_directory);
    temp_directory_remove(sandbox->directory);
    *sandbox = (struct sandbox){};
}

static void copy_variables(struct string_list *variables, const char *const names[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *value = getenv(names[i]);
        if (value != nullptr)
            string_list_append(variables, "%s=%s", names[i], value);
    }
}

void sandbox_set_environment(const struct sandbox *sandbox)
{
    static struct string_list variables; /* becomes the environment, so it is never freed */
    if (!sandbox->policy->is_disabled) {
        copy_variables(&variables, inherited_variables, COUNT_OF(inherited_variables));
        copy_variables(&variables, search_path_variables, COUNT_OF(search_path_variables));
        char *user_base = get_python_user_base();
        string_list_append(&variables, "PYTHONUSERBASE=%s", user_base);
        free(user_base);
        string_list_append(&variables, "HOME=%s", sandbox->directory);
        string_list_append_words(&variables, "USER=student LC_ALL=C.UTF-8");
        environ = variables.items;
    }
    setenv("TMPDIR", sandbox->directory, 1);
    for (size_t i = 0; i < sandbox->variables.count; i++)
        putenv(sandbox->variables.items[i]);
    if (sandbox->tool_directory != nullptr && getenv("PATH") != nullptr) {
        struct buffer search_path = {};
        buffer_format(&search_path, "%s:%s", sandbox->tool_directory, getenv("PATH"));
        setenv("PATH", search_path.bytes, 1);
        buffer_free(&search_path);
    }
}

static bool change_user(const struct sandbox_policy *policy)
{
    return !policy->changes_user || (setgroups(0, nullptr) == 0 && setgid(policy->group_id) == 0 &&
                                     setuid(policy->user_id) == 0);
}

bool sandbox_enter(const struct sandbox *sandbox, int *broker_fd)
{
    *broker_fd = -1;
    if (sandbox->policy->is_disabled)
        return change_user(sandbox->policy);

    /* Runtimes read /proc/self/maps, and /dev/stdout is a link to the program's own terminal. */
    landlock_allow_path(&sandbox->ruleset, "/proc/self", FILE_ACCESS_READ);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (isatty(fd))
            landlock_allow_fd(&sandbox->ruleset, fd, FILE_ACCESS_WRITE);
    }
    if (!change_user(sandbox->policy) || !landlock_enforce(&sandbox->ruleset))
        return false;
    *broker_fd = syscall_filter_enforce(&sandbox->policy->syscall_filter);
    return *broker_fd >= 0;
}

bool sandbox_handle_request(const struct sandbox *sandbox, int broker_fd)
{
    return syscall_broker_handle_request(broker_fd, sandbox->directory);
}
