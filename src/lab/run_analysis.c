// Where runs end, and what each reward is worth.
//
// Which rewards an offer draws is chance, and so every offer is an experiment. Of the runs that met one offer on one
// floor while a reward could still be drawn, some were offered it and the rest had it withheld, and nothing else tells
// them apart. A reward's effect is the difference between their win rates, pooled over all offers and floors.
#include "lab/run_analysis.h"

#include "engine/runs/run.h"
#include "lab/definitions.h"

#include <inttypes.h>
#include <math.h>

#define REWARD_EFFECT_FLOOR 0.1 // of the win rate, for each time that it is taken, beyond the usual reward's
#define DEADLY_SHARE 0.5        // of all defeats

enum { LEAST_BATTLES_COMPARED = 3, REWARD_ROWS_SHOWN = 16 };

// One stop on one floor. Its trials are its offers' candidates, in order.
typedef struct StopVisit {
    const RunStop *stop;
    uint32_t floor, first_trial;
} StopVisit;

typedef struct RunLayout {
    LIST(StopVisit) visits; // by floor
    LIST(Word) trials;      // the reward of each
    uint32_t floor_count, word_count;
    Word harm; // the kind of event by which an enemy hurts seat 0
} RunLayout;

typedef enum TrialResult { TRIAL_NOT_MET, TRIAL_WITHHELD, TRIAL_OFFERED, TRIAL_TAKEN } TrialResult;

// By word.
typedef struct RunWordNote {
    float health_lost;
    uint8_t fought; // a battle, so many times
    bool is_spent;  // a reward that cannot be drawn again
} RunWordNote;

// A RunWordNote for each word follows it, and then a TrialResult in one byte for each trial.
typedef struct RunGameNotes {
    uint32_t floor, visit; // the latest; the visit counts from 1
    uint32_t opened;       // a bit for each of its offers
    Word lost_to, last_hurt_by;
} RunGameNotes;

typedef struct RunFloorTally {
    uint64_t reached, deaths;
} RunFloorTally;

// By word.
typedef struct RunWordTally {
    uint64_t fought, deaths;
    uint64_t last_blows; // of a template, in runs that were lost
    double health_lost;
    ExampleGame death, win, loss; // a battle that ended the run; a reward taken in a run that was won, or lost
} RunWordTally;

typedef struct TrialTally {
    uint32_t withheld, won_withheld, offered, won_offered, taken;
} TrialTally;

typedef struct RunTallies {
    RunFloorTally *floors;
    RunWordTally *words;
    TrialTally *trials;
} RunTallies;

static const ReportColumn FLOOR_COLUMNS[] = {{"reached", "reached", FORMAT_SHARE_BAR},
                                             {"deaths", "deaths", FORMAT_NUMBER},
                                             {"death_rate", "died there", FORMAT_SHARE}};
static const ReportColumn BATTLE_COLUMNS[] = {{"fought", "fought a run", FORMAT_NUMBER},
                                              {"deaths", "deaths", FORMAT_NUMBER},
                                              {"death_rate", "lost", FORMAT_SHARE},
                                              {"health_lost", "health a win", FORMAT_NUMBER}};
static const ReportColumn REWARD_COLUMNS[] = {{"offered", "offered a run", FORMAT_NUMBER},
                                              {"pick_rate", "picked", FORMAT_SHARE},
                                              {"effect", "effect of an offer", FORMAT_DIFFERENCE}};
static const ReportColumn ENEMY_COLUMNS[] = {{"deaths", "deaths", FORMAT_NUMBER},
                                             {"death_share", "of all deaths", FORMAT_SHARE}};
static const ReportTable ENEMIES_TABLE = {"enemies", "last blow by", .column_count = 2, .columns = ENEMY_COLUMNS};
static const ReportTable FLOORS_TABLE = {"floors", "floor", .column_count = 3, .columns = FLOOR_COLUMNS};
static const ReportTable BATTLES_TABLE = {"battles", "battle", .column_count = 4, .columns = BATTLE_COLUMNS};
static const ReportTable REWARDS_TABLE = {
    "rewards",
    "reward",
    "The effect is the win rate where chance offered it, less that where chance withheld it.",
    REWARD_ROWS_SHOWN,
    3,
    REWARD_COLUMNS};

static RunWordNote *run_word_notes(const void *notes) {
    return (RunWordNote *)((RunGameNotes *)notes + 1);
}

static uint8_t *trial_results(const RunLayout *layout, const void *notes) {
    return (uint8_t *)(run_word_notes(notes) + layout->word_count);
}

