// Lists openings: a piece alone, a few of it first, two lines together, a piece sold and rebuilt, and so on.
#include "lab/search/real_time/orders/openings.h"

enum { MANY_COPIES = 16, SEVERAL_COPIES = 4, FEW_COPIES = 2, SLOW_REBUILD_TENTHS = 10, LONG_WAIT_TENTHS = 3000 };
enum { ANCHOR_LIMIT = 6, SHORT_START = 2, MIDDLING_START = 3, LONG_START = 5, LONGEST_START = 8 };
enum { SPREAD_PLACE_LIMIT = 16 };

// Each shape fills in an order that features the offer, or returns false if it does not suit it.
typedef bool OpeningShape(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order);

static bool is_line(const OpeningPlan *plan, OfferNumber offer) {
    return offer_kind(plan->catalogue, offer) == OFFER_BUILD;
}

// What an opening may aim for: a line's first tier, or one of its last.
static bool is_goal(const OpeningPlan *plan, OfferNumber offer) {
    return is_line(plan, offer) || offer_is_last_tier(plan->catalogue, offer);
}

static bool begin_with_guard(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    if (plan->guard == NO_OFFER || plan->guard == offer_line(plan->catalogue, offer)) return false;
    order_append_chains(order, plan->catalogue, plan->guard, 1);
    return true;
}

// Left to itself, the bot may go on buying a piece of which a few were enough.
static void append_just(const OpeningPlan *plan, OfferNumber offer, uint32_t copies, BuildOrder *order) {
    order_append_chains(order, plan->catalogue, offer, copies);
    const OfferNumber line = offer_line(plan->catalogue, offer);
    if (line != plan->guard && plan->catalogue->line_count > 1) offer_set_put(&order->avoided, line, true);
}

static bool shape_many(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    order_append_chains(order, plan->catalogue, offer, MANY_COPIES);
    return is_goal(plan, offer) || offer_kind(plan->catalogue, offer) == OFFER_UPGRADE;
}

static bool shape_one_first(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    append_just(plan, offer, 1, order);
    return is_goal(plan, offer);
}

static bool shape_few_after_guard(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    if (!is_goal(plan, offer) || !begin_with_guard(plan, offer, order)) return false;
    append_just(plan, offer, FEW_COPIES, order);
    return true;
}

static bool shape_several_after_guard(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    if (!is_goal(plan, offer) || !begin_with_guard(plan, offer, order)) return false;
    append_just(plan, offer, SEVERAL_COPIES, order);
    return true;
}

static bool shape_one_later(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    if (!is_goal(plan, offer) || !begin_with_guard(plan, offer, order)) return false;
    order_append_chains(order, plan->catalogue, plan->guard, SEVERAL_COPIES - 1);
    order_append_chains(order, plan->catalogue, offer, 1);
    return true;
}

static bool shape_in_turn_with_guard(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    for (uint32_t round = 0; round < SEVERAL_COPIES + FEW_COPIES; round++) {
        if (!is_goal(plan, offer) || !begin_with_guard(plan, offer, order)) return false;
        order_append_chains(order, plan->catalogue, offer, 1);
    }
    return true;
}

static bool shape_line_alone(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    EACH_OFFER(other, plan->catalogue) {
        if (is_line(plan, other)) offer_set_put(&order->avoided, other, other != offer);
    }
    return is_line(plan, offer);
}

// A piece may gain by the gold that is left unspent.
static bool shape_then_nothing(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    order_append_chains(order, plan->catalogue, offer, 1);
    EACH_OFFER(other, plan->catalogue) {
        if (is_line(plan, other)) offer_set_put(&order->avoided, other, true);
    }
    return is_line(plan, offer);
}

// For a piece that is used up.
static bool shape_replaced(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    begin_with_guard(plan, offer, order);
    order_insert(order, BUILD_ORDER_LIMIT, (OrderStep){ORDER_REPEAT, offer});
    return is_line(plan, offer) && offer != plan->guard;
}

static bool shape_other_opinion(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    offer_set_put(&order->avoided, offer, !offer_set_has(&plan->shunned, offer));
    return plan->catalogue->parents[offer] == NO_OFFER && offer_kind(plan->catalogue, offer) != OFFER_GIVEN;
}

