#include "process/sandbox/landlock.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <stdint.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The kernel's interface. <linux/landlock.h> stops at ABI 2 in Debian 12, and conda lacks it. */
enum { SYSCALL_CREATE_RULESET = 444, SYSCALL_ADD_RULE, SYSCALL_RESTRICT_SELF };
constexpr int SYSCALL_CLOSE_RANGE = 436;
constexpr int CLOSE_ON_EXEC = 1 << 2;
constexpr int QUERY_ABI_VERSION = 1;
constexpr int RULE_PATH_BENEATH = 1;
constexpr int ABI_REFER = 2;
constexpr int ABI_TRUNCATE = 3;
constexpr int ABI_TCP = 4;
constexpr int ABI_SCOPES = 6;

constexpr int RIGHT_EXECUTE = 1 << 0;
constexpr int RIGHT_WRITE_FILE = 1 << 1;
constexpr int RIGHT_READ_FILE = 1 << 2;
constexpr int RIGHT_READ_DIRECTORY = 1 << 3;
constexpr int RIGHT_MAKE_CHARACTER_DEVICE = 1 << 6;
constexpr int RIGHT_MAKE_BLOCK_DEVICE = 1 << 11;
constexpr int RIGHT_REFER = 1 << 13;
constexpr int RIGHT_TRUNCATE = 1 << 14;

constexpr int ABI_1_RIGHTS = RIGHT_REFER - 1;
constexpr int FILE_RIGHTS = RIGHT_EXECUTE | RIGHT_WRITE_FILE | RIGHT_READ_FILE | RIGHT_TRUNCATE;
constexpr int TCP_BIND_AND_CONNECT = 3;
constexpr int SCOPE_SOCKETS_AND_SIGNALS = 3;

struct ruleset_attributes {
    uint64_t handled_file_rights;
    uint64_t handled_network_rights;
    uint64_t scopes;
};

struct path_rule {
    uint64_t rights;
    int32_t fd;
} __attribute__((packed));

static uint64_t get_supported_rights(int abi_version)
{
    return (uint64_t)(ABI_1_RIGHTS | (abi_version >= ABI_REFER ? RIGHT_REFER : 0) |
                      (abi_version >= ABI_TRUNCATE ? RIGHT_TRUNCATE : 0));
}

static const char *describe_unavailability(int error_number)
{
    if (error_number == ENOSYS)
        return "this kernel has no Landlock, which needs Linux 5.13 or later";
    if (error_number == EOPNOTSUPP)
        return "Landlock is disabled in this kernel; add it to the lsm= boot parameter";
    return strerror(error_number);
}

bool landlock_open(struct landlock_ruleset *ruleset, struct error *error)
{
    const int abi_version =
        (int)syscall(SYSCALL_CREATE_RULESET, nullptr, 0L, (long)QUERY_ABI_VERSION);
    *ruleset = (struct landlock_ruleset){abi_version, .fd = -1};
    if (abi_version > 0) {
        const struct ruleset_attributes attributes = {
            .handled_file_rights = get_supported_rights(abi_version),
            .handled_network_rights = abi_version >= ABI_TCP ? TCP_BIND_AND_CONNECT : 0,
            .scopes = abi_version >= ABI_SCOPES ? SCOPE_SOCKETS_AND_SIGNALS : 0,
        };
        ruleset->fd = (int)syscall(SYSCALL_CREATE_RULESET, &attributes, sizeof attributes, 0L);
    }
    return ruleset->fd >= 0 ||
           FAIL(error, "landlock_create_ruleset failed: %s", describe_unavailability(errno));
}

void landlock_close(struct landlock_ruleset *ruleset)
{
    if (ruleset->fd >= 0)
        close(ruleset->fd);
    ruleset->fd = -1;
}

void landlock_allow_fd(const struct landlock_ruleset *ruleset, int fd, enum file_access access)
{
    static const uint64_t rights[] = {
        [FILE_ACCESS_LIST] = RIGHT_READ_DIRECTORY,
        [FILE_ACCESS_READ] = RIGHT_EXECUTE | RIGHT_READ_FILE | RIGHT_READ_DIRECTORY,
        [FILE_ACCESS_WRITE] = ~(uint64_t)(RIGHT_MAKE_CHARACTER_DEVICE | RIGHT_MAKE_BLOCK_DEVICE),
    };
    struct stat status;
    if (fstat(fd, &status) != 0)
        return;
    struct path_rule rule = {rights[access] & get_supported_rights(ruleset->abi_version), fd};
    if (!S_ISDIR(status.st_mode))
        rule.rights &= FILE_RIGHTS;
    /* A failure only leaves the access denied. */
    syscall(SYSCALL_ADD_RULE, (long)ruleset->fd, (long)RULE_PATH_BENEATH, &rule, 0L);
}

void landlock_allow_path(const struct landlock_ruleset *ruleset, const char *path,
                         enum file_access access)
{
    const int fd = open(path, O_PATH | O_CLOEXEC);
    if (fd < 0)
        return;
    landlock_allow_fd(ruleset, fd, access);
    close(fd);
}

/* Root keeps only CAP_DAC_OVERRIDE, to read the allowed files of other users. */
static bool drop_capabilities(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = {};
    if (syscall(SYS_capget, &header, sets) != 0)
        return false;
    const uint32_t kept = sets[0].effective & (1U << CAP_DAC_OVERRIDE);
    memset(sets, 0, sizeof sets);
    sets[0].effective = sets[0].permitted = kept;
    return syscall(SYS_capset, &header, sets) == 0;
}

bool landlock_enforce(const struct landlock_ruleset *ruleset)
{
    /* Landlock checks a file only when it is opened, so no inherited descriptor may stay open. */
    return syscall(SYSCALL_CLOSE_RANGE, STDERR_FILENO + 1L, (long)INT32_MAX, (long)CLOSE_ON_EXEC) ==
               0 &&
           prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 && drop_capabilities() &&
           syscall(SYSCALL_RESTRICT_SELF, (long)ruleset->fd, 0L) == 0;
}
