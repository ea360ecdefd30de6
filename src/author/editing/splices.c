// Finds values in a file's text, and changes only those. It knows the usual ways of writing YAML, not all of them, so
// whoever uses it reads the result back before trusting it.
#include "author/editing/splices.h"

#include <ctype.h>
#include <string.h>

static bool is_container(const Json *value) {
    return value->type == JSON_ARRAY || value->type == JSON_OBJECT;
}

static bool is_plain_word(const char *text) {
    static const char *const RESERVED[] = {"null", "true", "false", "yes", "no", "on", "off"};
    for (size_t index = 0; index < COUNT_OF(RESERVED); index++)
        if (text_equals_any_case(text, RESERVED[index])) return false;
    if (!isalpha((unsigned char)*text)) return false;
    while (isalnum((unsigned char)*text) || *text == '_' || (*text == ' ' && text[1])) text++;
    return !*text;
}

// The code point that starts valid UTF-8, if YAML refuses it or takes it for a line end; otherwise 0.
static unsigned unfit_for_yaml(const unsigned char *text) {
    if (text[0] == 0xc2 && text[1] < 0xa0) return text[1];
    if ((text[0] & 0xf0) != 0xe0) return 0;
    unsigned point = (text[0] & 0x0fU) << 12 | (text[1] & 0x3fU) << 6 | (text[2] & 0x3fU);
    return point == 0x2028 || point == 0x2029 || point == 0xfeff || point >= 0xfffe ? point : 0;
}

static void print_text(Buffer *out, const char *text, bool as_json) {
    if (!as_json && is_plain_word(text)) {
        buffer_print(out, text);
        return;
    }
    Buffer quoted = {0};
    json_write_string(&(JsonWriter){.out = &quoted}, NULL, text);
    for (const char *next = buffer_text(&quoted); *next; next += utf8_length(next, 4)) {
        unsigned point = unfit_for_yaml((const unsigned char *)next);
        if (point) buffer_printf(out, "\\u%04x", point);
        if (!point) buffer_append(out, next, utf8_length(next, 4));
    }
    out->failed |= quoted.failed;
    buffer_free(&quoted);
}

static void print_member(Buffer *out, const Json *member, bool as_json) {
    print_text(out, member->key, as_json);
    buffer_print(out, ": ");
    print_flow(out, member, as_json);
}

void print_flow(Buffer *out, const Json *value, bool as_json) {
    if (value->type == JSON_STRING) {
        print_text(out, value->text, as_json);
    } else if (!is_container(value)) {
        json_write_value(&(JsonWriter){.out = out}, NULL, value);
    } else {
        bool is_map = value->type == JSON_OBJECT;
        buffer_print(out, is_map ? "{" : "[");
        for (uint32_t index = 0; index < value->count; index++) {
            if (index) buffer_print(out, ", ");
            (is_map ? print_member : print_flow)(out, value->items[index], as_json);
        }
        buffer_print(out, is_map ? "}" : "]");
    }
}

static void find_lines(SourceText *source) {
    const char *text = buffer_text(&source->text);
    for (size_t at = 0; at <= source->text.size; at++) {
        if (at && text[at - 1] != '\n' && (text[at - 1] != '\r' || text[at] == '\n')) continue;
        size_t *start = ARRAY_PUSH(NULL, source->line_starts);
        if (start) *start = at;
        source->arena.failed |= !start;
    }
}

static size_t offset_of(SourceText *source, Position place) {
    if (!source->line_starts.count) find_lines(source);
    if (!place.line || place.line > source->line_starts.count) return source->text.size;
    if (place.line != source->last_place.line) {
        source->last_place = (Position){place.line, 1};
        source->last_offset = source->line_starts.items[place.line - 1];
    }
    const char *text = buffer_text(&source->text);
    size_t at = source->last_offset;
    uint32_t column = source->last_place.column;
    for (; column < place.column && at < source->text.size; column += (text[at] & 0xc0) != 0x80) at++;
    for (; column > place.column && at; column -= (text[at] & 0xc0) != 0x80) at--;
    source->last_place.column = column;
    return source->last_offset = at;
}

// Past an anchor or a tag.
static size_t start_of(SourceText *source, const Json *value) {
    const char *text = buffer_text(&source->text);
    size_t at = offset_of(source, value->at);
    while (text[at] == '&' || text[at] == '!') {
        at += strcspn(text + at, " \t\r\n");
        at += strspn(text + at, " \t");
    }
    return at;
}

static size_t past_quoted(const char *text, size_t at) {
    char quote = text[at++];
    for (; text[at]; at++) {
        bool escaped = quote == '"' ? text[at] == '\\' && text[at + 1] : text[at] == quote && text[at + 1] == quote;
        if (!escaped && text[at] == quote) return at + 1;
        at += escaped;
    }
    return at;
}

