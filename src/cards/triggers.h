// Events, and who hears them. Masks say at once when nobody does.
#ifndef SAND_CARDS_TRIGGERS_H
#define SAND_CARDS_TRIGGERS_H
#include "cards/view.h"

// Something that has happened, as abilities see it.
typedef struct Occasion {
    uint32_t triggers;
    Word event; // or 0
    Id triggerer, other, chosen;
    Num amount;
    Num scale; // of damage and healing, if `scaled`
    bool scaled;
} Occasion;

// An event about a card and another, either of which may be 0.
static inline Event duel_event(const Duel *duel, Word kind, Id entity, Id other) {
    const Card *card = card_find(duel, entity), *second = card_find(duel, other);
    const bool owned = card && card->zone != ZONE_MARKET;
    return (Event){.kind = kind,
                   .entity = card ? entity : 0,
                   .entity_template = card ? card->template->definition.word : 0,
                   .other = second ? other : 0,
                   .other_template = second ? second->template->definition.word : 0,
                   .seat = owned ? card->seat : 0,
                   .flags = owned ? SAND_HAS_SEAT : 0};
}

void duel_log(Duel *duel, const Event *event); // for the host alone

// Logs an event, and queues what listens to it or to the triggers. Says whether a secret sprang.
bool duel_announce_event(Duel *duel, const Event *event, uint32_t triggers);

static inline bool duel_is_heard(Duel *duel, Word kind, uint32_t triggers) {
    return state_hears(duel_state(duel), kind) || (duel->listening & triggers);
}

bool duel_announce_about(Duel *duel, Word kind, Id entity, Id other, uint32_t triggers);

static inline bool duel_announce(Duel *duel, Word kind, Id entity, Id other, uint32_t triggers) {
    return duel_is_heard(duel, kind, triggers) && duel_announce_about(duel, kind, entity, other, triggers);
}

void duel_hear(State *state, const Event *event);          // the events that the ability language emits
bool duel_broadcast(Duel *duel, const Occasion *occasion); // says whether a secret sprang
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
