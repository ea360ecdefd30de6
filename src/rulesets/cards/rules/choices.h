// Pauses for a seat to choose targets or an option.
#ifndef SAND_CARDS_RULES_CHOICES_H
#define SAND_CARDS_RULES_CHOICES_H
#include "rulesets/cards/rules/card.h"

// The argument of the pick `ask`.
typedef struct AskPick {
    Expression count, among;
    Expression min; // NUM_LIMIT if it is not written
} AskPick;

// Whether stealth and spell immunity let a card's ability choose a target.
static inline bool choice_may_take(const Duel *duel, const Card *chooser, int32_t seat, const Card *target) {
    if (!(target->flags & (KEYWORD_STEALTH | KEYWORD_SPELL_IMMUNE)) || !card_is_present(target)) return true;
    if ((target->flags & KEYWORD_STEALTH) && duel_are_enemies(duel, target->seat, seat)) return false;
    return !((target->flags & KEYWORD_SPELL_IMMUNE) && card_is_magic(chooser));
}

// A `chosen` target that no command has named, as in a death trigger, is asked for.
static inline bool choice_is_needed(const Firing *firing) {
    const CardAbility *ability = card_ability(firing->ability);
    return ability->asks || ability->options.count || (ability->targeted && !firing->chosen);
}

Subjects choice_candidates(Firing *firing); // the ability's candidates that may be chosen; the caller releases them
bool choice_offer(Firing *firing, const CardTask *task, int32_t rounds); // false if there is nothing to choose
void choice_offer_again(Duel *duel); // gathers the targets afresh, unless there are none now
void choice_close(Duel *duel);
void choice_answer(Duel *duel, uint32_t place); // takes the option at that place in the list

static inline bool choice_is_of_options(const Duel *duel) {
    return card_ability(duel->choice.task.ability)->options.count;
}

// Whether the seat has chosen as many as it must.
static inline bool choice_may_stop(const Duel *duel) {
    return duel->choice.left <= duel->choice.spare;
}

enum { NO_PLACE = -1 };
int32_t choice_place_of(const Duel *duel, Subject option);
Command choice_command(const Duel *duel, uint32_t place); // takes the option at that place in the list
Id choice_find_named(const Duel *duel, Word name);        // among the options; 0 if none
bool choice_suits_bots(Duel *duel, uint32_t place);

#endif
