// Builds a Json tree from libyaml's events: anchors, aliases, merge keys, tags and the limits.
#include "author/yaml/read.h"

#include "base/words.h"

#include <string.h>
#include <yaml.h>

#define CORE_TAG "tag:yaml.org,2002:"

typedef struct YamlAnchor {
    const Json *value; // NULL while it is still being read
    size_t size;
    uint32_t height;
} YamlAnchor;

typedef struct YamlReader {
    yaml_parser_t parser;
    yaml_event_t event; // the one being looked at
    const char *text;
    size_t text_size;
    Sources *sources;
    uint32_t source;
    Position within;  // of the value that holds the text, if it is not a file
    size_t size;      // of the document so far, as JSON with its aliases written out
    uint32_t deepest; // nesting reached within the value being read
    bool repeated_key;
    Words anchor_names;
    ARRAY(YamlAnchor) anchors;      // by word
    ARRAY(const Json *) open_items; // of every list and map still being read, innermost last
} YamlReader;

// The key of a member written as an unquoted <<, told from a quoted one by its address.
static const char merge_key[] = "<<";

static Position position_of(const YamlReader *reader, yaml_mark_t mark) {
    if (reader->within.line) return reader->within;
    return (Position){(uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

#define FAIL(reader, ...)                                                                                            \
    problem_in_text(&(reader)->sources->problems, (reader)->source, position_of(reader, (reader)->event.start_mark), \
                    __VA_ARGS__)

static bool ends_line(const YamlReader *reader, size_t offset) {
    const char *byte = reader->text + offset;
    return *byte == '\n' || (*byte == '\r' && (offset + 1 == reader->text_size || byte[1] != '\n'));
}

static Position position_at_offset(const YamlReader *reader, size_t offset) {
    Position at = {1, 1};
    for (size_t i = 0; i < offset && i < reader->text_size; i++) {
        at.column += (reader->text[i] & 0xc0) != 0x80;
        if (ends_line(reader, i)) at = (Position){at.line + 1, 1};
    }
    return at;
}

static size_t line_start(const YamlReader *reader, size_t line) {
    size_t offset = 0;
    for (; line > 0 && offset < reader->text_size; offset++) line -= ends_line(reader, offset);
    return offset;
}

static bool holds_at(const YamlReader *reader, size_t offset, const char *text) {
    return reader->text_size - offset >= strlen(text) && memcmp(reader->text + offset, text, strlen(text)) == 0;
}

// Mistakes of typing and pasting that libyaml reports as something else, on their own line or the next. NULL if none.
static const char *find_typing_mistake(const YamlReader *reader, size_t *offset) {
    size_t line = reader->parser.problem_mark.line, end = line_start(reader, line + 1);
    for (*offset = line_start(reader, line); holds_at(reader, *offset, " ");) ++*offset;
    if (reader->parser.flow_level == 0 && holds_at(reader, *offset, "\t"))
        return "YAML is indented with spaces, not tabs";
    if (holds_at(reader, *offset, "```")) return "this Markdown fence is not YAML; remove the line";
    for (*offset = line_start(reader, line ? line - 1 : 0); *offset < end; ++*offset) {
        bool separates = *offset == 0 || strchr(":-\r\n", reader->text[*offset - 1]);
        if (separates && holds_at(reader, *offset, "\xc2\xa0")) return "this is a no-break space; type an ordinary one";
    }
    return NULL;
}

static bool report_syntax(YamlReader *reader) {
    const yaml_parser_t *parser = &reader->parser;
    Problems *problems = &reader->sources->problems;
    Position at = position_of(reader, parser->problem_mark);
    if (parser->error == YAML_MEMORY_ERROR) return sources_out_of_memory(reader->sources);
    if (parser->error == YAML_READER_ERROR)
        return problem_in_text(problems, reader->source, position_at_offset(reader, parser->problem_offset), "syntax",
                               "%s; save the file as UTF-8 text", parser->problem);
    size_t offset = 0;
    const char *mistake = find_typing_mistake(reader, &offset);
    if (mistake)
        return problem_in_text(problems, reader->source, position_at_offset(reader, offset), "syntax", "%s", mistake);
    if (!parser->context) return problem_in_text(problems, reader->source, at, "syntax", "%s", parser->problem);
    return problem_in_text(problems, reader->source, at, "syntax", "%s %s that starts on line %u", parser->problem,
                           parser->context, position_of(reader, parser->context_mark).line);
}

static bool advance(YamlReader *reader) {
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event) || report_syntax(reader);
}

static bool grow(YamlReader *reader, size_t size, uint32_t depth) {
    reader->size += size;
    if (depth > reader->deepest) reader->deepest = depth;
    if (depth > DEPTH_LIMIT) return FAIL(reader, "limit", "nesting is deeper than the limit of %d", DEPTH_LIMIT);
    return reader->size <= DOCUMENT_LIMIT ||
           FAIL(reader, "limit", "with every alias written out, the document is larger than the limit of 64 MiB");
}

static bool read_alias(YamlReader *reader, Json *value, uint32_t depth) {
    const char *name = (const char *)reader->event.data.alias.anchor;
    Word word = words_find(&reader->anchor_names, name);
    if (!word) {
        Suggestion suggestion = {.typed = name};
        EACH(const WordEntry, entry, reader->anchor_names.entries) suggestion_offer(&suggestion, entry->text);
        FAIL(reader, "unknown_anchor", "the alias *%s has no anchor above it in this file", name);
        problem_suggest(&reader->sources->problems, &suggestion);
        return false;
    }
    const YamlAnchor *anchor = &reader->anchors.items[word];
    if (!anchor->value) return FAIL(reader, "alias_cycle", "the alias *%s is inside its own anchor: a cycle", name);
    value->type = anchor->value->type;
    value->count = anchor->value->count;
    value->items = anchor->value->items;
    value->by_key = anchor->value->by_key;
    return grow(reader, anchor->size, depth + anchor->height);
}

static bool tag_fits(const char *tag, JsonType type) {
    static const char *const tags[] = {
        [JSON_NULL] = CORE_TAG "null",  [JSON_FALSE] = CORE_TAG "bool", [JSON_TRUE] = CORE_TAG "bool",
        [JSON_NUMBER] = CORE_TAG "int", [JSON_STRING] = CORE_TAG "str", [JSON_ARRAY] = CORE_TAG "seq",
        [JSON_OBJECT] = CORE_TAG "map"};
    return strcmp(tag, "!") == 0 || strcmp(tag, tags[type]) == 0 ||
           (type == JSON_NUMBER && strcmp(tag, CORE_TAG "float") == 0);
}

static bool check_tag(YamlReader *reader, const char *tag, JsonType type) {
    if (!tag || tag_fits(tag, type)) return true;
    bool core = strncmp(tag, CORE_TAG, strlen(CORE_TAG)) == 0;
    return FAIL(reader, "unknown_tag", "the tag %s%s cannot be used on %s; put text that starts with ! in quotes",
                core ? "!!" : "", core ? tag + strlen(CORE_TAG) : tag, json_type_name(type));
}

// A key keeps its spelling, whatever type that would give a value.
static bool read_scalar(YamlReader *reader, Json *value, bool is_key) {
    const char *text = (const char *)reader->event.data.scalar.value,
               *tag = (const char *)reader->event.data.scalar.tag;
    size_t length = reader->event.data.scalar.length;
    if (strlen(text) != length) return FAIL(reader, "syntax", "text may not hold a NUL character");
    value->type = JSON_STRING;
    value->count = (uint32_t)length;
    value->text = arena_text(&reader->sources->arena, text, length);
    if (!value->text) return sources_out_of_memory(reader->sources);
    if (!grow(reader, length + 1, 0)) return false;
    if (is_key) return true;
    bool typed = tag ? !tag_fits(tag, JSON_STRING) : reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    const char *failure = typed ? yaml_resolve(&reader->sources->arena, value) : NULL;
    return failure ? FAIL(reader, "syntax", "%s", failure) : check_tag(reader, tag, value->type);
}

static bool push_item(YamlReader *reader, const Json *item) {
    const Json **slot = item ? array_push(NULL, &reader->open_items.raw, sizeof(const Json *)) : NULL;
    if (slot) *slot = item;
    return slot || sources_out_of_memory(reader->sources);
}

// Moves the open items from `first` on into the container. True if it has a key twice.
static bool close_items(YamlReader *reader, Json *container, uint32_t first) {
    uint32_t count = reader->open_items.count - first;
    reader->open_items.count = first;
    return json_set_items(&reader->sources->arena, container, count ? reader->open_items.items + first : NULL, count);
}

static bool push_merged(YamlReader *reader, const Json *own, const Json *merge, Words *taken) {
    bool several = merge->type == JSON_ARRAY;
    for (uint32_t i = 0; i < (several ? merge->count : 1); i++) {
        const Json *map = several ? merge->items[i] : merge;
        if (map->type != JSON_OBJECT)
            return problem_error(&reader->sources->problems, map, "wrong_type", "only maps can be merged, not %s",
                                 json_type_name(map->type));
        for (uint32_t j = 0; j < map->count; j++) {
            const Json *member = map->items[j];
            if (words_find(taken, member->key) || json_get(own, member->key)) continue;
            if (!push_item(reader, words_intern(taken, member->key) ? member : NULL)) return false;
        }
    }
    return true;
}

// A map's own members win over merged ones, and earlier merged ones over later.
static bool apply_merge_key(YamlReader *reader, Json *map) {
    const Json *merge = json_get(map, merge_key);
    if (!merge || merge->key != merge_key) return true;
    uint32_t first = reader->open_items.count;
    Arena scratch = {0};
    Words taken = {.arena = &scratch};
    bool pushed = true;
    for (uint32_t i = 0; pushed && i < map->count; i++)
        pushed = map->items[i] == merge ? push_merged(reader, map, merge, &taken) : push_item(reader, map->items[i]);
    words_free(&taken);
    arena_free(&scratch);
    if (pushed) close_items(reader, map, first);
    return pushed;
}

static bool read_node(YamlReader *reader, Json *value, uint32_t depth, bool is_key);

static bool read_key(YamlReader *reader, Json *member, uint32_t depth) {
    bool plain = reader->event.type == YAML_SCALAR_EVENT && reader->event.data.scalar.plain_implicit;
    Json *key = json_new(&reader->sources->arena, JSON_NULL, NULL, NULL);
    if (!key) return sources_out_of_memory(reader->sources);
    if (!read_node(reader, key, depth, true)) return false;
    if (key->type != JSON_STRING && key->type != JSON_NUMBER)
        return problem_error(&reader->sources->problems, key, "syntax", "a key must be text, not %s",
                             json_type_name(key->type));
    member->key = plain && strcmp(key->text, merge_key) == 0 ? merge_key : key->text;
    member->key_at = key->at;
    return advance(reader);
}

static bool read_container(YamlReader *reader, Json *container, uint32_t depth) {
    bool map = reader->event.type == YAML_MAPPING_START_EVENT;
    const yaml_char_t *tag = map ? reader->event.data.mapping_start.tag : reader->event.data.sequence_start.tag;
    container->type = map ? JSON_OBJECT : JSON_ARRAY;
    if (!check_tag(reader, (const char *)tag, container->type) || !grow(reader, 2, depth) || !advance(reader))
        return false;
    uint32_t first = reader->open_items.count;
    for (uint32_t index = 0; reader->event.type != (map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT); index++) {
        Json *item = json_new(&reader->sources->arena, JSON_NULL, NULL, &(Json){.parent = container, .index = index});
        if (!push_item(reader, item) || (map && !read_key(reader, item, depth))) return false;
        if (!read_node(reader, item, depth, false) || !advance(reader)) return false;
    }
    if (close_items(reader, container, first))
        reader->repeated_key = !json_check_keys(container, &reader->sources->problems);
    return apply_merge_key(reader, container);
}

static const char *anchor_name(const yaml_event_t *event) {
    if (event->type == YAML_SCALAR_EVENT) return (const char *)event->data.scalar.anchor;
    if (event->type == YAML_MAPPING_START_EVENT) return (const char *)event->data.mapping_start.anchor;
    return (const char *)event->data.sequence_start.anchor;
}

static Word open_anchor(YamlReader *reader, const char *name) {
    Word word = words_intern(&reader->anchor_names, name);
    if (word >= reader->anchors.count &&
        !array_resize(NULL, &reader->anchors.raw, sizeof(YamlAnchor), (size_t)word + 1))
        return 0;
    reader->anchors.items[word].value = NULL;
    return word;
}

// Starts on the node's first event and ends on its last. `depth` counts the lists and maps around it.
static bool read_node(YamlReader *reader, Json *value, uint32_t depth, bool is_key) {
    value->source = reader->source;
    value->at = position_of(reader, reader->event.start_mark);
    if (reader->event.type == YAML_ALIAS_EVENT) return read_alias(reader, value, depth);
    const char *name = anchor_name(&reader->event);
    Word word = name ? open_anchor(reader, name) : 0;
    if (name && !word) return sources_out_of_memory(reader->sources);
    size_t size_before = reader->size;
    uint32_t deepest_before = reader->deepest;
    reader->deepest = depth;
    bool scalar = reader->event.type == YAML_SCALAR_EVENT;
    if (!(scalar ? read_scalar(reader, value, is_key) : read_container(reader, value, depth + 1))) return false;
    if (word && !reader->anchors.items[word].value) // an anchor of the same name inside it is the later one
        reader->anchors.items[word] = (YamlAnchor){value, reader->size - size_before, reader->deepest - depth};
    return grow(reader, 0, deepest_before);
}

// Empty documents, as a stray --- leaves, are passed over.
static bool read_stream(YamlReader *reader, Json *root) {
    bool found = false;
    while (advance(reader)) {
        yaml_event_type_t type = reader->event.type;
        if (type == YAML_STREAM_END_EVENT) return true;
        if (type == YAML_STREAM_START_EVENT || type == YAML_DOCUMENT_START_EVENT || type == YAML_DOCUMENT_END_EVENT)
            continue;
        if (reader->event.start_mark.index == reader->event.end_mark.index && type == YAML_SCALAR_EVENT) continue;
        if (found) return FAIL(reader, "several_documents", "a second document starts here; a file holds only one");
        if (!read_node(reader, root, 0, false)) return false;
        found = true;
    }
    return false;
}

static const Json *read_text(Sources *sources, uint32_t source, Position within, const char *text, size_t size) {
    YamlReader reader = {.text = text, .text_size = size, .sources = sources, .source = source, .within = within};
    reader.anchor_names.arena = &sources->arena;
    Json *root = json_new(&sources->arena, JSON_NULL, NULL, &(Json){.source = source, .at = {1, 1}});
    if (!root || !yaml_parser_initialize(&reader.parser)) {
        sources_out_of_memory(sources);
        return NULL;
    }
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, size);
    bool read = read_stream(&reader, root) && (!sources->arena.failed || sources_out_of_memory(sources));
    if (reader.size > size) sources->bytes_read += reader.size - size;
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    words_free(&reader.anchor_names);
    array_free(NULL, &reader.anchors.raw);
    array_free(NULL, &reader.open_items.raw);
    return read && !reader.repeated_key ? root : NULL;
}

const Json *yaml_read(Sources *sources, uint32_t source, const char *text, size_t size) {
    return read_text(sources, source, (Position){0}, text, size);
}

const Json *yaml_read_within(Sources *sources, const Json *text) {
    return read_text(sources, text->source, text->at, text->text, text->count);
}
