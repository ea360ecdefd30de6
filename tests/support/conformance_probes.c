// What is asked of one position: commands, previews, views and damaged snapshots.
#include "engine/storage/envelope.h"
#include "engine/storage/snapshot.h"
#include "engine/wire.h"
#include "sim/knowledge.h"
#include "support/conformance.h"
#include "support/test.h"

enum { LEGAL_SENT = 3, GARBAGE_SENT = 6, MANGLINGS = 3, MOVES_AFTER_MANGLING = 8 };

int32_t random_seat(State *state, RandomStream *random) {
    const Ruleset *ruleset = state->game->ruleset;
    return ruleset->real_time ? (int32_t)below(random, ruleset->seat_count(state)) : ruleset->seat_to_act(state);
}

static int64_t odd_number(RandomStream *random) {
    static const int64_t numbers[] = {-1,       63,        64,        255,        65536,     999999,
                                      ID_LIMIT, INT32_MAX, INT32_MIN, UINT32_MAX, 1000000000};
    return below(random, 2) ? below(random, 24) : numbers[below(random, COUNT_OF(numbers))];
}

static Word any_word(const State *state, RandomStream *random) {
    uint32_t content = state->game->words.entries.count - FIRST_CONTENT_WORD;
    return below(random, 4) ? FIRST_CONTENT_WORD + below(random, content) : (Word)odd_number(random);
}

static void spoil(const State *state, Command *command, RandomStream *random) {
    Id id = below(random, 2) ? 1 + below(random, state->last_id + 1) : (Id)odd_number(random);
    switch (below(random, 12)) {
    case 0: command->kind = FIRST_COMMAND + below(random, state->game->ruleset->commands.count); break;
    case 1: command->name = any_word(state, random); break;
    case 2: command->flags = below(random, 128); break;
    case 3: command->seat = (int32_t)odd_number(random), command->flags |= SAND_HAS_SEAT; break;
    case 4: command->index = (int32_t)odd_number(random); break;
    case 5: command->entity = id; break;
    case 6: command->target = id; break;
    case 7: command->entity = 0, command->entity_name = any_word(state, random); break;
    case 8: command->target = 0, command->target_name = any_word(state, random); break;
    case 9: *(below(random, 2) ? &command->column : &command->row) = (int32_t)odd_number(random); break;
    case 10: command->x = NUM(odd_number(random)); break;
    default: command->y = below(random, 2) ? INT64_MIN : NUM(odd_number(random)); break;
    }
}

Command random_garbage(State *state, RandomStream *random) {
    Command command = {.kind = FIRST_COMMAND + below(random, state->game->ruleset->commands.count),
                       .flags = SAND_HAS_INDEX | SAND_HAS_POINT | SAND_HAS_CELL};
    bool near_miss = below(random, 3) && state_legal(state, random_seat(state, random), &state->legal) > 0;
    if (near_miss) command = state->legal.items[below(random, state->legal.count)];
    for (uint32_t count = 1 + below(random, near_miss ? 2 : 10); count; count--) spoil(state, &command, random);
    return command_normalize(state->game, &command);
}

static void fail_on_command(const Trial *trial, const char *what, const Command *command) {
    Buffer text = {0};
    command_write(trial->game, command, &(JsonWriter){.out = &text}, NULL);
    trial_fail(trial, what, buffer_text(&text));
}

static void require_json(const Trial *trial, Buffer *text, const char *what) {
    Problems problems = {0};
    if (!json_parse(&problems.arena, buffer_text(text), text->size, 0, &problems))
        trial_fail(trial, what, problems.list.items[0].message);
    problems_free(&problems);
    buffer_free(text);
}

static Word refusal_in_events(const State *state) {
    uint32_t count;
    const Event *events = state_events(state, &count);
    for (uint32_t i = 0; i < count; i++)
        if (events[i].kind == EVENT_REJECTED) return events[i].reason;
    return 0;
}

static void try_command(const Trial *trial, State *state, const Command *command) {
    Buffer detail = {0};
    Word preview = state_write_preview(state, command, &(JsonWriter){.out = &detail});
    require_json(trial, &detail, "a preview is not valid JSON");
    if (preview != state_check(state, command, NULL))
        fail_on_command(trial, "a preview depends on its detail", command);
    if (preview && !ruleset_reason(state->game->ruleset, preview)) fail_on_command(trial, "that is no reason", command);
    State *sent = trial_copy(trial, state), *spared = trial_copy(trial, state);
    REQUIRE(trial, state_send(sent, command) >= 0 && state_step(sent, 1) >= 0, "a command failed");
    if (refusal_in_events(sent) != preview) fail_on_command(trial, "a preview differs from its command", command);
    if (preview) {
        state_step(spared, 1);
        require_same(trial, sent, spared, "a refused command changed something");
    }
    state_free(sent);
    state_free(spared);
}

