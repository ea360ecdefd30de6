// For libFuzzer: no text upsets the JSON, YAML or XML reader, and what the first two accept survives a round trip.
#include "author/tmx.h"
#include "author/yaml_read.h"

#include <stdlib.h>

static void check_round_trip(Sources *sources, const Json *tree) {
    Buffer text = {0};
    json_write_value(&(JsonWriter){.out = &text}, NULL, tree);
    const Json *again = json_parse(&sources->arena, text.data, text.size, 0, &sources->problems);
    if (tree && !json_equal(tree, again)) abort();
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *text = (const char *)bytes;
    Sources sources = {0};
    check_round_trip(&sources, json_parse(&sources.arena, text, size, 0, &sources.problems));
    check_round_trip(&sources, yaml_read(&sources, 0, text, size));
    tmx_read(&sources, 0, text, size); // its tree may repeat a key
    Buffer report = {0};
    sources_write(&sources, &sources.problems, &(JsonWriter){.out = &report}, NULL);
    if (!json_parse(&sources.arena, report.data, report.size, 0, &sources.problems)) abort();
    buffer_free(&report);
    sources_free(&sources);
    return 0;
}
