// Activated abilities and seats' own actions, with costs in any resources and counters.
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/commands.h"
#include "rulesets/cards/rules/play.h"

void activation_list(Duel *duel, const Card *card, HeldAbilities *out) {
    if (card->flags & KEYWORD_SILENCED)
        card_list_own_abilities(duel, card, BIT(TRIGGER_ACTIVATE), out);
    else
        card_list_abilities(duel, card, BIT(TRIGGER_ACTIVATE), out);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < out->count; i++)
        if (card_listens_for(card, out->items[i].ability)) out->items[kept++] = out->items[i];
    out->count = kept;
}

Word activation_check_cost(Firing *firing, JsonWriter *detail) {
    const Cost *cost = &card_ability(firing->ability)->payment;
    if (!cost_is_given(cost) && !detail) return 0;
    const Price price = cost_price(firing, cost);
    const Word reason = cost_check(firing, cost, &price, detail);
    // In a game that declares no resources, this one reason stands for any cost.
    return reason && !model_game(firing->state->game)->resources.count ? CARD_REASON_INSUFFICIENT_MANA : reason;
}

Word activation_refusal(Duel *duel, const Card *card, const HeldAbilities *list, uint32_t index, bool for_bot) {
    Firing firing = card_held_firing(duel, card, list, index);
    firing.for_bot = for_bot;
    const Word reason = activation_check_cost(&firing, NULL);
    if (reason) return reason;
    if (card_ability(firing.ability)->exhaust && card_is_exhausted(card)) return CARD_REASON_EXHAUSTED;
    if (card->flags & (KEYWORD_PARALYSED | KEYWORD_SILENCED)) return REASON_NOT_AVAILABLE;
    return ability_allowed(&firing) ? 0 : REASON_NOT_AVAILABLE;
}

bool activation_accepts(Duel *duel, const Card *card, const HeldAbility *held, Id target) {
    TargetRequirement requirement;
    requirement_of_use(card, held, false, &requirement);
    if (!requirement.wanted) return !target;
    return card_is_present(card_find(duel, target)) && requirement_accepts(duel, &requirement, card_at(duel, target));
}

static int32_t find_by_id(const HeldAbilities *list, Word id) {
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i].ability->id == id) return (int32_t)i;
    return NO_ABILITY;
}

Command activation_command(const Card *card, const HeldAbilities *list, uint32_t index) {
    Command command = {.kind = CARD_COMMAND_USE, .flags = SAND_HAS_SEAT, .seat = card->seat, .entity = card->id};
    const Word id = list->items[index].ability->id;
    if (id && find_by_id(list, id) == (int32_t)index) {
        command.name = id;
    } else if (list->count > 1) {
        command.flags |= SAND_HAS_INDEX;
        command.index = (int32_t)index;
    }
    return command;
}

int32_t activation_find(const HeldAbilities *list, const Command *command) {
    if (command->name && !(command->flags & SAND_HAS_INDEX)) return find_by_id(list, command->name);
    const uint32_t index = command->flags & SAND_HAS_INDEX ? (uint32_t)command->index : 0;
    if (index >= list->count || (command->name && list->items[index].ability->id != command->name)) return NO_ABILITY;
    return (int32_t)index;
}

static Card *user_of(const Duel *duel, const Command *command) {
    if (!command->entity) return seat_card(duel, command->seat);
    return command_entity(duel, command, ZONES_IN_PLAY | duel_game(duel)->using_zones);
}

Word card_check_use(State *state, const Command *command, JsonWriter *detail) {
    Duel *duel = duel_of(state);
    Word reason = command_turn_refusal(duel, command);
    if (reason) return reason;
    const Card *card = user_of(duel, command);
    if (!card) return REASON_UNKNOWN_ENTITY;
    HeldAbilities list;
    activation_list(duel, card, &list);
    const int32_t index = activation_find(&list, command);
    if (index == NO_ABILITY) return card_is_in_play(card) || list.count ? REASON_NOT_AVAILABLE : REASON_UNKNOWN_ENTITY;
    if (detail) {
        Firing firing = card_held_firing(duel, card, &list, (uint32_t)index);
        activation_check_cost(&firing, detail);
    }
    reason = activation_refusal(duel, card, &list, (uint32_t)index, false);
    if (reason) return reason;
    return activation_accepts(duel, card, &list.items[index], command->target) ? 0 : REASON_INVALID_TARGET;
}

void card_commit_use(State *state, const Command *command) {
    Duel *duel = duel_of(state);
    phase_enter(duel, command);
    Card *card = user_of(duel, command);
    HeldAbilities list;
    activation_list(duel, card, &list);
    const uint32_t index = (uint32_t)activation_find(&list, command);
    Firing firing = card_held_firing(duel, card, &list, index);
    const TriggerContext context = {.triggerer = card->id, .other = command->target, .chosen = command->target};
    const CardTask task = trigger_task(card, &list.items[index], &context);
    task_queue_if_allowed(duel, &task, firing.rank);
    const int32_t mana = duel->seats[card->seat].mana;
    const Cost *cost = &card_ability(task.ability)->payment;
    const Price price = cost_price(&firing, cost);
    cost_pay(&firing, cost, &price);
    duel->x = mana - duel->seats[card->seat].mana;
    if (card_ability(task.ability)->exhaust) card->conditions |= CARD_EXHAUSTED;
    duel_emit_named(duel, CARD_EVENT_USED, card->id, command->target, task.ability->id);
    duel_resolve(duel);
}
