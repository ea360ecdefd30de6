// Events, and who hears them. Masks say at once when nobody does.
#ifndef SAND_CARDS_RULES_ABILITIES_TRIGGERS_H
#define SAND_CARDS_RULES_ABILITIES_TRIGGERS_H
#include "rulesets/cards/rules/visibility.h"

// Something that has happened, as abilities see it.
typedef struct Occasion {
    uint32_t triggers;
    Word event; // or 0
    Id triggerer, other, chosen;
    Num amount;
    Num scale; // of damage and healing, if `scaled`
    bool scaled;
} Occasion;

// An event about a card and another, either of which may be 0, takes two steps. This logs it for the host, and gives
// NULL if nobody keeps its kind; the caller may then add to it.
Event *duel_log_event(Duel *duel, Word kind, Id entity, Id other);

static inline Event *duel_log(Duel *duel, Word kind, Id entity, Id other) {
    return (duel_state(duel)->logged >> kind) & 1 ? duel_log_event(duel, kind, entity, other) : NULL;
}

static inline void event_set_value(Event *event, Num value) {
    event->value = value;
    event->flags |= SAND_HAS_VALUE;
}

bool duel_broadcast(Duel *duel, const Occasion *occasion); // says whether a secret sprang

// This queues what listens to the event or to the triggers, and says whether a secret sprang.
static ALWAYS_INLINE bool duel_tell(Duel *duel, Word kind, Id entity, Id other, Num value, uint32_t triggers) {
    const Word event = (duel_state(duel)->game->listened >> kind) & 1 ? kind : 0;
    return (event || (duel->listening & triggers)) &&
           duel_broadcast(duel, &(Occasion){triggers, event, entity, other, .amount = value});
}

// Both steps.
static ALWAYS_INLINE bool duel_announce(Duel *duel, Word kind, Id entity, Id other, uint32_t triggers) {
    if (!state_hears(duel_state(duel), kind) && !(duel->listening & triggers)) return false;
    duel_log(duel, kind, entity, other);
    return duel_tell(duel, kind, entity, other, 0, triggers);
}

void duel_announce_named(Duel *duel, Word kind, Id entity, Id other, Word name); // of the ability or status behind it

void duel_hear(State *state, const Event *event); // the events that the ability language emits
void duel_update_listeners(Duel *duel);

// Queues the abilities of a card that is in play, and then those of what it wears or, for a seat, of its hero.
void trigger_with_gear(Duel *duel, const Card *card, const Occasion *occasion);

static inline const Card *card_gear(const Duel *duel, const Card *card) {
    return card_if_any(duel, card->zone == ZONE_SEAT ? pile_of(duel, card->seat, ZONE_HERO)->first : card->partner);
}

static inline bool card_or_gear_has(const Duel *duel, const Card *card, int32_t trigger) {
    if (!(duel_game(duel)->triggers & BIT(trigger))) return false;
    const Card *gear = card_gear(duel, card);
    return (card->triggers | (gear ? gear->triggers : 0)) & BIT(trigger);
}

static inline bool occasion_sets_off(const Occasion *occasion, const Ability *ability) {
    return ability_trigger(ability) != TRIGGER_EVENT || ability_hears(ability, occasion->event);
}

static inline uint32_t occasion_triggers(const Occasion *occasion) {
    return occasion->triggers | (occasion->event ? BIT(TRIGGER_EVENT) : 0);
}

Task trigger_task(const Card *card, const HeldAbility *held, const Occasion *occasion);
Firing task_firing(Duel *duel, const Task *task, Event *event);   // the firing points at `event`, which it fills in
bool task_is_allowed(Duel *duel, const Task *task, int32_t copy); // tests `if`, and spends `once_per_turn`
void task_queue_if_allowed(Duel *duel, const Task *task, int32_t copy);

bool once_is_unspent(Firing *firing);

// The oldest secret that an occasion would spring. False if there is none.
bool secret_find(Duel *duel, const Occasion *occasion, Task *out);
// Checks it again, reveals it, and gives each ability that fires to `run`.
void secret_spring(Duel *duel, const Task *task, void (*run)(Duel *duel, const Task *task));

#endif
