// Strategies for games of turns: ordered preferences among pieces.
#ifndef SAND_ENGINE_PACKS_TURN_STRATEGIES_H
#define SAND_ENGINE_PACKS_TURN_STRATEGIES_H
#include "ability/language.h"

enum { COMBO_LENGTH_LIMIT = 8 };

// It applies while all of its conditions hold. A number of 0 is no condition.
typedef struct Preference {
    Word piece;
    int32_t up_to, per_turn, from_turn, until_turn, rivals_own;
    Phrases when;
    const Json *source; // valid only while the game loads
} Preference;

typedef LIST(Preference) PreferenceList;

typedef enum PreferenceKind {
    PREFER_TAKE,
    PREFER_BUY,
    PREFER_CHOOSE,
    PREFER_PLAY,
    PREFER_HOLD,
    PREFER_AVOID,
    PREFERENCE_KIND_COUNT,
} PreferenceKind;

typedef struct TurnStrategy {
    PreferenceList lists[PREFERENCE_KIND_COUNT];
    LIST(PreferenceList) combos;
} TurnStrategy;

extern const Shape turn_strategy_shape;

// Once the game is baked: reports each name that is no piece of the game. False after a problem.
bool turn_strategy_check(const Game *game, const TurnStrategy *strategy, Problems *problems);

// These three are for a strategy that a program has made, which has no `if`.
void turn_strategy_write(const Game *game, const TurnStrategy *strategy, JsonWriter *writer); // one whole value
uint64_t turn_strategy_hash(const TurnStrategy *strategy);                                    // 0 for NULL
// A copy in the arena, in the words of another version of the game, less the pieces which that lacks. NULL on failure.
const TurnStrategy *turn_strategy_copy(const Game *to, const Game *from, const TurnStrategy *strategy, Arena *arena);

#endif
