// Applies an edit to a pack. The walk follows the field tables as far as they go, so that it knows defaults,
// shortcuts and whole numbers, and carries along what each definition inherits.
#include "engine/packs/edits.h"

#include "base/loader_inherit.h"
#include "engine/rulesets.h"
#include "model/model.h"

#include <assert.h>

typedef struct EditWalk {
    Loader *loader;
    const Edit *edit;
    const Ruleset *ruleset; // NULL unless the pack names one that is built in
    const Json *rules;      // the game's, which a level's own override
    bool matched, failed;
    // The deepest place at which the path found nothing.
    uint32_t missed_at;
    const Shape *missed_shape;
    const Json *missed_own, *missed_inherited;
} EditWalk;

// A value that the path has reached, which need not be written.
typedef struct EditPlace {
    const Field *field;    // NULL where the tables do not say
    const Json *own;       // or NULL
    const Json *inherited; // or NULL
    Num implied;           // its default, if that depends on other fields
    const Json *parent;    // with key and index, where a new value is said to be written
    const char *key;
    uint32_t index;
    uint32_t depth;        // how many segments of the path led here
    bool under_wildcard;   // one of them was *
    bool edited_in_base;   // the * also covers its base, so an inherited value is edited there and not again here
    bool container_exists; // the map that holds it is written or inherited
    bool among_inheritors; // the * is over definitions that may have a base
    bool definition;       // it is a whole template, level or the like
} EditPlace;

// Each returns the new value, the old one if nothing changes, or NULL if there is still none.
static const Json *edit_place(EditWalk *walk, EditPlace place);

static const Json *edit_present(const Json *value) {
    return json_is(value, JSON_NULL) ? NULL : value;
}

// The value in force there: its own, or else the inherited one. NULL if there is none, or it is null.
static const Json *effective(const EditPlace *place) {
    return place->own ? edit_present(place->own) : edit_present(place->inherited);
}

static bool has_shape(const Field *field) {
    return field && (field->type == FIELD_STRUCT || field->type == FIELD_OPTIONAL);
}

static bool is_list(const Field *field) {
    return field && (field->type == FIELD_LIST || field->type == FIELD_CHOICES);
}

const char *cost_shorthand(const Ruleset *ruleset, const Field *field) {
    const bool is_cost = field && field->type == FIELD_CUSTOM && strcmp(field->name, "cost") == 0;
    return is_cost && ruleset && ruleset->model ? ruleset->model->currency : NULL;
}

// Remembers where the path found nothing, for the message if it matches nowhere. Returns the value unchanged.
static const Json *note_no_match(EditWalk *walk, const EditPlace *place, uint32_t segment) {
    if (segment + 1 <= walk->missed_at) return place->own;
    walk->missed_at = segment + 1;
    bool inside = segment == place->depth;
    walk->missed_shape = inside && has_shape(place->field) ? place->field->shape : NULL;
    walk->missed_own = inside ? place->own : NULL;
    walk->missed_inherited = inside ? place->inherited : NULL;
    return place->own;
}

// Gives a new value the path of its place and the file position of the edit, which is what a problem with it shows.
static Json *locate_at(const EditWalk *walk, Json *value, const EditPlace *place) {
    if (!value) return NULL;
    const Json *origin = walk->edit->origin;
    value->parent = place->parent;
    value->key = place->key;
    value->index = place->index;
    value->source = origin ? origin->source : 0;
    value->at = value->key_at = origin ? origin->at : (Position){0, 0};
    return value;
}

static const Json *copy_to(EditWalk *walk, const Json *value, const EditPlace *place) {
    Arena *arena = walk->loader->scratch;
    bool container = value->type == JSON_ARRAY || value->type == JSON_OBJECT;
    Json *copy = locate_at(walk, arena_copy(arena, value, sizeof *value), place);
    if (!copy || !container) return copy;
    const Json **items = arena_new(arena, value->count, sizeof(const Json *));
    if (!items || !loader_spend(walk->loader, walk->edit->origin, UINT64_C(8) * value->count)) return NULL;
    for (uint32_t i = 0; i < value->count; i++) {
        items[i] =
            copy_to(walk, value->items[i], &(EditPlace){.parent = copy, .key = value->items[i]->key, .index = i});
        if (!items[i]) return NULL;
    }
    copy->items = items;
    return copy;
}

