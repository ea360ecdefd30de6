// The process on Linux and macOS.
#include "system/process.h"

#include <dlfcn.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

static _Atomic(atomic_bool *) interrupt_flag;

// NOLINTNEXTLINE(readability-non-const-parameter): on Windows it replaces them
bool process_start(int *count, char ***arguments) {
    (void)count, (void)arguments;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return true;
}

uint32_t process_id(void) {
    return (uint32_t)getpid();
}

bool process_random_bytes(void *out, size_t size) {
    return getentropy(out, size) == 0;
}

static void note_interrupt(int signal_number) {
    (void)signal_number;
    atomic_bool *flag = atomic_load(&interrupt_flag);
    if (flag) atomic_store(flag, true);
}

void interrupts_set(atomic_bool *flag) {
    atomic_store(&interrupt_flag, flag);
    struct sigaction action = {.sa_handler = flag ? note_interrupt : SIG_DFL,
                               .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

void *library_load(const char *real_path, Buffer *failure) {
    void *library = dlopen(real_path, RTLD_NOW | RTLD_LOCAL);
    if (!library) buffer_print(failure, dlerror());
    return library;
}

void (*library_function(void *library, const char *name))(void) {
    void *symbol = dlsym(library, name);
    void (*function)(void);
    memcpy(&function, &symbol, sizeof function);
    return function;
}

bool desktop_started_program(Buffer *documents) {
    (void)documents;
    return false;
}

bool desktop_open_browser(const char *address) {
    char *arguments[] = {OPENER, (char *)address, NULL};
    // In a process group of its own, or Ctrl-C would also close a browser that this has started.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t child;
    const bool is_started = posix_spawnp(&child, OPENER, NULL, &attributes, arguments, environ) == 0;
    posix_spawnattr_destroy(&attributes);
    return is_started;
}
