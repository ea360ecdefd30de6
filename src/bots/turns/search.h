// The methods of the bot that searches a game of turns.
#ifndef SAND_BOTS_TURNS_SEARCH_H
#define SAND_BOTS_TURNS_SEARCH_H
#include "bots/turns/turn_bot.h"

enum { SEARCH_METHOD = TURN_BOT_LEVEL + 1, SEARCH_NODES, SEARCH_DEPTH };
enum { SEARCH_DEPTH_LIMIT = 6 };

typedef struct TreeNode TreeNode;

typedef struct Searcher {
    TurnBot turn_bot;
    bool lost;           // the method expects a defeat
    int64_t lethal_turn; // the last turn in which it tried lethal_search
    ARRAY(uint64_t) seen;
    ARRAY(Proposal) stack;
    ARRAY(TreeNode) tree;
} Searcher;

// Each takes the bot of a Searcher, and gives the index of an option.
uint32_t minimax_think(TurnBot *turn_bot);
uint32_t mcts_think(TurnBot *turn_bot);
uint32_t rollout_think(TurnBot *turn_bot); // in place of minimax, where the options have been tried
// Tries every line of its own go, within a large budget. Gives the last step of one that wins, or 0.
uint32_t lethal_search(Searcher *searcher);

#endif
