// Playing a card: its target and slot, its cost, and its way into play.
#include "rulesets/cards/rules/play.h"

#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/commands.h"

static void requirement_start(const Card *card, bool for_bot, CardTargetFilter filter, TargetRequirement *requirement) {
    requirement->card = card;
    requirement->for_bot = for_bot;
    requirement->wanted = false;
    requirement->own_seat_only = false;
    requirement->filter = (CardTargetFilter){filter.possible, for_bot ? 0 : filter.certain};
    requirement->abilities.count = 0;
}

static void requirement_add(TargetRequirement *requirement, HeldAbility held) {
    const CardAbility *ability = card_ability(held.ability);
    if (!ability->targeted) return;
    requirement->wanted = true;
    requirement->filter = filter_both(requirement->filter, ability->filter);
    requirement->abilities.items[requirement->abilities.count++] = held;
}

static OUT_OF_LINE void requirement_from_abilities(Duel *duel, const Card *card, bool for_bot,
                                                   TargetRequirement *requirement) {
    requirement_start(card, for_bot, filter_of_type(card_type(card)), requirement);
    card_list_abilities(duel, card, BIT(CARD_TRIGGER_PLAY), &requirement->abilities);
    const uint32_t count = requirement->abilities.count;
    requirement->abilities.count = 0;
    requirement->own_seat_only = card_type(card) == TYPE_EQUIPMENT;
    requirement->wanted = card_type(card) == TYPE_EQUIPMENT;
    for (uint32_t i = 0; i < count; i++) requirement_add(requirement, requirement->abilities.items[i]);
}

void requirement_of_play(Duel *duel, const Card *card, bool for_bot, TargetRequirement *requirement) {
    const CardTemplate *template = card->template;
    if (!play_needs_only_filter(card) || duel_state(duel)->plain) {
        requirement_from_abilities(duel, card, for_bot, requirement);
        return;
    }
    requirement_start(card, false, template->filter, requirement);
    requirement->own_seat_only = card_type(card) == TYPE_EQUIPMENT;
    requirement->wanted = card->flags & TARGETED_AS_PRINTED;
}

void requirement_of_use(const Card *card, const HeldAbility *held, bool for_bot, TargetRequirement *requirement) {
    requirement_start(card, for_bot, (CardTargetFilter){UINT16_MAX, UINT16_MAX}, requirement);
    requirement_add(requirement, *held);
}

static OUT_OF_LINE bool meets_conditions(Duel *duel, const TargetRequirement *requirement, const Card *target) {
    for (uint32_t i = 0; i < requirement->abilities.count; i++) {
        Firing firing = card_held_firing(duel, requirement->card, &requirement->abilities, i);
        firing.chosen = target->id;
        firing.for_bot = requirement->for_bot;
        if (!ability_qualifies(&firing, &firing.ability->where, target->id)) return false;
    }
    return true;
}

static inline bool requirement_accepts_side(Duel *duel, const TargetRequirement *requirement, const Card *target,
                                            bool enemy) {
    const uint32_t bit = filter_bit(enemy, card_type(target));
    const int32_t seat = requirement->card->seat;
    if (!(requirement->filter.possible & bit) || !choice_may_take(duel, requirement->card, seat, target)) return false;
    if (requirement->own_seat_only && target->seat != seat) return false;
    if (!requirement->abilities.count) return true;
    if ((requirement->filter.certain & bit) && !duel_state(duel)->plain) return true;
    return meets_conditions(duel, requirement, target);
}

bool requirement_accepts(Duel *duel, const TargetRequirement *requirement, const Card *target) {
    const bool enemy = duel_are_enemies(duel, target->seat, requirement->card->seat);
    return requirement_accepts_side(duel, requirement, target, enemy);
}

