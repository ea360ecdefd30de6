// The abilities of tower defence as English sentences, for tooltips.
#ifndef SAND_DEFENSE_VIEW_WORDINGS_H
#define SAND_DEFENSE_VIEW_WORDINGS_H
#include "rulesets/defense/content/content.h"

extern const struct Wordings defense_wordings;

// Writes `text` into an open object.
// Writes `text` for what its numbers leave unsaid, if anything: its conditions, its volley and its beam.
void attack_write_text(const DefenseGame *game, const Attack *attack, JsonWriter *writer);

void ability_write_text(const DefenseGame *game, const Ability *ability, JsonWriter *writer);

#endif
