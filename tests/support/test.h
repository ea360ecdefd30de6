// cmocka, after the headers that it needs first.
#ifndef SAND_TESTS_TEST_H
#define SAND_TESTS_TEST_H
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#endif
