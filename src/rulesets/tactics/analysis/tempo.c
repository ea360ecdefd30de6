// Between equal sides, whoever steps into range first often loses, and one weight of the bots decides who that is. So
// both sides play at several tempos. The leader has an advantage only if one of its tempos beats all of the other's.
#include "rulesets/tactics/analysis/tempo.h"

#include "bots/bot.h"
#include "engine/play.h"
#include "rulesets/tactics/ai/features.h"
#include "rulesets/tactics/analysis/sides.h"

#include <math.h>

// The slowest is the other side's alone, so that it can outwait the leader at any tempo.
enum { TEMPO_COUNT = 4, PAIRING_COUNT = (TEMPO_COUNT - 1) * TEMPO_COUNT };
enum { FEWEST_TEMPO_GAMES = 20, MOST_TEMPO_GAMES = 100 };
enum { NOTE_DECIDED };

#define PAIRING_WORK WORK_MILLISECONDS(120)

static const Num TEMPO_FACTORS[TEMPO_COUNT] = {NUM_ONE / 16, NUM_ONE / 4, NUM_ONE, NUM(4)}; // on the weight `advance`
static const ReportColumn TEMPO_COLUMNS[TEMPO_COUNT] = {{"outwaits", "rival outwaits", FORMAT_SHARE},
                                                        {"waits", "waits", FORMAT_SHARE},
                                                        {"usual", "usual", FORMAT_SHARE},
                                                        {"presses", "presses", FORMAT_SHARE}};

typedef struct TempoPairing {
    uint32_t leader, other;
} TempoPairing;

typedef struct TempoCheck {
    TurnSearch *turns;
    int32_t leader; // a seat of the side that won more
} TempoCheck;

typedef struct TempoWorker {
    const TempoCheck *check;
    Driver driver;
    BotWeights weights[SEAT_LIMIT];
    Num features[SEAT_LIMIT][TACTICS_FEATURE_COUNT], usual_advance[SEAT_LIMIT];
} TempoWorker;

static void close_tempo_worker(void *opened) {
    TempoWorker *worker = opened;
    driver_close(&worker->driver);
    memory_free(NULL, worker);
}

// Its bots are those of the reported games, with weights that it may change.
static void *open_tempo_worker(void *context) {
    TempoWorker *worker = memory_new(NULL, 1, sizeof *worker);
    if (!worker) return NULL;
    worker->check = context;
    Problems ignored = {0};
    const sand_result result = driver_open(&worker->driver, &worker->check->turns->level->setup, &ignored);
    problems_free(&ignored);
    if (result < 0) {
        close_tempo_worker(worker);
        return NULL;
    }
    for (uint32_t seat = 0; seat < worker->driver.bots.count; seat++) {
        Bot *bot = worker->driver.bots.items[seat];
        assert(bot->weights->feature_count == TACTICS_FEATURE_COUNT);
        worker->weights[seat] = *bot->weights;
        memcpy(worker->features[seat], bot->weights->features, sizeof worker->features[seat]);
        worker->weights[seat].features = worker->features[seat];
        worker->usual_advance[seat] = feature_weight(bot->weights, TACTICS_ADVANCE);
        bot->weights = &worker->weights[seat];
    }
    return worker;
}