// What pays or grows with time alone may do so before the game is started, for as long as the player cares to wait.
static bool shape_waited_for(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    order_append_chains(order, plan->catalogue, offer, 1);
    EACH_OFFER(start, plan->catalogue) {
        if (!offer_is_piece(plan->catalogue, start) && offer_kind(plan->catalogue, start) == OFFER_ORDER)
            order_insert(order, BUILD_ORDER_LIMIT, (OrderStep){ORDER_DELAY, start, LONG_WAIT_TENTHS});
    }
    return is_line(plan, offer);
}

static bool shape_rebuilt(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    order_append_chains(order, plan->catalogue, offer, 1);
    order_insert(order, BUILD_ORDER_LIMIT, (OrderStep){ORDER_REBUILD, offer});
    return is_goal(plan, offer) && offer_kind(plan->catalogue, offer) != OFFER_RANK;
}

static bool shape_rebuilt_slowly(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    if (!is_line(plan, offer) || !shape_rebuilt(plan, offer, order)) return false;
    order->steps[order->count - 1].wait = SLOW_REBUILD_TENTHS;
    return true;
}

static bool shape_at_every_chance(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    order_append_chains(order, plan->catalogue, offer, 1);
    order_insert(order, BUILD_ORDER_LIMIT, (OrderStep){ORDER_REPEAT, offer});
    return offer_kind(plan->catalogue, offer) == OFFER_ORDER;
}

// A new tower may come with its ability ready.
static bool shape_rebuilt_to_use_again(const OpeningPlan *plan, OfferNumber offer, BuildOrder *order) {
    const OfferNumber tower = plan->catalogue->parents[offer];
    if (tower == NO_OFFER || offer_kind(plan->catalogue, tower) > OFFER_UPGRADE) return false;
    begin_with_guard(plan, offer, order);
    if (!shape_at_every_chance(plan, offer, order)) return false;
    order_insert(order, BUILD_ORDER_LIMIT, (OrderStep){ORDER_REBUILD, tower, SLOW_REBUILD_TENTHS});
    return true;
}

static bool push_opening(const OpeningPlan *plan, Opening opening, Openings *out) {
    order_exclude(&opening.order, plan->catalogue, &plan->excluded);
    Opening *slot = ARRAY_PUSH(NULL, *out);
    if (slot) *slot = opening;
    return slot != NULL;
}

static bool add_opening(const OpeningPlan *plan, Opening opening, Openings *out) {
    return out->count >= plan->most || push_opening(plan, opening, out);
}

static bool is_allowed(const OpeningPlan *plan, OfferNumber offer) {
    return !offer_needs(plan->catalogue, offer, &plan->excluded);
}

// However few openings the budget pays for, each purchase gets one, or a verdict could rest on never trying it.
static bool add_each_purchase(const OpeningPlan *plan, Openings *out) {
    bool ok = true;
    EACH_OFFER(offer, plan->catalogue) {
        Opening opening = {{plan->shunned}, offer};
        if (is_allowed(plan, offer) && shape_many(plan, offer, &opening.order)) ok &= push_opening(plan, opening, out);
    }
    return ok;
}

static bool add_shapes(const OpeningPlan *plan, OpeningShape *const *shapes, size_t count, Openings *out) {
    bool ok = true;
    for (size_t index = 0; index < count; index++) {
        EACH_OFFER(offer, plan->catalogue) {
            Opening opening = {{plan->shunned}, offer};
            if (is_allowed(plan, offer) && shapes[index](plan, offer, &opening.order))
                ok &= add_opening(plan, opening, out);
        }
    }
    return ok;
}

// The bot's first purchases hold the early waves, while the rest of the gold goes on something too dear to open with.
static bool add_after_usual_start(const OpeningPlan *plan, uint32_t purchases, Openings *out) {
    bool ok = true;
    EACH_OFFER(offer, plan->catalogue) {
        if (!is_goal(plan, offer) || !is_allowed(plan, offer) || plan->usual.count <= purchases) continue;
        Opening opening = {plan->usual, offer};
        opening.order.avoided = plan->shunned;
        order_truncate(&opening.order, purchases);
        order_append_chains(&opening.order, plan->catalogue, offer, SEVERAL_COPIES);
        ok &= add_opening(plan, opening, out);
    }
    return ok;
}

