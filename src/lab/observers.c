// The table of observers, and what is observed in every ruleset.
#include "lab/observer.h"

#include "base/random.h"
#include "engine/play.h"

#include <inttypes.h>
#include <string.h>

static const Observer *const OBSERVERS[] = {
    &cards_observer,
    &defense_observer,
    &tactics_observer,
    NULL,
};

static const Observer NO_OBSERVER = {0};

const Observer *observer_of(const Ruleset *ruleset) {
    for (size_t index = 0; OBSERVERS[index]; index++)
        if (strcmp(OBSERVERS[index]->ruleset, ruleset->name) == 0) return OBSERVERS[index];
    return &NO_OBSERVER;
}

bool watch_open(Watch *watch, const Game *game, const Definition *level) {
    *watch = (Watch){.game = game, .level = level, .observer = observer_of(game->ruleset)};
    if (watch->observer->prepare) watch->observer->prepare(watch);
    return !watch->arena.failed;
}

void watch_close(Watch *watch) {
    arena_free(&watch->arena);
}

Observer *watch_mute(Watch *watch) {
    Observer *muted = arena_new(&watch->arena, 1, sizeof *muted);
    if (!muted) return NULL;
    memcpy(muted->measures, watch->observer->measures, sizeof muted->measures);
    watch->observer = muted;
    watch->notes_size = watch->tally_size = 0;
    watch->heard = 0;
    return muted;
}

void watch_begin(const Watch *watch, void *notes, State *state) {
    memset(notes, 0, watch->notes_size);
    if (watch->observer->begin) watch->observer->begin(watch, notes, state);
}

void watch_hear(const Watch *watch, void *notes, const Event *events, uint32_t count) {
    if (count && watch->observer->hear) watch->observer->hear(watch, notes, events, count);
}

GameResult watch_end(const Watch *watch, void *notes, State *state, int64_t steps) {
    const Ruleset *ruleset = watch->game->ruleset;
    GameResult result = {.seed = state->seed, .hash = state_hash(state), .steps = steps, .time = state->time};
    result.outcome = state->outcome == SAND_PLAYING ? SAND_TIMEOUT : state->outcome;
    if (ruleset->score) result.score = ruleset->score(state);
    for (int index = 0; index < MEASURE_LIMIT && watch->observer->measures[index]; index++)
        ruleset->get(state, SAND_ALL_SEEING, 0, watch->observer->measures[index], &result.measures[index]);
    if (watch->observer->end) watch->observer->end(watch, notes, state);
    return result;
}

static void count_game(Totals *totals, const GameResult *result) {
    totals->games++;
    totals->digest = random_mix(totals->digest + RANDOM_STRIDE) ^ result->hash;
    totals->steps += (uint64_t)result->steps;
    if (!totals->outcomes[result->outcome]++) totals->first_seeds[result->outcome] = result->seed;
}

// The two games of a pair are alike, so means are taken over units.
static void count_unit(Totals *totals, const Unit *unit) {
    const GameResult *first = unit->results[0], *last = unit->results[unit->count - 1];
    moments_add(&totals->wins, ((first->outcome == SAND_VICTORY) + (last->outcome == SAND_VICTORY)) / 2.0);
    moments_add(&totals->time, (double)(first->time + last->time) / 2);
    moments_add(&totals->score, (double)(first->score + last->score) / 2 / NUM_ONE);
    for (int index = 0; index < MEASURE_LIMIT; index++)
        moments_add(&totals->measures[index], (double)(first->measures[index] + last->measures[index]) / 2 / NUM_ONE);
}

void watch_fold(const Watch *watch, Totals *totals, void *tally, const Unit *unit) {
    for (uint32_t index = 0; index < unit->count; index++) count_game(totals, unit->results[index]);
    count_unit(totals, unit);
    if (tally && watch->observer->fold) watch->observer->fold(watch, tally, unit);
}

Interval totals_win_rate(const Totals *totals, bool paired, double risk) {
    if (!totals->games) return (Interval){0, 0, 1};
    Moments units = totals->wins;
    units.mean = (double)totals->outcomes[SAND_VICTORY] / (double)totals->games; // half a pair weighs half
    return rate_interval(&units, paired ? 2 : 1, risk);
}

void report_never_won(const Totals *totals, Report *report) {
    if (totals->outcomes[SAND_DEFEAT] == totals->games)
        report_finding(report, "never_won", NULL, totals->first_seeds[SAND_DEFEAT], "seat 0 lost all %" PRIu64 " games",
                       totals->games);
}

static void report_mean(Report *report, const char *key, const char *label, const Moments *values, double scale) {
    Interval mean = mean_interval(values, RISK);
    mean = (Interval){mean.estimate * scale, mean.low * scale, mean.high * scale};
    report_figure(report, (Figure){key, label, FORMAT_NUMBER, value_within(mean)});
}

void watch_report(const Watch *watch, const Totals *totals, const void *tally, Report *report) {
    if (!totals->games) return;
    const Game *game = watch->game;
    const Observer *observer = watch->observer;
    for (int index = 0; index < MEASURE_LIMIT && observer->measures[index]; index++)
        report_mean(report, observer->measures[index], observer->measures[index], &totals->measures[index], 1);
    bool score_tells_more = totals->score.mean != 0 && totals->score.mean != totals->measures[0].mean;
    if (game->ruleset->score) report_mean(report, "score", score_tells_more ? "score" : NULL, &totals->score, 1);
    bool real_time = game->ruleset->real_time;
    report_mean(report, "length", real_time ? "seconds" : "turns", &totals->time,
                real_time ? 1.0 / game->tick_rate : 1);

    uint64_t timeouts = totals->outcomes[SAND_TIMEOUT];
    if (timeouts)
        report_finding(report, "timeouts", NULL, totals->first_seeds[SAND_TIMEOUT],
                       "%" PRIu64 " of %" PRIu64 " games ran out of time undecided", timeouts, totals->games);
    if (observer->report) observer->report(watch, tally, totals, report);
}
