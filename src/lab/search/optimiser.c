// Races candidates by successive halving, on common seeds.
#include "lab/search/optimiser.h"

#include "author/sources.h"
#include "base/hash.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { SURVIVOR_SHARE = 3 };

typedef struct PlannedTrial {
    Contender *contender;
    uint64_t seed;
} PlannedTrial;

// The trials of one job.
typedef struct TrialPlan {
    Optimiser *optimiser;
    ARRAY(PlannedTrial) trials;
} TrialPlan;

typedef struct TrialWorker {
    const TrialPlan *plan;
    void *own;
} TrialWorker;

bool optimiser_is_stopped(const Optimiser *optimiser) {
    return optimiser->result < 0 || optimiser->lab->interrupted;
}

bool optimiser_is_spent(const Optimiser *optimiser) {
    return optimiser_is_stopped(optimiser) || (optimiser->game_budget && optimiser->games >= optimiser->game_budget) ||
           (optimiser->step_budget && optimiser->steps >= optimiser->step_budget);
}

static bool add_contender(Optimiser *optimiser, Contenders *list, Contender *contender) {
    Contender **slot = contender ? array_push(NULL, &list->raw, sizeof(Contender *)) : NULL;
    if (slot) *slot = contender;
    if (!slot) optimiser->result = SAND_ERROR_MEMORY;
    return slot != NULL;
}

static bool has_contender(const Contenders *list, const Contender *contender) {
    for (uint32_t index = 0; index < list->count; index++)
        if (list->items[index] == contender) return true;
    return false;
}

Contender *optimiser_contender(Optimiser *optimiser, const void *candidate) {
    uint64_t hash = hash_bytes(candidate, optimiser->candidate_size);
    for (uint32_t index = 0; index < optimiser->all.count; index++)
        if (optimiser->all.items[index]->hash == hash) return optimiser->all.items[index];
    Contender fresh = {arena_copy(&optimiser->arena, candidate, optimiser->candidate_size), hash};
    Contender *kept = fresh.candidate ? arena_copy(&optimiser->arena, &fresh, sizeof fresh) : NULL;
    return add_contender(optimiser, &optimiser->all, kept) ? kept : NULL;
}

bool optimiser_enter(Optimiser *optimiser, const void *candidate, double handicap) {
    Contender *contender = optimiser_contender(optimiser, candidate);
    if (!contender || contender->trials.count || has_contender(&optimiser->entrants, contender) ||
        has_contender(&optimiser->leaders, contender))
        return false;
    contender->handicap = handicap;
    return add_contender(optimiser, &optimiser->entrants, contender);
}

static void *open_trial_worker(void *context) {
    const TrialPlan *plan = context;
    TrialWorker *worker = memory_new(NULL, 1, sizeof *worker);
    if (worker) *worker = (TrialWorker){plan, plan->optimiser->open(plan->optimiser->context)};
    if (worker && worker->own) return worker;
    memory_free(NULL, worker);
    return NULL;
}

static void close_trial_worker(void *opened) {
    TrialWorker *worker = opened;
    worker->plan->optimiser->close(worker->own);
    memory_free(NULL, worker);
}

static bool make_trial(void *opened, uint64_t number, void *record) {
    const TrialWorker *worker = opened;
    const PlannedTrial *planned = &worker->plan->trials.items[number];
    Trial *trial = memset(record, 0, sizeof(Trial));
    bool played = worker->plan->optimiser->play(worker->own, planned->contender->candidate, planned->seed, trial);
    if (!trial->games) trial->games = 1;
    return played;
}

static sand_result fold_trial(const Job *job, uint64_t number, const void *record) {
    const TrialPlan *plan = job->context;
    const Trial *trial = record;
    Lab *lab = plan->optimiser->lab;
    ((Trial *)job->tally)[number] = *trial;
    lab->games += trial->games;
    if (trial->error)
        problem_error(lab->problems, NULL, "game_failed", "%s, seed %" PRIu64 ": %s", job->label,
                      plan->trials.items[number].seed, failure_text(trial->error));
    return trial->error;
}

static uint64_t trials_progress(const Job *job, uint64_t records) {
    return ((const TrialPlan *)job->context)->optimiser->games + records;
}

