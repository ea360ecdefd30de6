// Where and when spells and `activate` abilities do most.
#include "rulesets/defense/ai/features.h"
#include "rulesets/defense/ai/planner.h"
#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/spells.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/words.h"

enum { AIM_CANDIDATE_LIMIT = 32 };
#define MOST_HITS_AWAITED NUM(8) // however long the cooldown
#define DEFAULT_RADIUS NUM_PERCENT(120)

// A spell, or an `activate` ability.
typedef struct Castable {
    Command command;
    const Unit *owner; // NULL for the level
    const OwnedAbility *owned;
    Num cooldown;
    bool is_aimed;
} Castable;

// An enemy, at the point where it will be when the ability lands.
typedef struct AimCandidate {
    Id id;
    Point at;
    Num worth; // in hits: 1 for a healthy one that is two fifths of the way along
} AimCandidate;

static StandIn castable_stand_in(Battle *battle, const Castable *castable) {
    const Template *template = castable->owner ? castable->owner->template : NULL;
    return template && template->tower ? stand_in_for_tower(battle, castable->owner, template) : stand_in_new(template);
}

static bool castable_affects(Battle *battle, const Castable *castable, const Unit *enemy) {
    const StandIn owner = castable_stand_in(battle, castable);
    const Threat threat = threat_of_unit(battle, enemy);
    const DamageEstimate estimate =
        firing_estimate(battle, &owner, castable->owned->ability, castable->owned->rank, &threat);
    return estimate.damage > 0 || estimate.delay > 0 || estimate.income > 0;
}

// What hitting an enemy is worth: more the nearer it is to its exit, and less once it is nearly dead.
static Num enemy_worth(const Battle *battle, const Unit *enemy) {
    const Num progress = enemy_progress(battle, enemy);
    const Num danger =
        NUM_PERCENT(50) + weighted(battle, WEIGHT_OF_CAST_DANGER, num_mul(progress, num_mul(progress, progress)));
    const Num stake = int_clamp(enemy->template->bounty.lives, NUM_PERCENT(50), NUM(5));
    return num_mul(num_mul(danger, stake), (NUM_ONE + num_div(enemy->health, enemy->max_health)) / 2);
}

// The oldest enemies, which are those in front.
static uint32_t list_aim_candidates(Battle *battle, const Castable *castable,
                                    AimCandidate candidates[AIM_CANDIDATE_LIMIT]) {
    const Ability *ability = castable->owned->ability;
    const Num delay = ability_number(battle, ability, castable->owned->rank, &defense_ability(ability)->delay);
    const int32_t lead = battle_ticks(battle, num_add(delay, NUM_PERCENT(30)));
    uint32_t count = 0;
    const Template *affected[AIM_CANDIDATE_LIMIT]; // one estimate serves all the enemies of a template
    uint32_t kinds = 0;
    for (uint32_t i = 0; i < unit_count(battle) && count < AIM_CANDIDATE_LIMIT; i++) {
        const Unit *enemy = unit_at(battle, i);
        if (!enemy_is_on_field(battle, enemy)) continue;
        bool is_known = false;
        for (uint32_t kind = 0; kind < kinds; kind++) is_known |= affected[kind] == enemy->template;
        if (!is_known && !castable_affects(battle, castable, enemy)) continue;
        if (!is_known) affected[kinds++] = enemy->template;
        candidates[count++] =
            (AimCandidate){enemy->id, walker_position_in(battle, enemy, lead), enemy_worth(battle, enemy)};
    }
    return count;
}

static Num worth_around(const Battle *battle, const AimCandidate *candidates, uint32_t count, Point centre,
                        Num radius) {
    const Ellipse area = battle_ellipse(battle, centre, radius);
    Num worth = 0;
    for (uint32_t i = 0; i < count; i++)
        if (ellipse_contains(&area, candidates[i].at)) worth += candidates[i].worth;
    return worth;
}

// The same round each candidate. Each is in the other's area or neither is, so every pair is tested once.
static void worth_around_each(const Battle *battle, const AimCandidate *candidates, uint32_t count, Num radius,
                              Num worths[AIM_CANDIDATE_LIMIT]) {
    for (uint32_t i = 0; i < count; i++) {
        const Ellipse area = battle_ellipse(battle, candidates[i].at, radius);
        Num worth = candidates[i].worth;
        for (uint32_t j = 0; j < i; j++) {
            const Num is_near = ellipse_contains_evenly(&area, candidates[j].at);
            worth += is_near * candidates[j].worth;
            worths[j] += is_near * candidates[i].worth;
        }
        worths[i] = worth;
    }
}

// One that the player does not aim happens at its own points, round its owner, or everywhere.
static Num worth_in_place(Battle *battle, const Castable *castable, const AimCandidate *candidates, uint32_t count,
                          Num radius) {
    const DefenseAbility *ability = defense_ability(castable->owned->ability);
    Num worth = 0;
    EACH(const Point, point, ability->at) worth += worth_around(battle, candidates, count, *point, radius);
    if (ability->at.count) return worth;
    if (!castable->owner || unit_role(castable->owner) == ROLE_SPELL)
        return worth_around(battle, candidates, count, (Point){0, 0}, COORDINATE_LIMIT);
    const Attack *attack = castable->owner->template->ranged;
    if (!phrase_tag(&ability->base.target) && attack) radius = attack->range;
    return worth_around(battle, candidates, count, unit_position(battle, castable->owner), radius);
}

