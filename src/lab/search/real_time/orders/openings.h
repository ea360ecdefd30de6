// The simple shapes from which a search begins.
#ifndef SAND_LAB_SEARCH_REAL_TIME_ORDERS_OPENINGS_H
#define SAND_LAB_SEARCH_REAL_TIME_ORDERS_OPENINGS_H
#include "lab/search/real_time/orders/build_order.h"

typedef struct Opening {
    BuildOrder order;
    OfferNumber featured; // what it tries out, or NO_OFFER
} Opening;

typedef ARRAY(Opening) Openings;

// What is known of the level before the search.
typedef struct OpeningPlan {
    const Catalogue *catalogue;
    OfferSet excluded; // no opening uses these
    OfferSet shunned;  // what the bot is better off not buying of its own accord
    OfferNumber guard; // a line that holds the first waves while something else is bought, or NO_OFFER
    BuildOrder usual;  // what the bot bought in one game
    uint32_t most;     // the plainest shapes come first, and each is tried with every piece before the next
} OpeningPlan;

bool openings_list(const OpeningPlan *plan, Openings *out); // false without memory

#endif
