// A batch as a job: each record holds one group of seeds, as played by every arm.
#include "lab/batch/batch.h"

#include "author/sources.h"
#include "base/hash.h"
#include "engine/packs/turn_strategies.h"
#include "engine/play.h"
#include "lab/batch/cascades.h"
#include "lab/batch/refusals.h"
#include "lab/batch/runaway.h"

#include <assert.h>
#include <inttypes.h>

// The events of a move should stay in the first-level cache between being written and being analysed.
enum { EVENTS_AT_ONCE = 192, FIRST_TICKS = 16, MOST_TICKS = 1024 };

// A record has room for `stride` games of each arm in turn. Each game is a GameResult and then its notes.
typedef struct BatchRun {
    Lab *lab;
    Batch *batch;
    uint64_t start;    // the batch's games that were played before this job
    uint32_t stride;   // 2 where seeds pair, and otherwise 1
    uint32_t lead_in;  // 1 if the job's first seed is the second of a pair
    SeedGroup *groups; // for the fold, one for each arm
} BatchRun;

typedef struct BatchWorker {
    const BatchRun *run;
    Driver drivers[]; // one for each arm
} BatchWorker;

static bool setup_has_equal_players(const Setup *setup) {
    EACH(const Text, bot, setup->bots)
        if (!bot_specs_agree(setup->game, *bot, setup->bots.items[0])) return false;
    return setup->bots.count && !setup->script.count;
}

bool arm_open(Arm *arm, Setup setup, bool analysed) {
    *arm = (Arm){.setup = setup};
    if (!analyser_open(&arm->analyser, setup.game, setup.level)) return false;
    arm->analyser.has_equal_players = analysed && setup_has_equal_players(&setup);
    return analysed || analyser_mute(&arm->analyser);
}

void arm_close(Arm *arm) {
    analyser_close(&arm->analyser);
}

size_t arm_game_size(const Arm *arm) {
    return sizeof(GameResult) + (arm->analyser.notes_size + 7) / 8 * 8;
}

// One game on its way through an arm's analysis.
typedef struct ArmGame {
    const Analyser *analyser;
    void *notes;
    uint64_t sent; // a hash of its commands
    bool watches_refusals;
    bool has_sent; // since the events were last drained
    bool was_refused;
} ArmGame;

// An analysis is given no refusal that it did not ask for.
static void take_events_and_refusals(ArmGame *game, const Event *events, uint32_t count) {
    const bool wants_them = (game->analyser->event_kinds >> EVENT_REJECTED) & 1;
    uint32_t first = 0;
    for (uint32_t index = 0; index < count; index++) {
        if (events[index].kind != EVENT_REJECTED) continue;
        game->was_refused |= events[index].reason != REASON_GAME_ENDED;
        analyser_take_events(game->analyser, game->notes, events + first, index - first + wants_them);
        first = index + 1;
    }
    if (first < count) analyser_take_events(game->analyser, game->notes, events + first, count - first);
}

static uint32_t drain_events(ArmGame *game, State *state) {
    uint32_t count;
    const Event *events = state_events(state, &count);
    if (game->watches_refusals && game->has_sent)
        take_events_and_refusals(game, events, count);
    else
        analyser_take_events(game->analyser, game->notes, events, count);
    game->has_sent = false;
    state_clear_events(state);
    return count;
}

static uint32_t next_ticks(uint32_t ticks, uint32_t events) {
    if (events > EVENTS_AT_ONCE) return (ticks + 1) / 2;
    return events < EVENTS_AT_ONCE / 2 && ticks < MOST_TICKS ? ticks * 2 : ticks;
}

static uint64_t hash_with_command(uint64_t hash, const Command *command) {
    hash = hash * RANDOM_STRIDE + ((uint64_t)command->kind << 32 | command->name);
    hash = (hash ^ hash >> 32) * RANDOM_STRIDE + ((uint64_t)command->entity << 32 | command->target);
    const uint64_t place = (uint64_t)command->index << 32 ^ (uint64_t)command->column << 16 ^ (uint64_t)command->row;
    return (hash ^ hash >> 32) * RANDOM_STRIDE + place;
}

// 0 at the end, 1 if it was interrupted, or an error.
static sand_result play_moves(const Lab *lab, Driver *driver, ArmGame *game) {
    const Analyser *analyser = game->analyser;
    State *state = driver->state;
    const int64_t second = analyser->wants_seconds && analyser->analysis->each_second ? state->game->tick_rate : 0;
    uint32_t ticks = FIRST_TICKS, commands = 0;
    while (!lab_is_stopping(lab)) {
        Move move;
        sand_result result =
            driver_plan(driver, second ? (uint32_t)int_min(ticks, second - state->time % second) : ticks, &move);
        if (result <= 0) return result;
        if (!move.ticks && analyser->analysis->on_command)
            analyser->analysis->on_command(analyser, game->notes, state, &move.command);
        if (!move.ticks) game->sent = hash_with_command(game->sent, &move.command);
        game->has_sent |= !move.ticks;
        result = driver_make(driver, &move);
        if (result < 0) return result;
        if (move.ticks)
            ticks = next_ticks(ticks, drain_events(game, state));
        else if (++commands % EVENTS_AT_ONCE == 0 && !state->queued.count)
            drain_events(game, state);
        if (move.ticks && second && state->time % second == 0)
            analyser->analysis->each_second(analyser, game->notes, state);
    }
    return 1;
}

