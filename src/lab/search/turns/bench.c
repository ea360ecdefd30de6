// Sets up the trials of candidates, and says how many some work pays for.
#include "lab/search/turns/bench.h"

#include "base/hash.h"
#include "engine/play.h"
#include "lab/run_experiments.h"

#include <math.h>

enum {
    MARGIN_GAMES = 5, // each halves the range that is left
    SEEDS_IN_BLOCK = 1 << 16,
    REMEMBERED_GAMES = 50, // the weight of the earlier games in what one is taken to cost
    OVERDRAFT = 4,         // times its work that an experiment may take to reach its fewest games
};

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

static const TurnHooks *hooks_for(TurnBench *bench) {
    static const TurnHooks no_hooks = {.command_cost = 10};
    const Ruleset *ruleset = bench->setup.game->ruleset;
    const TurnHooks *own = analysis_of(base_ruleset(ruleset))->turns;
    if (!own) own = &no_hooks;
    if (!ruleset->battles) return own;
    const TurnHooks of_run = run_turn_hooks(own);
    const TurnHooks *kept = arena_copy(&bench->arena, &of_run, sizeof of_run);
    return kept ? kept : &no_hooks;
}

static sand_result read_level(TurnBench *bench) {
    Analyser analyser;
    const bool opened = analyser_open(&analyser, bench->setup.game, bench->setup.level);
    bench->hooks = hooks_for(bench);
    bench->is_paired = analyser.paired;
    analyser_close(&analyser);
    State *state = opened ? state_new(bench->setup.game) : NULL;
    if (!state) return SAND_ERROR_MEMORY;
    const sand_result result = state_reset(state, bench->setup.level, 1);
    bench->seat_count = state->seats.count;
    for (int32_t seat = 0; seat < bench->seat_count; seat++) bench->teams[seat] = state->seats.teams[seat];
    bench->has_margin = bench->hooks->faces_content && bench->hooks->faces_content(bench->setup.level);
    bench->faces_content = bench->has_margin || bench->setup.game->battles;
    state_free(state);
    return result == SAND_ERROR_LIMIT ? SAND_OK : result;
}

sand_result bench_open_bare(TurnBench *bench, Lab *lab, const Setup *setup, const char *label, uint64_t seed) {
    *bench = (TurnBench){lab, *setup, .margin_games = MARGIN_GAMES, .next_seed = seed};
    bench->setup.script = (Script){0};
    bench->setup.step_limit = NO_STEP_LIMIT;
    bench->optimiser = (Optimiser){.lab = lab,
                                   .label = label,
                                   .candidate_size = sizeof(TurnCandidate),
                                   .seed_stride = 2,
                                   .context = bench,
                                   .open = bench_worker_open,
                                   .close = bench_worker_close,
                                   .play = bench_play_trial};
    bench_fail(bench, read_level(bench));
    bench_take_seat(bench, 0);
    return bench->optimiser.result;
}

sand_result bench_open(TurnBench *bench, Lab *lab, const Setup *setup, const char *label, uint64_t seed) {
    bench_open_bare(bench, lab, setup, label, seed);
    if (!bench_is_stopped(bench)) bench_fail(bench, bench_survey(bench));
    bench_fresh_seeds(bench);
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

SeatMask bench_rivals_alike(const TurnBench *bench) {
    SeatMask rivals = 0;
    for (int32_t seat = 0; seat < bench->seat_count && !bench->faces_content; seat++)
        if (!(bench->teams[bench->seat] & seat_bit(seat)) && bench_seats_alike(bench, seat, bench->seat))
            rivals |= seat_bit(seat);
    return rivals;
}

void bench_take_seat(TurnBench *bench, int32_t seat) {
    bench->seat = seat;
    bench->optimiser.key = bench_job_key(bench, "trials", (uint64_t)seat, 0);
    bench_fresh_seeds(bench);
}

uint32_t bench_games_in_trial(const TurnBench *bench) {
    if (bench_scores_margins(bench)) return bench->margin_games;
    return bench->is_paired ? 2 : 1;
}

uint32_t bench_affords(const TurnBench *bench, uint64_t work, uint32_t fewest_games, uint32_t most_games) {
    const uint64_t games = bench->survey.games + bench->optimiser.games;
    const uint64_t usual = (bench->survey.work + bench->optimiser.steps) / (games ? games : 1);
    const uint64_t each = 1 + (bench->game_work > 0 ? (uint64_t)bench->game_work : usual);
    const uint64_t overdraft = bench->hooks->keeps_to_budget ? 1 : OVERDRAFT;
    const int64_t fewest = work ? int_min(fewest_games, (int64_t)(overdraft * work / each)) : fewest_games;
    const int64_t afforded = int_clamp((int64_t)(work / each), fewest, most_games);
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

// The latest trials are the best guide, as tougher enemies make longer games and a routine makes quicker ones.
static void play_contenders(TurnBench *bench, Contender *const *contenders, uint32_t count, uint32_t trials) {
    const uint64_t games_before = bench->optimiser.games, work_before = bench->optimiser.steps;
    optimiser_play(&bench->optimiser, contenders, count, trials);
    const double games = (double)(bench->optimiser.games - games_before);
    const double earlier = bench->game_work > 0 ? REMEMBERED_GAMES : 0;
    if (games > 0)
        bench->game_work =
            (earlier * bench->game_work + (double)(bench->optimiser.steps - work_before)) / (earlier + games);
}

const Contender *bench_play(TurnBench *bench, const TurnCandidate *candidate, uint32_t trials) {
    Contender *contender = optimiser_contender(&bench->optimiser, candidate);
    play_contenders(bench, &contender, 1, trials);
    return bench_is_stopped(bench) ? NULL : contender;
}

Moments bench_lead(TurnBench *bench, const TurnCandidate *first, const TurnCandidate *second, uint32_t trials) {
    Contender *both[] = {optimiser_contender(&bench->optimiser, first), optimiser_contender(&bench->optimiser, second)};
    play_contenders(bench, both, 2, trials);
    return bench_is_stopped(bench) ? (Moments){0} : contender_lead(both[0], both[1], trials);
}

MarginSide side_of_trials(const Contender *played, uint32_t trials, uint32_t games) {
    // Only a seed whose games all went one way ends within the last two steps of the range.
    const double edge = MARGIN_OCTAVES - 2.0 * MARGIN_OCTAVES / (1U << games);
    uint32_t below = 0, above = 0;
    for (uint32_t trial = 0; played && trial < trials && trial < played->trials.count; trial++) {
        below += played->trials.items[trial].score < -edge;
        above += played->trials.items[trial].score > edge;
    }
    return 2 * below > trials ? MARGIN_BELOW : 2 * above > trials ? MARGIN_ABOVE : MARGIN_WITHIN;
}

RatioBound bench_lead_bound(TurnBench *bench, const TurnCandidate *first, const TurnCandidate *second,
                            uint32_t trials) {
    if (!bench_scores_margins(bench)) return RATIO_MEASURED;
    const MarginSide over = side_of_trials(bench_play(bench, first, trials), trials, bench->margin_games);
    return ratio_bound(over, side_of_trials(bench_play(bench, second, trials), trials, bench->margin_games));
}

double lead_error(const Moments *lead) {
    return lead->count ? sqrt(moments_variance(lead) / (double)lead->count) : 0;
}

bool lead_needs_more_trials(const Moments *lead, double threshold, double risk) {
    enum { ENOUGH_TRIALS = 80 };
    return lead->count > 1 && lead->count < ENOUGH_TRIALS && lead->mean > 2 * threshold &&
           difference_interval(lead, 1, risk).low <= threshold;
}
