// The check after each item: cards with no health left die together, and then a seat with none loses.
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/zones.h"

static Subjects gather_dying(Duel *duel) {
    State *state = duel_state(duel);
    Subjects dying = {.first = duel->base.subjects.count};
    for (CardSeat *seat = duel->seats; seat < duel->seats + 2; seat++) {
        for (uint64_t slots = seat->taken & (state->plain ? UINT64_MAX : seat->maybe_dying); slots;
             slots &= slots - 1) {
            Card *card = card_at(duel, seat->occupant[lowest_slot(slots)]);
            if (card_is_dying(card))
                subjects_push(state, card->id);
            else
                card->killer = 0;
        }
        seat->maybe_dying = 0;
    }
    dying.count = duel->base.subjects.count - dying.first;
    if (dying.count > 1) zone_sort_by_order(duel, subjects_at(state, dying, 0), dying.count);
    return dying;
}

// They are read while the card is still on the board, as an aura may have given or silenced them.
static OUT_OF_LINE void remember_death_abilities(Duel *duel, const Card *card) {
    HeldAbilities list;
    card_list_abilities(duel, card, BIT(CARD_TRIGGER_DEATH), &list);
    const TriggerContext context = {.triggerer = card->id, .other = card->killer};
    for (uint32_t i = 0; i < list.count; i++) {
        CardTask *task = STATE_PUSH(duel_state(duel), duel->dying);
        if (!task) return;
        *task = trigger_task(card, &list.items[i], &context);
        task->repeats = card_ability_copy(&list, i);
    }
}

static void discard_the_dying(Duel *duel, Subjects dying) {
    for (uint32_t i = 0; i < dying.count; i++) {
        const Card *card = card_at(duel, *subjects_at(duel_state(duel), dying, i));
        if (card->triggers & BIT(CARD_TRIGGER_DEATH)) remember_death_abilities(duel, card);
    }
    for (uint32_t i = 0; i < dying.count; i++) {
        Card *card = card_at(duel, *subjects_at(duel_state(duel), dying, i));
        zone_discard_dead(duel, card);
        duel->last_destroyed = card->id;
    }
}

static void queue_deaths(Duel *duel) {
    EACH(CardTask, task, duel->dying) {
        const int32_t copy = task->repeats;
        task->repeats = 0;
        task_queue_if_allowed(duel, task, copy);
    }
    duel->dying.count = 0;
}

static void emit_deaths(Duel *duel, Subjects dead) {
    State *state = duel_state(duel);
    queue_deaths(duel);
    for (uint32_t i = 0; i < dead.count; i++) {
        const Card *card = card_at(duel, *subjects_at(state, dead, i));
        const bool sprang = duel_emit(duel, EVENT_DIED, card->id, card->killer,
                                      BIT(CARD_TRIGGER_DEATH_OTHER) | BIT(CARD_TRIGGER_DEATH));
        if (!sprang && (duel->listening & BIT(CARD_TRIGGER_KILL)) &&
            card_subject_seat(duel, card->killer) == duel->active)
            duel_broadcast(duel,
                           &(TriggerContext){BIT(CARD_TRIGGER_KILL), .triggerer = card->killer, .other = card->id});
    }
    for (uint32_t i = 0; i < dead.count; i++) {
        Card *card = card_at(duel, *subjects_at(state, dead, i));
        const Card *killer = card_find(duel, card->killer);
        card->killer = 0;
        if (killer && card_or_gear_has(duel, killer, CARD_TRIGGER_KILL))
            trigger_with_gear(duel, killer,
                              &(TriggerContext){.triggers = BIT(CARD_TRIGGER_KILL), .triggerer = card->id});
    }
}

static void check_seats(Duel *duel) {
    const bool lost[2] = {card_is_dying(seat_card(duel, 0)), card_is_dying(seat_card(duel, 1))};
    if (!lost[0] && !lost[1]) return;
    int32_t outcome = lost[0] ? SAND_DEFEAT : SAND_VICTORY;
    if (lost[0] && lost[1]) {
        outcome = duel->active == 0 ? SAND_VICTORY : SAND_DEFEAT;
        if (duel_rules(duel)->both_dead == BOTH_DEAD_DRAW) outcome = SAND_DRAW;
    }
    state_decide(duel_state(duel), outcome, 0);
}

void duel_resolve_deaths(Duel *duel) {
    Subjects dead = {.first = duel->base.subjects.count};
    do {
        duel->deaths_possible = false;
        const Subjects dying = gather_dying(duel);
        if (!dying.count) break;
        dead.count += dying.count;
        discard_the_dying(duel, dying);
        auras_refresh(duel);
    } while (duel->deaths_possible);
    if (dead.count) emit_deaths(duel, dead);
    subjects_release(duel_state(duel), dead);
    check_seats(duel);
}
