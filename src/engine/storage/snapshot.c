// States as text. A snapshot is read into a state of its own, which is copied over the caller's only once it is sound.
#include "engine/storage/snapshot.h"

#include "base/codec.h"
#include "blocks/registry.h"
#include "engine/packs/load.h"
#include "engine/play.h"
#include "engine/storage/envelope.h"
#include "engine/wire.h"
#include "sim/loadout.h"

static const Field common_fields[] = {
    {"level", FIELD_REF, AT(State, level), .section = "levels", .flags = FIELD_REQUIRED},
    {"seed", FIELD_UNSIGNED, AT(State, seed)},
    {"time", FIELD_INT, AT(State, time), .max = INT32_MAX},
    {"outcome", FIELD_CHOICE, AT(State, outcome), .choices = outcome_names},
    {"last_id", FIELD_UNSIGNED, AT(State, last_id), .max = ID_LIMIT},
    {"seats_out", FIELD_UNSIGNED, AT(State, seats.out)},
};

static const Shape common_shape = {"state", SHAPE_OF(State, common_fields)};

void state_write_stored(State *state, JsonWriter *writer) {
    const Game *game = state->game;
    if (game->ruleset->settle) game->ruleset->settle(state);
    write_members(writer, &game->words, &common_shape, state);
    if (state->outcome != SAND_PLAYING) state_write_results(state, writer);
    json_begin_array(writer, "queued");
    EACH(const Command, command, state->queued) command_write(game, command, writer, NULL);
    json_end_array(writer);
    write_struct(writer, "state", &game->words, game->ruleset->state_shape, state);
    json_begin_array(writer, "entities");
    for (uint32_t i = 0; i < state->entities.count; i++)
        write_struct(writer, NULL, &game->words, game->ruleset->entity_shape, registry_at(&state->entities, i));
    json_end_array(writer);
    if (!state->battle || !state->battle->level) return;
    json_begin_object(writer, "battle");
    state_write_stored(state->battle, writer);
    json_end_object(writer);
}

sand_result state_save(State *state, Buffer *out) {
    if (state->error) return state->error;
    JsonWriter writer = envelope_begin(out, "snapshot", state->game);
    state_write_stored(state, &writer);
    return envelope_end(&writer);
}

static bool read_common(Loader *loader, const Json *snapshot, State *state) {
    bool ok = true;
    for (uint32_t i = 0; i < common_shape.count; i++) {
        const Field *field = &common_fields[i];
        ok &= load_field(loader, field, json_get(snapshot, field->name), (char *)state + field->offset);
    }
    return ok && (state->level || problem_error(loader->problems, snapshot, "missing_field", "it names no level"));
}

// A decided game with no `results` has those that follow from seat 0's outcome.
static bool read_seats(Loader *loader, const Json *snapshot, State *state) {
    static const Field result_field = {.type = FIELD_CHOICE, .size = sizeof(uint8_t), .choices = outcome_names};
    Seats *seats = &state->seats;
    const uint8_t out = seats->out;
    state_seat(state);
    seats->out = out;
    if (out & ~seats_all(seats) || !seats_in_play(seats))
        return problem_error(loader->problems, snapshot, "bad_state", "the seats that are out do not fit the level");
    if (state->outcome == SAND_PLAYING) return true;
    seats_derive_results(seats, state->outcome);
    const Json *results = json_get(snapshot, "results");
    bool sound = true;
    for (int32_t seat = 0; results && seat < seats->count; seat++)
        sound &= load_field(loader, &result_field, json_at(results, (uint32_t)seat), &seats->results[seat]) &&
                 seats->results[seat] != SAND_PLAYING;
    return (sound && seats->results[0] == state->outcome) ||
           problem_error(loader->problems, snapshot, "bad_state", "a decided game has a result for each seat");
}

static bool read_queued(Loader *loader, const Json *queued, State *state) {
    if (queued->count && !state->game->ruleset->real_time)
        return problem_error(loader->problems, queued, "bad_state", "a game of turns queues no commands");
    for (uint32_t i = 0; i < queued->count; i++) {
        Command *command = STATE_PUSH(state, state->queued);
        if (!command || !command_read_stored(state->game, queued->items[i], loader->problems, command, NULL))
            return false;
    }
    return true;
}

static bool register_entities(Loader *loader, const Json *where, const Array *entities, State *state) {
    sand_result result = sand_registry_reserve(&state->entities, entities->count);
    if (result < 0) state_fail(state, result);
    Id last = 0;
    for (uint32_t i = 0; i < entities->count && !state->error; i++) {
        const Id *entity = (const void *)((const char *)entities->items + (size_t)state->entities.item_size * i);
        if (*entity <= last || *entity > state->last_id)
            return problem_error(loader->problems, where, "bad_state", "ids must rise, from 1 up to last_id");
        last = *entity;
        sand_registry_add(&state->entities, entity);
    }
    return !state->error;
}