// Each of the seats, followed by its board.
static inline uint32_t list_targets_of(Duel *duel, const TargetRequirement *requirement, SeatMask seats, bool enemy,
                                       Id *out) {
    if (!(requirement->filter.possible & (enemy ? ENEMY_FILTER_BITS : ALLY_FILTER_BITS))) return 0;
    uint32_t count = 0;
    EACH_SEAT(seat, seats) {
        if (requirement_accepts_side(duel, requirement, seat_card(duel, seat), enemy)) out[count++] = seat_id(seat);
        EACH_CARD(card, duel, seat, ZONE_BOARD)
            if (requirement_accepts_side(duel, requirement, card, enemy)) out[count++] = card->id;
    }
    return count;
}

// The same where only the side and the type count, which reads no template.
static ALWAYS_INLINE uint32_t list_filtered_of(const Duel *duel, const Card *chooser, uint32_t filter, SeatMask seats,
                                               bool enemy, Id *out) {
    uint32_t count = 0;
    for (seats = filter & (enemy ? ENEMY_FILTER_BITS : ALLY_FILTER_BITS) ? seats : 0; seats; seats &= seats - 1) {
        const int32_t seat = (int32_t)int_lowest_bit(seats);
        if ((filter & filter_bit(enemy, TYPE_SEAT)) &&
            choice_may_take(duel, chooser, chooser->seat, seat_card(duel, seat)))
            out[count++] = seat_id(seat);
        const CardPile *board = pile_of(duel, seat, ZONE_BOARD);
        Id next = board->first;
        for (uint32_t left = board->count; left; left--) {
            const Card *card = card_at(duel, next);
            const uint32_t bit = filter_bit(enemy, card->flags & IS_CHARACTER ? TYPE_CHARACTER : TYPE_ARTIFACT);
            if ((filter & bit) && choice_may_take(duel, chooser, chooser->seat, card)) out[count++] = next;
            next = card->next;
        }
    }
    return count;
}

uint32_t play_list_filtered_targets(const Duel *duel, const Card *card, Id out[TARGET_LIMIT]) {
    assert(play_needs_only_filter(card) && card_type(card) != TYPE_EQUIPMENT);
    const uint32_t filter = card->template->filter.possible;
    const SeatMask enemies = seats_against(duel_seats(duel), card->seat);
    const SeatMask allies = seats_in_play(duel_seats(duel)) & ~enemies;
    const uint32_t count = list_filtered_of(duel, card, filter, enemies, true, out);
    return count + list_filtered_of(duel, card, filter, allies, false, out + count);
}

uint32_t requirement_list_targets(Duel *duel, const TargetRequirement *requirement, Id out[TARGET_LIMIT]) {
    const SeatMask enemies = seats_against(duel_seats(duel), requirement->card->seat);
    const SeatMask allies = seats_in_play(duel_seats(duel)) & ~enemies;
    const uint32_t count = list_targets_of(duel, requirement, enemies, true, out);
    return count + list_targets_of(duel, requirement, allies, false, out + count);
}

static bool target_is_valid(Duel *duel, const Card *card, Id id) {
    if (!play_may_need_target(card)) return !id;
    TargetRequirement requirement;
    requirement_of_play(duel, card, false, &requirement);
    if (!requirement.wanted) return !id;
    const Card *target = card_find(duel, id);
    if (id) return card_is_present(target) && requirement_accepts(duel, &requirement, target);
    Id targets[TARGET_LIMIT];
    return card_takes_slot(card) && !requirement_list_targets(duel, &requirement, targets);
}

static int32_t slot_of(const Duel *duel, const Command *command) {
    if (!(command->flags & SAND_HAS_CELL)) return zone_first_slot(zone_free_slots(duel, command->seat));
    return zone_slot_at(duel_rules(duel), (Cell){command->column, command->row});
}

static int32_t card_mana_price(const Duel *duel, const Card *card) {
    return card->template->cost.mana == COST_X ? (int32_t)int_max(duel->seats[card->seat].mana, card->cost)
                                               : card->cost;
}

Price play_price(const Duel *duel, const Card *card) {
    const Cost cost = {.amount.constant = NUM(card_mana_price(duel, card)), .others = card->template->cost.others};
    return fixed_price(&cost);
}

