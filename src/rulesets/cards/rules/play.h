// Playing cards and using abilities: the predicates that both the checks and the list of legal commands apply.
#ifndef SAND_CARDS_RULES_PLAY_H
#define SAND_CARDS_RULES_PLAY_H
#include "rulesets/cards/rules/zones.h"

Price play_price(const Duel *duel, const Card *card);                    // what it would cost now, in every resource
Word play_check_price(Duel *duel, const Card *card, JsonWriter *detail); // as price_check

static inline bool card_is_within_mana(const Card *card, int32_t mana) {
    return card->cost <= mana;
}

// Why a card in the acting seat's hand cannot be played, targets apart, or 0.
static inline Word play_refusal(Duel *duel, const Card *card, uint64_t free_slots) {
    if (!card_is_within_mana(card, duel->seats[card->seat].mana)) return CARD_REASON_INSUFFICIENT_MANA;
    if ((card->flags & HAS_OTHER_COSTS) && play_check_price(duel, card, NULL)) return REASON_INSUFFICIENT_RESOURCE;
    return !free_slots && card_takes_slot(card) ? CARD_REASON_BOARD_FULL : 0;
}

// What a command's target must satisfy: the `chosen` abilities that it would fire.
typedef struct TargetRequirement {
    const Card *card;
    bool wanted; // there is such an ability, or the card is equipment
    bool for_bot;
    bool own_seat_only; // equipment is not for a teammate
    CardTargetFilter filter;
    HeldAbilities abilities;
} TargetRequirement;

void requirement_of_play(Duel *duel, const Card *card, bool for_bot, TargetRequirement *requirement);
void requirement_of_use(const Card *card, const HeldAbility *held, bool for_bot, TargetRequirement *requirement);
bool requirement_accepts(Duel *duel, const TargetRequirement *requirement, const Card *target);

enum { TARGET_LIMIT = SEAT_LIMIT * (SLOT_LIMIT + 1) };
uint32_t requirement_list_targets(Duel *duel, const TargetRequirement *requirement, Id out[TARGET_LIMIT]);

static inline bool play_may_need_target(const Card *card) {
    return card->flags & (TARGETED_AS_PRINTED | IS_ALTERED);
}

// Most cards are as printed, and ask only for a side and a type, so their abilities need not be looked at.
static inline bool play_needs_only_filter(const Card *card) {
    return !(card->flags & (IS_ALTERED | KEYWORD_SILENCED)) &&
           card->template->filter.possible == card->template->filter.certain;
}

uint32_t play_list_filtered_targets(const Duel *duel, const Card *card, Id out[TARGET_LIMIT]); // of such a card

bool play_slot_is_valid(const Duel *duel, const Card *card, const Command *command);
void play_resume(Duel *duel, const CardTask *task);   // after `before_play`
void play_for_free(Duel *duel, const CardTask *task); // what the effect `play` has queued
bool play_all_takes(Duel *duel, const Card *card);    // a card in the acting seat's hand, in a game with `play_all`

// The activated abilities that a card has where it is, whether or not it is silenced.
void activation_list(Duel *duel, const Card *card, HeldAbilities *out);
Word activation_refusal(Duel *duel, const Card *card, const HeldAbilities *list, uint32_t index,
                        bool for_bot); // target apart
enum { NO_ABILITY = -1 };
int32_t activation_find(const HeldAbilities *list, const Command *command); // the place of the one that it names

// Why the firing's ability cannot be paid for, or 0. `detail` is as for price_check.
Word activation_check_cost(Firing *firing, JsonWriter *detail);
bool activation_accepts(Duel *duel, const Card *card, const HeldAbility *held, Id target); // 0 is no target
Command activation_command(const Card *card, const HeldAbilities *list, uint32_t index);

#endif
