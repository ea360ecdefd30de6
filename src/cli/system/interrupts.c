// Turns signals into a flag.
#include "cli/system/interrupts.h"

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

static _Atomic(atomic_bool *) interrupt_flag;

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
