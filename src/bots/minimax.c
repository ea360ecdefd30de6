// Alpha-beta in one guessed world. A move is a plan for a whole go, and plans are tried in the order of their scores.
#include "bots/plans.h"
#include "bots/turn_search.h"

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
static void find_plans(Thinker *thinker, State *state, Horizon horizon, Num enough, Plans *plans) {
    const bool last = horizon.goes == 1;
    plans->count = 0;
    if (state == thinker->world)
        plans->wanted = (uint32_t)int_clamp(horizon.nodes / NODES_PER_ROOT_PLAN, INNER_PLANS, PLAN_LIMIT);
    else
        plans->wanted = last ? 1 : INNER_PLANS;
    const PlanRequest request = {state, last ? horizon.nodes : horizon.nodes / 2, last ? enough : SCORE_INFINITE};
    plans_find(thinker, request, plans);
}

static Horizon horizon_after(Horizon horizon, const Plan *plan, int64_t nodes) {
    return (Horizon){horizon.goes - plan->ends_go, horizon.plies - 1, nodes};
}

// The score of a state for the seat to act in it, exact if it lies between the bounds.
static Num search(Thinker *thinker, State *state, Horizon horizon, Num alpha, Num beta, Plan *chosen) {
    const int32_t sign = thinker_sign(thinker, state);
    const int64_t end = thinker->nodes + horizon.nodes;
    Plans plans;
    find_plans(thinker, state, horizon, beta, &plans);
    Num best = plans.count ? -SCORE_INFINITE : sign * thinker_score(thinker, state);
    for (uint32_t index = 0; index < plans.count && best < beta && best < SCORE_DECIDED; index++) {
        if (index && thinker->nodes >= end) break;
        const Plan *plan = &plans.items[index];
        const Horizon next = horizon_after(horizon, plan, (end - thinker->nodes) / (plans.count - index));
        const Num low = int_max(alpha, best) - plan->bias, high = beta - plan->bias;
        Num score = plan->score;
        if (next.goes && next.plies && plan->state->outcome == SAND_PLAYING) {
            const bool same_side = thinker_sign(thinker, plan->state) == sign;
            score = same_side ? search(thinker, plan->state, next, low, high, NULL)
                              : -search(thinker, plan->state, next, -high, -low, NULL);
        }
        if (score + plan->bias <= best) continue;
        best = score + plan->bias;
        if (chosen) *chosen = *plan;
    }
    plans_drop(thinker, &plans);
    return best;
}

uint32_t minimax_think(Thinker *thinker) {
    const int32_t *settings = thinker->bot.settings;
    const Horizon horizon = {settings[SEARCH_DEPTH], PLY_LIMIT, settings[SEARCH_NODES]};
    Searcher *searcher = (Searcher *)thinker;
    Plan plan = {0};
    searcher->trail.count = 0;
    searcher->lost = search(thinker, thinker->world, horizon, -SCORE_INFINITE, SCORE_INFINITE, &plan) < -SCORE_DECIDED;
    for (uint32_t cue = plan.cue; cue && searcher->trail.items[cue - 1].previous;
         cue = searcher->trail.items[cue - 1].previous)
        script_add(searcher, searcher->trail.items[cue - 1]);
    return plan.first;
}
