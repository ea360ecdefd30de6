// The ability language. An ability is made of words: a trigger, conditions, a target, a pick, effects and numbers.
// A Term defines a word, a Phrase is a word as content wrote it, and a Language is what one ruleset supplies. To add a
// word, add a Term to a table.
#ifndef SAND_ABILITY_LANGUAGE_H
#define SAND_ABILITY_LANGUAGE_H
#include "ability/usage.h"
#include "base/random.h"
#include "model/model.h"

#include <assert.h>
#include <string.h>

struct Status;
struct CountArgument;

// What an ability can be aimed at: an entity's id or, with SUBJECT_PLACE, whatever else a ruleset numbers, such as a
// hex.
typedef uint32_t Subject;
#define SUBJECT_PLACE UINT32_C(0x80000000)

// A slice of the state's stack of subjects. It holds indexes, since the stack may be reallocated as it grows.
typedef struct Subjects {
    uint32_t first, count;
} Subjects;

// The context that words run in: one use of an ability, or one evaluation of a modifier.
typedef struct Firing {
    State *state;
    const struct Ability *ability; // NULL outside an ability
    Id self;                       // has the ability, or bears the status that has it; may be gone, or 0 for a level
    Id source;                     // gets the credit: self, or whoever gave the status
    int32_t seat;                  // whose side it is on
    Subject candidate;             // what a condition tests or an effect touches
    Subject triggerer;             // set the ability off, such as the attacker for `hurt`; or 0
    Subject chosen;                // the command named it; or 0
    Subject if_target;             // whom `target.` means while `if` is tested, such as the victim of a hit; 0 for self
    const Event *event;            // that set it off, or NULL
    Point at;                      // where it is aimed, in a ruleset with positions
    Num value;                     // of the status that has it
    Num rolled;                    // the last `roll`
    int32_t rank;                  // for the ruleset's own use
    int32_t wallet;                // for Language.wallets_of: the seat that it acts for plus one, or 0
    int32_t hop;                   // how many targets came before this one
    bool of_status;                // a status has it
    bool in_where;                 // a candidate is being tested, so a stat with no prefix is the candidate's
    bool in_count;                 // the candidates of a `count` are being gathered
    bool for_bot;                  // `bots_only` conditions count
} Firing;

typedef enum Part { PART_TRIGGER, PART_CONDITION, PART_TARGET, PART_PICK, PART_EFFECT, PART_NUMBER, PART_COUNT } Part;

// A word, written `name` or `{name: argument}`. Its function must cope with subjects that are 0, gone or places.
typedef struct Term {
    const char *name;
    Help help;
    const Field *argument; // NULL if it takes none
    int32_t tag;           // a trigger's number; otherwise for the ruleset's own use
    union {
        bool (*test)(Firing *firing, const void *argument);   // a condition, about the candidate
        void (*gather)(Firing *firing, const void *argument); // a target: calls subjects_push, in id order
        // A pick: moves those it keeps to the front, in the order that they are affected, and says how many.
        uint32_t (*pick)(Firing *firing, const void *argument, Subjects candidates);
        void (*apply)(Firing *firing, const void *argument); // an effect, on the candidate
        Num (*evaluate)(Firing *firing, const void *argument);
    };
    Usage usage;
    bool yields;       // a number added since 0.1.0: a game's own counter of that name comes first
    bool had_no_range; // an effect whose fields `min` and `max` are new since 0.1.0, where those were number words
    // Optional: takes the place of the argument's own hash, to keep what an earlier release gave it.
    void (*hash)(Hasher *hasher, const Words *words, const void *argument);
} Term;

typedef LIST(Term) Terms;

// {"trait", "Has this trait.", TAKES(Word, TESTED_TRAIT), .test = has_trait}
#define TAKES(Type, ...)                          \
    .argument = &(const Field) {                  \
        .size = sizeof(Type), .type = __VA_ARGS__ \
    }

// A word with its argument, as loaded. With no term it is absent.
typedef struct Phrase {
    const Term *term;
    const void *argument;
    const Json *source; // valid only while the game loads
} Phrase;

typedef LIST(Phrase) Phrases;

static inline bool phrase_is(const Phrase *phrase, const char *name) {
    return phrase->term && phrase->term->name[0] == name[0] && strcmp(phrase->term->name, name) == 0;
}

static inline int32_t phrase_tag(const Phrase *phrase) {
    return phrase->term ? phrase->term->tag : 0;
}

typedef struct Expression {
    Num constant; // unless the phrase has a term
    Phrase phrase;
} Expression;

// As one that is not written is.
static inline bool expression_is_zero(const Expression *expression) {
    return !expression->phrase.term && !expression->constant;
}

static inline bool expression_is_one(const Expression *expression) {
    return !expression->phrase.term && expression->constant == NUM_ONE;
}

// Triggers are below 32, so that one mask says which a list of abilities has.
enum { TRIGGER_NONE, TRIGGER_EVENT, TRIGGER_ACTIVATE, FIRST_RULESET_TRIGGER };

enum { REPEAT_LIMIT = 1000 };

// A ruleset's own ability starts with this, and its shape has ability_shape as its base.
typedef struct Ability {
    Word id; // a named ability's own id, unless it gives one
    const char *name, *view, *data;
    Phrase trigger;
    Phrases when; // `if`
    Phrase target;
    Phrases where;
    Phrase pick;
    Phrases effects; // `do`
    LIST(const struct Ability *) then;
    Expression chance, repeat;
    bool chance_for_each_target; // `chance` reads the target, so it is rolled as each one is affected
    uint64_t hash;               // names it in snapshots. Abilities written alike have one hash and are interchangeable
    uint64_t content_hash;       // differs from `hash` only in a named ability
    uint32_t index;              // in AbilityGame.all_abilities
    const Json *source;          // valid only while the game loads
} Ability;

