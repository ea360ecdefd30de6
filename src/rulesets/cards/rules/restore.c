// Checks a state that was read from a snapshot, which may come from a stranger, and rebuilds its caches.
#include "ability/run/bearer.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/zones.h"

static bool equipment_link_is_valid(const Duel *duel, const Card *card) {
    const Card *partner = card_find(duel, card->partner);
    if (!partner) return !card->partner && card->zone != ZONE_EQUIPPED;
    const uint32_t zones = BIT(card->zone) | BIT(partner->zone);
    return partner->partner == card->id && partner->seat == card->seat &&
           zones == (BIT(ZONE_BOARD) | BIT(ZONE_EQUIPPED));
}

static bool card_placement_is_valid(const Duel *duel, const Card *card, uint64_t taken[SEAT_LIMIT]) {
    const bool is_seat = card->id <= (Id)duel_seat_count(duel);
    if (card->seat >= duel_seat_count(duel)) return false;
    const bool is_out = !duel_seat_is_in_play(duel, card->seat);
    if (((card->conditions & CARD_ELIMINATED) != 0) != (is_seat && is_out)) return false;
    if (is_out && !is_seat && card_is_in_play(card)) return false;
    if (!card->template || is_seat != (card->zone == ZONE_SEAT) || (is_seat && card->id != seat_id(card->seat)))
        return false;
    if (card->zone >= ZONE_FIRST_DECLARED + duel_game(duel)->zones.count) return false;
    const Intents *intents = card->template->intents;
    if (card->intent > (intents ? intents->first.count + intents->moves.count : 0)) return false;
    if (card->intends && !card->intent) return false;
    if (int_abs(card->order) > duel->last_order || !equipment_link_is_valid(duel, card)) return false;
    if (card->zone != ZONE_BOARD) return card->slot == 0 && (!zone_is_shared(duel, card->zone) || card->seat == 0);
    const uint64_t slot = UINT64_C(1) << card->slot;
    const bool fits = duel_game(duel)->all_slots & ~taken[card->seat] & slot;
    taken[card->seat] |= slot;
    return fits && template_takes_slot(card->template);
}

static bool cards_are_sound(Duel *duel) {
    if (duel->cards.count < (uint32_t)duel_seat_count(duel) || duel->cards.count > ENTITY_LIMIT) return false;
    for (Id id = 1; id <= duel->cards.count; id++) card_at(duel, id)->id = id;
    for (int32_t seat = 0; seat < duel_seat_count(duel); seat++)
        seat_card(duel, seat)->template = &duel_level(duel)->setups[seat].template;
    uint64_t taken[SEAT_LIMIT] = {0};
    EACH(const Card, card, duel->cards)
        if (!card_placement_is_valid(duel, card, taken)) return false;
    for (int32_t seat = 0; seat < duel_seat_count(duel); seat++)
        if (duel_rules(duel)->close_up && (taken[seat] & (taken[seat] + 1))) return false; // its row has a gap
    int64_t gained = 0;
    EACH(const DeckGain, gain, duel->gains) {
        if (!gain->template) return false;
        gained += int_abs(gain->copies);
    }
    if (gained > 2 * (int64_t)ENTITY_LIMIT) return false;
    EACH(const CardChange, change, duel->changes)
        if (!card_find(duel, change->card) || (change->kind == CHANGE_ADD_ABILITY && !change->ability)) return false;
    EACH(const OncePerTurnUse, spent, duel->spent)
        if (!spent->ability) return false;
    return true;
}

static bool task_is_sound(const Duel *duel, const CardTask *task) {
    if (task->seat >= duel_seat_count(duel)) return false;
    if (task->kind == TASK_NEXT_TURN) return true;
    if (!card_find(duel, task->self)) return false;
    if (task->kind == TASK_DECLARE || task->kind == TASK_STRIKE) return card_find(duel, task->chosen);
    return task->kind == TASK_PLAY || task->kind == TASK_INTENT || task->kind == TASK_FREE_PLAY || task->ability;
}

