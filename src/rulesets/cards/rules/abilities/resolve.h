// The four queues, and what happens after each item: auras, deaths and the end of the game.
#ifndef SAND_CARDS_RULES_ABILITIES_RESOLVE_H
#define SAND_CARDS_RULES_ABILITIES_RESOLVE_H
#include "rulesets/cards/rules/card.h"

void queue_push(Duel *duel, TaskQueueName name, const CardTask *task);
void queue_push_front(Duel *duel, TaskQueueName name, const CardTask *task);
CardTask *queue_front(Duel *duel, TaskQueueName name); // NULL if it is empty
void queue_compact(TaskQueue *queue);

void task_run_ability(Duel *duel, const CardTask *task);                  // as far as its first pause
bool task_affect(Firing *firing, const CardTask *task, Subjects targets); // false if `chance` failed for every target
void task_queue_then(Duel *duel, const CardTask *task);

void duel_resolve(Duel *duel); // ends every command: runs the queues until they are empty or a choice waits

void auras_recompute(Duel *duel);
void duel_resolve_deaths(Duel *duel);                 // and then judges who has won or lost
void duel_apply_verdict(Duel *duel, Verdict verdict); // ends the game, or takes the losers out of it

static inline void auras_refresh(Duel *duel) {
    if (!duel_game(duel)->has_auras) return;
    const bool any = (duel->listening & BIT(CARD_TRIGGER_ONGOING)) || duel->auras.count || duel_game(duel)->changeable;
    if (any && (duel->layout_changed || duel->auras_read_more_than_layout || duel->base.base.plain))
        auras_recompute(duel);
}

// Whether a card may have died, or the game have ended.
static inline bool duel_needs_check(Duel *duel) {
    State *state = duel_state(duel);
    if (duel->deaths_possible || state->plain) return true;
    return game_has_endings(state->game) && (duel_level(duel)->has_conditions_to_end || verdict_is_waiting(state));
}

static inline void duel_check_deaths(Duel *duel) {
    auras_refresh(duel);
    if (duel_needs_check(duel)) duel_resolve_deaths(duel);
}

// Language.adjust: a stat or counter after the auras on a card.
Num auras_adjust(State *state, Subject subject, const Stat *stat, Word counter, Num value, JsonWriter *steps);

#endif
