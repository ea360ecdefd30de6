// Races settings on the lab's optimiser. A candidate is a setting, and its trials go round the targets: trial i is
// game i / TARGETS of target i % TARGETS. Every setting plays the same seeds.
#include "lab/tuning/tuning.h"

#include "lab/search/optimiser.h"
#include "lab/search/real_time/margin.h"
#include "lab/tuning/proposals.h"
#include "lab/tuning/worth.h"

#include <assert.h>
#include <math.h>

// In squared tolerances, for moving one number across its whole range. A search's own luck must not outweigh it.
#define CHANGE_HANDICAP 0.05
#define SEARCHED_CHANGE_HANDICAP 1.5

enum { FIRST_GAMES = 40, ROUGH_GAMES = 160, ROUND_GAMES = 100, MOST_SEARCH_GAMES = 100000 };
enum { TUNING_ROUNDS = 40, FRUGAL_ROUNDS = 9, IDLE_ROUNDS = 12, POLISHING_ROUNDS = 5 };
enum { WIDE_MISS = 4, ROUGHLY_MET = 4 }; // in tolerances

typedef struct TuningSearch {
    Tuning *tuning;
    Optimiser optimiser;
    Proposer proposer;
    uint32_t most_games;
    uint32_t idle_rounds, met_rounds; // since the leader last changed, and since it met every target
    const Contender *last_leader;
} TuningSearch;

typedef struct TuningWorker {
    const TuningSearch *search;
    struct {
        const TuningProbe *probe;
        Driver driver;
    } targets[];
} TuningWorker;

static bool takes_own_games(const TuningTarget *target) {
    return target->metric.kind == METRIC_MARGIN || target->metric.kind == METRIC_WORTH;
}

static bool is_found_by_margins(const TuningTarget *target) {
    return target->metric.kind == METRIC_MARGIN ||
           (takes_own_games(target) && level_can_be_searched(target->setup.game));
}

static ParameterValues setting_for_target(const TuningSearch *search, const ParameterValues *asked, uint32_t target) {
    ParameterValues setting = space_current(search->tuning->space);
    for (uint32_t index = 0; index < search->tuning->space->count; index++)
        if (search->proposer.reaching[target] >> index & 1) setting.values[index] = asked->values[index];
    return setting;
}

static TuningProbe *find_probe(const TuningSearch *search, const ParameterValues *asked, uint32_t target) {
    const Tuning *tuning = search->tuning;
    for (uint32_t index = 0; index < tuning->probes.count; index++) {
        TuningProbe *probe = tuning->probes.items[index];
        if (probe->target == target &&
            setting_distance(tuning->space, &probe->setting, asked, search->proposer.reaching[target]) == 0)
            return probe;
    }
    return NULL;
}

static void *open_tuning_worker(void *context) {
    const TuningSearch *search = context;
    TuningWorker *worker =
        memory_new(NULL, 1, sizeof *worker + search->tuning->targets.count * sizeof *worker->targets);
    if (worker) worker->search = search;
    return worker;
}

static void close_tuning_worker(void *opened) {
    TuningWorker *worker = opened;
    for (uint32_t target = 0; target < worker->search->tuning->targets.count; target++)
        driver_close(&worker->targets[target].driver);
    memory_free(NULL, worker);
}

static bool play_setting(void *opened, const void *candidate, uint64_t trial, Trial *out) {
    TuningWorker *worker = opened;
    const Tuning *tuning = worker->search->tuning;
    uint32_t target = (uint32_t)(trial % tuning->targets.count);
    uint64_t game = trial / tuning->targets.count;
    const TuningProbe *probe = find_probe(worker->search, candidate, target);
    if (takes_own_games(&tuning->targets.items[target]) || game < probe->values.count) {
        out->score = game < probe->values.count ? probe->values.items[game] : probe->value.estimate;
        return true;
    }
    Driver *driver = &worker->targets[target].driver;
    if (worker->targets[target].probe != probe) {
        Problems ignored = {0};
        driver_close(driver);
        out->error = driver_open(driver, &probe->arm.setup, &ignored);
        problems_free(&ignored);
        worker->targets[target].probe = out->error ? NULL : probe;
        if (out->error) return true;
    }
    GameResult result;
    assert(arm_game_size(&probe->arm) == sizeof result);
    if (!arm_play(tuning->space->lab, &probe->arm, driver, tuning->seed + game, &result)) return false;
    out->error = result.error;
    out->score = metric_of(tuning->targets.items[target].metric, &result);
    return true;
}

