// Small random changes to a build order.
#ifndef SAND_LAB_SEARCH_REAL_TIME_ORDERS_MUTATION_H
#define SAND_LAB_SEARCH_REAL_TIME_ORDERS_MUTATION_H
#include "base/random.h"
#include "lab/search/real_time/orders/build_order.h"

// It may leave the order as it was, or with steps that the rules will refuse.
void order_mutate(BuildOrder *order, const Catalogue *catalogue, const OfferSet *excluded, RandomStream *random);

#endif
