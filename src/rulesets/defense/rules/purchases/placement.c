// The three kinds of place for a tower, behind one set of questions.
#include "rulesets/defense/rules/purchases/placement.h"

#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/words.h"

enum { SEARCH_STEPS = 16 }; // to each side, when a place is sought near a point

Unit *tower_next(const Battle *battle, uint32_t *cursor) {
    while (*cursor < battle->towers.count) {
        Unit *tower = unit_find(battle, battle->towers.items[(*cursor)++]);
        if (tower) return tower;
    }
    while (*cursor - battle->towers.count < unit_count(battle)) {
        Unit *unit = unit_at(battle, unit_count(battle) - 1 - ((*cursor)++ - battle->towers.count));
        if (unit->id < battle->first_uncommitted) break;
        if (!unit->gone && unit_role(unit) == ROLE_TOWER) return unit;
    }
    return NULL;
}

// A cell off the grid is on its empty border.
bool command_site(const Battle *battle, const Command *command, TowerSite *site) {
    if (battle_is_maze(battle)) {
        *site = (TowerSite){.place = grid_square(battle_grid(battle), (Cell){command->column, command->row})};
        return (command->flags & SAND_HAS_CELL) != 0;
    }
    if (battle_is_free(battle)) {
        *site = (TowerSite){.at = {command->x, command->y}};
        return (command->flags & SAND_HAS_POINT) && point_is_legal(site->at);
    }
    *site = (TowerSite){.place = (uint32_t)command->index};
    return (command->flags & SAND_HAS_INDEX) && site->place < battle->slots.count;
}

static Footprint site_footprint(const Battle *battle, TowerSite site, const Template *template) {
    return (Footprint){grid_cell(battle_grid(battle), site.place), template->tower->size};
}

TowerSite site_for_template(const Battle *battle, TowerSite named, const Template *template) {
    if (battle_is_maze(battle))
        named.at = footprint_centre(battle_grid(battle), site_footprint(battle, named, template));
    else if (!battle_is_free(battle))
        named.at = battle_level(battle)->slots.items[named.place];
    return named;
}

// The tower whose footprint overlaps a circle. Two that only touch do not.
static Unit *tower_overlapping(const Battle *battle, Point centre, Num radius) {
    EACH_TOWER(tower, battle) {
        const Ellipse room = {tower->position, tower->template->tower->footprint + radius, NUM_ONE};
        if (ellipse_side(&room, centre) < 0) return (Unit *)tower;
    }
    return NULL;
}

Unit *tower_on_site(const Battle *battle, TowerSite site) {
    if (battle_is_free(battle)) return tower_overlapping(battle, site.at, 0);
    return unit_find(battle, battle->slots.items[site.place]);
}

static Word refuse_site(JsonWriter *detail, Word reason) {
    switch (reason) {
    case REASON_NOT_BUILDABLE: return refuse_because(detail, reason, "Nothing can be built there");
    case REASON_SLOT_OCCUPIED: return refuse_because(detail, reason, "A tower is already there");
    case REASON_CELL_OCCUPIED: return refuse_because(detail, reason, "An enemy is in the way");
    case REASON_BLOCKS_PATH: return refuse_because(detail, reason, "It would leave enemies no way out");
    default: return reason;
    }
}

static Word check_free_ground(const Battle *battle, const Template *template, Point at, JsonWriter *detail) {
    if (!tower_fits_areas(battle_level(battle), template->tower, at))
        return refuse_because(detail, REASON_NOT_BUILDABLE, "%s cannot stand on that ground", template_name(template));
    if (tower_is_on_a_path(battle_level(battle), template->tower, at))
        return refuse_because(detail, REASON_NOT_BUILDABLE, "That is too close to the path");
    if (tower_overlapping(battle, at, template->tower->footprint))
        return refuse_because(detail, REASON_SLOT_OCCUPIED, "Another tower is in the way");
    return 0;
}