static double mean_for_target(const Tuning *tuning, const Contender *contender, uint32_t target, uint32_t trials) {
    Moments values = {0};
    for (uint32_t trial = target; trial < trials && trial < contender->trials.count; trial += tuning->targets.count)
        moments_add(&values, contender->trials.items[trial].score);
    return values.mean;
}

// A few games share their luck with the leader's first few, so the leader's later games say how far off that puts them.
static double miss_after(const TuningSearch *search, const Contender *contender, uint32_t target, uint32_t trials) {
    const Tuning *tuning = search->tuning;
    const TuningTarget *aim = &tuning->targets.items[target];
    double value = mean_for_target(tuning, contender, target, trials);
    bool is_stuck = aim->metric.kind == METRIC_WIN_RATE && (value == 0 || value == 1);
    if (search->last_leader && !is_stuck)
        value += mean_for_target(tuning, search->last_leader, target, UINT32_MAX) -
                 mean_for_target(tuning, search->last_leader, target, trials);
    return (value - aim->wanted) / aim->tolerance;
}

static double judge_setting(const Optimiser *optimiser, const Contender *contender, uint32_t trials) {
    const TuningSearch *search = optimiser->context;
    double loss = 0;
    for (uint32_t target = 0; target < search->tuning->targets.count; target++)
        loss += pow(fmax(fabs(miss_after(search, contender, target, trials)) - CLOSE_MISS, 0), 2);
    return -loss;
}

static void unload_probe(TuningProbe *probe) {
    arm_close(&probe->arm);
    probe->arm = (Arm){0};
    setting_close(&probe->loaded);
}

// A margin or a worth, in full. NULL values are the game as it stands.
static sand_result measure_apart(const Tuning *tuning, const TuningTarget *target, const ParameterValues *values,
                                 uint64_t seed, Interval *out) {
    const ParameterSpace *space = tuning->space;
    *out = (Interval){NAN, NAN, NAN};
    if (space->lab->interrupted) return SAND_OK;
    LoadedSetting loaded;
    sand_result result = setting_load(&loaded, space, values, target->setup);
    if (result >= 0 && target->piece) {
        result = setting_worth(&loaded, space, target->piece, seed, tuning->games, out);
    } else if (result >= 0) {
        Margin margin = {0};
        result = setting_seat(&loaded, space);
        if (result >= 0) result = setup_margin(space->lab, &loaded.seated.setup, &margin);
        *out = margin_reported(&margin).value;
    }
    setting_close(&loaded);
    return result;
}

// Practice and searches are jobs of their own, so they come before the round and not within its trials.
static sand_result prepare_probe(TuningSearch *search, const ParameterValues *setting, uint32_t index) {
    Tuning *tuning = search->tuning;
    const TuningTarget *target = &tuning->targets.items[index];
    TuningProbe *probe = find_probe(search, setting, index);
    if (!probe) {
        probe = arena_new(&tuning->arena, 1, sizeof *probe);
        TuningProbe **slot = probe ? array_push(NULL, &tuning->probes.raw, sizeof(TuningProbe *)) : NULL;
        if (!slot) return SAND_ERROR_MEMORY;
        *slot = probe;
        *probe = (TuningProbe){setting_for_target(search, setting, index), index, .value = {NAN, NAN, NAN}};
        if (takes_own_games(target)) {
            probe->games = is_found_by_margins(target) ? 0 : tuning->games;
            return measure_apart(tuning, target, &probe->setting, tuning->seed, &probe->value);
        }
    }
    if (takes_own_games(target) || probe->loaded.game) return SAND_OK;
    sand_result result = setting_load(&probe->loaded, tuning->space, &probe->setting, target->setup);
    if (result >= 0) result = setting_seat(&probe->loaded, tuning->space);
    return result < 0 || arm_open(&probe->arm, probe->loaded.seated.setup, false) ? result : SAND_ERROR_MEMORY;
}

static void prepare_setting(TuningSearch *search, const ParameterValues *setting) {
    for (uint32_t target = 0; target < search->tuning->targets.count && !optimiser_is_stopped(&search->optimiser);
         target++)
        search->optimiser.result = prepare_probe(search, setting, target);
}

