// Plays one level many times.
#include "lab/batch/level_run.h"

#include "author/sheets/csv.h"
#include "engine/play.h"
#include "lab/batch/cascades.h"
#include "lab/batch/refusals.h"
#include "lab/batch/runaway.h"

#include <inttypes.h>

enum { SAMPLE_LIMIT = 1001, RANK_PARTS = 4, GAMES = 200, PAIRED_GAMES = 1000 };
enum { ENOUGH_LOOPS = 50 }; // each runs up to the limit on a cascade, and costs as much as many whole games

// How well a game went for seat 0; earlier parts count first.
typedef struct GameRank {
    int64_t parts[RANK_PARTS];
    uint64_t seed;
} GameRank;

// The analysis's own tally follows it.
typedef struct LevelRunTally {
    Totals totals;
    RefusalTally refusals;
    GameResult runaway;
    uint64_t looped, first_loop_seed;
    bool ran_away, stops_at_loops, is_enough;
    GameRank best, worst, first[SAMPLE_LIMIT];
} LevelRunTally;

typedef struct CsvRows {
    FILE *file;
    Buffer level; // as a cell
} CsvRows;

uint64_t default_games(const Analyser *analyser) {
    return analyser->paired ? PAIRED_GAMES : GAMES;
}

static GameRank rank_of(const GameResult *result) {
    static const int RANKS[] = {[SAND_DEFEAT] = 0, [SAND_TIMEOUT] = 1, [SAND_DRAW] = 2, [SAND_VICTORY] = 3};
    int64_t speed = result->outcome == SAND_VICTORY ? -result->time : result->time;
    return (GameRank){{RANKS[result->outcome], result->score, result->measures[0], speed}, result->seed};
}

static bool is_worse(const void *first, const void *second, void *context) {
    (void)context;
    const GameRank *one = first, *other = second;
    for (int part = 0; part < RANK_PARTS; part++)
        if (one->parts[part] != other->parts[part]) return one->parts[part] < other->parts[part];
    return false;
}

static void rank_game(LevelRunTally *tally, uint64_t number, const GameResult *result) {
    GameRank rank = rank_of(result);
    if (number < SAMPLE_LIMIT) tally->first[number] = rank;
    if (!number || is_worse(&tally->best, &rank, NULL)) tally->best = rank;
    if (!number || is_worse(&rank, &tally->worst, NULL)) tally->worst = rank;
}

void level_run_write_heading(const Game *game, FILE *table) {
    const char *const *measures = analysis_of(game->ruleset)->measures;
    fprintf(table, "level,seed,outcome,%s,score", game->ruleset->real_time ? "ticks" : "turns,commands");
    for (int index = 0; index < MEASURE_LIMIT && measures[index]; index++) fprintf(table, ",%s", measures[index]);
    fputs(",hash\n", table);
}

static void write_row(const CsvRows *rows, const Analyser *analyser, const GameResult *result) {
    char number[NUM_TEXT_SIZE];
    fprintf(rows->file, "%s,%" PRIu64 ",%s,%" PRId64, buffer_text(&rows->level), result->seed,
            outcome_name(result->outcome), result->time);
    if (!analyser->game->ruleset->real_time) fprintf(rows->file, ",%" PRId64, result->steps);
    fprintf(rows->file, ",%s", num_format(result->score, number));
    for (int index = 0; index < MEASURE_LIMIT && analyser->analysis->measures[index]; index++)
        fprintf(rows->file, ",%s", num_format(result->measures[index], number));
    fprintf(rows->file, ",%016" PRIx64 "\n", result->hash);
}

static void fold_level(const Batch *batch, const SeedGroup *group) {
    LevelRunTally *tally = batch->tally;
    const CsvRows *rows = batch->context;
    for (uint32_t game = 0; game < group->count; game++) {
        rank_game(tally, tally->totals.games + game, group->results[game]);
        refusals_fold(&tally->refusals, group->results[game]);
        if (group->results[game]->runaway) tally->runaway = *group->results[game];
        tally->ran_away |= group->results[game]->runaway != 0;
        if (group->results[game]->has_looped && !tally->looped++) tally->first_loop_seed = group->results[game]->seed;
        if (rows->file) write_row(rows, &batch->arms->analyser, group->results[game]);
    }
    tally->is_enough = tally->ran_away || (tally->stops_at_loops && tally->looped >= ENOUGH_LOOPS);
    analyser_fold(&batch->arms->analyser, &tally->totals, tally + 1, group);
}

