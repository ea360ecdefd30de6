// The changes that a player would try: buy something sooner, put it elsewhere, have another tower there, do without it.
#include "lab/search/real_time/orders/mutation.h"

enum { DRAW_ATTEMPTS = 40, MOST_INSERTED_COPIES = 3, TENTHS_IN_SHORT_WAIT = 5, LONGEST_WAIT_DOUBLINGS = 8 };

typedef struct Mutation {
    BuildOrder *order;
    const Catalogue *catalogue;
    const OfferSet *excluded;
    RandomStream *random;
} Mutation;

static uint32_t draw_below(const Mutation *mutation, uint64_t bound) {
    return random_below(random_next(mutation->random), (uint32_t)bound);
}

// Early steps matter most, so they are drawn more often.
static uint32_t draw_index(const Mutation *mutation, uint64_t bound) {
    const uint32_t first = draw_below(mutation, bound);
    return draw_below(mutation, 2) ? first : draw_below(mutation, first + 1);
}

// Half the time it is one that the order already has. NO_OFFER if there is nothing to buy.
static OfferNumber draw_purchase(const Mutation *mutation) {
    const Catalogue *catalogue = mutation->catalogue;
    const BuildOrder *order = mutation->order;
    for (int attempt = 0; attempt < DRAW_ATTEMPTS; attempt++) {
        const OfferNumber offer = order->count && draw_below(mutation, 2)
                                      ? order->steps[draw_below(mutation, order->count)].offer
                                      : (OfferNumber)draw_below(mutation, catalogue->offers.count);
        if (offer_is_bought(catalogue, offer) && !offer_needs(catalogue, offer, mutation->excluded)) return offer;
    }
    return NO_OFFER;
}

static bool place_is_used(const BuildOrder *order, uint32_t place) {
    for (uint32_t index = 0; index < order->count; index++)
        if (order->steps[index].place == place) return true;
    return false;
}

// One of the few places nearest to this one, or now and then any.
static uint32_t draw_place_near(const Mutation *mutation, uint32_t place) {
    const PlaceOffers *places = &mutation->catalogue->places;
    if (!draw_below(mutation, 4)) return 1 + draw_below(mutation, places->count);
    uint32_t nearest[NEAR_PLACE_LIMIT];
    const uint32_t count = catalogue_places_near(mutation->catalogue, place, NEAR_PLACE_LIMIT, nearest);
    return count > 1 ? nearest[1 + draw_index(mutation, count - 1)] : place;
}

static bool steps_depend(const Catalogue *catalogue, OrderStep earlier, OrderStep later) {
    if (earlier.place || later.place) return earlier.place == later.place;
    return catalogue->parents[later.offer] == earlier.offer;
}

static void move_step(const Mutation *mutation, uint32_t at) {
    OrderStep *steps = mutation->order->steps;
    const bool sooner = draw_below(mutation, 3) > 0;
    for (uint32_t left = 1 + draw_index(mutation, mutation->order->count); left; left--) {
        const uint32_t first = sooner ? at - 1 : at;
        if ((sooner && !at) || first + 1 >= mutation->order->count ||
            steps_depend(mutation->catalogue, steps[first], steps[first + 1]))
            return;
        const OrderStep moved = steps[first];
        steps[first] = steps[first + 1];
        steps[first + 1] = moved;
        at = sooner ? at - 1 : at + 1;
    }
}

// All of a tower's steps come together, at about the time of this one or sooner.
static void rush_tower(const Mutation *mutation, uint32_t at) {
    BuildOrder *order = mutation->order;
    const uint32_t place = order->steps[at].place;
    uint32_t to = draw_below(mutation, at + 1);
    for (uint32_t index = to; place && index < order->count; index++) {
        const OrderStep step = order->steps[index];
        if (step.place != place) continue;
        order_remove(order, index);
        order_insert(order, to++, step);
    }
}

static void move_tower(const Mutation *mutation, uint32_t at) {
    BuildOrder *order = mutation->order;
    const uint32_t from = order->steps[at].place, to = from ? draw_place_near(mutation, from) : ANY_PLACE;
    for (OrderStep *step = order->steps; from && step < order->steps + order->count; step++)
        step->place = step->place == from ? to : step->place == to ? from : step->place;
}

static void change_tower(const Mutation *mutation, uint32_t at) {
    const OrderStep step = mutation->order->steps[at];
    const OfferNumber offer = draw_purchase(mutation);
    if (offer == NO_OFFER) return;
    if (step.place) {
        order_substitute(mutation->order, mutation->catalogue, offer_line(mutation->catalogue, step.offer), offer,
                         step.place);
    } else {
        order_remove(mutation->order, at);
        order_insert_chain(mutation->order, mutation->catalogue, at, offer, ANY_PLACE);
    }
}

static void change_line(const Mutation *mutation, uint32_t at) {
    const OfferNumber line = offer_line(mutation->catalogue, mutation->order->steps[at].offer);
    const OfferNumber offer = draw_purchase(mutation);
    if (offer != NO_OFFER) order_substitute(mutation->order, mutation->catalogue, line, offer, ANY_PLACE);
}

static void remove_steps_at(BuildOrder *order, uint32_t from, uint32_t place) {
    for (uint32_t index = (uint32_t)order->count; index-- > from;)
        if (order->steps[index].place == place) order_remove(order, index);
}

static void drop_step(const Mutation *mutation, uint32_t at) {
    const uint32_t place = mutation->order->steps[at].place;
    if (place)
        remove_steps_at(mutation->order, at, place);
    else
        order_remove(mutation->order, at);
}

