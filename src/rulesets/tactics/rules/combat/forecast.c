// Plays an action one step at a time, each step once for every path through its random choices. Branches that have come
// to the same state are merged, so a fight's work grows with its strikes and not with its sequences of hits.
#include "rulesets/tactics/rules/combat/forecast.h"

#include "base/codec.h"
#include "rulesets/tactics/rules/combat/announcements.h"
#include "rulesets/tactics/rules/combat/fights.h"
#include "rulesets/tactics/rules/commands.h"
#include "rulesets/tactics/rules/goes/undo.h"
#include "sim/state_memory.h"

enum {
    BRANCH_LIMIT = 4096,      // different states between two strikes
    STEP_PATH_LIMIT = 100000, // through one step
    FORECAST_SAMPLES = 1000,
    FEWEST_FORECAST_SAMPLES = 10,
    UNMERGED_FACT_LIMIT = 4096,
    // Work is counted in bytes copied, and these are what other things count as.
    TRIAL_WORK = 4096,
    FIRING_WORK = 512,
};

#define FORECAST_WORK_LIMIT (INT64_C(1) << 32)
#define BRANCH_MEMORY_LIMIT (INT64_C(1) << 28)
#define NEGLIGIBLE (CERTAIN / INT64_C(1000000000000000)) // a branch below this could not show in any figure

typedef struct ForecastBranch {
    State *state;
    uint64_t key;
    int64_t probability;
} ForecastBranch;

typedef ARRAY(ForecastBranch) ForecastBranches;

typedef struct Forecaster {
    Tactics *tactics;
    const ForecastRequest *request;
    Forecast *forecast;
    uint32_t merged_facts;
    ForecastBranches present, next;
    ForecastBranches spare; // only their states matter
    State *trial;
    DrawScript script;
    int64_t state_size, work;
    sand_result error;
} Forecaster;

Word tactics_begin_request(Tactics *copy, const ForecastRequest *request) {
    const Command *use = &request->use;
    if (!use->kind) {
        tactics_land_all_announced(copy);
        return 0;
    }
    if (request->from != NO_TILE) tactics_perform_move(copy, use->entity, request->from);
    const Word reason = state_check(tactics_state(copy), use, NULL);
    if (reason) return reason;
    UnitAction action;
    tactics_find_action(copy, tactics_unit(copy, use->entity), use->name, &action);
    tactics_begin_use(copy, use);
    if (action.ability->announced) tactics_land_announced(copy, use->entity);
    return 0;
}

static bool fact_comes_first(const void *first, const void *second, void *context) {
    (void)context;
    const ForecastFact *one = first, *other = second;
    if (one->unit != other->unit) return one->unit < other->unit;
    return one->change != other->change ? one->change < other->change : one->value < other->value;
}

static void merge_facts(Forecaster *forecaster) {
    Forecast *forecast = forecaster->forecast;
    ForecastFact *facts = forecast->facts.items;
    sort_items(facts, forecast->facts.count, sizeof *facts, fact_comes_first, NULL);
    uint32_t kept = 0;
    for (uint32_t index = 0; index < forecast->facts.count; index++) {
        if (kept && !fact_comes_first(&facts[kept - 1], &facts[index], NULL))
            facts[kept - 1].probability += facts[index].probability;
        else
            facts[kept++] = facts[index];
    }
    forecast->facts.count = kept;
    forecaster->merged_facts = kept;
}

static void add_fact(Forecaster *forecaster, ForecastFact fact) {
    ForecastFact *slot = ARRAY_PUSH(tactics_allocator(forecaster->tactics), forecaster->forecast->facts);
    if (slot)
        *slot = fact;
    else
        forecaster->error = SAND_ERROR_MEMORY;
}

static void note_gained_statuses(Forecaster *forecaster, const TacticsUnit *after, int64_t probability) {
    State *trial = forecaster->trial;
    for (uint32_t link = after->bearer.first_status; link; link = attachment_at(trial, link)->next) {
        const Status *status = attachment_at(trial, link)->status;
        uint32_t first = after->bearer.first_status;
        while (attachment_at(trial, first)->status != status) first = attachment_at(trial, first)->next;
        if (first == link && !status_is_on(tactics_state(forecaster->tactics), after->id, status))
            add_fact(forecaster, (ForecastFact){after->id, FORECAST_STATUS, status->definition.index, probability});
    }
}

