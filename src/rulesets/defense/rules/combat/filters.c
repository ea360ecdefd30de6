// What an attack may touch, besides its range and layers: its `if`, its `where` and its `direction`.
#include "ability/terms.h"
#include "rulesets/defense/rules/combat/search.h"

bool attack_is_allowed(Battle *battle, const Attack *attack, const Unit *attacker) {
    Firing firing = attack_firing(battle, attacker->id, attacker->seat, attacker->id);
    return conditions_hold(&firing, &attack->when);
}

static void swap_found(Battle *battle) {
    const Array found = battle->found.raw;
    battle->found.raw = battle->spare_found.raw;
    battle->spare_found.raw = found;
}

// A condition may count what is near, and that search replaces Battle.found.
void found_keep_qualified(Battle *battle, const Attack *attack, Id attacker, int32_t seat) {
    if (!attack->where.count) return;
    Firing firing = attack_firing(battle, attacker, seat, attacker);
    swap_found(battle);
    uint32_t kept = 0;
    EACH(const FoundUnit, candidate, battle->spare_found)
        if (ability_qualifies(&firing, &attack->where, candidate->id)) battle->spare_found.items[kept++] = *candidate;
    swap_found(battle);
    battle->found.count = kept;
    battle->spare_found.count = 0;
}

typedef struct Strip {
    Point from, way;
    Num length, width; // the length is that of `way`
} Strip;

static Strip strip_of(const Attack *attack, Point from) {
    const Point way = direction_scaled(attack->direction);
    return (Strip){from, way, point_distance((Point){0, 0}, way), attack->width};
}

static bool is_in_strip(const Strip *strip, Point point) {
    const Point across = {-strip->way.y, strip->way.x};
    return point_projection(strip->from, strip->way, strip->length, point) >= 0 &&
           2 * int_abs(point_projection(strip->from, across, strip->length, point)) <= strip->width;
}

bool strip_contains(const Attack *attack, Point from, Point point) {
    if (!direction_is_given(attack->direction)) return true;
    const Strip strip = strip_of(attack, from);
    return is_in_strip(&strip, point);
}

void found_keep_in_strip(Battle *battle, const Attack *attack, Point from) {
    if (!direction_is_given(attack->direction)) return;
    const Strip strip = strip_of(attack, from);
    uint32_t kept = 0;
    EACH(const FoundUnit, candidate, battle->found)
        if (is_in_strip(&strip, candidate->at)) battle->found.items[kept++] = *candidate;
    battle->found.count = kept;
}

Box strip_box(const Attack *attack, const Ellipse *reach) {
    const Point from = reach->centre, way = direction_scaled(attack->direction);
    const Num far = int_max(reach->radius, ellipse_height(reach)) + 1;
    const Point to = point_along(from, way, far, point_distance((Point){0, 0}, way));
    const Num margin = attack->width / 2 + far / NUM(10) + 2; // the last two are for rounding
    return (Box){{int_min(from.x, to.x) - margin, int_min(from.y, to.y) - margin},
                 {int_max(from.x, to.x) + margin, int_max(from.y, to.y) + margin}};
}
