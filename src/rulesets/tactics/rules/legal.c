// The list of legal commands.
#include "rulesets/tactics/rules/actions.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/commands.h"
#include "rulesets/tactics/rules/paths.h"
#include "rulesets/tactics/rules/turns.h"

static void add_legal(Tactics *tactics, Commands *out, Command command) {
    Command *slot = STATE_PUSH(tactics_state(tactics), *out);
    if (slot) *slot = command;
}

static void list_moves(Tactics *tactics, const TacticsUnit *unit, Commands *out) {
    tactics_search_reach(tactics, unit, tactics_move_allowance(tactics, unit));
    EACH(const Tile, tile, tactics->search.reached)
        if (tactics_can_stand(tactics, unit->template, *tile))
            add_legal(tactics, out,
                      tactics_command_for(tactics, unit->id, tactics_tile_command(tactics, TACTICS_MOVE, *tile)));
    tactics_end_search(tactics);
}

static void list_uses(Tactics *tactics, const TacticsUnit *unit, UnitAction *action, Commands *out) {
    if (action->ability->aim == AIM_NOTHING) {
        add_legal(tactics, out, tactics_use_command(tactics, action));
        return;
    }
    TileDisc disc = tile_disc(tactics_grid(tactics), unit->tile, action->range);
    for (Tile tile; tile_disc_next(&disc, &tile);) {
        if (tactics_aim(tactics, action, tile) && tactics_in_range(tactics, action, unit->tile, tile))
            add_legal(tactics, out, tactics_use_command(tactics, action));
    }
}

static void list_unit_commands(Tactics *tactics, const TacticsUnit *unit, Commands *out) {
    list_moves(tactics, unit, out);
    AbilityWalk walk = tactics_walk(unit, TRIGGER_ACTIVATE);
    for (UnitAction action; tactics_next_action(tactics, &walk, false, &action);)
        if (!action.unready && !tactics_check_cost(tactics, &action, NULL)) list_uses(tactics, unit, &action, out);
    TileDisc disc = tile_disc(tactics_grid(tactics), unit->tile, HARVEST_RANGE);
    for (Tile tile; tactics->loot.count && tile_disc_next(&disc, &tile);)
        state_offer(tactics_state(tactics), out,
                    tactics_command_for(tactics, unit->id, tactics_tile_command(tactics, TACTICS_HARVEST, tile)));
    // With goes, `end_turn` does the same.
    if (tactics_turns_by_side(tactics))
        add_legal(tactics, out,
                  (Command){.kind = TACTICS_WAIT, .flags = SAND_HAS_SEAT, .seat = unit->seat, .entity = unit->id});
}

void tactics_list_legal(State *state, int32_t seat, Commands *out) {
    Tactics *tactics = tactics_of(state);
    if (!tactics_own_unit(tactics, seat)) return;
    EACH_READY_UNIT(unit, tactics) list_unit_commands(tactics, unit, out);
    add_legal(tactics, out, (Command){.kind = TACTICS_END_TURN, .flags = SAND_HAS_SEAT, .seat = seat});
}