static uint64_t trial_plan_key(const TrialPlan *plan) {
    Hasher hasher;
    hasher_start(&hasher);
    hasher_add(&hasher, sand_version());
    hasher_add(&hasher, plan->optimiser->key);
    EACH(const PlannedTrial, planned, plan->trials) {
        hasher_add(&hasher, planned->contender->hash);
        hasher_add(&hasher, planned->seed);
    }
    return hasher_finish(&hasher);
}

static bool plan_trials(TrialPlan *plan, Contender *const *contenders, uint32_t count, uint32_t trials) {
    const Optimiser *optimiser = plan->optimiser;
    uint64_t stride = optimiser->seed_stride ? optimiser->seed_stride : 1;
    for (uint32_t index = 0; index < count; index++) {
        Contender *contender = contenders[index];
        bool is_repeated = false;
        for (uint32_t earlier = 0; earlier < index; earlier++) is_repeated |= contenders[earlier] == contender;
        if (is_repeated) continue;
        if (!contender || !array_reserve(NULL, &contender->trials.raw, sizeof(Trial), trials)) return false;
        for (uint32_t trial = contender->trials.count; trial < trials; trial++) {
            PlannedTrial *planned = ARRAY_PUSH(NULL, plan->trials);
            if (!planned) return false;
            *planned = (PlannedTrial){contender, optimiser->seed + trial * stride};
        }
    }
    return true;
}

static sand_result play_trials(TrialPlan *plan) {
    Optimiser *optimiser = plan->optimiser;
    Trial *results = memory_new(NULL, plan->trials.count, sizeof *results);
    if (!results) return SAND_ERROR_MEMORY;
    Job job = {
        .label = optimiser->label,
        .key = trial_plan_key(plan),
        .count = plan->trials.count,
        .record_size = sizeof(Trial),
        .tally = results,
        .tally_size = plan->trials.count * sizeof *results,
        .context = plan,
        .open = open_trial_worker,
        .close = close_trial_worker,
        .make = make_trial,
        .fold = fold_trial,
        .progress_of = trials_progress,
        .is_open_ended = true,
    };
    sand_result result = lab_run(optimiser->lab, &job);
    for (uint64_t number = 0; result >= 0 && number < job.done; number++) {
        Contender *contender = plan->trials.items[number].contender;
        assert(contender->trials.count < contender->trials.capacity);
        contender->trials.items[contender->trials.count++] = results[number];
        optimiser->games += results[number].games;
        optimiser->steps += results[number].steps;
    }
    memory_free(NULL, results);
    return result;
}

void optimiser_play(Optimiser *optimiser, Contender *const *contenders, uint32_t count, uint32_t trials) {
    if (optimiser_is_stopped(optimiser)) return;
    TrialPlan plan = {optimiser};
    if (!plan_trials(&plan, contenders, count, trials))
        optimiser->result = SAND_ERROR_MEMORY;
    else if (plan.trials.count)
        optimiser->result = play_trials(&plan);
    array_free(NULL, &plan.trials.raw);
}

double contender_score(const Contender *contender, uint32_t trials) {
    uint32_t count = trials < contender->trials.count ? trials : contender->trials.count;
    double sum = 0;
    for (uint32_t index = 0; index < count; index++) sum += contender->trials.items[index].score;
    return count ? sum / count : 0;
}

double contender_note(const Contender *contender, int note, uint32_t trials) {
    assert(note >= 0 && note < TRIAL_NOTES);
    uint32_t count = trials < contender->trials.count ? trials : contender->trials.count;
    double sum = 0;
    for (uint32_t index = 0; index < count; index++) sum += contender->trials.items[index].notes[note];
    return count ? sum / count : 0;
}

Moments contender_lead(const Contender *first, const Contender *second, uint32_t trials) {
    Moments lead = {0};
    for (uint32_t index = 0; index < trials && index < first->trials.count && index < second->trials.count; index++)
        moments_add(&lead, first->trials.items[index].score - second->trials.items[index].score);
    return lead;
}

typedef struct RaceStage {
    const Optimiser *optimiser;
    uint32_t trials;
} RaceStage;

static double merit_at(const RaceStage *stage, const Contender *contender) {
    const Optimiser *optimiser = stage->optimiser;
    double score = optimiser->judge ? optimiser->judge(optimiser, contender, stage->trials)
                                    : contender_score(contender, stage->trials);
    return score - contender->handicap;
}

static bool is_ahead(const void *first, const void *second, void *context) {
    return merit_at(context, *(Contender *const *)first) > merit_at(context, *(Contender *const *)second);
}

