// Refuses cases that cannot fail.
#include "lab/checks/case_mistakes.h"

#include "author/tables.h"
#include "base/loader_inherit.h"
#include "engine/packs/pack.h"
#include "engine/wire.h"

// An empty map matches any map, so a value that is only maps checks nothing.
static bool is_only_maps(const Json *value) {
    if (value->type != JSON_OBJECT) return false;
    for (uint32_t i = 0; i < value->count; i++)
        if (!is_only_maps(value->items[i])) return false;
    return true;
}

static bool has_members(const Json *value) {
    return value && value->count > 0;
}

void case_check_expects_something(const Json *expect, Problems *problems) {
    const Json *state = json_get(expect, "state"), *order = json_get(expect, "order");
    for (uint32_t i = 0; json_at(order, i); i++)
        if (is_only_maps(order->items[i]))
            problem_error(problems, order->items[i], "cannot_fail",
                          "this matches any event; say which, with \"event\"");
    if ((state && !is_only_maps(state)) || has_members(order) || has_members(json_get(expect, "entities")) ||
        has_members(json_get(expect, "events")))
        return;
    problem_error(problems, expect, "cannot_fail",
                  "this case expects nothing; to expect only that no command is refused, write events: {rejected: []}");
}

// A map of the game at which a patch has arrived.
typedef struct PatchTarget {
    TableCursor cursor;
    const Json *own, *inherited; // either may be NULL
} PatchTarget;

static void check_removal(PatchTarget target, const Json *removal, Problems *problems) {
    if (json_get(target.own, removal->key)) return;
    const Json *inherited = json_get(target.inherited, removal->key);
    if (inherited && inherited->type != JSON_NULL) {
        problem_in_key(problems, removal, "removes_nothing",
                       "\"%s\" is inherited, so removing it here does nothing; remove it from the base", removal->key);
        return;
    }
    // A real field that is absent already is as the case wants it.
    bool is_base = target.cursor.is_definition && strcmp(removal->key, "base") == 0;
    if (is_base || cursor_child(target.cursor, removal->key).field) return;
    Suggestion suggestion = {.typed = removal->key};
    for (uint32_t i = 0; json_is(target.own, JSON_OBJECT) && i < target.own->count; i++)
        suggestion_offer(&suggestion, target.own->items[i]->key);
    shape_offer(target.cursor.shape, &suggestion);
    problem_in_key(problems, removal, "removes_nothing", "there is no \"%s\" to remove", removal->key);
    problem_suggest(problems, &suggestion);
}

// All that a definition in a section takes from its base, or NULL.
static const Json *inherited_by(PatchTarget section, const char *id, Arena *arena) {
    if (!json_get(json_get(section.own, id), "base")) return NULL;
    Problems ignored = {0}; // loading the game reports them
    Loader loader = {.arena = arena, .scratch = arena, .problems = &ignored};
    Family family;
    const Heir *heir = NULL;
    if (family_start(&family, &loader, section.cursor.field->shape, section.own))
        heir = family_resolve(&family, json_index(section.own, id));
    problems_free(&ignored);
    return heir && heir->base ? heir->base->source : NULL;
}

static void check_patch(PatchTarget target, const Json *patch, Problems *problems) {
    bool inherits = cursor_is(target.cursor, FIELD_MAP) && target.cursor.field->flags & FIELD_INHERITS;
    for (uint32_t i = 0; i < patch->count; i++) {
        const Json *member = patch->items[i];
        if (member->type == JSON_NULL) check_removal(target, member, problems);
        if (member->type != JSON_OBJECT) continue;
        PatchTarget child = {cursor_child(target.cursor, member->key), json_get(target.own, member->key),
                             json_get(target.inherited, member->key)};
        // A patch that changes the base changes what is inherited too.
        if (inherits && !json_get(member, "base"))
            child.inherited = inherited_by(target, member->key, &problems->arena);
        check_patch(child, member, problems);
    }
}

