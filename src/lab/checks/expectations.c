// Judges a played game against what a case expects.
#include "lab/checks/cases.h"

#include <stdlib.h>
#include <string.h>

enum { EXCERPT_SIZE = 120, ITEMS_SHOWN = 3 };

typedef struct Judge {
    Problems *problems; // NULL while only asking whether something matches
    Buffer where;       // "damaged[0].value"
    uint32_t faults;
} Judge;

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

static void report_fault(Judge *judge, const Json *place, Buffer *message) {
    problem_in_text(judge->problems, place->source, place->at, "not_as_expected", "%s: %s", buffer_text(&judge->where),
                    buffer_text(message));
    buffer_free(message);
}

static void fault_value(Judge *judge, const Json *wanted, const Json *found) {
    judge->faults++;
    if (!judge->problems) return;
    Buffer message = {0};
    buffer_print(&message, "wanted ");
    print_excerpt(&message, wanted);
    buffer_print(&message, ", got ");
    print_excerpt(&message, found);
    report_fault(judge, wanted, &message);
}

static void fault_count(Judge *judge, const Json *wanted, const Json *found) {
    judge->faults++;
    if (!judge->problems) return;
    Buffer message = {0};
    buffer_printf(&message, "wanted %u, got %u", wanted->count, found->count);
    for (uint32_t index = wanted->count; index < found->count && index < wanted->count + ITEMS_SHOWN; index++) {
        buffer_print(&message, index > wanted->count ? ", " : wanted->count ? "; the next: " : ": ");
        print_excerpt(&message, found->items[index]);
    }
    report_fault(judge, wanted, &message);
}

static void go_back(Judge *judge, size_t size) {
    if (judge->where.size > size) judge->where.data[judge->where.size = size] = '\0';
}

// Maps match on the wanted keys only; lists match item by item.
static void compare(Judge *judge, const Json *wanted, const Json *found) {
    size_t here = judge->where.size;
    if (wanted->type == JSON_OBJECT && json_is(found, JSON_OBJECT)) {
        for (uint32_t index = 0; index < wanted->count; index++) {
            if (judge->problems) buffer_printf(&judge->where, ".%s", wanted->items[index]->key);
            compare(judge, wanted->items[index], json_get(found, wanted->items[index]->key));
            go_back(judge, here);
        }
    } else if (wanted->type == JSON_ARRAY && json_is(found, JSON_ARRAY)) {
        if (wanted->count != found->count) fault_count(judge, wanted, found);
        for (uint32_t index = 0; index < wanted->count && index < found->count; index++) {
            if (judge->problems) buffer_printf(&judge->where, "[%u]", index);
            compare(judge, wanted->items[index], found->items[index]);
            go_back(judge, here);
        }
    } else if (!scalars_match(wanted, found)) {
        fault_value(judge, wanted, found);
    }
}

static void begin_at(Judge *judge, const char *section, const char *name) {
    buffer_clear(&judge->where);
    buffer_printf(&judge->where, "%s%s%s", section, name ? "." : "", name ? name : "");
}

// Compares with the items whose `key` is `name`: all of them, or only the first.
static void compare_selected(Judge *judge, const Json *wanted, const Json *list, const char *key, const char *name,
                             bool all) {
    uint32_t count = list ? list->count : 0;
    const Json **items = memory_new(NULL, count + 1, sizeof(const Json *));
    if (!items) {
        problem_error(judge->problems, wanted, "out_of_memory", "out of memory");
        return;
    }
    Json selected = {.type = JSON_ARRAY, .items = items};
    for (uint32_t index = 0; index < count; index++) {
        const char *text = json_string(json_get(list->items[index], key));
        if (text && strcmp(text, name) == 0) items[selected.count++] = list->items[index];
    }
    compare(judge, wanted, all ? &selected : items[0]);
    memory_free(NULL, items);
}

static void judge_events(Judge *judge, const Json *expect, const Json *events) {
    const Json *by_kind = json_get(expect, "events");
    if (!json_get(by_kind, "rejected")) {
        Json none = {.type = JSON_ARRAY, .source = expect->source, .at = expect->at};
        begin_at(judge, "events", "rejected");
        compare_selected(judge, &none, events, "event", "rejected", true);
    }
    for (uint32_t index = 0; by_kind && index < by_kind->count; index++) {
        const Json *wanted = by_kind->items[index];
        begin_at(judge, "events", wanted->key);
        compare_selected(judge, wanted, events, "event", wanted->key, true);
    }
}

static bool matches(const Json *wanted, const Json *found) {
    Judge quiet = {0};
    compare(&quiet, wanted, found);
    return quiet.faults == 0;
}

static void judge_order(Judge *judge, const Json *order, const Json *events) {
    uint32_t next = 0;
    for (uint32_t index = 0; order && index < order->count; index++) {
        const Json *wanted = order->items[index];
        while (next < events->count && !matches(wanted, events->items[next])) next++;
        if (next++ < events->count) continue;
        Buffer message = {0};
        print_excerpt(&message, wanted);
        buffer_print(&message, index ? " did not follow" : " did not happen");
        begin_at(judge, "order", NULL);
        report_fault(judge, wanted, &message);
        return;
    }
}

void case_judge(const Json *expect, const Json *result, Problems *problems) {
    Judge judge = {.problems = problems};
    const Json *state = json_get(result, "state"), *events = json_get(result, "events");
    judge_events(&judge, expect, events);
    begin_at(&judge, "state", NULL);
    if (json_get(expect, "state")) compare(&judge, json_get(expect, "state"), state);
    const Json *by_template = json_get(expect, "entities");
    for (uint32_t index = 0; by_template && index < by_template->count; index++) {
        const Json *wanted = by_template->items[index];
        begin_at(&judge, "entities", wanted->key);
        compare_selected(&judge, wanted, json_get(state, "entities"), "template", wanted->key,
                         wanted->type == JSON_ARRAY);
    }
    judge_order(&judge, json_get(expect, "order"), events);
    buffer_free(&judge.where);
}