Word play_check_price(Duel *duel, const Card *card, JsonWriter *detail) {
    const Price price = play_price(duel, card);
    return price_check(duel_state(duel), card->seat, &price, detail);
}

static OUT_OF_LINE void pay_whole_price(Duel *duel, const Card *card) {
    const Price price = play_price(duel, card);
    price_pay(duel_state(duel), card->seat, &price, card->id);
}

bool play_slot_is_valid(const Duel *duel, const Card *card, const Command *command) {
    if (!card_takes_slot(card)) return !(command->flags & SAND_HAS_CELL);
    return zone_slot_takes_card(duel, card->seat, slot_of(duel, command));
}

Word card_check_play(State *state, const Command *command, JsonWriter *detail) {
    Duel *duel = duel_of(state);
    Word reason = command_turn_refusal(duel, command);
    if (reason) return reason;
    const Card *card = command_entity(duel, command, BIT(ZONE_HAND));
    if (!card) return REASON_UNKNOWN_ENTITY;
    if (detail) play_check_price(duel, card, detail);
    reason = play_refusal(duel, card, zone_free_slots(duel, card->seat));
    if (reason) return reason;
    if (!play_slot_is_valid(duel, card, command)) return REASON_INVALID_TARGET;
    return target_is_valid(duel, card, command->target) ? 0 : REASON_INVALID_TARGET;
}

static CardZone spell_destination(const Duel *duel, const Card *spell) {
    const CardZone own = spell->template->played_to, zone = own == ZONE_SEAT ? duel_rules(duel)->played_to : own;
    return zone == ZONE_HAND && spell->zone != ZONE_HAND && zone_hand_is_full(duel, spell->seat) ? ZONE_DISCARD : zone;
}

// False if what `before_play` did has left it nowhere to go.
static bool put_into_play(Duel *duel, Card *card, Id target, int32_t slot) {
    if (card_takes_slot(card)) {
        if (!zone_slot_takes_card(duel, card->seat, slot)) slot = zone_first_slot(zone_free_slots(duel, card->seat));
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
        zone_move(duel, card, card->seat, card_type(card) == TYPE_SECRET ? ZONE_SECRETS : spell_destination(duel, card),
                  0);
    }
    return true;
}

static inline void log_play(Duel *duel, const Card *card, const TriggerContext *context, int32_t seat) {
    Event *event = duel_log(duel, CARD_EVENT_PLAYED, card->id, context->chosen);
    if (!event) return;
    card_event_set_value(event, context->amount);
    event->seat = seat;
    event->flags |= SAND_HAS_SEAT;
}

enum { STAYS_PUT = -2 }; // in place of a slot: the card is played again from where it is

// The abilities are read before the card moves, as that is what its target was checked against.
static void finish_playing_card(Duel *duel, Card *card, const TriggerContext *context, int32_t slot) {
    HeldAbilities list;
    list.count = 0;
    const uint8_t seat = context->player ? (uint8_t)(context->player - 1) : card->seat;
    if (card->triggers & BIT(CARD_TRIGGER_PLAY)) card_list_abilities(duel, card, BIT(CARD_TRIGGER_PLAY), &list);
    if (slot != STAYS_PUT && !put_into_play(duel, card, context->chosen, slot)) {
        zone_discard(duel, card);
        return;
    }
    duel->last_played = card->id;
    auras_refresh(duel);
    for (uint32_t i = 0; i < list.count && !(card->flags & KEYWORD_SILENCED); i++) {
        if (card_ability(list.items[i].ability)->targeted && !context->chosen && !context->player) continue;
        CardTask task = trigger_task(card, &list.items[i], context);
        task.seat = seat; // the card may have gone to a shared zone
        task_queue_if_allowed(duel, &task, card_ability_copy(&list, i));
    }
    log_play(duel, card, context, seat);
    duel_queue_triggers(duel, CARD_EVENT_PLAYED, card->id, context->chosen, context->amount,
                        BIT(CARD_TRIGGER_PLAY_OTHER));
}

