// A host's registry of extensions, and which of them a game turns on.
#include "engine/packs/host.h"

#include "base/codec.h"
#include "engine/api/api.h"

static const char *copy_text(sand_host *host, const char *text) {
    return text ? arena_text(&host->arena, text, strlen(text)) : NULL;
}

static bool is_word(const sand_hook *hook) {
    return hook->kind >= SAND_EFFECT && hook->kind <= SAND_NUMBER;
}

static const char *parameters_fault(const sand_hook *hook) {
    for (uint32_t i = 0; hook->parameters && hook->parameters[i]; i++) {
        if (!is_word(hook)) return "has parameters, and is no ability word";
        if (i == SAND_PARAMETER_LIMIT) return "has more than 8 parameters";
        if (strlen(hook->parameters[i]) >= FIELD_NAME_SIZE) return "has a parameter with a name of over 23 bytes";
        if (choice_find(hook->parameters, hook->parameters[i]) != (int32_t)i) return "has a repeated parameter";
    }
    return NULL;
}

static const char *hook_fault(const sand_extension *extension, const sand_hook *hook) {
    size_t length = strlen(extension->name);
    if (!hook->name || strncmp(hook->name, extension->name, length) != 0 || hook->name[length] != ':' ||
        !hook->name[length + 1] || strchr(hook->name, '.'))
        return "needs a name that starts with the extension's and a colon, and has no full stop";
    if (hook->kind < SAND_BEFORE_STAGE || hook->kind > SAND_VALUE) return "is of no known kind";
    if (!hook->run != (hook->kind == SAND_VALUE)) return "needs a `run`, unless it is a value";
    if (!hook->stage == (hook->kind <= SAND_AFTER_STAGE)) return "needs a `stage` if it is one, and only then";
    for (const sand_hook *earlier = extension->hooks; earlier != hook; earlier++)
        if (strcmp(earlier->name, hook->name) == 0) return "has the name of another";
    return parameters_fault(hook);
}

static void keep_texts(sand_host *host, sand_hook *hook) {
    const char **parameters = arena_new(&host->arena, SAND_PARAMETER_LIMIT + 1, sizeof *parameters);
    for (uint32_t i = 0; parameters && hook->parameters && hook->parameters[i]; i++)
        parameters[i] = copy_text(host, hook->parameters[i]);
    hook->parameters = parameters;
    hook->name = copy_text(host, hook->name);
    hook->stage = copy_text(host, hook->stage);
}

static sand_result keep_hooks(sand_host *host, sand_extension *extension, Problems *problems) {
    const char *theirs = (const char *)extension->hooks;
    sand_hook *hooks = arena_new(&host->arena, extension->hook_count, sizeof *hooks);
    extension->hooks = hooks;
    for (uint32_t i = 0; i < extension->hook_count && !host->arena.failed; i++) {
        sand_result result =
            api_read(&hooks[i], sizeof *hooks, theirs + extension->hook_size * i, extension->hook_size);
        if (result < 0) return result;
        const char *fault = hook_fault(extension, &hooks[i]);
        if (fault) {
            problem_error(problems, NULL, "bad_extension", "hook %u of %s %s", (unsigned)i, extension->name, fault);
            return SAND_ERROR_ARGUMENT;
        }
        keep_texts(host, &hooks[i]);
    }
    return host->arena.failed ? SAND_ERROR_MEMORY : SAND_OK;
}

static const sand_extension *host_find(const sand_host *host, const char *name) {
    for (uint32_t i = 0; host && i < host->extensions.count; i++)
        if (strcmp(host->extensions.items[i].name, name) == 0) return &host->extensions.items[i];
    return NULL;
}

static sand_result keep_extension(sand_host *host, sand_extension *extension, Problems *problems) {
    const char *name = extension->name, *fault = NULL;
    if (extension->hook_count && (!extension->hooks || !extension->hook_size)) fault = "needs `hooks` and `hook_size`";
    if (!name || !*name || strchr(name, ':')) fault = "needs a name, with no colon";
    if (name && host_find(host, name)) fault = "is given twice";
    if (fault) {
        problem_error(problems, NULL, "bad_extension", "the extension \"%s\" %s", name ? name : "", fault);
        return SAND_ERROR_ARGUMENT;
    }
    extension->name = copy_text(host, name);
    return keep_hooks(host, extension, problems);
}

static sand_result fill_host(sand_host *host, const char *theirs, uint32_t count, size_t size, Problems *problems) {
    sand_extension *extensions = arena_new(&host->arena, count, sizeof *extensions);
    host->extensions.items = extensions;
    sand_result result = extensions ? SAND_OK : SAND_ERROR_MEMORY;
    for (uint32_t i = 0; i < count && result >= 0; i++) {
        result = api_read(&extensions[i], sizeof *extensions, theirs + size * i, size);
        if (result >= 0) result = keep_extension(host, &extensions[i], problems);
        host->extensions.count++;
    }
    return result;
}

static sand_result host_new(const sand_allocator *allocator, const sand_extension *extensions, uint32_t count,
                            size_t size, Problems *problems, sand_host **out) {
    sand_host *host = memory_new(allocator, 1, sizeof *host);
    if (!host) return SAND_ERROR_MEMORY;
    if (allocator) host->allocator = *allocator;
    host->arena.allocator = &host->allocator;
    sand_result result = fill_host(host, (const char *)extensions, count, size, problems);
    if (result < 0) {
        sand_host_free(host);
    } else {
        *out = host;
    }
    return result;
}

