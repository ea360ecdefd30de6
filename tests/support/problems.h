// Prints a test's problems as the command line would.
#ifndef SAND_TESTS_SUPPORT_PROBLEMS_H
#define SAND_TESTS_SUPPORT_PROBLEMS_H
#include "author/sources.h"

#include <stdio.h>

static inline void show_problems(const Sources *sources, const Problems *problems) {
    Buffer text = {0};
    sources_format(sources, problems, &text, false);
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
}

#endif
