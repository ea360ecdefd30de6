// Finds and reads a game's pictures and sounds.
#include "cli/web/assets.h"

#include "author/files.h"
#include "base/hash.h"
#include "system/filesystem.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct AssetKind {
    const char *extension, *type;
} AssetKind;

static const AssetKind KINDS[] = {
    {".png", "image/png"},   {".jpg", "image/jpeg"}, {".jpeg", "image/jpeg"},
    {".webp", "image/webp"}, {".gif", "image/gif"},  {".svg", "image/svg+xml"},
    {".mp3", "audio/mpeg"},  {".ogg", "audio/ogg"},  {".wav", "audio/wav"},
};

typedef ARRAY(const Json *) Mentions;

static bool mention(Mentions *mentions, const Json *value) {
    if (!json_string(value)) return true;
    const Json **slot = array_push(NULL, &mentions->raw, sizeof(const Json *));
    if (slot) *slot = value;
    return slot != NULL;
}

static bool find_mentions(Mentions *mentions, const Json *value) {
    if (value->type != JSON_OBJECT && value->type != JSON_ARRAY) return true;
    const Json *view = json_get(value, "view"), *sounds = json_get(view, "sounds");
    bool done = mention(mentions, json_get(view, "sprite"));
    for (uint32_t index = 0; done && json_is(sounds, JSON_OBJECT) && index < sounds->count; index++)
        done = mention(mentions, sounds->items[index]);
    for (uint32_t index = 0; done && index < value->count; index++) done = find_mentions(mentions, value->items[index]);
    return done;
}

static bool path_is_earlier(const void *first, const void *second, void *context) {
    (void)context;
    return strcmp((*(const Json *const *)first)->text, (*(const Json *const *)second)->text) < 0;
}

// `folder` is a real path, so a link that leads out of it is found out.
static const char *read_inside(const char *folder, const char *path, Buffer *bytes) {
    char *real = system_real_path(path);
    if (!real) return strerror(errno);
    const char *failure;
    if (!path_within(folder, real))
        failure = "it is outside the game's folder";
    else if (!path_is_file(real))
        failure = "it is not a file";
    else
        failure = file_read(real, DOCUMENT_LIMIT, bytes);
    free(real);
    return failure;
}

static const char *read_asset(Asset *asset, Sources *sources, const char *folder) {
    const AssetKind *kind = KINDS;
    while (kind < KINDS + COUNT_OF(KINDS) && !path_has_extension(asset->written, kind->extension)) kind++;
    if (kind == KINDS + COUNT_OF(KINDS)) return "it is not PNG, JPEG, WebP, GIF, SVG, MP3, Ogg or WAV";
    if (system_is_absolute(asset->written)) return "its path must start from the game's folder";
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, asset->written);
    sources_add(sources, buffer_text(&path));
    const char *failure = read_inside(folder, buffer_text(&path), &asset->bytes);
    buffer_free(&path);
    asset->type = kind->type;
    snprintf(asset->address, sizeof asset->address, ASSET_FOLDER "/%016" PRIx64 "%s",
             hash_bytes(buffer_text(&asset->bytes), asset->bytes.size), kind->extension);
    return failure;
}

char *assets_folder(const char *game) {
    if (path_is_folder(game)) return system_real_path(game);
    Arena arena = {0};
    const char *beside = path_beside(&arena, game, ".");
    char *folder = beside ? system_real_path(beside) : NULL;
    arena_free(&arena);
    return folder;
}

bool assets_read(Assets *assets, Sources *sources, const Json *pack, const char *folder) {
    Mentions mentions = {.items = NULL};
    bool done = find_mentions(&mentions, pack);
    sort_items(mentions.items, mentions.count, sizeof(const Json *), path_is_earlier, NULL);
    for (uint32_t index = 0; done && index < mentions.count; index++) {
        const Json *value = mentions.items[index];
        if (index && strcmp(value->text, mentions.items[index - 1]->text) == 0) continue;
        Asset asset = {.written = value->text}, *slot = NULL;
        const char *failure = read_asset(&asset, sources, folder);
        if (failure)
            problem_warning(&sources->problems, value, "bad_asset", "\"%s\" is left out: %s", value->text, failure);
        else
            done = (slot = ARRAY_PUSH(NULL, *assets)) != NULL;
        if (slot)
            *slot = asset;
        else
            buffer_free(&asset.bytes);
    }
    array_free(NULL, &mentions.raw);
    return done;
}

void assets_free(Assets *assets) {
    EACH(Asset, asset, *assets) buffer_free(&asset->bytes);
    array_free(NULL, &assets->raw);
}
