// When abilities fire, and in what order. A trigger only queues a firing, so it is safe anywhere; running the queue
// may spawn and remove units.
#ifndef SAND_DEFENSE_RULES_ABILITIES_FIRING_H
#define SAND_DEFENSE_RULES_ABILITIES_FIRING_H
#include "rulesets/defense/rules/units.h"

typedef struct Cause {
    Id triggerer, victim;
    Num amount;
    const Spot *spot; // where it happens; by default at the victim, or else at the owner
    bool is_echo;
} Cause;

// The owner is NULL for the level.
Pending pending_of(const Battle *battle, const Unit *owner, const Ability *ability, const Cause *cause);
void pending_for_host(Firing *asked, Id target); // Language.host_apply
// `event` is where the firing keeps its cause.
Firing pending_firing(Battle *battle, const Pending *pending, Event *event);
bool pending_is_allowed(Battle *battle, const Pending *pending); // by its `if`
void pending_queue(Battle *battle, const Pending *pending);

void triggers_drain(Battle *battle, bool each_is_a_new_cascade);

static inline void triggers_run(Battle *battle) {
    if (battle->triggered.count) triggers_drain(battle, true);
}

// For the damage stage, which counts a hit and all that follows from it as one cascade.
static inline void triggers_continue(Battle *battle) {
    if (battle->triggered.count || battle->following.count) triggers_drain(battle, false);
}

void triggers_defer(Battle *battle); // to the next step
void delayed_run(Battle *battle);
void on_hit_apply(Battle *battle, const Request *request, Num amount);
bool summons_are_pending(const Battle *battle);
Spot subject_spot(const Battle *battle, Subject subject);

// Triggers.
void trigger_on(Battle *battle, Id id, int32_t trigger, const Cause *cause); // the unit's own, and its statuses'
void battle_hear(State *state, const Event *event);
void statuses_pulse(Battle *battle);
void statuses_expire(Battle *battle);
void statuses_tidy(Battle *battle, bool at_once); // closes the gaps that they leave, or only once there are many
void talents_pulse(Battle *battle);
void talents_ready(Battle *battle);
int32_t abilities_next_due(const Battle *battle);

// Talents.
void talents_give(Battle *battle, Id owner, const Abilities *abilities); // to the newest unit, or the level
void talents_replace(Battle *battle, const Unit *owner);                 // those with the same id keep their rank
void talents_tidy(Battle *battle); // drops those that are replaced or have no owner, and puts the rest in order
uint32_t talents_first(const Battle *battle, Id owner);
Talent *talent_named(const Battle *battle, Id owner, Word id);
void talent_raise(Battle *battle, const Unit *owner, Talent *talent, Num price);
Period talent_cooldown(Battle *battle, const Pending *pending); // 0 if it has none
void talents_rescale(Battle *battle, const Unit *owner);        // the running cooldowns that read its stats

static inline bool talent_is_of(const Battle *battle, uint32_t index, Id owner) {
    return index < battle->talents.count && battle->talents.items[index].owner == owner;
}

// In seconds, until a command could use it.
static inline Num talent_wait(const Battle *battle, const Talent *talent) {
    return battle_seconds(battle, int_max(0, talent->cooldown.ready_at - 1 - battle_now(battle)));
}

static inline bool talent_is_learnt(const Talent *talent) {
    return talent->rank || !defense_ability(talent->ability)->ranks.count;
}

static inline const Rank *talent_next_rank(const Talent *talent) {
    const DefenseAbility *ability = defense_ability(talent->ability);
    return (uint32_t)talent->rank < ability->ranks.count ? &ability->ranks.items[talent->rank] : NULL;
}

Pending talent_pending(const Battle *battle, const Talent *talent, const Cause *cause);

Word use_check(State *state, const Command *command, JsonWriter *detail);
void use_commit(State *state, const Command *command);
Word trigger_check(State *state, const Command *command, JsonWriter *detail);
void trigger_commit(State *state, const Command *command);

#endif
