// Compares a played game with what a case expects.
#ifndef SAND_LAB_CHECKS_EXPECTATIONS_H
#define SAND_LAB_CHECKS_EXPECTATIONS_H
#include "base/problems.h"

// `result` is what `run --events --json` prints. Each expectation that is not met becomes an error.
void expectations_compare(const Json *expect, const Json *result, Problems *problems);

#endif
