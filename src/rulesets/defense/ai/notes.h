// The adviser's model of a battle. Everything in it is an estimate; what is legal is always asked of the rules.
#ifndef SAND_DEFENSE_AI_NOTES_H
#define SAND_DEFENSE_AI_NOTES_H
#include "rulesets/defense/rules/units.h"
#include "sim/knowledge.h"

enum { THREAT_LIMIT = 24, PLOT_LIMIT = 48, PLAN_LIMIT = 320, RATING_LIMIT = 64, COVER_SLOTS = 1024 };

// A file of like enemies on one path.
typedef struct Threat {
    const Template *template;
    const Path *path;
    Num count, health, speed;
    Num interval;  // seconds between them
    Num remaining; // how much of the path they have yet to walk, or NUM_LIMIT for all of it
    Num need;      // the damage that stops them all
    Num weight;    // higher the sooner they come and the more lives they would take
    int32_t wave;
    uint32_t route; // in the forecast, the index of the first threat that has the same way to go
} Threat;

// What something does to a threat, either at one go or in each second that it has a target.
typedef struct Punch {
    Num damage;
    // Seconds more that one enemy spends under everyone's fire. Slows, blocks, curses and boosts all come to this.
    Num delay;
} Punch;

// One part of a tower, against each threat: its attack, its soldiers, or an ability at a rank.
typedef struct Rating {
    const Template *template;
    const void *part;
    int32_t rank;
    Num reach, most_cover;
    Punch punches[THREAT_LIMIT];
} Rating;

// What towers can do to one threat during the whole of its walk.
typedef struct Toll {
    Num damage, delay;
    Num firepower; // damage a second, of all that reach its path
} Toll;

typedef struct Tolls {
    Toll against[THREAT_LIMIT];
} Tolls;

// Somewhere that a tower can go.
typedef struct Plot {
    Command build; // without its template
    Point at;
    Num lengthening; // in a maze, the share by which a tower here is reckoned to lengthen the routes
} Plot;

enum { WALL_LIMIT = 64, ROUTE_SPOTS = 256, ROUTES_KEPT = 4 };

// The towers that a planned wall still lacks.
typedef struct Wall {
    Num gain; // in length, for each of them
    uint32_t count;
    Footprint bricks[WALL_LIMIT];
} Wall;

// A path's present route through a maze, thinned out if it is long.
typedef struct Route {
    uint32_t count;
    Spot spots[ROUTE_SPOTS];
} Route;

typedef struct Cover {
    const Path *path;
    Point centre;
    Num reach, remaining, length;
    uint64_t layout; // in a maze, of the towers that shaped the route; 0 for a flyer's
} Cover;

// A command that stays worth sending until the towers or the threats change.
typedef struct Plan {
    Advice advice;
    Num cost;
} Plan;

typedef struct Notes {
    const Level *level;
    Cover covers[COVER_SLOTS]; // by a hash of the question

    uint64_t threats_key; // of what the forecast was made from
    Threat threats[THREAT_LIMIT];
    uint32_t threat_count;
    Rating ratings[RATING_LIMIT];
    uint32_t ratings_made;

    uint64_t plans_key; // of the threats and the towers
    Tolls tolls;
    Plan plans[PLAN_LIMIT];
    uint32_t plan_count;
    Num cheapest;
    Point stronghold; // where a fighter has most to stop and most help
    bool has_stronghold;

    uint64_t layout; // in a maze: where the towers stand
    Num length;      // of all its routes
    Wall wall;
    Route routes[ROUTES_KEPT];
} Notes;

// One look at a battle.
typedef struct Counsel {
    Battle *battle;
    Notes *notes;
    const Pupil *pupil;
    Advices *out;
} Counsel;

void counsel_add(const Counsel *counsel, Advice advice);
void counsel_order(const Counsel *counsel, AdviceKind kind, Command command,
                   Num value); // if it is legal and not banned

// The ground.
uint32_t plots_list(const Counsel *counsel, Plot plots[PLOT_LIMIT]); // free ones

// The length of each route within a reach of a point, worked out as it is asked for.
typedef struct Covers {
    Point centre;
    Num reach;
    uint32_t known; // a bit for each Threat.route
    Num lengths[THREAT_LIMIT];
} Covers;

static inline void covers_open(Covers *covers, Point centre, Num reach) {
    covers->centre = centre;
    covers->reach = reach;
    covers->known = 0;
}

Num route_cover(const Counsel *counsel, const Threat *threat, Point centre, Num reach);

static inline Num threat_cover(const Counsel *counsel, Covers *covers, const Threat *threat) {
    if (!((covers->known >> threat->route) & 1))
        covers->lengths[threat->route] = route_cover(counsel, threat, covers->centre, covers->reach);
    covers->known |= 1U << threat->route;
    return covers->lengths[threat->route];
}

// The ground of a maze.
void maze_plan(const Counsel *counsel); // before the two below, whenever the towers may have changed
uint32_t maze_plots(const Counsel *counsel, Plot plots[PLOT_LIMIT]);
Num maze_cover_of(const Counsel *counsel, const Threat *threat, const Ellipse *reach);

// Threats.
bool threats_update(const Counsel *counsel); // true if they changed
Threat threat_of_unit(Battle *battle, const Unit *enemy);
Num enemy_progress(const Battle *battle, const Unit *enemy); // from 0 at its start to 1 at its exit

static inline bool unit_is_afoot(const Battle *battle, const Unit *unit) {
    return unit->walk.path && unit_is_active(battle, unit);
}

// Worth.
Punch attack_worth(Battle *battle, const Template *owner, const Attack *attack, const Threat *threat); // a second
Punch soldiers_worth(Battle *battle, const Barracks *barracks, const Threat *threat);                  // a second
Punch firing_worth(Battle *battle, const Template *owner, const Ability *ability, int32_t rank, const Threat *threat);
Num ability_rate(Battle *battle, const Template *owner, const Ability *ability, int32_t rank); // firings a second
Num ability_number(Battle *battle, const Ability *ability, int32_t rank, const Expression *expression);
Num ability_reach(Battle *battle, const Ability *ability, int32_t rank); // of its target, or 0

// Tolls. The sign is 1 to add something and -1 to take it away; `ranked` is the tower whose ranks it has, or 0.
void tolls_change_tower(const Counsel *counsel, Tolls *tolls, const Template *template, Id ranked, Point at,
                        int32_t sign);
void tolls_change_ability(const Counsel *counsel, Tolls *tolls, const Template *template, const Ability *ability,
                          int32_t rank, Point at, int32_t sign);
int64_t tolls_risk(const Notes *notes, const Tolls *tolls);
Num wave_strain(const Notes *notes, int32_t wave); // about 1 when the towers can only just stop it

// Purchases.
void plans_update(const Counsel *counsel);
void plans_advise(const Counsel *counsel);
void plan_add(const Counsel *counsel, Advice advice, Num cost);

// Orders.
void posts_plan(const Counsel *counsel);
void orders_advise(const Counsel *counsel);
void casts_advise(const Counsel *counsel);

#endif