static bool read_entities(Loader *loader, const Json *value, State *state) {
    const Shape *shape = state->game->ruleset->entity_shape;
    if (!value->count) return true;
    if (!shape) return problem_error(loader->problems, value, "bad_state", "this ruleset stores no entities here");
    Array entities = {NULL};
    const Field item = {.type = FIELD_STRUCT, .size = (uint32_t)shape->size, .shape = shape};
    bool ok = load_array(loader, &item, value, &entities) && register_entities(loader, value, &entities, state);
    array_free(loader->allocator, &entities);
    return ok;
}

// `run` is NULL, or the run whose battle this is. A run is checked once its battle has a level, and before that battle
// is given its loadout.
static bool read_state(const Json *snapshot, const Game *stored_game, bool migrate, Problems *problems, State *state,
                       State *run) {
    const Game *game = state->game;
    const Ruleset *ruleset = game->ruleset;
    Scope game_scope = {ruleset->game_shape, game, NULL};
    Loader loader = {.arena = &problems->arena,
                     .scratch = &problems->arena,
                     .words = (Words *)&game->words,
                     .frozen = true,
                     .problems = problems,
                     .root = snapshot,
                     .tick_rate = game->tick_rate,
                     .revision = game->revision,
                     .context = (Game *)game,
                     .scope = &game_scope,
                     .allocator = &game->allocator,
                     .stored_game = stored_game,
                     .lenient = migrate};
    const Json *queued = json_get(snapshot, "queued"), *entities = json_get(snapshot, "entities");
    if (!json_is(queued, JSON_ARRAY) || !json_is(entities, JSON_ARRAY))
        return problem_error(problems, snapshot, "missing_field", "it lacks the lists `queued` and `entities`");
    if (!read_common(&loader, snapshot, state) || !read_seats(&loader, snapshot, state)) return false;
    if (run && !run->game->ruleset->restore(run, problems)) return false;
    if (run) state_outfit_battle(run);
    Scope level_scope = {shape_field(ruleset->game_shape, "levels")->shape, state->level, &game_scope};
    loader.scope = &level_scope;
    if (!read_queued(&loader, queued, state) ||
        !load_struct(&loader, ruleset->state_shape, json_get(snapshot, "state"), state) ||
        !read_entities(&loader, entities, state) || problems->arena.failed)
        return false;
    const Json *battle = state->battle ? json_get(snapshot, "battle") : NULL;
    if (!battle) return ruleset->restore(state, problems);
    state->battle->plain = state->plain;
    const bool sound = read_state(battle, stored_game->battles, migrate, problems, state->battle, state);
    if (state->battle->error) state_fail(state, state->battle->error);
    return sound;
}

// A fingerprint or an ability's hash depends on the revision of the rules. To read those of another revision, the
// game is loaded once more under it. `out` stays NULL where the game itself serves.
static sand_result load_stored_game(const Json *snapshot, const Game *game, bool migrate, Problems *problems,
                                    Game **out) {
    const char *ruleset = json_string(json_get(snapshot, "ruleset"));
    if (!ruleset || strcmp(ruleset, game->ruleset->name) != 0) {
        problem_error(problems, NULL, "wrong_game", "this snapshot is not of a %s game", game->ruleset->name);
        return SAND_ERROR_WRONG_GAME;
    }
    LoadOptions options = {.host = game->host, .ruleset = base_ruleset(game->ruleset)};
    Problems ignored = {.arena.allocator = &game->allocator};
    sand_result result = envelope_revision(snapshot, game->ruleset, migrate ? &ignored : problems, &options.revision);
    if (result >= 0 && options.revision != game->revision)
        result = game_load_text(game->pack, game->pack_size, &options, &ignored, out);
    problems_free(&ignored);
    return migrate && result != SAND_ERROR_MEMORY ? SAND_OK : result;
}

static sand_result check_content(const Json *snapshot, const Game *stored_game, Problems *problems) {
    if (envelope_is_of(snapshot, stored_game)) return SAND_OK;
    problem_error(problems, NULL, "wrong_game",
                  "this snapshot is of another game, or of this one before an edit; it can be migrated on request");
    return SAND_ERROR_WRONG_GAME;
}

static sand_result read_into(State *state, const Json *snapshot, const Game *stored_game, bool migrate,
                             Problems *problems) {
    State *loaded = state_new(state->game);
    if (!loaded) return SAND_ERROR_MEMORY;
    loaded->plain = state->plain;
    bool ok = read_state(snapshot, stored_game, migrate, problems, loaded, NULL);
    sand_result result = problems->arena.failed ? SAND_ERROR_MEMORY : loaded->error;
    if (result >= 0) result = ok ? state_copy(state, loaded) : SAND_ERROR_DATA;
    state_free(loaded);
    return envelope_explain(snapshot, result, problems);
}

sand_result state_load(State *state, const char *bytes, size_t size, bool migrate, Problems *problems) {
    const Json *snapshot;
    Game *reloaded = NULL;
    sand_result result = envelope_open("snapshot", bytes, size, problems, &snapshot);
    if (result >= 0) result = load_stored_game(snapshot, state->game, migrate, problems, &reloaded);
    const Game *stored_game = reloaded ? reloaded : state->game;
    if (result >= 0 && !migrate) result = check_content(snapshot, stored_game, problems);
    if (result >= 0) result = read_into(state, snapshot, stored_game, migrate, problems);
    game_free(reloaded);
    return result;
}
