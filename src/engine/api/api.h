// What the public calls share: structs of the caller's size, and problems as JSON.
#ifndef SAND_ENGINE_API_API_H
#define SAND_ENGINE_API_API_H
#include "sim/state.h"

// Reads the caller's struct into ours. SAND_ERROR_VERSION if it sets a field that this library does not know.
sand_result api_read(void *ours, size_t our_size, const void *theirs, size_t their_size);
void api_write(void *theirs, size_t their_size, const void *ours, size_t our_size);

// Reads the caller's command, keeping only what its kind takes.
sand_result api_read_command(const Game *game, const sand_command *theirs, size_t size, Command *out);
sand_result api_parse(const char *json, size_t size, Problems *problems, const Json **out); // into their arena
sand_result api_start_state(const Game *game, const sand_options *options, size_t size, State **out);
// Fills the caller's array with the events that the viewer may know of, and returns how many there are.
sand_result api_copy_events(const State *state, int32_t viewer, const Event *events, uint32_t count, void *out,
                            uint32_t capacity, size_t stride);

Problems api_problems(const sand_allocator *allocator);
// Writes the problems into `out`, which may be NULL, and frees them. Returns `result`.
sand_result api_finish(sand_result result, Problems *problems, Buffer *out);

#endif
