// What card games tell bots.
#ifndef SAND_CARDS_AI_KNOWLEDGE_H
#define SAND_CARDS_AI_KNOWLEDGE_H
#include "sim/knowledge.h"

extern const Knowledge cards_knowledge;

void cards_resample(State *state, int32_t viewer, uint64_t seed);

#endif
