// What the public calls share, and buffers.
#include "engine/api/api.h"

#include "engine/wire.h"
#include "sim/host.h"

#define KNOWN_FLAGS ((uint32_t)SAND_PRIVATE * 2 - 1)

sand_result api_read(void *ours, size_t our_size, const void *theirs, size_t their_size) {
    return struct_read(ours, our_size, theirs ? theirs : "", theirs ? their_size : 0) ? SAND_OK : SAND_ERROR_VERSION;
}

void api_write(void *theirs, size_t their_size, const void *ours, size_t our_size) {
    memcpy(theirs, ours, their_size < our_size ? their_size : our_size);
    if (their_size > our_size) memset((char *)theirs + our_size, 0, their_size - our_size);
}

sand_result api_read_command(const Game *game, const sand_command *theirs, size_t size, Command *out) {
    sand_result result = api_read(out, sizeof *out, theirs, size);
    if (result < 0) return result;
    if (out->reserved || out->flags & ~KNOWN_FLAGS) return SAND_ERROR_VERSION;
    if (!ruleset_command(game->ruleset, out->kind)) return SAND_ERROR_ARGUMENT;
    *out = command_normalize(game, out);
    return SAND_OK;
}

sand_result api_parse(const char *json, size_t size, Problems *problems, const Json **out) {
    if (size > DOCUMENT_LIMIT) {
        problem_error(problems, NULL, "too_large", "the document is larger than the limit of 64 MiB");
        return SAND_ERROR_LIMIT;
    }
    *out = json_parse(&problems->arena, json, size, 0, problems);
    if (*out) return SAND_OK;
    return problems->arena.failed ? SAND_ERROR_MEMORY : SAND_ERROR_DATA;
}

Problems api_problems(const sand_allocator *allocator) {
    return (Problems){.arena.allocator = allocator};
}

sand_result api_finish(sand_result result, Problems *problems, Buffer *out) {
    if (result < 0 && problems->arena.failed) result = SAND_ERROR_MEMORY;
    if (out) {
        buffer_clear(out);
        problems_write(problems, &(JsonWriter){.out = out}, NULL);
        if (out->failed) buffer_clear(out);
    }
    problems_free(problems);
    return result;
}

// A buffer keeps its own copy of the allocator, so it may outlive the host.
typedef struct HostBuffer {
    Buffer buffer;
    sand_allocator allocator;
} HostBuffer;

sand_buffer *sand_buffer_new(const sand_host *host) {
    HostBuffer *made = memory_new(host_allocator(host), 1, sizeof *made);
    if (!made) return NULL;
    if (host) made->allocator = host->allocator;
    made->buffer.allocator = &made->allocator;
    return &made->buffer;
}

const char *sand_buffer_data(const sand_buffer *buffer, size_t *size) {
    if (size) *size = buffer ? buffer->size : 0;
    return buffer ? buffer_text(buffer) : "";
}

void sand_buffer_free(sand_buffer *buffer) {
    if (!buffer) return;
    sand_allocator allocator = ((HostBuffer *)buffer)->allocator;
    buffer_free(buffer);
    memory_free(&allocator, buffer);
}
