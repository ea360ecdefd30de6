// Reads documents that each follow a line with their size, and prints each on a line for json_test.py: compactly
// and, as a string, indented; or else its problems.
#include "base/problems.h"

#include <stdio.h>
#include <stdlib.h>

static void answer(const char *text, size_t size) {
    Arena arena = {0};
    Problems problems = {0};
    Buffer out = {0}, pretty = {0};
    JsonWriter writer = {.out = &out};
    const Json *value = json_parse(&arena, text, size, 0, &problems);
    json_begin_object(&writer, NULL);
    if (value) {
        json_write_value(&writer, "value", value);
        json_write_value(&(JsonWriter){.out = &pretty, .pretty = true}, NULL, value);
        json_write_string(&writer, "pretty", buffer_text(&pretty));
    }
    problems_write(&problems, &writer, "problems");
    json_end_object(&writer);
    puts(buffer_text(&out));
    buffer_free(&out);
    buffer_free(&pretty);
    problems_free(&problems);
    arena_free(&arena);
}

int main(void) {
    char line[32];
    while (fgets(line, sizeof line, stdin)) {
        size_t size = strtoul(line, NULL, 10);
        char *text = malloc(size ? size : 1); // with no NUL after it, so that a sanitizer sees any overrun
        if (!text || fread(text, 1, size, stdin) != size) abort();
        answer(text, size);
        free(text);
    }
    return 0;
}
