// Plays and scores one trial after another.
#include "lab/search/real_time/trials.h"

#include "engine/play.h"
#include "lab/search/solver.h"

#include <math.h>

#define LEAST_PROGRESS 0.25 // for telling the length of a whole game from one that was lost
#define CROWDED (-1.0)      // the score of a game that passed the entity limit

enum { SURVEY_GAMES = 4, LENGTHS_ALLOWED = 3, LEAST_SECONDS_ALLOWED = 120, USUAL_ENTITY_LIMIT = 20000 };

// What the parts of a game cost, in hundredths of a step, as fitted to the times of games on lanes and mazes.
enum { COST_OF_NEW_ENTITY = 360, COST_OF_ORDER = 3000, COST_OF_PLACE = 170, MOST_PLACES_WEIGHED = 2000 };
enum { COSTS_IN_STEP = 100 };

struct TrialPlayer {
    const TrialContext *context;
    Driver driver;
    Arena arena;
    BotWeights weights;
    OrderStrategy following;
    GameTrace *trace;          // or NULL
    const Definition *endgame; // the level to go on with once its endgame begins, or NULL
};

static const Text TRIAL_BOT = "greedy";

bool level_can_be_searched(const Game *game) {
    const Analysis *analysis = analysis_of(game->ruleset);
    return analysis->offers && analysis->scaled_level;
}

static const Setup *setup_of_trials(const TrialContext *context) {
    return context->players.setup ? context->players.setup : &context->trials->setup;
}

static void close_trial_player(void *opened) {
    TrialPlayer *player = opened;
    driver_close(&player->driver);
    arena_free(&player->arena);
    memory_free(NULL, player);
}

static void *open_trial_player(void *context) {
    TrialPlayer *player = memory_new(NULL, 1, sizeof *player);
    if (!player) return NULL;
    player->context = context;
    const Setup *setup = setup_of_trials(context);
    Problems ignored = {0};
    const bool opened = driver_open(&player->driver, setup, &ignored) >= 0 &&
                        bot_weights_copy(&player->arena, setup->game->weights, &player->weights);
    problems_free(&ignored);
    if (opened) return player;
    close_trial_player(player);
    return NULL;
}

const TrialContext *trial_player_context(const TrialPlayer *player) {
    return player->context;
}

BotWeights *trial_player_weights(TrialPlayer *player) {
    return &player->weights;
}

// The bot sells in an emergency, which a step could not wait for. What it then builds in that place is left out too.
static void trace_purchase(GameTrace *trace, const Catalogue *catalogue, OfferNumber offer, const Command *general) {
    const uint32_t place = catalogue_place_of(catalogue, general);
    if (!place || offer == NO_OFFER || !offer_is_bought(catalogue, offer)) return;
    for (uint32_t index = 0; index < trace->trades.count; index++) {
        const OrderStep earlier = trace->trades.steps[index];
        const bool is_other_tower = offer_kind(catalogue, offer) == OFFER_BUILD ||
                                    offer_line(catalogue, earlier.offer) != offer_line(catalogue, offer);
        if (earlier.place == place && is_other_tower) return;
    }
    order_insert(&trace->trades, BUILD_ORDER_LIMIT, (OrderStep){ORDER_BUY, offer, 0, place});
}

static void trace_command(TrialPlayer *player, const BuildOrder *order, const Command *command) {
    GameTrace *trace = player->trace;
    State *state = player->driver.state;
    const Catalogue *catalogue = &player->context->trials->catalogue;
    const StrategyStep *step = order ? player->driver.bots.items[0]->step : NULL;
    const size_t index = step ? (size_t)(step - player->following.steps) : 0;
    if (state_check(state, command, NULL)) {
        if (step) trace->refused[index] = true;
        return;
    }
    const Word piece = command->entity_name && !command->name ? command->entity_name : command_piece(state, command);
    const Word parent = catalogue->rules->parent_of(state, command);
    const OfferNumber offer = parent ? catalogue_offer_under(catalogue, parent, piece)
                                     : catalogue_offer_of(catalogue, command->kind, piece ? piece : command->kind);
    if (offer != NO_OFFER) trace->uses[offer]++;
    if (step && order->steps[index].action != ORDER_BUY) {
        if (!trace->taken[index]) order_insert(&trace->trades, BUILD_ORDER_LIMIT, order->steps[index]);
    } else {
        Command general = *command;
        catalogue->rules->generalise(state, &general);
        trace_purchase(trace, catalogue, offer, &general);
    }
    if (step) trace->taken[index] = true;
}

