// The topics that a view can ask `sand_query` about.
#ifndef SAND_TACTICS_VIEW_QUERIES_H
#define SAND_TACTICS_VIEW_QUERIES_H
#include "rulesets/tactics/rules/state.h"

enum { TACTICS_QUERY_COUNT = 8 };
extern const Query tactics_queries[TACTICS_QUERY_COUNT];

#endif
