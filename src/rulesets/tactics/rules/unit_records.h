// What a unit keeps count of: its abilities that are cooling, and its grudges. Each has a chain, oldest first.
#ifndef SAND_TACTICS_RULES_UNIT_RECORDS_H
#define SAND_TACTICS_RULES_UNIT_RECORDS_H
#include "rulesets/tactics/rules/state.h"

// NULL for the link 0. A pointer holds until a memo is added.
static inline UnitRecord *tactics_record(const Tactics *tactics, uint32_t link) {
    return link ? &tactics->records.items[link - 1] : NULL;
}

#define EACH_UNIT_RECORD(record, tactics, unit)                                        \
    for (UnitRecord *record = tactics_record(tactics, (unit)->first_record); (record); \
         (record) = tactics_record(tactics, (record)->next))

void tactics_add_record(Tactics *tactics, TacticsUnit *unit, UnitRecord record);
int32_t tactics_cooldown(const Tactics *tactics, const TacticsUnit *unit, const Ability *ability); // the rounds left
void tactics_count_down_cooldowns(Tactics *tactics, TacticsUnit *unit);                            // by one round

// Drops those that are over or that name the dead, and links the rest afresh. No result depends on when it is called.
void tactics_compact_records(Tactics *tactics);

#endif
