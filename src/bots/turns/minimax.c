// Alpha-beta in one guessed world. A move is a plan for a whole go, and plans are tried in the order of their scores.
#include "bots/turns/plans.h"
#include "bots/turns/script.h"
#include "bots/turns/search.h"

enum {
    NODES_PER_ROOT_PLAN = 250,
    INNER_PLANS = 3,
    PLY_LIMIT = 2 * SEARCH_DEPTH_LIMIT, // seats may put questions to each other without end
};

typedef struct Horizon {
    int32_t goes, plies; // left to look at
    int64_t nodes;
} Horizon;

// Half of the nodes go on finding plans, and the rest on what follows each.
static void find_plans(TurnBot *turn_bot, State *state, Horizon horizon, Num enough, Plans *plans) {
    const bool last = horizon.goes == 1;
    plans->count = 0;
    if (state == turn_bot->world)
        plans->wanted = (uint32_t)int_clamp(horizon.nodes / NODES_PER_ROOT_PLAN, INNER_PLANS, PLAN_LIMIT);
    else
        plans->wanted = last ? 1 : INNER_PLANS;
    const PlanRequest request = {state, last ? horizon.nodes : horizon.nodes / 2, last ? enough : SCORE_INFINITE};
    plans_find(turn_bot, request, plans);
}

static Horizon horizon_after(Horizon horizon, const Plan *plan, int64_t nodes) {
    return (Horizon){horizon.goes - plan->ends_go, horizon.plies - 1, nodes};
}

// The score of a state for the seat to act in it, exact if it lies between the bounds.
static Num search(TurnBot *turn_bot, State *state, Horizon horizon, Num alpha, Num beta, Plan *chosen) {
    const int32_t sign = turn_bot_sign(turn_bot, state);
    const int64_t end = turn_bot->nodes + horizon.nodes;
    Plans plans;
    find_plans(turn_bot, state, horizon, beta, &plans);
    Num best = plans.count ? -SCORE_INFINITE : sign * turn_bot_score(turn_bot, state);
    for (uint32_t index = 0; index < plans.count && best < beta && best < SCORE_DECIDED; index++) {
        if (index && turn_bot->nodes >= end) break;
        const Plan *plan = &plans.items[index];
        const Horizon next = horizon_after(horizon, plan, (end - turn_bot->nodes) / (plans.count - index));
        const Num low = int_max(alpha, best) - plan->bias, high = beta - plan->bias;
        Num score = plan->score;
        if (next.goes && next.plies && plan->state->outcome == SAND_PLAYING) {
            const bool same_side = turn_bot_sign(turn_bot, plan->state) == sign;
            score = same_side ? search(turn_bot, plan->state, next, low, high, NULL)
                              : -search(turn_bot, plan->state, next, -high, -low, NULL);
        }
        if (score + plan->bias <= best) continue;
        best = score + plan->bias;
        if (chosen) *chosen = *plan;
    }
    plans_drop(turn_bot, &plans);
    return best;
}

uint32_t minimax_think(TurnBot *turn_bot) {
    const int32_t *settings = turn_bot->bot.settings;
    const Horizon horizon = {settings[SEARCH_DEPTH], PLY_LIMIT, settings[SEARCH_NODES]};
    Searcher *searcher = (Searcher *)turn_bot;
    Plan plan = {0};
    searcher->lost =
        search(turn_bot, turn_bot->world, horizon, -SCORE_INFINITE, SCORE_INFINITE, &plan) < -SCORE_DECIDED;
    // A fresh look before passing is cheap, as little is left to do.
    return script_adopt(turn_bot, plan.step, searcher->lost);
}
