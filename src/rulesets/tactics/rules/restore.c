// Checks a state that was read from a snapshot, which may come from a stranger, and rebuilds its caches.
#include "ability/run/bearer.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/unit_records.h"
#include "rulesets/tactics/rules/units.h"

static bool refuse(Problems *problems, const char *what) {
    return problem_error(problems, NULL, "bad_state", "%s", what);
}

static bool restore_terrain(Tactics *tactics, Problems *problems) {
    EACH(const TerrainChange, change, tactics->terrain_changes) {
        const Tile tile = tile_at(tactics_grid(tactics), change->at);
        if (tile == NO_TILE || !change->terrain) return refuse(problems, "changed terrain is off the grid");
        tactics->tiles.items[tile].terrain = (uint16_t)change->terrain->definition.index;
        tactics->terrain_changed = true;
    }
    return true;
}

static bool restore_grounds(Tactics *tactics, Problems *problems) {
    EACH(GroundInstance, instance, tactics->grounds) {
        instance->tile = tile_at(tactics_grid(tactics), instance->at);
        if (instance->seat >= tactics_seats(tactics)->count)
            return refuse(problems, "a ground belongs to no seat of the level");
        if (instance->tile == NO_TILE || !instance->ground) return refuse(problems, "a ground is off the grid");
    }
    tactics_link_grounds(tactics);
    for (uint32_t link = 1; link <= tactics->grounds.count; link++) {
        const GroundInstance *instance = tactics_ground_instance(tactics, link);
        if (tactics_find_ground(tactics, instance->tile, instance->ground) != link)
            return refuse(problems, "a tile has two grounds of one kind");
    }
    return true;
}

static const char *unit_fault(const Tactics *tactics, const TacticsUnit *unit) {
    const TacticsTemplate *template = unit->template;
    if (unit->seat >= tactics_seats(tactics)->count) return "a unit belongs to no seat of the level";
    if (unit->tile == NO_TILE) return "a unit is off the grid";
    if (!template->loot && !tactics_can_stand(tactics, template, unit->tile))
        return "a unit is on a blocked or occupied tile";
    if (template->health && !unit->health) return "a unit has no health left";
    if ((unit->asleep || unit->listed) && !unit_is_actor(unit)) return "a unit that is no actor sleeps or has a go";
    if (unit->standby && (!tactics_turns_by_side(tactics) || !unit->listed || unit->seat != tactics->seat ||
                          unit->id == tactics->active))
        return "a unit is on standby out of its side's turn";
    if (!unit->standby && (unit->points || unit->rounds || unit->uses)) return "a unit keeps points outside its go";
    if ((unit->moves || unit->halted) && !tactics_is_ready(tactics, unit)) return "a unit keeps moves outside its go";
    return unit->asleep && unit->listed ? "a sleeper has a go" : NULL;
}

static bool restore_units(Tactics *tactics, Problems *problems) {
    if (tactics_state(tactics)->last_id > ID_LIMIT - SEAT_LIMIT) return refuse(problems, "its ids are used up");
    EACH(TacticsUnit, unit, tactics_units(tactics)) {
        if (!unit->template) return refuse(problems, "a unit has no template");
        unit->tile = tile_at(tactics_grid(tactics), unit->at);
        const char *fault = unit_fault(tactics, unit);
        if (fault) return refuse(problems, fault);
        tactics_index_unit(tactics, unit);
    }
    return true;
}

// Those on standby are at the end of the order, each once, and no other go is the active unit's.
static bool check_side_order(Tactics *tactics, Problems *problems) {
    uint32_t listed = 0, on_standby = 0;
    bool is_sound = true;
    EACH(const Id, id, tactics->order) {
        TacticsUnit *unit = tactics_unit(tactics, *id);
        if (!unit) continue;
        is_sound = is_sound && unit->listed && unit->id != tactics->active && (unit->standby || !listed);
        listed += unit->standby;
        unit->listed = false; // so that a repeat shows
    }
    EACH(const Id, id, tactics->order)
        if (tactics_unit(tactics, *id)) tactics_unit(tactics, *id)->listed = true;
    EACH(const TacticsUnit, unit, tactics_units(tactics)) on_standby += unit->standby;
    return (is_sound && listed == on_standby) || refuse(problems, "the order of goes does not fit the side's turn");
}

static bool restore_plans(Tactics *tactics, Problems *problems) {
    const TileGrid *grid = tactics_grid(tactics);
    EACH(const Announcement, announcement, tactics->announcements) {
        if (tile_at(grid, announcement->from) == NO_TILE || tile_at(grid, announcement->at) == NO_TILE)
            return refuse(problems, "an announced ability is off the grid");
        if (!tactics_unit(tactics, announcement->unit)) tactics->stale = true;
    }
    if (tactics->undoable.count && !tactics_game(tactics)->rules.undo) tactics->undoable.count = 0;
    EACH(const UndoableMove, move, tactics->undoable)
        if (tile_at(grid, move->from) == NO_TILE) return refuse(problems, "a move to undo is off the grid");
    return true;
}

static bool check_goes(Tactics *tactics, Problems *problems) {
    const State *state = tactics_state(tactics);
    if (state->time < 1 || state->time > TURN_LIMIT) return refuse(problems, "its turn is out of bounds");
    if (tactics->seat >= state->seats.count) return refuse(problems, "the seat to act is not one of the level's");
    EACH(const Id, id, tactics->order) {
        const TacticsUnit *unit = tactics_unit(tactics, *id);
        if (*id > state->last_id || (unit && !unit->listed)) return refuse(problems, "a go belongs to no listed actor");
    }
    if (state->outcome != SAND_PLAYING) return true;
    if (tactics_turns_by_side(tactics) && !check_side_order(tactics, problems)) return false;
    for (int32_t seat = 0; seat < state->seats.count; seat++)
        if ((state->seats.out & seat_bit(seat)) && tactics->actor_counts[seat])
            return refuse(problems, "a seat that is out has an actor");
    const TacticsUnit *active = tactics_unit(tactics, tactics->active);
    if (!active || !active->listed || active->seat != tactics->seat || !tactics_can_go_on(tactics, active))
        return refuse(problems, "no actor is having its go");
    return true;
}

bool tactics_restore(State *state, Problems *problems) {
    Tactics *tactics = tactics_of(state);
    if (!tactics_build_board(tactics) || !restore_terrain(tactics, problems) || !restore_grounds(tactics, problems) ||
        !restore_units(tactics, problems) || !bearers_restore(state, problems))
        return false;
    tactics_compact_records(tactics);
    EACH(TacticsUnit, unit, tactics_units(tactics)) tactics_track_unit(tactics, unit);
    if (!check_goes(tactics, problems) || !restore_plans(tactics, problems)) return false;
    tactics_validate(tactics);
    return !state->error;
}
