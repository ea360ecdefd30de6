// The stats of units and of the state, as abilities and hosts read them.
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/cooldowns.h"
#include "rulesets/defense/rules/last_values.h"
#include "rulesets/defense/rules/movement/walkers.h"

// Defines the getter of a stat that is `value` for a unit, what it last was for one that has gone, and otherwise 0.
#define UNIT_STAT(name, index, value)                                                                \
    static Num get_##name(State *state, Subject subject) {                                           \
        const Battle *battle = battle_of(state);                                                     \
        const Unit *unit = subject_unit(state, subject);                                             \
        return unit ? (value) : last_value(battle, subject, battle_game(battle)->stat_words[index]); \
    }

UNIT_STAT(health, STAT_HEALTH, unit->is_down ? 0 : unit->health)
UNIT_STAT(max_health, STAT_MAX_HEALTH, unit->template->health ? unit->template->health->max : 0)
UNIT_STAT(speed, STAT_SPEED, unit->template->motion.speed)
UNIT_STAT(range, STAT_RANGE, unit->template->ranged ? unit->template->ranged->range : 0)
UNIT_STAT(cooldown, STAT_COOLDOWN, period_seconds(battle, template_cooldown(unit->template)))
UNIT_STAT(melee_cooldown, STAT_MELEE_COOLDOWN,
          unit->template->melee ? period_seconds(battle, unit->template->melee->cooldown) : 0)
UNIT_STAT(output, STAT_OUTPUT, unit->template->output)
UNIT_STAT(damage, STAT_DAMAGE, 0)
UNIT_STAT(armor, STAT_ARMOR, unit->template->armor.physical)
UNIT_STAT(magical_armor, STAT_MAGICAL_ARMOR, unit->template->armor.magical)
UNIT_STAT(poison_armor, STAT_POISON_ARMOR, unit->template->armor.poison)
UNIT_STAT(incoming, STAT_INCOMING, unit->template->armor.incoming)
UNIT_STAT(magical_incoming, STAT_MAGICAL_INCOMING, unit->template->armor.magical_incoming)
UNIT_STAT(evasion, STAT_EVASION, unit->template->evasion)
UNIT_STAT(bounty, STAT_BOUNTY, unit->template->bounty.gold)
UNIT_STAT(remaining, STAT_REMAINING, unit->walk.path ? walker_remaining(battle, unit) : 0)
UNIT_STAT(level, STAT_LEVEL, NUM(unit->level))
UNIT_STAT(xp, STAT_XP, unit->xp)
UNIT_STAT(invested, STAT_INVESTED, unit->invested)
UNIT_STAT(age, STAT_AGE, battle_seconds(battle, int_max(0, battle->moved - unit->born)))
UNIT_STAT(x, STAT_X, unit_position(battle, unit).x)
UNIT_STAT(y, STAT_Y, unit_position(battle, unit).y)

static void set_health(State *state, Subject subject, Num value) {
    Unit *unit = subject_unit(state, subject);
    if (!unit || unit->is_down || unit->health <= 0) return;
    if (value > 0)
        unit->health = int_min(value, unit->max_health);
    else
        unit_doom(battle_of(state), unit, 0, NULL);
}

static void set_xp(State *state, Subject subject, Num value) {
    Unit *unit = subject_unit(state, subject);
    if (unit && unit->template->hero) unit->xp = int_clamp(value, 0, NUM_LIMIT);
}