sand_result sand_host_new(const sand_allocator *allocator, const sand_extension *extensions, uint32_t count,
                          size_t size, sand_host **out, sand_buffer *problems) {
    if (out) *out = NULL;
    if (!out || (count && !extensions)) return SAND_ERROR_ARGUMENT;
    Problems found = api_problems(allocator);
    return api_finish(host_new(allocator, extensions, count, size, &found, out), &found, problems);
}

void sand_host_free(sand_host *host) {
    if (!host) return;
    sand_allocator allocator = host->allocator;
    arena_free(&host->arena);
    memory_free(&allocator, host);
}

// Gives the game a host of its own for the linked extensions that it requires. If the caller's host has an extension
// of the same name, that one is used instead.
static bool adopt_linked_extensions(Game *game, Loader *loader, const Json *requires) {
    ARRAY(sand_extension) wanted = {.items = NULL};
    const sand_extension *linked;
    for (uint32_t i = 0; (linked = linked_extension_at(i)); i++) {
        if (!linked->name || !json_get(requires, linked->name) || host_find(game->host, linked->name)) continue;
        sand_extension *added = ARRAY_PUSH(&game->allocator, wanted);
        if (added) *added = *linked;
        game->arena.failed |= !added;
    }
    sand_result result = SAND_OK;
    if (wanted.count)
        result =
            host_new(&game->allocator, wanted.items, wanted.count, sizeof *linked, loader->problems, &game->linked);
    array_free(&game->allocator, &wanted.raw);
    game->arena.failed |= result == SAND_ERROR_MEMORY;
    return result >= 0 && !game->arena.failed;
}

static bool check_requirement(Loader *loader, const Game *game, const Json *member) {
    static const Field version_field = {.type = FIELD_UNSIGNED, .size = sizeof(uint32_t)};
    const sand_host *host = game->host;
    const sand_extension *extension = host_find(host, member->key);
    if (!extension) extension = host_find(game->linked, member->key);
    uint32_t version = 0;
    if (!extension) {
        problem_error(loader->problems, member, "missing_extension",
                      "the game needs the extension \"%.200s\", which the host lacks (see --plugin)", member->key);
        Suggestion suggestion = {.typed = member->key};
        for (uint32_t i = 0; host && i < host->extensions.count; i++)
            suggestion_offer(&suggestion, host->extensions.items[i].name);
        problem_suggest(loader->problems, &suggestion);
        return false;
    }
    if (!load_field(loader, &version_field, member, &version)) return false;
    return version <= extension->version ||
           problem_error(loader->problems, member, "old_extension", "the game needs version %u, and the host has %u",
                         (unsigned)version, (unsigned)extension->version);
}

static void turn_on(Game *game, sand_hook *hooks, const sand_extension *extension) {
    Hasher hasher;
    hasher_start(&hasher);
    hasher_add(&hasher, game->extensions_hash);
    hasher_add(&hasher, hash_text(extension->name));
    hasher_add(&hasher, extension->version);
    game->extensions_hash = hasher_finish(&hasher);
    for (uint32_t i = 0; i < extension->hook_count; i++) {
        const sand_hook *hook = &extension->hooks[i];
        hooks[game->hooks.count++] = *hook;
        game->host_damage |= hook->kind == SAND_BEFORE_DAMAGE || hook->kind == SAND_AFTER_DAMAGE;
        words_intern(&game->words, hook->name);
    }
}

static size_t host_hook_count(const sand_host *host) {
    size_t count = 0;
    for (uint32_t i = 0; host && i < host->extensions.count; i++) count += host->extensions.items[i].hook_count;
    return count;
}

static void turn_on_required(Game *game, Loader *loader, const sand_host *host, const Json *requires) {
    for (uint32_t i = 0; host && i < host->extensions.count; i++) {
        const sand_extension *extension = &host->extensions.items[i];
        if (json_get(requires, extension->name)) {
            turn_on(game, (sand_hook *)game->hooks.items, extension);
        } else {
            problem_warning(loader->problems, NULL, "extension_off",
                            "the extension \"%s\" is off, since the game does not list it under `requires`",
                            extension->name);
        }
    }
}

bool game_take_extensions(Game *game, Loader *loader) {
    const Json *requires = json_get(loader->root, "requires");
    if (json_is(requires, JSON_NULL)) requires = NULL;
    if (requires && requires->type != JSON_OBJECT)
        return loader_wrong_type(loader, requires, "a map from extensions to their versions");
    bool ok = adopt_linked_extensions(game, loader, requires);
    for (uint32_t i = 0; requires && i < requires->count; i++)
        ok &= check_requirement(loader, game, requires->items[i]);
    if (!ok || (!game->host && !game->linked)) return ok;
    const size_t count = host_hook_count(game->host) + host_hook_count(game->linked);
    game->hooks.items = arena_new(&game->arena, count, sizeof(sand_hook));
    if (!game->hooks.items) return false;
    turn_on_required(game, loader, game->host, requires);
    turn_on_required(game, loader, game->linked, requires);
    return true;
}

bool game_check_stages(const Game *game, Problems *problems) {
    bool ok = true;
    EACH(const sand_hook, hook, game->hooks) {
        if (hook->stage && !game->stages)
            ok = problem_error(problems, NULL, "unknown_stage", "%s is a stage, and a %s game has none", hook->name,
                               game->ruleset->name);
    }
    return ok;
}
