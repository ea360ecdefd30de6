// How the words of card games read in rules text.
#ifndef SAND_CARDS_VIEW_WORDINGS_H
#define SAND_CARDS_VIEW_WORDINGS_H
#include "ability/describe/describe.h"
#include "rulesets/cards/content/content.h"

enum { CARD_EFFECT_WORDING_COUNT = 24 };
extern const Wordings card_wordings;
extern const EffectWording card_effect_wordings[CARD_EFFECT_WORDING_COUNT];

// For the abilities of a card of that type.
AbilityDescriber card_describer(const CardGame *game, CardType type, Buffer *out);

void say_card_zone(AbilityDescriber *describer, const char *before, CardZone zone);

#endif
