// What all the towers together would do to each threat, and the risk of leaks that is left.
#ifndef SAND_DEFENSE_AI_RISK_H
#define SAND_DEFENSE_AI_RISK_H
#include "rulesets/defense/ai/damage_estimates.h"

// One part of a tower against each threat.
typedef struct PartEstimate {
    StandIn owner;
    const void *part;     // one of its ranged attacks, its barracks or one of its abilities
    const Attack *attack; // the same, if it is an attack
    int32_t rank;
    Num reach;
    Num most_coverage; // the greatest length of a route that it can work on at once
    Num most_seconds;  // for which it works, if it is used up; otherwise 0
    DamageEstimate estimates[THREAT_LIMIT];
} PartEstimate;

// What the towers do to one threat during the whole of its walk.
typedef struct ThreatEstimate {
    Num damage, delay;
    Num firepower; // damage a second, of all that reach its path
} ThreatEstimate;

typedef struct DefenseEstimate {
    ThreatEstimate against[THREAT_LIMIT];
    Num income; // each second, if no threat has a bounty
} DefenseEstimate;

struct Planner;

// The sign is 1 to add something and -1 to take it away. `ranked` is the tower whose ranks it has, or 0.
void defense_change_tower(const struct Planner *planner, DefenseEstimate *defense, const StandIn *tower, Id ranked,
                          Point at, int32_t sign);
void defense_change_ability(const struct Planner *planner, DefenseEstimate *defense, const StandIn *owner,
                            const Ability *ability, int32_t rank, Point at, int32_t sign);
// Keeps what the standing towers do, which defense_risk needs to have been done since the threats last changed.
void defense_note_standing(const struct Planner *planner, const DefenseEstimate *defense);
int64_t defense_risk(const struct Planner *planner, const DefenseEstimate *defense);
// Whether it would let through some threat of the waves up to that one.
bool defense_is_outmatched(const struct Planner *planner, const DefenseEstimate *defense, int32_t last_wave);
Num wave_pressure(const struct Planner *planner, int32_t wave); // about 1 when the towers can only just stop it

#endif