static void check_listed(const Trial *trial, State *state, int32_t seat, const Command *command) {
    if (state_check(state, command, NULL)) fail_on_command(trial, "a listed command would be refused", command);
    if (ruleset_command(state->game->ruleset, command->kind)->host_only)
        fail_on_command(trial, "a command for the host alone is listed", command);
    bool has_seat = command->flags & SAND_HAS_SEAT;
    if (has_seat && command->seat != seat) fail_on_command(trial, "another seat's command is listed", command);
}

static void check_round_trip(const Trial *trial, State *state, const Command *command) {
    Buffer text = {0};
    Problems problems = {0};
    Command read;
    command_write(state->game, command, &(JsonWriter){.out = &text}, NULL);
    const Json *value = json_parse(&problems.arena, text.data, text.size, 0, &problems);
    if (!command_read(state->game, value, &problems, &read, NULL) || state_check(state, &read, NULL))
        fail_on_command(trial, "a listed command does not survive being written as JSON", command);
    State *direct = trial_copy(trial, state), *written = trial_copy(trial, state);
    state_apply(direct, command);
    state_apply(written, &read);
    require_same(trial, direct, written, "a listed command does something else once written as JSON");
    state_free(direct);
    state_free(written);
    problems_free(&problems);
    buffer_free(&text);
}

void probe_commands(Trial *trial, State *original, RandomStream *random) {
    State *state = trial_copy(trial, original);
    // A preview does not see the commands that are queued before it.
    if (state->queued.count) state_step(state, 1);
    Commands legal = {0};
    int32_t seat = random_seat(state, random);
    state_legal(state, seat, &legal);
    EACH(const Command, command, legal) check_listed(trial, state, seat, command);
    for (uint32_t i = 0; legal.count && i < LEGAL_SENT; i++) {
        const Command *command = &legal.items[below(random, legal.count)];
        try_command(trial, state, command);
        check_round_trip(trial, state, command);
    }
    for (uint32_t i = 0; i < GARBAGE_SENT; i++) {
        Command garbage = random_garbage(state, random);
        state_check(original, &garbage, NULL);
        try_command(trial, state, &garbage);
    }
    array_free(&state->game->allocator, &legal.raw);
    state_free(state);
}

static void look_at(const Trial *trial, State *state, int32_t viewer, RandomStream *random) {
    const Query *query;
    for (uint32_t i = 0; (query = ruleset_query(state->game->ruleset, i)); i++) {
        bool constant = !strcmp(query->topic, "pack") || !strcmp(query->topic, "game");
        Buffer text = {0};
        if ((!constant || !trial->move) &&
            state_query(state, viewer, query->topic, NULL, &(JsonWriter){.out = &text}) >= 0)
            require_json(trial, &text, query->topic);
        buffer_free(&text);
    }
    REQUIRE(trial, sand_entities(state, viewer, NULL, 0, 0) >= 0, "listing the entities failed");
    for (uint32_t i = 1; i < state->views.count; i++)
        REQUIRE(trial, state->views.items[i - 1].id < state->views.items[i].id, "entities are not in id order");
    Num value;
    sand_get(state, viewer, (Id)odd_number(random), "health", &value);
}

static void check_resample(const Trial *trial, State *state, int32_t seat, RandomStream *random) {
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    if (!knowledge || !knowledge->resample || state->outcome != SAND_PLAYING) return;
    State *guess = trial_copy(trial, state);
    knowledge->resample(guess, seat, random_next(random));
    Buffer real = {0}, guessed = {0};
    state_write_view(state, seat, &(JsonWriter){.out = &real}, NULL);
    state_write_view(guess, seat, &(JsonWriter){.out = &guessed}, NULL);
    REQUIRE(trial, strcmp(real.data, guessed.data) == 0, "resampling what a seat cannot know changes its view");
    buffer_free(&real);
    buffer_free(&guessed);
    state_free(guess);
}

void probe_views(Trial *trial, State *state, RandomStream *random) {
    int32_t seat = random_seat(state, random);
    look_at(trial, state, below(random, 2) ? SAND_ALL_SEEING : seat, random);
    if (!below(random, 8)) look_at(trial, state, (int32_t)int_clamp(odd_number(random), 0, INT32_MAX), random);
    if (seat >= 0) check_resample(trial, state, seat, random);
}

// A walk down from `value` that usually ends on a leaf, and gives rare lists as much chance as long ones.
static const Json *pick_value(const Json *value, RandomStream *random) {
    while (value->type >= JSON_ARRAY && value->count) {
        value = value->items[below(random, value->count)];
        if (!below(random, 8)) break;
    }
    return value;
}

