// Card battles in runs.
#include "rulesets/cards/carrier.h"

#include "ability/carrying.h"
#include "rulesets/cards/rules/card.h"

const Deck *card_seat_deck(const Duel *duel, int32_t seat, CarriedDeck *room) {
    const Loadout *loadout = duel->base.base.loadout;
    const Deck *own = duel_level(duel)->setups[seat].deck;
    if (!loadout || seat != 0) return own;
    uint32_t count = 0;
    EACH(const LoadoutMember, member, loadout->members) {
        const CardTemplate *template = (const CardTemplate *)member->template;
        if (count && room->entries[count - 1].template == template)
            room->entries[count - 1].copies++;
        else
            room->entries[count++] = (DeckEntry){template, 1};
    }
    room->deck = (Deck){own->definition, own->hero, .cards = {room->entries, count}, .size = loadout->members.count};
    return &room->deck;
}

void cards_carry_in(Duel *duel) {
    State *state = duel_state(duel);
    const Loadout *loadout = state->loadout;
    if (!loadout) return;
    Card *seat = seat_card(duel, 0);
    if (loadout->max_health) {
        seat->health_bonus = amount_of(loadout->max_health) - seat->template->health;
        seat->damage = 0;
        card_refresh(duel, seat);
        card_apply_health_loss(duel, seat);
        seat->damage = amount_of(loadout->max_health - loadout->health);
    }
    EACH(const Definition *const, relic, loadout->relics) card_attach_status(duel, seat, (const Status *)*relic);
    carry_relics_in(state, seat_id(0));
    carry_resources_in(state);
}

static void cards_carry_out(State *battle, Loadout *loadout) {
    if (loadout->max_health) loadout->health = NUM(card_health(seat_card(duel_of(battle), 0)));
}

static const char *card_member_fault(const Definition *template) {
    (void)template;
    return NULL;
}

static const char *card_level_fault(const Definition *definition) {
    const SeatSetup *seat = &((const CardLevel *)definition)->setups[0];
    return seat->deck && !seat->scripted ? NULL : "seat 0 must be a player with a deck, which the run's then replaces";
}

static void say_card_member(const Game *game, const Definition *definition, Buffer *out) {
    (void)game;
    const CardTemplate *template = (const CardTemplate *)definition;
    if (template->cost.mana == COST_X)
        buffer_print(out, "Costs X.");
    else
        buffer_printf(out, "Costs %d.", (int)template->cost.mana);
    if (template->type == TYPE_CHARACTER) buffer_printf(out, " %d/%d.", (int)template->attack, (int)template->health);
    if (*template->text) buffer_printf(out, " %s", template->text);
}

const Carrier cards_carrier = {
    .members = "deck",
    .has_health = true,
    .needs_members = true,
    .fewer_is_better = true,
    .relics_are_the_seats = true,
    .member_fault = card_member_fault,
    .level_fault = card_level_fault,
    .say_member = say_card_member,
    .carry_out = cards_carry_out,
};
