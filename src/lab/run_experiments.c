// Gives a run rewards that it did not draw, and passes other experiments on to its battle.
#include "lab/run_experiments.h"

#include "engine/runs/run.h"
#include "lab/analysis.h"

enum { FLOORS_FOR_FULL_HEALTH = 3 }; // what it adds to the grade of a run that is won

static const TurnHooks *hooks_of_battles(const State *state) {
    return analysis_of(state->game->ruleset->battles)->turns;
}

static void scale_battle_enemies(State *state, Id first, double factor) {
    State *battle = run_battle(run_of(state));
    if (battle) hooks_of_battles(state)->scale_enemies(battle, first, factor);
}

static void heal_battle_enemies(State *state, int32_t seat) {
    State *battle = run_battle(run_of(state));
    if (battle) hooks_of_battles(state)->heal_enemies(battle, seat);
}

static double grade_run(State *state) {
    RunState *run = run_of(state);
    const Loadout *loadout = run_loadout(run);
    const double health = loadout->max_health ? (double)loadout->health / (double)loadout->max_health : 1;
    const double spare = state->outcome == SAND_VICTORY ? 1 + FLOORS_FOR_FULL_HEALTH * health : 0;
    return (run->cleared + spare) / (run_plan(run)->floors.count + 1 + FLOORS_FOR_FULL_HEALTH);
}

static bool give_reward(State *state, Word name) {
    const Reward *reward = reward_named(state->game, name);
    if (!reward) return false;
    run_give(run_of(state), reward);
    run_proceed(run_of(state));
    return true;
}

static bool put_reward_on_offer(State *state, Word name) {
    RunState *run = run_of(state);
    if (run->phase != RUN_AT_OFFER || run_has_spent(run, name)) return false;
    EACH(const OfferedReward, offered, run->offered) {
        if (offered->reward == name) return !offered_check(run, offered);
    }
    EACH(OfferedReward, offered, run->offered) {
        const OfferedReward wanted = {name, offered->offer};
        if (!offered_candidate(run, &wanted) || offered_check(run, &wanted)) continue;
        *offered = wanted;
        return true;
    }
    return false;
}

TurnHooks run_turn_hooks(const TurnHooks *battles) {
    return (TurnHooks){.command_cost = battles->command_cost,
                       .try_cost = battles->try_cost,
                       .has_hands = battles->has_hands,
                       .keeps_to_budget = battles->keeps_to_budget,
                       .scale_enemies = battles->scale_enemies ? scale_battle_enemies : NULL,
                       .heal_enemies = battles->heal_enemies ? heal_battle_enemies : NULL,
                       .grade = grade_run,
                       .give = give_reward,
                       .put_on_offer = put_reward_on_offer};
}
