// The envelope of snapshots, recordings and saves.
#include "engine/storage/envelope.h"

#include "base/hash.h"

static const char opening[] = "{\"sandtable\":\"", closing[] = ",\"checksum\":\"";
static const uint32_t release[] = {SAND_VERSION_MAJOR, SAND_VERSION_MINOR, SAND_VERSION_PATCH};
enum { HASH_DIGITS = 16, TRAILER_SIZE = sizeof closing - 1 + HASH_DIGITS + 2 };

JsonWriter envelope_begin(Buffer *out, const char *kind, const Game *game) {
    buffer_clear(out);
    JsonWriter writer = {.out = out};
    json_begin_object(&writer, NULL);
    json_write_string(&writer, "sandtable", kind);
    json_write_int(&writer, "format", STORED_FORMAT);
    json_begin_array(&writer, "made_by");
    for (size_t i = 0; i < COUNT_OF(release); i++) json_write_unsigned(&writer, NULL, release[i]);
    json_end_array(&writer);
    if (!game) return writer;
    json_write_string(&writer, "ruleset", game->ruleset->name);
    json_write_unsigned(&writer, "revision", game->revision);
    json_write_hash(&writer, "fingerprint", game->fingerprint);
    return writer;
}

void envelope_seal(Buffer *text) {
    uint64_t checksum = hash_bytes(buffer_text(text), text->size);
    buffer_print(text, ",\"checksum\":");
    json_write_hash(&(JsonWriter){.out = text}, NULL, checksum);
    buffer_print(text, "}\n");
}

sand_result envelope_end(JsonWriter *writer) {
    envelope_seal(writer->out);
    if (writer->out->failed) return SAND_ERROR_MEMORY;
    return writer->out->size > STORED_LIMIT ? SAND_ERROR_LIMIT : SAND_OK;
}

static bool read_hex_digits(const char *text, uint64_t *out) {
    static const char digits[] = "0123456789abcdef";
    *out = 0;
    for (size_t i = 0; i < HASH_DIGITS; i++) {
        const char *digit = memchr(digits, text[i], sizeof digits - 1);
        if (!digit) return false;
        *out = *out << 4 | (uint64_t)(digit - digits);
    }
    return true;
}

bool hash_read(const Json *value, uint64_t *out) {
    return json_string(value) && value->count == HASH_DIGITS && read_hex_digits(value->text, out);
}

