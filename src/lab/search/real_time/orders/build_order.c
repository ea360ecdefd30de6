// Edits build orders, and turns one into a strategy.
#include "lab/search/real_time/orders/build_order.h"

#include <assert.h>

static uint32_t count_loops(const BuildOrder *order) {
    uint32_t loops = 0;
    for (uint32_t index = 0; index < order->count; index++) loops += order_step_loops(order->steps[index]);
    return loops;
}

void order_insert(BuildOrder *order, uint32_t at, OrderStep step) {
    if (at > order->count) at = (uint32_t)order->count;
    if (at == BUILD_ORDER_LIMIT || (order_step_loops(step) && count_loops(order) == STRATEGY_LOOP_LIMIT)) return;
    if (order->count < BUILD_ORDER_LIMIT) order->count++;
    memmove(&order->steps[at + 1], &order->steps[at], (order->count - 1 - at) * sizeof step);
    order->steps[at] = step;
}

uint32_t order_insert_chain(BuildOrder *order, const Catalogue *catalogue, uint32_t at, OfferNumber offer,
                            uint32_t place) {
    const OfferList chain = offer_chain(catalogue, offer);
    for (uint32_t link = 0; link < chain.count; link++)
        order_insert(order, at++, (OrderStep){ORDER_BUY, chain.items[link], .place = place});
    return at;
}

void order_append_chains(BuildOrder *order, const Catalogue *catalogue, OfferNumber offer, uint32_t copies) {
    for (uint32_t copy = 0; copy < copies; copy++)
        order_insert_chain(order, catalogue, (uint32_t)order->count, offer, ANY_PLACE);
}

void order_remove(BuildOrder *order, uint32_t at) {
    assert(at < order->count);
    memmove(&order->steps[at], &order->steps[at + 1], (order->count - 1 - at) * sizeof(OrderStep));
    order_truncate(order, (uint32_t)order->count - 1);
}

void order_truncate(BuildOrder *order, uint32_t count) {
    while (order->count > count) order->steps[--order->count] = (OrderStep){0};
}

void order_exclude(BuildOrder *order, const Catalogue *catalogue, const OfferSet *excluded) {
    for (uint32_t index = (uint32_t)order->count; index-- > 0;)
        if (offer_needs(catalogue, order->steps[index].offer, excluded)) order_remove(order, index);
    EACH_OFFER(offer, catalogue) {
        if (offer_set_has(excluded, offer)) offer_set_put(&order->avoided, offer, true);
    }
    order->excluded = *excluded;
}

// How many purchases of the line, at the step's place, came before it since the tower was built.
static uint32_t tier_of_step(const BuildOrder *order, const Catalogue *catalogue, uint32_t at) {
    const OrderStep step = order->steps[at];
    if (!step.place) return offer_chain(catalogue, step.offer).count - 1;
    uint32_t tier = 0;
    for (; offer_kind(catalogue, order->steps[at].offer) != OFFER_BUILD || order->steps[at].place != step.place; at--) {
        tier += order->steps[at].place == step.place;
        if (!at) break;
    }
    return tier;
}

static bool is_last_at_place(const BuildOrder *order, uint32_t at) {
    for (uint32_t later = at + 1; later < order->count; later++)
        if (order->steps[later].place == order->steps[at].place) return false;
    return order->steps[at].place != ANY_PLACE;
}

void order_substitute(BuildOrder *order, const Catalogue *catalogue, OfferNumber line, OfferNumber offer,
                      uint32_t place) {
    const BuildOrder old = *order;
    const OfferList chain = offer_chain(catalogue, offer);
    order_truncate(order, 0);
    for (uint32_t index = 0; index < old.count; index++) {
        OrderStep step = old.steps[index];
        if (offer_line(catalogue, step.offer) != line || (place && step.place != place)) {
            order_insert(order, BUILD_ORDER_LIMIT, step);
            continue;
        }
        if (step.action != ORDER_BUY) continue;
        // The last purchase for a tower brings the rest of a longer chain with it.
        const uint32_t tier = tier_of_step(&old, catalogue, index);
        const bool is_last = is_last_at_place(&old, index) || offer_is_last_tier(catalogue, step.offer);
        for (uint32_t link = tier; link < chain.count && (link == tier || is_last); link++) {
            step.offer = chain.items[link];
            order_insert(order, BUILD_ORDER_LIMIT, step);
        }
    }
}

static Command command_at(const Catalogue *catalogue, Command command, uint32_t place) {
    if (!place) return command;
    Command placed = catalogue->places.items[place - 1].command;
    placed.kind = command.kind;
    placed.name = command.name;
    return placed;
}

static Command sale_at(const Catalogue *catalogue, OrderStep step) {
    OfferNumber tower = step.offer;
    while (offer_kind(catalogue, tower) > OFFER_UPGRADE && catalogue->parents[tower] != NO_OFFER)
        tower = catalogue->parents[tower];
    const Command by_name = {catalogue->rules->sale, .entity_name = catalogue->offers.items[tower].piece};
    return command_at(catalogue, by_name, step.place);
}

static StrategySteps make_rebuilding(const Catalogue *catalogue, OrderStep step, StrategyStep *steps) {
    const OfferList chain = offer_chain(catalogue, step.offer);
    steps[0] = (StrategyStep){sale_at(catalogue, step)};
    for (uint32_t link = 0; link < chain.count; link++)
        steps[1 + link] =
            (StrategyStep){command_at(catalogue, catalogue->offers.items[chain.items[link]].command, step.place)};
    return (StrategySteps){steps, 1 + chain.count};
}

void order_make_strategy(const BuildOrder *order, const Catalogue *catalogue, OrderStrategy *out) {
    uint32_t loops = 0, avoided = 0, excluded = 0;
    for (uint32_t index = 0; index < order->count; index++) {
        const OrderStep step = order->steps[index];
        StrategyStep *made = &out->steps[index];
        *made = (StrategyStep){.wait = NUM(step.wait) / 10, .repeat = order_step_loops(step) ? REPEAT_FOREVER : 0};
        if (step.action == ORDER_REBUILD)
            made->steps = make_rebuilding(catalogue, step, out->looped[loops++]);
        else
            made->command = command_at(catalogue, catalogue->offers.items[step.offer].command, step.place);
    }
    EACH_OFFER(offer, catalogue) {
        const Word piece = catalogue->offers.items[offer].piece;
        if (offer_set_has(&order->avoided, offer)) out->avoided[avoided++] = piece;
        if (offer_set_has(&order->excluded, offer)) out->excluded[excluded++] = piece;
    }
    sort_numbers(out->avoided, avoided);
    sort_numbers(out->excluded, excluded);
    out->of_partners = (Strategy){.avoided = {out->excluded, excluded}};
    out->strategy = (Strategy){.steps = {out->steps, (uint32_t)order->count}, .avoided = {out->avoided, avoided}};
}
