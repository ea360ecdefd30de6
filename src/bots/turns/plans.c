// Each layer of the beam is one command longer than the last, and is extended best first while its nodes last.
#include "bots/turns/plans.h"

#include "bots/turns/search.h"

enum {
    PLAN_LENGTH_LIMIT = 24,
    LAYER_SHARE = 4, // a layer may use one in this many of the nodes that are left
};

typedef struct Planner {
    TurnBot *turn_bot;
    PlanRequest request;
    int32_t seat, sign;
    Plans *finished;
    Plans *longer; // the next layer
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

static void keep(TurnBot *turn_bot, Plans *plans, Plan plan) {
    uint32_t place = find_permutation(plans, &plan);
    if (place == plans->wanted) place--;
    if (place < plans->count && plan_rank(&plans->items[place]) >= plan_rank(&plan)) {
        turn_bot_drop(turn_bot, plan.state);
        return;
    }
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

static uint32_t add_to_trail(Searcher *searcher, PlannedCommand step) {
    PlannedCommand *added = TURN_BOT_PUSH(&searcher->turn_bot, searcher->trail);
    if (added) *added = step;
    return added ? searcher->trail.count : 0;
}

static void add_step(Planner *planner, Plan plan, const Command *command, bool last) {
    TurnBot *turn_bot = planner->turn_bot;
    const int64_t time = plan.state->time;
    plan.state = turn_bot_try(turn_bot, plan.state, command);
    if (!plan.state) return;
    plan.score = planner->sign * turn_bot_score(turn_bot, plan.state);
    plan.key += command_key(command);
    plan.bias--;
    plan.ends_go = last || go_has_ended(turn_bot, command, time, plan.state);
    if (!plan.ends_go && plan.state->outcome == SAND_PLAYING && seat_to_act(plan.state) == planner->seat) {
        keep(turn_bot, planner->longer, plan);
        return;
    }
    if (plans_own_go(planner)) plan.bias += turn_bot_noise(turn_bot);
    if (int_abs(plan.score) > SCORE_DECIDED) plan.bias = 0;
    planner->satisfied |= plan.score > SCORE_DECIDED || (plan.ends_go && plan.score >= planner->request.enough);
    keep(turn_bot, planner->finished, plan);
}

static void extend(Planner *planner, const Plan *plan, bool last) {
    TurnBot *turn_bot = planner->turn_bot;
    const bool at_root = plan->state == turn_bot->world;
    Proposals *proposals = at_root ? &turn_bot->options : &turn_bot->bot.proposals;
    if (!at_root) turn_bot_propose(turn_bot, plan->state, proposals);
    const bool own = plans_own_go(planner);
    const uint64_t observation =
        own ? observation_key(plan->state, turn_bot_score(turn_bot, plan->state), proposals->items, proposals->count)
            : 0;
    for (uint32_t index = 0; index < proposals->count && !planner->satisfied; index++) {
        Plan longer = *plan;
        if (at_root) {
            longer.first = index;
            longer.bias = turn_bot_estimate_bonus(turn_bot, &proposals->items[index]);
        }
        if (own)
            longer.step =
                add_to_trail((Searcher *)turn_bot,
                             (PlannedCommand){observation, command_key(&proposals->items[index].command), plan->step});
        add_step(planner, longer, &proposals->items[index].command, last);
    }
}

void plans_find(TurnBot *turn_bot, PlanRequest request, Plans *out) {
    Plans layers[2];
    layers[0].count = layers[1].count = 0;
    layers[0].wanted = layers[1].wanted = PLAN_LIMIT;
    Planner planner = {turn_bot, request, seat_to_act(request.from), turn_bot_sign(turn_bot, request.from), out,
                       layers,   false};
    const int64_t end = turn_bot->nodes + request.nodes;
    extend(&planner, &(Plan){.state = request.from}, false);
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