static size_t past_brackets(const char *text, size_t at) {
    for (int depth = 0; text[at];) {
        char letter = text[at];
        if ((letter == '"' || letter == '\'') && strchr("[{,: \t\r\n", text[at - 1])) {
            at = past_quoted(text, at);
        } else if (letter == '#' && isspace((unsigned char)text[at - 1])) {
            at += strcspn(text + at, "\r\n");
        } else {
            at++;
            depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
            if (!depth) break;
        }
    }
    return at;
}

static bool is_before(Position first, Position second) {
    return first.line != second.line ? first.line < second.line : first.column < second.column;
}

// As opposed to merged in from an anchor.
static bool is_written_in(const Json *container, const Json *item) {
    return container->type == JSON_ARRAY || !is_before(item->key_at, container->at);
}

static const Json *last_written(const Json *container) {
    for (uint32_t index = container->count; index--;)
        if (is_written_in(container, container->items[index])) return container->items[index];
    return NULL;
}

static size_t end_of(SourceText *source, const Json *value) {
    const char *text = buffer_text(&source->text);
    size_t start = start_of(source, value);
    if (text[start] == '"' || text[start] == '\'') {
        if (!is_container(value)) return past_quoted(text, start);
    } else if (text[start] == '[' || text[start] == '{') {
        return past_brackets(text, start);
    }
    if (is_container(value) && text[start] != '*') {
        const Json *last = last_written(value);
        return last ? end_of(source, last) : start + strcspn(text + start, "\r\n");
    }
    if (value->type == JSON_STRING && strncmp(text + start, value->text, value->count) == 0)
        return start + value->count;
    return start + strcspn(text + start, ",]} \t\r\n");
}

static void add_splice(SourceText *source, size_t from, size_t to, Buffer *text) {
    Splice *splice = text->failed ? NULL : ARRAY_PUSH(NULL, source->splices);
    if (splice) *splice = (Splice){from, to, arena_text(&source->arena, buffer_text(text), text->size)};
    source->arena.failed |= !splice;
    buffer_free(text);
}

static void replace_value(SourceText *source, const Json *old, const Json *wanted) {
    const char *text = buffer_text(&source->text);
    size_t from = start_of(source, old);
    Buffer flow = {0};
    if (is_container(old) && old->key && !strchr("[{*", text[from])) {
        // What stood in lines of its own moves up behind its key.
        size_t key = offset_of(source, old->key_at);
        if (text[key] == '"' || text[key] == '\'') key = past_quoted(text, key);
        from = key + strcspn(text + key, ":");
        buffer_print(&flow, ": ");
    } else if (from && text[from - 1] == ':' && !source->is_json) {
        buffer_print(&flow, " ");
    }
    print_flow(&flow, wanted, source->is_json);
    add_splice(source, from, end_of(source, old), &flow);
}

// The start of the line if only spaces lead up to `at`, and otherwise `at`.
static size_t back_over_indent(const char *text, size_t at) {
    size_t start = at;
    while (start && (text[start - 1] == ' ' || text[start - 1] == '\t')) start--;
    return !start || text[start - 1] == '\n' ? start : at;
}

static void print_line_break(const SourceText *source, Buffer *out) {
    const char *text = buffer_text(&source->text);
    buffer_print(out, text[strcspn(text, "\r\n")] == '\r' ? "\r\n" : "\n");
}

typedef struct Map {
    SourceText *source;
    const Json *old, *wanted;
    bool flow;
    const Json *last_kept; // the last member written there that stays
} Map;

static void insert_member(const Map *map, const Json *member) {
    SourceText *source = map->source;
    const char *text = buffer_text(&source->text);
    const Json *last = map->last_kept;
    size_t at = end_of(source, last), key = offset_of(source, last->key_at), indent = back_over_indent(text, key);
    Buffer line = {0};
    if (map->flow) buffer_print(&line, indent < key ? "," : ", ");
    if (!map->flow) at += strcspn(text + at, "\r\n");
    if (!map->flow || indent < key) print_line_break(source, &line);
    if (map->flow)
        buffer_append(&line, text + indent, key - indent);
    else
        buffer_printf(&line, "%*s", (int)last->key_at.column - 1, "");
    print_member(&line, member, source->is_json);
    add_splice(source, at, at, &line);
}

void splice_after(SourceText *source, const Json *old, const Json *member) {
    bool flow = old->parent && buffer_text(&source->text)[start_of(source, old->parent)] == '{';
    insert_member(&(Map){source, .flow = flow, .last_kept = old}, member);
}

