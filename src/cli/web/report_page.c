// Finishes the data of report.html, which web/src/report/data.ts describes.
#include "cli/web/report_page.h"

#include "cli/web/assets.h"
#include "cli/web/page.h"

#include <stdlib.h>

enum { PICTURE_BYTES = 16 << 20 }; // in one page; pieces whose pictures do not fit are drawn as shapes

static void print_base64(Buffer *out, const Buffer *bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes->size; at += 3) {
        size_t count = bytes->size - at < 3 ? bytes->size - at : 3;
        uint32_t bits = 0;
        for (size_t index = 0; index < count; index++)
            bits |= (uint32_t)(unsigned char)bytes->data[at + index] << (16 - 8 * index);
        char digits[4] = {'=', '=', '=', '='};
        for (size_t index = 0; index <= count; index++) digits[index] = DIGITS[bits >> (18 - 6 * index) & 63];
        buffer_append(out, digits, sizeof digits);
    }
}

// As data: addresses, so that the page stays one file.
static void write_pictures(const Assets *assets, Problems *problems, JsonWriter *data) {
    size_t room = PICTURE_BYTES;
    Buffer address = {0};
    json_begin_object(data, "assets");
    EACH(const Asset, asset, *assets) {
        if (strncmp(asset->type, "image/", strlen("image/")) != 0) continue;
        if (asset->bytes.size > room) {
            problem_warning(problems, NULL, "bad_asset",
                            "\"%s\" is left out of the report: a page holds %d MB of pictures", asset->written,
                            PICTURE_BYTES >> 20);
            continue;
        }
        room -= asset->bytes.size;
        buffer_clear(&address);
        buffer_printf(&address, "data:%s;base64,", asset->type);
        print_base64(&address, &asset->bytes);
        json_write_string(data, asset->written, buffer_text(&address));
        data->out->failed |= address.failed;
    }
    json_end_object(data);
    buffer_free(&address);
}

// Those of every version of the game that a replay is of, as a variant or an edit may name other pictures.
static const Json *packs_of_replays(Study *study) {
    Problems *problems = &study->sources.problems;
    const ReplayBundle *bundle = &study->page.bundle;
    const Json **packs = arena_new(&problems->arena, bundle->packs.count, sizeof(const Json *));
    Json *list = json_new(&problems->arena, JSON_ARRAY, NULL, NULL);
    if (!packs || !list) return NULL;
    for (uint32_t index = 0; index < bundle->packs.count; index++) {
        const char *text = bundle->packs.items[index];
        const Json *quoted = json_parse(&problems->arena, text, strlen(text), 0, problems);
        packs[index] = quoted ? json_parse(&problems->arena, quoted->text, quoted->count, 0, problems) : NULL;
        if (!packs[index]) return NULL;
    }
    json_set_items(&problems->arena, list, packs, bundle->packs.count);
    return problems->arena.failed ? NULL : list;
}

bool report_page_finish_data(Study *study, JsonWriter *data) {
    Assets assets = {0};
    char *folder = assets_folder(study->files->path);
    const Json *packs = packs_of_replays(study);
    bool done = folder && packs && assets_read(&assets, &study->sources, packs, folder);
    if (done) write_pictures(&assets, &study->sources.problems, data);
    json_end_object(data);
    assets_free(&assets);
    free(folder);
    return study_check(study, done && !data->out->failed ? SAND_OK : SAND_ERROR_MEMORY);
}

bool report_page_make(Study *study, const char *title, JsonWriter *data, Buffer *html) {
    if (!report_page_finish_data(study, data)) return false;
    return study_check(study, page_print(html, "report", title, data->out) ? SAND_OK : SAND_ERROR_MEMORY);
}