// With `last_tiers`, the pairs are those in which one is upgraded, and otherwise those of first tiers alone.
static bool add_pairs(const OpeningPlan *plan, bool last_tiers, Openings *out) {
    const Catalogue *catalogue = plan->catalogue;
    bool ok = true;
    EACH_OFFER(second, catalogue) {
        for (OfferNumber first = 0; first < second && out->count < plan->most; first++) {
            if (!is_goal(plan, first) || !is_goal(plan, second) || is_line(plan, second) == last_tiers ||
                !is_allowed(plan, first) || !is_allowed(plan, second) ||
                offer_line(catalogue, first) == offer_line(catalogue, second))
                continue;
            Opening opening = {{plan->shunned}, offer_line(catalogue, second) == plan->guard ? first : second};
            for (uint32_t round = 0; round < SEVERAL_COPIES; round++) {
                order_append_chains(&opening.order, catalogue, first, 1);
                order_append_chains(&opening.order, catalogue, second, 1);
            }
            ok &= add_opening(plan, opening, out);
        }
    }
    return ok;
}

// So many of one piece, and then nothing but another line.
static bool add_one_then_another(const OpeningPlan *plan, Openings *out) {
    const Catalogue *catalogue = plan->catalogue;
    bool ok = true;
    EACH_OFFER(first, catalogue) {
        EACH_OFFER(second, catalogue) {
            Opening opening = {{plan->shunned}, first};
            if (first == second || !is_line(plan, first) || !is_allowed(plan, first) || !is_allowed(plan, second) ||
                !shape_line_alone(plan, second, &opening.order))
                continue;
            order_append_chains(&opening.order, catalogue, second, 1);
            order_append_chains(&opening.order, catalogue, first, 1);
            order_append_chains(&opening.order, catalogue, second, 1);
            ok &= add_opening(plan, opening, out);
        }
    }
    return ok;
}

// Two pieces that prepare the way, and many of a third that gains by both.
static bool add_triples(const OpeningPlan *plan, Openings *out) {
    const Catalogue *catalogue = plan->catalogue;
    OfferList lines = {0};
    EACH_OFFER(offer, catalogue) {
        if (is_line(plan, offer) && is_allowed(plan, offer)) lines.items[lines.count++] = offer;
    }
    bool ok = true;
    for (uint32_t second = 1; second < lines.count; second++) {
        for (uint32_t first = 0; first < second && out->count < plan->most; first++) {
            for (uint32_t third = 0; third < lines.count; third++) {
                if (third == first || third == second) continue;
                Opening opening = {.featured = lines.items[third]};
                shape_line_alone(plan, lines.items[third], &opening.order);
                order_append_chains(&opening.order, catalogue, lines.items[first], 1);
                order_append_chains(&opening.order, catalogue, lines.items[second], 1);
                order_append_chains(&opening.order, catalogue, lines.items[third], SEVERAL_COPIES);
                ok &= add_opening(plan, opening, out);
            }
        }
    }
    return ok;
}

// For a combination of more than three: one of each line, with each in turn left out.
static bool add_one_of_each(const OpeningPlan *plan, Openings *out) {
    bool ok = true;
    EACH_OFFER(left_out, plan->catalogue) {
        if (!is_line(plan, left_out) || plan->catalogue->line_count <= 3) continue;
        Opening opening = {.featured = NO_OFFER};
        EACH_OFFER(line, plan->catalogue) {
            if (is_line(plan, line) && line != left_out && line != plan->guard)
                order_append_chains(&opening.order, plan->catalogue, line, 1);
        }
        ok &= add_opening(plan, opening, out);
    }
    return ok;
}

