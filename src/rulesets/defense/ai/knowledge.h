// What bots know of tower defence.
#ifndef SAND_DEFENSE_AI_KNOWLEDGE_H
#define SAND_DEFENSE_AI_KNOWLEDGE_H
#include "sim/knowledge.h"

extern const Knowledge defense_knowledge;

#endif
