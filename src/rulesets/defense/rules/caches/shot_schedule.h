// A timing wheel of the shooters, so that a tick looks only at those that are due. It has a slot for each of the next
// 64 ticks. Shooters that sleep for longer are left off until the wheel is refilled, which one of them being due brings
// about. A shooter may also be in slots in which it is no longer due.
#ifndef SAND_DEFENSE_RULES_CACHES_SHOT_SCHEDULE_H
#define SAND_DEFENSE_RULES_CACHES_SHOT_SCHEDULE_H
#include "rulesets/defense/rules/caches/shooters.h"

enum { WHEEL_TICKS = 64, SHOOTERS_ON_WHEEL = 64 };

// For 64 neighbours in Battle.shooters, with a bit for each.
typedef struct ShotWheel {
    uint64_t overdue;
    uint64_t slots[WHEEL_TICKS]; // by the tick, modulo their number
} ShotWheel;

// After shooters have been added or moved.
static inline void shot_schedule_invalidate(Battle *battle) {
    battle->shot_schedule.refill_at = battle->next_shot = 0;
}

// Enters a shooter at its ShooterCache.due.
static inline void shot_schedule_add(Battle *battle, uint32_t index, int32_t due) {
    ShotSchedule *schedule = &battle->shot_schedule;
    const int64_t wait = due - battle->state.time;
    if (due < battle->next_shot) battle->next_shot = due;
    if (wait >= WHEEL_TICKS || index / SHOOTERS_ON_WHEEL >= schedule->wheels.count) {
        if (due < schedule->refill_at) schedule->refill_at = due;
        return;
    }
    ShotWheel *wheel = &schedule->wheels.items[index / SHOOTERS_ON_WHEEL];
    const uint64_t bit = UINT64_C(1) << index % SHOOTERS_ON_WHEEL;
    if (wait <= 0) {
        wheel->overdue |= bit;
        return;
    }
    wheel->slots[(uint32_t)due % WHEEL_TICKS] |= bit;
    schedule->used_slots |= UINT64_C(1) << (uint32_t)due % WHEEL_TICKS;
}

void shot_schedule_refill(Battle *battle);

// Before this tick's shooters are taken. Each must then be added again, if it was indeed due.
static inline void shot_schedule_begin_tick(Battle *battle) {
    ShotSchedule *schedule = &battle->shot_schedule;
    const uint32_t slot = (uint32_t)battle_now(battle) % WHEEL_TICKS;
    if (schedule->refill_at <= battle_now(battle)) shot_schedule_refill(battle);
    schedule->used_slots &= ~(UINT64_C(1) << slot);
    const uint64_t ahead = schedule->used_slots >> slot | schedule->used_slots << (WHEEL_TICKS - slot) % WHEEL_TICKS;
    battle->next_shot =
        (int32_t)int_min(schedule->refill_at, ahead ? battle->state.time + int_lowest_bit(ahead) : NEVER);
}

static inline uint64_t shot_wheel_take(ShotWheel *wheel, int32_t now) {
    uint64_t *slot = &wheel->slots[(uint32_t)now % WHEEL_TICKS];
    const uint64_t taken = wheel->overdue | *slot;
    wheel->overdue = *slot = 0;
    return taken;
}

bool shot_schedule_is_valid(const Battle *battle);

#endif
