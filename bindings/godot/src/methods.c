// SandtableHandle's methods. Each is a call of sandtable.h, with JSON as text.
#include "handle.h"

#ifdef SAND_GODOT_EDITOR
#include <sandtable/lab.h>
#endif

#include <inttypes.h>
#include <stdio.h>

#define METHOD(name)                                                                               \
    static sand_result name(Handle *self, __attribute__((unused)) const MethodArgument *arguments, \
                            __attribute__((unused)) Variant *out)
#define SMALL(index) ((int32_t)arguments[index].integer)

void handle_release(Handle *handle) {
    if (handle->is_borrowed) return;
    switch (handle->holds) {
    case HOLDS_GAME: sand_game_free(handle->object); break;
    case HOLDS_STATE: sand_state_free(handle->object); break;
    case HOLDS_BOT: sand_bot_free(handle->object); break;
    case HOLDS_REPLAY: sand_replay_free(handle->object); break;
    case HOLDS_CAMPAIGN: sand_campaign_free(handle->object); break;
    default: break;
    }
}

// `object` is NULL after a failure. `owner` is the argument that it was made from, or NULL.
static void adopt(Handle *self, char holds, void *object, const MethodArgument *owner) {
    if (!object) return;
    self->holds = holds;
    self->object = object;
    if (owner) {
        godot.variant_new_copy(&self->owner, owner->variant);
        self->game = owner->handle->game;
    }
    if (holds == HOLDS_GAME) self->game = object;
    if (holds == HOLDS_REPLAY) self->game = sand_replay_game(object);
    self->clock.tick_rate = sand_game_tick_rate(self->game);
}

static sand_result give_text(const Handle *self, sand_result result, Variant *out) {
    if (result >= 0) variant_from_text(out, sand_buffer_data(self->output, NULL));
    return result;
}

static sand_result give_bytes(const Handle *self, sand_result result, Variant *out) {
    size_t size;
    const char *bytes = sand_buffer_data(self->output, &size);
    return result < 0 || variant_from_bytes(out, bytes, size) ? result : SAND_ERROR_MEMORY;
}

// ---- Any handle ----

// What the calls since the last of these had to say, as JSON; or nothing.
METHOD(take_problems) {
    variant_from_text(out, sand_buffer_data(self->problems, NULL));
    sand_buffer_free(self->problems);
    self->problems = sand_buffer_new(NULL);
    return SAND_OK;
}

METHOD(result_text) {
    (void)self;
    variant_from_text(out, sand_result_text(SMALL(0)));
    return SAND_OK;
}

// An exported game has only packs, so it needs no reader of YAML or maps.
METHOD(bake) {
#ifdef SAND_GODOT_EDITOR
    sand_project *project;
    sand_result result = sand_project_open(NULL, arguments[0].text, &project, self->problems);
    if (result >= 0) result = sand_project_pack(project, NULL, self->output, NULL);
    sand_project_free(project);
    return give_text(self, result, out);
#else
    (void)self;
    return SAND_ERROR_NOT_FOUND;
#endif
}

// ---- Games ----

METHOD(open_game) {
    sand_game *game = NULL;
    const sand_result result =
        sand_game_new_with(NULL, arguments[0].text, arguments[0].size, arguments[1].text, &game, self->problems);
    adopt(self, HOLDS_GAME, game, NULL);
    return result;
}

METHOD(game_info) {
    return give_text(self, sand_game_info(self->object, self->output), out);
}

// ---- States ----

METHOD(open_state) {
    const sand_game *game = arguments[0].handle->object;
    const sand_options options = {.level = sand_game_word(game, arguments[1].text),
                                  .seed = (uint64_t)arguments[2].integer,
                                  .record = arguments[3].integer != 0};
    if (arguments[1].size && !options.level) return SAND_ERROR_NOT_FOUND;
    sand_state *state = NULL;
    const sand_result result = sand_state_new(game, &options, sizeof options, &state);
    adopt(self, HOLDS_STATE, state, &arguments[0]);
    return result;
}

