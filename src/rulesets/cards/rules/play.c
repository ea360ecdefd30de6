// Playing a card: its target and slot, its cost, and its way into play.
#include "rulesets/cards/rules/play.h"

#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/commands.h"

static void aim_start(const Card *card, bool for_bot, Sieve sieve, Aim *aim) {
    aim->card = card;
    aim->for_bot = for_bot;
    aim->wanted = false;
    aim->sieve = (Sieve){sieve.possible, for_bot ? 0 : sieve.certain};
    aim->abilities.count = 0;
}

static void aim_add(Aim *aim, HeldAbility held) {
    const CardAbility *ability = card_ability(held.ability);
    if (!ability->aims) return;
    aim->wanted = true;
    aim->sieve = sieve_both(aim->sieve, ability->sieve);
    aim->abilities.items[aim->abilities.count++] = held;
}

static OUT_OF_LINE void aim_by_abilities(Duel *duel, const Card *card, bool for_bot, Aim *aim) {
    aim_start(card, for_bot, sieve_of_type(card_type(card)), aim);
    card_list_abilities(duel, card, BIT(TRIGGER_PLAY), &aim->abilities);
    const uint32_t count = aim->abilities.count;
    aim->abilities.count = 0;
    aim->wanted = card_type(card) == TYPE_EQUIPMENT;
    for (uint32_t i = 0; i < count; i++) aim_add(aim, aim->abilities.items[i]);
}

void aim_play(Duel *duel, const Card *card, bool for_bot, Aim *aim) {
    const Template *template = card->template;
    if (!play_aims_by_sieve(card) || duel_state(duel)->plain) {
        aim_by_abilities(duel, card, for_bot, aim);
        return;
    }
    aim_start(card, false, template->sieve, aim);
    aim->wanted = card->flags & AIMS_AS_PRINTED;
}

void aim_use(const Card *card, const HeldAbility *held, bool for_bot, Aim *aim) {
    aim_start(card, for_bot, (Sieve){UINT16_MAX, UINT16_MAX}, aim);
    aim_add(aim, *held);
}

static OUT_OF_LINE bool meets_conditions(Duel *duel, const Aim *aim, const Card *target) {
    for (uint32_t i = 0; i < aim->abilities.count; i++) {
        Firing firing = card_held_firing(duel, aim->card, &aim->abilities, i);
        firing.chosen = target->id;
        firing.for_bot = aim->for_bot;
        if (!ability_qualifies(&firing, &firing.ability->where, target->id)) return false;
    }
    return true;
}

static inline bool accepts(Duel *duel, const Aim *aim, const Card *target, bool enemy) {
    const uint32_t bit = sieve_bit(enemy, card_type(target));
    if (!(aim->sieve.possible & bit) || !choice_may_take(aim->card, aim->card->seat, target)) return false;
    return !aim->abilities.count || ((aim->sieve.certain & bit) && !duel_state(duel)->plain) ||
           meets_conditions(duel, aim, target);
}

bool aim_accepts(Duel *duel, const Aim *aim, const Card *target) {
    return accepts(duel, aim, target, target->seat != aim->card->seat);
}

static inline uint32_t list_side(Duel *duel, const Aim *aim, bool enemy, Id *out) {
    const int32_t seat = aim->card->seat ^ enemy;
    const uint32_t possible = (uint8_t)(aim->sieve.possible >> (enemy ? 8 : 0));
    if (!possible) return 0;
    uint32_t count = 0;
    if ((possible & BIT(TYPE_SEAT)) && accepts(duel, aim, seat_card(duel, seat), enemy)) out[count++] = seat_id(seat);
    EACH_CARD(card, duel, seat, ZONE_BOARD) {
        out[count] = card->id;
        count += accepts(duel, aim, card, enemy);
    }
    return count;
}

uint32_t aim_list_targets(Duel *duel, const Aim *aim, Id out[TARGET_LIMIT]) {
    const uint32_t enemies = list_side(duel, aim, true, out);
    return enemies + list_side(duel, aim, false, out + enemies);
}

static bool target_is_valid(Duel *duel, const Card *card, Id id) {
    if (!play_may_aim(card)) return !id;
    Aim aim;
    aim_play(duel, card, false, &aim);
    if (!aim.wanted) return !id;
    const Card *target = card_find(duel, id);
    if (id) return card_is_present(target) && aim_accepts(duel, &aim, target);
    Id targets[TARGET_LIMIT];
    return card_takes_slot(card) && !aim_list_targets(duel, &aim, targets);
}

static int32_t slot_of(const Duel *duel, const Command *command) {
    if (!(command->flags & SAND_HAS_CELL)) return zone_first_slot(zone_free_slots(duel, command->seat));
    return zone_slot_at(duel_rules(duel), (Cell){command->column, command->row});
}

static int32_t price_of(const Duel *duel, const Card *card) {
    return card->template->cost == COST_X ? (int32_t)int_max(duel->seats[card->seat].mana, card->cost) : card->cost;
}

bool play_slot_is_valid(const Duel *duel, const Card *card, const Command *command) {
    if (!card_takes_slot(card)) return !(command->flags & SAND_HAS_CELL);
    return zone_slot_is_free(duel, card->seat, slot_of(duel, command));
}

