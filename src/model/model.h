// What the genres share and a game may declare for itself: resources, damage kinds and stats. Time and order stay
// with each ruleset. docs/model.md describes it for content.
#ifndef SAND_MODEL_MODEL_H
#define SAND_MODEL_MODEL_H
#include "model/damage.h"
#include "model/resources.h"
#include "model/stats.h"

// What a ruleset supplies, as Ruleset.model. A ruleset with no resource of its own needs none of it.
typedef struct ModelRules {
    // Its own resource, such as gold. A bare number in a cost means this one, and the ruleset stores it.
    const char *currency;
    Num (*get_currency)(State *state, int32_t seat);
    void (*set_currency)(State *state, int32_t seat, Num amount, Id cause); // the cause may be 0
    Word short_of_currency;                                                 // the reason to refuse a command
    // Where content sets its first amount, for the message that refuses `start`: "a level's `gold`".
    const char *currency_set_by;
    bool currency_takes_income; // the ruleset leaves its `max`, `income` and `refill` to the model
    Num incoming_limit;         // the most that modifiers can make `incoming`; 0 for no limit
} ModelRules;

// A game starts with this, and its shape has model_game_shape as its base. Those three sections are read first.
typedef struct ModelGame {
    Game base;
    Section resources, damage_kinds, stats; // as the game declares them
    // Derived:
    const ModelRules *rules;                       // never NULL
    const Resource *all_resources[RESOURCE_LIMIT]; // by Resource.index; the first is the default
    uint32_t resource_count;
    Resource currency;                                      // the ruleset's own, unless the game declares that id
    DamageType built_in_damage[BUILT_IN_DAMAGE_TYPE_COUNT]; // each unless the game declares that id
} ModelGame;

// A state starts with this, and its shape has model_state_shape as its base.
typedef struct ModelState {
    State base;
    ARRAY(Holding) holdings; // of declared resources, so it is empty in a game that has none
} ModelState;

extern const Shape model_game_shape, model_state_shape;

static inline const ModelGame *model_game(const Game *game) {
    return (const ModelGame *)game;
}

static inline ModelGame *loader_model(const Loader *loader) {
    return loader->context;
}

#endif
