// From a pack to a game.
#include "engine/packs/load.h"

#include "base/loader_inherit.h"
#include "engine/api/api.h"
#include "engine/campaign/campaign.h"
#include "engine/packs/edits.h"
#include "engine/packs/host.h"
#include "engine/packs/pack.h"
#include "engine/packs/strategies.h"
#include "engine/packs/weight_sets.h"
#include "engine/rulesets.h"
#include "engine/runs/module.h"

// How many values edits and inheritance may add to a pack, on top of an allowance in proportion to its size.
enum { EDIT_WORK = 32 << 20, INHERITED_WORK = 8 << 20 };
#define TRIAL_BYTES ((uint64_t)32 << 20) // of packs loaded to try variants

static sand_result check_format(const Json *pack, Problems *problems) {
    if (!json_is(pack, JSON_OBJECT)) {
        problem_error(problems, pack, "wrong_type", "a game is a map, with a `ruleset` and `levels`");
        return SAND_ERROR_DATA;
    }
    const Json *format = json_get(pack, "format");
    Num number = 0;
    if (!format || (json_num(format, &number) && number == NUM(PACK_FORMAT))) return SAND_OK;
    problem_error(problems, format, "unknown_format", "this version of Sandtable reads format %d only", PACK_FORMAT);
    return number > NUM(PACK_FORMAT) ? SAND_ERROR_VERSION : SAND_ERROR_DATA;
}

static const Ruleset *choose_ruleset(const Json *pack, const LoadOptions *options, Problems *problems) {
    const Json *value = json_get(pack, "ruleset");
    const char *name = json_string(value);
    if (name && options->ruleset && text_equals_any_case(name, options->ruleset->name))
        return base_ruleset(options->ruleset);
    if (name && ruleset_find(name)) return ruleset_find(name);
    Buffer names = {.allocator = problems->arena.allocator};
    Suggestion suggestion = {.typed = name ? name : ""};
    for (uint32_t i = 0; ruleset_at(i); i++) {
        buffer_printf(&names, "%s%s", !i ? "" : ruleset_at(i + 1) ? ", " : " or ", ruleset_at(i)->name);
        suggestion_offer(&suggestion, ruleset_at(i)->name);
    }
    if (name) {
        problem_error(problems, value, "unknown_ruleset", "unknown ruleset \"%.200s\" (expected %s)", name,
                      buffer_text(&names));
        problem_suggest(problems, &suggestion);
    } else {
        problem_error(problems, value ? value : pack, "missing_field", "missing field \"ruleset\" (expected %s)",
                      buffer_text(&names));
    }
    buffer_free(&names);
    return NULL;
}

// Carries on past an edit that fails, so that one run reports every problem.
static const Json *apply_options(Loader *loader, const Shape *shape, const Json *pack, const LoadOptions *options,
                                 bool *ok) {
    loader->work_limit = EDIT_WORK;
    for (uint32_t i = 0; i < options->variants.count + options->edits.count; i++) {
        Edit edit;
        const Json *edited = NULL;
        if (i < options->variants.count) {
            edited = variant_apply(loader, shape, pack, options->variants.items[i]);
        } else if (edit_parse(loader, options->edits.items[i - options->variants.count], NULL, &edit)) {
            edited = edit_apply(loader, shape, pack, &edit);
        }
        if (edited) pack = edited;
        *ok &= edited != NULL;
    }
    const Json *edited = edits_apply(loader, shape, pack, options->more_edits);
    *ok &= edited != NULL;
    return edited ? edited : pack;
}

static bool check_unedited(const Json *pack, const Json *edited, const char *key, Problems *problems) {
    return json_get(pack, key) == json_get(edited, key) ||
           problem_error(problems, json_get(edited, key), "bad_edit", "this cannot be edited");
}

static bool keep_pack(Game *game, const Json *pack, Problems *problems) {
    Buffer text = {.allocator = &game->allocator};
    json_write_value(&(JsonWriter){.out = &text}, NULL, pack);
    bool fits = text.size <= DOCUMENT_LIMIT;
    if (fits && !text.failed) game->pack = arena_text(&game->arena, text.data, text.size);
    game->pack_size = text.size;
    game->arena.failed |= text.failed;
    buffer_free(&text);
    if (!fits) problem_error(problems, NULL, "too_large", "the game is larger than the limit of 64 MiB");
    return game->pack != NULL;
}

static void keep_variants(Game *game, const LoadOptions *options) {
    Text *ids = arena_new(&game->arena, options->variants.count, sizeof *ids);
    for (uint32_t i = 0; ids && i < options->variants.count; i++)
        ids[i] = arena_text(&game->arena, options->variants.items[i], strlen(options->variants.items[i]));
    if (ids) game->applied_variants = (Texts){ids, options->variants.count};
}

