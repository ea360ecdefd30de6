// Squads race on single games, scored by the health that each side has left. The best, and the best without the unit
// that it has most of, are then measured by their margins on fresh seeds.
#include "rulesets/tactics/analysis/squads.h"

#include "lab/search/turns/margin.h"
#include "rulesets/tactics/analysis/roster.h"
#include "rulesets/tactics/rules/state.h"

#include <math.h>

enum {
    SQUAD_ROUNDS = 3,
    SQUADS_IN_ROUND = 6,
    VARIATION_TRIES = 40,
    SQUAD_MARGIN_GAMES = 5, // each halves the range that is left
    SQUAD_ROW_LIMIT = 3,
    SHOWN_SQUAD_GAMES = 8,
};

enum { NOTE_SQUAD_WON, NOTE_SQUAD_HURT };

#define SQUAD_RACE_WORK WORK_MILLISECONDS(60)     // for one squad that reaches the end of a race
#define SQUAD_MEASURE_WORK WORK_MILLISECONDS(400) // for each that is reported

typedef enum SquadTest { TEST_ONE_GAME, TEST_MARGIN } SquadTest;

typedef struct SquadEntry {
    Squad squad;
    uint32_t test;
} SquadEntry;

typedef struct SquadSearch {
    TurnSearch *turns;
    Roster roster;
    Optimiser optimiser;
    RandomStream random;
} SquadSearch;

typedef struct SquadWorker {
    const SquadSearch *search;
    Driver driver;
    TacticsLevel level;
    UnitPlacement *units;
} SquadWorker;

static void close_squad_worker(void *opened) {
    SquadWorker *worker = opened;
    driver_close(&worker->driver);
    memory_free(NULL, worker->units);
    memory_free(NULL, worker);
}

static void *open_squad_worker(void *context) {
    const SquadSearch *search = context;
    SquadWorker *worker = memory_new(NULL, 1, sizeof *worker);
    if (!worker) return NULL;
    worker->search = search;
    worker->level = *search->roster.level;
    worker->units = memory_new(NULL, worker->level.units.count + SQUAD_SIZE_LIMIT, sizeof(UnitPlacement));
    Problems ignored = {0};
    const sand_result result = driver_open(&worker->driver, &search->turns->bench.setup, &ignored);
    problems_free(&ignored);
    worker->driver.setup.level = (const Definition *)&worker->level;
    if (result >= 0 && worker->units) return worker;
    close_squad_worker(worker);
    return NULL;
}

typedef struct TeamHealths {
    double own, enemy;
} TeamHealths;

static TeamHealths team_healths(State *state) {
    Tactics *tactics = tactics_of(state);
    TeamHealths healths = {0};
    EACH(const TacticsUnit, unit, tactics_units(tactics)) {
        if (unit->life != LIFE_ALIVE || !unit_is_actor(unit)) continue;
        *(tactics_allied(tactics, 0, unit->seat) ? &healths.own : &healths.enemy) += (double)unit->health;
    }
    return healths;
}

// False if the lab is stopping. The trial's notes are of this game.
static bool play_squad_game(SquadWorker *worker, uint64_t seed, double octaves, Trial *trial) {
    const TurnBench *bench = &worker->search->turns->bench;
    State *state = worker->driver.state;
    MeteredGame game = {&worker->driver, bench->hooks};
    sand_result result = driver_start(&worker->driver, seed);
    const TeamHealths before = team_healths(state);
    Id unscaled = 1;
    for (bool goes_on = result >= 0; goes_on; goes_on = result > 0) {
        if (lab_is_stopping(bench->lab)) return false;
        if (state->last_id >= unscaled && state->outcome == SAND_PLAYING)
            bench->hooks->scale_enemies(state, unscaled, exp2(octaves));
        unscaled = state->last_id + 1;
        Move move;
        result = metered_plan(&game, &move);
        if (result > 0) result = metered_make(&game, &move);
    }
    const TeamHealths after = team_healths(state);
    const bool has_won = !state->error && state->outcome == SAND_VICTORY;
    const double hurt = 1 - after.enemy / fmax(before.enemy * exp2(octaves), 1);
    trial->score = has_won ? 1 + after.own / fmax(before.own, 1) : fmax(hurt, 0);
    trial->notes[NOTE_SQUAD_WON] = has_won;
    trial->notes[NOTE_SQUAD_HURT] = has_won || hurt > 0;
    trial->steps += game.work;
    trial->games++;
    if (result < 0 && result != SAND_ERROR_LIMIT) trial->error = result;
    return true;
}