static bool keep_values(TuningSearch *search, const Contender *contender, uint32_t target) {
    const Tuning *tuning = search->tuning;
    TuningProbe *probe = find_probe(search, contender->candidate, target);
    if (!probe || takes_own_games(&tuning->targets.items[target])) return true;
    uint32_t targets = tuning->targets.count;
    for (uint32_t trial = probe->values.count * targets + target; trial < contender->trials.count; trial += targets) {
        double *slot = ARRAY_PUSH(NULL, probe->values);
        if (!slot) return false;
        *slot = contender->trials.items[trial].score;
    }
    if (probe->games == probe->values.count) return true;
    Moments values = {0};
    EACH(const double, value, probe->values) moments_add(&values, *value);
    probe->games = values.count;
    bool is_rate = tuning->targets.items[target].metric.kind == METRIC_WIN_RATE;
    probe->value = is_rate ? rate_interval(&values, 1, RISK) : mean_interval(&values, RISK);
    return true;
}

static void keep_all_values(TuningSearch *search) {
    Optimiser *optimiser = &search->optimiser;
    for (uint32_t index = 0; index < optimiser->all.count; index++)
        for (uint32_t target = 0; target < search->tuning->targets.count; target++)
            if (!keep_values(search, optimiser->all.items[index], target)) optimiser->result = SAND_ERROR_MEMORY;
}

static double widest_miss(const TuningSearch *search, const Contender *contender) {
    double widest = 0;
    for (uint32_t target = 0; target < search->tuning->targets.count; target++)
        widest = fmax(widest, fabs(miss_after(search, contender, target, contender->trials.count)));
    return widest;
}

// One that lost a short race may look better than the leader does after more games. NULL if none does.
static Contender *find_challenger(const TuningSearch *search) {
    const Optimiser *optimiser = &search->optimiser;
    Contender *leader = optimiser->leaders.items[0], *best = NULL;
    double highest = judge_setting(optimiser, leader, leader->trials.count) - leader->handicap;
    for (uint32_t index = 0; index < optimiser->all.count; index++) {
        Contender *contender = optimiser->all.items[index];
        double merit = judge_setting(optimiser, contender, contender->trials.count) - contender->handicap;
        if (merit <= highest) continue;
        highest = merit;
        best = contender;
    }
    return best;
}

static void race_again(TuningSearch *search, Contender *challenger) {
    Optimiser *optimiser = &search->optimiser;
    prepare_setting(search, challenger->candidate);
    Contender **slot = array_push(NULL, &optimiser->leaders.raw, sizeof(Contender *));
    if (slot) *slot = challenger;
    if (!slot) optimiser->result = SAND_ERROR_MEMORY;
    optimiser_race(optimiser);
}

// Far from the targets, a rough figure is enough to go by.
static void tell_tuning(Optimiser *optimiser) {
    TuningSearch *search = optimiser->context;
    const Contender *earlier = search->last_leader;
    search->last_leader = optimiser->leaders.items[0];
    if (widest_miss(search, search->last_leader) <= ROUGHLY_MET) {
        optimiser->race.most = search->most_games * search->tuning->targets.count;
        optimiser_race(optimiser);
    }
    for (Contender *challenger; !optimiser_is_stopped(optimiser) && (challenger = find_challenger(search));) {
        bool was_short = challenger->trials.count < optimiser->race.most;
        race_again(search, challenger);
        search->last_leader = optimiser->leaders.items[0];
        if (!was_short) break;
    }
    search->idle_rounds = search->last_leader == earlier ? search->idle_rounds + 1 : 0;
    search->met_rounds = widest_miss(search, search->last_leader) <= 1 ? search->met_rounds + 1 : 0;
    keep_all_values(search);
    for (uint32_t index = 0; index < search->tuning->probes.count; index++)
        unload_probe(search->tuning->probes.items[index]);
}

static bool propose_round(TuningSearch *search) {
    const Contenders *all = &search->optimiser.all;
    uint32_t targets = search->tuning->targets.count;
    Arena arena = {0};
    TriedSetting *tried = arena_new(&arena, all->count, sizeof *tried), *leader = NULL;
    double *misses = arena_new(&arena, (size_t)all->count * targets, sizeof *misses);
    for (uint32_t index = 0; !arena.failed && index < all->count; index++, misses += targets) {
        const Contender *contender = all->items[index];
        tried[index] = (TriedSetting){*(const ParameterValues *)contender->candidate, misses};
        for (uint32_t target = 0; target < targets; target++)
            misses[target] = miss_after(search, contender, target, contender->trials.count);
        if (contender == search->last_leader) leader = &tried[index];
    }
    if (!arena.failed) propose_settings(&search->proposer, tried, all->count, leader);
    bool done = !arena.failed && !search->proposer.failed;
    arena_free(&arena);
    return done;
}

