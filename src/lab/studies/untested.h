// Whether a comparison's games used any of what was changed.
#ifndef SAND_LAB_STUDIES_UNTESTED_H
#define SAND_LAB_STUDIES_UNTESTED_H
#include "lab/batch/batch.h"
#include "lab/definitions.h"

// Plays the games again until one uses a changed definition. `untested` is set if there are some and none does.
sand_result changes_look_for_use(Lab *lab, const GameChanges *changes, Setup original, Setup changed, uint64_t seed,
                                 uint64_t games, bool *untested);

#endif
