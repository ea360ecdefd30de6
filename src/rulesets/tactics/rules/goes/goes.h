// A unit's go. With turns by side all of a seat's goes are open at once: one unit is the active one, and the others are
// on standby until a command names them.
#ifndef SAND_TACTICS_RULES_GOES_GOES_H
#define SAND_TACTICS_RULES_GOES_GOES_H
#include "rulesets/tactics/rules/state.h"

static inline bool tactics_turns_by_side(const Tactics *tactics) {
    return tactics_game(tactics)->rules.turns == TURNS_BY_SIDE;
}

// Whether its go is open, so that it can be commanded.
static inline bool tactics_is_ready(const Tactics *tactics, const TacticsUnit *unit) {
    return unit->standby || unit->id == tactics->active;
}

// Gives the active unit, then those on standby in their order, and then NULL. `cursor` starts at 0.
TacticsUnit *tactics_next_ready_unit(const Tactics *tactics, uint32_t *cursor);

// No go may start or end during the loop, and the body must not `break`.
#define EACH_READY_UNIT(unit, tactics)                \
    for (uint32_t unit##_cursor = 0; !unit##_cursor;) \
        for (const TacticsUnit *unit; ((unit) = tactics_next_ready_unit(tactics, &unit##_cursor));)

// Whether it pays for steps with moves, and not with points.
static inline bool unit_has_moves(const TacticsUnit *unit) {
    return unit->template->actor && unit->template->actor->moves != MOVES_BY_POINTS;
}

static inline int32_t tactics_unit_points(const Tactics *tactics, const TacticsUnit *unit) {
    return unit->id == tactics->active ? tactics->points : unit->points;
}

static inline int32_t tactics_unit_uses(const Tactics *tactics, const TacticsUnit *unit) {
    return unit->id == tactics->active ? tactics->uses : unit->uses;
}

// What it can spend on steps now.
static inline int32_t tactics_move_allowance(const Tactics *tactics, const TacticsUnit *unit) {
    if (unit->halted || (unit->bearer.flags & FLAG_HELD)) return 0;
    return unit_has_moves(unit) ? unit->moves : tactics_unit_points(tactics, unit);
}

static inline bool tactics_can_go_on(const Tactics *tactics, const TacticsUnit *unit) {
    return tactics_unit_points(tactics, unit) > 0 || tactics_move_allowance(tactics, unit) > 0;
}

// What something costs the unit, after haste and slow: rounded up, and at least 1 unless it was free.
int32_t tactics_modified_cost(Tactics *tactics, const TacticsUnit *unit, uint32_t stat, int32_t plain);
int32_t tactics_points_per_go(Tactics *tactics, const TacticsUnit *unit);        // the points that its go starts with
int32_t tactics_moves_per_go(Tactics *tactics, const TacticsUnit *unit);         // 0 if it pays with points
int32_t tactics_fresh_move_allowance(Tactics *tactics, const TacticsUnit *unit); // for steps, in a whole go

// Takes points from the active unit, and says how many rounds they stand for: bonus points go first and are no time.
int32_t tactics_pay(Tactics *tactics, int32_t points);
// The same for a use or a harvest, which may end its moving, and after which no move can be undone.
int32_t tactics_pay_for_action(Tactics *tactics, int32_t points);

// Makes a ready unit the active one.
void tactics_select(Tactics *tactics, Id id);
// Starts the next go of the order, or with turns by side all of that seat's. No unit is active, and the order is not
// empty.
void tactics_start_next_go(Tactics *tactics);
// Ends the active unit's go, and lets its other rounds pass.
void tactics_end_go(Tactics *tactics);
// The same for every open go.
void tactics_end_open_goes(Tactics *tactics);

#endif