static bool ask_tuning(Optimiser *optimiser) {
    TuningSearch *search = optimiser->context;
    const ParameterSpace *space = search->tuning->space;
    if (search->proposer.rounds >= (search->proposer.is_frugal ? FRUGAL_ROUNDS : TUNING_ROUNDS) ||
        search->idle_rounds >= IDLE_ROUNDS || search->met_rounds > POLISHING_ROUNDS)
        return false;
    if (!propose_round(search)) optimiser->result = SAND_ERROR_MEMORY;
    if (optimiser->result < 0 || !search->proposer.proposals.count) return false;
    ParameterValues present = space_current(space);
    double handicap = search->proposer.is_frugal ? SEARCHED_CHANGE_HANDICAP : CHANGE_HANDICAP;
    EACH(const ParameterValues, setting, search->proposer.proposals) {
        prepare_setting(search, setting);
        optimiser_enter(optimiser, setting, handicap * setting_distance(space, setting, &present, UINT32_MAX));
    }
    if (search->last_leader) prepare_setting(search, search->last_leader->candidate);
    return !optimiser_is_stopped(optimiser);
}

static uint64_t tuning_key(const Tuning *tuning) {
    uint64_t key = random_mix(tuning->seed);
    EACH(const TuningTarget, target, tuning->targets) key = random_mix(key + setup_key(&target->setup));
    return key;
}

static sand_result search_settings(Tuning *tuning) {
    const ParameterSpace *space = tuning->space;
    uint32_t targets = tuning->targets.count, *reaching = arena_new(&tuning->arena, targets, sizeof *reaching);
    if (!reaching) return SAND_ERROR_MEMORY;
    TuningSearch search = {tuning,
                           .proposer = {space, targets, reaching, space->players->aim == PLAYER_BEST,
                                        random_stream(tuning->seed, RANDOM_PICK, 0)},
                           .most_games = 1};
    for (uint32_t target = 0; target < targets; target++) {
        const TuningTarget *aim = &tuning->targets.items[target];
        for (uint32_t index = 0; index < space->count; index++)
            reaching[target] |= (uint32_t)parameter_reaches(space, &space->parameters[index], aim->setup.level)
                                << index;
        search.proposer.is_frugal |= takes_own_games(aim);
        if (!takes_own_games(aim)) search.most_games = (uint32_t)int_min((int64_t)tuning->games, MOST_SEARCH_GAMES);
    }
    search.optimiser = (Optimiser){
        .lab = space->lab,
        .label = "trying settings",
        .key = tuning_key(tuning),
        .candidate_size = sizeof(ParameterValues),
        .race = {(uint32_t)int_min(FIRST_GAMES, search.most_games) * targets,
                 (uint32_t)int_min(ROUGH_GAMES, search.most_games) * targets, 1},
        .context = &search,
        .open = open_tuning_worker,
        .close = close_tuning_worker,
        .play = play_setting,
        .ask = ask_tuning,
        .tell = tell_tuning,
        .judge = judge_setting,
    };
    sand_result result = optimiser_run(&search.optimiser);
    if (search.last_leader) tuning->best = *(const ParameterValues *)search.last_leader->candidate;
    optimiser_free(&search.optimiser);
    array_free(NULL, &search.proposer.proposals.raw);
    return result;
}

// Margins have seeds of their own, so measuring one again would give the same figure.
static const TuningProbe *find_measured(const Tuning *tuning, const TuningTarget *target,
                                        const ParameterValues *setting) {
    if (!is_found_by_margins(target)) return NULL;
    for (uint32_t index = 0; index < tuning->probes.count; index++) {
        const TuningProbe *probe = tuning->probes.items[index];
        if (&tuning->targets.items[probe->target] == target &&
            setting_distance(tuning->space, &probe->setting, setting, UINT32_MAX) == 0)
            return probe;
    }
    return NULL;
}

static sand_result measure_target(const Tuning *tuning, const TuningTarget *target, const ParameterValues *setting,
                                  uint64_t seed, SettingResults *results, Interval *out) {
    if (!takes_own_games(target)) {
        sand_result result = space_play(tuning->space, setting, target->setup, seed, tuning->games, false, results);
        *out = setting_value(results, target->metric);
        return result;
    }
    ParameterValues present = space_current(tuning->space);
    bool is_present = true;
    for (uint32_t index = 0; index < tuning->space->count; index++)
        is_present &= tuning->space->parameters[index].has_current &&
                      tuning->space->parameters[index].current == present.values[index];
    const TuningProbe *measured =
        setting || is_present ? find_measured(tuning, target, setting ? setting : &present) : NULL;
    if (!measured) return measure_apart(tuning, target, setting, seed, out);
    *out = measured->value;
    return SAND_OK;
}

