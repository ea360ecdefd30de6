// The queries that look ahead: an action's odds, and the tiles that enemies threaten.
#ifndef SAND_TACTICS_VIEW_FORESIGHT_H
#define SAND_TACTICS_VIEW_FORESIGHT_H
#include "rulesets/tactics/rules/state.h"

sand_result tactics_answer_forecast(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer);
sand_result tactics_answer_threats(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer);

#endif
