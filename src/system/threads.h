// Threads, a lock with its condition, and the clock.
#ifndef SAND_SYSTEM_THREADS_H
#define SAND_SYSTEM_THREADS_H
#include <stdint.h>

typedef struct SystemThread SystemThread;

SystemThread *thread_start(void (*run)(void *argument), void *argument); // with 8 MiB of stack; NULL on failure
void thread_join(SystemThread *thread);                                  // and frees it

typedef struct Monitor Monitor;

Monitor *monitor_new(void); // NULL if out of memory
void monitor_lock(Monitor *monitor);
void monitor_unlock(Monitor *monitor);
void monitor_wait(Monitor *monitor); // unlocks until it is woken, which may happen for no reason
void monitor_wake_all(Monitor *monitor);
void monitor_free(Monitor *monitor); // accepts NULL

uint32_t core_count(void); // that this process may use
double seconds_now(void);  // for progress and checkpoints; no result depends on it

#endif
