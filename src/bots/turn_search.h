// The two methods of the bot that searches a game of turns.
#ifndef SAND_BOTS_TURN_SEARCH_H
#define SAND_BOTS_TURN_SEARCH_H
#include "bots/thinker.h"

enum { SEARCH_METHOD = THINKER_LEVEL + 1, SEARCH_NODES, SEARCH_DEPTH };
enum { SEARCH_DEPTH_LIMIT = 6 };

typedef struct TreeNode TreeNode;

typedef struct Searcher {
    Thinker thinker;
    ARRAY(TreeNode) tree;
} Searcher;

uint32_t minimax_think(Thinker *thinker);
uint32_t mcts_think(Thinker *thinker); // of a Searcher

// Whether a command sent at the time `before` ended a go. A question put to the other seat in mid-turn does not.
static inline bool go_has_ended(const Thinker *thinker, const Command *command, int64_t before, const State *after) {
    return command_passes(thinker, command) || after->time != before;
}

#endif
