// Case files: a designer's tests of their own rules.
#ifndef SAND_LAB_CHECKS_CASES_H
#define SAND_LAB_CHECKS_CASES_H
#include "author/sources.h"
#include "sim/state.h"

typedef struct CaseFile {
    Sources sources;
    const Json *game;  // as a pack
    const Json *cases; // a list of well-formed cases
} CaseFile;

// False, with problems in `sources`, if the file is not a case file. Free `sources` either way.
bool case_file_read(CaseFile *file, const char *path);

// Plays a case. Whatever keeps it from passing becomes an error in `problems`, at the expectation that was not met.
bool case_passes(CaseFile *file, const Json *test, const sand_host *host, Problems *problems);

#endif
