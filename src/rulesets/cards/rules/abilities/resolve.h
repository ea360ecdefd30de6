// The four queues, and what happens after each item: auras, deaths and the end of the game.
#ifndef SAND_CARDS_RULES_ABILITIES_RESOLVE_H
#define SAND_CARDS_RULES_ABILITIES_RESOLVE_H
#include "rulesets/cards/rules/card.h"

void queue_push(Duel *duel, QueueName name, const Task *task);
void queue_push_front(Duel *duel, QueueName name, const Task *task);
Task *queue_front(Duel *duel, QueueName name); // NULL if it is empty
void queue_compact(Queue *queue);

void task_run_ability(Duel *duel, const Task *task);                  // as far as its first pause
bool task_affect(Firing *firing, const Task *task, Subjects targets); // false if `chance` failed for every target
void task_queue_then(Duel *duel, const Task *task);

void duel_resolve(Duel *duel); // ends every command: runs the queues until they are empty or a choice waits

void auras_recompute(Duel *duel);
void duel_resolve_deaths(Duel *duel);

static inline void auras_refresh(Duel *duel) {
    if (!duel_game(duel)->has_auras) return;
    const bool any = (duel->listening & BIT(TRIGGER_ONGOING)) || duel->auras.count || duel_game(duel)->changeable;
    if (any && (duel->layout_changed || duel->auras_restless || duel->base.base.plain)) auras_recompute(duel);
}

static inline void duel_check_deaths(Duel *duel) {
    auras_refresh(duel);
    if (duel->wounded || duel->base.base.plain) duel_resolve_deaths(duel);
}

// Language.adjust: a stat or counter after the auras on a card.
Num auras_adjust(State *state, Subject subject, const Stat *stat, Word counter, Num value, JsonWriter *steps);

#endif
