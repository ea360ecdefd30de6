// The towers are listed as one reads a page: in bands across the map, and along each band. The list is made when it is
// first needed after a tower has come or gone.
#include "rulesets/defense/rules/combat/neighbours.h"

#include "space/lane.h"

#define BAND_HEIGHT NUM(4)

static uint64_t band_of(Num y) {
    return (uint64_t)(int_clamp(y, -COORDINATE_LIMIT, COORDINATE_LIMIT) + COORDINATE_LIMIT) / BAND_HEIGHT;
}

static uint64_t key_at(uint64_t band, Num x) {
    return band << 32 | (uint64_t)(int_clamp(x, -COORDINATE_LIMIT, COORDINATE_LIMIT) + COORDINATE_LIMIT);
}

static bool has_lower_key(const void *first, const void *second, void *context) {
    (void)context;
    return ((const Neighbour *)first)->key < ((const Neighbour *)second)->key;
}

static void make_list(Battle *battle) {
    EACH(const Id, id, battle->towers) {
        const Unit *tower = unit_find(battle, *id);
        Neighbour *added = tower ? BATTLE_PUSH(battle, battle->neighbours) : NULL;
        if (added) *added = (Neighbour){key_at(band_of(tower->position.y), tower->position.x), *id};
    }
    sort_items(battle->neighbours.items, battle->neighbours.count, sizeof(Neighbour), has_lower_key, NULL);
}

static uint32_t first_from(const Battle *battle, uint64_t key) {
    uint32_t place;
    LOWER_BOUND(place, battle->neighbours.count, battle->neighbours.items[place].key < key);
    return place;
}

static void consider(Battle *battle, Id id, const Ellipse *area) {
    const Unit *tower = unit_find(battle, id);
    if (tower && !tower->is_down && ellipse_contains(area, tower->position)) subjects_push(&battle->state, id);
}

void neighbours_push(Battle *battle, const Ellipse *area) {
    if (battle->state.plain) {
        EACH(const Id, id, battle->towers) consider(battle, *id, area);
        return;
    }
    if (!battle->neighbours.count) make_list(battle);
    const Box box = ellipse_box(area);
    const Neighbour *list = battle->neighbours.items;
    for (uint64_t band = band_of(box.low.y); band <= band_of(box.high.y);) {
        uint32_t i = first_from(battle, key_at(band, box.low.x));
        for (; i < battle->neighbours.count && list[i].key <= key_at(band, box.high.x); i++)
            consider(battle, list[i].id, area);
        if (i == battle->neighbours.count) return;
        band = (uint64_t)int_max((int64_t)band + 1, (int64_t)(list[i].key >> 32));
    }
}