// The score of a margin's trial is the factor on enemy health, in octaves, at which that seed turns from won to lost.
// Its first game is the level as it is, and gives the notes.
static bool play_squad_trial(void *opened, const void *candidate, uint64_t seed, Trial *trial) {
    SquadWorker *worker = opened;
    const SquadEntry *entry = candidate;
    worker->level.units.count = squad_place(&worker->search->roster, &entry->squad, worker->units);
    worker->level.units.items = worker->units;
    if (!play_squad_game(worker, seed, 0, trial)) return false;
    if (entry->test == TEST_ONE_GAME) return true;
    const Trial first = *trial;
    double octaves = 0, step = MARGIN_OCTAVES;
    int wins = 0;
    for (int game = 1; !trial->error; game++) {
        wins += trial->notes[NOTE_SQUAD_WON] > 0;
        step /= 2;
        octaves += trial->notes[NOTE_SQUAD_WON] > 0 ? step : -step;
        if (game == SQUAD_MARGIN_GAMES) break;
        // A little play in the factor makes a mean of many finer than one.
        if (game == 1) octaves += (random_below(random_mix(seed), 2001) / 1000.0 - 1) / 8;
        if (!play_squad_game(worker, seed, octaves, trial)) return false;
    }
    // A seed whose games all went one way may have no turning point in the range.
    if (!trial->error && (!wins || wins == SQUAD_MARGIN_GAMES)) {
        const double end = wins ? MARGIN_OCTAVES : -MARGIN_OCTAVES;
        if (!play_squad_game(worker, seed, end, trial)) return false;
        if ((trial->notes[NOTE_SQUAD_WON] > 0) == (wins > 0)) octaves = end;
    }
    trial->score = octaves;
    memcpy(trial->notes, first.notes, sizeof first.notes);
    return true;
}

static const Squad *squad_of(const Contender *contender) {
    return &((const SquadEntry *)contender->candidate)->squad;
}

static bool enter_squad(SquadSearch *search, Squad squad) {
    return squad_is_allowed(&search->roster, &squad) &&
           optimiser_enter(&search->optimiser, &(SquadEntry){squad, TEST_ONE_GAME}, 0);
}

// Starts from the written squad and from as many as fit of each unit. False if there is no squad without `barred`.
static bool find_best_squad(SquadSearch *search, int32_t barred, Squad *out) {
    Optimiser *optimiser = &search->optimiser;
    const Roster *roster = &search->roster;
    optimiser->leaders.count = 0;
    optimiser_restart(optimiser, bench_take_seeds(&search->turns->bench));
    Squad written = roster->written;
    if (barred != NO_RECRUIT) written.counts[barred] = 0;
    enter_squad(search, squad_filled(roster, written, NO_RECRUIT, barred, &search->random));
    for (int32_t index = 0; index < (int32_t)roster->count; index++)
        if (index != barred) enter_squad(search, squad_filled(roster, (Squad){0}, index, barred, &search->random));
    for (int round = 0; round < SQUAD_ROUNDS && optimiser->entrants.count; round++) {
        optimiser_race(optimiser);
        if (optimiser_is_stopped(optimiser)) return false;
        for (int tries = 0; tries < VARIATION_TRIES && round + 1 < SQUAD_ROUNDS; tries++) {
            const Squad *parent = squad_of(optimiser->leaders.items[(uint32_t)tries % optimiser->leaders.count]);
            if (optimiser->entrants.count < SQUADS_IN_ROUND)
                enter_squad(search, squad_varied(roster, *parent, barred, &search->random));
        }
    }
    if (optimiser->leaders.count) *out = *squad_of(optimiser->leaders.items[0]);
    return optimiser->leaders.count;
}

// The unit on which the squad spends at least half of its points, or NO_RECRUIT.
static int32_t mainstay_of(const Roster *roster, const Squad *squad) {
    int32_t mainstay = NO_RECRUIT;
    Num most = (squad_price(roster, squad) - 1) / 2;
    for (uint32_t index = 0; index < roster->count; index++) {
        if (roster->prices[index] * squad->counts[index] <= most) continue;
        most = roster->prices[index] * squad->counts[index];
        mainstay = (int32_t)index;
    }
    return mainstay;
}