// Returns the new count. `arrays` may be NULL, to count them.
static uint32_t list_arrays(const Shape *shape, uint32_t offset, StateArray *arrays, uint32_t count) {
    for (; shape; shape = shape->base) {
        for (uint32_t i = 0; i < shape->count; i++) {
            const Field *field = &shape->fields[i];
            if (field->type == FIELD_STRUCT) count = list_arrays(field->shape, offset + field->offset, arrays, count);
            if (field->type != FIELD_ARRAY) continue;
            if (arrays) arrays[count] = (StateArray){offset + field->offset, field->item->size};
            count++;
        }
    }
    return count;
}

static bool array_before(const void *first, const void *second, void *context) {
    (void)context;
    return ((const StateArray *)first)->offset < ((const StateArray *)second)->offset;
}

static void find_state_arrays(Game *game, Arena *arena) {
    uint32_t count = list_arrays(game->ruleset->state_shape, 0, NULL, 0);
    StateArray *arrays = arena_new(arena, count, sizeof *arrays);
    if (!arrays) return;
    list_arrays(game->ruleset->state_shape, 0, arrays, 0);
    sort_items(arrays, count, sizeof *arrays, array_before, NULL);
    game->state_arrays.items = arrays;
    game->state_arrays.count = count;
}

static uint64_t fingerprint(const Game *game) {
    Hasher hasher;
    hasher_start(&hasher);
    hasher.tick_rate = game->tick_rate;
    hasher_add(&hasher, hash_text(game->ruleset->name));
    hasher_add(&hasher, game->extensions_hash);
    hash_struct(&hasher, &game->words, game->ruleset->game_shape, game);
    runs_hash(&hasher, game);
    return hasher_finish(&hasher);
}

// Only a game with runs has their vocabulary. It is numbered before any name in the content.
static RunRuleset *prepare_for_runs(Game *game, Loader *loader) {
    const Json *runs = json_get(loader->root, "runs");
    if (!game->ruleset->carrier || !json_is(runs, JSON_OBJECT) || !runs->count) return NULL;
    RunRuleset *ruleset = run_ruleset_new(&game->arena, game->ruleset);
    const char *clash = ruleset ? run_define_words(ruleset, &game->words) : NULL;
    if (clash && !game->arena.failed)
        problem_error(loader->problems, runs, "bad_ruleset", "runs cannot define \"%s\"", clash);
    return ruleset;
}

static bool bake_game(Game *game, Loader *loader, const Shape *shape, RunRuleset *runs) {
    Scope scope = {shape, game, NULL};
    loader->scope = &scope;
    game->levels = loader_section(loader, "levels");
    uint32_t errors = loader->problems->errors;
    bool ok = game->levels->count ||
              problem_error(loader->problems, loader->root, "missing_field", "a game needs at least one level");
    if (ok) game->ruleset->bake(game, loader);
    if (ok && game->runs.count && loader->problems->errors == errors && !game->arena.failed && !loader->scratch->failed)
        ok = runs_bake(game, runs, loader);
    if (ok && game->campaign) campaign_bake(game, loader);
    loader->scope = NULL;
    ok = ok && loader->problems->errors == errors && !game->arena.failed && game_bake_weights(game, loader);
    // A refused command changes nothing, so content cannot react to one.
    game->listened &= ~(UINT64_C(1) << EVENT_REJECTED);
    return ok && game_check_stages(game, loader->problems);
}

// Gives the game that is played, which is another one if it has runs. NULL after a problem.
static Game *finish_game(Game *game, Loader *loader, const RunRuleset *runs) {
    game->fingerprint = fingerprint(game);
    Game *played = game->runs.count ? run_game_new(game, runs) : game;
    if (played && played != game) find_state_arrays(played, &game->arena);
    return played && game_bake_strategies(played, loader) ? played : NULL;
}

static sand_result read_game(Game *game, const Json *pack, const LoadOptions *options, Problems *problems,
                             Game **played) {
    Loader loader = {.arena = &game->arena,
                     .scratch = &problems->arena,
                     .words = &game->words,
                     .problems = problems,
                     .root = pack,
                     .revision = game->revision,
                     .context = game};
    uint32_t errors = problems->errors;
    const char *clash = ruleset_define_words(game->ruleset, &game->words);
    bool ok = !clash || problem_error(problems, NULL, "bad_ruleset", "the ruleset cannot define \"%s\"", clash);
    Shape shape = pack_shape(game->ruleset);
    loader.root = apply_options(&loader, &shape, pack, options, &ok);
    ok &= check_unedited(pack, loader.root, "format", problems);
    ok &= check_unedited(pack, loader.root, "ruleset", problems);
    RunRuleset *runs = prepare_for_runs(game, &loader);
    if (!game->arena.failed && game_take_extensions(game, &loader) && keep_pack(game, loader.root, problems)) {
        loader.work = 0;
        loader.work_limit = game->pack_size + INHERITED_WORK;
        ok &= load_struct(&loader, &shape, loader.root, game);
        ok = ok && problems->errors == errors && !game->arena.failed && !problems->arena.failed &&
             bake_game(game, &loader, &shape, runs);
        find_state_arrays(game, &game->arena);
        keep_variants(game, options);
        if (ok && !game->arena.failed) *played = finish_game(game, &loader, runs);
    }
    if (game->arena.failed || problems->arena.failed) return SAND_ERROR_MEMORY;
    return *played ? SAND_OK : SAND_ERROR_DATA;
}

