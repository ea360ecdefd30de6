// What every state has, whatever its ruleset: commands in, events out.
#ifndef SAND_SIM_STATE_H
#define SAND_SIM_STATE_H
#include "base/inline.h"
#include "sim/game.h"

struct sand_state {
    const Game *game;
    const Definition *level;
    uint64_t seed;
    int64_t time;    // the tick or turn that events are stamped with; the ruleset moves it
    int32_t outcome; // SAND_PLAYING until the game ends, and then seat 0's result
    Seats seats;
    Id last_id;
    sand_registry entities;
    Commands queued; // real time: in the order that they will apply

    // In a run: its latest battle, which has no level if the present stop has had none. It is copied, stored and hashed
    // with the run.
    struct sand_state *battle;
    const struct Loadout *loadout; // in a run's battle: what was carried into it
    void *level_room;              // in a run: see Carrier.outfit_level

    // The rest belongs to this handle, and is outside clones, snapshots and the hash.
    sand_result error;         // see state_fail
    bool plain;                // use no shortcut: skip no tick and trust no index; synctest compares the two
    const BotWeights *weights; // of the bot that is looking at it, or NULL
    uint64_t logged;           // a bit for each kind of event that goes into `events`
    uint64_t heard;            // logged | game->listened
    uint32_t event_flags;      // added to every event, as SAND_BATCH is
    uint32_t hook_depth;
    sand_sink events;
    Commands legal; // room for sand_legal and sand_entities, so that a frame allocates nothing
    EntityViews views;
    struct Recorder *recorder;    // or NULL
    sand_step_observer *observer; // or NULL; called after each stage
    void *observer_context;
};

// Records SAND_ERROR_MEMORY or SAND_ERROR_LIMIT. Loops that could go on for long stop once `error` is set.
void state_fail(State *state, sand_result error);

static inline const BotWeights *state_weights(const State *state) {
    return state->weights ? state->weights : state->game->weights;
}

static inline bool state_hears(const State *state, Word kind) {
    return (state->heard >> kind) & 1;
}

// Stamps the event, logs it and tells the ruleset. Test state_hears first where filling in the event costs anything.
void state_emit(State *state, Event event);

bool state_grow_log(State *state); // false after state_fail

// A new, uninitialised event at the end of the log, or NULL after state_fail, for a ruleset that writes it in place.
static inline Event *state_log_next(State *state) {
    sand_sink *log = &state->events;
    return log->count < log->capacity || state_grow_log(state) ? (Event *)log->items + log->count++ : NULL;
}

// A new, uninitialised item at the end of one of the state's arrays, or NULL after state_fail.
static inline void *state_push(State *state, Array *array, size_t item_size) {
    void *item = array_push(&state->game->allocator, array, item_size);
    if (!item) state_fail(state, SAND_ERROR_MEMORY);
    return item;
}

#define STATE_PUSH(state, array) state_push(state, &(array).raw, sizeof *(array).items)

// A zeroed entity with the next id, or NULL after state_fail. Pointers to other entities no longer hold. The ruleset
// checks ENTITY_LIMIT, as only it knows which are living.
void *state_add_entity(State *state);

// The reason that a command would be refused, or 0. `detail` is NULL or an open object.
Word state_check(State *state, const Command *command, JsonWriter *detail);
// Checks and commits now; a refusal is returned and emitted.
Word state_apply(State *state, const Command *command);
void state_apply_queued(State *state); // what is left once the game is decided is rejected
void state_run_stages(State *state);   // one tick of Game.stages

// For list_legal and propose: appends the command if the rules would accept it.
void state_offer(State *state, Commands *out, Command command);

#endif
