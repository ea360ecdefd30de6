// Pairing fighters with enemies, and moving them into place.
#include "rulesets/defense/rules/combat/blocking.h"

#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/stances.h"
#include "rulesets/defense/rules/movement/walkers.h"

// On the side that the enemy walks towards. The first row is level with it, and the rest alternate above and below.
static Point place_beside(const Stance *stance, const Unit *fighter, const Unit *foe) {
    const Blocking *blocking = &foe->template->blocking;
    const Num gap = blocking->contact + fighter->template->blocking.contact;
    const int64_t rows_up = fighter->row % 2 ? (fighter->row + 1) / 2 : -fighter->row / 2;
    return point_offset(stance->foe_at, stance->foe_walks_left ? -gap : gap, rows_up * blocking->row_spacing);
}

// One that cannot move fights from where it stands.
bool fighter_is_in_place(const Battle *battle, Stance *stance, const Unit *fighter, const Unit *foe) {
    stance_locate_foe(battle, stance, foe);
    return !fighter->template->motion.speed || point_equals(fighter->position, place_beside(stance, fighter, foe));
}

static void move(Battle *battle, Stance *stance, Unit *fighter) {
    const Unit *foe = fighter->foe ? unit_find(battle, fighter->foe) : NULL;
    if (foe) stance_locate_foe(battle, stance, foe);
    const Point goal = foe ? place_beside(stance, fighter, foe) : stance_station(battle, stance, fighter);
    fighter->previous = fighter->position;
    stance->is_at_rest = !foe && point_equals(fighter->position, goal) && !battle->state.plain;
    if (!point_equals(fighter->position, goal)) {
        fighter->position = point_towards(fighter->position, goal, step_length(battle, unit_speed(battle, fighter)));
        if (!foe) fighter->aim = point_offset(goal, goal.x - fighter->previous.x, goal.y - fighter->previous.y);
    }
    if (point_equals(fighter->position, goal) || !fighter->template->motion.speed) fighter->is_ordered = false;
}

void fighters_move(Battle *battle) {
    EACH(Stance, stance, battle->stances) {
        Unit *fighter = stance->is_at_rest ? NULL : unit_find(battle, stance->id);
        if (fighter && !fighter->is_down) move(battle, stance, fighter);
    }
}

static void release_fighter(Battle *battle, Unit *fighter) {
    Unit *foe = unit_find(battle, fighter->foe);
    fighter->foe = 0;
    fighter->blow.lands_at = 0;
    if (foe) foe->rows &= ~(UINT32_C(1) << fighter->row);
    fighter->row = 0;
    if (!foe) return;
    if (foe->foe == fighter->id) {
        foe->foe = 0;
        foe->blow.lands_at = 0;
    }
    if (!foe->rows) walker_retime(battle, foe);
}

void blocking_release(Battle *battle, Unit *unit) {
    if (unit_is_fighter(unit)) {
        release_fighter(battle, unit);
        return;
    }
    for (uint32_t i = 0; i < battle->fighters.count && unit->rows; i++) {
        Unit *fighter = unit_find(battle, battle->fighters.items[i]);
        if (fighter && fighter->foe == unit->id) release_fighter(battle, fighter);
    }
}

void fighter_order(Battle *battle, Unit *fighter) {
    if (fighter->foe) release_fighter(battle, fighter);
    fighter->is_ordered = true;
}

static int32_t free_row(const Unit *enemy) {
    return (int32_t)int_lowest_bit(~(uint64_t)enemy->rows);
}

static bool has_other_blockers(const Unit *enemy) {
    return (enemy->rows & (enemy->rows - 1)) != 0;
}

// One that nobody blocks comes before one that has room for more, and then the nearest to its exit.
static bool is_more_urgent(const Battle *battle, const Unit *enemy, const Unit *rival) {
    if (!enemy->rows != !rival->rows) return !enemy->rows;
    const Num lead = walker_remaining(battle, rival) - walker_remaining(battle, enemy);
    return lead ? lead > 0 : enemy->id < rival->id;
}

static Unit *choose_foe(Battle *battle, Stance *stance, const Unit *fighter, bool unblocked_only) {
    const Ellipse ground = battle_ellipse(battle, fighter_post(battle, fighter), fighter->template->soldier->intercept);
    stance_look_out(battle, stance, &ground);
    Unit *best = NULL;
    EACH(const Sighting, sighting, battle->sightings) {
        Unit *enemy = unit_find(battle, sighting->id);
        if (free_row(enemy) >= enemy->template->blocking.capacity || (enemy->rows && unblocked_only)) continue;
        if ((!best || is_more_urgent(battle, enemy, best)) && ellipse_contains(&ground, walker_position(battle, enemy)))
            best = enemy;
    }
    return best;
}

static void engage(Battle *battle, Stance *stance, Unit *fighter, Unit *enemy) {
    stance->may_have_foe = true;
    stance->is_at_rest = false;
    if (fighter->foe) release_fighter(battle, fighter);
    fighter->foe = enemy->id;
    fighter->row = free_row(enemy);
    enemy->rows |= UINT32_C(1) << fighter->row;
    walker_retime(battle, enemy);
    unit_emit(battle, EVENT_ENGAGED, fighter, enemy);
}

void blocking_pair(Battle *battle) {
    if (!battle->hostiles) return;
    EACH(Stance, stance, battle->stances) {
        Unit *fighter = stance_is_quiet(battle, stance) ? NULL : unit_find(battle, stance->id);
        if (!fighter || !fighter->template->soldier || fighter->is_down || fighter->is_ordered ||
            unit_has(fighter, FLAG_STUNNED))
            continue;
        const Unit *foe = fighter->foe ? unit_find(battle, fighter->foe) : NULL;
        // One that only helps another leaves for an enemy that would otherwise walk past.
        if (foe && !(fighter->row && has_other_blockers(foe))) continue;
        Unit *enemy = choose_foe(battle, stance, fighter, foe != NULL);
        if (enemy) engage(battle, stance, fighter, enemy);
    }
}
