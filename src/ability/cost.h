// Costs in any mix of resources, and the effects that gain and spend them.
#ifndef SAND_ABILITY_COST_H
#define SAND_ABILITY_COST_H
#include "ability/run/runtime.h"

// `3`, or `{gold: 50, wood: 2}`. A map is the whole cost, so what it leaves out is 0.
typedef struct Cost {
    Expression amount;  // of the default resource
    StatChanges others; // in order of name
} Cost;

extern const Codec cost_codec, resource_amounts_codec, price_codec, fixed_price_codec;

// Each takes its flags, bounds and default, which are for the default resource, from its field.
#define COST FIELD_CUSTOM, .codec = &cost_codec // expressions; resources, or the user's counters
#define RESOURCE_AMOUNTS FIELD_CUSTOM, .codec = &resource_amounts_codec // expressions; resources only
#define PRICE FIELD_CUSTOM, .codec = &price_codec                       // the same, for what must be paid in full
#define FIXED_PRICE FIELD_CUSTOM, .codec = &fixed_price_codec           // plain numbers; resources only

// For a ruleset that reads the default resource's amount in its own way. Loads the other resources of a FIXED_PRICE,
// and leaves in `*value` the default's amount, or NULL. False after a problem.
bool fixed_price_split(Loader *loader, const Json **value, StatChanges *others);
void cost_warn_if_above_max(Loader *loader, const Json *at, const Resource *resource, Num amount); // NULL is ignored
void cost_others_hash(Hasher *hasher, const Words *words, const StatChanges *others); // adds nothing if there are none
void cost_map_schema(Schema *schema); // the members of the map form's schema

static inline bool cost_is_given(const Cost *cost) {
    return cost->amount.constant || cost->amount.phrase.term || cost->others.count;
}

// What it comes to now, each amount rounded down. The ruleset may then change amounts[0], as for a discount.
Price cost_price(Firing *firing, const Cost *cost);
Price fixed_price(const Cost *cost); // the same for a FIXED_PRICE, which needs no firing

static inline void fixed_price_add(const Cost *cost, int64_t times, Price *total) {
    assert(!cost->amount.phrase.term);
    total->amounts[0] += cost->amount.constant * times;
    EACH(const StatChange, part, cost->others)
        total->amounts[part->name.resource->index] += part->amount.constant * times;
}

// Whether a FIXED_PRICE can be paid out of these amounts, none of which is below 0.
static inline bool fixed_price_is_within(const Cost *cost, const Price *funds) {
    if (cost->amount.constant > funds->amounts[0]) return false;
    const StatChange *part = cost->others.items;
    for (uint32_t left = cost->others.count; left; left--, part++)
        if (part->amount.constant > funds->amounts[part->name.resource->index]) return false;
    return true;
}

// price_check and price_pay for the firing's seat, together with the counters that the cost names. A counter is the
// user's own if it has one of that name, and otherwise its owner's.
Word cost_check(Firing *firing, const Cost *cost, const Price *price, JsonWriter *detail);
void cost_pay(Firing *firing, const Cost *cost, const Price *price);

Num cost_part_held(Firing *firing, const StatChange *part); // how much the user has to pay one of Cost.others with

// The effects `gain` and `spend`, whose argument is a Cost.
void effect_gain_resources(Firing *firing, const void *argument);
void effect_spend_resources(Firing *firing, const void *argument);

#endif
