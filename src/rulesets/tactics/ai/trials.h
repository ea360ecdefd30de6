// A bot learns what an action does by making it on a copy of the state, with rolls that are spread evenly over their
// range, and evaluating the result. It notes the outcome, and uses it again in any position that is like this one.
#ifndef SAND_TACTICS_AI_TRIALS_H
#define SAND_TACTICS_AI_TRIALS_H
#include "rulesets/tactics/ai/notes.h"
#include "rulesets/tactics/rules/actions.h"

// For one position, which must not change while it is in use.
typedef struct Trials {
    Tactics *tactics;
    TacticsNotes *notes;
    uint64_t context; // a hash of what any ability may read, apart from units and tiles
    uint64_t pending; // a hash of what is announced and of every unit, or 0 if nothing is
} Trials;

Trials tactics_begin_trials(Tactics *tactics, TacticsNotes *notes);

// What the outcome of an action depends on, besides the two units and the ground under them.
typedef enum ActionScope {
    SCOPE_TARGET,    // nothing
    SCOPE_SURROUNDS, // what is around the aim
    SCOPE_DIRECTION, // that, and the side that it comes from
    SCOPE_POSITION,  // that, and just where its user stands
} ActionScope;

// One of a unit's actions, as trials take it.
typedef struct TriedAction {
    UnitAction action;
    const TacticsUnit *user;
    ActionScope scope;
    int32_t reach;   // how far from a unit its user can stand and still touch it
    int32_t cooling; // the rounds that must pass first
    uint64_t key, rough_key;
} TriedAction;

TriedAction tactics_prepare_trial(const Trials *trials, const TacticsUnit *user, const UnitAction *action);

// Tiles of one kind have the same terrain and grounds.
uint64_t tactics_tile_kind(const Tactics *tactics, Tile tile);
// Uses of an action at one aim have the same outcome from all tiles with the same number.
uint64_t tactics_approach_of(const Tactics *tactics, const TriedAction *tried, Tile from, Tile aim);

// The action as it would be made from that tile. `aim` is NO_TILE if it takes none, and `target` may be NULL.
TrialOutcome tactics_try_action(const Trials *trials, const TriedAction *tried, Tile from, Tile aim,
                                const TacticsUnit *target);
// The action against a target on that tile, from somewhere in reach of it, whether or not it is ready now.
// It is a rough guide, with no `gain`.
TrialOutcome tactics_try_matchup(const Trials *trials, const TriedAction *tried, const TacticsUnit *target, Tile tile);

// What the grounds on a tile would do to a unit.
typedef struct GroundHarm {
    Num entering, each_round;
} GroundHarm;

// `board` is the position of the trials, or its board after spreading.
GroundHarm tactics_ground_harm(const Trials *trials, Tactics *board, const TacticsUnit *unit, Tile tile);
// The gain to the unit's seat from the loot's own abilities.
Num tactics_try_harvest(const Trials *trials, const TacticsUnit *unit, const TacticsUnit *loot);
// The gain to the unit's seat from its standing there, apart from what the grounds do.
Num tactics_try_standing(const Trials *trials, const TacticsUnit *unit, Tile tile);
// The gain to the unit's seat from all that is announced, if it lands with the unit on that tile.
Num tactics_try_landing(const Trials *trials, const TacticsUnit *unit, Tile tile);
// The board as it will be once its grounds have spread, or NULL if none can.
Tactics *tactics_board_after_spread(const Trials *trials);

#endif
