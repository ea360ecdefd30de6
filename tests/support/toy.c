// The toy's field tables.
#include "support/toy.h"

#include "author/sources.h"
#include "engine/packs/edits.h"
#include "support/test.h"

typedef struct Blow {
    Num min, max;
    uint8_t kind;
} Blow;

typedef struct Bow {
    Num range;
    int32_t cooldown;
    Blow blow;
} Bow;

typedef struct Purse {
    int32_t gold, lives;
} Purse;

typedef struct Beast {
    Definition definition;
    Num health, output;
    bool flying;
    uint8_t kinds;
    Word trait;
    Point at;
    int64_t large;
    Purse purse;
    const Bow *bow;
    LIST(const Definition *) friends;
    LIST(Blow) blows;
} Beast;

typedef struct Toy {
    Section beasts;
} Toy;

static const char *const kinds[] = {"physical", "magical", "poison", NULL};
static const char *const ends[] = {"min", "max", NULL};

static const Field blow_fields[] = {
    {"min", FIELD_NUM, AT(Blow, min), .flags = FIELD_WHOLE},
    {"max", FIELD_NUM, AT(Blow, max), .flags = FIELD_WHOLE},
    {"amount", FIELD_SHORTCUT, .choices = ends},
    {"kind", FIELD_CHOICE, AT(Blow, kind), .choices = kinds},
};
static const Shape blow_shape = {"blow", SHAPE_OF(Blow, blow_fields), .shorthand = "amount"};

static const Field bow_fields[] = {
    {"range", FIELD_NUM, AT(Bow, range), .flags = FIELD_REQUIRED, .max = NUM(100)},
    {"cooldown", FIELD_SECONDS, AT(Bow, cooldown), .flags = FIELD_ONE_TICK, .initial = NUM_ONE},
    {"blow", FIELD_STRUCT, AT(Bow, blow), .shape = &blow_shape},
};
static const Shape bow_shape = {"bow", SHAPE_OF(Bow, bow_fields)};

static const Field purse_fields[] = {
    {"gold", FIELD_INT, AT(Purse, gold)},
    {"lives", FIELD_INT, AT(Purse, lives), .initial = 1},
};
static const Shape purse_shape = {"purse", SHAPE_OF(Purse, purse_fields)};

static const Field beast_fields[] = {
    {"health", FIELD_NUM, AT(Beast, health)},
    {"output", FIELD_NUM, AT(Beast, output), .initial = NUM_ONE},
    {"flying", FIELD_BOOL, AT(Beast, flying)},
    {"kinds", FIELD_CHOICES, AT(Beast, kinds), .choices = kinds},
    {"trait", FIELD_WORD, AT(Beast, trait)},
    {"at", FIELD_POINT, AT(Beast, at)},
    {"large", FIELD_INT, AT(Beast, large), .min = INT64_MIN},
    {"purse", FIELD_STRUCT, AT(Beast, purse), .shape = &purse_shape},
    {"bow", FIELD_OPTIONAL, .offset = offsetof(Beast, bow), .size = sizeof(void *), .shape = &bow_shape},
    {"friends", FIELD_LIST, AT(Beast, friends), ITEMS(const Definition *, FIELD_REF, .section = "beasts")},
    {"blows", FIELD_LIST, AT(Beast, blows), ITEMS(Blow, FIELD_STRUCT, .shape = &blow_shape)},
};
static const Shape beast_shape = {"beast", SHAPE_OF(Beast, beast_fields)};

static const Field toy_fields[] = {
    {"beasts", FIELD_MAP, AT(Toy, beasts), .flags = FIELD_INHERITS, .shape = &beast_shape},
};
static const Shape toy_shape = {"toy", SHAPE_OF(Toy, toy_fields)};

static Buffer result;
static uint64_t last_hash;

static void print_problems(const Problems *problems) {
    EACH(const Problem, problem, problems->list) {
        buffer_printf(&result, "%u:%u %s ", problem->at.line, problem->at.column, problem->code);
        json_print_path(problem->about_key ? problem->value->parent : problem->value, &result);
        buffer_printf(&result, ": %s\n", problem->message);
    }
}

static void print_toy(const Words *words, const Toy *toy) {
    Buffer text = {0};
    write_field(&(JsonWriter){.out = &text}, NULL, words, &toy_fields[0], &toy->beasts);
    for (size_t i = 1; i + 1 < text.size; i++)
        if (text.data[i] != '"') buffer_append(&result, &text.data[i], 1);
    buffer_free(&text);
    Hasher hasher;
    hasher_start(&hasher);
    hash_struct(&hasher, words, &toy_shape, toy);
    last_hash = hasher_finish(&hasher);
}

const char *toy_load(const char *yaml, const char *const *edits) {
    Sources sources = {0};
    Words words = {.arena = &sources.arena};
    Loader loader = {&sources.arena, &sources.arena, &words, .problems = &sources.problems, .tick_rate = 10};
    loader.work_limit = strlen(yaml) + 500000;
    const Json *beasts = sources_parse(&sources, "toy", yaml, strlen(yaml));
    Json *root = json_new(&sources.arena, JSON_OBJECT, NULL, NULL);
    const Json *pack = json_with(&sources.arena, root, "beasts", beasts);
    for (; pack && edits && *edits; edits++) {
        Edit edit;
        pack = edit_parse(&loader, *edits, NULL, &edit) ? edit_apply(&loader, &toy_shape, pack, &edit) : NULL;
    }
    Toy toy = {0};
    bool loaded = pack && load_struct(&loader, &toy_shape, pack, &toy);
    assert_int_equal(loaded, !sources.problems.errors);
    buffer_clear(&result);
    print_problems(&sources.problems);
    if (loaded) print_toy(&words, &toy);
    words_free(&words);
    sources_free(&sources);
    return buffer_text(&result);
}

uint64_t toy_hash(void) {
    return last_hash;
}

void assert_contains_at(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part)) return;
    print_error("expected \"%s\" in:\n%.2000s\n", part, text);
    _fail(file, line);
}
