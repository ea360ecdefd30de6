// Opens a recording.
#include "engine/storage/replay.h"

#include "engine/play.h"
#include "engine/rulesets.h"
#include "engine/storage/envelope.h"
#include "engine/storage/snapshot.h"
#include "engine/wire.h"
#include "sim/host.h"

static sand_result malformed(Problems *problems, const Json *value, const char *what) {
    problem_error(problems, value, "bad_recording", "this recording is not valid: %s", what);
    return problems->arena.failed ? SAND_ERROR_MEMORY : SAND_ERROR_DATA;
}

// The game is loaded under the revision of the rules that made the recording.
static sand_result read_recorded_game(Replay *replay, const Json *recording, const LoadOptions *given,
                                      Problems *problems) {
    LoadOptions options = {.host = given ? given->host : NULL, .ruleset = given ? given->ruleset : NULL};
    const char *name = json_string(json_get(recording, "ruleset"));
    const Json *text = json_get(recording, "pack");
    if (!name || !json_string(text)) return malformed(problems, recording, "it holds no game");
    const Ruleset *ruleset = options.ruleset ? options.ruleset : ruleset_find(name);
    sand_result result = ruleset ? envelope_revision(recording, ruleset, problems, &options.revision) : SAND_OK;
    if (result >= 0) result = game_load_text(text->text, text->count, &options, problems, &replay->game);
    if (result < 0 || envelope_is_of(recording, replay->game)) return result;
    problem_error(problems, NULL, "wrong_game",
                  "this recording's game does not load as it did when it was recorded; an extension may have changed");
    return SAND_ERROR_WRONG_GAME;
}

// The recording's pack has these applied already, so only their names are kept.
static sand_result read_variants(Replay *replay, const Json *list, Problems *problems) {
    const Field field = {.type = FIELD_LIST, .size = sizeof(Texts), ITEMS(Text, FIELD_TEXT)};
    Loader loader = {.arena = &replay->game->arena, .scratch = &problems->arena, .problems = problems};
    replay->game->applied_variants = (Texts){NULL, 0};
    if (load_field(&loader, &field, list, &replay->game->applied_variants)) return SAND_OK;
    return loader.arena->failed ? SAND_ERROR_MEMORY : malformed(problems, list, "its variants are not a list of ids");
}

static sand_result read_start(Replay *replay, const Json *recording, Problems *problems) {
    const char *level = json_string(json_get(recording, "level"));
    replay->level = level ? game_level(replay->game, level) : NULL;
    uint64_t length;
    if (!replay->level || !json_unsigned(json_get(recording, "seed"), &replay->seed) ||
        !json_unsigned(json_get(recording, "length"), &length) || length > INT32_MAX ||
        !hash_read(json_get(recording, "hash"), &replay->final_hash))
        return malformed(problems, recording, "it needs a level, a seed, a length and a hash");
    replay->length = (int64_t)length;
    const Json *start = json_get(recording, "start");
    if (!json_string(start)) return SAND_OK;
    replay->start = state_new(replay->game);
    if (!replay->start) return SAND_ERROR_MEMORY;
    sand_result result = state_load(replay->start, start->text, start->count, false, problems);
    replay->start_time = replay->start->time;
    return result;
}

static sand_result read_commands(Replay *replay, const Json *list, Problems *problems) {
    bool real_time = replay->game->ruleset->real_time;
    if (!json_is(list, JSON_ARRAY) || (!real_time && list->count != replay->length))
        return malformed(problems, list, "its commands are not all there");
    TimedCommand *commands = arena_new(&replay->arena, list->count, sizeof *commands);
    if (!commands) return SAND_ERROR_MEMORY;
    for (uint32_t i = 0; i < list->count; i++) {
        TimedCommand *entry = &commands[i];
        if (!command_read_stored(replay->game, list->items[i], problems, &entry->command, &entry->tick))
            return malformed(problems, list->items[i], "this is no command");
        entry->tick = real_time ? entry->tick - replay->start_time : i;
        if (entry->tick < (i ? entry[-1].tick : 0) || entry->tick > replay->length)
            return malformed(problems, list->items[i], "its commands are out of order");
    }
    replay->commands.items = commands;
    replay->commands.count = list->count;
    return SAND_OK;
}

static sand_result read_checkpoints(Replay *replay, const Json *list, Problems *problems) {
    if (!json_is(list, JSON_ARRAY)) return malformed(problems, list, "it has no hashes");
    Checkpoint *checkpoints = arena_new(&replay->arena, list->count, sizeof *checkpoints);
    if (!checkpoints) return SAND_ERROR_MEMORY;
    for (uint32_t i = 0; i < list->count; i++) {
        uint64_t position;
        if (!json_unsigned(json_at(list->items[i], 0), &position) || position > (uint64_t)replay->length ||
            (i && (int64_t)position <= checkpoints[i - 1].position) ||
            !hash_read(json_at(list->items[i], 1), &checkpoints[i].hash))
            return malformed(problems, list->items[i], "its hashes are out of order");
        checkpoints[i].position = (int64_t)position;
    }
    replay->checkpoints.items = checkpoints;
    replay->checkpoints.count = list->count;
    return SAND_OK;
}

static sand_result replay_read(Replay *replay, const Json *recording, const LoadOptions *options, Problems *problems) {
    sand_result result = read_recorded_game(replay, recording, options, problems);
    if (result >= 0) result = read_variants(replay, json_get(recording, "variants"), problems);
    if (result >= 0) result = read_start(replay, recording, problems);
    if (result >= 0) result = read_commands(replay, json_get(recording, "commands"), problems);
    if (result >= 0) result = read_checkpoints(replay, json_get(recording, "hashes"), problems);
    if (result < 0) return result;
    replay->state = state_new(replay->game);
    if (!replay->state || replay->arena.failed) return SAND_ERROR_MEMORY;
    state_log(replay->state, EVERY_EVENT);
    return replay_begin(replay);
}

sand_result replay_open(const LoadOptions *options, const char *bytes, size_t size, Problems *problems, Replay **out) {
    *out = NULL;
    const Json *recording;
    sand_result result = envelope_open("recording", bytes, size, problems, &recording);
    if (result < 0) return result;
    const sand_allocator *allocator = host_allocator(options ? options->host : NULL);
    Replay *replay = memory_new(allocator, 1, sizeof *replay);
    if (!replay) return SAND_ERROR_MEMORY;
    replay->arena.allocator = allocator;
    result = envelope_explain(recording, replay_read(replay, recording, options, problems), problems);
    if (result < 0) {
        replay_free(replay);
    } else {
        *out = replay;
    }
    return result;
}

void replay_free(Replay *replay) {
    if (!replay) return;
    const sand_allocator *allocator = replay->arena.allocator;
    state_free(replay->state);
    state_free(replay->start);
    for (uint32_t i = 0; i < BOOKMARK_LIMIT; i++) state_free(replay->bookmarks[i].state);
    game_free(replay->game);
    arena_free(&replay->arena);
    memory_free(allocator, replay);
}
