// The odds of what an action does. They come from running the rules themselves on copies of the state, once for each
// way that the dice can fall, so they give away no real roll.
#ifndef SAND_TACTICS_RULES_COMBAT_FORECAST_H
#define SAND_TACTICS_RULES_COMBAT_FORECAST_H
#include "ability/run/draws.h"
#include "rulesets/tactics/rules/state.h"

typedef struct ForecastRequest {
    Command use; // whole, and with its unit named. With no kind, every announced ability lands
    Tile from;   // where the unit moves first, by a move that passes its check; or NO_TILE
} ForecastRequest;

typedef enum ForecastChange {
    FORECAST_HEALTH, // to the value; 0 for the dead
    FORECAST_DEATH,
    FORECAST_TILE,     // it lives, on that tile
    FORECAST_STATUS,   // it lives, and has gained the status with that index
    FORECAST_PROMOTED, // it lives, with another template
} ForecastChange;

// One way in which a unit may differ afterwards.
typedef struct ForecastFact {
    Id unit;
    ForecastChange change;
    int64_t value;
    int64_t probability; // out of CERTAIN
} ForecastFact;

typedef struct Forecast {
    ARRAY(ForecastFact) facts; // in order of unit, change and value. The caller frees them
    bool is_exact;             // otherwise there were too many outcomes, and these are the shares of a sample
} Forecast;

// It fails if memory runs out, or if the action could take the game past a limit.
sand_result tactics_forecast(Tactics *tactics, const ForecastRequest *request, Forecast *out);

// Plays the request on a copy of the state, as far as a fight's first strike. Gives the reason if the use is refused.
Word tactics_begin_request(Tactics *copy, const ForecastRequest *request);

#endif
