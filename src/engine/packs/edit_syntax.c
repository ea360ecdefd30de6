// Reads edits: a path, an operation and a value.
#include "engine/packs/edits.h"

typedef struct EditScanner {
    Loader *loader;
    const char *text, *at;
    const Json *origin;
} EditScanner;

static bool scan_error(const EditScanner *scanner, const char *what) {
    return problem_error(scanner->loader->problems, scanner->origin, "bad_edit", "in the edit \"%.200s\": %s",
                         scanner->text, what);
}

static void skip_spaces(EditScanner *scanner) {
    scanner->at += strspn(scanner->at, " \t\r\n");
}

static bool take_prefix(EditScanner *scanner, const char *symbol) {
    skip_spaces(scanner);
    if (strncmp(scanner->at, symbol, strlen(symbol)) != 0) return false;
    scanner->at += strlen(symbol);
    return true;
}

static bool at_quote(const EditScanner *scanner) {
    return *scanner->at == '"' || *scanner->at == '\'';
}

// Double quotes take JSON's escapes, and single quotes none.
static const char *scan_quoted(EditScanner *scanner) {
    Arena *arena = scanner->loader->scratch;
    const char *start = scanner->at, *end = start + 1;
    while (*end && *end != *start) end += *start == '"' && end[0] == '\\' && end[1] ? 2 : 1;
    if (!*end) {
        scan_error(scanner, "a quote is not closed");
        return NULL;
    }
    scanner->at = end + 1;
    if (*start == '\'') return arena_text(arena, start + 1, (size_t)(end - start - 1));
    Problems ignored = {.arena.allocator = arena->allocator};
    const char *text = json_string(json_parse(arena, start, (size_t)(end - start + 1), 0, &ignored));
    problems_free(&ignored);
    if (!text) scan_error(scanner, "the text in double quotes is not valid");
    return text;
}

// Up to one of `stops`, or to an operator if "=" is among them.
static const char *scan_bare(EditScanner *scanner, const char *stops) {
    const char *start = scanner->at, *end = start + strcspn(start, stops);
    if (*end == '=' && end > start && (end[-1] == '*' || end[-1] == '+')) end--;
    scanner->at = end;
    while (end > start && strchr(" \t\r\n", end[-1])) end--;
    if (end > start) return arena_text(scanner->loader->scratch, start, (size_t)(end - start));
    scan_error(scanner, "a name or a value is missing");
    return NULL;
}

static bool scan_segment(EditScanner *scanner, const char **out) {
    *out = NULL;
    if (take_prefix(scanner, "*")) return true;
    *out = at_quote(scanner) ? scan_quoted(scanner) : scan_bare(scanner, ".[]=");
    return *out != NULL;
}

static bool scan_path(EditScanner *scanner, Edit *edit) {
    const char *segments[DEPTH_LIMIT], *start = scanner->at;
    uint32_t count = 0;
    for (bool bracket = false; !count || (bracket = take_prefix(scanner, "[")) || take_prefix(scanner, ".");) {
        if (count == DEPTH_LIMIT - 1) return scan_error(scanner, "the path is nested past the limit of 64");
        if (!scan_segment(scanner, &segments[count++])) return false;
        if (bracket && !take_prefix(scanner, "]")) return scan_error(scanner, "a [ is not closed");
    }
    edit->path.items = arena_copy(scanner->loader->scratch, segments, count * sizeof *segments);
    edit->path.count = count;
    edit->text = arena_text(scanner->loader->scratch, start, (size_t)(scanner->at - start));
    return edit->path.items && edit->text;
}

static Json *plain_value(EditScanner *scanner, const char *text) {
    Arena *arena = scanner->loader->scratch;
    Num number;
    if (!text) return NULL;
    if (!strcmp(text, "null")) return json_new(arena, JSON_NULL, NULL, NULL);
    if (!strcmp(text, "true")) return json_new(arena, JSON_TRUE, NULL, NULL);
    if (!strcmp(text, "false")) return json_new(arena, JSON_FALSE, NULL, NULL);
    bool numeric = num_parse(text, strlen(text), &number) && int_abs(number) < INT64_MAX;
    return numeric ? json_new_num(arena, number, NULL) : json_new(arena, JSON_STRING, text, NULL);
}

static Json *scan_value(EditScanner *scanner, uint32_t depth, bool nested);

static Json *scan_item(EditScanner *scanner, JsonType container, uint32_t depth) {
    const char *key = NULL;
    if (container == JSON_OBJECT) {
        key = at_quote(scanner) ? scan_quoted(scanner) : scan_bare(scanner, ":,{}[]");
        if (!key || (!take_prefix(scanner, ":") && !scan_error(scanner, "a key has no colon after it"))) return NULL;
    }
    Json *item = scan_value(scanner, depth + 1, true);
    if (item) item->key = key;
    return item;
}