void case_check_removals(const Json *pack, const Json *patch, Problems *problems) {
    const Ruleset *ruleset = ruleset_of_pack(pack);
    Shape game = ruleset ? pack_shape(ruleset) : (Shape){0};
    check_patch((PatchTarget){{.shape = &game}, pack, NULL}, patch, problems);
}

// The fields that something can have, as paths without indexes, such as "entities.statuses.id".
typedef struct KnownFields {
    const Game *game;
    Problems *problems;
    Words paths;
    Buffer path; // where a walk is, with a dot after it unless it is empty
} KnownFields;

static void enter_field(KnownFields *known, const char *key) {
    buffer_printf(&known->path, "%s.", key);
}

static void leave_field(KnownFields *known, size_t size) {
    if (known->path.size <= size) return;
    known->path.size = size;
    known->path.data[size] = '\0';
}

static void learn_fields(KnownFields *known, const Json *value) {
    size_t size = known->path.size;
    for (uint32_t i = 0; (value->type == JSON_OBJECT || value->type == JSON_ARRAY) && i < value->count; i++) {
        if (value->type == JSON_OBJECT) enter_field(known, value->items[i]->key);
        words_intern(&known->paths, buffer_text(&known->path));
        learn_fields(known, value->items[i]);
        leave_field(known, size);
    }
}

static void learn_path(KnownFields *known, const char *path) {
    size_t size = known->path.size;
    enter_field(known, path);
    words_intern(&known->paths, buffer_text(&known->path));
    leave_field(known, size);
}

static bool has_field(KnownFields *known, const char *key) {
    size_t size = known->path.size;
    enter_field(known, key);
    bool found = words_find(&known->paths, buffer_text(&known->path)) != 0;
    leave_field(known, size);
    return found;
}

static void report_unknown_field(KnownFields *known, const Json *member, bool is_list_complete) {
    Suggestion suggestion = {.typed = member->key};
    for (Word word = 1; word < known->paths.entries.count; word++) {
        const char *path = words_text(&known->paths, word);
        if (!path || strncmp(path, buffer_text(&known->path), known->path.size) != 0) continue;
        const char *name = path + known->path.size;
        suggestion_offer(&suggestion, arena_text(known->paths.arena, name, strcspn(name, ".")));
    }
    if (!is_list_complete && !suggestion.best) return;
    problem_in_key(known->problems, member, "unknown_field", "there is never a field \"%s\" here, so this cannot fail",
                   member->key);
    problem_suggest(known->problems, &suggestion);
}

// Any other value of a misspelt field fails by itself, so only `null` needs this. Where the known fields may not be all
// of them, only a near miss of one is refused.
static void check_null_fields(KnownFields *known, const Json *wanted, bool is_list_complete) {
    size_t size = known->path.size;
    for (uint32_t i = 0; (wanted->type == JSON_OBJECT || wanted->type == JSON_ARRAY) && i < wanted->count; i++) {
        const Json *item = wanted->items[i];
        if (wanted->type == JSON_OBJECT && item->type == JSON_NULL) {
            bool is_content_name = has_field(known, "*") && words_find(&known->game->words, item->key);
            if (!is_content_name && !has_field(known, item->key)) report_unknown_field(known, item, is_list_complete);
        }
        if (wanted->type == JSON_OBJECT) enter_field(known, item->key);
        check_null_fields(known, item, is_list_complete);
        leave_field(known, size);
    }
}

// 0 after reporting, at `place`, that there is no such event.
static Word find_event(const Game *game, const char *name, const Json *place, Problems *problems) {
    Suggestion suggestion = {.typed = name};
    for (Word kind = 1; ruleset_event(game->ruleset, kind); kind++) {
        if (strcmp(ruleset_event(game->ruleset, kind)->name, name) == 0) return kind;
        suggestion_offer(&suggestion, ruleset_event(game->ruleset, kind)->name);
    }
    problem_in_key(problems, place, "unknown_word", "unknown event \"%s\"", name);
    problem_suggest(problems, &suggestion);
    return 0;
}

