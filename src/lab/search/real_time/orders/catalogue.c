// Asks the ruleset what a level offers.
#include "lab/search/real_time/orders/catalogue.h"

#include "lab/analysis.h"
#include "space/point.h"

#include <assert.h>

#define PLACE_FLAGS (SAND_HAS_INDEX | SAND_HAS_CELL | SAND_HAS_POINT)

bool catalogue_open(Catalogue *catalogue, const Game *game, const Definition *level) {
    *catalogue = (Catalogue){game, analysis_of(game->ruleset)->offers};
    assert(catalogue->rules);
    if (!catalogue->rules->list_pieces(game, level, &catalogue->offers) ||
        !catalogue->rules->list_places(game, level, &catalogue->places))
        return false;
    if (catalogue->offers.count > CATALOGUE_LIMIT) {
        catalogue->surplus.items = catalogue->offers.items + CATALOGUE_LIMIT;
        catalogue->surplus.count = catalogue->offers.count - CATALOGUE_LIMIT;
        catalogue->offers.count = CATALOGUE_LIMIT;
    }
    EACH_OFFER(offer, catalogue) {
        const Word parent = catalogue->offers.items[offer].parent;
        catalogue->parents[offer] = parent ? catalogue_offer_of(catalogue, 0, parent) : NO_OFFER;
        assert(!parent || catalogue->parents[offer] < offer);
        catalogue->line_count += offer_kind(catalogue, offer) == OFFER_BUILD;
    }
    return true;
}

void catalogue_close(Catalogue *catalogue) {
    array_free(NULL, &catalogue->offers.raw);
    array_free(NULL, &catalogue->places.raw);
}

const char *offer_id(const Catalogue *catalogue, OfferNumber offer) {
    return words_text(&catalogue->game->words, catalogue->offers.items[offer].piece);
}

OfferNumber offer_line(const Catalogue *catalogue, OfferNumber offer) {
    while (catalogue->parents[offer] != NO_OFFER) offer = catalogue->parents[offer];
    return offer;
}

// A chain that is too long is cut short at its far end.
OfferList offer_chain(const Catalogue *catalogue, OfferNumber offer) {
    OfferList chain = {0};
    if (catalogue->parents[offer] != NO_OFFER) chain = offer_chain(catalogue, catalogue->parents[offer]);
    const uint32_t times = offer_is_bought(catalogue, offer) ? catalogue->offers.items[offer].ranks : 0;
    for (uint32_t time = 0; time < times && chain.count < CHAIN_LIMIT; time++) chain.items[chain.count++] = offer;
    return chain;
}

bool offer_is_past_chain(const Catalogue *catalogue, OfferNumber offer) {
    const OfferList chain = offer_chain(catalogue, offer);
    return offer_is_bought(catalogue, offer) && chain.count == CHAIN_LIMIT && chain.items[CHAIN_LIMIT - 1] != offer;
}

bool offer_is_last_tier(const Catalogue *catalogue, OfferNumber offer) {
    EACH_OFFER(other, catalogue) {
        if (catalogue->parents[other] == offer && offer_is_bought(catalogue, other)) return false;
    }
    return offer_is_bought(catalogue, offer);
}

// One piece may be offered in two ways, as a tower that can be both built and upgraded to.
bool offer_needs(const Catalogue *catalogue, OfferNumber offer, const OfferSet *others) {
    for (; offer != NO_OFFER; offer = catalogue->parents[offer]) {
        const OfferNumber first = catalogue_offer_of(catalogue, 0, catalogue->offers.items[offer].piece);
        if (offer_set_has(others, offer) || offer_set_has(others, first)) return true;
    }
    return false;
}

OfferNumber catalogue_offer_of(const Catalogue *catalogue, Word kind, Word piece) {
    EACH_OFFER(offer, catalogue) {
        const PieceOffer *listed = &catalogue->offers.items[offer];
        if (listed->piece == piece && (!kind || listed->command.kind == kind)) return offer;
    }
    return NO_OFFER;
}

OfferNumber catalogue_offer_under(const Catalogue *catalogue, Word parent, Word piece) {
    EACH_OFFER(offer, catalogue) {
        const PieceOffer *listed = &catalogue->offers.items[offer];
        if (listed->piece == piece && listed->parent == parent) return offer;
    }
    return NO_OFFER;
}

uint32_t catalogue_place_of(const Catalogue *catalogue, const Command *command) {
    for (uint32_t index = 0; index < catalogue->places.count; index++) {
        const Command *place = &catalogue->places.items[index].command;
        if (place->flags == (command->flags & PLACE_FLAGS) && place->index == command->index &&
            place->column == command->column && place->row == command->row && place->x == command->x &&
            place->y == command->y)
            return index + 1;
    }
    return 0;
}

uint32_t catalogue_places_near(const Catalogue *catalogue, uint32_t place, uint32_t count,
                               uint32_t out[NEAR_PLACE_LIMIT]) {
    assert(count >= 1 && count <= NEAR_PLACE_LIMIT);
    const PlaceOffer *places = catalogue->places.items;
    Num distances[NEAR_PLACE_LIMIT];
    uint32_t found = 0;
    for (uint32_t other = 1; other <= catalogue->places.count; other++) {
        const Num distance = other == place ? -1 : point_distance(places[place - 1].at, places[other - 1].at);
        if (found == count && distance >= distances[found - 1]) continue;
        uint32_t rank = found < count ? found++ : found - 1;
        for (; rank && distances[rank - 1] > distance; rank--) {
            out[rank] = out[rank - 1];
            distances[rank] = distances[rank - 1];
        }
        out[rank] = other;
        distances[rank] = distance;
    }
    return found;
}
