// A run's own commands, and the passing on of its battles'.
#include "engine/runs/run.h"

#include "model/model.h"

#include <string.h>

static Word refuse_in_run(JsonWriter *detail, Word reason, const char *why) {
    if (detail) json_write_string(detail, "why", why);
    return reason;
}

static Word check_run_phase(const RunState *run, const Command *command, RunPhase phase, JsonWriter *detail) {
    static const char *const waits_for[] = {
        [RUN_ON_MAP] = "Choose the next stop first.",
        [RUN_IN_BATTLE] = "The battle is not over.",
        [RUN_AT_OFFER] = "An offer is waiting.",
        [RUN_SELECTING] = "A selection is waiting.",
    };
    if (run->phase != phase) return refuse_in_run(detail, REASON_NOT_AVAILABLE, waits_for[run->phase]);
    return phase != RUN_IN_BATTLE && command->seat != 0 ? REASON_NOT_YOUR_TURN : 0;
}

Word run_check_in_battle(State *state, const Command *command, JsonWriter *detail) {
    RunState *run = run_of(state);
    State *battle = run_battle(run);
    if (!battle) return check_run_phase(run, command, RUN_IN_BATTLE, detail);
    const Word reason = ruleset_command(battle->game->ruleset, command->kind)->check(battle, command, detail);
    if (battle->error) state_fail(state, battle->error);
    return reason;
}

void run_commit_in_battle(State *state, const Command *command) {
    State *battle = run_battle(run_of(state));
    if (state->game->ruleset->real_time) {
        Command *queued = state_push(battle, &battle->queued.raw, sizeof *command);
        if (queued) *queued = *command;
    } else {
        ruleset_command(battle->game->ruleset, command->kind)->commit(battle, command);
    }
    run_follow_battle(run_of(state));
}

// In a game of turns each of a run's choices takes one.
static RunState *run_after_a_turn(State *state) {
    state->time += !state->game->ruleset->real_time;
    return run_of(state);
}

// The first way on that fits all that the command says, or -1.
static int32_t node_of_command(const RunState *run, const Command *command) {
    const NodeRange ways = run_ways_on(run);
    for (int32_t node = ways.first; node <= ways.last; node++) {
        if ((command->flags & SAND_HAS_INDEX) && command->index != node) continue;
        if (!command->name || command->name == run->map.items[node].stop->definition.word) return node;
    }
    return -1;
}

static Word check_travel(State *state, const Command *command, JsonWriter *detail) {
    const Word reason = check_run_phase(run_of(state), command, RUN_ON_MAP, detail);
    if (reason || node_of_command(run_of(state), command) >= 0) return reason;
    return refuse_in_run(detail, REASON_INVALID_TARGET, "No path leads there from here.");
}

static void commit_travel(State *state, const Command *command) {
    RunState *run = run_after_a_turn(state);
    run_travel(run, node_of_command(run, command));
}

static const OfferedReward *offered_of_command(const RunState *run, const Command *command) {
    EACH(const OfferedReward, offered, run->offered)
        if (offered->reward == command->name) return offered;
    return NULL;
}

static Word check_take(State *state, const Command *command, JsonWriter *detail) {
    RunState *run = run_of(state);
    Word reason = check_run_phase(run, command, RUN_AT_OFFER, detail);
    if (reason) return reason;
    const OfferedReward *offered = offered_of_command(run, command);
    if (!offered) return refuse_in_run(detail, REASON_INVALID_TARGET, "That is not on offer.");
    reason = offered_check(run, offered);
    if (reason == REASON_INSUFFICIENT_RESOURCE) return refuse_in_run(detail, reason, "You cannot afford that.");
    return reason ? refuse_in_run(detail, reason, "That has nothing to work on.") : 0;
}

static void commit_take(State *state, const Command *command) {
    RunState *run = run_after_a_turn(state);
    offered_take(run, (uint32_t)(offered_of_command(run, command) - run->offered.items));
    run_proceed(run);
}

static Word check_skip(State *state, const Command *command, JsonWriter *detail) {
    const Word reason = check_run_phase(run_of(state), command, RUN_AT_OFFER, detail);
    if (reason || run_may_skip(run_of(state))) return reason;
    return refuse_in_run(detail, REASON_NOT_AVAILABLE, "One of these has to be taken.");
}

