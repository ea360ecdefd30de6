// Buying tiers, and how they combine and lock each other.
#include "rulesets/defense/rules/purchases/tiers.h"

#include "ability/run/stats.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/purchases/purchase.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

// The counter may hold more than the path has, after an edit to the game.
int32_t tower_tier(Battle *battle, const Unit *tower, const UpgradePath *path) {
    return (int32_t)int_clamp(counter_base(&battle->state, tower->id, path->counter) / NUM_ONE, 0, path->tiers.count);
}

TowerTiers tower_tiers_as(Battle *battle, const Unit *tower, const Tower *part) {
    TowerTiers tiers = {0};
    for (uint32_t i = 0; i < part->paths.count; i++)
        tiers.of[i] = (uint8_t)tower_tier(battle, tower, upgrade_path_at(part, i));
    return tiers;
}

static TowerTiers tiers_of(Battle *battle, const Unit *tower) {
    return tower_tiers_as(battle, tower, tower->template->tower);
}

Num read_tower_tier(Firing *firing, const void *argument) {
    const Word counter = ((const TowerReading *)argument)->counter;
    const Unit *self = subject_unit(firing->state, firing->self);
    Id holder = firing->self;
    if (!self || unit_role(self) != ROLE_TOWER) holder = language_of(firing->state)->owner(firing);
    return holder ? counter_base(firing->state, holder, counter) : 0;
}

static bool names_are_alike(const StatName *first, const StatName *second) {
    return first->stat == second->stat && first->word == second->word;
}

Num tiers_apply(const Tower *tower, const TowerTiers *tiers, Word name, Num value) {
    for (uint32_t i = 0; i < tower->paths.count; i++) {
        const Tier *first = upgrade_path_at(tower, i)->tiers.items;
        for (const Tier *tier = first; tier < first + tiers->of[i]; tier++)
            EACH(const Modifier, modifier, tier->modify)
                if (modifier->name.word == name)
                    value = operation_apply(modifier->operation, value, modifier->amount.constant);
    }
    return value;
}

static Num value_with_tiers(Battle *battle, const Unit *tower, const TowerTiers *tiers, const StatName *name) {
    State *state = &battle->state;
    const Num plain = name->stat ? name->stat->get(state, tower->id)
                                 : language_of(state)->initial_counter(state, tower->id, name->word) +
                                       counter_values_get(&tower->template->armor.declared, name->word);
    return tiers_apply(tower->template->tower, tiers, name->word, plain);
}

Num further_attack_with_tiers(Battle *battle, const Unit *unit, uint32_t stat, Num plain) {
    const Tower *part = unit->template->tower;
    if (!part || !part->paths.count) return plain;
    const TowerTiers tiers = tiers_of(battle, unit);
    const Word name = battle_game(battle)->stat_words[stat];
    const Num first = defense_stats[stat].get(&battle->state, unit->id);
    return tiers_apply(part, &tiers, name, plain) - (tiers_apply(part, &tiers, name, first) - first);
}

bool tiers_modify(const Tower *tower, Word name) {
    for (uint32_t i = 0; i < tower->paths.count; i++)
        EACH(const Tier, tier, upgrade_path_at(tower, i)->tiers)
            EACH(const Modifier, modifier, tier->modify)
                if (modifier->name.word == name) return true;
    return false;
}

static bool is_first_of_its_name(const Tower *tower, const Modifier *modifier) {
    for (uint32_t i = 0; i < tower->paths.count; i++)
        EACH(const Tier, tier, upgrade_path_at(tower, i)->tiers)
            EACH(const Modifier, earlier, tier->modify)
                if (names_are_alike(&earlier->name, &modifier->name)) return earlier == modifier;
    return false;
}

// What `add` or `set` has done to a stat is kept, as a difference.
static void shift_stats(Battle *battle, const Unit *tower, const TowerTiers *from, const TowerTiers *to) {
    const Tower *part = tower->template->tower;
    Firing firing = {.state = &battle->state, .self = tower->id, .source = tower->id, .candidate = tower->id};
    for (uint32_t i = 0; i < part->paths.count; i++)
        EACH(const Tier, tier, upgrade_path_at(part, i)->tiers)
            EACH(const Modifier, modifier, tier->modify) {
                if (!is_first_of_its_name(part, modifier)) continue;
                const Num change = value_with_tiers(battle, tower, to, &modifier->name) -
                                   value_with_tiers(battle, tower, from, &modifier->name);
                if (change) stat_name_change(&firing, &modifier->name, OPERATION_ADD, change);
            }
}

