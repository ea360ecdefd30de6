// Each layer of the beam is one command longer than the last, and is extended best first while its nodes last.
#include "bots/plans.h"

#include "bots/turn_search.h"

enum {
    PLAN_LENGTH_LIMIT = 24,
    LAYER_SHARE = 4, // a layer may use one in this many of the nodes that are left
};

typedef struct Planner {
    Thinker *thinker;
    PlanRequest request;
    int32_t seat, sign;
    Plans *finished;
    Plans *longer; // the next layer
    bool satisfied;
} Planner;

static Num plan_rank(const Plan *plan) {
    return plan->score + plan->bias;
}

void plans_drop(Thinker *thinker, Plans *plans) {
    for (uint32_t index = 0; index < plans->count; index++) thinker_drop(thinker, plans->items[index].state);
    plans->count = 0;
}

// The same commands in another order are the same plan, unless the order changed the score.
static uint32_t find_permutation(const Plans *plans, const Plan *plan) {
    uint32_t place = 0;
    while (place < plans->count && (plans->items[place].key != plan->key || plans->items[place].score != plan->score))
        place++;
    return place;
}

static void keep(Thinker *thinker, Plans *plans, Plan plan) {
    uint32_t place = find_permutation(plans, &plan);
    if (place == plans->wanted) place--;
    if (place < plans->count && plan_rank(&plans->items[place]) >= plan_rank(&plan)) {
        thinker_drop(thinker, plan.state);
        return;
    }
    if (place < plans->count)
        thinker_drop(thinker, plans->items[place].state);
    else
        plans->count++;
    for (; place && plan_rank(&plans->items[place - 1]) < plan_rank(&plan); place--)
        plans->items[place] = plans->items[place - 1];
    plans->items[place] = plan;
}

static bool plans_own_go(const Planner *planner) {
    return planner->request.from == planner->thinker->world;
}

static uint32_t add_cue(Searcher *searcher, Cue cue) {
    Cue *added = THINKER_PUSH(&searcher->thinker, searcher->trail);
    if (added) *added = cue;
    return added ? searcher->trail.count : 0;
}

static void add_step(Planner *planner, Plan plan, const Command *command, bool last) {
    Thinker *thinker = planner->thinker;
    const int64_t time = plan.state->time;
    plan.state = thinker_try(thinker, plan.state, command);
    if (!plan.state) return;
    plan.score = planner->sign * thinker_score(thinker, plan.state);
    plan.key += command_key(command);
    plan.bias--;
    plan.ends_go = last || go_has_ended(thinker, command, time, plan.state);
    if (!plan.ends_go && plan.state->outcome == SAND_PLAYING && seat_to_act(plan.state) == planner->seat) {
        keep(thinker, planner->longer, plan);
        return;
    }
    if (plans_own_go(planner)) plan.bias += thinker_noise(thinker);
    if (int_abs(plan.score) > SCORE_DECIDED) plan.bias = 0;
    planner->satisfied |= plan.score > SCORE_DECIDED || (plan.ends_go && plan.score >= planner->request.enough);
    keep(thinker, planner->finished, plan);
}

static void extend(Planner *planner, const Plan *plan, bool last) {
    Thinker *thinker = planner->thinker;
    const bool at_root = plan->state == thinker->world;
    Proposals *proposals = at_root ? &thinker->options : &thinker->bot.proposals;
    if (!at_root) thinker_propose(thinker, plan->state, proposals);
    const bool own = plans_own_go(planner);
    const uint64_t sight =
        own ? sight_key(plan->state, thinker_score(thinker, plan->state), proposals->items, proposals->count) : 0;
    for (uint32_t index = 0; index < proposals->count && !planner->satisfied; index++) {
        Plan longer = *plan;
        if (at_root) {
            longer.first = index;
            longer.bias = thinker_leaning(thinker, &proposals->items[index]);
        }
        if (own)
            longer.cue =
                add_cue((Searcher *)thinker, (Cue){sight, command_key(&proposals->items[index].command), plan->cue});
        add_step(planner, longer, &proposals->items[index].command, last);
    }
}

void plans_find(Thinker *thinker, PlanRequest request, Plans *out) {
    Plans layers[2];
    layers[0].count = layers[1].count = 0;
    layers[0].wanted = layers[1].wanted = PLAN_LIMIT;
    Planner planner = {thinker, request, seat_to_act(request.from), thinker_sign(thinker, request.from), out,
                       layers,  false};
    const int64_t end = thinker->nodes + request.nodes;
    extend(&planner, &(Plan){.state = request.from}, false);
    for (uint32_t length = 2; planner.longer->count; length++) {
        Plans *layer = planner.longer;
        planner.longer = layer == layers ? layers + 1 : layers;
        const int64_t layer_end = thinker->nodes + (end - thinker->nodes) / LAYER_SHARE;
        for (uint32_t index = 0; index < layer->count && !planner.satisfied; index++) {
            extend(&planner, &layer->items[index], length == PLAN_LENGTH_LIMIT);
            if (thinker->nodes >= layer_end) break;
        }
        plans_drop(thinker, layer);
    }
}