typedef struct Abilities {
    const Ability *const *items;
    uint32_t count;
    uint32_t triggers; // a bit for each trigger among them, once abilities_finish has run
} Abilities;

typedef Num StatGetter(State *state, Subject subject);

// A built-in number that abilities can read. If it is `modifiable` and has no `set`, the effects `add` and `set` store
// an override for it among the entity's counters.
typedef struct Stat {
    const char *name;
    Help help;
    StatGetter *get; // before modifiers; 0 for what has none
    void (*set)(State *state, Subject subject, Num value);
    bool modifiable;       // statuses can modify it
    const char *scaled_by; // for a bonus that starts at 0: the stat to multiply instead
    bool yields;           // added since 0.1.0: a game's own counter of that name comes first
    // With `yields`: a template's field, such as "actor.moves", that came with the stat. In a game that has it, only a
    // declared counter comes first.
    const char *field;
} Stat;

enum { STAT_LIMIT = 63 };

// In Bearer.modified, set by the ruleset's `changed`: Language.adjust has work to do even if there is no status.
#define BEARER_ADJUSTED (UINT64_C(1) << STAT_LIMIT)

// Part of each entity that can have statuses or counters. All of it is a cache, which bearers_validate checks.
typedef struct Bearer {
    uint64_t modified;     // a bit for each stat that has a modifier or an override
    uint32_t flags;        // of the statuses that act
    uint32_t triggers;     // of their abilities
    uint32_t first_status; // links are an index plus one, and 0 ends a chain
    uint32_t first_counter;
} Bearer;

typedef struct Language {
    Terms terms[PART_COUNT]; // the ruleset's own words, which come before the common ones
    LIST(Stat) stats;        // "health" and "max_health" are among them
    LIST(Stat) state_stats;  // `state.gold`
    const Shape *ability_shape;
    const UsageRules *usage;         // optional: for warnings of content that can do nothing
    const struct Wordings *wordings; // optional: how its words read in rules text

    Bearer *(*bearer)(State *state, Subject subject);  // NULL for what is gone, or can have no status
    Id (*occupant)(State *state, Subject place);       // optional: the entity that stands for a place, or 0
    int32_t (*seat_of)(State *state, Subject subject); // negative for what is on no side
    // Optional, for a ruleset whose seats all play side 0 against content: the seats whose wallets a subject stands
    // for, or with subject 0 the firing itself. Never none. A change is made to each, and the first is read.
    SeatMask (*wallets_of)(const Firing *firing, Subject subject);
    const Definition *(*credit)(const Firing *firing); // optional: the giver's template, which a status keeps
    bool (*has_trait)(State *state, Subject subject, Word trait);
    bool (*is_damaged)(State *state, Subject subject);
    Word (*template_of)(State *state, Subject subject);                  // for events; 0 if unknown
    Subject (*owner)(Firing *firing);                                    // `owner.`
    Subject (*opponent)(Firing *firing);                                 // optional: `opponent.`
    Num (*initial_counter)(State *state, Subject subject, Word counter); // from its `stats`; subject 0 is the state
    const Armor *(*armor_of)(State *state, Subject subject);             // optional: its template's, or NULL
    uint64_t (*draw)(Firing *firing, RandomPurpose purpose);             // the next random number of self's stream
    // A duration as Attachment.until, where later is higher and 0 is for ever.
    int32_t (*until)(Firing *firing, Num duration);
    Num (*status_value)(State *state, Subject subject,
                        const struct Status *status); // optional: if not all are attached
    bool (*may_be_listed)(const Phrase *target);      // optional: in a list of targets; by default those with no tag
    bool (*resists)(State *state, Id bearer, const struct Status *status); // optional
    void (*changed)(State *state, Id bearer);      // optional: its statuses or overrides have changed
    void (*counter_added)(State *state, Id owner); // optional: one of its counters has changed for the first time
    // Optional, a shortcut: pushes the target's candidates that meet the first few conditions, and returns the other
    // conditions. It does all that the target's `gather` would.
    Phrases (*gather_where)(Firing *firing, const Phrase *target, const Phrases *where);
    // Optional, shortcuts: the value of a `count` or a `sum`. False leaves it to be worked out one candidate at a time.
    bool (*count)(Firing *firing, const struct CountArgument *tally, Num *out);
    bool (*sum)(Firing *firing, const struct CountArgument *tally, Num *out);
    // Optional: a modifiable stat, or with a NULL stat a counter, after whatever the ruleset applies on top of
    // statuses. `steps` is NULL or an open list, for stat_explain_step.
    Num (*adjust)(State *state, Subject subject, const Stat *stat, Word counter, Num value, JsonWriter *steps);
    // Optional: applies the effects of an ability that a host's hook names, where a bare Firing is not enough.
    void (*host_apply)(Firing *firing, Id target);
    // For the `entity` query: whether the viewer may ask about it, and the ruleset's own members of the answer.
    bool (*is_visible)(State *state, int32_t viewer, Id entity);
    void (*describe_entity)(State *state, int32_t viewer, Id entity, JsonWriter *writer);
} Language;

static inline const Language *language_of(const State *state) {
    return state->game->ruleset->language;
}

// The entity that a subject stands for. An empty place stays as it is.
static inline Subject subject_entity(State *state, Subject subject) {
    if (!(subject & SUBJECT_PLACE) || !language_of(state)->occupant) return subject;
    const Id occupant = language_of(state)->occupant(state, subject);
    return occupant ? occupant : subject;
}

#endif