// As play_moves.
static sand_result play_analysed(const Lab *lab, const Arm *arm, Driver *driver, uint64_t seed, GameResult *out) {
    ArmGame game = {&arm->analyser, out + 1, .watches_refusals = arm->is_watched && setup_may_be_refused(driver)};
    state_log(driver->state, game.analyser->event_kinds | (uint64_t)game.watches_refusals << EVENT_REJECTED);
    sand_result result = driver_start(driver, seed);
    if (result < 0) return result;
    analyser_begin(game.analyser, game.notes, driver->state);
    result = play_moves(lab, driver, &game);
    if (result != 0) return result;
    drain_events(&game, driver->state);
    *out = analyser_end(game.analyser, game.notes, driver->state, driver->steps);
    out->commands = game.sent;
    out->has_looped = ended_in_cascade(driver->state);
    return game.was_refused ? refusals_find(driver, seed, out->refusals) : 0;
}

// Plays the game that has just passed a limit again, and leaves it undecided while it is still small.
static sand_result play_up_to_runaway(const Lab *lab, const Arm *arm, Driver *driver, uint64_t seed, GameResult *out) {
    const Word runaway = runaway_template(driver);
    const int64_t onset = runaway_onset(driver, seed);
    if (onset < 0) return (sand_result)onset;
    driver->setup.step_limit = onset;
    const sand_result result = play_analysed(lab, arm, driver, seed, out);
    driver->setup.step_limit = arm->setup.step_limit;
    out->runaway = runaway;
    return result;
}

bool arm_play(const Lab *lab, const Arm *arm, Driver *driver, uint64_t seed, GameResult *out) {
    assert(driver->setup.game == arm->analyser.game && driver->setup.level == arm->analyser.level);
    sand_result result = play_analysed(lab, arm, driver, seed, out);
    if (result == SAND_ERROR_LIMIT && arm->is_watched) result = play_up_to_runaway(lab, arm, driver, seed, out);
    if (result != 0) *out = (GameResult){.seed = seed, .error = result};
    return result <= 0;
}

static void close_batch_worker(void *opened) {
    BatchWorker *worker = opened;
    for (uint32_t index = 0; index < worker->run->batch->arm_count; index++) driver_close(&worker->drivers[index]);
    memory_free(NULL, worker);
}

static void *open_batch_worker(void *context) {
    const BatchRun *run = context;
    const Batch *batch = run->batch;
    BatchWorker *worker = memory_new(NULL, 1, sizeof(BatchWorker) + batch->arm_count * sizeof(Driver));
    if (!worker) return NULL;
    worker->run = run;
    Problems problems = {0};
    sand_result result = SAND_OK;
    for (uint32_t index = 0; index < batch->arm_count && result >= 0; index++)
        result = driver_open(&worker->drivers[index], &batch->arms[index].setup, &problems);
    problems_free(&problems);
    if (result >= 0) return worker;
    close_batch_worker(worker);
    return NULL;
}

// How many of the batch's games come before that record.
static uint64_t games_before(const BatchRun *run, uint64_t record) {
    uint64_t games = run->start + (record ? record * run->stride - run->lead_in : 0);
    return games < run->batch->games ? games : run->batch->games;
}

static uint32_t games_in_record(const BatchRun *run, uint64_t record) {
    return (uint32_t)(games_before(run, record + 1) - games_before(run, record));
}

static uint64_t games_of_records(const Job *job, uint64_t records) {
    return games_before(job->context, records);
}

static bool play_record(void *opened, uint64_t number, void *record) {
    BatchWorker *worker = opened;
    const BatchRun *run = worker->run;
    const Batch *batch = run->batch;
    uint64_t seed = batch->seed + games_before(run, number);
    uint32_t count = games_in_record(run, number);
    char *games = record;
    for (uint32_t index = 0; index < batch->arm_count; index++) {
        const Arm *arm = &batch->arms[index];
        for (uint32_t game = 0; game < count; game++) {
            GameResult *result = (GameResult *)(games + game * arm_game_size(arm));
            if (!arm_play(run->lab, arm, &worker->drivers[index], seed + game, result)) return false;
        }
        games += run->stride * arm_game_size(arm);
    }
    return true;
}

