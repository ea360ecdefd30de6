// A unit's running cooldowns and its grudges. Each unit has a linked list of them, oldest first.
#ifndef SAND_TACTICS_RULES_UNIT_RECORDS_H
#define SAND_TACTICS_RULES_UNIT_RECORDS_H
#include "rulesets/tactics/rules/state.h"

// NULL for the link 0. A pointer holds until a record is added.
static inline UnitRecord *tactics_record(const Tactics *tactics, uint32_t link) {
    assert(link <= tactics->records.count);
    return link ? &tactics->records.items[link - 1] : NULL;
}

#define EACH_UNIT_RECORD(record, tactics, unit)                                        \
    for (UnitRecord *record = tactics_record(tactics, (unit)->first_record); (record); \
         (record) = tactics_record(tactics, (record)->next))

void tactics_add_record(Tactics *tactics, TacticsUnit *unit, UnitRecord record);

// The rounds until the unit's ability is ready; 0 if it is.
int32_t tactics_cooldown(const Tactics *tactics, const TacticsUnit *unit, const Ability *ability);
// The ability is ready. `length` may have a fraction: 2.5 lasts three rounds and two by turns, as long as the ability
// fires as soon as it can.
void tactics_start_cooldown(Tactics *tactics, TacticsUnit *unit, const Ability *ability, Num length);
// By one round.
void tactics_count_down_cooldowns(Tactics *tactics, TacticsUnit *unit);

// Drops ended cooldowns and the records that name dead units, and relinks the rest. No result depends on when.
void tactics_compact_records(Tactics *tactics);

#endif
