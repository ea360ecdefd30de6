// Recognises Sandtable's own outputs by their contents.
#include "author/outputs.h"

#include "base/hash.h"
#include "base/problems.h"

#include <inttypes.h>
#include <string.h>

static bool begins_with(const Buffer *bytes, const char *start) {
    return strncmp(buffer_text(bytes), start, strlen(start)) == 0;
}

// A pack carries no mark, but a game that a person wrote has spaces or line breaks where a pack has none.
static bool is_baked_pack(const Buffer *bytes) {
    if (!begins_with(bytes, "{\"")) return false;
    Problems ignored = {0};
    Buffer compact = {0};
    const Json *pack = json_parse(&ignored.arena, bytes->data, bytes->size, 0, &ignored);
    bool is_game = json_get(pack, "format") && json_get(pack, "ruleset") && json_get(pack, "levels");
    bool is_report_or_stored = json_get(pack, "fingerprint") != NULL;
    if (is_game && !is_report_or_stored && !json_get(pack, "include"))
        json_write_value(&(JsonWriter){.out = &compact}, NULL, pack);
    bool same = strcmp(buffer_text(&compact), bytes->data) == 0;
    buffer_free(&compact);
    problems_free(&ignored);
    return same;
}

// Pages differ in their data, where a quote within text is escaped and so never matches `member`.
static bool is_page_with(const Buffer *bytes, const char *member) {
    static const char DATA[] = "</noscript>\n<script type=\"application/json\" id=\"data\">{\"title\":";
    const char *data = begins_with(bytes, "<!doctype html>\n") ? strstr(bytes->data, DATA) : NULL;
    const char *found = data ? strstr(data, member) : NULL;
    const char *end = data ? strstr(data, "</script>") : NULL;
    return found && end && found < end;
}

static bool is_named_by_hash(const char *path, const Buffer *bytes) {
    char start[24];
    snprintf(start, sizeof start, "%016" PRIx64 ".", hash_bytes(buffer_text(bytes), bytes->size));
    return strncmp(path_name(path), start, strlen(start)) == 0;
}

static bool is_games_table(const Buffer *bytes) {
    static const char LAST[] = ",hash";
    if (!begins_with(bytes, "level,seed,outcome,")) return false;
    const char *heading_end = bytes->data + strcspn(bytes->data, "\r\n");
    return strncmp(heading_end - strlen(LAST), LAST, strlen(LAST)) == 0;
}

static bool is_of_kind(const char *path, const Buffer *bytes, OutputKind kind) {
    static const char SCHEMA[] = "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n"
                                 "  \"title\": \"Sandtable";
    static const char REPORT_IN_PAGE[] = ",\"report\":{\"format\":";
    switch (kind) {
    case OUTPUT_PACK: return is_baked_pack(bytes);
    case OUTPUT_SCHEMA: return begins_with(bytes, SCHEMA);
    case OUTPUT_RECORDING: return begins_with(bytes, "{\"sandtable\":\"recording\",");
    case OUTPUT_PLAYER_PAGE: return is_page_with(bytes, ",\"pack\":\"") && !is_page_with(bytes, REPORT_IN_PAGE);
    case OUTPUT_ASSET: return is_named_by_hash(path, bytes);
    case OUTPUT_REPORT:
        return begins_with(bytes, "{\"format\":") && strstr(bytes->data, ",\"verb\":\"") &&
               strstr(bytes->data, ",\"fingerprint\":\"");
    case OUTPUT_REPORT_PAGE: return is_page_with(bytes, REPORT_IN_PAGE);
    case OUTPUT_STRATEGIES: return begins_with(bytes, STRATEGY_FILE_HEADING);
    case OUTPUT_DECKS: return begins_with(bytes, DECK_FILE_HEADING);
    case OUTPUT_GAMES_TABLE: return is_games_table(bytes);
    }
    return false;
}

#define NOT_OURS(what) "it is not " what " that Sandtable wrote; move it away, or write to another place"

const char *output_check(const char *path, OutputKind kind) {
    static const char *const REFUSALS[] = {
        [OUTPUT_PACK] = NOT_OURS("a pack"),
        [OUTPUT_SCHEMA] = NOT_OURS("a schema"),
        [OUTPUT_RECORDING] = NOT_OURS("a recording"),
        [OUTPUT_PLAYER_PAGE] = NOT_OURS("a game's page"),
        [OUTPUT_ASSET] = NOT_OURS("a picture or sound"),
        [OUTPUT_REPORT] = NOT_OURS("a report"),
        [OUTPUT_REPORT_PAGE] = NOT_OURS("a report's page"),
        [OUTPUT_STRATEGIES] = NOT_OURS("a file of strategies"),
        [OUTPUT_DECKS] = NOT_OURS("a file of decks"),
        [OUTPUT_GAMES_TABLE] = NOT_OURS("a table of games"),
    };
    if (!path_holds_data(path)) return NULL;
    Buffer bytes = {0};
    // Recordings and tables can be far larger than the rest, and their first line is enough to know them by.
    bool start_is_enough = kind == OUTPUT_RECORDING || kind == OUTPUT_GAMES_TABLE;
    const char *failure = file_read_start(path, start_is_enough ? BUFSIZ : 2 * DOCUMENT_LIMIT, &bytes);
    if (!failure && !is_of_kind(path, &bytes, kind)) failure = REFUSALS[kind];
    buffer_free(&bytes);
    return failure;
}