static const ReportColumn SQUAD_COLUMNS[] = {
    {"price", "price"}, {"win_rate", "wins", FORMAT_SHARE}, {"margin", "margin"}};
static const ReportTable SQUADS = {
    "squads", "squad",
    "The best squad found, the best without its main unit, and the level's own, where they differ. "
    "A margin of 0 is under 1/16, and one of 16 is 16 or more.",
    .column_count = COUNT_OF(SQUAD_COLUMNS), .columns = SQUAD_COLUMNS};

static void add_squad_row(SquadSearch *search, const Contender *measured) {
    double *octaves = arena_new(&search->optimiser.arena, measured->trials.count, sizeof *octaves);
    if (!octaves) return;
    double wins = 0;
    EACH(const Trial, trial, measured->trials) {
        octaves[trial - measured->trials.items] = trial->score;
        wins += trial->notes[NOTE_SQUAD_WON];
    }
    const Interval margin = margin_of_turning_points(octaves, measured->trials.count);
    const ReportValue values[] = {value_of((double)squad_price(&search->roster, squad_of(measured)) / NUM_ONE),
                                  value_within(wilson_interval(wins, measured->trials.count, RISK)),
                                  value_within(margin_for_report(margin, MOST_TURN_MARGIN).value)};
    Report *report = &search->turns->level->run->report;
    Buffer name = {0};
    squad_print(&search->roster, squad_of(measured), &name);
    report->arena.failed |= name.failed;
    report_row(report, buffer_text(&name), values);
    buffer_free(&name);
}

// The level with that squad, and its own players once they have practised on it. NULL if the search has stopped.
static const Setup *setup_with_squad(SquadSearch *search, Texts edits) {
    LevelSearch *level = search->turns->level;
    Setup *setup = arena_copy(&level->arena, &level->setup, sizeof *setup);
    if (!setup || level->arena.failed) return NULL;
    sand_result result = version_with_edits(&level->edited, &level->setup, edits, level->lab->problems, setup);
    if (result >= 0) result = lab_practise(level->lab, setup);
    bench_fail(&search->turns->bench, result);
    return bench_is_stopped(&search->turns->bench) ? NULL : setup;
}

// Of a game that is won, if one of the first few is.
static uint64_t seed_to_watch(SquadSearch *search, const Setup *setup) {
    Arm arm;
    Totals totals = {0};
    const Batch batch = {search->optimiser.label, &arm, 1, 1, SHOWN_SQUAD_GAMES};
    bench_fail(&search->turns->bench,
               arm_open(&arm, *setup, false) ? lab_count(search->optimiser.lab, batch, &totals) : SAND_ERROR_MEMORY);
    arm_close(&arm);
    return totals.outcomes[SAND_VICTORY] ? totals.first_seeds[SAND_VICTORY] : batch.seed;
}

static void report_dominant_unit(SquadSearch *search, const Contender *best, const char *id, FindingEvidence evidence,
                                 RatioBound bound) {
    LevelSearch *level = search->turns->level;
    Report *report = &level->run->report;
    const Texts edits = squad_edits(&search->roster, squad_of(best), &level->arena);
    const Setup *played = setup_with_squad(search, edits);
    if (!played) return;
    Buffer squad = {0};
    squad_print(&search->roster, squad_of(best), &squad);
    report->arena.failed |= squad.failed;
    report_finding(report, "dominant", id, seed_to_watch(search, played),
                   "%s dominates: a squad of %s has %s%.1f times the margin of the best without it%s", id,
                   buffer_text(&squad), ratio_qualifier(bound), evidence.value.estimate,
                   search->roster.is_priced ? "" : ", if all units cost the same");
    buffer_free(&squad);
    report_pieces(report, (Texts){&id, 1});
    report_evidence(report, evidence);
    report_played(report, played);
    report_edits(report, edits);
    report_put_first(report);
}

// The first two of `measured`, which play on while a large lead lacks only the trials to prove it.
static void settle_squad_lead(SquadSearch *search, Contender *const *measured) {
    const double risk = claim_risk(search->turns->level->setup.game, 1);
    while (!optimiser_is_stopped(&search->optimiser)) {
        const Moments lead = contender_lead(measured[0], measured[1], UINT32_MAX);
        if (!lead_needs_more_trials(&lead, DOMINANT_OCTAVES, risk)) return;
        optimiser_play(&search->optimiser, measured, 2, (uint32_t)(lead.count + lead.count / 2));
    }
}

