// The two methods of the bot that searches a game of turns.
#ifndef SAND_BOTS_TURNS_SEARCH_H
#define SAND_BOTS_TURNS_SEARCH_H
#include "bots/turns/turn_bot.h"

enum { SEARCH_METHOD = TURN_BOT_LEVEL + 1, SEARCH_NODES, SEARCH_DEPTH };
enum { SEARCH_DEPTH_LIMIT = 6 };

typedef struct TreeNode TreeNode;

// A command, and what the seat will see when it is due.
typedef struct PlannedCommand {
    uint64_t observation, command;
    uint32_t previous; // in a trail: the index of the step before, plus one
} PlannedCommand;

typedef struct Searcher {
    TurnBot turn_bot;
    bool lost;                    // the method expects a defeat
    int64_t lethal_turn;          // the last turn in which it tried lethal_search
    ARRAY(PlannedCommand) trail;  // every line tried for its own go
    ARRAY(PlannedCommand) script; // the rest of the chosen line, last first
    ARRAY(uint64_t) seen;
    ARRAY(Proposal) stack;
    ARRAY(TreeNode) tree;
} Searcher;

// Each takes the bot of a Searcher, and gives the index of an option.
uint32_t minimax_think(TurnBot *turn_bot);
uint32_t mcts_think(TurnBot *turn_bot);
// Tries every line of its own go, within a large budget. True after putting one that wins in the script.
bool lethal_search(Searcher *searcher);

// A key for a state and its proposals, which differs if a guess or a roll turns out otherwise than planned.
uint64_t observation_key(State *state, Num score, const Proposal *proposals, uint32_t count);
void script_add(Searcher *searcher, PlannedCommand step); // before those that are there

// Whether a command sent at the time `before` ended a go. A question put to the other seat in mid-turn does not.
static inline bool go_has_ended(const TurnBot *turn_bot, const Command *command, int64_t before, const State *after) {
    return command_passes(turn_bot, command) || after->time != before;
}

#endif
