// Answers one line of arithmetic at a time, for num_test.py.
#include "base/num.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int64_t calculate(const char *operation, const int64_t *in) {
    if (strcmp(operation, "scale") == 0) return int_scale(in[0], in[1], in[2], (Rounding)in[3]);
    if (strcmp(operation, "mul") == 0) return num_mul(in[0], in[1]);
    if (strcmp(operation, "div") == 0) return num_div(in[0], in[1]);
    if (strcmp(operation, "pow") == 0) return num_pow(in[0], in[1]);
    if (strcmp(operation, "sqrt") == 0) return num_sqrt(in[0]);
    if (strcmp(operation, "root") == 0)
        return (int64_t)wide_sqrt((Wide){(uint64_t)in[0], (uint64_t)in[1]}, (Rounding)in[2]);
    abort();
}

int main(void) {
    char line[512], text[NUM_TEXT_SIZE];
    while (fgets(line, sizeof line, stdin)) {
        char *rest = strchr(line, ' ');
        *rest++ = '\0';
        int64_t in[4] = {0};
        if (strcmp(line, "parse") == 0) {
            puts(num_parse(rest, strlen(rest) - 1, in) ? num_format(in[0], text) : "no");
            continue;
        }
        for (int i = 0; i < 4; i++) in[i] = (int64_t)strtoull(rest, &rest, 10);
        printf("%" PRId64 "\n", calculate(line, in));
    }
    return 0;
}
