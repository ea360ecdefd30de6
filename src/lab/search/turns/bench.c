// Plays the trials of candidates.
#include "lab/search/turns/bench.h"

#include "base/hash.h"
#include "engine/play.h"

#include <math.h>

enum {
    MARGIN_GAMES = 5,   // each halves the range that is left
    MARGIN_OCTAVES = 4, // margins are found from 1/16 to 16
    SEEDS_IN_BLOCK = 1 << 16,
    ENTITIES_PER_COPY = 64, // a state with so many takes as long again to copy
    CASCADE_WORK = 5000,    // of a game that ends in a loop of triggers
    GAME_WORK_LIMIT = 1000000,
};

#define SCORE_SHARE 0.05 // of a trial's score that the game's own score can move, to rank equal outcomes

uint64_t work_of_tries(const State *state, int64_t tries) {
    return (uint64_t)tries * (ENTITIES_PER_COPY + state->last_id) / (2 * ENTITIES_PER_COPY);
}

static sand_result ends_at_limit(sand_result result) {
    return result == SAND_ERROR_LIMIT ? 0 : result;
}

sand_result metered_plan(MeteredGame *game, Move *move) {
    State *state = game->driver->state;
    if (state->outcome != SAND_PLAYING || game->work > GAME_WORK_LIMIT) return 0;
    Bot *bot = game->driver->bots.items[seat_to_act(state)];
    TurnBot *thinker = bot->kind->practises ? (TurnBot *)bot : NULL;
    if (thinker) thinker->nodes = 0;
    const sand_result result = driver_plan(game->driver, 0, move);
    game->work += game->hooks->command_cost + work_of_tries(state, 1 + (thinker ? thinker->nodes : 0));
    return ends_at_limit(result);
}

sand_result metered_make(MeteredGame *game, const Move *move) {
    return ends_at_limit(driver_make(game->driver, move));
}

void *bench_worker_open(void *context) {
    const TurnBench *bench = context;
    BenchWorker *worker = memory_new(NULL, 1, sizeof *worker);
    if (!worker) return NULL;
    worker->bench = bench;
    worker->tester.bot.game = bench->setup.game;
    Problems ignored = {0};
    const sand_result result = driver_open(&worker->driver, &bench->setup, &ignored);
    problems_free(&ignored);
    if (result >= 0) return worker;
    bench_worker_close(worker);
    return NULL;
}

void bench_worker_close(void *opened) {
    BenchWorker *worker = opened;
    array_free(&worker->bench->setup.game->allocator, &worker->legal.raw);
    tester_release(&worker->tester);
    driver_close(&worker->driver);
    memory_free(NULL, worker);
}

uint64_t bench_job_key(const TurnBench *bench, const char *name, uint64_t seed, uint64_t count) {
    const uint64_t facts[] = {sand_version(), setup_key(&bench->setup), hash_text(name), seed, count};
    return hash_bytes(facts, sizeof facts);
}

static double score_of_game(const TurnBench *bench, State *state) {
    const int32_t outcome = state_outcome(state, bench->seat);
    const bool has_rivals = bench->teams[bench->seat] != seats_all(&state->seats);
    const bool is_tied = outcome == SAND_DRAW || (outcome != SAND_DEFEAT && has_rivals);
    const double share = outcome == SAND_VICTORY ? 1 : is_tied ? 0.5 : 0;
    const Ruleset *ruleset = state->game->ruleset;
    if (has_rivals || !ruleset->score || state->error) return share;
    const double score = (double)ruleset->score(state) / NUM_ONE;
    const double usual = fmax(bench->survey.score / (double)bench->survey.games, 1);
    return (1 - 2 * SCORE_SHARE) * share + SCORE_SHARE * (1 + score / (fabs(score) + usual));
}