// A copy of the list or map at a place, holding these items instead.
static const Json *rebuild(EditWalk *walk, const EditPlace *place, JsonType type, const Json **items, uint32_t count) {
    Arena *arena = walk->loader->scratch;
    Json *container = json_new(arena, type, NULL, place->own);
    if (!place->own) locate_at(walk, container, place);
    if (!container || !loader_spend(walk->loader, walk->edit->origin, count)) return NULL;
    json_set_items(arena, container, items, count);
    return container;
}

static const Json *append_items(EditWalk *walk, const EditPlace *place) {
    const Json *old = effective(place), *added = walk->edit->value;
    const Field *item = place->field && place->field->type == FIELD_LIST ? place->field->item : NULL;
    bool listed = old && lists_items(item, old), several = lists_items(item, added);
    uint32_t kept = listed ? old->count : old != NULL;
    uint32_t count = kept + (several ? added->count : 1);
    const Json **items = arena_new(walk->loader->scratch, count, sizeof(const Json *));
    if (!items) return NULL;
    const Json *parent = locate_at(walk, json_new(walk->loader->scratch, JSON_ARRAY, NULL, NULL), place);
    for (uint32_t i = 0; i < count; i++) {
        if (i < kept)
            items[i] = listed ? old->items[i] : old;
        else
            items[i] =
                copy_to(walk, several ? added->items[i - kept] : added, &(EditPlace){.parent = parent, .index = i});
        if (!items[i]) return NULL;
    }
    walk->matched = true;
    return rebuild(walk, place, JSON_ARRAY, items, count);
}

static bool default_number(const EditPlace *place, Num *out) {
    const Field *field = place->field;
    if (!field || field->flags & FIELD_REQUIRED) return false;
    bool integer = field->type == FIELD_INT || field->type == FIELD_UNSIGNED;
    if (field->implied)
        *out = place->implied;
    else
        *out = integer ? NUM(field->initial) : field->initial;
    return integer || field->type == FIELD_NUM || field->type == FIELD_SECONDS ||
           (field->type == FIELD_CUSTOM && (field->initial || field->codec->is_number));
}

static const Json *not_a_number(EditWalk *walk, const EditPlace *place, const char *what) {
    walk->failed = true;
    problem_error(walk->loader->problems, walk->edit->origin, "bad_edit", "in the edit of %.200s: %s is not a number",
                  walk->edit->text, what);
    return place->own;
}

static const Json *edit_number(EditWalk *walk, const EditPlace *place) {
    const Field *field = place->field;
    const Json *old = effective(place);
    Num before, operand;
    if (!old && !default_number(place, &before)) return note_no_match(walk, place, place->depth - 1);
    if (old && !json_num(old, &before))
        return place->under_wildcard ? note_no_match(walk, place, place->depth - 1)
                                     : not_a_number(walk, place, "what is there");
    if (!json_num(walk->edit->value, &operand)) return not_a_number(walk, place, "the amount");
    bool whole = field && (field->type == FIELD_INT || field->type == FIELD_UNSIGNED || field->flags & FIELD_WHOLE);
    Num after = num_add(num_saturate(before), num_saturate(operand));
    if (walk->edit->operation == EDIT_MUL)
        after = whole ? num_mul_whole(before, operand, ROUND_NEAREST) : num_mul(before, operand);
    walk->matched = true;
    bool must_override_base = !old && field->implied && place->among_inheritors;
    if (after == before && !must_override_base) return place->own;
    return locate_at(walk, json_new_num(walk->loader->scratch, after, NULL), place);
}

static const Json *edit_leaf(EditWalk *walk, const EditPlace *place) {
    const Edit *edit = walk->edit;
    const Json *old = effective(place);
    if (place->edited_in_base && !place->own) return NULL;
    bool optional = !place->field || place->field->type == FIELD_OPTIONAL || place->definition;
    if (place->under_wildcard && !old && (optional || !place->container_exists))
        return note_no_match(walk, place, place->depth - 1);
    if (edit->operation == EDIT_ADD && (is_list(place->field) || json_is(old, JSON_ARRAY)))
        return append_items(walk, place);
    if (edit->operation != EDIT_SET) return edit_number(walk, place);
    walk->matched = true;
    return copy_to(walk, edit->value, place);
}

