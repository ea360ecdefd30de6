// The check after each item: cards with no health left die together, and then seats win or lose.
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/zones.h"

static Subjects gather_dying(Duel *duel) {
    State *state = duel_state(duel);
    Subjects dying = {.first = duel->base.subjects.count};
    for (CardSeat *seat = duel->seats; seat < duel->seats + duel_seat_count(duel); seat++) {
        const uint64_t checked = state->plain ? seat->taken : seat->taken & seat->maybe_dying;
        for (uint64_t slots = checked; slots; slots &= slots - 1) {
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

// They are read while the card is still on the board, as an aura may have given or silenced them. Until the task is
// queued, its `repeats` holds which copy of the ability it is.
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

static void move_pile(Duel *duel, int32_t seat, CardZone from, CardZone to) {
    const CardPile *pile = pile_of(duel, seat, from);
    while (pile->first) zone_move(duel, card_at(duel, pile->first), seat, to, 0);
}

// Its cards leave play without dying. Those that were hidden stay so.
static void remove_eliminated_seat(Duel *duel, int32_t seat) {
    seat_card(duel, seat)->conditions |= CARD_ELIMINATED;
    move_pile(duel, seat, ZONE_EQUIPPED, ZONE_DISCARD);
    move_pile(duel, seat, ZONE_BOARD, ZONE_DISCARD);
    move_pile(duel, seat, ZONE_HERO, ZONE_DISCARD);
    move_pile(duel, seat, ZONE_SECRETS, ZONE_DECK);
    move_pile(duel, seat, ZONE_PLAYING, ZONE_DECK);
    duel->listeners_stale = true;
    duel->layout_changed = true;
}

// The level's own abilities are those of the lowest seat that is in play.
static void hand_over_level_abilities(Duel *duel, SeatMask before) {
    const int32_t heir = seat_from(0, seats_in_play(duel_seats(duel)));
    if (duel_is_over(duel) || heir == seat_from(0, before)) return;
    EACH(const Ability *const, ability, duel_level(duel)->abilities) {
        if (ability_trigger(*ability) == TRIGGER_NONE || ability_trigger(*ability) == TRIGGER_ACTIVATE) continue;
        const CardChange change = {.kind = CHANGE_ADD_ABILITY, .word = (*ability)->id, .ability = *ability};
        card_add_change(duel, seat_card(duel, heir), change);
    }
}

void duel_apply_verdict(Duel *duel, Verdict verdict) {
    const SeatMask before = seats_in_play(duel_seats(duel));
    verdict_apply(duel_state(duel), verdict, 0);
    const SeatMask eliminated = before & ~seats_in_play(duel_seats(duel));
    if (!eliminated) return;
    EACH_SEAT(seat, eliminated) remove_eliminated_seat(duel, seat);
    hand_over_level_abilities(duel, before);
    const SeatMask left = seats_in_play(duel_seats(duel));
    if (!(left & ~duel_level(duel)->scripted)) state_finish(duel_state(duel), left, 0); // nobody is left to play
    // The auras of its cards are gone, which may kill others.
    auras_refresh(duel);
    duel_resolve_deaths(duel);
}

// An ability that waits, as when a card splits on dying, may yet fill the board again.
static bool seat_has_lost_its_board(const Duel *duel, int32_t seat) {
    return duel_level(duel)->setups[seat].board_only && !duel->seats[seat].taken &&
           !duel->queues[QUEUE_ABILITIES].tasks.count && !duel->choice.task.ability;
}

static void judge_card_seats(Duel *duel) {
    const Seats *seats = duel_seats(duel);
    Verdict verdict = game_has_endings(duel_state(duel)->game) ? endings_judge(duel_state(duel)) : (Verdict){0};
    EACH_SEAT(seat, seats_in_play(seats))
        if (card_is_dying(seat_card(duel, seat)) || seat_has_lost_its_board(duel, seat))
            verdict.losers |= seat_bit(seat);
    const bool all_lose = !(seats_in_play(seats) & ~verdict.losers);
    if (all_lose && duel_rules(duel)->both_dead == BOTH_DEAD_ACTIVE_WINS && seats_against(seats, duel->active))
        verdict.losers &= ~(SeatMask)seats->teams[duel->active];
    if (verdict.winners || verdict.losers || verdict.by_score) duel_apply_verdict(duel, verdict);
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
    judge_card_seats(duel);
}
