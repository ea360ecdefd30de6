// Each layer of the beam is one command longer than the last, and is extended best first while its nodes last.
#include "bots/turns/plans.h"

#include "bots/turns/script.h"

enum {
    PLAN_LENGTH_LIMIT = 24,
    LAYER_SHARE = 4, // a layer may use one in this many of the nodes that are left
    STEP_COST = 32,  // in the least units of a Num. The trifle that breaks ties is less
};

typedef struct Planner {
    TurnBot *turn_bot;
    PlanRequest request;
    int32_t seat, sign;
    Plans *finished;
    Plans *longer; // the next layer
    uint64_t salt; // of the trifles that break ties
    bool satisfied;
} Planner;

static Num plan_rank(const Plan *plan) {
    return plan->score + plan->bias;
}

void plans_drop(TurnBot *turn_bot, Plans *plans) {
    for (uint32_t index = 0; index < plans->count; index++) turn_bot_drop(turn_bot, plans->items[index].state);
    plans->count = 0;
}

// The same commands in another order are the same plan, unless the order changed the score.
static uint32_t find_permutation(const Plans *plans, const Plan *plan) {
    uint32_t place = 0;
    while (place < plans->count && (plans->items[place].key != plan->key || plans->items[place].score != plan->score))
        place++;
    return place;
}

// Takes over the plan's state. Its last command goes on the trail only if it is kept.
static void keep(TurnBot *turn_bot, Plans *plans, Plan plan, const Command *command, uint64_t key) {
    uint32_t place = find_permutation(plans, &plan);
    if (place == plans->wanted) place--;
    if (place < plans->count && plan_rank(&plans->items[place]) >= plan_rank(&plan)) {
        turn_bot_drop(turn_bot, plan.state);
        return;
    }
    plan.step = trail_add(turn_bot, command, key, plan.step);
    if (place < plans->count)
        turn_bot_drop(turn_bot, plans->items[place].state);
    else
        plans->count++;
    for (; place && plan_rank(&plans->items[place - 1]) < plan_rank(&plan); place--)
        plans->items[place] = plans->items[place - 1];
    plans->items[place] = plan;
}

static bool plans_own_go(const Planner *planner) {
    return planner->request.from == planner->turn_bot->world;
}

static bool line_has(const TurnBot *turn_bot, uint32_t step, uint64_t key) {
    while (step && trail_step(turn_bot, step)->key != key) step = trail_step(turn_bot, step)->previous;
    return step;
}

static Num tie_breaker(const Planner *planner, uint64_t plan_key) {
    return (Num)(random_mix(planner->salt ^ plan_key) % STEP_COST);
}

static void add_step(Planner *planner, const Plan *before, const Proposal *proposal, bool last) {
    TurnBot *turn_bot = planner->turn_bot;
    const Command *command = &proposal->command;
    const uint64_t key = command_key(command);
    Plan plan = *before;
    plan.state = turn_bot_try(turn_bot, before->state, command);
    if (!plan.state) return;
    plan.score = planner->sign * turn_bot_score(turn_bot, plan.state);
    plan.key += key;
    plan.bias += tie_breaker(planner, plan.key) - tie_breaker(planner, before->key) - STEP_COST;
    const bool is_idle = plan.score == before->score && line_has(turn_bot, before->step, key);
    plan.idle = plan.score > before->score ? 0 : plan.idle + is_idle;
    if (!is_idle && plans_own_go(planner))
        plan.bias = int_clamp(plan.bias + turn_bot_estimate_bonus(turn_bot, before->state, proposal), -NUM_LIMIT / 2,
                              NUM_LIMIT / 2);
    plan.ends_go = last || go_has_ended(turn_bot, command, before->state->time, plan.state);
    if (!plan.ends_go && plan.state->outcome == SAND_PLAYING && seat_to_act(plan.state) == planner->seat) {
        if (plan.idle < FRUITLESS_REPEAT_LIMIT)
            keep(turn_bot, planner->longer, plan, command, key);
        else
            turn_bot_drop(turn_bot, plan.state);
        return;
    }
    if (plans_own_go(planner)) plan.bias += turn_bot_noise(turn_bot);
    if (int_abs(plan.score) > SCORE_DECIDED) plan.bias = 0;
    planner->satisfied |= plan.score > SCORE_DECIDED || (plan.ends_go && plan.score >= planner->request.enough);
    keep(turn_bot, planner->finished, plan, command, key);
}

static void extend(Planner *planner, const Plan *plan, bool last) {
    TurnBot *turn_bot = planner->turn_bot;
    const bool at_root = plan->state == turn_bot->world;
    Proposals *proposals = at_root ? &turn_bot->options : &turn_bot->bot.proposals;
    if (!at_root) turn_bot_propose(turn_bot, plan->state, proposals);
    const bool is_guarded = !at_root && plans_own_go(planner);
    for (uint32_t index = 0; index < proposals->count && !planner->satisfied; index++) {
        const Proposal *proposal = &proposals->items[index];
        if (is_guarded && repeat_guard_forbids(&turn_bot->guard, plan->state, &proposal->command)) continue;
        add_step(planner, plan, proposal, last);
    }
}

void plans_find(TurnBot *turn_bot, PlanRequest request, Plans *out) {
    Plans layers[2];
    layers[0].count = layers[1].count = 0;
    layers[0].wanted = layers[1].wanted = PLAN_LIMIT;
    Planner planner = {turn_bot, request, seat_to_act(request.from),          turn_bot_sign(turn_bot, request.from),
                       out,      layers,  random_next(&turn_bot->bot.random), false};
    const int64_t end = turn_bot->nodes + request.nodes;
    const Plan root = {.state = request.from, .score = planner.sign * turn_bot_score(turn_bot, request.from)};
    extend(&planner, &root, false);
    for (uint32_t length = 2; planner.longer->count; length++) {
        Plans *layer = planner.longer;
        planner.longer = layer == layers ? layers + 1 : layers;
        const int64_t layer_end = turn_bot->nodes + (end - turn_bot->nodes) / LAYER_SHARE;
        for (uint32_t index = 0; index < layer->count && !planner.satisfied; index++) {
            extend(&planner, &layer->items[index], length == PLAN_LENGTH_LIMIT);
            if (turn_bot->nodes >= layer_end) break;
        }
        plans_drop(turn_bot, layer);
    }
}
