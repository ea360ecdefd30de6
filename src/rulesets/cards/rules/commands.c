// The simpler commands, and what names mean in them.
#include "rulesets/cards/rules/commands.h"

#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/combat.h"
#include "rulesets/cards/rules/play.h"
#include "rulesets/cards/rules/turn.h"

Word card_check_attack(State *state, const Command *command, JsonWriter *detail) {
    (void)detail;
    const Duel *duel = duel_of(state);
    Word reason = command_turn_refusal(duel, command);
    if (reason) return reason;
    const Card *attacker = command_entity(duel, command, attacking_zones(duel));
    if (!attacker) return REASON_UNKNOWN_ENTITY;
    reason = combat_refusal(attacker);
    if (reason) return reason;
    const Card *target = card_find(duel, command->target);
    if (!card_is_present(target) || !duel_are_enemies(duel, target->seat, attacker->seat)) return REASON_INVALID_TARGET;
    const DefendingSide defending = combat_defending_side(duel, target->seat);
    const AttackTargets reach = combat_targets(&defending, attacker);
    const bool reached = target->zone == ZONE_SEAT ? reach.seat : (reach.slots >> target->slot) & 1;
    return reached ? 0 : REASON_INVALID_TARGET;
}

void card_commit_attack(State *state, const Command *command) {
    phase_enter(duel_of(state), command);
    combat_declare(duel_of(state), command->entity, command->target, false);
    duel_resolve(duel_of(state));
}

Word command_move_refusal(const Duel *duel, const Card *card) {
    const CardMovement movement = duel_rules(duel)->movement;
    if (movement == MOVEMENT_NONE) return REASON_NOT_AVAILABLE;
    if (!zone_free_slots(duel, card->seat)) return CARD_REASON_BOARD_FULL;
    const Word reason = combat_refusal(card);
    if (reason) return reason;
    return card->conditions & CARD_MOVED ? REASON_NOT_AVAILABLE : 0;
}

static int32_t destination(const Duel *duel, const Command *command) {
    return command->flags & SAND_HAS_CELL ? zone_slot_at(duel_rules(duel), (Cell){command->column, command->row})
                                          : NO_SLOT;
}

Word card_check_move(State *state, const Command *command, JsonWriter *detail) {
    (void)detail;
    const Duel *duel = duel_of(state);
    Word reason = command_turn_refusal(duel, command);
    if (reason) return reason;
    const Card *card = command_entity(duel, command, BIT(ZONE_BOARD));
    if (!card) return REASON_UNKNOWN_ENTITY;
    reason = command_move_refusal(duel, card);
    if (reason) return reason;
    return zone_slot_is_free(duel, card->seat, destination(duel, command)) ? 0 : REASON_INVALID_TARGET;
}

void card_commit_move(State *state, const Command *command) {
    Duel *duel = duel_of(state);
    Card *card = card_at(duel, command->entity);
    phase_enter(duel, command);
    zone_change_slot(duel, card, destination(duel, command));
    card->conditions |= duel_rules(duel)->movement == MOVEMENT_EXHAUSTS ? CARD_EXHAUSTED : CARD_MOVED;
    duel_emit(duel, CARD_EVENT_MOVED, card->id, 0, 0);
    duel_resolve(duel);
}

Word card_check_mulligan(State *state, const Command *command, JsonWriter *detail) {
    (void)detail;
    const Duel *duel = duel_of(state);
    if (command->seat != duel_seat_to_act(duel)) return REASON_NOT_YOUR_TURN;
    if (!duel->mulligans) return duel_is_pending(duel) ? CARD_REASON_CHOICE_PENDING : REASON_NOT_AVAILABLE;
    if (!command->entity) return 0;
    const Card *card = command_entity(duel, command, BIT(ZONE_HAND));
    return card && !(card->conditions & CARD_RETURNING) ? 0 : REASON_UNKNOWN_ENTITY;
}

void card_commit_mulligan(State *state, const Command *command) {
    Duel *duel = duel_of(state);
    if (command->entity)
        card_at(duel, command->entity)->conditions |= CARD_RETURNING;
    else
        turn_settle_hand(duel, command->seat);
    duel_resolve(duel);
}

