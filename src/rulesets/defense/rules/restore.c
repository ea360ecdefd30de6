// Readying a battle for storage, and taking up one that was stored. A snapshot may come from a stranger, so whatever
// the rules take for granted is checked here.
#include "ability/run/bearer.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/triggers.h"
#include "rulesets/defense/rules/combat/free_shots.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/movement/obstacles.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/outcomes.h"
#include "rulesets/defense/rules/purchases/purchase.h"
#include "rulesets/defense/rules/purchases/shop.h"
#include "rulesets/defense/rules/stored.h"
#include "rulesets/defense/rules/stored_towers.h"
#include "rulesets/defense/rules/units/cooldowns.h"
#include "rulesets/defense/rules/units/further_attacks.h"
#include "rulesets/defense/rules/units/last_values.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/rules/waves.h"

void battle_settle(State *state) {
    Battle *battle = battle_of(state);
    owned_abilities_tidy(battle);
    statuses_tidy(battle, true);
    units_purge(battle);
    last_values_prune(battle);
    further_attacks_prune(battle);
    shot_marks_prune(battle);
    for (uint32_t i = 0; i < unit_count(battle); i++)
        if (unit_at(battle, i)->walk.path) walker_settle(battle, unit_at(battle, i));
}

// Each of these returns what is wrong, or NULL.

static const char *check_waves(const Battle *battle) {
    if (battle->state.time < 0 || battle->state.time > TICK_LIMIT || battle->wave_finished > battle_now(battle) ||
        battle->first_wave_at > battle_now(battle))
        return "its tick is out of range";
    const Wave *wave = battle->wave ? level_wave(battle_level(battle), battle->wave) : NULL;
    if (battle->wave && !wave) return "the level has no such wave";
    if (battle->open_wave > (battle->wave ? battle->wave + !battle->cursors.count : 0))
        return "a wave is cleared before it has spawned";
    if (!battle->cursors.count) return NULL;
    if (!wave || battle->cursors.count != wave->groups.count) return "the wave under way has other groups";
    bool is_spawning = false;
    for (uint32_t i = 0; i < battle->cursors.count; i++) {
        const SpawnCursor *cursor = &battle->cursors.items[i];
        if (cursor->next.ready_at && (uint32_t)cursor->entry >= wave->groups.items[i].spawns.count)
            return "the wave under way has other spawns";
        is_spawning |= cursor->next.ready_at != 0;
    }
    return is_spawning ? NULL : "the wave under way has nothing left to spawn";
}

static bool place_stored_tower(Battle *battle, const Unit *tower) {
    if (battle_is_free(battle)) return true; // it stays where it was built, whatever has been edited since
    if ((uint32_t)tower->place >= battle->slots.count || battle->slots.items[tower->place]) return false;
    if (!battle_is_maze(battle)) {
        battle->slots.items[tower->place] = tower->id;
        return true;
    }
    const Footprint footprint = tower_footprint(battle, tower);
    if (maze_check_ground(battle, footprint)) return false;
    for (uint32_t i = 0; i < footprint_area(footprint); i++)
        battle->slots.items[footprint_square(battle_grid(battle), footprint, i)] = tower->id;
    return true;
}

static const char *check_role(Battle *battle, const Unit *unit) {
    const Template *template = unit->template;
    const UnitRole role = template->role;
    if ((role == ROLE_ENEMY) != (unit->walk.path != NULL)) return "an enemy has no path, or something else has one";

    if (role != ROLE_OBJECT && role != ROLE_PROJECTILE && unit->seat != (role == ROLE_ENEMY))
        return "a unit is on the wrong side";
    if (unit_is_fighter(unit) && (!template->health || unit->place > SQUAD_LIMIT)) return "a soldier is not one";
    if (template->barracks && role != ROLE_TOWER && role != ROLE_HERO) return "a unit cannot have its barracks";
    if (role == ROLE_HERO && unit->level < 1) return "a hero has no level";
    if (role == ROLE_PROJECTILE && (!unit->origin || unit->attack >= template_attack_count(unit->origin)))
        return "a projectile carries no attack";
    if (!template->health &&
        (unit->health || unit->max_health || (unit->is_down && role != ROLE_TOWER && role != ROLE_OBJECT)))
        return "a unit has health that it cannot have";
    if (unit->health > unit->max_health || (template->health && !unit->max_health))
        return "a unit has more than its full health";
    if (unit->born > battle_now(battle)) return "a unit is not yet born";
    if (unit->ranged.locked_at > battle_now(battle)) return "a beam has not yet begun";
    if (unit->arrives_at && (role != ROLE_OBJECT || !unit->is_down || unit->arrives_at >= unit->returns_at))
        return "a unit is in flight that cannot be";
    return role != ROLE_TOWER || place_stored_tower(battle, unit) ? NULL : "a tower is not on free ground";
}

