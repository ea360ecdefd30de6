// Tower defence as the lab's search sees it.
#ifndef SAND_DEFENSE_ANALYSIS_OFFERS_H
#define SAND_DEFENSE_ANALYSIS_OFFERS_H
#include "lab/offers.h"

extern const OfferRules defense_offer_rules;

const Definition *defense_scaled_level(Arena *arena, const Definition *level, Num factor); // as Analysis.scaled_level

#endif
