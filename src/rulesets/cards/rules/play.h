// Playing cards and using abilities: the predicates that both the checks and the list of legal commands apply.
#ifndef SAND_CARDS_RULES_PLAY_H
#define SAND_CARDS_RULES_PLAY_H
#include "rulesets/cards/rules/zones.h"

static inline bool play_is_affordable(const Card *card, int32_t mana) {
    return card->cost <= mana;
}

// Why a card in the acting seat's hand cannot be played, targets apart, or 0.
static inline Word play_refusal(const Card *card, int32_t mana, uint64_t free_slots) {
    if (!play_is_affordable(card, mana)) return CARD_REASON_INSUFFICIENT_MANA;
    return !free_slots && card_takes_slot(card) ? CARD_REASON_BOARD_FULL : 0;
}

// What a command's target must satisfy: the `chosen` abilities that it would fire.
typedef struct TargetRequirement {
    const Card *card;
    bool wanted; // there is such an ability, or the card is equipment
    bool for_bot;
    TargetFilter filter;
    HeldAbilities abilities;
} TargetRequirement;

void requirement_of_play(Duel *duel, const Card *card, bool for_bot, TargetRequirement *requirement);
void requirement_of_use(const Card *card, const HeldAbility *held, bool for_bot, TargetRequirement *requirement);
bool requirement_accepts(Duel *duel, const TargetRequirement *requirement, const Card *target);

enum { TARGET_LIMIT = 2 * SLOT_LIMIT + 2 };
uint32_t requirement_list_targets(Duel *duel, const TargetRequirement *requirement, Id out[TARGET_LIMIT]);

static inline bool play_may_need_target(const Card *card) {
    return card->flags & (TARGETED_AS_PRINTED | IS_ALTERED);
}

// Most cards are as printed, and ask only for a side and a type, so their abilities need not be looked at.
static inline bool play_needs_only_filter(const Card *card) {
    return !(card->flags & (IS_ALTERED | KEYWORD_SILENCED)) &&
           card->template->filter.possible == card->template->filter.certain;
}

bool play_slot_is_valid(const Duel *duel, const Card *card, const Command *command);
void play_resume(Duel *duel, const CardTask *task); // after `before_play`

// The activated abilities that a card has where it is, whether or not it is silenced.
void activation_list(Duel *duel, const Card *card, HeldAbilities *out);
Word activation_refusal(Duel *duel, const Card *card, const HeldAbilities *list, uint32_t index,
                        bool for_bot); // target apart
enum { NO_ABILITY = -1 };
int32_t activation_find(const HeldAbilities *list, const Command *command); // the place of the one that it names

// A part of an ability's cost that cannot be paid.
typedef struct CardShortfall {
    Word name;
    Num price, held;
} CardShortfall;

bool activation_shortfall(Firing *firing, CardShortfall *out);                             // false if all can be paid
bool activation_accepts(Duel *duel, const Card *card, const HeldAbility *held, Id target); // 0 is no target
Command activation_command(const Card *card, const HeldAbilities *list, uint32_t index);

#endif
