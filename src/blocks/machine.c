// The state machine and its AI form.
#include "blocks/builder.h"

#include <stdio.h>

struct sand_machine {
    Block block;
    uint16_t *by_id; // index + 1, or 0
    uint32_t id_count;
};

static const char *phase_fault(const void *entry) {
    const sand_phase *phase = entry;
    return phase->id < 0 || phase->id > UINT16_MAX ? "needs an id from 0 to 65535" : NULL;
}

static const EntryKind phase_kind = {"a state", sizeof(sand_phase), phase_fault};

sand_result sand_machine_add(sand_builder *builder, const sand_phase *phases, size_t count, size_t size) {
    return builder_add(builder, &phase_kind, phases, count, size);
}

static sand_result machine_index(sand_machine *machine, sand_builder *builder) {
    const sand_phase *phases = machine->block.entries;
    for (uint32_t index = 0; index < machine->block.count; index++)
        if ((uint32_t)phases[index].id >= machine->id_count) machine->id_count = (uint32_t)phases[index].id + 1;
    machine->by_id = arena_new(&machine->block.arena, machine->id_count, sizeof *machine->by_id);
    if (!machine->by_id) return builder_out_of_memory(builder);
    for (uint32_t index = 0; index < machine->block.count; index++) {
        if (machine->by_id[phases[index].id])
            return builder_refuse(builder, SAND_ERROR_ARGUMENT, phases[index].name, "has the id of an earlier state");
        machine->by_id[phases[index].id] = (uint16_t)(index + 1);
    }
    return SAND_OK;
}

sand_result sand_machine_build(sand_builder *builder, sand_machine **machine) {
    Block *block = NULL;
    sand_result result = block_new(builder, &phase_kind, sizeof **machine, &block);
    if (result == SAND_OK) result = machine_index((sand_machine *)block, builder);
    if (result == SAND_OK) *machine = (sand_machine *)block;
    return block_keep_if_ok(block, result);
}

void sand_machine_free(sand_machine *machine) {
    block_free((Block *)machine);
}

static const sand_phase *machine_phase(const sand_machine *machine, int32_t id) {
    if ((uint32_t)id >= machine->id_count || !machine->by_id[id]) return NULL;
    return (const sand_phase *)machine->block.entries + machine->by_id[id] - 1;
}

sand_result sand_machine_start(const sand_machine *machine, sand_machine_state *state, void *context, int32_t id) {
    const sand_phase *phase = machine_phase(machine, id);
    if (!phase) return SAND_ERROR_NOT_FOUND;
    *state = (sand_machine_state){.current = id};
    if (phase->enter) phase->enter(context);
    return state->current;
}

sand_result sand_machine_transition(const sand_machine *machine, sand_machine_state *state, void *context, int32_t id) {
    const sand_phase *leaving = machine_phase(machine, state->current);
    if (!leaving || !machine_phase(machine, id)) return SAND_ERROR_NOT_FOUND;
    if (state->exiting) return SAND_ERROR_ARGUMENT;
    state->exiting = 1;
    if (leaving->exit) leaving->exit(context);
    return sand_machine_start(machine, state, context, id);
}

void sand_machine_advance(sand_machine_state *state, float dt) {
    state->time += dt;
}

sand_result sand_machine_run(const sand_machine *machine, sand_machine_state *state, void *context, float dt) {
    const sand_phase *phase = machine_phase(machine, state->current);
    if (!phase) return SAND_ERROR_NOT_FOUND;
    int32_t next = phase->run ? phase->run(context, dt) : phase->id;
    // The handler may have made a transition itself. Returning its own state or the new one then changes nothing.
    if (next == phase->id || next == state->current) return state->current;
    return sand_machine_transition(machine, state, context, next);
}

sand_result sand_machine_update(const sand_machine *machine, sand_machine_state *state, void *context, float dt) {
    if (!machine_phase(machine, state->current)) return SAND_ERROR_NOT_FOUND;
    sand_machine_advance(state, dt);
    return sand_machine_run(machine, state, context, dt);
}

const char *sand_machine_name(const sand_machine *machine, int32_t id) {
    const sand_phase *phase = machine_phase(machine, id);
    return phase ? phase->name : NULL;
}

const char *sand_machine_error(const sand_machine *machine, const sand_machine_state *state, sand_result result,
                               char *text, size_t size) {
    const char *name = sand_machine_name(machine, state->current);
    if (result >= 0) {
        (void)snprintf(text, size, "%s", "");
    } else if (!name) {
        (void)snprintf(text, size, "%d is not the id of a state", (int)state->current);
    } else {
        (void)snprintf(text, size, "\"%.100s\" %s", name,
                       result == SAND_ERROR_NOT_FOUND ? "cannot go to a state that the machine lacks"
                                                      : "cannot make a transition from inside its exit");
    }
    return text;
}

sand_result sand_agent_start(sand_agent *agent, const sand_machine *machine, int32_t id) {
    if (!machine_phase(machine, id)) return SAND_ERROR_NOT_FOUND;
    agent->machine = machine;
    return sand_machine_start(machine, &agent->state, agent, id);
}

sand_result sand_agent_update(sand_agent *agent, float dt) {
    return agent->machine ? sand_machine_update(agent->machine, &agent->state, agent, dt) : SAND_ERROR_ARGUMENT;
}

sand_result sand_agent_transition(sand_agent *agent, int32_t id) {
    return agent->machine ? sand_machine_transition(agent->machine, &agent->state, agent, id) : SAND_ERROR_ARGUMENT;
}
