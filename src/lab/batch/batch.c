// A batch as work for the pool: each record holds one group of seeds, as played by every arm.
#include "lab/batch/batch.h"

#include "author/sources.h"
#include "base/hash.h"
#include "engine/play.h"

#include <inttypes.h>

// A batch of events should stay in the first-level cache between being written and being heard.
enum { EVENTS_AT_ONCE = 192, FIRST_TICKS = 16, MOST_TICKS = 1024 };

// For each arm in turn, `stride` games follow it: a GameResult and then its notes.
typedef struct BatchRecord {
    uint64_t count; // games in the group
} BatchRecord;

typedef struct BatchRun {
    Lab *lab;
    Batch *batch;
    Mark mark;
    uint32_t stride;    // 2 where seeds pair, and otherwise 1
    uint32_t lead_in;   // 1 if the first seed is the second of a pair
    SeedGroup *groups;  // for the fold
    sand_result result; // of taking records
} BatchRun;

typedef struct BatchWorker {
    const BatchRun *run;
    Driver drivers[];
} BatchWorker;

bool arm_open(Arm *arm, Setup setup, bool observed) {
    arm->setup = setup;
    return analyser_open(&arm->analyser, setup.game, setup.level) && (observed || analyser_mute(&arm->analyser));
}

void arm_close(Arm *arm) {
    analyser_close(&arm->analyser);
}

static size_t game_size(const Arm *arm) {
    return sizeof(GameResult) + (arm->analyser.notes_size + 7) / 8 * 8;
}

static void close_tools(void *opened) {
    BatchWorker *tools = opened;
    for (uint32_t index = 0; index < tools->run->batch->arm_count; index++) driver_close(&tools->drivers[index]);
    memory_free(NULL, tools);
}

static void *open_tools(void *context) {
    const Batch *batch = ((const BatchRun *)context)->batch;
    BatchWorker *tools = memory_new(NULL, 1, sizeof(BatchWorker) + batch->arm_count * sizeof(Driver));
    if (!tools) return NULL;
    tools->run = context;
    Problems problems = {0};
    sand_result result = SAND_OK;
    for (uint32_t index = 0; index < batch->arm_count && result >= 0; index++) {
        result = driver_open(&tools->drivers[index], &batch->arms[index].setup, &problems);
        if (result >= 0) state_log(tools->drivers[index].state, batch->arms[index].analyser.event_kinds);
    }
    problems_free(&problems);
    if (result >= 0) return tools;
    close_tools(tools);
    return NULL;
}

static bool is_stopped(const Lab *lab) {
    return lab->stop && atomic_load_explicit(lab->stop, memory_order_relaxed);
}

static uint32_t drain_events(const Analyser *analyser, void *notes, State *state) {
    uint32_t count;
    const Event *events = state_events(state, &count);
    analyser_take_events(analyser, notes, events, count);
    state_clear_events(state);
    return count;
}

static uint32_t next_ticks(uint32_t ticks, uint32_t events) {
    if (events > EVENTS_AT_ONCE) return (ticks + 1) / 2;
    return events < EVENTS_AT_ONCE / 2 && ticks < MOST_TICKS ? ticks * 2 : ticks;
}

// 0 at the end, 1 if it was interrupted, or an error.
static sand_result play_moves(const Lab *lab, Driver *driver, const Analyser *analyser, void *notes) {
    uint32_t ticks = FIRST_TICKS, commands = 0;
    while (!is_stopped(lab)) {
        Move move;
        sand_result result = driver_plan(driver, ticks, &move);
        if (result <= 0) return result;
        if (!move.ticks && analyser->analysis->on_command)
            analyser->analysis->on_command(analyser, notes, driver->state, &move.command);
        result = driver_make(driver, &move);
        if (result < 0) return result;
        if (move.ticks)
            ticks = next_ticks(ticks, drain_events(analyser, notes, driver->state));
        else if (++commands % EVENTS_AT_ONCE == 0)
            drain_events(analyser, notes, driver->state);
    }
    return 1;
}

static bool play_game(const Lab *lab, Driver *driver, const Analyser *analyser, uint64_t seed, GameResult *out) {
    void *notes = out + 1;
    sand_result result = driver_start(driver, seed);
    if (result >= 0) {
        analyser_begin(analyser, notes, driver->state);
        result = play_moves(lab, driver, analyser, notes);
    }
    if (result == 0) {
        drain_events(analyser, notes, driver->state);
        *out = analyser_end(analyser, notes, driver->state, driver->steps);
    } else {
        *out = (GameResult){.seed = seed, .error = result};
    }
    return result <= 0;
}

static uint64_t first_game_of(const BatchRun *run, uint64_t group) {
    uint64_t game = group ? group * run->stride - run->lead_in : 0;
    return game < run->batch->games ? game : run->batch->games;
}

static bool make_record(void *opened, uint64_t group, void *bytes) {
    BatchWorker *tools = opened;
    const BatchRun *run = tools->run;
    const Batch *batch = run->batch;
    BatchRecord *record = bytes;
    uint64_t first = first_game_of(run, group);
    if (first < run->mark.done) first = run->mark.done;
    record->count = first_game_of(run, group + 1) - first;
    char *games = (char *)(record + 1);
    for (uint32_t index = 0; index < batch->arm_count; index++) {
        const Arm *arm = &batch->arms[index];
        for (uint32_t game = 0; game < record->count; game++) {
            GameResult *result = (GameResult *)(games + game * game_size(arm));
            if (!play_game(run->lab, &tools->drivers[index], &arm->analyser, batch->seed + first + game, result))
                return false;
        }
        games += run->stride * game_size(arm);
    }
    return true;
}