static void conclude(LevelRun *run) {
    LevelRunTally *tally = run->tally;
    run->totals = tally->totals;
    size_t sampled = tally->totals.games < SAMPLE_LIMIT ? tally->totals.games : SAMPLE_LIMIT;
    sort_items(tally->first, sampled, sizeof(GameRank), is_worse, NULL);
    run->samples[SAMPLE_BEST] = tally->best.seed;
    run->samples[SAMPLE_MEDIAN] = tally->first[sampled / 2].seed;
    run->samples[SAMPLE_WORST] = tally->worst.seed;
    analyser_report(&run->arm.analyser, &tally->totals, tally + 1, &run->report);
    run->ran_away = tally->ran_away;
    if (run->ran_away) {
        // Nothing else can be told from games that were cut short.
        run->report.findings.count = 0;
        run->arm.setup.step_limit = tally->runaway.steps;
        for (int sample = 0; sample < SAMPLE_COUNT; sample++) run->samples[sample] = tally->runaway.seed;
        runaway_report(run->arm.setup.game, &tally->runaway, tally->totals.games, &run->report);
    } else {
        refusals_report(&tally->refusals, &run->arm.setup, tally->totals.games, &run->report);
        if (tally->looped)
            cascade_report(&run->arm.setup, tally->first_loop_seed, tally->looped, tally->totals.games,
                           tally->is_enough, &run->report);
    }
}

// A real-time game that runs away takes seconds and much memory, so one is played before every thread starts its own.
static sand_result play_level_batch(Lab *lab, Batch *batch) {
    const uint64_t games = batch->games;
    if (batch->arms->setup.game->ruleset->real_time) batch->games = 1;
    const sand_result result = lab_play(lab, batch);
    batch->games = games;
    return result < 0 || *batch->is_enough ? result : lab_play(lab, batch);
}

sand_result level_run_play(LevelRun *run, Lab *lab, Setup setup, uint64_t seed, uint64_t games, FILE *rows) {
    *run = (LevelRun){0};
    if (!arm_open(&run->arm, setup, true)) return SAND_ERROR_MEMORY;
    size_t size = sizeof(LevelRunTally) + run->arm.analyser.tally_size;
    run->tally = memory_new(NULL, 1, size);
    if (!run->tally) return SAND_ERROR_MEMORY;
    run->tally->stops_at_loops = !games;
    CsvRows context = {.file = rows};
    csv_print_text(&context.level, setup.level->id);
    Batch batch = {
        .label = setup.level->id,
        .arms = &run->arm,
        .arm_count = 1,
        .seed = seed,
        .games = games ? games : default_games(&run->arm.analyser),
        .tally = run->tally,
        .tally_size = size,
        .fold = fold_level,
        .context = &context,
        .is_enough = &run->tally->is_enough,
    };
    run->arm.is_watched = true;
    sand_result result = context.level.failed ? SAND_ERROR_MEMORY : play_level_batch(lab, &batch);
    buffer_free(&context.level);
    if (result >= 0) conclude(run);
    return run->report.arena.failed ? SAND_ERROR_MEMORY : result;
}

void level_run_free(LevelRun *run) {
    report_free(&run->report);
    memory_free(NULL, run->tally);
    arm_close(&run->arm);
}

void totals_write(const Totals *totals, bool paired, JsonWriter *writer) {
    json_write_unsigned(writer, "games", totals->games);
    json_begin_object(writer, "outcomes");
    for (int32_t outcome = SAND_VICTORY; outcome <= SAND_TIMEOUT; outcome++)
        json_write_unsigned(writer, outcome_name(outcome), totals->outcomes[outcome]);
    json_end_object(writer);
    json_write_interval(writer, "win_rate", totals_win_rate(totals, paired, RISK));
    json_begin_array(writer, "seats");
    for (int32_t seat = 0; seat < totals->seat_count; seat++) {
        json_begin_object(writer, NULL);
        json_write_interval(writer, "win_share", totals_win_share(totals, seat, paired, RISK));
        const Moments *score = &totals->seats[seat].score;
        if (score->count) json_write_interval(writer, "score", amount_interval(score, 0, RISK));
        json_end_object(writer);
    }
    json_end_array(writer);
    json_write_unsigned(writer, "steps", totals->steps);
    json_write_hash(writer, "digest", totals->digest);
}
