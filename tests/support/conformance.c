// Plays one random game on several handles at once, each kept in another way, and requires that they never part.
#include "support/conformance.h"

#include "engine/storage/recording.h"
#include "engine/storage/snapshot.h"
#include "engine/wire.h"
#include "sim/knowledge.h"
#include "support/test.h"

enum { MOVE_LIMIT = 1500, LEAST_MOVES = 12, PROBE_ONE_IN = 10, LONGEST_STEP = 90 };

// Ticks to run or, with none, a command to send.
typedef struct Move {
    uint32_t ticks;
    Command command;
} Move;

typedef enum Twin { TWIN_PLAIN, TWIN_CLOCKED, TWIN_CLONED, TWIN_RELOADED, TWIN_COUNT } Twin;

static const char *const twin_faults[TWIN_COUNT] = {
    "the game differs from one played with no shortcuts (State.plain)",
    "the game differs from one stepped by the frame clock",
    "a clone does not continue as its original does",
    "a reloaded snapshot does not continue as its original does",
};

void trial_fail(const Trial *trial, const char *what, const char *detail) {
    fail_msg("%s, level %s, seed %u, move %u: %s\n    %s\n    SANDTABLE_GAME=%s SANDTABLE_SEEDS=%u runs it again",
             trial->path, trial->level->id, (unsigned)trial->seed, trial->move, what, detail, trial->path,
             (unsigned)trial->seed);
}

void require_same(const Trial *trial, State *first, State *second, const char *what) {
    if (state_hash(first) == state_hash(second)) return;
    Buffer difference = {0};
    if (!state_difference(first, second, &difference)) buffer_print(&difference, "equal snapshots, unequal hashes");
    trial_fail(trial, what, buffer_text(&difference));
}

State *trial_copy(const Trial *trial, const State *state) {
    State *copy = state_new(state->game);
    state_log(copy, EVERY_EVENT);
    REQUIRE(trial, state_copy(copy, state) == SAND_OK, "a copy failed");
    return copy;
}

static void require_same_events(const Trial *trial, const State *first, const State *second, const char *what) {
    uint32_t count, other_count;
    const Event *events = state_events(first, &count), *others = state_events(second, &other_count);
    for (uint32_t i = 0; i < count || i < other_count; i++) {
        if (i < count && i < other_count && memcmp(&events[i], &others[i], sizeof *events) == 0) continue;
        Buffer text = {0};
        buffer_print(&text, "events: ");
        if (i < count) event_write(trial->game, &events[i], &(JsonWriter){.out = &text}, NULL);
        buffer_print(&text, " against ");
        if (i < other_count) event_write(trial->game, &others[i], &(JsonWriter){.out = &text}, NULL);
        trial_fail(trial, what, buffer_text(&text));
    }
}

static State *trial_start(const Trial *trial, uint64_t logged, bool plain, bool record) {
    State *state = state_new(trial->game);
    state->plain = plain;
    state_log(state, logged);
    if (record) state_record(state);
    REQUIRE(trial, state_reset(state, trial->level, trial->seed) == SAND_OK, "the level does not start");
    return state;
}

// Good moves reach the late game, which random ones seldom see.
static bool choose_proposal(const Trial *trial, State *state, int32_t seat, Command *out) {
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    if (!knowledge || !knowledge->propose) return false;
    Proposals proposals = {0};
    knowledge->propose(state, seat, &proposals);
    Num best = 0;
    EACH(Proposal, proposal, proposals) {
        proposal->command.flags |= SAND_HAS_SEAT;
        proposal->command.seat = seat;
        REQUIRE(trial, !state_check(state, &proposal->command, NULL), "a proposed command would be refused");
        if (proposal->value > best) *out = proposal->command;
        best = int_max(best, proposal->value);
    }
    array_free(&state->game->allocator, &proposals.raw);
    return best > 0;
}

