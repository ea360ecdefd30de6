// The words that card battles add to the ability language, and their arguments.
#ifndef SAND_CARDS_RULES_ABILITIES_TERMS_H
#define SAND_CARDS_RULES_ABILITIES_TERMS_H
#include "ability/terms.h"
#include "rulesets/cards/content/content.h"

// The argument of `create`, `summon` and `transform`. With no template, the target's is meant.
typedef struct Making {
    const Template *template;
    Zone zone;
    Expression count;
    const Json *source; // only while loading
} Making;

typedef struct Sending {
    Zone zone;
    bool top;
} Sending;

// The argument of `damage`, `heal` and `discard`. It is read as the Expression itself.
typedef struct Amount {
    Expression amount; // for `discard`, a constant 0 if it is not written
} Amount;

typedef struct ManaGain {
    Expression amount, max;
} ManaGain;

typedef struct Transfer {
    StatName stat;
    Expression amount;
    Phrase to;
} Transfer;

typedef struct Assault {
    Phrase by;
} Assault;

typedef struct Handover {
    enum { HANDOVER_OWNER, HANDOVER_OPPONENT } to;
} Handover;

typedef struct Resetting {
    LIST(StatName) stats;
} Resetting;

typedef struct AbilityName {
    Word id;
    const Json *source; // only while loading
} AbilityName;

typedef struct Also {
    Phrase target;
    Phrases where;
    Phrase pick;
    Phrases effects;
} Also;

typedef struct SlotRange {
    Cell from, to;
} SlotRange;

typedef LIST(Num) Nums;

enum {
    CARD_TRIGGER_COUNT = 15,
    CARD_CONDITION_COUNT = 20,
    CARD_TARGET_COUNT = 21,
    CARD_PICK_COUNT = 1,
    CARD_EFFECT_COUNT = 28,
    CARD_NUMBER_COUNT = 2,
};

extern const Term card_triggers[CARD_TRIGGER_COUNT], card_conditions[CARD_CONDITION_COUNT];
extern const Term card_targets[CARD_TARGET_COUNT], card_picks[CARD_PICK_COUNT];
extern const Term card_effects[CARD_EFFECT_COUNT], card_numbers[CARD_NUMBER_COUNT];

typedef void CardEffect(Firing *firing, const void *argument);
CardEffect effect_draw, effect_discard, effect_create, effect_summon, effect_transform, effect_send;
CardEffect effect_change_owner, effect_shuffle, effect_destroy;
CardEffect effect_damage, effect_heal, effect_status, effect_remove_status, effect_add;
CardEffect effect_set, effect_reset, effect_add_trait, effect_remove_trait, effect_add_ability;
CardEffect effect_remove_ability, effect_mana, effect_attack, effect_redirect, effect_exhaust;
CardEffect effect_transfer, effect_cancel, effect_scale, effect_also;

#endif