static Json *scan_container(EditScanner *scanner, JsonType type, uint32_t depth) {
    Arena *arena = scanner->loader->scratch;
    const char *close = type == JSON_ARRAY ? "]" : "}";
    Json *container = json_new(arena, type, NULL, NULL);
    ARRAY(const Json *) items = {.items = NULL};
    bool ok = container && (depth < DEPTH_LIMIT || scan_error(scanner, "the value is nested past the limit of 64"));
    while (ok && !take_prefix(scanner, close)) {
        const Json *item = scan_item(scanner, type, depth);
        const Json **slot = item ? array_push(arena->allocator, &items.raw, sizeof(const Json *)) : NULL;
        if (item && !slot) arena->failed = true;
        if (slot) *slot = item;
        ok = slot &&
             (take_prefix(scanner, ",") || *scanner->at == *close || scan_error(scanner, "a bracket is not closed"));
    }
    if (ok && json_set_items(arena, container, items.items, items.count)) ok = scan_error(scanner, "a key is repeated");
    array_free(arena->allocator, &items.raw);
    return ok && !arena->failed ? container : NULL;
}

// JSON in which quotes may be left out, as in YAML: [ground, flying].
static Json *scan_value(EditScanner *scanner, uint32_t depth, bool nested) {
    if (take_prefix(scanner, "[")) return scan_container(scanner, JSON_ARRAY, depth);
    if (take_prefix(scanner, "{")) return scan_container(scanner, JSON_OBJECT, depth);
    if (!at_quote(scanner)) return plain_value(scanner, scan_bare(scanner, nested ? ",]}" : ""));
    const char *text = scan_quoted(scanner);
    return text ? json_new(scanner->loader->scratch, JSON_STRING, text, NULL) : NULL;
}

static bool scan_end(EditScanner *scanner) {
    skip_spaces(scanner);
    return !*scanner->at || scan_error(scanner, "there is more text after the end");
}

static bool check_factor(const EditScanner *scanner, const Edit *edit) {
    Num factor;
    return edit->operation != EDIT_MUL || json_num(edit->value, &factor) ||
           scan_error(scanner, "the factor is not a number");
}

bool edit_parse(Loader *loader, const char *text, const Json *origin, Edit *out) {
    EditScanner scanner = {loader, text, text, origin};
    *out = (Edit){.origin = origin};
    if (!scan_path(&scanner, out)) return false;
    if (take_prefix(&scanner, "*=")) {
        out->operation = EDIT_MUL;
    } else if (take_prefix(&scanner, "+=")) {
        out->operation = EDIT_ADD;
    } else if (!take_prefix(&scanner, "=")) {
        return scan_error(&scanner, "expected PATH=VALUE, PATH*=FACTOR or PATH+=AMOUNT");
    }
    out->value = scan_value(&scanner, out->path.count, false);
    return out->value && scan_end(&scanner) && check_factor(&scanner, out);
}

typedef struct EditForm {
    const char *path, *set, *add, *mul;
} EditForm;

static const Field edit_fields[] = {
    {"path", FIELD_TEXT, AT(EditForm, path), "What to change, as in templates.*.health.max.", .flags = FIELD_REQUIRED},
    {"set", FIELD_JSON, AT(EditForm, set), "The new value; null removes it."},
    {"add", FIELD_JSON, AT(EditForm, add), "An amount to add to a number, or items to add to a list."},
    {"mul", FIELD_JSON, AT(EditForm, mul), "A factor for a number."},
};

static const Shape edit_shape = {"edit", "One change to the game, with exactly one of set, add and mul.",
                                 SHAPE_OF(EditForm, edit_fields)};

bool edit_read(Loader *loader, const Json *value, Edit *out) {
    if (value->type == JSON_STRING) return edit_parse(loader, value->text, value, out);
    if (value->type != JSON_OBJECT) return loader_wrong_type(loader, value, "an edit, such as \"PATH*=1.2\"");
    EditForm form = {NULL};
    Arena *arena = loader->arena;
    loader->arena = loader->scratch;
    bool ok = load_struct(loader, &edit_shape, value, &form);
    loader->arena = arena;
    if (!ok) return false;
    if (value->count != 2)
        return problem_error(loader->problems, value, "bad_edit", "an edit needs exactly one of set, add and mul");
    *out = (Edit){.origin = value, .value = value->items[strcmp(value->items[0]->key, "path") == 0]};
    if (!strcmp(out->value->key, "add")) out->operation = EDIT_ADD;
    if (!strcmp(out->value->key, "mul")) out->operation = EDIT_MUL;
    EditScanner scanner = {loader, form.path, form.path, json_get(value, "path")};
    return scan_path(&scanner, out) && scan_end(&scanner) && check_factor(&scanner, out);
}

static bool load_edit(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field, (void)slot;
    Edit edit;
    return edit_read(loader, value, &edit);
}

static void schema_edit(Schema *schema, const Field *field) {
    (void)field;
    JsonWriter *writer = schema->writer;
    json_begin_array(writer, "anyOf");
    json_begin_object(writer, NULL);
    json_write_string(writer, "type", "string");
    json_write_string(writer, "pattern", "=");
    json_end_object(writer);
    json_begin_object(writer, NULL);
    schema_shape(schema, &edit_shape);
    json_end_object(writer);
    json_end_array(writer);
}

const Codec edit_codec = {.load = load_edit, .schema = schema_edit};

static const Field variant_fields[] = {
    {"edits", FIELD_LIST, AT(Variant, edits), "Its edits, in order, each written as for --set or as a map.",
     ITEMS(char, FIELD_CUSTOM, .codec = &edit_codec)},
};

const Shape variant_shape = {"variant", "A named list of edits.", SHAPE_OF(Variant, variant_fields),
                             .shorthand = "edits"};
