// A game with `runs` is two games over the same content. Its battles are played in one, by their own ruleset. Everyone
// else is given the other, whose levels are the runs and whose ruleset is made here.
#ifndef SAND_ENGINE_RUNS_MODULE_H
#define SAND_ENGINE_RUNS_MODULE_H
#include "engine/runs/content.h"

// The ruleset for runs of these battles. NULL if the arena failed.
RunRuleset *run_ruleset_new(Arena *arena, const Ruleset *battles);

// Numbers what runs add to the vocabulary. Returns a name that is taken or has no number left, or NULL.
const char *run_define_words(const RunRuleset *ruleset, Words *words);

// The game of runs, which lives in the arena of the game of its battles. NULL if that failed.
Game *run_game_new(Game *battles, const RunRuleset *ruleset);

void runs_hash(Hasher *hasher, const Game *game); // adds nothing for a game that has none

#endif
