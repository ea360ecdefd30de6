// Makes the index of the supply, and keeps it as cards are taken.
#include "rulesets/cards/rules/supply.h"

void supply_find_runs(Duel *duel) {
    State *state = duel_state(duel);
    SupplyIndex *supply = &duel->supply;
    supply->runs.count = 0;
    supply->has_runs = true;
    for (uint32_t zones = duel_game(duel)->supply_zones; zones; zones &= zones - 1) {
        const Card *card = card_if_any(duel, pile_of(duel, 0, (CardZone)int_lowest_bit(zones))->first);
        while (card) {
            CardRun *run = STATE_PUSH(state, supply->runs);
            if (!run) return;
            const Card *first = card;
            uint32_t count = 0;
            do {
                count++;
                card = card_if_any(duel, card->next);
            } while (card && cards_are_one_pile(card, first) && !state->plain);
            *run = (CardRun){first->id, count, first->name};
        }
    }
}

// A zone mostly keeps the order of its list, so the search goes on from `near` and only then tries those before.
static const Card *find_in_shared_zone(const Duel *duel, CardZone zone, const Card *near,
                                       const CardTemplate *template) {
    for (const Card *card = near; card; card = card_if_any(duel, card->next))
        if (card->template == template) return card;
    EACH_CARD(card, duel, 0, zone) {
        if (card == near) break;
        if (card->template == template) return card;
    }
    return NULL;
}

int32_t piles_count_empty(const Duel *duel) {
    int32_t empty = 0;
    EACH(const StartingPiles, piles, duel_level(duel)->piles) {
        const DeclaredZone *zone = declared_zone(duel_game(duel), piles->zone);
        if (zone && (!zone->shared || zone->seen_by != SEEN_BY_ALL)) continue;
        const CardTemplate *previous = NULL; // a list names a card once for each copy
        const Card *near = NULL;
        EACH(const DeckEntry, entry, piles->cards) {
            if (entry->template != previous && entry->copies) {
                const Card *found = find_in_shared_zone(duel, piles->zone, near, entry->template);
                empty += !found;
                if (found) near = found;
            }
            previous = entry->template;
        }
    }
    return empty;
}

int32_t supply_empty_piles(Duel *duel) {
    SupplyIndex *supply = &duel->supply;
    if (supply->has_empty_piles && !duel_state(duel)->plain) return supply->empty_piles;
    supply_index(duel); // the runs tell whether a card that leaves was the last of its pile
    supply->empty_piles = piles_count_empty(duel);
    supply->has_empty_piles = true;
    return supply->empty_piles;
}

void supply_note_leaving(Duel *duel, const Card *card) {
    SupplyIndex *supply = &duel->supply;
    if (!supply->has_runs) return;
    EACH(CardRun, run, supply->runs) {
        if (run->first != card->id) continue;
        run->first = card->next;
        if (--run->count) return;
        array_remove(&supply->runs.raw, sizeof *run, (uint32_t)(run - supply->runs.items));
        supply->has_empty_piles = false;
        return;
    }
    supply_forget(duel);
}

#ifndef NDEBUG

void supply_validate(const Duel *duel) {
    const SupplyIndex *supply = &duel->supply;
    assert(!supply->has_empty_piles || (supply->has_runs && supply->empty_piles == piles_count_empty(duel)));
    if (!supply->has_runs) return;
    uint32_t runs = 0, left = 0;
    for (uint32_t zones = duel_game(duel)->supply_zones; zones; zones &= zones - 1) {
        EACH_CARD(card, duel, 0, (CardZone)int_lowest_bit(zones)) {
            if (left) {
                assert(cards_are_one_pile(card, card_at(duel, card->previous)));
            } else {
                assert(runs < supply->runs.count && supply->runs.items[runs].first == card->id);
                assert(supply->runs.items[runs].name == card->name);
                left = supply->runs.items[runs++].count;
            }
            left--;
        }
        assert(!left);
    }
    assert(runs == supply->runs.count);
}

#endif
