// Records games for a page, and keeps each text once.
#include "lab/studies/replay_bundle.h"

#include <string.h>

enum { LEAST_SHARE = 3 };

void album_begin_part(Album *album, uint32_t parts_left) {
    uint32_t left = ALBUM_GAMES - album->games;
    album->allowed = (uint32_t)int_min(int_max(left / parts_left, LEAST_SHARE), left);
}

static uint32_t find_pack(const Album *album, const char *pack) {
    uint32_t index = 0;
    while (index < album->packs.count && strcmp(album->packs.items[index], pack) != 0) index++;
    return index;
}

static uint32_t find_take(const Album *album, Take take) {
    const Take *takes = album->takes.items;
    uint32_t index = 0;
    while (index < album->takes.count &&
           (takes[index].pack != take.pack || strcmp(takes[index].before, take.before) != 0))
        index++;
    return index;
}

static const char *keep_text(Album *album, const char *text) {
    album->bytes += strlen(text);
    return arena_text(&album->arena, text, strlen(text));
}

// It cuts the recording in two.
static sand_result keep(Album *album, Buffer *recording, const Buffer *pack, Clip *out) {
    char *start = strstr(recording->data, pack->data);
    if (!start) return SAND_ERROR_DATA;
    *start = '\0';
    Take take = {recording->data, start + pack->size, find_pack(album, pack->data)};
    uint32_t index = find_take(album, take);
    bool new_pack = take.pack == album->packs.count;
    if (index == album->takes.count) {
        if (album->bytes + recording->size - (new_pack ? 0 : pack->size) > ALBUM_BYTES) return SAND_OK;
        Text *text = new_pack ? ARRAY_PUSH(NULL, album->packs) : NULL;
        if (text) *text = keep_text(album, pack->data);
        Take *slot = ARRAY_PUSH(NULL, album->takes);
        if (slot) *slot = (Take){keep_text(album, take.before), keep_text(album, take.after), take.pack};
        if (!slot || (new_pack && !text) || album->arena.failed) return SAND_ERROR_MEMORY;
    }
    out->take = (int32_t)index;
    return SAND_OK;
}

sand_result album_add(Album *album, const Setup *setup, uint64_t seed, Cue cue, Clip *out) {
    *out = (Clip){NOT_RECORDED};
    if (!album->allowed || setup->game->pack_size > ALBUM_BYTES) return SAND_OK;
    album->allowed--;
    album->games++;
    Buffer recording = {0}, pack = {0};
    json_write_string(&(JsonWriter){.out = &pack}, NULL, setup->game->pack);
    sand_result result =
        pack.failed ? SAND_ERROR_MEMORY : record_game_with_cue(setup, seed, cue, &recording, &out->position);
    if (result >= 0) result = keep(album, &recording, &pack, out);
    buffer_free(&recording);
    buffer_free(&pack);
    return result;
}

void album_write(const Album *album, JsonWriter *writer) {
    json_begin_array(writer, "packs");
    EACH(const Text, pack, album->packs) json_write_string(writer, NULL, *pack);
    json_end_array(writer);
    json_begin_array(writer, "takes");
    EACH(const Take, take, album->takes) {
        json_begin_object(writer, NULL);
        json_write_string(writer, "before", take->before);
        json_write_unsigned(writer, "pack", take->pack);
        json_write_string(writer, "after", take->after);
        json_end_object(writer);
    }
    json_end_array(writer);
}

void album_free(Album *album) {
    array_free(NULL, &album->packs.raw);
    array_free(NULL, &album->takes.raw);
    arena_free(&album->arena);
}
