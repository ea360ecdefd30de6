// The conformance test: every level of every game under examples/ and tests/games/, whatever its ruleset.
//
// The levels share a few seconds of CPU time. SANDTABLE_GAME=PATH chooses one game, and SANDTABLE_SEEDS=N plays N
// whole games on each level instead.
#include "base/codec.h"
#include "engine/packs/pack.h"
#include "engine/rulesets.h"
#include "support/conformance.h"
#include "support/test.h"

#include <glob.h>
#include <sandtable/extend.h>
#include <stdlib.h>

enum { SECONDS = 6, SEEDS_IN_TIME = 40, MANGLINGS_PER_SEED = 25, SHAPE_LIMIT = 512 };

static void check_game(const char *path, clock_t allowance) {
    Counting counting;
    sand_host *host;
    counting_start(&counting);
    assert_int_equal(sand_host_new(&counting.allocator, NULL, 0, 0, &host, NULL), SAND_OK);
    Game *game = test_game_file(path, &(LoadOptions){.host = host});
    const char *seeds = getenv("SANDTABLE_SEEDS");
    uint64_t most_seeds = seeds ? strtoul(seeds, NULL, 10) : SEEDS_IN_TIME;
    uint32_t games = 0, moves = 0;
    for (uint32_t level = 0; level < game->levels->count; level++) {
        Trial trial = {path, game, section_at(game->levels, level), .counting = &counting};
        if (!seeds) trial.deadline = clock() + allowance / game->levels->count;
        for (trial.seed = 1; trial.seed <= most_seeds; trial.seed++) {
            conformance_play(&trial);
            games++;
            moves += trial.move;
            if (trial.deadline && clock() > trial.deadline) break;
        }
    }
    Trial mangling = {path, game, game_level(game, NULL), .move = 1};
    clock_t deadline = clock() + allowance / 8;
    for (mangling.seed = 1; mangling.seed <= MANGLINGS_PER_SEED * most_seeds; mangling.seed++)
        if (seeds || clock() < deadline) conformance_mangle_pack(&mangling);
    print_message("%s: %u games, %u moves\n", path, games, moves);
    game_free(game);
    sand_host_free(host);
    assert_int_equal(counting.blocks, 0);
}

static void every_game_conforms(void **unused) {
    (void)unused;
    const char *chosen = getenv("SANDTABLE_GAME");
    glob_t found;
    const char *patterns = "{{examples,tests/games}/*/game,tests/games/*,src/rulesets/*/starter*/game}.{yaml,json}";
    assert_int_equal(glob(chosen ? chosen : patterns, GLOB_BRACE, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        // That one needs its extension, and has a test of its own.
        if (strncmp(found.gl_pathv[i], "examples/plugin/", strlen("examples/plugin/")) == 0) continue;
        check_game(found.gl_pathv[i], (clock_t)SECONDS * CLOCKS_PER_SEC / (clock_t)found.gl_pathc);
    }
    globfree(&found);
}

typedef struct Tables {
    const Shape *seen[SHAPE_LIMIT];
    uint32_t count;
    bool content;
} Tables;

static bool size_suits(const Field *field) {
    switch (field->type) {
    case FIELD_BOOL: return field->size == sizeof(bool);
    case FIELD_NUM: return field->size == sizeof(Num);
    case FIELD_POINT: return field->size == sizeof(Point);
    case FIELD_CELL: return field->size == sizeof(Cell);
    case FIELD_WORD: return field->size == sizeof(Word);
    case FIELD_TEXT:
    case FIELD_JSON:
    case FIELD_REF:
    case FIELD_OPTIONAL: return field->size == sizeof(void *);
    case FIELD_STRUCT: return field->size == field->shape->size;
    case FIELD_ARRAY: return field->size == sizeof(Array);
    case FIELD_MAP: return field->size == sizeof(Section);
    case FIELD_LIST:
    case FIELD_SHORTCUT:
    case FIELD_CUSTOM: return true;
    default: return field->size == 1 || field->size == 2 || field->size == 4 || field->size == 8;
    }
}

static void check_shape(Tables *tables, const Shape *shape);

static void check_field(Tables *tables, const Shape *shape, const Field *field) {
    if (field->flags & FIELD_CACHE) return;
    if (!size_suits(field)) fail_msg("%s.%s: its size does not suit its type", shape->name, field->name);
    bool allocated = field->type == FIELD_LIST || field->type == FIELD_OPTIONAL || field->type == FIELD_MAP ||
                     field->type == FIELD_TEXT || field->type == FIELD_JSON;
    if (allocated && !tables->content) fail_msg("%s.%s: a state cannot hold this type", shape->name, field->name);
    if (field->item) check_field(tables, shape, field->item);
    if (field->shape) check_shape(tables, field->shape);
}

static void check_shape(Tables *tables, const Shape *shape) {
    for (uint32_t i = 0; i < tables->count; i++) {
        if (tables->seen[i] == shape) return;
        if (tables->content && strcmp(tables->seen[i]->name, shape->name) == 0)
            fail_msg("two shapes are named %s", shape->name);
    }
    tables->seen[tables->count++] = shape;
    for (const Shape *part = shape; part; part = part->base) {
        for (uint32_t i = 0; i < part->count; i++) {
            const Field *field = &part->fields[i];
            if (field->name[FIELD_NAME_SIZE - 1]) fail_msg("%s: the name %.24s is too long", shape->name, field->name);
            if (!(field->flags & FIELD_CACHE) && shape_field(shape, field->name) != field)
                fail_msg("%s has two fields named %s", shape->name, field->name);
            if (tables->content && !field->help) fail_msg("%s.%s has no help", shape->name, field->name);
            check_field(tables, shape, field);
        }
    }
}

static void every_ruleset_has_sound_tables(void **unused) {
    (void)unused;
    const Ruleset *ruleset;
    for (uint32_t i = 0; (ruleset = ruleset_at(i)); i++) {
        Arena arena = {0};
        Words words = {.arena = &arena};
        const char *clash = ruleset_define_words(ruleset, &words);
        if (clash) fail_msg("%s uses the name %s twice", ruleset->name, clash);
        words_free(&words);
        arena_free(&arena);
        Shape pack = pack_shape(ruleset);
        check_shape(&(Tables){.content = true}, &pack);
        check_shape(&(Tables){.content = false}, ruleset->state_shape);
        if (ruleset->entity_shape) check_shape(&(Tables){.content = false}, ruleset->entity_shape);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_ruleset_has_sound_tables),
                                       cmocka_unit_test(every_game_conforms)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
