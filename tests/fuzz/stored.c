// Snapshots, recordings and campaign saves. An input is the stored document with `game` naming a known game. Anyone
// can work out a checksum or a fingerprint, so the target does.
#include "author/files.h"
#include "base/hash.h"
#include "engine/campaign/campaign.h"
#include "engine/storage/envelope.h"
#include "engine/storage/recording.h"
#include "engine/storage/snapshot.h"
#include "fuzz/fuzz.h"

enum { LONGEST_REPLAY = 600 };

typedef struct Input {
    Problems problems;
    const Json *root;
    const Game *game;
    RandomStream random;
    Buffer sealed;
} Input;

static const Json *with_text(Arena *arena, const Json *object, const char *key, const char *text) {
    return json_with(arena, object, key, json_new(arena, JSON_STRING, text, NULL));
}

static const Json *unsealed(Problems *problems, const char *text) {
    Arena *arena = &problems->arena;
    const Json *root = json_parse(arena, text, strlen(text), 0, problems);
    return json_without(arena, json_without(arena, root, "checksum"), "fingerprint");
}

static void seed_stored(const char *path, const Buffer *stored) {
    Problems problems = {0};
    Arena *arena = &problems.arena;
    const Json *root = json_without(arena, unsealed(&problems, stored->data), "pack");
    const char *start = json_string(json_get(root, "start"));
    if (start) root = json_with(arena, root, "start", unsealed(&problems, start));
    seed_add_json(with_text(arena, root, "game", path));
    problems_free(&problems);
}

// What a release stored of its game at `path`. It keeps that release's fingerprint and revision.
static void seed_released(const char *path, const char *extension) {
    Buffer name = {0}, text = {0};
    buffer_printf(&name, "%.*s.%s", (int)(strrchr(path, '.') - path), path, extension);
    REQUIRE(!file_read(name.data, STORED_LIMIT, &text));
    Problems problems = {0};
    Arena *arena = &problems.arena;
    const Json *root = json_without(arena, json_parse(arena, text.data, text.size, 0, &problems), "checksum");
    seed_add_json(with_text(arena, json_without(arena, root, "pack"), "game", path));
    problems_free(&problems);
    buffer_free(&text);
    buffer_free(&name);
}

static const char *seal(Input *input, const Json *root) {
    Buffer *out = &input->sealed;
    buffer_clear(out);
    JsonWriter writer = {.out = out};
    json_begin_object(&writer, NULL);
    for (uint32_t i = 0; i < root->count; i++) json_write_value(&writer, root->items[i]->key, root->items[i]);
    if (!json_get(root, "fingerprint")) json_write_hash(&writer, "fingerprint", input->game->fingerprint);
    envelope_seal(out);
    return out->data;
}

static void with_input(const char *bytes, size_t size, void (*use)(Input *input)) {
    Input input = {.random = {hash_bytes(bytes, size)}};
    input.root = json_parse(&input.problems.arena, bytes, size, 0, &input.problems);
    input.game = known_game(json_string(json_get(input.root, "game")));
    if (input.game) use(&input);
    buffer_free(&input.sealed);
    problems_free(&input.problems);
}

static void seed_snapshots_of(const char *path) {
    const Game *game = known_game(path);
    mutator_learn_shape(game->ruleset->state_shape);
    mutator_learn_shape(game->ruleset->entity_shape);
    State *state = state_new(game);
    Buffer text = {0};
    RandomStream random = {1};
    for (uint32_t i = 0; i < 3; i++) {
        state_reset(state, section_at(game->levels, i % game->levels->count), i);
        for (uint32_t moves = 1; moves < 30 && play_on(state, &random, moves); moves *= 3) {
            state_save(state, &text);
            seed_stored(path, &text);
        }
    }
    buffer_free(&text);
    state_free(state);
}

// The kinds of command that are legal now, as a mask. Each phase has its own, and so has a pending choice.
static uint64_t kinds_on_offer(State *state) {
    uint64_t kinds = 0;
    state_legal(state, state->game->ruleset->seat_to_act(state), &state->legal);
    EACH(const Command, command, state->legal) kinds |= UINT64_C(1) << (command->kind - FIRST_COMMAND);
    return kinds;
}

void seed_snapshots_by_choice(const char *path) {
    const Game *game = known_game(path);
    mutator_learn_shape(game->ruleset->state_shape);
    mutator_learn_shape(game->ruleset->entity_shape);
    State *state = state_new(game);
    Buffer text = {0};
    RandomStream random = {1};
    for (uint32_t i = 0; i < 3; i++) {
        uint64_t seen[64];
        uint32_t count = 0;
        state_reset(state, section_at(game->levels, i % game->levels->count), i);
        for (uint32_t moves = 0; moves < 200 && count < COUNT_OF(seen) && play_on(state, &random, 1); moves++) {
            seen[count] = kinds_on_offer(state);
            uint32_t first = 0;
            while (seen[first] != seen[count]) first++;
            if (first < count) continue;
            count++;
            state_save(state, &text);
            seed_stored(path, &text);
        }
    }
    buffer_free(&text);
    state_free(state);
}

