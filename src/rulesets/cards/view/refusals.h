// Why a command is refused, as a sentence for a player.
#ifndef SAND_CARDS_VIEW_REFUSALS_H
#define SAND_CARDS_VIEW_REFUSALS_H
#include "rulesets/cards/rules/duel.h"

// Writes `why` into a preview's open object. It names nothing that the command's seat cannot see.
void card_refusal_explain(Duel *duel, const Command *command, Word reason, JsonWriter *detail);

#endif
