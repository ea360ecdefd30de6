// How the lab's experiments change a card game.
#include "ability/run/status.h"
#include "lab/search/turns/hooks.h"
#include "rulesets/cards/analysis/tally.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/zones.h"

#include <math.h>

enum { STARTING_DECK_KINDS = 5 }; // at most, in a deck-builder

static bool seat_has_cards(const SeatSetup *setup) {
    return setup->deck ? setup->deck->size > 0 : setup->hand.count || setup->pile.count;
}

bool seat_is_in_first_team(const CardLevel *level, int32_t seat) {
    EACH(const TeamSeats, team, level->teams) {
        SeatMask members = 0;
        EACH(const int32_t, member, *team) members |= seat_bit(*member);
        if (members & seat_bit(0)) return members & seat_bit(seat);
    }
    return seat == 0;
}

// An enemy with no cards to play does only what its abilities and its board do.
static bool cards_face_content(const Definition *definition) {
    const CardLevel *level = (const CardLevel *)definition;
    bool has_enemy = false;
    for (int32_t seat = 0; seat < level->seat_count; seat++) {
        if (seat_is_in_first_team(level, seat)) continue;
        if (seat_has_cards(&level->setups[seat])) return false;
        has_enemy = true;
    }
    return has_enemy && seat_has_cards(&level->setups[0]);
}

static void scale_enemy_cards(State *state, Id first, double factor) {
    Duel *duel = duel_of(state);
    for (Id id = first; id <= duel->cards.count; id++) {
        Card *card = card_at(duel, id);
        if (!card_is_present(card) || !duel_are_enemies(duel, 0, card->seat) || card_health(card) <= 0) continue;
        const int32_t health = amount_clamp(llround(fmax(card_health(card) * factor, 1)));
        card->health_bonus = amount_clamp((int64_t)card->health_bonus + health - card_health(card));
        card_refresh(duel, card);
    }
}

static void heal_enemy_seats(State *state, int32_t seat) {
    Duel *duel = duel_of(state);
    EACH_SEAT(enemy, seats_against(&state->seats, seat)) {
        const SeatSetup *setup = &duel_level(duel)->setups[enemy];
        Card *card = seat_card(duel, enemy);
        card->damage = (int32_t)int_min(card->damage, setup->template.health - setup->health);
    }
}

static void erase_cards(State *state, Word template) {
    static const CardTemplate blank = {.type = TYPE_SPELL, .cost = {AMOUNT_LIMIT}, .flags = IS_MAGIC};
    Duel *duel = duel_of(state);
    for (uint32_t link = 1; link <= duel->base.attachments.count; link++) {
        const Attachment *entry = attachment_at(state, link);
        const Card *giver = entry->status ? card_find(duel, entry->source) : NULL;
        if (giver && giver->name == template && giver->zone != ZONE_SEAT) status_detach(state, link);
    }
    for (Id id = 1; id <= duel->cards.count; id++) {
        Card *card = card_at(duel, id);
        if (card->name != template || card->zone == ZONE_SEAT) continue;
        if (card_is_in_play(card) || card->zone == ZONE_SECRETS) zone_move(duel, card, card->seat, ZONE_DISCARD, 0);
        card_reset(duel, card, &blank);
    }
    duel->listeners_stale = duel->layout_changed = true;
    auras_refresh(duel);
    duel_resolve(duel);
}

static bool card_is_dealt(const Definition *level, int32_t seat, Word piece) {
    const Deck *deck = ((const CardLevel *)level)->setups[seat].deck;
    if (!deck) return false;
    EACH(const DeckEntry, entry, deck->cards) {
        if (entry->template->definition.word == piece && entry->copies) return true;
    }
    EACH(const CardTemplate *const, template, deck->pool) {
        if ((*template)->definition.word == piece && deck->random) return true;
    }
    return false;
}

static bool is_unplayed_card_of(const Card *card, int32_t seat) {
    return card->seat == seat && (card->zone == ZONE_HAND || card->zone == ZONE_DECK);
}

// Ids were given in a shuffled order, so the next card that qualifies is as good as one drawn at random.
static const CardTemplate *stand_in_for(const Duel *duel, const Card *card, WordList wanted, WordList withheld) {
    for (uint32_t step = 1; step < duel->cards.count; step++) {
        const Card *other = &duel->cards.items[(card->id - 1 + step) % duel->cards.count];
        if (is_unplayed_card_of(other, card->seat) && !word_list_has(withheld, other->name) &&
            !word_list_has(wanted, other->name))
            return other->template;
    }
    return card->template;
}

