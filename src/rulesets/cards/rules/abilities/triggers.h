// Logging events, and queuing the abilities that they trigger. Masks say at once when nothing listens.
#ifndef SAND_CARDS_RULES_ABILITIES_TRIGGERS_H
#define SAND_CARDS_RULES_ABILITIES_TRIGGERS_H
#include "rulesets/cards/rules/visibility.h"

// What has happened, as the abilities that it triggers see it.
typedef struct TriggerContext {
    uint32_t triggers;
    Word event; // or 0
    Id triggerer, other, chosen;
    Num amount;
    Num scale; // of damage and healing, if `scaled`
    bool scaled;
    Id player; // the seat that plays a card by an effect, and is asked for its target; otherwise 0
} TriggerContext;

// Emitting an event about a card and another, either of which may be 0, takes two steps. The first, duel_log, writes it
// for the host and returns it for the caller to add to, or NULL if the host does not keep that kind.
Event *duel_log_event(Duel *duel, Word kind, Id entity, Id other);

static inline Event *duel_log(Duel *duel, Word kind, Id entity, Id other) {
    return (duel_state(duel)->logged >> kind) & 1 ? duel_log_event(duel, kind, entity, other) : NULL;
}

static inline void card_event_set_value(Event *event, Num value) {
    event->value = value;
    event->flags |= SAND_HAS_VALUE;
}

bool duel_broadcast(Duel *duel, const TriggerContext *context); // says whether a secret sprang

// The second step queues what listens to the event or to the triggers. It says whether a secret sprang.
static ALWAYS_INLINE bool duel_queue_triggers(Duel *duel, Word kind, Id entity, Id other, Num value,
                                              uint32_t triggers) {
    const Word event = (duel_state(duel)->game->listened >> kind) & 1 ? kind : 0;
    return (event || (duel->listening & triggers)) &&
           duel_broadcast(duel, &(TriggerContext){triggers, event, entity, other, .amount = value});
}

// Both steps.
static ALWAYS_INLINE bool duel_emit(Duel *duel, Word kind, Id entity, Id other, uint32_t triggers) {
    if (!state_hears(duel_state(duel), kind) && !(duel->listening & triggers)) return false;
    duel_log(duel, kind, entity, other);
    return duel_queue_triggers(duel, kind, entity, other, 0, triggers);
}

void duel_emit_named(Duel *duel, Word kind, Id entity, Id other, Word name); // of the ability or status behind it

void duel_on_event(State *state, const Event *event); // the events that the ability language emits
void duel_update_listeners(Duel *duel);

// Queues the abilities of a card that is in play, and then those of what it wears or, for a seat, of its hero.
void trigger_with_gear(Duel *duel, const Card *card, const TriggerContext *context);

// The equipment that a card wears, or a seat's hero, or NULL.
static inline const Card *card_gear(const Duel *duel, const Card *card) {
    return card_if_any(duel, card->zone == ZONE_SEAT ? pile_of(duel, card->seat, ZONE_HERO)->first : card->partner);
}

static inline bool card_or_gear_has(const Duel *duel, const Card *card, int32_t trigger) {
    if (!(duel_game(duel)->triggers & BIT(trigger))) return false;
    const Card *gear = card_gear(duel, card);
    return (card->triggers | (gear ? gear->triggers : 0)) & BIT(trigger);
}

static inline bool context_sets_off(const TriggerContext *context, const Ability *ability) {
    return ability_trigger(ability) != TRIGGER_EVENT || ability_hears(ability, context->event);
}

static inline uint32_t context_triggers(const TriggerContext *context) {
    return context->triggers | (context->event ? BIT(TRIGGER_EVENT) : 0);
}

static inline CardTask trigger_task(const Card *card, const HeldAbility *held, const TriggerContext *context) {
    const bool on_turn =
        card_ability(held->ability)->trigger & (BIT(CARD_TRIGGER_TURN_START) | BIT(CARD_TRIGGER_TURN_END));
    const bool answers_damage =
        ability_trigger(held->ability) == CARD_TRIGGER_AFTER_DAMAGE || ability_hears(held->ability, EVENT_DAMAGED);
    return (CardTask){.ability = held->ability,
                      .self = card->id,
                      .source = held->source,
                      .triggerer = context->triggerer,
                      .other = context->other,
                      .chosen = context->chosen,
                      .event = context->event,
                      .amount = context->amount,
                      .value = held->value,
                      .scale = context->scaled ? context->scale : NUM_ONE,
                      .seat = card->seat,
                      .answers_damage = answers_damage,
                      .each_turn = on_turn && card_type(card) != TYPE_SECRET};
}

// The firing points at `event`, which it fills in.
static inline Firing task_firing(Duel *duel, const CardTask *task, Event *event) {
    *event = (Event){.kind = task->event, .entity = task->triggerer, .other = task->other, .value = task->amount};
    return (Firing){.state = duel_state(duel),
                    .ability = task->ability,
                    .self = task->self,
                    .source = task->source,
                    .seat = task->seat,
                    .candidate = task->self,
                    .triggerer = task->triggerer,
                    .chosen = task->chosen,
                    .event = event,
                    .value = task->value,
                    .rolled = duel->rolled};
}

bool task_is_allowed(Duel *duel, const CardTask *task, int32_t copy); // tests `if`, and spends `once_per_turn`
void task_queue_if_allowed(Duel *duel, const CardTask *task, int32_t copy);

bool once_is_unspent(Firing *firing);

// The oldest of a seat's secrets that would spring. False if there is none.
bool secret_find(Duel *duel, int32_t seat, const TriggerContext *context, CardTask *out);
// Checks it again, reveals it, and gives each ability that fires to `run`.
void secret_reveal(Duel *duel, const CardTask *task, void (*run)(Duel *duel, const CardTask *task));

#endif
