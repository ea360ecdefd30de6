// Makes enemy units tougher or weaker, and keeps them alive, for the lab's experiments.
#include "rulesets/tactics/analysis/experiments.h"

#include "rulesets/tactics/analysis/squads.h"
#include "rulesets/tactics/analysis/tempo.h"
#include "rulesets/tactics/rules/state.h"

#include <math.h>

static bool tactics_face_content(const Definition *level) {
    return ((const TacticsLevel *)level)->seats_with_actors & ~seat_bit(0);
}

static bool is_living_enemy(const Tactics *tactics, const TacticsUnit *unit, int32_t seat) {
    return unit->life == LIFE_ALIVE && unit->template->health && unit->seat != NO_SEAT &&
           !tactics_allied(tactics, seat, unit->seat);
}

// Hits are whole points, so a fraction of health would count as one more, and any factor above 1 as a large one.
static Num scaled_health(Num health, double factor) {
    const double points = round((double)health / NUM_ONE * factor);
    return (Num)fmin(fmax(points, 1) * NUM_ONE, (double)NUM_LIMIT);
}

static void scale_enemy_units(State *state, Id first, double factor) {
    Tactics *tactics = tactics_of(state);
    const Stat *max_health = &language_of(state)->stats.items[STAT_MAX_HEALTH];
    const TacticsUnits units = tactics_units(tactics);
    EACH(TacticsUnit, unit, units) {
        if (unit->id < first || !is_living_enemy(tactics, unit, 0)) continue;
        const Num health = scaled_health(unit->health, factor);
        stat_set(state, unit->id, max_health, scaled_health(stat_base(state, unit->id, max_health), factor));
        unit->health = int_min(health, unit_max_health(tactics, unit));
    }
}

static void heal_enemy_units(State *state, int32_t seat) {
    Tactics *tactics = tactics_of(state);
    const TacticsUnits units = tactics_units(tactics);
    EACH(TacticsUnit, unit, units) {
        if (is_living_enemy(tactics, unit, seat)) unit->health = unit_max_health(tactics, unit);
    }
}

static bool ability_is_rationed(const Game *game, Word piece) {
    const Num turn = NUM(((const TacticsGame *)game)->rules.rounds_per_turn);
    EACH(const Ability *const, listed, ((const AbilityGame *)game)->all_abilities) {
        const TacticsAbility *ability = tactics_ability(*listed);
        if (ability->base.id == piece) return ability->cooldown.constant > turn || ability->cost.others.count;
    }
    return false;
}

static void search_tactics_level(TurnSearch *search) {
    tactics_check_side_advantage(search);
    tactics_search_squads(search);
}

const TurnHooks tactics_turn_hooks = {
    .command_cost = 6,
    .keeps_to_budget = true,
    .try_cost = 12,
    .faces_content = tactics_face_content,
    .scale_enemies = scale_enemy_units,
    .heal_enemies = heal_enemy_units,
    .is_rationed = ability_is_rationed,
    .search_more = search_tactics_level,
};
