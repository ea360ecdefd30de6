// Finds a ruleset's analysis, and tallies what the games of every ruleset have.
#include "lab/analysis.h"

#include "ability/endings.h"
#include "base/random.h"
#include "engine/play.h"
#include "lab/run_analysis.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

// Of the games: the share that is nearly all, and the least that its interval may allow.
#define IDENTICAL_SHARE 0.95
#define IDENTICAL_LOW 0.75
#define DRAWN_SHARE 0.3 // of the games; a fair race for a few points can tie one time in four

const Analysis *analysis_of(const Ruleset *ruleset) {
    if (ruleset->battles) return &run_analysis;
    for (size_t index = 0; ruleset_analyses[index]; index++)
        if (strcmp(ruleset_analyses[index]->ruleset, ruleset->name) == 0) return ruleset_analyses[index];
    return &generic_analysis;
}

static Ceilings starting_values(Analyser *analyser) {
    const Ruleset *ruleset = analyser->game->ruleset;
    Ceilings values = {0};
    State *state = state_new(analyser->game);
    analyser->arena.failed |= !state;
    if (state && state_reset(state, analyser->level, 1) >= 0) {
        if (ruleset->score) values.score = (double)ruleset->score(state) / NUM_ONE;
        for (int index = 0; index < MEASURE_LIMIT && analyser->analysis->measures[index]; index++) {
            Num value = 0;
            ruleset->get(state, SAND_ALL_SEEING, 0, analyser->analysis->measures[index], &value);
            values.measures[index] = (double)value / NUM_ONE;
        }
    }
    analyser->arena.failed |= state && state->error == SAND_ERROR_MEMORY;
    if (state) state_free(state);
    return values;
}

bool analyser_open(Analyser *analyser, const Game *game, const Definition *level) {
    *analyser = (Analyser){.game = game, .level = level, .analysis = analysis_of(game->ruleset)};
    analyser->endless = level_is_endless(game, level);
    analyser->ceilings = starting_values(analyser);
    if (analyser->analysis->prepare) analyser->analysis->prepare(analyser);
    return !analyser->arena.failed;
}

void analyser_close(Analyser *analyser) {
    arena_free(&analyser->arena);
}

Analysis *analyser_mute(Analyser *analyser) {
    Analysis *muted = arena_new(&analyser->arena, 1, sizeof *muted);
    if (!muted) return NULL;
    memcpy(muted->measures, analyser->analysis->measures, sizeof muted->measures);
    analyser->analysis = muted;
    analyser->notes_size = analyser->tally_size = 0;
    analyser->event_kinds = 0;
    return muted;
}

void analyser_begin(const Analyser *analyser, void *notes, State *state) {
    memset(notes, 0, analyser->notes_size);
    if (analyser->analysis->begin) analyser->analysis->begin(analyser, notes, state);
}

void analyser_take_events(const Analyser *analyser, void *notes, const Event *events, uint32_t count) {
    if (count && analyser->analysis->on_events) analyser->analysis->on_events(analyser, notes, events, count);
}

// Teams that draw, or are still in play when time runs out, share the win. A team that plays alone has nobody to share
// with, so its draw is half a win and its timeout is none.
static void note_seats(const State *state, GameResult *result) {
    const Seats *seats = &state->seats;
    assert(seats->count >= 1 && seats->count <= SEAT_LIMIT);
    result->seat_count = seats->count;
    uint8_t tied_teams = 0;
    for (int32_t seat = 0; seat < seats->count; seat++) {
        int32_t outcome = state_outcome(state, seat);
        if (outcome == SAND_PLAYING) outcome = seats->teams[seat] & seats_in_play(seats) ? SAND_TIMEOUT : SAND_DEFEAT;
        result->results[seat] = (uint8_t)outcome;
        bool leads_team = int_lowest_bit(seats->teams[seat]) == (uint32_t)seat;
        if (leads_team && (outcome == SAND_DRAW || outcome == SAND_TIMEOUT)) tied_teams++;
    }
    for (int32_t seat = 0; seat < seats->count; seat++) {
        int32_t outcome = result->results[seat];
        if (outcome == SAND_VICTORY)
            result->sharers[seat] = 1;
        else if (outcome != SAND_DEFEAT && tied_teams > 1)
            result->sharers[seat] = tied_teams;
        else if (outcome == SAND_DRAW)
            result->sharers[seat] = 2;
    }
}