static void improve_tower(const Mutation *mutation, uint32_t at) {
    const Catalogue *catalogue = mutation->catalogue;
    OrderStep step = mutation->order->steps[at];
    const OfferNumber tower =
        offer_kind(catalogue, step.offer) == OFFER_RANK ? catalogue->parents[step.offer] : step.offer;
    OfferList children = {0};
    EACH_OFFER(offer, catalogue) {
        if (catalogue->parents[offer] == tower && offer_is_bought(catalogue, offer) &&
            !offer_needs(catalogue, offer, mutation->excluded))
            children.items[children.count++] = offer;
    }
    if (!children.count || step.action != ORDER_BUY) return;
    step.offer = children.items[draw_below(mutation, children.count)];
    if (step.place && offer_kind(catalogue, step.offer) == OFFER_UPGRADE)
        remove_steps_at(mutation->order, at + 1, step.place);
    order_insert(mutation->order, at + 1 + draw_index(mutation, mutation->order->count - at), step);
}

// Among steps with places, the new tower goes near this one. It takes the place of one that would have come later.
static void add_towers(const Mutation *mutation, uint32_t at) {
    BuildOrder *order = mutation->order;
    const OfferNumber offer = draw_purchase(mutation);
    const uint32_t beside = at < order->count ? order->steps[at].place : ANY_PLACE;
    for (uint32_t copies = 1 + draw_index(mutation, MOST_INSERTED_COPIES); offer != NO_OFFER && copies; copies--) {
        uint32_t place = beside ? draw_place_near(mutation, beside) : ANY_PLACE;
        for (int attempt = 0; place && attempt < DRAW_ATTEMPTS / 8 && place_is_used(order, place); attempt++)
            place = draw_place_near(mutation, beside);
        if (place) remove_steps_at(order, 0, place);
        at = order_insert_chain(order, mutation->catalogue, at, offer, place);
    }
}

static void leave_rest_to_bot(const Mutation *mutation, uint32_t at) {
    order_truncate(mutation->order, (uint32_t)mutation->order->count - at - 1);
}

static void change_opinion(const Mutation *mutation, uint32_t at) {
    (void)at;
    const OfferNumber offer = (OfferNumber)draw_index(mutation, mutation->catalogue->offers.count);
    if (offer_kind(mutation->catalogue, offer) == OFFER_GIVEN) return;
    offer_set_put(&mutation->order->avoided, offer, !offer_set_has(&mutation->order->avoided, offer));
}

static bool order_repeats(const BuildOrder *order, OfferNumber offer) {
    for (uint32_t index = 0; index < order->count; index++)
        if (order->steps[index].action == ORDER_REPEAT && order->steps[index].offer == offer) return true;
    return false;
}

static void add_loop(const Mutation *mutation, uint32_t at) {
    const Catalogue *catalogue = mutation->catalogue;
    const OrderStep step = mutation->order->steps[at];
    const OfferNumber offer = (OfferNumber)draw_below(mutation, catalogue->offers.count);
    if (order_step_loops(step) && draw_below(mutation, 2)) {
        mutation->order->steps[at].wait =
            (uint16_t)((1U << draw_below(mutation, LONGEST_WAIT_DOUBLINGS)) / 2 * TENTHS_IN_SHORT_WAIT);
    } else if (order_step_loops(step) && offer_chain(catalogue, step.offer).count) {
        const uint32_t end = order_insert_chain(mutation->order, catalogue, at + 1, step.offer, ANY_PLACE);
        order_insert(mutation->order, end, (OrderStep){step.action, step.offer, step.wait, ANY_PLACE});
    } else if (offer_kind(catalogue, offer) == OFFER_ORDER && !order_repeats(mutation->order, offer)) {
        order_insert(mutation->order, at, (OrderStep){ORDER_REPEAT, offer});
    } else if (offer_kind(catalogue, step.offer) == OFFER_BUILD && step.place && !draw_below(mutation, 3)) {
        order_insert(mutation->order, at + 1, (OrderStep){ORDER_REPEAT, step.offer, .place = step.place});
    } else if (offer_kind(catalogue, step.offer) <= OFFER_UPGRADE && !draw_below(mutation, 3)) {
        order_insert(mutation->order, at + 1, (OrderStep){ORDER_REBUILD, step.offer, .place = step.place});
    }
}

typedef struct MutationKind {
    void (*apply)(const Mutation *mutation, uint32_t at);
    uint32_t odds;
} MutationKind;

static const MutationKind MUTATION_KINDS[] = {
    {move_step, 4},     {rush_tower, 3}, {move_tower, 4},        {change_tower, 5},   {change_line, 2}, {drop_step, 3},
    {improve_tower, 3}, {add_towers, 5}, {leave_rest_to_bot, 2}, {change_opinion, 2}, {add_loop, 2},
};

static const MutationKind *draw_kind(const Mutation *mutation) {
    uint32_t all = 0;
    for (size_t index = 0; index < COUNT_OF(MUTATION_KINDS); index++) all += MUTATION_KINDS[index].odds;
    const MutationKind *kind = MUTATION_KINDS;
    for (uint32_t draw = draw_below(mutation, all); draw >= kind->odds; kind++) draw -= kind->odds;
    return kind;
}

void order_mutate(BuildOrder *order, const Catalogue *catalogue, const OfferSet *excluded, RandomStream *random) {
    const Mutation mutation = {order, catalogue, excluded, random};
    if (!catalogue->offers.count) return;
    do {
        if (order->count)
            draw_kind(&mutation)->apply(&mutation, draw_index(&mutation, order->count));
        else
            (draw_below(&mutation, 3) ? add_towers : change_opinion)(&mutation, 0);
    } while (!draw_below(&mutation, 3));
    order_exclude(order, catalogue, excluded);
}
