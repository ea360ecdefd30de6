// Abilities as content: the field types that a ruleset's tables use, and the part of a game that holds them.
#ifndef SAND_ABILITY_LOAD_CONTENT_H
#define SAND_ABILITY_LOAD_CONTENT_H
#include "ability/language.h"
#include "base/codec.h"

typedef enum PulseKind { PULSE_DAMAGE, PULSE_HEALING, PULSE_KIND_COUNT } PulseKind;

// One way for a game to end: all of its conditions hold for one of its seats.
typedef struct Ending {
    Phrases when;
    LIST(int32_t) seats; // empty for each of them
    const char *name;
} Ending;
typedef LIST(Ending) EndingList;

// Of a game or of one level. See endings.h.
typedef struct Endings {
    EndingList wins, losses, ends;
    Expression score;
} Endings;

extern const Shape ending_shape;

// The rows for a struct's member `endings`.
// clang-format off
#define ENDING_LIST FIELD_LIST, ITEMS(Ending, FIELD_STRUCT, .shape = &ending_shape)
#define ENDING_FIELDS(Struct) \
    {"win", ENDING_LIST, AT(Struct, endings.wins), "Ways for a seat to win, besides the ruleset's own."}, \
    {"lose", ENDING_LIST, AT(Struct, endings.losses), "Ways for a seat to lose, besides the ruleset's own."}, \
    {"end", ENDING_LIST, AT(Struct, endings.ends), "Ways for the game to end, and the highest `score` to win."}, \
    {"score", SIGNED_EXPRESSION, AT(Struct, endings.score), "Each seat's score, which the lab measures."}
// clang-format on

// A ruleset's game starts with this, and its shape has ability_game_shape as its base. It lists `statuses` itself,
// as a map of a shape whose base is status_shape.
typedef struct AbilityGame {
    union {
        Game base;
        ModelGame model;
    };
    Endings endings;        // of every level
    bool has_common_levels; // its levels start with AbilityLevel
    bool has_endings;       // it or a level has one, or some effect can end the game
    Section statuses;
    Phrases conditions; // the named ones, in authored order
    struct {
        char *items; // of the language's ability shape
        uint32_t count;
    } named_abilities;
    uint64_t named_abilities_hash;
    LIST(const Ability *) all_abilities;   // in the order that they were loaded
    LIST(const Ability *) by_hash;         // the same, sorted
    LIST(uint8_t) counter_roles;           // by word: above 0 for a counter
    uint64_t tags_used;                    // a bit for each Term.tag below 64 that the content uses, triggers apart
    uint64_t stats_named;                  // a bit for each stat that it names
    Word pulse_counters[PULSE_KIND_COUNT]; // the hidden counters that carry fractions; see pulse_land
    const Stat *armor_stats;               // the first of ARMOR_STAT_ROWS, or NULL
    uint64_t armor_stat_bits;              // those of Bearer.modified that can change its armour
    struct AbilityLoading *loading;        // only while loading
} AbilityGame;

extern const Shape ability_game_shape, ability_shape;

// Makes the checks that need the whole game, and fills in the trigger masks. A ruleset's bake calls it first.
void abilities_finish(AbilityGame *game, Loader *loader);

typedef enum Whose {
    WHOSE_BARE, // the candidate's in `where`, and otherwise self's
    WHOSE_SELF,
    WHOSE_TARGET,
    WHOSE_OWNER,
    WHOSE_OPPONENT,
    WHOSE_TRIGGERER,
    WHOSE_EVENT,
    WHOSE_STATE,
} Whose;

// A stat, a counter, a resource or the score, such as `target.health`.
typedef struct StatName {
    const Stat *stat; // NULL for all but a built-in stat
    Word word;
    Whose whose;
    const Resource *resource; // or NULL; this and the score are those of the subject's seat
    bool is_score;
} StatName;

// `{attack: 1, health: 2}`, in order of name.
typedef struct StatChange {
    StatName name;
    Expression amount;
} StatChange;
typedef LIST(StatChange) StatChanges;

typedef LIST(Word) Traits;

static inline bool traits_have(const Traits *traits, Word wanted) {
    EACH(const Word, trait, *traits)
        if (*trait == wanted) return true;
    return false;
}

static inline bool counter_is_named(const AbilityGame *game, Word word) {
    return word < game->counter_roles.count && game->counter_roles.items[word];
}

extern const Part parts[PART_COUNT]; // each is its own index, for a field's `detail`
extern const Codec phrase_codec, expression_codec, ability_codec, abilities_codec, event_kind_codec;
extern const Codec stat_name_codec, stat_changes_codec, counter_values_codec, stored_ability_codec;
extern const Codec stat_amounts_codec, given_trait_codec, tested_trait_codec, seat_amounts_codec;

// These stand where a field's type goes: {"amount", EXPRESSION, AT(Heal, amount), "How much."}
#define PHRASE(part) FIELD_CUSTOM, .codec = &phrase_codec, .detail = &parts[part]
#define PHRASES(part) FIELD_LIST, ITEMS(Phrase, PHRASE(part))
#define EXPRESSION FIELD_CUSTOM, .codec = &expression_codec // bounds apply to a constant; the user clamps the rest
#define SIGNED_EXPRESSION EXPRESSION, .min = -NUM_LIMIT, .max = NUM_LIMIT
#define ABILITY FIELD_CUSTOM, .codec = &ability_codec // const Ability *: written in place, or an id
#define ABILITIES FIELD_CUSTOM, .codec = &abilities_codec
#define STAT_NAME FIELD_CUSTOM, .codec = &stat_name_codec
#define STAT_CHANGES FIELD_CUSTOM, .codec = &stat_changes_codec
#define STAT_AMOUNTS FIELD_CUSTOM, .codec = &stat_amounts_codec // StatChanges that are only compared with
#define GIVEN_TRAIT FIELD_CUSTOM, .codec = &given_trait_codec
#define TESTED_TRAIT FIELD_CUSTOM, .codec = &tested_trait_codec
#define COUNTER_VALUES FIELD_CUSTOM, .codec = &counter_values_codec
#define SEAT_AMOUNTS FIELD_CUSTOM, .codec = &seat_amounts_codec     // CounterValues that may name resources too
#define STORED_ABILITY FIELD_CUSTOM, .codec = &stored_ability_codec // const Ability * in a state

static inline int32_t ability_trigger(const Ability *ability) {
    return ability->trigger.term ? ability->trigger.term->tag : TRIGGER_NONE;
}

static inline bool abilities_have(const Abilities *abilities, int32_t trigger) {
    return (abilities->triggers >> trigger) & 1;
}

static inline bool ability_hears(const Ability *ability, Word event_kind) {
    return ability_trigger(ability) == TRIGGER_EVENT && *(const Word *)ability->trigger.argument == event_kind;
}

#endif