// A purchase costs what it takes to weigh every place, unless a step has named one or keeps coming back to it.
static uint64_t cost_of_move(const TrialPlayer *player, const Move *move) {
    const Catalogue *catalogue = &player->context->trials->catalogue;
    State *state = player->driver.state;
    if (move->ticks) return move->ticks * catalogue->rules->tick_cost(state);
    if (!state->game->ruleset->knowledge->adviser->is_trade(&move->command)) return COST_OF_ORDER;
    const StrategyStep *step = player->driver.bots.items[0]->step;
    const uint64_t choice = (uint64_t)int_min(catalogue->places.count, MOST_PLACES_WEIGHED) * COST_OF_PLACE +
                            catalogue->rules->choice_cost(state);
    return step && (step->repeat || step->command.flags & ~(uint32_t)SAND_HAS_SEAT) ? choice / 8 : choice;
}

static bool has_reached_goal(const LevelTrials *trials, State *state) {
    return trials->goal && state->game->ruleset->score(state) >= trials->goal;
}

// 0 at the end, 1 if the lab is stopping, or an error.
static sand_result play_trial_moves(TrialPlayer *player, const BuildOrder *order, Trial *out) {
    const LevelTrials *trials = player->context->trials;
    Driver *driver = &player->driver;
    State *state = driver->state;
    uint64_t cost = 0;
    sand_result result = 1;
    while (result > 0 && !lab_is_stopping(trials->lab)) {
        if (player->endgame && trials->catalogue.rules->is_in_endgame(state)) state->level = player->endgame;
        Move move;
        result = has_reached_goal(trials, state) ? 0 : driver_plan(driver, (uint32_t)state->game->tick_rate, &move);
        if (result <= 0) break;
        if (!move.ticks && player->trace && !move.command.seat) trace_command(player, order, &move.command);
        cost += cost_of_move(player, &move);
        result = driver_make(driver, &move);
        if (state->entities.count > trials->entity_limit) result = SAND_ERROR_LIMIT;
    }
    out->steps = (cost + (uint64_t)state->last_id * COST_OF_NEW_ENTITY) / COSTS_IN_STEP;
    return result;
}

static void score_trial(const LevelTrials *trials, State *state, Trial *out) {
    const OfferRules *rules = trials->catalogue.rules;
    const bool won = state_outcome(state, 0) == SAND_VICTORY || has_reached_goal(trials, state);
    out->notes[NOTE_WON] = won;
    out->notes[NOTE_TICKS] = (double)state->time;
    out->score = won ? 1 + rules->comfort(state) : rules->progress(state);
    if (!won && trials->goal) out->score *= fmax((double)state->game->ruleset->score(state) / (double)trials->goal, 0);
}

static const Definition *level_of_trial(TrialPlayer *player, const Setup *setup, TrialPlayers players) {
    const Catalogue *catalogue = &player->context->trials->catalogue;
    const Num factor = players.factor > 0 ? llround(players.factor * NUM_ONE) : NUM_ONE;
    const Definition *level = analysis_of(setup->game->ruleset)->scaled_level(&player->arena, setup->level, factor);
    EACH_OFFER(offer, catalogue) {
        if (level && players.order && offer_kind(catalogue, offer) == OFFER_GIVEN &&
            offer_set_has(&players.order->excluded, offer))
            level = catalogue->rules->level_without(&player->arena, level, catalogue->offers.items[offer].piece);
    }
    return level;
}

// The time for which an order puts the game off does not count against it.
static int64_t tick_limit_of(const LevelTrials *trials, const BuildOrder *order) {
    int64_t limit = trials->tick_limit;
    for (uint32_t index = 0; order && trials->tick_limit != NO_STEP_LIMIT && index < order->count; index++)
        if (order->steps[index].action == ORDER_DELAY)
            limit += (int64_t)order->steps[index].wait * trials->setup.game->tick_rate / 10;
    return limit;
}

// The other seats are partners, who play as they have practised.
static void seat_trial_players(TrialPlayer *player, TrialPlayers players) {
    const LevelTrials *trials = player->context->trials;
    OrderStrategy *following = &player->following;
    if (players.order) order_make_strategy(players.order, &trials->catalogue, following);
    for (uint32_t seat = 0; seat < player->driver.bots.count; seat++) {
        Bot *bot = player->driver.bots.items[seat];
        if (players.order) bot->strategy = seat ? &following->of_partners : &following->strategy;
        if (players.order && seat && trials->practised) bot->weights = trials->practised;
        if (players.weights) bot->weights = players.weights;
    }
}

bool trial_play(TrialPlayer *player, TrialPlayers players, uint64_t seed, Trial *out) {
    const LevelTrials *trials = player->context->trials;
    const Setup *setup = setup_of_trials(player->context);
    Driver *driver = &player->driver;
    *out = (Trial){0};
    seat_trial_players(player, players);
    driver->setup.level = level_of_trial(player, setup, players);
    player->endgame = trials->early_factor > 0 ? driver->setup.level : NULL;
    if (player->endgame) {
        players.factor = trials->early_factor;
        driver->setup.level = level_of_trial(player, setup, players);
    }
    driver->setup.step_limit = tick_limit_of(trials, players.order);
    sand_result result = driver->setup.level ? driver_start(driver, seed) : SAND_ERROR_MEMORY;
    if (result >= 0) result = play_trial_moves(player, players.order, out);
    if (result == 0) score_trial(trials, driver->state, out);
    if (result == SAND_ERROR_LIMIT) out->score = CROWDED;
    if (result < 0 && result != SAND_ERROR_LIMIT) out->error = result;
    return result <= 0;
}

