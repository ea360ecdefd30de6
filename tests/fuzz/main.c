// What libFuzzer calls. With $SANDTABLE_FUZZ_SEEDS, the target's first inputs are written to that folder.
#include "author/files.h"
#include "base/hash.h"
#include "fuzz/fuzz.h"

#include <glob.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>

enum { SECONDS_PER_INPUT = 20 }; // of the processor, so that a busy machine is not taken for a hang

static const Target *const targets[] = {&json_target,       &yaml_target,       &packs_target,    &snapshots_target,
                                        &recordings_target, &saves_target,      &commands_target, &maps_target,
                                        &sheets_target,     &strategies_target, &runs_target,     &migrations_target,
                                        &zones_target,      &studio_target,     &http_target};
static const Target *target;
static bool is_accepted;

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
    abort();
}

void count_as_accepted(void) {
    is_accepted = true;
}

// A target that is mostly refused tries little but its reader. libFuzzer can stop without calling exit(), so the share
// is printed on the way.
static void count_input(void) {
    enum { FIRST_PRINTED = 4096 };
    static uint64_t inputs, accepted;
    inputs++;
    accepted += is_accepted;
    is_accepted = false;
    if (inputs >= FIRST_PRINTED && !(inputs & (inputs - 1)))
        fprintf(stderr, "%" PRIu64 " of %" PRIu64 " inputs were accepted\n", accepted, inputs);
}

static void write_seed(const Buffer *input) {
    const char *folder = getenv("SANDTABLE_FUZZ_SEEDS");
    if (!folder) return;
    Buffer path = {0};
    buffer_printf(&path, "%s/%016" PRIx64, folder, hash_bytes(input->data, input->size));
    FILE *file = fopen(path.data, "wb");
    REQUIRE(file && fwrite(input->data, 1, input->size, file) == input->size && fclose(file) == 0);
    buffer_free(&path);
}

void seed_add(const Buffer *input) {
    if (target->is_json) mutator_learn(input->data, input->size);
    if (target->omits) each_omission(input, write_seed);
    write_seed(input);
}

void seed_add_json(const Json *input) {
    Buffer text = {0};
    json_write_value(&(JsonWriter){.out = &text}, NULL, input);
    seed_add(&text);
    buffer_free(&text);
}

void each_path(const char *patterns, void (*visit)(const char *path)) {
    glob_t found;
    REQUIRE(glob(patterns, GLOB_BRACE, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) visit(found.gl_pathv[i]);
    globfree(&found);
}

static void report_hang(int signal_number) {
    (void)signal_number;
    abort();
}

int LLVMFuzzerInitialize(int *count, char ***arguments) {
    (void)count, (void)arguments;
    const char *name = getenv("SANDTABLE_FUZZ");
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        if (!name) puts(targets[i]->name);
        if (name && strcmp(name, targets[i]->name) == 0) target = targets[i];
    }
    if (!name) exit(EXIT_SUCCESS);
    REQUIRE(target);
    target->seed();
    signal(SIGPROF, report_hang);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    size_t mutated = target->is_json && seed % 16 ? mutate_json(bytes, size, room, seed) : 0;
    return mutated ? mutated : LLVMFuzzerMutate(bytes, size, room);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = SECONDS_PER_INPUT}, NULL);
    target->run((const char *)bytes, size);
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    count_input();
    return 0;
}
