// Waking and grudges.
#include "rulesets/tactics/rules/aggro.h"

#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/memos.h"

void tactics_rouse(Tactics *tactics, Unit *unit, Id by) {
    if (!unit->asleep) return;
    unit->asleep = false;
    tactics->sleeper_counts[unit->seat]--;
    state_emit(tactics_state(tactics), tactics_event(tactics, TACTICS_ROUSED, unit->id, by));
}

static bool disturbs(const Tactics *tactics, const Unit *intruder, const Unit *sleeper) {
    return intruder && unit_is_actor(intruder) && intruder->seat != sleeper->seat &&
           tactics_distance(tactics, intruder->hex, sleeper->hex) <= sleeper->template->actor->aggro;
}

// Whether the units are quicker to go through than the hexes within a radius.
static bool is_few(const Tactics *tactics, const Ids *units, int64_t radius) {
    return units->count <= (2 * radius + 1) * (2 * radius + 1) || tactics->base.base.plain;
}

// The lowest id that disturbs the sleeper, or 0. It goes through the enemies or the hexes, whichever are fewer.
static Id find_intruder(const Tactics *tactics, const Unit *sleeper) {
    const Ids *enemies = &tactics->actors[!sleeper->seat];
    if (is_few(tactics, enemies, sleeper->template->actor->aggro)) {
        EACH(const Id, id, *enemies)
            if (disturbs(tactics, tactics_unit(tactics, *id), sleeper)) return *id;
        return 0;
    }
    Id lowest = 0;
    HexDisc disc = hex_disc(tactics_grid(tactics), sleeper->hex, sleeper->template->actor->aggro);
    for (Hex hex; hex_disc_next(&disc, &hex);) {
        const Id id = tactics->tiles.items[hex].occupant;
        if (id && (!lowest || id < lowest) && disturbs(tactics, tactics_unit(tactics, id), sleeper)) lowest = id;
    }
    return lowest;
}

void tactics_look_about(Tactics *tactics, Unit *unit) {
    const Id intruder = unit->asleep ? find_intruder(tactics, unit) : 0;
    if (intruder) tactics_rouse(tactics, unit, intruder);
}

static void disturb(Tactics *tactics, const Unit *intruder, Id id) {
    Unit *unit = tactics_unit(tactics, id);
    if (unit && unit->asleep && disturbs(tactics, intruder, unit)) tactics_rouse(tactics, unit, intruder->id);
}

// They wake in id order, whether it goes through the enemies or the hexes.
void tactics_notice(Tactics *tactics, Unit *unit) {
    if (!unit_is_actor(unit)) return;
    tactics_look_about(tactics, unit);
    if (!tactics->sleeper_counts[!unit->seat]) return;
    const int32_t aggro = tactics_game(tactics)->widest_aggro;
    if (is_few(tactics, &tactics->actors[!unit->seat], aggro)) {
        EACH(const Id, id, tactics->actors[!unit->seat]) disturb(tactics, unit, *id);
        return;
    }
    State *state = tactics_state(tactics);
    Subjects near = {.first = tactics->base.subjects.count};
    HexDisc disc = hex_disc(tactics_grid(tactics), unit->hex, aggro);
    for (Hex hex; hex_disc_next(&disc, &hex);)
        if (tactics->tiles.items[hex].occupant) subjects_push(state, tactics->tiles.items[hex].occupant);
    near.count = tactics->base.subjects.count - near.first;
    if (near.count) sort_numbers(subjects_at(state, near, 0), near.count);
    for (uint32_t index = 0; index < near.count; index++) disturb(tactics, unit, *subjects_at(state, near, index));
    subjects_release(state, near);
}

void tactics_provoke(Tactics *tactics, Unit *victim, Id attacker, Num damage) {
    if (!unit_is_actor(victim) || victim->template->actor->aggro == ALWAYS_AWAKE) return;
    tactics_rouse(tactics, victim, attacker);
    if (attacker == victim->id || !tactics_unit(tactics, attacker)) return;
    EACH_MEMO(grudge, tactics, victim) {
        if (grudge->against != attacker) continue;
        grudge->damage = num_add(grudge->damage, damage);
        return;
    }
    tactics_add_memo(tactics, victim, (Memo){.against = attacker, .damage = damage});
}

Id tactics_quarry(const Tactics *tactics, const Unit *unit) {
    const Memo *worst = NULL;
    EACH_MEMO(grudge, tactics, unit) {
        const Unit *enemy = tactics_unit(tactics, grudge->against);
        if (enemy && enemy->seat == !unit->seat && (!worst || grudge->damage > worst->damage)) worst = grudge;
    }
    return worst ? worst->against : 0;
}
