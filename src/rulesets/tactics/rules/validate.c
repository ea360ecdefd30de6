// Checks each cache against the stored state, in builds with assertions.
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/unit_records.h"
#include "rulesets/tactics/rules/units.h"

#ifdef NDEBUG

void tactics_validate(Tactics *tactics) {
    (void)tactics;
}

#else

static void validate_id_order(const TacticsIds *ids) {
    for (uint32_t index = 1; index < ids->count; index++) assert(ids->items[index - 1] < ids->items[index]);
}

static void validate_tiles(const Tactics *tactics) {
    uint32_t linked_grounds = 0;
    for (Tile tile = 0; tile < tactics->tiles.count; tile++) {
        const Id occupant = tactics->tiles.items[tile].occupant;
        const TacticsUnit *unit = occupant ? tactics_unit(tactics, occupant) : NULL;
        assert(!occupant || (unit && unit->tile == tile));
        assert(tactics->search.costs.items[tile] == 0);
        EACH_GROUND_ON(instance, tactics, tile) {
            assert(instance->ground && instance->tile == tile);
            linked_grounds++;
        }
    }
    uint32_t grounds = 0;
    EACH(const GroundInstance, instance, tactics->grounds)
        if (instance->ground) grounds++;
    assert(linked_grounds == grounds);
}

static void validate_living_unit(const Tactics *tactics, const TacticsUnit *unit) {
    assert(unit->tile == tile_at(tactics_grid(tactics), unit->at));
    if (unit->template->loot)
        assert(sorted_has(tactics->loot.items, tactics->loot.count, unit->id));
    else
        assert(tactics->tiles.items[unit->tile].occupant == unit->id);
    assert(!unit_is_actor(unit) || sorted_has(tactics->actors.items, tactics->actors.count, unit->id));
    assert(unit->listening == sorted_has(tactics->listeners.items, tactics->listeners.count, unit->id));
    assert(unit->listening || !(unit_triggers(unit) & LISTENER_TRIGGERS));
    assert(unit->ticking || !tactics_needs_rounds(tactics, unit));
    EACH_UNIT_RECORD(record, tactics, unit) assert(record->unit == unit->id);
}

static void validate_units(const Tactics *tactics) {
    const TacticsLevel *level = tactics_level(tactics);
    uint32_t actors[SEAT_LIMIT] = {0};
    uint32_t sleepers[SEAT_LIMIT] = {0};
    uint32_t goal_targets[GOAL_LIMIT] = {0};
    uint32_t dead = 0;
    uint32_t ticking = 0;
    EACH(const TacticsUnit, unit, tactics_units(tactics)) {
        if (unit->life == LIFE_DEAD) dead++;
        if (unit->life != LIFE_ALIVE) continue;
        validate_living_unit(tactics, unit);
        if (unit_is_actor(unit)) actors[unit->seat]++;
        if (unit->asleep) sleepers[unit->seat]++;
        if (unit->ticking) ticking++;
        for (uint32_t goal = 0; goal < level->goals.count; goal++)
            if (level->goals.items[goal].destroy == unit->template) goal_targets[goal]++;
    }
    assert(memcmp(actors, tactics->actor_counts, sizeof actors) == 0);
    assert(memcmp(sleepers, tactics->sleeper_counts, sizeof sleepers) == 0);
    assert(memcmp(goal_targets, tactics->goal_targets, sizeof goal_targets) == 0);
    assert(dead == tactics->dead_count);
    uint32_t living_in_heap = 0;
    EACH(const uint64_t, id, tactics->ticking)
        if (tactics_unit(tactics, (Id)*id)) living_in_heap++;
    assert(living_in_heap == ticking);
}

void tactics_validate(Tactics *tactics) {
    // A failed allocation leaves the caches half made.
    if (tactics_state(tactics)->error) return;
    validate_tiles(tactics);
    validate_units(tactics);
    validate_id_order(&tactics->actors);
    validate_id_order(&tactics->listeners);
    validate_id_order(&tactics->loot);
}

#endif
