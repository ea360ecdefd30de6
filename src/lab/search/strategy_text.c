// Words a strategy from its JSON, so that any ruleset's commands read well enough.
#include "lab/search/strategy_text.h"

#include "base/fields.h"
#include "base/problems.h"

#include <ctype.h>

enum { PLACES_LISTED = 6 };

static const char *const STEP_MEMBERS[] = {"do", "if", "tick", "wait", "repeat", "steps", NULL};

static void print_json(Buffer *out, const Json *value) {
    if (json_string(value))
        buffer_print(out, value->text);
    else
        json_write_value(&(JsonWriter){.out = out}, NULL, value);
}

static void print_joint(Buffer *out, uint32_t index, uint32_t count, const char *last) {
    if (index) buffer_print(out, index + 1 == count ? last : ", ");
}

static bool is_argument(const Json *member) {
    return choice_find(STEP_MEMBERS, member->key) < 0;
}

// The argument that says where, such as a slot; or NULL.
static const Json *place_of(const Json *step) {
    for (uint32_t index = 0; index < json_count(step); index++)
        if (is_argument(step->items[index]) && !json_string(step->items[index])) return step->items[index];
    return NULL;
}

static bool differ_only_in_place(const Json *first, const Json *second) {
    const Json *place = place_of(first);
    if (!place || !place_of(second) || json_get(first, "repeat") || first->count != second->count) return false;
    for (uint32_t index = 0; index < first->count; index++) {
        const Json *member = first->items[index], *theirs = json_get(second, member->key);
        if (!theirs || (member != place && !json_equal(member, theirs))) return false;
    }
    return true;
}

static void print_places(Buffer *out, const Json *const *steps, uint32_t count) {
    const Json *place = place_of(steps[0]);
    if (!place) return;
    if (count > PLACES_LISTED) {
        buffer_printf(out, " at %u %ss", count, place->key);
        return;
    }
    buffer_printf(out, " at %s%s ", place->key, count > 1 ? "s" : "");
    for (uint32_t index = 0; index < count; index++) {
        print_joint(out, index, count, " and ");
        print_json(out, place_of(steps[index]));
    }
}

// Steps that differ only in their places.
static void print_command(Buffer *out, const Json *const *steps, uint32_t count) {
    const Json *step = steps[0];
    const char *verb = json_string(json_get(step, "do"));
    for (const char *letter = verb; letter && *letter; letter++) buffer_append(out, *letter == '_' ? " " : letter, 1);
    const Json *result = verb && strcmp(verb, "upgrade") == 0 ? json_get(step, "template") : NULL;
    bool has_object = false;
    for (uint32_t index = 0; index < json_count(step); index++) {
        const Json *member = step->items[index];
        if (!is_argument(member) || !json_string(member) || member == result) continue;
        buffer_printf(out, "%s %s", has_object ? ":" : "", member->text);
        has_object = true;
    }
    if (json_string(result)) buffer_printf(out, " to %s", result->text);
    print_places(out, steps, count);
}

static void print_when(Buffer *out, const Json *object, const char *key, const char *before, const char *after) {
    if (!json_get(object, key)) return;
    buffer_print(out, before);
    print_json(out, json_get(object, key));
    buffer_print(out, after);
}

static void print_step(Buffer *out, const Json *const *steps, uint32_t count) {
    const Json *step = steps[0], *inner = json_get(step, "steps");
    bool is_endless = json_string(json_get(step, "repeat")) != NULL;
    print_when(out, step, "tick", "from tick ", ", ");
    print_when(out, step, "wait", "after ", " s, ");
    print_when(out, step, "if", "once ", " holds, ");
    if (is_endless) buffer_print(out, "again and again, ");
    for (uint32_t index = 0; index < json_count(inner); index++) {
        if (index) buffer_print(out, ", then ");
        print_step(out, &inner->items[index], 1);
    }
    if (!inner) print_command(out, steps, count);
    if (!is_endless) print_when(out, step, "repeat", inner ? ", all " : " ", " times");
}

static void end_sentence(Buffer *text, JsonWriter *writer) {
    if (text->size) text->data[0] = (char)toupper((unsigned char)text->data[0]);
    json_write_string(writer, NULL, buffer_text(text));
    writer->out->failed |= text->failed;
    buffer_clear(text);
}

static void write_steps(const Json *steps, Buffer *text, JsonWriter *writer) {
    for (uint32_t first = 0, count; first < json_count(steps); first += count) {
        count = 1;
        while (first + count < steps->count && differ_only_in_place(steps->items[first], steps->items[first + count]))
            count++;
        print_step(text, &steps->items[first], count);
        end_sentence(text, writer);
    }
}

static void print_preferences(Buffer *out, const Json *list, const char *last) {
    for (uint32_t index = 0; index < json_count(list); index++) {
        const Json *item = list->items[index];
        print_joint(out, index, list->count, last);
        print_json(out, json_get(item, "piece") ? json_get(item, "piece") : item);
        print_when(out, item, "up_to", " (up to ", ")");
        print_when(out, item, "per_turn", " (", " a turn)");
        print_when(out, item, "from_turn", " (from turn ", ")");
        print_when(out, item, "until_turn", " (until turn ", ")");
        print_when(out, item, "rivals_own", " (once rivals own ", ")");
        print_when(out, item, "if", " (if ", ")");
    }
}

static void write_preferences(const Json *strategy, Buffer *text, JsonWriter *writer) {
    static const struct {
        const char *key, *before, *last, *after;
        bool is_exception; // the rest of the strategy overrides it
    } WORDINGS[] = {
        {"buy", "buy ", " or else ", ", and nothing else"},
        {"take", "take ", " or else ", " whenever it is on offer"},
        {"choose", "when asked to pick a card, pick ", " or else ", ""},
        {"play", "play ", " and then ", " before anything else"},
        {"hold", "hold back ", " and ", "", true},
        {"avoid", "use no ", " or ", "", true},
    };
    const Json *combos = json_get(strategy, "combos");
    for (uint32_t index = 0; index < json_count(combos); index++) {
        buffer_print(text, "play ");
        print_preferences(text, combos->items[index], " and then ");
        buffer_print(text, " in one turn, as soon as that can be done");
        end_sentence(text, writer);
    }
    for (size_t index = 0; index < COUNT_OF(WORDINGS); index++) {
        const Json *list = json_get(strategy, WORDINGS[index].key);
        if (!json_count(list)) continue;
        const Json *steps = json_get(strategy, "steps");
        const uint32_t parts = strategy->count - (steps && !json_count(steps));
        bool is_exception = WORDINGS[index].is_exception && parts > 1;
        buffer_printf(text, "%s%s", is_exception ? "beyond that, " : "", WORDINGS[index].before);
        print_preferences(text, list, WORDINGS[index].last);
        buffer_print(text, WORDINGS[index].after);
        end_sentence(text, writer);
    }
}

void strategy_write_sentences(const char *strategy, JsonWriter *writer, const char *key) {
    Problems scratch = {0};
    Buffer text = {0};
    const Json *parsed = json_parse(&scratch.arena, strategy, strlen(strategy), 0, &scratch);
    writer->out->failed |= !parsed;
    json_begin_array(writer, key);
    write_steps(json_get(parsed, "steps"), &text, writer);
    write_preferences(parsed, &text, writer);
    json_end_array(writer);
    buffer_free(&text);
    problems_free(&scratch);
}
