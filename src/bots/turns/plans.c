// Each layer of the beam is one command longer than the last, and is extended best first while its nodes last.
#include "bots/turns/plans.h"

#include "bots/turns/script.h"

enum {
    PLAN_LENGTH_LIMIT = 24,
    LAYER_SHARE = 4, // a layer may use one in this many of the nodes that are left
    NODES_PER_KEPT_PLAN = 16,
    STEP_COST = 32, // in the least units of a Num. The trifle that breaks ties is less
};

typedef struct BeamSearch {
    TurnBot *turn_bot;
    PlanRequest request;
    int32_t seat;
    uint32_t length; // of the plans being made
    Plans *finished;
    Plans *longer;  // the next layer
    uint64_t salt;  // of the trifles that break ties
    bool is_scored; // by content, so one win may be better than another
    bool satisfied;
} BeamSearch;

// Evaluations judge the end of a seat's own go, so an only rival is taken to plan by its own view. Several rivals are
// all taken to play against the bot.
static Num beam_score(const BeamSearch *beam, State *state) {
    const Seats *seats = &state->seats;
    const int32_t own = beam->turn_bot->seat;
    if (seats_allied(seats, beam->seat, own)) return position_score(state, own);
    const bool is_only_rival = (SeatMask)(seats->teams[own] | seats->teams[beam->seat]) == seats_all(seats);
    return is_only_rival ? position_score(state, beam->seat) : -position_score(state, own);
}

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

static bool plans_own_go(const BeamSearch *beam) {
    return beam->request.from == beam->turn_bot->world;
}

static bool line_has(const TurnBot *turn_bot, uint32_t step, uint64_t key) {
    while (step && trail_step(turn_bot, step)->key != key) step = trail_step(turn_bot, step)->previous;
    return step;
}

static Num tie_breaker(const BeamSearch *beam, uint64_t plan_key) {
    return (Num)(random_mix(beam->salt ^ plan_key) % STEP_COST);
}

// The last command that is tried from a plan needs no copy, as the plan's state is of no more use.
static State *try_step(TurnBot *turn_bot, Plan *before, const Command *command, bool in_place) {
    if (!in_place) return turn_bot_try(turn_bot, before->state, command);
    State *state = before->state;
    if (!turn_bot_apply(turn_bot, state, command)) return NULL;
    before->state = NULL;
    return state;
}

static void add_step(BeamSearch *beam, Plan *before, const Proposal *proposal, bool in_place) {
    TurnBot *turn_bot = beam->turn_bot;
    const Command *command = &proposal->command;
    const uint64_t key = command_key(command);
    Plan plan = *before;
    const int64_t time = before->state->time;
    const Num bonus = plans_own_go(beam) ? turn_bot_estimate_bonus(turn_bot, before->state, proposal) : 0;
    plan.state = try_step(turn_bot, before, command, in_place);
    if (!plan.state) return;
    plan.score = beam_score(beam, plan.state);
    plan.key += key;
    plan.bias += tie_breaker(beam, plan.key) - tie_breaker(beam, before->key) - STEP_COST;
    const bool is_idle = plan.score == before->score && line_has(turn_bot, before->step, key);
    plan.idle = plan.score > before->score ? 0 : plan.idle + is_idle;
    if (!is_idle) plan.bias = int_clamp(plan.bias + bonus, -NUM_LIMIT / 2, NUM_LIMIT / 2);
    plan.ends_go = beam->length == PLAN_LENGTH_LIMIT || go_has_ended(turn_bot, command, time, plan.state);
    if (!plan.ends_go && plan.state->outcome == SAND_PLAYING && seat_to_act(plan.state) == beam->seat) {
        if (plan.idle < FRUITLESS_REPEAT_LIMIT)
            keep(turn_bot, beam->longer, plan, command, key);
        else
            turn_bot_drop(turn_bot, plan.state);
        return;
    }
    if (plans_own_go(beam)) plan.bias += turn_bot_noise(turn_bot);
    if (int_abs(plan.score) > SCORE_DECIDED) plan.bias = 0;
    beam->satisfied |= plan.score > SCORE_DECIDED && !beam->is_scored;
    beam->satisfied |= plan.ends_go && plan_rank(&plan) >= beam->request.enough;
    keep(turn_bot, beam->finished, plan, command, key);
}

static void extend(BeamSearch *beam, Plan *plan) {
    TurnBot *turn_bot = beam->turn_bot;
    const bool at_root = plan->state == turn_bot->world;
    Proposals *proposals = at_root ? &turn_bot->options : &turn_bot->bot.proposals;
    if (!at_root) turn_bot_propose(turn_bot, plan->state, proposals);
    const bool is_guarded = !at_root && plans_own_go(beam);
    for (uint32_t index = 0; index < proposals->count && !beam->satisfied; index++) {
        const Proposal *proposal = &proposals->items[index];
        if (is_guarded && command_is_worn_out(turn_bot, &proposal->command)) continue;
        add_step(beam, plan, proposal, beam->length > 1 && index + 1 == proposals->count);
    }
}

void plans_find(TurnBot *turn_bot, PlanRequest request, Plans *out) {
    Plans layers[2];
    // Plans that its nodes could never extend would only crowd the processor's cache.
    const uint32_t width = (uint32_t)int_clamp(request.nodes / NODES_PER_KEPT_PLAN, 1, PLAN_LIMIT);
    layers[0].count = layers[1].count = 0;
    layers[0].wanted = layers[1].wanted = width;
    BeamSearch beam = {turn_bot, request, seat_to_act(request.from), .length = 1, .finished = out, .longer = layers};
    Num unused = 0;
    beam.is_scored = game_score_of(request.from, beam.seat, &unused);
    beam.salt = random_next(&turn_bot->bot.random);
    const int64_t end = turn_bot->nodes + request.nodes;
    extend(&beam, &(Plan){.state = request.from, .score = beam_score(&beam, request.from)});
    for (beam.length = 2; beam.longer->count; beam.length++) {
        Plans *layer = beam.longer;
        beam.longer = layer == layers ? layers + 1 : layers;
        const int64_t layer_end = turn_bot->nodes + (end - turn_bot->nodes) / LAYER_SHARE;
        for (uint32_t index = 0; index < layer->count && !beam.satisfied; index++) {
            extend(&beam, &layer->items[index]);
            if (turn_bot->nodes >= layer_end) break;
        }
        plans_drop(turn_bot, layer);
    }
}
