// Warns of what a game counts on and never supplies: a resource to pay with, a card on sale, or room in the hand.
#include "rulesets/cards/content/supply_checks.h"

#include "ability/check/mentions.h"
#include "rulesets/cards/content/terms.h"

typedef struct Supplies {
    uint32_t resources; // a bit for each that a seat may come to hold, by Resource.index
    uint32_t zones;     // that a card may come to be in
} Supplies;

static void note_resource_supply(Supplies *supplies, const Resource *resource) {
    if (resource) supplies->resources |= BIT(resource->index);
}

static void note_effect_supplies(Supplies *supplies, const Phrases *effects) {
    EACH_EFFECT(effect, *effects, NULL) {
        const void *argument = effect->argument;
        if (phrase_is(effect, "also")) {
            note_effect_supplies(supplies, &((const AlsoEffect *)argument)->effects);
        } else if (phrase_is(effect, "gain")) {
            EACH(const StatChange, part, ((const Cost *)argument)->others)
                note_resource_supply(supplies, part->name.resource);
        } else if (phrase_is(effect, "add") || phrase_is(effect, "set")) {
            EACH(const StatChange, change, *(const StatChanges *)argument)
                note_resource_supply(supplies, change->name.resource);
        } else if (phrase_is(effect, "create")) {
            supplies->zones |= BIT(((const CreateEffect *)argument)->zone);
        } else if (phrase_is(effect, "send")) {
            supplies->zones |= BIT(((const SendEffect *)argument)->zone);
        } else if (phrase_is(effect, "reveal")) {
            supplies->zones |= BIT(((const RevealEffect *)argument)->to);
        }
    }
}

static void note_level_supplies(Supplies *supplies, const CardLevel *level) {
    EACH(const StartingAmount, start, level->shared.resources) {
        EACH(const Num, amount, start->by_seat)
            if (*amount > 0) note_resource_supply(supplies, start->resource);
    }
    EACH(const StartingPiles, piles, level->piles)
        if (piles->size) supplies->zones |= BIT(piles->zone);
    EACH(const SeatSetup, setup, level->position)
        if (setup->market.count) supplies->zones |= BIT(ZONE_MARKET);
}

bool card_runs_may_carry(const Loader *loader, const Resource *resource) {
    return json_mentions(json_get(loader->root, "runs"), resource->definition.id);
}

static Supplies find_supplies(const CardGame *game, const Loader *loader) {
    const ModelGame *model = &game->base.model;
    // A host's hook may set any resource. What there is of mana is for card_costs_check to say.
    Supplies supplies = {game->base.base.hooks.count ? UINT32_MAX : BIT(0), BIT(game->rules.played_to)};
    if (game->rules.market.size) supplies.zones |= BIT(ZONE_MARKET);
    for (uint32_t i = 0; i < model->resource_count; i++) {
        const Resource *resource = model->all_resources[i];
        if (resource->start > 0 || resource->income > 0 || resource->refill > 0 ||
            card_runs_may_carry(loader, resource))
            note_resource_supply(&supplies, resource);
    }
    EACH(const Ability *const, ability, game->base.by_hash) note_effect_supplies(&supplies, &(*ability)->effects);
    for (uint32_t i = 0; i < game->templates.count; i++)
        supplies.zones |= BIT(((const CardTemplate *)section_at(&game->templates, i))->played_to);
    for (uint32_t i = 0; i < game->levels.count; i++) note_level_supplies(&supplies, section_at(&game->levels, i));
    return supplies;
}

// Each resource is warned of once, where it is first needed, as one change mends them all.
static void warn_of_lacking_resources(Supplies *supplies, Loader *loader, const StatChanges *cost, const Json *at) {
    EACH(const StatChange, part, *cost) {
        const Resource *resource = part->name.resource;
        if (!resource || part->amount.phrase.term || part->amount.constant <= 0) continue;
        if (supplies->resources & BIT(resource->index)) continue;
        problem_warning(loader->problems, at ? at : resource->definition.source, "unused",
                        "this can never be paid: no seat starts with \"%s\", and nothing gives any",
                        resource->definition.id);
        problem_hint(loader->problems, "give the resource a `start`, an `income` or a `refill`, or `gain` it");
        note_resource_supply(supplies, resource);
    }
}

static void warn_of_unsold_cards(const CardGame *game, Loader *loader) {
    for (uint32_t i = 0; i < game->templates.count; i++) {
        const CardTemplate *template = section_at(&game->templates, i);
        if (!cost_is_given(&template->price)) continue;
        problem_warning(loader->problems, json_get(template->definition.source, "price"), "unused",
                        "nothing is ever for sale, as no card gets into the market or a zone that is `for_sale`");
        problem_hint(loader->problems, "%s",
                     json_get(loader->root, "stops") ? "a run's shop charges the `price` of a reward or a pool"
                                                     : "give a level `piles`; what a card takes to play is its `cost`");
        return;
    }
}

static void check_payments(const CardGame *game, Loader *loader) {
    Supplies supplies = find_supplies(game, loader);
    const bool sells = supplies.zones & game->sale_zones;
    if (!sells && !(game->base.stats_named & UINT64_C(1) << CARD_STAT_PRICE)) warn_of_unsold_cards(game, loader);
    const Word token = words_find(loader->words, "token");
    for (uint32_t i = 0; i < game->templates.count; i++) {
        const CardTemplate *template = section_at(&game->templates, i);
        const Json *source = template->definition.source;
        if (card_template_is_paid_for(template, token))
            warn_of_lacking_resources(&supplies, loader, &template->cost.others, json_get(source, "cost"));
        if (sells) warn_of_lacking_resources(&supplies, loader, &template->price.others, json_get(source, "price"));
    }
    const Json *market = json_get(json_get(loader->root, "rules"), "market");
    if (sells) warn_of_lacking_resources(&supplies, loader, &game->rules.market.cost.others, json_get(market, "cost"));
    EACH(const Ability *const, ability, game->base.all_abilities)
        warn_of_lacking_resources(&supplies, loader, &card_ability(*ability)->cost,
                                  json_get((*ability)->source, "cost"));
}

// A large `start_hand` is a fair way to deal the whole of a deck that fits in the hand. A run's deck may grow.
static void check_opening_hands(const CardGame *game, Loader *loader) {
    const Json *of_rules = json_get(json_get(loader->root, "rules"), "start_hand");
    const int32_t most = game->rules.hand_max;
    for (uint32_t i = 0; i < game->levels.count; i++) {
        const CardLevel *level = section_at(&game->levels, i);
        for (uint32_t seat = 0; seat < level->seats.count; seat++) {
            const SeatSetup *setup = &level->seats.items[seat];
            const bool is_own = setup->start_hand >= 0;
            const Json *written = json_at(json_get(level->definition.source, "seats"), seat);
            const Json *at = is_own ? json_get(written, "start_hand") : of_rules;
            const bool may_grow = seat == 0 && json_is(json_get(loader->root, "runs"), JSON_OBJECT);
            if (!at || !setup->deck || (is_own ? setup->start_hand : game->rules.start_hand) <= most) continue;
            if (setup->deck->size <= (uint32_t)most && !may_grow) continue;
            problem_warning(loader->problems, at, "unused",
                            "only %d cards are dealt, as a hand takes no more; raise `rules.hand_max`", (int)most);
            if (!is_own) of_rules = NULL;
        }
    }
}

void card_supplies_check(const CardGame *game, Loader *loader) {
    if (!game->levels.count) return;
    check_payments(game, loader);
    check_opening_hands(game, loader);
}
