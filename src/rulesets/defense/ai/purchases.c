// Ranks builds, upgrades and ability ranks by the risk that they remove for the gold, and finds sales that pay.
#include "rulesets/defense/ai/notes.h"
#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/rules/waves.h"

enum { SALE_MARGIN = 4, TOWERS_PLANNED_LIMIT = 48 };
#define LENGTH_UNDER_FIRE NUM_PERCENT(75) // of what a wall adds to a route

static Num for_the_gold(int64_t gain, Num gold) {
    return num_div(gain, int_max(gold, NUM_ONE));
}

void plan_add(const Counsel *counsel, Advice advice, Num cost) {
    Notes *notes = counsel->notes;
    if (advice.value <= 0 || (advice.piece && advice.piece == counsel->pupil->banned)) return;
    if (notes->plan_count < PLAN_LIMIT) notes->plans[notes->plan_count++] = (Plan){advice, cost};
    if (advice.kind == ADVICE_PURCHASE) notes->cheapest = int_min(notes->cheapest, cost);
}

// The towers as they stand, or with one of them taken away.
typedef struct Baseline {
    Tolls tolls;
    int64_t risk; // as they stand
} Baseline;

static int64_t gain_with(const Counsel *counsel, const Baseline *baseline, const Template *template, Id ranked,
                         Point at) {
    Tolls tolls = baseline->tolls;
    tolls_change_tower(counsel, &tolls, template, ranked, at, 1);
    return baseline->risk - tolls_risk(counsel->notes, &tolls);
}

static void plan_purchase(const Counsel *counsel, Command command, Num value, Num cost) {
    plan_add(counsel, (Advice){command, ADVICE_PURCHASE, command.name, value}, cost);
}

// A longer route keeps what walks it under the same fire for longer.
static Baseline lengthened(const Counsel *counsel, Baseline baseline, Num share) {
    for (uint32_t i = 0; share && i < counsel->notes->threat_count; i++) {
        Toll *toll = &baseline.tolls.against[i];
        if (!counsel->notes->threats[i].template->flying)
            toll->damage = num_mul(toll->damage, NUM_ONE + num_mul(share, LENGTH_UNDER_FIRE));
    }
    return baseline;
}

// Slots run out, so one counts as part of the price. Otherwise the cheapest tower would get them all.
static Num plot_rent(const Battle *battle) {
    Num cheapest = NUM_LIMIT;
    EACH(const Template *const, template, battle_level(battle)->towers)
        cheapest = int_min(cheapest, (*template)->tower->cost);
    return battle_is_maze(battle) ? 0 : cheapest * 3 / 4;
}

static void plan_builds(const Counsel *counsel, const Baseline *standing) {
    Plot plots[PLOT_LIMIT];
    const uint32_t count = plots_list(counsel, plots);
    const Num rent = plot_rent(counsel->battle);
    for (uint32_t i = 0; i < count; i++) {
        const Baseline baseline = lengthened(counsel, *standing, plots[i].lengthening);
        EACH(const Template *const, template, battle_level(counsel->battle)->towers) {
            const Num cost = (*template)->tower->cost;
            plots[i].build.name = (*template)->definition.word;
            const int64_t gain = gain_with(counsel, &baseline, *template, 0, plots[i].at);
            plan_purchase(counsel, plots[i].build, for_the_gold(gain, cost + rent), cost);
        }
    }
}

// A step that gains nothing itself is worth what it leads to.
static void plan_upgrade(const Counsel *counsel, const Baseline *without, const Unit *tower, const Template *upgrade) {
    const Num cost = upgrade->tower->cost;
    Num value = for_the_gold(gain_with(counsel, without, upgrade, tower->id, tower->position), cost);
    if (value <= 0) {
        EACH(const Template *const, next, upgrade->tower->upgrades) {
            const int64_t gain = gain_with(counsel, without, *next, tower->id, tower->position);
            value = int_max(value, for_the_gold(gain, cost + (*next)->tower->cost));
        }
    }
    plan_purchase(counsel, (Command){.kind = COMMAND_UPGRADE, .entity = tower->id, .name = upgrade->definition.word},
                  value, cost);
}

