// Changes only the values that differ.
#include "author/editing/text_edits.h"

#include "author/editing/list_edits.h"
#include "author/editing/text_spans.h"
#include "author/yaml/write.h"

#include <assert.h>
#include <string.h>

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
    if (stays_block) yaml_print_block_lines(&out, wanted->text, was_folded, text_line_break(source), block.indent);
    text_add_edit(source, start, block.end, &out);
}

static bool is_in_brackets(EditedText *source, const Json *value) {
    if (!value->parent) return false;
    const char opening = buffer_text(&source->text)[value_start(source, value->parent)];
    return opening == '{' || opening == '[';
}

static size_t colon_of(EditedText *source, const Json *member) {
    const char *text = buffer_text(&source->text);
    size_t key = text_offset(source, member->key_at);
    if (text[key] == '"' || text[key] == '\'') key = past_quoted(text, key);
    return key + strcspn(text + key, ":");
}

// Whether `wanted`, in the place of `member` or beside it, is written in lines of its own. A section always is.
static bool needs_lines(const Json *member, const Json *wanted) {
    const bool is_section = member->parent && !member->parent->parent && wanted->type == JSON_OBJECT && wanted->count;
    return is_section || !yaml_fits_line(wanted, member->key_at.column + strlen(wanted->key ? wanted->key : ""));
}

static void replace_value(EditedText *source, const Json *old, const Json *wanted) {
    const char *text = buffer_text(&source->text);
    size_t from = value_start(source, old);
    if (is_block_scalar(text, from, old)) {
        replace_block_scalar(source, from, old, wanted);
        return;
    }
    Buffer flow = {0};
    if (source->writes_blocks && old->key && !is_in_brackets(source, old) && needs_lines(old, wanted)) {
        yaml_print_block_value(&flow, wanted, text_line_break(source), old->key_at.column - 1);
        text_add_edit(source, colon_of(source, old), value_end(source, old), &flow);
        return;
    }
    if (value_is_container(old) && old->key && !strchr("[{*", text[from])) {
        // A list or map that was written in lines of its own is replaced by one on its key's line.
        from = colon_of(source, old);
        buffer_print(&flow, ": ");
    } else if (from && text[from - 1] == ':' && !source->is_json) {
        buffer_print(&flow, " ");
    }
    if (json_string(old) && json_string(wanted) && (text[from] == '"' || text[from] == '\''))
        yaml_print_quoted(&flow, wanted->text, text[from]);
    else
        yaml_print_flow(&flow, wanted, source->is_json);
    text_add_edit(source, from, value_end(source, old), &flow);
}

typedef struct MapEdit {
    EditedText *source;
    const Json *old, *wanted;
    bool flow;
    const Json *last_kept; // the last member written there that stays
} MapEdit;

// A new definition is laid out like the one before it.
static bool takes_lines(EditedText *source, const Json *last, const Json *member) {
    const bool is_definition = last->parent->parent && !last->parent->parent->parent && member->type == JSON_OBJECT;
    const bool follows_lines = last->type == JSON_OBJECT && last->at.line > last->key_at.line &&
                               buffer_text(&source->text)[value_start(source, last)] != '{';
    return needs_lines(last, member) || (is_definition && member->count && follows_lines);
}

static void insert_member(const MapEdit *map, const Json *member) {
    EditedText *source = map->source;
    const char *text = buffer_text(&source->text);
    const Json *last = map->last_kept;
    assert(last && member->key);
    size_t at = value_end(source, last), key = text_offset(source, last->key_at), indent = back_over_indent(text, key);
    Buffer line = {0};
    if (map->flow) buffer_print(&line, indent < key ? "," : ", ");
    if (!map->flow) at += strcspn(text + at, "\r\n");
    const bool is_block = source->writes_blocks && !map->flow && takes_lines(source, last, member);
    if (is_block && !last->parent->parent) buffer_print(&line, text_line_break(source));
    if (!map->flow || indent < key) buffer_print(&line, text_line_break(source));
    if (map->flow)
        buffer_append(&line, text + indent, key - indent);
    else
        buffer_printf(&line, "%*s", (int)last->key_at.column - 1, "");
    if (is_block)
        yaml_print_block_member(&line, member, text_line_break(source), last->key_at.column - 1);
    else
        yaml_print_member(&line, member, source->is_json);
    text_add_edit(source, at, at, &line);
}

void text_insert_after(EditedText *source, const Json *old, const Json *member) {
    insert_member(&(MapEdit){source, .flow = is_in_brackets(source, old), .last_kept = old}, member);
}

void text_rename_key(EditedText *source, const Json *member, const char *key) {
    const char *text = buffer_text(&source->text);
    const size_t from = text_offset(source, member->key_at);
    const bool is_quoted = text[from] == '"' || text[from] == '\'';
    Buffer out = {0};
    yaml_print_flow(&out, &(Json){.type = JSON_STRING, .text = key}, source->is_json);
    text_add_edit(source, from, is_quoted ? past_quoted(text, from) : from + strlen(member->key), &out);
}

static void remove_member(const MapEdit *map, uint32_t index) {
    EditedText *source = map->source;
    const char *text = buffer_text(&source->text);
    const Json *member = map->old->items[index];
    assert(map->last_kept && member != map->last_kept);
    size_t from = text_offset(source, member->key_at), to = value_end(source, member);
    size_t next = to + strspn(text + to, " \t"), line_start = back_over_indent(text, from);
    bool precedes_kept = position_is_before(member->key_at, map->last_kept->key_at);
    if (precedes_kept && (map->flow || (line_start == from && member->key_at.column > 1))) {
        to = text_offset(source, map->old->items[index + 1]->key_at);
    } else if (map->flow) {
        from = value_end(source, map->old->items[index - 1]);
    } else if (text[next] == '#') {
        to = next;
    } else {
        // With the line break before it, as a new member may be joining the end of this line.
        from = line_start - (line_start > 0);
        from -= from && text[from - 1] == '\r';
        to = next;
    }
    text_add_edit(source, from, to, &(Buffer){0});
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
    MapEdit map = {source, old, wanted, buffer_text(&source->text)[value_start(source, old)] == '{'};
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

// A one-line list of maps that an added item takes past the margin is written again, with a line for each.
static bool outgrows_line(EditedText *source, const Json *old, const Json *wanted) {
    if (!source->writes_blocks || !old->key || wanted->count <= old->count || is_in_brackets(source, old)) return false;
    const size_t start = text_offset(source, old->at);
    const char *text = buffer_text(&source->text) + start;
    const bool is_plain_line = *text == '[' && start + strcspn(text, "\r\n&*") >= value_end(source, old);
    return is_plain_line && wanted->items[0]->type == JSON_OBJECT && needs_lines(old, wanted);
}

void text_edit_value(EditedText *source, const Json *old, const Json *wanted) {
    if (json_equal(old, wanted)) return;
    bool is_alias = buffer_text(&source->text)[value_start(source, old)] == '*';
    if (!is_alias && old->type == JSON_OBJECT && wanted->type == JSON_OBJECT) {
        edit_map(source, old, wanted);
    } else if (!is_alias && old->type == JSON_ARRAY && wanted->type == JSON_ARRAY) {
        if (outgrows_line(source, old, wanted) || !text_edit_list(source, old, wanted))
            replace_value(source, old, wanted);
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
