// Commands, events and states as the JSON that scripts, tools and views use.
#ifndef SAND_ENGINE_WIRE_H
#define SAND_ENGINE_WIRE_H
#include "sim/state.h"

// Reads {do: build, slot: 0, template: archer}. `tick` gets its `tick` or 0; if NULL, that key is refused. A name that
// the game lacks is a warning, and the rules refuse the command. False after an error.
bool command_read(const Game *game, const Json *value, Problems *problems, Command *out, int64_t *tick);
// The same for a command that was stored, which may lack arguments just as a host's struct may.
bool command_read_stored(const Game *game, const Json *value, Problems *problems, Command *out, int64_t *tick);
// Keeps only the arguments that its kind takes, so that writing and reading give it back. The kind must be valid.
Command command_normalize(const Game *game, const Command *command);
// Makes it the sender's command. False if it is for another seat, or only for the host, who is SAND_ALL_SEEING.
bool command_claim(const Game *game, int32_t sender, Command *command);
bool command_read_from(const Game *game, int32_t sender, const Json *value, Problems *problems, Command *out); // both
void command_write_members(const Game *game, const Command *command, JsonWriter *writer); // into an open object
void command_write(const Game *game, const Command *command, JsonWriter *writer, const char *key);

// Hides what the viewer may not know. False if it may not know of the event at all.
bool event_censor(const State *state, int32_t viewer, Event *event);
void event_write(const Game *game, const Event *event, JsonWriter *writer, const char *key);

void state_write_events(const State *state, int32_t viewer, JsonWriter *writer, const char *key); // those logged
void state_write_results(const State *state, JsonWriter *writer); // `results`: the outcome for each seat
// {outcome, results, teams, hash, seed, level, tick or turn, entities...}. A seat gets no hash and no seed.
void state_write_view(State *state, int32_t viewer, JsonWriter *writer, const char *key);

Word state_write_preview(State *state, const Command *command, JsonWriter *writer); // returns the reason, or 0
void game_write_view(const Game *game, JsonWriter *writer, const char *key);
void definition_write_members(const Definition *definition, JsonWriter *writer); // id, name, view and data

const Query *ruleset_query(const Ruleset *ruleset, uint32_t index); // the common ones, then its own; NULL past the end
// SAND_ERROR_NOT_FOUND for an unknown topic, or SAND_ERROR_ARGUMENT for what it does not take; each with problems.
sand_result query_check(const Game *game, int32_t viewer, const char *topic, const Json *arguments, Problems *problems);
// Writes the answer on a common topic or one of the ruleset's. `arguments` is an object or NULL.
sand_result state_query(State *state, int32_t viewer, const char *topic, const Json *arguments, JsonWriter *writer);

#endif