GameResult analyser_end(const Analyser *analyser, void *notes, State *state, int64_t steps) {
    const Ruleset *ruleset = analyser->game->ruleset;
    GameResult result = {.seed = state->seed, .hash = state_hash(state), .steps = steps, .time = state->time};
    note_seats(state, &result);
    result.outcome = result.results[0];
    if (ruleset->score) result.score = ruleset->score(state);
    for (int32_t seat = 0; ruleset->language && seat < result.seat_count; seat++)
        result.has_seat_scores = seat_score(state, seat, &result.seat_scores[seat]);
    for (int index = 0; index < MEASURE_LIMIT && analyser->analysis->measures[index]; index++)
        ruleset->get(state, SAND_ALL_SEEING, 0, analyser->analysis->measures[index], &result.measures[index]);
    if (analyser->analysis->end) analyser->analysis->end(analyser, notes, state);
    return result;
}

static void count_course(Totals *totals, const GameResult *result) {
    uint64_t hash = random_mix(result->commands + (uint64_t)result->outcome);
    hash = random_mix(random_mix(hash + (uint64_t)result->time) + (uint64_t)result->score);
    for (int index = 0; index < MEASURE_LIMIT; index++) hash = random_mix(hash + (uint64_t)result->measures[index]);
    for (GameCourse *course = totals->courses; course < totals->courses + COURSE_LIMIT; course++) {
        if (!course->games) *course = (GameCourse){hash, 0, result->seed};
        if (course->hash != hash) continue;
        course->games++;
        return;
    }
}

// Seat 0 may have lost a game that others drew. A loop also draws the game, but has its own finding and remedy.
static bool is_drawn(const GameResult *result) {
    return !result->has_looped && memchr(result->results, SAND_DRAW, (size_t)result->seat_count);
}

static void count_game(Totals *totals, const GameResult *result) {
    assert(result->outcome > SAND_PLAYING && result->outcome <= SAND_TIMEOUT);
    totals->games++;
    count_course(totals, result);
    totals->seat_count = result->seat_count;
    for (int32_t seat = 0; seat < result->seat_count; seat++) totals->seats[seat].wins += win_share_of(result, seat);
    totals->digest = random_mix(totals->digest + RANDOM_STRIDE) ^ result->hash;
    totals->steps += (uint64_t)result->steps;
    if (!totals->outcomes[result->outcome]++) totals->first_seeds[result->outcome] = result->seed;
    if (is_drawn(result) && !totals->drawn++) totals->first_drawn_seed = result->seed;
}

// The two games of a pair are alike, so means are taken over groups.
static void count_group(Totals *totals, const SeedGroup *group) {
    const GameResult *first = group->results[0], *last = group->results[group->count - 1];
    moments_add(&totals->wins, ((first->outcome == SAND_VICTORY) + (last->outcome == SAND_VICTORY)) / 2.0);
    moments_add(&totals->draws, (is_drawn(first) + is_drawn(last)) / 2.0);
    for (int32_t seat = 0; seat < first->seat_count; seat++)
        moments_add(&totals->seats[seat].shares, (win_share_of(first, seat) + win_share_of(last, seat)) / 2);
    for (int32_t seat = 0; first->has_seat_scores && seat < first->seat_count; seat++)
        moments_add(&totals->seats[seat].score,
                    (double)(first->seat_scores[seat] + last->seat_scores[seat]) / 2 / NUM_ONE);
    moments_add(&totals->time, (double)(first->time + last->time) / 2);
    moments_add(&totals->score, (double)(first->score + last->score) / 2 / NUM_ONE);
    for (int index = 0; index < MEASURE_LIMIT; index++)
        moments_add(&totals->measures[index], (double)(first->measures[index] + last->measures[index]) / 2 / NUM_ONE);
}

void analyser_fold(const Analyser *analyser, Totals *totals, void *tally, const SeedGroup *group) {
    for (uint32_t index = 0; index < group->count; index++) count_game(totals, group->results[index]);
    count_group(totals, group);
    totals->ceilings = analyser->ceilings;
    if (tally && analyser->analysis->fold) analyser->analysis->fold(analyser, tally, group);
}

Interval totals_win_rate(const Totals *totals, bool paired, double risk) {
    if (!totals->games) return (Interval){0, 0, 1};
    Moments groups = totals->wins;
    groups.mean = (double)totals->outcomes[SAND_VICTORY] / (double)totals->games; // half a pair weighs half
    return rate_interval(&groups, paired ? 2 : 1, risk);
}

Interval totals_win_share(const Totals *totals, int32_t seat, bool paired, double risk) {
    if (!totals->games) return (Interval){0, 0, 1};
    assert(seat >= 0 && seat < totals->seat_count);
    Moments groups = totals->seats[seat].shares;
    groups.mean = totals->seats[seat].wins / (double)totals->games;
    return rate_interval(&groups, paired ? 2 : 1, risk);
}

