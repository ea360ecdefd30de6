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

// A zone mostly keeps the order of its list, so the search goes on from where the last one ended, and wraps around.
static bool runs_hold(const Duel *duel, CardZone zone, Word name, uint32_t *near) {
    const SupplyIndex *supply = &duel->supply;
    uint32_t place = *near;
    for (uint32_t left = supply->runs.count; left; left--, place = place + 1 < supply->runs.count ? place + 1 : 0) {
        const CardRun *run = &supply->runs.items[place];
        if (run->name != name || card_at(duel, run->first)->zone != zone) continue;
        *near = place;
        return true;
    }
    return false;
}

// The runs must be up to date.
static int32_t count_empty_piles(const Duel *duel) {
    int32_t empty = 0;
    EACH(const StartingPiles, piles, duel_level(duel)->piles) {
        if (!(duel_game(duel)->supply_zones & BIT(piles->zone))) continue;
        const CardTemplate *previous = NULL; // a list names a card once for each copy
        uint32_t near = 0;
        EACH(const DeckEntry, entry, piles->cards) {
            if (entry->template != previous && entry->copies)
                empty += !runs_hold(duel, piles->zone, entry->template->definition.word, &near);
            previous = entry->template;
        }
    }
    return empty;
}

int32_t supply_empty_piles(Duel *duel) {
    SupplyIndex *supply = &duel->supply;
    if (supply->has_empty_piles && !duel_state(duel)->plain) return supply->empty_piles;
    supply_index(duel);
    supply->empty_piles = count_empty_piles(duel);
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
    assert(!supply->has_empty_piles || (supply->has_runs && supply->empty_piles == count_empty_piles(duel)));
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