// A squad that hurts nobody shows only that the unit is the one fighter on the roster.
static void judge_mainstay(SquadSearch *search, int32_t mainstay, const Contender *best, const Contender *without) {
    LevelSearch *level = search->turns->level;
    const Moments lead = contender_lead(best, without, UINT32_MAX);
    const char *id = search->roster.units[mainstay]->definition.id;
    const uint64_t games = 2 * lead.count * SQUAD_MARGIN_GAMES;
    const RatioBound bound = ratio_bound(side_of_trials(best, (uint32_t)lead.count, SQUAD_MARGIN_GAMES),
                                         side_of_trials(without, (uint32_t)lead.count, SQUAD_MARGIN_GAMES));
    level_search_add_worth(
        level, (SearchedWorth){id, true, ratio_of_octaves(difference_interval(&lead, 1, RISK)), games, bound});
    const Interval claim = difference_interval(&lead, 1, claim_risk(level->setup.game, 1));
    if (claim.low > DOMINANT_OCTAVES && contender_note(without, NOTE_SQUAD_HURT, without->trials.count) > 0)
        report_dominant_unit(search, best, id, (FindingEvidence){ratio_of_octaves(claim), games, FORMAT_NUMBER}, bound);
}

static uint32_t games_afforded(const SquadSearch *search, uint64_t work, int64_t fewest, int64_t most) {
    const SurveyTotals *survey = &search->turns->bench.survey;
    return (uint32_t)int_clamp((int64_t)(work * survey->games / (survey->work + 1)), fewest, most);
}

static void search_roster(SquadSearch *search) {
    Optimiser *optimiser = &search->optimiser;
    const Roster *roster = &search->roster;
    Squad squads[SQUAD_ROW_LIMIT];
    if (!find_best_squad(search, NO_RECRUIT, &squads[0])) return;
    const int32_t mainstay = mainstay_of(roster, &squads[0]);
    const bool has_rival = mainstay != NO_RECRUIT && find_best_squad(search, mainstay, &squads[1]);
    uint32_t count = 1 + has_rival;
    squads[count++] = roster->written;

    optimiser_restart(optimiser, bench_take_seeds(&search->turns->bench));
    Contender *measured[SQUAD_ROW_LIMIT];
    for (uint32_t index = 0; index < count; index++)
        measured[index] = optimiser_contender(optimiser, &(SquadEntry){squads[index], TEST_MARGIN});
    optimiser_play(optimiser, measured, count, games_afforded(search, SQUAD_MEASURE_WORK / SQUAD_MARGIN_GAMES, 8, 80));
    if (has_rival) settle_squad_lead(search, measured);
    if (optimiser_is_stopped(optimiser)) return;
    if (measured[count - 1] == measured[0] || (has_rival && measured[count - 1] == measured[1])) count--;
    report_table(&search->turns->level->run->report, SQUADS);
    for (uint32_t index = 0; index < count; index++) add_squad_row(search, measured[index]);
    if (has_rival) judge_mainstay(search, mainstay, measured[0], measured[1]);
}

void tactics_search_squads(TurnSearch *turns) {
    TurnBench *bench = &turns->bench;
    const Setup *setup = &bench->setup;
    SquadSearch search = {turns, .random = random_stream(SEARCH_SEED, RANDOM_BOT, 0)};
    if (bench_is_stopped(bench) || !bench->has_margin ||
        !roster_read((const TacticsGame *)setup->game, (const TacticsLevel *)setup->level, &search.roster))
        return;
    const uint32_t most = games_afforded(&search, SQUAD_RACE_WORK, 4, 32);
    search.optimiser = (Optimiser){.lab = bench->lab,
                                   .label = "choosing a squad",
                                   .key = bench_job_key(bench, "squads", 0, 0),
                                   .candidate_size = sizeof(SquadEntry),
                                   .race = {most / 4, most, 2},
                                   .context = &search,
                                   .open = open_squad_worker,
                                   .close = close_squad_worker,
                                   .play = play_squad_trial};
    search_roster(&search);
    bench_fail(bench, search.optimiser.arena.failed ? SAND_ERROR_MEMORY : search.optimiser.result);
    optimiser_free(&search.optimiser);
}