void edit_print_name(Buffer *out, const char *id) {
    bool is_bare = *id >= 'a' && !id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_")];
    if (is_bare && choice_find((const char *const[]){"true", "false", "null", NULL}, id) < 0)
        buffer_print(out, id);
    else
        json_write_string(&(JsonWriter){.out = out}, NULL, id);
}

void report_never_won(const Totals *totals, Report *report) {
    if (totals->outcomes[SAND_DEFEAT] < totals->games) return;
    report_finding(report, "never_won", NULL, totals->first_seeds[SAND_DEFEAT], "seat 0 lost all %" PRIu64 " games",
                   totals->games);
    report_evidence(report, (FindingEvidence){totals_win_rate(totals, false, RISK), totals->games, FORMAT_SHARE});
}

Interval totals_score(const Totals *totals, double risk) {
    return amount_interval(&totals->score, totals->ceilings.score, risk);
}

Interval totals_measure(const Totals *totals, int measure, double risk) {
    return amount_interval(&totals->measures[measure], totals->ceilings.measures[measure], risk);
}

static void report_mean(Report *report, const char *key, const char *label, Interval mean, double scale) {
    mean = (Interval){mean.estimate * scale, mean.low * scale, mean.high * scale};
    report_figure(report, (ReportFigure){key, label, FORMAT_NUMBER, value_within(mean)});
}

// The two games of a pair differ in who goes first, so two courses between them are as good as one.
static void report_identical_games(const Analyser *analyser, const Totals *totals, Report *report) {
    const GameCourse *usual = totals->courses;
    uint64_t runner_up = 0;
    for (const GameCourse *course = usual + 1; course < totals->courses + COURSE_LIMIT; course++) {
        runner_up = (uint64_t)int_max((int64_t)runner_up, int_min((int64_t)usual->games, (int64_t)course->games));
        if (course->games > usual->games) usual = course;
    }
    uint64_t alike = usual->games + (analyser->paired ? runner_up : 0);
    Interval share = wilson_interval((double)alike, (double)totals->games, claim_risk(analyser->game, 1));
    if (share.estimate < IDENTICAL_SHARE || share.low <= IDENTICAL_LOW) return;
    report_finding(report, "identical_games", NULL, usual->first_seed,
                   "%" PRIu64 " of %" PRIu64 " games were the same game%s, so the intervals say little", alike,
                   totals->games, alike > usual->games ? " but for who went first" : "");
    report_evidence(report, (FindingEvidence){share, totals->games, FORMAT_SHARE});
}

static void report_draws(const Analyser *analyser, const Totals *totals, Report *report) {
    Moments groups = totals->draws;
    groups.mean = (double)totals->drawn / (double)totals->games; // half a pair weighs half
    const Interval share = rate_interval(&groups, analyser->paired ? 2 : 1, claim_risk(analyser->game, 1));
    if (share.low <= DRAWN_SHARE) return;
    report_finding(report, "draws", NULL, totals->first_drawn_seed, "%" PRIu64 " of %" PRIu64 " games ended in a draw",
                   totals->drawn, totals->games);
    report_evidence(report, (FindingEvidence){share, totals->games, FORMAT_SHARE});
}

void analyser_report(const Analyser *analyser, const Totals *totals, const void *tally, Report *report) {
    if (!totals->games) return;
    const Game *game = analyser->game;
    const Analysis *analysis = analyser->analysis;
    for (int index = 0; index < MEASURE_LIMIT && analysis->measures[index]; index++)
        report_mean(report, analysis->measures[index], analysis->measures[index], totals_measure(totals, index, RISK),
                    1);
    bool score_tells_more = totals->score.mean != 0 && totals->score.mean != totals->measures[0].mean;
    if (game->ruleset->score)
        report_mean(report, "score", score_tells_more ? "score" : NULL, totals_score(totals, RISK), 1);
    bool real_time = game->ruleset->real_time;
    report_mean(report, "length", real_time ? "seconds" : "turns", mean_interval(&totals->time, RISK),
                real_time ? 1.0 / game->tick_rate : 1);

    uint64_t timeouts = totals->outcomes[SAND_TIMEOUT];
    if (timeouts) {
        report_finding(report, "timeouts", NULL, totals->first_seeds[SAND_TIMEOUT],
                       "%" PRIu64 " of %" PRIu64 " games ran out of time undecided", timeouts, totals->games);
        Interval share = wilson_interval((double)timeouts, (double)totals->games, RISK);
        report_evidence(report, (FindingEvidence){share, totals->games, FORMAT_SHARE});
    }
    report_draws(analyser, totals, report);
    if (analysis->report) analysis->report(analyser, tally, totals, report);
    report_identical_games(analyser, totals, report);
}
