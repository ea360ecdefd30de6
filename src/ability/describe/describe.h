// Rules text in English, generated from abilities. The common words are described here, and a ruleset supplies
// Wordings for its own. A word with no wording is written as its name.
#ifndef SAND_ABILITY_DESCRIBE_DESCRIBE_H
#define SAND_ABILITY_DESCRIBE_DESCRIBE_H
#include "ability/run/status.h"
#include "ability/terms.h"

enum { RULES_TEXT_LIMIT = 2000, RULES_TEXT_DEPTH_LIMIT = 8 }; // in bytes, and in abilities inside each other

typedef struct AbilityDescriber AbilityDescriber;

// What effects are aimed at. It is named in full once, and is "it" or "them" after that.
typedef struct TargetMention {
    const Phrase *target, *pick; // neither is NULL, but either may be absent
    const Phrases *where;
    bool named;
} TargetMention;

// How a condition fits into a sentence.
typedef enum ConditionForm {
    FORM_ADJECTIVE, // "a damaged unit", "it is damaged"
    FORM_NOUN,      // "a spell", "it is a spell"
    FORM_PLACE,     // "a unit in this row", "it is in this row"
    FORM_MOMENT,    // "it is your turn", whatever the candidate
} ConditionForm;

typedef struct ConditionWording {
    const char *term;
    ConditionForm form;
    const char *text;
    const char *plural;                                             // of a noun that does not just add "s"
    void (*say)(AbilityDescriber *describer, const void *argument); // in place of `text`
    const char *opening; // optional: replaces the condition in an ability's `if`, as in "once per turn"
} ConditionWording;

typedef struct TargetWording {
    const char *term;
    const char *name;  // of a target that is one thing, such as "your opponent"; the rest is for other targets
    const char *noun;  // by default Wordings.noun
    const char *place; // follows the noun, such as "in the deck"
    bool usual_place;  // the place goes without saying after a noun such as "character"
    bool single;       // one of the candidates is chosen
    bool seat;         // it gives only seats
    void (*say_place)(AbilityDescriber *describer, const void *argument); // in place of `place`
} TargetWording;

typedef void EffectSayer(AbilityDescriber *describer, const void *argument, TargetMention *mention);

// Each has one of `say`, `verb` and `gift`.
typedef struct EffectWording {
    const char *term;
    EffectSayer *say;
    const char *verb;                                                // comes before the target: "destroy"
    void (*gift)(AbilityDescriber *describer, const void *argument); // what follows "give it"
} EffectWording;

typedef struct NumberWording {
    const char *term, *text;
    bool leads; // it is written before its unit, as in "X damage"
} NumberWording;

// How a trigger reads.
typedef struct TriggerWording {
    // Such as "when @ dies", where @ is the triggerer. NULL says nothing. Conditions on the triggerer move into it.
    const char *text;
    const char *noun;       // for the triggerer; by default Wordings.noun
    bool other;             // the triggerer is never the ability's own entity: "another card"
    const char *triggerer;  // what later words call it; by default "that" and the noun
    const char *second;     // what they call the event's second party
    const char *own_moment; // optional: a condition that the text has already said, such as "own_turn"
} TriggerWording;

// What a ruleset tells the describer. All but `noun` is optional.
typedef struct Wordings {
    const char *noun; // for an entity: "card" or "unit"
    LIST(ConditionWording) conditions;
    LIST(TargetWording) targets;
    LIST(EffectWording) effects;
    LIST(NumberWording) numbers;
    TriggerWording (*trigger)(const AbilityDescriber *describer, const Ability *ability);
    // Writes what comes before the trigger, such as a cost, with its own punctuation and final space.
    void (*opening)(AbilityDescriber *describer, const Ability *ability);
    // Writes a clause, and returns true, if the pick is one of the ruleset's own: "choose 2 cards in hand".
    bool (*pick)(AbilityDescriber *describer, const TargetMention *mention);
    bool (*body)(AbilityDescriber *describer,
                 const Ability *ability);            // writes what stands in place of `do`, if anything does
    const char *(*own_text)(const Ability *ability); // replaces the generated text; or NULL
    void (*duration)(AbilityDescriber *describer, const Expression *duration); // by default " for 3 seconds" or "turns"
    bool (*status)(AbilityDescriber *describer, const Status *status,
                   const Expression *value);   // false leaves the default
    const char *(*stat)(const StatName *name); // its name in a sentence, or NULL for the usual one
} Wordings;

