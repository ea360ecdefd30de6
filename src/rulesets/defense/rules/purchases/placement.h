// Where towers stand: on slots, on the cells of a maze, or anywhere in a level's areas.
#ifndef SAND_DEFENSE_RULES_PURCHASES_PLACEMENT_H
#define SAND_DEFENSE_RULES_PURCHASES_PLACEMENT_H
#include "rulesets/defense/rules/units/unit.h"

// Unlike Battle.towers, this finds those that were built in this step too. `cursor` starts at 0. NULL after the last.
Unit *tower_next(const Battle *battle, uint32_t *cursor);
// clang-format off
#define EACH_TOWER(tower, battle) \
    for (uint32_t cursor_ = 0, once_ = 1; once_; once_ = 0) \
        for (const Unit *(tower) = tower_next(battle, &cursor_); (tower); (tower) = tower_next(battle, &cursor_))
// clang-format on

typedef struct TowerSite {
    uint32_t place; // an index into Battle.slots; 0 among areas
    Point at;
} TowerSite;

// The place that a command names, in the level's own terms. False if it names none.
bool command_site(const Battle *battle, const Command *command, TowerSite *site);
TowerSite site_for_template(const Battle *battle, TowerSite named, const Template *template); // with its centre
Unit *tower_on_site(const Battle *battle, TowerSite site);                                    // or NULL

// Each gives the reason that the tower cannot go there, or 0. The second is for a maze's walkers and routes, and is
// slower. `detail` is NULL or a preview's open object.
Word site_check_ground(const Battle *battle, const Template *template, TowerSite site, JsonWriter *detail);
Word site_check_traffic(Battle *battle, const Template *template, TowerSite site, JsonWriter *detail);
// The nearest place within `reach` of a point where it can go. False if none was found.
bool site_near(Battle *battle, const Template *template, Point point, Num reach, TowerSite *site);

void site_occupy(Battle *battle, const Unit *tower, Id occupant); // 0 frees its slot or its cells

// In a level of areas: some places where the tower fits now, and how many. Those with most path in reach come first,
// and the last are far from any.
uint32_t free_sites(const Battle *battle, const Template *template, Point *out, uint32_t limit);

#endif
