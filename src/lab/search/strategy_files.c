// Prints strategies as YAML, a step to a line.
#include "lab/search/strategy_files.h"

#include "author/outputs.h"
#include "author/yaml/write.h"
#include "lab/search/solver.h"

static bool is_list_of_maps(const Json *value) {
    for (uint32_t index = 0; value->type == JSON_ARRAY && index < value->count; index++)
        if (value->items[index]->type == JSON_OBJECT) return true;
    return false;
}

static void print_strategy_member(Buffer *file, const Json *member) {
    buffer_print(file, "    ");
    if (!is_list_of_maps(member)) {
        yaml_print_member(file, member, false);
        buffer_print(file, "\n");
        return;
    }
    buffer_printf(file, "%s:\n", member->key);
    for (uint32_t index = 0; index < member->count; index++) {
        buffer_print(file, "      - ");
        yaml_print_flow(file, member->items[index], false);
        buffer_print(file, "\n");
    }
}

void strategy_file_add(Buffer *file, const char *id, const char *strategy) {
    Problems scratch = {0};
    const Json *entry = json_parse(&scratch.arena, strategy, strlen(strategy), 0, &scratch);
    const Json *name = json_new(&scratch.arena, JSON_STRING, id, NULL);
    if (!file->size) buffer_print(file, STRATEGY_FILE_HEADING "strategies:\n");
    if (entry && name) {
        buffer_print(file, "  ");
        yaml_print_flow(file, name, false);
        buffer_print(file, entry->count ? ":\n" : ": {}\n");
        for (uint32_t index = 0; index < entry->count; index++) print_strategy_member(file, entry->items[index]);
    }
    file->failed |= !entry || !name;
    problems_free(&scratch);
}

sand_result strategy_file_add_recorded(Buffer *file, const char *id, Replay *replay, Problems *problems) {
    const Solver *solver = replay->game->ruleset->real_time ? &real_time_solver : &turn_solver;
    if (!solver->strategy_of) return SAND_ERROR_NOT_FOUND;
    Buffer text = {0};
    const sand_result result = solver->strategy_of(replay, problems, &(JsonWriter){.out = &text});
    if (result >= 0 && !text.failed) strategy_file_add(file, id, text.data);
    file->failed |= text.failed;
    buffer_free(&text);
    return result >= 0 && file->failed ? SAND_ERROR_MEMORY : result;
}
