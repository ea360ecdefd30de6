// Each command's check and commit.
#include "rulesets/tactics/rules/commands.h"

#include "rulesets/tactics/rules/actions.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/combat/fights.h"
#include "rulesets/tactics/rules/combat/uses.h"
#include "rulesets/tactics/rules/goes/undo.h"
#include "rulesets/tactics/rules/paths.h"
#include "rulesets/tactics/rules/rounds.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/units.h"
#include "rulesets/tactics/view/previews.h"
#include "rulesets/tactics/view/refusals.h"

static Tile command_tile(const Tactics *tactics, const Command *command) {
    if (!(command->flags & SAND_HAS_CELL)) return NO_TILE;
    return tile_at(tactics_grid(tactics), (Cell){command->column, command->row});
}

// The unit that the command is for, or NULL if that one cannot be commanded now.
static const TacticsUnit *commanded_unit(const Tactics *tactics, const Command *command) {
    if (!command->entity || command->seat != tactics->seat) return tactics_own_unit(tactics, command->seat);
    const TacticsUnit *unit = tactics_unit(tactics, command->entity);
    return unit && tactics_is_ready(tactics, unit) ? unit : NULL;
}

static TacticsRefusal unit_refusal(const Tactics *tactics, const Command *command) {
    if (command->seat != tactics->seat) return REFUSED_NOT_YOUR_TURN;
    return commanded_unit(tactics, command) ? NOT_REFUSED : REFUSED_NOT_READY;
}

static CheckedCommand begin_check(const Tactics *tactics, const Command *command, Tile tile) {
    return (CheckedCommand){.unit = commanded_unit(tactics, command), .tile = tile};
}

static TacticsRefusal check_points(const Tactics *tactics, const CheckedCommand *checked, JsonWriter *detail) {
    if (detail) json_write_int(detail, "cost", checked->cost);
    return checked->cost > tactics_unit_points(tactics, checked->unit) ? REFUSED_TOO_FEW_POINTS : NOT_REFUSED;
}

static TacticsRefusal move_refusal(Tactics *tactics, CheckedCommand *checked, JsonWriter *detail) {
    const TacticsUnit *unit = checked->unit;
    if (unit->bearer.flags & FLAG_HELD) return REFUSED_HELD;
    if (unit->halted) return REFUSED_HALTED;
    const TacticsRefusal no_room = tactics_check_free(tactics, unit->template, checked->tile);
    if (no_room) return no_room;
    checked->cost = tactics_path_cost(tactics, unit, checked->tile);
    if (checked->cost == NO_PATH) return REFUSED_NO_PATH;
    if (detail) tactics_preview_move(tactics, unit, checked->tile, detail);
    if (!unit_has_moves(unit)) return check_points(tactics, checked, detail);
    if (detail) json_write_int(detail, "cost", checked->cost);
    return checked->cost > unit->moves ? REFUSED_TOO_FEW_MOVES : NOT_REFUSED;
}

static Word check_move(State *state, const Command *command, JsonWriter *detail) {
    Tactics *tactics = tactics_of(state);
    CheckedCommand checked = begin_check(tactics, command, command_tile(tactics, command));
    const TacticsRefusal refusal =
        checked.unit ? move_refusal(tactics, &checked, detail) : unit_refusal(tactics, command);
    return tactics_refuse(tactics, refusal, &checked, detail);
}

static void commit_move(State *state, const Command *command) {
    Tactics *tactics = tactics_of(state);
    tactics_perform_move(tactics, commanded_unit(tactics, command)->id, command_tile(tactics, command));
    tactics_advance_to_next_choice(tactics);
}

// The tile that `target` and `at` agree on, or NO_TILE.
static Tile command_target_tile(const Tactics *tactics, const Command *command) {
    const Tile at = command_tile(tactics, command);
    if (!command->target) return at;
    const TacticsUnit *target = tactics_unit(tactics, command->target);
    if (!target || target->template->loot) return NO_TILE;
    return !(command->flags & SAND_HAS_CELL) || at == target->tile ? target->tile : NO_TILE;
}

static bool names_a_target(const Command *command) {
    return command->target || (command->flags & SAND_HAS_CELL);
}

// Finds the ability and aims it. It tests everything but the cost.
static TacticsRefusal prepare_use(Tactics *tactics, const Command *command, CheckedCommand *checked,
                                  UnitAction *action) {
    *checked = begin_check(tactics, command, command_target_tile(tactics, command));
    const TacticsUnit *unit = checked->unit;
    if (!unit) return command->seat == tactics->seat ? REFUSED_NOT_READY : REFUSED_NOT_YOUR_TURN;
    if (!tactics_find_action(tactics, unit, command->name, action)) return REFUSED_UNKNOWN_ABILITY;
    checked->action = action;
    checked->cost = action->cost;
    if (action->unready) return action->unready;
    if (action->ability->aim == AIM_NOTHING)
        return !names_a_target(command) || checked->tile == unit->tile ? NOT_REFUSED : REFUSED_TAKES_NO_TARGET;
    if (checked->tile == NO_TILE) return REFUSED_NO_TARGET;
    // A wrong target is named before a wrong range, as walking closer would not help.
    const TacticsRefusal refusal = tactics_check_aim(tactics, action, checked->tile);
    return refusal ? refusal : tactics_check_range(tactics, action, unit->tile, checked->tile);
}