METHOD(state_copy) {
    return sand_state_copy(self->object, arguments[0].handle->object);
}

METHOD(state_save) {
    return give_bytes(self, sand_state_save(self->object, self->output), out);
}

METHOD(state_load) {
    return sand_state_load(self->object, arguments[0].bytes, arguments[0].size, self->problems);
}

METHOD(state_migrate) {
    return sand_state_migrate(self->object, arguments[0].bytes, arguments[0].size, self->problems);
}

METHOD(state_recording) {
    return give_bytes(self, sand_state_recording(self->object, self->output), out);
}

METHOD(state_hash) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, sand_state_hash(self->object));
    variant_from_text(out, digits);
    return sand_outcome(self->object, 0);
}

// Gives the reason for a refusal, or empty text.
METHOD(state_send) {
    sand_command command;
    sand_result result = sand_command_parse(self->object, SMALL(1), arguments[0].text, arguments[0].size, &command,
                                            sizeof command, self->problems);
    if (result >= 0) result = sand_send(self->object, &command, sizeof command);
    if (result >= 0) variant_from_text(out, sand_game_text(self->game, (sand_word)result));
    return result;
}

METHOD(state_step) {
    return SMALL(0) < 0 ? SAND_ERROR_ARGUMENT : sand_step(self->object, (uint32_t)SMALL(0));
}

METHOD(state_outcome) {
    return sand_outcome(self->object, SMALL(0));
}

METHOD(state_entities) {
    return entity_columns(self->game, self->object, SMALL(0), out);
}

METHOD(state_clear_events) {
    sand_events_clear(self->object);
    return SAND_OK;
}

METHOD(state_get) {
    if (arguments[1].integer < 0 || arguments[1].integer > UINT32_MAX) return SAND_ERROR_NOT_FOUND;
    sand_num value;
    const sand_result result =
        sand_get(self->object, SMALL(2), (sand_id)arguments[1].integer, arguments[0].text, &value);
    if (result >= 0) variant_from_float(out, (double)value / SAND_ONE);
    return result;
}

METHOD(state_query) {
    const sand_result result = sand_query(self->object, SMALL(2), arguments[0].text, arguments[1].text, self->output);
    if (result < 0) { // the output holds problems
        sand_buffer *problems = self->output;
        self->output = self->problems;
        self->problems = problems;
    }
    return give_text(self, result, out);
}

// Takes a frame's microseconds and the speed times SAND_ONE.
METHOD(clock_advance) {
    if (SMALL(0) < 0) return SAND_ERROR_ARGUMENT;
    self->clock.speed = arguments[1].integer;
    self->clock.paused = arguments[1].integer == 0;
    return sand_clock_advance(&self->clock, sizeof self->clock, (uint32_t)SMALL(0));
}

METHOD(clock_fraction) {
    return sand_clock_fraction(&self->clock, sizeof self->clock);
}

// ---- Bots ----

METHOD(open_bot) {
    sand_bot *bot = NULL;
    const sand_result result = sand_bot_new(arguments[0].handle->object, arguments[1].text,
                                            (uint64_t)arguments[2].integer, &bot, self->problems);
    adopt(self, HOLDS_BOT, bot, &arguments[0]);
    return result;
}

// Gives a command, or 0 to wait.
METHOD(bot_choose) {
    sand_command command;
    const sand_result result =
        sand_bot_choose(self->object, arguments[0].handle->object, SMALL(1), &command, sizeof command);
    if (result <= 0) return result;
    return give_text(self, sand_command_write(self->game, &command, sizeof command, self->output), out);
}

// ---- Replays ----

METHOD(open_replay) {
    sand_replay *replay = NULL;
    const sand_result result = sand_replay_new(NULL, arguments[0].bytes, arguments[0].size, &replay, self->problems);
    adopt(self, HOLDS_REPLAY, replay, NULL);
    return result;
}

METHOD(borrow_replay_game) {
    self->is_borrowed = true;
    adopt(self, HOLDS_GAME, (void *)arguments[0].handle->game, &arguments[0]);
    return SAND_OK;
}