static EditPlace child_of(const EditPlace *place, const Field *field, const char *key) {
    return (EditPlace){.field = field,
                       .own = json_get(place->own, key),
                       .inherited = json_get(place->inherited, key),
                       .parent = place->own ? place->own : place->parent,
                       .key = key,
                       .depth = place->depth + 1,
                       .under_wildcard = place->under_wildcard,
                       .edited_in_base = place->among_inheritors && json_is(place->inherited, JSON_OBJECT),
                       .container_exists = place->container_exists,
                       .among_inheritors = place->among_inheritors};
}

// Edits one member of the object at `place`, and updates `place` with the result.
static void edit_member(EditWalk *walk, EditPlace *place, EditPlace child) {
    const Json *edited = edit_place(walk, child);
    if (edited == child.own || !edited) return;
    if (!loader_spend(walk->loader, walk->edit->origin, place->own->count)) return;
    const Json *object = json_with(walk->loader->scratch, place->own, child.key, edited);
    if (object) place->own = object;
}

static void edit_field(EditWalk *walk, EditPlace *place, const Field *field, uint32_t depth) {
    if (field->type == FIELD_SHORTCUT) {
        for (const char *const *target = field->choices; *target; target++)
            edit_field(walk, place, shape_field(place->field->shape, *target), depth);
        return;
    }
    EditPlace child = child_of(place, field, field->name);
    child.depth = depth;
    if (field->implied && !effective(&child)) {
        child.implied = field->implied(field, &(Surroundings){place->own, place->inherited, walk->rules});
        child.edited_in_base = false; // its base may imply another number
    }
    if (place->definition && !strcmp(field->name, "rules")) child.inherited = walk->rules;
    edit_member(walk, place, child);
}

static const Field edited_cost_part = {.type = FIELD_NUM, .flags = FIELD_WHOLE};

static const Field *member_field(const EditWalk *walk, const Field *container, const char *key) {
    if (has_shape(container)) return shape_field(container->shape, key);
    return cost_shorthand(walk->ruleset, container) ? &edited_cost_part : NULL;
}

// The members that a * covers: those written and those inherited.
static void edit_members(EditWalk *walk, EditPlace *place) {
    const Json *sides[] = {place->own, place->inherited};
    for (uint32_t side = 0; side < COUNT_OF(sides); side++) {
        for (uint32_t i = 0; json_is(sides[side], JSON_OBJECT) && i < sides[side]->count; i++) {
            const char *key = sides[side]->items[i]->key;
            if ((side && json_get(sides[0], key)) || !edit_present(sides[side]->items[i])) continue;
            EditPlace child = child_of(place, member_field(walk, place->field, key), key);
            child.under_wildcard = true;
            edit_member(walk, place, child);
        }
    }
}

static bool shape_requires(const Shape *shape) {
    for (; shape; shape = shape->base)
        for (uint32_t i = 0; i < shape->count; i++)
            if (shape->fields[i].flags & FIELD_REQUIRED) return true;
    return false;
}

// One resource in a cost that is written as a map. One that the map leaves out is 0.
static void edit_cost_part(EditWalk *walk, EditPlace *place, const char *resource, uint32_t depth) {
    EditPlace child = child_of(place, &edited_cost_part, resource);
    child.depth = depth;
    edit_member(walk, place, child);
}

static void edit_named_member(EditWalk *walk, EditPlace *place, const char *key) {
    const Shape *shape = has_shape(place->field) ? place->field->shape : NULL;
    const Field *field = shape_field(shape, key);
    if (!field && place->definition) field = shape_field(&definition_shape, key);
    if (field) {
        edit_field(walk, place, field, place->depth + 1);
        return;
    }
    EditPlace child = child_of(place, NULL, key);
    bool last = child.depth == walk->edit->path.count && walk->edit->operation == EDIT_SET;
    bool may_add =
        last && !place->under_wildcard && (!shape || shape->other_keys || (place->definition && !strcmp(key, "base")));
    if (effective(&child) || may_add) {
        edit_member(walk, place, child);
    } else {
        note_no_match(walk, place, place->depth);
    }
}