// The trial is over.
static void note_outcome(Forecaster *forecaster, int64_t probability) {
    EACH(const TacticsUnit, before, tactics_units(forecaster->tactics)) {
        if (before->life != LIFE_ALIVE || before->template->loot) continue;
        const Id id = before->id;
        const TacticsUnit *after = tactics_unit(tactics_of(forecaster->trial), id);
        const Num health = after ? after->health : 0;
        if (health != before->health) add_fact(forecaster, (ForecastFact){id, FORECAST_HEALTH, health, probability});
        if (!after) {
            add_fact(forecaster, (ForecastFact){id, FORECAST_DEATH, 0, probability});
            continue;
        }
        if (after->tile != before->tile)
            add_fact(forecaster, (ForecastFact){id, FORECAST_TILE, after->tile, probability});
        if (after->template != before->template)
            add_fact(forecaster, (ForecastFact){id, FORECAST_PROMOTED, 0, probability});
        note_gained_statuses(forecaster, after, probability);
    }
    if (forecaster->forecast->facts.count > 2 * forecaster->merged_facts + UNMERGED_FACT_LIMIT) merge_facts(forecaster);
}

// Scripted draws leave the counts of draws alone, so two orders of the same hits have one key.
static uint64_t branch_key(State *state) {
    const Fight *fight = &tactics_of(state)->fight;
    tactics_settle(state);
    Hasher hasher;
    hasher_start(&hasher);
    for (int32_t side = ATTACKER; side <= DEFENDER; side++) {
        const Ability *weapon = fight->sides[side].weapon.firing.ability;
        hasher_add(&hasher, weapon ? weapon->hash : 0);
        hasher_add(&hasher, (uint64_t)fight->sides[side].strikes << 32 | (uint32_t)fight->sides[side].strikes_left);
    }
    hasher_add(&hasher, (uint64_t)fight->rounds_left << 32 | (uint32_t)fight->striker);
    hasher_add(&hasher, (uint64_t)state->last_id << 32 | state->seats.out);
    hash_structs(&hasher, &state->game->words, &tactics_unit_shape, state->entities.items, state->entities.count);
    hash_struct(&hasher, &state->game->words, &tactics_state_shape, state);
    return hasher_finish(&hasher);
}

static void add_branch(Forecaster *forecaster, ForecastBranches *branches, ForecastBranch branch) {
    ForecastBranch *slot = ARRAY_PUSH(tactics_allocator(forecaster->tactics), *branches);
    if (slot) {
        *slot = branch;
        return;
    }
    state_free_unrecorded(branch.state);
    forecaster->error = SAND_ERROR_MEMORY;
}

// The trial is between two strikes. False if there is no room for another branch.
static bool keep_trial(Forecaster *forecaster, int64_t probability) {
    const uint64_t key = branch_key(forecaster->trial);
    EACH(ForecastBranch, branch, forecaster->next) {
        if (branch->key != key) continue;
        branch->probability += probability;
        return true;
    }
    const int64_t count = forecaster->next.count;
    if (count == BRANCH_LIMIT || 2 * count * forecaster->state_size > BRANCH_MEMORY_LIMIT) return false;
    add_branch(forecaster, &forecaster->next, (ForecastBranch){forecaster->trial, key, probability});
    forecaster->trial = NULL;
    return true;
}

// Makes `trial` a copy of the state. False after a failure.
static bool start_forecast_trial(Forecaster *forecaster, const State *from) {
    if (!forecaster->trial)
        forecaster->trial =
            forecaster->spare.count ? forecaster->spare.items[--forecaster->spare.count].state : state_new(from->game);
    if (!forecaster->trial || state_copy_unrecorded(forecaster->trial, from) < 0) forecaster->error = SAND_ERROR_MEMORY;
    if (forecaster->error) return false;
    tactics_of(forecaster->trial)->consequences = 0;
    tactics_of(forecaster->trial)->forced_rolls = ROLLS_RANDOM;
    forecaster->trial->seed = 0; // a host's hook must not give away the game's real rolls either
    return true;
}

