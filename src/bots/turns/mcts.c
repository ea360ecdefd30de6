// Information-set Monte Carlo tree search: one tree of commands, walked in a freshly guessed world each time. A node
// competes only in the worlds where its command can be sent.
#include "bots/turns/search.h"

enum {
    WALK_LIMIT = 64,     // commands in one walk
    ROLLOUT_CHOICES = 3, // the best estimates, among which a rollout is greedy
    GUESS_COST = 4,      // in nodes
};

#define EXPLORATION NUM_PERCENT(15) // of the range of the scores seen

struct TreeNode {
    uint64_t key;
    uint32_t child, sibling; // 0 for none, as the root is no one's child
    uint32_t visits, chances;
    Num mean; // for the bot's seat
    Num bias; // at the root: leaning and noise
};

typedef struct Walk {
    Searcher *searcher;
    State *state;
    int32_t goes; // left before it is scored
    uint32_t steps;
    uint32_t path[WALK_LIMIT], length;
    Num lowest, highest; // of the undecided games that the walks so far ended in
    int64_t defeat_lead; // how many more of them ended in defeat than undecided
} Walk;

static TreeNode *node_at(const Walk *walk, uint32_t index) {
    return &walk->searcher->tree.items[index];
}

static uint32_t add_node(Searcher *searcher, TreeNode node) {
    TreeNode *added = TURN_BOT_PUSH(&searcher->turn_bot, searcher->tree);
    if (!added) return 0;
    *added = node;
    return searcher->tree.count - 1;
}

// A hidden entity keeps its id from one world to the next, so what it turned out to be is part of the key.
static uint64_t node_key(const Walk *walk, const Command *command) {
    return command_key(command) + command_piece(walk->state, command);
}

static uint32_t find_child(const Walk *walk, uint32_t parent, uint64_t key) {
    uint32_t child = node_at(walk, parent)->child;
    while (child && node_at(walk, child)->key != key) child = node_at(walk, child)->sibling;
    return child;
}

static uint32_t add_child(const Walk *walk, uint32_t parent, uint64_t key) {
    const uint32_t child =
        add_node(walk->searcher, (TreeNode){.key = key, .sibling = node_at(walk, parent)->child, .chances = 1});
    if (child) node_at(walk, parent)->child = child;
    return child;
}

static Num score_range(const Walk *walk) {
    return int_max(walk->highest - walk->lowest, NUM_ONE);
}

// UCB1, with the bit length for the logarithm.
static Num promise(const Walk *walk, const TreeNode *node, int32_t sign) {
    const Num doubt = (Num)int_sqrt((uint64_t)(NUM_ONE * NUM_ONE) * int_bit_length(node->chances) / node->visits);
    return sign * node->mean + node->bias + num_mul(num_mul(score_range(walk), EXPLORATION), doubt);
}

static bool walk_goes_on(const Walk *walk) {
    return walk->goes && walk->steps < WALK_LIMIT && walk->state->outcome == SAND_PLAYING &&
           !walk->searcher->turn_bot.error;
}

static void walk_step(Walk *walk, const Command *command) {
    TurnBot *turn_bot = &walk->searcher->turn_bot;
    const int64_t time = walk->state->time;
    walk->steps++;
    if (turn_bot_apply(turn_bot, walk->state, command))
        walk->goes -= go_has_ended(turn_bot, command, time, walk->state);
    else
        walk->goes = 0;
}

// Takes the first proposal with no node, or else the most promising. Below the root a node gets new children only as
// its visits grow, so that a long turn is searched to its end. False once it has left the tree.
static bool descend(Walk *walk, const Proposals *proposals) {
    const uint32_t parent = walk->length ? walk->path[walk->length - 1] : 0;
    const int32_t sign = turn_bot_sign(&walk->searcher->turn_bot, walk->state);
    const uint64_t width = parent ? 1 + int_sqrt(2 * (uint64_t)node_at(walk, parent)->visits) : proposals->count;
    const Command *best = NULL, *untried = NULL;
    uint32_t chosen = 0, tried = 0;
    Num most = INT64_MIN;
    EACH(const Proposal, proposal, *proposals) {
        const uint32_t child = find_child(walk, parent, node_key(walk, &proposal->command));
        if (!child && !untried) untried = &proposal->command;
        if (!child) continue;
        tried++;
        node_at(walk, child)->chances++;
        const Num value = promise(walk, node_at(walk, child), sign);
        if (value <= most) continue;
        most = value;
        best = &proposal->command;
        chosen = child;
    }
    const bool expands = untried && tried < width;
    if (expands) chosen = add_child(walk, parent, node_key(walk, untried));
    if (!chosen) return false;
    walk->path[walk->length++] = chosen;
    walk_step(walk, expands ? untried : best);
    return !expands;
}