static Word check_ability_use(State *state, const Command *command, JsonWriter *detail) {
    Tactics *tactics = tactics_of(state);
    CheckedCommand checked;
    UnitAction action;
    TacticsRefusal refusal = prepare_use(tactics, command, &checked, &action);
    if (!refusal && detail) tactics_preview_area(tactics, &action.pending.firing, detail);
    if (!refusal) refusal = tactics_check_cost(tactics, &action, detail);
    return tactics_refuse(tactics, refusal, &checked, detail);
}

int32_t tactics_begin_use(Tactics *tactics, const Command *command) {
    CheckedCommand checked;
    UnitAction action;
    if (prepare_use(tactics, command, &checked, &action)) return 0;
    tactics_select(tactics, checked.unit->id);
    const int32_t rounds = tactics_pay_for_action(tactics, action.cost);
    if (tactics->uses < POINT_LIMIT) tactics->uses++;
    tactics_begin_action(tactics, &action);
    return rounds;
}

static void commit_ability_use(State *state, const Command *command) {
    Tactics *tactics = tactics_of(state);
    const int32_t rounds = tactics_begin_use(tactics, command);
    tactics_finish_fight(tactics);
    tactics_pass_rounds(tactics, tactics->active, rounds);
    tactics_advance_to_next_choice(tactics);
}

static TacticsRefusal harvest_refusal(Tactics *tactics, CheckedCommand *checked, JsonWriter *detail) {
    const TacticsUnit *loot = tactics_loot_at(tactics, checked->tile);
    if (!loot) return REFUSED_NO_LOOT;

    if (tactics_distance(tactics, checked->unit->tile, loot->tile) > HARVEST_RANGE) return REFUSED_TOO_FAR;
    if (detail) json_write_unsigned(detail, "loot", loot->id);
    checked->cost = tactics_harvest_cost(tactics, checked->unit, loot);
    return check_points(tactics, checked, detail);
}

static Word check_harvest(State *state, const Command *command, JsonWriter *detail) {
    Tactics *tactics = tactics_of(state);
    CheckedCommand checked = begin_check(tactics, command, command_tile(tactics, command));
    const TacticsRefusal refusal =
        checked.unit ? harvest_refusal(tactics, &checked, detail) : unit_refusal(tactics, command);
    return tactics_refuse(tactics, refusal, &checked, detail);
}

// Loot is on no side, so its abilities take the harvester's.
void tactics_queue_harvest_abilities(Tactics *tactics, const TacticsUnit *loot, const TacticsUnit *harvester) {
    AbilityWalk walk = tactics_walk(loot, TRIGGER_HARVEST);
    for (PendingAbility pending; tactics_walk_next(tactics, &walk, &pending);) {
        pending.firing.triggerer = harvester->id;
        pending.firing.seat = harvester->seat;
        pending.cause = loot->template->definition.word;
        tactics_queue(tactics, &pending);
    }
}

static void give_to_seat(State *state, const TacticsUnit *harvester, const CounterValue *gift) {
    const Resource *resource = resource_find(state->game, gift->name);
    const Subject seat = seat_subject(harvester->seat);
    if (resource)
        wallet_add(state, harvester->seat, resource, gift->value, harvester->id);
    else
        counter_set(state, seat, gift->name, num_add(counter_get(state, seat, gift->name), gift->value));
}

static void commit_harvest(State *state, const Command *command) {
    Tactics *tactics = tactics_of(state);
    const TacticsUnit *unit = commanded_unit(tactics, command);
    const Id id = unit->id;
    tactics_select(tactics, id);
    TacticsUnit *loot = tactics_loot_at(tactics, command_tile(tactics, command));
    const int32_t rounds = tactics_pay_for_action(tactics, tactics_harvest_cost(tactics, unit, loot));
    EACH(const CounterValue, gift, loot->template->loot->gives) give_to_seat(state, unit, gift);
    Event event = tactics_event(tactics, TACTICS_HARVESTED, id, loot->id);
    tactics_locate_event(tactics, &event, loot->tile);
    state_emit(state, event);
    tactics_queue_harvest_abilities(tactics, loot, unit);
    tactics_remove(tactics, loot);
    tactics_resolve(tactics);
    tactics_pass_rounds(tactics, id, rounds);
    tactics_advance_to_next_choice(tactics);
}

static Word check_end_turn(State *state, const Command *command, JsonWriter *detail) {
    (void)detail;
    return tactics_own_unit(tactics_of(state), command->seat) ? 0 : REASON_NOT_YOUR_TURN;
}

