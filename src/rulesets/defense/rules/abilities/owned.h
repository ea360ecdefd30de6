// The abilities that each unit and the level own, with their ranks and cooldowns.
#ifndef SAND_DEFENSE_RULES_ABILITIES_OWNED_H
#define SAND_DEFENSE_RULES_ABILITIES_OWNED_H
#include "rulesets/defense/rules/abilities/firing.h"

// Owner 0 is the level.
typedef struct OwnedAbility {
    const Ability *ability;
    Id owner;
    Timer cooldown;
    int32_t rank;
    int32_t trigger; // a cache of ability_trigger
    TimedWork work;  // a cache of owned_ability_work
} OwnedAbility;

void owned_abilities_give(Battle *battle, Id owner, const Abilities *abilities); // to the newest unit, or the level
// Gives it those of its new template. One with the same id as an old one keeps its rank and cooldown.
void owned_abilities_replace(Battle *battle, const Unit *owner);
void owned_abilities_tidy(Battle *battle); // drops those that are replaced or have no owner, and sorts the rest
void owned_abilities_rescale(Battle *battle, const Unit *owner); // the running cooldowns that read its stats

// One owner's abilities lie together in Battle.owned_abilities, from this index for as long as owner_has_ability_at.
uint32_t owned_abilities_first(const Battle *battle, Id owner);

static inline bool owner_has_ability_at(const Battle *battle, uint32_t index, Id owner) {
    return index < battle->owned_abilities.count && battle->owned_abilities.items[index].owner == owner;
}

// In seconds, until a command could use it.
static inline Num owned_ability_wait(const Battle *battle, const OwnedAbility *owned) {
    return battle_seconds(battle, int_max(0, owned->cooldown.ready_at - 1 - battle_now(battle)));
}

static inline bool owned_ability_is_learnt(const OwnedAbility *owned) {
    return owned->rank || !defense_ability(owned->ability)->ranks.count;
}

// The work that it is part of, or TIMED_WORK_COUNT if time alone does not fire it.
static inline TimedWork owned_ability_work(const OwnedAbility *owned) {
    const int32_t trigger = owned->trigger;
    const bool is_timed = trigger_pulses(trigger) || trigger == DEFENSE_TRIGGER_SPAWN;
    if ((!is_timed && trigger != DEFENSE_TRIGGER_READY) || !owned_ability_is_learnt(owned)) return TIMED_WORK_COUNT;
    return is_timed ? WORK_TIMED_ABILITIES : WORK_READY_ABILITIES;
}

static inline const Rank *owned_ability_next_rank(const OwnedAbility *owned) {
    const DefenseAbility *ability = defense_ability(owned->ability);
    return (uint32_t)owned->rank < ability->ranks.count ? &ability->ranks.items[owned->rank] : NULL;
}

void owned_ability_expect(Battle *battle, OwnedAbility *owned); // after its rank or its cooldown has changed
OwnedAbility *owned_ability_named(const Battle *battle, Id owner, Word id); // or NULL
// The reason that it can gain no rank, or 0. It is NULL if a command named an ability that its owner lacks.
Word owned_ability_check_rank(const OwnedAbility *owned, JsonWriter *detail);
void owned_ability_raise(Battle *battle, const Unit *owner, OwnedAbility *owned, Num price); // to its next rank
PendingFiring owned_ability_pending(const Battle *battle, const OwnedAbility *owned, const TriggerCause *cause);
FinePeriod pending_cooldown(Battle *battle, const PendingFiring *pending); // 0 if it has none

#endif
