// Finding the abilities that an event sets off, in order of play.
#include "rulesets/cards/rules/abilities/triggers.h"

#include "rulesets/cards/content/terms.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/zones.h"
#include "sim/revisions.h"

static ALWAYS_INLINE Event *write_card_event(Duel *duel, Word kind, Id entity, Id other) {
    State *state = duel_state(duel);
    Event *event = state_log_next(state);
    if (!event) return NULL;
    const Card *card = card_find(duel, entity), *second = other ? card_find(duel, other) : NULL;
    *event = (Event){.kind = kind, .time = state->time};
    uint32_t flags = state->event_flags;
    if (card) {
        event->entity = entity;
        event->entity_template = card->name;
        event->seat = card->seat;
        flags |= duel_game(duel)->shared_zones & BIT(card->zone) ? 0 : SAND_HAS_SEAT;
    }
    if (second) {
        event->other = other;
        event->other_template = second->name;
    }
    event->flags = event_hidden_flags(flags, card, second);
    return event;
}

static OUT_OF_LINE Event *log_any_event(Duel *duel, Word kind, Id entity, Id other) {
    return write_card_event(duel, kind, entity, other);
}

// Most are about one card, and find room in the log. That case is compiled by itself, and saves no register.
Event *duel_log_event(Duel *duel, Word kind, Id entity, Id other) {
    const sand_sink *log = &duel_state(duel)->events;
    if (other || log->count >= log->capacity) return log_any_event(duel, kind, entity, other);
    return write_card_event(duel, kind, entity, 0);
}

void duel_emit_named(Duel *duel, Word kind, Id entity, Id other, Word name) {
    Event *event = duel_log(duel, kind, entity, other);
    if (event) event->name = name;
    duel_queue_triggers(duel, kind, entity, other, 0, 0);
}

void duel_on_event(State *state, const Event *event) {
    Duel *duel = duel_of(state);
    if (duel_is_over(duel)) return;
    const bool is_about_seat = event->kind == EVENT_RESOURCE_CHANGED || event->kind == EVENT_ELIMINATED;
    const Id triggerer = is_about_seat ? seat_id(event->seat) : event->entity;
    duel_queue_triggers(duel, event->kind, triggerer, event->other, event->value, 0);
}

static void add_listeners_in(Duel *duel, int32_t seat, CardZone zone) {
    EACH_CARD(card, duel, seat, zone) {
        if (!(card->triggers & BROADCAST_TRIGGERS)) continue;
        Id *listener = STATE_PUSH(duel_state(duel), duel->listeners);
        if (listener) *listener = card->id;
        duel->listening |= card->triggers & BROADCAST_TRIGGERS;
    }
}

void duel_update_listeners(Duel *duel) {
    if (!duel->listeners_stale && !duel_state(duel)->plain) return;
    duel->listeners_stale = false;
    duel->listeners.count = 0;
    duel->listening = 0;
    EACH_SEAT(seat, seats_in_play(duel_seats(duel))) {
        EACH_CARD(secret, duel, seat, ZONE_SECRETS) duel->listening |= secret->triggers;
        for (uint32_t zones = duel_game(duel)->listening_zones; zones; zones &= zones - 1)
            add_listeners_in(duel, seat, (CardZone)int_lowest_bit(zones));
    }
    const uint32_t shared = duel_game(duel)->listening_zones & duel_game(duel)->shared_zones;
    for (uint32_t zones = duel_seat_is_in_play(duel, 0) ? 0 : shared; zones; zones &= zones - 1)
        add_listeners_in(duel, 0, (CardZone)int_lowest_bit(zones));
    zone_sort_by_order(duel, duel->listeners.items, duel->listeners.count);
}

bool once_is_unspent(Firing *firing) {
    Duel *duel = duel_of(firing->state);
    duel->once_tested = true;
    if (!firing->ability) return true;
    EACH(const OncePerTurnUse, spent, duel->spent)
        if (spent->card == firing->self && spent->ability->hash == firing->ability->hash && spent->copy == firing->rank)
            return false;
    return true;
}

