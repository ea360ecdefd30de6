// Alpha-beta in guessed worlds. A move is a plan for a whole go, and plans are tried in the order of their scores.
#include "bots/turns/plans.h"
#include "bots/turns/script.h"
#include "bots/turns/search.h"

enum {
    NODES_PER_ROOT_PLAN = 250,
    INNER_PLANS = 3,
    WORLDS_PER_ROUND = 2,
    OWN_SCORE_PERCENT = 30,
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

// A plan of the bot's own, and how it has fared against the replies in the worlds tried so far.
typedef struct RootPlan {
    const Plan *plan;
    Num total;
    int64_t worlds;
} RootPlan;

// The plan's own score counts too, as only it sees the cards that the bot has kept.
static Num root_plan_merit(const RootPlan *root) {
    const Plan *plan = root->plan;
    return (root->total / root->worlds * (100 - OWN_SCORE_PERCENT) + plan->score * OWN_SCORE_PERCENT) / 100 +
           plan->bias;
}

static bool root_plan_is_better(const void *first, const void *second, void *context) {
    (void)context;
    return root_plan_merit(first) > root_plan_merit(second);
}

static void meet_reply(TurnBot *turn_bot, RootPlan *root, Horizon horizon, uint64_t seed) {
    const Plan *plan = root->plan;
    State *world = plan->state->outcome == SAND_PLAYING ? turn_bot_guess(turn_bot, plan->state, seed) : NULL;
    Num score = plan->score;
    if (world && world->outcome == SAND_PLAYING) {
        const Horizon next = horizon_after(horizon, plan, horizon.nodes);
        score = turn_bot_sign(turn_bot, world) * search(turn_bot, world, next, -SCORE_INFINITE, SCORE_INFINITE, NULL);
    }
    turn_bot_drop(turn_bot, world);
    root->total += score;
    root->worlds++;
}

// Where cards are hidden, one guess says little of the reply. So the plans meet it in the same few guessed worlds, and
// the better half go on to as many again.
static Num search_many_worlds(TurnBot *turn_bot, Horizon horizon, Plan *chosen) {
    Plans plans;
    plans.count = 0;
    plans.wanted = (uint32_t)int_clamp(horizon.nodes / NODES_PER_ROOT_PLAN, INNER_PLANS, PLAN_LIMIT);
    plans_find(turn_bot, (PlanRequest){turn_bot->world, horizon.nodes / 2, SCORE_INFINITE}, &plans);
    if (!plans.count) return 0;
    RootPlan roots[PLAN_LIMIT];
    for (uint32_t index = 0; index < plans.count; index++) roots[index] = (RootPlan){&plans.items[index], 0, 0};
    horizon.nodes /= 2 * WORLDS_PER_ROUND * (int64_t)plans.wanted;
    for (uint32_t left = plans.count; left > 1 && plans.items[0].score < SCORE_DECIDED; left = (left + 1) / 2) {
        for (int world = 0; world < WORLDS_PER_ROUND; world++) {
            const uint64_t seed = random_next(&turn_bot->bot.random);
            for (uint32_t index = 0; index < left; index++) meet_reply(turn_bot, &roots[index], horizon, seed);
        }
        sort_items(roots, left, sizeof *roots, root_plan_is_better, NULL);
    }
    *chosen = *roots[0].plan;
    plans_drop(turn_bot, &plans);
    return roots[0].worlds ? roots[0].total / roots[0].worlds : chosen->score;
}

uint32_t minimax_think(TurnBot *turn_bot) {
    const int32_t *settings = turn_bot->bot.settings;
    const Horizon horizon = {settings[SEARCH_DEPTH], PLY_LIMIT, settings[SEARCH_NODES]};
    const Knowledge *knowledge = turn_bot->bot.game->ruleset->knowledge;
    Searcher *searcher = (Searcher *)turn_bot;
    Plan plan = {0};
    const Num score = knowledge && knowledge->resample && horizon.goes > 1
                          ? search_many_worlds(turn_bot, horizon, &plan)
                          : search(turn_bot, turn_bot->world, horizon, -SCORE_INFINITE, SCORE_INFINITE, &plan);
    searcher->lost = score < -SCORE_DECIDED;
    // A fresh look before passing is cheap, as little is left to do.
    return script_adopt(turn_bot, plan.step, searcher->lost);
}