// A counter that only tiers have changed would otherwise keep the old template's first value.
static void rebase_counters(Battle *battle, const Unit *tower, const Template *before) {
    State *state = &battle->state;
    for (uint32_t i = 0; i < before->tower->paths.count; i++)
        EACH(const Tier, tier, upgrade_path_at(before->tower, i)->tiers)
            EACH(const Modifier, modifier, tier->modify) {
                const Word name = modifier->name.word;
                if (modifier->name.stat || !is_first_of_its_name(before->tower, modifier)) continue;
                if (counter_base(state, tower->id, name) == counter_start(state->game, &before->stats, name))
                    counter_set(state, tower->id, name, counter_start(state->game, &tower->template->stats, name));
            }
}

void tower_become(Battle *battle, Unit *tower, const Template *template) {
    const Template *before = tower->template;
    const TowerTiers none = {0}, old = tiers_of(battle, tower);
    const Num health = tower->health, most = tower->max_health;
    shift_stats(battle, tower, &old, &none);
    for (uint32_t i = 0; i < before->tower->paths.count; i++) {
        const UpgradePath *path = upgrade_path_at(before->tower, i);
        const UpgradePath *successor = section_find(&template->tower->paths, path->definition.word);
        const int64_t kept = successor ? int_min(old.of[i], successor->tiers.count) : 0;
        if (kept != old.of[i]) counter_set(&battle->state, tower->id, path->counter, NUM(kept));
    }
    if (before->tower->line_counter) counter_set(&battle->state, tower->id, before->tower->line_counter, NUM_ONE);
    unit_become(battle, tower, template);
    if (!before->tower->paths.count) return;
    rebase_counters(battle, tower, before);
    const TowerTiers kept = tiers_of(battle, tower);
    shift_stats(battle, tower, &none, &kept);
    // Its full health has dipped on the way, which must not mend its wounds.
    if (health > 0) tower->health = int_min(health + int_max(0, tower->max_health - most), tower->max_health);
    unit_refresh(battle, tower);
}

bool tiers_are_allowed(const Tower *tower, const TowerTiers *tiers) {
    for (uint32_t i = 0; tower->max_tiers.count && i < tower->paths.count; i++) {
        uint32_t place = 0; // the last that it could take if the paths were sorted, highest first
        for (uint32_t j = 0; j < tower->paths.count; j++) place += j != i && tiers->of[j] >= tiers->of[i];
        if (tiers->of[i] > (place < tower->max_tiers.count ? tower->max_tiers.items[place] : 0)) return false;
    }
    return true;
}

Word tier_lock(Battle *battle, const Unit *tower, const UpgradePath *path, JsonWriter *detail) {
    TowerTiers tiers = tiers_of(battle, tower);
    if ((uint32_t)tiers.of[path->definition.index]++ == path->tiers.count)
        return refuse_because(detail, REASON_NOT_AVAILABLE, "It is at its highest tier");
    if (tiers_are_allowed(tower->template->tower, &tiers)) return 0;
    return refuse_because(detail, REASON_LOCKED, "Its other paths have locked this one");
}

static Word plan_tier(Battle *battle, const Command *command, Unit **tower, const UpgradePath **path,
                      JsonWriter *detail) {
    const Word reason = tower_named(battle, command, tower, detail);
    if (reason) return reason;
    *path = section_find(&(*tower)->template->tower->paths, command->name);
    if (*path) return tier_lock(battle, *tower, *path, detail);
    refuse_because(detail, REASON_NOT_AVAILABLE, "%s has no such path", template_name((*tower)->template));
    return REASON_NOT_AVAILABLE;
}

Word buy_tier_check(State *state, const Command *command, JsonWriter *detail) {
    Battle *battle = battle_of(state);
    Unit *tower = NULL;
    const UpgradePath *path = NULL;
    const Word reason = plan_tier(battle, command, &tower, &path, detail);
    if (reason) return reason;
    const TowerPurchase purchase = purchase_of_tier(tower, path, tower_tier(battle, tower, path) + 1);
    if (detail) json_write_int(detail, "next_tier", purchase.step);
    return purchase_refusal(battle, &purchase, detail);
}

void buy_tier_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    Unit *tower = NULL;
    const UpgradePath *path = NULL;
    if (plan_tier(battle, command, &tower, &path, NULL)) return;
    const TowerTiers before = tiers_of(battle, tower);
    TowerTiers after = before;
    const TowerPurchase purchase = purchase_of_tier(tower, path, ++after.of[path->definition.index]);
    const Price price = purchase_price(battle, &purchase);
    tower_invest(battle, tower, &price);
    counter_set(state, tower->id, path->counter, NUM(purchase.step));
    shift_stats(battle, tower, &before, &after);
    unit_refresh(battle, tower);
    Event event = unit_event(battle, EVENT_TIER_BOUGHT, tower, NULL);
    event.name = path->definition.word;
    event_put_value(&event, price.amounts[0]);
    event_put_index(&event, purchase.step);
    event_put_seat(battle, &event, tower->player);
    state_emit(state, event);
}
