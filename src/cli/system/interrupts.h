// Ctrl-C, and a request to terminate.
#ifndef SAND_CLI_SYSTEM_INTERRUPTS_H
#define SAND_CLI_SYSTEM_INTERRUPTS_H
#include <stdatomic.h>

// The first of either sets the flag, and a second ends the program at once. NULL goes back to ending it at the first.
void interrupts_set(atomic_bool *flag);

#endif
