// What a view tells the player about the game itself: what things are and do, and how the level is won.
#ifndef SAND_TACTICS_VIEW_LEGEND_H
#define SAND_TACTICS_VIEW_LEGEND_H
#include "rulesets/tactics/rules/state.h"

sand_result tactics_answer_legend(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer);
sand_result tactics_answer_goals(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer);

#endif
