// What a bot keeps from one look to the next in a game: the outcomes of its trials, and how long the fight has stalled.
#ifndef SAND_TACTICS_AI_NOTES_H
#define SAND_TACTICS_AI_NOTES_H
#include "rulesets/tactics/rules/state.h"
#include "sim/knowledge.h"

// What came of trying an action, as means over its rolls. The target is the unit that it was aimed at.
typedef struct TrialOutcome {
    Num gain;                // in the evaluation, to the user's seat
    Num later;               // more than that, once announced attacks have landed and grounds have spread
    Num harm, backlash;      // the fall in the worth of the target, and in that of the user
    Num damage, most_damage; // the health that the target lost
    Num most_self_damage;
    Num health; // of the target beforehand, in a matchup
    bool is_chancy;
    bool displaces; // the target or the user ended on another tile
} TrialOutcome;

typedef struct NotedTrial {
    uint64_t key; // 0 in a free slot
    TrialOutcome outcome;
} NotedTrial;

typedef enum ScratchState {
    SCRATCH_STAGE,  // the position that a trial starts from
    SCRATCH_SAMPLE, // one run of it
    SCRATCH_SPREAD, // the board once its grounds have spread
    SCRATCH_COUNT
} ScratchState;

// The fight as it stood at the bot's first look of a turn.
typedef struct FightProgress {
    const Definition *level;
    int64_t turn;
    Num own_health, enemy_health;
    int32_t nearest;       // the least distance to an objective so far
    int32_t stalled_turns; // in which it neither hurt an enemy nor came nearer, less those in which it hurt one
    int32_t fighters;      // how many of its units have since found something to do besides walking
    Id last_fighter;
} FightProgress;

typedef struct TacticsNotes {
    BotNotes base;
    const Game *game;
    State *scratch[SCRATCH_COUNT];
    ARRAY(NotedTrial) trials; // a hash table, whose size is a power of two
    uint32_t trial_count;
    uint64_t spread_key; // of the position that SCRATCH_SPREAD came from
    FightProgress progress;
} TacticsNotes;

// NULL after state_fail. Free them through `base`.
TacticsNotes *tactics_notes_new(Tactics *tactics);

const TrialOutcome *tactics_recall_trial(const TacticsNotes *notes, uint64_t key); // or NULL
void tactics_note_trial(TacticsNotes *notes, Tactics *tactics, uint64_t key, TrialOutcome outcome);

// Makes one of the scratch states a copy of `from`. NULL after state_fail on `from`.
Tactics *tactics_scratch_copy(TacticsNotes *notes, ScratchState which, Tactics *from);

// Call it at each look at the game's own position. `distance` is the acting unit's, to its objective.
void tactics_note_progress(TacticsNotes *notes, Tactics *tactics, int32_t distance);
void tactics_note_fighter(TacticsNotes *notes, Id unit);

#endif