const Stat defense_stats[] = {
    [STAT_HEALTH] = {"health", "What is left of its health.", get_health, .set = set_health},
    [STAT_MAX_HEALTH] = {"max_health", "Its full health. A rise brings as much health with it.", get_max_health,
                         .modifiable = true},
    [STAT_SPEED] = {"speed", "Units a second.", get_speed, .modifiable = true},
    [STAT_RANGE] = {"range", "The range of its ranged attack.", get_range, .modifiable = true},
    [STAT_COOLDOWN] = {"cooldown", "Seconds between its ranged attacks, or a spell's casts.", get_cooldown,
                       .modifiable = true},
    [STAT_MELEE_COOLDOWN] = {"melee_cooldown", "Seconds between its melee attacks.", get_melee_cooldown,
                             .modifiable = true},
    [STAT_OUTPUT] = {"output", "Scales all its damage.", get_output, .modifiable = true},
    [STAT_DAMAGE] = {"damage", "Added to each roll of its attacks; it starts at 0.", get_damage, .modifiable = true,
                     .scaled_by = "output"},
    [STAT_ARMOR] = {"physical_armor", "The share of physical damage that it stops.", get_armor, .modifiable = true},
    [STAT_MAGICAL_ARMOR] = {"magical_armor", "The share of magical damage that it stops.", get_magical_armor,
                            .modifiable = true},
    [STAT_POISON_ARMOR] = {"poison_armor", "The share of poison damage that it stops.", get_poison_armor,
                           .modifiable = true},
    [STAT_INCOMING] = {"incoming", "Multiplies all damage to it.", get_incoming, .modifiable = true},
    [STAT_MAGICAL_INCOMING] = {"magical_incoming", "Multiplies magical damage to it.", get_magical_incoming,
                               .modifiable = true},
    [STAT_EVASION] = {"evasion", "The chance that an attack with no splash misses it.", get_evasion,
                      .modifiable = true},
    [STAT_BOUNTY] = {"bounty", "The gold that killing it pays.", get_bounty, .modifiable = true},
    [STAT_REMAINING] = {"remaining", "How far an enemy has to go.", .get = get_remaining},
    [STAT_LEVEL] = {"level", "A hero's level.", .get = get_level},
    [STAT_XP] = {"xp", "A hero's experience.", get_xp, .set = set_xp},
    [STAT_INVESTED] = {"invested", "The gold paid for a tower so far.", .get = get_invested},
    [STAT_AGE] = {"age", "Seconds since it was spawned.", .get = get_age},
    [STAT_X] = {"x", "Its position, to the right.", .get = get_x},
    [STAT_Y] = {"y", "Its position, upwards.", .get = get_y},
};

#define STATE_STAT(name, value)                            \
    static Num get_##name(State *state, Subject subject) { \
        const Battle *battle = battle_of(state);           \
        (void)subject;                                     \
        return value;                                      \
    }

STATE_STAT(gold, battle->gold)
STATE_STAT(lives, battle->lives)
STATE_STAT(wave, NUM(battle->wave))
STATE_STAT(kills, NUM(battle->kills))
STATE_STAT(leaks, NUM(battle->leaks))
STATE_STAT(stars, NUM(battle->stars))
STATE_STAT(tick, NUM(battle->moved))
STATE_STAT(seconds, battle_seconds(battle, battle->moved))

static void set_gold(State *state, Subject subject, Num value) {
    (void)subject;
    battle_pay(battle_of(state), NUM(num_to_int(value, ROUND_NEAREST)) - battle_of(state)->gold, NULL);
}

static void set_lives(State *state, Subject subject, Num value) {
    (void)subject;
    battle_change_lives(battle_of(state), NUM(num_to_int(value, ROUND_NEAREST)) - battle_of(state)->lives);
}

const Stat defense_state_stats[] = {
    {"gold", "The player's gold.", get_gold, .set = set_gold},
    {"lives", "The lives that are left.", get_lives, .set = set_lives},
    {"wave", "The latest wave to have started.", .get = get_wave},
    {"kills", "Enemies killed.", .get = get_kills},
    {"leaks", "Enemies that got through.", .get = get_leaks},
    {"stars", "From 1 to 3 after a victory.", .get = get_stars},
    {"tick", "Ticks played.", .get = get_tick},
    {"seconds", "Seconds played.", .get = get_seconds},
};