static Move choose_move(const Trial *trial, State *state, RandomStream *random) {
    bool real_time = state->game->ruleset->real_time, keen = trial->seed % 2 && below(random, 10);
    Move move = {0}, wait = {1 + below(random, below(random, 3) ? LONGEST_STEP : 3)};
    if (real_time && below(random, 3)) return wait;
    int32_t seat = random_seat(state, random);
    if (!below(random, 20)) {
        move.command = random_garbage(state, random);
        if (state_check(state, &move.command, NULL)) return move;
    }
    if (keen && choose_proposal(trial, state, seat, &move.command)) return move;
    if (keen && real_time && state->time > LONGEST_STEP && below(random, 8)) return wait;
    REQUIRE(trial, state_legal(state, seat, &state->legal) >= 0, "listing the legal commands failed");
    REQUIRE(trial, real_time || state->legal.count, "the seat to act has no legal command");
    if (!state->legal.count) return wait;
    move.command = state->legal.items[below(random, state->legal.count)];
    return move;
}

static void make_move(const Trial *trial, State *state, const Move *move) {
    sand_result result =
        move->ticks ? state_step(state, move->ticks) : sand_send(state, &move->command, sizeof(Command));
    REQUIRE(trial, result >= 0, "a move failed");
}

static void make_move_by_clock(const Trial *trial, State *state, const Move *move, RandomStream *random) {
    sand_clock clock = {.tick_rate = state->game->tick_rate, .speed = NUM_ONE / 2 * (1 + below(random, 8))};
    if (!move->ticks) make_move(trial, state, move);
    for (uint32_t left = move->ticks; left;) {
        sand_result due = sand_clock_advance(&clock, sizeof clock, 8000 + below(random, 30000));
        REQUIRE(trial, due >= 0, "the clock refuses the game's tick rate");
        uint32_t ticks = (uint32_t)int_min(due, left);
        if (ticks) make_move(trial, state, &(Move){ticks});
        left -= ticks;
    }
}

static void reload(const Trial *trial, State *state, State **twin) {
    Buffer saved = {0}, again = {0};
    Problems problems = {0};
    REQUIRE(trial, state_save(state, &saved) == SAND_OK, "saving failed");
    state_free(*twin);
    *twin = state_new(trial->game);
    state_log(*twin, EVERY_EVENT);
    if (state_load(*twin, saved.data, saved.size, false, &problems) < 0) {
        problems_write(&problems, &(JsonWriter){.out = &again}, NULL);
        trial_fail(trial, "its own snapshot does not load", buffer_text(&again));
    }
    require_same(trial, state, *twin, "a snapshot does not load as it was saved");
    state_save(*twin, &again);
    REQUIRE(trial, strcmp(saved.data, again.data) == 0, "a reloaded snapshot saves differently");
    problems_free(&problems);
    buffer_free(&saved);
    buffer_free(&again);
}

static void probe(Trial *trial, State *state, RandomStream *random) {
    uint64_t hash = state_hash(state);
    probe_commands(trial, state, random);
    probe_views(trial, state, random);
    probe_mangled_snapshots(trial, state, random);
    REQUIRE(trial, state_hash(state) == hash && !state->events.count, "looking at a state changed it");
}

static void move_twins(const Trial *trial, State *state, State **twins, const Move *move, RandomStream *random) {
    make_move(trial, state, move);
    for (Twin twin = 0; twin < TWIN_COUNT; twin++) {
        if (twin == TWIN_CLOCKED) make_move_by_clock(trial, twins[twin], move, random);
        if (twin != TWIN_CLOCKED) make_move(trial, twins[twin], move);
        require_same(trial, state, twins[twin], twin_faults[twin]);
        require_same_events(trial, state, twins[twin], twin_faults[twin]);
    }
}

