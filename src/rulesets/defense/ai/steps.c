// Fills in the place or the aim that a strategy's step leaves open, and tells a refusal that will pass from one that
// will not.
#include "rulesets/defense/ai/steps.h"

#include "rulesets/defense/ai/prices.h"
#include "rulesets/defense/ai/purchases.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/rules/waves.h"
#include "rulesets/defense/words.h"

bool command_is_trade(const Command *command) {
    const Word kind = command->kind;
    return kind == COMMAND_BUILD || kind == COMMAND_UPGRADE || kind == COMMAND_BUY_ABILITY || kind == COMMAND_SELL ||
           kind == COMMAND_BUY_TIER || kind == COMMAND_REROLL_OFFERS;
}

static bool sale_is_under_way(const Battle *battle) {
    EACH(const Id, id, battle->towers) {
        const Unit *tower = unit_find(battle, *id);
        if (tower && tower->is_down) return true;
    }
    return false;
}

static StepChance chance_if(bool may_pass) {
    return may_pass ? STEP_NEEDS_TIME : STEP_IMPOSSIBLE;
}

static bool use_may_become_ready(Battle *battle, const Command *command) {
    EACH(const OwnedAbility, owned, battle->owned_abilities)
        if (owned->ability->id == command->name && owned->trigger == TRIGGER_ACTIVATE && owned_ability_is_learnt(owned))
            return true;
    return false;
}

static bool level_has_spell(const Battle *battle, const Command *command) {
    EACH(const Id, id, battle->spells) {
        const Unit *spell = unit_find(battle, *id);
        if (spell && (*id == command->entity || spell->template->definition.word == command->entity_name)) return true;
    }
    return false;
}

// A condition may come to hold and an offer may be drawn, but a path that others have locked stays so.
static bool lock_may_open(Battle *battle, const Command *command) {
    if (command->kind != COMMAND_BUY_TIER) return true;
    Unit *tower = NULL;
    if (tower_named(battle, command, &tower, NULL)) return false;
    return !tier_lock(battle, tower, section_find(&tower->template->tower->paths, command->name), NULL);
}

static StepChance chance_by_rules(Battle *battle, const Command *command) {
    const Word reason = state_check(&battle->state, command, NULL);
    switch (reason) {
    case 0: return STEP_READY;
    case REASON_INSUFFICIENT_GOLD:
    case REASON_INSUFFICIENT_RESOURCE: return STEP_NEEDS_FUNDS;
    case REASON_CELL_OCCUPIED:
    case REASON_BLOCKS_PATH: return chance_if(battle->enemy_count > 0 || sale_is_under_way(battle));
    case REASON_RECHARGING: return STEP_NEEDS_TIME;
    case REASON_LOCKED: return chance_if(lock_may_open(battle, command));
    case REASON_SLOT_OCCUPIED: return chance_if(sale_is_under_way(battle));
    case REASON_WAVE_UNAVAILABLE: return chance_if(level_wave(battle_level(battle), battle->wave + 1) != NULL);
    case REASON_SPELL_UNAVAILABLE: return chance_if(level_has_spell(battle, command));
    case REASON_NOT_AVAILABLE:
        return chance_if(command->kind == COMMAND_USE_ABILITY && use_may_become_ready(battle, command));
    default: return STEP_IMPOSSIBLE;
    }
}

static RiskBaseline survey(const Planner *planner) {
    threats_update(planner);
    if (battle_is_maze(planner->battle)) maze_update_routes(planner);
    return baseline_standing(planner);
}

static bool has_free_slot(const Battle *battle) {
    EACH(const Id, tower, battle->slots)
        if (!*tower) return true;
    return battle_is_free(battle);
}

static uint32_t place_flag(const Battle *battle) {
    if (battle_is_free(battle)) return SAND_HAS_POINT;
    return battle_is_maze(battle) ? SAND_HAS_CELL : SAND_HAS_INDEX;
}

static StepChance place_build(const Planner *planner, Command *command) {
    Battle *battle = planner->battle;
    const int32_t seat = planner_wallet(planner);
    const Template *template = NULL;
    EACH(const Template *const, offered, *planner_towers(planner))
        if ((*offered)->definition.word == command->name) template = *offered;
    // What is sent if there is no room, so that the refusal says why.
    command->flags |= place_flag(battle);
    if (!template) return STEP_IMPOSSIBLE;
    if (!has_free_slot(battle)) return chance_if(sale_is_under_way(battle));
    if (recharge_wait(battle, seat, template) || !shop_has(battle, seat, template)) return STEP_NEEDS_TIME;
    if (!cost_is_affordable(battle, seat, &template->tower->cost)) return STEP_NEEDS_FUNDS;
    const RiskBaseline standing = survey(planner);
    if (battle_is_maze(battle)) maze_plan_wall(planner);
    BuildSite site = {0};
    const StepChance chance = site_choose(planner, &standing, template, &site);
    command->index = site.build.index;
    command->column = site.build.column;
    command->row = site.build.row;
    command->x = site.build.x;
    command->y = site.build.y;
    return chance == STEP_READY && !battle_is_maze(battle) ? chance_by_rules(battle, command) : chance;
}

static int64_t improvement_gain(const Planner *planner, const RiskBaseline *standing, const Unit *tower,
                                const Command *command) {
    if (command->kind == COMMAND_BUY_ABILITY) {
        const OwnedAbility *owned = owned_ability_named(planner->battle, tower->id, command->name);
        return rank_gain(planner, standing, tower, owned->ability, owned->rank);
    }
    EACH(const Template *const, upgrade, tower->template->tower->upgrades)
        if (!command->name || (*upgrade)->definition.word == command->name)
            return upgrade_gain(planner, standing, tower, *upgrade);
    return 0;
}

