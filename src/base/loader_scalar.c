// Reads the fields that hold one value: numbers, fixed words, text and references.
#include "base/loader_inherit.h"

bool loader_wrong_type(Loader *loader, const Json *value, const char *expected) {
    if (value->type == JSON_STRING || value->type == JSON_NUMBER) {
        const char *quote = value->type == JSON_STRING ? "\"" : "";
        return problem_error(loader->problems, value, "wrong_type", "expected %s, but found %s%.60s%s", expected, quote,
                             value->text, quote);
    }
    return problem_error(loader->problems, value, "wrong_type", "expected %s, but found %s", expected,
                         json_type_name(value->type));
}

static bool out_of_bounds(Loader *loader, const Json *value, const char *side, const char *bound) {
    return problem_error(loader->problems, value, "out_of_bounds", "%.60s is out of bounds: it must be at %s %s",
                         value->text, side, bound);
}

static bool read_num(Loader *loader, const Json *value, Bounds bounds, Num *out) {
    char text[NUM_TEXT_SIZE];
    if (!json_num(value, out)) return loader_wrong_type(loader, value, "a number");
    if (*out < bounds.min) return out_of_bounds(loader, value, "least", num_format(bounds.min, text));
    if (*out > bounds.max) return out_of_bounds(loader, value, "most", num_format(bounds.max, text));
    return true;
}

// For a whole number too large for a Num. False if it is too large for 64 bits as well.
static bool read_large(const Json *value, bool negative, int64_t *out) {
    Json digits = *value;
    digits.text += negative;
    digits.count -= negative;
    uint64_t magnitude;
    if (!json_unsigned(&digits, &magnitude) || magnitude > (uint64_t)INT64_MAX + negative) return false;
    *out = (int64_t)(negative ? 0 - magnitude : magnitude);
    return true;
}

static bool read_integer(Loader *loader, const Json *value, Bounds bounds, int64_t *out) {
    Num num;
    if (!json_num(value, &num)) return loader_wrong_type(loader, value, "a whole number");
    bool large = int_abs(num) == INT64_MAX;
    if (!large && num % NUM_ONE) return loader_wrong_type(loader, value, "a whole number");
    *out = num / NUM_ONE;
    bool fits = !large || read_large(value, num < 0, out);
    if (fits && *out >= bounds.min && *out <= bounds.max) return true;
    bool low = fits ? *out < bounds.min : num < 0;
    Buffer bound = {.allocator = loader->scratch->allocator};
    json_write_int(&(JsonWriter){.out = &bound}, NULL, low ? bounds.min : bounds.max);
    out_of_bounds(loader, value, low ? "least" : "most", buffer_text(&bound));
    buffer_free(&bound);
    return false;
}

static bool read_field_number(Loader *loader, const Field *field, const Json *value, int64_t *out) {
    uint64_t any;
    if (field->type == FIELD_UNSIGNED && field->size == 8 && !field->min && !field->max && json_unsigned(value, &any)) {
        *out = (int64_t)any;
        return true;
    }
    if (field->type == FIELD_INT || field->type == FIELD_UNSIGNED)
        return read_integer(loader, value, field_bounds(field), out);
    if (field->type == FIELD_SECONDS && loader->frozen) return read_integer(loader, value, (Bounds){0, INT32_MAX}, out);
    if (!read_num(loader, value, field_bounds(field), out)) return false;
    if (field->type == FIELD_SECONDS) *out = field_ticks(field, *out, loader->tick_rate);
    if (field->flags & FIELD_WHOLE && *out % NUM_ONE) return loader_wrong_type(loader, value, "a whole number");
    return true;
}

static bool read_bool(Loader *loader, const Json *value, int64_t *out) {
    const char *text = json_string(value);
    *out = value->type == JSON_TRUE || (text && text_equals_any_case(text, "true"));
    if (*out || value->type == JSON_FALSE || (text && text_equals_any_case(text, "false"))) return true;
    return loader_wrong_type(loader, value, "true or false");
}

static bool read_field_choice(Loader *loader, const Field *field, const Json *value, int64_t *out) {
    bool textual = value->type == JSON_STRING || value->type == JSON_NUMBER;
    *out = textual ? choice_find(field->choices, value->text) : -1;
    if (*out >= 0) return true;
    Suggestion suggestion = {.typed = textual ? value->text : ""};
    Buffer expected = {.allocator = loader->scratch->allocator};
    for (const char *const *choice = field->choices; *choice; choice++) {
        buffer_printf(&expected, "%s%s", choice == field->choices ? "" : choice[1] ? ", " : " or ", *choice);
        suggestion_offer(&suggestion, *choice);
    }
    if (textual) {
        problem_error(loader->problems, value, "unknown_word", "unknown word \"%.200s\" (expected %s)", value->text,
                      buffer_text(&expected));
        problem_suggest(loader->problems, &suggestion);
    } else {
        loader_wrong_type(loader, value, buffer_text(&expected));
    }
    buffer_free(&expected);
    return false;
}

static bool read_choices(Loader *loader, const Field *field, const Json *value, int64_t *out) {
    bool listed = value->type == JSON_ARRAY, ok = true;
    uint32_t count = listed ? value->count : 1;
    if (!loader_spend(loader, value, count)) return false;
    if (!count && field->flags & FIELD_REQUIRED)
        return problem_error(loader->problems, value, "empty", "must not be empty");
    uint64_t bits = 0;
    for (uint32_t i = 0; i < count; i++) {
        int64_t choice;
        if (read_field_choice(loader, field, listed ? value->items[i] : value, &choice)) {
            bits |= UINT64_C(1) << choice;
        } else {
            ok = false;
        }
    }
    *out = (int64_t)bits;
    return ok;
}

