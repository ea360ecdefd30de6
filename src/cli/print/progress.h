// A progress bar on standard error, drawn only on a terminal and only once the work has proved long.
#ifndef SAND_CLI_PRINT_PROGRESS_H
#define SAND_CLI_PRINT_PROGRESS_H
#include <stdint.h>

void progress_show(const char *label, uint64_t done, uint64_t total); // a total of 0 is not known
void progress_clear(void);                                            // before anything else is printed

#endif