static bool subject_is_sound(const Duel *duel, Subject subject) {
    if (!subject_is_slot(subject)) return card_subject_template(duel, subject);
    return subject_slot_seat(subject) < duel_seat_count(duel) &&
           subject == slot_subject(subject_slot_seat(subject), subject_slot(subject)) &&
           ((duel_game(duel)->all_slots >> subject_slot(subject)) & 1);
}

static bool choice_is_sound(const Duel *duel) {
    const PendingChoice *choice = &duel->choice;
    if (!choice->task.ability) return !choice->options.count && !choice->selected.count;
    if (choice->task.kind != TASK_ABILITY || !task_is_sound(duel, &choice->task) || duel->mulligans) return false;
    if (choice->left < 1 || (uint32_t)choice->left > choice->options.count) return false;
    const uint32_t listed = card_ability(choice->task.ability)->options.count;
    if (listed && choice->spare) return false;
    EACH(const Subject, option, choice->options)
        if ((listed ? *option >= listed : !subject_is_sound(duel, *option)) ||
            (option > choice->options.items && option[-1] >= *option))
            return false;
    EACH(const Subject, selected, choice->selected)
        if (!subject_is_sound(duel, *selected)) return false;
    return true;
}

static bool queues_are_sound(Duel *duel) {
    for (TaskQueueName name = 0; name < QUEUE_COUNT; name++) {
        duel->waiting += duel->queues[name].tasks.count;
        EACH(const CardTask, task, duel->queues[name].tasks)
            if (!task_is_sound(duel, task)) return false;
    }
    return choice_is_sound(duel) && (!duel->waiting || duel_is_pending(duel));
}

static bool turn_order_is_sound(const Duel *duel) {
    const int32_t count = duel_seat_count(duel);
    if (duel->active >= count || duel->first >= count || duel->mulligans > count) return false;
    if (duel->phase && duel->phase >= duel_rules(duel)->phases.count) return false;
    const int32_t seat = duel_seat_to_act(duel);
    return duel_is_over(duel) || (duel_seat_is_in_play(duel, seat) && !duel_seat_is_scripted(duel, seat));
}

static void rebuild_caches(Duel *duel) {
    State *state = duel_state(duel);
    Subjects ids = {.first = duel->base.subjects.count};
    EACH(const Card, card, duel->cards) subjects_push(state, card->id);
    if (state->error) return;
    ids.count = duel->cards.count;
    zone_sort_by_order(duel, subjects_at(state, ids, 0), ids.count);
    for (uint32_t i = 0; i < ids.count; i++) zone_link(duel, card_at(duel, *subjects_at(state, ids, i)));
    subjects_release(state, ids);
    card_changes_compact(duel);
    EACH(Card, card, duel->cards) card->name = card->template->definition.word;
    duel->in_aura = true; // no maximum has fallen, so nothing is to be clamped
    EACH(Card, card, duel->cards) card_refresh(duel, card);
    duel->listeners_stale = true;
    auras_recompute(duel);
    EACH(Card, card, duel->cards) card_apply_health_loss(duel, card);
}

bool duel_restore(State *state, Problems *problems) {
    Duel *duel = duel_of(state);
    if (state->time < 1 || state->time > AMOUNT_LIMIT || !cards_are_sound(duel) || state->last_id != duel->cards.count)
        return problem_error(problems, NULL, "bad_state", "the cards are not where the rules could have put them");
    if (!queues_are_sound(duel))
        return problem_error(problems, NULL, "bad_state",
                             "what waits to resolve is not what the rules could have queued");
    if (!turn_order_is_sound(duel)) return problem_error(problems, NULL, "bad_state", "the seat to act is not in play");
    if (!bearers_restore(state, problems)) return false;
    rebuild_caches(duel);
    return true;
}
