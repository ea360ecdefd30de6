// The terminal that the program prints to.
#ifndef SAND_SYSTEM_CONSOLE_H
#define SAND_SYSTEM_CONSOLE_H
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

void console_start(void);                         // before anything is printed, so that output is UTF-8, byte for byte
bool console_takes_escapes(FILE *stream);         // it is a terminal that obeys codes for colour and the cursor
int console_columns(void);                        // 0 if standard output is no terminal
int console_character_width(uint32_t code_point); // in columns

// For commands that the user is to paste: the signs that need no quotes, and how to write ' between single quotes.
extern const char CONSOLE_PLAIN_SIGNS[], CONSOLE_QUOTED_QUOTE[];

#endif
