// What tactics tells bots. Every estimate is in points of health.
#ifndef SAND_TACTICS_AI_KNOWLEDGE_H
#define SAND_TACTICS_AI_KNOWLEDGE_H
#include "sim/knowledge.h"

Num tactics_evaluate(State *state, int32_t seat);
void tactics_propose(State *state, int32_t seat, Proposals *out);

#endif