static void keep_best(Optimiser *optimiser, Contenders *field, uint32_t trials, uint32_t count) {
    optimiser_play(optimiser, field->items, field->count, trials);
    if (!optimiser_is_stopped(optimiser))
        sort_items(field->items, field->count, sizeof(Contender *), is_ahead, &(RaceStage){optimiser, trials});
    if (field->count > count) field->count = count;
}

static bool plays_the_same(const Contender *entrant, const Contender *other, uint32_t trials) {
    if (other->trials.count < trials || entrant->handicap < other->handicap) return false;
    for (uint32_t index = 0; index < trials; index++) {
        const Trial *own = &entrant->trials.items[index], *theirs = &other->trials.items[index];
        if (own->score != theirs->score || own->steps != theirs->steps) return false;
    }
    return true;
}

static bool is_hopeless(const Optimiser *optimiser, const Contender *entrant, const Contender *holder,
                        uint32_t trials) {
    const Race *race = &optimiser->race;
    if (plays_the_same(entrant, holder, trials)) return true;
    for (uint32_t place = 0; place < optimiser->leaders.count; place++)
        if (plays_the_same(entrant, optimiser->leaders.items[place], trials)) return true;
    const Moments lead = contender_lead(entrant, holder, trials);
    const double spread = fmax(trials > 1 ? sqrt(moments_variance(&lead)) : 0, race->least_spread);
    return lead.mean + spread / sqrt(trials) < race->proof * spread / sqrt(race->most);
}

static void stop_hopeless_entrants(Optimiser *optimiser, uint32_t trials) {
    Contenders *entrants = &optimiser->entrants, *leaders = &optimiser->leaders;
    Contender *holder = optimiser->holder;
    if (!holder && leaders->count >= optimiser->race.keep) holder = leaders->items[leaders->count - 1];
    if (!holder || !optimiser->race.patience || trials < optimiser->race.patience) return;
    optimiser_play(optimiser, &holder, 1, optimiser->race.most);
    optimiser_play(optimiser, entrants->items, entrants->count, trials);
    if (optimiser_is_stopped(optimiser)) return;
    uint32_t kept = 0;
    for (uint32_t index = 0; index < entrants->count; index++)
        if (!is_hopeless(optimiser, entrants->items[index], holder, trials))
            entrants->items[kept++] = entrants->items[index];
    entrants->count = kept;
}

void optimiser_race(Optimiser *optimiser) {
    const Race race = optimiser->race;
    assert(race.first >= 1 && race.first <= race.most && race.keep >= 1);
    Contenders *entrants = &optimiser->entrants, *leaders = &optimiser->leaders;
    uint32_t vacancies = leaders->count < race.keep ? race.keep - leaders->count : 0;
    for (uint32_t trials = race.first; trials < race.most && entrants->count; trials *= 2) {
        uint32_t survivors = (entrants->count + SURVIVOR_SHARE - 1) / SURVIVOR_SHARE;
        stop_hopeless_entrants(optimiser, trials);
        keep_best(optimiser, entrants, trials, survivors > vacancies ? survivors : vacancies);
    }
    for (uint32_t index = 0; index < entrants->count; index++)
        add_contender(optimiser, leaders, entrants->items[index]);
    entrants->count = 0;
    keep_best(optimiser, leaders, race.most, race.keep);
    optimiser->rounds++;
}

sand_result optimiser_run(Optimiser *optimiser) {
    while (!optimiser_is_spent(optimiser) && optimiser->ask(optimiser)) {
        optimiser_race(optimiser);
        if (optimiser->tell && !optimiser_is_stopped(optimiser)) optimiser->tell(optimiser);
    }
    return optimiser->result;
}

void optimiser_restart(Optimiser *optimiser, uint64_t seed) {
    optimiser->seed = seed;
    for (uint32_t index = 0; index < optimiser->all.count; index++) optimiser->all.items[index]->trials.count = 0;
}

void optimiser_free(Optimiser *optimiser) {
    for (uint32_t index = 0; index < optimiser->all.count; index++)
        array_free(NULL, &optimiser->all.items[index]->trials.raw);
    array_free(NULL, &optimiser->all.raw);
    array_free(NULL, &optimiser->leaders.raw);
    array_free(NULL, &optimiser->entrants.raw);
    arena_free(&optimiser->arena);
}