// False if the lab is stopping.
static bool play_bench_game(BenchWorker *worker, const TurnCandidate *candidate, uint64_t seed, double octaves,
                            Trial *trial) {
    const TurnBench *bench = worker->bench;
    State *state = worker->driver.state;
    MeteredGame game = {&worker->driver, bench->hooks};
    state_log(state, UINT64_C(1) << EVENT_LOOP_DETECTED);
    sand_result result = ends_at_limit(driver_start(&worker->driver, seed));
    if (result >= 0 && !state->error && (candidate->stacked.pieces[0] || candidate->withheld.pieces[0]))
        bench->hooks->stack_deck(state, bench->seat, group_words(&candidate->stacked),
                                 group_words(&candidate->withheld));
    Id unscaled = 1;
    for (bool goes_on = result >= 0 && !state->error; goes_on; goes_on = result > 0) {
        if (lab_is_stopping(bench->lab)) return false;
        if (bench_scores_margins(bench) && state->last_id >= unscaled && state->outcome == SAND_PLAYING)
            bench->hooks->scale_enemies(state, unscaled, exp2(octaves));
        unscaled = state->last_id + 1;
        Move move;
        result = metered_plan(&game, &move);
        if (result > 0) result = metered_make(&game, &move);
    }
    trial->steps += game.work + (state->events.count ? CASCADE_WORK : 0);
    trial->games++;
    if (result < 0) trial->error = result;
    return true;
}

// The start is moved a little with the seed, so that a mean of many is finer than one.
static bool find_turning_point(BenchWorker *worker, const TurnCandidate *candidate, uint64_t seed, Trial *trial) {
    const double finest = (double)MARGIN_OCTAVES / (1 << MARGIN_GAMES);
    double octaves = finest * ((double)random_below(random_mix(seed), 2001) / 1000 - 1), step = MARGIN_OCTAVES;
    for (int game = 0; game < MARGIN_GAMES && !trial->error; game++) {
        if (!play_bench_game(worker, candidate, seed, octaves, trial)) return false;
        step /= 2;
        octaves += state_outcome(worker->driver.state, 0) == SAND_VICTORY ? step : -step;
    }
    trial->score = octaves;
    return true;
}

// With tastes, each seat like the bench's own has some too, or else the candidate would be hopelessly outplayed.
static void seat_candidate(BenchWorker *worker, const TurnCandidate *candidate, uint64_t seed, const Strategy **own) {
    const TurnBench *bench = worker->bench;
    for (int32_t seat = 0; seat < bench->seat_count; seat++) {
        Bot *bot = worker->driver.bots.items[seat];
        own[seat] = bot->strategy;
        const bool shares = candidate->has_tastes && !bench->has_margin && bench_seats_alike(bench, seat, bench->seat);
        if (seat == bench->seat || shares)
            bot->strategy = candidate_strategy(candidate, bench->setup.game, seed, seat, &worker->rooms[seat]);
    }
}

static bool play_bench_trial(void *opened, const void *bytes, uint64_t seed, Trial *trial) {
    BenchWorker *worker = opened;
    const TurnBench *bench = worker->bench;
    const Strategy *own[SEAT_LIMIT] = {0};
    seat_candidate(worker, bytes, seed, own);
    bool played = true;
    if (bench_scores_margins(bench)) {
        played = find_turning_point(worker, bytes, seed, trial);
    } else {
        const uint32_t games = bench_games_in_trial(bench);
        for (uint32_t game = 0; game < games && played; game++) {
            played = play_bench_game(worker, bytes, seed + game, 0, trial);
            trial->score += score_of_game(bench, worker->driver.state) / games;
        }
    }
    for (int32_t seat = 0; seat < bench->seat_count; seat++) worker->driver.bots.items[seat]->strategy = own[seat];
    return played;
}

static sand_result read_level(TurnBench *bench) {
    Analyser analyser;
    const bool opened = analyser_open(&analyser, bench->setup.game, bench->setup.level);
    static const TurnHooks no_hooks = {.command_cost = 10};
    bench->hooks = analyser.analysis->turns ? analyser.analysis->turns : &no_hooks;
    bench->is_paired = analyser.paired;
    analyser_close(&analyser);
    State *state = opened ? state_new(bench->setup.game) : NULL;
    if (!state) return SAND_ERROR_MEMORY;
    const sand_result result = ends_at_limit(state_reset(state, bench->setup.level, 1));
    bench->seat_count = state->seats.count;
    for (int32_t seat = 0; seat < bench->seat_count; seat++) bench->teams[seat] = state->seats.teams[seat];
    bench->has_margin = bench->hooks->faces_content && bench->hooks->faces_content(bench->setup.level);
    state_free(state);
    return result;
}