// Start with describer_new.
struct AbilityDescriber {
    const AbilityGame *game;
    const Wordings *wordings;
    Buffer *out;
    int32_t voice;     // the ruleset's own: what kind of thing has the ability
    bool self_is_seat; // then it is "you", and not "this"
    Firing *firing;    // optional: each stat is followed by its value in this firing
    // While writing:
    const Ability *open[RULES_TEXT_DEPTH_LIMIT]; // the abilities being described, as one may lead back to itself
    uint32_t depth;
    TriggerWording trigger; // of the ability being described
    bool in_where;          // a bare stat is the candidate's
};

static inline AbilityDescriber describer_new(const AbilityGame *game, const Wordings *wordings, Buffer *out) {
    return (AbilityDescriber){.game = game, .wordings = wordings, .out = out};
}

// Appends an ability as a sentence. `whole` includes its trigger and cost, which an option or a follow-up lacks.
void describe_ability(AbilityDescriber *describer, const Ability *ability, bool whole);

// Writes all that it has said as a JSON string, and frees its buffer.
void describer_write(AbilityDescriber *describer, JsonWriter *writer, const char *key);

// The rest is for a ruleset's wordings, and for sentences that it builds itself.

// Text. Past RULES_TEXT_LIMIT nothing more is written.
bool say_is_full(const AbilityDescriber *describer);
void say_text(AbilityDescriber *describer, const char *text);
void say_id(AbilityDescriber *describer, const char *id); // with spaces for underscores
void say_word(AbilityDescriber *describer, Word word);
void say_definition(AbilityDescriber *describer, const Definition *definition); // its name, or else its id
void say_separator(AbilityDescriber *describer, uint32_t index, uint32_t count,
                   const char *last);                        // before a list's item
void say_article(AbilityDescriber *describer, size_t start); // inserts "a" or "an" before what was written from `start`
size_t sentence_begin(AbilityDescriber *describer);          // returns where it starts
void sentence_end(AbilityDescriber *describer, size_t start);
void sentence_capitalise(AbilityDescriber *describer, size_t start);

// Numbers.
void say_num(AbilityDescriber *describer, Num value);
void say_number(AbilityDescriber *describer, const Expression *expression);
bool number_leads(const AbilityDescriber *describer, const Expression *amount); // it goes before its unit
void say_amount(AbilityDescriber *describer, const Expression *amount,
                const char *unit);                                     // "3 damage", "damage equal to ..."
void say_stat_name(AbilityDescriber *describer, const StatName *name); // "health"
void say_stat(AbilityDescriber *describer, const StatName *name);      // "your health"

// Conditions, as clauses about a subject such as "it". Those that are for bots only are left out.
bool conditions_worth_saying(const Phrases *conditions);
void say_condition(AbilityDescriber *describer, const Phrase *condition, const char *subject, bool denied);
void say_conditions(AbilityDescriber *describer, const Phrases *conditions, const char *subject);

// Targets.
TargetMention mention_of(const Phrase *target); // with no pick and no conditions
const TargetWording *target_wording(const AbilityDescriber *describer, const Phrase *target); // never NULL
bool mention_is_plural(const AbilityDescriber *describer, const TargetMention *mention);
bool mention_is_own_seat(const AbilityDescriber *describer, const TargetMention *mention);
void say_target(AbilityDescriber *describer, const char *before, TargetMention *mention);
void say_candidates(AbilityDescriber *describer, const TargetMention *mention, bool plural); // with no article
void say_triggerer(AbilityDescriber *describer);

// Effects and abilities, as parts of a sentence.
void say_status(AbilityDescriber *describer, const Status *status, const Expression *value);
void say_duration(AbilityDescriber *describer,
                  const Expression *duration); // with its leading space; nothing if for ever
void say_stat_of(AbilityDescriber *describer, const StatName *name, TargetMention *mention);
void say_seat_verb(AbilityDescriber *describer, TargetMention *mention, const char *verb); // "draw", "have ... draw"
uint32_t effects_worth_saying(const Phrases *effects);
void say_effects(AbilityDescriber *describer, const Phrases *effects, TargetMention mention);
void say_ability(AbilityDescriber *describer, const Ability *ability, bool whole);

#endif
