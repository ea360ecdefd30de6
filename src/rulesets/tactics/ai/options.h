// The things that a unit could do in its go, and the best use of its points on one tile.
#ifndef SAND_TACTICS_AI_OPTIONS_H
#define SAND_TACTICS_AI_OPTIONS_H
#include "rulesets/tactics/ai/stance.h"

enum { GO_ACTION_LIMIT = 16, SHOT_LIMIT = 64, OPTION_LIMIT = 24 };

// An action with an aim, or the harvest of some loot.
typedef struct Shot {
    const TriedAction *tried; // NULL for a harvest
    const NearbyUnit *target; // whom it is meant for, or NULL
    Tile aim;                 // NO_TILE if it takes none
    Tile mark;                // what must be within reach, or NO_TILE
    Num loot_value;
    int32_t cost;
} Shot;

typedef struct Shots {
    TriedAction actions[GO_ACTION_LIMIT];
    Shot items[SHOT_LIMIT];
    uint32_t action_count, count;
} Shots;

// A shot as it would be made from one tile.
typedef struct GoOption {
    const Shot *shot;
    TrialOutcome outcome;
    Num unseen; // what it is worth beyond its gain in the evaluation
    Num worth;  // both, and the weight of its ability
} GoOption;

typedef struct GoOptions {
    GoOption items[OPTION_LIMIT]; // the most worth for each point first
    uint32_t count;
} GoOptions;

// Those that the unit can pay for, and might get within reach of.
void tactics_list_shots(const MovementPlan *movement, const NearbyUnits *nearby, Shots *out);
bool tactics_shot_reaches(const MovementPlan *movement, const Shot *shot, Tile from);
GoOption tactics_weigh_shot(const MovementPlan *movement, const Shot *shot, Tile from);
void tactics_list_options(const MovementPlan *movement, const Shots *shots, Tile from, int32_t points, GoOptions *out);

typedef struct Spending {
    Num worth;
    int32_t points; // that it takes
} Spending;

// Of making one option, and then the others in their order for as long as the points last.
Spending tactics_spend_points(const MovementPlan *movement, const GoOptions *options, const GoOption *first,
                              int32_t points);
Command tactics_shot_command(const MovementPlan *movement, const Shot *shot);

#endif