static bool unpack(BatchRun *run, const BatchRecord *record) {
    const char *games = (const char *)(record + 1);
    for (uint32_t index = 0; index < run->batch->arm_count; index++) {
        const Arm *arm = &run->batch->arms[index];
        SeedGroup *group = &run->groups[index];
        group->count = (uint32_t)record->count;
        for (uint32_t game = 0; game < group->count; game++) {
            const GameResult *result = (const GameResult *)(games + game * game_size(arm));
            group->results[game] = result;
            group->notes[game] = result + 1;
            if (!result->error) continue;
            run->result = result->error;
            return problem_error(run->lab->problems, NULL, "game_failed", "level \"%s\", seed %" PRIu64 ": %s",
                                 arm->setup.level->id, result->seed, failure_text(result->error));
        }
        games += run->stride * game_size(arm);
    }
    return true;
}

static bool save(BatchRun *run) {
    Mark mark = run->mark;
    mark.done = run->batch->done;
    if (checkpoint_save(&run->lab->checkpoint, &mark, run->batch->tally, run->lab->problems)) return true;
    run->result = SAND_ERROR_DATA;
    return false;
}

static bool take_record(void *taker, const void *record) {
    BatchRun *run = taker;
    Batch *batch = run->batch;
    Lab *lab = run->lab;
    if (!unpack(run, record)) return false;
    batch->fold(batch, run->groups);
    batch->done += run->groups[0].count;
    lab->games += (uint64_t)run->groups[0].count * batch->arm_count;
    if (lab->progress) lab->progress(batch->label, batch->done, batch->games);
    return !checkpoint_is_due(&lab->checkpoint) || save(run);
}

static void hash_setup(Hasher *hasher, const Setup *setup) {
    hasher_add(hasher, setup->game->fingerprint);
    hasher_add(hasher, setup->game->ruleset->revision);
    hasher_add(hasher, setup->level->hash);
    hasher_add(hasher, (uint64_t)setup->step_limit);
    EACH(const Text, bot, setup->bots) hasher_add(hasher, hash_text(*bot));
    EACH(const ScriptLine, line, setup->script) hasher_add(hasher, hash_bytes(line, sizeof *line));
    // Tallies are kept by word, and the order of words follows the order of the files.
    EACH(const WordEntry, word, setup->game->words.entries) hasher_add(hasher, word->hash);
}

static uint64_t batch_key(const Batch *batch) {
    Hasher hasher;
    hasher_start(&hasher);
    uint64_t facts[] = {sand_version(), hash_text(batch->label), batch->seed, batch->games, batch->done};
    for (size_t index = 0; index < COUNT_OF(facts); index++) hasher_add(&hasher, facts[index]);
    for (uint32_t index = 0; index < batch->arm_count; index++) hash_setup(&hasher, &batch->arms[index].setup);
    return hasher_finish(&hasher);
}

static sand_result check_arms(const Lab *lab, const Batch *batch) {
    sand_result result = SAND_OK;
    for (uint32_t index = 0; index < batch->arm_count && result >= 0; index++) {
        Driver driver;
        result = driver_open(&driver, &batch->arms[index].setup, lab->problems);
        driver_close(&driver);
    }
    return result;
}

static sand_result play_rest(BatchRun *run) {
    const Batch *batch = run->batch;
    if (batch->done >= batch->games) return SAND_OK;
    Work work = {
        .first = (batch->done + run->lead_in) / run->stride,
        .record_size = sizeof(BatchRecord),
        .threads = run->lab->threads,
        .context = run,
        .open = open_tools,
        .close = close_tools,
        .make = make_record,
        .take = take_record,
        .taker = run,
    };
    work.count = (batch->games + run->lead_in + run->stride - 1) / run->stride - work.first;
    for (uint32_t index = 0; index < batch->arm_count; index++)
        work.record_size += run->stride * game_size(&batch->arms[index]);
    run->groups = memory_new(NULL, batch->arm_count, sizeof(SeedGroup));
    sand_result result = run->groups ? cluster_run(&run->lab->cluster, &work, run->mark.key) : SAND_ERROR_MEMORY;
    memory_free(NULL, run->groups);
    if (result == SAND_ERROR_WRONG_GAME)
        problem_error(run->lab->problems, NULL, "ranks_differ", "the ranks do not all have the same game and program");
    return result < 0 ? result : run->result;
}

sand_result lab_play(Lab *lab, Batch *batch) {
    sand_result result = check_arms(lab, batch);
    if (result < 0 || lab->interrupted) return result;
    bool paired = batch->arms[0].analyser.paired;
    BatchRun run = {.lab = lab, .batch = batch, .stride = paired ? 2 : 1, .lead_in = paired && batch->seed % 2 == 0};
    run.mark = (Mark){batch_key(batch), batch->done, batch->tally_size};
    if (!checkpoint_begin(&lab->checkpoint, lab->problems) ||
        !checkpoint_recall(&lab->checkpoint, &run.mark, batch->tally, lab->problems))
        return SAND_ERROR_DATA;
    batch->done = run.mark.done;
    result = play_rest(&run);
    if (result < 0) return result;
    lab->interrupted = batch->done < batch->games;
    if (lab->interrupted) return save(&run) ? SAND_OK : run.result;
    run.mark.done = batch->done;
    checkpoint_finish_batch(&lab->checkpoint, &run.mark, batch->tally);
    return SAND_OK;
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