static void commit_end_turn(State *state, const Command *command) {
    (void)command;
    tactics_end_open_goes(tactics_of(state));
    tactics_advance_to_next_choice(tactics_of(state));
}

static Word check_unit_wait(State *state, const Command *command, JsonWriter *detail) {
    Tactics *tactics = tactics_of(state);
    return tactics_refuse(tactics, unit_refusal(tactics, command), &(CheckedCommand){.tile = NO_TILE}, detail);
}

static void commit_unit_wait(State *state, const Command *command) {
    Tactics *tactics = tactics_of(state);
    tactics_select(tactics, commanded_unit(tactics, command)->id);
    tactics_end_go(tactics);
    tactics_advance_to_next_choice(tactics);
}

static Word check_move_undo(State *state, const Command *command, JsonWriter *detail) {
    Tactics *tactics = tactics_of(state);
    TacticsRefusal refusal = tactics_can_undo(tactics) ? NOT_REFUSED : REFUSED_NOTHING_TO_UNDO;
    if (command->seat != tactics->seat) refusal = REFUSED_NOT_YOUR_TURN;
    return tactics_refuse(tactics, refusal, &(CheckedCommand){.tile = NO_TILE}, detail);
}

static void commit_move_undo(State *state, const Command *command) {
    (void)command;
    tactics_undo(tactics_of(state));
    tactics_advance_to_next_choice(tactics_of(state));
}

static Word prepare_trigger(Tactics *tactics, const Command *command, PendingAbility *pending) {
    EACH(const Ability *const, ability, tactics_level(tactics)->abilities) {
        if (!command->name || (*ability)->id != command->name) continue;
        *pending = tactics_level_pending(tactics, *ability);
        if (command->seat >= 0 && command->seat < tactics_seats(tactics)->count) pending->firing.seat = command->seat;
        if (!ability_allowed(&pending->firing)) return REASON_NOT_AVAILABLE;
        const Tile tile = command_target_tile(tactics, command);
        if (tile != NO_TILE) pending->firing.chosen = command->target ? command->target : tile_subject(tile);
        const bool needs_one = names_a_target(command) || tactics_ability(*ability)->aim != AIM_NOTHING;
        return tile == NO_TILE && needs_one ? REASON_INVALID_TARGET : 0;
    }
    return REASON_NOT_AVAILABLE;
}

static Word check_trigger(State *state, const Command *command, JsonWriter *detail) {
    (void)detail;
    PendingAbility pending;
    return prepare_trigger(tactics_of(state), command, &pending);
}

static void commit_trigger(State *state, const Command *command) {
    Tactics *tactics = tactics_of(state);
    PendingAbility pending;
    if (prepare_trigger(tactics, command, &pending)) return;
    tactics->undoable.count = 0;
    tactics_fire_checked(tactics, &pending);
    tactics_advance_to_next_choice(tactics);
}

// clang-format off
#define AIMED_ARGUMENTS {"ability", ARGUMENT_NAME, true}, {"target", ARGUMENT_TARGET}, {"at", ARGUMENT_CELL}
#define UNIT_ARGUMENT {"unit", ARGUMENT_ENTITY}
// clang-format on

const CommandKind tactics_commands[TACTICS_COMMAND_COUNT] = {
    {"move",
     "Walks a cheapest path to a free tile. `unit` is by default the active one.",
     {{"to", ARGUMENT_CELL}, UNIT_ARGUMENT},
     check_move,
     commit_move},
    {"use",
     "Uses an ability, on a unit, on a tile or on nothing.",
     {AIMED_ARGUMENTS, UNIT_ARGUMENT},
     check_ability_use,
     commit_ability_use},
    {"harvest",
     "Takes the oldest loot on a tile, from there or beside it.",
     {{"at", ARGUMENT_CELL}, UNIT_ARGUMENT},
     check_harvest,
     commit_harvest},
    {"end_turn", "Ends the go, or with turns by side all of the seat's, and lets the other rounds pass.",
     .check = check_end_turn, .commit = commit_end_turn},
    {"trigger",
     "Fires one of the level's abilities.",
     {AIMED_ARGUMENTS},
     check_trigger,
     commit_trigger,
     .host_only = true},
    {"wait", "Ends one unit's go, and lets its other rounds pass.", {UNIT_ARGUMENT}, check_unit_wait, commit_unit_wait},
    {"undo", "Takes back the last move, if it set nothing off. It is never listed as legal.", .check = check_move_undo,
     .commit = commit_move_undo},
};

// As `unit`, a template's name means one that can be commanded, if any can.
Id tactics_find_named(State *state, const Command *command, ArgumentType argument, Word name) {
    (void)command;
    const Tactics *tactics = tactics_of(state);
    Id first = 0;
    EACH(const TacticsUnit, unit, tactics_units(tactics)) {
        if (unit->life != LIFE_ALIVE || unit->template->definition.word != name) continue;
        if (argument != ARGUMENT_ENTITY || tactics_is_ready(tactics, unit)) return unit->id;
        if (!first) first = unit->id;
    }
    return first;
}