// It changes places with a copy, if the seat has one.
static void bring_to_front(Duel *duel, Card *place, Word piece) {
    const CardTemplate *displaced = place->template;
    card_reset(duel, place, section_find(&duel_game(duel)->templates, piece));
    EACH(Card, copy, duel->cards) {
        if (copy == place || copy->name != piece || !is_unplayed_card_of(copy, place->seat)) continue;
        card_reset(duel, copy, displaced);
        return;
    }
}

static void stack_card_deck(State *state, int32_t seat, WordList wanted, WordList withheld) {
    Duel *duel = duel_of(state);
    EACH(Card, card, duel->cards) {
        if (is_unplayed_card_of(card, seat) && word_list_has(withheld, card->name))
            card_reset(duel, card, stand_in_for(duel, card, wanted, withheld));
    }
    uint32_t placed = 0;
    static const CardZone zones[] = {ZONE_HAND, ZONE_DECK};
    for (size_t zone = 0; zone < COUNT_OF(zones); zone++) {
        EACH_CARD(card, duel, seat, zones[zone]) {
            if (placed == wanted.count) break;
            if (card->name != wanted.items[placed]) bring_to_front(duel, card, wanted.items[placed]);
            placed++;
        }
    }
    duel->listeners_stale = duel->layout_changed = true;
    auras_refresh(duel);
}

static bool card_is_on_sale(State *state, Word piece) {
    Duel *duel = duel_of(state);
    for (uint32_t zones = duel_game(duel)->sale_zones | BIT(ZONE_MARKET); zones; zones &= zones - 1) {
        EACH_CARD(card, duel, 0, (CardZone)int_lowest_bit(zones))
            if (card->name == piece) return true;
    }
    return false;
}

static bool card_is_blank(const Game *game, Word piece) {
    const CardTemplate *template = section_find(&((const CardGame *)game)->templates, piece);
    return template && template->type == TYPE_SPELL && !template->abilities.count && !template->statuses.count;
}

static bool card_is_money(const Game *game, Word piece, MoneyCard *out) {
    const CardTemplate *template = section_find(&((const CardGame *)game)->templates, piece);
    if (!template || template->type != TYPE_SPELL || template->abilities.count != 1) return false;
    const Ability *ability = template->abilities.items[0];
    if (template->statuses.count || ability_trigger(ability) != CARD_TRIGGER_PLAY || ability->then.count) return false;
    if (!expression_is_one(&ability->repeat)) return false;
    if (ability->effects.count != 1 || !phrase_is(ability->effects.items, "gain")) return false;
    const Cost *gain = ability->effects.items[0].argument;
    if (gain->others.count + (gain->amount.phrase.term || gain->amount.constant) != 1) return false;
    const StatChange *other = gain->others.count ? gain->others.items : NULL;
    const Expression *amount = other ? &other->amount : &gain->amount;
    const uint32_t resource = other ? other->name.resource->index : 0;
    *out = (MoneyCard){resource, amount->constant, fixed_price(&template->price).amounts[resource]};
    return !amount->phrase.term;
}

static bool card_is_in_starting_decks(const Game *game, const Definition *definition, Word piece) {
    const CardLevel *level = (const CardLevel *)definition;
    for (int32_t seat = 0; seat < level->seat_count; seat++) {
        const SeatSetup *setup = &level->setups[seat];
        if (seat && !seat_has_cards(setup)) continue;
        if (!card_is_dealt(definition, seat, piece)) return false;
        if (setup->deck->random || setup->deck->cards.count > STARTING_DECK_KINDS) return false;
    }
    return ((const CardGame *)game)->rules.empty_deck == EMPTY_RESHUFFLE;
}

const TurnHooks cards_turn_hooks = {
    .command_cost = 10,
    .has_hands = true,
    .gain_events = UINT64_C(1) << CARD_EVENT_CREATED | UINT64_C(1) << CARD_EVENT_SENT,
    .faces_content = cards_face_content,
    .scale_enemies = scale_enemy_cards,
    .heal_enemies = heal_enemy_seats,
    .erase = erase_cards,
    .is_dealt = card_is_dealt,
    .stack_deck = stack_card_deck,
    .is_on_sale = card_is_on_sale,
    .is_blank = card_is_blank,
    .is_money = card_is_money,
    .is_in_starting_decks = card_is_in_starting_decks,
};
