// How a bot plans a defence. It forecasts the threats, estimates what the towers do to them, and ranks purchases by the
// risk that they remove for their price. All of it is an estimate; what is legal is always asked of the rules.
#ifndef SAND_DEFENSE_AI_PLANNER_H
#define SAND_DEFENSE_AI_PLANNER_H
#include "rulesets/defense/ai/memos.h"
#include "rulesets/defense/rules/purchases/shop.h"
#include "sim/knowledge.h"

enum { PLANNED_COMMAND_LIMIT = 320 };
enum { WALL_LIMIT = 64, ROUTE_SPOTS = 256, ROUTES_KEPT = 4, MAZE_COVERAGE_CACHE_SIZE = 1024 };

// The towers that a planned wall still lacks.
typedef struct PlannedWall {
    Num gain; // in length, for each of them
    uint32_t count;
    Footprint towers[WALL_LIMIT];
} PlannedWall;

// A path's present route through a maze, thinned out if it is long.
typedef struct MazeRoute {
    uint32_t count;
    Spot spots[ROUTE_SPOTS];
} MazeRoute;

// An answer of route_coverage in a maze.
typedef struct MazeCoverage {
    const Path *path;
    Point centre;
    Num reach, remaining, length;
    uint64_t layout; // of the towers that shaped the route, and whether it is flown
} MazeCoverage;

// A command that stays worth sending until the towers or the threats change.
typedef struct PlannedCommand {
    Advice advice;
    const Cost *cost;   // of a purchase
    Num funds_needed;   // a purchase's price in the default resource; for an order, what makes it worth giving
    bool may_be_locked; // more than its price may stand in its way, and that can change at any time
} PlannedCommand;

// What a bot keeps from one look at the battle to the next.
typedef struct PlannerMemory {
    PlannerMemos memos;        // first, as it alone is kept from one game to the next
    const DefenseLevel *level; // NULL before the first look of a game

    uint64_t threats_key; // changes when the forecast must be made again
    Threat threats[THREAT_LIMIT];
    uint32_t threat_count;
    bool lacks_bounties; // none of them pays, so income is weighed by what it would buy

    uint64_t plans_key;          // changes with the threats and the towers
    int64_t income_worth;        // the risk that 1 more of DefenseEstimate.income removes
    DefenseEstimate defense;     // of the towers that stand
    int64_t risks[THREAT_LIMIT]; // that they leave
    PlannedCommand plans[PLANNED_COMMAND_LIMIT];
    uint32_t plan_count;
    Num cheapest;    // of the planned purchases, in the default resource
    Point hero_post; // where most enemies pass under most fire
    bool has_hero_post;

    // In a maze:
    uint64_t layout;        // a hash of where the towers stand
    uint64_t walled_layout; // the one that `wall` was planned for
    Num length;             // of all the routes
    PlannedWall wall;
    MazeRoute routes[ROUTES_KEPT];
    MazeCoverage maze_coverage[MAZE_COVERAGE_CACHE_SIZE]; // by a hash of the question
} PlannerMemory;

// One look at a battle.
typedef struct Planner {
    Battle *battle;
    PlannerMemory *memory;
    const PlayerSkill *skill;
    Advices *out;
} Planner;

// In a level of one seat, all use the same.
static inline int32_t planner_wallet(const Planner *planner) {
    return battle_is_cooperative(planner->battle) ? planner->skill->seat : 0;
}

static inline const TemplateList *planner_towers(const Planner *planner) {
    return seat_towers(planner->battle, planner_wallet(planner));
}

// Builds with assertions check the memos against fresh answers, in a sample of the looks.
#define PLANNER_CHECKS_MEMOS(planner) (battle_now((planner)->battle) % 16 == 1)

Word planner_check(const Planner *planner, Command command); // the reason that its seat would be refused, or 0

static inline bool planner_may(const Planner *planner, Command command) {
    return !planner_check(planner, command);
}

// Whether the bot plans without this piece or kind of command: it is banned, avoided, or weighs -1 or less.
bool planner_avoids(const Planner *planner, Word piece);
void planner_add(const Planner *planner, Advice advice);
// Advises the command, if it is legal and not avoided.
void planner_order(const Planner *planner, AdviceKind kind, Command command, Num value);

// purchases.c
void plans_update(const Planner *planner); // plans again if the threats or the towers have changed
void plans_advise(const Planner *planner);
void plan_order(const Planner *planner, Advice advice, Num funds_needed);

// orders.c
void posts_plan(const Planner *planner); // rally points, and the hero's post
void orders_advise(const Planner *planner);

// casts.c
void casts_advise(const Planner *planner);

// upgrade_lines.c
void defense_upgrade_line(State *state, Word piece, UpgradeLine *out);

#endif
