// Tactics' own words in rules text. ability/describe/ builds the sentences.
#ifndef SAND_TACTICS_VIEW_WORDINGS_H
#define SAND_TACTICS_VIEW_WORDINGS_H
#include "ability/describe/describe.h"
#include "rulesets/tactics/rules/state.h"

extern const Wordings tactics_wordings;

AbilityDescriber tactics_describer(const TacticsGame *game, Buffer *out);

// Writes an ability as one sentence. `of_ground` is whether a ground has it.
void tactics_write_ability_text(const TacticsGame *game, const Ability *ability, bool of_ground, JsonWriter *writer,
                                const char *key);
// What it does to stats, and what differs by kind of unit.
void tactics_write_terrain_text(const TacticsGame *game, const TacticsTerrain *terrain, JsonWriter *writer,
                                const char *key);

#endif
