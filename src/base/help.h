// Text and code that only the JSON Schema and the program's help read.
//
// The WebAssembly module is a download and prints neither, so it is built with SAND_WITHOUT_HELP. The same tables then
// initialise a bool with each address, which leaves what it pointed to unused, for the linker to drop.
#ifndef SAND_BASE_HELP_H
#define SAND_BASE_HELP_H
#include <stdbool.h>
#include <stddef.h>

struct Schema;
struct Field;

#ifdef SAND_WITHOUT_HELP
typedef bool Help, Describer;
#define HELP_TEXT(help) ((help) ? "" : NULL)
#define DESCRIBE(describer, schema, field) ((void)(describer))
#else
typedef const char *Help;
typedef void (*Describer)(struct Schema *schema, const struct Field *field);
#define HELP_TEXT(help) (help)
#define DESCRIBE(describer, schema, field) (describer)(schema, field)
#endif

#endif