static void edit_struct(EditWalk *walk, EditPlace *place) {
    assert(json_is(place->own, JSON_OBJECT));
    const Edit *edit = walk->edit;
    const char *currency = cost_shorthand(walk->ruleset, place->field);
    const char *key = place->depth < edit->path.count ? edit->path.items[place->depth] : NULL;
    if (currency && place->depth == edit->path.count) {
        edit_cost_part(walk, place, currency, place->depth);
    } else if (currency && key &&
               (strcmp(key, currency) == 0 || json_get(place->own, key) || json_get(place->inherited, key))) {
        edit_cost_part(walk, place, key, place->depth + 1);
    } else if (place->depth == edit->path.count) {
        edit_field(walk, place, shape_shorthand(place->field->shape), place->depth);
    } else if (edit->path.items[place->depth]) {
        edit_named_member(walk, place, edit->path.items[place->depth]);
    } else {
        edit_members(walk, place);
    }
}

static EditPlace definition_at(EditWalk *walk, const EditPlace *place, const Field *field, Family *family,
                               uint32_t index) {
    EditPlace child = child_of(place, field, place->own->items[index]->key);
    child.definition = true;
    if (!(place->field->flags & FIELD_INHERITS)) return child;
    const Heir *heir = family_resolve(family, index);
    child.inherited = heir && heir->base ? heir->base->source : NULL;
    child.among_inheritors = !walk->edit->path.items[place->depth];
    walk->failed |= !heir || heir->broken;
    return child;
}

static void edit_definitions(EditWalk *walk, EditPlace *place) {
    const char *key = walk->edit->path.items[place->depth];
    const Field field = {.type = FIELD_STRUCT, .shape = place->field->shape};
    const Json *map = place->own, *inherited = place->inherited;
    bool inherits = json_is(inherited, JSON_OBJECT), changed = false;
    const Json **items =
        arena_new(walk->loader->scratch, (size_t)map->count + (inherits ? inherited->count : 0) + 1, sizeof(Json *));
    Family family;
    if (!items || !family_start(&family, walk->loader, field.shape, map)) return;
    uint32_t count = 0;
    for (; count < map->count; count++) {
        items[count] = map->items[count];
        if (key ? strcmp(key, items[count]->key) != 0 : !edit_present(items[count])) continue;
        EditPlace child = definition_at(walk, place, &field, &family, count);
        child.under_wildcard |= !key;
        const Json *edited = edit_place(walk, child);
        changed |= edited && edited != items[count];
        if (edited) items[count] = edited;
    }
    // Edits the members that are not written here: those only inherited, or the new one that the path names.
    uint32_t inherited_count = inherits ? inherited->count : 0;
    for (uint32_t i = 0; i < (key ? 1 : inherited_count); i++) {
        EditPlace child = child_of(place, &field, key ? key : inherited->items[i]->key);
        if (child.own) continue;
        child.definition = true;
        child.under_wildcard |= !key;
        bool adds = child.depth == walk->edit->path.count && walk->edit->operation == EDIT_SET &&
                    edit_present(walk->edit->value);
        if (!effective(&child) && !adds) note_no_match(walk, place, place->depth);
        items[count] = effective(&child) || adds ? edit_place(walk, child) : NULL;
        if (!items[count]) continue;
        changed = true;
        count++;
    }
    const Json *rebuilt = changed ? rebuild(walk, place, JSON_OBJECT, items, count) : NULL;
    if (rebuilt) place->own = rebuilt;
}