static void remove_member(const Map *map, uint32_t index) {
    SourceText *source = map->source;
    const char *text = buffer_text(&source->text);
    const Json *member = map->old->items[index];
    size_t from = offset_of(source, member->key_at), to = end_of(source, member);
    size_t next = to + strspn(text + to, " \t"), line_start = back_over_indent(text, from);
    bool precedes_kept = is_before(member->key_at, map->last_kept->key_at);
    if (precedes_kept && (map->flow || (line_start == from && member->key_at.column > 1))) {
        to = offset_of(source, map->old->items[index + 1]->key_at);
    } else if (map->flow) {
        from = end_of(source, map->old->items[index - 1]);
    } else if (text[next] == '#') {
        to = next;
    } else {
        // With the line break before it, as a new member may be joining the end of this line.
        from = line_start - (line_start > 0);
        from -= from && text[from - 1] == '\r';
        to = next;
    }
    add_splice(source, from, to, &(Buffer){0});
}

// An edit writes a shortcut out, as `amount` into `min` and `max`. While those agree, the shortcut can stay.
static bool keep_shortcut(const Map *map) {
    const Json *removed = NULL, *added = NULL;
    for (uint32_t index = 0; index < map->old->count; index++)
        if (!json_get(map->wanted, map->old->items[index]->key)) removed = map->old->items[index];
    for (uint32_t index = 0; index < map->wanted->count; index++) {
        const Json *member = map->wanted->items[index];
        if (json_get(map->old, member->key)) continue;
        if (added && !json_equal(added, member)) return false;
        added = member;
    }
    if (!removed || !added || strcmp(removed->key, "amount") != 0 || !json_get(map->wanted, "min") ||
        !json_get(map->wanted, "max") || map->wanted->count != map->old->count + 1)
        return false;
    splice_differences(map->source, removed, added);
    return true;
}

static void splice_map(SourceText *source, const Json *old, const Json *wanted) {
    Map map = {source, old, wanted, buffer_text(&source->text)[start_of(source, old)] == '{'};
    for (uint32_t index = 0; index < old->count; index++)
        if (is_written_in(old, old->items[index]) && json_get(wanted, old->items[index]->key))
            map.last_kept = old->items[index];
    bool shortcut_kept = keep_shortcut(&map);
    if (!map.last_kept && !shortcut_kept) {
        replace_value(source, old, wanted);
        return;
    }
    for (uint32_t index = 0; index < wanted->count; index++) {
        const Json *member = wanted->items[index], *before = json_get(old, member->key);
        if (before && is_written_in(old, before))
            splice_differences(source, before, member);
        else if (before ? !json_equal(before, member) && map.last_kept : !shortcut_kept)
            insert_member(&map, member);
    }
    for (uint32_t index = 0; index < old->count && !shortcut_kept; index++)
        if (is_written_in(old, old->items[index]) && !json_get(wanted, old->items[index]->key))
            remove_member(&map, index);
}

void splice_differences(SourceText *source, const Json *old, const Json *wanted) {
    if (json_equal(old, wanted)) return;
    bool is_alias = buffer_text(&source->text)[start_of(source, old)] == '*';
    if (!is_alias && old->type == JSON_OBJECT && wanted->type == JSON_OBJECT) {
        splice_map(source, old, wanted);
    } else if (!is_alias && old->type == JSON_ARRAY && wanted->type == JSON_ARRAY && old->count == wanted->count) {
        for (uint32_t index = 0; index < old->count; index++)
            splice_differences(source, old->items[index], wanted->items[index]);
    } else {
        replace_value(source, old, wanted);
    }
}

static bool splice_is_earlier(const void *first, const void *second, void *context) {
    (void)context;
    const Splice *one = first, *other = second;
    return one->from != other->from ? one->from < other->from : one->to < other->to;
}

bool splices_apply(SourceText *source, Buffer *out) {
    if (source->arena.failed) return false;
    sort_items(source->splices.items, source->splices.count, sizeof(Splice), splice_is_earlier, NULL);
    const char *text = buffer_text(&source->text);
    size_t at = 0;
    EACH(const Splice, splice, source->splices) {
        if (splice->from < at || splice->to < splice->from) return false;
        buffer_append(out, text + at, splice->from - at);
        buffer_print(out, splice->text);
        at = splice->to;
    }
    buffer_append(out, text + at, source->text.size - at);
    return !out->failed;
}

void source_text_free(SourceText *source) {
    buffer_free(&source->text);
    array_free(NULL, &source->line_starts.raw);
    array_free(NULL, &source->splices.raw);
    arena_free(&source->arena);
}