static Command aimed_at(const Planner *planner, const Castable *castable, const AimCandidate *candidate) {
    Command command = castable->command;
    command.target =
        command.kind == COMMAND_USE_ABILITY && target_is_chosen(castable->owned->ability) ? candidate->id : 0;
    if (command.target && planner_may(planner, command)) return command;
    if (command.target && castable->owned->ability->where.count) return command;
    command.target = 0;
    command.flags |= SAND_HAS_POINT;
    command.x = candidate->at.x;
    command.y = candidate->at.y;
    return command;
}

// An ability that must be aimed at a friend goes to the first legal one that is fighting.
static void advise_on_friends(const Planner *planner, const Castable *castable) {
    const Battle *battle = planner->battle;
    Command command = castable->command;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *friend = unit_at(battle, i);
        command.target = friend->id;
        if (friend->gone || friend->seat != SEAT_PLAYER ||
            !unit_find(battle, friend->foe ? friend->foe : friend->target) || !planner_may(planner, command))
            continue;
        planner_order(planner, ADVICE_ORDER, command, NUM_ONE);
        return;
    }
}

static bool suits_bots(Battle *battle, const OwnedAbility *owned) {
    if (!owned->ability->when.count) return true;
    const PendingFiring pending = owned_ability_pending(battle, owned, &(TriggerCause){0});
    Event event;
    Firing firing = pending_firing(battle, &pending, &event);
    firing.for_bot = true;
    return ability_allowed(&firing);
}

// Returns false if it has nothing to aim at.
static bool advise_castable(const Planner *planner, const Castable *castable) {
    Battle *battle = planner->battle;
    const Ability *ability = castable->owned->ability;
    AimCandidate candidates[AIM_CANDIDATE_LIMIT];
    const uint32_t count = list_aim_candidates(battle, castable, candidates);
    const StandIn owner = castable_stand_in(battle, castable);
    Num radius = target_is_chosen(ability) ? 0 : ability_reach(battle, &owner, ability, castable->owned->rank);
    if (!radius) radius = DEFAULT_RADIUS;
    Num cost = ability_cost_worth(battle, ability, castable->owned->rank);
    if (castable->owner && ability_destroys_owner(ability)) cost = num_add(cost, castable->owner->invested);
    const Num hits_for_cooldown = num_div(castable->cooldown, battle_weight(battle, WEIGHT_OF_CAST_SECONDS));
    Num best =
        int_min(hits_for_cooldown, MOST_HITS_AWAITED) + num_div(cost, battle_weight(battle, WEIGHT_OF_CAST_COST));
    Command chosen = {0};
    if (!castable->is_aimed) {
        const Num worth = worth_in_place(battle, castable, candidates, count, radius);
        if (worth > best) planner_order(planner, ADVICE_ORDER, castable->command, NUM(2) + worth);
        return count > 0;
    }
    bool can_aim = false;
    Num worths[AIM_CANDIDATE_LIMIT];
    worth_around_each(battle, candidates, count, radius, worths);
    for (uint32_t i = 0; i < count; i++) {
        const Num worth = worths[i];
        if (worth <= best && can_aim) continue;
        const Command command = aimed_at(planner, castable, &candidates[i]);
        if (castable->command.kind == COMMAND_USE_ABILITY && !planner_may(planner, command)) continue;
        can_aim = true;
        if (worth <= best) continue;
        best = worth;
        chosen = command;
    }
    if (chosen.kind) planner_order(planner, ADVICE_ORDER, chosen, NUM(2) + best);
    return can_aim;
}

static void advise_spell(const Planner *planner, const Unit *spell) {
    Battle *battle = planner->battle;
    if (spell_wait(battle, spell) || !spell_is_unlocked(battle, spell)) return;
    Castable castable = {.command = {.kind = COMMAND_CAST, .entity = spell->id},
                         .owner = spell,
                         .cooldown = period_seconds(battle, spell->template->spell->cooldown),
                         .is_aimed = spell->template->spell->aim != AIM_NONE};
    for (uint32_t i = owned_abilities_first(battle, spell->id); owner_has_ability_at(battle, i, spell->id); i++) {
        castable.owned = &battle->owned_abilities.items[i];
        if (castable.owned->trigger != DEFENSE_TRIGGER_CAST) continue;
        if (!suits_bots(battle, castable.owned) || advise_castable(planner, &castable)) return;
    }
}

static void advise_use(const Planner *planner, const OwnedAbility *owned) {
    Battle *battle = planner->battle;
    const Ability *ability = owned->ability;
    if (owned->cooldown.ready_at > battle->moved + 1 || !owned_ability_is_learnt(owned)) return;
    const Unit *owner = owned->owner ? unit_find(battle, owned->owner) : NULL;
    if ((owned->owner && (!owner || owner->seat != SEAT_PLAYER)) || !suits_bots(battle, owned)) return;
    const bool is_loose =
        !owner && phrase_tag(&ability->target) == DEFENSE_TARGET_NEAR && !defense_ability(ability)->at.count;
    const Castable castable = {.command = {.kind = COMMAND_USE_ABILITY, .entity = owned->owner, .name = ability->id},
                               .owner = owner,
                               .owned = owned,
                               .cooldown =
                                   ability_number(battle, ability, owned->rank, &defense_ability(ability)->cooldown),
                               .is_aimed = target_is_chosen(ability) || is_loose};
    if (!advise_castable(planner, &castable) && target_is_chosen(ability)) advise_on_friends(planner, &castable);
}

void casts_advise(const Planner *planner) {
    const Battle *battle = planner->battle;
    if (!battle->enemy_count) return;
    EACH(const Id, id, battle->spells) {
        const Unit *spell = unit_find(battle, *id);
        if (spell) advise_spell(planner, spell);
    }
    EACH(const OwnedAbility, owned, battle->owned_abilities)
        if (owned->trigger == TRIGGER_ACTIVATE) advise_use(planner, owned);
}