static const Json *edit_object(EditWalk *walk, EditPlace place) {
    const Json *before = place.own;
    bool exists = effective(&place) != NULL;
    if (!exists && has_shape(place.field)) {
        bool optional = place.field->type == FIELD_OPTIONAL;
        bool has_no_default = optional && walk->edit->operation != EDIT_SET && shape_requires(place.field->shape);
        if (place.under_wildcard || has_no_default) return note_no_match(walk, &place, place.depth - 1);
    }
    if (before && before->type != JSON_OBJECT && !(has_shape(place.field) && edit_present(before)))
        place.inherited = NULL;
    place.container_exists = exists;
    if (!edit_present(before)) {
        place.own = locate_at(walk, json_new(walk->loader->scratch, JSON_OBJECT, NULL, NULL), &place);
    } else if (has_shape(place.field)) {
        place.own = loader_expand(walk->loader, place.field->shape, before);
    }
    const Json *start = place.own;
    if (!start) return before;
    if (start->type != JSON_OBJECT)
        return note_no_match(walk, &place, place.depth - (place.depth == walk->edit->path.count));
    if (place.field && place.field->type == FIELD_MAP) {
        edit_definitions(walk, &place);
    } else {
        edit_struct(walk, &place);
    }
    return place.own == start ? before : place.own;
}

// A path names an item of a list by its index, or by the `id` written in it.
static bool item_is_named(const Json *item, uint32_t index, const char *segment) {
    Num number;
    if (num_parse(segment, strlen(segment), &number)) return number == NUM(index);
    const char *id = json_string(json_get(item, "id"));
    return id && strcmp(id, segment) == 0;
}

// A list replaces what is inherited, so an edit of an inherited list copies it.
static const Json *edit_list(EditWalk *walk, const EditPlace *place) {
    static const Field cell_part = {.type = FIELD_INT};
    const Json *list = effective(place);
    if (place->edited_in_base && !place->own) return NULL;
    if (!list) return note_no_match(walk, place, place->depth - 1);
    const char *segment = walk->edit->path.items[place->depth];
    const Field *field = place->field && place->field->type == FIELD_LIST ? place->field->item : NULL;
    if (place->field && place->field->type == FIELD_CELL) field = &cell_part;
    bool listed = lists_items(field, list);
    uint32_t total = listed ? list->count : 1, count = 0;
    const Json **items = arena_new(walk->loader->scratch, total, sizeof(const Json *));
    bool found = false, changed = false;
    for (uint32_t i = 0; items && i < total; i++) {
        const Json *item = listed ? list->items[i] : list, *edited = item;
        if (!segment || item_is_named(item, i, segment)) {
            found = true;
            edited = edit_place(walk, (EditPlace){.field = field,
                                                  .own = item,
                                                  .parent = list,
                                                  .index = i,
                                                  .depth = place->depth + 1,
                                                  .under_wildcard = place->under_wildcard || !segment,
                                                  .container_exists = true});
        }
        changed |= edited != item;
        if (edit_present(edited)) items[count++] = edited;
    }
    if (!found) return note_no_match(walk, place, place->depth);
    return changed ? rebuild(walk, place, JSON_ARRAY, items, count) : place->own;
}

// A cost is a number of the default resource, or a map of resources. An edit means the same for both.
static const Json *edit_cost(EditWalk *walk, EditPlace place, const char *currency) {
    const Edit *edit = walk->edit;
    const Json *value = effective(&place), *written = place.own;
    const bool is_last = place.depth == edit->path.count;
    if (is_last && edit->operation == EDIT_SET) return edit_leaf(walk, &place);
    if (json_is(value, JSON_OBJECT)) return edit_object(walk, place);
    const char *key = is_last ? NULL : edit->path.items[place.depth];
    if (place.depth + 1 >= edit->path.count && (!key || strcmp(key, currency) == 0)) return edit_leaf(walk, &place);
    if (!value) return edit_object(walk, place);
    // Another resource is named, so the number is written out as a map, which is kept only if the edit changes it.
    Arena *arena = walk->loader->scratch;
    place.own = json_with(arena, locate_at(walk, json_new(arena, JSON_OBJECT, NULL, NULL), &place), currency, value);
    if (!place.own) return written;
    const Json *edited = edit_object(walk, place);
    return edited == place.own ? written : edited;
}

