// What a view asks before the player commits: where a unit can go, and what an ability would touch.
#ifndef SAND_TACTICS_VIEW_QUERIES_H
#define SAND_TACTICS_VIEW_QUERIES_H
#include "rulesets/tactics/rules/state.h"

// The details of a command's preview, into its open object.
void tactics_preview_path(Tactics *tactics, const TacticsUnit *unit, JsonWriter *detail); // the one just found
void tactics_preview_area(Tactics *tactics, Firing *firing, JsonWriter *detail);

enum { TACTICS_QUERY_COUNT = 6 };
extern const Query tactics_queries[TACTICS_QUERY_COUNT];

#endif
