// What a host's hooks may do to a state. All of it goes through the ability language, so the rules hear of it.
#include "ability/run/runtime.h"
#include "ability/run/stats.h"
#include "sim/host.h"

static bool may_change(const sand_call *call) {
    return call && !((const HostCall *)(const void *)call)->read_only;
}

static bool exists(State *state, Id entity) {
    return entity <= ID_LIMIT && language_of(state)->bearer(state, entity);
}

sand_result sand_call_set(sand_call *call, sand_id entity, const char *name, sand_num value) {
    if (!may_change(call) || !name) return SAND_ERROR_ARGUMENT;
    State *state = call->state;
    if (entity && !exists(state, entity)) return SAND_ERROR_NOT_FOUND;
    const Stat *stat = game_stat_find(state->game, name, !entity);
    const Word counter = words_find(&state->game->words, name);
    if (stat && (stat->set || stat->modifiable)) {
        stat_set(state, entity, stat, num_saturate(value));
    } else if (!stat && counter_is_named((const AbilityGame *)state->game, counter)) {
        counter_set(state, entity, counter, value);
    } else if (!stat && resource_find(state->game, counter)) {
        const int32_t seat = entity ? language_of(state)->seat_of(state, entity) : 0;
        wallet_set(state, seat, resource_find(state->game, counter), num_saturate(value), 0);
    } else {
        return stat ? SAND_ERROR_ARGUMENT : SAND_ERROR_NOT_FOUND;
    }
    return state->error;
}

static const Ability *find_named_ability(const State *state, const char *id) {
    const AbilityGame *game = (const AbilityGame *)state->game;
    const Word word = words_find(&state->game->words, id);
    for (uint32_t i = 0; word && i < game->named_abilities.count; i++) {
        const void *item = game->named_abilities.items + language_of(state)->ability_shape->size * i;
        if (((const Ability *)item)->id == word) return item;
    }
    return NULL;
}

sand_result sand_call_apply(sand_call *call, const char *ability, sand_id self, sand_id target) {
    if (!may_change(call) || !ability) return SAND_ERROR_ARGUMENT;
    State *state = call->state;
    Firing firing = {.state = state, .ability = find_named_ability(state, ability), .self = self, .source = self};
    if (!firing.ability || self > ID_LIMIT || (target && !exists(state, target))) return SAND_ERROR_NOT_FOUND;
    if (state->hook_depth >= HOOK_DEPTH_LIMIT) return SAND_ERROR_LIMIT;
    firing.seat = self ? language_of(state)->seat_of(state, self) : 0;
    state->hook_depth++;
    if (language_of(state)->host_apply) {
        language_of(state)->host_apply(&firing, target);
    } else {
        effects_apply(&firing, &firing.ability->effects, target);
    }
    state->hook_depth--;
    return state->error;
}

uint32_t sand_call_random(const sand_call *call, uint64_t key, uint64_t counter, uint32_t bound) {
    return call ? random_below(random_draw(call->state->seed, RANDOM_HOST, key, counter), bound) : 0;
}