static void roll_out(Walk *walk) {
    TurnBot *turn_bot = &walk->searcher->turn_bot;
    Proposals *proposals = &turn_bot->bot.proposals;
    while (walk_goes_on(walk)) {
        turn_bot_propose(turn_bot, walk->state, proposals);
        uint32_t kept = 0;
        EACH(const Proposal, proposal, *proposals) {
            if (kept < ROLLOUT_CHOICES || command_passes(turn_bot, &proposal->command))
                proposals->items[kept++] = *proposal;
        }
        if (!kept) return;
        const uint32_t best = kept > 1 ? turn_bot_best_step(turn_bot, walk->state, proposals->items, kept, false) : 0;
        walk_step(walk, &proposals->items[best].command);
    }
}

// A decided game counts as a range beyond the others, so that one lucky world does not outweigh all the rest.
static Num walk_score(Walk *walk) {
    if (walk->state->error) return walk->lowest;
    const Num score = turn_bot_score(&walk->searcher->turn_bot, walk->state);
    if (score > SCORE_DECIDED) return walk->highest + score_range(walk) * (WALK_LIMIT * 2 - walk->steps) / WALK_LIMIT;
    walk->defeat_lead += score < -SCORE_DECIDED ? 1 : -1;
    if (score < -SCORE_DECIDED) return walk->lowest - score_range(walk);
    walk->lowest = int_min(walk->lowest, score);
    walk->highest = int_max(walk->highest, score);
    return score;
}

static void walk_once(Walk *walk) {
    TurnBot *turn_bot = &walk->searcher->turn_bot;
    walk->goes = turn_bot->bot.settings[SEARCH_DEPTH];
    walk->steps = walk->length = 0;
    bool in_tree = descend(walk, &turn_bot->options);
    while (in_tree && walk_goes_on(walk)) {
        turn_bot_propose(turn_bot, walk->state, &turn_bot->bot.proposals);
        in_tree = descend(walk, &turn_bot->bot.proposals);
    }
    roll_out(walk);
    const Num score = walk_score(walk);
    for (uint32_t index = 0; index < walk->length; index++) {
        TreeNode *node = node_at(walk, walk->path[index]);
        node->mean += (score - node->mean) / ++node->visits;
    }
}

static TreeNode *option_node(Walk *walk, const Proposal *option) {
    const uint32_t child = find_child(walk, 0, node_key(walk, &option->command));
    return child ? node_at(walk, child) : NULL;
}

static uint32_t most_visited(Walk *walk) {
    const Proposals *options = &walk->searcher->turn_bot.options;
    const TreeNode *best = NULL;
    uint32_t chosen = 0;
    for (uint32_t index = 0; index < options->count; index++) {
        const TreeNode *node = option_node(walk, &options->items[index]);
        if (!node || (best && node->visits < best->visits)) continue;
        if (best && node->visits == best->visits && node->mean + node->bias <= best->mean + best->bias) continue;
        best = node;
        chosen = index;
    }
    return chosen;
}

uint32_t mcts_think(TurnBot *turn_bot) {
    Searcher *searcher = (Searcher *)turn_bot;
    searcher->tree.count = 0;
    add_node(searcher, (TreeNode){0});
    const Num now = turn_bot_score(turn_bot, turn_bot->world);
    Walk walk = {.searcher = searcher, .lowest = now, .highest = now};
    for (uint32_t count = 0; turn_bot->nodes < turn_bot->bot.settings[SEARCH_NODES]; count++) {
        walk.state = turn_bot_sample_world(turn_bot);
        if (!walk.state) return 0;
        turn_bot->nodes += GUESS_COST;
        walk_once(&walk);
        // The first walks try the options in order.
        if (count < turn_bot->options.count && walk.length)
            node_at(&walk, walk.path[0])->bias =
                turn_bot_estimate_bonus(turn_bot, turn_bot->world, &turn_bot->options.items[count]) +
                turn_bot_noise(turn_bot);
        turn_bot_drop(turn_bot, walk.state);
    }
    searcher->lost = walk.defeat_lead > 0;
    walk.state = turn_bot->world;
    return most_visited(&walk);
}
