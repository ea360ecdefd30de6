// The rules text of cards, abilities and choices.
#ifndef SAND_CARDS_VIEW_TEXT_H
#define SAND_CARDS_VIEW_TEXT_H
#include "rulesets/cards/rules/duel.h"

void card_texts_bake(CardGame *game, Loader *loader); // fills in the text of each template and each option

// One sentence, for a card of that type. `whole` includes its trigger and its cost.
void card_text_write_ability(const Duel *duel, CardType type, const Ability *ability, bool whole, JsonWriter *writer,
                             const char *key);
// The author's own words for the choice that waits, or NULL if there are none.
const char *card_text_of_choice(const Duel *duel);

#endif
