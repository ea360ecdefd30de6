// The stack of moves that can be taken back.
#include "rulesets/tactics/rules/goes/undo.h"

#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/goes/goes.h"
#include "rulesets/tactics/rules/paths.h"
#include "rulesets/tactics/rules/units.h"

void tactics_perform_move(Tactics *tactics, Id id, Tile goal) {
    tactics_select(tactics, id);
    const TacticsUnit *unit = tactics_unit(tactics, id);
    const UndoableMove move = {id, unit->at, unit->moves, tactics->points, tactics->rounds};
    const uint32_t consequences = tactics->consequences;
    const SeatMask in_play = seats_in_play(tactics_seats(tactics));
    tactics_find_path(tactics, unit, goal);
    tactics_follow_path(tactics);
    if (!tactics_game(tactics)->rules.undo) return;
    if (tactics->consequences != consequences || seats_in_play(tactics_seats(tactics)) != in_play) {
        tactics->undoable.count = 0;
        return;
    }
    UndoableMove *slot = STATE_PUSH(tactics_state(tactics), tactics->undoable);
    if (slot) *slot = move;
}

// In play, any other change empties the stack. These tests are for a snapshot that says otherwise.
bool tactics_can_undo(const Tactics *tactics) {
    if (!tactics->undoable.count || !tactics_playing(tactics)) return false;
    const UndoableMove *move = &tactics->undoable.items[tactics->undoable.count - 1];
    const TacticsUnit *unit = tactics_unit(tactics, move->unit);
    return unit && tactics_is_ready(tactics, unit) &&
           tactics_can_stand(tactics, unit->template, tile_at(tactics_grid(tactics), move->from));
}

void tactics_undo(Tactics *tactics) {
    assert(tactics_can_undo(tactics));
    const UndoableMove move = tactics->undoable.items[--tactics->undoable.count];
    tactics_select(tactics, move.unit);
    TacticsUnit *unit = tactics_unit(tactics, move.unit);
    tactics_place(tactics, unit, tile_at(tactics_grid(tactics), move.from));
    unit->moves = move.moves;
    unit->halted = false;
    tactics->points = move.points;
    tactics->rounds = move.rounds;
    const uint32_t consequences = tactics->consequences;
    tactics_emit(tactics, TACTICS_MOVE_UNDONE, move.unit, 0, 0, NO_TILE);
    tactics_resolve(tactics);
    if (tactics->consequences != consequences) tactics->undoable.count = 0;
}