Word card_check_end_turn(State *state, const Command *command, JsonWriter *detail) {
    (void)detail;
    return command_turn_refusal(duel_of(state), command);
}

void card_commit_end_turn(State *state, const Command *command) {
    (void)command;
    turn_end(duel_of(state));
    duel_resolve(duel_of(state));
    duel_validate(duel_of(state));
}

Word card_check_concede(State *state, const Command *command, JsonWriter *detail) {
    (void)detail;
    return command->seat == duel_seat_to_act(duel_of(state)) ? 0 : REASON_NOT_YOUR_TURN;
}

void card_commit_concede(State *state, const Command *command) {
    duel_apply_verdict(duel_of(state), (Verdict){.losers = seat_bit(command->seat)});
    duel_resolve(duel_of(state));
}

static const Ability *level_ability(const Duel *duel, Word id) {
    EACH(const Ability *const, ability, duel_level(duel)->abilities)
        if (id && (*ability)->id == id && ability_trigger(*ability) != CARD_TRIGGER_ONGOING) return *ability;
    return NULL;
}

// It is the ability of the command's seat, whose turn it need not be.
Word card_check_trigger(State *state, const Command *command, JsonWriter *detail) {
    (void)detail;
    Duel *duel = duel_of(state);
    if (!duel_seat_is_in_play(duel, command->seat)) return REASON_NOT_YOUR_TURN;
    if (duel_is_pending(duel)) return CARD_REASON_CHOICE_PENDING;
    const Card *seat = seat_card(duel, command->seat);
    const HeldAbility held = {level_ability(duel, command->name), 0, seat->id};
    Firing firing = card_firing(duel, seat, held.ability);
    if (!held.ability || !ability_allowed(&firing)) return REASON_NOT_AVAILABLE;
    return activation_accepts(duel, seat, &held, command->target) ? 0 : REASON_INVALID_TARGET;
}

void card_commit_trigger(State *state, const Command *command) {
    Duel *duel = duel_of(state);
    const Card *seat = seat_card(duel, command->seat);
    const HeldAbility held = {level_ability(duel, command->name), 0, seat->id};
    const TriggerContext context = {.triggerer = seat->id, .other = command->target, .chosen = command->target};
    const CardTask task = trigger_task(seat, &held, &context);
    task_queue_if_allowed(duel, &task, 0);
    duel_resolve(duel);
}

static Id lowest_named(const Duel *duel, SeatMask seats, uint32_t zones, Word name) {
    EACH(const Card, card, duel->cards)
        if (card->name == name && (seats & BIT(card->seat)) && (zones & BIT(card->zone)) &&
            !(card->conditions & CARD_RETURNING))
            return card->id;
    return 0;
}

static Id find_entity(const Duel *duel, const Command *command, Word name) {
    const SeatMask own = seat_bit(command->seat);
    if (command->kind == CARD_COMMAND_PLAY || command->kind == CARD_COMMAND_MULLIGAN)
        return lowest_named(duel, own, BIT(ZONE_HAND), name);
    if (command->kind == CARD_COMMAND_BUY) return lowest_named(duel, EVERY_SEAT, duel_game(duel)->sale_zones, name);
    if (command->kind != CARD_COMMAND_USE) return lowest_named(duel, own, attacking_zones(duel), name);
    const Id in_play = lowest_named(duel, own, ZONES_IN_PLAY, name);
    return in_play ? in_play : lowest_named(duel, own, duel_game(duel)->using_zones, name);
}

Id cards_find_named(State *state, const Command *command, ArgumentType argument, Word name) {
    const Duel *duel = duel_of(state);
    if (!duel_seat_is_in_play(duel, command->seat)) return 0;
    if (argument == ARGUMENT_ENTITY) return find_entity(duel, command, name);
    if (command->kind == CARD_COMMAND_CHOOSE) return choice_find_named(duel, name);
    const bool is_attack = command->kind == CARD_COMMAND_ATTACK;
    const SeatMask seats = is_attack ? seats_against(duel_seats(duel), command->seat) : seats_in_play(duel_seats(duel));
    return lowest_named(duel, seats, BIT(ZONE_BOARD) | BIT(ZONE_SEAT), name);
}
