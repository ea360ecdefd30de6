// Waking and grudges.
#include "rulesets/tactics/rules/aggro.h"

#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/unit_records.h"

void tactics_rouse(Tactics *tactics, TacticsUnit *unit, Id by) {
    if (!unit->asleep) return;
    unit->asleep = false;
    tactics->consequences++;
    tactics->sleeper_counts[unit->seat]--;
    state_emit(tactics_state(tactics), tactics_event(tactics, TACTICS_ROUSED, unit->id, by));
}

static bool is_in_aggro_range(const Tactics *tactics, const TacticsUnit *intruder, const TacticsUnit *sleeper) {
    return intruder && unit_is_actor(intruder) && tactics_opposed(tactics, intruder->seat, sleeper->seat) &&
           tactics_distance(tactics, intruder->tile, sleeper->tile) <= sleeper->template->actor->aggro;
}

// Whether it is quicker to go through the list of actors than through the tiles within a radius.
static bool is_list_shorter(const Tactics *tactics, int64_t radius) {
    return tactics->actors.count <= (2 * radius + 1) * (2 * radius + 1) || tactics->base.base.plain;
}

// The lowest id of an enemy within the sleeper's `aggro`, or 0.
static Id find_intruder(const Tactics *tactics, const TacticsUnit *sleeper) {
    if (is_list_shorter(tactics, sleeper->template->actor->aggro)) {
        EACH(const Id, id, tactics->actors)
            if (is_in_aggro_range(tactics, tactics_unit(tactics, *id), sleeper)) return *id;
        return 0;
    }
    Id lowest = 0;
    TileDisc disc = tile_disc(tactics_grid(tactics), sleeper->tile, sleeper->template->actor->aggro);
    for (Tile tile; tile_disc_next(&disc, &tile);) {
        const Id id = tactics->tiles.items[tile].occupant;
        if (id && (!lowest || id < lowest) && is_in_aggro_range(tactics, tactics_unit(tactics, id), sleeper))
            lowest = id;
    }
    return lowest;
}

void tactics_wake_if_enemy_near(Tactics *tactics, TacticsUnit *unit) {
    const Id intruder = unit->asleep ? find_intruder(tactics, unit) : 0;
    if (intruder) tactics_rouse(tactics, unit, intruder);
}

static void wake_if_in_range(Tactics *tactics, const TacticsUnit *intruder, Id id) {
    TacticsUnit *unit = tactics_unit(tactics, id);
    if (unit && unit->asleep && is_in_aggro_range(tactics, intruder, unit)) tactics_rouse(tactics, unit, intruder->id);
}

// Sleepers wake in id order, whichever way they are found.
void tactics_check_aggro(Tactics *tactics, TacticsUnit *unit) {
    if (!unit_is_actor(unit)) return;
    tactics_wake_if_enemy_near(tactics, unit);
    if (!tactics_count_enemies(tactics, tactics->sleeper_counts, unit->seat)) return;
    const int32_t aggro = tactics_game(tactics)->widest_aggro;
    if (is_list_shorter(tactics, aggro)) {
        EACH(const Id, id, tactics->actors) wake_if_in_range(tactics, unit, *id);
        return;
    }
    State *state = tactics_state(tactics);
    Subjects near = {.first = tactics->base.subjects.count};
    TileDisc disc = tile_disc(tactics_grid(tactics), unit->tile, aggro);
    for (Tile tile; tile_disc_next(&disc, &tile);)
        if (tactics->tiles.items[tile].occupant) subjects_push(state, tactics->tiles.items[tile].occupant);
    near.count = tactics->base.subjects.count - near.first;
    if (near.count) sort_numbers(subjects_at(state, near, 0), near.count);
    for (uint32_t index = 0; index < near.count; index++)
        wake_if_in_range(tactics, unit, *subjects_at(state, near, index));
    subjects_release(state, near);
}

void tactics_note_attacker(Tactics *tactics, TacticsUnit *victim, Id attacker, Num damage) {
    if (!unit_is_actor(victim) || victim->template->actor->aggro == ALWAYS_AWAKE) return;
    tactics_rouse(tactics, victim, attacker);
    if (attacker == victim->id || !tactics_unit(tactics, attacker)) return;
    EACH_UNIT_RECORD(grudge, tactics, victim) {
        if (grudge->against != attacker) continue;
        grudge->damage = num_add(grudge->damage, damage);
        return;
    }
    tactics_add_record(tactics, victim, (UnitRecord){.against = attacker, .damage = damage});
}

Id tactics_worst_grudge(const Tactics *tactics, const TacticsUnit *unit) {
    const UnitRecord *worst = NULL;
    EACH_UNIT_RECORD(grudge, tactics, unit) {
        const TacticsUnit *enemy = tactics_unit(tactics, grudge->against);
        if (!enemy || !tactics_opposed(tactics, enemy->seat, unit->seat)) continue;
        if (!worst || grudge->damage > worst->damage) worst = grudge;
    }
    return worst ? worst->against : 0;
}