// `kind` is the template that a step names, or 0 for any.
static bool tower_is_of_kind(const Unit *tower, Word kind) {
    return tower && (!kind || tower->template->definition.word == kind);
}

// An upgrade or a rank goes to the tower that gains most by it, or else to the oldest that can take it.
static StepChance place_improvement(const Planner *planner, Command *command) {
    Battle *battle = planner->battle;
    StepChance found = STEP_IMPOSSIBLE;
    RiskBaseline standing;
    int64_t best_gain = 0;
    const Word kind = command->entity_name;
    Command attempt = *command;
    attempt.entity_name = 0;
    EACH(const Id, id, battle->towers) {
        if (!tower_is_of_kind(unit_find(battle, *id), kind)) continue;
        attempt.entity = *id;
        const StepChance chance = chance_by_rules(battle, &attempt);
        if (chance == STEP_READY) {
            if (found != STEP_READY) standing = survey(planner);
            const int64_t gain = improvement_gain(planner, &standing, unit_find(battle, *id), &attempt);
            if (found != STEP_READY || gain > best_gain) {
                best_gain = gain;
                *command = attempt;
            }
        }
        if (chance < found) found = chance;
    }
    return found;
}

// A tier goes to the tower that is furthest along its path, so that repeated steps reach the top. Of several, it goes
// to the one that gains most.
static StepChance place_tier(const Planner *planner, Command *command) {
    Battle *battle = planner->battle;
    StepChance found = STEP_IMPOSSIBLE;
    RiskBaseline standing;
    bool has_surveyed = false;
    int32_t best_tier = -1;
    Num best_worth = 0;
    const Word kind = command->entity_name;
    Command attempt = *command;
    attempt.entity_name = 0;
    EACH(const Id, id, battle->towers) {
        const Unit *tower = unit_find(battle, *id);
        if (!tower_is_of_kind(tower, kind)) continue;
        attempt.entity = *id;
        const StepChance chance = chance_by_rules(battle, &attempt);
        if (chance == STEP_IMPOSSIBLE) continue;
        const UpgradePath *path = section_find(&tower->template->tower->paths, command->name);
        const int32_t tier = tower_tier(battle, tower, path);
        if (tier < best_tier || (tier == best_tier && chance > found)) continue;
        if (chance == STEP_READY && !has_surveyed) standing = survey(planner);
        has_surveyed |= chance == STEP_READY;
        const Num worth = chance == STEP_READY ? tier_worth(planner, &standing, tower, path) : 0;
        if (tier == best_tier && chance == found && worth <= best_worth) continue;
        *command = attempt;
        found = chance;
        best_tier = tier;
        best_worth = worth;
    }
    return found;
}

static const Unit *leading_enemy(const Battle *battle) {
    const Unit *leader = NULL;
    for (uint32_t i = 0; battle->enemy_count && i < unit_count(battle); i++) {
        const Unit *enemy = unit_at(battle, i);
        if (enemy_is_on_field(battle, enemy) &&
            (!leader || walker_remaining(battle, enemy) < walker_remaining(battle, leader)))
            leader = enemy;
    }
    return leader;
}

// What needs an aim and has none goes to the enemy nearest to its exit.
static StepChance aim_at_leader(Battle *battle, Command *command) {
    const Word reason = state_check(&battle->state, command, NULL);
    const bool has_aim = command->flags & SAND_HAS_POINT || command->target || command->target_name;
    if (has_aim || (reason != REASON_INVALID_POINT && reason != REASON_INVALID_TARGET))
        return chance_by_rules(battle, command);
    const Unit *leader = leading_enemy(battle);
    if (!leader) return STEP_NEEDS_TIME;
    if (command->kind == COMMAND_CAST) {
        const Point at = walker_position(battle, leader);
        command->flags |= SAND_HAS_POINT;
        command->x = at.x;
        command->y = at.y;
    } else {
        command->target = leader->id;
    }
    return state_check(&battle->state, command, NULL) ? STEP_NEEDS_TIME : STEP_READY;
}

static StepChance place_use(Battle *battle, Command *command) {
    StepChance found = STEP_IMPOSSIBLE;
    for (uint32_t i = 0; i < battle->owned_abilities.count && found != STEP_READY; i++) {
        const OwnedAbility *owned = &battle->owned_abilities.items[i];
        if (owned->ability->id != command->name) continue;
        Command attempt = *command;
        attempt.entity = owned->owner;
        const StepChance chance = aim_at_leader(battle, &attempt);
        if (chance < found) found = chance;
        if (chance == STEP_READY) *command = attempt;
    }
    return found;
}

StepChance step_prepare(const Planner *planner, Command *command) {
    Battle *battle = planner->battle;
    const Word kind = command->kind;
    const uint32_t places = SAND_HAS_INDEX | SAND_HAS_CELL | (command_is_trade(command) ? SAND_HAS_POINT : 0);
    const bool has_place = command->entity || (command->flags & places);
    const bool is_open = !has_place && !command->entity_name;
    if (!has_place && kind == COMMAND_BUY_TIER) return place_tier(planner, command);
    if (is_open && kind == COMMAND_BUILD) return place_build(planner, command);
    if (!has_place && (kind == COMMAND_UPGRADE || kind == COMMAND_BUY_ABILITY))
        return place_improvement(planner, command);
    if (is_open && kind == COMMAND_USE_ABILITY) return place_use(battle, command);
    if (kind == COMMAND_CAST || kind == COMMAND_USE_ABILITY) return aim_at_leader(battle, command);
    return chance_by_rules(battle, command);
}
