// Warns of a cost that no seat could pay.
#include "rulesets/cards/content/supply_checks.h"
#include "rulesets/cards/content/terms.h"

// How far content can go beyond the mana that a seat is refilled to.
typedef struct ManaBoosts {
    int64_t total;  // of every effect that gives mana or lowers a cost, counted once
    bool unbounded; // one of them has an amount that is known only in play
} ManaBoosts;

static void add_boost(ManaBoosts *boosts, const Expression *amount, int64_t sign) {
    if (amount->phrase.term)
        boosts->unbounded = true;
    else
        boosts->total += int_max(num_to_int(amount->constant * sign, ROUND_UP), 0);
}

static bool stat_is_mana(const Stat *stat) {
    return stat == &card_stats[CARD_STAT_MANA] || stat == &card_stats[CARD_STAT_MANA_MAX];
}

static bool status_changes_cost(const Status *status) {
    return status->modified & BIT(CARD_STAT_COST);
}

static void add_stat_boosts(ManaBoosts *boosts, const Phrase *effect, bool on_self) {
    EACH(const StatChange, change, *(const StatChanges *)effect->argument) {
        const bool of_cost = change->name.stat == &card_stats[CARD_STAT_COST];
        if (!of_cost && !stat_is_mana(change->name.stat)) continue;
        // A card that cheapens itself may do so any number of times.
        boosts->unbounded |= phrase_is(effect, "set") || (of_cost && on_self);
        add_boost(boosts, &change->amount, of_cost ? -1 : 1);
    }
}

static void add_effect_boosts(ManaBoosts *boosts, const Phrases *effects, const Phrase *target) {
    EACH_EFFECT(effect, *effects, NULL) {
        if (phrase_is(effect, "also")) {
            const AlsoEffect *also = effect->argument;
            add_effect_boosts(boosts, &also->effects, &also->target);
        } else if (phrase_is(effect, "mana")) {
            add_boost(boosts, &((const ManaEffect *)effect->argument)->amount, 1);
            add_boost(boosts, &((const ManaEffect *)effect->argument)->max, 1);
        } else if (phrase_is(effect, "gain")) {
            add_boost(boosts, &((const Cost *)effect->argument)->amount, 1);
        } else if (phrase_is(effect, "add") || phrase_is(effect, "set")) {
            add_stat_boosts(boosts, effect, !target->term || phrase_is(target, "self"));
        } else if (phrase_is(effect, "transfer")) {
            const Stat *stat = ((const TransferEffect *)effect->argument)->stat.stat;
            boosts->unbounded |= stat_is_mana(stat) || stat == &card_stats[CARD_STAT_COST];
        } else if (phrase_is(effect, "status")) {
            boosts->unbounded |= status_changes_cost(((const StatusGrant *)effect->argument)->status);
        }
    }
}

static int64_t most_mana_by_rules(const CardGame *game) {
    int64_t most = game->rules.mana_per_turn ? game->rules.mana_max : 0;
    for (uint32_t i = 0; i < game->levels.count; i++)
        EACH(const SeatSetup, setup, ((const CardLevel *)section_at(&game->levels, i))->position)
            most = int_max(most, int_max(setup->mana, setup->mana_max));
    return most;
}

typedef struct CostCheck {
    Loader *loader;
    int64_t most_mana;    // by the rules
    int64_t within_reach; // with a whole hand of boosts; -1 if there is no telling
} CostCheck;

static void check_one_cost(const CostCheck *check, const Json *at, int64_t mana) {
    Problems *problems = check->loader->problems;
    if (check->within_reach >= 0 && mana > check->within_reach)
        problem_warning(problems, at, "unused",
                        "this can never be paid: it is %d mana, and the rules give a seat %d at most", (int)mana,
                        (int)check->most_mana);
}

static void check_ability_costs(const CostCheck *check, const Abilities *abilities, const Json *written) {
    for (uint32_t i = 0; i < abilities->count; i++) {
        const Cost *cost = &card_ability(abilities->items[i])->payment;
        const Json *ability = json_item(written, i), *at = json_get(ability, "cost");
        check_one_cost(check, at ? at : ability, num_to_int(cost->amount.constant, ROUND_DOWN));
        EACH(const StatChange, part, cost->others)
            cost_warn_if_above_max(check->loader, at ? at : ability, part->name.resource, part->amount.constant);
    }
}

// A hero starts in play and a token is often only summoned, so the cost of either may be just a number to read.
bool card_template_is_paid_for(const CardTemplate *template, Word token) {
    EACH(const PrintedStatus, printed, template->statuses)
        if (status_changes_cost(printed->status)) return false;
    return template->type != TYPE_HERO && !traits_have(&template->traits, token);
}

void card_costs_check(const CardGame *game, Loader *loader) {
    ManaBoosts boosts = {.unbounded = game->base.base.hooks.count > 0};
    EACH(const Ability *const, ability, game->base.by_hash)
        add_effect_boosts(&boosts, &(*ability)->effects, &(*ability)->target);
    CostCheck check = {loader, most_mana_by_rules(game), -1};
    if (!boosts.unbounded)
        check.within_reach = check.most_mana + int_min(boosts.total, AMOUNT_LIMIT) * game->rules.hand_max;
    const Word token = words_find(loader->words, "token");
    // A turn's purchases may draw on many hands, so a price is judged only where there is no mana at all.
    const bool lacks_mana = !check.within_reach && !(game->base.stats_named & UINT64_C(1) << CARD_STAT_PRICE) &&
                            !card_runs_may_carry(loader, game->base.model.all_resources[0]);
    for (uint32_t i = 0; i < game->templates.count; i++) {
        const CardTemplate *template = section_at(&game->templates, i);
        const Json *source = template->definition.source;
        if (card_template_is_paid_for(template, token))
            check_one_cost(&check, json_get(source, "cost"), template->cost.mana);
        if (lacks_mana)
            check_one_cost(&check, json_get(source, "price"), num_to_int(template->price.amount.constant, ROUND_DOWN));
        check_ability_costs(&check, &template->abilities, json_get(source, "abilities"));
    }
    const Json *rules = json_get(loader->root, "rules");
    check_ability_costs(&check, &game->rules.seat.abilities, json_get(rules, "abilities"));
    check_ability_costs(&check, &game->rules.seat.actions, json_get(rules, "actions"));
}
