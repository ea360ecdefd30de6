// The hash of a state. Recordings hold it, so a change to it raises the revision of the rules.
#include "base/codec.h"
#include "engine/play.h"

static uint64_t pair(uint32_t high, uint32_t low) {
    return (uint64_t)high << 32 | low;
}

static void hash_command(Hasher *hasher, const Words *words, const Command *command) {
    const Word names[] = {command->kind, command->name, command->entity_name, command->target_name};
    for (size_t i = 0; i < COUNT_OF(names); i++) hasher_add(hasher, words->entries.items[names[i]].hash);
    hasher_add(hasher, command->flags & ~(uint32_t)SAND_HAS_SEAT);
    hasher_add(hasher, pair((uint32_t)command->seat, (uint32_t)command->index));
    hasher_add(hasher, pair(command->entity, command->target));
    hasher_add(hasher, pair((uint32_t)command->column, (uint32_t)command->row));
    hasher_add(hasher, (uint64_t)command->x);
    hasher_add(hasher, (uint64_t)command->y);
}

uint64_t state_hash(State *state) {
    const Game *game = state->game;
    const Ruleset *ruleset = game->ruleset;
    if (ruleset->settle) ruleset->settle(state);
    Hasher hasher;
    hasher_start(&hasher);
    hasher_add(&hasher, game->fingerprint);
    hasher_add(&hasher, state->level->hash);
    hasher_add(&hasher, state->seed);
    hasher_add(&hasher, (uint64_t)state->time);
    hasher_add(&hasher, pair((uint32_t)state->outcome, state->last_id));
    uint64_t standing = state->seats.out;
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++) standing = standing << 8 | state->seats.results[seat];
    hasher_add(&hasher, standing);
    hasher_add(&hasher, pair(state->queued.count, state->entities.count));
    EACH(const Command, command, state->queued) hash_command(&hasher, &game->words, command);
    if (state->entities.count)
        hash_structs(&hasher, &game->words, ruleset->entity_shape, state->entities.items, state->entities.count);
    hash_struct(&hasher, &game->words, ruleset->state_shape, state);
    if (state->battle && state->battle->level) hasher_add(&hasher, state_hash(state->battle));
    return hasher_finish(&hasher);
}
