// Merges the files that a game includes, section by section. Their definitions stand where `include` is written.
#include "author/includes.h"

#include "base/words.h"
#include "system/filesystem.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// One file's share of a section, or another top-level value.
typedef struct SectionPart {
    const Json *value;
    uint32_t order;
} SectionPart;

typedef struct IncludedFile {
    Word identity;
    const char *name;
} IncludedFile;

typedef struct IncludeReader {
    Sources *sources;
    size_t read_before;
    bool past_limit;
    Words seen; // real paths
    IncludedFile chain[DEPTH_LIMIT + 1];
    uint32_t depth;
    ARRAY(SectionPart) parts;
} IncludeReader;

static void collect_sections(IncludeReader *reader, const Json *document);

// Returns whether the file is new, however its path is spelt.
static bool identify(IncludeReader *reader, const char *path, IncludedFile *file) {
    char *resolved = system_real_path(path);
    const char *real = resolved ? resolved : path;
    bool is_new = !words_find(&reader->seen, real);
    *file = (IncludedFile){words_intern(&reader->seen, real), path};
    free(resolved);
    return is_new;
}

static void check_for_cycle(IncludeReader *reader, const Json *name, IncludedFile file) {
    Buffer cycle = {0};
    for (uint32_t i = 0; i < reader->depth; i++) {
        if (cycle.size || reader->chain[i].identity == file.identity)
            buffer_printf(&cycle, "%s -> ", reader->chain[i].name);
    }
    if (cycle.size)
        problem_error(&reader->sources->problems, name, "include_cycle", "include cycle: %s%s", cycle.data, file.name);
    buffer_free(&cycle);
}

static void include_file(IncludeReader *reader, const Json *name) {
    Sources *sources = reader->sources;
    const char *path = reader->past_limit ? NULL : sources_path(sources, name);
    IncludedFile file;
    if (!path) return;
    if (!identify(reader, path, &file)) { // two files may both include a third
        check_for_cycle(reader, name, file);
        return;
    }
    if (reader->depth > DEPTH_LIMIT) {
        problem_error(&sources->problems, name, "limit", "includes nest deeper than the limit of %d", DEPTH_LIMIT);
        return;
    }
    const Json *document = sources_read(sources, path, name);
    reader->past_limit = sources->bytes_read - reader->read_before > DOCUMENT_LIMIT;
    if (!document || document->type == JSON_NULL) return;
    if (reader->past_limit) {
        problem_error(&sources->problems, name, "limit", "with this file the game is larger than the limit of 64 MiB");
    } else if (document->type != JSON_OBJECT) {
        problem_error(&sources->problems, document, "wrong_type",
                      "an included file must be a map of sections, such as \"templates\", not %s",
                      json_type_name(document->type));
    } else {
        reader->chain[reader->depth++] = file;
        collect_sections(reader, document);
        reader->depth--;
    }
}

static void collect_sections(IncludeReader *reader, const Json *document) {
    for (uint32_t i = 0; i < document->count; i++) {
        const Json *member = document->items[i];
        if (member->type == JSON_NULL) continue;
        if (strcmp(member->key, "include") != 0) {
            SectionPart *part = ARRAY_PUSH(NULL, reader->parts);
            if (part) *part = (SectionPart){member, reader->parts.count - 1};
            if (!part) sources_out_of_memory(reader->sources);
        } else if (member->type == JSON_ARRAY) {
            for (uint32_t j = 0; j < member->count; j++) include_file(reader, member->items[j]);
        } else {
            include_file(reader, member);
        }
    }
}

static void report_clash(Sources *sources, const Json *first, const Json *second) {
    const char *file = sources_name(sources, first->source);
    problem_in_key(&sources->problems, second, "defined_twice", "\"%s\" is defined twice; the first is at %s:%u:%u",
                   second->key, file ? file : "", first->key_at.line, first->key_at.column);
}

static const Json *join_maps(Sources *sources, const SectionPart *parts, uint32_t count) {
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) total += parts[i].value->count;
    const Json **members = arena_new(&sources->arena, total, sizeof(const Json *));
    Json *section = json_new(&sources->arena, JSON_OBJECT, NULL, parts[0].value);
    if (!members || !section) return NULL;
    for (uint32_t i = 0, next = 0; i < count; i++) {
        for (uint32_t j = 0; j < parts[i].value->count; j++) members[next++] = parts[i].value->items[j];
    }
    if (!json_set_items(&sources->arena, section, members, total)) return section;
    for (uint32_t i = 0; i < total; i++) {
        uint32_t first = json_index(section, members[i]->key);
        if (first != i) report_clash(sources, members[first], members[i]);
    }
    return section;
}

// The parts have one key. Anything but a map, such as `ruleset`, may be repeated as long as it agrees.
static const Json *join_parts(Sources *sources, const SectionPart *parts, uint32_t count) {
    bool all_maps = true;
    for (uint32_t i = 1; i < count; i++) {
        if (parts[0].value->type == JSON_OBJECT && parts[i].value->type == JSON_OBJECT) continue;
        all_maps = false;
        if (!json_equal(parts[0].value, parts[i].value)) report_clash(sources, parts[0].value, parts[i].value);
    }
    return count > 1 && all_maps ? join_maps(sources, parts, count) : parts[0].value;
}

static bool key_before(const void *first, const void *second, void *unused) {
    (void)unused;
    return strcmp(((const SectionPart *)first)->value->key, ((const SectionPart *)second)->value->key) < 0;
}

static const Json *join_all(Sources *sources, const Json *game, SectionPart *parts, uint32_t count) {
    const Json **members = arena_new(&sources->arena, count, sizeof(const Json *));
    Json *merged = json_new(&sources->arena, JSON_OBJECT, NULL, game);
    if (!members || !merged) return NULL;
    sort_items(parts, count, sizeof *parts, key_before, NULL);
    for (uint32_t start = 0, end = 1; start < count; start = end++) {
        while (end < count && !key_before(&parts[start], &parts[end], NULL)) end++;
        members[parts[start].order] = join_parts(sources, parts + start, end - start);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (members[i]) members[kept++] = members[i];
    }
    json_set_items(&sources->arena, merged, members, kept);
    return merged;
}

const Json *includes_merge(Sources *sources, const Json *game, size_t read_before) {
    if (!json_get(game, "include")) return game;
    uint32_t errors = sources->problems.errors;
    IncludeReader reader = {.sources = sources, .read_before = read_before, .seen.arena = &sources->arena};
    const char *own_file = sources_name(sources, game->source);
    identify(&reader, own_file ? own_file : "", &reader.chain[reader.depth++]);
    collect_sections(&reader, game);
    const Json *merged = join_all(sources, game, reader.parts.items, reader.parts.count);
    words_free(&reader.seen);
    array_free(NULL, &reader.parts.raw);
    if (sources->arena.failed) sources_out_of_memory(sources);
    return sources->problems.errors == errors ? merged : NULL;
}