// By writing an event with everything set, so that no list of an event's fields is kept here.
static void learn_event_fields(KnownFields *known, Word kind) {
    const Event event = {.kind = kind,
                         .flags = UINT32_MAX,
                         .entity = 1,
                         .other = 1,
                         .entity_template = kind,
                         .other_template = kind,
                         .name = kind,
                         .reason = kind,
                         .damage_kind = kind};
    Buffer text = {0};
    event_write(known->game, &event, &(JsonWriter){.out = &text}, NULL);
    const Json *written = json_parse(known->paths.arena, buffer_text(&text), text.size, 0, known->problems);
    if (written) learn_fields(known, written);
    buffer_free(&text);
}

static void free_known_fields(KnownFields *known) {
    words_free(&known->paths);
    buffer_free(&known->path);
}

// `name` is the kind of event, written at `place`, or NULL for any kind.
static void check_events(const Game *game, const Json *wanted, const char *name, const Json *place,
                         Problems *problems) {
    Word only = name ? find_event(game, name, place, problems) : 0;
    if (name && !only) return;
    Arena arena = {0};
    KnownFields known = {game, problems, .paths.arena = &arena};
    for (Word kind = 1; ruleset_event(game->ruleset, kind); kind++)
        if (!only || kind == only) learn_event_fields(&known, kind);
    check_null_fields(&known, wanted, true);
    free_known_fields(&known);
    arena_free(&arena);
}

static void check_template(const Game *game, const Json *wanted, const Json *state, Problems *problems) {
    const Json *entities = json_get(state, "entities");
    for (uint32_t i = 0; json_at(entities, i); i++) {
        const char *id = json_string(json_get(entities->items[i], "template"));
        if (id && strcmp(id, wanted->key) == 0) return;
    }
    const Field *field = shape_field(game->ruleset->game_shape, "templates");
    const Section *templates = field ? (const void *)((const char *)game + field->offset) : NULL;
    Word word = words_find(&game->words, wanted->key);
    if (word && (!templates || section_find(templates, word))) return;
    Suggestion suggestion = {.typed = wanted->key};
    for (uint32_t i = 0; templates && i < templates->count; i++)
        suggestion_offer(&suggestion, ((const Definition *)section_at(templates, i))->id);
    problem_in_key(problems, wanted, "unknown_reference", "there is no \"%s\" in templates", wanted->key);
    problem_suggest(problems, &suggestion);
}

static void check_state(const Game *game, const Json *expect, const Json *state, Problems *problems) {
    Arena arena = {0};
    KnownFields known = {game, problems, .paths.arena = &arena};
    const char *const *optional = game->ruleset->optional_fields;
    learn_fields(&known, state);
    learn_path(&known, "eliminated");
    for (const char *const *path = optional; path && *path; path++) learn_path(&known, *path);
    if (json_get(expect, "state")) check_null_fields(&known, json_get(expect, "state"), optional != NULL);
    enter_field(&known, "entities");
    const Json *by_template = json_get(expect, "entities");
    for (uint32_t i = 0; by_template && i < by_template->count; i++) {
        check_template(game, by_template->items[i], state, problems);
        check_null_fields(&known, by_template->items[i], optional != NULL);
    }
    free_known_fields(&known);
    arena_free(&arena);
}

void case_check_names(const Game *game, const Json *expect, const Json *state, Problems *problems) {
    const Json *by_kind = json_get(expect, "events"), *order = json_get(expect, "order");
    for (uint32_t i = 0; by_kind && i < by_kind->count; i++)
        check_events(game, by_kind->items[i], by_kind->items[i]->key, by_kind->items[i], problems);
    for (uint32_t i = 0; order && i < order->count; i++) {
        const Json *name = json_get(order->items[i], "event");
        check_events(game, order->items[i], json_string(name), name, problems);
    }
    check_state(game, expect, state, problems);
}
