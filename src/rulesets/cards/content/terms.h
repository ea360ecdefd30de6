// The words that card games add to the ability language, and their arguments.
#ifndef SAND_CARDS_CONTENT_TERMS_H
#define SAND_CARDS_CONTENT_TERMS_H
#include "ability/terms.h"
#include "rulesets/cards/content/content.h"

// The argument of `create`, `summon` and `transform`. With no template, the target's is meant.
typedef struct CreateEffect {
    const CardTemplate *template;
    CardZone zone;
    Expression count;
    bool exact;
    const Json *source; // only while loading
} CreateEffect;

typedef struct SendEffect {
    CardZone zone;
    bool top;
} SendEffect;

typedef struct RevealEffect {
    CardZone to;
    Expression count; // a constant 0 if it is not written
    Phrases until;
} RevealEffect;

typedef struct PlayEffect {
    Expression times;
} PlayEffect;

typedef struct MoveEffect {
    Phrase card;
} MoveEffect;

typedef struct DiscardEffect {
    Expression amount; // a constant 0 if it is not written
} DiscardEffect;

typedef struct ManaEffect {
    Expression amount, max;
} ManaEffect;

typedef struct TransferEffect {
    StatName stat;
    Expression amount;
    Phrase to;
} TransferEffect;

typedef struct AttackEffect {
    Phrase by;
} AttackEffect;

typedef struct ChangeOwnerEffect {
    enum { TO_OWNER, TO_OPPONENT } to;
} ChangeOwnerEffect;

typedef struct ResetEffect {
    LIST(StatName) stats;
} ResetEffect;

typedef struct RemoveAbilityEffect {
    Word id;
    const Json *source; // only while loading
} RemoveAbilityEffect;

typedef struct AlsoEffect {
    Phrase target;
    Phrases where;
    Phrase pick;
    Phrases effects;
} AlsoEffect;

typedef struct SlotRange {
    Cell from, to;
} SlotRange;

typedef LIST(Num) DieFaces;

enum {
    CARD_TRIGGER_COUNT = 16,
    CARD_CONDITION_COUNT = 22,
    CARD_TARGET_COUNT = 22,
    CARD_PICK_COUNT = 1,
    CARD_EFFECT_COUNT = 31,
    CARD_NUMBER_COUNT = 3,
};

extern const Term card_triggers[CARD_TRIGGER_COUNT], card_conditions[CARD_CONDITION_COUNT];
extern const Term card_targets[CARD_TARGET_COUNT], card_picks[CARD_PICK_COUNT];
extern const Term card_effects[CARD_EFFECT_COUNT], card_numbers[CARD_NUMBER_COUNT];

// Whether a condition is one of `character`, `spell` and so on.
static inline bool term_tests_type(const Term *term) {
    return term->tag >= CARD_TAG_FIRST_TYPE && term->tag <= CARD_TAG_FIRST_TYPE + TYPE_SEAT;
}

static inline CardType type_tested_by(const Term *term) {
    return (CardType)(term->tag - CARD_TAG_FIRST_TYPE);
}

ConditionTest condition_own;

typedef void CardEffectFunction(Firing *firing, const void *argument);
CardEffectFunction effect_draw, effect_discard, effect_create, effect_summon, effect_transform, effect_send;
CardEffectFunction effect_change_owner, effect_shuffle, effect_destroy, effect_reveal, effect_play, effect_move_card;
CardEffectFunction effect_damage, effect_heal, effect_status, effect_remove_status, effect_add;
CardEffectFunction effect_set, effect_reset, effect_add_trait, effect_remove_trait, effect_add_ability;
CardEffectFunction effect_remove_ability, effect_mana, effect_attack, effect_redirect, effect_exhaust;
CardEffectFunction effect_transfer, effect_cancel, effect_scale, effect_also;

#endif
