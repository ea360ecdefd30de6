// The commands of tactics.
#ifndef SAND_TACTICS_RULES_COMMANDS_H
#define SAND_TACTICS_RULES_COMMANDS_H
#include "rulesets/tactics/rules/state.h"

enum { TACTICS_COMMAND_COUNT = 5 };
extern const CommandKind tactics_commands[TACTICS_COMMAND_COUNT];

// The active unit, or NULL if it is not the seat's.
static inline TacticsUnit *tactics_own_unit(const Tactics *tactics, int32_t seat) {
    return seat == tactics->seat ? tactics_unit(tactics, tactics->active) : NULL;
}

Id tactics_find_named(State *state, const Command *command, ArgumentType argument, Word name);
void tactics_list_legal(State *state, int32_t seat, Commands *out);

#endif