Word site_check_ground(const Battle *battle, const Template *template, TowerSite site, JsonWriter *detail) {
    if (battle_is_free(battle)) return check_free_ground(battle, template, site.at, detail);
    Word reason = battle_is_maze(battle) ? maze_check_ground(battle, site_footprint(battle, site, template)) : 0;
    if (!reason && battle->slots.items[site.place]) reason = REASON_SLOT_OCCUPIED;
    return reason ? refuse_site(detail, reason) : 0;
}

Word site_check_traffic(Battle *battle, const Template *template, TowerSite site, JsonWriter *detail) {
    if (!battle_is_maze(battle)) return 0;
    return refuse_site(detail, maze_check_traffic(battle, site_footprint(battle, site, template)));
}

typedef struct NearestSite {
    const Template *template;
    Point to;
    Num distance; // any nearer than this is taken
    TowerSite *found;
} NearestSite;

static void nearest_site_offer(Battle *battle, NearestSite *nearest, TowerSite named) {
    const TowerSite site = site_for_template(battle, named, nearest->template);
    const Num distance = point_distance(site.at, nearest->to);
    if (distance >= nearest->distance || site_check_ground(battle, nearest->template, site, NULL) ||
        site_check_traffic(battle, nearest->template, site, NULL))
        return;
    nearest->distance = distance;
    *nearest->found = site;
}

// Ring by ring, so that once a place is found the rest are too far to be checked.
static void search_round(Battle *battle, NearestSite *nearest, Num step) {
    for (int64_t ring = 0; ring <= SEARCH_STEPS; ring++)
        for (int64_t row = -ring; row <= ring; row++)
            for (int64_t column = -ring; column <= ring; column += int_abs(row) == ring ? 1 : 2 * ring) {
                const Point at = point_offset(nearest->to, column * step, row * step);
                const uint32_t place = battle_is_maze(battle) ? grid_square_at(battle_grid(battle), at) : 0;
                nearest_site_offer(battle, nearest, (TowerSite){place, at});
            }
}

bool site_near(Battle *battle, const Template *template, Point point, Num reach, TowerSite *site) {
    NearestSite nearest = {template, point, reach + 1, site};
    const Num footprint = template->tower->footprint;
    if (battle_is_maze(battle))
        search_round(battle, &nearest, NUM_ONE);
    else if (battle_is_free(battle))
        search_round(battle, &nearest, int_clamp(reach / SEARCH_STEPS, footprint / 2, 2 * footprint));
    else
        for (uint32_t slot = 0; slot < battle->slots.count; slot++)
            nearest_site_offer(battle, &nearest, (TowerSite){.place = slot});
    return nearest.distance <= reach;
}

void site_occupy(Battle *battle, const Unit *tower, Id occupant) {
    if (battle_is_maze(battle))
        maze_cover(battle, tower_footprint(battle, tower), occupant);
    else if (!battle_is_free(battle))
        battle->slots.items[tower->place] = occupant;
}

uint32_t free_sites(const Battle *battle, const Template *template, Point *out, uint32_t limit) {
    const DefenseLevel *level = battle_level(battle);
    const SuggestedSites *own = level_sites_for(level, template->tower);
    const SuggestedSites *sites = own || !level->sites.count ? own : &level->sites.items[0];
    if (!sites) return 0;
    uint8_t vacant[SUGGESTED_SITE_LIMIT];
    uint32_t count = 0;
    for (uint32_t i = 0; i < sites->points.count; i++) {
        const Point at = sites->points.items[i];
        if (!tower_overlapping(battle, at, template->tower->footprint) &&
            (own || tower_fits_ground(level, template->tower, at)))
            vacant[count++] = (uint8_t)i;
    }
    const uint32_t kept = (uint32_t)int_min(count, limit);
    for (uint32_t i = 0; i < kept; i++) out[i] = sites->points.items[vacant[site_sample(i, kept, count)]];
    return kept;
}