// The score is 1 if the leader won.
static bool play_tempo_trial(void *opened, const void *candidate, uint64_t seed, Trial *trial) {
    TempoWorker *worker = opened;
    const TempoPairing *pairing = candidate;
    const TurnBench *bench = &worker->check->turns->bench;
    const int32_t leader = worker->check->leader;
    for (int32_t seat = 0; seat < bench->seat_count; seat++) {
        const uint32_t tempo = bench->teams[leader] & seat_bit(seat) ? pairing->leader : pairing->other;
        worker->features[seat][TACTICS_ADVANCE] = num_mul(worker->usual_advance[seat], TEMPO_FACTORS[tempo]);
    }
    MeteredGame game = {&worker->driver, bench->hooks};
    sand_result result = driver_start(&worker->driver, seed);
    for (bool goes_on = result >= 0; goes_on; goes_on = result > 0) {
        if (lab_is_stopping(bench->lab)) return false;
        Move move;
        result = metered_plan(&game, &move);
        if (result > 0) result = metered_make(&game, &move);
    }
    const int32_t outcome = state_outcome(worker->driver.state, leader);
    trial->score = outcome == SAND_VICTORY;
    trial->notes[NOTE_DECIDED] = outcome == SAND_VICTORY || outcome == SAND_DEFEAT;
    trial->steps = game.work;
    if (result < 0 && result != SAND_ERROR_LIMIT) trial->error = result;
    return true;
}

static ReportValue share_of_decided(const Contender *played) {
    double wins = 0, decided = 0;
    EACH(const Trial, trial, played->trials) {
        wins += trial->score;
        decided += trial->notes[NOTE_DECIDED];
    }
    return decided > 0 ? value_about(wilson_interval(wins, decided, RISK)) : value_of(NAN);
}

// Returns whether the leader has a tempo that keeps its lead against each of the other side's.
static bool report_tempos(Report *report, Contender *const *played) {
    report_table(report, (ReportTable){"tempo", "leader's tempo",
                                       "Its wins, as each side closes in later or sooner. Unless one row stays above "
                                       "60%, its lead comes from the bots' timing and not from the level.",
                                       .column_count = TEMPO_COUNT, .columns = TEMPO_COLUMNS});
    bool holds = false;
    for (uint32_t own = 1; own < TEMPO_COUNT; own++) {
        ReportValue row[TEMPO_COUNT];
        bool row_holds = true;
        for (uint32_t other = 0; other < TEMPO_COUNT; other++) {
            row[other] = share_of_decided(played[(own - 1) * TEMPO_COUNT + other]);
            row_holds &= !(row[other].interval.estimate <= 0.5 + SIDE_MARGIN); // no decided game refutes nothing
        }
        report_row(report, TEMPO_COLUMNS[own].key, row);
        holds |= row_holds;
    }
    return holds;
}

void tactics_check_side_advantage(TurnSearch *turns) {
    TurnBench *bench = &turns->bench;
    Report *report = &turns->level->run->report;
    const Finding *finding = report_find(report, "side_advantage", NULL);
    if (!finding || bench_is_stopped(bench)) return;
    TempoCheck check = {turns, finding->subject[0] - '0'};
    Optimiser optimiser = {.lab = bench->lab,
                           .label = "trying other tempos",
                           .key = bench_job_key(bench, "tempo", 0, 0),
                           .candidate_size = sizeof(TempoPairing),
                           .seed = bench_take_seeds(bench),
                           .context = &check,
                           .open = open_tempo_worker,
                           .close = close_tempo_worker,
                           .play = play_tempo_trial};
    Contender *played[PAIRING_COUNT];
    for (uint32_t index = 0; index < PAIRING_COUNT; index++)
        played[index] = optimiser_contender(&optimiser, &(TempoPairing){1 + index / TEMPO_COUNT, index % TEMPO_COUNT});
    const uint64_t afforded = PAIRING_WORK * bench->survey.games / (bench->survey.work + 1);
    if (!optimiser.arena.failed)
        optimiser_play(&optimiser, played, PAIRING_COUNT,
                       (uint32_t)int_clamp((int64_t)afforded, FEWEST_TEMPO_GAMES, MOST_TEMPO_GAMES));
    if (!optimiser.arena.failed && !optimiser_is_stopped(&optimiser) && !report_tempos(report, played))
        report_withdraw(report, finding);
    bench_fail(bench, optimiser.arena.failed ? SAND_ERROR_MEMORY : optimiser.result);
    optimiser_free(&optimiser);
}
