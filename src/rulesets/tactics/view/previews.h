// What a command would do, for a view to show before the click. Each writes members into the preview's open object.
#ifndef SAND_TACTICS_VIEW_PREVIEWS_H
#define SAND_TACTICS_VIEW_PREVIEWS_H
#include "rulesets/tactics/rules/state.h"

// `path`, and `harm` if the unit can afford it. There is a path to the goal.
void tactics_preview_move(Tactics *tactics, const TacticsUnit *unit, Tile goal, JsonWriter *detail);
// `area`: what an aimed ability would touch.
void tactics_preview_area(Tactics *tactics, Firing *firing, JsonWriter *detail);

#endif
