// The damage pipeline: a strike is rolled and splashed into requests, which the damage stage applies in order.
#ifndef SAND_DEFENSE_RULES_COMBAT_HITS_H
#define SAND_DEFENSE_RULES_COMBAT_HITS_H
#include "rulesets/defense/rules/units.h"

typedef struct Strike {
    Blow blow;
    Num output, bonus;
    int32_t seat;    // a splash spares this side
    uint32_t layers; // and reaches these
    Unit *roller;    // whose draws roll it, or NULL
    Request request; // all but the victim and what the blow decides
} Strike;

Blow blow_of(Firing *firing, const Damage *damage);
Strike strike_of(Battle *battle, Unit *attacker, const Attack *attack);
Strike strike_of_projectile(Battle *battle, Unit *projectile);

// Each gives the least and the most that can occur, as x and y.
Point blow_roll_range(const Blow *blow);     // of a single hit's roll
Point strike_extremes(const Strike *strike); // of an attack's damage before armour

// The victim may be 0, for a splash alone.
void strike_land(Battle *battle, const Strike *strike, Id victim, Point at);

void requests_apply(Battle *battle); // the damage stage
void unit_heal(Battle *battle, Unit *unit, Num amount, Id source);
void unit_doom(Battle *battle, Unit *unit, Id killer, const Template *credit); // to 0, for the death stage

// For the level's own abilities, and for those whose owner is gone.
uint64_t battle_draw(Battle *battle, Unit *roller, RandomPurpose purpose);

#endif
