// Compares a played game with what a case expects, and says where they differ.
#include "lab/checks/expectations.h"

#include <stdlib.h>
#include <string.h>

enum { EXCERPT_SIZE = 120, ITEMS_SHOWN = 3 };

typedef struct ExpectationMatch {
    Problems *problems; // NULL while only asking whether something matches
    Buffer where;       // "damaged[0].value"
    uint32_t mismatches;
} ExpectationMatch;

static bool is_absent(const Json *value) {
    return !value || value->type == JSON_NULL;
}

// true is 1 and false is 0.
static bool as_number(const Json *value, double *out) {
    *out = value->type == JSON_NUMBER ? strtod(value->text, NULL) : value->type == JSON_TRUE;
    return value->type == JSON_NUMBER || value->type == JSON_TRUE || value->type == JSON_FALSE;
}

static bool scalars_match(const Json *wanted, const Json *found) {
    if (is_absent(wanted) || is_absent(found)) return is_absent(wanted) && is_absent(found);
    double first, second;
    if (as_number(wanted, &first) && as_number(found, &second)) return first == second;
    return wanted->type == JSON_STRING && found->type == JSON_STRING && strcmp(wanted->text, found->text) == 0;
}

static void print_excerpt(Buffer *out, const Json *value) {
    if (is_absent(value)) {
        buffer_print(out, "nothing");
        return;
    }
    Buffer text = {0};
    json_write_value(&(JsonWriter){.out = &text}, NULL, value);
    size_t size = text.size < EXCERPT_SIZE ? text.size : EXCERPT_SIZE;
    while (size < text.size && (text.data[size] & 0xc0) == 0x80) size++;
    buffer_append(out, buffer_text(&text), size);
    if (size < text.size) buffer_print(out, "...");
    buffer_free(&text);
}

static void report_mismatch(ExpectationMatch *match, const Json *place, Buffer *message) {
    problem_in_text(match->problems, place->source, place->at, "not_as_expected", "%s: %s", buffer_text(&match->where),
                    buffer_text(message));
    buffer_free(message);
}

static void value_differs(ExpectationMatch *match, const Json *wanted, const Json *found) {
    match->mismatches++;
    if (!match->problems) return;
    Buffer message = {0};
    buffer_print(&message, "wanted ");
    print_excerpt(&message, wanted);
    buffer_print(&message, ", got ");
    print_excerpt(&message, found);
    report_mismatch(match, wanted, &message);
}

static void count_differs(ExpectationMatch *match, const Json *wanted, const Json *found) {
    match->mismatches++;
    if (!match->problems) return;
    Buffer message = {0};
    buffer_printf(&message, "wanted %u, got %u", wanted->count, found->count);
    for (uint32_t index = wanted->count; index < found->count && index < wanted->count + ITEMS_SHOWN; index++) {
        const char *introduction = wanted->count ? "; the next: " : ": ";
        buffer_print(&message, index == wanted->count ? introduction : ", ");
        print_excerpt(&message, found->items[index]);
    }
    report_mismatch(match, wanted, &message);
}

static void shorten_path(ExpectationMatch *match, size_t size) {
    if (match->where.size <= size) return;
    match->where.size = size;
    match->where.data[size] = '\0';
}

// Maps match on the wanted keys only; lists match item by item.
static void compare_value(ExpectationMatch *match, const Json *wanted, const Json *found) {
    size_t here = match->where.size;
    if (wanted->type == JSON_OBJECT && json_is(found, JSON_OBJECT)) {
        for (uint32_t index = 0; index < wanted->count; index++) {
            if (match->problems) buffer_printf(&match->where, ".%s", wanted->items[index]->key);
            compare_value(match, wanted->items[index], json_get(found, wanted->items[index]->key));
            shorten_path(match, here);
        }
    } else if (wanted->type == JSON_ARRAY && json_is(found, JSON_ARRAY)) {
        if (wanted->count != found->count) count_differs(match, wanted, found);
        for (uint32_t index = 0; index < wanted->count && index < found->count; index++) {
            if (match->problems) buffer_printf(&match->where, "[%u]", index);
            compare_value(match, wanted->items[index], found->items[index]);
            shorten_path(match, here);
        }
    } else if (!scalars_match(wanted, found)) {
        value_differs(match, wanted, found);
    }
}

static void start_path(ExpectationMatch *match, const char *section, const char *name) {
    buffer_clear(&match->where);
    buffer_printf(&match->where, "%s%s%s", section, name ? "." : "", name ? name : "");
}

// Compares with the items whose `key` is `name`: all of them, or only the first.
static void compare_selected(ExpectationMatch *match, const Json *wanted, const Json *list, const char *key,
                             const char *name, bool all) {
    uint32_t count = list ? list->count : 0;
    const Json **items = memory_new(NULL, count + 1, sizeof(const Json *));
    if (!items) {
        problem_error(match->problems, wanted, "out_of_memory", "out of memory");
        return;
    }
    Json selected = {.type = JSON_ARRAY, .items = items};
    for (uint32_t index = 0; index < count; index++) {
        const char *text = json_string(json_get(list->items[index], key));
        if (text && strcmp(text, name) == 0) items[selected.count++] = list->items[index];
    }
    compare_value(match, wanted, all ? &selected : items[0]);
    memory_free(NULL, items);
}

static void compare_events(ExpectationMatch *match, const Json *expect, const Json *events) {
    const Json *by_kind = json_get(expect, "events");
    if (!json_get(by_kind, "rejected")) {
        Json none = {.type = JSON_ARRAY, .source = expect->source, .at = expect->at};
        start_path(match, "events", "rejected");
        compare_selected(match, &none, events, "event", "rejected", true);
    }
    for (uint32_t index = 0; by_kind && index < by_kind->count; index++) {
        const Json *wanted = by_kind->items[index];
        start_path(match, "events", wanted->key);
        compare_selected(match, wanted, events, "event", wanted->key, true);
    }
}

static bool matches(const Json *wanted, const Json *found) {
    ExpectationMatch quiet = {0};
    compare_value(&quiet, wanted, found);
    return quiet.mismatches == 0;
}

static void compare_order(ExpectationMatch *match, const Json *order, const Json *events) {
    uint32_t next = 0;
    for (uint32_t index = 0; order && index < order->count; index++) {
        const Json *wanted = order->items[index];
        while (next < events->count && !matches(wanted, events->items[next])) next++;
        if (next < events->count) {
            next++;
            continue;
        }
        Buffer message = {0};
        print_excerpt(&message, wanted);
        buffer_print(&message, index ? " did not follow" : " did not happen");
        start_path(match, "order", NULL);
        report_mismatch(match, wanted, &message);
        return;
    }
}

void expectations_compare(const Json *expect, const Json *result, Problems *problems) {
    ExpectationMatch match = {.problems = problems};
    const Json *state = json_get(result, "state"), *events = json_get(result, "events");
    compare_events(&match, expect, events);
    start_path(&match, "state", NULL);
    if (json_get(expect, "state")) compare_value(&match, json_get(expect, "state"), state);
    const Json *by_template = json_get(expect, "entities");
    for (uint32_t index = 0; by_template && index < by_template->count; index++) {
        const Json *wanted = by_template->items[index];
        start_path(&match, "entities", wanted->key);
        compare_selected(&match, wanted, json_get(state, "entities"), "template", wanted->key,
                         wanted->type == JSON_ARRAY);
    }
    compare_order(&match, json_get(expect, "order"), events);
    buffer_free(&match.where);
}