sand_result trials_trace(LevelTrials *trials, TrialPlayers players, uint64_t seed, GameTrace *out) {
    *out = (GameTrace){0};
    if (trials->lab->interrupted) return SAND_OK;
    // The lab's flag is not watched here, as every rank must come away with the same trace.
    Lab unstoppable = {0};
    LevelTrials own = *trials;
    own.lab = &unstoppable;
    TrialContext context = {&own, players};
    TrialPlayer *player = open_trial_player(&context);
    if (!player) return SAND_ERROR_MEMORY;
    player->trace = out;
    Trial trial;
    trial_play(player, players, seed, &trial);
    close_trial_player(player);
    if (players.order) {
        out->trades.avoided = players.order->avoided;
        out->trades.excluded = players.order->excluded;
    }
    trials->games++;
    trials->steps += trial.steps;
    return trial.error;
}

Optimiser trials_optimiser(TrialContext *context, const char *label, uint64_t seed) {
    return (Optimiser){
        .lab = context->trials->lab,
        .label = label,
        .key = setup_key(setup_of_trials(context)),
        .seed = seed,
        .context = context,
        .open = open_trial_player,
        .close = close_trial_player,
    };
}

void trials_close_optimiser(Optimiser *optimiser) {
    LevelTrials *trials = ((TrialContext *)optimiser->context)->trials;
    trials->games += optimiser->games;
    trials->steps += optimiser->steps;
    trials->candidates += optimiser->all.count;
    optimiser_free(optimiser);
}

// Before the goal is known, a game of a level that never ends notes its score in place of a win.
static bool play_survey_game(void *worker, const void *candidate, uint64_t seed, Trial *out) {
    (void)candidate;
    TrialPlayer *player = worker;
    if (!trial_play(player, (TrialPlayers){0}, seed, out)) return false;
    State *state = player->driver.state;
    const bool has_score = !out->error && out->score > CROWDED && state->game->ruleset->score;
    out->notes[NOTE_WON] = has_score ? (double)state->game->ruleset->score(state) : 0;
    return true;
}

static void set_limits(LevelTrials *trials, const Contender *plain) {
    const Setup *setup = &trials->setup;
    const bool is_endless = level_is_endless(setup->game, setup->level);
    double length = 0, score = 0;
    EACH(const Trial, trial, plain->trials) {
        const double progress = is_endless ? 1 : fmin(fmax(trial->score, LEAST_PROGRESS), 1);
        length = fmax(length, trial->notes[NOTE_TICKS] / progress);
        score = fmax(score, trial->notes[NOTE_WON]);
        trials->is_unplayable |= trial->score <= CROWDED;
    }
    trials->tick_limit =
        int_max(llround(LENGTHS_ALLOWED * length), (int64_t)LEAST_SECONDS_ALLOWED * setup->game->tick_rate);
    if (is_endless) trials->goal = llround(score) + NUM_ONE;
}

sand_result level_trials_open(LevelTrials *trials, Lab *lab, const Setup *setup, bool is_bounded) {
    *trials = (LevelTrials){
        .lab = lab,
        .setup = {setup->game, setup->level, setup->script, {&TRIAL_BOT, 1}, NO_STEP_LIMIT},
        .practised = setup->practised[0],
        .tick_limit = NO_STEP_LIMIT,
        .entity_limit = USUAL_ENTITY_LIMIT,
    };
    if (!catalogue_open(&trials->catalogue, setup->game, setup->level)) return SAND_ERROR_MEMORY;
    TrialContext context = {trials};
    Optimiser survey = trials_optimiser(&context, "first games", PRACTICE_SEED);
    survey.candidate_size = sizeof trials->entity_limit;
    survey.play = play_survey_game;
    Contender *plain = optimiser_contender(&survey, &trials->entity_limit);
    optimiser_play(&survey, &plain, 1, SURVEY_GAMES);
    if (!optimiser_is_stopped(&survey)) set_limits(trials, plain);
    const sand_result result = survey.result;
    trials_close_optimiser(&survey);
    if (is_bounded && trials->is_unplayable) {
        trials->is_unplayable = false;
        trials->entity_limit = ENTITY_LIMIT;
        trials->tick_limit = NO_STEP_LIMIT;
    }
    return result;
}

void level_trials_close(LevelTrials *trials) {
    catalogue_close(&trials->catalogue);
}

uint32_t trials_afford(const LevelTrials *trials, uint64_t steps, uint32_t fewest, uint32_t most) {
    const uint64_t each = 1 + trials->steps / (trials->games ? trials->games : 1);
    return (uint32_t)int_clamp((int64_t)(steps / each), fewest, most);
}
