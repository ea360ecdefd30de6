// Keeping a barracks' soldiers up to strength and in formation, and the command that moves their rally point.
#include "rulesets/defense/rules/combat/barracks.h"

#include "rulesets/defense/rules/combat/blocking.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/words.h"

Point fighter_post(const Battle *battle, const Unit *fighter) {
    const Unit *owner = fighter_barracks(battle, fighter);
    return owner ? barracks_centre(owner) : fighter->post;
}

// Places are spread evenly round a diamond, which needs no trigonometry and looks much like a ring.
static Point formation_offset(const Battle *battle, Num spread, int32_t index, int32_t count) {
    const Num turn = NUM(4) * index / count; // in quarters, clockwise from the top
    const Num y = int_abs(turn - NUM(2)) - NUM_ONE;
    const Num from_middle = NUM_ONE - int_abs(y);
    const Num x = turn < NUM(2) ? from_middle : -from_middle;
    return (Point){num_mul(x, spread), num_mul(num_mul(y, spread), battle_rules(battle)->range_y_scale)};
}

Point formation_point(const Battle *battle, Point centre, Num spread, int32_t index, int32_t count) {
    const Point offset = formation_offset(battle, spread, index, count);
    return point_offset(centre, offset.x, offset.y);
}

Point barracks_offset(const Battle *battle, const Unit *owner, int32_t place) {
    const Barracks *barracks = owner->template->barracks;
    if (barracks->count == 1 && unit_role(owner) == ROLE_TOWER) return (Point){0, 0};
    return formation_offset(battle, barracks->spread, (place - 1) % barracks->count, barracks->count);
}

static Unit *first_child(const Battle *battle, const Unit *owner) {
    Unit *child = unit_find(battle, owner->last_child);
    while (child && child->previous_sibling) child = unit_find(battle, child->previous_sibling);
    return child;
}

// Walks the soldiers in the owner's formation, apart from those spawned in this step. NULL starts at the first.
static Unit *next_soldier(const Battle *battle, const Unit *owner, const Unit *soldier) {
    Unit *next = soldier ? unit_find(battle, soldier->next_sibling) : first_child(battle, owner);
    while (next && !(next->place && unit_is_fighter(next))) next = unit_find(battle, next->next_sibling);
    return next && next->id < battle->first_uncommitted ? next : NULL;
}

void barracks_order(Battle *battle, const Unit *owner) {
    for (Unit *soldier = next_soldier(battle, owner, NULL); soldier; soldier = next_soldier(battle, owner, soldier))
        fighter_order(battle, soldier);
}

static void schedule_respawn(Battle *battle, Id owner, int32_t place, int32_t due) {
    PendingRespawn *respawn = BATTLE_PUSH(battle, battle->respawns);
    if (respawn) *respawn = (PendingRespawn){owner, place, due};
    work_expect(battle, WORK_RESPAWNS, due);
}

// After an upgrade, or with NULL for no barracks: soldiers that still have a place take the new template and keep their
// wounds, and the rest are removed. Returns a bit for each place that is filled or about to be.
static uint64_t refit_soldiers(Battle *battle, const Unit *owner, const Barracks *barracks) {
    const int32_t count = barracks ? barracks->count : 0;
    uint64_t taken = 0;
    for (Unit *soldier = next_soldier(battle, owner, NULL); soldier; soldier = next_soldier(battle, owner, soldier)) {
        if (soldier->place > count) {
            soldier->place = 0; // so that no replacement is scheduled
            unit_remove(battle, soldier);
            continue;
        }
        taken |= UINT64_C(1) << soldier->place;
        if (soldier->template != barracks->soldier) unit_become(battle, soldier, barracks->soldier);
    }
    uint32_t kept = 0;
    EACH(const PendingRespawn, respawn, battle->respawns) {
        if (respawn->owner == owner->id && respawn->place > count) continue;
        if (respawn->owner == owner->id) taken |= UINT64_C(1) << respawn->place;
        battle->respawns.items[kept++] = *respawn;
    }
    battle->respawns.count = kept;
    return taken;
}

