// The map is cut into horizontal bands, and the towers are sorted by band and then by x. The index is made when it is
// first needed after a tower has been built.
#include "rulesets/defense/rules/caches/tower_index.h"

#include "rulesets/defense/rules/units/unit.h"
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
    return ((const TowerIndexEntry *)first)->key < ((const TowerIndexEntry *)second)->key;
}

static void make_list(Battle *battle) {
    EACH(const Id, id, battle->towers) {
        const Unit *tower = unit_find(battle, *id);
        TowerIndexEntry *added = tower ? BATTLE_PUSH(battle, battle->tower_index) : NULL;
        if (added) *added = (TowerIndexEntry){key_at(band_of(tower->position.y), tower->position.x), *id};
    }
    sort_items(battle->tower_index.items, battle->tower_index.count, sizeof(TowerIndexEntry), has_lower_key, NULL);
}

static uint32_t first_from(const Battle *battle, uint64_t key) {
    uint32_t place;
    LOWER_BOUND(place, battle->tower_index.count, battle->tower_index.items[place].key < key);
    return place;
}

static void push_if_inside(Battle *battle, Id id, const Ellipse *area) {
    const Unit *tower = unit_find(battle, id);
    if (tower && !tower->is_down && ellipse_contains(area, tower->position)) subjects_push(&battle->state, id);
}

void tower_index_push(Battle *battle, const Ellipse *area) {
    if (battle->state.plain) {
        EACH(const Id, id, battle->towers) push_if_inside(battle, *id, area);
        return;
    }
    if (!battle->tower_index.count) make_list(battle);
    const Box box = ellipse_box(area);
    const TowerIndexEntry *list = battle->tower_index.items;
    for (uint64_t band = band_of(box.low.y); band <= band_of(box.high.y);) {
        uint32_t i = first_from(battle, key_at(band, box.low.x));
        for (; i < battle->tower_index.count && list[i].key <= key_at(band, box.high.x); i++)
            push_if_inside(battle, list[i].id, area);
        if (i == battle->tower_index.count) return;
        band = (uint64_t)int_max((int64_t)band + 1, (int64_t)(list[i].key >> 32));
    }
}

// It may still list towers that have been sold.
bool tower_index_is_valid(const Battle *battle) {
    uint32_t standing = 0;
    uint64_t previous = 0;
    EACH(const TowerIndexEntry, entry, battle->tower_index) {
        const Unit *tower = unit_find(battle, entry->id);
        if (entry->key < previous) return false;
        if (tower && entry->key != key_at(band_of(tower->position.y), tower->position.x)) return false;
        previous = entry->key;
        standing += tower != NULL;
    }
    return !battle->tower_index.count || standing == battle->towers.count;
}