static void plan_ranks(const Counsel *counsel, const Baseline *standing, const Unit *owner, Word kind) {
    const Battle *battle = counsel->battle;
    for (uint32_t i = talents_first(battle, owner->id); talent_is_of(battle, i, owner->id); i++) {
        const Talent *talent = &battle->talents.items[i];
        const Rank *rank = talent_next_rank(talent);
        if (!rank) continue;
        Tolls tolls = standing->tolls;
        const Point at = unit_role(owner) == ROLE_HERO ? counsel->notes->stronghold : owner->position;
        tolls_change_ability(counsel, &tolls, owner->template, talent->ability, talent->rank, at, -1);
        tolls_change_ability(counsel, &tolls, owner->template, talent->ability, talent->rank + 1, at, 1);
        // What cannot be appraised is still bought, when nothing else is left.
        const Num value = int_max(1, for_the_gold(standing->risk - tolls_risk(counsel->notes, &tolls), rank->price));
        const Command command = {.kind = kind, .entity = owner->id, .name = talent->ability->id};
        if (kind == COMMAND_SPEND_POINT)
            plan_add(counsel, (Advice){command, ADVICE_ORDER, command.name, value}, 0);
        else
            plan_purchase(counsel, command, value, rank->price);
    }
}

static Baseline baseline_without(const Counsel *counsel, const Baseline *standing, const Unit *tower) {
    Baseline without = *standing;
    tolls_change_tower(counsel, &without.tolls, tower->template, tower->id, tower->position, -1);
    return without;
}

// A sale pays when the refund buys several times what the tower is doing, on its own plot or towards the best plan.
// `needed` is the gold at which that becomes possible.
static bool sale_pays(const Counsel *counsel, const Baseline *without, const Unit *tower, const Plan *best,
                      Num *needed) {
    const int64_t loss = tolls_risk(counsel->notes, &without->tolls) - without->risk;
    const Num refund = tower_refund(counsel->battle, tower);
    EACH(const Template *const, template, battle_level(counsel->battle)->towers) {
        if ((*template)->definition.word == counsel->pupil->banned || *template == tower->template) continue;
        const int64_t gain = gain_with(counsel, without, *template, 0, tower->position);
        *needed = (*template)->tower->cost - refund;
        const bool beats_best = !best || for_the_gold(gain, (*template)->tower->cost) > best->advice.value;
        if (gain > SALE_MARGIN * loss && beats_best) return true;
    }
    if (!best || best->advice.command.entity == tower->id || best->cost <= counsel->battle->gold) return false;
    *needed = best->cost - refund;
    return waves_are_over(counsel->battle) && for_the_gold(loss, refund) * SALE_MARGIN < best->advice.value;
}

static const Plan *best_purchase(const Notes *notes) {
    const Plan *best = NULL;
    for (const Plan *plan = notes->plans; plan < notes->plans + notes->plan_count; plan++)
        if (plan->advice.kind == ADVICE_PURCHASE && (!best || plan->advice.value > best->advice.value)) best = plan;
    return best;
}

// In a very large defence, each purchase brings the next few towers into view.
static const Unit *planned_tower(const Battle *battle, uint32_t index, uint64_t key) {
    const uint32_t count = battle->towers.count, first = count > TOWERS_PLANNED_LIMIT ? random_below(key, count) : 0;
    return unit_find(battle, battle->towers.items[(first + index) % count]);
}

static void plan_sales(const Counsel *counsel, const Baseline *standing, uint32_t count) {
    const Battle *battle = counsel->battle;
    const Notes *notes = counsel->notes;
    if (int_max(wave_strain(notes, battle->wave), wave_strain(notes, battle->wave + 1)) < NUM_PERCENT(60)) return;
    const Plan *best = best_purchase(notes);
    for (uint32_t i = 0; i < count; i++) {
        const Unit *tower = planned_tower(battle, i, notes->plans_key);
        if (!tower) continue;
        const Baseline without = baseline_without(counsel, standing, tower);
        Num needed = 0;
        if (!sale_pays(counsel, &without, tower, best, &needed)) continue;
        plan_add(counsel, (Advice){{.kind = COMMAND_SELL, .entity = tower->id}, ADVICE_ORDER, 0, NUM_ONE}, needed);
        return;
    }
}

