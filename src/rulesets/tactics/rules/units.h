// Adding, moving and removing units, and keeping the state's lists of them up to date.
#ifndef SAND_TACTICS_RULES_UNITS_H
#define SAND_TACTICS_RULES_UNITS_H
#include "rulesets/tactics/rules/state.h"

// A unit with one of these is kept in Tactics.listeners.
#define LISTENER_TRIGGERS (TRIGGER_BIT(TRIGGER_EVENT) | TRIGGER_BIT(TRIGGER_TURN_START) | TRIGGER_BIT(TRIGGER_TURN_END))

// Adds an entity and emits `spawned`. Unless it is loot, the tile is free. 0 after state_fail.
Id tactics_spawn(Tactics *tactics, const TacticsTemplate *template, int32_t seat, Tile tile);
// The same during play: it may wake sleepers, and its `spawn` abilities are queued.
Id tactics_summon(Tactics *tactics, const TacticsTemplate *template, int32_t seat, Tile tile, Id summoner);
// Adds a unit to every cache. Units must be added in id order.
void tactics_index_unit(Tactics *tactics, TacticsUnit *unit);

// Puts a unit on a free tile, with no event.
void tactics_place(Tactics *tactics, TacticsUnit *unit, Tile tile);
// The same, and it emits `moved` and wakes sleepers.
void tactics_relocate(Tactics *tactics, TacticsUnit *unit, Tile tile);

// Gives an actor another actor's template, with no event.
void tactics_change_template(Tactics *tactics, TacticsUnit *unit, const TacticsTemplate *template);

// Whether passing a round could change anything for the unit. If not, its rounds are skipped.
bool tactics_needs_rounds(const Tactics *tactics, const TacticsUnit *unit);
// Adds the unit to `ticking` and `listeners` if it now belongs there. Call it when it gains a status, a cooldown or a
// ground to stand on.
void tactics_track_unit(Tactics *tactics, TacticsUnit *unit);

// Takes a living unit off the board, with no event. It is dying until tactics_finish_deaths.
void tactics_remove(Tactics *tactics, TacticsUnit *unit);
// The same with a `died` event. It also drops the unit's loot and queues the `death` and `kill` abilities.
void tactics_kill(Tactics *tactics, Id victim, Id killer);
// Makes every dying unit dead, once no queued ability can read it.
void tactics_finish_deaths(Tactics *tactics);
// Drops dead units and ended cooldowns from every list. No result depends on when it is called.
void tactics_prune_lists(Tactics *tactics);

#endif