static const char *check_fight(const Battle *battle, const Unit *unit) {
    const Unit *tower = unit_find(battle, unit->obstacle);
    if (unit->obstacle && (!tower || !tower->template->tower || tower->is_down || !unit->walk.path || unit->is_down))
        return "a unit is stopped by a tower that is not there";
    if (!unit->foe) return NULL;
    Unit *foe = unit_find(battle, unit->foe);
    if (!foe || foe->is_down || unit->is_down) return "a unit fights one that is not there";
    if (unit->walk.path)
        return unit_is_fighter(foe) && foe->foe == unit->id ? NULL : "an enemy fights one that does not block it";
    if (!unit_is_fighter(unit) || !foe->walk.path || ((foe->rows >> unit->row) & 1))
        return "a unit cannot block as it does";
    foe->rows |= UINT32_C(1) << unit->row;
    return NULL;
}

static const char *check_stored_abilities(Battle *battle) {
    Id previous = 0;
    EACH(OwnedAbility, owned, battle->owned_abilities) {
        if (!owned->ability || owned->owner < previous || (owned->owner && !unit_find(battle, owned->owner)))
            return "an ability has no owner";
        if ((uint32_t)owned->rank > defense_ability(owned->ability)->ranks.count)
            return "an ability is past its last rank";
        owned->trigger = ability_trigger(owned->ability);
        owned_ability_expect(battle, owned);
        previous = owned->owner;
    }
    EACH(const PendingFiring, pending, battle->delayed)
        if (!pending->ability || !spot_is_on_path(battle, &pending->spot)) return "a delayed ability is off its path";
    EACH(const Body, body, battle->bodies)
        if (!body->template || body->template->role != ROLE_ENEMY || !spot_is_on_path(battle, &body->spot))
            return "a body is not an enemy's";
    previous = 0;
    EACH(const LastValue, last, battle->last_values) {
        if (last->unit < previous || last->unit > battle->state.last_id || unit_find(battle, last->unit))
            return "it has the last values of a unit that has not gone";
        previous = last->unit;
    }
    return NULL;
}

static const char *check_stored_attacks(Battle *battle) {
    uint64_t previous = 0;
    EACH(const FurtherAttack, attack, battle->further_attacks) {
        const uint64_t key = attack_key(attack->owner, attack->number);
        if (key <= previous || !unit_find(battle, attack->owner)) return "an attack has no owner";
        if (attack->cycle.locked_at > battle_now(battle)) return "a beam has not yet begun";
        previous = key;
    }
    EACH(const ShotMark, mark, battle->shot_marks) {
        const Unit *shot = unit_find(battle, mark->shot);
        if (!shot || unit_role(shot) != ROLE_PROJECTILE) return "something that is no shot has hit a unit";
    }
    shot_marks_prune(battle);
    return NULL;
}

static const char *check_stored_seats(const Battle *battle) {
    const int32_t seats = battle->state.seats.count;
    for (int32_t seat = seats; seat < SEAT_LIMIT; seat++)
        if (battle->gold[seat]) return "a seat that the level lacks has gold";
    for (uint32_t i = 0; i < unit_count(battle); i++)
        if (unit_at(battle, i)->player >= seats) return "a unit belongs to a seat that the level lacks";
    EACH(const PendingFiring, pending, battle->delayed)
        if (pending->wallet > seats) return "a delayed ability belongs to a seat that the level lacks";
    EACH(const Recharge, recharge, battle->recharges)
        if (!recharge->template || recharge->seat >= seats) return "a recharge is of no tower, or of no seat";
    return NULL;
}

static const char *check_battle(Battle *battle) {
    const char *fault = check_waves(battle);
    if (!fault) fault = check_stored_seats(battle);
    for (uint32_t i = 0; !fault && i < unit_count(battle); i++) {
        Unit *unit = unit_at(battle, i);

        fault = unit->template ? check_role(battle, unit) : "a unit has no template";
    }
    if (!fault && battle_is_maze(battle) && !maze_restore(battle)) return "its towers leave no way through";
    for (uint32_t i = 0; !fault && i < unit_count(battle); i++) {
        Unit *unit = unit_at(battle, i);
        fault =
            unit->walk.path && !walker_restore(battle, unit) ? "an enemy is off its path" : check_fight(battle, unit);
    }
    if (!fault) fault = check_stored_attacks(battle);
    return fault ? fault : check_stored_abilities(battle);
}

bool battle_restore(State *state, Problems *problems) {
    Battle *battle = battle_of(state);
    if (!battle_make_caches(battle)) return false;
    towers_find_sites(battle, problems);
    const char *fault = check_battle(battle);
    if (fault) return problem_error(problems, NULL, "bad_state", "this battle cannot be: %s", fault);
    if (!bearers_restore(state, problems)) return false;
    owned_abilities_tidy(battle);
    battle->is_restoring = true;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        battle->enemy_count += unit_role(unit_at(battle, i)) == ROLE_ENEMY;
        unit_join_owner(battle, unit_at(battle, i));
        if (!further_attacks_reserve(battle, unit_at(battle, i)->template)) return false;
        further_attacks_match(battle, unit_at(battle, i));
        unit_index(battle, unit_at(battle, i));
    }
    battle->is_restoring = false;
    obstacles_restore(battle);
    for (uint32_t i = 0; i < unit_count(battle); i++) cooldowns_restore(battle, unit_at(battle, i));
    battle->wants_step = true;
    shop_restore(battle);
    waves_restore(battle);
    waves_schedule(battle);
    return !state->error;
}