Word card_check_play(State *state, const Command *command, JsonWriter *detail) {
    Duel *duel = duel_of(state);
    Word reason = command_turn_refusal(duel, command);
    if (reason) return reason;
    const Card *card = command_entity(duel, command, BIT(ZONE_HAND));
    if (!card) return REASON_UNKNOWN_ENTITY;
    if (detail) json_write_int(detail, "cost", price_of(duel, card));
    reason = play_refusal(card, duel->seats[card->seat].mana, zone_free_slots(duel, card->seat));
    if (reason) return reason;
    if (!play_slot_is_valid(duel, card, command)) return REASON_INVALID_TARGET;
    return target_is_valid(duel, card, command->target) ? 0 : REASON_INVALID_TARGET;
}

// False if what `before_play` did has left it nowhere to go.
static bool put_into_play(Duel *duel, Card *card, Id target, int32_t slot) {
    if (card_takes_slot(card)) {
        if (!zone_slot_is_free(duel, card->seat, slot)) slot = zone_first_slot(zone_free_slots(duel, card->seat));
        if (slot == NO_SLOT) return false;
        zone_put_on_board(duel, card, slot);
    } else if (card_type(card) == TYPE_EQUIPMENT) {
        Card *bearer = card_find(duel, target);
        if (!bearer || bearer->zone != ZONE_BOARD || bearer->seat != card->seat) return false;
        zone_equip(duel, card, bearer);
    } else if (card_type(card) == TYPE_HERO) {
        Card *old = card_find(duel, pile_of(duel, card->seat, ZONE_HERO)->first);
        if (old) zone_discard(duel, old);
        zone_move(duel, card, card->seat, ZONE_HERO, 0);
    } else {
        zone_move(duel, card, card->seat, card_type(card) == TYPE_SECRET ? ZONE_SECRETS : ZONE_DISCARD, 0);
    }
    return true;
}

// The abilities are read before the card moves, as that is what its target was checked against.
static void carry_out(Duel *duel, Card *card, const Occasion *occasion, int32_t slot) {
    HeldAbilities list;
    list.count = 0;
    if (card->triggers & BIT(TRIGGER_PLAY)) card_list_abilities(duel, card, BIT(TRIGGER_PLAY), &list);
    if (!put_into_play(duel, card, occasion->chosen, slot)) {
        zone_discard(duel, card);
        return;
    }
    duel->last_played = card->id;
    auras_refresh(duel);
    for (uint32_t i = 0; i < list.count && !(card->flags & KEYWORD_SILENCED); i++) {
        if (card_ability(list.items[i].ability)->aims && !occasion->chosen) continue;
        const Task task = trigger_task(card, &list.items[i], occasion);
        task_queue_if_allowed(duel, &task, card_ability_copy(&list, i));
    }
    Event *event = duel_log(duel, EVENT_PLAYED, card->id, occasion->chosen);
    if (event) event_set_value(event, occasion->amount);
    duel_tell(duel, EVENT_PLAYED, card->id, occasion->chosen, occasion->amount, BIT(TRIGGER_PLAY_OTHER));
}

static Occasion occasion_of(Id card, Id target, Num price, Num scale) {
    return (Occasion){
        .triggerer = card, .other = target, .chosen = target, .amount = price, .scale = scale, .scaled = true};
}

void play_resume(Duel *duel, const Task *task) {
    Card *card = card_at(duel, task->self);
    if (card->zone != ZONE_PLAYING) return;
    if (task->cancelled) {
        zone_move(duel, card, card->seat, ZONE_DISCARD, 0);
        duel_announce(duel, EVENT_CANCELLED, card->id, 0, 0);
        return;
    }
    const Occasion occasion = occasion_of(card->id, task->chosen, task->amount, task->scale);
    carry_out(duel, card, &occasion, task->slot);
}

static OUT_OF_LINE void offer_to_interrupt(Duel *duel, Card *card, const Occasion *play, int32_t slot) {
    zone_move(duel, card, card->seat, ZONE_PLAYING, 0);
    const Task task = {.kind = TASK_PLAY,
                       .self = card->id,
                       .chosen = play->chosen,
                       .amount = play->amount,
                       .scale = NUM_ONE,
                       .slot = (uint8_t)slot};
    queue_push(duel, QUEUE_REST, &task);
    duel_broadcast(duel, &(Occasion){BIT(TRIGGER_BEFORE_PLAY), .triggerer = card->id, .other = play->chosen,
                                     .amount = play->amount});
}

static bool may_be_interrupted(Duel *duel) {
    if (duel->listening & BIT(TRIGGER_BEFORE_PLAY)) duel_update_listeners(duel);
    return duel->listening & BIT(TRIGGER_BEFORE_PLAY);
}

void card_commit_play(State *state, const Command *command) {
    Duel *duel = duel_of(state);
    Card *card = card_at(duel, command->entity);
    const int32_t slot = card_takes_slot(card) ? slot_of(duel, command) : 0;
    const int32_t price = price_of(duel, card);
    duel->seats[card->seat].mana -= price;
    duel->x = price;
    const Occasion occasion = occasion_of(card->id, command->target, NUM(price), NUM_ONE);
    if (may_be_interrupted(duel))
        offer_to_interrupt(duel, card, &occasion, slot);
    else
        carry_out(duel, card, &occasion, slot);
    duel_resolve(duel);
}