static void write_spoilt(JsonWriter *writer, const Json *value, const State *state, RandomStream *random) {
    const char *word = words_text(&state->game->words, any_word(state, random));
    uint32_t way = below(random, 4);
    if (!way) return;
    if (value->type == JSON_NUMBER) {
        json_write_int(writer, value->key, odd_number(random));
    } else if (value->type == JSON_STRING) {
        // Often what another item holds in the same field.
        const Json *cousins = value->parent->parent;
        const Json *cousin =
            json_get(json_at(cousins, below(random, cousins ? cousins->count : 0)), value->key ? value->key : "");
        json_write_string(writer, value->key, way > 1 && json_string(cousin) ? cousin->text : word);
    } else if (value->type == JSON_OBJECT && !value->key) {
        json_write_value(writer, NULL, value);
        json_write_value(writer, NULL, value);
    } else {
        json_write_bool(writer, value->key, value->type == JSON_FALSE);
    }
}

static void write_items(JsonWriter *writer, const Json *container, const Json *victim, const State *state,
                        RandomStream *random) {
    for (uint32_t i = 0; i < container->count; i++) {
        const Json *item = container->items[i];
        if (item == victim) {
            write_spoilt(writer, item, state, random);
        } else if (item->type >= JSON_ARRAY) {
            (item->type == JSON_ARRAY ? json_begin_array : json_begin_object)(writer, item->key);
            write_items(writer, item, victim, state, random);
            (item->type == JSON_ARRAY ? json_end_array : json_end_object)(writer);
        } else if (container->parent || strcmp(item->key, "checksum") != 0) {
            json_write_value(writer, item->key, item);
        }
    }
}

static void play_on(const Trial *trial, State *state, RandomStream *random) {
    for (uint32_t i = 0; i < MOVES_AFTER_MANGLING && !state->error; i++) {
        if (state_legal(state, random_seat(state, random), &state->legal) > 0)
            state_send(state, &state->legal.items[below(random, state->legal.count)]);
        state_step(state, 1 + below(random, 15));
    }
    if (state->error) return;
    look_at(trial, state, SAND_ALL_SEEING, random);
    Buffer saved = {0};
    state_save(state, &saved);
    buffer_free(&saved);
}

static void load_mangled(const Trial *trial, State *original, const Buffer *text, RandomStream *random) {
    Problems problems = {0};
    State *state = trial_copy(trial, original);
    if (state_load(state, text->data, text->size, below(random, 2), &problems) >= 0) {
        play_on(trial, state, random);
    } else {
        REQUIRE(trial, problems.errors, "a snapshot was refused with no problem to say why");
        require_same(trial, original, state, "a failed load changed the state");
    }
    state_free(state);
    problems_free(&problems);
}

void probe_mangled_snapshots(Trial *trial, State *state, RandomStream *random) {
    static const char *const parts[] = {"state", "state", "state", "entities", "entities", "time", "last_id", "level"};
    Buffer text = {0};
    Problems problems = {0};
    state_save(state, &text);
    const Json *snapshot = json_parse(&problems.arena, text.data, text.size, 0, &problems);
    for (uint32_t i = 0; i < MANGLINGS; i++) {
        const Json *part = json_get(snapshot, parts[below(random, COUNT_OF(parts))]);
        if (!part || !part->count) part = json_get(snapshot, "state");
        buffer_clear(&text);
        JsonWriter writer = {.out = &text};
        json_begin_object(&writer, NULL);
        write_items(&writer, snapshot, pick_value(part, random), state, random);
        envelope_seal(&text);
        load_mangled(trial, state, &text, random);
    }
    problems_free(&problems);
    buffer_free(&text);
}

void conformance_mangle_pack(Trial *trial) {
    const Game *original = trial->game;
    RandomStream random = random_stream(trial->seed, RANDOM_HOST, original->fingerprint);
    Buffer text = {0};
    Problems problems = {0};
    const Json *pack = json_parse(&problems.arena, original->pack, original->pack_size, 0, &problems);
    const Json *victim = pick_value(pack, &random);
    // Most of a game is in its largest sections.
    if (below(&random, 4)) victim = pick_value(json_get(pack, below(&random, 2) ? "levels" : "templates"), &random);
    JsonWriter writer = {.out = &text};
    json_begin_object(&writer, NULL);
    write_items(&writer, pack, victim, &(State){.game = original}, &random);
    json_end_object(&writer);
    Game *game;
    if (game_load_text(text.data, text.size, &(LoadOptions){.host = original->host}, &problems, &game) >= 0) {
        State *state = state_new(game);
        const Definition *level = section_at(game->levels, below(&random, game->levels->count));
        if (state_reset(state, level, trial->seed) >= 0) play_on(trial, state, &random);
        state_free(state);
        game_free(game);
    } else {
        REQUIRE(trial, problems.errors, "a spoilt pack was refused with no problem to say why");
    }
    problems_free(&problems);
    buffer_free(&text);
}
