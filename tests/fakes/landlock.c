/* Preloaded to report an older kernel: FAKE_LANDLOCK_ABI is the version, or 0 for no Landlock. The
 * real kernel then enforces only what a ruleset of that version can ask for. */
#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

constexpr int SYSCALL_CREATE_RULESET = 444;
constexpr int ARGUMENT_COUNT = 6;

long syscall(long number, ...) // NOLINT(readability-inconsistent-declaration-parameter-name)
{
    long arguments[ARGUMENT_COUNT];
    va_list list;
    va_start(list, number);
    for (int i = 0; i < ARGUMENT_COUNT; i++)
        arguments[i] = va_arg(list, long);
    va_end(list);

    long (*real_syscall)(long, ...);
    *(void **)&real_syscall = dlsym(RTLD_NEXT, "syscall");
    const long result = real_syscall(number, arguments[0], arguments[1], arguments[2], arguments[3],
                                     arguments[4], arguments[5]);
    const char *text = getenv("FAKE_LANDLOCK_ABI");
    if (number != SYSCALL_CREATE_RULESET || arguments[0] != 0 || text == nullptr)
        return result;
    const long abi_version = strtol(text, nullptr, 10);
    if (abi_version > 0)
        return result < abi_version ? result : abi_version;
    errno = ENOSYS;
    return -1;
}