static const Json *edit_place(EditWalk *walk, EditPlace place) {
    const Edit *edit = walk->edit;
    const Field *field = place.field;
    const Json *value = effective(&place);
    assert(place.depth <= edit->path.count);
    const char *currency = cost_shorthand(walk->ruleset, field);
    if (currency) return edit_cost(walk, place, currency);
    if (place.depth == edit->path.count) {
        // Scaling a struct scales the field that a bare number there would stand for.
        bool via_shorthand = edit->operation != EDIT_SET && has_shape(field) && shape_shorthand(field->shape);
        return via_shorthand ? edit_object(walk, place) : edit_leaf(walk, &place);
    }
    if (is_list(field) || (json_is(value, JSON_ARRAY) && !(has_shape(field) && shape_shorthand(field->shape))))
        return edit_list(walk, &place);
    bool open = field && (field->type == FIELD_MAP || field->type == FIELD_JSON || field->type == FIELD_CUSTOM);
    if (has_shape(field) || json_is(value, JSON_OBJECT) || (open && !value)) return edit_object(walk, place);
    return note_no_match(walk, &place, place.depth);
}

static void offer_keys(const Json *object, Suggestion *suggestion) {
    for (uint32_t i = 0; json_is(object, JSON_OBJECT) && i < object->count; i++)
        suggestion_offer(suggestion, object->items[i]->key);
}

static void report_no_match(const EditWalk *walk) {
    const Edit *edit = walk->edit;
    Problems *problems = walk->loader->problems;
    const char *segment = walk->missed_at ? edit->path.items[walk->missed_at - 1] : NULL;
    if (!segment) {
        problem_error(problems, edit->origin, "no_match", "the edit of %.200s matches nothing", edit->text);
        return;
    }
    problem_error(problems, edit->origin, "no_match", "the edit of %.200s matches nothing: there is no \"%.200s\"",
                  edit->text, segment);
    Suggestion suggestion = {.typed = segment};
    shape_offer(walk->missed_shape, &suggestion);
    offer_keys(walk->missed_own, &suggestion);
    offer_keys(walk->missed_inherited, &suggestion);
    problem_suggest(problems, &suggestion);
    const Field *meant = walk->missed_shape ? shape_shorthand(walk->missed_shape) : NULL;
    Num index;
    if (is_list(meant) && num_parse(segment, strlen(segment), &index))
        problem_hint(problems, "a list here is short for `%s`, so write .%s[%.20s]", meant->name, meant->name, segment);
    if (!suggestion.best && walk->missed_at == 1)
        problem_hint(problems, "a path starts with a section, such as `templates` or `levels`");
}

const Json *edit_apply(Loader *loader, const Shape *shape, const Json *pack, const Edit *edit) {
    const char *ruleset = json_string(json_get(pack, "ruleset"));
    EditWalk walk = {.loader = loader,
                     .edit = edit,
                     .ruleset = ruleset ? ruleset_find(ruleset) : NULL,
                     .rules = json_get(pack, "rules")};
    const Json *edited =
        edit_place(&walk, (EditPlace){.field = &(Field){.type = FIELD_STRUCT, .shape = shape}, .own = pack});
    if (walk.failed || loader->scratch->failed || !loader_spend(loader, edit->origin, 0)) return NULL;
    if (!walk.matched) report_no_match(&walk);
    return walk.matched ? edited : NULL;
}

const Json *variant_apply(Loader *loader, const Shape *shape, const Json *pack, const char *id) {
    const Json *variants = json_get(pack, "variants"), *variant = edit_present(json_get(variants, id));
    if (!variant) {
        problem_error(loader->problems, NULL, "unknown_variant", "there is no \"%.200s\" in variants", id);
        loader_suggest_key(loader, variants, id);
        return NULL;
    }
    const Json *edits = variant->type == JSON_OBJECT ? edit_present(json_get(variant, "edits")) : variant;
    return edits_apply(loader, shape, pack, edits);
}

const Json *edits_apply(Loader *loader, const Shape *shape, const Json *pack, const Json *edits) {
    uint32_t count = !edits ? 0 : edits->type == JSON_ARRAY ? edits->count : 1;
    bool ok = true;
    for (uint32_t i = 0; i < count && loader_spend(loader, edits, 1); i++) {
        Edit edit;
        const Json *value = edits->type == JSON_ARRAY ? edits->items[i] : edits;
        const Json *edited = edit_read(loader, value, &edit) ? edit_apply(loader, shape, pack, &edit) : NULL;
        if (edited) pack = edited;
        ok &= edited != NULL;
    }
    return ok && loader_spend(loader, edits, 0) ? pack : NULL;
}