static bool starts_with(const char *bytes, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

static bool mentions_checksum(const char *bytes, size_t size) {
    for (size_t at = 0; at < size; at++)
        if (bytes[at] == '"' && starts_with(bytes + at, size - at, "\"checksum\"")) return true;
    return false;
}

static bool refuse_opening(const char *kind, const char *bytes, size_t size, Problems *problems) {
    problem_error(problems, NULL, "wrong_kind", "this is not a Sandtable %s, or it has been altered", kind);
    if (mentions_checksum(bytes, size))
        problem_hint(problems, "it must be kept byte for byte, so it cannot be indented, sorted or added to");
    return false;
}

static bool check_bytes(const char *kind, const char *bytes, size_t size, Problems *problems) {
    if (!size) return problem_error(problems, NULL, "cut_off", "this %s is empty", kind);
    size_t skip = sizeof opening - 1;
    if (memcmp(bytes, opening, size < skip ? size : skip) != 0) return refuse_opening(kind, bytes, size, problems);
    const char *trailer = size >= skip + TRAILER_SIZE ? bytes + size - TRAILER_SIZE : NULL;
    uint64_t checksum;
    if (!trailer || !starts_with(trailer, TRAILER_SIZE, closing) || !starts_with(bytes + size - 2, 2, "\"}"))
        return problem_error(problems, NULL, "cut_off", "this %s is cut off: it does not end with its checksum", kind);
    if (!read_hex_digits(trailer + sizeof closing - 1, &checksum) || checksum != hash_bytes(bytes, size - TRAILER_SIZE))
        return problem_error(problems, NULL, "altered", "this %s has been altered or damaged: its checksum is wrong",
                             kind);
    return true;
}

sand_result envelope_open(const char *kind, const char *bytes, size_t size, Problems *problems, const Json **out) {
    static const char mark[] = "\xEF\xBB\xBF";
    if (size > STORED_LIMIT) {
        problem_error(problems, NULL, "too_large", "this %s is larger than the limit of 1 GiB", kind);
        return SAND_ERROR_LIMIT;
    }
    // Editors and version control add a byte order mark and line ends.
    if (starts_with(bytes, size, mark)) {
        bytes += sizeof mark - 1;
        size -= sizeof mark - 1;
    }
    while (size && (bytes[size - 1] == '\n' || bytes[size - 1] == '\r' || bytes[size - 1] == ' ')) size--;
    *out = check_bytes(kind, bytes, size, problems) ? json_parse(&problems->arena, bytes, size, 0, problems) : NULL;
    if (!*out) return problems->arena.failed ? SAND_ERROR_MEMORY : SAND_ERROR_DATA;
    const char *found = json_string(json_get(*out, "sandtable"));
    if (strcmp(found, kind) != 0) {
        problem_error(problems, NULL, "wrong_kind", "this is a %.40s, not a %s", found, kind);
        return SAND_ERROR_DATA;
    }
    uint64_t format = 0;
    if (json_unsigned(json_get(*out, "format"), &format) && format == STORED_FORMAT) return SAND_OK;
    problem_error(problems, NULL, "unknown_format",
                  "this %s is in format %u, and this version of Sandtable reads format %d only", kind, (unsigned)format,
                  STORED_FORMAT);
    return envelope_explain(*out, SAND_ERROR_VERSION, problems);
}

sand_result envelope_explain(const Json *envelope, sand_result result, Problems *problems) {
    if (result != SAND_ERROR_DATA && result != SAND_ERROR_VERSION) return result;
    uint64_t theirs[COUNT_OF(release)];
    for (uint32_t i = 0; i < COUNT_OF(release); i++)
        if (!json_unsigned(json_at(json_get(envelope, "made_by"), i), &theirs[i]) || theirs[i] > UINT16_MAX)
            return result;
    uint32_t part = 0;
    while (part + 1 < COUNT_OF(release) && theirs[part] == release[part]) part++;
    if (theirs[part] <= release[part]) return result;
    problem_error(problems, NULL, "newer_release",
                  "this %s was made by Sandtable %u.%u.%u, and this is %u.%u.%u; update it",
                  json_string(json_get(envelope, "sandtable")), (unsigned)theirs[0], (unsigned)theirs[1],
                  (unsigned)theirs[2], (unsigned)release[0], (unsigned)release[1], (unsigned)release[2]);
    return SAND_ERROR_VERSION;
}

sand_result envelope_revision(const Json *envelope, const Ruleset *ruleset, Problems *problems, uint32_t *out) {
    const uint32_t first = ruleset->first_revision ? ruleset->first_revision : ruleset->revision;
    uint64_t revision = 0;
    if (json_unsigned(json_get(envelope, "revision"), &revision) && revision >= first &&
        revision <= ruleset->revision) {
        *out = (uint32_t)revision;
        return SAND_OK;
    }
    problem_error(problems, NULL, "other_revision",
                  "this %s was made with revision %u of the %s rules, and this version has revision %u",
                  json_string(json_get(envelope, "sandtable")), (unsigned)revision, ruleset->name,
                  (unsigned)ruleset->revision);
    return SAND_ERROR_VERSION;
}

bool envelope_is_of(const Json *envelope, const Game *game) {
    uint64_t fingerprint;
    return hash_read(json_get(envelope, "fingerprint"), &fingerprint) && fingerprint == game->fingerprint;
}