// A wide interval comes near any target, so it must also rule out a wide miss.
static void judge_confirmation(const Tuning *tuning, TuningTarget *target) {
    double below = (target->wanted - target->confirmed.low) / target->tolerance,
           above = (target->confirmed.high - target->wanted) / target->tolerance;
    bool has_own_seeds = is_found_by_margins(target);
    bool enough = has_own_seeds || tuning->games >= FIRST_GAMES, comes_near = fmin(below, above) >= -1;
    target->reached = enough && comes_near && fmax(below, above) <= WIDE_MISS;
    if (target->reached || has_own_seeds || (enough && !comes_near)) return;
    // An interval this narrow cannot both come near and allow a wide miss.
    double narrowing = (below + above) / (WIDE_MISS - 1);
    double needed = isfinite(narrowing) ? (double)tuning->games * narrowing * narrowing : 0;
    target->games_needed = ceil(fmax(needed, FIRST_GAMES) / ROUND_GAMES) * ROUND_GAMES;
}

// Every setting played the same first games, so chance alone moves nothing.
static bool never_moved(const Tuning *tuning, const TuningTarget *target) {
    double least = INFINITY, most = -INFINITY;
    for (uint32_t index = 0; index < tuning->probes.count; index++) {
        const TuningProbe *probe = tuning->probes.items[index];
        if (&tuning->targets.items[probe->target] != target) continue;
        double sum = takes_own_games(target) ? probe->value.estimate : 0;
        for (uint32_t game = 0; game < probe->values.count && game < FIRST_GAMES; game++)
            sum += probe->values.items[game];
        least = fmin(least, sum);
        most = fmax(most, sum);
    }
    return most - least <= ROUNDING_ERROR;
}

static sand_result find_better_metric(const Tuning *tuning, TuningTarget *target) {
    const ParameterSpace *space = tuning->space;
    MetricSpread spread = spread_of(space->game);
    sand_result result = SAND_OK;
    for (uint32_t end = 0; end < 2 * space->count && result >= 0; end++) {
        ParameterValues setting = space_current(space);
        const Parameter *parameter = &space->parameters[end / 2];
        setting.values[end / 2] = end % 2 ? parameter->high : parameter->low;
        SettingResults results;
        result = space_play(space, &setting, target->setup, tuning->seed, FIRST_GAMES, false, &results);
        spread_add(&spread, &results.totals, results.paired);
    }
    int mover = spread.games ? spread_best_mover(&spread) : NO_METRIC;
    if (mover != NO_METRIC) target->better_metric = spread.metrics.items[mover].name;
    return result;
}

static sand_result confirm_target(const Tuning *tuning, TuningTarget *target) {
    uint64_t fresh = tuning->seed + tuning->games + tuning->games % 2; // pairs of seeds stay whole
    target->confirmed = (Interval){NAN, NAN, NAN};
    sand_result result = measure_target(tuning, target, NULL, tuning->seed, &(SettingResults){0}, &target->before);
    if (result >= 0)
        result = measure_target(tuning, target, &tuning->best, fresh, &target->results, &target->confirmed);
    if (result < 0 || isnan(target->confirmed.estimate)) return result;
    judge_confirmation(tuning, target);
    target->is_flat = !target->reached && tuning->probes.count > tuning->targets.count && never_moved(tuning, target);
    return target->is_flat && !takes_own_games(target) ? find_better_metric(tuning, target) : SAND_OK;
}

sand_result tuning_play(Tuning *tuning) {
    tuning->best = space_current(tuning->space);
    // A bot that does not suit the level is reported here, as a trial has nowhere to say so.
    sand_result result = SAND_OK;
    for (uint32_t index = 0; index < tuning->targets.count && result >= 0; index++) {
        Driver driver;
        result = driver_open(&driver, &tuning->targets.items[index].setup, tuning->space->lab->problems);
        driver_close(&driver);
    }
    if (result >= 0) result = search_settings(tuning);
    for (uint32_t index = 0; index < tuning->targets.count && result >= 0; index++)
        result = confirm_target(tuning, &tuning->targets.items[index]);
    return result;
}

void tuning_free(Tuning *tuning) {
    for (uint32_t index = 0; index < tuning->probes.count; index++) {
        unload_probe(tuning->probes.items[index]);
        array_free(NULL, &tuning->probes.items[index]->values.raw);
    }
    array_free(NULL, &tuning->targets.raw);
    array_free(NULL, &tuning->probes.raw);
    arena_free(&tuning->arena);
}
