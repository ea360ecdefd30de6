// Reloads a game when its files change.
#include "cli/web/live.h"

#include "base/hash.h"
#include "system/filesystem.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// A second write may leave a file's time as it was, on a file system that counts in steps of up to this many seconds.
enum { COARSEST_FILE_TIME = 2 };

uint64_t files_stamp(const Sources *sources, time_t read_at) {
    uint64_t stamp = 1;
    EACH(const Text, name, sources->names) {
        const PathStatus file = system_status(*name);
        if (file.kind != PATH_MISSING && fabs(difftime(file.changed, read_at)) <= COARSEST_FILE_TIME) return 0;
        uint64_t facts[] = {stamp, (uint64_t)file.changed, file.size, file.number};
        stamp = hash_bytes(facts, sizeof facts);
    }
    return stamp;
}

// True if the page has something new to be told.
static bool describe(Live *live, const Sources *latest) {
    buffer_clear(&live->json);
    JsonWriter writer = {.out = &live->json};
    json_begin_object(&writer, NULL);
    site_write(live->site, &writer);
    // Games share the browser's storage for a port, so each keeps its saves under a key of its own.
    const char *folder = live->site->folder, *stem = live->site->stem;
    uint64_t place[] = {hash_bytes(folder, strlen(folder)), hash_bytes(stem, strlen(stem))};
    json_write_hash(&writer, "key", hash_bytes(place, sizeof place));
    sources_write(latest, &latest->problems, &writer, "problems");
    char version[sizeof live->version];
    snprintf(version, sizeof version, "%016" PRIx64, hash_bytes(buffer_text(&live->json), live->json.size));
    json_write_string(&writer, "version", version);
    json_end_object(&writer);
    bool changed = strcmp(version, live->version) != 0;
    memcpy(live->version, version, sizeof version);
    return changed;
}

static void discard(Site *site) {
    if (site) site_close(site);
    free(site);
}

static void reload(Live *live) {
    Site *site = malloc(sizeof *site), *last = live->site;
    if (!site) {
        complain("out of memory");
        return;
    }
    time_t read_at = time(NULL);
    sand_result result = site_load(site, live->options, !last);
    bool good = result >= 0;
    if (good) live->site = site;
    // What mends a bad game may be in a file that the failed load never came to.
    live->stamp = good ? files_stamp(&site->project.sources, read_at) : 0;
    if (!live->site || describe(live, &site->project.sources)) {
        project_accept(&site->project, result);
        if (last) say_to(stderr, good ? GOOD : NOTABLE, "%s\n", good ? "Reloaded." : "Keeping the last good game.");
    }
    if (live->json.failed) live->stamp = 0;
    discard(good ? last : site);
}

bool live_open(Live *live, const Options *options) {
    *live = (Live){.options = options};
    reload(live);
    return live->site != NULL;
}

void live_refresh(Live *live) {
    if (!live->stamp || live->stamp != files_stamp(&live->site->project.sources, time(NULL))) reload(live);
}

bool live_answer_page(Live *live, const Request *request, const char *level) {
    live_refresh(live);
    Buffer json = {0};
    JsonWriter writer = {.out = &json};
    json_begin_object(&writer, NULL);
    if (level) json_write_string(&writer, "level", level);
    buffer_printf(&json, "%s%s", level ? "," : "", buffer_text(&live->json) + (live->json.size > 0));
    json.failed |= live->json.failed;
    const bool is_sent = respond_with_page(request, "player", site_title(live->site), &json);
    buffer_free(&json);
    return is_sent;
}

bool live_answer(Live *live, const Request *request) {
    if (strcmp(request->path, "game") == 0) {
        live_refresh(live);
        const char *have = request_argument(request, "have");
        if (have && strcmp(have, live->version) == 0) return respond_in_words(request, HTTP_NO_CONTENT, "");
        return respond_in_json(request, &live->json);
    }
    EACH(const Asset, asset, live->site->assets)
        if (strcmp(request->path, asset->address) == 0) return respond_with_asset(request, asset);
    return respond_in_words(request, HTTP_NOT_FOUND, "Not found.\n");
}

void live_close(Live *live) {
    discard(live->site);
    buffer_free(&live->json);
}
