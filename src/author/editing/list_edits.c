// Leaves the items that two lists begin and end with, pairs off the others, and adds or removes the rest.
#include "author/editing/list_edits.h"

#include "author/editing/text_spans.h"
#include "author/yaml/write.h"

#include <ctype.h>

typedef struct ListEdit {
    EditedText *source;
    const char *text;
    const Json *old;
    bool flow;
} ListEdit;

// Where an item begins, which in a list of lines is at its dash.
static size_t item_start(const ListEdit *list, uint32_t index) {
    size_t at = text_offset(list->source, list->old->items[index]->at);
    if (list->flow) return at;
    while (at && isspace((unsigned char)list->text[at - 1])) at--;
    return at - (at > 0);
}

static size_t item_end(const ListEdit *list, uint32_t index) {
    const size_t end = value_end(list->source, list->old->items[index]);
    return list->flow ? end : line_end(list->text, end);
}

static size_t indent_of(const ListEdit *list, uint32_t index) {
    const size_t start = item_start(list, index);
    return start - back_over_indent(list->text, start);
}

static bool starts_line(const ListEdit *list, uint32_t index) {
    const size_t start = back_over_indent(list->text, item_start(list, index));
    return start && list->text[start - 1] == '\n';
}

static void print_separator(const ListEdit *list, uint32_t neighbour, Buffer *out) {
    const size_t start = item_start(list, neighbour), indent = indent_of(list, neighbour);
    if (list->flow) buffer_print(out, ",");
    if (!starts_line(list, neighbour)) {
        buffer_print(out, " ");
        return;
    }
    buffer_print(out, text_line_break(list->source));
    buffer_append(out, list->text + start - indent, indent);
}

static void insert_item(const ListEdit *list, uint32_t index, const Json *item) {
    const uint32_t neighbour = index ? index - 1 : 0;
    Buffer out = {0};
    if (index) print_separator(list, neighbour, &out);
    if (list->flow)
        yaml_print_flow(&out, item, list->source->is_json);
    else
        yaml_print_block_item(&out, item, text_line_break(list->source), indent_of(list, neighbour));
    if (!index) print_separator(list, neighbour, &out);
    const size_t at = index ? item_end(list, neighbour) : item_start(list, 0);
    text_add_edit(list->source, at, at, &out);
}

static void remove_items(const ListEdit *list, uint32_t first, uint32_t end) {
    if (list->flow) {
        const bool is_tail = end == list->old->count;
        const size_t from = is_tail ? item_end(list, first - 1) : item_start(list, first);
        text_add_edit(list->source, from, is_tail ? item_end(list, end - 1) : item_start(list, end), &(Buffer){0});
        return;
    }
    // Each goes with the line break before it, and a comment on a line of its own stays.
    for (uint32_t index = first; index < end; index++) {
        size_t from = back_over_indent(list->text, item_start(list, index)) - 1;
        from -= from && list->text[from - 1] == '\r';
        text_add_edit(list->source, from, item_end(list, index), &(Buffer){0});
    }
}

static bool can_change_length(const ListEdit *list, const Json *wanted) {
    if (!list->old->count || !wanted->count) return false;
    for (uint32_t index = 0; !list->flow && index < list->old->count; index++)
        if (list->text[item_start(list, index)] != '-' || !starts_line(list, index)) return false;
    return true;
}

bool text_edit_list(EditedText *source, const Json *old, const Json *wanted) {
    const char *text = buffer_text(&source->text);
    const ListEdit list = {source, text, old, text[value_start(source, old)] == '['};
    if (old->count != wanted->count && !can_change_length(&list, wanted)) return false;
    const uint32_t shorter = old->count < wanted->count ? old->count : wanted->count;
    uint32_t head = 0, tail = 0;
    while (head < shorter && json_equal(old->items[head], wanted->items[head])) head++;
    while (head + tail < shorter &&
           json_equal(old->items[old->count - 1 - tail], wanted->items[wanted->count - 1 - tail]))
        tail++;
    const uint32_t paired = shorter - tail;
    for (uint32_t index = head; index < paired; index++)
        text_edit_value(source, old->items[index], wanted->items[index]);
    for (uint32_t index = paired; index < wanted->count - tail; index++)
        insert_item(&list, paired, wanted->items[index]);
    if (paired < old->count - tail) remove_items(&list, paired, old->count - tail);
    return true;
}
