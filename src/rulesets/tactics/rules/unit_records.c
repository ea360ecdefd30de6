// Cooldowns and grudges.
#include "rulesets/tactics/rules/unit_records.h"

void tactics_add_record(Tactics *tactics, TacticsUnit *unit, UnitRecord record) {
    UnitRecord *added = STATE_PUSH(tactics_state(tactics), tactics->records);
    if (!added) return;
    *added = record;
    added->unit = unit->id;
    uint32_t *end = &unit->first_record;
    while (*end) end = &tactics_record(tactics, *end)->next;
    *end = tactics->records.count;
}

int32_t tactics_cooldown(const Tactics *tactics, const TacticsUnit *unit, const Ability *ability) {
    EACH_UNIT_RECORD(record, tactics, unit)
    if (record->ability && record->ability->hash == ability->hash) return record->rounds;
    return 0;
}

void tactics_count_down_cooldowns(Tactics *tactics, TacticsUnit *unit) {
    for (uint32_t *link = &unit->first_record; *link;) {
        UnitRecord *record = tactics_record(tactics, *link);
        if (record->ability && !--record->rounds) {
            *link = record->next;
            tactics->stale = true;
        } else {
            link = &record->next;
        }
    }
}

void tactics_compact_records(Tactics *tactics) {
    uint32_t kept = 0;
    EACH(const UnitRecord, record, tactics->records) {
        TacticsUnit *unit = tactics_unit(tactics, record->unit);
        if (!unit) continue;
        unit->first_record = 0;
        if (record->ability ? record->rounds > 0 : tactics_unit(tactics, record->against) != NULL)
            tactics->records.items[kept++] = *record;
    }
    tactics->records.count = kept;
    for (uint32_t link = kept; link; link--) {
        UnitRecord *record = tactics_record(tactics, link);
        TacticsUnit *unit = tactics_unit(tactics, record->unit);
        record->next = unit->first_record;
        unit->first_record = link;
    }
}
