// The commands of tactics.
#ifndef SAND_TACTICS_RULES_COMMANDS_H
#define SAND_TACTICS_RULES_COMMANDS_H
#include "rulesets/tactics/rules/state.h"

enum { TACTICS_COMMAND_COUNT = 7 };
extern const CommandKind tactics_commands[TACTICS_COMMAND_COUNT];

// The active unit, or NULL if it is not the seat's.
static inline TacticsUnit *tactics_own_unit(const Tactics *tactics, int32_t seat) {
    return seat == tactics->seat ? tactics_unit(tactics, tactics->active) : NULL;
}

// Each takes a `use` that has passed its check. No round passes and no go ends, so they are for a copy of the state.
// The first stops before a fight's first strike, and says how many rounds its points stand for.
int32_t tactics_begin_use(Tactics *tactics, const Command *command);

Id tactics_find_named(State *state, const Command *command, ArgumentType argument, Word name);
void tactics_list_legal(State *state, int32_t seat, Commands *out);

#endif