static void check_events(const Trial *trial, const State *state) {
    Buffer text = {0};
    Problems problems = {0};
    state_write_events(state, SAND_ALL_SEEING, &(JsonWriter){.out = &text}, NULL);
    if (!json_parse(&problems.arena, text.data, text.size, 0, &problems))
        trial_fail(trial, "the events are not valid JSON", problems.list.items[0].message);
    problems_free(&problems);
    buffer_free(&text);
}

// Nobody listens or looks, and the second time the handle is used and has grown.
static void check_unobserved(const Trial *trial, State *played, const Move *moves) {
    State *state = trial_start(trial, 0, false, false);
    for (uint32_t i = 0; i < trial->move; i++) make_move(trial, state, &moves[i]);
    require_same(trial, played, state, "the game differs from one that nobody listens to or looks at");
    uint64_t allocations = trial->counting->allocations;
    state_reset(state, trial->level, trial->seed);
    for (uint32_t i = 0; i < trial->move; i++) make_move(trial, state, &moves[i]);
    REQUIRE(trial, trial->counting->allocations == allocations, "a state that has grown still allocates");
    require_same(trial, played, state, "the game differs on a handle that has been used");
    state_free(state);
}

static void check_replay(const Trial *trial, State *played) {
    Buffer recording = {0};
    Problems problems = {0};
    Replay *replay;
    LoadOptions options = {.host = trial->game->host, .ruleset = trial->game->ruleset};
    REQUIRE(trial, state_save_recording(played, NULL, &recording) == SAND_OK, "recording failed");
    sand_result result = replay_open(&options, recording.data, recording.size, &problems, &replay);
    if (result >= 0) result = replay_seek(replay, replay_length(replay) / 4, &problems);
    if (result >= 0) result = replay_seek(replay, replay_length(replay) / 8, &problems);
    if (result >= 0) result = replay_seek(replay, replay_length(replay), &problems);
    if (result < 0) trial_fail(trial, "the replay fails", problems.list.items[problems.list.count - 1].message);
    require_same(trial, played, replay_state(replay), "the replay ends elsewhere");
    replay_free(replay);
    problems_free(&problems);
    buffer_free(&recording);
}

static bool trial_goes_on(const Trial *trial, const State *state) {
    if (state->outcome != SAND_PLAYING || trial->move == MOVE_LIMIT) return false;
    return trial->move < LEAST_MOVES || !trial->deadline || clock() < trial->deadline;
}

void conformance_play(Trial *trial) {
    static Move moves[MOVE_LIMIT];
    State *state = trial_start(trial, EVERY_EVENT, false, true), *twins[TWIN_COUNT];
    for (Twin twin = 0; twin < TWIN_COUNT; twin++)
        twins[twin] = trial_start(trial, EVERY_EVENT, twin == TWIN_PLAIN, false);
    State *spare = trial_copy(trial, state);
    RandomStream random = random_stream(trial->seed, RANDOM_BOT, trial->level->hash);
    for (trial->move = 0;; trial->move++) {
        check_events(trial, state);
        state_clear_events(state);
        for (Twin twin = 0; twin < TWIN_COUNT; twin++) state_clear_events(twins[twin]);
        bool goes_on = trial_goes_on(trial, state);
        if (!below(&random, PROBE_ONE_IN) || !goes_on || !trial->move) {
            RandomStream own = random_stream(trial->seed, RANDOM_HOST, trial->move);
            reload(trial, state, &twins[TWIN_RELOADED]);
            probe(trial, state, &own);
        }
        if (!goes_on) break;
        State *original = twins[TWIN_CLONED];
        state_copy(spare, original);
        twins[TWIN_CLONED] = spare;
        spare = original;
        moves[trial->move] = choose_move(trial, state, &random);
        move_twins(trial, state, twins, &moves[trial->move], &random);
    }
    check_unobserved(trial, state, moves);
    check_replay(trial, state);
    for (Twin twin = 0; twin < TWIN_COUNT; twin++) state_free(twins[twin]);
    state_free(spare);
    state_free(state);
}
