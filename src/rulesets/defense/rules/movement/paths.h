// Places on a level's paths, whether they are lanes or routes through a maze.
#ifndef SAND_DEFENSE_RULES_MOVEMENT_PATHS_H
#define SAND_DEFENSE_RULES_MOVEMENT_PATHS_H
#include "rulesets/defense/rules/battle.h"

// What one step covers at this speed, so that the steps of a second add up to exactly the speed.
static inline Num step_length(const Battle *battle, Num speed) {
    const int64_t rate = battle_rules(battle)->tick_rate, step = battle_now(battle) % rate;
    return speed * (step + 1) / rate - speed * step / rate;
}

Num path_length(const Battle *battle, const Path *path);
Spot path_start(const Battle *battle, const Path *path);
Point path_middle(const Battle *battle, const Path *path);
void path_trace(const Battle *battle, const Path *path, void (*visit)(void *context, Point corner), void *context);
// The place with this much of the path left; in a maze, the first centre of a cell with no more than that.
Spot path_spot(const Battle *battle, const Path *path, Num remaining);
bool spot_is_on_path(const Battle *battle, const Spot *spot); // true too if it has no path

// The nearest place on any path, of equally near ones the first. `distance` receives how near.
Spot nearest_lane_spot(const Battle *battle, Point point, Num *distance);
// The same among the places inside an ellipse, for soldiers: a lane that only flyers take is the last resort. False if
// no path comes into it.
bool nearest_lane_point_within(Battle *battle, const Ellipse *ellipse, Point point, Point *found);
bool point_is_by_a_lane(const Battle *battle, Point point); // within the rules' lane_reach

// Visits places in the area that are this far apart, path by path from the start. In a maze they are centres of cells.
typedef void SiteVisit(Battle *battle, const Spot *site, void *context);
void lane_sites(Battle *battle, const Ellipse *area, Num spacing, SiteVisit *visit, void *context);

#endif
