// Looks for what bots would not stumble on. It stops games at positions that they really reach, some after both sides
// have saved up their cards, and tries things there on copies: going on without end, and pieces in pairs and threes.
#ifndef SAND_LAB_SEARCH_TURNS_PROBES_H
#define SAND_LAB_SEARCH_TURNS_PROBES_H
#include "bots/turns/strategy/loop_walk.h"
#include "lab/search/turns/bench.h"

enum { SUSPECT_LIMIT = 256, SIGHTING_LIMIT = 24, SUSPECTS_IN_GAME = 6, LOOP_SCREEN_LENGTH = 120 };

// Pieces that did more in this order than they did apart.
typedef struct ComboSuspect {
    PieceGroup pieces;
    int32_t seat;
    double strength; // the excess in units of a usual piece, squared, and summed over games
    double peak;     // the most in one game, which is where the order is from
} ComboSuspect;

// A position from which a walk did not end.
typedef struct LoopSighting {
    uint64_t game, walk_seed;
    uint64_t moves; // before it
} LoopSighting;

typedef struct ProbeResults {
    uint64_t games, work, games_with_loops;
    uint32_t suspect_count, sighting_count;
    ComboSuspect suspects[SUSPECT_LIMIT]; // in the end, the strongest first
    LoopSighting sightings[SIGHTING_LIMIT];
} ProbeResults;

void probes_run(TurnBench *bench, uint64_t work, ProbeResults *out);
// Plays the game of a sighting again, up to that position, and appends its commands.
sand_result probe_replay(BenchWorker *worker, const LoopSighting *sighting, Commands *played);

// Appends the best few that the seat to act has in that position, to a list with room for SUSPECTS_IN_GAME.
void probe_combos(BenchWorker *worker, const State *state, ComboSuspect *found, uint32_t *count);

typedef enum LoopKind { LOOP_NONE, LOOP_OF_COMMANDS, LOOP_OF_TRIGGERS } LoopKind;

typedef ARRAY(PieceUse) PieceUses;

// One walk and then a pass, in place.
typedef struct LoopProbe {
    BenchWorker *worker;
    uint64_t seed;
    uint32_t limit;
    WordList barred, only; // pieces that it may not use; and, unless that is empty, all that it may
    Commands *sent;        // optional: gets its commands, and then nobody is healed on the way
    PieceUses *uses;       // optional: gets each piece that it used
} LoopProbe;

LoopKind probe_loop(const LoopProbe *probe, State *state);

#endif
