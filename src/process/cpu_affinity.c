#include "process/cpu_affinity.h"

#include <sched.h>
#include <unistd.h>

#include "base/macros.h"

size_t cpu_affinity_count_cores(void)
{
#ifdef __linux__
    cpu_set_t allowed; /* a container may allow only some of the cores */
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    return (size_t)MAX(sysconf(_SC_NPROCESSORS_ONLN), 1);
}

void cpu_affinity_pin_to_core([[maybe_unused]] size_t core_index)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    for (size_t core = 0, allowed_count = 0; core < CPU_SETSIZE; core++) {
        if (CPU_ISSET(core, &allowed) && allowed_count++ != core_index)
            CPU_CLR(core, &allowed);
    }
    sched_setaffinity(0, sizeof allowed, &allowed);
#endif
}

void cpu_affinity_avoid_current_core([[maybe_unused]] pthread_attr_t *attributes)
{
#ifdef __GLIBC__
    cpu_set_t cores;
    const int current_core = sched_getcpu();
    if (current_core < 0 || sched_getaffinity(0, sizeof cores, &cores) != 0)
        return;
    CPU_CLR((size_t)current_core, &cores);
    if (CPU_COUNT(&cores) > 0)
        pthread_attr_setaffinity_np(attributes, sizeof cores, &cores);
#endif
}