static bool end_forecast_trial(Forecaster *forecaster) {
    forecaster->work +=
        forecaster->state_size + TRIAL_WORK + (int64_t)tactics_of(forecaster->trial)->consequences * FIRING_WORK;
    if (forecaster->trial->error) forecaster->error = forecaster->trial->error;
    return !forecaster->error;
}

// Judged by the present path, so that a hopeless step is given up at once.
static bool has_too_many_paths(const DrawScript *script) {
    uint64_t paths = 1;
    for (uint32_t index = 0; index < script->length; index++) {
        if (script->choices[index].count > STEP_PATH_LIMIT / paths) return true;
        paths *= script->choices[index].count;
    }
    return script->overflowed;
}

// Plays the next step from a state in every way that it can go. False if it gives up.
static bool expand_branch(Forecaster *forecaster, const State *from, int64_t probability) {
    DrawScript *script = &forecaster->script;
    draw_script_start(script, probability);
    do {
        if (!start_forecast_trial(forecaster, from)) return false;
        Tactics *trial = tactics_of(forecaster->trial);
        trial->base.script = script;
        if (tactics_is_fighting(trial))
            tactics_play_strike(trial);
        else
            tactics_begin_request(trial, forecaster->request);
        trial->base.script = NULL;
        if (!end_forecast_trial(forecaster) || has_too_many_paths(script) || forecaster->work > FORECAST_WORK_LIMIT)
            return false;
        if (!tactics_is_fighting(trial))
            note_outcome(forecaster, script->probability);
        else if (!keep_trial(forecaster, script->probability))
            return false;
    } while (draw_script_advance(script, probability));
    return true;
}

static bool enumerate_outcomes(Forecaster *forecaster) {
    if (!expand_branch(forecaster, tactics_state(forecaster->tactics), CERTAIN)) return false;
    while (forecaster->next.count) {
        const ForecastBranches emptied = forecaster->present;
        forecaster->present = forecaster->next;
        forecaster->next = emptied;
        while (forecaster->present.count) {
            const ForecastBranch branch = forecaster->present.items[--forecaster->present.count];
            const bool goes_on =
                branch.probability < NEGLIGIBLE || expand_branch(forecaster, branch.state, branch.probability);
            add_branch(forecaster, &forecaster->spare, branch);
            if (!goes_on) return false;
        }
    }
    return true;
}

// Each sample first counts as 1, as the work decides how many there are.
static void sample_outcomes(Forecaster *forecaster) {
    forecaster->forecast->facts.count = 0;
    forecaster->merged_facts = 0;
    forecaster->work = 0;
    int64_t samples = 0;
    while (samples < FORECAST_SAMPLES &&
           (samples < FEWEST_FORECAST_SAMPLES || forecaster->work < FORECAST_WORK_LIMIT)) {
        if (!start_forecast_trial(forecaster, tactics_state(forecaster->tactics))) return;
        forecaster->trial->seed = random_draw(0, RANDOM_RESAMPLE, 0, (uint64_t)samples++);
        tactics_begin_request(tactics_of(forecaster->trial), forecaster->request);
        tactics_finish_fight(tactics_of(forecaster->trial));
        if (!end_forecast_trial(forecaster)) return;
        note_outcome(forecaster, 1);
    }
    EACH(ForecastFact, fact, forecaster->forecast->facts) fact->probability *= CERTAIN / samples;
}

static void free_branches(const sand_allocator *allocator, ForecastBranches *branches) {
    EACH(const ForecastBranch, branch, *branches) state_free_unrecorded(branch->state);
    array_free(allocator, &branches->raw);
}

sand_result tactics_forecast(Tactics *tactics, const ForecastRequest *request, Forecast *out) {
    *out = (Forecast){0};
    Forecaster forecaster = {tactics, request, out, .state_size = (int64_t)state_size(tactics_state(tactics))};
    out->is_exact = enumerate_outcomes(&forecaster);
    if (!out->is_exact && !forecaster.error) sample_outcomes(&forecaster);
    merge_facts(&forecaster);
    free_branches(tactics_allocator(tactics), &forecaster.present);
    free_branches(tactics_allocator(tactics), &forecaster.next);
    free_branches(tactics_allocator(tactics), &forecaster.spare);
    state_free_unrecorded(forecaster.trial);
    return forecaster.error;
}
