// Copy and clear treat the ruleset's struct as plain bytes between the arrays that its shape lists.
#include "sim/state_memory.h"

#include "sim/loadout.h"

#include <string.h>

static Array *state_array(const State *state, const StateArray *array) {
    return (Array *)(void *)((char *)state + array->offset);
}

static bool make_room_for_battles(State *run) {
    const Game *battles = run->game->battles;
    const size_t room_size = battles->ruleset->carrier->room_size;
    run->battle = state_new(battles);
    if (room_size) run->level_room = memory_new(&battles->allocator, 1, room_size);
    return run->battle && (run->level_room || !room_size);
}

void state_outfit_battle(State *run) {
    State *battle = run->battle;
    const Carrier *carrier = battle->game->ruleset->carrier;
    battle->loadout = &((LoadoutState *)run)->loadout;
    if (!carrier->outfit_level) return;
    const Definition *as_written = section_at(battle->game->levels, battle->level->index);
    battle->level = carrier->outfit_level(as_written, battle->loadout, run->level_room);
}

State *state_new(const Game *game) {
    const Ruleset *ruleset = game->ruleset;
    State *state = memory_new(&game->allocator, 1, ruleset->state_shape->size);
    if (!state) return NULL;
    state->game = game;
    state->heard = game->listened;
    if (ruleset->entity_shape) sand_registry_init(&state->entities, ruleset->entity_shape->size, &game->allocator);
    sand_sink_init(&state->events, sizeof(Event), &game->allocator);
    if (!game->battles || make_room_for_battles(state)) return state;
    state_free_unrecorded(state);
    return NULL;
}

void state_free_unrecorded(State *state) {
    if (!state) return;
    const Game *game = state->game;
    EACH(const StateArray, array, game->state_arrays) array_free(&game->allocator, state_array(state, array));
    array_free(&game->allocator, &state->queued.raw);
    array_free(&game->allocator, &state->legal.raw);
    array_free(&game->allocator, &state->views.raw);
    sand_registry_free(&state->entities);
    sand_sink_free(&state->events);
    state_free_unrecorded(state->battle);
    memory_free(&game->allocator, state->level_room);
    memory_free(&game->allocator, state);
}

static void state_forget(State *state) {
    state->error = SAND_OK;
    state->event_flags = 0;
    sand_sink_clear(&state->events);
}

void state_clear(State *state, const Definition *level, uint64_t seed) {
    const Game *game = state->game;
    size_t at = sizeof(State);
    EACH(const StateArray, array, game->state_arrays) {
        memset((char *)state + at, 0, array->offset - at);
        state_array(state, array)->count = 0;
        at = array->offset + sizeof(Array);
    }
    memset((char *)state + at, 0, game->ruleset->state_shape->size - at);
    state->level = level;
    state->seed = seed;
    state->time = 0;
    state->outcome = SAND_PLAYING;
    state_seat(state);
    state->last_id = 0;
    state->queued.count = 0;
    sand_registry_clear(&state->entities);
    if (state->battle) state->battle->level = NULL;
    state_forget(state);
}

static void copy_common(State *to, const State *from) {
    to->level = from->level;
    to->seed = from->seed;
    to->time = from->time;
    to->outcome = from->outcome;
    to->seats = from->seats;
    to->last_id = from->last_id;
    to->loadout = from->loadout;
}

// All the room is made first, so that a failure changes nothing.
static sand_result reserve_like(State *to, const State *from) {
    const sand_allocator *allocator = &to->game->allocator;
    EACH(const StateArray, array, to->game->state_arrays) {
        Array *mine = state_array(to, array);
        uint32_t count = state_array(from, array)->count;
        if (count > mine->capacity && !array_reserve(allocator, mine, array->item_size, count))
            return SAND_ERROR_MEMORY;
    }
    if (from->queued.count > to->queued.capacity &&
        !array_reserve(allocator, &to->queued.raw, sizeof(Command), from->queued.count))
        return SAND_ERROR_MEMORY;
    return sand_registry_reserve(&to->entities, from->entities.count);
}

static void copy_items(Array *to, const Array *from, size_t item_size) {
    to->count = from->count;
    if (from->count) memcpy(to->items, from->items, item_size * from->count);
}

// Most of a ruleset's arrays are empty most of the time, so many small copies would cost more than one large one. The
// bytes are copied across a run of arrays at once, and each array then gets its own memory back.
static void copy_ruleset_part(State *to, const State *from) {
    enum { RUN = 32 };
    const StateArray *arrays = to->game->state_arrays.items;
    size_t left = to->game->state_arrays.count, at = sizeof(State);
    do {
        Array own[RUN];
        const size_t count = left < RUN ? left : RUN;
        left -= count;
        const size_t end = left ? arrays[count].offset : to->game->ruleset->state_shape->size;
        for (size_t index = 0; index < count; index++) own[index] = *state_array(to, &arrays[index]);
        memcpy((char *)to + at, (const char *)from + at, end - at);
        for (size_t index = 0; index < count; index++) {
            Array *mine = state_array(to, &arrays[index]);
            *mine = own[index];
            copy_items(mine, state_array(from, &arrays[index]), arrays[index].item_size);
        }
        if (left) arrays += count;
        at = end;
    } while (left);
}

sand_result state_copy_unrecorded(State *to, const State *from) {
    if (to->game != from->game) return SAND_ERROR_WRONG_GAME;
    if (from->error || to == from) return from->error;
    sand_result result = reserve_like(to, from);
    const bool has_battle = from->battle && from->battle->level;
    if (result >= 0 && has_battle) result = state_copy_unrecorded(to->battle, from->battle);
    if (result < 0) return result;
    copy_ruleset_part(to, from);
    copy_common(to, from);
    copy_items(&to->queued.raw, &from->queued.raw, sizeof(Command));
    if (to->game->ruleset->entity_shape) sand_registry_copy(&to->entities, &from->entities);
    if (has_battle)
        state_outfit_battle(to);
    else if (to->battle)
        to->battle->level = NULL;
    state_forget(to);
    return SAND_OK;
}

size_t state_size(const State *state) {
    size_t size = state->game->ruleset->state_shape->size + sizeof(Command) * state->queued.count +
                  (size_t)state->entities.item_size * state->entities.count;
    EACH(const StateArray, array, state->game->state_arrays)
        size += (size_t)array->item_size * state_array(state, array)->count;
    return state->battle && state->battle->level ? size + state_size(state->battle) : size;
}

void state_log(State *state, uint64_t kinds) {
    state->logged = kinds;
    state->heard = kinds | state->game->listened;
}