static RunTallies run_tallies(const RunLayout *layout, const void *tally) {
    RunTallies parts = {(RunFloorTally *)tally};
    parts.words = (RunWordTally *)(parts.floors + layout->floor_count);
    parts.trials = (TrialTally *)(parts.words + layout->word_count);
    return parts;
}

// With no arrays it only counts.
static void lay_out_visits(const RunPlan *plan, RunLayout *layout, StopVisit *visits, Word *trials) {
    layout->visits.count = layout->trials.count = 0;
    for (uint32_t floor = 0; floor < plan->floors.count; floor++) {
        EACH(const FloorStop, listed, plan->floors.items[floor]->stops) {
            if (visits) visits[layout->visits.count] = (StopVisit){listed->stop, floor + 1, layout->trials.count};
            layout->visits.count++;
            for (uint32_t offer = 0; offer < stop_offer_count(listed->stop); offer++) {
                EACH(const OfferCandidate, candidate, stop_offer(listed->stop, offer)->candidates) {
                    if (trials) trials[layout->trials.count] = candidate->reward->definition.word;
                    layout->trials.count++;
                }
            }
        }
    }
}

static void prepare_run(Analyser *analyser) {
    const RunPlan *plan = (const RunPlan *)analyser->level;
    RunLayout *layout = arena_new(&analyser->arena, 1, sizeof *layout);
    if (!layout) return;
    layout->floor_count = plan->floors.count;
    layout->word_count = analyser->game->words.entries.count;
    lay_out_visits(plan, layout, NULL, NULL);
    StopVisit *visits = arena_new(&analyser->arena, layout->visits.count, sizeof *visits);
    Word *trials = arena_new(&analyser->arena, layout->trials.count, sizeof *trials);
    if (!visits || !trials) return;
    lay_out_visits(plan, layout, visits, trials);
    layout->visits.items = visits;
    layout->trials.items = trials;
    analyser->plan = layout;
    analyser->notes_size = sizeof(RunGameNotes) + layout->word_count * sizeof(RunWordNote) + layout->trials.count;
    analyser->tally_size = layout->floor_count * sizeof(RunFloorTally) + layout->word_count * sizeof(RunWordTally) +
                           layout->trials.count * sizeof(TrialTally);
    for (RunEvent kind = 0; kind < RUN_EVENT_COUNT; kind++)
        analyser->event_kinds |= UINT64_C(1) << run_event_word(analyser->game, kind);
    const Word breach = analysis_of(analyser->game->ruleset->battles)->breach_event;
    layout->harm = breach ? breach : EVENT_DAMAGED;
    analyser->event_kinds |= UINT64_C(1) << layout->harm;
    analyser->ceilings.score = analyser->ceilings.measures[0] = plan->floors.count;
}

static void note_spent_name(const Game *game, void *notes, Word name) {
    const Reward *reward = reward_named(game, name);
    if (reward && reward->once) run_word_notes(notes)[name].is_spent = true;
}

static void note_given(const Game *game, void *notes, const Reward *reward) {
    note_spent_name(game, notes, reward->definition.word);
    EACH(const Definition *const, member, reward->members) note_spent_name(game, notes, (*member)->word);
    EACH(const Definition *const, relic, reward->relics) note_spent_name(game, notes, (*relic)->word);
}

static void begin_run_notes(const Analyser *analyser, void *notes, State *state) {
    note_given(analyser->game, notes, &run_plan(run_of(state))->start);
}

static void note_arrival(const Analyser *analyser, RunGameNotes *notes, const Event *event) {
    const RunLayout *layout = analyser->plan;
    *notes = (RunGameNotes){.floor = (uint32_t)event->index};
    EACH(const StopVisit, visit, layout->visits) {
        if (visit->floor != notes->floor || visit->stop->definition.word != event->name) continue;
        notes->visit = (uint32_t)(visit - layout->visits.items) + 1;
        note_given(analyser->game, notes, &visit->stop->gives);
        return;
    }
}