static bool read_word(Loader *loader, const Json *value, int64_t *out) {
    if ((value->type != JSON_STRING && value->type != JSON_NUMBER) || !value->count)
        return loader_wrong_type(loader, value, "a name");
    *out = loader->frozen ? words_find(loader->words, value->text) : words_intern(loader->words, value->text);
    if (*out || !loader->frozen) return *out != 0;
    return problem_error(loader->problems, value, "unknown_reference", "the game has no \"%.200s\"", value->text);
}

static bool load_point_or_cell(Loader *loader, const Field *field, const Json *value, void *slot) {
    bool point = field->type == FIELD_POINT;
    if (value->type != JSON_ARRAY || value->count != 2)
        return loader_wrong_type(loader, value, point ? "two numbers, [x, y]" : "two numbers, [column, row]");
    int64_t pair[2] = {0, 0};
    bool ok = true;
    for (uint32_t i = 0; i < 2; i++)
        ok &= (point ? read_num : read_integer)(loader, value->items[i], field_bounds(field), &pair[i]);
    if (ok && point) *(Point *)slot = (Point){pair[0], pair[1]};
    if (ok && !point) *(Cell *)slot = (Cell){(int32_t)pair[0], (int32_t)pair[1]};
    return ok;
}

static bool load_text(Loader *loader, const Json *value, void *slot) {
    if (value->type != JSON_STRING && value->type != JSON_NUMBER) return loader_wrong_type(loader, value, "text");
    slot_set_pointer(slot, arena_text(loader->arena, value->text, value->count));
    return !loader->arena->failed;
}

static bool load_json(Loader *loader, const Json *value, void *slot) {
    Buffer text = {.allocator = loader->scratch->allocator};
    json_write_value(&(JsonWriter){.out = &text}, NULL, value);
    if (text.failed) loader->arena->failed = true;
    bool ok = loader_spend(loader, value, text.size / 4);
    if (ok) slot_set_pointer(slot, arena_text(loader->arena, buffer_text(&text), text.size));
    buffer_free(&text);
    return ok && !loader->arena->failed;
}

static void load_default(Loader *loader, const Field *field, void *slot) {
    switch (field->type) {
    case FIELD_POINT:
    case FIELD_CELL:
    case FIELD_TEXT:
    case FIELD_JSON:
    case FIELD_REF: break;
    case FIELD_SECONDS:
        if (!loader->frozen)
            slot_set(slot, field->size, (uint64_t)field_ticks(field, field->initial, loader->tick_rate));
        break;
    default: slot_set(slot, field->size, (uint64_t)field->initial); break;
    }
}

bool load_scalar(Loader *loader, const Field *field, const Json *value, void *slot) {
    if (!value) {
        load_default(loader, field, slot);
        return true;
    }
    bool textual = value->type == JSON_STRING || value->type == JSON_NUMBER, ok;
    if (textual && !loader_spend(loader, value, value->count / BYTES_PER_WORK)) return false;
    int64_t number = 0;
    switch (field->type) {
    case FIELD_POINT:
    case FIELD_CELL: return load_point_or_cell(loader, field, value, slot);
    case FIELD_TEXT: return load_text(loader, value, slot);
    case FIELD_JSON: return load_json(loader, value, slot);
    case FIELD_REF:
        slot_set_pointer(slot, loader_resolve(loader, field->section, value));
        return slot_pointer(slot) != NULL;
    case FIELD_BOOL: ok = read_bool(loader, value, &number); break;
    case FIELD_CHOICE: ok = read_field_choice(loader, field, value, &number); break;
    case FIELD_CHOICES: ok = read_choices(loader, field, value, &number); break;
    case FIELD_WORD: ok = read_word(loader, value, &number); break;
    default: ok = read_field_number(loader, field, value, &number); break;
    }
    if (ok) {
        slot_set(slot, field->size, (uint64_t)number);
    } else {
        load_default(loader, field, slot);
    }
    return ok;
}

const Section *loader_section(const Loader *loader, const char *name) {
    for (const Scope *scope = loader->scope; scope; scope = scope->outer) {
        const Field *field = shape_field(scope->shape, name);
        if (field && field->type == FIELD_MAP) return (const void *)((const char *)scope->object + field->offset);
    }
    return NULL;
}

void *loader_resolve(Loader *loader, const char *section, const Json *value) {
    if (!value) return NULL;
    if (value->type != JSON_STRING) {
        loader_wrong_type(loader, value, "an id");
        return NULL;
    }
    const Section *definitions = loader_section(loader, section);
    void *found = section_find(definitions, words_find(loader->words, value->text));
    if (found) return found;
    problem_error(loader->problems, value, "unknown_reference", "there is no \"%.200s\" in %s", value->text, section);
    if (!definitions || !loader_may_offer(loader, definitions->count)) return NULL;
    Suggestion suggestion = {.typed = value->text};
    for (uint32_t i = 0; i < definitions->count; i++)
        suggestion_offer(&suggestion, ((const Definition *)section_at(definitions, i))->id);
    problem_suggest(loader->problems, &suggestion);
    return NULL;
}