// The place of the bot's first tower, its second and so on; or ANY_PLACE.
static uint32_t anchor_place(const OpeningPlan *plan, uint32_t anchor) {
    for (const OrderStep *step = plan->usual.steps; step < plan->usual.steps + plan->usual.count; step++)
        if (is_line(plan, step->offer) && !anchor--) return step->place;
    return ANY_PLACE;
}

// One piece with a few of another round it, as a slow or an aura works only where other towers reach.
static bool add_clusters(const OpeningPlan *plan, uint32_t anchor, Openings *out) {
    const Catalogue *catalogue = plan->catalogue;
    uint32_t places[NEAR_PLACE_LIMIT];
    const uint32_t middle = anchor_place(plan, anchor);
    if (!middle) return true;
    const uint32_t count = catalogue_places_near(catalogue, middle, SEVERAL_COPIES, places);
    bool ok = true;
    EACH_OFFER(centre, catalogue) {
        EACH_OFFER(round, catalogue) {
            if (!is_line(plan, centre) || !is_line(plan, round) || centre == round || centre == plan->guard ||
                !is_allowed(plan, centre) || !is_allowed(plan, round) || count < 2)
                continue;
            Opening opening = {{plan->shunned}, centre};
            shape_line_alone(plan, round, &opening.order);
            for (uint32_t near = 1; near < count; near++)
                order_insert_chain(&opening.order, catalogue, BUILD_ORDER_LIMIT, round, places[near]);
            order_insert_chain(&opening.order, catalogue, 1, centre, places[0]);
            ok &= add_opening(plan, opening, out);
        }
    }
    return ok;
}

static bool order_buys(const BuildOrder *order, OfferNumber offer) {
    for (uint32_t index = 0; index < order->count; index++)
        if (order->steps[index].offer == offer) return true;
    return false;
}

// A line that the bot has no use for may work only in a place that it would not choose.
static bool add_unused_in_each_place(const OpeningPlan *plan, Openings *out) {
    const uint32_t places = plan->catalogue->places.count, tried = (uint32_t)int_min(places, SPREAD_PLACE_LIMIT);
    bool ok = true;
    EACH_OFFER(line, plan->catalogue) {
        if (!is_line(plan, line) || !is_allowed(plan, line) || order_buys(&plan->usual, line)) continue;
        for (uint32_t index = 0; index < tried; index++) {
            Opening opening = {{plan->shunned}, line};
            const uint32_t place = (uint32_t)((uint64_t)places * (index + 1) / tried);
            order_insert_chain(&opening.order, plan->catalogue, 0, line, place);
            ok &= add_opening(plan, opening, out);
        }
    }
    return ok;
}

bool openings_list(const OpeningPlan *plan, Openings *out) {
    static OpeningShape *const FIRST_SHAPES[] = {shape_few_after_guard, shape_at_every_chance, shape_line_alone,
                                                 shape_other_opinion, shape_rebuilt};
    static OpeningShape *const LATER_SHAPES[] = {
        shape_one_first,  shape_several_after_guard, shape_one_later, shape_in_turn_with_guard,  shape_rebuilt_slowly,
        shape_waited_for, shape_then_nothing,        shape_replaced,  shape_rebuilt_to_use_again};
    bool ok = add_opening(plan, (Opening){{plan->shunned}, NO_OFFER}, out) && add_each_purchase(plan, out) &&
              add_shapes(plan, FIRST_SHAPES, COUNT_OF(FIRST_SHAPES), out) && add_pairs(plan, false, out) &&
              add_after_usual_start(plan, MIDDLING_START, out) && add_clusters(plan, 0, out) &&
              add_shapes(plan, LATER_SHAPES, COUNT_OF(LATER_SHAPES), out) && add_one_of_each(plan, out) &&
              add_after_usual_start(plan, SHORT_START, out) && add_after_usual_start(plan, LONG_START, out) &&
              add_one_then_another(plan, out) && add_triples(plan, out) &&
              add_after_usual_start(plan, LONGEST_START, out) && add_unused_in_each_place(plan, out);
    for (uint32_t anchor = 1; anchor < ANCHOR_LIMIT; anchor++) ok &= add_clusters(plan, anchor, out);
    return ok && add_pairs(plan, true, out);
}