static void note_trial(const Analyser *analyser, RunGameNotes *notes, const Event *event, TrialResult result) {
    const RunLayout *layout = analyser->plan;
    if (!notes->visit) return;
    const StopVisit *visit = &layout->visits.items[notes->visit - 1];
    const uint32_t offer = (uint32_t)event->index;
    uint32_t first = visit->first_trial;
    for (uint32_t earlier = 0; earlier < offer; earlier++) first += stop_offer(visit->stop, earlier)->candidates.count;
    const bool opens = !((notes->opened >> offer) & 1);
    notes->opened |= UINT32_C(1) << offer;
    uint8_t *results = trial_results(layout, notes);
    for (uint32_t trial = first; trial < first + stop_offer(visit->stop, offer)->candidates.count; trial++) {
        const Word reward = layout->trials.items[trial];
        if (reward == event->name)
            results[trial] = (uint8_t)result;
        else if (opens && !run_word_notes(notes)[reward].is_spent)
            results[trial] = TRIAL_WITHHELD;
    }
}

static void note_harm(RunGameNotes *notes, const Event *event) {
    if (event->kind != EVENT_DAMAGED)
        notes->last_hurt_by = event->entity_template;
    else if ((event->flags & SAND_HAS_SEAT) && event->seat == 0)
        notes->last_hurt_by = event->other_template;
}

static void note_run_events(const Analyser *analyser, void *notes, const Event *events, uint32_t count) {
    const Game *game = analyser->game;
    const RunLayout *layout = analyser->plan;
    for (const Event *event = events; event < events + count; event++) {
        if (event->kind == layout->harm) note_harm(notes, event);
        switch (event->kind - run_event_word(game, 0)) {
        case RUN_ARRIVED: note_arrival(analyser, notes, event); break;
        case RUN_BATTLE_STARTED: run_word_notes(notes)[event->name].fought++; break;
        case RUN_BATTLE_WON: run_word_notes(notes)[event->name].health_lost += (float)event->value / NUM_ONE; break;
        case RUN_BATTLE_LOST: ((RunGameNotes *)notes)->lost_to = event->name; break;
        case RUN_OFFERED: note_trial(analyser, notes, event, TRIAL_OFFERED); break;
        case RUN_TAKEN:
            note_trial(analyser, notes, event, TRIAL_TAKEN);
            note_given(game, notes, reward_named(game, event->name));
            break;
        default: break;
        }
    }
}

static void fold_trials(const RunLayout *layout, RunTallies tallies, const void *notes, const GameResult *result) {
    const bool won = result->outcome == SAND_VICTORY;
    const uint8_t *results = trial_results(layout, notes);
    for (uint32_t trial = 0; trial < layout->trials.count; trial++) {
        TrialTally *tally = &tallies.trials[trial];
        if (results[trial] == TRIAL_WITHHELD) {
            tally->withheld++;
            tally->won_withheld += won;
        } else if (results[trial] != TRIAL_NOT_MET) {
            tally->offered++;
            tally->won_offered += won;
        }
        if (results[trial] != TRIAL_TAKEN) continue;
        tally->taken++;
        // The earlier it was taken, the more of the run shows it.
        RunWordTally *reward = &tallies.words[layout->trials.items[trial]];
        example_offer(won ? &reward->win : &reward->loss, result->seed, -(double)trial);
    }
}

static void fold_run(const Analyser *analyser, void *tally, const SeedGroup *group) {
    const RunLayout *layout = analyser->plan;
    const RunTallies tallies = run_tallies(layout, tally);
    for (uint32_t game = 0; game < group->count; game++) {
        const RunGameNotes *notes = group->notes[game];
        for (uint32_t floor = 0; floor < notes->floor; floor++) tallies.floors[floor].reached++;
        for (Word word = 0; word < layout->word_count; word++) {
            tallies.words[word].fought += run_word_notes(notes)[word].fought;
            tallies.words[word].health_lost += run_word_notes(notes)[word].health_lost;
        }
        if (notes->lost_to) {
            tallies.floors[notes->floor - 1].deaths++;
            tallies.words[notes->lost_to].deaths++;
            tallies.words[notes->last_hurt_by].last_blows += group->results[game]->outcome == SAND_DEFEAT;
            example_offer(&tallies.words[notes->lost_to].death, group->results[game]->seed, 0);
        }
        fold_trials(layout, tallies, notes, group->results[game]);
    }
}

static ReportValue share_of_count(uint64_t part, uint64_t whole) {
    return whole ? value_within(wilson_interval((double)part, (double)whole, RISK)) : value_of(NAN);
}

static void report_floors(const RunLayout *layout, RunTallies tallies, const Totals *totals, Report *report) {
    report_table(report, FLOORS_TABLE);
    for (uint32_t floor = 0; floor < layout->floor_count; floor++) {
        const RunFloorTally *tally = &tallies.floors[floor];
        const ReportValue values[] = {value_about(wilson_interval((double)tally->reached, (double)totals->games, RISK)),
                                      value_of((double)tally->deaths), share_of_count(tally->deaths, tally->reached)};
        char id[NUM_TEXT_SIZE];
        report_row(report, num_format(NUM(floor + 1), id), values);
    }
}

