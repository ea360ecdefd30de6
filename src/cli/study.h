// Runs a verb as a study of the lab: options to a request, and the report to the terminal.
#ifndef SAND_CLI_STUDY_H
#define SAND_CLI_STUDY_H
#include "cli/print/reports.h"

// For a finished report that was not interrupted: EXIT_DONE, or EXIT_FAILED.
typedef int ReportStatus(const Options *options, const Json *report);

// Returns the status to exit with. `status_of` may be NULL.
int run_study(const Options *options, const char *name, const ReportPrinter *printer, ReportStatus *status_of);

#endif
