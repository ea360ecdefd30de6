// A real-time strategy in the form that the search changes: flat bytes, with pieces and places by number.
#ifndef SAND_LAB_SEARCH_REAL_TIME_ORDERS_BUILD_ORDER_H
#define SAND_LAB_SEARCH_REAL_TIME_ORDERS_BUILD_ORDER_H
#include "engine/packs/strategies.h"
#include "lab/search/real_time/orders/catalogue.h"

enum { BUILD_ORDER_LIMIT = 160, ANY_PLACE = 0 };

typedef enum OrderAction {
    ORDER_BUY,
    ORDER_DELAY,   // gives the order once, after its wait
    ORDER_REBUILD, // for ever: sells the piece, and buys it again
    ORDER_REPEAT,  // for ever: gives the order, or builds the piece, whenever it can
} OrderAction;

typedef struct OrderStep {
    uint8_t action;
    OfferNumber offer;
    uint16_t wait; // tenths of a second before it, or before each round of a loop
    uint32_t place;
} OrderStep;

// Steps past `count` are zero, so that equal orders have equal bytes.
typedef struct BuildOrder {
    OfferSet avoided;
    OfferSet excluded; // of those, the ones that no seat has
    uint64_t count;
    OrderStep steps[BUILD_ORDER_LIMIT];
} BuildOrder;

static inline bool order_step_loops(OrderStep step) {
    return step.action >= ORDER_REBUILD;
}

// What does not fit is left out.
void order_insert(BuildOrder *order, uint32_t at, OrderStep step);
uint32_t order_insert_chain(BuildOrder *order, const Catalogue *catalogue, uint32_t at, OfferNumber offer,
                            uint32_t place); // returns the index after it
void order_append_chains(BuildOrder *order, const Catalogue *catalogue, OfferNumber offer, uint32_t copies);
void order_remove(BuildOrder *order, uint32_t at);
void order_truncate(BuildOrder *order, uint32_t count);
// Takes out every step that needs one of these, and has every seat's bot avoid them too.
void order_exclude(BuildOrder *order, const Catalogue *catalogue, const OfferSet *excluded);
// Each tower of the line becomes the chain to `offer`, at the same place and time; or only the one at `place`.
void order_substitute(BuildOrder *order, const Catalogue *catalogue, OfferNumber line, OfferNumber offer,
                      uint32_t place);

// An order as a bot follows it. The strategy's step i is the order's. It points into itself, so do not move it.
typedef struct OrderStrategy {
    Strategy strategy;
    StrategyStep steps[BUILD_ORDER_LIMIT];
    StrategyStep looped[STRATEGY_LOOP_LIMIT][1 + CHAIN_LIMIT];
    Word avoided[CATALOGUE_LIMIT];
    Strategy of_partners; // for the other seats
    Word excluded[CATALOGUE_LIMIT];
} OrderStrategy;

void order_make_strategy(const BuildOrder *order, const Catalogue *catalogue, OrderStrategy *out);

#endif
