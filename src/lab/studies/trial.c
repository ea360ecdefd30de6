// Plays one level many times.
#include "lab/studies/trial.h"

#include "author/sheets/csv.h"
#include "engine/play.h"

#include <inttypes.h>

enum { SAMPLE_LIMIT = 1001, MERIT_PARTS = 4, GAMES = 200, PAIRED_GAMES = 1000 };

// How well a game went for seat 0; earlier parts count first.
typedef struct Merit {
    int64_t parts[MERIT_PARTS];
    uint64_t seed;
} Merit;

// The observer's own tally follows it.
typedef struct TrialTally {
    Totals totals;
    Merit best, worst, first[SAMPLE_LIMIT];
} TrialTally;

typedef struct Rows {
    FILE *file;
    Buffer level; // as a cell
} Rows;

uint64_t default_games(const Watch *watch) {
    return watch->paired ? PAIRED_GAMES : GAMES;
}

static Merit merit_of(const GameResult *result) {
    static const int RANKS[] = {[SAND_DEFEAT] = 0, [SAND_TIMEOUT] = 1, [SAND_DRAW] = 2, [SAND_VICTORY] = 3};
    int64_t haste = result->outcome == SAND_VICTORY ? -result->time : result->time;
    return (Merit){{RANKS[result->outcome], result->score, result->measures[0], haste}, result->seed};
}

static bool is_worse(const void *first, const void *second, void *context) {
    (void)context;
    const Merit *one = first, *other = second;
    for (int part = 0; part < MERIT_PARTS; part++)
        if (one->parts[part] != other->parts[part]) return one->parts[part] < other->parts[part];
    return false;
}

static void rank_game(TrialTally *tally, uint64_t number, const GameResult *result) {
    Merit merit = merit_of(result);
    if (number < SAMPLE_LIMIT) tally->first[number] = merit;
    if (!number || is_worse(&tally->best, &merit, NULL)) tally->best = merit;
    if (!number || is_worse(&merit, &tally->worst, NULL)) tally->worst = merit;
}

void trial_print_heading(const Watch *watch, Buffer *out) {
    buffer_printf(out, "level,seed,outcome,%s,score", watch->game->ruleset->real_time ? "ticks" : "turns,commands");
    for (int index = 0; index < MEASURE_LIMIT && watch->observer->measures[index]; index++)
        buffer_printf(out, ",%s", watch->observer->measures[index]);
    buffer_print(out, ",hash\n");
}

static void write_row(const Rows *rows, const Watch *watch, const GameResult *result) {
    char number[NUM_TEXT_SIZE];
    fprintf(rows->file, "%s,%" PRIu64 ",%s,%" PRId64, buffer_text(&rows->level), result->seed,
            outcome_name(result->outcome), result->time);
    if (!watch->game->ruleset->real_time) fprintf(rows->file, ",%" PRId64, result->steps);
    fprintf(rows->file, ",%s", num_format(result->score, number));
    for (int index = 0; index < MEASURE_LIMIT && watch->observer->measures[index]; index++)
        fprintf(rows->file, ",%s", num_format(result->measures[index], number));
    fprintf(rows->file, ",%016" PRIx64 "\n", result->hash);
}

static void fold_trial(const Batch *batch, const Unit *unit) {
    TrialTally *tally = batch->tally;
    const Rows *rows = batch->context;
    for (uint32_t game = 0; game < unit->count; game++) {
        rank_game(tally, tally->totals.games + game, unit->results[game]);
        if (rows->file) write_row(rows, &batch->arms->watch, unit->results[game]);
    }
    watch_fold(&batch->arms->watch, &tally->totals, tally + 1, unit);
}

static void conclude(Trial *trial) {
    TrialTally *tally = trial->tally;
    trial->totals = tally->totals;
    size_t sampled = tally->totals.games < SAMPLE_LIMIT ? tally->totals.games : SAMPLE_LIMIT;
    sort_items(tally->first, sampled, sizeof(Merit), is_worse, NULL);
    trial->samples[SAMPLE_BEST] = tally->best.seed;
    trial->samples[SAMPLE_MEDIAN] = tally->first[sampled / 2].seed;
    trial->samples[SAMPLE_WORST] = tally->worst.seed;
    watch_report(&trial->arm.watch, &tally->totals, tally + 1, &trial->report);
}

sand_result trial_play(Trial *trial, Lab *lab, Setup setup, uint64_t seed, uint64_t games, FILE *rows) {
    *trial = (Trial){0};
    if (!arm_open(&trial->arm, setup, true)) return SAND_ERROR_MEMORY;
    size_t size = sizeof(TrialTally) + trial->arm.watch.tally_size;
    trial->tally = memory_new(NULL, 1, size);
    if (!trial->tally) return SAND_ERROR_MEMORY;
    Rows context = {.file = rows};
    csv_print_text(&context.level, setup.level->id);
    Batch batch = {
        .label = setup.level->id,
        .arms = &trial->arm,
        .arm_count = 1,
        .seed = seed,
        .games = games ? games : default_games(&trial->arm.watch),
        .tally = trial->tally,
        .tally_size = size,
        .fold = fold_trial,
        .context = &context,
    };
    sand_result result = context.level.failed ? SAND_ERROR_MEMORY : lab_play(lab, &batch);
    buffer_free(&context.level);
    if (result >= 0) conclude(trial);
    return trial->report.arena.failed ? SAND_ERROR_MEMORY : result;
}

void trial_free(Trial *trial) {
    report_free(&trial->report);
    memory_free(NULL, trial->tally);
    arm_close(&trial->arm);
}

void totals_write(const Totals *totals, bool paired, JsonWriter *writer) {
    json_write_unsigned(writer, "games", totals->games);
    json_begin_object(writer, "outcomes");
    for (int32_t outcome = SAND_VICTORY; outcome <= SAND_TIMEOUT; outcome++)
        json_write_unsigned(writer, outcome_name(outcome), totals->outcomes[outcome]);
    json_end_object(writer);
    json_write_interval(writer, "win_rate", totals_win_rate(totals, paired, RISK));
    json_write_unsigned(writer, "steps", totals->steps);
    json_write_hash(writer, "digest", totals->digest);
}
