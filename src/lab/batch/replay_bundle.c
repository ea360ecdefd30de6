// Records games for a page, and keeps each text once.
#include "lab/batch/replay_bundle.h"

#include <string.h>

enum { LEAST_SHARE = 3 };

void bundle_begin_part(ReplayBundle *bundle, uint32_t parts_left) {
    uint32_t left = BUNDLE_GAMES - bundle->games;
    bundle->allowed = (uint32_t)int_min(int_max(left / parts_left, LEAST_SHARE), left);
}

static uint32_t find_pack(const ReplayBundle *bundle, const char *pack) {
    uint32_t index = 0;
    while (index < bundle->packs.count && strcmp(bundle->packs.items[index], pack) != 0) index++;
    return index;
}

static uint32_t find_recording(const ReplayBundle *bundle, BundledRecording take) {
    const BundledRecording *takes = bundle->takes.items;
    uint32_t index = 0;
    while (index < bundle->takes.count &&
           (takes[index].pack != take.pack || strcmp(takes[index].before, take.before) != 0))
        index++;
    return index;
}

static const char *keep_text(ReplayBundle *bundle, const char *text) {
    bundle->bytes += strlen(text);
    return arena_text(&bundle->arena, text, strlen(text));
}

// Stores the text on either side of the pack, and the pack unless it is there already. It overwrites `recording`.
static sand_result store_recording(ReplayBundle *bundle, Buffer *recording, const Buffer *pack, ReplayClip *out) {
    char *start = strstr(recording->data, pack->data);
    if (!start) return SAND_ERROR_DATA;
    *start = '\0';
    BundledRecording take = {recording->data, start + pack->size, find_pack(bundle, pack->data)};
    uint32_t index = find_recording(bundle, take);
    bool new_pack = take.pack == bundle->packs.count;
    if (index == bundle->takes.count) {
        if (bundle->bytes + recording->size - (new_pack ? 0 : pack->size) > BUNDLE_BYTES) return SAND_OK;
        Text *text = new_pack ? ARRAY_PUSH(NULL, bundle->packs) : NULL;
        if (text) *text = keep_text(bundle, pack->data);
        BundledRecording *slot = ARRAY_PUSH(NULL, bundle->takes);
        if (slot) *slot = (BundledRecording){keep_text(bundle, take.before), keep_text(bundle, take.after), take.pack};
        if (!slot || (new_pack && !text) || bundle->arena.failed) return SAND_ERROR_MEMORY;
    }
    out->take = (int32_t)index;
    return SAND_OK;
}

sand_result bundle_add(ReplayBundle *bundle, const Setup *setup, uint64_t seed, Bookmark bookmark, ReplayClip *out) {
    *out = (ReplayClip){NOT_RECORDED};
    if (!bundle->allowed || setup->game->pack_size > BUNDLE_BYTES) return SAND_OK;
    bundle->allowed--;
    bundle->games++;
    Buffer recording = {0}, pack = {0};
    json_write_string(&(JsonWriter){.out = &pack}, NULL, setup->game->pack);
    sand_result result =
        pack.failed ? SAND_ERROR_MEMORY : record_game_with_bookmark(setup, seed, bookmark, &recording, &out->position);
    if (result >= 0) result = store_recording(bundle, &recording, &pack, out);
    buffer_free(&recording);
    buffer_free(&pack);
    return result;
}

void bundle_write(const ReplayBundle *bundle, JsonWriter *writer) {
    json_begin_array(writer, "packs");
    EACH(const Text, pack, bundle->packs) json_write_string(writer, NULL, *pack);
    json_end_array(writer);
    json_begin_array(writer, "takes");
    EACH(const BundledRecording, take, bundle->takes) {
        json_begin_object(writer, NULL);
        json_write_string(writer, "before", take->before);
        json_write_unsigned(writer, "pack", take->pack);
        json_write_string(writer, "after", take->after);
        json_end_object(writer);
    }
    json_end_array(writer);
}

void bundle_free(ReplayBundle *bundle) {
    array_free(NULL, &bundle->packs.raw);
    array_free(NULL, &bundle->takes.raw);
    arena_free(&bundle->arena);
}
