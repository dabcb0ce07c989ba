/* The processor cores that this process may run on. */
#ifndef PROCESS_CPU_AFFINITY_H
#define PROCESS_CPU_AFFINITY_H

#include <pthread.h>
#include <stddef.h>

size_t cpu_affinity_count_cores(void);

/* Makes a thread start on another core than the caller's. Linux may otherwise queue a short-lived
 * thread behind its creator. */
void cpu_affinity_avoid_current_core(pthread_attr_t *attributes);

/* Pins this process and its descendants to the allowed core at `core_index`. Linux only. */
void cpu_affinity_pin_to_core(size_t core_index);

#endif
