// The table of trials, the scratch states and the count of stalled turns.
#include "rulesets/tactics/ai/notes.h"

#include "sim/state_memory.h"

#include <string.h>

enum {
    FIRST_TRIAL_SLOTS = 256,
    NOTED_TRIAL_LIMIT = 8192, // then it forgets them all. It is a count, so no choice depends on the table's size
    STALLED_TURN_LIMIT = 16,
    ONLOOKER_RATIO = 4,      // a side is holding back while it has more than so many units for each that fights
    ONLOOKER_TURN_LIMIT = 3, // enough to close in. Units that are only queueing must not grow reckless
    COPY_WORK = 2,           // with what is then tried in it
    ENTITIES_PER_WORK = 8,
};

static void forget_trials(TacticsNotes *notes) {
    if (notes->trial_count) memset(notes->trials.items, 0, notes->trials.count * sizeof(NotedTrial));
    notes->trial_count = 0;
}

static void clear_tactics_notes(BotNotes *base) {
    TacticsNotes *notes = (TacticsNotes *)base;
    forget_trials(notes);
    notes->spread_key = 0;
    notes->progress = (FightProgress){0};
}

static void free_tactics_notes(BotNotes *base) {
    TacticsNotes *notes = (TacticsNotes *)base;
    for (int which = 0; which < SCRATCH_COUNT; which++) state_free_unrecorded(notes->scratch[which]);
    array_free(&notes->game->allocator, &notes->trials.raw);
    memory_free(&notes->game->allocator, notes);
}

TacticsNotes *tactics_notes_new(Tactics *tactics) {
    TacticsNotes *notes = memory_new(tactics_allocator(tactics), 1, sizeof *notes);
    if (notes)
        *notes = (TacticsNotes){{clear_tactics_notes, free_tactics_notes}, tactics_state(tactics)->game};
    else
        state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
    return notes;
}

// The slot that holds the key, or else the free one where it belongs.
static NotedTrial *find_trial_slot(NotedTrial *slots, uint32_t count, uint64_t key) {
    uint32_t place = (uint32_t)(key >> 32) & (count - 1);
    while (slots[place].key && slots[place].key != key) place = (place + 1) & (count - 1);
    return &slots[place];
}

const TrialOutcome *tactics_recall_trial(const TacticsNotes *notes, uint64_t key) {
    if (!notes->trial_count) return NULL;
    const NotedTrial *slot = find_trial_slot(notes->trials.items, notes->trials.count, key | 1);
    return slot->key ? &slot->outcome : NULL;
}

static bool grow_trial_table(TacticsNotes *notes) {
    const uint32_t count = notes->trials.count ? 2 * notes->trials.count : FIRST_TRIAL_SLOTS;
    ARRAY(NotedTrial) larger = {0};
    if (!array_resize(&notes->game->allocator, &larger.raw, sizeof(NotedTrial), count)) return false;
    EACH(const NotedTrial, trial, notes->trials)
        if (trial->key) *find_trial_slot(larger.items, count, trial->key) = *trial;
    array_free(&notes->game->allocator, &notes->trials.raw);
    notes->trials.raw = larger.raw;
    return true;
}

void tactics_note_trial(TacticsNotes *notes, Tactics *tactics, uint64_t key, TrialOutcome outcome) {
    if (notes->trial_count == NOTED_TRIAL_LIMIT) forget_trials(notes);
    if (2 * notes->trial_count >= notes->trials.count && !grow_trial_table(notes)) {
        state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
        return;
    }
    NotedTrial *slot = find_trial_slot(notes->trials.items, notes->trials.count, key | 1);
    notes->trial_count += !slot->key;
    *slot = (NotedTrial){key | 1, outcome};
}

Tactics *tactics_scratch_copy(TacticsNotes *notes, ScratchState which, Tactics *from) {
    State *state = tactics_state(from);
    notes->base.work += COPY_WORK + state->entities.count / ENTITIES_PER_WORK;
    if (!notes->scratch[which]) notes->scratch[which] = state_new(notes->game);
    State *copy = notes->scratch[which];
    if (!copy || state_copy_unrecorded(copy, state) < 0) {
        if (!state->error) state_fail(state, SAND_ERROR_MEMORY);
        return NULL;
    }
    copy->weights = state_weights(state);
    return tactics_of(copy);
}

// A few units that skirmish must not keep the rest of a long line waiting.
static int32_t change_in_stall(const FightProgress *before, const FightProgress *now, int32_t awake) {
    if (now->enemy_health >= before->enemy_health)
        return !(now->nearest < before->nearest && now->own_health >= before->own_health);
    const bool holds_back = awake > ONLOOKER_RATIO * int_max(before->fighters, 1);
    return holds_back && before->stalled_turns < ONLOOKER_TURN_LIMIT ? 1 : -1;
}

void tactics_note_fighter(TacticsNotes *notes, Id unit) {
    notes->progress.fighters += unit != notes->progress.last_fighter;
    notes->progress.last_fighter = unit;
}

void tactics_note_progress(TacticsNotes *notes, Tactics *tactics, int32_t distance) {
    const State *state = tactics_state(tactics);
    const FightProgress before = notes->progress;
    if (before.level == state->level && before.turn == state->time) return;
    FightProgress now = {state->level, state->time, .nearest = distance};
    int32_t awake = 0;
    EACH(const Id, id, tactics->actors) {
        const TacticsUnit *unit = tactics_unit(tactics, *id);
        if (!unit) continue;
        awake += unit->seat == tactics->seat && !unit->asleep;
        Num *total = tactics_allied(tactics, tactics->seat, unit->seat) ? &now.own_health : &now.enemy_health;
        *total = num_add(*total, unit->health);
    }
    if (before.level == state->level && before.turn < state->time) {
        const int32_t change = change_in_stall(&before, &now, awake);
        now.stalled_turns = (int32_t)int_clamp(before.stalled_turns + change, 0, STALLED_TURN_LIMIT);
        now.nearest = (int32_t)int_min(distance, before.nearest);
    }
    notes->progress = now;
}