// A last battle is meant to end most of the runs that are lost.
static bool is_fought_on_last_floor(const RunLayout *layout, const Definition *level) {
    EACH(const StopVisit, visit, layout->visits)
        EACH(const Definition *const, battle, visit->stop->battles)
            if (*battle == level && visit->floor == layout->floor_count) return true;
    return false;
}

static void report_battles(const Analyser *analyser, RunTallies tallies, const Totals *totals, Report *report) {
    const Section *levels = analyser->game->battles->levels;
    uint64_t all_deaths = 0, fought = 0;
    for (uint32_t index = 0; index < levels->count; index++) {
        const RunWordTally *tally = &tallies.words[((const Definition *)section_at(levels, index))->word];
        all_deaths += tally->deaths;
        fought += tally->fought > 0;
    }
    const bool has_health = ((const RunPlan *)analyser->level)->health > 0;
    report_table(report, BATTLES_TABLE);
    for (uint32_t index = 0; index < levels->count; index++) {
        const Definition *level = section_at(levels, index);
        const RunWordTally *tally = &tallies.words[level->word];
        if (!tally->fought) continue;
        const uint64_t wins = tally->fought - tally->deaths;
        const ReportValue values[] = {value_of((double)tally->fought / (double)totals->games),
                                      value_of((double)tally->deaths), share_of_count(tally->deaths, tally->fought),
                                      value_of(wins && has_health ? tally->health_lost / (double)wins : NAN)};
        report_row(report, level->id, values);
        if (!tally->deaths || fought < LEAST_BATTLES_COMPARED || is_fought_on_last_floor(analyser->plan, level))
            continue;
        const Interval share =
            wilson_interval((double)tally->deaths, (double)all_deaths, claim_risk(analyser->game, fought));
        if (share.low <= DEADLY_SHARE) continue;
        report_finding(report, "deadly_battle", level->id, tally->death.seed,
                       "%s ended %" PRIu64 " of the %" PRIu64 " runs that were lost", level->id, tally->deaths,
                       all_deaths);
        report_bookmark(report, (Bookmark){.kind = run_event_word(analyser->game, RUN_BATTLE_LOST)});
        report_evidence(report, (FindingEvidence){share, totals->games, FORMAT_SHARE});
    }
}

static bool has_more_deaths(const void *first, const void *second, void *context) {
    (void)context;
    const ReportRow *one = first, *other = second;
    const double lead = one->values[0].interval.estimate - other->values[0].interval.estimate;
    return lead > 0 || (lead >= 0 && strcmp(one->id, other->id) < 0);
}

// A death that no template dealt, as from fatigue, is in no row.
static void report_enemies(const Analyser *analyser, RunTallies tallies, const Totals *totals, Report *report) {
    const RunLayout *layout = analyser->plan;
    if (!totals->outcomes[SAND_DEFEAT]) return;
    report_table(report, ENEMIES_TABLE);
    for (Word word = FIRST_CONTENT_WORD; word < layout->word_count; word++) {
        const uint64_t deaths = tallies.words[word].last_blows;
        if (!deaths || !template_rules_hash(analyser->game, word)) continue;
        const ReportValue values[] = {value_of((double)deaths), share_of_count(deaths, totals->outcomes[SAND_DEFEAT])};
        report_row(report, words_text(&analyser->game->words, word), values);
    }
    if (report->arena.failed) return;
    ReportTable *table = &report->tables.items[report->tables.count - 1];
    sort_items(table->rows.items, table->rows.count, sizeof(ReportRow), has_more_deaths, NULL);
}

// The sums of Mantel and Haenszel's pooled difference of two rates.
typedef struct RewardSums {
    Word reward;
    uint64_t offered, taken;
    double weight, weighted_gap, variance;
} RewardSums;

// The variance is that of one rate for both sides, pulled towards a half so that a few runs never seem certain.
static void add_trial(RewardSums *sums, const TrialTally *trial) {
    sums->offered += trial->offered;
    sums->taken += trial->taken;
    if (!trial->offered || !trial->withheld) return;
    const double offered = trial->offered, withheld = trial->withheld, runs = offered + withheld;
    const double weight = offered * withheld / runs;
    const double rate = (trial->won_offered + trial->won_withheld + 1.0) / (runs + 2);
    sums->weight += weight;
    sums->weighted_gap += weight * (trial->won_offered / offered - trial->won_withheld / withheld);
    sums->variance += weight * rate * (1 - rate);
}

