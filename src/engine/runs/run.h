// The state of a run. Its battle is a state of its own, State.battle, which the battles' ruleset plays as any other.
#ifndef SAND_ENGINE_RUNS_RUN_H
#define SAND_ENGINE_RUNS_RUN_H
#include "base/random.h"
#include "engine/runs/content.h"
#include "model/resources.h"

enum { RUN_TIME_LIMIT = 1000000000 };

// A run's commands and events are numbered after those of its battles.
typedef enum RunCommand { RUN_TRAVEL, RUN_TAKE, RUN_SKIP, RUN_SELECT, RUN_COMMAND_COUNT } RunCommand;

typedef enum RunEvent {
    RUN_ARRIVED,
    RUN_BATTLE_STARTED,
    RUN_BATTLE_WON,
    RUN_BATTLE_LOST,
    RUN_OFFERED,
    RUN_TAKEN,
    RUN_SKIPPED,
    RUN_SELECTED,
    RUN_EVENT_COUNT
} RunEvent;

static inline Word run_command_word(const Game *game, RunCommand command) {
    return FIRST_COMMAND + game->ruleset->battles->commands.count + command;
}

static inline Word run_event_word(const Game *game, RunEvent event) {
    return FIRST_RULESET_EVENT + game->ruleset->battles->events.count + event;
}

// What the run waits for.
typedef enum RunPhase { RUN_ON_MAP, RUN_IN_BATTLE, RUN_AT_OFFER, RUN_SELECTING } RunPhase;

extern const char *const run_phase_names[];

typedef struct MapNode {
    const RunStop *stop;
    int32_t floor;       // from 1
    int32_t first, last; // the nodes of the next floor that it leads to; both 0 on the last floor
    bool visited;
} MapNode;

typedef struct OfferedReward {
    Word reward;
    int32_t offer; // see stop_offer
} OfferedReward;

// Which stat a place in LoadoutMember.gains is of. It is stored, so that an edit of `carry` mixes up no gains.
typedef struct GainPlace {
    Word stat;
    int32_t place;
} GainPlace;

typedef struct RunState {
    union {
        State base;
        LoadoutState carried;
    };
    RunPhase phase;
    ARRAY(MapNode) map; // floor by floor
    int32_t at;         // one more than the node that it is at; 0 before the first
    int32_t cleared;    // floors
    int32_t steps;      // the stop's offers that have been opened, counting its shop as one
    int32_t takes;      // that the open offer still allows
    ARRAY(OfferedReward) offered;
    int32_t removals, upgrades;       // members that have yet to be selected
    ARRAY(Word) spent;                // the rewards that are offered `once` and have been taken
    ARRAY(const Definition *) fought; // levels, the present one included
    ARRAY(GainPlace) gain_places;
    int64_t battle_began; // State.time is this plus the battle's own
} RunState;

static inline RunState *run_of(State *state) {
    return (RunState *)state;
}

static inline const RunPlan *run_plan(const RunState *run) {
    return (const RunPlan *)run->base.level;
}

static inline const Carrier *run_carrier(const RunState *run) {
    return run->base.game->ruleset->battles->carrier;
}

static inline Loadout *run_loadout(RunState *run) {
    return &run->carried.loadout;
}

static inline const MapNode *run_node(const RunState *run) {
    assert(run->at >= 1 && (uint32_t)run->at <= run->map.count);
    return &run->map.items[run->at - 1];
}

static inline int32_t run_floor(const RunState *run) {
    return run->at ? run_node(run)->floor : 0;
}

static inline bool run_is_shopping(const RunState *run) {
    return run->at && (uint32_t)run->steps > run_node(run)->stop->offers.count;
}

// ---- map.c ----

// Nodes from `first` to `last`. It is empty if `last` is lower.
typedef struct NodeRange {
    int32_t first, last;
} NodeRange;

void run_draw_map(RunState *run);
NodeRange run_ways_on(const RunState *run);
const Definition *run_draw_battle(const RunState *run); // for the stop that it is at
// The draws for one thing on the present floor. They do not depend on what else is drawn, or was chosen before.
RandomStream run_stream(const RunState *run, uint64_t key);
// The lowest of as many draws as the weight. Of several things, each has the lowest ticket as often as its weight says.
uint64_t weighted_ticket(RandomStream stream, int32_t weight);

// ---- rewards.c ----

void run_give(RunState *run, const Reward *reward);
bool run_has_spent(const RunState *run, Word reward);
bool run_open_next_offer(RunState *run); // false once the stop has none left
const OfferCandidate *offered_candidate(const RunState *run, const OfferedReward *offered); // NULL if it is none
Price offered_price(const RunState *run, const OfferedReward *offered);
Word offered_check(RunState *run, const OfferedReward *offered); // the reason that it cannot be taken, or 0
void offered_take(RunState *run, uint32_t index);
bool run_may_skip(RunState *run);
const Definition *member_upgrade(const RunState *run, const LoadoutMember *member); // NULL if it has none
bool run_may_select(RunState *run, uint32_t member);
void run_select(RunState *run, uint32_t member);

// ---- flow.c ----

void run_start(State *state);
void run_travel(RunState *run, int32_t node);
void run_proceed(RunState *run); // plays on, after a battle or a choice, until the player has a choice
void run_emit(RunState *run, RunEvent kind, Event event);
State *run_latest_battle(RunState *run); // with the handle's settings passed on; NULL if the stop has had none
State *run_battle(RunState *run);        // the same, or NULL unless it is being fought
void run_follow_battle(RunState *run);   // after anything that may have changed it: its events, time and end
void run_advance(State *state, uint32_t ticks);

// ---- commands.c ----

extern const CommandKind run_commands[RUN_COMMAND_COUNT];
Word run_check_in_battle(State *state, const Command *command, JsonWriter *detail);
void run_commit_in_battle(State *state, const Command *command);
void run_list_legal(State *state, int32_t seat, Commands *out);
Command run_command(const RunState *run, RunCommand kind);

// ---- stored.c ----

extern const Shape run_state_shape;
bool run_restore(State *state, Problems *problems);
void run_carry_as_planned(RunState *run); // sets what the loadout carries, and moves its gains to match

// ---- view.c ----

extern const Query run_query;
void run_describe(State *state, int32_t viewer, JsonWriter *writer);
bool run_get(State *state, int32_t viewer, Id entity, const char *name, Num *out);

// ---- advice.c ----

void run_knowledge_make(RunRuleset *ruleset);

#endif
