// The commands of tactics.
#ifndef SAND_TACTICS_COMMANDS_H
#define SAND_TACTICS_COMMANDS_H
#include "tactics/state.h"

enum { TACTICS_COMMAND_COUNT = 5 };
extern const CommandKind tactics_commands[TACTICS_COMMAND_COUNT];

Id tactics_find_named(State *state, const Command *command, ArgumentType argument, Word name);
void tactics_list_legal(State *state, int32_t seat, Commands *out);

#endif