sand_result bench_open(TurnBench *bench, Lab *lab, const Setup *setup, const char *label, uint64_t seed) {
    *bench = (TurnBench){lab, *setup, .next_seed = seed};
    bench->setup.script = (Script){0};
    bench->setup.step_limit = NO_STEP_LIMIT;
    bench->optimiser = (Optimiser){.lab = lab,
                                   .label = label,
                                   .candidate_size = sizeof(TurnCandidate),
                                   .seed_stride = 2,
                                   .context = bench,
                                   .open = bench_worker_open,
                                   .close = bench_worker_close,
                                   .play = play_bench_trial};
    bench_fail(bench, read_level(bench));
    if (!bench_is_stopped(bench)) bench_fail(bench, bench_survey(bench));
    bench_take_seat(bench, 0);
    return bench->optimiser.result;
}

sand_result bench_close(TurnBench *bench) {
    const sand_result result = bench->arena.failed ? SAND_ERROR_MEMORY : bench->optimiser.result;
    optimiser_free(&bench->optimiser);
    arena_free(&bench->arena);
    return result;
}

bool bench_is_stopped(const TurnBench *bench) {
    return optimiser_is_stopped(&bench->optimiser) || bench->arena.failed;
}

void bench_fail(TurnBench *bench, sand_result result) {
    if (result < 0 && bench->optimiser.result >= 0) bench->optimiser.result = result;
}

bool bench_is_dealt(const TurnBench *bench, Word piece) {
    return bench->hooks->is_dealt && bench->hooks->is_dealt(bench->setup.level, bench->seat, piece);
}

void bench_take_seat(TurnBench *bench, int32_t seat) {
    bench->seat = seat;
    bench->optimiser.key = bench_job_key(bench, "trials", (uint64_t)seat, 0);
    bench_fresh_seeds(bench);
}

uint32_t bench_games_in_trial(const TurnBench *bench) {
    if (bench_scores_margins(bench)) return MARGIN_GAMES;
    return bench->is_paired ? 2 : 1;
}

uint32_t bench_affords(const TurnBench *bench, uint64_t work, uint32_t fewest_games, uint32_t most_games) {
    // Trials are a better guide than the survey once there are some, as tougher enemies make longer games.
    const uint64_t games = bench->survey.games + bench->optimiser.games;
    const uint64_t each = 1 + (bench->survey.work + bench->optimiser.steps) / (games ? games : 1);
    const int64_t afforded = int_clamp((int64_t)(work / each), fewest_games, most_games);
    return (uint32_t)int_max(afforded / bench_games_in_trial(bench), 2);
}

uint64_t bench_take_seeds(TurnBench *bench) {
    bench->next_seed += SEEDS_IN_BLOCK;
    return bench->next_seed - SEEDS_IN_BLOCK;
}

void bench_fresh_seeds(TurnBench *bench) {
    optimiser_restart(&bench->optimiser, bench_take_seeds(bench));
}

uint64_t bench_seed_of_trial(const TurnBench *bench, uint32_t trial) {
    return bench->optimiser.seed + trial * bench->optimiser.seed_stride;
}

const Contender *bench_play(TurnBench *bench, const TurnCandidate *candidate, uint32_t trials) {
    Contender *contender = optimiser_contender(&bench->optimiser, candidate);
    optimiser_play(&bench->optimiser, &contender, 1, trials);
    return bench_is_stopped(bench) ? NULL : contender;
}

Moments bench_lead(TurnBench *bench, const TurnCandidate *first, const TurnCandidate *second, uint32_t trials) {
    Contender *both[] = {optimiser_contender(&bench->optimiser, first), optimiser_contender(&bench->optimiser, second)};
    optimiser_play(&bench->optimiser, both, 2, trials);
    Moments lead = {0};
    for (uint32_t trial = 0; trial < trials && !bench_is_stopped(bench); trial++)
        moments_add(&lead, both[0]->trials.items[trial].score - both[1]->trials.items[trial].score);
    return lead;
}

double lead_error(const Moments *lead) {
    return lead->count ? sqrt(moments_variance(lead) / (double)lead->count) : 0;
}
