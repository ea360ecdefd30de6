// Threads on Linux and macOS.
#include "system/threads.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { STACK_SIZE = 8 << 20 };

struct SystemThread {
    pthread_t handle;
    void (*run)(void *argument);
    void *argument;
};

struct Monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

static void *enter_thread(void *started) {
    const SystemThread *thread = started;
    thread->run(thread->argument);
    return NULL;
}

SystemThread *thread_start(void (*run)(void *argument), void *argument) {
    SystemThread *thread = malloc(sizeof *thread);
    if (!thread) return NULL;
    *thread = (SystemThread){.run = run, .argument = argument};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    const bool is_started = pthread_create(&thread->handle, &attributes, enter_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    if (is_started) return thread;
    free(thread);
    return NULL;
}

void thread_join(SystemThread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

Monitor *monitor_new(void) {
    Monitor *monitor = malloc(sizeof *monitor);
    if (monitor) *monitor = (Monitor){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    return monitor;
}

void monitor_lock(Monitor *monitor) {
    pthread_mutex_lock(&monitor->lock);
}

void monitor_unlock(Monitor *monitor) {
    pthread_mutex_unlock(&monitor->lock);
}

void monitor_wait(Monitor *monitor) {
    pthread_cond_wait(&monitor->changed, &monitor->lock);
}

void monitor_wake_all(Monitor *monitor) {
    pthread_cond_broadcast(&monitor->changed);
}

void monitor_free(Monitor *monitor) {
    if (!monitor) return;
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->lock);
    free(monitor);
}

uint32_t core_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return (uint32_t)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (uint32_t)online : 1;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
