// Finds values in a file's text, and changes only those. It knows the usual ways of writing YAML, not all of them, so
// whoever uses it reads the result back before trusting it.
#include "author/editing/text_edits.h"

#include "author/yaml/write.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

static bool is_container(const Json *value) {
    return value->type == JSON_ARRAY || value->type == JSON_OBJECT;
}

static void find_lines(EditedText *source) {
    const char *text = buffer_text(&source->text);
    for (size_t at = 0; at <= source->text.size; at++) {
        if (at && text[at - 1] != '\n' && (text[at - 1] != '\r' || text[at] == '\n')) continue;
        size_t *start = ARRAY_PUSH(NULL, source->line_starts);
        if (start) *start = at;
        source->arena.failed |= !start;
    }
}

// Columns count characters, not bytes. It goes on from the last place found, so one long line costs no more than many.
static size_t offset_of(EditedText *source, Position place) {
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

// Where the value itself begins, after any anchor or tag.
static size_t start_of(EditedText *source, const Json *value) {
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

// False for a member that `<<` merged in from an anchor, which is written further up.
static bool is_written_in(const Json *container, const Json *item) {
    return container->type == JSON_ARRAY || !is_before(item->key_at, container->at);
}

static const Json *last_written(const Json *container) {
    for (uint32_t index = container->count; index--;)
        if (is_written_in(container, container->items[index])) return container->items[index];
    return NULL;
}

static size_t line_end(const char *text, size_t at) {
    return at + strcspn(text + at, "\r\n");
}

static size_t past_line_break(const char *text, size_t at) {
    if (text[at] == '\r' && text[at + 1] == '\n') return at + 2;
    return text[at] ? at + 1 : at;
}

// Text in the lines under a `|` or `>`.
typedef struct BlockScalar {
    size_t indicators_end, header_end; // a comment may stand between them
    size_t end;                        // of its last line
    size_t indent;                     // 0 if it has no text
} BlockScalar;

static bool is_block_scalar(const char *text, size_t start, const Json *value) {
    return value->type == JSON_STRING && (text[start] == '|' || text[start] == '>');
}

static BlockScalar find_block_scalar(const char *text, size_t start, const Json *value) {
    BlockScalar block = {.indicators_end = start + strspn(text + start, "|>+-123456789")};
    block.end = block.header_end = line_end(text, start);
    bool keeps_blank_lines = memchr(text + start, '+', block.indicators_end - start) != NULL;
    const char *first_line = value->text + strspn(value->text, "\n");
    for (size_t line = past_line_break(text, block.end); text[line];) {
        size_t spaces = strspn(text + line, " "), end = line_end(text, line);
        bool is_blank = line + spaces == end;
        // Spaces that the value itself starts with are not indentation.
        if (!is_blank && !block.indent && *first_line) block.indent = spaces - strspn(first_line, " ");
        if (!is_blank && (!block.indent || spaces < block.indent)) break;
        if (!is_blank || keeps_blank_lines) block.end = end;
        line = past_line_break(text, end);
    }
    return block;
}

// Unquoted text may run over several lines, so any white space matches any other. Returns 0 if it is not there.
static size_t past_plain_text(const char *text, size_t at, const char *value) {
    static const char SPACE[] = " \t\r\n";
    while (*value) {
        size_t in_value = strspn(value, SPACE), in_text = strspn(text + at, SPACE);
        if (in_value && in_text) {
            value += in_value;
            at += in_text;
        } else if (*value++ != text[at++]) {
            return 0;
        }
    }
    return at;
}

static size_t end_of(EditedText *source, const Json *value) {
    const char *text = buffer_text(&source->text);
    size_t start = start_of(source, value);
    if (text[start] == '"' || text[start] == '\'') {
        if (!is_container(value)) return past_quoted(text, start);
    } else if (text[start] == '[' || text[start] == '{') {
        return past_brackets(text, start);
    }
    if (is_container(value) && text[start] != '*') {
        const Json *last = last_written(value);
        return last ? end_of(source, last) : line_end(text, start);
    }
    if (is_block_scalar(text, start, value)) return find_block_scalar(text, start, value).end;
    size_t end = value->type == JSON_STRING ? past_plain_text(text, start, value->text) : 0;
    return end ? end : start + strcspn(text + start, ",]} \t\r\n");
}

static void add_edit(EditedText *source, size_t from, size_t to, Buffer *text) {
    TextEdit *edit = text->failed ? NULL : ARRAY_PUSH(NULL, source->edits);
    if (edit) *edit = (TextEdit){from, to, arena_text(&source->arena, buffer_text(text), text->size)};
    source->arena.failed |= !edit;
    buffer_free(text);
}

static const char *line_break_of(const EditedText *source) {
    const char *text = buffer_text(&source->text);
    return text[line_end(text, 0)] == '\r' ? "\r\n" : "\n";
}

// New text stays a block where it can, and a comment after the header stays either way.
static void replace_block_scalar(EditedText *source, size_t start, const Json *old, const Json *wanted) {
    const char *text = buffer_text(&source->text);
    BlockScalar block = find_block_scalar(text, start, old);
    bool stays_block = block.indent && wanted->type == JSON_STRING && yaml_fits_block(wanted->text);
    bool was_folded = text[start] == '>';
    Buffer out = {0};
    if (stays_block)
        yaml_print_block_header(&out, wanted->text, was_folded);
    else
        yaml_print_flow(&out, wanted, false);
    buffer_append(&out, text + block.indicators_end, block.header_end - block.indicators_end);
    if (stays_block) yaml_print_block_lines(&out, wanted->text, was_folded, line_break_of(source), block.indent);
    add_edit(source, start, block.end, &out);
}

static void replace_value(EditedText *source, const Json *old, const Json *wanted) {
    const char *text = buffer_text(&source->text);
    size_t from = start_of(source, old);
    if (is_block_scalar(text, from, old)) {
        replace_block_scalar(source, from, old, wanted);
        return;
    }
    Buffer flow = {0};
    if (is_container(old) && old->key && !strchr("[{*", text[from])) {
        // A list or map that was written in lines of its own is replaced by one on its key's line.
        size_t key = offset_of(source, old->key_at);
        if (text[key] == '"' || text[key] == '\'') key = past_quoted(text, key);
        from = key + strcspn(text + key, ":");
        buffer_print(&flow, ": ");
    } else if (from && text[from - 1] == ':' && !source->is_json) {
        buffer_print(&flow, " ");
    }
    yaml_print_flow(&flow, wanted, source->is_json);
    add_edit(source, from, end_of(source, old), &flow);
}

// The start of the line if only spaces lead up to `at`, and otherwise `at`.
static size_t back_over_indent(const char *text, size_t at) {
    size_t start = at;
    while (start && (text[start - 1] == ' ' || text[start - 1] == '\t')) start--;
    return !start || text[start - 1] == '\n' ? start : at;
}

typedef struct MapEdit {
    EditedText *source;
    const Json *old, *wanted;
    bool flow;
    const Json *last_kept; // the last member written there that stays
} MapEdit;

static void insert_member(const MapEdit *map, const Json *member) {
    EditedText *source = map->source;
    const char *text = buffer_text(&source->text);
    const Json *last = map->last_kept;
    assert(last && member->key);
    size_t at = end_of(source, last), key = offset_of(source, last->key_at), indent = back_over_indent(text, key);
    Buffer line = {0};
    if (map->flow) buffer_print(&line, indent < key ? "," : ", ");
    if (!map->flow) at += strcspn(text + at, "\r\n");
    if (!map->flow || indent < key) buffer_print(&line, line_break_of(source));
    if (map->flow)
        buffer_append(&line, text + indent, key - indent);
    else
        buffer_printf(&line, "%*s", (int)last->key_at.column - 1, "");
    yaml_print_member(&line, member, source->is_json);
    add_edit(source, at, at, &line);
}

void text_insert_after(EditedText *source, const Json *old, const Json *member) {
    bool flow = old->parent && buffer_text(&source->text)[start_of(source, old->parent)] == '{';
    insert_member(&(MapEdit){source, .flow = flow, .last_kept = old}, member);
}

static void remove_member(const MapEdit *map, uint32_t index) {
    EditedText *source = map->source;
    const char *text = buffer_text(&source->text);
    const Json *member = map->old->items[index];
    assert(map->last_kept && member != map->last_kept);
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
    add_edit(source, from, to, &(Buffer){0});
}

// `--set` and `tune` expand the shortcut `amount` into `min` and `max`. If those are still equal, this changes the
// `amount` in the file, and returns true.
static bool keep_shortcut(const MapEdit *map) {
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
    text_edit_value(map->source, removed, added);
    return true;
}

static void edit_map(EditedText *source, const Json *old, const Json *wanted) {
    MapEdit map = {source, old, wanted, buffer_text(&source->text)[start_of(source, old)] == '{'};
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
            text_edit_value(source, before, member);
        else if (before ? !json_equal(before, member) && map.last_kept : !shortcut_kept)
            insert_member(&map, member);
    }
    for (uint32_t index = 0; index < old->count && !shortcut_kept; index++)
        if (is_written_in(old, old->items[index]) && !json_get(wanted, old->items[index]->key))
            remove_member(&map, index);
}

void text_edit_value(EditedText *source, const Json *old, const Json *wanted) {
    if (json_equal(old, wanted)) return;
    bool is_alias = buffer_text(&source->text)[start_of(source, old)] == '*';
    if (!is_alias && old->type == JSON_OBJECT && wanted->type == JSON_OBJECT) {
        edit_map(source, old, wanted);
    } else if (!is_alias && old->type == JSON_ARRAY && wanted->type == JSON_ARRAY && old->count == wanted->count) {
        for (uint32_t index = 0; index < old->count; index++)
            text_edit_value(source, old->items[index], wanted->items[index]);
    } else {
        replace_value(source, old, wanted);
    }
}

static bool edit_is_earlier(const void *first, const void *second, void *context) {
    (void)context;
    const TextEdit *one = first, *other = second;
    return one->from != other->from ? one->from < other->from : one->to < other->to;
}

bool text_edits_apply(EditedText *source, Buffer *out) {
    if (source->arena.failed) return false;
    sort_items(source->edits.items, source->edits.count, sizeof(TextEdit), edit_is_earlier, NULL);
    const char *text = buffer_text(&source->text);
    size_t at = 0;
    EACH(const TextEdit, edit, source->edits) {
        if (edit->from < at || edit->to < edit->from) return false;
        buffer_append(out, text + at, edit->from - at);
        buffer_print(out, edit->text);
        at = edit->to;
    }
    buffer_append(out, text + at, source->text.size - at);
    return !out->failed;
}

void edited_text_free(EditedText *source) {
    buffer_free(&source->text);
    array_free(NULL, &source->line_starts.raw);
    array_free(NULL, &source->edits.raw);
    arena_free(&source->arena);
}
