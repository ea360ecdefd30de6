// Starting, switching and ending goes.
#include "rulesets/tactics/rules/goes/goes.h"

#include "rulesets/tactics/rules/combat/announcements.h"
#include "rulesets/tactics/rules/combat/promotion.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/rounds.h"

TacticsUnit *tactics_next_ready_unit(const Tactics *tactics, uint32_t *cursor) {
    while (*cursor <= tactics->order.count) {
        const Id id = *cursor ? tactics->order.items[tactics->order.count - *cursor] : tactics->active;
        TacticsUnit *unit = tactics_unit(tactics, id);
        ++*cursor;
        if (unit) return tactics_is_ready(tactics, unit) ? unit : NULL;
    }
    return NULL;
}

int32_t tactics_modified_cost(Tactics *tactics, const TacticsUnit *unit, uint32_t stat, int32_t plain) {
    if (!plain || !unit_stat_is_modified(unit, stat)) return plain;
    State *state = tactics_state(tactics);
    const Num cost = stat_modify(state, unit->id, &language_of(state)->stats.items[stat], NUM(plain));
    return (int32_t)int_clamp(num_to_int(cost, ROUND_UP), 1, POINT_LIMIT);
}

static int32_t allowance_per_go(Tactics *tactics, const TacticsUnit *unit, uint32_t stat, int32_t plain) {
    return (int32_t)int_clamp(num_to_int(unit_stat(tactics, unit, stat, NUM(plain)), ROUND_DOWN), 0, POINT_LIMIT);
}

int32_t tactics_points_per_go(Tactics *tactics, const TacticsUnit *unit) {
    return allowance_per_go(tactics, unit, STAT_MAX_POINTS, tactics_game(tactics)->rules.rounds_per_turn);
}

int32_t tactics_moves_per_go(Tactics *tactics, const TacticsUnit *unit) {
    return unit_has_moves(unit) ? allowance_per_go(tactics, unit, STAT_MAX_MOVES, unit->template->actor->moves) : 0;
}

int32_t tactics_fresh_move_allowance(Tactics *tactics, const TacticsUnit *unit) {
    if (unit->bearer.flags & FLAG_HELD) return 0;
    return unit_has_moves(unit) ? tactics_moves_per_go(tactics, unit) : tactics_points_per_go(tactics, unit);
}

int32_t tactics_pay(Tactics *tactics, int32_t points) {
    assert(points >= 0 && points <= tactics->points);
    tactics->points -= points;
    const int32_t rounds = (int32_t)int_clamp(tactics->rounds - tactics->points, 0, points);
    tactics->rounds -= rounds;
    return rounds;
}

int32_t tactics_pay_for_action(Tactics *tactics, int32_t points) {
    tactics->undoable.count = 0;
    if (points && !tactics_game(tactics)->rules.move_after_acting) tactics_unit(tactics, tactics->active)->moves = 0;
    return tactics_pay(tactics, points);
}

static void clear_active_go(Tactics *tactics) {
    tactics->active = 0;
    tactics->points = 0;
    tactics->rounds = 0;
    tactics->uses = 0;
}

// The caller keeps the unit's place in the order.
static void put_active_on_standby(Tactics *tactics) {
    TacticsUnit *unit = tactics_unit(tactics, tactics->active);
    if (unit) {
        unit->standby = true;
        unit->points = tactics->points;
        unit->rounds = tactics->rounds;
        unit->uses = tactics->uses;
    }
    clear_active_go(tactics);
}

static void resume_go(Tactics *tactics, TacticsUnit *unit) {
    assert(unit->standby && !tactics->active);
    tactics->active = unit->id;
    tactics->points = unit->points;
    tactics->rounds = unit->rounds;
    tactics->uses = unit->uses;
    unit->standby = false;
    unit->points = 0;
    unit->rounds = 0;
    unit->uses = 0;
}

void tactics_select(Tactics *tactics, Id id) {
    if (id == tactics->active) return;
    uint32_t place = tactics->order.count - 1;
    while (tactics->order.items[place] != id) place--;
    array_remove(&tactics->order.raw, sizeof(Id), place);
    tactics_push_id(tactics, &tactics->order, tactics->active);
    put_active_on_standby(tactics);
    resume_go(tactics, tactics_unit(tactics, id));
}

static void start_go(Tactics *tactics, TacticsUnit *unit) {
    const Id id = unit->id;
    tactics->active = id;
    tactics->seat = unit->seat;
    tactics->points = tactics_points_per_go(tactics, unit);
    tactics->rounds = tactics_game(tactics)->rules.rounds_per_turn;
    unit->moves = tactics_moves_per_go(tactics, unit);
    tactics_emit(tactics, TACTICS_UNIT_STARTED, id, 0, 0, NO_TILE);
    tactics_note_promotable(tactics, id);
    if (tactics->announcements.count) tactics_land_announced(tactics, id);
    if (tactics_unit(tactics, id)) tactics_queue_unit(tactics, id, TRIGGER_GO, 0, NULL);
    tactics_resolve(tactics);
}

// Each is active while its go starts, so that what this sets off can give it points.
static void start_side(Tactics *tactics, int32_t seat) {
    tactics->seat = seat;
    state_emit(tactics_state(tactics), (Event){.kind = TACTICS_SIDE_STARTED, .flags = SAND_HAS_SEAT, .seat = seat});
    tactics_resolve(tactics);
    for (uint32_t left = tactics->order.count; left && tactics_playing(tactics); left--) {
        TacticsUnit *unit = tactics_unit(tactics, tactics->order.items[left - 1]);
        if (!unit) continue;
        if (unit->seat != seat) return;
        start_go(tactics, unit);
        put_active_on_standby(tactics);
    }
}

void tactics_start_next_go(Tactics *tactics) {
    assert(!tactics->active && tactics->order.count);
    TacticsUnit *unit = tactics_unit(tactics, tactics->order.items[tactics->order.count - 1]);
    if (unit && !unit->standby && tactics_turns_by_side(tactics)) {
        start_side(tactics, unit->seat);
        return;
    }
    tactics->order.count--;
    if (unit && unit->standby)
        resume_go(tactics, unit);
    else if (unit)
        start_go(tactics, unit);
}

// It stops being active first, so that what its last rounds set off cannot give it points.
void tactics_end_go(Tactics *tactics) {
    const Id id = tactics->active;
    const int32_t rounds = tactics->rounds;
    TacticsUnit *unit = tactics_unit(tactics, id);
    if (unit) {
        unit->moves = 0;
        unit->halted = false;
    }
    clear_active_go(tactics);
    tactics->undoable.count = 0;
    tactics_pass_rounds(tactics, id, rounds);
}

void tactics_end_open_goes(Tactics *tactics) {
    tactics_end_go(tactics);
    while (tactics_turns_by_side(tactics) && tactics->order.count && tactics_playing(tactics)) {
        const TacticsUnit *unit = tactics_unit(tactics, tactics->order.items[tactics->order.count - 1]);
        if (unit && !unit->standby) return;
        tactics_start_next_go(tactics);
        tactics_end_go(tactics);
    }
}