static void commit_skip(State *state, const Command *command) {
    (void)command;
    RunState *run = run_after_a_turn(state);
    run->takes = 0;
    run_emit(run, RUN_SKIPPED, (Event){0});
    run_proceed(run);
}

// The first member that fits all that the command says, or -1.
static int32_t member_of_command(RunState *run, const Command *command) {
    const Loadout *loadout = run_loadout(run);
    for (uint32_t member = 0; member < loadout->members.count; member++) {
        if ((command->flags & SAND_HAS_INDEX) && (uint32_t)command->index != member) continue;
        if (command->name && command->name != loadout->members.items[member].template->word) continue;
        if (run_may_select(run, member)) return (int32_t)member;
    }
    return -1;
}

static Word check_select(State *state, const Command *command, JsonWriter *detail) {
    const Word reason = check_run_phase(run_of(state), command, RUN_SELECTING, detail);
    if (reason || member_of_command(run_of(state), command) >= 0) return reason;
    return refuse_in_run(detail, REASON_INVALID_TARGET, "That cannot be selected.");
}

static void commit_select(State *state, const Command *command) {
    RunState *run = run_after_a_turn(state);
    run_select(run, (uint32_t)member_of_command(run, command));
    run_proceed(run);
}

const CommandKind run_commands[RUN_COMMAND_COUNT] = {
    [RUN_TRAVEL] = {"travel",
                    "In a run: goes on to the map's next floor, by default by the first path.",
                    {{"node", .type = ARGUMENT_INDEX}, {"stop", .type = ARGUMENT_NAME}},
                    check_travel,
                    .commit = commit_travel},
    [RUN_TAKE] = {"take",
                  "In a run: takes or buys a reward that is on offer.",
                  {{"reward", ARGUMENT_NAME, .required = true}},
                  check_take,
                  .commit = commit_take},
    [RUN_SKIP] = {"skip", "In a run: leaves the rest of an offer, or a shop.", .check = check_skip,
                  .commit = commit_skip},
    [RUN_SELECT] = {"select",
                    "In a run: names the member that a reward removes or upgrades, by default the first that it can.",
                    {{"member", .type = ARGUMENT_INDEX}, {"template", .type = ARGUMENT_NAME}},
                    check_select,
                    .commit = commit_select},
};

Command run_command(const RunState *run, RunCommand kind) {
    return (Command){.kind = run_command_word(run->base.game, kind), .flags = SAND_HAS_SEAT};
}

static void offer_numbered(RunState *run, Commands *out, RunCommand kind, int32_t index, Word name) {
    Command command = run_command(run, kind);
    command.flags |= SAND_HAS_INDEX;
    command.index = index;
    command.name = name;
    state_offer(&run->base, out, command);
}

static bool has_earlier_twin(const Loadout *loadout, const LoadoutMember *member) {
    for (const LoadoutMember *other = loadout->members.items; other != member; other++)
        if (other->template == member->template && other->wounds == member->wounds &&
            memcmp(other->gains, member->gains, sizeof member->gains) == 0)
            return true;
    return false;
}

static void list_run_choices(RunState *run, Commands *out) {
    const Loadout *loadout = run_loadout(run);
    const NodeRange ways = run_ways_on(run);
    for (int32_t node = ways.first; run->phase == RUN_ON_MAP && node <= ways.last; node++)
        offer_numbered(run, out, RUN_TRAVEL, node, run->map.items[node].stop->definition.word);
    for (uint32_t i = 0; run->phase == RUN_SELECTING && i < loadout->members.count; i++)
        if (!has_earlier_twin(loadout, &loadout->members.items[i]))
            offer_numbered(run, out, RUN_SELECT, (int32_t)i, loadout->members.items[i].template->word);
    if (run->phase != RUN_AT_OFFER) return;
    state_offer(&run->base, out, run_command(run, RUN_SKIP));
    EACH(const OfferedReward, offered, run->offered) {
        Command take = run_command(run, RUN_TAKE);
        take.name = offered->reward;
        state_offer(&run->base, out, take);
    }
}

void run_list_legal(State *state, int32_t seat, Commands *out) {
    State *battle = run_battle(run_of(state));
    if (battle) {
        battle->game->ruleset->list_legal(battle, seat, out);
        if (battle->error) state_fail(state, battle->error);
    } else if (seat == 0) {
        list_run_choices(run_of(state), out);
    }
}
