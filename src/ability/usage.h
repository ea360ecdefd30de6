// What each word needs from the place where it is written, and what triggers, owners and targets give. One check
// compares them and warns of content that can do nothing, so a word that fills in its Usage is checked too.
#ifndef SAND_ABILITY_USAGE_H
#define SAND_ABILITY_USAGE_H
#include "base/fields.h"

struct Ability;

// What a word may need, a bit for each. A ruleset adds its own from FIRST_RULESET_NEED.
typedef uint32_t Needs;
enum {
    NEEDS_TARGET = 1 << 0,       // a candidate other than self: so in `where`, `pick`, `chance` and `do`
    NEEDS_IF_TARGET = 1 << 1,    // only given: `target.` means someone in `if` too, by Firing.if_target
    NEEDS_TRIGGERER = 1 << 2,    // one who set the ability off
    NEEDS_EVENT_VALUE = 1 << 3,  // a number that came with the trigger
    NEEDS_STATUS_VALUE = 1 << 4, // a status that has the ability or the modifier
    NEEDS_ROLL = 1 << 5,         // a `roll` somewhere in the game
    FIRST_RULESET_NEED = 1 << 6,
};

// How a warning speaks of one: "`near` needs a range, and there is none in ...; write {near: 2}".
typedef struct NeedWording {
    Needs need;
    const char *noun;
    const char *hint; // or NULL
} NeedWording;

// A bit for each of the ruleset's kinds of subject, such as a tower or a spell, by its place in UsageRules.kinds.
typedef uint16_t SubjectKinds;
enum { SUBJECT_KIND_LIMIT = 16, ANY_SUBJECT_KIND = 0xffff };

typedef struct SubjectKind {
    const char *noun; // with its article: "a tower"
    int32_t camp;     // 1 or 2 if this kind is always on that one of two sides, or else 0
} SubjectKind;

// How a subject stands to the ability's owner.
enum { SIDE_SELF = 1, SIDE_ALLY = 2, SIDE_ENEMY = 4, SIDE_NEITHER = 8, ANY_SIDE = 15 };

// Part of a Term. All zero says nothing, and is never warned of.
typedef struct Usage {
    Needs needs;
    Needs gives; // a trigger
    // A trigger: the owners that it fires on. A target: what it can give. A condition: what it can hold for. An effect:
    // what it can act on. 0 is any.
    SubjectKinds kinds;
    uint8_t sides;        // the same, for a target or a condition
    bool is_exact;        // a condition: it holds for all of those
    bool is_exclusive;    // a condition: it cannot hold with two different values
    const char *excludes; // a condition: the name of one that cannot hold together with it
    bool is_single;       // a target: it gives one candidate at most
    bool asks;            // a target or a pick: a player chooses among the candidates
    bool needs_entity;    // an effect that all rulesets have: it cannot act on UsageRules.not_entities
    bool changes_kind;    // an effect: its target may be of another kind afterwards
    // Optional: changes a copy of the above, where they depend on the word's argument.
    void (*refine)(struct Usage *usage, const void *argument);
} Usage;

// A field that takes a target other than the ability's own, and can use only these kinds:
// {"by", TARGET_OF_KINDS(KIND_CHARACTER), AT(Assault, by), "Who attacks."}
#define TARGET_OF_KINDS(kinds) PHRASE(PART_TARGET), .max = (kinds)

// A definition, as what has the abilities and expressions written in it.
typedef struct AbilityOwner {
    const char *noun;   // "tower"; NULL if nothing is known of it
    SubjectKinds kinds; // what self can be
    Needs gives;
    bool is_place; // self is a place, which stands for whoever is on it
} AbilityOwner;

// What a ruleset tells the check. Every member is optional.
typedef struct UsageRules {
    LIST(SubjectKind) kinds;
    LIST(NeedWording) needs;
    SubjectKinds not_entities;    // they can have no status
    SubjectKinds never_commanded; // `activate` never fires on them
    Needs commands_need;          // of its owner, for `activate` to fire
    const char *damage_bonus;     // a counter that can add to the effect `damage`, so that 0 of it may do something
    // `section` is such as "templates". One that others inherit from may be incomplete by itself.
    AbilityOwner (*owner)(const char *section, const Definition *definition, bool is_a_base);
    // What is given inside an ability, from what its owner, its trigger and any ability before it give. With a NULL
    // ability, what is given outside any.
    Needs (*inside)(const struct Ability *ability, Needs given);
} UsageRules;

#endif
