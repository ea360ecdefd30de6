// A whole ruleset: two seats take sticks from a pile in turn, and whoever takes the last one wins.
// docs/extending.md goes through it.
#include "sim/knowledge.h"
#include "sim/state.h"

#include <string.h>

enum { STICK_LIMIT = 1000 };

// Content.

typedef struct NimLevel {
    Definition definition;
    int32_t sticks, most;
} NimLevel;

typedef struct NimGame {
    Game base;
    Section levels;
} NimGame;

static const Field level_fields[] = {
    {"sticks", FIELD_INT, AT(NimLevel, sticks), "How many the pile starts with.", FIELD_REQUIRED, .min = 1,
     .max = STICK_LIMIT},
    {"most", FIELD_INT, AT(NimLevel, most), "The most that a seat may take.", .initial = 3, .min = 1,
     .max = STICK_LIMIT},
};

static const Shape level_shape = {"level", "One pile.", SHAPE_OF(NimLevel, level_fields)};

static const Field game_fields[] = {
    {"levels", FIELD_MAP, AT(NimGame, levels), "Levels by id.", FIELD_REQUIRED, .shape = &level_shape},
};

static const Shape game_shape = {"nim", "A game of taking sticks.", SHAPE_OF(NimGame, game_fields)};

static void bake(Game *game, Loader *loader) {
    for (uint32_t index = 0; index < game->levels->count; index++) {
        const NimLevel *level = section_at(game->levels, index);
        if (level->sticks <= level->most)
            problem_warning(loader->problems, level->definition.source, "trivial", "the first move can take them all");
    }
}

// State.

typedef struct Nim {
    State base;
    int32_t sticks, seat;
} Nim;

static const Field state_fields[] = {
    {"sticks", FIELD_INT, AT(Nim, sticks), .max = STICK_LIMIT},
    {"seat", FIELD_INT, AT(Nim, seat), .max = 1},
};

static const Shape state_shape = {"nim_state", SHAPE_OF(Nim, state_fields)};

static void start(State *state) {
    state->time = 1;
    ((Nim *)state)->sticks = ((const NimLevel *)state->level)->sticks;
}

static bool restore(State *state, Problems *problems) {
    if (((Nim *)state)->sticks || state->outcome != SAND_PLAYING) return true;
    return problem_error(problems, NULL, "bad_state", "the pile is empty, and nobody has won");
}

static int32_t seat_count(const State *state) {
    (void)state;
    return 2;
}

static int32_t seat_to_act(const State *state) {
    return ((const Nim *)state)->seat;
}

// Commands and events.

enum { NIM_TAKE = FIRST_COMMAND };
enum { NIM_TAKEN = FIRST_RULESET_EVENT };
enum { NIM_BAD_COUNT = FIRST_RULESET_REASON };

static Word check_take(State *state, const Command *command, JsonWriter *detail) {
    const Nim *nim = (Nim *)state;
    if (command->seat != nim->seat) return REASON_NOT_YOUR_TURN;
    const int64_t most = int_min(((const NimLevel *)state->level)->most, nim->sticks);
    if (command->index < 1 || command->index > most) return NIM_BAD_COUNT;
    if (detail) json_write_int(detail, "left", nim->sticks - command->index);
    return 0;
}

static void commit_take(State *state, const Command *command) {
    Nim *nim = (Nim *)state;
    nim->sticks -= command->index;
    state_emit(state, (Event){.kind = NIM_TAKEN,
                              .flags = SAND_HAS_SEAT | SAND_HAS_VALUE,
                              .seat = nim->seat,
                              .value = NUM(command->index)});
    if (!nim->sticks) {
        state_finish(state, seat_bit(nim->seat), 0);
        return;
    }
    nim->seat = seat_after(nim->seat, seats_in_play(&state->seats));
    state->time++;
}

static void list_legal(State *state, int32_t seat, Commands *out) {
    for (int32_t count = 1; count <= ((Nim *)state)->sticks; count++)
        state_offer(state, out,
                    (Command){.kind = NIM_TAKE, .flags = SAND_HAS_SEAT | SAND_HAS_INDEX, .seat = seat, .index = count});
}

static const CommandKind commands[] = {
    {"take", "Takes sticks from the pile.", {{"count", ARGUMENT_INDEX, true}}, check_take, commit_take},
};
static const EventKind events[] = {{"taken", "A seat has taken `value` sticks."}};
static const char *const reasons[] = {"bad_count"};

// Views and bots.

static void describe(State *state, int32_t viewer, JsonWriter *writer) {
    (void)viewer;
    json_write_int(writer, "seat", ((Nim *)state)->seat);
    json_write_int(writer, "sticks", ((Nim *)state)->sticks);
    json_begin_array(writer, "entities");
    json_end_array(writer);
}

static void list_entities(State *state, int32_t viewer, EntityViews *out) {
    (void)state, (void)viewer, (void)out; // sticks have no ids
}

static bool get(State *state, int32_t viewer, Id entity, const char *name, Num *out) {
    (void)viewer;
    if (entity || strcmp(name, "sticks") != 0) return false;
    *out = NUM(((Nim *)state)->sticks);
    return true;
}

// Whoever faces a multiple of one more than the largest take can be left facing another, down to 0.
static Num evaluate(State *state, int32_t seat) {
    const Nim *nim = (Nim *)state;
    const bool mover_loses = nim->sticks % (((const NimLevel *)state->level)->most + 1) == 0;
    return mover_loses == (nim->seat == seat) ? -NUM_ONE : NUM_ONE;
}

static const Knowledge nim_knowledge = {.evaluate = evaluate};

const Ruleset nim_ruleset = {
    .name = "nim",
    .revision = 1,
    .game_shape = &game_shape,
    .bake = bake,
    .events = LIST_OF(events),
    .commands = LIST_OF(commands),
    .reasons = LIST_OF(reasons),
    .state_shape = &state_shape,
    .start = start,
    .restore = restore,
    .seat_count = seat_count,
    .seat_to_act = seat_to_act,
    .list_legal = list_legal,
    .describe = describe,
    .list_entities = list_entities,
    .get = get,
    .knowledge = &nim_knowledge,
};