static void make_plans(const Counsel *counsel) {
    const Battle *battle = counsel->battle;
    Notes *notes = counsel->notes;
    if (battle_is_maze(battle)) maze_plan(counsel);
    Baseline standing = {0};
    EACH(const Id, id, battle->towers) {
        const Unit *tower = unit_find(battle, *id);
        if (tower) tolls_change_tower(counsel, &standing.tolls, tower->template, *id, tower->position, 1);
    }
    standing.risk = tolls_risk(notes, &standing.tolls);
    notes->tolls = standing.tolls;
    posts_plan(counsel);
    for (uint32_t i = 0; i < battle->fighters.count && i < battle_level(battle)->heroes.count; i++) {
        const Unit *hero = unit_find(battle, battle->fighters.items[i]);
        if (hero && hero->points) plan_ranks(counsel, &standing, hero, COMMAND_SPEND_POINT);
    }
    const uint32_t count = (uint32_t)int_min(battle->towers.count, TOWERS_PLANNED_LIMIT);
    for (uint32_t i = 0; i < count; i++) {
        const Unit *tower = planned_tower(battle, i, notes->plans_key);
        if (!tower) continue;
        const Baseline without = baseline_without(counsel, &standing, tower);
        EACH(const Template *const, upgrade, tower->template->tower->upgrades)
            plan_upgrade(counsel, &without, tower, *upgrade);
        plan_ranks(counsel, &standing, tower, COMMAND_BUY_ABILITY);
    }
    plan_builds(counsel, &standing);
    if (counsel->pupil->is_expert && battle->wave) plan_sales(counsel, &standing, count);
}

static uint64_t key_with(uint64_t key, uint64_t part) {
    return (key ^ part) * RANDOM_STRIDE + 1;
}

static uint64_t defence_key(const Battle *battle, uint64_t key) {
    EACH(const Id, id, battle->towers) {
        const Unit *tower = unit_find(battle, *id);
        if (tower) key = key_with(key_with(key, *id), tower->template->definition.word);
    }
    EACH(const Talent, talent, battle->talents)
        if (talent->rank) key = key_with(key_with(key, talent->owner), (uint64_t)talent->rank);
    for (uint32_t i = 0; i < battle->fighters.count && i < battle_level(battle)->heroes.count; i++) {
        const Unit *hero = unit_find(battle, battle->fighters.items[i]);
        if (hero) key = key_with(key, (uint64_t)hero->points);
    }
    return random_mix(key);
}

void plans_update(const Counsel *counsel) {
    Notes *notes = counsel->notes;
    const bool is_new = threats_update(counsel);
    const uint64_t key = defence_key(counsel->battle, notes->threats_key);
    if (!is_new && key == notes->plans_key) return;
    notes->plans_key = key;
    notes->plan_count = 0;
    notes->cheapest = NUM_LIMIT;
    make_plans(counsel);
}

// The bounty on the field: the gold that can be counted on before the next wave.
static Num gold_in_sight(const Battle *battle) {
    Num gold = 0;
    for (uint32_t i = 0; i < unit_count(battle); i++)
        if (unit_is_afoot(battle, unit_at(battle, i))) gold = num_add(gold, unit_at(battle, i)->template->bounty.gold);
    return gold;
}

// What must be saved for is worth less, the longer that would take and the harder the defence is pressed.
static Num patience_of(const Counsel *counsel) {
    const Battle *battle = counsel->battle;
    const Num strain = wave_strain(counsel->notes, battle->wave + !battle->hostiles);
    const Num income = num_add(gold_in_sight(battle), battle->wave ? battle->gold : battle->gold / 4);
    return int_max(1, num_div(2 * income, int_max(strain, NUM_PERCENT(25))));
}

// In a maze, gold is not all that a build can wait for, and there is no point in saving for one that has no room.
static bool has_room(Battle *battle, const Command *command) {
    if (command->kind != COMMAND_BUILD || !battle_is_maze(battle)) return true;
    const Template *template = section_find(&battle_game(battle)->templates, command->name);
    const Footprint footprint = {{command->column, command->row}, template->tower->size};
    return !maze_check_ground(battle, footprint) && !maze_check_traffic(battle, footprint);
}

void plans_advise(const Counsel *counsel) {
    const Notes *notes = counsel->notes;
    const Num gold = counsel->battle->gold;
    const Num patience = gold >= notes->cheapest ? patience_of(counsel) : 0;
    if (patience && battle_is_maze(counsel->battle)) maze_begin_survey(counsel->battle);
    for (const Plan *plan = notes->plans; plan < notes->plans + notes->plan_count; plan++) {
        if (plan->advice.kind == ADVICE_ORDER) {
            if (gold >= plan->cost) counsel_order(counsel, ADVICE_ORDER, plan->advice.command, plan->advice.value);
        } else if (patience && has_room(counsel->battle, &plan->advice.command)) {
            Advice advice = plan->advice;
            if (plan->cost > gold)
                advice.value = int_scale(advice.value, patience, patience + plan->cost - gold, ROUND_UP);
            counsel_add(counsel, advice);
        }
    }
    maze_end_survey(counsel->battle);
}
