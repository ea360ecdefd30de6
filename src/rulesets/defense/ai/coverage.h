// Where a tower can go, and how much of each route it would cover from there.
#ifndef SAND_DEFENSE_AI_COVERAGE_H
#define SAND_DEFENSE_AI_COVERAGE_H
#include "rulesets/defense/ai/planner.h"

enum { BUILD_SITE_LIMIT = 48 };

typedef struct BuildSite {
    Command build; // without its template
    Point at;
    Num lengthening; // in a maze, the share by which a tower here is reckoned to lengthen the routes
} BuildSite;

// Lists free ones, and returns how many. Only among areas do they depend on the tower.
uint32_t build_sites_list(const Planner *planner, const Template *template, BuildSite sites[BUILD_SITE_LIMIT]);

// The length of each route within a reach of a point, worked out as it is asked for.
typedef struct CoverageQuery {
    Point centre;
    Num reach;
    uint32_t known; // a bit for each Threat.route
    Num lengths[THREAT_LIMIT];
} CoverageQuery;

static inline void coverage_query_start(CoverageQuery *coverage, Point centre, Num reach) {
    coverage->centre = centre;
    coverage->reach = reach;
    coverage->known = 0;
}

Num route_coverage(const Planner *planner, const Threat *threat, Point centre, Num reach);

static inline Num threat_coverage(const Planner *planner, CoverageQuery *coverage, const Threat *threat) {
    if (!((coverage->known >> threat->route) & 1))
        coverage->lengths[threat->route] = route_coverage(planner, threat, coverage->centre, coverage->reach);
    coverage->known |= 1U << threat->route;
    return coverage->lengths[threat->route];
}

// About how much of a lane is in the strip that an attack with a `direction` watches from there.
Num strip_coverage(const Threat *threat, const Attack *attack, Point from);

// In a maze.
void maze_update_routes(const Planner *planner); // before any of the rest, whenever the towers may have changed
void maze_plan_wall(const Planner *planner);     // before maze_build_sites
uint32_t maze_sites_beside_routes(const Planner *planner, BuildSite sites[BUILD_SITE_LIMIT]);
uint32_t maze_build_sites(const Planner *planner, BuildSite sites[BUILD_SITE_LIMIT]);
Num maze_coverage(const Planner *planner, const Threat *threat, const Ellipse *reach);

#endif
