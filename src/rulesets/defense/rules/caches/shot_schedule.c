// Filling the shooters' timing wheel, and checking it.
#include "rulesets/defense/rules/caches/shot_schedule.h"

#include <string.h>

OUT_OF_LINE void shot_schedule_refill(Battle *battle) {
    ShotSchedule *schedule = &battle->shot_schedule;
    const uint32_t count = (battle->shooters.count + SHOOTERS_ON_WHEEL - 1) / SHOOTERS_ON_WHEEL;
    schedule->wheels.count = 0;
    schedule->used_slots = 0;
    schedule->refill_at = NEVER;
    if (!count || !BATTLE_RESERVE(battle, schedule->wheels, count)) return;
    schedule->wheels.count = count;
    memset(schedule->wheels.items, 0, count * sizeof(ShotWheel));
    for (uint32_t i = 0; i < battle->shooters.count; i++) shot_schedule_add(battle, i, battle->shooters.items[i].due);
}

bool shot_schedule_is_valid(const Battle *battle) {
    const ShotSchedule *schedule = &battle->shot_schedule;
    for (uint32_t i = 0; i < battle->shooters.count; i++) {
        const int32_t due = battle->shooters.items[i].due;
        if (due >= schedule->refill_at) continue;
        if (i / SHOOTERS_ON_WHEEL >= schedule->wheels.count) return false;
        const ShotWheel *wheel = &schedule->wheels.items[i / SHOOTERS_ON_WHEEL];
        const uint32_t slot = (uint32_t)due % WHEEL_TICKS;
        const bool is_in_use = due > battle_now(battle) && (schedule->used_slots >> slot) & 1;
        if (!(((wheel->overdue | (is_in_use ? wheel->slots[slot] : 0)) >> i % SHOOTERS_ON_WHEEL) & 1)) return false;
    }
    return battle->next_shot <= schedule->refill_at;
}
