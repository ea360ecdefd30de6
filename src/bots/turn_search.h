// The two methods of the bot that searches a game of turns.
#ifndef SAND_BOTS_TURN_SEARCH_H
#define SAND_BOTS_TURN_SEARCH_H
#include "bots/thinker.h"

enum { SEARCH_METHOD = THINKER_LEVEL + 1, SEARCH_NODES, SEARCH_DEPTH };
enum { SEARCH_DEPTH_LIMIT = 6 };

typedef struct TreeNode TreeNode;

// A command, and what the seat will see when it is due.
typedef struct Cue {
    uint64_t sight, command;
    uint32_t previous; // in a trail: the index of the cue before, plus one
} Cue;

typedef struct Searcher {
    Thinker thinker;
    bool lost;         // the method expects a defeat
    int64_t hunted;    // the last turn in which it tried hunt_win
    ARRAY(Cue) trail;  // every line tried for its own go
    ARRAY(Cue) script; // the rest of the chosen line, last first
    ARRAY(uint64_t) seen;
    ARRAY(Proposal) stack;
    ARRAY(TreeNode) tree;
} Searcher;

// Each takes the thinker of a Searcher, and gives the index of an option.
uint32_t minimax_think(Thinker *thinker);
uint32_t mcts_think(Thinker *thinker);
// Tries every line of its own go, within a large budget. True after putting one that wins in the script.
bool hunt_win(Searcher *searcher);

// A key for a state and its proposals, which differs if a guess or a roll turns out otherwise than planned.
uint64_t sight_key(State *state, Num score, const Proposal *proposals, uint32_t count);
void script_add(Searcher *searcher, Cue cue); // before those that are there

// Whether a command sent at the time `before` ended a go. A question put to the other seat in mid-turn does not.
static inline bool go_has_ended(const Thinker *thinker, const Command *command, int64_t before, const State *after) {
    return command_passes(thinker, command) || after->time != before;
}

#endif
