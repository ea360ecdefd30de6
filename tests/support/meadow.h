// A small tower defence with a campaign, for tests that use the public API as a host does.
#ifndef SAND_TESTS_MEADOW_H
#define SAND_TESTS_MEADOW_H
#include "support/games.h"
#include "support/test.h"
#include "support/toy.h"

const char *meadow_pack(void);
sand_game *meadow_game(const sand_host *host, const char *changes); // changes as for sand_game_new_with, or NULL
sand_state *meadow_state(const sand_game *game, const char *level); // seed 1, recording

// JSON may be written with single quotes in these.
const char *quoted(const char *json); // lasts until the next call
sand_command command_of(sand_state *state, const char *json);
sand_result send_json(sand_state *state, const char *json);

int64_t whole_of(sand_state *state, sand_id entity, const char *field);
const char *text_of(const sand_buffer *buffer);

// Replaces the first `from` in a snapshot, recording or save, and mends the checksum.
void forge(sand_buffer *stored, const char *from, const char *to);

#endif
