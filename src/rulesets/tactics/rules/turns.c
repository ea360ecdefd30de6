// The course of a game: setting up, listing the goes, and ending a turn.
#include "rulesets/tactics/rules/turns.h"

#include "rulesets/tactics/carrier.h"
#include "rulesets/tactics/rules/aggro.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/rounds.h"
#include "rulesets/tactics/rules/units.h"

// From the top it has the seat's place, if turns are by side, the initiative and the id reversed.
uint64_t tactics_go_order_key(Tactics *tactics, const TacticsUnit *unit) {
    static_assert(2 * COORDINATE_LIMIT <= ID_UNKNOWN && SEAT_LIMIT <= 4, "the three parts fit 2, 31 and 31 bits");
    const Num initiative = unit_stat(tactics, unit, STAT_INITIATIVE, unit->template->actor->initiative);
    const uint64_t rank = (uint64_t)(int_clamp(initiative, -COORDINATE_LIMIT, COORDINATE_LIMIT) + COORDINATE_LIMIT);
    const int32_t seats_before = (unit->seat - tactics_level(tactics)->first_seat + SEAT_LIMIT) % SEAT_LIMIT;
    const uint64_t side = tactics_turns_by_side(tactics) ? (uint64_t)(SEAT_LIMIT - 1 - seats_before) : 0;
    return side << 62 | rank << 31 | (ID_LIMIT - unit->id);
}

// The heap gives the last go first, which leaves the first at the end of `order`.
static void list_goes(Tactics *tactics) {
    EACH(const Id, id, tactics->actors) {
        TacticsUnit *unit = tactics_unit(tactics, *id);
        if (!unit || unit->asleep) continue;
        unit->listed = true;
        if (!heap_push(tactics_allocator(tactics), &tactics->initiative_heap, tactics_go_order_key(tactics, unit)))
            state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
    }
    while (tactics->initiative_heap.count) {
        const Id reversed_id = (Id)heap_pop(&tactics->initiative_heap) & ID_UNKNOWN;
        tactics_push_id(tactics, &tactics->order, ID_LIMIT - reversed_id);
    }
}

static void collect_turn_income(Tactics *tactics) {
    State *state = tactics_state(tactics);
    for (int32_t seat = 0; seat < state->seats.count; seat++)
        if (seats_in_play(&state->seats) & seat_bit(seat)) wallet_collect(state, seat, state->time);
}

static void start_turn(Tactics *tactics) {
    tactics_validate(tactics);
    tactics_prune_lists(tactics);
    tactics_compact_grounds(tactics);
    EACH(GroundInstance, instance, tactics->grounds) instance->fresh = false;
    list_goes(tactics);
    state_emit(tactics_state(tactics), (Event){.kind = TACTICS_TURN_STARTED});
    collect_turn_income(tactics);
    tactics_resolve(tactics);
    tactics_fire_all(tactics, TRIGGER_TURN_START);
}

static void age_ground(Tactics *tactics, uint32_t link) {
    GroundInstance *instance = tactics_ground_instance(tactics, link);
    if (!instance->ground || !instance->turns) return; // it is gone, or lasts for ever
    instance->turns--;
    if (instance->turns) return;
    EACH(const Ability *const, ability, instance->ground->abilities) {
        if (ability_trigger(*ability) != TRIGGER_EXPIRE) continue;
        const PendingAbility pending = tactics_ground_pending(tactics, instance, *ability, 0);
        tactics_queue(tactics, &pending);
    }
    tactics_remove_ground(tactics, link);
    tactics_resolve(tactics);
}

static void end_turn(Tactics *tactics) {
    State *state = tactics_state(tactics);
    tactics_pass_batch(tactics);
    // Grounds laid in this turn are at the end of the array, and have no `turn_end` yet.
    for (uint32_t link = 1; link <= tactics->grounds.count && !tactics_ground_instance(tactics, link)->fresh; link++)
        tactics_fire_ground(tactics, link, TRIGGER_TURN_END, 0);
    tactics_fire_all(tactics, TRIGGER_TURN_END);
    const uint32_t newest = tactics->grounds.count;
    for (uint32_t link = 1; link <= newest && tactics_playing(tactics); link++) age_ground(tactics, link);
    tactics->turn_over = true;
    tactics_resolve(tactics);
    tactics->turn_over = false;
    if (tactics_playing(tactics) && state->time >= tactics_game(tactics)->rules.max_turns)
        state_decide(state, SAND_TIMEOUT, 0);
    if (!tactics_playing(tactics)) return;
    state->time++;
    tactics_compact_if_sparse(tactics);
    start_turn(tactics);
}

static bool awaits_command(const Tactics *tactics) {
    const TacticsUnit *unit = tactics_unit(tactics, tactics->active);
    return unit && tactics_can_go_on(tactics, unit);
}

void tactics_advance_to_next_choice(Tactics *tactics) {
    while (tactics_playing(tactics) && !awaits_command(tactics)) {
        if (tactics->active)
            tactics_end_go(tactics);
        else if (tactics->order.count)
            tactics_start_next_go(tactics);
        else
            end_turn(tactics);
    }
    // The game may have ended with the death of the active unit.
    if (!tactics_unit(tactics, tactics->active)) tactics_end_go(tactics);
    tactics_compact_if_sparse(tactics);
}

static void place_unit(Tactics *tactics, const UnitPlacement *placement) {
    const Id id =
        tactics_spawn(tactics, placement->template, placement->seat, tile_at(tactics_grid(tactics), placement->at));
    if (!id) return;
    Firing firing = {.state = tactics_state(tactics), .self = id, .seat = NO_SEAT, .candidate = id};
    EACH(const StatusGrant, grant, placement->statuses) status_grant(&firing, grant);
    TacticsUnit *unit = tactics_unit(tactics, id);
    const Num full = unit_max_health(tactics, unit);
    unit->health = placement->health ? int_min(placement->health, full) : full;
}

void tactics_start(State *state) {
    Tactics *tactics = tactics_of(state);
    const TacticsLevel *level = tactics_level(tactics);
    state->time = 1;
    if (!tactics_build_board(tactics)) return;
    wallets_start(state, &level->base.resources);
    EACH(const UnitPlacement, placement, level->units)
        if (!state->loadout || !placement_is_for_squad(placement)) place_unit(tactics, placement);
    tactics_carry_in(tactics);
    const Id placed = state->last_id;
    EACH(const GroundPlacement, placement, level->grounds) {
        const Tile tile = tile_at(&level->map.grid, placement->at);
        tactics_lay_ground(
            tactics,
            (GroundInstance){.ground = placement->ground, .turns = placement->turns, .seat = NO_SEAT, .tile = tile});
    }
    EACH(TacticsUnit, unit, tactics_units(tactics)) tactics_wake_if_enemy_near(tactics, unit);
    for (Id id = 1; id <= placed; id++) {
        tactics_queue_unit(tactics, id, TRIGGER_SPAWN, 0, NULL);
        tactics_resolve(tactics);
    }
    if (tactics_playing(tactics)) start_turn(tactics);
    tactics_advance_to_next_choice(tactics);
}
