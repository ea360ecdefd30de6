// Walks the sections of a game by its field tables.
#include "lab/definitions.h"

#include "base/codec.h"

static const Section *section_of(const Game *game, const Field *field) {
    return (const Section *)((const char *)game + field->offset);
}

static uint64_t rules_hash_in(const Game *game, const Field *section, Word name) {
    const Definition *definition = name ? section_find(section_of(game, section), name) : NULL;
    if (!definition) return 0;
    Hasher hasher;
    hasher_start(&hasher);
    hash_struct(&hasher, &game->words, section->shape, definition);
    hasher_add(&hasher, definition->data_hash);
    return hasher_finish(&hasher) | 1;
}

uint64_t template_rules_hash(const Game *game, Word name) {
    const Field *templates = shape_field(game->ruleset->game_shape, "templates");
    return templates && templates->type == FIELD_MAP ? rules_hash_in(game, templates, name) : 0;
}

static uint64_t member_hash(const Game *game, const Field *field) {
    Hasher hasher;
    hasher_start(&hasher);
    hash_field(&hasher, &game->words, field, (const char *)game + field->offset);
    return hasher_finish(&hasher);
}

static bool add_change(GameChanges *changes, const Field *section, const char *id) {
    ChangedDefinition *slot = ARRAY_PUSH(NULL, changes->definitions);
    if (slot) *slot = (ChangedDefinition){section->name, id};
    return slot != NULL;
}

// Those of `game` that `other` lacks, and with `edited_too` those that it has in another form.
static bool add_changed(const Game *game, const Game *other, const Field *field, bool edited_too, GameChanges *out) {
    const Section *section = section_of(game, field);
    for (uint32_t index = 0; index < section->count; index++) {
        const Definition *definition = section_at(section, index);
        uint64_t theirs = rules_hash_in(other, field, words_find(&other->words, definition->id));
        if (theirs && (!edited_too || theirs == rules_hash_in(game, field, definition->word))) continue;
        if (!add_change(out, field, definition->id)) return false;
    }
    return true;
}

// A section that a codec of its own reads, such as the shared abilities, is compared as it is written.
static bool add_rewritten(const Json *original, const Json *changed, const Field *field, GameChanges *out) {
    uint32_t before = out->definitions.count;
    bool are_maps = field->type == FIELD_CUSTOM && json_is(original, JSON_OBJECT) && json_is(changed, JSON_OBJECT);
    for (uint32_t index = 0; are_maps && index < changed->count; index++) {
        const Json *now = changed->items[index], *earlier = json_get(original, now->key);
        if ((!earlier || !json_equal(earlier, now)) && !add_change(out, field, now->key)) return false;
    }
    out->is_wider |= out->definitions.count == before;
    return true;
}

bool game_changes_find(const Game *original, const Game *changed, Problems *scratch, GameChanges *out) {
    *out = (GameChanges){.is_wider = original->extensions_hash != changed->extensions_hash};
    const Json *first = json_parse(&scratch->arena, original->pack, original->pack_size, 0, scratch);
    const Json *second = json_parse(&scratch->arena, changed->pack, changed->pack_size, 0, scratch);
    bool done = first && second;
    for (const Shape *shape = original->ruleset->game_shape; shape; shape = shape->base) {
        for (const Field *field = shape->fields; done && field < shape->fields + shape->count; field++) {
            if (field->flags & FIELD_UNHASHED) continue;
            if (field->type == FIELD_MAP)
                done = add_changed(original, changed, field, true, out) &&
                       add_changed(changed, original, field, false, out);
            else if (member_hash(original, field) != member_hash(changed, field))
                done = add_rewritten(json_get(first, field->name), json_get(second, field->name), field, out);
        }
    }
    return done;
}
