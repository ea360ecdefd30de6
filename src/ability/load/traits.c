// The field types that name traits, and the check that tells a trait from a misspelt one.
#include "ability/load/loading.h"

enum { TRAIT_WARNING_LIMIT = 20 }; // each looks through every trait for a suggestion

static const Field trait_word = {.type = FIELD_WORD, .size = sizeof(Word)};

static bool load_trait(Loader *loader, const Json *value, Word *slot, bool is_given) {
    AbilityLoading *loading = ability_loading(loader);
    if (!loading || !load_field(loader, &trait_word, value, slot)) return false;
    const TraitUse use = {*slot, is_given, value};
    LOADING_APPEND(loader, loading->trait_uses, use);
    return true;
}

static bool load_given(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    return load_trait(loader, value, slot, true);
}

static bool load_tested(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    return load_trait(loader, value, slot, false);
}

static void hash_trait(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    hash_field(hasher, words, &trait_word, slot);
}

static void describe_trait(Schema *schema, const Field *field) {
    (void)field;
    schema_field(schema, &trait_word);
}

const Codec given_trait_codec = {.load = load_given, .hash = hash_trait, .schema = describe_trait};
const Codec tested_trait_codec = {.load = load_tested, .hash = hash_trait, .schema = describe_trait};

void traits_check(Loader *loader) {
    const AbilityLoading *loading = loader_game(loader)->loading;
    bool *is_known = arena_new(loader->scratch, loader->words->entries.count, sizeof *is_known);
    if (!is_known) return;
    EACH(const TraitUse, use, loading->trait_uses) is_known[use->name] |= use->is_given;
    uint32_t warnings = 0;
    EACH(const TraitUse, use, loading->trait_uses) {
        if (is_known[use->name] || warnings++ >= TRAIT_WARNING_LIMIT) continue;
        Suggestion suggestion = {.typed = words_text(loader->words, use->name)};
        EACH(const TraitUse, other, loading->trait_uses)
            if (other->is_given) suggestion_offer(&suggestion, words_text(loader->words, other->name));
        problem_warning(loader->problems, use->at, "unused", "nothing has the trait \"%s\"", suggestion.typed);
        problem_suggest(loader->problems, &suggestion);
    }
}