// Whether its one ability would be alone in the queue, with nothing to happen before it runs.
static inline bool spell_resolves_at_once(Duel *duel, const Card *card) {
    if (!(card->flags & IS_SIMPLE_SPELL) || duel->waiting) return false;
    const CardGame *game = duel_game(duel);
    const bool is_heard =
        (duel->listening & BIT(CARD_TRIGGER_PLAY_OTHER)) || (game->base.base.listened >> CARD_EVENT_PLAYED) & 1;
    return !is_heard && !game->has_auras && !duel_needs_check(duel) &&
           (game->quiet_zones & BIT(spell_destination(duel, card)));
}

// What finish_playing_card and the queue would do.
static inline void resolve_spell_at_once(Duel *duel, Card *card, const TriggerContext *context) {
    zone_move(duel, card, card->seat, spell_destination(duel, card), 0);
    duel->last_played = card->id;
    log_play(duel, card, context, card->seat);
    if (duel_is_over(duel)) return;
    const CardTask task = trigger_task(card, &(HeldAbility){card->template->abilities.items[0], 0, card->id}, context);
    task_run_ability(duel, &task);
}

static TriggerContext play_context(Id card, Id target, Num price, Num scale) {
    return (TriggerContext){
        .triggerer = card, .other = target, .chosen = target, .amount = price, .scale = scale, .scaled = true};
}

void play_resume(Duel *duel, const CardTask *task) {
    Card *card = card_at(duel, task->self);
    if (card->zone != ZONE_PLAYING) return;
    if (task->cancelled) {
        zone_move(duel, card, card->seat, ZONE_DISCARD, 0);
        duel_emit(duel, CARD_EVENT_CANCELLED, card->id, 0, 0);
        return;
    }
    TriggerContext context = play_context(card->id, task->chosen, task->amount, task->scale);
    if (task->forced) context.player = seat_id(card->seat);
    finish_playing_card(duel, card, &context, task->slot);
}

static OUT_OF_LINE void offer_to_interrupt(Duel *duel, Card *card, const TriggerContext *play, int32_t slot) {
    zone_move(duel, card, card->seat, ZONE_PLAYING, 0);
    const CardTask task = {.kind = TASK_PLAY,
                           .self = card->id,
                           .chosen = play->chosen,
                           .amount = play->amount,
                           .scale = NUM_ONE,
                           .forced = play->player != 0,
                           .slot = (uint8_t)slot};
    queue_push_front(duel, QUEUE_REST, &task);
    duel_broadcast(duel, &(TriggerContext){BIT(CARD_TRIGGER_BEFORE_PLAY), .triggerer = card->id, .other = play->chosen,
                                           .amount = play->amount});
}

static bool may_be_interrupted(Duel *duel) {
    if (duel->listening & BIT(CARD_TRIGGER_BEFORE_PLAY)) duel_update_listeners(duel);
    return duel->listening & BIT(CARD_TRIGGER_BEFORE_PLAY);
}

// Only the first of several times moves the card, and can be interrupted.
void play_for_free(Duel *duel, const CardTask *task) {
    Card *card = card_at(duel, task->self);
    const bool is_stuck = card_is_in_play(card) || card->zone == ZONE_PLAYING ||
                          (card_takes_slot(card) && !zone_free_slots(duel, task->seat));
    if (!duel_seat_is_in_play(duel, task->seat) || card->zone == ZONE_SEAT || (!task->begun && is_stuck)) return;
    CardTask again = *task;
    again.begun = true;
    if (--again.repeats > 0) queue_push_front(duel, QUEUE_REST, &again);
    TriggerContext context = play_context(card->id, 0, 0, NUM_ONE);
    context.player = seat_id(task->seat);
    duel->x = 0;
    if (task->begun) {
        finish_playing_card(duel, card, &context, STAYS_PUT);
        return;
    }
    zone_move(duel, card, task->seat, ZONE_PLAYING, 0);
    const int32_t slot = card_takes_slot(card) ? lowest_slot(zone_free_slots(duel, task->seat)) : 0;
    if (may_be_interrupted(duel))
        offer_to_interrupt(duel, card, &context, slot);
    else
        finish_playing_card(duel, card, &context, slot);
}

