// The pieces and places that one real-time level offers, numbered for the search.
#ifndef SAND_LAB_SEARCH_REAL_TIME_ORDERS_CATALOGUE_H
#define SAND_LAB_SEARCH_REAL_TIME_ORDERS_CATALOGUE_H
#include "lab/offers.h"

// A level with more pieces is searched with the first of them, which are those of the lowest tiers.
enum { CATALOGUE_LIMIT = 255, NO_OFFER = CATALOGUE_LIMIT, CHAIN_LIMIT = 12, NEAR_PLACE_LIMIT = 9 };

typedef uint8_t OfferNumber;

typedef struct OfferSet {
    uint64_t bits[(CATALOGUE_LIMIT + 63) / 64];
} OfferSet;

static inline bool offer_set_has(const OfferSet *set, OfferNumber offer) {
    return (set->bits[offer / 64] >> offer % 64) & 1;
}

static inline void offer_set_put(OfferSet *set, OfferNumber offer, bool has) {
    set->bits[offer / 64] = (set->bits[offer / 64] & ~(UINT64_C(1) << offer % 64)) | (uint64_t)has << offer % 64;
}

typedef struct Catalogue {
    const Game *game;
    const OfferRules *rules;
    PieceOffers offers;
    LIST(PieceOffer) surplus;             // those past the limit, which have no number
    PlaceOffers places;                   // a place's number is its index plus one
    OfferNumber parents[CATALOGUE_LIMIT]; // or NO_OFFER
    uint32_t line_count;                  // of things to build
} Catalogue;

#define EACH_OFFER(offer, catalogue) \
    for (OfferNumber offer = 0; (offer) < (OfferNumber)(catalogue)->offers.count; (offer)++)

// Some offers in order.
typedef struct OfferList {
    uint32_t count;
    OfferNumber items[CATALOGUE_LIMIT];
} OfferList;

bool catalogue_open(Catalogue *catalogue, const Game *game, const Definition *level); // false without memory
void catalogue_close(Catalogue *catalogue);

static inline OfferKind offer_kind(const Catalogue *catalogue, OfferNumber offer) {
    return catalogue->offers.items[offer].kind;
}

static inline bool offer_is_bought(const Catalogue *catalogue, OfferNumber offer) {
    return offer_kind(catalogue, offer) <= OFFER_RANK;
}

// False for one that stands for a command alone, as calling a wave does.
static inline bool offer_is_piece(const Catalogue *catalogue, OfferNumber offer) {
    return catalogue->offers.items[offer].piece >= FIRST_CONTENT_WORD;
}

const char *offer_id(const Catalogue *catalogue, OfferNumber offer);
OfferNumber offer_line(const Catalogue *catalogue, OfferNumber offer);   // the first of its parents, or itself
OfferList offer_chain(const Catalogue *catalogue, OfferNumber offer);    // the purchases that lead to it, and itself
bool offer_is_past_chain(const Catalogue *catalogue, OfferNumber offer); // its chain is cut short before it
bool offer_is_last_tier(const Catalogue *catalogue, OfferNumber offer);  // it is bought, and leads to no purchase
bool offer_needs(const Catalogue *catalogue, OfferNumber offer, const OfferSet *others); // it or a parent is one

OfferNumber catalogue_offer_of(const Catalogue *catalogue, Word kind, Word piece); // a kind of 0 is any; or NO_OFFER
OfferNumber catalogue_offer_under(const Catalogue *catalogue, Word parent, Word piece); // or NO_OFFER
uint32_t catalogue_place_of(const Catalogue *catalogue, const Command *command);        // 0 if it names none
// Fills in as many as there are of the `count` places nearest to that one, which is the first. Returns how many.
uint32_t catalogue_places_near(const Catalogue *catalogue, uint32_t place, uint32_t count,
                               uint32_t out[NEAR_PLACE_LIMIT]);

#endif
