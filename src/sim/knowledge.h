// What a ruleset tells bots. It uses no floats, and looks only at what the seat may know.
#ifndef SAND_SIM_KNOWLEDGE_H
#define SAND_SIM_KNOWLEDGE_H
#include "sim/vocabulary.h"

typedef struct Proposal {
    Command command;
    Num value; // higher is better; above 0 is better than doing nothing
} Proposal;

typedef ARRAY(Proposal) Proposals;

typedef struct Knowledge {
    Num (*evaluate)(State *state, int32_t seat); // how well an undecided game stands for the seat
    // Optional: replaces all that the seat cannot know with a guess that depends only on the seed and the seat's view.
    // The caller replaces State.seed itself, which covers future rolls.
    void (*resample)(State *state, int32_t seat, uint64_t seed);
    // Optional: appends the legal commands worth trying, each with a quick estimate, leaving out those that
    // `bots_only` conditions forbid. Without it bots try every legal command.
    void (*propose)(State *state, int32_t seat, Proposals *out);
    // Optional: the tower, card or ability that a legal command brings into play, or 0. Without it, the command's name.
    Word (*piece)(State *state, const Command *command);
} Knowledge;

#endif