void card_commit_play(State *state, const Command *command) {
    Duel *duel = duel_of(state);
    Card *card = card_at(duel, command->entity);
    if (duel_rules(duel)->phases.count) duel->phase = (uint8_t)int_max(phase_for_card(duel, PHASE_PLAY, card), 0);
    const int32_t slot = card_takes_slot(card) ? slot_of(duel, command) : 0;
    const int32_t price = card_mana_price(duel, card);
    assert(price <= duel->seats[card->seat].mana);
    if (card->flags & HAS_OTHER_COSTS)
        pay_whole_price(duel, card);
    else
        duel->seats[card->seat].mana -= price;
    duel->x = price;
    const TriggerContext context = play_context(card->id, command->target, NUM(price), NUM_ONE);
    if (may_be_interrupted(duel))
        offer_to_interrupt(duel, card, &context, slot);
    else if (spell_resolves_at_once(duel, card))
        resolve_spell_at_once(duel, card, &context);
    else
        finish_playing_card(duel, card, &context, slot);
    duel_resolve(duel);
}

static OUT_OF_LINE bool is_free_with_no_decision(Duel *duel, const Card *card) {
    if (!template_is_free_spell(card->template)) return false;
    HeldAbilities list;
    card_list_abilities(duel, card, BIT(CARD_TRIGGER_PLAY), &list);
    for (uint32_t i = 0; i < list.count; i++)
        if (ability_needs_decision(list.items[i].ability)) return false;
    return true;
}

// The phase in which `play_all` would play a card, or NO_PHASE.
static ALWAYS_INLINE int32_t phase_of_free_play(Duel *duel, const Card *card) {
    const int32_t phase = card->cost ? NO_PHASE : phase_for_card(duel, PHASE_PLAY, card);
    if (phase == NO_PHASE || ((card->flags & IS_FREE_SPELL) && !duel_state(duel)->plain)) return phase;
    return is_free_with_no_decision(duel, card) ? phase : NO_PHASE;
}

bool play_all_takes(Duel *duel, const Card *card) {
    return phase_of_free_play(duel, card) != NO_PHASE;
}

// Of those that were in the hand at that place in the order of play, the first of the earliest phase; or 0.
static Id next_to_play_freely(Duel *duel, int32_t last_order) {
    Id next = 0;
    int32_t earliest = PHASE_LIMIT;
    EACH_CARD(card, duel, duel->active, ZONE_HAND) {
        if (card->order > last_order) break;
        const int32_t phase = phase_of_free_play(duel, card);
        if (phase == duel->phase) return card->id;
        if (phase == NO_PHASE || phase >= earliest) continue;
        earliest = phase;
        next = card->id;
    }
    return next;
}

Word card_check_play_all(State *state, const Command *command, JsonWriter *detail) {
    (void)detail;
    Duel *duel = duel_of(state);
    const Word reason = command_turn_refusal(duel, command);
    if (reason) return reason;
    return duel_rules(duel)->play_all && next_to_play_freely(duel, duel->last_order) ? 0 : REASON_NOT_AVAILABLE;
}

// It stops at a choice, and leaves the cards that are drawn on the way.
void card_commit_play_all(State *state, const Command *command) {
    Duel *duel = duel_of(state);
    const int32_t last_order = duel->last_order;
    Command play = {.kind = CARD_COMMAND_PLAY, .flags = SAND_HAS_SEAT, .seat = command->seat};
    for (const int64_t turn = state->time; state->time == turn && !duel_is_over(duel) && !duel_is_pending(duel);) {
        play.entity = next_to_play_freely(duel, last_order);
        if (!play.entity) return;
        card_commit_play(state, &play);
    }
}
