// What loading remembers about abilities until the checks that need the whole game.
#ifndef SAND_ABILITY_LOAD_LOADING_H
#define SAND_ABILITY_LOAD_LOADING_H
#include "ability/terms.h"

// The ids in the section `abilities` or `conditions`, indexed first so that one may name another that comes later.
typedef struct SectionIds {
    const Json *section;
    uint32_t *place_by_word; // an index plus one
    uint32_t word_count;
} SectionIds;

#define NO_CONDITION UINT32_MAX

// A mention of a named condition.
typedef struct ConditionUse {
    uint32_t used;
    uint32_t counts; // how many `count`s are around it
    const Json *at;
} ConditionUse;

// What it costs to test a named condition.
typedef struct ConditionCost {
    uint32_t words, counts, depth;
    uint32_t first_use, end_use;
    enum { COST_UNKNOWN, COST_MEASURING, COST_KNOWN } progress;
} ConditionCost;

typedef enum CounterRole { COUNTER_READ, COUNTER_WRITTEN, COUNTER_DECLARED } CounterRole;

typedef struct CounterUse {
    Word name;
    CounterRole role;
    const Json *at;
} CounterUse;

typedef struct TraitUse {
    Word name;
    bool is_given;
    const Json *at;
} TraitUse;

typedef struct AbilityLoading {
    SectionIds abilities, conditions;
    ConditionCost *costs;
    uint32_t condition; // being read, or NO_CONDITION
    uint32_t counts;    // how many `count`s are open
    uint32_t branches;  // and how many of the effect `if`
    LIST(ConditionUse) condition_uses;
    LIST(CounterUse) counter_uses;
    LIST(CounterUse) own_names; // what a search of the pack finds; see name_is_own
    LIST(uint8_t) own_roles;    // the same by word, each a CounterRole
    LIST(TraitUse) trait_uses;
    LIST(Abilities *) lists;
    LIST(const Ability *) written_in_place;
    bool has_roll;
    struct HostWord *host_words; // by hook
} AbilityLoading;

AbilityLoading *ability_loading(Loader *loader); // NULL on a failed allocation

// Appends to one of the lists above. They grow in the scratch arena, so a load that stops early frees them too.
#define LOADING_APPEND(loader, list, item) \
    ((list).items = loading_append(loader, (list).items, &(list).count, &(item), sizeof *(list).items))
const void *loading_append(Loader *loader, const void *items, uint32_t *count, const void *item, size_t size);

bool names_check(Loader *loader, const Json *section); // false after a problem
bool names_find(Loader *loader, const SectionIds *names, const char *id, uint32_t *index);
void names_suggest(const SectionIds *names, Suggestion *suggestion);

static inline AbilityGame *loader_game(const Loader *loader) {
    return loader->context;
}

static inline const Language *loader_language(const Loader *loader) {
    return loader_game(loader)->base.ruleset->language;
}

static inline const Language *schema_language(const Schema *schema) {
    return ((const Ruleset *)schema->context)->language;
}

const Term *term_find(Loader *loader, Part part, const char *name);
void terms_suggest(const Language *language, Part part, Suggestion *suggestion);
const Term *host_term_find(Loader *loader, Part part, const char *name);
void host_terms_suggest(const Game *game, Part part, Suggestion *suggestion);
bool phrase_load(Loader *loader, Part part, const Json *value, Phrase *phrase);
// `damage: {stat: attack}` is a map, yet it is the bare value of the shape's main field.
const Json *expand_bare_expression(Loader *loader, const Shape *shape, const Json *value);
void phrase_hash(Hasher *hasher, const Words *words, const Phrase *phrase);
void phrase_schema(Schema *schema, Part part);

extern const Codec named_conditions_codec;
bool named_condition_load(Loader *loader, uint32_t index, const Json *id, Phrase *phrase);
void named_conditions_check(Loader *loader);

// Whether the game declares a resource of that name, or uses a counter of that name in at least that role.
bool name_is_own(Loader *loader, const char *name, CounterRole least);
// Each is NULL if there is none of that name, or if it yields to the game's own.
const Stat *built_in_stat(Loader *loader, const char *name, bool of_state);
const Term *built_in_number(Loader *loader, const char *name);
void declared_names_check(Loader *loader); // that no declared stat or resource has a reserved name

bool stat_name_load(Loader *loader, const char *text, const Json *at, CounterRole role, StatName *name);
void stat_name_hash(Hasher *hasher, const Words *words, const StatName *name);
void traits_check(Loader *loader);
void counters_check(Loader *loader);
void usage_check(Loader *loader); // warns of what can do nothing; see usage.h

#endif