static sand_result load_once(const Json *pack, const LoadOptions *options, Problems *problems, Game **out) {
    sand_result result = check_format(pack, problems);
    const Ruleset *ruleset = result < 0 ? NULL : choose_ruleset(pack, options, problems);
    if (!ruleset) return result < 0 ? result : SAND_ERROR_DATA;
    const sand_allocator *allocator = host_allocator(options->host);
    Game *game = memory_new(allocator, 1, ruleset->game_shape->size);
    if (!game) return SAND_ERROR_MEMORY;
    game->ruleset = ruleset;
    game->revision = options->revision ? options->revision : ruleset->revision;
    game->host = options->host;
    if (allocator) game->allocator = *allocator;
    game->arena.allocator = &game->allocator;
    game->words.arena = &game->arena;
    Game *played = NULL;
    result = read_game(game, pack, options, problems, &played);
    if (result >= 0 && out) {
        *out = played;
    } else {
        game_free(game);
    }
    return result;
}

// Loads the pack with these variants alone. With no `problems` it only says whether that works.
static sand_result try_stack(const Json *pack, const LoadOptions *options, const char *const *ids, uint32_t count,
                             Problems *problems) {
    Problems ignored = {.arena.allocator = host_allocator(options->host)};
    LoadOptions trial = {.host = options->host, .ruleset = options->ruleset, .variants = {ids, count}};
    sand_result result = load_once(pack, &trial, problems ? problems : &ignored, NULL);
    problems_free(&ignored);
    return result;
}

// A variant passes if it works alone, or on top of all those written before it.
static sand_result try_variants(const Game *game, const Json *pack, const LoadOptions *options, Problems *problems) {
    const char **ids = arena_new(&problems->arena, game->variants.count, sizeof *ids);
    if (!ids) return SAND_ERROR_MEMORY;
    sand_result result = SAND_OK;
    for (uint32_t i = 0; i < game->variants.count; i++) {
        ids[i] = ((const Definition *)section_at(&game->variants, i))->id;
        if ((uint64_t)i * game->pack_size > TRIAL_BYTES) {
            problem_warning(problems, NULL, "not_tried", "the variants from \"%.200s\" on were not tried", ids[i]);
            break;
        }
        if (try_stack(pack, options, ids + i, 1, NULL) >= 0 || try_stack(pack, options, ids, i + 1, NULL) >= 0)
            continue;
        sand_result failure = try_stack(pack, options, ids + i, 1, problems);
        if (failure < 0) result = failure;
    }
    return result;
}

sand_result game_load(const Json *pack, const LoadOptions *options, Problems *problems, Game **out) {
    static const LoadOptions defaults = {NULL};
    if (!options) options = &defaults;
    *out = NULL;
    sand_result result = load_once(pack, options, problems, out);
    if (result >= 0 && options->try_variants) result = try_variants(*out, pack, options, problems);
    if (result >= 0) return SAND_OK;
    game_free(*out);
    *out = NULL;
    return result;
}

sand_result game_load_text(const char *text, size_t size, const LoadOptions *options, Problems *problems, Game **out) {
    *out = NULL;
    const Json *pack;
    sand_result result = api_parse(text, size, problems, &pack);
    // A host that is handed a game's own file fails on its first word, which says little.
    Problem *failure = result == SAND_ERROR_DATA ? &problems->list.items[problems->list.count - 1] : NULL;
    if (failure && size && text[0] != '{')
        failure->message = "this is not a pack, which is JSON; `sandtable bake` makes one from a game's YAML files";
    return result < 0 ? result : game_load(pack, options, problems, out);
}

void game_free(Game *game) {
    if (!game) return;
    if (game->battles) game = game->battles; // whose arena it is in
    if (game->ruleset->release) game->ruleset->release(game);
    sand_pipeline_free(game->stages);
    sand_host_free(game->linked);
    words_free(&game->words);
    arena_free(&game->arena);
    sand_allocator allocator = game->allocator;
    memory_free(&allocator, game);
}

const Definition *game_level(const Game *game, const char *id) {
    return id ? section_find(game->levels, words_find(&game->words, id)) : section_at(game->levels, 0);
}
