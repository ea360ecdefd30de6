// The stats of units and of the state, as abilities and hosts read them.
#include "rulesets/defense/rules/units/stats.h"

#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/heroes.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/rules/units/cooldowns.h"
#include "rulesets/defense/rules/units/last_values.h"
#include "rulesets/defense/rules/waves.h"

Num unit_speed(Battle *battle, const Unit *unit) {
    if (unit_has(unit, DEFENSE_FLAG_HELD | DEFENSE_FLAG_STUNNED)) return 0;
    return unit_resolved_stat(battle, unit, DEFENSE_STAT_SPEED, unit->template->motion.speed, COORDINATE_LIMIT);
}

Num further_attack_range(Battle *battle, const Unit *unit, uint32_t number) {
    const Num plain = template_attack(unit->template, number)->range;
    if (!((unit->bearer.modified >> DEFENSE_STAT_RANGE) & 1)) return plain;
    const Num range = further_attack_with_tiers(battle, unit, DEFENSE_STAT_RANGE, plain);
    return int_clamp(stat_modify(&battle->state, unit->id, &defense_stats[DEFENSE_STAT_RANGE], range), 0,
                     COORDINATE_LIMIT);
}

FinePeriod further_attack_period(Battle *battle, const Unit *unit, uint32_t number) {
    const Period plain = template_attack(unit->template, number)->cooldown;
    if (!((unit->bearer.modified >> DEFENSE_STAT_COOLDOWN) & 1)) return period_fine(plain);
    const Stat *stat = &defense_stats[DEFENSE_STAT_COOLDOWN];
    const Num seconds = further_attack_with_tiers(battle, unit, DEFENSE_STAT_COOLDOWN, period_seconds(battle, plain));
    return period_fine(battle_period(battle, stat_modify(&battle->state, unit->id, stat, seconds)));
}

// Defines the getter of a stat that is `value` for a unit, what it last was for one that has gone, and otherwise 0.
#define UNIT_GETTER(name, index, value)                                                              \
    static Num get_##name(State *state, Subject subject) {                                           \
        const Battle *battle = battle_of(state);                                                     \
        const Unit *unit = subject_unit(state, subject);                                             \
        return unit ? (value) : last_value(battle, subject, battle_game(battle)->stat_words[index]); \
    }

UNIT_GETTER(health, DEFENSE_STAT_HEALTH, unit->is_down ? 0 : unit->health)
UNIT_GETTER(max_health, DEFENSE_STAT_MAX_HEALTH, unit->template->health ? unit->template->health->max : 0)
UNIT_GETTER(speed, DEFENSE_STAT_SPEED, unit->template->motion.speed)
UNIT_GETTER(range, DEFENSE_STAT_RANGE, unit->template->ranged ? unit->template->ranged->range : 0)
UNIT_GETTER(cooldown, DEFENSE_STAT_COOLDOWN, period_seconds(battle, template_cooldown(unit->template)))
UNIT_GETTER(melee_cooldown, DEFENSE_STAT_MELEE_COOLDOWN,
            unit->template->melee ? period_seconds(battle, unit->template->melee->cooldown) : 0)
UNIT_GETTER(output, DEFENSE_STAT_OUTPUT, unit->template->output)
UNIT_GETTER(damage, DEFENSE_STAT_DAMAGE, 0)
UNIT_GETTER(evasion, DEFENSE_STAT_EVASION, unit->template->evasion)
UNIT_GETTER(melee_evasion, DEFENSE_STAT_MELEE_EVASION, unit->template->melee_evasion)
UNIT_GETTER(bounty, DEFENSE_STAT_BOUNTY, unit->template->bounty.reward)
UNIT_GETTER(remaining, DEFENSE_STAT_REMAINING, unit->walk.path ? walker_remaining(battle, unit) : 0)
UNIT_GETTER(level, DEFENSE_STAT_LEVEL, NUM(unit->level))
UNIT_GETTER(xp, DEFENSE_STAT_XP, unit->xp)
UNIT_GETTER(invested, DEFENSE_STAT_INVESTED, unit->invested)
UNIT_GETTER(age, DEFENSE_STAT_AGE, battle_seconds(battle, int_max(0, battle->moved - unit->born)))
UNIT_GETTER(x, DEFENSE_STAT_X, unit_position(battle, unit).x)
UNIT_GETTER(y, DEFENSE_STAT_Y, unit_position(battle, unit).y)

static void set_unit_health(State *state, Subject subject, Num value) {
    Unit *unit = subject_unit(state, subject);
    if (!unit || unit->is_down || unit->health <= 0) return;
    if (value > 0)
        unit->health = int_min(value, unit->max_health);
    else
        unit_mark_dying(battle_of(state), unit, 0, NULL);
}

