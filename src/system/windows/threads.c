// Threads on Windows.
#include "system/threads.h"

#include "system/windows/wide.h"

#include <process.h>
#include <stdlib.h>

enum { STACK_SIZE = 8 << 20 };

struct SystemThread {
    HANDLE handle;
    void (*run)(void *argument);
    void *argument;
};

struct Monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
};

static unsigned __stdcall enter_thread(void *started) {
    const SystemThread *thread = started;
    thread->run(thread->argument);
    return 0;
}

SystemThread *thread_start(void (*run)(void *argument), void *argument) {
    SystemThread *thread = malloc(sizeof *thread);
    if (!thread) return NULL;
    *thread = (SystemThread){.run = run, .argument = argument};
    thread->handle =
        (HANDLE)_beginthreadex(NULL, STACK_SIZE, enter_thread, thread, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread->handle) return thread;
    free(thread);
    return NULL;
}

void thread_join(SystemThread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

Monitor *monitor_new(void) {
    Monitor *monitor = malloc(sizeof *monitor);
    if (monitor) *monitor = (Monitor){SRWLOCK_INIT, CONDITION_VARIABLE_INIT};
    return monitor;
}

void monitor_lock(Monitor *monitor) {
    AcquireSRWLockExclusive(&monitor->lock);
}

void monitor_unlock(Monitor *monitor) {
    ReleaseSRWLockExclusive(&monitor->lock);
}

void monitor_wait(Monitor *monitor) {
    SleepConditionVariableSRW(&monitor->changed, &monitor->lock, INFINITE, 0);
}

void monitor_wake_all(Monitor *monitor) {
    WakeAllConditionVariable(&monitor->changed);
}

void monitor_free(Monitor *monitor) {
    free(monitor);
}

uint32_t core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

double seconds_now(void) {
    LARGE_INTEGER now, per_second;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&per_second);
    return (double)now.QuadPart / (double)per_second.QuadPart;
}