static void use_snapshot(Input *input) {
    RandomStream *random = &input->random;
    State *state = state_new(input->game);
    state_log(state, EVERY_EVENT);
    const char *text = seal(input, input->root);
    sand_result result = state_load(state, text, strlen(text), dice(random, 4) == 0, &input->problems);
    require_reported(result, &input->problems);
    if (result >= 0) {
        count_as_accepted();
        if (dice(random, 8) == 0) require_reloads(state);
        look_around(state, random);
        ask_bot(state, random);
        play_on(state, random, 5);
        look_around(state, random);
        state_hash(state);
    }
    state_free(state);
}

static void seed_recordings_of(const char *path) {
    const Game *game = known_game(path);
    State *state = state_new(game);
    Buffer text = {0};
    RandomStream random = {1};
    state_record(state);
    state_reset(state, game_level(game, NULL), 1);
    for (uint32_t i = 0; i < 2; i++) {
        play_on(state, &random, 9);
        state_save_recording(state, "{}", &text);
        seed_stored(path, &text);
        state_record(state); // again, from a snapshot
    }
    buffer_free(&text);
    state_free(state);
}

static void use_recording(Input *input) {
    Problems *problems = &input->problems;
    const Json *root = input->root, *start = json_get(root, "start");
    if (json_is(start, JSON_OBJECT)) root = with_text(&problems->arena, root, "start", seal(input, start));
    if (!json_get(root, "pack")) root = with_text(&problems->arena, root, "pack", input->game->pack);
    const char *text = seal(input, root);
    Replay *replay;
    require_reported(replay_open(capped_options(), text, strlen(text), problems, &replay), problems);
    if (replay) count_as_accepted();
    for (uint32_t i = 0; replay && i < 2; i++) { // on past a wrong hash too, as a host might
        uint32_t end = int_min(replay_length(replay), LONGEST_REPLAY);
        require_reported(replay_seek(replay, i ? dice(&input->random, end + 1) : end, problems), problems);
        look_around(replay_state(replay), &input->random);
    }
    replay_free(replay);
}

static void seed_saves_of(const char *path) {
    const Campaign *campaign = known_game(path)->campaign;
    if (!campaign) return;
    Progress *progress = progress_new(known_game(path));
    Buffer text = {0};
    for (uint32_t i = 0; i < campaign->missions.count; i++) {
        progress->results[i] = (MissionResult){3, true, campaign->difficulty};
        progress->retired_stars = i;
        for (uint32_t k = 0; k < campaign->shop.count; k++) progress_buy(progress, section_at(&campaign->shop, k));
        progress_save(progress, &text);
        seed_stored(path, &text);
    }
    buffer_free(&text);
    progress_free(progress);
}

static void go_shopping(Progress *progress, Input *input) {
    count_as_accepted();
    const Section *shop = &progress->game->campaign->shop;
    Buffer *text = &input->sealed;
    if (shop->count) progress_buy(progress, section_at(shop, dice(&input->random, shop->count)));
    progress_write_view(progress, &(JsonWriter){.out = text}, NULL);
    Game *battle = NULL;
    if (dice(&input->random, 64) == 0) REQUIRE(progress_battle(progress, &input->problems, &battle) == SAND_OK);
    game_free(battle);
    if (dice(&input->random, 4) == 0) progress_refund(progress);
    REQUIRE(progress_save(progress, text) == SAND_OK);
    REQUIRE(progress_load(progress, text->data, text->size, &input->problems) == SAND_OK);
}

static void use_save(Input *input) {
    if (!input->game->campaign) return;
    Progress *progress = progress_new(input->game);
    const char *text = seal(input, input->root);
    sand_result result = progress_load(progress, text, strlen(text), &input->problems);
    require_reported(result, &input->problems);
    if (result >= 0) go_shopping(progress, input);
    progress_free(progress);
}

#define STORED_TARGET(name, extension, use, omits)            \
    static void seed_released_##name(const char *path) {      \
        seed_released(path, extension);                       \
    }                                                         \
    static void seed_##name(void) {                           \
        each_path(GAME_PATHS, seed_##name##_of);              \
        each_path(RELEASED_GAME_PATHS, seed_released_##name); \
    }                                                         \
    static void run_##name(const char *bytes, size_t size) {  \
        with_input(bytes, size, use);                         \
    }                                                         \
    const Target name##_target = {#name, seed_##name, run_##name, true, omits}

STORED_TARGET(snapshots, "snapshot", use_snapshot, true);
STORED_TARGET(recordings, "recording", use_recording, false);
STORED_TARGET(saves, "save", use_save, true);