static void set_xp(State *state, Subject subject, Num value) {
    Unit *unit = subject_unit(state, subject);
    if (unit && unit->template->hero) hero_set_xp(battle_of(state), unit, value);
}

const Stat defense_stats[] = {
    [DEFENSE_STAT_HEALTH] = {"health", "What is left of its health.", get_health, .set = set_unit_health},
    [DEFENSE_STAT_MAX_HEALTH] = {"max_health", "Its full health. A rise brings as much health with it.", get_max_health,
                                 .modifiable = true},
    [DEFENSE_STAT_SPEED] = {"speed", "Units a second.", get_speed, .modifiable = true},
    [DEFENSE_STAT_RANGE] = {"range", "The range of its first ranged attack. A modifier acts on each.", get_range,
                            .modifiable = true},
    [DEFENSE_STAT_COOLDOWN] = {"cooldown", "Seconds between its ranged attacks, or a spell's casts.", get_cooldown,
                               .modifiable = true},
    [DEFENSE_STAT_MELEE_COOLDOWN] = {"melee_cooldown", "Seconds between its melee attacks.", get_melee_cooldown,
                                     .modifiable = true},
    [DEFENSE_STAT_OUTPUT] = {"output", "Scales all its damage.", get_output, .modifiable = true},
    [DEFENSE_STAT_DAMAGE] = {"damage", "Added to each roll of its attacks; it starts at 0.", get_damage,
                             .modifiable = true, .scaled_by = "output"},
    ARMOR_STAT_ROWS(DEFENSE_STAT_ARMOR),
    [DEFENSE_STAT_EVASION] = {"evasion", "The chance that an attack with no splash misses it.", get_evasion,
                              .modifiable = true},
    [DEFENSE_STAT_BOUNTY] = {"bounty", "The gold that killing it pays.", get_bounty, .modifiable = true},
    [DEFENSE_STAT_REMAINING] = {"remaining", "How far an enemy has to go.", .get = get_remaining},
    [DEFENSE_STAT_LEVEL] = {"level", "A hero's level.", .get = get_level},
    [DEFENSE_STAT_XP] = {"xp", "A hero's experience.", get_xp, .set = set_xp},
    [DEFENSE_STAT_INVESTED] = {"invested", "The gold paid for a tower so far.", .get = get_invested},
    [DEFENSE_STAT_AGE] = {"age", "Seconds since it was spawned.", .get = get_age},
    [DEFENSE_STAT_X] = {"x", "Its position, to the right.", .get = get_x},
    [DEFENSE_STAT_Y] = {"y", "Its position, upwards.", .get = get_y},
    [DEFENSE_STAT_MELEE_EVASION] = {"melee_evasion", "A further chance that a melee attack misses it.",
                                    get_melee_evasion, .modifiable = true, .yields = true},
};

#define BATTLE_GETTER(name, value)                         \
    static Num get_##name(State *state, Subject subject) { \
        const Battle *battle = battle_of(state);           \
        (void)subject;                                     \
        return value;                                      \
    }

BATTLE_GETTER(funds, battle_funds(battle))
BATTLE_GETTER(lives, battle->lives)
BATTLE_GETTER(wave, NUM(battle->wave))
BATTLE_GETTER(cleared, NUM(waves_cleared(battle)))
BATTLE_GETTER(kills, NUM(battle->kills))
BATTLE_GETTER(leaks, NUM(battle->leaks))
BATTLE_GETTER(stars, NUM(battle->stars))
BATTLE_GETTER(tick, NUM(battle->moved))
BATTLE_GETTER(seconds, battle_seconds(battle, battle->moved))

static void set_funds(State *state, Subject subject, Num value) {
    (void)subject;
    const Battle *battle = battle_of(state);
    const bool has_cause = battle->is_firing && !game_keeps(state->game, EARLIER_UNCAUSED_GOLD);
    wallet_set(state, SEAT_PLAYER, default_resource(state->game), value, has_cause ? battle->running.source : 0);
}

static void set_lives(State *state, Subject subject, Num value) {
    (void)subject;
    battle_change_lives(battle_of(state), NUM(num_to_int(value, ROUND_NEAREST)) - battle_of(state)->lives);
}

const Stat defense_state_stats[] = {
    {"gold", "The player's gold.", get_funds, .set = set_funds},
    {"lives", "The lives that are left.", get_lives, .set = set_lives},
    {"wave", "The latest wave to have started.", .get = get_wave},
    {"kills", "Enemies killed.", .get = get_kills},
    {"leaks", "Enemies that got through.", .get = get_leaks},
    {"stars", "From 1 to 3 after a victory.", .get = get_stars},
    {"tick", "Ticks played.", .get = get_tick},
    {"seconds", "Seconds played.", .get = get_seconds},
    {"cleared", "How many waves have been cleared.", .get = get_cleared, .yields = true},
};
