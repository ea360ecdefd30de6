// Units coming, moving, waking and dying, and the lists of the state that follow them.
#ifndef SAND_TACTICS_RULES_UNITS_H
#define SAND_TACTICS_RULES_UNITS_H
#include "rulesets/tactics/rules/state.h"

// Adds an entity and emits `spawned`. Unless it is loot, the hex is free. 0 after state_fail.
Id tactics_spawn(Tactics *tactics, const TacticsTemplate *template, int32_t seat, Hex hex);
// The same during play: it may wake sleepers, and its `spawn` abilities are queued.
Id tactics_summon(Tactics *tactics, const TacticsTemplate *template, int32_t seat, Hex hex, Id summoner);
void tactics_index_unit(Tactics *tactics, TacticsUnit *unit); // enters a unit in every cache; in id order

void tactics_relocate(Tactics *tactics, TacticsUnit *unit, Hex hex); // to a free hex; emits `moved` and wakes sleepers

// Call it when a round or an event may have begun to matter to the unit.
void tactics_track_unit(Tactics *tactics, TacticsUnit *unit);
bool tactics_needs_rounds(const Tactics *tactics, const TacticsUnit *unit); // a round may change something for it

void tactics_remove(Tactics *tactics, TacticsUnit *unit);  // in silence; it is fallen until tactics_finish_deaths
void tactics_kill(Tactics *tactics, Id victim, Id killer); // a living unit; drops its loot and queues its triggers
void tactics_finish_deaths(Tactics *tactics);
void tactics_prune_lists(Tactics *tactics); // drops what is stale from every list; no result depends on when

#endif
