// A strategy's steps in tower defence.
#ifndef SAND_DEFENSE_AI_STEPS_H
#define SAND_DEFENSE_AI_STEPS_H
#include "rulesets/defense/ai/planner.h"

StepChance step_prepare(const Planner *planner, Command *command); // as Adviser.prepare_step
bool command_is_trade(const Command *command);

#endif
