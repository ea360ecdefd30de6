// Checks a state that was read from a snapshot, which may come from a stranger, and rebuilds its caches.
#include "ability/run/bearer.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/memos.h"
#include "rulesets/tactics/rules/units.h"

static bool refuse(Problems *problems, const char *what) {
    return problem_error(problems, NULL, "bad_state", "%s", what);
}

static bool restore_terrain(Tactics *tactics, Problems *problems) {
    EACH(const TerrainChange, change, tactics->terrain_changes) {
        const Hex hex = hex_at(tactics_grid(tactics), change->at);
        if (hex == NO_HEX || !change->terrain) return refuse(problems, "changed terrain is off the grid");
        tactics->tiles.items[hex].terrain = (uint16_t)change->terrain->definition.index;
        tactics->terrain_changed = true;
    }
    return true;
}

static bool restore_patches(Tactics *tactics, Problems *problems) {
    EACH(Patch, patch, tactics->patches) {
        patch->hex = hex_at(tactics_grid(tactics), patch->at);
        if (patch->hex == NO_HEX || !patch->ground) return refuse(problems, "a ground is off the grid");
    }
    tactics_link_patches(tactics);
    for (uint32_t link = 1; link <= tactics->patches.count; link++) {
        const Patch *patch = tactics_patch(tactics, link);
        if (tactics_find_patch(tactics, patch->hex, patch->ground) != link)
            return refuse(problems, "a hex has two grounds of one kind");
    }
    return true;
}

static const char *unit_fault(const Tactics *tactics, const Unit *unit) {
    const Template *template = unit->template;
    if (unit->hex == NO_HEX) return "a unit is off the grid";
    if (!template->loot && !tactics_is_free(tactics, unit->hex)) return "a unit is on a blocked or occupied hex";
    if (template->health && !unit->health) return "a unit has no health left";
    if ((unit->asleep || unit->listed) && !unit_is_actor(unit)) return "a unit that is no actor sleeps or has a go";
    return unit->asleep && unit->listed ? "a sleeper has a go" : NULL;
}

static bool restore_units(Tactics *tactics, Problems *problems) {
    if (tactics_state(tactics)->last_id > ID_LIMIT - SEAT_COUNT) return refuse(problems, "its ids are used up");
    EACH(Unit, unit, tactics_units(tactics)) {
        if (!unit->template) return refuse(problems, "a unit has no template");
        unit->hex = hex_at(tactics_grid(tactics), unit->at);
        const char *fault = unit_fault(tactics, unit);
        if (fault) return refuse(problems, fault);
        tactics_enrol(tactics, unit);
    }
    return true;
}

static bool check_goes(Tactics *tactics, Problems *problems) {
    const State *state = tactics_state(tactics);
    if (state->time < 1 || state->time > TURN_LIMIT) return refuse(problems, "its turn is out of bounds");
    EACH(const Id, id, tactics->order) {
        const Unit *unit = tactics_unit(tactics, *id);
        if (*id > state->last_id || (unit && !unit->listed)) return refuse(problems, "a go belongs to no listed actor");
    }
    if (state->outcome != SAND_PLAYING) return true;
    const Unit *active = tactics_unit(tactics, tactics->active);
    if (!active || !active->listed || active->seat != tactics->seat || !tactics->points)
        return refuse(problems, "no actor has a go in hand");
    return true;
}

bool tactics_restore(State *state, Problems *problems) {
    Tactics *tactics = tactics_of(state);
    if (!tactics_build_board(tactics) || !restore_terrain(tactics, problems) || !restore_patches(tactics, problems) ||
        !restore_units(tactics, problems) || !bearers_restore(state, problems))
        return false;
    tactics_compact_memos(tactics);
    EACH(Unit, unit, tactics_units(tactics)) tactics_stir(tactics, unit);
    return check_goes(tactics, problems) && !state->error;
}
