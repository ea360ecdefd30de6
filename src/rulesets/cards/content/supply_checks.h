// The checks of what a card game supplies, and what they share with those of mana costs.
#ifndef SAND_CARDS_CONTENT_SUPPLY_CHECKS_H
#define SAND_CARDS_CONTENT_SUPPLY_CHECKS_H
#include "rulesets/cards/content/content.h"

void card_supplies_check(const CardGame *game, Loader *loader); // once its levels are baked
bool card_template_is_paid_for(const CardTemplate *template, Word token);
bool card_runs_may_carry(const Loader *loader, const Resource *resource);

#endif
