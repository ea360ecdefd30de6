// What the public calls share: structs of the caller's size, and problems as JSON.
#ifndef SAND_ENGINE_API_H
#define SAND_ENGINE_API_H
#include "sim/state.h"

// Reads the caller's struct into ours. SAND_ERROR_VERSION if it sets a field that this library does not know.
sand_result api_read(void *ours, size_t our_size, const void *theirs, size_t their_size);
void api_write(void *theirs, size_t their_size, const void *ours, size_t our_size);

Problems api_problems(const sand_allocator *allocator);
// Writes the problems into `out`, which may be NULL, and frees them. Returns `result`.
sand_result api_finish(sand_result result, Problems *problems, Buffer *out);

#endif