static Interval reward_effect(const RewardSums *sums, double risk) {
    if (sums->weight <= 0) return (Interval){NAN, NAN, NAN};
    const double effect = sums->weighted_gap / sums->weight;
    const double margin = normal_bound(risk) * sqrt(sums->variance) / sums->weight;
    return (Interval){effect, fmax(effect - margin, -1), fmin(effect + margin, 1)};
}

static bool has_greater_effect(const void *first, const void *second, void *context) {
    (void)context;
    const RewardSums *one = first, *other = second;
    return (one->weight > 0 ? one->weighted_gap / one->weight : 0) >
           (other->weight > 0 ? other->weighted_gap / other->weight : 0);
}

static void judge_reward(const Analyser *analyser, const RewardSums *sums, const RunWordTally *tally, double usual,
                         double risk, const Totals *totals, Report *report) {
    const Interval effect = reward_effect(sums, risk);
    // An offer can change only the runs that take it.
    const double least = REWARD_EFFECT_FLOOR * (double)sums->taken / (double)sums->offered;
    const bool is_dominant = effect.low > fmax(usual, 0) + least && tally->win.is_found;
    const bool is_harmful = effect.high < fmin(usual, 0) - least && tally->loss.is_found;
    if (!is_dominant && !is_harmful) return;
    const char *id = words_text(&analyser->game->words, sums->reward);
    report_finding(report, is_dominant ? "dominant_reward" : "harmful_reward", id,
                   (is_dominant ? tally->win : tally->loss).seed,
                   "being offered %s %s the win rate by %.0f points, and it is picked %.0f%% of the time", id,
                   is_dominant ? "raises" : "lowers", fabs(effect.estimate) * 100,
                   100.0 * (double)sums->taken / (double)sums->offered);
    report_pieces(report, (Texts){&id, 1});
    report_evidence(report, (FindingEvidence){effect, totals->games, FORMAT_DIFFERENCE});
}

static void report_rewards(const Analyser *analyser, RunTallies tallies, const Totals *totals, Report *report) {
    const RunLayout *layout = analyser->plan;
    RewardSums *rewards = arena_new(&report->arena, layout->word_count, sizeof *rewards);
    double *effects = arena_new(&report->arena, layout->word_count, sizeof *effects);
    if (!rewards || !effects) return;
    for (uint32_t trial = 0; trial < layout->trials.count; trial++)
        add_trial(&rewards[layout->trials.items[trial]], &tallies.trials[trial]);
    uint32_t count = 0, measured = 0;
    for (Word word = 0; word < layout->word_count; word++) {
        rewards[word].reward = word;
        if (rewards[word].weight > 0) effects[measured++] = reward_effect(&rewards[word], RISK).estimate;
        if (rewards[word].offered) rewards[count++] = rewards[word];
    }
    const double usual = measured > 2 ? median_of(effects, measured) : 0;
    sort_items(rewards, count, sizeof *rewards, has_greater_effect, NULL);
    report_table(report, REWARDS_TABLE);
    for (const RewardSums *sums = rewards; sums < rewards + count; sums++) {
        const ReportValue values[] = {value_of((double)sums->offered / (double)totals->games),
                                      value_about(wilson_interval((double)sums->taken, (double)sums->offered, RISK)),
                                      sums->weight > 0 ? value_within(reward_effect(sums, RISK)) : value_of(NAN)};
        report_row(report, words_text(&analyser->game->words, sums->reward), values);
        judge_reward(analyser, sums, &tallies.words[sums->reward], usual, claim_risk(analyser->game, measured), totals,
                     report);
    }
}

static void report_run(const Analyser *analyser, const void *tally, const Totals *totals, Report *report) {
    const RunTallies tallies = run_tallies(analyser->plan, tally);
    report_never_won(totals, report);
    report_floors(analyser->plan, tallies, totals, report);
    report_battles(analyser, tallies, totals, report);
    report_enemies(analyser, tallies, totals, report);
    report_rewards(analyser, tallies, totals, report);
}

const Analysis run_analysis = {
    .measures = {"cleared"},
    .tables = {&FLOORS_TABLE, &BATTLES_TABLE, &ENEMIES_TABLE, &REWARDS_TABLE},
    .prepare = prepare_run,
    .begin = begin_run_notes,
    .on_events = note_run_events,
    .fold = fold_run,
    .report = report_run,
};