static OUT_OF_LINE bool task_meets_conditions(Duel *duel, const CardTask *task, int32_t copy) {
    Event event;
    Firing firing = task_firing(duel, task, &event);
    firing.rank = copy;
    duel->once_tested = false;
    if (!ability_allowed(&firing)) return false;
    OncePerTurnUse *spent =
        duel->once_tested && once_is_unspent(&firing) ? STATE_PUSH(duel_state(duel), duel->spent) : NULL;
    if (spent) *spent = (OncePerTurnUse){task->ability, task->self, copy};
    return true;
}

bool task_is_allowed(Duel *duel, const CardTask *task, int32_t copy) {
    return !task->ability->when.count || task_meets_conditions(duel, task, copy);
}

static bool effects_aim_at(const Phrase *target, const Phrases *effects, const char *party) {
    if (phrase_is(target, party)) return true;
    EACH_EFFECT(effect, *effects, NULL) {
        const AlsoEffect *also = phrase_is(effect, "also") ? effect->argument : NULL;
        if (also && effects_aim_at(&also->target, &also->effects, party)) return true;
    }
    return false;
}

// It is aimed at what dealt the damage, which for the `damaged` event is the second party.
static bool task_is_counter(const CardTask *task) {
    if (!task->answers_damage || !task->ability) return false;
    const bool is_of_event = task->event == EVENT_DAMAGED;
    return effects_aim_at(&task->ability->target, &task->ability->effects, is_of_event ? "other" : "triggerer");
}

void task_queue_if_allowed(Duel *duel, const CardTask *task, int32_t copy) {
    if (task->after_counter && task_is_counter(task)) return; // or two cards would trade blows until one died
    if (task_is_allowed(duel, task, copy)) queue_push(duel, QUEUE_ABILITIES, task);
}

static void queue_abilities(Duel *duel, const Card *card, uint32_t triggers, const TriggerContext *context,
                            bool anywhere) {
    HeldAbilities list;
    card_list_abilities(duel, card, triggers, &list);
    const bool is_off_turn = card->seat != duel->active && !zone_is_shared(duel, card->zone);
    for (uint32_t i = 0; i < list.count; i++) {
        const Ability *ability = list.items[i].ability;
        if (!context_sets_off(context, ability) || !(anywhere || card_listens_for(card, ability))) continue;
        if (card_ability(ability)->needs_own_turn && is_off_turn) continue;
        CardTask task = trigger_task(card, &list.items[i], context);
        task.after_counter = task.answers_damage && duel->running && task_is_counter(duel->running) &&
                             !game_keeps(duel_state(duel)->game, EARLIER_COUNTERED_COUNTERS);
        if (zone_is_shared(duel, card->zone) && !duel_is_over(duel))
            task.seat = (uint8_t)seat_from(0, seats_in_play(duel_seats(duel)));
        task_queue_if_allowed(duel, &task, i ? card_ability_copy(&list, i) : 0);
    }
}

static void trigger_own(Duel *duel, const Card *card, const TriggerContext *context) {
    if (card->triggers & context->triggers) queue_abilities(duel, card, context->triggers, context, true);
}

void trigger_with_gear(Duel *duel, const Card *card, const TriggerContext *context) {
    if (!card_is_in_play(card)) return;
    trigger_own(duel, card, context);
    const Card *gear = card_gear(duel, card);
    if (gear) trigger_own(duel, gear, context);
}

bool duel_broadcast(Duel *duel, const TriggerContext *context) {
    const uint32_t triggers = context_triggers(context);
    if (!(duel->listening & triggers)) return false;
    duel_update_listeners(duel);
    const uint32_t about_others = BIT(CARD_TRIGGER_PLAY_OTHER) | BIT(CARD_TRIGGER_DEATH_OTHER);
    EACH(const Id, id, duel->listeners) {
        const Card *card = card_at(duel, *id);
        uint32_t heard = triggers & BROADCAST_TRIGGERS;
        if (*id == context->triggerer) heard &= ~about_others;
        if (card->triggers & heard) queue_abilities(duel, card, heard, context, false);
    }
    bool sprang = false;
    EACH_SEAT(seat, seats_against(duel_seats(duel), duel->active)) {
        CardTask secret;
        if (!pile_of(duel, seat, ZONE_SECRETS)->count || !secret_find(duel, seat, context, &secret)) continue;
        queue_push(duel, QUEUE_SECRETS, &secret);
        sprang = true;
    }
    return sprang;
}