void barracks_staff(Battle *battle, Unit *owner, bool is_new) {
    const Barracks *barracks = owner->template->barracks;
    const uint64_t taken = is_new ? 0 : refit_soldiers(battle, owner, barracks);
    if (!barracks) return;
    if (unit_role(owner) == ROLE_TOWER) {
        const bool keeps_rally_point = taken && rally_resolve(battle, owner, owner->post, &(Point){0});
        if (!keeps_rally_point && !rally_resolve(battle, owner, owner->position, &owner->post))
            owner->post = owner->position;
    }
    for (int32_t place = 1; place <= barracks->count; place++)
        if (!((taken >> place) & 1))
            schedule_respawn(battle, owner->id, place, (int32_t)int_max(battle_now(battle), owner->born + 1));
}

void barracks_disband(Battle *battle, const Unit *owner) {
    refit_soldiers(battle, owner, NULL);
}

void barracks_lose(Battle *battle, const Unit *soldier) {
    const Unit *owner = fighter_barracks(battle, soldier);
    if (owner)
        schedule_respawn(battle, owner->id, soldier->place, battle_now(battle) + owner->template->barracks->respawn);
}

// False if it must wait, because the barracks is a hero's and the hero is down.
static bool try_respawn(Battle *battle, const PendingRespawn *respawn) {
    Unit *owner = unit_find(battle, respawn->owner);
    if (!owner || !owner->template->barracks) return true;
    if (owner->is_down) return false;
    const UnitSpawn arrival = {.template = owner->template->barracks->soldier,
                               .spot.at = owner->position,
                               .key = unit_child_key(owner),
                               .owner = owner->id};
    Unit *soldier = unit_spawn(battle, &arrival);
    if (!soldier) return true;
    soldier->place = respawn->place;
    unit_announce(battle, soldier);
    return true;
}

void barracks_respawn(Battle *battle) {
    uint32_t kept = 0;
    work_begin(battle, WORK_RESPAWNS);
    EACH(const PendingRespawn, respawn, battle->respawns) {
        if (respawn->due <= battle_now(battle) && try_respawn(battle, respawn)) continue;
        work_expect(battle, WORK_RESPAWNS, respawn->due);
        battle->respawns.items[kept++] = *respawn;
    }
    battle->respawns.count = kept;
}

bool rally_resolve(Battle *battle, const Unit *tower, Point wanted, Point *resolved) {
    const Ellipse reach = battle_ellipse(battle, tower->position, tower->template->barracks->rally_range);
    return point_is_legal(wanted) && ellipse_contains(&reach, wanted) &&
           nearest_lane_point_within(battle, &reach, wanted, resolved);
}

static Word plan_rally(Battle *battle, const Command *command, Unit **tower, Point *point, JsonWriter *detail) {
    const Word reason = tower_named(battle, command, tower, detail);
    if (reason) return reason;
    const Template *template = (*tower)->template;
    if (!template->barracks)
        return refuse_because(detail, REASON_NOT_AVAILABLE, "%s has no soldiers", template_name(template));
    if ((command->flags & SAND_HAS_POINT) && rally_resolve(battle, *tower, (Point){command->x, command->y}, point))
        return 0;
    char range[NUM_TEXT_SIZE];
    return refuse_because(detail, REASON_INVALID_POINT, "Its soldiers rally only on a path within %s of it",
                          num_format(template->barracks->rally_range, range));
}

Word set_rally_check(State *state, const Command *command, JsonWriter *detail) {
    Unit *tower = NULL;
    Point point = {0};
    const Word reason = plan_rally(battle_of(state), command, &tower, &point, detail);
    if (detail && !reason) json_write_point(detail, "position", point);
    return reason;
}

void set_rally_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    Unit *tower = NULL;
    Point point = {0};
    if (plan_rally(battle, command, &tower, &point, NULL)) return;
    tower->post = point;
    barracks_order(battle, tower);
}