static sand_result fold_record(const Job *job, uint64_t number, const void *record) {
    const BatchRun *run = job->context;
    const Batch *batch = run->batch;
    uint32_t count = games_in_record(run, number);
    assert(count >= 1 && count <= run->stride);
    const char *games = record;
    for (uint32_t index = 0; index < batch->arm_count; index++) {
        const Arm *arm = &batch->arms[index];
        SeedGroup *group = &run->groups[index];
        group->count = count;
        for (uint32_t game = 0; game < count; game++) {
            const GameResult *result = (const GameResult *)(games + game * arm_game_size(arm));
            group->results[game] = result;
            group->notes[game] = result + 1;
            if (!result->error) continue;
            problem_error(run->lab->problems, NULL, "game_failed", "level \"%s\", seed %" PRIu64 ": %s",
                          arm->setup.level->id, result->seed, failure_text(result->error));
            return result->error;
        }
        games += run->stride * arm_game_size(arm);
    }
    batch->fold(batch, run->groups);
    run->lab->games += (uint64_t)count * batch->arm_count;
    return SAND_OK;
}

static void hash_weights(Hasher *hasher, const BotWeights *weights) {
    hasher_add(hasher, weights ? hash_bytes(weights->features, weights->feature_count * sizeof(Num)) : 0);
    hasher_add(hasher, weights ? hash_bytes(weights->pieces, weights->piece_count * sizeof(Num)) : 0);
    if (weights && weights->habits) hasher_add(hasher, turn_strategy_hash(weights->habits));
}

uint64_t setup_key(const Setup *setup) {
    Hasher hasher;
    hasher_start(&hasher);
    hasher_add(&hasher, setup->game->fingerprint);
    hasher_add(&hasher, setup->game->ruleset->revision);
    hasher_add(&hasher, setup->level->hash);
    hasher_add(&hasher, (uint64_t)setup->step_limit);
    EACH(const Text, bot, setup->bots) hasher_add(&hasher, hash_text(*bot));
    EACH(const ScriptLine, line, setup->script) hasher_add(&hasher, hash_bytes(line, sizeof *line));
    hash_weights(&hasher, setup->game->weights);
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++) hash_weights(&hasher, setup->practised[seat]);
    // Strategies and sets of weights are outside the fingerprint.
    if (setup->game->strategies.count || setup->game->weight_sets.count)
        hasher_add(&hasher, hash_bytes(setup->game->pack, setup->game->pack_size));
    // Tallies are kept by word, and the order of words follows the order of the files.
    EACH(const WordEntry, word, setup->game->words.entries) hasher_add(&hasher, word->hash);
    return hasher_finish(&hasher);
}

static uint64_t batch_key(const Batch *batch) {
    Hasher hasher;
    hasher_start(&hasher);
    uint64_t facts[] = {sand_version(), hash_text(batch->label), batch->seed, batch->games, batch->done};
    for (size_t index = 0; index < COUNT_OF(facts); index++) hasher_add(&hasher, facts[index]);
    for (uint32_t index = 0; index < batch->arm_count; index++)
        hasher_add(&hasher, setup_key(&batch->arms[index].setup));
    return hasher_finish(&hasher);
}

// A worker has nowhere to report a bad bot, so each arm is tried here first.
static sand_result check_arms(const Lab *lab, const Batch *batch) {
    sand_result result = SAND_OK;
    for (uint32_t index = 0; index < batch->arm_count && result >= 0; index++) {
        Driver driver;
        result = driver_open(&driver, &batch->arms[index].setup, lab->problems);
        driver_close(&driver);
    }
    return result;
}

sand_result lab_play(Lab *lab, Batch *batch) {
    assert(batch->arm_count > 0);
    sand_result result = check_arms(lab, batch);
    if (result < 0 || batch->done >= batch->games) return result;
    bool paired = batch->arms[0].analyser.paired;
    BatchRun run = {
        .lab = lab,
        .batch = batch,
        .start = batch->done,
        .stride = paired ? 2 : 1,
        .lead_in = paired && (batch->seed + batch->done) % 2 == 0,
        .groups = memory_new(NULL, batch->arm_count, sizeof(SeedGroup)),
    };
    if (!run.groups) return SAND_ERROR_MEMORY;
    Job job = {
        .label = batch->label,
        .key = batch_key(batch),
        .count = (batch->games - run.start + run.lead_in + run.stride - 1) / run.stride,
        .tally = batch->tally,
        .tally_size = batch->tally_size,
        .context = &run,
        .open = open_batch_worker,
        .close = close_batch_worker,
        .make = play_record,
        .fold = fold_record,
        .progress_of = games_of_records,
        .is_enough = batch->is_enough,
    };
    for (uint32_t index = 0; index < batch->arm_count; index++)
        job.record_size += run.stride * arm_game_size(&batch->arms[index]);
    result = lab_run(lab, &job);
    batch->done = games_before(&run, job.done);
    memory_free(NULL, run.groups);
    return result;
}

static void fold_totals(const Batch *batch, const SeedGroup *groups) {
    Totals *totals = batch->tally;
    for (uint32_t index = 0; index < batch->arm_count; index++)
        analyser_fold(&batch->arms[index].analyser, &totals[index], NULL, &groups[index]);
}

sand_result lab_count(Lab *lab, Batch batch, Totals *totals) {
    batch.tally = totals;
    batch.tally_size = batch.arm_count * sizeof *totals;
    batch.fold = fold_totals;
    return lab_play(lab, &batch);
}
