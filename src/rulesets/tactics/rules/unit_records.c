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

static bool is_cooldown_of(const UnitRecord *record, const Ability *ability) {
    return record->ability && record->ability->hash == ability->hash;
}

int32_t tactics_cooldown(const Tactics *tactics, const TacticsUnit *unit, const Ability *ability) {
    EACH_UNIT_RECORD(record, tactics, unit)
        if (is_cooldown_of(record, ability)) return record->rounds;
    return 0;
}

// Takes the record that `link` leads to out of its unit's list.
static void end_cooldown(Tactics *tactics, uint32_t *link) {
    UnitRecord *record = tactics_record(tactics, *link);
    record->rounds = 0;
    record->overshoot = 0;
    *link = record->next;
    tactics->stale = true;
}

// The overshoot of the ability's last cooldown, if that has only just run out.
static Num take_overshoot(Tactics *tactics, TacticsUnit *unit, const Ability *ability) {
    for (uint32_t *link = &unit->first_record; *link; link = &tactics_record(tactics, *link)->next) {
        const UnitRecord *record = tactics_record(tactics, *link);
        if (!is_cooldown_of(record, ability)) continue;
        const Num overshoot = record->overshoot;
        end_cooldown(tactics, link);
        return overshoot;
    }
    return 0;
}

void tactics_start_cooldown(Tactics *tactics, TacticsUnit *unit, const Ability *ability, Num length) {
    assert(length >= 0);
    const Num remaining = length - take_overshoot(tactics, unit, ability);
    if (!remaining) return;
    const int32_t rounds = (int32_t)num_to_int(remaining, ROUND_UP);
    tactics_add_record(tactics, unit,
                       (UnitRecord){.ability = ability, .rounds = rounds, .overshoot = NUM(rounds) - remaining});
}

// A cooldown with an overshoot stays for one round at 0. An ability that waits longer than that saves nothing up.
void tactics_count_down_cooldowns(Tactics *tactics, TacticsUnit *unit) {
    for (uint32_t *link = &unit->first_record; *link;) {
        UnitRecord *record = tactics_record(tactics, *link);
        const int32_t last_round = record->overshoot ? 0 : 1;
        if (record->ability && record->rounds <= last_round) {
            end_cooldown(tactics, link);
            continue;
        }
        if (record->ability) record->rounds--;
        link = &record->next;
    }
}

static bool record_matters(const Tactics *tactics, const UnitRecord *record) {
    if (record->ability) return record->rounds > 0 || record->overshoot > 0;
    return tactics_unit(tactics, record->against) != NULL;
}

void tactics_compact_records(Tactics *tactics) {
    uint32_t kept = 0;
    EACH(const UnitRecord, record, tactics->records) {
        TacticsUnit *unit = tactics_unit(tactics, record->unit);
        if (!unit) continue;
        unit->first_record = 0;
        if (record_matters(tactics, record)) tactics->records.items[kept++] = *record;
    }
    tactics->records.count = kept;
    for (uint32_t link = kept; link; link--) {
        UnitRecord *record = tactics_record(tactics, link);
        TacticsUnit *unit = tactics_unit(tactics, record->unit);
        record->next = unit->first_record;
        unit->first_record = link;
    }
}