METHOD(borrow_replay_state) {
    self->is_borrowed = true;
    adopt(self, HOLDS_VIEW, sand_replay_state(arguments[0].handle->object), &arguments[0]);
    return SAND_OK;
}

METHOD(replay_length) {
    return sand_replay_length(self->object);
}

METHOD(replay_position) {
    return sand_replay_position(self->object);
}

METHOD(replay_seek) {
    return SMALL(0) < 0 ? SAND_ERROR_ARGUMENT : sand_replay_seek(self->object, (uint32_t)SMALL(0), self->problems);
}

METHOD(replay_jump) {
    return SMALL(0) < 0 ? SAND_ERROR_ARGUMENT : sand_replay_jump(self->object, (uint32_t)SMALL(0), self->problems);
}

// ---- Campaigns ----

METHOD(open_campaign) {
    sand_campaign *campaign = NULL;
    const sand_result result = sand_campaign_new(arguments[0].handle->object, &campaign);
    adopt(self, HOLDS_CAMPAIGN, campaign, &arguments[0]);
    return result;
}

METHOD(open_battle) {
    sand_game *game = NULL;
    const sand_result result =
        sand_campaign_battle(arguments[0].handle->object, arguments[1].text, &game, self->problems);
    adopt(self, HOLDS_GAME, game, NULL);
    return result;
}

METHOD(campaign_progress) {
    return give_text(self, sand_campaign_progress(self->object, self->output), out);
}

METHOD(campaign_set_difficulty) {
    return sand_campaign_set_difficulty(self->object, arguments[0].text);
}

METHOD(campaign_buy) {
    return sand_campaign_buy(self->object, arguments[0].text);
}

METHOD(campaign_refund) {
    sand_campaign_refund(self->object);
    return SAND_OK;
}

METHOD(campaign_finish) {
    return sand_campaign_finish(self->object, arguments[0].handle->object);
}

METHOD(campaign_save) {
    return give_bytes(self, sand_campaign_save(self->object, self->output), out);
}

METHOD(campaign_load) {
    return sand_campaign_load(self->object, arguments[0].bytes, arguments[0].size, self->problems);
}

#define ROW(name, signature) \
    { #name, signature, name }

const Method handle_methods[] = {
    ROW(take_problems, "*"),
    ROW(result_text, "*n"),
    ROW(bake, "-s"),
    ROW(open_game, "-ss"),
    ROW(game_info, "G"),
    ROW(open_state, "-Gsii"),
    ROW(state_copy, "SV"),
    ROW(state_save, "V"),
    ROW(state_load, "Sb"),
    ROW(state_migrate, "Sb"),
    ROW(state_recording, "V"),
    ROW(state_hash, "V"),
    ROW(state_send, "Ssn"),
    ROW(state_step, "Sn"),
    ROW(state_outcome, "Vn"),
    ROW(state_entities, "Vn"),
    ROW(state_clear_events, "V"),
    ROW(state_get, "Vsin"),
    ROW(state_query, "Vssn"),
    ROW(clock_advance, "Vni"),
    ROW(clock_fraction, "V"),
    ROW(open_bot, "-Gsi"),
    ROW(bot_choose, "BVn"),
    ROW(open_replay, "-b"),
    ROW(borrow_replay_game, "-R"),
    ROW(borrow_replay_state, "-R"),
    ROW(replay_length, "R"),
    ROW(replay_position, "R"),
    ROW(replay_seek, "Rn"),
    ROW(replay_jump, "Rn"),
    ROW(open_campaign, "-G"),
    ROW(open_battle, "-Cs"),
    ROW(campaign_progress, "C"),
    ROW(campaign_set_difficulty, "Cs"),
    ROW(campaign_buy, "Cs"),
    ROW(campaign_refund, "C"),
    ROW(campaign_finish, "CV"),
    ROW(campaign_save, "C"),
    ROW(campaign_load, "Cb"),
    {NULL, NULL, NULL},
};
