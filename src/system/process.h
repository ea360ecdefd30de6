// What the program asks of its surroundings: arguments, Ctrl-C, shared libraries and the desktop.
#ifndef SAND_SYSTEM_PROCESS_H
#define SAND_SYSTEM_PROCESS_H
#include "base/text.h"

#include <stdatomic.h>

// Makes the arguments UTF-8, and a write to a closed pipe or a full disk an error instead of the end of the process.
// False if memory ran out.
bool process_start(int *count, char ***arguments);
uint32_t process_id(void);
bool process_random_bytes(void *out, size_t size); // fit for a secret; at most 256

// The first Ctrl-C or request to terminate sets the flag, and a second ends the process at once. NULL goes back to
// ending it at the first.
void interrupts_set(atomic_bool *flag);

// The library stays loaded until the process ends. NULL with the reason in `failure`.
void *library_load(const char *real_path, Buffer *failure);
void (*library_function(void *library, const char *name))(void); // NULL if it has none

// If the program was started by a double click, gives the user's folder of documents. Only Windows tells.
bool desktop_started_program(Buffer *documents);
bool desktop_open_browser(const char *address);

#endif
